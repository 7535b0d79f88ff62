"""Multidimensional scaling: coordinates from distances alone. Section 10.2."""

from typing import Any, Self

import numpy as np

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.methods._support import checks
from zhou_ch10.methods._support.base import Embedder
from zhou_ch10.methods._support.distances import Metric, minkowski_order, squared_distances
from zhou_ch10.methods._support.narrow_axes import recover_by_pca
from zhou_ch10.methods.spectra import Embedding, coefficients, double_center, top_eigenpairs


def mds_from_squares(squares: Matrix, n_components: int) -> Embedding:
    """Figure 10.3: coordinates from the squared distances, (m, m). That table is turned into B."""
    means = squares.mean(axis=0)  # line 1: dist²_·j of (10.8), and by symmetry dist²_i· of (10.7)
    B = squares  # line 2, (10.10): b_ij = -½ (dist²_ij - dist²_i· - dist²_·j + dist²_··)
    B -= means[:, None]
    B -= means - means.mean()  # the mean of the means is dist²_·· of (10.9)
    B *= -0.5
    values, V = top_eigenpairs(B, n_components)  # lines 3-4
    Z = V * np.sqrt(values.clip(min=0))  # (10.12): V Λ^½
    return Embedding(Z, values, V, means)


def mds(distances: Matrix, n_components: int) -> Embedding:
    """The same from plain distances, which are left as they were."""
    return mds_from_squares(np.square(distances, dtype=float), n_components)


def classical_mds(distances: Matrix, n_components: int) -> Matrix:
    """The coordinates of `mds` alone."""
    return mds(distances, n_components).coordinates


def inner_products(distances: Matrix) -> Matrix:
    """B alone, (10.10)."""
    return -0.5 * double_center(np.square(distances, dtype=float))


def place(squares: Matrix, old_means: Vector, alphas: Matrix) -> Matrix:
    """Coordinates of new samples, from a row each of squared distances to the m old ones."""
    products = -0.5 * (squares - old_means)  # (10.10), with the old means (10.8)
    return products @ alphas  # B V Λ^-½ is V Λ^½ for the old samples: do the same for the new


class MDS(Embedder):
    """Classical multidimensional scaling: coordinates that keep the distances between samples.

    Parameters
    ----------
    n_components : int, default=2
        d′, the number of coordinates.
    metric : str or callable, default="euclidean"
        Or "manhattan", "chebyshev", "cosine" (1 - cos θ), or a function of two samples.
        If "precomputed", a row of X holds the distances to the training samples.

    Attributes
    ----------
    embedding_ : ndarray of shape (m, d′)
        The training samples' coordinates.
    eigenvalues_ : ndarray of shape (d′,)
        Those of B. One that is not positive gives a column of zeros.
    """

    def __init__(self, n_components: int = 2, metric: Metric = "euclidean") -> None:
        self.n_components = n_components
        self.metric = metric

    def fit(self, X: Any, y: Any = None) -> Self:
        """Find the coordinates of the samples X. y is ignored."""
        X = self._check_and_keep(X, if_too_many=checks.USE_PCA)
        found = mds_from_squares(squared_distances(X, X, self.metric), self.n_components)
        self.embedding_, self.eigenvalues_, V, self._means = found
        self._alphas = coefficients(self.eigenvalues_, V)
        if minkowski_order(self.metric) == 2:
            recover_by_pca(self)  # if squaring rounded a narrow axis away
        return self

    def _place(self, X: Matrix) -> Matrix:
        return place(squared_distances(X, self._samples, self.metric), self._means, self._alphas)
