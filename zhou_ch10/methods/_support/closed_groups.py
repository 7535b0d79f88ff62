"""LLE's condition on its graph, in which an arrow leads from each sample to each neighbour.

A closed group is a set of samples that all lead to one another, and to no sample outside. Each
gives M an eigenvalue of 0, so with more than one the embedding only says which group is which.
"""

from collections.abc import Callable

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.language import tr
from zhou_ch10.methods._support.bridges import advise_k, bridges, broken_graph
from zhou_ch10.methods._support.checks import check_choice


def closed_groups(arrows: csr_array) -> tuple[int, Vector]:
    """How many groups of a directed graph have no arrow out, and whether each sample is in one."""
    count, group = connected_components(arrows, connection="strong")
    tails, heads = group.repeat(np.diff(arrows.indptr)), group[arrows.indices]
    closed = np.ones(count, dtype=bool)
    closed[tails[tails != heads]] = False
    return int(closed.sum()), closed[group]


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
        raise broken_graph(count, why + advice)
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
