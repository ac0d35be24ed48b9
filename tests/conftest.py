import gc
import itertools
import os
import threading

import pytest
import uvicorn
from django.core.cache import cache
from hypothesis import settings

from chalkdice.live.protocol import LightProtocol
from games.live import presence
from tests.support import world as worlds
from tests.support.server import Server, free_port, wait_for
from tests.support.services import Postgres, Redis

pytest_plugins = ["tests.support.databases"]

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")
# At the usual 700, nearly a tenth of the time goes on searching modules and kept games for garbage.
gc.set_threshold(50_000)

# In this order, so that the processes of a run end together, on files of short tests.
SLOW_FIRST = (
    "tests/browser/",
    "tests/devices/end_to_end/",
    "tests/chalkdice/server/",
    "tests/faults/",
    "tests/test_",
    "tests/games/",
)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    def place(item):
        path = item.nodeid.partition("::")[0]
        return [not path.startswith(start) for start in SLOW_FIRST], path

    items.sort(key=place)


def _fail_skips_in_ci(report):
    if report.skipped and os.environ.get("CI", "").lower() not in ("", "0", "false"):
        report.outcome = "failed"
        report.longrepr = f"In CI a skip is a failure. {report.longrepr[2]}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_skips_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_skips_in_ci((yield))


@pytest.fixture(autouse=True)
def _empty_cache():
    cache.clear()
    presence.marks.clear()


@pytest.fixture(autouse=True)
def _seeded_deals(monkeypatch):
    numbers = itertools.count()
    monkeypatch.setattr("games.services.tables.new_seed", lambda: f"test-seed-{next(numbers)}")


@pytest.fixture
def world(db):
    return worlds.build()


@pytest.fixture
def server(tmp_path):
    """Not yet started."""
    with Server(tmp_path) as unstarted:
        yield unstarted


@pytest.fixture
def database_url():
    with Postgres() as postgres:
        yield postgres.url


@pytest.fixture
def redis_url():
    with Redis() as redis:
        yield redis.url


@pytest.fixture
def ws_protocol():
    """The one that `serve` uses."""
    return LightProtocol


@pytest.fixture
def live_host(transactional_db, settings, ws_protocol):
    """The ASGI application on a real port, sharing this test's database. Bots keep still."""
    settings.BOT_PACE = 10_000
    port = free_port()
    running = uvicorn.Server(
        uvicorn.Config("chalkdice.asgi:application", port=port, log_config=None, ws=ws_protocol)
    )
    thread = threading.Thread(target=running.run)
    thread.start()
    wait_for(lambda: running.started, "uvicorn")
    yield f"127.0.0.1:{port}"
    running.should_exit = True
    thread.join()
