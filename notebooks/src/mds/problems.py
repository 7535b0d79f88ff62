"""The two halves of MDS: from distances to inner products, and from there to coordinates."""

from collections.abc import Iterable
from itertools import permutations, product
from random import Random
from typing import Any

import numpy as np
from scipy.linalg import orthogonal_procrustes

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.study import worked
from zhou_ch10.study.practice.centring import centred, means_of
from zhou_ch10.study.practice.kind import (
    Kind,
    Line,
    Sheet,
    any_order,
    in_whole_numbers,
    is_whole,
    whole_numbers,
)


def _draw_triangle(random: Random) -> dict[str, Any]:
    while True:
        a, b, c = sides = random.choices(range(2, 21), k=3)
        if 2 * max(sides) <= sum(sides) and (2 * a * a + 2 * b * b - c * c) % 9 == 0:
            return {"D": np.array([[0.0, a, b], [a, 0, c], [b, c, 0]])}


inner_products = Kind(
    _draw_triangle,
    [
        Line(
            "squares",
            lambda s: s.D**2,
            {
                "not_squared": lambda s: s.D,
                "matrix_product": lambda s: s.D @ s.D * (1 - np.eye(3)),
                "doubled": lambda s: 2 * s.D,
            },
            layout="distances",
        ),
        *means_of("squares", lambda s: s.D),
        Line(
            "B",
            lambda s: -centred(s, s.squares) / 2,  # (10.10)
            {
                "no_factor": lambda s: centred(s, s.squares),
                "no_minus": lambda s: centred(s, s.squares) / 2,
                "no_half": lambda s: -centred(s, s.squares),
                "grand_subtracted": lambda s: -centred(s, s.squares, -1) / 2,
                "grand_left_out": lambda s: -centred(s, s.squares, 0) / 2,
                "not_squared": lambda s: -centred(s, s.D) / 2,
            },
            layout="symmetric",
        ),
    ],
    suits=lambda s: is_whole(2 * s.B),
    worked=lambda s: worked.mds(s.D),
    steps=(1, 2, 3),
    pictured=False,
)


def _draw_inner_products(random: Random) -> dict[str, Any]:
    """B is built from whole eigenvectors, so that elimination finds them."""
    if random.random() < 0.3:
        a, b = whole_numbers(random, -4, 4, 2)
        u = np.array([a, b, -a - b])
        return {"B": random.randint(1, 5) * np.outer(u, u), "n": 1}
    order = random.sample(range(3), 3)
    u, v = np.array([[1.0, -1, 0], [1, 1, -2]])[:, order]
    B = random.randint(1, 16) * np.outer(u, u) + random.randint(1, 6) * np.outer(v, v)
    return {"B": B, "n": 2}


def _axes(s: Sheet) -> Matrix:
    return np.linalg.eigh(s.B)[1][:, ::-1][:, : s.n]


def _kept(s: Sheet) -> Vector:
    """The largest eigenvalues, in the order of the eigenvectors on the sheet."""
    stretch = np.diag(s.V.T @ s.B @ s.V) / np.sum(s.V**2, axis=0)
    return np.sort(s.eigenvalues)[::-1][np.argsort(np.argsort(-stretch))]


def _signs_and_orders(columns: Matrix) -> Iterable[Matrix]:
    n = columns.shape[1]
    for order, signs in product(permutations(range(n)), product([1, -1], repeat=n)):
        yield columns[:, order] * signs


def _turned(columns: Matrix, towards: Matrix) -> Matrix:
    return columns @ orthogonal_procrustes(columns, towards)[0]


def _any_basis(value: Matrix, answer: Matrix, s: Sheet) -> Iterable[Matrix]:
    yield from _signs_and_orders(value)
    if np.isclose(*np.linalg.eigvalsh(s.B)[1:]):
        yield _turned(value, answer)


def _any_turn(value: Matrix, answer: Matrix, s: Sheet) -> Iterable[Matrix]:
    return [form.T for form in (*_signs_and_orders(value.T), _turned(value.T, answer.T))]


def _whole_axes(s: Sheet) -> Matrix:
    return np.transpose([in_whole_numbers(v) for v in _axes(s).T])


def _distances(B: Matrix) -> Matrix:
    return np.sqrt(B.diagonal()[:, None] + B.diagonal() - 2 * B)  # (10.3)


coordinates = Kind(
    _draw_inner_products,
    [
        Line(
            "eigenvalues",
            lambda s: np.linalg.eigvalsh(s.B)[::-1].round(9) + 0.0,
            {
                "diagonal": lambda s: s.B.diagonal(),
                "negated": lambda s: -np.linalg.eigvalsh(s.B),
            },
            any_order,
        ),
        Line(
            "V",
            _axes,
            {
                "not_unit": _whole_axes,
                "by_square": lambda s: _whole_axes(s) / np.sum(_whole_axes(s) ** 2, axis=0),
                "smallest": lambda s: np.linalg.eigh(s.B)[1][:, : s.n],
            },
            _any_basis,
            guessable=True,
        ),
        Line(
            "Z",
            lambda s: (s.V * np.sqrt(_kept(s))).T,  # (10.11)
            {
                "no_root": lambda s: (s.V * _kept(s)).T,
                "not_scaled": lambda s: s.V.T,
                "divided": lambda s: (s.V / np.sqrt(_kept(s))).T,
                "mismatched": lambda s: (s.V * np.sqrt(_kept(s)[::-1])).T,
            },
            _any_turn,
        ),
    ],
    suits=lambda s: np.sum(_distances(s.B) > 0) == 6 and s.B.max() <= 50,
    worked=lambda s: worked.mds(_distances(s.B)),
    steps=(4, 5, 6),
)

# Learners' progress and teachers' records hold these names: keep them.
KINDS = {"mds_inner_products": inner_products, "mds_coordinates": coordinates}
