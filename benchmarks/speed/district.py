"""Two web processes on PostgreSQL and Redis, with every table's seats split between them."""

import tempfile
from collections import deque
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

import uvloop
from django.db import connection

from benchmarks.speed import load, ours
from benchmarks.speed.process import children, cpu_seconds
from benchmarks.speed.school import Script
from chalkdice.server.backups import saving
from tests.support.server import Server
from tests.support.services import Postgres, Redis

SECONDS_BETWEEN_A_PUPILS_MOVES = 10


def measure(scripts: Sequence[Script], seconds: float) -> dict[str, float]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        saving.save(backup := folder / "backup.zip")
        connection.close()
        postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
        shared = {
            "DATABASE_URL": postgres.url,
            "REDIS_URL": redis.url,
            "CHALKDICE_DATA_DIR": str(folder / "data"),
        }
        servers = [stack.enter_context(Server(folder / name, **shared)) for name in "ab"]
        servers[0].run("restore", backup).check_returncode()
        web = [server.start("--web-only").process.pid for server in servers]
        postmaster = int(Path(postgres.folder, "db/postmaster.pid").read_text().split()[0])

        def spent() -> tuple[float, float]:
            services = [redis.process.pid, *children(postmaster)]
            return sum(map(cpu_seconds, web)), sum(map(cpu_seconds, services))

        async def play() -> dict[str, float]:
            tables = await load.a_few_at_a_time(_table(servers, script) for script in scripts)
            seats = [seat for table in tables for seat in table.seats]
            rate = len(seats) // SECONDS_BETWEEN_A_PUPILS_MOVES
            await load.paced(tables, rate, seconds / 5)
            before, taken, after = spent(), await load.paced(tables, rate, seconds), spent()
            for seat in seats:
                seat.leave()
            return {
                "web_cpu_ms": 1000 * (after[0] - before[0]) / len(taken),
                "services_cpu_ms": 1000 * (after[1] - before[1]) / len(taken),
                "p95_ms": load.p95_ms(taken),
            }

        return uvloop.run(play())


async def _table(servers: Sequence[Server], script: Script) -> load.Table:
    path, cookies = f"/tables/{script.table_id}/live/", enumerate(script.cookies[:-1])
    seats = [await ours.sit(servers[seat % 2], path, cookie) for seat, cookie in cookies]
    return load.Table(seats, deque(script.moves))
