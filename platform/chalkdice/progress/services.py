from collections.abc import Iterator, Sequence
from datetime import timedelta
from operator import attrgetter
from types import NoneType

from django.utils import timezone

from chalkdice import hub
from chalkdice.plain_sql import database, rows_given
from chalkdice.progress.models import Evidence, Result

# Every line ends with the answer on screen, so a try this soon after one is not recall.
JUST_SHOWN = timedelta(minutes=5)
FIELDS = [field for field in Evidence._meta.fields if not field.primary_key]
AS_STORED = frozenset({int, float, str, bool, NoneType})
_values_of = attrgetter(*(field.attname for field in FIELDS))
_UNSAVED = {field.attname: field.get_default() for field in Evidence._meta.fields}
# Lines in a statement. Each size is another for the database to prepare and keep.
AT_ONCE = 32
COLUMNS = ", ".join(field.attname for field in FIELDS)
INSERT = f"INSERT INTO progress_evidence ({COLUMNS}) {{given}} RETURNING id"
SHOWN = {
    column: f"""
        WITH tried (number, pupil_id, objective_id, about) AS ({{given}})
        SELECT number FROM tried WHERE EXISTS (
            SELECT 1 FROM progress_evidence e
            WHERE e.pupil_id = tried.pupil_id AND e.objective_id = tried.objective_id
              AND e.{column} = tried.about AND e.at > %s
        )
    """
    for column in ("fact_id", "item")
}


def topic(pupil_id: int) -> str:
    return f"progress:{pupil_id}"


def new_line(**values: object) -> Evidence:
    """As `Evidence(**values)`, at a third of its cost. Name a foreign key by its column."""
    in_order = {**_UNSAVED, "at": timezone.now(), **values}
    return Evidence(*in_order.values())  # type: ignore[misc]


def record(lines: Sequence[Evidence]) -> None:
    """Call it in the transaction that stores the move or answer."""
    tries = [line for line in lines if line.result != Result.SEEN]
    for line in _just_shown(tries):
        line.result, line.guess_chance = Result.SEEN, 1
    if 0 < len(lines) <= AT_ONCE and all(line.pk is None for line in lines):
        _insert(lines)
    elif lines:
        Evidence.objects.bulk_create(lines)
    hub.publish_all(dict.fromkeys(topic(line.pupil_id) for line in lines))


def _insert(lines: Sequence[Evidence]) -> None:
    """In SQL, as the ORM would cost more than judging the moves does."""
    db = database()
    given = [
        [
            value if type(value) in AS_STORED else field.get_db_prep_save(value, db)
            for field, value in zip(FIELDS, _values_of(line), strict=True)
        ]
        for line in lines
    ]
    for line, (pk,) in zip(lines, sorted(rows_given(INSERT, given)), strict=True):
        line.pk, line._state.adding, line._state.db = pk, False, db.alias


def _just_shown(tries: Sequence[Evidence]) -> Iterator[Evidence]:
    of_facts = [line for line in tries if line.fact_id]
    written = [line for line in tries if line.item and not line.fact_id]
    for column, lines in (("fact_id", of_facts), ("item", written)):
        for first in range(0, len(lines), AT_ONCE):
            since = database().ops.adapt_datetimefield_value(timezone.now() - JUST_SHOWN)
            given = [
                (number, line.pupil_id, line.objective_id, getattr(line, column))
                for number, line in enumerate(lines[first : first + AT_ONCE], first)
            ]
            yield from (lines[number] for (number,) in rows_given(SHOWN[column], given, since))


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
