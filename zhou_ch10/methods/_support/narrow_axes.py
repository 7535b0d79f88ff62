"""When rounding wipes out an axis that the samples do have: recovering it, or refusing."""

from typing import NamedTuple

import numpy as np

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.language import refusal
from zhou_ch10.methods._support.base import Embedder
from zhou_ch10.methods._support.eigen import EPS, fix_signs, leading_signs
from zhou_ch10.methods._support.scatter import BLURRED
from zhou_ch10.methods.pca import pca

LOST = 1e-14  # an eigenvalue under this share of the largest is mostly rounding error


class PrincipalCoordinates(NamedTuple):
    coordinates: Matrix
    eigenvalues: Vector
    axes: Matrix
    mean: Vector


def principal_coordinates(X: Matrix, n: int) -> PrincipalCoordinates:
    """PCA by the conventions of MDS: signs come from the samples, and an empty axis gives zeros."""
    values, axes, mean, centered = pca(X, min(n, X.shape[1]))
    rounding = len(X) * (4 * EPS * np.abs(mean) @ np.abs(axes)) ** 2  # of X itself, on each axis
    real = np.flatnonzero(values > rounding)
    values = np.pad(values[real], (0, n - len(real)))
    axes = np.pad(axes[:, real], [(0, 0), (0, n - len(real))])
    axes *= leading_signs(centered @ axes)
    return PrincipalCoordinates(centered @ axes, values, axes, mean)


def recover_by_pca(model: Embedder) -> None:
    """For a method that equals PCA: let PCA, which keeps more digits, redo a doubtful fit."""
    if model.eigenvalues_[-1] < BLURRED * model.eigenvalues_[0]:
        model._pca = found = principal_coordinates(model._samples, model.n_components)
        model.embedding_, model.eigenvalues_ = found.coordinates, found.eigenvalues
        if hasattr(model, "eigenvectors_"):  # the coordinates made orthonormal, empty columns too
            model.eigenvectors_ = fix_signs(np.linalg.qr(found.coordinates).Q)


def check_kept(X: Matrix, eigenvalues: Vector, *, unrolled: bool = False) -> None:
    """A kernel empties no axis of X. Unrolling may, as of a curve in a plane, but no narrow one."""
    kept = int(np.sum(np.abs(eigenvalues) > LOST * np.abs(eigenvalues).max()))
    if kept == len(eigenvalues):
        return
    spreads = principal_coordinates(X, kept + 1).eigenvalues
    if spreads[kept] > 0 and (not unrolled or spreads[kept] < 100 * LOST * spreads[0]):
        raise refusal(
            f"Axis {kept + 1} is lost in rounding error: the values in X are too large, or "
            "differ too much in size. Standardise the features (StandardScaler), leave out "
            "extreme outliers, or lower n_components.",
            f"第 {kept + 1} 根轴被舍入误差淹没了：X 中的数值太大，或大小相差太悬殊。"
            "请先把各属性标准化（StandardScaler）、去掉极端的离群点，或减小 n_components。",
        )
