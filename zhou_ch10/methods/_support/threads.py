"""When one thread is quicker than several."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from threading import Lock

import scipy.linalg  # noqa: F401  (the controller sees only the libraries that are loaded)
from threadpoolctl import ThreadpoolController

_BLAS = ThreadpoolController().select(user_api="blas")
_lock, _limit, _callers = Lock(), ExitStack(), 0


@contextmanager
def one_thread() -> Iterator[None]:
    """NumPy and SciPy each bring a pool of threads, and taking turns they slow each other down.

    The limit holds for the whole process, so the first caller in sets it and the last out lifts it.
    """
    global _callers
    with _lock:
        if _callers == 0:
            _limit.enter_context(_BLAS.limit(limits=1))
        _callers += 1
    try:
        yield
    finally:
        with _lock:
            _callers -= 1
            if _callers == 0:
                _limit.close()
