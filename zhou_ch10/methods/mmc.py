"""A metric that keeps must-link pairs close and cannot-link pairs apart: (10.39), section 10.6.

The constraint sums distances, as in Xing et al. (2003). Summing their squares, as the book prints
it, would always give an M of rank one.
"""

from typing import Any, Self

import numpy as np

from zhou_ch10.arrays import Matrix
from zhou_ch10.methods._support import checks
from zhou_ch10.methods._support.base import MetricLearner
from zhou_ch10.methods._support.descent import minimise
from zhou_ch10.methods._support.pairs import Pairs, linked_pairs, pair_gaps

__all__ = ["MMC", "Pairs", "cautious_mmc", "mmc", "pair_gaps"]


COLLAPSED = 1 / 20  # M is near to collapse if its least eigenvalue is under this share of its most


def mmc(pairs: Pairs, reg: float, max_iter: int = 200) -> tuple[Matrix, int]:
    """The P of the metric M = PPᵀ that solves (10.39), and the number of steps taken.

    The cost is tr(PᵀSP), where S is the mean of (x_i - x_j)(x_i - x_j)ᵀ over the must-link pairs.
    The constraint is that the distances of the cannot-link pairs add up to 1.
    """
    values, vectors = np.linalg.eigh(pairs.must_link_scatter)
    whitening = vectors / np.sqrt(values.clip(min=0) + reg)  # with P = whitening @ A, cost = ‖A‖²

    def objective(A: Matrix) -> tuple[float, Matrix]:
        """Low for a small cost and a large total distance. Its minimum has the best shape."""
        total, gradient = pairs.cannot_link_distance(whitening @ A)
        return np.sum(A**2) / 2 - np.log(total), A - whitening.T @ gradient / total

    start = np.eye(len(values)) / np.sqrt(len(values))
    A, n_iter = minimise(objective, start, "MMC", max_iter, tolerance=1e-13)
    total, _ = pairs.cannot_link_distance(whitening @ A)
    return whitening @ A / total, n_iter  # the size at which the constraint just holds


def cautious_mmc(pairs: Pairs, max_iter: int = 200) -> tuple[Matrix, int]:
    """Beyond the book: (10.39) overfits few pairs, and squashes axes that neighbours need."""
    d = len(pairs.must_link_scatter)
    mean_scatter = np.trace(pairs.must_link_scatter) / d
    reg = 1e-9 + max(0, 1 - 2 / d) * mean_scatter  # more features need more caution; two need none
    P, n_iter = mmc(pairs, reg, max_iter)
    values, vectors = np.linalg.eigh(P @ P.T)
    if values[0] < COLLAPSED * values[-1]:  # add the Euclidean metric, on equal terms
        euclidean_total, _ = pairs.cannot_link_distance(np.eye(d))
        P = vectors * np.sqrt(values.clip(min=0) + 1 / euclidean_total**2)
        P /= pairs.cannot_link_distance(P)[0]
    return P, n_iter


class MMC(MetricLearner):
    """Learn a metric from pairs of samples that are alike (必连) and unlike (勿连).

    Parameters
    ----------
    n_components : int, optional
        d′: keep only the widest axes of the learned metric. By default min(m, d).
    reg : float, optional
        By default the fit guards against overfitting and collapse. Give a number to solve (10.39)
        with only that added to the diagonal of S, in units of each feature's range: 1e-9 is exact.
    max_iter : int, default=200
        The most steps that the search may take.

    Attributes
    ----------
    components_, metric_ : ndarray of shape (d′, d) and (d, d)
        Pᵀ, and M = PPᵀ of (10.34). `transform` takes off `mean_` and multiplies by P.
    n_iter_ : int
        The steps taken.
    """

    def __init__(
        self, n_components: int | None = None, reg: float | None = None, max_iter: int = 200
    ) -> None:
        self.n_components = n_components
        self.reg = reg
        self.max_iter = max_iter

    def fit(self, X: Any, y: Any = None, *, must_link: Any = None, cannot_link: Any = None) -> Self:
        """Learn from pairs of row numbers of X or, without any, from the classes y."""
        X, n_components = self._check_samples(X)
        rescaled, pairs = linked_pairs(X, y, must_link, cannot_link)
        if self.reg is None:
            P, self.n_iter_ = cautious_mmc(pairs, self.max_iter)
        else:
            reg = checks.check_number("reg", self.reg, above=0)
            P, self.n_iter_ = mmc(pairs, reg, self.max_iter)
        P = rescaled.widest_first(P, n_components)
        self.mean_, self.components_ = rescaled.mean, rescaled.in_raw_units(P).T
        return self
