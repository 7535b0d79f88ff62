"""Each topic's standing, and the mistakes to redo."""

import re
from collections.abc import Sequence
from functools import cache

from zhou_ch10.language import get_language, tr
from zhou_ch10.study import places, progress
from zhou_ch10.study.practice.parts import Prose, Row, Screen, button
from zhou_ch10.study.practice.problem import (
    SLIPS,
    Problem,
    explanation,
    slip_words,
    step_link,
    title,
    topic,
)
from zhou_ch10.study.practice.session import day, saving_trouble
from zhou_ch10.study.practice.standing import Item, all_items, deciding, in_order
from zhou_ch10.study.progress import Attempt
from zhou_ch10.study.questions.source import question
from zhou_ch10.study.sources import cells
from zhou_ch10.study.worked.solution import as_text

SORTS = ("exercise", "problem", "question")
BAR = 10  # squares


def topics(attempts: Sequence[Attempt]) -> str:
    """A table of how much of each lesson is known."""
    last, items = deciding(attempts), all_items()

    def results(some: list[Item]) -> list[bool]:
        return [last[item.key].right for item in some if item.key in last]

    rows = [
        tr(
            "| Topic | Standing | Exercises | Hand problems | Questions | To redo |",
            "| 主题 | 掌握情况 | 课内练习 | 手算题 | 概念题 | 错题 |",
        ),
        "|---|---|---|---|---|---|",
    ]
    for lesson in dict.fromkeys(item.lesson for item in items):
        own = [item for item in items if item.lesson == lesson]
        groups = ([item for item in own if item.sort == sort] for sort in SORTS)
        counts = [f"{sum(results(some))} / {len(some)}" if some else "" for some in groups]
        known = sum(results(own))
        filled = max(BAR * known // len(own), min(known, 1))
        bar = f'<span style="color: #009E73">{"■" * filled}</span>{"□" * (BAR - filled)}'
        missed = str(results(own).count(False) or "")
        cells = [f"[{topic(lesson)}]({lesson}.ipynb)", bar, *counts, missed]
        rows.append(f"| {' | '.join(cells)} |")
    return "\n".join(rows)


def mistakes(attempts: Sequence[Attempt]) -> str:
    """The 错题本: a line for each item that was last got wrong."""
    last = deciding(attempts)
    tried = in_order([item for item in all_items() if item.key in last], attempts)
    lines = [
        f"1. {_mistake(item, last[item.key])} · {day(last[item.key])}"
        for item in tried
        if not last[item.key].right
    ]
    if not lines:
        return tr("**Mistakes to redo:** none.", "**错题本**：目前是空的。")
    return "\n".join([tr("**Mistakes to redo**", "**错题本**"), "", *lines])


def _mistake(item: Item, attempt: Attempt) -> str:
    """What was asked, what went wrong, and where it is taught, on one line."""
    describe = {"exercise": _exercise, "question": _question, "problem": _problem}[item.sort]
    return " ".join(" ".join(describe(item, attempt)).split())


def _answered(words: str) -> str:
    return tr(f"<br>**You answered:** {words}", f"<br>**你的答案**：{words}")


def _exercise(item: Item, attempt: Attempt) -> list[str]:
    own = cells(item.lesson)
    at = next(n for n, c in enumerate(own) if "exercise" in c.tags and f'"{item.name}"' in c.text)
    asked = next(c.text for c in reversed(own[:at]) if {"question", get_language()} <= {*c.tags})
    task = places.without_links(places.HEADING.sub("", asked)).strip().split("\n\n")[0]
    is_short = len(attempt.answer) < 80 and not attempt.answer.startswith("def ")
    link = places.link(item.lesson, places.exercises(item.lesson)[item.name])
    return [task, _answered(as_text(attempt.answer)) * is_short, "<br>", link]


def _question(item: Item, attempt: Attempt) -> list[str]:
    missed = question(item.name)
    options = {str(place): option.words for place, option in enumerate(missed.options)}
    picked = " → ".join(options.get(place, "") for place in attempt.answer.split())
    # A false statement must not stand in the list as if it were a fact.
    warning = tr("**True or false?** ", "**判断正误**：") * (missed.kind == "truth")
    words = f"{warning}{missed.ask} {_answered(f'✗ {picked}')}".replace("$$", "$")
    return [words, "<br>", missed.link]


def _problem(item: Item, attempt: Attempt) -> list[str]:
    line, slip = (str(attempt.details.get(name, "")) for name in ("line", "slip"))
    problem = Problem(item.name, attempt.details.get("seed", 0))
    asked = "".join(problem.ask(each) for each in problem.lines if each.name == line)
    typed = dict(re.findall(r"(\w+): ([^;]*)", attempt.answer)).get(line, "")
    if slip in slip_words(item.name, line) | SLIPS:
        why = explanation(item.name, line, slip)
    else:
        stopped = tr("You did not finish this line. ", "这一行没有做完。") * (slip == "unfinished")
        why = stopped + step_link(item.name, line)
    answered = _answered(as_text(typed)) if typed.strip(", ") else ""
    return [f"**{title(item.name)}** › {asked}", answered, "<br>", why]


class Board(Screen):
    def __init__(self) -> None:
        self.prose = Prose()
        note = Prose(
            tr("Answered something in another notebook just now?", "刚在别的笔记本里做过题？")
        )
        super().__init__(self.prose, Row(note, button(tr("Refresh", "刷新"), self.refresh)))
        progress.watchers.append(self.refresh)

    def refresh(self) -> None:
        attempts = progress.attempts()
        self.prose.say("\n\n".join([topics(attempts), mistakes(attempts), saving_trouble()]))


@cache
def _board(language: str) -> Board:
    return Board()


def show_board() -> None:
    board = _board(get_language())
    board.refresh()
    note = tr(
        "*In JupyterLab, this table fills in as you work.*",
        "*在 JupyterLab 中做题，下表会随之更新。*",
    )
    board.show(f"{note}\n\n{topics([])}")
