import asyncio
import threading
from contextvars import ContextVar

import pytest
from django.db import close_old_connections, connection

from chalkdice import request_threads


@pytest.fixture(autouse=True)
def running():
    with request_threads.running():
        yield


def test_one_request_after_another_uses_one_thread_and_leaves_nothing_behind():
    user = ContextVar("user", default=None)

    def request():
        found = user.get()
        user.set("Ada")
        return threading.current_thread(), found

    first, second = (asyncio.run(request_threads.run(request)) for _ in range(2))
    assert first == second == (first[0], None)


def test_slow_requests_block_nobody_and_their_threads_are_not_all_kept():
    count = request_threads.MOST_KEPT * 3
    everyone = threading.Barrier(count, timeout=30)

    def request():
        everyone.wait()
        return threading.current_thread()

    async def crowd():
        return set(await asyncio.gather(*(request_threads.run(request) for _ in range(count))))

    assert len(asyncio.run(crowd()) & asyncio.run(crowd())) == request_threads.MOST_KEPT


def test_sqlite_stays_open_between_requests_until_the_server_stops(db):
    def request():
        connection.ensure_connection()
        close_old_connections()
        return connection.connection

    with request_threads.running():
        first, second = (asyncio.run(request_threads.run(request)) for _ in range(2))
        if connection.vendor == "postgresql":
            assert first is second is None  # they went back to the pool
            return
        assert first is second
        assert first.execute("SELECT 1").fetchone() == (1,)
    with pytest.raises(connection.Database.ProgrammingError, match="closed"):
        first.execute("SELECT 1")
