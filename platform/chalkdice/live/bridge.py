"""Carries hub notices between processes, over one Redis subscription each."""

import logging
import os
import queue
import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import redis
from django.conf import settings

from chalkdice import hub

logger = logging.getLogger(__name__)

CHANNEL = "chalkdice:notices"
SECONDS_BETWEEN_TRIES = 2
# After the sender's name.
WITH_NEWS = "+news"

_launch = secrets.token_hex(8)


class Bridge:
    def __init__(self, url: str) -> None:
        self.redis = redis.Redis.from_url(
            url,
            decode_responses=True,
            socket_connect_timeout=2,
            socket_timeout=2,
            health_check_interval=5,
        )
        # In a web process notices are queued, so that a slow Redis never holds up the writer.
        self.outbox: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        self.is_queueing = False
        self.stopping = threading.Event()

    @property
    def sender(self) -> str:
        return f"{_launch}-{os.getpid()}"  # a server may fork after importing this

    def publish(self, topic: str) -> None:
        mark = WITH_NEWS if isinstance(topic, hub.HadNews) else ""
        try:
            self.redis.publish(CHANNEL, f"{self.sender}{mark} {topic}")
        except redis.RedisError:
            logger.debug("A notice was lost; screens will catch up when they next reread")

    def send(self) -> None:
        while (topic := self.outbox.get()) is not None:
            self.publish(topic)

    def receive(self) -> None:
        while not self.stopping.is_set():
            try:
                self.listen()
            except redis.RedisError as error:
                logger.warning("Redis cannot be reached: %s", error)
                hub.deliver(hub.EVERYTHING)
                self.stopping.wait(SECONDS_BETWEEN_TRIES)

    def listen(self) -> None:
        with self.redis.pubsub() as subscription:
            subscription.subscribe(CHANNEL)
            while not self.stopping.is_set():
                match subscription.get_message(timeout=1):
                    case {"type": "subscribe"}:  # also after the client has reconnected by itself
                        hub.deliver(hub.EVERYTHING)
                    case {"type": "message", "data": str(notice)}:
                        self.hear(notice)

    def hear(self, notice: str) -> None:
        sender, _, topic = notice.partition(" ")
        if sender.removesuffix(WITH_NEWS) != self.sender:
            hub.deliver(topic, hub.ELSEWHERE if sender.endswith(WITH_NEWS) else None)


@cache
def _own() -> Bridge:
    return Bridge(settings.REDIS_URL)


def is_up() -> bool:
    try:
        return bool(_own().redis.ping())
    except redis.RedisError:
        return False


def pass_on(topic: str) -> None:
    """From any process: a worker's and a command's changes must reach screens too."""
    bridge = _own()
    (bridge.outbox.put if bridge.is_queueing else bridge.publish)(topic)


@contextmanager
def running() -> Iterator[None]:
    if not settings.REDIS_URL:
        yield
        return
    bridge = _own()
    for work in (bridge.send, bridge.receive):
        threading.Thread(target=work, name=f"bridge-{work.__name__}", daemon=True).start()
    bridge.is_queueing = True
    try:
        yield
    finally:
        _own.cache_clear()
        bridge.outbox.put(None)
        bridge.stopping.set()
