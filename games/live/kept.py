"""Spares a move from decoding the columns of a table that are as they were at the last."""

from collections import OrderedDict
from typing import Generic, TypeVar

T = TypeVar("T")


class Kept(Generic[T]):
    """One value for each of the latest tables. It is never stale, as the row is always read."""

    def __init__(self, tables: int) -> None:
        self.tables = tables
        self._latest: OrderedDict[int, tuple[object, T]] = OrderedDict()

    def get(self, table_id: int, columns: object) -> T | None:
        kept = self._latest.get(table_id)
        return kept[1] if kept and kept[0] == columns else None

    def put(self, table_id: int, columns: object, value: T) -> T:
        self.forget(table_id)
        self._latest[table_id] = columns, value
        if len(self._latest) > self.tables:
            self._latest.popitem(last=False)
        return value

    def forget(self, table_id: int) -> None:
        self._latest.pop(table_id, None)
