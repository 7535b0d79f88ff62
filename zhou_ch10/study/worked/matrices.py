"""Two steps that several methods share: double centring, and eigendecomposition."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from zhou_ch10.arrays import Matrix, Vector

NOISE = 1e-13  # a smaller share of the numbers that went into a result is only rounding error


def tidy(values: Matrix, scale: float | Matrix) -> Matrix:
    """Exactly 0 where a cancellation among numbers of size `scale` left only rounding error."""
    return np.where(np.abs(values) > NOISE * scale, values, 0.0)


def product(A: Matrix, B: Matrix) -> Matrix:
    """A @ B, with exact zeros."""
    return tidy(A @ B, np.abs(A) @ np.abs(B))


def squared_distances(X: Matrix) -> Matrix:
    return np.sum((X[:, None] - X) ** 2, axis=2)


@dataclass(frozen=True)
class Centring:
    """A symmetric table less its row and column means, plus its grand mean."""

    table: Matrix
    means: Vector
    grand_mean: float
    centred: Matrix


def double_centre(table: Matrix) -> Centring:
    scale = np.abs(table).max()
    means = tidy(table.mean(axis=1), scale)
    grand_mean = float(tidy(means.mean(), scale))
    centred = tidy(table - means[:, None] - means + grand_mean, scale)
    return Centring(table, means, grand_mean, centred)


class Stage(NamedTuple):
    """One column of Gauss-Jordan elimination. Rows stay where they are."""

    row: int
    column: int
    pivot: float
    cleared: list[tuple[int, float]]  # another row, and the multiple taken from it
    matrix: Matrix


@dataclass(frozen=True, eq=False)
class Spectrum:
    """A symmetric matrix's eigenvalues, in order of use, and its unit eigenvectors in columns."""

    matrix: Matrix
    values: Vector
    vectors: Matrix

    @property
    def n_positive(self) -> int:
        return int(np.sum(self.values > 0))

    @property
    def groups(self) -> list[list[int]]:
        """The positions of each distinct eigenvalue."""
        return [np.flatnonzero(self.values == v).tolist() for v in dict.fromkeys(self.values)]

    def shifted(self, j: int) -> Matrix:
        """A - λI, which sends eigenvector j to 0."""
        shift = self.values[j] * np.eye(len(self.matrix))
        return tidy(self.matrix - shift, np.abs(shift))

    def eliminated(self, j: int) -> list[Stage]:
        """The elimination in A - λI, for an eigenvalue that is not repeated."""
        matrix, stages = self.shifted(j), []
        unused = list(range(len(matrix)))
        for column in (c for c in range(len(matrix)) if c != self.free_entry(j)):
            sizes = np.abs(matrix[unused, column])
            row = unused.pop(int(np.argmax(sizes >= 0.01 * sizes.max())))
            pivot, factors = matrix[row, column], matrix[:, column].copy()
            factors[row], scaled = 0, matrix[row] / pivot
            taken = np.outer(factors, scaled)
            matrix = tidy(matrix - taken, 1e4 * np.abs(taken)) + 0.0
            matrix[row] = scaled + 0.0
            if len(unused) == 1:
                matrix[unused] = 0  # λ is a root, so what is left there is rounding error
            cleared = [(int(other), factors[other]) for other in np.flatnonzero(factors)]
            stages.append(Stage(row, column, pivot, cleared, matrix))
        return stages

    def free_entry(self, j: int) -> int:
        """The last entry of eigenvector j that is not 0: elimination leaves it free."""
        return int(np.flatnonzero(np.abs(self.vectors[:, j]) > 1e-6)[-1])

    def coordinates(self, n: int) -> Matrix:
        """V Λ^½ on the first n axes. An eigenvalue that is not positive gives zeros."""
        return self.vectors[:, :n] * np.sqrt(self.values[:n].clip(min=0)) + 0.0


def spectrum(matrix: Matrix, scale: float) -> Spectrum:
    """Largest eigenvalue first. `scale` is the size of the numbers that made the matrix."""
    values, vectors = np.linalg.eigh(matrix)
    scale = max(scale, np.abs(values).max())
    return _settled(matrix, _merged(values[::-1], scale), vectors[:, ::-1])


def spectrum_of_square(root: Matrix, scale: float) -> Spectrum:
    """The spectrum of rootᵀroot. The SVD keeps small eigenvalues that squaring would drown."""
    _, lengths, axes = np.linalg.svd(root)
    lengths = np.pad(lengths, (0, len(axes) - len(lengths)))
    return _settled(product(root.T, root), _merged(lengths, max(scale, lengths[0])) ** 2, axes.T)


def _merged(values: Vector, scale: float) -> Vector:
    """Falling values, made equal where only rounding tells them apart."""
    values = tidy(values, scale)
    for j in range(1, len(values)):
        if values[j - 1] - values[j] <= NOISE * scale:
            values[j] = values[j - 1]
    return values


def _settled(matrix: Matrix, values: Vector, vectors: Matrix) -> Spectrum:
    groups = Spectrum(matrix, values, vectors).groups
    bases = [plain_basis(vectors[:, group] @ vectors[:, group].T) for group in groups]
    return Spectrum(matrix, values, np.hstack(bases))


def plain_basis(projection: Matrix) -> Matrix:
    """The orthonormal basis that Gram-Schmidt finds by hand for what a matrix projects on.

    So a repeated eigenvalue gets simple eigenvectors, and the same ones on every machine. As in
    the estimators, each vector's largest entry is positive: the first of them, if several tie.
    """
    basis = np.empty((len(projection), round(np.trace(projection))))
    for column in basis.T:
        first = np.argmax(projection.diagonal() > 1e-3)
        vector = projection[first] / np.linalg.norm(projection[first])
        projection = projection - np.outer(vector, vector)
        leader = np.argmax(np.abs(vector) >= (1 - 1e-7) * np.abs(vector).max())
        column[:] = tidy(vector * np.sign(vector[leader]), 1)
    return basis
