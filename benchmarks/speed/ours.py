"""Chalkdice under load, spoken to as its own pages would."""

import asyncio
import json
import random
import time
from collections import deque
from collections.abc import Sequence
from contextlib import suppress

from websockets.asyncio.client import ClientConnection

from benchmarks.speed import load
from benchmarks.speed.process import cpu_seconds
from benchmarks.speed.school import Script
from tests.support.server import Server

# As in live-view.js.
PING_WHEN_QUIET, PING_EVERY = 3, 5
QUIZ_SECONDS = 2


class Seat(load.Seat):
    def __init__(self, socket: ClientConnection) -> None:
        super().__init__(socket, lambda frame: frame.startswith((b"<", b'{"html"')))
        self.replies: asyncio.Queue[bytes] = asyncio.Queue()
        self.heard_at = self.spoke_at = time.monotonic()
        self.tasks.append(asyncio.create_task(self.ping()))

    async def ping(self) -> None:
        pinged_at = 0.0
        while True:
            ping_at = max(self.heard_at, pinged_at) + PING_WHEN_QUIET
            speak_at, now = self.spoke_at + PING_EVERY, time.monotonic()
            if now >= ping_at:
                pinged_at = now
                await self.send("ping")
            elif now >= speak_at:
                await self.send("here")
            else:
                await asyncio.sleep(min(ping_at, speak_at) - now + 0.001)

    async def send(self, message: str) -> None:
        self.spoke_at = time.monotonic()
        await super().send(message)

    async def hear(self, frame: bytes) -> None:
        self.heard_at = time.monotonic()
        if frame.startswith(b'{"ack"'):
            self.replies.put_nowait(frame)
        await super().hear(frame)

    async def play(self, message: str) -> None:
        """Returns once the move is acknowledged."""
        await self.send(message)
        async with asyncio.timeout(load.LOST_AFTER):
            if refusal := json.loads(await self.replies.get())["refused"]:
                raise RuntimeError(f"{message} was refused: {refusal}")


async def sit(server: Server, path: str, cookie: str) -> Seat:
    headers = {"Cookie": cookie, "Origin": server.url}
    socket = await load.open_socket(
        f"ws://127.0.0.1:{server.port}{path}?bare", additional_headers=headers
    )
    await socket.recv()
    return Seat(socket)


async def _seats(server: Server, table_id: int, cookies: Sequence[str]) -> list[Seat]:
    return [await sit(server, f"/tables/{table_id}/live/", cookie) for cookie in cookies]


async def measure(
    server: Server, scripts: Sequence[Script], rate: int, seconds: float
) -> dict[str, float]:
    async def table(script: Script) -> load.Table:
        seats = await _seats(server, script.table_id, script.cookies[:-1])
        return load.Table(seats, deque(script.moves))

    tables = await load.a_few_at_a_time(map(table, scripts))
    return await load.measure(server.process.pid, tables, rate, seconds)


async def cost_of_a_move(server: Server, scripts: Sequence[Script], most_moves: int) -> float:
    """Milliseconds of the server's CPU, one move at a time, with every seat's view drawn."""
    spent = made = 0.0
    for script in scripts:
        has_host = any(seat == -1 for seat, _message in script.moves)
        seats = await _seats(server, script.table_id, script.cookies[: None if has_host else -1])
        before, moves = cpu_seconds(server.process.pid), script.moves[: most_moves - int(made)]
        for seat, message in moves:
            await seats[seat].play(message)
            await asyncio.sleep(0.003)  # or the next would overtake its views, and spare them
        spent, made = spent + cpu_seconds(server.process.pid) - before, made + len(moves)
        for each in seats:
            each.leave()
    return 1000 * spent / made


async def quiz(server: Server, script: Script, lesson_id: int) -> list[float]:
    """For each answer that is acknowledged: seconds until that, and its pupil's new screen."""
    *cookies, teacher = script.cookies
    path = f"/tables/{script.table_id}/live/"
    host = await sit(server, f"/lessons/{lesson_id}/projector/live/", teacher)
    seats = await load.a_few_at_a_time(sit(server, path, cookie) for cookie in cookies)

    def move(window: str, **fields: object) -> str:
        return json.dumps({"key": window, "window": window, "move": fields})

    await load.a_few_at_a_time(seat.play(move("lobby-0", type="join")) for seat in seats)
    await asyncio.sleep(1)
    asked = [seat.expect_view() for seat in seats]
    await host.play(move("lobby-0", type="next"))
    await asyncio.gather(*asked)
    taken: list[float] = []

    async def answer(seat: Seat, after: float) -> None:
        await asyncio.sleep(after)
        view, started = seat.expect_view(), time.perf_counter()
        with suppress(TimeoutError):
            await seat.play(move("asking-1", type="answer", answer=["Mersey"]))
            await asyncio.wait_for(view, load.LOST_AFTER)
            taken.append(time.perf_counter() - started)

    moments = random.Random(0)
    await asyncio.gather(*(answer(seat, moments.uniform(0, QUIZ_SECONDS)) for seat in seats))
    await host.play(move("asking-1", type="next"))
    for seat in (host, *seats):
        seat.leave()
    return taken
