"""A linear reduction with a given W, by hand. Equation (10.13)."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from zhou_ch10.arrays import Matrix
from zhou_ch10.explorers.frame.still import still
from zhou_ch10.study.worked import inputs
from zhou_ch10.study.worked.matrices import product
from zhou_ch10.study.worked.pictures import HEIGHT, map_panel, numbered_points, samples_panel


@dataclass(frozen=True)
class Working:
    X: Matrix
    W: Matrix
    result: Matrix
    rebuilt: Matrix | None  # only if the columns of W are orthonormal


def work(X: Any, W: Any) -> Working:
    X = inputs.table("X", X, inputs.MOST_IN_A_LIST, inputs.MOST_ATTRIBUTES, "PCA")
    W = inputs.linear_map("W", W, X.shape[1])
    Z, is_orthonormal = product(X, W), np.allclose(W.T @ W, np.eye(W.shape[1]), atol=0.01)
    return Working(X, W, Z, product(Z, W.T) if is_orthonormal else None)


@still("The samples, and their new coordinates.", "样本及其新坐标。", HEIGHT)
def picture(figure: Figure, w: Any) -> None:
    left, right = figure.subplots(1, 2)
    samples_panel(left, w.X)
    numbered_points(left, w.X)
    map_panel(right, w.result)
