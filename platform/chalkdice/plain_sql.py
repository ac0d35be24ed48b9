"""Runs the few hand-written statements that are part of every move."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections

Row = tuple[Any, ...]


def rows(sql: str, values: Sequence[Any]) -> list[Row]:
    """`sql` has `%s` for each value, and no other per cent sign."""
    database = connections[DEFAULT_DB_ALIAS]
    is_watched = database.queries_logged or database.execute_wrappers
    if database.vendor == "sqlite" and database.in_atomic_block and not is_watched:
        # Django's cursor costs more than SQLite takes to run these.
        database.validate_no_broken_transaction()
        with database.wrap_database_errors:
            return list(database.connection.execute(_for_sqlite(sql), values))
    with database.cursor() as cursor:
        cursor.execute(sql, values)
        return cursor.fetchall() if cursor.description else []


@lru_cache(maxsize=64)
def _for_sqlite(sql: str) -> str:
    return sql.replace("%s", "?")
