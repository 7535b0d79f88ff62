"""How a kind of problem is written. Its words are in the lesson's problems.toml."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from math import prod
from random import Random
from types import SimpleNamespace
from typing import Any, Literal

import numpy as np
from scipy.optimize import linear_sum_assignment

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.study.worked.exact import whole_direction
from zhou_ch10.study.worked.solution import Solution

Sheet = SimpleNamespace  # the given numbers, and each line so far, by name; samples in columns
Rule = Callable[[Sheet], Any]
# From a line's value, the learner's answer and the sheet, to values that are just as right.
Forms = Callable[[Matrix, Matrix, Sheet], Iterable[Matrix]]


@dataclass(frozen=True)
class Line:
    """One intermediate result. A vector is shown as a row."""

    name: str
    # It reads earlier lines from the sheet, so that it can follow a learner's slip. Like a slip's
    # rule, it must not raise on any numbers: where nothing follows from them, it gives NaN.
    rule: Rule
    slips: Mapping[str, Rule] = field(default_factory=dict)
    forms: Forms = lambda value, answer, sheet: ()
    # A symmetric matrix is asked from the diagonal up, and a table of distances above it.
    layout: Literal["full", "symmetric", "distances"] = "full"
    small: bool = False  # whether two decimal places may be too few to tell
    guessable: bool = False  # it has few possible answers, and so needs the working above it


@dataclass(frozen=True)
class Kind:
    draw: Callable[[Random], dict[str, Any]]  # the given numbers
    lines: Sequence[Line]
    suits: Callable[[Sheet], Any] = lambda sheet: True  # whether it works out on paper
    # Printed papers are drawn again from their seed, so a released `draw` or `suits` never changes.
    also_suits: Callable[[Sheet], Any] = lambda sheet: True  # asked since release 0.3
    worked: Callable[[Sheet], Solution] | None = None  # the wording's solution, if any, follows it
    steps: Sequence[int] = ()  # those of `worked` that the problem asks for; by default, all
    pictured: bool = True  # whether the picture of `worked` shows only what the problem asks
    # It goes beyond the book, so a paper sets it only by name. That also keeps a lesson's number
    # standing for the same kinds in every release.
    optional: bool = False
    lesson: str = ""  # kinds.py fills it in


def whole_numbers(random: Random, low: int, high: int, *shape: int) -> Matrix:
    """From `low` to `high`, both included."""
    numbers = random.choices(range(low, high + 1), k=prod(shape))
    return np.array(numbers, dtype=float).reshape(shape)


def is_whole(values: Any) -> bool:
    return bool(np.all(np.abs(values - np.round(values)) < 1e-9))


def is_simple(values: Any) -> bool:
    """Whether these are fractions with one small denominator."""
    return any(is_whole(values * below) for below in range(1, 11))


def all_differ(X: Matrix) -> bool:
    """Whether no two columns are the same."""
    return len(set(map(tuple, X.T))) == X.shape[1]


def in_whole_numbers(vector: Vector) -> Vector:
    """The same direction, as one finds it on paper; NaN if it has no short form."""
    whole = whole_direction(vector.round(13))
    return vector * np.nan if whole is None else whole


def among(numbers: Matrix, m: int) -> Matrix:
    """Whether each of the samples 1 to m is among these numbers, or among each row of them."""
    return (numbers[..., None] == np.arange(1, m + 1)).any(axis=-2)


def any_tied(value: Vector, answer: Vector, distances: Vector) -> Vector:
    """The samples numbered in `answer`, if they are just as near as those in `value`."""
    ours, theirs = among(value, len(distances)), among(answer, len(distances))
    is_tie = sorted(distances[ours]) == sorted(distances[theirs]) and ours.sum() == len(value)
    return answer if is_tie else value


def either_sign(value: Matrix, answer: Matrix, sheet: Sheet) -> Iterable[Matrix]:
    yield -value


def any_order(value: Matrix, answer: Matrix, sheet: Sheet) -> Iterable[Matrix]:
    """Each row's entries, in the order that best fits the answer."""
    rows = []
    for right, given in zip(np.atleast_2d(value), np.atleast_2d(answer), strict=True):
        misfit = np.fmin(np.abs(given[:, None] - right), 0.5)  # a miss is as good as a mile
        rows.append(right[linear_sum_assignment(misfit)[1]])
    yield np.reshape(rows, value.shape)
