"""The leave-one-out error of kNN, by hand: a prediction for each sample, from all the others."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.explorers.frame.drawing import segments
from zhou_ch10.explorers.frame.still import still
from zhou_ch10.explorers.frame.style import PALE, RED
from zhou_ch10.language import tr
from zhou_ch10.study.worked import inputs
from zhou_ch10.study.worked.pictures import (
    HEIGHT,
    by_class,
    numbered_points,
    on_a_plane,
    samples_panel,
)

from . import knn


@dataclass(frozen=True)
class Working:
    X: Matrix
    y: list[Any]
    rounds: list[knn.Working]  # in round i, the samples after the i-th move up a place
    distances: Matrix
    nearest: list[list[int]]
    errors: Vector  # 0 or 1 for a class; a difference for a number

    @property
    def result(self) -> float:
        return float(np.mean(self.errors**2))


def work(X: Any, y: Any, _: None, k: Any, weights: str, regression: bool, distance: Any) -> Working:
    X = inputs.samples(X, inputs.MOST_IN_A_LIST, "KNNClassifier")
    y = inputs.labels(y, len(X))
    y = inputs.numbers("y", y).tolist() if regression else y
    rounds = [
        knn.work(np.delete(X, i, 0), y[:i] + y[i + 1 :], X[i], k, weights, regression, distance)
        for i in range(len(X))
    ]
    distances = np.array([np.insert(each.distances, i, 0) for i, each in enumerate(rounds)])
    nearest = [[j + (j >= i) for j in each.nearest] for i, each in enumerate(rounds)]
    pairs = zip(rounds, y, strict=True)
    errors = [each.result - true if regression else each.result != true for each, true in pairs]
    return Working(X, y, rounds, distances, nearest, np.array(errors, dtype=float))


@still("Each sample, joined to its neighbours.", "每个样本与其近邻的连线。", HEIGHT + 50)
def picture(figure: Figure, w: Any) -> None:
    ax, flat = figure.subplots(), on_a_plane(w.X)
    has_classes = bool(w.rounds[0].votes)
    samples_panel(
        ax, w.X, tr("Ringed: predicted wrongly", "圈出的是预测错的") if has_classes else ""
    )
    for point, nearest in zip(flat, w.nearest, strict=True):
        segments(ax, point, flat[nearest], colors=PALE, linewidths=1)
    if has_classes:
        ax.plot(*flat[w.errors > 0].T, "o", ms=15, mfc="none", mec=RED)
        by_class(ax, w.X, w.y)
    else:
        numbered_points(ax, w.X)
