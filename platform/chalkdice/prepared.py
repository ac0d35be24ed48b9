"""Compiles a query once. Every open page asks a few, and building them is most of their cost."""

from collections.abc import Callable
from datetime import datetime
from functools import cache, wraps
from typing import Any, ParamSpec

from django.db import DEFAULT_DB_ALIAS
from django.db.models import BigIntegerField, DateTimeField, Expression, Field, QuerySet
from django.db.models.sql.compiler import SQLCompiler

from chalkdice.plain_sql import Row, database, rows

P = ParamSpec("P")


class Argument(Expression):
    """Holds a value's place among the query's parameters."""

    def __init__(self, position: int, output_field: "Field[Any, Any]") -> None:
        super().__init__(output_field)
        self.position = position

    def as_sql(self, compiler: SQLCompiler, connection: Any) -> tuple[str, Any]:
        return "%s", [self]


_AN_ID: "Field[Any, Any]" = BigIntegerField()
_A_MOMENT: "Field[Any, Any]" = DateTimeField()


def _field_for(value: object) -> "Field[Any, Any] | None":
    if type(value) is int and abs(value) <= BigIntegerField.MAX_BIGINT:
        return _AN_ID
    return _A_MOMENT if isinstance(value, datetime) else None


def prepared(build: Callable[P, QuerySet[Any, Any]]) -> Callable[P, list[Row]]:
    """For a function from ids and moments to a `values_list`, which then returns its rows.

    It is called once, with stand-ins, so it must only filter by them, and never read the clock.
    """
    untyped: Callable[..., QuerySet[Any, Any]] = build

    @cache
    def compiled(fields: tuple["Field[Any, Any]", ...]) -> tuple[SQLCompiler, str, Any]:
        query = untyped(*(Argument(*each) for each in enumerate(fields))).query
        compiler = query.get_compiler(DEFAULT_DB_ALIAS)
        return compiler, *compiler.as_sql()

    @wraps(build)
    def run(*values: P.args, **named: P.kwargs) -> list[Row]:
        fields = tuple(map(_field_for, values))
        if named or None in fields:  # such as an id in an address that is too big to be one
            return list(build(*values, **named))
        compiler, sql, parameters = compiled(fields)
        bound = [
            each.output_field.get_db_prep_value(values[each.position], database())
            if isinstance(each, Argument)
            else each
            for each in parameters
        ]
        return list(map(tuple, compiler.results_iter([[*rows(sql, bound)]])))

    return run
