"""The nearest neighbours' vote and weighted average, and a k-d tree. Samples count from 1."""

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
    among,
    any_order,
    any_tied,
    is_simple,
    whole_numbers,
)

WHOLE_STEPS = [(1, 0), (2, 0), (3, 0), (4, 0), (3, 4), (6, 0), (6, 8)]  # of whole length


def _gaps(s: Sheet) -> Matrix:
    return s.X - s.x[:, None]


def _chosen(s: Sheet) -> Vector:
    return among(s.neighbours, len(s.y))


def _no_tie(s: Sheet) -> bool:
    rising = np.sort(s.distances)
    return bool(all_differ(s.X) and rising[0] > 0 and rising[s.k - 1] < rising[s.k])


NEIGHBOURS = [
    Line(
        "distances",
        lambda s: np.linalg.norm(_gaps(s), s.p, axis=0),
        {
            "squared": lambda s: np.sum(_gaps(s) ** 2, axis=0),
            "manhattan": lambda s: np.abs(_gaps(s)).sum(axis=0),
            "euclidean": lambda s: np.linalg.norm(_gaps(s), axis=0),
            "signed": lambda s: _gaps(s).sum(axis=0),
            "from_origin": lambda s: np.linalg.norm(s.X, s.p, axis=0),
        },
    ),
    Line(
        "neighbours",
        lambda s: np.argsort(s.distances, kind="stable")[: s.k] + 1,
        {
            "farthest": lambda s: np.argsort(s.distances)[-s.k :] + 1,
            "from_zero": lambda s: np.argsort(s.distances)[: s.k],
            "distances": lambda s: np.sort(s.distances)[: s.k],
        },
        lambda value, answer, s: any_order(any_tied(value, answer, s.distances), answer, s),
    ),
]


def _draw_vote(random: Random) -> dict[str, Any]:
    k = random.choice([3, 3, 5])
    m = 6 if k == 3 else 7
    return {
        "X": whole_numbers(random, 0, 7, 2, m),
        "y": np.array(random.choices([1, -1], k=m)),
        "x": whole_numbers(random, 2, 5, 2),
        "k": k,
        "p": random.choice([1, 2, 2]),
    }


def _count(labels: Vector) -> list[int]:
    return [np.sum(labels == 1), np.sum(labels == -1)]


vote = Kind(
    _draw_vote,
    [
        *NEIGHBOURS,
        Line(
            "votes",
            lambda s: _count(s.y[_chosen(s)]),
            {"swapped": lambda s: _count(-s.y[_chosen(s)]), "everyone": lambda s: _count(s.y)},
            guessable=True,
        ),
        Line(
            "label",
            lambda s: np.sign(s.votes[0] - s.votes[1]),
            {"minority": lambda s: np.sign(s.votes[1] - s.votes[0])},
            guessable=True,
        ),
    ],
    suits=lambda s: _no_tie(s) and s.votes.all(),
    also_suits=lambda s: min(_count(s.y)) > s.k / 2,  # either class could win
    worked=lambda s: worked.knn(s.X.T, [f"{y:+}" for y in s.y], s.x, s.k, p=s.p),
)


def _draw_regression(random: Random) -> dict[str, Any]:
    steps = [
        [size * random.choice([1, -1]) for size in random.sample(step, 2)]
        for step in random.choices(WHOLE_STEPS, k=5)
    ]
    x = whole_numbers(random, 3, 8, 2)
    y, p = whole_numbers(random, 1, 20, 5), random.choice([1, 2, 2])
    return {"X": (x + steps).T, "y": y, "x": x, "k": 3, "p": p}


regression = Kind(
    _draw_regression,
    [
        *NEIGHBOURS,
        Line(
            "weights",
            lambda s: _chosen(s) / s.distances,
            {
                "everyone": lambda s: 1 / s.distances,
                "far_is_heavy": lambda s: _chosen(s) * s.distances,
                "squared": lambda s: _chosen(s) / s.distances**2,
                "equal": _chosen,
            },
            forms=lambda value, answer, s: [value / value.sum()],
        ),
        Line(
            "prediction",
            lambda s: s.weights @ s.y / s.weights.sum(),
            {
                "not_divided": lambda s: s.weights @ s.y,
                "by_k": lambda s: s.weights @ s.y / s.k,
                "plain_mean": lambda s: _chosen(s) @ s.y / s.k,
            },
        ),
    ],
    suits=lambda s: (
        _no_tie(s)
        and s.X.min() >= 0
        and is_simple(s.prediction)
        and abs(s.prediction - s.y[_chosen(s)].mean()) > 0.3
    ),
    worked=lambda s: worked.knn(s.X.T, s.y, s.x, s.k, weights="distance", p=s.p, regression=True),
)


def _draw_tree(random: Random) -> dict[str, Any]:
    """Seven samples fill three levels, and with no value repeated each median is plain."""
    X = np.array([random.sample(range(1, 10), 7) for _ in range(2)], dtype=float)
    return {"X": X, "x": whole_numbers(random, 1, 9, 2)}


