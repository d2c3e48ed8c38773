"""Stopping a learner's function that runs too long."""

import ctypes
import threading
from collections.abc import Iterator
from contextlib import contextmanager


class TooSlow(BaseException):
    """Time is up. Not an Exception, so that the learner's own `except Exception` lets it pass."""


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Raise TooSlow inside the block once it has run for this long."""
    # Signals would not do: Windows has no alarm, and widget callbacks run off the main thread.
    thread = ctypes.c_ulong(threading.get_ident())
    still_running = threading.Lock()

    def interrupt() -> None:
        if still_running.acquire(blocking=False):
            ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(TooSlow))

    timer = threading.Timer(seconds, interrupt)
    timer.daemon = True
    timer.start()
    try:
        yield
    finally:
        if not still_running.acquire(blocking=False):
            timer.join()  # the interrupt is on its way: let it land here, not in the caller
        timer.cancel()
