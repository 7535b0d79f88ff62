"""A singular value decomposition by hand, from the eigenvectors of AᵀA."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.explorers.frame.still import still
from zhou_ch10.language import refusal, tr
from zhou_ch10.study.worked import inputs
from zhou_ch10.study.worked.matrices import Spectrum, plain_basis, product, spectrum_of_square
from zhou_ch10.study.worked.pictures import short


@dataclass(frozen=True)
class Working:
    given: Matrix
    spectrum: Spectrum  # of AᵀA; its eigenvectors are V
    result: Vector
    U: Matrix
    Sigma: Matrix
    first_layer: Matrix


def work(A: Any) -> Working:
    A, most = inputs.numbers("A", A), inputs.MOST_ATTRIBUTES
    if A.ndim != 2 or max(A.shape) > most or not A.any():
        raise refusal(
            f"A must be a matrix of up to {most} rows and columns, not all 0. "
            "For a larger one, use np.linalg.svd.",
            f"A 应当是不全为 0 的矩阵，最多 {most} 行、{most} 列。更大的请用 np.linalg.svd。",
        )
    eigen = spectrum_of_square(A, 0)
    rank, lengths = eigen.n_positive, np.sqrt(eigen.values[: min(A.shape)])
    U = product(A, eigen.vectors[:, :rank]) / lengths[:rank]
    U = np.hstack([U, plain_basis(np.eye(len(A)) - U @ U.T)])
    Sigma = np.zeros(A.shape)
    np.fill_diagonal(Sigma, lengths)
    return Working(
        A, eigen, lengths, U, Sigma, lengths[0] * np.outer(U[:, 0], eigen.vectors[:, 0]) + 0.0
    )


@still("The singular values, as bars.", "各个奇异值的条形图。", 180)
def picture(figure: Figure, w: Any) -> None:
    ax = figure.subplots()
    bars = ax.barh([rf"$\sigma_{j + 1}$" for j in range(len(w.result))], w.result, 0.6)
    ax.bar_label(bars, [short(value) for value in w.result], padding=3)
    ax.set(title=tr("Singular values", "奇异值"), ylim=(len(w.result) - 0.4, -0.6))
