"""Principal component analysis by hand. Figure 10.5."""

from dataclasses import dataclass
from numbers import Integral, Real
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.explorers.frame.drawing import segments
from zhou_ch10.explorers.frame.still import still
from zhou_ch10.explorers.frame.style import GREEN, GREY, ORANGE
from zhou_ch10.language import refusal, tr
from zhou_ch10.study.worked import inputs
from zhou_ch10.study.worked.matrices import Spectrum, product, spectrum, spectrum_of_square, tidy
from zhou_ch10.study.worked.pictures import (
    HEIGHT,
    eigenvalue_bars,
    map_panel,
    numbered_points,
    samples_panel,
)


@dataclass(frozen=True)
class Components:
    """All that follows from the eigenvalues."""

    spectrum: Spectrum
    kept_shares: Vector  # (10.18), for d' = 1, 2, ...
    threshold: float | None
    W: Matrix

    @property
    def loadings(self) -> Matrix:
        """The correlation of each attribute, a row, with each kept component."""
        spreads = np.sqrt(self.spectrum.matrix.diagonal())[:, None]
        lengths = self.spectrum.coordinates(self.W.shape[1])
        return np.divide(lengths, spreads, out=np.zeros_like(lengths), where=spreads > 0)


@dataclass(frozen=True)
class FromSamples(Components):
    X: Matrix
    total: Vector
    mean: Vector | None  # None if the samples are not to be centred
    centred: Matrix
    deviations: Vector | None  # by m - 1, if the samples are standardised
    prepared: Matrix  # centred and standardised, as asked
    result: Matrix
    rebuilt: Matrix  # x̂, in the given units and place


@dataclass(frozen=True)
class FromMatrix(Components):
    given: Matrix
    standardised: bool
    X: None = None

    @property
    def result(self) -> Vector:
        return self.spectrum.values


def work(
    X: Any, n_components: Any, covariance: Any, eigenvalues: Any, standardise: bool, centre: bool
) -> Components:
    inputs.exactly_one(X=X, covariance=covariance, eigenvalues=eigenvalues)
    if (not centre and (X is None or standardise)) or (standardise and eigenvalues is not None):
        raise refusal(
            "centre=False goes with samples alone; standardise=True with samples or covariance=.",
            "centre=False 只能单独用于样本；standardise=True 只能用于样本或 covariance=。",
        )
    if X is not None:
        return _from_samples(X, n_components, standardise, centre)
    if eigenvalues is not None:
        given = inputs.numbers("eigenvalues", eigenvalues)
        if given.ndim != 1 or not given.size or given.min() < 0:
            raise refusal(
                "eigenvalues must be a list of numbers, none negative, such as [6, 3, 1].",
                "eigenvalues 应当是一列非负的数，例如 [6, 3, 1]。",
            )
        eigen = Spectrum(np.diag(falling := np.sort(given)[::-1]), falling, np.eye(len(given)))
    else:
        matrix = given = inputs.symmetric("covariance", covariance, inputs.MOST_ATTRIBUTES)
        inputs.semi_definite("covariance", np.linalg.eigvalsh(given))
        if standardise:
            deviations = _deviations(given.diagonal())
            matrix = given / np.outer(deviations, deviations)
        eigen = spectrum(matrix, 0)
    return FromMatrix(*_axes(eigen, n_components, len(given)), given, standardise)


def _deviations(variances: Vector) -> Vector:
    if variances.min() <= 0:
        raise refusal(
            f"Attribute {variances.argmin() + 1} does not vary, so it cannot be standardised.",
            f"第 {variances.argmin() + 1} 个属性的方差是 0，无法标准化。",
        )
    return np.sqrt(variances)


def _from_samples(X: Any, n_components: Any, standardise: bool, centre: bool) -> FromSamples:
    X = inputs.samples(X, inputs.MOST_IN_A_LIST, "PCA")
    m, sizes = len(X), np.abs(X).max(axis=0)
    total = tidy(X.sum(axis=0), sizes)
    origin = total / m * centre
    centred = tidy(X - origin, sizes)
    units = _deviations(np.sum(centred**2, axis=0) / (m - 1)) if standardise else np.ones(1)
    prepared = centred / units
    root = prepared / np.sqrt(m - 1) if standardise else prepared  # of the correlation matrix
    axes = _axes(spectrum_of_square(root, (sizes / units).max()), n_components, min(X.shape))
    eigen, W = axes[0], axes[-1]  # (10.17)
    Z = product(prepared, W) * (eigen.values[: W.shape[1]] > 0) + 0.0  # (10.13)
    rebuilt = tidy(Z @ W.T * units + origin, sizes)
    mean, deviations = origin if centre else None, units if standardise else None
    return FromSamples(*axes, X, total, mean, centred, deviations, prepared, Z, rebuilt)


def _axes(
    eigen: Spectrum, n_components: Any, most: int
) -> tuple[Spectrum, Vector, float | None, Matrix]:
    inputs.check_spread(eigen.n_positive)
    shares = np.cumsum(eigen.values) / np.cumsum(eigen.values)[-1]
    threshold, n = None, eigen.n_positive
    is_share = isinstance(n_components, Real) and not isinstance(n_components, Integral)
    if is_share and 0 < float(n_components) <= 1:
        threshold = float(n_components)
        n = int(np.argmax(shares >= threshold * (1 - 1e-14))) + 1  # (10.18)
    elif n_components is not None:
        n = inputs.count("n_components", n_components, most)
    return eigen, shares, threshold, eigen.vectors[:, :n]


@still(
    "The samples with their principal directions, the eigenvalues, and the new coordinates.",
    "样本及其主方向、特征值，以及样本的新坐标。",
    HEIGHT,
)
def _pca_of_samples(figure: Figure, w: Any) -> None:
    left, middle, right = figure.subplots(1, 3, width_ratios=[3, 2, 3])
    is_standardised = w.deviations is not None
    X = w.prepared if is_standardised else w.X
    origin = X[0] - w.prepared[0]
    title = tr("Standardised", "标准化之后") if is_standardised else ""
    samples_panel(left, X, title, np.vstack([X, origin]))
    if X.shape[1] == 2:
        feet = origin + np.outer(w.result[:, 0], w.W[:, 0])
        segments(left, X, feet, colors=GREY, linewidths=1, linestyles=":")
        for j, direction in enumerate(w.W.T):
            ends = origin + np.outer([-1, 1], direction) * np.ptp(left.get_xlim())
            left.plot(*ends.T, color=[ORANGE, GREEN][j], lw=1.3, label=f"$w_{j + 1}$")
        left.legend(loc="best")
    numbered_points(left, X)
    eigenvalue_bars(middle, w.spectrum, range(w.W.shape[1]))
    map_panel(right, w.result)


@still("The eigenvalues, and the share that they keep.", "特征值及累计贡献率。", HEIGHT)
def _pca_of_matrix(figure: Figure, w: Any) -> None:
    left, right = figure.subplots(1, 2)
    eigenvalue_bars(left, w.spectrum, range(w.W.shape[1]))
    kept = np.arange(1, len(w.kept_shares) + 1)
    right.plot(kept, 100 * w.kept_shares, "o-")
    right.set(xticks=kept, xlabel="d′", ylim=(0, 105), title=tr("Kept (%)", "累计贡献率（%）"))


def picture(w: Any) -> Any:
    return _pca_of_matrix(w) if w.X is None else _pca_of_samples(w)
