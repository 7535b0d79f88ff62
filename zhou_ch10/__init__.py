"""Helpers for the lessons on dimension reduction and metric learning."""

from importlib import import_module
from typing import Any

# Imported on first use, so that the command line starts without loading scikit-learn.
_HOMES = {
    "KNNClassifier": "methods.knn",
    "KNNRegressor": "methods.knn",
    "MDS": "methods.mds",
    "PCA": "methods.pca",
    "KernelPCA": "methods.kpca",
    "Isomap": "methods.isomap",
    "LLE": "methods.lle",
    "NCA": "methods.nca",
    "MMC": "methods.mmc",
    "read_table": "data.readers.table",
    "read_distances": "data.readers.distances",
    "read_images": "data.readers.images",
    "demo": "explorers.frame.demo",
    "start_lesson": "explorers.frame.style",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'zhou_ch10' has no attribute {name!r}")
    return getattr(import_module(f"zhou_ch10.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
