"""Isomap: MDS on distances measured along the manifold. Section 10.5.1."""

from typing import Any, NamedTuple, Self

import numpy as np
from scipy.sparse import csr_array

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.methods._support import checks, narrow_axes
from zhou_ch10.methods._support.base import Embedder
from zhou_ch10.methods._support.blocks import blockwise
from zhou_ch10.methods._support.bridges import in_one_piece
from zhou_ch10.methods._support.distances import Metric, minkowski_order
from zhou_ch10.methods._support.geodesics import geodesics_from_new, spread_landmarks
from zhou_ch10.methods.graph import geodesic_distances, neighbour_graph
from zhou_ch10.methods.mds import mds, place
from zhou_ch10.methods.spectra import coefficients


class Unrolled(NamedTuple):
    coordinates: Matrix  # (m, d′)
    eigenvalues: Vector
    graph: csr_array
    geodesics: Matrix  # from every sample to every landmark
    landmarks: Vector  # the samples that went through MDS: in the book, all
    means: Vector  # these two are what `place` needs for new samples
    alphas: Matrix


def isomap(
    X: Matrix,
    k: int | None,
    n_components: int,
    radius: float | None = None,
    bridge: bool = False,
    metric: Metric = "euclidean",
) -> Unrolled:
    """Figure 10.8: coordinates whose straight-line distances best match the geodesics."""
    graph = neighbour_graph(X, k, radius, metric)  # lines 1-4
    graph = in_one_piece(X, graph, radius, bridge, metric)  # a broken one (断路): bridge or refuse
    geodesics = geodesic_distances(graph)  # line 5: Dijkstra's shortest paths
    Z, values, V, means = mds(geodesics, n_components)  # lines 6-7
    alphas = coefficients(values, V)
    return Unrolled(Z, values, graph, geodesics, np.arange(len(X)), means, alphas)


class Isomap(Embedder):
    """Isometric mapping: unroll a manifold, keeping the distances measured along it.

    Parameters
    ----------
    n_neighbors : int, default=10
        k: each sample is joined to its k nearest.
    radius : float, optional
        ε: if given, each sample is joined to all within it instead.
    n_components : int, default=2
        d′, the number of coordinates.
    n_landmarks : int, optional
        For large data: only this many samples go through MDS, and place the rest.
    bridge : bool, default=False
        Join a graph that is in pieces by the shortest possible edges, rather than refuse it.
    metric : str or callable, default="euclidean"
        How edges are measured, as in `MDS`. If "precomputed", X holds the distances.

    Attributes
    ----------
    embedding_ : ndarray of shape (m, d′)
        The training samples' coordinates. `eigenvalues_` has an entry for each column.
    graph_ : sparse array of shape (m, m)
        The lengths of the edges.
    dist_matrix_ : ndarray of shape (m, m) or (m, n_landmarks)
        The geodesics from every sample to those in `landmarks_`: by default, all.
    """

    def __init__(
        self,
        n_neighbors: int | None = 10,
        radius: float | None = None,
        n_components: int = 2,
        n_landmarks: int | None = None,
        bridge: bool = False,
        metric: Metric = "euclidean",
    ) -> None:
        self.n_neighbors = n_neighbors
        self.radius = radius
        self.n_components = n_components
        self.n_landmarks = n_landmarks
        self.bridge = bridge
        self.metric = metric

    def fit(self, X: Any, y: Any = None) -> Self:
        """Find the coordinates of the samples X. y is ignored."""
        X = self._check_and_keep(X, checks.USE_LANDMARKS if self.n_landmarks is None else None)
        n_landmarks = checks.check_n_landmarks(self.n_landmarks, len(X), self.n_components)
        k, radius, bridge, metric = self.n_neighbors, self.radius, self.bridge, self.metric
        if n_landmarks == len(X):
            found = isomap(X, k, self.n_components, radius, bridge, metric)
        else:
            graph = in_one_piece(X, neighbour_graph(X, k, radius, metric), radius, bridge, metric)
            found = landmark_isomap(X, graph, n_landmarks, self.n_components)
        if minkowski_order(metric) is not None:
            narrow_axes.check_kept(X, found.eigenvalues, unrolled=True)
        self.embedding_, self.eigenvalues_ = found.coordinates, found.eigenvalues
        self.graph_, self.dist_matrix_ = found.graph, found.geodesics
        self.landmarks_, self._means, self._alphas = found.landmarks, found.means, found.alphas
        return self

    def _place(self, X: Matrix) -> Matrix:
        """A new sample steps to one of its neighbours, and goes on by that neighbour's paths."""
        old, k = self._samples, self.n_neighbors
        geodesics = geodesics_from_new(X, old, self.dist_matrix_, k, self.radius, self.metric)
        return place(geodesics**2, self._means, self._alphas)


def landmark_isomap(X: Matrix, graph: csr_array, n_landmarks: int, n_components: int) -> Unrolled:
    """Beyond the book: a few samples go through MDS and place the rest (de Silva, Tenenbaum)."""
    landmarks, geodesics = spread_landmarks(X, graph, n_landmarks)
    _, values, V, _ = mds(geodesics[landmarks], n_components)
    alphas = coefficients(values, V)
    means = np.einsum("ij,ij->j", geodesics, geodesics) / len(X)  # (10.8), over all the samples
    placed = blockwise(lambda rows: place(rows**2, means, alphas), geodesics, row_size=n_landmarks)
    Z, values, turn, _ = narrow_axes.principal_coordinates(placed, n_components)  # turned upright
    return Unrolled(Z, values, graph, geodesics, landmarks, means, alphas @ turn)
