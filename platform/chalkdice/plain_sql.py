"""Runs the few hand-written statements that are part of every move."""

import sqlite3
import threading
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper

Row = tuple[Any, ...]


class _Thread(threading.local):
    database: BaseDatabaseWrapper | None = None


_this_thread = _Thread()


def keep_database() -> None:
    """For a thread that never runs an event loop: spares it Django's search at each statement."""
    _this_thread.database = connections[DEFAULT_DB_ALIAS]


def database() -> BaseDatabaseWrapper:
    return _this_thread.database or connections[DEFAULT_DB_ALIAS]


def rows(sql: str, values: Sequence[Any]) -> list[Row]:
    """`sql` has `%s` for each value, and no other per cent sign."""
    db = database()
    is_usual = db.in_atomic_block and not (db.needs_rollback or db.execute_wrappers)
    if db.vendor == "sqlite" and is_usual and not db.force_debug_cursor:
        # Django's cursor costs more than SQLite takes to run these.
        try:
            return list(db.connection.execute(_for_sqlite(sql), values))
        except sqlite3.Error:
            with db.wrap_database_errors:
                raise
    with db.cursor() as cursor:
        cursor.execute(sql, values)
        return cursor.fetchall() if cursor.description else []


def rows_given(sql: str, given: Sequence[Sequence[Any]], *more: Any) -> list[Row]:
    """`sql` has `{given}` for a VALUES list of these rows. Any `%s` after it takes from `more`."""
    listing = _listing(sql, len(given), len(given[0]))
    return rows(listing, [*chain.from_iterable(given), *more])


@lru_cache(maxsize=256)
def _listing(sql: str, length: int, width: int) -> str:
    row = f"({', '.join(['%s'] * width)})"
    return sql.format(given=f"VALUES {', '.join([row] * length)}")


@lru_cache(maxsize=256)
def _for_sqlite(sql: str) -> str:
    return sql.replace("%s", "?")
