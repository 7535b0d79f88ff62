"""Searching for the P of a metric M = PPᵀ: gradients of sums over pairs, and following them."""

from collections.abc import Callable

import numpy as np
from scipy.optimize import OptimizeResult, minimize

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.language import tr
from zhou_ch10.methods._support.blocks import row_blocks
from zhou_ch10.methods._support.distances import extended, rough_squares
from zhou_ch10.methods._support.progress import progress_bar
from zhou_ch10.methods._support.threads import one_thread

Objective = Callable[[Matrix], tuple[float, Matrix]]  # P -> a value, and its gradient
Watcher = Callable[[Matrix], None]  # is shown P at the start, and after each step


def squares_to_others(Z: Matrix, rows: slice) -> Matrix:
    """‖z_i - z_j‖² for each i among `rows` and every j, but ∞ from a sample to itself."""
    samples = extended(Z, origin=Z[0])
    squares = rough_squares(samples[rows], samples)
    np.fill_diagonal(squares[:, rows], np.inf)
    return squares


def sum_over_pairs(
    terms: Callable[[Matrix, slice], tuple[float, Matrix]], X: Matrix, P: Matrix
) -> tuple[float, Matrix]:
    """A sum that depends on the distances among Z = X @ P, and its gradient with respect to P.

    `terms(Z, rows)` gives those rows' part of the sum, and its slope s_ij with respect to each
    ‖z_i - z_j‖². The gradient, 2 Σ s_ij (x_i - x_j)(z_i - z_j)ᵀ, is multiplied out, so that it
    needs no table of differences.
    """
    X, m = X - X[0], len(X)
    Z = X @ P
    with_ones = np.column_stack([Z, np.ones(m)])  # so that one product also sums the slopes
    total, sums = 0.0, np.zeros(with_ones.shape)
    for rows in row_blocks(m, m, cells=max(2**15, 8 * Z.size)):
        part, slopes = terms(Z, rows)
        total += part
        sums += slopes.T @ with_ones[rows]
        sums[rows] += slopes @ with_ones
    pulls, slope_sums = sums[:, :-1], sums[:, -1:]
    return total, 2 * X.T @ (slope_sums * Z - pulls)


def minimise(
    objective: Objective,
    start: Matrix,
    name: str,
    max_iter: int,
    tolerance: float,
    watch: Watcher | None = None,
) -> tuple[Matrix, int]:
    """Follow the gradient by L-BFGS until a step gains under `tolerance`. Gives P and the steps."""

    def flat_objective(entries: Vector) -> tuple[float, Vector]:
        value, gradient = objective(entries.reshape(start.shape))
        return value, gradient.ravel()

    def after_step(intermediate_result: OptimizeResult) -> None:
        bar.update()
        if watch is not None:
            watch(intermediate_result.x.reshape(start.shape))

    if watch is not None:
        watch(start)
    bar = progress_bar(tr(f"Fitting {name}", f"正在训练 {name}"), total=max_iter)
    with bar, one_thread():
        result = minimize(
            flat_objective,
            start.ravel(),
            jac=True,
            method="L-BFGS-B",
            callback=after_step,
            options={"maxiter": max_iter, "ftol": tolerance, "gtol": 1e-9},
        )
    return result.x.reshape(start.shape), result.nit
