"""Isomap by hand. Figure 10.8."""

from dataclasses import dataclass
from itertools import combinations
from typing import Any

import numpy as np

from zhou_ch10.arrays import Matrix
from zhou_ch10.language import refusal
from zhou_ch10.study.worked import inputs
from zhou_ch10.study.worked import scaling as mds
from zhou_ch10.study.worked.matrices import squared_distances
from zhou_ch10.study.worked.neighbours import Neighbours, neighbours, pieces_of, same_as
from zhou_ch10.study.worked.pictures import graph_and_map


@dataclass(frozen=True)
class Working:
    X: Matrix
    near: Neighbours
    G: Matrix  # edge lengths, and infinity where there is no edge
    D: Matrix  # shortest paths
    routes: list[list[int]]  # of those that take more than one edge
    scaling: mds.Working | None  # None if the graph is in pieces

    @property
    def result(self) -> Matrix | None:
        return self.scaling.result if self.scaling else None


def work(X: Any, k: Any, radius: Any, n_components: Any) -> Working:
    inputs.exactly_one(k=k, radius=radius)
    X = inputs.samples(X, inputs.MOST_IN_A_SQUARE, "Isomap")
    near = neighbours(X, k) if radius is None else _within(X, radius)
    G = np.where(near.joined | np.eye(len(X), dtype=bool), near.distances, np.inf)  # lines 1-4
    D, routes = _floyd(G)  # line 5
    scaling = mds.from_distances(D, n_components) if len(near.pieces) == 1 else None  # line 6
    return Working(X, near, G, D, routes, scaling)


def _within(X: Matrix, radius: Any) -> Neighbours:
    """Every other sample that is at most `radius` away."""
    radius, distances = inputs.number("radius", radius), np.sqrt(squared_distances(X))
    if radius <= 0:
        raise refusal("radius must be above 0.", "radius 必须大于 0。")

    def edges(reach: float) -> Matrix:
        return ((distances <= reach) | same_as(distances, reach)) & ~np.eye(len(X), dtype=bool)

    joined = edges(radius)
    chosen = [[j for j in np.argsort(row) if joined[i, j]] for i, row in enumerate(distances)]
    joining = next(reach for reach in np.unique(distances) if len(pieces_of(edges(reach))) == 1)
    return Neighbours(distances, chosen, joined, [], pieces_of(joined), 0, radius, joining)


def _floyd(G: Matrix) -> tuple[Matrix, list[list[int]]]:
    D, m = G.copy(), len(G)
    route = {(i, j): [i, j] for i, j in np.ndindex(m, m)}
    for via, i, j in np.ndindex(m, m, m):
        if D[i, via] + D[via, j] < D[i, j] * (1 - 1e-14):  # shorter by more than rounding
            D[i, j] = D[i, via] + D[via, j]
            route[i, j] = route[i, via] + route[via, j][1:]
    return D, [route[pair] for pair in combinations(range(m), 2) if len(route[pair]) > 2]


picture = graph_and_map
