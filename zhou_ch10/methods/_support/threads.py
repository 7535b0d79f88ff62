"""When one thread is quicker than several."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from threading import current_thread, main_thread

import scipy.linalg  # noqa: F401  (the controller sees only the libraries that are loaded)
from threadpoolctl import ThreadpoolController

_BLAS = ThreadpoolController().select(user_api="blas")
_limit, _callers = ExitStack(), 0


@contextmanager
def one_thread() -> Iterator[None]:
    """NumPy and SciPy each bring a pool of threads, and taking turns they slow each other down.

    The first caller in sets the limit, and the last out lifts it. Only the main thread does either:
    depending on the BLAS, a limit holds for all threads, or cannot be lifted by another.
    """
    global _callers
    if current_thread() is not main_thread():
        yield
        return
    if _callers == 0:
        _limit.enter_context(_BLAS.limit(limits=1))
    _callers += 1
    try:
        yield
    finally:
        _callers -= 1
        if _callers == 0:
            _limit.close()
