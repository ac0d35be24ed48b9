"""Serves any feed over a WebSocket, at the feed's own address."""

import asyncio
import io
import logging
import random
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from importlib import import_module
from typing import Any, TypeVar
from urllib.parse import urlsplit

import msgspec
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.contrib import auth
from django.core.exceptions import DisallowedHost, PermissionDenied
from django.core.handlers.asgi import ASGIRequest
from django.db import connection
from django.http import Http404
from django.urls import resolve
from django.utils import timezone

from chalkdice import hub, metrics, outages
from chalkdice.accounts.authentication import bearer_token
from chalkdice.accounts.models import User
from chalkdice.accounts.selectors import token_holder
from chalkdice.accounts.services import access_topic
from chalkdice.live import limits
from chalkdice.live.feed import BadMessage, Feed, Reply, not_saved, page_owner
from chalkdice.live.mailbox import mailbox_of
from chalkdice.live.wire import wire_of

logger = logging.getLogger(__name__)

NO_ACCESS = (Http404, PermissionDenied, DisallowedHost)
CLOSE_BAD_MESSAGE, CLOSE_NO_ACCESS, CLOSE_FAULT = 4400, 4403, 4500
CLOSE_TOO_LARGE, CLOSE_TOO_MANY = 1009, 4429
# Either says that the browser is there. Only a ping is answered.
PING, HERE = "ping", "here"
# In the query: a view that starts with "<" may come as it is, and not inside JSON.
BARE = b"bare"
HEARTBEAT_SECONDS = 2
SECONDS_AFTER_AN_OUTAGE = 1

T = TypeVar("T")

# More would only take turns with each other, and with the writer.
_readers = ThreadPoolExecutor(2, thread_name_prefix="feeds")
# By user.
_open_sockets: Counter[int] = Counter()
_route_of = lru_cache(maxsize=1024)(resolve)


def open_feed(scope: Any) -> Feed:
    """The feed at this socket's address, if whoever holds the socket may see it now."""
    request = ASGIRequest({**scope, "method": "GET"}, io.BytesIO())
    route = _route_of(request.path_info)
    if not hasattr(route.func, "feed"):
        raise Http404
    feed: Feed = route.func.feed(_user(request), **route.kwargs)
    return feed


