from datetime import timedelta

import pytest
from django.utils import timezone

from chalkdice.assignments.services import assign
from games.kit.actors import Seat
from games.live import runner, store
from games.services import lessons, tables
from quizzes.services import authoring
from tests.games.test_bonus import CHEMISTRY, answer, right_answer, until_asked
from tests.support.tables import first_table, move, sharp_move
from tests.support.world import browser_of, build

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("table_size", [None, 6])
def test_individual_hand_seats_a_class_in_twos_with_a_bot_for_the_odd_one(table_size):
    lesson = build(pupils=5).lesson(game="liars-dice", table_size=table_size, variant="individual")
    seated = [sorted(s.is_bot for s in table.seats.all()) for table in lesson.tables.all()]
    assert sorted(seated) == [[False, False], [False, False], [False, True]]


def test_individual_hand_is_homework_against_one_bot(world):
    due = timezone.now() + timedelta(days=3)
    assignment = assign(world.school_class, "liars-dice", {"variant": "individual"}, due)
    table = tables.homework(world.pupils[0], assignment)
    assert table.seats.count() == 2
    assert "You hold:" in browser_of(world.pupils[0]).get(f"/tables/{table.pk}/").text


def test_a_pupil_who_claims_to_be_a_bot_still_has_the_answer_kept(world):
    table = first_table(world.lesson(game="liars-dice"))
    while table.state.phase != "puzzle":
        table = move(table.id, table.waiting_for[0])
    seat = table.state.mover
    table = move(table.id, seat, {**sharp_move(table, seat), "by_bot": True})
    assert len(table.state.players[seat].marks) == 1


def test_a_right_bonus_answer_puts_a_peek_on_that_pupils_screen_alone(world):
    quiz = authoring.create(world.teacher, "Elements", CHEMISTRY)
    table_id = world.lesson(game="liars-dice", quiz=quiz.pk).tables.get().pk
    seat, card = until_asked(table_id)
    answer(table_id, seat, *right_answer(card)["answer"])
    for other in store.load(table_id).waiting_for:
        skip = runner.Submission.once(store.load(table_id).window.key, {"type": "carry_on"})
        tables.make_move(table_id, Seat(other), skip)
    for pupil in world.pupils:
        page = browser_of(pupil).get(f"/tables/{table_id}/").text
        assert ("Your peek:" in page) == (pupil.pk == seat.user_id)


@pytest.mark.parametrize(
    ("options", "phases"),
    [
        ({"variant": "individual"}, {"bid", "puzzle", "reveal"}),
        (
            {"dice": 3, "centre": True, "all_different": True, "last_wild": True},
            {"claim", "doubt", "bid", "puzzle", "reveal"},
        ),
    ],
)
def test_each_step_is_drawn_for_a_pupil_and_the_projector(world, monkeypatch, options, phases):
    monkeypatch.setattr(tables, "new_seed", lambda: "drawn")
    lesson = world.lesson(game="liars-dice", **options)
    table_id, teacher, drawn = lesson.tables.first().pk, browser_of(world.teacher), set()
    pupils = {pupil.pk: browser_of(pupil) for pupil in world.pupils}
    while drawn != phases:
        table = store.load(table_id)
        seat, phase = table.seats[table.waiting_for[0]], table.state.phase
        if phase not in drawn:
            drawn.add(phase)
            page = pupils[seat.user_id].get(f"/tables/{table_id}/").text
            assert f'id="moves-{phase}-' in page
            assert 'class="felt"' in teacher.get(f"/lessons/{lesson.pk}/projector/").text
        move = table.referee.bot_move(table.state, table.seq + 1, seat.number, "sharp")
        submission = runner.Submission.once(table.window.key, move)
        assert tables.make_move(table_id, Seat(seat.number), submission).refusal is None
    lessons.end(lesson.pk)
    assert "Simulated, not your games" in pupils[seat.user_id].get(f"/tables/{table_id}/").text
