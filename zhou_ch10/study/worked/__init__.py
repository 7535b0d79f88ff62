"""Model answers on the reader's own numbers: `worked.pca(X)` writes out a PCA by hand.

Samples go in rows. The heavy libraries are imported at the first call, not before.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from zhou_ch10.study.worked.solution import Solution

__all__ = ["isomap", "knn", "kpca", "lle", "mds", "nca", "pca"]


def _solve(method: str, table: Any, *arguments: Any) -> "Solution":
    working = import_module(f"{__name__}.working.{method}").work(table, *arguments)
    from zhou_ch10.study.worked.solution import Solution

    return Solution(method, working, table)


def mds(D: Any, n_components: int | None = None) -> "Solution":
    """From a table of distances to coordinates, (10.7)-(10.12)."""
    return _solve("mds", D, n_components)


def pca(X: Any, n_components: float | None = None) -> "Solution":
    """Centre, scatter, eigenvectors, project. `n_components` is d', or the t of (10.18)."""
    return _solve("pca", X, n_components)


def knn(
    X: Any,
    y: Any,
    query: Any,
    k: int,
    *,
    weights: str = "uniform",
    p: float = 2,
    regression: bool = False,
) -> "Solution":
    """Distances, neighbours and their vote for one `query`; with `regression`, their average."""
    return _solve("knn", X, y, query, k, weights, p, regression)


def kpca(
    X: Any,
    n_components: int | None = None,
    kernel: str = "rbf",
    gamma: float | None = None,
    degree: int = 3,
    coef0: float = 1,
) -> "Solution":
    """The kernel matrix, its centring and its eigenvectors. The options are `KernelPCA`'s."""
    return _solve("kpca", X, n_components, kernel, gamma, degree, coef0)


def isomap(X: Any, k: int, n_components: int | None = None) -> "Solution":
    """The neighbour graph, its shortest paths, then MDS."""
    return _solve("isomap", X, k, n_components)


def lle(X: Any, k: int, n_components: int | None = None, reg: float = 1e-3) -> "Solution":
    """Weights, M and its eigenvectors. With `reg=0`, the weights are exactly those of (10.28)."""
    return _solve("lle", X, k, n_components, reg)


def nca(X: Any, y: Any, P: Any = None) -> "Solution":
    """The votes p_ij and the objective (10.38) under the map P, (d, d'); by default, I."""
    return _solve("nca", X, y, P)
