"""When two answers count as the same."""

from collections.abc import Callable
from typing import Any

import numpy as np

Same = Callable[[Any, Any], bool]


def as_numbers(value: Any) -> np.ndarray:
    """An array of floats, from numbers of any type in lists, tuples or arrays."""
    if isinstance(value, tuple | list):
        return np.array([as_numbers(part).squeeze() for part in value])
    array = np.real_if_close(np.asarray(value))  # `eig` may give complex
    return (
        np.where(array.imag == 0, array.real, np.nan)
        if np.iscomplexobj(array)
        else array.astype(float)
    )


def shaped_like(actual: Any, expected: Any) -> Any:
    """`actual` as an array, if it is numbers. A column counts as a row, and [3] as 3."""
    try:
        numbers, wanted = as_numbers(actual), as_numbers(expected)
    except (TypeError, ValueError, OverflowError):
        return actual.tolist() if isinstance(actual, np.ndarray) else actual
    fits = numbers.squeeze().shape == wanted.squeeze().shape
    return numbers.reshape(wanted.shape) if fits else numbers


def agree(same: Same, actual: Any, expected: Any) -> bool:
    """Whether `actual`, in whatever form it came, is the `same` as `expected`."""
    try:
        with np.errstate(all="ignore"):
            return bool(same(shaped_like(actual, expected), expected))
    except (TypeError, ValueError, IndexError, OverflowError):  # not even the right kind of thing
        return False


def close(actual: Any, expected: Any, tolerance: float = 1e-6) -> bool:
    """The same shape, and the same numbers to within `tolerance` of the largest one expected."""
    actual, expected = np.real_if_close(actual), np.asarray(expected)  # `eig` may give complex
    if actual.shape != expected.shape:
        return False
    if actual.dtype.kind not in "biuf" or expected.dtype.kind not in "biuf":
        return bool(np.all(actual == expected))
    actual, expected = actual.astype(float), expected.astype(float)
    scale = np.abs(expected[np.isfinite(expected)]).max(initial=0)
    # Below 1e-12, what is expected is a zero with rounding error, and gives no scale.
    margin = tolerance * scale if scale > 1e-12 else min(tolerance, 1e-6)
    return bool(np.allclose(actual, expected, rtol=0, atol=margin))


def by_hand(actual: Any, expected: Any) -> bool:
    """Each number right to about three figures, or to two decimal places."""
    return np.shape(actual) == np.shape(expected) and bool(
        np.allclose(actual, expected, rtol=2e-3, atol=5.1e-3)
    )


def signs_matched(actual: Any, expected: Any) -> Any:
    """`actual`, with each column flipped if that brings it nearer to `expected`'s."""
    actual = np.asarray(actual)
    if actual.shape != np.shape(expected):
        return actual
    return actual * np.where(np.sum(actual * expected, axis=0) < 0, -1, 1)


def up_to_sign(actual: Any, expected: Any) -> bool:
    return close(signs_matched(actual, expected), expected)


def up_to_rotation(actual: Any, expected: Any) -> bool:
    """The same rows after some rotation or reflection: all their inner products agree."""
    actual, expected = np.real_if_close(actual), np.asarray(expected)
    return actual.shape == expected.shape and close(actual @ actual.T, expected @ expected.T)
