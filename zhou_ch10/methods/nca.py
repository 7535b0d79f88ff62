"""Neighbourhood components analysis: the metric under which neighbours vote best. Section 10.6."""

from typing import Any, Self

import numpy as np

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.methods._support import checks
from zhou_ch10.methods._support.base import MetricLearner
from zhou_ch10.methods._support.descent import Watcher, minimise, squares_to_others, sum_over_pairs
from zhou_ch10.methods._support.links import class_numbers
from zhou_ch10.methods._support.rescaling import Rescaled

LEAST_GAIN = 1e-4  # in mean accuracy per step; smaller gains only fit the training set's noise


def nca(
    X: Matrix, y: Vector, start: Matrix, max_iter: int = 50, watch: Watcher | None = None
) -> tuple[Matrix, int]:
    """The P, (d, d′), of a metric M = PPᵀ with few errors, and the steps taken from `start`."""

    def error_rate(P: Matrix) -> tuple[float, Matrix]:
        accuracy, gradient = soft_accuracy(P, X, y)
        return 1 - accuracy, -gradient  # (10.38)

    return minimise(error_rate, start, "NCA", max_iter, LEAST_GAIN, watch)  # follows the gradient


def soft_accuracy(P: Matrix, X: Matrix, y: Vector) -> tuple[float, Matrix]:
    """The mean of p_i, which is (10.37) over m, and its gradient with respect to P, (d, d′)."""

    def correct_votes(Z: Matrix, rows: slice) -> tuple[float, Matrix]:
        p_ij = soft_votes(Z, rows)  # (10.35)
        in_omega = (y[rows, None] == y).astype(float)  # 1 if j is in Ω_i, the class of i; else 0
        p_i = np.vecdot(p_ij, in_omega)  # (10.36)
        slopes = p_ij * (p_i[:, None] - in_omega)  # of p_i, with respect to each ‖z_i - z_j‖²
        return p_i.sum(), slopes  # (10.37)

    total, gradient = sum_over_pairs(correct_votes, X, P)  # the chain rule, from slopes to P
    return total / len(X), gradient / len(X)


def soft_votes(Z: Matrix, rows: slice = slice(None)) -> Matrix:
    """p_ij of (10.35), (m, m), among the mapped samples Z = X @ P; or only some of its `rows`."""
    squares = squares_to_others(Z, rows)  # ‖z_i - z_j‖², but ∞ for j = i: none votes for itself
    nearest = squares.min(axis=1, keepdims=True)  # cancels out, but keeps a row from being 0 / 0
    closeness = np.exp(nearest - squares)
    return closeness / closeness.sum(axis=1, keepdims=True)


class NCA(MetricLearner):
    """Neighbourhood components analysis: learn a metric under which neighbours share a class.

    Parameters
    ----------
    n_components : int, optional
        d′, the rank of the metric. By default min(m, d).
    max_iter : int, default=50
        The most steps that the search may take.

    Attributes
    ----------
    components_, metric_ : ndarray of shape (d′, d) and (d, d)
        Pᵀ, and M = PPᵀ of (10.34). `transform` takes off `mean_` and multiplies by P.
    n_iter_ : int
        The steps taken.
    """

    def __init__(self, n_components: int | None = None, max_iter: int = 50) -> None:
        self.n_components = n_components
        self.max_iter = max_iter

    def fit(self, X: Any, y: Any = None) -> Self:
        """Learn the metric from the samples X and their classes y."""
        return self._fit(X, y)

    def fit_steps(self, X: Any, y: Any) -> list[Matrix]:
        """Fit, and give P, (d, d′), at the start and after each of the `n_iter_` steps."""
        steps: list[Matrix] = []
        self._fit(X, y, steps.append)
        return steps

    def _fit(self, X: Any, y: Any, watch: Watcher | None = None) -> Self:
        X, n_components = self._check_samples(X)
        checks.check_sample_limit("NCA", len(X), checks.TOO_MANY_PAIRS)
        y = class_numbers(y, len(X))
        rescaled = Rescaled(X)  # each feature over its range: in raw units the gradient can vanish
        start, watch = rescaled.starting_map(n_components), rescaled.showing_raw_units(watch)
        P, self.n_iter_ = nca(rescaled.samples, y, start, self.max_iter, watch)
        self.mean_, self.components_ = rescaled.mean, rescaled.in_raw_units(P).T
        return self
