"""Graphs as sparse arrays.

A graph is a symmetric sparse array of edge lengths. An edge between duplicates is a stored zero,
which sparse arithmetic would drop, so graphs are only ever built from lists of edges.
"""

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components

from zhou_ch10.arrays import Matrix, Vector

Edges = tuple[Vector, Vector, Vector]  # one end, the other end, the length


def graph_from_edges(i: Vector, j: Vector, lengths: Vector, m: int) -> csr_array:
    """The graph on m samples with these edges, each usable in both directions."""
    i, j = np.asarray(i, dtype=np.int64), np.asarray(j, dtype=np.int64)
    cells, first = np.unique(np.concatenate([i * m + j, j * m + i]), return_index=True)
    starts = np.searchsorted(cells, m * np.arange(m + 1)).astype(np.int32)
    both_ways = np.concatenate([lengths, lengths])
    return csr_array((both_ways[first], (cells % m).astype(np.int32), starts), shape=(m, m))


def weight_matrix(weights: Matrix, neighbours: Matrix) -> csr_array:
    """W, (m, m): each row's weights in its neighbours' columns, and zero elsewhere."""
    m, k = neighbours.shape
    columns, row_starts = neighbours.astype(np.int32), k * np.arange(m + 1, dtype=np.int32)
    return csr_array((weights.flatten(), columns.ravel(), row_starts), shape=(m, m))


def edges(graph: csr_array) -> Edges:
    """Each edge once."""
    cells = graph.tocoo()
    once = cells.row < cells.col
    return cells.row[once], cells.col[once], cells.data[once]


def pieces(graph: csr_array) -> tuple[int, Vector]:
    """How many connected pieces there are, and the piece that each sample is in."""
    return connected_components(graph, directed=False)


def closed_groups(arrows: csr_array) -> tuple[int, Vector]:
    """How many groups of a directed graph have no arrow out, and whether each sample is in one.

    Each gives LLE's M an eigenvalue of 0: with several, the embedding only says which is which.
    """
    count, group = connected_components(arrows, connection="strong")
    tails, heads = group.repeat(np.diff(arrows.indptr)), group[arrows.indices]
    closed = np.ones(count, dtype=bool)
    closed[tails[tails != heads]] = False
    return int(closed.sum()), closed[group]
