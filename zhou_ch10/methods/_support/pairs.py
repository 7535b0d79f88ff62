"""The pairs of (10.39), listed or implied by labels, and the two sums over them."""

from functools import partial
from typing import Any, NamedTuple

import numpy as np

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.language import refusal
from zhou_ch10.methods._support import checks
from zhou_ch10.methods._support.blocks import row_blocks
from zhou_ch10.methods._support.descent import Objective
from zhou_ch10.methods._support.distances import euclidean_distances
from zhou_ch10.methods._support.eigen import EPS
from zhou_ch10.methods._support.graph import graph_from_edges, pieces
from zhou_ch10.methods._support.rescaling import Rescaled
from zhou_ch10.methods._support.targets import class_numbers

TOUCHING = 1e-12  # of a typical distance, which is about 1 or more; closer pairs are duplicates
NOT_QUITE_ZERO = 1e-300  # a total keeps its logarithm, even where a trial step lands on P = 0


class Pairs(NamedTuple):
    must_link_scatter: Matrix  # the mean of (x_i - x_j)(x_i - x_j)ᵀ
    cannot_link_distance: Objective  # P -> Σ ‖x_i - x_k‖_M, and its gradient


def linked_pairs(X: Matrix, y: Any, must_link: Any, cannot_link: Any) -> tuple[Rescaled, Pairs]:
    """The rescaled samples and their pairs: those listed or, if none is, all those of labels y."""
    if must_link is not None or cannot_link is not None:
        must, cannot = _check_links(must_link, cannot_link, X)
        rescaled = Rescaled(X)
        gaps = pair_gaps(rescaled.samples, must)
        total = partial(total_distance, gaps=pair_gaps(rescaled.samples, cannot))
        return rescaled, Pairs(gaps.T @ gaps / max(1, len(gaps)), total)
    if y is None:
        raise refusal(
            "MMC requires y to be passed, but the target y is None. "
            "Give it, or must_link and cannot_link.",
            "MMC 需要类别标记 y，或者 must_link 和 cannot_link 两组样本对。",
        )
    checks.check_sample_limit("MMC", len(X), checks.TOO_MANY_PAIRS)
    y, rescaled = class_numbers(y, len(X)), Rescaled(X)
    total = partial(total_distance_between_classes, X=rescaled.samples, y=y)
    return rescaled, Pairs(_scatter_within_classes(rescaled.samples, y), total)


def pair_gaps(X: Matrix, pairs: Matrix) -> Matrix:
    """x_i - x_j, a row for each pair (i, j)."""
    return X[pairs[:, 0]] - X[pairs[:, 1]]


def total_distance(P: Matrix, gaps: Matrix) -> tuple[float, Matrix]:
    mapped = gaps @ P
    distances = np.linalg.norm(mapped, axis=1)
    return distances.sum() + NOT_QUITE_ZERO, (gaps.T * _reciprocals(distances)) @ mapped


def total_distance_between_classes(P: Matrix, X: Matrix, y: Vector) -> tuple[float, Matrix]:
    """The slope of ‖z_i - z_j‖ with respect to z_i is (z_i - z_j) / ‖z_i - z_j‖."""
    Z = X @ P
    total, by_Z = 0.0, np.empty(Z.shape)
    for rows in row_blocks(len(Z), len(Z), cells=max(2**15, 8 * Z.size)):
        distances = np.where(y[rows, None] != y, euclidean_distances(Z[rows], Z), 0)
        total += distances.sum() / 2  # each pair is met from both ends
        weights = _reciprocals(distances)
        by_Z[rows] = weights.sum(axis=1, keepdims=True) * Z[rows] - weights @ Z
    return total + NOT_QUITE_ZERO, X.T @ by_Z


def _reciprocals(distances: Matrix) -> Matrix:
    """1 / distance; 0 for duplicates, which no metric can part."""
    return 1 / np.where(distances > TOUCHING, distances, np.inf)


def _scatter_within_classes(X: Matrix, y: Vector) -> Matrix:
    """The pairs of a class of n have n times the scatter of its members about their mean."""
    sizes = np.bincount(y)
    means = np.array([X[y == label].mean(axis=0) for label in range(len(sizes))])
    offsets, n_pairs = X - means[y], np.sum(sizes * (sizes - 1) / 2)
    return (offsets.T * sizes[y]) @ offsets / n_pairs


def _check_links(must_link: Any, cannot_link: Any, X: Matrix) -> tuple[Matrix, Matrix]:
    """Both sets as (pairs, 2) arrays of row numbers, each pair once, free of contradictions."""
    must = _check_pairs("must_link", must_link, len(X))
    cannot = _check_pairs("cannot_link", cannot_link, len(X))
    if len(cannot) == 0:
        raise refusal(
            "cannot_link needs at least one pair, or every distance would shrink to 0.",
            "cannot_link 至少要有一对勿连样本，否则所有距离都会缩成 0。",
        )
    _, groups = pieces(graph_from_edges(must[:, 0], must[:, 1], np.ones(len(must)), len(X)))
    contradicted = cannot[groups[cannot[:, 0]] == groups[cannot[:, 1]]]
    if len(contradicted) > 0:
        i, j = contradicted[0]
        raise refusal(
            f"The pairs contradict each other: ({i}, {j}) is in cannot_link, but must_link "
            "joins these two samples, directly or through others. Remove one of the links.",
            f"约束互相矛盾：({i}, {j}) 是勿连的，但 must_link 直接或经由其他样本"
            "把它们连在了一起。请去掉其中一个约束。",
        )
    if np.allclose(X[cannot[:, 0]], X[cannot[:, 1]], rtol=8 * EPS, atol=0):
        raise refusal(
            "Every pair in cannot_link holds two identical samples, which no metric can part.",
            "cannot_link 中每一对的两个样本都完全相同，任何度量都无法把它们分开。",
        )
    return must, cannot


def _check_pairs(name: str, pairs: Any, n_samples: int) -> Matrix:
    try:
        table = np.array([] if pairs is None else list(getattr(pairs, "values", pairs)))
    except (TypeError, ValueError):
        table = np.array(None)  # refused below, for its shape
    if table.shape == (0,):
        return np.empty((0, 2), dtype=np.intp)
    if table.shape[1:] != (2,) or table.dtype.kind not in "iu":
        raise refusal(
            f"{name} must be a list of pairs of whole row numbers, such as [(0, 1), (2, 5)].",
            f"{name} 必须是由整数行号对组成的列表，例如 [(0, 1), (2, 5)]。",
        )
    out_of_range = ((table < 0) | (table >= n_samples)).any(axis=1)
    if out_of_range.any():
        i, j = table[out_of_range][0]
        raise refusal(
            f"{name} holds ({i}, {j}), but the rows of X run from 0 to {n_samples - 1}.",
            f"{name} 中有 ({i}, {j})，但 X 的行号只能从 0 到 {n_samples - 1}。",
        )
    with_itself = table[:, 0] == table[:, 1]
    if with_itself.any():
        i, j = table[with_itself][0]
        raise refusal(
            f"{name} holds ({i}, {j}), which pairs a sample with itself. Remove it.",
            f"{name} 中的 ({i}, {j}) 把一个样本与它自身配成了一对，请去掉。",
        )
    return np.unique(np.sort(table.astype(np.intp), axis=1), axis=0)
