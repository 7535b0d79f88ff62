"""The linear algebra that the methods share: centre, eigendecompose, keep the top d′."""

from typing import NamedTuple

import numpy as np

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.methods._support.eigen import fix_signs, top_eigenpairs
from zhou_ch10.methods._support.scatter import center

__all__ = [
    "Embedding",
    "center",
    "coefficients",
    "coordinates",
    "double_center",
    "fix_signs",
    "top_eigenpairs",
]


class Embedding(NamedTuple):
    """What MDS and kernel PCA find for m samples."""

    coordinates: Matrix  # (m, d′)
    eigenvalues: Vector  # (d′,), falling
    eigenvectors: Matrix  # (m, d′), of length 1
    means: Vector  # of the table's columns before centring, to centre new samples by


def double_center(matrix: Matrix) -> Matrix:
    """Each entry less its row mean and its column mean, plus the grand mean: (10.7)-(10.10)."""
    centered = matrix - matrix.mean(axis=0)
    return centered - centered.mean(axis=1, keepdims=True)


def coordinates(values: Vector, vectors: Matrix) -> Matrix:
    """V Λ^½, (10.12). An eigenvalue that is not positive has no axis, and gives zeros."""
    return vectors * np.sqrt(values.clip(min=0))


def coefficients(values: Vector, vectors: Matrix) -> Matrix:
    """V Λ^-½, the α of (10.25), which takes a sample's inner products to its coordinates."""
    alphas = vectors / np.sqrt(np.where(values > 0, values, np.inf))
    return alphas - alphas.mean(axis=0)  # a column that sums to 0 ignores each row's own mean
