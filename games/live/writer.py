"""One thread makes every change to a table, and commits whatever has queued up together.

One fsync then serves many moves, and none is acknowledged before it is on disk.
"""

import queue
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from functools import partial, wraps
from typing import Any, NamedTuple, ParamSpec, TypeVar

from django.db import Error, connection, transaction

from chalkdice import metrics, outages
from chalkdice.plain_sql import database, keep_database, rows
from games.live.batches import Alike, batches
from games.live.traffic import Traffic

P = ParamSpec("P")
T = TypeVar("T")
Unit = tuple[Callable[[], Any], Future[Any]]

LARGEST_GROUP = 200
IDLE_SECONDS = 1
# Others try for SQLite's lock ten times a second, and a writer that never rests starves them.
REST_SECONDS, REST_EVERY = 0.11, 3
# A batch's savepoint would spill into a file, and every 200 moves would wait for a checkpoint.
SQLITE_PRAGMAS = ("temp_store = MEMORY", "wal_autocheckpoint = 4000")
DEADLOCK = "40P01"  # PostgreSQL's code

_queue: queue.SimpleQueue[Unit | None] = queue.SimpleQueue()
_thread: threading.Thread | None = None
# Of moves from pages. Other callers wait for each reply, so holding one would bring no company.
traffic = Traffic()


def submit(work: Callable[[], T]) -> Future[T]:
    """Runs `work` in a transaction. Outside a web process, that is here and now."""
    done: Future[T] = Future()
    if _thread is None or _thread is threading.current_thread():
        _commit([(work, done)])
    else:
        _queue.put((work, done))
    return done


def unit(function: Callable[P, T]) -> Callable[P, T]:
    """Makes a function run whole on the writer, while its caller waits."""

    @wraps(function)
    def on_writer(*args: P.args, **kwargs: P.kwargs) -> T:
        if connection.in_atomic_block and _thread not in (None, threading.current_thread()):
            raise RuntimeError("Waiting for the writer inside a transaction would block it.")
        return submit(partial(function, *args, **kwargs)).result()

    return on_writer


def _commit(group: list[Unit]) -> None:
    # A caller that has gone away cancels its unit; it will send it again.
    group = [(work, done) for work, done in group if done.set_running_or_notify_cancel()]
    for deadlocked in _attempt(group, may_retry=True):
        _attempt([deadlocked], may_retry=False)


class _Failure(NamedTuple):
    error: Exception


def _attempt(group: list[Unit], *, may_retry: bool) -> list[Unit]:
    """Returns the units that lost a deadlock with another process, and have no answer yet."""
    try:
        with transaction.atomic():
            results = _results([work for work, _done in group])
    except Exception as error:
        results = [_Failure(error)] * len(group)
        if not connection.in_atomic_block:
            outages.drop_dead_connection()
    deadlocked = []
    for (work, done), result in zip(group, results, strict=True):
        if not isinstance(result, _Failure):
            done.set_result(result)
        elif may_retry and getattr(result.error.__cause__, "sqlstate", None) == DEADLOCK:
            deadlocked.append((work, done))
        else:
            done.set_exception(result.error)
    return deadlocked


def _results(group: list[Callable[[], Any]]) -> list[Any]:
    if len(group) == 1:
        return [group[0]()]
    results: list[Any] = []
    for batch in batches(group):
        shared = _in_savepoint(partial(_together, batch)) if len(batch) > 1 else None
        results += shared if isinstance(shared, list) else map(_in_savepoint, batch)
    return results


def _together(batch: list[Alike[Any, T]]) -> list[T] | None:
    results = batch[0].do_all([each.item for each in batch])
    return None if database().needs_rollback else results


def _in_savepoint(work: Callable[[], T]) -> T | _Failure:
    """As `atomic` would, but always under one name, so that its statements are parsed once."""
    db = database()
    callbacks = len(db.run_on_commit)
    rows("SAVEPOINT unit", [])
    result: T | _Failure
    try:
        result = work()
        if not db.needs_rollback:
            rows("RELEASE unit", [])
            return result
    except Exception as error:
        result = _Failure(error)
    db.needs_rollback = False
    del db.run_on_commit[callbacks:]
    _undo(result)
    rows("RELEASE unit", [])
    return result


def _undo(result: object) -> None:
    try:
        rows("ROLLBACK TO unit", [])
    except Error as error:
        # A full disk or a lost connection has undone the whole group, and the unit heard why.
        cause = result.error if isinstance(result, _Failure) else error
    else:
        return
    raise cause


def _next() -> Unit | None:
    try:
        return _queue.get(timeout=IDLE_SECONDS)
    except queue.Empty:
        first = _queue.get()
        outages.drop_dead_connection()  # the database may have restarted meanwhile
        return first


def _gather() -> list[Unit | None]:
    waiting = [_next()]
    if _queue.empty() and (seconds := traffic.wait_at(time.monotonic())):
        with suppress(queue.Empty):
            waiting.append(_queue.get(timeout=seconds))
    while len(waiting) < LARGEST_GROUP and not _queue.empty():
        waiting.append(_queue.get())
    return waiting


class Shift:
    """A few seconds of the writer's time, and how much of it went on writing."""

    def __init__(self, began: float) -> None:
        self.began, self.busy = began, 0.0

    def rest_after(self, started: float, ended: float) -> float:
        """Seconds to rest after this commit: none, unless there has hardly been a gap."""
        self.busy += ended - started
        if ended - self.began < REST_EVERY:
            return 0
        rest = REST_SECONDS if ended - self.began - self.busy < REST_SECONDS else 0
        self.began, self.busy = ended + rest, 0
        return rest


def _serve() -> None:
    keep_database()
    if connection.vendor == "sqlite":
        with suppress(Error):  # such as a full disk, which the first unit will report
            for pragma in SQLITE_PRAGMAS:
                rows(f"PRAGMA {pragma}", [])
    stopping, shift = False, Shift(time.monotonic())
    while not stopping:
        waiting = _gather()
        stopping = None in waiting
        group = [item for item in waiting if item]
        metrics.writes.inc(len(group))
        started = time.monotonic()
        _commit(group)
        ended = time.monotonic()
        metrics.commit_seconds.observe(ended - started)
        if (rest := shift.rest_after(started, ended)) and connection.vendor == "sqlite":
            time.sleep(rest)
    connection.close()


@contextmanager
def running() -> Iterator[None]:
    global _thread
    thread = _thread = threading.Thread(target=_serve, name="writer", daemon=True)
    thread.start()
    try:
        yield
    finally:
        _queue.put(None)
        thread.join()
        _thread = None
