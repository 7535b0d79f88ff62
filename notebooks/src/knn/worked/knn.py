"""A k-nearest-neighbour prediction by hand. Section 10.1."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from zhou_ch10 import KNNClassifier, KNNRegressor
from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.explorers.frame.drawing import segments, unit
from zhou_ch10.explorers.frame.still import still
from zhou_ch10.explorers.frame.style import GREY, INK
from zhou_ch10.language import refusal, tr
from zhou_ch10.study.worked import inputs
from zhou_ch10.study.worked.matrices import tidy
from zhou_ch10.study.worked.neighbours import same_as
from zhou_ch10.study.worked.pictures import (
    HEIGHT,
    by_class,
    numbered_points,
    on_a_plane,
    samples_panel,
)


@dataclass(frozen=True)
class Working:
    X: Matrix
    y: list[Any]
    query: Vector
    p: float
    kind: str  # of distance: "minkowski", "cosine" or "mahalanobis"
    M: Matrix | None
    weighted: bool
    gaps: Matrix  # |x - query|
    distances: Vector
    order: list[int]  # all the samples, nearest first
    nearest: list[int]
    left_out: list[int]  # as near as the k-th neighbour
    say: Vector  # each neighbour's weight
    votes: dict[Any, Vector]  # the weights for each class, nearest class first; {} in regression
    leaders: list[Any]  # the classes with the most votes
    leaders_equally_near: bool
    result: Any

    @property
    def choice_matters(self) -> bool:
        """Whether the samples that tie for the k-th place differ in their labels."""
        tied = same_as(self.distances, self.distances[self.nearest[-1]])
        return len({self.y[i] for i in np.flatnonzero(tied)}) > 1


def work(
    X: Any, y: Any, query: Any, k: Any, weights: str, regression: bool, distance: Any
) -> Working:
    estimator = KNNRegressor if regression else KNNClassifier
    columns = getattr(X, "columns", None)
    X = inputs.table("X", X, inputs.MOST_IN_A_LIST, inputs.MOST_ATTRIBUTES, estimator.__name__)
    y = inputs.labels(y, len(X))
    query, k = read_query(query, X.shape[1], columns), inputs.count("k", k, len(X))
    p, kind, M = _distance(X.shape[1], *distance)
    if regression:
        y = inputs.numbers("y", y).tolist()
    elif any(isinstance(label, float | np.floating) and label % 1 for label in y):
        raise refusal(
            "y holds continuous values, not classes. To predict a number, pass regression=True.",
            "y 是连续值，不是类别标记。若要预测数值，请加上 regression=True。",
        )
    # The estimator's own search and verdict, so that ties fall as they do there.
    metric = kind if M is None else lambda a, b: np.sqrt(max((a - b) @ M @ (a - b), 0))  # (10.34)
    model = estimator(k, weights, metric, p).fit(X, y if regression else inputs.class_numbers(y))
    [lengths], [order] = model.kneighbors([query], len(X))
    [verdict] = model.predict([query])
    lengths = tidy(lengths, kind == "cosine")
    distances, nearest = lengths[np.argsort(order)], order[:k].tolist()
    say = np.ones(k)
    if weights == "distance":
        say = 1 / lengths[:k] if lengths[0] else (lengths[:k] == 0) * 1.0
    classes = [] if regression else list(dict.fromkeys(y[i] for i in nearest))
    votes = {label: say[[y[i] == label for i in nearest]] for label in classes}
    most = max((each.sum() for each in votes.values()), default=0)
    leaders = [label for label in classes if votes[label].sum() >= (1 - 1e-12) * most]
    firsts = [next(distances[i] for i in nearest if y[i] == label) for label in leaders]
    return Working(
        X=X,
        y=y,
        query=query,
        p=p,
        kind=kind,
        M=M,
        weighted=weights == "distance",
        gaps=tidy(np.abs(X - query), np.abs(query)),
        distances=distances,
        order=order.tolist(),
        nearest=nearest,
        left_out=order[k:][same_as(lengths[k:], lengths[k - 1])].tolist(),
        say=say,
        votes=votes,
        leaders=leaders,
        leaders_equally_near=len(firsts) > 1 and bool(same_as(firsts[1], firsts[0])),
        result=float(verdict) if regression else list(dict.fromkeys(y))[verdict],
    )


def read_query(given: Any, d: int, columns: Any) -> Vector:
    """One sample. If it and X both name their attributes, the names decide the order."""
    names = list(given.keys()) if columns is not None and hasattr(given, "keys") else []
    if names and set(names) == set(columns):
        given = [given[name] for name in columns]
    elif any(isinstance(name, str) for name in names):
        raise refusal(
            f"query has the attributes {names}, but X has {list(columns)}.",
            f"query 的属性是 {names}，而 X 的是 {list(columns)}，两者必须一致。",
        )
    sample = inputs.numbers("query", given)
    if sample.size != d or d not in (1, *sample.shape):
        raise refusal(
            f"query must be one sample with {d} number(s), as each row of X is, "
            f"but its shape is {sample.shape}.{inputs.IN_COLUMNS}",
            f"query 应当是一个样本，和 X 的每一行一样有 {d} 个数，但它的形状是 {sample.shape}。"
            f"{inputs.IN_COLUMNS}",
        )
    return sample.ravel()


def _distance(d: int, p: Any, metric: Any, M: Any) -> tuple[float, str, Matrix | None]:
    p = p if p == np.inf else inputs.number("p", p)
    if (
        metric not in ("minkowski", "cosine")
        or (p != 2) + (metric == "cosine") + (M is not None) > 1
    ):
        raise refusal(
            'Choose one distance: p= (1 is Manhattan, 2 Euclidean), metric="cosine", or M=.',
            '请只选一种距离：p=（1 是曼哈顿距离，2 是欧氏距离）、metric="cosine" 或 M=。',
        )
    if M is None:
        return p, metric, None
    M = inputs.symmetric("M", M, inputs.MOST_ATTRIBUTES)
    if len(M) != d:
        raise refusal(
            f"M must be {d} × {d}: a row and a column for each attribute.",
            f"M 应当是 {d} × {d} 的矩阵，每个属性一行一列。",
        )
    inputs.semi_definite("M", np.linalg.eigvalsh(M))
    return p, "mahalanobis", M


@still(
    "The training samples, and the test sample joined to its nearest neighbours.",
    "训练样本，以及测试样本与各个近邻的连线。",
    HEIGHT + 50,
)
def picture(figure: Figure, w: Any) -> None:
    ax, [query] = figure.subplots(), on_a_plane(w.query[None])
    around = np.vstack([w.X, w.query])
    if w.X.shape[1] == 2 and w.kind == "minkowski":
        ring = unit(np.arange(361))
        ring /= np.linalg.norm(ring, w.p, axis=1, keepdims=True)
        ring = query + w.distances[w.nearest[-1]] * ring
        ax.plot(*ring.T, "--", color=GREY, lw=1)
        around = np.vstack([around, ring])
    samples_panel(ax, w.X, tr("★ and its nearest neighbours", "测试样本 ★ 和它的近邻"), around)
    segments(ax, query, on_a_plane(w.X)[w.nearest], colors=INK, linewidths=1)
    ax.plot(*query, "*", color=INK, ms=15, zorder=2.5)
    if w.votes:
        by_class(ax, w.X, w.y)
    else:
        numbered_points(ax, w.X)
