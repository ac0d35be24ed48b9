import threading
from contextlib import suppress

import pytest
from django.db import DatabaseError, IntegrityError, OperationalError, transaction
from psycopg.errors import DeadlockDetected

from chalkdice import hub
from chalkdice.accounts.models import School
from chalkdice.plain_sql import rows
from games.live import writer
from games.live.batches import LARGEST_BATCH, Alike, batches

pytestmark = pytest.mark.django_db(transaction=True)


def add(name, fail=False):
    School.objects.create(name=name)
    hub.publish("schools", name)
    if fail:
        raise ValueError(name)
    return name


def unlucky(deadlocks):
    losses = iter(range(deadlocks))

    def work():
        add("a")
        if next(losses, None) is not None:
            raise OperationalError from DeadlockDetected()

    return work


def hold_the_writer():
    """Keeps it busy until the event is set, so that what follows queues into one group."""
    busy, release = threading.Event(), threading.Event()
    writer.submit(lambda: (busy.set(), release.wait(30)))
    busy.wait(30)
    return release


def test_a_failed_unit_is_undone_and_unannounced_and_its_group_commits():
    heard = []
    with writer.running(), hub.listening(["schools"], heard.append):
        release = hold_the_writer()
        first, failed, last = (writer.submit(lambda n=n: add(n, fail=n == "b")) for n in "abc")
        release.set()
        assert (first.result(), last.result()) == ("a", "c")
        with pytest.raises(ValueError, match="b"):
            failed.result()
    assert (
        heard == list(School.objects.order_by("name").values_list("name", flat=True)) == ["a", "c"]
    )


def break_the_transaction():
    School.objects.create(pk=School.objects.get(name=add("b")).pk, name="twin")


def ask_to_be_undone():
    add("b")
    transaction.set_rollback(True)


@pytest.mark.parametrize("mishap", [break_the_transaction, ask_to_be_undone])
def test_a_unit_that_spoils_the_transaction_is_undone_alone(mishap):
    heard = []
    with writer.running(), hub.listening(["schools"], heard.append):
        release = hold_the_writer()
        group = [writer.submit(work) for work in (lambda: add("a"), mishap, lambda: add("c"))]
        release.set()
        assert isinstance(group[1].exception(), IntegrityError) == (mishap is break_the_transaction)
    assert heard == sorted(School.objects.values_list("name", flat=True)) == ["a", "c"]


def test_a_unit_that_hides_a_failed_statement_does_not_fail_its_group():
    def careless():
        with suppress(DatabaseError):
            rows("SELECT * FROM nowhere", [])

    with writer.running():
        release = hold_the_writer()
        first, _bad, last = map(writer.submit, (lambda: add("a"), careless, lambda: add("c")))
        release.set()
        assert (first.result(), last.result(), School.objects.count()) == ("a", "c", 2)


def test_nothing_is_acknowledged_before_its_group_commits():
    with writer.running():
        release = hold_the_writer()
        first = writer.submit(lambda: add("a"))
        first_was_done = writer.submit(first.done)
        release.set()
        assert first_was_done.result() is False
        assert School.objects.filter(name=first.result()).exists()


def test_a_commit_that_fails_acknowledges_nothing_and_the_writer_goes_on(django_user_model):
    with writer.running():
        release = hold_the_writer()
        innocent = writer.submit(lambda: add("a"))
        # Foreign keys are checked at COMMIT.
        writer.submit(lambda: django_user_model.objects.create(school_id=999_999, username="x"))
        release.set()
        assert "foreign key" in str(innocent.exception()).lower()
        assert writer.submit(lambda: add("b")).result() == "b"
    assert [school.name for school in School.objects.all()] == ["b"]


def test_waiting_inside_a_transaction_is_an_error_and_not_a_deadlock():
    with writer.running(), transaction.atomic(), pytest.raises(RuntimeError, match="would block"):
        writer.unit(add)("a")


@pytest.mark.parametrize(("deadlocks", "stored"), [(1, ["b", "a"]), (2, ["b"])])
def test_a_unit_that_loses_a_deadlock_is_tried_once_more_after_its_group(deadlocks, stored):
    with writer.running():
        release = hold_the_writer()
        first, _second = writer.submit(unlucky(deadlocks)), writer.submit(lambda: add("b"))
        release.set()
        assert isinstance(first.exception(), OperationalError) == (deadlocks == 2)
    assert list(School.objects.order_by("pk").values_list("name", flat=True)) == stored


@pytest.mark.parametrize(("deadlocks", "stored"), [(1, ["a"]), (2, [])])
def test_a_unit_with_no_group_is_undone_and_tried_again_all_the_same(deadlocks, stored):
    with writer.running():
        done = writer.submit(unlucky(deadlocks))
        assert isinstance(done.exception(), OperationalError) == (deadlocks == 2)
    assert list(School.objects.values_list("name", flat=True)) == stored


def test_a_batch_has_one_kind_of_work_and_no_subject_twice_and_order_is_kept():
    a, b, c = (Alike(list, name, name) for name in "abc")
    other = Alike(sorted, "d", "d")
    queued = [a, b, a, c, print, b, other]
    assert list(batches(queued)) == [[a, b], [a, c], [print], [b], [other]]
    crowd = [Alike(list, number, number) for number in range(LARGEST_BATCH + 1)]
    assert list(batches(crowd)) == [crowd[:-1], crowd[-1:]]


@pytest.mark.parametrize(
    ("mishap", "calls", "stored"),
    [
        (lambda: add("b"), ["abc"], "abc"),
        (lambda: add("b", fail=True), ["abc", "a", "b", "c"], "ac"),
        (ask_to_be_undone, ["abc", "a", "b", "c"], "ac"),
        (break_the_transaction, ["abc", "a", "b", "c"], "ac"),
    ],
)
def test_alike_units_are_done_together_and_one_by_one_if_that_fails(mishap, calls, stored):
    heard, called = [], []

    def add_all(names):
        called.append("".join(names))
        return [mishap() if name == "b" else add(name) for name in names]

    with writer.running(), hub.listening(["schools"], heard.append):
        release = hold_the_writer()
        first, _middle, last = [writer.submit(Alike(add_all, name, name)) for name in "abc"]
        release.set()
        assert (first.result(), last.result()) == ("a", "c")
    assert called == calls
    assert heard == sorted(School.objects.values_list("name", flat=True)) == list(stored)


def test_a_batch_that_is_undone_by_its_last_unit_does_not_lose_the_first():
    def add_all(names):
        return [ask_to_be_undone() if name == "b" else add(name) for name in names]

    with writer.running():
        release = hold_the_writer()
        first, _last = [writer.submit(Alike(add_all, name, name)) for name in "ab"]
        release.set()
        assert first.result() == School.objects.get().name == "a"
