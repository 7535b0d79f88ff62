"""A problem on screen: a box for each entry of each line, and the marks beside them."""

from html import escape

import ipywidgets as widgets
import numpy as np

from zhou_ch10.explorers.frame.inputs import Bare
from zhou_ch10.language import Text, tr
from zhou_ch10.study import progress
from zhou_ch10.study.drafts import Box, Draft, Field
from zhou_ch10.study.practice.kind import Line
from zhou_ch10.study.practice.marking import Marked, Marks, mark
from zhou_ch10.study.practice.parts import Prose, Row, button
from zhou_ch10.study.practice.problem import Problem, explanation, title
from zhou_ch10.study.practice.standing import Item, seeds_used
from zhou_ch10.study.practice.typed import read_number
from zhou_ch10.study.questions.source import question
from zhou_ch10.study.questions.widget import QuestionCard

SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
SIGNS = {"right": "✓ ", "follows": "(✓) ", "wrong": "✗ ", "unfinished": ""}
FOLLOWS = Text(
    "This follows rightly from your slip above, so it earns its mark.",
    "结果虽然不对，但按你前面的数算没有错，这一行照样得分。",
)


class LineOfBoxes(Bare, widgets.VBox):
    def __init__(self, problem: Problem, line: Line) -> None:
        self._words = f"{problem.lines.index(line) + 1}\\. {problem.ask(line)}"
        rows, columns = shape = problem.answer(line).shape
        self._asked, self._is_mirrored = problem.boxes(line), line.layout != "full"
        self.boxes = {place: self._box(place, shape) for place in np.ndindex(shape)}
        width = f"minmax(0, {76 if rows * columns > 1 else 110}px)"
        grid = widgets.GridBox(
            list(self.boxes.values()),
            layout={"grid_template_columns": f"repeat({columns}, {width})"},
        ).add_class("practice-grid")
        if rows > 1:
            grid.add_class("matrix")
        self.ask, self.remark = Prose(self._words), Prose()
        self.reading = widgets.HTML().add_class("practice-reading")
        entry = widgets.VBox([grid, self.reading]).add_class("practice-entry")
        super().__init__([Row(self.ask, entry), self.remark], _dom_classes=["practice-line"])

    def _box(self, place: tuple[int, ...], shape: tuple[int, ...]) -> Box:
        if place not in self._asked:
            return Box(value="0" * (place[0] == place[1]), placeholder="", disabled=True)
        label = "".join(str(i + 1) for i, size in zip(place, shape, strict=True) if size > 1)
        box = Box(placeholder=label.translate(SUBSCRIPTS))
        box.observe(lambda _: self._typed_in(place), "text")
        return box

    @property
    def fields(self) -> dict[tuple[int, int], Box]:
        return {place: self.boxes[place] for place in self._asked}

    @property
    def texts(self) -> list[str]:
        return [box.text.strip() for box in self.fields.values()]

    def _typed_in(self, place: tuple[int, ...]) -> None:
        """Show how the text is read before it is judged. A mark for the old text is withdrawn."""
        box = self.boxes[place].remove_class("wrong")
        if self._is_mirrored and place[0] != place[1]:
            self.boxes[place[::-1]].value = box.text
        number, text = read_number(box.text), box.text.strip()
        if number is None and text:
            box.add_class("unreadable")
            reading = tr(
                "Not a number yet. Try -3, 2/3, sqrt(2)/2 or 0.71.",
                "还不是一个数。可以写 -3、2/3、sqrt(2)/2 或 0.71。",
            )
        else:
            box.remove_class("unreadable")
            value = f"{number.value:.6g}".replace("inf", "∞") if number else ""
            reading = (
                "" if value == text else tr(f"{text} is read as {value}", f"{text} 读作 {value}")
            )
        self.reading.value = escape(reading)
        self._stamp("unfinished")

    def _stamp(self, outcome: str) -> None:
        self._dom_classes = ("practice-line", outcome)
        self.ask.say(SIGNS[outcome] + self._words)

    def show(self, marked: Marked, remark: str) -> None:
        self._stamp(marked.outcome)
        self.remark.say(remark)
        self.reading.value = ""
        for place, box in self.boxes.items():
            (box.add_class if place in marked.wrong_boxes else box.remove_class)("wrong")


