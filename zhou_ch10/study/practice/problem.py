"""One problem, from its kind and a seed: statement, lines and solution, in Markdown."""

import tomllib
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from IPython.display import Image

from zhou_ch10.arrays import Matrix
from zhou_ch10.language import tr
from zhou_ch10.study.derivations.source import in_one_language
from zhou_ch10.study.places import headings, link
from zhou_ch10.study.practice.kind import Kind, Line, Sheet
from zhou_ch10.study.practice.kinds import KINDS
from zhou_ch10.study.sources import folder_of, header
from zhou_ch10.study.worked.solution import filled_in


@cache
def _read(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))


SLIPS = _read(Path(__file__).with_name("slips.toml"))["slips"]
SHARED = {"centring": _read(Path(__file__).with_name("centring.toml"))}


def wording(lesson: str) -> dict[str, Any]:
    return _read(folder_of(lesson) / "problems.toml")


def words_of(kind: str) -> dict[str, Any]:
    return wording(KINDS[kind].lesson)[kind]


def words_of_line(kind: str, line: str) -> dict[str, Any]:
    """`like` names a kind of the same lesson, or shared words, to supply what this line lacks."""
    own = words_of(kind).get(line, {})
    return (SHARED | wording(KINDS[kind].lesson))[own["like"]][line] | own if "like" in own else own


def title(kind: str) -> str:
    return in_one_language(words_of(kind)["title"])


def topic(lesson: str) -> str:
    short = header(lesson).get("topic")
    return in_one_language(short) if short else str(next(iter(headings(lesson).values())))


def slip_words(kind: str, line: str) -> dict[str, str]:
    """The slips that belong to this line, by name."""
    slips = words_of_line(kind, line).get("slips", {})
    return {name: in_one_language(words) for name, words in slips.items()}


def step_link(kind: str, line: str) -> str:
    return link(KINDS[kind].lesson, words_of_line(kind, line).get("step", ""))


def explanation(kind: str, line: str, slip: str) -> str:
    """What went wrong, and a link to the step that teaches it."""
    words = slip_words(kind, line).get(slip) or in_one_language(SLIPS[slip])
    return f"{words} {step_link(kind, line)}"


class Problem:
    """The same kind and seed give the same problem, in either language.

    `as_first_drawn` is for papers that were printed before the kind had its `also_suits`.
    """

    def __init__(self, kind: str, seed: int, *, as_first_drawn: bool = False) -> None:
        if kind not in KINDS:
            names = ", ".join(KINDS)
            raise ValueError(
                tr(
                    f"There is no kind of problem {kind!r}. The kinds are {names}.",
                    f"没有名为 {kind!r} 的题型。可选的有：{names}。",
                )
            )
        self.kind, self.seed, self.lines = kind, seed, KINDS[kind].lines
        self.sheet = _draw(KINDS[kind], Random(f"{kind} {seed}"), as_first_drawn)

    @property
    def statement(self) -> str:
        return self._written(words_of(self.kind)["statement"])

    def ask(self, line: Line) -> str:
        return self._written(words_of_line(self.kind, line.name)["ask"])

    def answer(self, line: Line) -> Matrix:
        """The model answer, in the shape of the line's boxes."""
        return np.atleast_2d(getattr(self.sheet, line.name))

    def boxes(self, line: Line) -> list[tuple[int, int]]:
        """The row and column of each entry that the learner fills in, in reading order."""
        rows, columns = self.answer(line).shape
        first = {"full": -rows, "symmetric": 0, "distances": 1}[line.layout]
        return [(i, j) for i in range(rows) for j in range(columns) if j - i >= first]

    @property
    def key(self) -> str:
        """Each line with its model answer."""
        return "".join(
            f"{n}. {self.ask(line)}{tr(': ', '：')}{self.written_answer(line)}"
            for n, line in enumerate(self.lines, 1)
        )

    def written_answer(self, line: Line) -> str:
        answer = self.answer(line).round(13) + 0.0
        return filled_in("$<<tex(x)>>$", x=answer.item() if answer.size == 1 else answer)

    @property
    def solution(self) -> str:
        kind, own = KINDS[self.kind], words_of(self.kind).get("solution")
        steps = [kind.worked(self.sheet).excerpt(kind.steps)] if kind.worked else []
        return "\n".join([*steps, self._written(own)] if own else steps)

    def picture(self) -> Image | None:
        """What goes under the solution."""
        kind = KINDS[self.kind]
        return kind.worked(self.sheet).picture() if kind.worked and kind.pictured else None

    def _written(self, template: str) -> str:
        return in_one_language(filled_in(template, **vars(self.sheet)))


def _draw(kind: Kind, random: Random, as_first_drawn: bool) -> Sheet:
    """The given numbers, with every line worked out."""
    while True:
        sheet = Sheet(**kind.draw(random))
        with np.errstate(all="ignore"):
            for line in kind.lines:
                setattr(sheet, line.name, np.asarray(line.rule(sheet), dtype=float)[()])
            if kind.suits(sheet) and (as_first_drawn or kind.also_suits(sheet)):
                return sheet
