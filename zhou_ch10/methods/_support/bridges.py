"""A neighbour graph in pieces (断路): joining it, or refusing it with the setting that would."""

from bisect import bisect_left
from collections.abc import Callable

import numpy as np
from scipy.sparse import csr_array

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.language import refusal, tr
from zhou_ch10.methods._support.checks import check_choice
from zhou_ch10.methods._support.distances import Metric
from zhou_ch10.methods._support.graph import (
    Edges,
    closed_groups,
    edges,
    graph_from_edges,
    pieces,
    weight_matrix,
)
from zhou_ch10.methods._support.neighbours import nearest_neighbours

SEARCH_BUDGET = 4_000_000  # neighbours to list, at most, for the advice in an error message


def in_one_piece(
    X: Matrix, graph: csr_array, radius: float | None, bridge: bool, metric: Metric
) -> csr_array:
    """The graph, bridged if allowed: nothing else says where one piece lies relative to another."""
    check_choice("bridge", bridge, [False, True])
    count, _ = pieces(graph)
    if count == 1:
        return graph
    if bridge:
        return _with_edges(graph, bridges(X, graph, metric))
    if radius is None:
        advice = advise_k(X, lambda graph: pieces(graph)[0], metric)
    else:
        setting = f"radius={1.001 * bridges(X, graph, metric)[2].max():.4g}"  # rounded upwards
        advice = tr(f"{setting} joins them", f"取 {setting} 即可连通")
    raise _broken_graph(count, advice)


def _broken_graph(n_pieces: int, advice: str) -> ValueError:
    return refusal(
        f"The neighbour graph falls into {n_pieces} pieces. {advice}; "
        "or pass bridge=True to link the pieces where they come closest.",
        f"近邻连接图断成了 {n_pieces} 块（断路）。{advice}；"
        "也可以设置 bridge=True，在各块相距最近处把它们连起来。",
    )


def advise_k(
    X: Matrix, count_parts: Callable[[csr_array], int], metric: Metric = "euclidean"
) -> str:
    """Name the least k at which the arrows from each sample to its neighbours make one part."""
    most = min(len(X) - 1, max(16, SEARCH_BUDGET // len(X)))

    def joined(k: int) -> bool:
        return count_parts(weight_matrix(np.ones((len(X), k)), neighbours[:, :k])) == 1

    for reach in sorted({min(k, most) for k in (16, 64, 256, most)}):
        _, neighbours = nearest_neighbours(X, reach, metric=metric)
        if joined(reach):
            k = bisect_left(range(reach), True, lo=1, key=joined)
            return tr(
                f"The smallest k that joins them is n_neighbors={k}",
                f"能使它连通的最小近邻数是 n_neighbors={k}",
            )
    return tr("Only a very large n_neighbors would join them", "只有极大的近邻数才能使它连通")


def bridges(X: Matrix, graph: csr_array, metric: Metric = "euclidean") -> Edges:
    """The shortest edges that join all pieces: each links to its nearest, until one is left."""
    found = csr_array(graph.shape)
    count, piece = pieces(graph)
    while count > 1:
        gaps, partners = _nearest_outsiders(X, piece, metric)
        by_gap = np.lexsort((gaps, piece))
        ends = by_gap[np.searchsorted(piece[by_gap], np.arange(count))]  # each piece's closest
        found = _with_edges(found, (ends, partners[ends], gaps[ends]))
        between_pieces = graph_from_edges(piece[ends], piece[partners[ends]], gaps[ends], count)
        count, merged = pieces(between_pieces)
        piece = merged[piece]
    return edges(found)


def _with_edges(graph: csr_array, extra: Edges) -> csr_array:
    i, j, lengths = map(np.concatenate, zip(edges(graph), extra, strict=True))
    return graph_from_edges(i, j, lengths, graph.shape[0])


def _nearest_outsiders(X: Matrix, piece: Vector, metric: Metric) -> tuple[Vector, Vector]:
    """Each sample's nearest in another piece.

    Any two pieces' numbers differ in some binary digit. So it is enough to split the samples in
    two by each digit in turn, and search from each half into the other.
    """
    gaps, partners = np.full(len(X), np.inf), np.zeros(len(X), dtype=int)
    for place in range(int(piece.max()).bit_length()):
        digit = piece // 2**place % 2
        ones, zeros = np.flatnonzero(digit == 1), np.flatnonzero(digit == 0)
        for here, there in [(ones, zeros), (zeros, ones)]:
            queries = X[np.ix_(here, there)] if metric == "precomputed" else X[here]
            distance, nearest = map(np.ravel, nearest_neighbours(X[there], 1, queries, metric))
            closer = distance < gaps[here]
            gaps[here[closer]], partners[here[closer]] = distance[closer], there[nearest[closer]]
    return gaps, partners


def with_one_closed_group(
    X: Matrix, W: csr_array, bridge: bool, reweigh: Callable[..., Matrix]
) -> csr_array:
    """W, bridged if allowed. `reweigh(neighbours, queries=)` weighs the rows that gain arrows."""
    check_choice("bridge", bridge, [False, True])
    count, _ = closed_groups(W)
    if count == 1:
        return W
    if not bridge:
        advice = advise_k(X, count_parts=lambda arrows: closed_groups(arrows)[0])
        why = tr("None of them takes a neighbour from outside. ", "每一块都不从块外选取近邻。")
        raise _broken_graph(count, why + advice)
    bridged = _bridged_arrows(X, W)
    n_neighbours = np.diff(bridged.indptr)
    for k in np.unique(n_neighbours):
        rows = np.flatnonzero(n_neighbours == k)
        cells = bridged.indptr[rows, None] + np.arange(k)
        bridged.data[cells] = reweigh(bridged.indices[cells], queries=X[rows])
    return bridged


def _bridged_arrows(X: Matrix, W: csr_array) -> csr_array:
    """Join the pieces both ways. Then, until one closed group is left, each takes as neighbours
    the samples that point into it: that opens it without any longer edge.
    """

    def adding(arrows: csr_array, tails: Vector, heads: Vector) -> csr_array:
        ends = tails.astype(np.int32), heads.astype(np.int32)
        return arrows + csr_array((np.ones(len(tails)), ends), shape=W.shape)

    arrows = csr_array((np.ones(W.nnz), W.indices, W.indptr), shape=W.shape)
    i, j, _ = bridges(X, arrows)
    arrows = adding(arrows, np.r_[i, j], np.r_[j, i])
    count, closed = closed_groups(arrows)
    while count > 1:
        tails, heads = arrows.nonzero()
        entering = closed[heads] & ~closed[tails]
        arrows = adding(arrows, heads[entering], tails[entering])
        count, closed = closed_groups(arrows)
    return arrows
