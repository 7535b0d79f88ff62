"""Neighbourhood components analysis: the metric under which neighbours vote best. Section 10.6."""

from typing import Any, Self

import numpy as np

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.methods._support import checks
from zhou_ch10.methods._support.base import MetricLearner
from zhou_ch10.methods._support.blocks import row_blocks
from zhou_ch10.methods._support.descent import Watcher, minimise
from zhou_ch10.methods._support.rescaling import Rescaled
from zhou_ch10.methods._support.targets import class_numbers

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
    X, m = X - X[0], len(X)  # only differences matter, and an offset would cost digits
    Z = X @ P
    total, by_Z = 0.0, np.zeros(Z.shape)  # Σ p_i, and its slope with respect to each z
    for rows in row_blocks(m, m, cells=max(2**16, 8 * Z.size)):  # a few i at a time, with every j
        p_ij = soft_votes(Z, rows)  # (10.35)
        in_omega = y[rows, None] == y  # whether j is in Ω_i, the class of i
        p_i = np.einsum("ij,ij->i", p_ij, in_omega)  # (10.36)
        total += p_i.sum()  # (10.37)
        # The chain rule. First, the slope of p_i with respect to each ‖z_i - z_j‖²:
        s_ij = (p_i[:, None] - in_omega) * p_ij
        # That square has the slope 2(z_i - z_j) with respect to z_i, and 2(z_j - z_i) to z_j.
        by_Z[rows] -= 2 * (s_ij @ Z)  # Σ_j 2 s_ij (z_i - z_j), in which Σ_j s_ij is 0
        by_Z += 2 * (s_ij.sum(axis=0)[:, None] * Z - s_ij.T @ Z[rows])  # Σ_i 2 s_ij (z_j - z_i)
    return total / m, X.T @ by_Z / m  # last, from Z = XP to P


def soft_votes(Z: Matrix, rows: slice = slice(None)) -> Matrix:
    """p_ij of (10.35), (m, m), among the mapped samples Z = X @ P; or only some of its `rows`."""
    Z = np.subtract(Z, Z[0], dtype=float)
    exponents = 2 * Z[rows] @ Z.T  # -‖z_i - z_j‖² = 2 z_iᵀz_j - ‖z_j‖² - ‖z_i‖²
    exponents -= np.vecdot(Z, Z)  # the last term is the same along a row, so it cancels
    np.fill_diagonal(exponents[:, rows], -np.inf)  # leaves j = i out of the next maximum
    exponents -= exponents.max(axis=1, keepdims=True)  # cancels too, but keeps a row from 0 / 0
    exponents.clip(min=-200, out=exponents)  # e⁻²⁰⁰ is as good as 0, and underflow is slow
    votes = np.exp(exponents, out=exponents)
    np.fill_diagonal(votes[:, rows], 0)  # no sample votes for itself
    votes *= 1 / votes.sum(axis=1, keepdims=True)
    return votes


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
        self._fit(X, y, steps)
        return steps

    def _fit(self, X: Any, y: Any, steps: list[Matrix] | None = None) -> Self:
        X, n_components = self._check_samples(X)
        checks.check_sample_limit("NCA", len(X), checks.TOO_MANY_PAIRS)
        y = class_numbers(y, len(X))
        rescaled = Rescaled(X)  # each feature over its range: in raw units the gradient can vanish
        start = rescaled.starting_map(n_components)
        watch = None if steps is None else lambda P: steps.append(rescaled.in_raw_units(P))
        P, self.n_iter_ = nca(rescaled.samples, y, start, self.max_iter, watch)
        self.mean_, self.components_ = rescaled.mean, rescaled.in_raw_units(P).T
        return self
