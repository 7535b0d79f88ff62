"""Taking the units out of the samples, so that no choice of units can steer a metric learner."""

import numpy as np

from zhou_ch10.arrays import Matrix
from zhou_ch10.methods._support.checks import ALL_THE_SAME
from zhou_ch10.methods._support.eigen import EPS, fix_signs
from zhou_ch10.methods._support.scatter import center
from zhou_ch10.methods.pca import principal_axes

START_SPREAD = 2.0  # far wider, and only the nearest sample votes in NCA: the gradient vanishes


class Rescaled:
    """The samples with each feature divided by its range.

    The standard deviation would blow up a feature that is nearly always 0, such as a corner pixel.
    `samples`, (m, r), lie along their r principal axes, which leaves out every direction in which
    nothing varies.
    """

    def __init__(self, X: Matrix) -> None:
        centered, self.mean = center(X)
        ranges = np.ptp(centered, axis=0)
        varies = ranges > 4 * EPS * np.abs(self.mean)  # by more than rounding
        if not varies.any():
            raise ValueError(str(ALL_THE_SAME))
        self._ranges = np.where(varies, ranges, np.inf)
        centered /= self._ranges
        values, axes = principal_axes(centered, min(len(X) - 1, X.shape[1]))
        self._axes = axes[:, values > 0]
        self.samples = centered @ self._axes

    def in_raw_units(self, P: Matrix) -> Matrix:
        """A map of `samples`, (r, d′), as a map of the original features, (d, d′)."""
        return self._axes @ P / self._ranges[:, None]

    def starting_map(self, n_components: int) -> Matrix:
        """The features as they are, units apart, or else their leading principal components."""
        d, rank = self._axes.shape
        P = self._axes.T if n_components == d else np.eye(rank, n_components)
        return P * START_SPREAD / np.sqrt((self.samples @ P).var(axis=0).sum())

    def widest_first(self, P: Matrix, n_components: int) -> Matrix:
        """P turned, which leaves M as it was, to put the widest spread first; then cut to d′."""
        Z = self.samples @ P
        axes = np.linalg.eigh(Z.T @ Z)[1][:, ::-1]
        return fix_signs(P @ axes @ np.eye(len(axes), n_components))
