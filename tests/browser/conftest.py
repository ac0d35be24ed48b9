import pytest
from playwright.sync_api import sync_playwright

from tests.support.classroom import LEAN, Classroom, find_chromium
from tests.support.server import Server


# Not for the session: while Playwright runs, Django refuses queries from its thread.
@pytest.fixture(scope="package")
def browser():
    chromium = find_chromium()
    if not chromium:
        pytest.skip("Chromium was not found: put it on PATH, or set CHALKDICE_CHROMIUM")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=LEAN)


@pytest.fixture(scope="module")
def shared_classroom(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("school")) as server:
        yield (classroom := Classroom(browser, server))
        classroom.close_devices()


@pytest.fixture
def classroom(shared_classroom):
    shared_classroom.faults.clear()
    shared_classroom.deal(None)
    yield shared_classroom
    shared_classroom.close_devices()
    assert shared_classroom.faults == []
    assert "Traceback" not in shared_classroom.server.output
