"""The tests' own database. A test that commits is undone from a copy of it, freshly migrated.

Django's flush would load every pack again.
"""

import shutil
import sqlite3
from contextlib import closing, contextmanager

import psycopg
import pytest
from django.conf import settings
from django.db import connection
from django.test import TransactionTestCase

from tests.support.server import Server, after
from tests.support.services import Postgres

# Without a school, these only read a pack from it.
RULES_ALONE = (
    "tests/games/kit/",
    "tests/games/library/",
    "tests/games/test_every_game.py",
    "tests/playthroughs/",
)
# These save the data from a crash, which this PostgreSQL never has.
FOR_CRASHES = ("fsync", "full_page_writes", "synchronous_commit")
FOR_LARGE_TABLES = ("jit", "autovacuum")


def pytest_configure(config):
    config.addinivalue_line("markers", "sqlite_only: PostgreSQL would tell nothing more")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """A run on PostgreSQL leaves out whatever it could not affect."""
    if settings.ON_POSTGRESQL:
        items[:] = [
            item
            for item in items
            if _uses_the_database(item) and not item.get_closest_marker("sqlite_only")
        ]


def _uses_the_database(item):
    if item.nodeid.startswith(RULES_ALONE) and "world" not in item.fixturenames:
        return False
    return item.get_closest_marker("django_db") or "django_db_setup" in item.fixturenames


@pytest.fixture(scope="session")
def postgres():
    if not settings.ON_POSTGRESQL:
        yield None
        return
    with Postgres() as running:
        changes = (f"ALTER SYSTEM SET {name} = off" for name in (*FOR_CRASHES, *FOR_LARGE_TABLES))
        _as_owner(running, *changes, "SELECT pg_reload_conf()")
        yield running


@pytest.fixture(scope="session")
def django_db_modify_db_settings(postgres, django_db_modify_db_settings):
    if postgres:
        connection.settings_dict["PORT"] = postgres.port
    else:
        migrated = Server(after("migrate")).database
        shutil.copy(migrated, connection.settings_dict["TEST"]["NAME"])


@pytest.fixture(scope="session")
def django_db_keepdb():
    """Django starts from the copy, and leaves either database to go with its folder."""
    return True


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker, postgres):
    copy = _postgresql_copy(postgres) if postgres else _sqlite_copy(django_db_blocker)
    with copy as restore, pytest.MonkeyPatch.context() as patch:
        patch.setattr(TransactionTestCase, "_fixture_teardown", lambda _test: restore())
        yield
    if postgres:
        connection.close()
        connection.close_pool()


@contextmanager
def _sqlite_copy(blocker):
    def restore():
        connection.ensure_connection()
        migrated.backup(connection.connection)

    with closing(sqlite3.connect(":memory:")) as migrated:
        with blocker.unblock():
            connection.ensure_connection()
            connection.connection.backup(migrated)
        yield restore


@contextmanager
def _postgresql_copy(postgres):
    name = connection.settings_dict["NAME"]

    def without_connections(*statements):
        connection.close()
        connection.close_pool()
        _as_owner(postgres, *statements)

    without_connections(f"CREATE DATABASE migrated TEMPLATE {name}")
    yield lambda: without_connections(
        f"DROP DATABASE {name} WITH (FORCE)", f"CREATE DATABASE {name} TEMPLATE migrated"
    )


def _as_owner(postgres, *statements):
    with psycopg.connect(postgres.url, autocommit=True) as owner:
        for statement in statements:
            owner.execute(statement)
