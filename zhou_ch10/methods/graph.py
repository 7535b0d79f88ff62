"""The neighbour graph (近邻连接图) of section 10.5.1: a symmetric sparse array of edge lengths."""

import numpy as np
from scipy.sparse import csr_array

from zhou_ch10.arrays import Matrix
from zhou_ch10.methods._support.distances import Metric
from zhou_ch10.methods._support.geodesics import geodesic_distances
from zhou_ch10.methods._support.graph import closed_groups, edges, graph_from_edges, pieces
from zhou_ch10.methods._support.neighbours import nearest_neighbours, neighbours_within

__all__ = [
    "closed_groups",
    "edges",
    "geodesic_distances",
    "graph_from_neighbours",
    "neighbour_graph",
    "pieces",
]


def neighbour_graph(
    X: Matrix, k: int | None = None, radius: float | None = None, metric: Metric = "euclidean"
) -> csr_array:
    """Join each sample to its k nearest or, if a radius is given, to all within it."""
    if radius is None:
        return graph_from_neighbours(*nearest_neighbours(X, k, metric=metric))
    i, j, lengths = neighbours_within(X, radius, X, metric)
    return graph_from_edges(i[i < j], j[i < j], lengths[i < j], len(X))


def graph_from_neighbours(distances: Matrix, neighbours: Matrix) -> csr_array:
    """Two samples are joined if either counts the other among its neighbours."""
    m, k = neighbours.shape
    return graph_from_edges(np.repeat(np.arange(m), k), neighbours.ravel(), distances.ravel(), m)
