"""Kernel PCA by hand. Section 10.4."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from zhou_ch10.arrays import Matrix
from zhou_ch10.explorers.frame.still import still
from zhou_ch10.language import refusal
from zhou_ch10.methods.kpca import kernel_matrix
from zhou_ch10.study.worked import inputs
from zhou_ch10.study.worked.matrices import (
    Centring,
    Spectrum,
    double_centre,
    product,
    spectrum,
    squared_distances,
    tidy,
)
from zhou_ch10.study.worked.pictures import (
    HEIGHT,
    eigenvalue_bars,
    map_panel,
    numbered_points,
    samples_panel,
)


@dataclass(frozen=True)
class Working:
    X: Matrix | None
    given: Matrix | None  # the kernel matrix, if it came in place of X
    kernel: str  # or "function", or "given"
    gamma: float
    degree: int
    coef0: float
    arguments: Matrix | None  # what a named kernel is of: squared distances, or inner products
    K: Centring
    spectrum: Spectrum  # of the centred K
    alphas: Matrix  # a column for each kept axis with a positive eigenvalue
    result: Matrix


def work(
    X: Any, K: Any, n_components: Any, kernel: Any, gamma: Any, degree: int, coef0: Any
) -> Working:
    if kernel == "precomputed" and K is None:
        X, K = None, X
    inputs.exactly_one(X=X, K=K)
    arguments = None
    if X is None:
        table, kernel = inputs.symmetric("K", K, inputs.MOST_IN_A_SQUARE), "given"
    elif callable(kernel):
        X = inputs.samples(X, inputs.MOST_IN_A_SQUARE, "KernelPCA")
        values = [[kernel(a, b) for b in X] for a in X]  # (10.23)
        table, kernel = inputs.symmetric("K", values, len(X)), "function"
    else:
        X = inputs.samples(X, inputs.MOST_IN_A_SQUARE, "KernelPCA")
        gamma = 1 / X.shape[1] if gamma is None else inputs.number("gamma", gamma)
        coef0 = inputs.number("coef0", coef0)
        table = kernel_matrix(X, None, kernel, gamma, degree, coef0)  # (10.23)
        arguments = squared_distances(X) if kernel == "rbf" else product(X, X.T)
    if not np.abs(table).max() < inputs.LARGEST**2:
        raise refusal(
            "The kernel's values are too large to write out. Scale X down, or lower the degree.",
            "核函数的值太大，写不下了。请把 X 缩小，或降低 degree。",
        )
    K = double_centre(tidy(table, np.abs(table).max()))
    eigen = spectrum(K.centred, np.abs(table).max())  # (10.24)
    inputs.check_spread(eigen.n_positive)
    n = eigen.n_positive if n_components is None else n_components
    Z = eigen.coordinates(inputs.count("n_components", n, len(table)))  # (10.25)
    used = min(n, eigen.n_positive)
    alphas = eigen.vectors[:, :used] / np.sqrt(eigen.values[:used])
    given = K.table if X is None else None
    return Working(X, given, kernel, gamma, degree, coef0, arguments, K, eigen, alphas, Z)


@still(
    "The eigenvalues of the centred kernel matrix, and the samples' new coordinates.",
    "中心化核矩阵的特征值，以及样本的新坐标。",
    HEIGHT,
)
def picture(figure: Figure, w: Any) -> None:
    widths = [2, 3] if w.X is None else [3, 2, 3]
    *left, middle, right = figure.subplots(1, len(widths), width_ratios=widths)
    for ax in left:
        samples_panel(ax, w.X)
        numbered_points(ax, w.X)
    eigenvalue_bars(middle, w.spectrum, range(w.alphas.shape[1]))
    map_panel(right, w.result)
