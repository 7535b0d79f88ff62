"""The weights with which two neighbours rebuild a sample."""

from random import Random
from typing import Any

import numpy as np

from zhou_ch10.arrays import Matrix
from zhou_ch10.study.practice.kind import Kind, Line, Sheet, either_sign, is_simple, whole_numbers


def _draw(random: Random) -> dict[str, Any]:
    x = whole_numbers(random, 2, 6, 2, 1)
    return {"x": x, "N": x + whole_numbers(random, -3, 3, 2, 2)}


def _adjugate(C: Matrix, sign: int = -1) -> Matrix:
    return np.array([[C[1, 1], sign * C[0, 1]], [sign * C[1, 0], C[0, 0]]])


def _determinant(s: Sheet) -> float:
    return s.C[0, 0] * s.C[1, 1] - s.C[0, 1] ** 2


def _shared_out(amounts: Matrix) -> Matrix:
    return amounts / amounts.sum()


weights = Kind(
    _draw,
    [
        Line("gaps", lambda s: s.x - s.N, {"not_subtracted": lambda s: s.N}, either_sign),
        Line(
            "C",
            lambda s: s.gaps.T @ s.gaps,
            {
                "rows": lambda s: s.gaps @ s.gaps.T,
                "of_neighbours": lambda s: s.N.T @ s.N,
                "diagonal_only": lambda s: np.diag(np.sum(s.gaps**2, axis=0)),
            },
            layout="symmetric",
        ),
        Line(
            "inverse",
            lambda s: _adjugate(s.C) / _determinant(s),
            {
                "reciprocals": lambda s: 1 / s.C,
                "no_determinant": lambda s: _adjugate(s.C),
                "not_swapped": lambda s: _adjugate(s.C)[::-1, ::-1] / _determinant(s),
                "not_negated": lambda s: _adjugate(s.C, 1) / _determinant(s),
            },
            layout="symmetric",
            small=True,
        ),
        Line(
            "w",
            lambda s: _shared_out(s.inverse.sum(axis=1)),  # (10.28)
            {
                "not_divided": lambda s: s.inverse.sum(axis=1),
                "not_inverted": lambda s: _shared_out(s.C.sum(axis=1)),
                "diagonal_only": lambda s: _shared_out(s.inverse.diagonal()),
                "swapped": lambda s: _shared_out(s.inverse.sum(axis=1))[::-1],
            },
        ),
        Line(
            "rebuilt",
            lambda s: (s.N @ s.w)[:, None],
            {"of_gaps": lambda s: s.gaps @ s.w, "itself": lambda s: s.x},
        ),
    ],
    suits=lambda s: (
        0 < _determinant(s) <= 100
        and s.C[0, 1]
        and s.C[0, 0] != s.C[1, 1]
        and is_simple(s.w)
        and np.abs(s.w).min() > 0.01
    ),
)

# Learners' progress and teachers' records hold these names: keep them.
KINDS = {"lle_weights": weights}
