"""The short cuts that starting takes, and that they change nothing else."""

import re
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import httpx
import pytest
from django.conf import settings
from django.db import connection, migrations
from django.db.migrations.loader import MigrationLoader

from chalkdice.server import new_database
from tests.support.server import MANAGE, Server


def opened(server):
    return closing(sqlite3.connect(server.database, isolation_level=None))


def contents(server):
    """Each table's and index's definition, with columns in any order, and each table's size."""
    with opened(server) as database:
        return {
            name: (
                sorted(re.split(r", |(?<=^CREATE TABLE) .*? \(", (sql or "").removesuffix(")"))),
                kind == "table" and database.execute(f"SELECT count(*) FROM {name}").fetchone(),
            )
            for kind, name, sql in database.execute("SELECT type, name, sql FROM sqlite_master")
            if name != "sqlite_sequence"
        }


def test_a_new_database_is_what_every_migration_in_turn_would_make(server, tmp_path):
    server.copy_first_run("migrate")
    step_by_step = Server(tmp_path / "step-by-step")
    # With an argument, the command is Django's own.
    assert "Applying games.0001" in step_by_step.run("migrate", "--skip-checks").stdout
    made = contents(server)
    assert made == contents(step_by_step)
    assert made["curriculum_pack"][1] > (0,)


@pytest.mark.parametrize(("elidable", "is_needed"), [(False, True), (True, False)])
def test_a_data_migration_is_never_skipped_unless_it_says_so(monkeypatch, elidable, is_needed):
    class Reached(Exception):
        pass

    def reach():
        raise Reached

    last = MigrationLoader(None).get_migration("classes", "0004_date_leavers")
    monkeypatch.setattr(type(last), "operations", [migrations.RunSQL("", elidable=elidable)])
    monkeypatch.setattr(connection, "vendor", "sqlite")
    monkeypatch.setattr(connection.introspection, "table_names", list)
    monkeypatch.setattr(connection, "schema_editor", reach)
    if is_needed:
        assert not new_database.create_if_empty()
    else:
        with pytest.raises(Reached):
            new_database.create_if_empty()


def test_a_changed_pack_is_loaded_though_nothing_needs_migrating(server):
    server.copy_first_run("migrate")
    with opened(server) as database:
        database.execute(
            "UPDATE curriculum_pack SET title = 'Old', file_digest = 'old' WHERE key = 'produce-uk'"
        )
        database.execute("UPDATE quizzes_quiz SET title = 'Old', pack_digest = 'old' WHERE id = 1")
    assert server.run("clearsessions").returncode == 0
    with opened(server) as database:
        for table in ("curriculum_pack", "quizzes_quiz"):
            assert not database.execute(f"SELECT id FROM {table} WHERE title = 'Old'").fetchall()


def test_an_idle_server_loads_nothing_that_it_seldom_needs(tmp_path):
    with Server(tmp_path, (sys.executable, "-X", "importtime", *MANAGE[1:])) as server:
        server.copy_first_run("migrate")
        server.start()
        with httpx.Client(base_url=server.url, verify=server.verify, trust_env=False) as browser:
            assert browser.get("/").is_success
            logo = Path(settings.PACKAGE_DIR, "static/art/logo.svg").read_bytes()
            assert [browser.get("/static/art/logo.svg").content for _ in range(2)] == [logo] * 2
        loaded = set(re.findall(r"\| +([\w.]+)$", server.output, re.MULTILINE))
        assert "rest_framework.views" in loaded
        seldom = {"PIL", "lxml", "openpyxl", "psycopg", "python_calamine", "redis", "urllib3"}
        assert not loaded & seldom


def test_the_error_pages_can_be_imported_before_any_view(server):
    """Django's checks run in no fixed order, and one of them does this."""
    server.copy_first_run("migrate")
    shell = server.run("shell", "--no-imports", "-c", "import chalkdice.home.errors")
    assert shell.returncode == 0, shell.stderr
