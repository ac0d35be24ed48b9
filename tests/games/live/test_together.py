"""Moves at several tables, judged and stored as one batch."""

from dataclasses import replace

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from chalkdice.accounts.models import User
from chalkdice.progress import services as progress
from chalkdice.progress.models import Evidence
from games.kit.actors import Seat
from games.live import ledger, runner, store
from games.live.kept import Kept
from games.live.runner import Sent, Submission
from games.models import Move, Table
from games.selectors import current_tables
from tests.support import world as worlds
from tests.support.tables import move, sharp_move


@pytest.fixture
def dealt(db):
    return current_tables(worlds.build(pupils=16).lesson(turn_seconds=30))


def next_move(table_id, key="key"):
    table = store.load(table_id)
    seat = table.waiting_for[0]
    return Sent(table_id, Seat(seat), Submission(key, table.window.key, sharp_move(table, seat)))


def stored():
    return (
        list(Table.objects.order_by("pk").values_list("seq", "state", "events", "status")),
        sorted(Move.objects.values_list("table", "seq", "actor", "key", "window_key", "body")),
        sorted(Evidence.objects.values_list("source", "pupil", "fact", "result", "answer")),
    )


def test_whole_games_are_stored_just_as_when_each_move_comes_alone(dealt):
    def play_out(play):
        with transaction.atomic():
            playing, number = [table.id for table in reversed(dealt)], 0
            while playing:
                number += 1
                played = play([next_move(table_id, str(number)) for table_id in playing])
                playing = [each.table.id for each in played if not each.table.is_finished]
            result = stored()
            transaction.set_rollback(True)
        return result

    together = play_out(runner.play_together)
    assert together == play_out(lambda sent: [runner.play(*each) for each in sent])
    assert {source for source, *_ in together[2]} == {f"table:{table.id}" for table in dealt}


def test_each_move_has_its_own_verdict(dealt):
    repeated, refused, *fine = [next_move(table.id) for table in dealt]
    runner.play(*repeated)
    refused = refused._replace(submission=Submission("key", "gone", {"type": "done"}))
    played = runner.play_together([fine[1], repeated, refused, fine[0]])
    assert [each.table.id for each in played] == [dealt[place].id for place in (3, 0, 1, 2)]
    assert [bool(each.refusal) for each in played] == [False, False, True, False]
    assert [store.load(table.id).seq for table in dealt] == [1, 0, 1, 1]
    assert [store.load(table.id).deadline for table in dealt] == [t.deadline for t in dealt]


def test_more_tables_take_no_more_statements(dealt):
    def statements(tables):
        sent = [next_move(table.id) for table in tables]
        with CaptureQueriesContext(connection) as queries:
            runner.play_together(sent)
        return [query for query in queries if "progress_evidence" not in query["sql"]]

    for table in dealt:
        store.mark_played(table.id, 0)
    assert len(statements(dealt[:1])) == len(statements(dealt[1:]))


def test_a_table_that_is_gone_is_an_error(dealt):
    with pytest.raises(Table.DoesNotExist):
        store.lock_many([dealt[0].id, 999_999])


def test_a_move_that_was_undone_is_not_remembered(dealt):
    with transaction.atomic():
        assert move(dealt[0].id, 0).state != dealt[0].state
        transaction.set_rollback(True)
    assert store.load(dealt[0].id) == dealt[0]


def test_a_seat_that_was_changed_elsewhere_is_read_again(dealt):
    table = move(dealt[0].id, 0)
    assert store.load(table.id).seats is store.load(table.id).seats
    User.objects.filter(pk=table.seats[1].user_id).update(short_name="Renamed")
    assert store.load(table.id).names[1] == "Renamed"


def test_a_changed_table_keeps_nothing_that_was_worked_out_before(dealt):
    table = dealt[0]
    assert table.window
    finished = table.but(status=Table.Status.FINISHED)
    assert (finished, finished.window) == (replace(table, status=Table.Status.FINISHED), None)
    with pytest.raises(TypeError, match="statos"):
        table.but(statos="finished")


def test_a_new_line_is_the_one_that_the_model_would_make():
    given = {"pupil_id": 1, "result": "right", "source": "table:1", "at": timezone.now()}
    ours, models = vars(progress.new_line(**given)), vars(Evidence(**given))
    assert ours == {**models, "_state": ours["_state"]}
    with pytest.raises(IndexError):
        progress.new_line(misspelt=1)


def test_only_so_many_tables_are_remembered(dealt, monkeypatch):
    monkeypatch.setattr(store, "_lately_saved", Kept(2))
    moved = [move(table.id, 0) for table in dealt]
    assert [store.load(t.id).state is t.state for t in moved] == [False, False, True, True]


@pytest.mark.parametrize("at_once", [2, 32])
def test_among_many_lines_only_what_was_just_shown_to_that_pupil_is_not_recall(
    dealt, monkeypatch, at_once
):
    monkeypatch.setattr(progress, "AT_ONCE", at_once)
    ann, bob = (seat.user_id for seat in dealt[0].seats[:2])
    content = dealt[0].referee.content
    facts, objective = (
        [fact.id for fact in content.facts.values()],
        min(content.objectives.values()),
    )

    def tried(pupil, **about):
        return Evidence(
            pupil_id=pupil, objective_id=objective, result="right", guess_chance=0, **about
        )

    progress.record([tried(ann, fact_id=facts[0]), tried(bob, item="sum"), tried(bob)])
    lines = [
        tried(bob, fact_id=facts[0]),
        tried(ann, item="sum"),
        tried(ann, fact_id=facts[1]),
        tried(bob),
        tried(ann, fact_id=facts[0]),
        tried(bob, item="sum"),
    ]
    progress.record(lines)
    saved = [Evidence.objects.get(pk=line.pk) for line in lines]
    assert [(line.pupil_id, line.result) for line in saved] == [
        *((pupil, "right") for pupil in (bob, ann, ann, bob)),
        *((pupil, "seen") for pupil in (ann, bob)),
    ]


def test_a_pupil_at_two_tables_was_shown_at_the_first_what_they_try_at_the_second(dealt):
    pupil, objective = dealt[0].seats[0].user_id, min(dealt[0].referee.content.objectives.values())
    tried = {"objective_id": objective, "item": "sum", "result": "right", "guess_chance": 0}
    ledger.record([[Evidence(pupil_id=pupil, **tried)] for _table in range(2)])
    assert [line.result for line in Evidence.objects.order_by("pk")] == ["right", "seen"]


def test_a_tables_id_may_be_text_as_from_an_address(dealt):
    sent = next_move(dealt[0].id)
    played = runner.play(str(sent.table_id), sent.actor, sent.submission)
    assert played.table.seq == store.lock(str(sent.table_id)).seq == 1
