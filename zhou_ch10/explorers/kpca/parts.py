"""What the pictures of kernel PCA share."""

import numpy as np

from zhou_ch10.arrays import Matrix
from zhou_ch10.explorers.frame.controls import Slider, log_steps
from zhou_ch10.language import tr
from zhou_ch10.methods.kpca import kernel_matrix


def width_slider(narrowest: float, widest: float, start: float) -> Slider:
    return Slider(tr("Kernel width σ", "核宽度 σ"), log_steps(narrowest, widest, 10), start)


def gaussian_kernel(A: Matrix, B: Matrix, width: float) -> Matrix:
    return kernel_matrix(A, B, "rbf", gamma=1 / (2 * width**2))


def scaled_to_fit(Z: Matrix) -> Matrix:
    """Between -1 and 1, with the origin left where it is."""
    return Z / (np.abs(Z).max() or 1)


def cut_reading(accuracy: float) -> str:
    return tr(
        f"The best single cut along z₁ sorts {accuracy:.0%} of the samples rightly.",
        f"在 z₁ 上切一刀，最多能分对 {accuracy:.0%} 的样本。",
    )
