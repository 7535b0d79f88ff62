"""From five points to their geodesic distances, with two neighbours each."""

from random import Random
from typing import Any

import numpy as np

from zhou_ch10.arrays import Matrix
from zhou_ch10.study import worked
from zhou_ch10.study.practice.kind import Kind, Line, Sheet, among, any_order, any_tied, is_whole
from zhou_ch10.study.worked.matrices import squared_distances

M, K = 5, 2
STEPS = [(1, 0), (2, 0), (3, 0), (4, 0), (5, 0), (3, 4)]


def _draw(random: Random) -> dict[str, Any]:
    """A walk in steps of whole length, until no neighbour is tied or at an awkward distance."""
    while True:
        steps = [
            [size * random.choice([1, -1]) for size in random.sample(step, 2)]
            for step in random.choices(STEPS, k=M)
        ]
        X = np.cumsum(steps, axis=0, dtype=float).T
        rising = np.sqrt(np.sort(squared_distances(X.T)))
        if (
            is_whole(rising[:, : K + 1])
            and rising[:, 1].all()
            and all(rising[:, K] < rising[:, K + 1])
        ):
            return {"X": (X - X.min(axis=1, keepdims=True))[:, random.sample(range(M), M)]}


def _graph(joined: Matrix, lengths: Any) -> Matrix:
    return np.where(np.eye(M), 0, np.where(joined, lengths, np.inf))


def _paths(G: Matrix, most_edges: int = M) -> Matrix:
    D = G
    for _ in range(most_edges - 1):
        D = np.min(D[:, :, None] + G, axis=1)
    return np.where(np.eye(M), 0, D)


def _chose(s: Sheet) -> Matrix:
    return among(s.neighbours.T, M)


def _edges(s: Sheet) -> Matrix:
    return _chose(s) | _chose(s).T


def _any_nearest(value: Matrix, answer: Matrix, s: Sheet) -> list[Matrix]:
    tied = np.array(list(map(any_tied, value.T, answer.T, s.straight)))
    return [form.T for form in any_order(tied, answer.T, s)]


geodesics = Kind(
    _draw,
    [
        Line(
            "straight",
            lambda s: np.sqrt(squared_distances(s.X.T)),
            {
                "squared": lambda s: squared_distances(s.X.T),
                "manhattan": lambda s: np.abs(s.X[:, :, None] - s.X[:, None]).sum(axis=0),
            },
            layout="distances",
        ),
        Line(
            "neighbours",
            lambda s: np.argsort(s.straight, axis=0, kind="stable")[1 : K + 1] + 1,
            {
                "itself": lambda s: np.argsort(s.straight, axis=0)[:K] + 1,
                "distances": lambda s: np.sort(s.straight, axis=0)[1 : K + 1],
            },
            _any_nearest,
        ),
        Line(
            "G",
            lambda s: _graph(_edges(s), s.straight),
            {
                "mutual": lambda s: _graph(_chose(s) & _chose(s).T, s.straight),
                "one_way": lambda s: _graph(np.triu(_chose(s)) | np.triu(_chose(s)).T, s.straight),
                "zeros": lambda s: _edges(s) * s.straight,
                "ones": lambda s: _graph(_edges(s), 1),
            },
            layout="distances",
        ),
        Line(
            "D",
            lambda s: _paths(s.G),
            {
                "straight": lambda s: s.straight,
                "no_paths": lambda s: s.G,
                "two_edges": lambda s: _paths(s.G, 2),
                "hops": lambda s: _paths(_graph(np.isfinite(s.G), 1)),
                "roots_of_squares": lambda s: np.sqrt(_paths(s.G**2)),
            },
            layout="distances",
        ),
    ],
    suits=lambda s: np.max(s.D - s.straight) > 1,
    worked=lambda s: worked.isomap(s.X.T, K),
    steps=(1, 2, 3),
    pictured=False,
)

# Learners' progress and teachers' records hold these names: keep them.
KINDS = {"geodesics": geodesics}
