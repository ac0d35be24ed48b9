"""Tells the open screens in this process that something changed.

A notice is only a nudge: every screen also rereads the database now and then, so a lost one heals.
"""

import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial

from chalkdice.plain_sql import database

# Takes the news, if any came with the notice: enough to redraw without a query.
Listener = Callable[[object], None]

# Every socket listens to this, for when notices may have been missed.
EVERYTHING = "everything"
# Stands for news that stayed in the process where it happened, and has to be fetched.
ELSEWHERE = object()


class HadNews(str):
    """A topic, for a relay, whose notice carried news in this process."""


_listeners: dict[str, set[Listener]] = {}
_lock = threading.Lock()
# Each is handed every topic published here, to pass on to other processes.
relays: list[Callable[[str], None]] = []


@contextmanager
def listening(topics: Iterable[str], listener: Listener) -> Iterator[None]:
    joined = set(topics)
    with _lock:
        for topic in joined:
            _listeners.setdefault(topic, set()).add(listener)
    try:
        yield
    finally:
        with _lock:
            for topic in joined:
                _listeners[topic].discard(listener)
                if not _listeners[topic]:
                    del _listeners[topic]


def publish(topic: str, news: object = None) -> None:
    """Sends a notice once the current transaction commits, and never if it rolls back."""
    publish_all({topic: news})


def publish_all(notices: Mapping[str, object]) -> None:
    """The news for each of several topics."""
    if notices:
        database().on_commit(partial(_send, notices))


def deliver(topic: str, news: object = None) -> None:
    """Hands a notice to this process's listeners alone, at once."""
    with _lock:
        listeners = list(_listeners.get(topic, ()))
    for listener in listeners:
        listener(news)


def _send(notices: Mapping[str, object]) -> None:
    for topic, news in notices.items():
        if topic in _listeners:
            deliver(topic, news)
        for relay in relays:
            relay(topic if news is None else HadNews(topic))
