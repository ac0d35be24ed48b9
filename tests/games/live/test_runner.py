import time

import pytest

from chalkdice.curriculum.models import Fact
from chalkdice.progress.models import Evidence
from games.kit.actors import Seat
from games.library import GAMES
from games.live import store, ticker
from games.live.runner import Submission
from games.models import Move, Table
from games.services import lessons, tables
from tests.support import world as worlds
from tests.support.tables import first_table, move, play
from tests.support.world import SALAD, browser_of

DONE = Submission("one", "opening", {"type": "done"})


def test_a_move_sent_twice_counts_once_and_keys_belong_to_their_seat(world):
    table = first_table(world.lesson())
    assert [tables.make_move(table.id, Seat(0), DONE).refusal for _ in range(2)] == [None, None]
    assert tables.make_move(table.id, Seat(1), DONE).table.seq == Move.objects.count() == 2


def test_a_refused_move_stores_nothing(world):
    table = first_table(world.lesson())
    before = list(Table.objects.values())
    assert tables.make_move(table.id, Seat(0), Submission("k", "opening", {"type": "lay"})).refusal
    assert (list(Table.objects.values()), Move.objects.count()) == (before, 0)


def test_a_move_and_its_evidence_are_stored_together_or_not_at_all(world, monkeypatch):
    table = first_table(world.lesson(absent=world.pupils[3:]))
    monkeypatch.setattr("chalkdice.progress.services._insert", lambda line: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        move(table.id, 0)
    assert (store.load(table.id).seq, Move.objects.count()) == (0, 0)


def test_only_a_pupils_own_moves_are_evidence(world):
    table = first_table(world.lesson(absent=world.pupils[2:]))
    stood_in_for = Table.objects.get(pk=table.id).seats.get(number=1)
    tables.set_bot(stood_in_for, True)
    assert "A bot is playing" in tables.make_move(table.id, Seat(1), DONE).refusal.msgid
    assert play(table.id).is_finished
    assert play(tables.trial(world.teacher, GAMES[SALAD], "UK", {}).pk).is_finished
    assert set(Evidence.objects.values_list("pupil", "source")) == {
        (table.seats[0].user_id, f"table:{table.id}")
    }


def test_a_bot_takes_a_human_time(world, settings):
    settings.BOT_PACE = 1
    table = first_table(world.lesson(absent=world.pupils[1:]))
    assert table.wake_at - table.moved_at >= 1.2


def test_after_an_outage_the_clock_fires_once_and_starts_again(world):
    table = first_table(world.lesson(turn_seconds=30))
    Table.objects.update(deadline=time.time() - 3600, wake_at=time.time() - 3600)
    restarted = time.time()
    ticker.sweep()
    ticker.sweep()
    assert list(Move.objects.values_list("actor", "body")) == [("clock", '{"type":"timeout"}')]
    assert store.load(table.id).deadline >= restarted + 30


def test_a_move_within_a_window_does_not_restart_its_clock(world):
    table = first_table(world.lesson(turn_seconds=30))
    assert move(table.id, 0).deadline == table.deadline is not None


def test_homework_is_never_timed(world):
    table = tables.homework(world.pupils[0], world.homework(turn_seconds=30))
    assert store.load(table.pk).deadline is None


def test_a_table_that_raises_is_parked_and_the_rest_go_on(db, monkeypatch):
    world = worlds.build(pupils=8)
    lesson = world.lesson()
    broken, healthy = lesson.tables.order_by("number")
    with monkeypatch.context() as fault:
        fault.setattr(GAMES[SALAD], "apply", lambda *args: 1 / 0)
        assert "fault" in tables.make_move(broken.pk, Seat(0), DONE).refusal.msgid
    assert play(healthy.pk).is_finished
    teacher = browser_of(world.teacher)
    assert "stopped because of a fault" in teacher.get(f"/lessons/{lesson.pk}/").text
    teacher.post(f"/tables/{broken.pk}/unpark/")
    assert play(broken.pk).is_finished


@pytest.mark.parametrize("bot", [lambda *args: 1 / 0, lambda *args: {"type": "nonsense"}])
def test_a_faulty_bot_parks_its_table(world, monkeypatch, bot):
    table = first_table(world.lesson(absent=world.pupils[1:]))
    monkeypatch.setattr(GAMES[SALAD], "bot", bot)
    ticker.sweep()
    assert (store.load(table.id).status, store.due(time.time() + 99)) == ("parked", [])


def test_a_state_that_cannot_be_read_is_kept_and_the_lesson_still_ends(world):
    lesson = world.lesson()
    Table.objects.update(state="{}")
    assert "fault" in browser_of(world.pupils[0]).get(f"/tables/{lesson.tables.get().pk}/").text
    lessons.end(lesson.pk)
    assert list(Table.objects.values_list("status", "state")) == [("finished", "{}")]


def test_a_paused_game_resumes_after_its_rules_are_upgraded(world, monkeypatch):
    lesson = world.lesson()
    table = first_table(lesson)
    lessons.pause(lesson.pk)
    Table.objects.update(state=Table.objects.get().state.replace('"players"', '"hands"'))
    monkeypatch.setattr(type(table.game), "rules_version", 2)
    monkeypatch.setattr(
        table.game, "upgrade", lambda saved, version: {"players": saved.pop("hands"), **saved}
    )
    lessons.resume(lesson.pk)
    assert store.load(table.id).state == table.state
    move(table.id, 0)
    assert Table.objects.get().rules_version == 2


def test_an_edit_to_the_curriculum_applies_from_the_next_game(world):
    before = first_table(world.lesson())
    Fact.objects.filter(key="cherries").update(object="winter")
    after = first_table(world.lesson())
    seasons = [store.load(t.id).referee.content.facts["cherries"].object for t in (before, after)]
    assert seasons == ["summer", "winter"]


@pytest.mark.parametrize("method", ["view", "window"])
def test_a_fault_in_drawing_a_table_leaves_the_teacher_in_control(world, monkeypatch, method):
    lesson, teacher = world.lesson(absent=world.pupils[1:]), browser_of(world.teacher)
    monkeypatch.setattr(GAMES[SALAD], method, lambda *args: 1 / 0)
    ticker.sweep()
    assert store.due(time.time() + 99) == []
    page = teacher.post(f"/lessons/{lesson.pk}/pause/", follow=True).text
    assert "stopped because of a fault" in page
    assert "Resume" in page