def _built(X: Matrix, axes: tuple[int, int] = (0, 1)) -> Vector:
    """The nodes, level by level: the children of place n are at places 2n + 1 and 2n + 2."""
    order = np.argsort(X[axes[0]])
    left, right = (side[np.argsort(X[axes[1], side])] for side in (order[:3], order[4:]))
    return np.array([order[3], left[1], right[1], *left[::2], *right[::2]]) + 1


def _samples(s: Sheet, numbers: Vector) -> Matrix:
    """The samples with these numbers, and NaN for a number that no sample has."""
    is_known = np.isin(numbers, np.arange(1, 8))
    return np.where(is_known, s.X[:, np.where(is_known, numbers, 1).astype(int) - 1], np.nan)


def _descent(s: Sheet, axes: tuple[int, int] = (0, 1), side: int = 1) -> Vector:
    gaps, places = s.x[:, None] - _samples(s, s.tree), [0]
    for axis in axes:
        places.append(2 * places[-1] + 1 + int(side * gaps[axis, places[-1]] >= 0))
    return s.tree[places]


def _to_path(s: Sheet) -> Matrix:
    """The gaps to the root, to the leaf's parent and to the leaf, as columns."""
    return s.x[:, None] - _samples(s, s.path)


def _measured(s: Sheet) -> Vector:
    """Which samples the search measures, going back up from the leaf of `s.path`."""
    leaves = [n for n in range(3, 7) if np.array_equal(s.tree[[0, (n - 1) // 2, n]], s.path)]
    gaps = s.x[:, None] - _samples(s, s.tree)
    if not leaves or np.isnan(gaps).any():
        return np.full(7, np.nan)
    leaf, parent = leaves[0], (leaves[0] - 1) // 2
    distances, seen = np.linalg.norm(gaps, axis=0), [leaf]
    distances[leaf] = s.radius

    def must_cross(node: int, cut: float) -> bool:
        seen.append(node)
        return bool(cut < distances[seen].min())

    if must_cross(parent, s.cuts[0]):
        seen.append(4 * parent + 3 - leaf)  # the parent's other child
    if must_cross(0, s.cuts[1]):
        other = 3 - parent
        near, far = [2 * other + 1, 2 * other + 2][:: 1 if gaps[1, other] < 0 else -1]
        seen.append(near)
        if must_cross(other, abs(gaps[1, other])):
            seen.append(far)
    return among(s.tree[seen], 7)


def _nearest(s: Sheet, measured: Vector, power: int = 1) -> list[float]:
    distances = np.where(measured, np.linalg.norm(_gaps(s), axis=0), np.inf)
    return [int(distances.argmin()) + 1, distances.min() ** power]


def _no_close_call(s: Sheet) -> bool:
    """The query is on no cut, no circle just touches one, and one sample is the nearest."""
    distances, nodes = np.linalg.norm(_gaps(s), axis=0), s.tree[:3].astype(int) - 1
    cuts = np.abs(_gaps(s)[[0, 1, 1], nodes])
    first, second = np.sort(distances)[:2]
    return bool(0 < first < second and not np.isin(cuts, [0, *distances]).any())


kd_tree = Kind(
    _draw_tree,
    [
        Line(
            "tree",
            lambda s: _built(s.X),
            {
                "second_first": lambda s: _built(s.X, (1, 0)),
                "one_attribute": lambda s: _built(s.X, (0, 0)),
                "upper_first": lambda s: _built(s.X * [[1], [-1]]),
            },
        ),
        Line(
            "path",
            _descent,
            {
                "wrong_side": lambda s: _descent(s, side=-1),
                "one_attribute": lambda s: _descent(s, (0, 0)),
            },
        ),
        Line(
            "radius",
            lambda s: np.linalg.norm(_to_path(s)[:, 2]),
            {
                "squared": lambda s: np.sum(_to_path(s)[:, 2] ** 2),
                "manhattan": lambda s: np.abs(_to_path(s)[:, 2]).sum(),
            },
        ),
        Line(
            "cuts",
            lambda s: np.abs(_to_path(s)[[1, 0], [1, 0]]),
            {
                "to_nodes": lambda s: np.linalg.norm(_to_path(s)[:, [1, 0]], axis=0),
                "root_first": lambda s: np.abs(_to_path(s)[[0, 1], [0, 1]]),
                "other_attribute": lambda s: np.abs(_to_path(s)[[0, 1], [1, 0]]),
            },
        ),
        Line(
            "measured",
            _measured,
            {
                "path_only": lambda s: among(s.path, 7),
                "everyone": lambda s: np.ones(7),
            },
            guessable=True,
        ),
        Line(
            "nearest",
            lambda s: _nearest(s, s.measured),
            {
                "first_leaf": lambda s: [s.path[2], s.radius],
                "squared": lambda s: _nearest(s, s.measured, 2),
            },
            guessable=True,  # it can be found with no tree
        ),
    ],
    suits=lambda s: _no_close_call(s) and 3 < s.measured.sum() < 7,  # it both crosses and skips
    worked=lambda s: worked.kd_tree(s.X.T, s.x),
    optional=True,
)

# Learners' progress and teachers' records hold these names: keep them.
KINDS = {"knn_vote": vote, "knn_regression": regression, "kd_tree": kd_tree}
