"""One generator for every server: tables of sockets, each playing its own list of moves."""

import asyncio
import itertools
import statistics
import time
from collections import deque
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from websockets.asyncio.client import ClientConnection, connect

from benchmarks.speed.process import cpu_seconds, resident_mib

T = TypeVar("T")
LOST_AFTER = 20
CONNECTING_AT_ONCE = 20
# At its peak a server has this many moves in hand.
TABLES_AT_PEAK = 100


class Seat:
    """A socket, and whoever is waiting for its next view."""

    def __init__(self, socket: ClientConnection, is_view: Callable[[bytes], bool]) -> None:
        self.socket, self.is_view = socket, is_view
        self.next_view = asyncio.get_running_loop().create_future()
        self.tasks = [asyncio.create_task(self.listen())]

    async def listen(self) -> None:
        while True:
            await self.hear(await self.socket.recv(decode=False))

    async def send(self, message: str) -> None:
        await self.socket.send(message)

    async def hear(self, frame: bytes) -> None:
        if self.is_view(frame) and not self.next_view.done():
            self.next_view.set_result(None)

    def expect_view(self) -> "asyncio.Future[None]":
        self.next_view = asyncio.get_running_loop().create_future()
        return self.next_view

    def leave(self) -> None:
        for task in self.tasks:
            task.cancel()
        self.socket.transport.abort()


def open_socket(address: str, **options: Any) -> connect:
    return connect(
        address, compression=None, ping_interval=None, proxy=None, open_timeout=60, **options
    )


@dataclass
class Table:
    seats: Sequence[Seat]
    # The seat that makes each move, and what it sends.
    moves: deque[tuple[int, str]]

    async def move(self) -> float:
        """Seconds until every seat has the view that follows."""
        seat, message = self.moves.popleft()
        views, started = [each.expect_view() for each in self.seats], time.perf_counter()
        await self.seats[seat].send(message)
        async with asyncio.timeout(LOST_AFTER):
            for view in views:
                await view
        return time.perf_counter() - started


async def a_few_at_a_time(work: Iterable[Awaitable[T]]) -> list[T]:
    gate = asyncio.Semaphore(CONNECTING_AT_ONCE)

    async def in_turn(each: Awaitable[T]) -> T:
        async with gate:
            return await each

    return await asyncio.gather(*map(in_turn, work))


def p95_ms(seconds: Sequence[float]) -> float:
    return 1000 * statistics.quantiles(seconds, n=20)[-1]


async def paced(tables: Sequence[Table], rate: int, seconds: float) -> list[float]:
    """A move that cannot be sent on time is charged for the wait."""
    started = time.perf_counter()

    async def play(table: Table, first: int) -> list[float]:
        taken = []
        for number in range(first, int(rate * seconds), len(tables)):
            due = started + number / rate
            late = max(0, time.perf_counter() - due)
            await asyncio.sleep(due - time.perf_counter())
            taken.append(await table.move() + (late if taken else 0))
        return taken

    each = await asyncio.gather(*(play(table, first) for first, table in enumerate(tables)))
    return list(itertools.chain(*each))


async def peak(tables: Sequence[Table], seconds: float) -> float:
    """Moves a second, until the time is up or too few games are left to keep the server busy."""
    waiting, made = deque(table for table in tables if table.moves), itertools.count()
    started = time.perf_counter()
    stop_at = started + seconds

    async def play() -> None:
        nonlocal stop_at
        while waiting and time.perf_counter() < stop_at:
            await (table := waiting.popleft()).move()
            next(made)
            if table.moves:
                waiting.append(table)
            elif not waiting:
                stop_at = 0

    await asyncio.gather(*(play() for _player in range(TABLES_AT_PEAK)))
    return next(made) / (time.perf_counter() - started)


async def measure(pid: int, tables: Sequence[Table], rate: int, seconds: float) -> dict[str, float]:
    try:
        await paced(tables, rate, seconds / 5)  # for Node's compiler and our templates to warm up
        before = cpu_seconds(pid)
        taken = await paced(tables, rate, seconds)
        return {
            "cpu_ms": 1000 * (cpu_seconds(pid) - before) / len(taken),
            "p95_ms": p95_ms(taken),
            "rss_mib": resident_mib(pid),
            "peak": await peak(tables, seconds / 4),
        }
    finally:
        for seat in (seat for table in tables for seat in table.seats):
            seat.leave()
