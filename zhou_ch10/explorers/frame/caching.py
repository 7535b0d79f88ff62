"""Results that are kept for later are shared, so their arrays are made read-only."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar

import numpy as np
from scipy.sparse import issparse

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
MOST_KEPT = 32


def read_only(result: Result) -> Result:
    """Lock every array in `result`, which may be nested in tuples, lists and dicts."""
    parts: Any = ()
    if isinstance(result, np.ndarray):
        result.flags.writeable = False
    elif issparse(result):
        parts = [result.data]  # type: ignore[attr-defined]
    elif isinstance(result, dict):
        parts = result.values()
    elif isinstance(result, tuple | list):
        parts = result
    for part in parts:
        read_only(part)
    return result


def cached(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Remember a function's latest results."""

    @lru_cache(maxsize=MOST_KEPT)
    @wraps(function)
    def remembered(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        return read_only(function(*args, **kwargs))

    return remembered  # type: ignore[return-value]
