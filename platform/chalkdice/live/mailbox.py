"""Carries calls from other threads to an event loop, and wakes it once for all that are waiting."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextvars import Context
from functools import lru_cache
from typing import Any, TypeVar

T = TypeVar("T")


class Mailbox:
    """Nothing that it calls may raise."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._posted: deque[tuple[Callable[[Any], None], Any]] = deque()
        self._last: dict[Callable[[], None], None] = {}
        self._is_due = False

    def post(self, function: Callable[[T], None], argument: T) -> None:
        self._posted.append((function, argument))
        if not self._is_due:
            self._is_due = True
            # Or every call would have the first sender's context, such as their time zone.
            self._loop.call_soon_threadsafe(self._empty, context=Context())

    def afterwards(self, function: Callable[[], None]) -> None:
        """For a posted call. It runs once, after all that came with that call."""
        self._last[function] = None

    def _empty(self) -> None:
        self._is_due = False
        for _call in range(len(self._posted)):
            function, argument = self._posted.popleft()
            function(argument)
        due, self._last = self._last, {}
        for last in due:
            last()


mailbox_of = lru_cache(maxsize=1)(Mailbox)
