from collections.abc import Sequence
from datetime import timedelta
from operator import attrgetter
from types import NoneType

from django.utils import timezone

from chalkdice import hub
from chalkdice.plain_sql import database, rows
from chalkdice.progress.models import Evidence, Result

# Every line ends with the answer on screen, so a try this soon after one is not recall.
JUST_SHOWN = timedelta(minutes=5)
FIELDS = [field for field in Evidence._meta.fields if not field.primary_key]
AS_STORED = frozenset({int, float, str, bool, NoneType})
_values_of = attrgetter(*(field.attname for field in FIELDS))
INSERT = (
    f"INSERT INTO progress_evidence ({', '.join(field.attname for field in FIELDS)})"
    f" VALUES ({', '.join(['%s'] * len(FIELDS))}) RETURNING id"
)


def topic(pupil_id: int) -> str:
    return f"progress:{pupil_id}"


def record(lines: Sequence[Evidence]) -> None:
    """Call it in the transaction that stores the move or answer."""
    for line in lines:
        if line.result != Result.SEEN and _was_just_shown(line):
            line.result, line.guess_chance = Result.SEEN, 1
    if len(lines) == 1 and lines[0].pk is None:
        _insert(lines[0])
    else:
        Evidence.objects.bulk_create(lines)
    for pupil_id in {line.pupil_id for line in lines}:
        hub.publish(topic(pupil_id))


def _insert(line: Evidence) -> None:
    """In SQL, as most moves give one line, and the ORM would cost more than judging them does."""
    db = database()
    values = [
        value if type(value) in AS_STORED else field.get_db_prep_save(value, db)
        for field, value in zip(FIELDS, _values_of(line), strict=True)
    ]
    [(line.pk,)] = rows(INSERT, values)
    line._state.adding, line._state.db = False, db.alias


def _was_just_shown(line: Evidence) -> bool:
    column, value = ("fact_id", line.fact_id) if line.fact_id else ("item", line.item)
    if not value:
        return False
    since = database().ops.adapt_datetimefield_value(timezone.now() - JUST_SHOWN)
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