class ProblemCard(widgets.VBox):
    """`held` is for an exam: there is no button, and nothing is marked until `hand_in`."""

    def __init__(self, problem: Problem, *, held: bool = False) -> None:
        self.problem = problem
        self.lines = {line.name: LineOfBoxes(problem, line) for line in problem.lines}
        fields: dict[str, Field] = {
            f"{name}.{i}.{j}": box
            for name, line in self.lines.items()
            for (i, j), box in line.fields.items()
        }
        self._draft = Draft(f"{'exam-' * held}problem-{problem.kind}-{problem.seed}", fields)
        self.verdict, self.solution = Prose(), Prose()
        self.mark_button = button(tr("Mark my working", "批改"), self._mark, main=True)
        self.solution_button = button(
            tr("I'm stuck: show the solution", "不会做，看解答"), self._solve
        )
        self.buttons = Row(
            *([] if held else [self.mark_button, self.solution_button]), self.verdict
        )
        heading = Prose(f"**{title(problem.kind)}**\n\n{problem.statement}")
        super().__init__([heading, *self.lines.values(), self.buttons, self.solution])

    @property
    def answers(self) -> dict[str, list[str]]:
        return {name: line.texts for name, line in self.lines.items()}

    @property
    def is_begun(self) -> bool:
        return any(map(any, self.answers.values()))

    def _mark(self) -> None:
        """Checking the first few lines is free: it counts once one is wrong, or all are done."""
        marks = self._show_marks()
        if marks.right or marks.first_wrong:
            self._record(marks)
        if all(marked.outcome != "unfinished" for marked in marks.lines):
            self._draft.discard()

    def _solve(self) -> None:
        self._record(self._show_marks(is_final=True))
        self._draft.discard()
        self._show_solution()

    def _show_solution(self) -> None:
        self.solution.say(f"---\n\n{self.problem.solution}", self.problem.picture())
        self.solution_button.disabled = True

    def hand_in(self) -> float:
        """Mark it for good. Gives the share of the marks earned."""
        marks = self._show_marks(is_final=True)
        if self.is_begun:
            self._record(marks)
        self._draft.discard(for_good=True)
        for line in self.lines.values():
            for box in line.boxes.values():
                box.value, box.disabled = box.text, True
        self.solution_button = button(tr("Show the solution", "看解答"), self._show_solution)
        self.buttons.children = [self.solution_button, self.verdict]
        return marks.earned / len(marks.lines)

    def _show_marks(self, *, is_final: bool = False) -> Marks:
        marks = mark(self.problem, self.answers)
        for marked in marks.lines:
            line, remark = self.lines[marked.line.name], ""
            if marked.outcome == "wrong":
                remark = explanation(self.problem.kind, marked.line.name, marked.slip)
            elif marked.outcome == "follows":
                remark = str(FOLLOWS)
            elif marked.outcome == "unfinished" and any(line.texts):
                remark = tr("Not marked: each box needs a number.", "未批改：每一格都要填一个数。")
            line.show(marked, remark)
        self.verdict.say(_verdict(marks, is_final))
        return marks

    def _record(self, marks: Marks) -> None:
        """Only the first go at these numbers counts, however often it is mended."""
        self.solution_button.description = tr("Show the solution", "看解答")
        kind, seed = self.problem.kind, self.problem.seed
        if seed in seeds_used(kind, progress.attempts()):
            return
        details = {"seed": seed, "earned": marks.earned, "out_of": len(marks.lines)}
        first = marks.first_wrong or next((m for m in marks.lines if m.outcome != "right"), None)
        slip = {"line": first.line.name, "slip": first.slip or "unfinished"} if first else {}
        answer = "; ".join(f"{name}: {', '.join(texts)}" for name, texts in self.answers.items())
        progress.record(f"problem:{kind}", marks.right, answer, **details, **slip)


def card_for(item: Item, seed: int, *, held: bool = False) -> ProblemCard | QuestionCard:
    if item.sort == "question":
        return QuestionCard(question(item.name), seed, held=held)
    return ProblemCard(Problem(item.name, seed), held=held)


def _verdict(marks: Marks, is_final: bool) -> str:
    earned, total = marks.earned, len(marks.lines)
    score = tr(f"{earned} of {total} lines earn their mark.", f"共 {total} 行，{earned} 行得分。")
    if marks.right:
        return tr("**✓ Every line is right.**", "**✓ 每一行都对。**")
    if marks.first_wrong:
        n = marks.lines.index(marks.first_wrong) + 1
        return tr(f"**The first slip is in line {n}.** ", f"**最先出错的是第 {n} 行。** ") + score
    if is_final:
        return score
    if earned:
        return tr(
            f"**Right so far.** Lines to go: {total - earned}.",
            f"**到目前为止都对**，还差 {total - earned} 行。",
        )
    return tr("Fill in a whole line, and it can be marked.", "填完一整行就可以批改。")
