"""The kernel functions of (10.23)."""

from math import comb

import numpy as np

from zhou_ch10.arrays import Matrix
from zhou_ch10.language import refusal, tr
from zhou_ch10.methods._support import distances
from zhou_ch10.methods._support.blocks import row_blocks
from zhou_ch10.methods._support.checks import check_choice, check_count, check_number
from zhou_ch10.methods._support.distances import SQUARE, extended, radial_table, rough_squares
from zhou_ch10.validation import check_symmetric, indexed

Kernel = str | distances.OfTwoSamples
KERNELS = ("rbf", "linear", "poly", "sigmoid")


def kernel_matrix(
    A: Matrix,
    B: Matrix | None = None,
    kernel: Kernel = "rbf",
    gamma: float | None = None,
    degree: int = 3,
    coef0: float = 1,
) -> Matrix:
    """κ(a, b) for every row a of A and b of B (by default, A again). gamma defaults to 1/d.

    rbf: exp(-γ‖a - b‖²); linear: aᵀb; poly: (γaᵀb + coef0)^degree; sigmoid: tanh(γaᵀb + coef0).
    """
    K, constant = split_kernel(A, A if B is None else B, kernel, gamma, degree, coef0)
    K += constant
    return K


def check_kernel_matrix(K: Matrix) -> None:
    """One that the user gave, or that their function made."""
    if K.shape[0] != K.shape[1]:
        raise refusal(
            f"A precomputed kernel matrix must be square, but this one is {len(K)} × {K.shape[1]}. "
            "If its rows are samples' features, name a kernel, such as kernel='rbf'.",
            f"预先算好的核矩阵必须是方阵，而这里是 {len(K)} × {K.shape[1]}。"
            "若每行是一个样本的属性，请指定核函数，如 kernel='rbf'。",
        )
    check_symmetric(K, tr("A kernel matrix", "核矩阵"), indexed("K"), max(K.max(), -K.min()))


def rounding_error(K: Matrix) -> float:
    """How far the rounding of its entries can move an eigenvalue of K."""
    return np.finfo(float).eps * len(K) * np.abs(K.diagonal()).max()


def split_kernel(
    A: Matrix, B: Matrix, kernel: Kernel, gamma: float | None, degree: int, coef0: float
) -> tuple[Matrix, float]:
    """The kernel matrix as a part that varies plus a constant, which centring would remove.

    A very wide kernel is the constant plus something tiny: adding the two would round that away.
    """
    if callable(kernel):
        return distances.function_table(A, B, kernel, "kernel"), 0
    check_choice("kernel", kernel, [*KERNELS, "precomputed"])
    if kernel == "precomputed":
        return A.astype(float), 0
    gamma = 1 / A.shape[1] if gamma is None else check_number("gamma", gamma, above=0)
    degree = check_count("degree", degree, 100, tr("the kernel overflows", "核函数的值会溢出"))
    coef0 = np.float64(check_number("coef0", coef0))
    if kernel == "linear":
        return np.matmul(A, B.T, dtype=float), 0
    with np.errstate(over="ignore", invalid="ignore"):
        if kernel == "rbf":
            return _split_rbf(A, B, gamma)
        K = gamma * A @ B.T
        for rows in row_blocks(len(A), len(B), cells=2**15):
            if kernel == "sigmoid":  # tanh(t + c) - tanh(c) = tanh(t) (1 - tanh(t + c) tanh(c))
                K[rows] = np.tanh(K[rows]) * (1 - np.tanh(K[rows] + coef0) * np.tanh(coef0))
            else:  # (t + c)ⁿ - cⁿ, by Horner's rule on the binomial expansion
                block, products = K[rows], K[rows].copy()
                for power in range(1, degree):
                    block += float(comb(degree, power)) * coef0**power
                    block *= products
    if kernel == "sigmoid":
        return K, np.tanh(coef0)
    if not max(K.max(), -K.min()) < 1e140:
        raise refusal(
            "The polynomial kernel overflows. Standardise X, or lower gamma or degree.",
            "多项式核的数值溢出了。请先把 X 标准化，或减小 gamma、degree。",
        )
    return K, coef0**degree


def _split_rbf(A: Matrix, B: Matrix, gamma: float) -> tuple[Matrix, float]:
    """Only a kernel that may be very wide is split from its constant 1, at twice the cost."""
    a_few_squares = np.square(B[:8] - B[:1].astype(float)).sum(axis=1)
    if gamma * a_few_squares.max() < 0.1:
        return radial_table(A, B, lambda squares: np.expm1(-gamma * squares)), 1
    if B.shape[1] <= distances.FEW_FEATURES:
        a, b = extended(A, B[0]), extended(B, B[0])
        if gamma * max(a[:, SQUARE].max(), b[:, SQUARE].max()) < 50:  # rough is then exact enough
            exponents = rough_squares(a, -gamma * b)
            return np.exp(exponents, out=exponents), 0

    def gaussian(squares: Matrix) -> Matrix:
        squares *= -gamma
        np.maximum(squares, -200, out=squares)  # e⁻²⁰⁰ is as good as 0, and underflow is slow
        return np.exp(squares, out=squares)

    return radial_table(A, B, gaussian), 0
