"""Starting up, signing in, and a class's grid in a growing school."""

import asyncio
import itertools
import shutil
import sqlite3
import statistics
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import httpx

from benchmarks.speed.process import resident_mib
from tests.support.server import Server

# A pupil's answers in a school year, at four lessons of five a week.
LINES_A_PUPIL = 800
LINES_A_WRITE = 100_000
VISITS = 9


def start_up(keep_in: Path) -> dict[str, float]:
    """Leaves the database that the first run made, which saves making another."""
    figures = {}
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        for name in ("first_page_first_run_s", "first_page_s"):
            server.kill()
            started = time.perf_counter()
            httpx.get(server.start().url, trust_env=False).raise_for_status()
            figures[name] = time.perf_counter() - started
        time.sleep(1)
        figures["idle_mib"] = resident_mib(server.process.pid)
        server.kill()
        for file in server.folder.glob("data/*.sqlite3*"):
            shutil.copy(file, keep_in)
    return figures


async def sign_in(server: Server, code: str, pictures: dict[int, list[str]]) -> float:
    """From the moment that all tap their last picture, until the last has their home page."""

    async def post(tablet: httpx.AsyncClient, path: str, **form: object) -> httpx.Response:
        token = tablet.cookies["csrftoken"]
        return await tablet.post(path, data={**form, "csrfmiddlewaretoken": token})

    tablets = {
        pk: httpx.AsyncClient(
            base_url=server.url, follow_redirects=True, trust_env=False, verify=False, timeout=60
        )
        for pk in pictures
    }
    for tablet in tablets.values():
        await tablet.get("/join/")
        await post(tablet, "/join/", code=code)
    started = time.perf_counter()
    homes = await asyncio.gather(
        *(post(tablet, f"/join/{pk}/", picture=pictures[pk]) for pk, tablet in tablets.items())
    )
    seconds = time.perf_counter() - started
    if not all("Hello" in home.text for home in homes):
        raise RuntimeError("A pupil did not reach their home page.")
    for tablet in tablets.values():
        await tablet.aclose()
    return seconds


def grid_seconds(
    server: Server, address: str, cookie: str, own: Sequence[int], totals: Sequence[int]
) -> list[float]:
    """The median time for the page, with each total of evidence in the school.

    Each total has a server, and they are visited in turn, as the machine's own speed wanders.
    """
    with ExitStack() as stack:
        database = stack.enter_context(closing(database_of(server)))
        _add_lines(database, own, len(own) * LINES_A_PUPIL)
        others = [pk for (pk,) in database.execute("SELECT id FROM accounts_user") if pk not in own]
        teachers = []
        for total in totals:
            [(count,)] = database.execute("SELECT count(*) FROM progress_evidence")
            _add_lines(database, others, total - count)
            url = stack.enter_context(_copy_of(server)).url
            teacher = httpx.Client(
                base_url=url, headers={"Cookie": cookie}, trust_env=False, timeout=60
            )
            teachers.append(stack.enter_context(teacher))
        visits = [
            [each.get(address).raise_for_status().elapsed.total_seconds() for each in teachers]
            for _visit in range(VISITS)
        ]
    return [statistics.median(seconds) for seconds in zip(*visits, strict=True)]


def database_of(server: Server) -> sqlite3.Connection:
    return sqlite3.connect(server.database, timeout=60)


@contextmanager
def _copy_of(server: Server) -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as folder, Server(folder) as copy:
        in_use = shutil.ignore_patterns("*.sqlite3*")
        shutil.copytree(server.folder / "data", copy.folder / "data", ignore=in_use)
        with closing(database_of(server)) as source, closing(database_of(copy)) as target:
            source.backup(target)
        yield copy.start()


def _add_lines(database: sqlite3.Connection, pupils: Sequence[int], count: int) -> None:
    facts = database.execute(
        "SELECT f.objective_id, f.id FROM curriculum_fact f"
        " JOIN curriculum_pack p ON p.id = f.pack_id WHERE p.key = 'produce-uk'"
    ).fetchall()
    each = zip(range(count), itertools.cycle(pupils), strict=False)
    rows = (
        (
            pupil,
            *facts[n // len(pupils) % len(facts)],
            "right" if n % 3 else "wrong",
            f"table:{n // 40}",
            f"-{(count - n) * 300 // count} days",
        )
        for n, pupil in each
    )
    database.execute("PRAGMA cache_size = -500000")
    # The server's own jobs write between these, and would give up on one long transaction.
    while some := list(itertools.islice(rows, LINES_A_WRITE)):
        with database:
            database.executemany(
                "INSERT INTO progress_evidence (pupil_id, objective_id, fact_id, result, source,"
                " at, item, question, guess_chance, answer, correction, voided)"
                " VALUES (?, ?, ?, ?, ?, datetime('now', ?), '', '', 0.25, 'summer', '', 0)",
                some,
            )
        time.sleep(0.2)
