"""Each sample's k nearest others: the first step of both Isomap and LLE."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.sparse.csgraph import connected_components

from zhou_ch10 import KNNRegressor
from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.study.worked import inputs
from zhou_ch10.study.worked.matrices import squared_distances


@dataclass(frozen=True)
class Neighbours:
    distances: Matrix
    chosen: Any  # for each sample, nearest first
    joined: Matrix  # whether either of two samples chose the other
    tied: list[int]  # samples that had a choice for the k-th place
    pieces: list[list[int]]  # groups that no edge leaves; one-way edges may still lead in
    joining_k: int  # the smallest k that leaves one piece
    radius: float | None = None
    joining_radius: float = 0


def same_as(distances: Matrix | float, distance: Any) -> Vector:
    """Which distances are equal to this one, as they would be on paper."""
    return np.isclose(distances, distance, rtol=1e-11, atol=0)


def neighbours(X: Matrix, k: Any, *, one_way: bool = False) -> Neighbours:
    """`one_way` is for LLE, where a sample depends on those it chose, but not they on it."""
    m = len(X)
    k = inputs.count("k", k, m - 1)
    # The estimators' own search, so that ties fall as they do there.
    search = KNNRegressor(1).fit(X, np.zeros(m))
    chosen = search.kneighbors(n_neighbors=k, return_distance=False)
    distances = np.sqrt(squared_distances(X))
    tied = [
        i
        for i, row in enumerate(chosen)
        if same_as(np.delete(distances[i], [i, *row]), distances[i, row[-1]]).any()
    ]
    graphs = (_edges(search.kneighbors(n_neighbors=n)[1], one_way) for n in range(1, m))
    joining_k = next(n for n, edges in enumerate(graphs, 1) if len(pieces_of(edges)) == 1)
    joined, pieces = _edges(chosen, one_way=False), pieces_of(_edges(chosen, one_way))
    return Neighbours(distances, chosen, joined, tied, pieces, joining_k)


def _edges(chosen: Matrix, one_way: bool) -> Matrix:
    chose = np.zeros((len(chosen), len(chosen)), dtype=bool)
    np.put_along_axis(chose, chosen, True, axis=1)
    return chose if one_way else chose | chose.T


def pieces_of(edges: Matrix) -> list[list[int]]:
    count, group = connected_components(edges, connection="strong")
    groups = (group == number for number in range(count))
    return sorted(
        np.flatnonzero(each).tolist() for each in groups if not edges[each][:, ~each].any()
    )
