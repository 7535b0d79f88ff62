"""A whole PCA, choosing d', rebuilding a new sample, and PCA from a covariance matrix."""

from collections.abc import Iterable
from itertools import pairwise
from math import isqrt
from random import Random
from typing import Any

import numpy as np

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.study import worked
from zhou_ch10.study.practice.kind import (
    Kind,
    Line,
    Sheet,
    all_differ,
    any_order,
    either_sign,
    in_whole_numbers,
    is_whole,
    whole_numbers,
)

WHOLE_LENGTHS = [(3, 4), (3, 4), (1, 2, 2), (1, 2, 2), (2, 3, 6)]
SHORT_AXES = [(1, 1), (1, 2), (1, 2), (1, 3), (2, 3)]


def _draw_cloud(random: Random) -> dict[str, Any]:
    """A whole mean, and a scatter matrix whose eigenvalues are whole."""
    m, at_45_degrees = random.choice([4, 4, 5]), random.random() < 0.3
    while True:
        most = whole_numbers(random, -3, 3, 2, m - 1)
        centred = np.column_stack([most, -most.sum(axis=1)])
        (a, b), (_, c) = (centred @ centred.T).astype(int).tolist()
        discriminant = (a - c) ** 2 + 4 * b * b
        is_square = isqrt(discriminant) ** 2 == discriminant
        if b and is_square and (a == c) == at_45_degrees and np.abs(centred).max() <= 4:
            return {"X": centred + whole_numbers(random, 2, 6, 2, 1), "m": m}


def _any_convention(value: Matrix, answer: Matrix, s: Sheet) -> Iterable[Matrix]:
    return value / s.m, value / (s.m - 1)


def _any_order_and_convention(value: Vector, answer: Vector, s: Sheet) -> Iterable[Vector]:
    is_undivided = np.allclose(s.S, s.centred @ s.centred.T)
    for form in (value, *(_any_convention(value, answer, s) if is_undivided else ())):
        yield from any_order(form, answer, s)


def _axis(s: Sheet, which: int = -1) -> Vector:
    return np.linalg.eigh(s.S)[1][:, which]


def _from_either_row(value: Vector, answer: Vector, s: Sheet) -> Iterable[Vector]:
    """With a wrong eigenvalue, the two rows of S - λI disagree, and either may be solved."""
    yield -value
    if np.allclose(value, _axis(s)):
        for a, b in s.S - s.eigenvalues.max() * np.eye(2):
            yield from np.outer([1, -1], [b, -a]) / np.hypot(a, b)


def _not_unit(s: Sheet) -> Vector:
    return in_whole_numbers(_axis(s))


whole = Kind(
    _draw_cloud,
    [
        Line(
            "mean",
            lambda s: s.X.mean(axis=1, keepdims=True),
            {
                "sum": lambda s: s.X.sum(axis=1),
                "one_fewer": lambda s: s.X.sum(axis=1) / (s.m - 1),
            },
        ),
        Line(
            "centred",
            lambda s: s.X - s.mean,
            {
                "not_centred": lambda s: s.X,
                "backwards": lambda s: s.mean - s.X,
                "standardised": lambda s: (s.X - s.mean) / s.X.std(axis=1, keepdims=True),
                "standardised_too": lambda s: (s.X - s.mean) / s.X.std(axis=1, ddof=1)[:, None],
            },
        ),
        Line(
            "S",
            lambda s: s.centred @ s.centred.T,
            {
                "not_centred": lambda s: s.X @ s.X.T,
                "signs_lost": lambda s: np.abs(s.centred) @ np.abs(s.centred.T),
                "diagonal_only": lambda s: np.diag(np.sum(s.centred**2, axis=1)),
            },
            _any_convention,
            layout="symmetric",
        ),
        Line(
            "eigenvalues",
            lambda s: np.linalg.eigvalsh(s.S)[::-1].round(12),
            {
                "diagonal": lambda s: s.S.diagonal(),
                "negated": lambda s: -np.linalg.eigvalsh(s.S),
                "not_halved": lambda s: 2 * np.linalg.eigvalsh(s.S),
            },
            _any_order_and_convention,
        ),
        Line(
            "w",
            lambda s: _axis(s)[:, None],
            {
                "smallest": lambda s: _axis(s, 0),
                "not_unit": _not_unit,
                "by_square": lambda s: _not_unit(s) / np.sum(_not_unit(s) ** 2),
                "swapped": lambda s: _axis(s)[::-1],
                "one_sign": lambda s: _axis(s) * [1, -1],
            },
            lambda value, answer, s: (v[:, None] for v in _from_either_row(value[:, 0], answer, s)),
        ),
        Line(
            "z",
            lambda s: s.w[:, 0] @ s.centred,
            {
                "not_centred": lambda s: s.w[:, 0] @ s.X,
                "not_unit": lambda s: _not_unit(s) @ s.centred,
            },
            either_sign,
        ),
        Line(
            "share",
            lambda s: s.eigenvalues.max() / s.eigenvalues.sum(),  # (10.18)
            {
                "dropped": lambda s: s.eigenvalues.min() / s.eigenvalues.sum(),
                "squares": lambda s: s.eigenvalues.max() ** 2 / np.sum(s.eigenvalues**2),
                "no_percent": lambda s: 100 * s.eigenvalues.max() / s.eigenvalues.sum(),
            },
        ),
    ],
    suits=lambda s: (
        all_differ(s.X)
        and is_whole(s.eigenvalues)
        and s.eigenvalues[1] > 0
        and np.abs(_not_unit(s)).max() <= 4
    ),
    worked=lambda s: worked.pca(s.X.T, 1),
)


