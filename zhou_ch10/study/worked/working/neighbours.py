"""Each sample's k nearest others: the first step of both Isomap and LLE."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.sparse.csgraph import connected_components

from zhou_ch10 import KNNRegressor
from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.study.worked import inputs
from zhou_ch10.study.worked.working.matrices import squared_distances


@dataclass(frozen=True)
class Neighbours:
    distances: Matrix
    chosen: Matrix  # (m, k), nearest first
    joined: Matrix  # whether either of two samples chose the other
    tied: list[int]  # samples that had a choice for the k-th place
    pieces: list[list[int]]
    joining_k: int  # the smallest k that leaves one piece


def same_as(distances: Vector | Matrix, distance: Any) -> Vector:
    """Which distances are equal to this one, as they would be on paper."""
    return np.isclose(distances, distance, rtol=1e-11, atol=0)


def neighbours(X: Matrix, k: Any) -> Neighbours:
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
    joining_k = next(
        n for n in range(1, m) if len(_pieces(search.kneighbors(n_neighbors=n)[1])) == 1
    )
    return Neighbours(distances, chosen, _joined(chosen), tied, _pieces(chosen), joining_k)


def _joined(chosen: Matrix) -> Matrix:
    chose = np.zeros((len(chosen), len(chosen)), dtype=bool)
    np.put_along_axis(chose, chosen, True, axis=1)
    return chose | chose.T


def _pieces(chosen: Matrix) -> list[list[int]]:
    count, piece = connected_components(_joined(chosen))
    return [np.flatnonzero(piece == number).tolist() for number in range(count)]
