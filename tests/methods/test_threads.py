from contextlib import ExitStack
from threading import Event, Thread

import pytest
from threadpoolctl import threadpool_info, threadpool_limits

from zhou_ch10.methods._support.threads import one_thread


def blas_threads():
    return {pool["num_threads"] for pool in threadpool_info() if pool["user_api"] == "blas"}


@pytest.fixture(autouse=True)
def two_threads():
    with threadpool_limits(2, user_api="blas"):
        if blas_threads() != {2}:
            pytest.skip("this BLAS has no threads to limit")
        yield


def test_the_limit_lasts_until_the_last_of_two_interleaved_callers_leaves():
    first, second = ExitStack(), ExitStack()
    first.enter_context(one_thread())
    second.enter_context(one_thread())
    first.close()
    assert blas_threads() == {1}
    second.close()
    assert blas_threads() == {2}


def test_another_thread_may_come_in_later_and_leave_later():
    inside, may_leave = Event(), Event()

    def work():
        with one_thread():
            inside.set()
            may_leave.wait()

    worker = Thread(target=work)
    with one_thread():
        worker.start()
        inside.wait()
    may_leave.set()
    worker.join()
    assert blas_threads() == {2}


def test_an_error_lifts_the_limit():
    with pytest.raises(KeyboardInterrupt), one_thread():
        raise KeyboardInterrupt
    assert blas_threads() == {2}
