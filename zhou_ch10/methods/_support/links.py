"""Checks on what says which samples belong together: labels, or pairs."""

from typing import Any

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.language import refusal
from zhou_ch10.methods._support.eigen import EPS
from zhou_ch10.methods._support.targets import check_labels


def class_numbers(y: Any, n_samples: int) -> Vector:
    """Labels as 0, 1, 2, ..., given that some samples share a class and some do not."""
    _, classes = check_labels(y, n_samples)
    if classes.max() == 0:
        raise refusal(
            "y holds only one class. Learning a metric takes at least two.",
            "y 中只有一个类别，而度量学习至少需要两个。",
        )
    if classes.max() == n_samples - 1:
        raise refusal(
            "No two samples share a label. y must hold classes, not names or measurements.",
            "没有任何两个样本的标记相同。y 应当是类别，而不是编号或测量值。",
        )
    return classes


def check_links(must_link: Any, cannot_link: Any, X: Matrix) -> tuple[Matrix, Matrix]:
    """Both sets as (pairs, 2) arrays of row numbers, each pair once, free of contradictions."""
    must = _check_pairs("must_link", must_link, len(X))
    cannot = _check_pairs("cannot_link", cannot_link, len(X))
    if len(cannot) == 0:
        raise refusal(
            "cannot_link needs at least one pair, or every distance would shrink to 0.",
            "cannot_link 至少要有一对勿连样本，否则所有距离都会缩成 0。",
        )
    graph = coo_array((np.ones(len(must)), tuple(must.T)), shape=(len(X), len(X)))
    _, groups = connected_components(graph, directed=False)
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
