"""Locally linear embedding: keep how each sample is rebuilt from its neighbours. Section 10.5.2."""

from functools import partial
from typing import Any, NamedTuple, Self

import numpy as np
from scipy.sparse import csr_array, eye_array

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.methods._support import checks
from zhou_ch10.methods._support.base import Embedder
from zhou_ch10.methods._support.blocks import blockwise
from zhou_ch10.methods._support.bridges import with_one_closed_group
from zhou_ch10.methods._support.eigen import bottom_eigenvectors
from zhou_ch10.methods._support.graph import weight_matrix
from zhou_ch10.methods._support.neighbours import first_copies
from zhou_ch10.methods.neighbours import nearest_neighbours


class Rebuilt(NamedTuple):
    coordinates: Matrix  # (m, d′), with orthonormal columns
    W: csr_array  # (m, m)


def lle(X: Matrix, k: int, n_components: int, reg: float = 1e-3, bridge: bool = False) -> Rebuilt:
    """Figure 10.10: coordinates that are rebuilt by the same weights as the samples."""
    distances, neighbours = nearest_neighbours(X, k)  # line 2
    weights = lle_weights(X, neighbours, reg)  # line 3
    W = weight_matrix(weights, neighbours)  # line 4: 0 for all but the neighbours
    # Groups that take no neighbour from outside could each sit anywhere: bridge them, or refuse.
    W = with_one_closed_group(X, W, bridge, reweigh=partial(lle_weights, X, reg=reg))
    Z = lle_embedding(W, n_components, first_copies(distances, neighbours))  # lines 6-8
    return Rebuilt(Z, W)


def lle_weights(
    X: Matrix, neighbours: Matrix, reg: float = 1e-3, queries: Matrix | None = None
) -> Matrix:
    """Weights, (m, k), that rebuild each row of X (or each query) from its neighbours in X."""
    k = neighbours.shape[1]

    def solve(samples: Matrix, their_neighbours: Matrix) -> Matrix:
        gaps = X[their_neighbours].astype(float, copy=False)
        gaps -= samples[:, None]
        C = gaps @ gaps.mT  # for each sample i, C_jk = (x_i - x_j)ᵀ(x_i - x_k)
        trace = np.trace(C, axis1=1, axis2=2)[:, None, None]
        C /= np.where(trace > 0, trace, 1)  # so that the units do not matter
        C += reg * np.eye(k)  # alone, C is singular if k > d
        w = np.linalg.solve(C, np.ones(k))  # the row sums of C⁻¹
        return w / w.sum(axis=1, keepdims=True)  # (10.28)

    samples = X if queries is None else queries
    return blockwise(solve, samples, neighbours, row_size=k * max(k, X.shape[1]))


def lle_embedding(W: csr_array, n_components: int, same_as: Vector | None = None) -> Matrix:
    """Coordinates, (m, d′), that W rebuilds best. Duplicates, equal in `same_as`, share them."""
    residual = eye_array(W.shape[0], format="csr") - W
    M = residual.T @ residual  # (10.30)
    return bottom_eigenvectors(M, n_components, same_as)  # (10.31), skipping the constant one


class LLE(Embedder):
    """Locally linear embedding: flatten a manifold, keeping how neighbours rebuild each sample.

    Parameters
    ----------
    n_neighbors : int, default=10
        k, the number of neighbours that rebuild a sample.
    n_components : int, default=2
        d′, the number of coordinates.
    reg : float, default=1e-3
        The share of its trace that is added to the diagonal of each C in (10.28).
    bridge : bool, default=False
        If several groups take no neighbour from outside, give them some, rather than refuse.

    Attributes
    ----------
    embedding_ : ndarray of shape (m, d′)
        The training samples' coordinates, in orthonormal columns.
    weights_ : sparse array of shape (m, m)
        W. Row i rebuilds sample i.
    eigenvalues_ : ndarray of shape (d′,)
        Those of M. Their sum is `reconstruction_error_`, (10.29).
    """

    def __init__(
        self, n_neighbors: int = 10, n_components: int = 2, reg: float = 1e-3, bridge: bool = False
    ) -> None:
        self.n_neighbors = n_neighbors
        self.n_components = n_components
        self.reg = reg
        self.bridge = bridge

    def fit(self, X: Any, y: Any = None) -> Self:
        """Find the coordinates of the samples X. y is ignored."""
        checks.check_number("reg", self.reg, above=1e-15)
        X = self._check_and_keep(X)
        Z, W = lle(X, self.n_neighbors, self.n_components, self.reg, self.bridge)
        self.embedding_, self.weights_ = Z, W
        self.eigenvalues_ = np.sum((Z - W @ Z) ** 2, axis=0)
        self.reconstruction_error_ = self.eigenvalues_.sum()  # (10.29)
        return self

    def transform(self, X: Any) -> Matrix:
        """Rebuild each new sample from its neighbours, and put the weights on their coordinates."""
        X = checks.check_new_samples(self, X, "embedding_")
        distances, neighbours = nearest_neighbours(self._samples, self.n_neighbors, X)
        weights = lle_weights(self._samples, neighbours, self.reg, X)
        Z = np.sum(weights[:, :, None] * self.embedding_[neighbours], axis=1)
        seen = distances[:, 0] == 0  # a training sample stays where it was
        Z[seen] = self.embedding_[neighbours[seen, 0]]
        return Z
