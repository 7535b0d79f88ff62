"""Marking the working as an examiner does: a slip costs its own line, and not those after it.

That credit is for a line that is recognisably an attempt at these very numbers. Made-up working,
or a classmate's, follows from its first line too, and earns nothing by that.
"""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from typing import Literal, NamedTuple

import numpy as np

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.study.practice.kind import Line, Rule, Sheet
from zhou_ch10.study.practice.problem import Problem
from zhou_ch10.study.practice.typed import Typed, read_number

Answers = Mapping[str, Sequence[str]]  # by a line's name, the text in each of `Problem.boxes`
Outcome = Literal["right", "follows", "wrong", "unfinished"]
CARRIED = 0.005  # the share by which a decimal may be out, from rounding on the way to it
MOST_CARRIED = 0.2
NEAR = 0.2  # the share by which an entry may be out, and still be recognised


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

    def misses(self, value: Matrix) -> Matrix:
        """Which entries do not agree with `value`."""
        size = _size(value)
        slack = np.minimum(self.slack, 0.05 * size) if self.line.small else self.slack
        carried = np.minimum(CARRIED * size, MOST_CARRIED)
        slack = np.where(self.slack > 0, np.maximum(0.99 * slack, carried), 0)
        slack = slack + 1e-9 * size + 1e-12
        is_whole_enough = (size > 1 / CARRIED) & (self.values == np.rint(value))
        return ~((self.values == value) | (np.abs(self.values - value) <= slack) | is_whole_enough)

    def _forms(self, rule: Rule, sheet: Sheet) -> list[Matrix]:
        value = _apply(rule, sheet, self.values.shape)
        is_finite = np.isfinite([value, self.values]).all()
        return [value, *self.line.forms(value, self.values, sheet)] if is_finite else [value]

    def nearest(self, rule: Rule, sheet: Sheet) -> Matrix:
        """What `rule` gives on this sheet, with the sign, order or convention that was typed."""
        forms = self._forms(rule, sheet)
        return forms[self._miss_counts(forms).argmin()] if forms[1:] else forms[0]

    def comes_from(self, rule: Rule, sheets: list[Sheet]) -> bool:
        return 0 in self._miss_counts([form for s in sheets for form in self._forms(rule, s)])

    def _miss_counts(self, forms: list[Matrix]) -> Vector:
        return self.misses(np.array(forms)).reshape(len(forms), -1).sum(axis=1)

    def resembles(self, value: Matrix, boxes: Sequence[tuple[int, int]], *, is_first: bool) -> bool:
        """Whether one slip of arithmetic may have made this of `value`."""
        typed, right = (np.atleast_2d(x)[*np.transpose(boxes)] for x in (self.values, value))
        gaps = np.where(typed == right, 0, np.abs(typed - right))
        # A 0, 1 or ∞ from nowhere leaves little to work out in the lines below.
        if np.any(np.isin(np.abs(typed), (0, 1, np.inf)) & (gaps > 2)):
            return False
        if is_first and len(boxes) == 1:  # nothing but its size ties it to these numbers
            return bool(1 / 3 < typed[0] / right[0] < 3)
        is_far = gaps > NEAR * _size(right)
        return bool(is_far.sum() <= max(1, len(boxes) // 3))


@np.errstate(all="ignore")
def mark(problem: Problem, answers: Answers) -> Marks:
    """A line with an empty box, or one that holds no number, is unfinished and earns nothing."""
    # Three versions of the working: all right, with the learner's own signs and conventions;
    # with the slips that are carried forward too; and those as typed, rounding and all.
    sheets = [copy(problem.sheet) for _ in range(3)]
    marks = Marks([])
    stands = True  # whether the line above earned its mark, or is a slip that is carried forward
    for line in problem.lines:
        entered = _entered(problem, line, answers.get(line.name, ()))
        values = None
        if entered is None:
            marked = Marked(line, "unfinished")
        else:
            marked, values = _judged(problem, entered, sheets, stands)
            is_lost = not stands and marks.lines[-1].outcome == "wrong"
            if is_lost and marked.slip in ("unknown", "one_entry"):
                marked = marked._replace(slip="not_carried")
        marks.lines.append(marked)
        stands = values is not None
        for sheet, value in zip(sheets, values or _worked_out(problem, line, sheets), strict=True):
            setattr(sheet, line.name, value)
    return marks


def _judged(
    problem: Problem, entered: Entered, sheets: list[Sheet], is_supported: bool
) -> tuple[Marked, list[Matrix] | None]:
    """The line's mark, and what each sheet goes on with: None if the line does not stand."""
    line, (correct, slipped, _) = entered.line, sheets
    right, distinct = entered.nearest(line.rule, correct), _distinct(problem, sheets)
    is_right = not entered.misses(right).any()
    following = entered.nearest(line.rule, slipped) if distinct[1:] and not is_right else right
    if is_right or (distinct[1:] and entered.comes_from(line.rule, distinct)):
        if line.guessable and not is_supported:
            return Marked(line, "wrong", "guess"), None
        if is_right or np.allclose(right, following):  # what is left is only rounding
            return Marked(line, "right"), [right, right, entered.values]
        return Marked(line, "follows"), [right, following, entered.values]

    boxes, missed = problem.boxes(line), np.atleast_2d(entered.misses(following))
    wrong = [box for box in boxes if missed[box]]
    slip = next(_slips(entered, following, distinct), None)
    is_attempt = slip or entered.resembles(following, boxes, is_first=line is problem.lines[0])
    slip = slip or ("one_entry" if len(wrong) == 1 and right.size > 2 else "unknown")
    is_carried = is_supported and is_attempt and entered.values.any()  # zeros follow from zeros
    values = [right, entered.values, entered.values] if is_carried else None
    return Marked(line, "wrong", slip, wrong), values


def _distinct(problem: Problem, sheets: list[Sheet]) -> list[Sheet]:
    """Until a line is rounded or a slip carried forward, the three are one."""

    def numbers(sheet: Sheet) -> bytes:
        return b"".join(getattr(sheet, line.name).tobytes() for line in problem.lines)

    return list({numbers(sheet): sheet for sheet in sheets}.values())


def _worked_out(problem: Problem, line: Line, sheets: list[Sheet]) -> list[Matrix]:
    """The line on each sheet, in place of what was typed. Where nothing follows, the right one."""
    shape = np.shape(getattr(problem.sheet, line.name))
    values = [_apply(line.rule, sheet, shape) for sheet in sheets]
    return [values[0] if np.isnan(value).any() else value for value in values]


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


def _size(value: Matrix) -> Matrix:
    return np.where(np.isfinite(value), np.abs(value), 0)


def _apply(rule: Rule, sheet: Sheet, shape: tuple[int, ...]) -> Matrix:
    return np.asarray(rule(sheet), dtype=float).reshape(shape)


def _slips(entered: Entered, value: Matrix, sheets: list[Sheet]) -> Iterator[str]:
    """The ways in which a wrong line comes from these numbers, the most telling first."""
    for name, rule in entered.line.slips.items():
        if entered.comes_from(rule, sheets):
            yield name
    typed, missed = entered.values, entered.misses(value)
    gaps = np.abs(typed - value)
    if not entered.misses(-value).any():
        yield "all_signs"
    if value.shape == value.T.shape and not entered.misses(value.T).any():
        yield "transposed"
    if not entered.misses(np.copysign(value, typed)).any():
        yield "a_sign"
    if (gaps < entered.slack)[missed].all():
        yield "too_small"
    is_near = gaps <= np.minimum(0.05, 0.1 * np.abs(value))
    is_rounded = (is_near & (entered.slack > 0)) | (typed == np.rint(value))
    if is_rounded[missed].all() and typed[missed].all():
        yield "rounding"
    factor = np.sum(typed * value) / np.sum(value**2)
    if (np.abs(typed / factor - value) <= 0.03 * np.abs(value) + 1e-9).all():
        if np.isclose(factor, [0.01, 0.1, 10, 100], rtol=0.03).any():
            yield "decimal_point"
        if missed.sum() > 1 and not np.isclose(factor, 1, rtol=0.03):
            yield "a_factor"