def _draw_spectrum(random: Random) -> dict[str, Any]:
    total, d = random.choice([20, 25, 40, 50, 100, 200]), random.randint(5, 6)
    cuts = [0, *sorted(random.sample(range(1, total), d - 1)), total]
    values = np.array([b - a for a, b in pairwise(cuts)], dtype=float)
    return {"values": values, "t": random.choice([75, 80, 85, 90, 95])}


def _falling(s: Sheet) -> Vector:
    return np.sort(s.values)[::-1]


def _enough(s: Sheet, margin: float = -1e-9) -> int:
    return int(np.sum(s.shares < s.t / 100 + margin)) + 1  # (10.18)


dimension = Kind(
    _draw_spectrum,
    [
        Line("total", lambda s: s.values.sum(), {"squares": lambda s: np.sum(s.values**2)}),
        Line(
            "shares",
            lambda s: np.cumsum(_falling(s)) / s.total,
            {
                "unsorted": lambda s: np.cumsum(s.values) / s.total,
                "rising": lambda s: np.cumsum(np.sort(s.values)) / s.total,
                "one_each": lambda s: _falling(s) / s.total,
                "not_divided": lambda s: np.cumsum(_falling(s)),
                "no_percent": lambda s: 100 * np.cumsum(_falling(s)) / s.total,
            },
        ),
        Line(
            "kept",
            _enough,
            {
                "strictly": lambda s: _enough(s, 1e-9),
                "one_short": lambda s: _enough(s) - 1,
                "one_over": lambda s: _enough(s) + 1,
            },
            guessable=True,
        ),
        Line(
            "error",
            lambda s: _falling(s)[int(s.kept) :].sum(),
            {
                "as_share": lambda s: _falling(s)[int(s.kept) :].sum() / s.total,
                "kept": lambda s: _falling(s)[: int(s.kept)].sum(),
                "squares": lambda s: np.sum(_falling(s)[int(s.kept) :] ** 2),
                "unsorted": lambda s: s.values[int(s.kept) :].sum(),
            },
        ),
    ],
    suits=lambda s: 1 < s.kept < len(s.values) and np.any(s.values != _falling(s)),
)


def _draw_sample(random: Random) -> dict[str, Any]:
    sizes = random.choice(WHOLE_LENGTHS)
    d = len(sizes)
    u = np.array([[size * random.choice([1, 1, -1])] for size in random.sample(sizes, d)])
    mean = whole_numbers(random, 1, 6, d, 1)
    return {
        "w": u / np.linalg.norm(u),
        "mean": mean,
        "x": mean + whole_numbers(random, -9, 9, d, 1),
    }