def _user(request: ASGIRequest) -> User:
    host = request.get_host()
    user: object = None
    if token := bearer_token(request.headers.get("Authorization", "")):
        user = token_holder(token)
    # A browser sends its cookies whichever site opens the socket.
    elif urlsplit(request.headers.get("Origin", "")).netloc == host:
        sessions = import_module(settings.SESSION_ENGINE)
        request.session = sessions.SessionStore(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
        user = auth.get_user(request)
    return page_owner(request, user)


async def _in_thread(function: Callable[..., T], *args: Any) -> T:
    def read() -> T:
        try:
            return function(*args)
        finally:
            # Opening SQLite costs more than the reading does. PostgreSQL's goes back to its pool.
            if connection.vendor != "sqlite":
                connection.close()

    return await asyncio.get_running_loop().run_in_executor(_readers, read)


async def _with_cache(function: Callable[..., T], *args: Any) -> T:
    return await asyncio.to_thread(function, *args) if settings.REDIS_URL else function(*args)


def _wake(waiting: asyncio.Future[None]) -> None:
    if not waiting.done():
        waiting.set_result(None)


class FeedSocket(AsyncWebsocketConsumer):
    feed: Feed
    streaming: asyncio.Task[None] | None = None
    alarm: asyncio.TimerHandle | None = None
    is_closed = is_behind = False
    # Whether `streaming` waits for nothing but news.
    is_idle = False
    hash_shown: int | None = None

    async def connect(self) -> None:
        try:
            self.feed = await _in_thread(open_feed, self.scope)
        except Exception as error:
            if not (isinstance(error, NO_ACCESS) or outages.behind(error)):
                raise
            await self.close()
            return
        user_id = self.feed.user.pk
        may_call = await _with_cache(limits.may_call, user_id)
        await self.accept()
        if not may_call or _open_sockets[user_id] >= limits.MOST_SOCKETS:
            await self.close(CLOSE_TOO_MANY)
            return
        self.allowance = limits.Allowance()
        self.loop = asyncio.get_running_loop()
        self.mailbox, self.wire = mailbox_of(self.loop), wire_of(self.scope)
        self.takes_bare_html = BARE in self.scope.get("query_string", b"").split(b"&")
        self.nudged = self.loop.create_future()
        self.news: object = None
        self.is_stale, self.heartbeat_at = True, 0.0
        self.streaming = asyncio.create_task(self.stream())
        _open_sockets[user_id] += 1
        self.streaming.add_done_callback(lambda _task: _open_sockets.subtract([user_id]))

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # Channels' own loop makes a task, and hops to a thread, for every message.
        self.scope, self.base_send = scope, send
        try:
            while (message := await receive())["type"] != "websocket.disconnect":
                if message["type"] == "websocket.connect":
                    await self.connect()
                else:
                    await self.receive(message.get("text"), message.get("bytes"))
        except OSError:
            pass  # the browser went away mid-reply
        finally:
            for pending in (self.streaming, self.alarm):
                if pending:
                    pending.cancel()

    async def close(self, code: int | bool | None = None, reason: str | None = None) -> None:
        if not self.is_closed:
            self.is_closed = True
            await super().close(code, reason)

    async def say(self, text: str) -> None:
        if not self.is_closed:
            await self.base_send({"type": "websocket.send", "text": text, "bytes": None})

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.is_closed:
            return  # it was already on its way
        message = bytes_data or (text_data or "").encode()
        if len(message) > limits.LARGEST_MESSAGE:
            await self.close(CLOSE_TOO_LARGE)
        elif not self.allowance.spend():
            await self.close(CLOSE_TOO_MANY)
        elif text_data is None:
            await self.close(CLOSE_BAD_MESSAGE)
        elif text_data == PING:
            await self.say("{}")
        elif text_data != HERE:
            await self.answer(message)
        if time.monotonic() > self.heartbeat_at:
            self.heartbeat_at = time.monotonic() + HEARTBEAT_SECONDS
            await _with_cache(self.feed.heartbeat)

    async def answer(self, message: bytes) -> None:
        reply: Reply
        try:
            reply = await self.result_of(self.feed.handle(message))
        except BadMessage:
            await self.close(CLOSE_BAD_MESSAGE)
            return
        except Exception as error:
            reply = not_saved(error)
        await self.say(msgspec.json.encode(reply).decode())

    async def result_of(self, work: Future[T]) -> T:
        """As `asyncio.wrap_future`, at a third of its cost."""
        done = self.loop.create_future()

        def tell(_work: Future[T]) -> None:
            if not done.cancelled():  # in which case the loop may have closed
                self.mailbox.post(_wake, done)

        work.add_done_callback(tell)
        try:
            await done
        except asyncio.CancelledError:
            work.cancel()
            raise
        return work.result()

    async def stream(self) -> None:
        topics = [*self.feed.topics(), access_topic(self.feed.user.pk), hub.EVERYTHING]
        try:
            with hub.listening(topics, self.hear), metrics.sockets.track_inprogress():
                await self.send_frames()
        except NO_ACCESS:
            await self.close(CLOSE_NO_ACCESS)
        except OSError:
            pass  # the browser went away mid-frame
        except Exception:
            logger.exception("The feed at %s failed", self.scope["path"])
            await self.close(CLOSE_FAULT)

    async def send_frames(self) -> None:
        """Only the latest news is drawn, so a slow tablet skips frames and never falls behind."""
        while True:
            self.nudged = self.loop.create_future()
            news, self.news = self.news, None
            is_behind, self.is_behind = self.is_behind, False
            if is_behind and not self.is_stale:
                news = await self.fetch_news()
                self.is_stale |= news is None
            if self.is_stale:
                await self.show(await self.reread())
            elif news is not None:
                await self.show(self.feed.render_news(news))
            if self.feed.gap:
                await asyncio.sleep(self.feed.gap)
            self.is_idle = not (self.feed.gap or self.nudged.done())
            await self.nudged

    async def show(self, html: str | None) -> None:
        if frame := self.frame_of(html):
            await self.say(frame.decode())

    def frame_of(self, html: str | None) -> bytes | None:
        """None if the browser has it already."""
        if html is None or hash(html) == self.hash_shown:
            return None
        self.hash_shown = hash(html)
        is_bare = self.takes_bare_html and html.startswith("<")
        return html.encode() if is_bare else msgspec.json.encode({"html": html})

    def show_news(self) -> None:
        """At once if there is nothing to wait for, which spares waking `streaming`."""
        if not (self.is_idle and self.wire and self.wire.is_clear()):
            self.nudge()
            return
        news, self.news = self.news, None
        try:
            if frame := self.frame_of(self.feed.render_news(news)):
                self.wire.put(frame)
        except Exception as error:
            self.is_idle = False
            if not self.nudged.done():
                # A future refuses a bare StopIteration.
                self.nudged.set_exception(ExceptionGroup("The news could not be drawn", [error]))

    async def fetch_news(self) -> object:
        try:
            return await _in_thread(self.feed.fetch_news)
        except Exception as error:
            if not outages.behind(error):
                raise
            return None

    async def reread(self) -> str:
        """Sits out an outage, so that the socket stays open and catches up when it is over."""
        while True:
            self.is_stale = False
            try:
                html = await _in_thread(self.read)
            except Exception as error:
                if not outages.behind(error):
                    raise
            else:
                self.set_alarm()
                return str(html)
            await asyncio.sleep(SECONDS_AFTER_AN_OUTAGE)

    def set_alarm(self) -> None:
        seconds = self.feed.reread_every
        if self.alarm:
            self.alarm.cancel()
        else:
            seconds *= random.random()  # or a class that came together would reread together
        if expires_at := self.feed.user.expires_at:
            seconds = min(seconds, (expires_at - timezone.now()).total_seconds())
        self.alarm = self.loop.call_later(seconds, self.note, None)

    def read(self) -> str:
        self.feed = open_feed(self.scope)
        return self.feed.html()

    def hear(self, news: object) -> None:
        """Called from whichever thread published."""
        self.mailbox.post(self.note, news)

    def note(self, news: object) -> None:
        if news is None:
            self.is_stale = True
            self.nudge()
        elif news is hub.ELSEWHERE:
            self.is_behind = True
            self.nudge()
        else:
            self.news = news
            self.mailbox.afterwards(self.show_news)

    def nudge(self) -> None:
        self.is_idle = False
        _wake(self.nudged)
