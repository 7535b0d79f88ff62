"""Hand problems with each student's own numbers: their notebook, and its marking.

The notebook holds the numbers only as a statement to read. It is marked against the teacher's
record, from the text of its cells, and is never run.
"""

import re
from collections.abc import Mapping
from itertools import groupby

from nbformat import NotebookNode
from nbformat.v4 import new_notebook, new_output

from zhou_ch10.classroom.homework import EMPTY_BOX, MISTAKE, typed_lines
from zhou_ch10.course import KERNELSPEC
from zhou_ch10.language import Text, tr
from zhou_ch10.study.practice.kind import Line
from zhou_ch10.study.practice.marking import Marked, Marks, mark
from zhou_ch10.study.practice.problem import Problem, explanation, title
from zhou_ch10_app.homework.handed_in import OWNER
from zhou_ch10_app.homework.layout import has_role, name_of, opening_cells, task_cells
from zhou_ch10_app.homework.record import Personal

IMPORTS = "from zhou_ch10.classroom.homework import read_back"
INSTRUCTIONS = Text(
    "These numbers are yours alone. Work each problem on paper, then type your results in place "
    "of each `?`, as in `3`, `-1/2`, `sqrt(2)/2`, `0.71` or `inf`. Give decimals to two places "
    "or more, and those below 0.1 to three significant figures. Each line is worth one mark, and a "
    "slip costs only its own line if the rest follows from it.\n\n"
    "Run the cells to see how your numbers are read. They do not say whether you are right. "
    "Save before you hand in.",
    "这份题目的数字是专为你生成的。请先在纸上计算，再把每个 `?` 换成结果，"
    "如 `3`、`-1/2`、`sqrt(2)/2`、`0.71` 或 `inf`；小数至少保留两位，小于 0.1 的保留三位有效数字。"
    "每小问 1 分；某一步算错，只要后面是据此正确推出的，就只扣这一步的分。\n\n"
    "运行单元格可以看到你写的数被读成了什么，但不会告诉你对错。提交前请保存。",
)
PART = {
    "full": Text("", ""),
    "symmetric": Text(" (on and above the diagonal)", "，只写对角线及其上方的元素"),
    "distances": Text(" (above the diagonal)", "，只写对角线上方的元素"),
}


def personal_notebook(personal: Personal) -> NotebookNode:
    who = re.sub(r"[!-/:-@\[-`{-~]", lambda sign: f"&#{ord(sign[0])};", " ".join(personal.student))
    heading = tr(f"# By hand: {who}", f"# 手算题：{who}")
    cells = opening_cells(f"{heading}\n\n{INSTRUCTIONS}", IMPORTS)
    for number, problem in enumerate(personal.problems, 1):
        name, lines = _name(number, problem), list(enumerate(problem.lines, 1))
        asked = [f"({n}) {problem.ask(line).strip()}{PART[line.layout]}" for n, line in lines]
        question = [f"### {number}. {title(problem.kind)}", problem.statement, *asked]
        boxes = "\n".join(f"({n}) {_empty_boxes(problem, line)}" for n, line in lines)
        check = f"read_back(working, {[len(problem.boxes(line)) for line in problem.lines]})"
        answer = f'working = r"""\n{boxes}\n"""'
        cells += task_cells(name, "\n\n".join(question), answer, check, len(lines))
    for cell in cells:
        cell.metadata.update(deletable=False, editable=has_role(cell, "solution"))
    metadata = {"kernelspec": KERNELSPEC, OWNER: personal.student.key}
    return new_notebook(cells=cells, metadata=metadata)


def _name(number: int, problem: Problem) -> str:
    return f"{number}-{problem.kind}"


def _empty_boxes(problem: Problem, line: Line) -> str:
    """Laid out as the matrix is."""
    rows = [list(row) for _, row in groupby(problem.boxes(line), key=lambda box: box[0])]
    first = rows[0][0][1]
    return "\n    ".join(
        "   " * (row[0][1] - first) + ", ".join(EMPTY_BOX * len(row)) for row in rows
    )


def mark_by_hand(notebook: NotebookNode, own: Personal) -> None:
    """Give each check of a rebuilt notebook its marked lines, and the number that they earn."""
    numbers = {_name(n + 1, problem): n for n, problem in enumerate(own.problems)}
    typed: dict[int, list[str]] = {}
    for cell in notebook.cells:
        if name_of(cell).endswith("-question"):
            typed = {}
        elif (n := numbers.get(name_of(cell))) is not None:
            marks = _marks(problem := own.problems[n], typed)
            cell.outputs = [_told(problem, k, marked) for k, marked in enumerate(marks.lines, 1)]
            cell.outputs.append(new_output("execute_result", {"text/plain": str(marks.earned)}))
        elif cell.cell_type == "code":
            for text in re.split("\"\"\"|'''", cell.source):
                typed |= {k: got for k, got in typed_lines(text).items() if EMPTY_BOX not in got}


def _marks(problem: Problem, typed: Mapping[int, list[str]]) -> Marks:
    numbered = enumerate(problem.lines, 1)
    return mark(problem, {ln.name: _in_boxes(problem, ln, typed.get(n, [])) for n, ln in numbered})


def _in_boxes(problem: Problem, line: Line, entries: list[str]) -> list[str]:
    """A student may write out the whole of a symmetric matrix."""
    answer = problem.answer(line)
    if len(entries) != answer.size:
        return entries
    return [entries[row * answer.shape[1] + column] for row, column in problem.boxes(line)]


def _told(problem: Problem, number: int, marked: Marked) -> NotebookNode:
    asked, metadata = problem.ask(marked.line).strip(), {}
    if marked.outcome == "wrong":
        why = explanation(problem.kind, marked.line.name, marked.slip)
        why = re.sub(r"\s*\[[^\[]*\]\(\w+\.ipynb\S*\)\s*$", "", why)  # the lesson is not beside it
        if marked.slip in ("unknown", "one_entry", "a_sign"):  # these speak of boxes on a screen
            why = tr("Miscalculated.", "计算有误。")
        words, metadata = f"✗ {why}", {MISTAKE: f"({number}) {asked}{tr(': ', '：')}{why}"}
    else:
        words = {
            "right": "✓",
            "follows": tr("✓ It follows from your earlier slip.", "✓ 由前面的错误正确推出。"),
            "unfinished": tr("○ Not filled in, or not readable.", "○ 未填完或无法读出。"),
        }[marked.outcome]
    text = f"({number}) {asked} {words}"
    return new_output(
        "display_data", {"text/markdown": text, "text/plain": text}, metadata=metadata
    )