rebuild = Kind(
    _draw_sample,
    [
        Line(
            "centred",
            lambda s: s.x - s.mean,
            {"not_centred": lambda s: s.x, "own_mean": lambda s: s.x - s.x.mean()},
        ),
        Line(
            "z",
            lambda s: np.sum(s.w * s.centred),  # (10.13)
            {
                "not_centred": lambda s: np.sum(s.w * s.x),
                "not_unit": lambda s: in_whole_numbers(s.w[:, 0]) @ s.centred,
            },
        ),
        Line(
            "rebuilt",
            lambda s: s.z * s.w + s.mean,
            {"no_mean": lambda s: s.z * s.w, "mean_subtracted": lambda s: s.z * s.w - s.mean},
        ),
        Line(
            "error",
            lambda s: np.sum((s.x - s.rebuilt) ** 2),
            {
                "root": lambda s: np.linalg.norm(s.x - s.rebuilt),
                "mixed": lambda s: np.sum((s.centred - s.rebuilt) ** 2),
            },
        ),
    ],
    suits=lambda s: is_whole(s.rebuilt) and abs(s.z) > 1 and s.error > 1.5,
)


def _draw_covariance(random: Random) -> dict[str, Any]:
    """Two attributes that covary and one apart, so that the cubic comes factored."""
    u = np.array([*random.choice(SHORT_AXES), 0]) * [1, random.choice([1, -1]), 1]
    shared, apart = random.randint(1, 6), random.randint(1, 9)
    S = random.randint(1, 3) * np.outer(u, u) + np.diag([shared, shared, apart])
    order = random.sample(range(3), 3)
    return {"S": S[np.ix_(order, order)].astype(float)}


def _from_either_covarying_row(value: Vector, answer: Vector, s: Sheet) -> Iterable[Vector]:
    yield -value
    if np.isclose(abs(value @ _axis(s)), 1):
        pair = np.flatnonzero(np.count_nonzero(s.S, axis=0) > 1)
        block = Sheet(S=s.S[np.ix_(pair, pair)], eigenvalues=s.eigenvalues)
        for form in _from_either_row(_axis(block), answer[pair], block):
            yield form @ np.eye(3)[pair]


def _loadings(s: Sheet, of_component: float = 0.5, of_attribute: float = 0.5) -> Vector:
    """Each variance is raised to its power: a half gives the standard deviation."""
    return s.w * s.eigenvalues.max() ** of_component / s.S.diagonal() ** of_attribute


covariance = Kind(
    _draw_covariance,
    [
        Line(
            "eigenvalues",
            lambda s: np.linalg.eigvalsh(s.S)[::-1].round(12),
            {
                "diagonal": lambda s: s.S.diagonal(),
                "as_samples": lambda s: np.linalg.eigvalsh(s.S @ s.S.T),
                "negated": lambda s: -np.linalg.eigvalsh(s.S),
            },
            any_order,
        ),
        Line(
            "shares",
            lambda s: np.sort(s.eigenvalues)[::-1] / s.eigenvalues.sum(),
            {
                "cumulative": lambda s: np.sort(s.eigenvalues)[::-1].cumsum() / s.eigenvalues.sum(),
                "squares": lambda s: s.eigenvalues**2 / np.sum(s.eigenvalues**2),
                "no_percent": lambda s: 100 * s.eigenvalues / s.eigenvalues.sum(),
            },
            any_order,
        ),
        Line(
            "w",
            lambda s: _axis(s) * np.sign(_axis(s)[np.abs(_axis(s)).round(9).argmax()]),
            {
                "smallest": lambda s: _axis(s, 0),
                "second": lambda s: _axis(s, 1),
                "not_unit": _not_unit,
                "by_square": lambda s: _not_unit(s) / np.sum(_not_unit(s) ** 2),
            },
            _from_either_covarying_row,
        ),
        Line(
            "loadings",
            _loadings,
            {
                "the_axis": lambda s: s.w,
                "not_divided": lambda s: _loadings(s, of_attribute=0),
                "no_root": lambda s: _loadings(s, of_component=1),
                "by_variance": lambda s: _loadings(s, of_attribute=1),
            },
            either_sign,
        ),
    ],
    suits=lambda s: len(set(s.eigenvalues)) == 3 and np.abs(s.w).max() < 0.99 and s.S.max() <= 20,
    worked=lambda s: worked.pca(covariance=s.S, n_components=1),
    pictured=False,
    optional=True,
)

# Learners' progress and teachers' records hold these names: keep them.
KINDS = {
    "pca_whole": whole,
    "pca_dimension": dimension,
    "pca_rebuild": rebuild,
    "pca_covariance": covariance,
}
