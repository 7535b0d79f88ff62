"""Centring, and the eigenpairs of the scatter matrix, without losing digits to offsets or units."""

from typing import NamedTuple

import numpy as np

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.methods._support.eigen import EPS, fix_signs, leading_signs, top_eigenpairs

BLURRED = 1e-7  # squaring leaves an eigenvalue under this share of the largest few digits


def center(X: Matrix) -> tuple[Matrix, Vector]:
    """X less its mean sample, and that mean."""
    averaging = np.full(len(X), 1 / len(X))
    mean = averaging @ X
    centered = X - mean
    rough_spread = np.abs(centered[0]) + np.abs(centered[-1])
    if (np.abs(mean) > 1e3 * rough_spread).any():
        # A large offset has cost the mean its last digits. Measured from the first sample it
        # loses none, and a constant column turns into exact zeros.
        np.subtract(X, X[0], out=centered, dtype=float)
        shift = np.ones(len(X)) @ centered / len(X)
        centered -= shift
        mean = X[0] + shift
    return centered, mean


def scatter_eigenpairs(centered: Matrix, n: int) -> tuple[Vector, Matrix]:
    """The top n eigenpairs of the scatter matrix: the book's XXᵀ, here `centered.T @ centered`."""
    if len(centered) >= centered.shape[1]:
        values, axes = _widest_axes(centered, n)
        return values, fix_signs(axes)
    # With more features than samples, the smaller XᵀX has the same eigenvalues, and X takes its
    # eigenvectors to the wanted ones.
    values, vectors = top_eigenpairs(centered @ centered.T, n)
    if values[-1] > BLURRED * values[0]:
        return values, fix_signs(centered.T @ vectors / np.sqrt(values))
    _, lengths, axes = np.linalg.svd(centered, full_matrices=False)  # slower, but squares nothing
    lengths[lengths <= 16 * EPS * lengths[0]] = 0
    return lengths[:n] ** 2, fix_signs(axes[:n].T)


def _widest_axes(centered: Matrix, n: int, noise: float = 0) -> tuple[Vector, Matrix]:
    """Axes too narrow to show beside the widest are found by a second look, without the wide."""
    d = centered.shape[1]
    scatter = centered.T @ centered
    values, axes = top_eigenpairs(scatter, n if d > 10 * n else d, noise)
    n_wide = int(np.count_nonzero(values > BLURRED * values[0]))
    if n_wide >= n or n_wide == 0:
        return values[:n], axes[:, :n]
    if len(values) < d:
        values, axes = top_eigenpairs(scatter, d, noise)
    wide, narrow = axes[:, :n_wide], axes[:, n_wide:]
    along = centered @ wide
    rest = centered - along @ wide.T
    leak = along.T @ rest / values[:n_wide, None]  # of the wide axes into the rest, by rounding
    rest -= along @ leak
    noise, n_narrow = max(noise, (16 * EPS) ** 2 * values[0]), n - n_wide
    if np.linalg.norm(rest) ** 2 <= noise:  # the samples have no more axes
        return np.pad(values[:n_wide], (0, n_narrow)), axes[:, :n]
    more, turn = _widest_axes(rest @ narrow, n_narrow, noise)
    narrow = narrow - wide @ leak @ narrow
    return np.r_[values[:n_wide], more], np.hstack([wide, narrow @ turn])


class PrincipalCoordinates(NamedTuple):
    coordinates: Matrix
    eigenvalues: Vector
    axes: Matrix
    mean: Vector

    def eigenvectors(self) -> Matrix:
        """Those of the inner products: the coordinates made orthonormal, empty columns too."""
        return fix_signs(np.linalg.qr(self.coordinates).Q)


def principal_coordinates(X: Matrix, n: int) -> PrincipalCoordinates:
    """PCA by the conventions of MDS: signs come from the samples, and an empty axis gives zeros."""
    centered, mean = center(X)
    values, axes = scatter_eigenpairs(centered, min(n, X.shape[1]))
    rounding = len(X) * (4 * EPS * np.abs(mean) @ np.abs(axes)) ** 2  # of X itself, on each axis
    real = np.flatnonzero(values > rounding)
    values = np.pad(values[real], (0, n - len(real)))
    axes = np.pad(axes[:, real], [(0, 0), (0, n - len(real))])
    axes *= leading_signs(centered @ axes)
    return PrincipalCoordinates(centered @ axes, values, axes, mean)
