"""Model answers on the reader's own numbers: `worked.pca(X)` writes out a PCA by hand.

Samples go in rows. The heavy libraries are imported at the first call, not before.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from zhou_ch10.study.worked.solution import Solution

__all__ = ["mds", "pca"]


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
