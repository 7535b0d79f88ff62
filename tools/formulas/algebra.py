"""Arithmetic as on paper: vectors are columns, and shapes must fit with no broadcasting."""

import math
from typing import Any, NamedTuple

import numpy as np

from tools.formulas.reading import Unreadable


class Identity(NamedTuple):
    """A multiple of I, of whatever size its neighbour needs."""

    scale: float = 1


def tidy(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        if value.size == 1:
            return value.item()
        return value[:, None] if value.ndim == 1 else value
    return value


def _alike(a: Any, b: Any) -> tuple[Any, Any]:
    if isinstance(a, float | int) and isinstance(b, float | int):
        return a, b
    if isinstance(a, Identity) and isinstance(b, Identity):
        return a.scale, b.scale
    if isinstance(a, Identity):
        return _alike(b, a)[::-1]
    if isinstance(b, Identity):
        b = tidy(b.scale * np.eye(len(np.atleast_2d(a))))
    is_zero = any(np.ndim(side) == 0 and side == 0 for side in (a, b))
    if np.shape(a) != np.shape(b) and not is_zero:
        raise Unreadable(f"the shapes {np.shape(a)} and {np.shape(b)} differ")
    return a, b


def plus(a: Any, b: Any) -> Any:
    a, b = _alike(a, b)
    return a + b


def times(a: Any, b: Any) -> Any:
    if isinstance(a, list) or isinstance(b, list):
        raise Unreadable("a set is not a factor")
    if isinstance(b, Identity):
        a, b = b, a
    if isinstance(a, Identity):
        if isinstance(b, Identity):
            return Identity(a.scale * b.scale)
        return a.scale * b if np.ndim(b) else Identity(a.scale * b)
    return tidy(a @ b) if isinstance(a, np.ndarray) and isinstance(b, np.ndarray) else a * b


def transposed(a: Any) -> Any:
    return a.T if isinstance(a, np.ndarray) else a


def power(a: Any, exponent: Any) -> Any:
    if not isinstance(a, np.ndarray):
        return np.float64(a) ** exponent
    if exponent == int(exponent):
        return np.linalg.matrix_power(a, int(exponent))
    if not equal(a, a.T):
        raise Unreadable("only a symmetric matrix has a root")
    values, vectors = np.linalg.eigh(a)
    values[np.abs(values) < 1e-12 * np.abs(values).max()] = 0
    return vectors * values**exponent @ vectors.T


def equal(a: Any, b: Any, tolerance: float = 1e-6) -> bool:
    """To `tolerance` of the largest entry: loose enough for a derivative by differences."""
    a, b = _alike(a, b)
    if isinstance(a, float | int) and isinstance(b, float | int):
        return math.isclose(a, b, rel_tol=tolerance, abs_tol=1e-9)
    a, b = np.asarray(a, dtype=float), np.asarray(b, dtype=float)
    scale = np.abs(a[np.isfinite(a)]).max(initial=0)
    return bool(np.all((a == b) | (np.abs(a - b) <= tolerance * scale + 1e-9)))
