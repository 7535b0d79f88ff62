"""A Mahalanobis distance, and the votes of NCA."""

from random import Random
from typing import Any

import numpy as np

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.study import worked
from zhou_ch10.study.practice.kind import Kind, Line, Sheet, all_differ, either_sign, whole_numbers


def _draw_pair(random: Random) -> dict[str, Any]:
    a, b = whole_numbers(random, 0, 5, 2, 2, 1)
    return {"P": whole_numbers(random, -2, 3, 2, 2), "a": a, "b": b}


mahalanobis = Kind(
    _draw_pair,
    [
        Line(
            "M",
            lambda s: s.P @ s.P.T,
            {"other_order": lambda s: s.P.T @ s.P, "entrywise": lambda s: s.P * s.P.T},
            layout="symmetric",
        ),
        Line("gap", lambda s: s.a - s.b, {"unsigned": lambda s: np.abs(s.a - s.b)}, either_sign),
        Line(
            "square",
            lambda s: np.sum(s.gap * (s.M @ s.gap)),  # (10.34)
            {
                "euclidean": lambda s: np.sum(s.gap**2),
                "diagonal_only": lambda s: s.M.diagonal() @ s.gap**2,
                "cross_once": lambda s: s.gap.T @ np.triu(s.M) @ s.gap,
                "inverse": lambda s: s.gap.T @ np.linalg.pinv(s.M) @ s.gap,
                "twice": lambda s: np.sum((s.M @ s.gap) ** 2),
            },
        ),
        Line("distance", lambda s: np.sqrt(s.square), {"no_root": lambda s: s.square}),
    ],
    suits=lambda s: s.M[0, 1] and s.gap.all() and np.any(s.P != s.P.T) and 1 < s.square <= 150,
)


def _draw_voters(random: Random) -> dict[str, Any]:
    """Sample 1 has classmates and strangers, all near enough to have a say."""
    P = whole_numbers(random, -1, 1, 2, 2)
    while True:
        gaps = whole_numbers(random, -2, 2, 2, 3)
        if np.sum((P.T @ gaps) ** 2, axis=0).max() <= 5:
            X = np.column_stack([np.zeros(2), gaps]) + whole_numbers(random, 2, 3, 2, 1)
            return {"P": P, "X": X, "y": ["A", *random.sample("AABB", 3)]}


def _squares(Z: Matrix) -> Vector:
    return np.sum((Z[:, 1:] - Z[:, :1]) ** 2, axis=0)


def _is_classmate(s: Sheet) -> Vector:
    return np.array(s.y[1:]) == s.y[0]


votes = Kind(
    _draw_voters,
    [
        Line(
            "Z",
            lambda s: s.P.T @ s.X,
            {"not_transposed": lambda s: s.P @ s.X, "by_metric": lambda s: s.P @ s.P.T @ s.X},
        ),
        Line(
            "squares",
            lambda s: _squares(s.Z),
            {"roots": lambda s: _squares(s.Z) ** 0.5, "not_mapped": lambda s: _squares(s.X)},
        ),
        Line(
            "say",
            lambda s: np.exp(-s.squares),
            {
                "no_minus": lambda s: np.exp(s.squares),
                "roots": lambda s: np.exp(-np.sqrt(s.squares)),
            },
            forms=lambda value, answer, s: [value / value.max()],
        ),
        Line(
            "p",
            lambda s: s.say / s.say.sum(),  # (10.35)
            {"itself": lambda s: s.say / (1 + s.say.sum()), "not_divided": lambda s: s.say},
        ),
        Line(
            "correct",
            lambda s: s.p @ _is_classmate(s),  # (10.36)
            {
                "strangers": lambda s: s.p @ ~_is_classmate(s),
                "everyone": lambda s: s.p.sum(),
                "largest": lambda s: s.p.max(),
            },
        ),
    ],
    suits=lambda s: (
        all_differ(s.Z)
        and np.any(s.P != s.P.T)
        and s.squares.min() <= 2
        and np.ptp(s.squares)
        and 0.1 < s.correct < 0.9
    ),
    worked=lambda s: worked.nca(s.X.T, s.y, s.P),
    steps=(1, 2, 3, 4),
    pictured=False,
)

# Learners' progress and teachers' records hold these names: keep them.
KINDS = {"mahalanobis": mahalanobis, "nca_votes": votes}
