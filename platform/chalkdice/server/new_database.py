"""Makes a new SQLite database's tables as they end up, in a tenth of the time of migrating."""

from django.db import connection
from django.db.migrations import Migration, RunPython, RunSQL, SeparateDatabaseAndState
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder


def create_if_empty() -> bool:
    """All or nothing. False if it must be migrated step by step instead."""
    if connection.vendor != "sqlite" or connection.introspection.table_names():
        return False
    loader = MigrationLoader(None)
    if any(map(_must_be_run, loader.disk_migrations.values())):
        return False
    recorder = MigrationRecorder(connection)
    with connection.schema_editor() as editor:
        editor.create_model(recorder.Migration)
        for model in loader.project_state().apps.get_models():
            if model._meta.managed and not model._meta.proxy:
                editor.create_model(model)
        recorder.migration_qs.bulk_create(
            recorder.Migration(app=app, name=name) for app, name in sorted(loader.graph.nodes)
        )
    return True


def _must_be_run(migration: Migration) -> bool:
    """A step that only mends old rows says `elidable=True`. Django's own are all of that kind."""
    return not migration.__module__.startswith("django.") and any(
        isinstance(step, RunPython | RunSQL | SeparateDatabaseAndState) and not step.elidable
        for step in migration.operations
    )
