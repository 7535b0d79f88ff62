"""Kernel PCA: PCA in a feature space that is reached only through inner products. Section 10.4."""

from typing import Any, Self

import numpy as np

from zhou_ch10.arrays import Matrix, Vector
from zhou_ch10.methods._support import checks, kernels, narrow_axes
from zhou_ch10.methods._support.base import Embedder
from zhou_ch10.methods._support.kernels import KERNELS, Kernel, kernel_matrix
from zhou_ch10.methods.spectra import Embedding, coefficients, top_eigenpairs

__all__ = ["KernelPCA", "kernel_matrix", "kernel_pca", "project"]


def kernel_pca(K: Matrix, n_components: int, *, copy: bool = True) -> Embedding:
    """Coordinates, (m, d′), of the samples whose kernel matrix (10.23) is K, (m, m)."""
    K = K.astype(float, copy=copy)
    means, noise = K.mean(axis=0), kernels.rounding_error(K)  # an eigenvalue under it counts as 0
    K -= means[:, None]  # these two lines centre φ(x): a step that the book leaves out
    K -= means - means.mean()
    values, V = top_eigenpairs(K, n_components, noise)  # (10.24): Kα = λα
    Z = V * np.sqrt(values.clip(min=0))  # (10.25): with α = v / √λ, Kα is √λ v
    return Embedding(Z, values, V, means)


def project(K_new: Matrix, old_means: Vector, values: Vector, V: Matrix) -> Matrix:
    """Coordinates of new samples, from a row each of kernel values with the m old ones."""
    alphas = coefficients(values, V)  # α = v / √λ, so that each axis w has length 1
    return K_new @ alphas - old_means @ alphas  # (10.25), centred by the old K's column means


class KernelPCA(Embedder):
    """Kernel PCA: the principal components of the samples' images in a feature space.

    Parameters
    ----------
    n_components : int, default=2
        d′, the number of coordinates.
    kernel : {"rbf", "linear", "poly", "sigmoid", "precomputed"} or callable, default="rbf"
        κ(a, b) is exp(-γ‖a - b‖²), aᵀb, (γaᵀb + coef0)^degree or tanh(γaᵀb + coef0); or your
        function of two samples. If "precomputed", a row of X holds κ with the training samples.
    gamma : float, optional
        γ. By default 1/d.
    degree : int, default=3
        The power of the "poly" kernel.
    coef0 : float, default=1
        The constant in the "poly" and "sigmoid" kernels.

    Attributes
    ----------
    embedding_ : ndarray of shape (m, d′)
        The training samples' coordinates.
    eigenvalues_, eigenvectors_ : ndarray of shape (d′,) and (m, d′)
        Those of the centred kernel matrix.
    """

    def __init__(
        self,
        n_components: int = 2,
        kernel: Kernel = "rbf",
        gamma: float | None = None,
        degree: int = 3,
        coef0: float = 1,
    ) -> None:
        self.n_components = n_components
        self.kernel = kernel
        self.gamma = gamma
        self.degree = degree
        self.coef0 = coef0

    def fit(self, X: Any, y: Any = None) -> Self:
        """Find the coordinates of the samples X. y is ignored."""
        X = self._check_and_keep(X, if_too_many=checks.TRANSFORM_THE_REST)
        K = self._kernel(X)  # (10.23)
        if self.kernel not in KERNELS:
            kernels.check_kernel_matrix(K)
        found = kernel_pca(K, self.n_components, copy=False)
        if self.kernel in ("rbf", "poly", "sigmoid"):
            narrow_axes.check_kept(X, found.eigenvalues)
        self.embedding_, self.eigenvalues_, self.eigenvectors_, self._means = found
        if self.kernel == "linear":
            narrow_axes.recover_by_pca(self)  # if the products rounded a narrow axis away
        return self

    def _place(self, X: Matrix) -> Matrix:
        return project(self._kernel(X), self._means, self.eigenvalues_, self.eigenvectors_)

    def _kernel(self, X: Matrix) -> Matrix:
        """With the training samples, up to terms that centring removes and that cost digits."""
        old = self._samples
        if self.kernel == "linear":  # a large offset would swamp the products
            X, old = X - old[0], old - old[0]
        return kernels.split_kernel(X, old, self.kernel, self.gamma, self.degree, self.coef0)[0]
