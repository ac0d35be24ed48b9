import asyncio
import io

import pytest
from django.http import FileResponse, HttpResponse
from django.test import RequestFactory
from django.urls import path

from chalkdice import request_threads, turns
from chalkdice.handler import Handler

pytestmark = [pytest.mark.urls(__name__), pytest.mark.django_db]
seen = []


def echo(request):
    seen.append(request)
    return HttpResponse(request.GET["word"])


def download(request):
    seen.append(file := io.BytesIO(b"a whole file"))
    return FileResponse(file)


urlpatterns = [path("echo/", echo), path("download/", download)]


@pytest.fixture(autouse=True)
def running():
    seen.clear()
    with request_threads.running():
        yield


async def get(address, query=b"", *, hangs_up=False):
    incoming, sent = asyncio.Queue(), []
    incoming.put_nowait({"type": "http.request"})
    if hangs_up:
        incoming.put_nowait({"type": "http.disconnect"})

    async def send(message):
        sent.append(message)

    scope = {"type": "http", "method": "GET", "path": address, "query_string": query}
    await Handler()({**scope, "headers": [(b"host", b"localhost")]}, incoming.get, send)
    return (sent[0]["status"], b"".join(part.get("body", b"") for part in sent)) if sent else None


def test_a_request_whose_browser_has_gone_by_its_turn_is_not_run(monkeypatch):
    monkeypatch.setattr(turns, "AT_ONCE", 1)
    monkeypatch.setattr(turns, "LONGEST_TURN", 1000)

    async def queue():
        return await asyncio.gather(
            get("/echo/", b"word=one"),
            get("/echo/", b"word=two", hangs_up=True),
            get("/echo/", b"word=three"),
        )

    assert asyncio.run(queue()) == [(200, b"one"), None, (200, b"three")]
    assert len(seen) == 2


def test_a_request_that_cannot_be_decoded_is_refused():
    assert asyncio.run(get("/echo/", b"word=\xff")) == (400, b"")


@pytest.mark.filterwarnings("ignore:StreamingHttpResponse must consume")
def test_a_streamed_file_is_sent_whole_and_then_closed():
    assert asyncio.run(get("/download/")) == (200, b"a whole file")
    assert seen[0].closed


def test_a_request_made_elsewhere_is_answered():
    request = RequestFactory().get("/echo/?word=hello")
    assert asyncio.run(Handler().get_response_async(request)).content == b"hello"
