"""The threads that answer requests. A few are kept, as SQLite is slow to open and to warm."""

import asyncio
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import copy_context
from typing import TypeVar

from django.db import connections

T = TypeVar("T")

MOST_KEPT = 4

# Each has one thread. The last to finish is the next to be used, so a quiet server warms only one.
_idle: list[ThreadPoolExecutor] = []
_lock = threading.Lock()


async def run(work: Callable[[], T]) -> T:
    """Never queues: if every thread is busy there is one more, so slow requests block nobody."""
    with _lock:
        thread = _idle.pop() if _idle else ThreadPoolExecutor(1, thread_name_prefix="request")
    done = thread.submit(copy_context().run, work)
    done.add_done_callback(lambda _done: _release(thread))
    return await asyncio.wrap_future(done)


def _release(thread: ThreadPoolExecutor) -> None:
    with _lock:
        if len(_idle) < MOST_KEPT:
            _idle.append(thread)
            return
    _retire(thread)


def _retire(thread: ThreadPoolExecutor) -> Future[None]:
    closed = thread.submit(connections.close_all)
    thread.shutdown(wait=False)
    return closed


@contextmanager
def running() -> Iterator[None]:
    """Closes their connections at the end, so that SQLite folds its log into the database."""
    try:
        yield
    finally:
        with _lock:
            threads, _idle[:] = list(_idle), []
        for thread in threads:
            _retire(thread).result()
