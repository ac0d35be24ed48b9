"""Who has a page, or their table, open. It is kept for seconds, and is never stored."""

import time
from collections.abc import Iterable

from django.conf import settings
from django.core.cache import cache

from games.live.table import LiveTable

SECONDS_REMEMBERED = 10
SECONDS_BETWEEN_SWEEPS = 60


class OwnMarks:
    """Stands in for the cache where there is no Redis, as it is marked so often."""

    def __init__(self) -> None:
        self.until: dict[str, float] = {}
        self.swept_at = 0.0

    def set(self, key: str, value: bool, timeout: float) -> None:
        if (now := time.time()) - self.swept_at > SECONDS_BETWEEN_SWEEPS:
            self.swept_at = now
            self.until = {each: at for each, at in self.until.copy().items() if at > now}
        self.until[key] = now + timeout

    def get_many(self, keys: Iterable[str]) -> list[str]:
        now = time.time()
        return [key for key in keys if self.until.get(key, 0) > now]

    def clear(self) -> None:
        self.until = {}


marks = cache if settings.REDIS_URL else OwnMarks()


def _key(table_id: int, seat: int) -> str:
    return f"present:{table_id}:{seat}"


def mark(table_id: int, seat: int) -> None:
    marks.set(_key(table_id, seat), True, SECONDS_REMEMBERED)


def mark_signed_in(user_id: int) -> None:
    marks.set(f"signed-in:{user_id}", True, SECONDS_REMEMBERED)


def signed_in(user_ids: Iterable[int]) -> set[int]:
    """Those who have a tablet in front of them."""
    users = {f"signed-in:{user_id}": user_id for user_id in user_ids}
    return {users[key] for key in marks.get_many(users)}


def online(tables: Iterable[LiveTable]) -> set[tuple[int, int]]:
    """Pairs of table id and seat number."""
    seats = {_key(t.id, seat.number): (t, seat.number) for t in tables for seat in t.seats}
    here: set[tuple[int, int]] = set()
    for table, number in (seats[key] for key in marks.get_many(seats)):
        served = range(len(table.seats)) if table.is_passed_round else [number]
        here.update((table.id, each) for each in served)
    return here


def offline(tables: Iterable[LiveTable], here: set[tuple[int, int]]) -> set[tuple[int, int]]:
    """The people with a game to play who are not among those `online`."""
    playing = (table for table in tables if not table.is_finished)
    return {(t.id, seat.number) for t in playing for seat in t.seats if not seat.is_bot} - here
