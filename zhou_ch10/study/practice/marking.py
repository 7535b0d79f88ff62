"""Marking the working as an examiner does: a slip costs its own line, and not those after it."""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from typing import Literal, NamedTuple

import numpy as np

from zhou_ch10.arrays import Matrix
from zhou_ch10.study.practice.kind import Line, Rule, Sheet
from zhou_ch10.study.practice.problem import Problem
from zhou_ch10.study.practice.typed import Typed, read_number

Answers = Mapping[str, Sequence[str]]  # by a line's name, the text in each of `Problem.boxes`
Outcome = Literal["right", "follows", "wrong", "unfinished"]
CARRIED = 0.005  # the share by which a decimal may be out, from rounding on the way to it
MOST_CARRIED = 0.2


class Marked(NamedTuple):
    line: Line
    outcome: Outcome
    slip: str = ""  # a name in the wording
    wrong_boxes: Sequence[tuple[int, int]] = ()


class Marks(NamedTuple):
    lines: list[Marked]

    @property
    def earned(self) -> int:
        return sum(marked.outcome in ("right", "follows") for marked in self.lines)

    @property
    def right(self) -> bool:
        return all(marked.outcome == "right" for marked in self.lines)

    @property
    def first_wrong(self) -> Marked | None:
        return next((marked for marked in self.lines if marked.outcome == "wrong"), None)


class Entered(NamedTuple):
    """What was typed for one line."""

    line: Line
    values: Matrix
    slack: Matrix

    @property
    def is_idle(self) -> bool:
        """Zeros follow from zeros, and infinities from infinities, with no work at all."""
        return not np.nan_to_num(self.values, posinf=0, neginf=0).any()

    def misses(self, value: Matrix) -> Matrix:
        """Which entries do not agree with `value`."""
        size = np.abs(np.nan_to_num(value, posinf=0, neginf=0))
        slack = np.minimum(self.slack, 0.05 * size) if self.line.small else self.slack
        carried = np.minimum(CARRIED * size, MOST_CARRIED)
        slack = np.where(self.slack > 0, np.maximum(0.99 * slack, carried), 0)
        slack = slack + 1e-9 * size + 1e-12
        is_whole_enough = (size > 1 / CARRIED) & (self.values == np.round(value))
        return ~((self.values == value) | (np.abs(self.values - value) <= slack) | is_whole_enough)

    def nearest(self, rule: Rule, sheet: Sheet) -> Matrix:
        """What `rule` gives on this sheet, with the sign, order or convention that was typed."""
        value = _apply(rule, sheet, self.values.shape)
        forms = [value]
        if np.isfinite([value, self.values]).all():
            forms += self.line.forms(value, self.values, sheet)
        return min(forms, key=lambda form: self.misses(form).sum())

    def comes_from(self, rule: Rule, *sheets: Sheet) -> bool:
        return any(not self.misses(self.nearest(rule, sheet)).any() for sheet in sheets)


@np.errstate(all="ignore")
def mark(problem: Problem, answers: Answers) -> Marks:
    """A line with an empty box, or one that holds no number, is unfinished and earns nothing."""
    # Three versions of the working: all right, with the learner's own signs and conventions;
    # with their slips too; and as they typed it, rounding and all.
    correct, slipped, typed = sheets = [copy(problem.sheet) for _ in range(3)]
    marks = Marks([])
    for line in problem.lines:
        entered = _entered(problem, line, answers.get(line.name, ()))
        if entered is None:
            shape = np.shape(getattr(problem.sheet, line.name))
            values = [_apply(line.rule, sheet, shape) for sheet in sheets]
            marked = Marked(line, "unfinished")
        else:
            values = [*(entered.nearest(line.rule, each) for each in sheets[:2]), entered.values]
            if not entered.misses(values[0]).any():
                marked, values[1] = Marked(line, "right"), values[0]
            elif entered.comes_from(line.rule, slipped, typed) and not entered.is_idle:
                only_rounding = np.allclose(values[0], values[1])
                marked = Marked(line, "right" if only_rounding else "follows")
            else:
                wrong = np.argwhere(np.atleast_2d(entered.misses(values[1]))).tolist()
                boxes = [box for box in problem.boxes(line) if list(box) in wrong]
                slip = next(_slips(entered, values[1], [slipped, typed, correct], len(boxes)))
                marked, values[1] = Marked(line, "wrong", slip, boxes), entered.values
        marks.lines.append(marked)
        for sheet, value in zip(sheets, values, strict=True):
            setattr(sheet, line.name, value)
    return marks


def _entered(problem: Problem, line: Line, texts: Sequence[str]) -> Entered | None:
    numbers, boxes = [read_number(text) for text in texts], problem.boxes(line)
    if len(numbers) != len(boxes) or None in numbers:
        return None
    grid = np.zeros((*problem.answer(line).shape, len(Typed._fields)))
    for box, number in zip(boxes, numbers, strict=True):
        grid[box] = number
        if line.layout != "full":
            grid[box[::-1]] = number
    shape = np.shape(getattr(problem.sheet, line.name))
    return Entered(line, grid[..., 0].reshape(shape), grid[..., 1].reshape(shape))


def _apply(rule: Rule, sheet: Sheet, shape: tuple[int, ...]) -> Matrix:
    try:
        return np.asarray(rule(sheet), dtype=float).reshape(shape)
    except (ValueError, IndexError, ArithmeticError):  # nothing follows from such earlier lines
        return np.full(shape, np.nan)


def _slips(entered: Entered, value: Matrix, sheets: list[Sheet], wrong: int) -> Iterator[str]:
    """Explanations of a wrong line, the most telling first."""
    for name, rule in entered.line.slips.items():
        if entered.comes_from(rule, *sheets):
            yield name
    if not entered.misses(-value).any():
        yield "all_signs"
    if value.shape == value.T.shape and not entered.misses(value.T).any():
        yield "transposed"
    if not entered.misses(np.copysign(value, entered.values)).any():
        yield "a_sign"
    missed = entered.misses(value)
    is_near = np.abs(entered.values - value) <= np.minimum(0.05, 0.1 * np.abs(value))
    is_rounded = (is_near & (entered.slack > 0)) | (entered.values == np.round(value))
    if np.all(is_rounded[missed]) and entered.values[missed].all():
        yield "rounding"
    yield "one_entry" if wrong == 1 and value.size > 2 else "unknown"
