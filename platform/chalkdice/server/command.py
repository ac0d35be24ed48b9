import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.core.management.sql import emit_post_migrate_signal
from django.db import DatabaseError, connection

from chalkdice import datadir
from chalkdice.errors import Invalid
from chalkdice.server import new_database
from chalkdice.server.backups import saving, schema

# Any number that nothing else in the database locks.
MIGRATION_LOCK = 0xC4A1D1CE


def prepare_database(*, back_up: bool = True) -> None:
    """Migrates, which also brings the shipped packs up to date."""
    try:
        with datadir.shared_use(settings.DATA_DIR), _one_at_a_time():
            steps = usable_migrations()
            if steps == schema.known() or new_database.create_if_empty():
                emit_post_migrate_signal(verbosity=0, interactive=False, db=connection.alias)
                return
            if steps and back_up:
                saving.save(path := saving.safety_path("upgrade"))
                sys.stderr.write(f"Upgrading the database. It has been backed up to {path}.\n")
            call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
    except DatabaseError as error:
        raise Invalid(f"The database cannot be used: {error}.") from error


def usable_migrations() -> set[schema.Step]:
    """Those that the database has had, unless a newer release has been at it."""
    steps = schema.applied()
    if not steps <= schema.known():
        raise Invalid(
            "This data is from a newer release of Chalkdice, and has not been touched; "
            "install that release, or restore a backup from before it."
        )
    return steps


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """Several processes may start together on PostgreSQL."""
    if connection.vendor != "postgresql":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATION_LOCK])


class PlainCommand(BaseCommand):
    """Fails by raising, so that `cli` reports it in one sentence."""

    requires_system_checks: list[str] = []

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        def refuse(message: str) -> NoReturn:
            raise CommandError(f"{message[:1].upper()}{message[1:]}.")

        parser = super().create_parser(prog_name, subcommand.replace("_", "-"), **kwargs)
        parser.error = refuse  # type: ignore[method-assign]
        return parser


class DatabaseCommand(PlainCommand):
    """Migrates first."""

    def execute(self, *args: Any, **options: Any) -> Any:
        prepare_database()
        return super().execute(*args, **options)
