"""Locally linear embedding by hand. Figure 10.10."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.language import refusal
from zhou_ch10.study.worked import inputs
from zhou_ch10.study.worked.matrices import Spectrum, plain_basis, product, spectrum_of_square, tidy
from zhou_ch10.study.worked.neighbours import Neighbours, neighbours
from zhou_ch10.study.worked.pictures import graph_and_map


@dataclass(frozen=True)
class Local:
    """One sample and its neighbours."""

    index: int
    gaps: Matrix  # x_i - x_j, a row for each neighbour
    C: Matrix
    inverse: Matrix | None  # None if C is singular
    row_sums: Vector  # of the inverse
    best: Vector  # (10.28); if C is singular, the limit of `weights` as reg shrinks
    regularised: Matrix  # C + reg tr(C) I
    solved: Vector | None  # the row sums of its inverse, if it has one
    weights: Vector
    rebuilt: Vector


@dataclass(frozen=True)
class Working:
    X: Matrix
    reg: float
    near: Neighbours
    local: list[Local]
    W: Matrix
    residual: Matrix  # I - W
    spectrum: Spectrum  # of M: rising, with the constant eigenvector first
    result: Matrix | None  # None if the graph is in pieces


def work(X: Any, k: Any, n_components: Any, reg: Any) -> Working:
    X = inputs.samples(X, inputs.MOST_IN_A_SQUARE, "LLE")
    m, near, reg = len(X), neighbours(X, k, one_way=True), inputs.number("reg", reg)
    n = inputs.count("n_components", m - 1 if n_components is None else n_components, m - 1)
    _check(near, reg)
    local = [_local(X, i, row, reg) for i, row in enumerate(near.chosen)]
    W = np.zeros((m, m))
    np.put_along_axis(W, near.chosen, [each.weights for each in local], axis=1)
    residual = tidy(np.eye(m) - W, 1)
    eigen = _rising(spectrum_of_square(residual, 1))  # (10.30), (10.31)
    Z = eigen.vectors[:, 1 : n + 1] if len(near.pieces) == 1 else None
    return Working(X, reg, near, local, W, residual, eigen, Z)


def _check(near: Neighbours, reg: float) -> None:
    if not (reg == 0 or reg >= 1e-12):
        raise refusal(
            f"reg must be 0, or at least 1e-12, not {reg:g}.",
            f"reg 必须是 0，或者不小于 1e-12，而不是 {reg:g}。",
        )
    for i, j in np.argwhere(np.triu(near.distances == 0, 1)):
        raise refusal(
            f"X[{i}] and X[{j}] are the same sample, so each would only rebuild the other. "
            "Leave one out, or use zhou_ch10.LLE, which gives copies the same coordinates.",
            f"X[{i}] 与 X[{j}] 完全相同，它们只会互相重构。"
            "请删去一个；或改用 zhou_ch10.LLE，它会给重复的样本相同的坐标。",
        )


def _local(X: Matrix, i: int, chosen: Vector, reg: float) -> Local:
    gaps = X[i] - X[chosen]
    eigen = spectrum_of_square(gaps.T, 1e6 * np.abs(gaps).max())  # as singular as C's digits tell
    C, ones, rank = eigen.matrix, np.ones(len(gaps)), eigen.n_positive
    axes, null = eigen.vectors[:, :rank], eigen.vectors[:, rank:]
    inverse = product(axes / eigen.values[:rank], axes.T)
    # Weights in C's null space rebuild the sample exactly, if any of them can add up to 1.
    exact = product(null, tidy(null.sum(axis=0), 100))
    row_sums = product(inverse, ones)
    best = exact if exact.any() else row_sums
    best = best / best.sum()  # (10.28)
    regularised = C + reg * np.trace(C) * np.eye(len(C))
    solved = np.linalg.solve(regularised, ones) if reg else None
    weights = best if solved is None else solved / solved.sum()
    rebuilt = product(weights, X[chosen])
    if_any = inverse if rank == len(C) else None
    return Local(i, gaps, C, if_any, row_sums, best, regularised, solved, weights, rebuilt)


def _rising(falling: Spectrum) -> Spectrum:
    m = len(falling.values)
    zeros, *others = falling.groups[::-1]
    null = falling.vectors[:, zeros]
    constant = np.full((m, 1), m**-0.5)
    rest_of_null = plain_basis(null @ null.T - constant @ constant.T)
    vectors = np.hstack([constant, rest_of_null, *(falling.vectors[:, group] for group in others)])
    return Spectrum(falling.matrix, falling.values[::-1], vectors)


picture = graph_and_map
