from collections.abc import Sequence
from datetime import timedelta

from django.db import connection
from django.utils import timezone

from chalkdice import hub
from chalkdice.plain_sql import rows
from chalkdice.progress.models import Evidence, Result

# Every line ends with the answer on screen, so a try this soon after one is not recall.
JUST_SHOWN = timedelta(minutes=5)
COLUMNS = [field.attname for field in Evidence._meta.fields if not field.primary_key]
INSERT = (
    f"INSERT INTO progress_evidence ({', '.join(COLUMNS)})"
    f" VALUES ({', '.join(['%s'] * len(COLUMNS))}) RETURNING id"
)


def topic(pupil_id: int) -> str:
    return f"progress:{pupil_id}"


def record(lines: Sequence[Evidence]) -> None:
    """Call it in the transaction that stores the move or answer."""
    for line in lines:
        if line.result != Result.SEEN and _was_just_shown(line):
            line.result, line.guess_chance = Result.SEEN, 1
    for line in lines:
        _insert(line)
    for pupil_id in {line.pupil_id for line in lines}:
        hub.publish(topic(pupil_id))


def _insert(line: Evidence) -> None:
    """In SQL, as it is part of a move, and the ORM would cost more than judging it does."""
    values = {column: getattr(line, column) for column in COLUMNS}
    values.update(result=str(line.result), at=connection.ops.adapt_datetimefield_value(line.at))
    [(line.pk,)] = rows(INSERT, list(values.values()))
    line._state.adding = False


def _was_just_shown(line: Evidence) -> bool:
    column, value = ("fact_id", line.fact_id) if line.fact_id else ("item", line.item)
    if not value:
        return False
    since = connection.ops.adapt_datetimefield_value(timezone.now() - JUST_SHOWN)
    sql = (
        "SELECT 1 FROM progress_evidence"
        f" WHERE pupil_id = %s AND objective_id = %s AND {column} = %s AND at > %s LIMIT 1"
    )
    return bool(rows(sql, [line.pupil_id, line.objective_id, value, since]))


def correct(line: Evidence, result: Result) -> None:
    """After a re-marking. A try that was only exposure stays so."""
    if line.result not in (Result.SEEN, result):
        line.result = result
        line.save(update_fields=["result"])
        hub.publish(topic(line.pupil_id))


def set_voided(line: Evidence, voided: bool) -> None:
    line.voided = voided
    line.save(update_fields=["voided"])
    hub.publish(topic(line.pupil_id))
