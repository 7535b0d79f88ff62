"""Shortest paths through the neighbour graph, which stand in for geodesic distances."""

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra, reverse_cuthill_mckee

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.language import Text
from zhou_ch10.methods._support.blocks import row_blocks
from zhou_ch10.methods._support.distances import Metric
from zhou_ch10.methods._support.neighbours import nearest_neighbours, neighbours_within
from zhou_ch10.methods._support.progress import progress_bar

REGION_SIZE = 60  # samples; larger regions need fewer searches, but have more exits to try
SEARCHING = Text("Finding shortest paths", "正在计算最短路径")


def geodesic_distances(graph: csr_array) -> Matrix:
    """The length of the shortest path between every two samples; inf between pieces.

    The result is `dijkstra(graph)`, with fewer searches. Cut the graph into regions
    and search only from their borders: any other path stays in its region, or crosses the border.
    """
    m = graph.shape[0]
    if m < 4 * REGION_SIZE:
        return dijkstra(graph)
    region, on_border, inland_graph = _regions(graph)
    D, border = np.empty((m, m)), np.flatnonzero(on_border)
    with progress_bar(str(SEARCHING), total=m) as bar:
        for rows in row_blocks(len(border), m):
            D[border[rows]] = dijkstra(graph, indices=border[rows])
            bar.update(len(border[rows]))
        for label in np.unique(region[~on_border]):
            inland = np.flatnonzero((region == label) & ~on_border)
            for rows in row_blocks(len(inland), m):
                local = dijkstra(inland_graph, indices=inland[rows])
                D[inland[rows]] = _extended_through(border, local, D)
            bar.update(len(inland))
    return D


def _extended_through(border: Vector, local: Matrix, D: Matrix) -> Matrix:
    """Lengths of paths within a region, improved by any that reach its border and go on by D."""
    exits = border[np.isfinite(local[:, border]).any(axis=0)]
    onward = D[exits]
    for paths in local:
        np.minimum(paths, (paths[exits, None] + onward).min(axis=0, initial=np.inf), out=paths)
    return local


def _regions(graph: csr_array) -> tuple[Vector, Vector, csr_array]:
    """Each sample's region, whether it is on a border, and the graph with no way on from there."""
    m, cells = graph.shape[0], graph.tocoo()
    seeds = np.random.default_rng(0).choice(m, m // REGION_SIZE, replace=False)
    region = dijkstra(graph, indices=seeds, min_only=True, return_predecessors=True)[2]
    on_border = region < 0  # a piece without a seed
    on_border[cells.row[region[cells.row] < region[cells.col]]] = True
    keep = ~on_border[cells.row]
    inland_graph = csr_array((cells.data[keep], (cells.row[keep], cells.col[keep])), shape=(m, m))
    return region, on_border, inland_graph


def geodesics_from_new(
    new: Matrix, X: Matrix, geodesics: Matrix, k: int | None, radius: float | None, metric: Metric
) -> Matrix:
    """A new sample steps to a neighbour in X (with none in reach, to the nearest) and goes on."""
    steps, neighbours = nearest_neighbours(X, k if radius is None else 1, new, metric)
    paths = np.full((len(new), geodesics.shape[1]), np.inf)
    for step, neighbour in zip(steps.T, neighbours.T, strict=True):
        onward = geodesics[neighbour]
        onward += step[:, None]
        np.minimum(paths, onward, out=paths)
    if radius is not None:
        for i, j, step in zip(*neighbours_within(X, radius, new, metric), strict=True):
            np.minimum(paths[i], step + geodesics[j], out=paths[i])
    return paths


def spread_landmarks(X: Matrix, graph: csr_array, n: int) -> tuple[Vector, Matrix]:
    """n samples, each the farthest from those before it, and all geodesics to them, (m, n)."""
    outermost = np.linalg.norm(X - X.mean(axis=0), axis=1).argmax()
    landmarks, geodesics = np.empty(n, dtype=int), np.empty((n, graph.shape[0]))
    to_nearest = np.full(graph.shape[0], np.inf)
    # Renumbered so that neighbours lie close in memory, a large graph is quicker to search.
    order = reverse_cuthill_mckee(graph, symmetric_mode=True)
    renumbered, number = graph[order][:, order], np.argsort(order)
    for i in progress_bar(str(SEARCHING), range(n)):
        landmarks[i] = outermost if i == 0 else to_nearest.argmax()
        geodesics[i] = dijkstra(renumbered, indices=number[landmarks[i]])[number]
        np.minimum(to_nearest, geodesics[i], out=to_nearest)
    return landmarks, geodesics.T
