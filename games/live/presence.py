"""Who has a page, or their table, open. It lives in the cache alone, and is never stored."""

from collections.abc import Iterable

from django.core.cache import DEFAULT_CACHE_ALIAS, caches

from games.live.table import LiveTable

SECONDS_REMEMBERED = 10

# Finding the caller's own would cost more than a mark does, and any thread may use this.
cache = caches.create_connection(DEFAULT_CACHE_ALIAS)


def _key(table_id: int, seat: int) -> str:
    return f"present:{table_id}:{seat}"


def mark(table_id: int, seat: int) -> None:
    cache.set(_key(table_id, seat), True, SECONDS_REMEMBERED)


def mark_signed_in(user_id: int) -> None:
    cache.set(f"signed-in:{user_id}", True, SECONDS_REMEMBERED)


def signed_in(user_ids: Iterable[int]) -> set[int]:
    """Those who have a tablet in front of them."""
    users = {f"signed-in:{user_id}": user_id for user_id in user_ids}
    return {users[key] for key in cache.get_many(users)}


def online(tables: Iterable[LiveTable]) -> set[tuple[int, int]]:
    """Pairs of table id and seat number."""
    seats = {_key(t.id, seat.number): (t, seat.number) for t in tables for seat in t.seats}
    here: set[tuple[int, int]] = set()
    for table, number in (seats[key] for key in cache.get_many(seats)):
        served = range(len(table.seats)) if table.is_passed_round else [number]
        here.update((table.id, each) for each in served)
    return here


def offline(tables: Iterable[LiveTable], here: set[tuple[int, int]]) -> set[tuple[int, int]]:
    """The people with a game to play who are not among those `online`."""
    playing = (table for table in tables if not table.is_finished)
    return {(t.id, seat.number) for t in playing for seat in t.seats if not seat.is_bot} - here
