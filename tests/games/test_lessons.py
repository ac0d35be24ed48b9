import re
from datetime import timedelta

import pytest
from django.utils import timezone
from msgspec.structs import replace

from chalkdice.assignments.models import Assignment
from chalkdice.assignments.selectors import results
from chalkdice.classes.services import remove_pupil
from chalkdice.curriculum.models import Fact
from chalkdice.errors import Invalid
from chalkdice.jobs import services as jobs
from chalkdice.jobs.models import Job
from chalkdice.progress.models import Evidence
from games import selectors, tasks
from games.activity import export_games
from games.kit.actors import Seat
from games.kit.referee import save_state
from games.live import presence, store, ticker
from games.live.runner import Submission
from games.models import Table
from games.services import lessons, tables
from tests.support import world as worlds
from tests.support.tables import first_table, move, play
from tests.support.world import SALAD, browser_of


def seat_of(pupil):
    return pupil.seats.latest("pk")


def row_for(client, lesson, seat):
    page = client.get(f"/lessons/{lesson.pk}/").text
    return re.search(rf'<li id="seat-{seat.table_id}-{seat.number}".*?</li>', page, re.S)[0]


def test_starting_seats_everyone_present_once_at_legal_tables(db):
    world = worlds.build(pupils=28)
    seated = selectors.current_tables(world.lesson(absent=world.pupils[:1]))
    assert [len(table.seats) for table in seated] == [4, 4, 4, 4, 4, 4, 3]
    assert sorted(s.user_id for t in seated for s in t.seats) == [p.pk for p in world.pupils[1:]]


def test_a_lesson_with_nobody_is_refused_and_leaves_no_assignment(world):
    page = browser_of(world.teacher).post(
        f"/classes/{world.school_class.pk}/play/{SALAD}/", {"level": "learn"}
    )
    assert "Nobody is here" in page.text
    assert 'value="learn" checked' in page.text
    assert not Assignment.objects.exists()


def test_a_pause_stops_people_bots_and_clocks(world):
    lesson = world.lesson(absent=world.pupils[2:], turn_seconds=30)
    table = first_table(lesson)
    lessons.pause(lesson.pk)
    ticker.sweep()
    played = tables.make_move(table.id, Seat(0), Submission.once("opening", {"type": "done"}))
    assert "paused" in played.refusal.msgid
    assert (played.table.seq, played.table.deadline) == (0, None)
    lessons.resume(lesson.pk)
    assert play(table.id).is_finished


def test_a_pause_covers_a_pupils_other_pages_too_but_not_all_week(world):
    lesson, pupil = world.lesson(), browser_of(world.pupils[0])
    practice = pupil.post(f"/games/{SALAD}/practise/").url
    lessons.pause(lesson.pk)

    def covered():
        return ["Paused" in pupil.get(page).text for page in ("/summons/live/", practice)]

    assert covered() == [True, True]
    type(lesson).objects.update(paused_at=timezone.now() - timedelta(hours=1))
    assert covered() == [False, False]


def test_it_resumes_next_week_with_others_absent(world):
    away_now, away_before = world.pupils[0], world.pupils[3]
    lesson = world.lesson(absent=[away_before])
    table = play(first_table(lesson).id, moves=3)
    lessons.pause(lesson.pk)
    earned = list(away_now.evidence.all())

    present = {"present": [pupil.pk for pupil in world.pupils[1:]]}
    browser_of(world.teacher).post(f"/lessons/{lesson.pk}/register/", present)
    assert store.load(table.id).state == table.state
    assert seat_of(away_now).is_bot
    assert selectors.summons(away_before.pk).is_playing
    assert play(table.id).is_finished
    assert list(away_now.evidence.all()) == earned


def test_scoring_now_keeps_the_evidence_and_the_absent_have_blanks(world):
    lesson = world.lesson(absent=world.pupils[3:])
    table = play(first_table(lesson).id, moves=8)
    lines = Evidence.objects.count()
    lessons.end(lesson.pk)
    assert Evidence.objects.count() == lines > 0
    assert len(store.load(table.id).outcome.places) == 3
    rows = results(lesson.assignment)
    assert sum(row.right or 0 for row in rows) == Evidence.objects.filter(result="right").count()
    assert (rows[3].right, rows[3].wrong) == (None, None)
    with pytest.raises(Invalid, match="has ended"):
        lessons.resume(lesson.pk)


@pytest.mark.parametrize(("form", "status"), [({}, 200), ({"sign_out": "on"}, 302)])
def test_ending_can_sign_the_class_out_and_nobody_else(world, form, status):
    pupil, outsider = browser_of(world.pupils[0]), browser_of(world.other_class_pupil)
    browser_of(world.teacher).post(f"/lessons/{world.lesson().pk}/end/", form)
    assert pupil.get("/objectives/").status_code == status
    assert outsider.get("/objectives/").status_code == 200


def test_latecomers_take_bots_seats_before_a_new_table_is_dealt(world):
    lesson = world.lesson(absent=world.pupils[2:])
    for pupil in (*world.pupils[2:], world.pupils[3]):
        lessons.seat_latecomer(lesson.pk, pupil)
    bots = [[seat.is_bot for seat in table.seats] for table in selectors.current_tables(lesson)]
    assert bots == [[False, False, False], [False, True, True]]


def test_a_latecomer_is_not_given_a_bot_that_has_gone_out(world):
    lesson = world.lesson(absent=world.pupils[2:])
    state = first_table(lesson).state
    emptied = replace(state, players=(*state.players[:2], replace(state.players[2], hand=())))
    Table.objects.update(state=save_state(emptied))
    lessons.seat_latecomer(lesson.pk, world.pupils[2])
    assert seat_of(world.pupils[2]).table.number == 2


def test_a_latecomer_gets_the_introduction_and_none_of_the_bots_moves(world):
    lesson, late = world.lesson(absent=world.pupils[2:]), world.pupils[2]
    ticker.sweep()
    lessons.seat_latecomer(lesson.pk, late)
    assert first_table(lesson).seq == 1
    assert 'aria-expanded="true"' in browser_of(late).get(f"/tables/{seat_of(late).table_id}/").text
    assert export_games(late)[0]["moves"] == []


def test_a_pupil_who_never_moved_has_a_blank_no_evidence_and_still_has_the_homework(world):
    homework, away = world.homework(), world.pupils[0]
    table = first_table(lessons.start(homework, []))
    while (table := store.load(table.id)).window:
        tables.skip_seat(table.id, table.window.key, table.waiting_for[0])
    assert [row.right for row in results(homework)] == [None] * 4
    assert not Evidence.objects.exists()
    assert "Your homework" in browser_of(away).get("/").text


def test_a_pupil_whose_seat_a_bot_has_is_not_called_until_it_is_handed_back(world):
    world.lesson()
    pupil = browser_of(world.pupils[0])
    for is_bot in (True, False):
        tables.set_bot(seat_of(world.pupils[0]), is_bot)
        assert ("data-go" in pupil.get("/summons/live/").text) != is_bot


def test_no_table_waits_for_a_pupil_who_has_left_the_class(world):
    world.lesson()
    remove_pupil(world.school_class, world.pupils[0])
    assert [seat_of(pupil).is_bot for pupil in world.pupils] == [True, False, False, False]


def test_a_double_click_on_skip_skips_once(world):
    table = first_table(world.lesson())
    teacher = browser_of(world.teacher)
    for _ in range(2):
        teacher.post(f"/tables/{table.id}/seats/0/skip/", {"window": "opening"})
    assert store.load(table.id).waiting_for == [1, 2, 3]


def test_one_screen_shows_who_is_to_move_offline_or_stuck(world):
    lesson, teacher = world.lesson(), browser_of(world.teacher)
    here, ready, away = (seat_of(pupil) for pupil in world.pupils[:3])
    for seat in (here, ready):
        presence.mark(seat.table_id, seat.number)
    move(ready.table_id, ready.number, {"type": "done"})

    def tags(seat):
        return re.findall(r'class="tag[^>]*>([^<]+)', row_for(teacher, lesson, seat))

    assert [tags(seat) for seat in (here, ready, away)] == [["To move"], [], ["To move", "Offline"]]
    Table.objects.update(moved_at=0)
    assert [tags(seat) for seat in (here, ready)] == [["To move", "Stuck?"], []]


def test_bots_can_play_for_everyone_who_is_offline(world):
    lesson, here = world.lesson(), seat_of(world.pupils[0])
    presence.mark(here.table_id, here.number)
    browser_of(world.teacher).post(f"/lessons/{lesson.pk}/bots/")
    assert [seat_of(pupil).is_bot for pupil in world.pupils] == [False, True, True, True]


def test_play_again_deals_once_to_the_same_seats(world):
    lesson = world.lesson()
    table = first_table(lesson)
    with pytest.raises(Invalid, match="not finished"):
        tables.play_again(table.id)
    play(table.id)
    assert tables.play_again(table.id) == tables.play_again(table.id)
    [again] = selectors.current_tables(lesson)
    assert (again.seats, again.number, again.seq) == (table.seats, 1, 0)
    for page in (f"/tables/{table.id}/", "/summons/live/"):
        shown = browser_of(world.pupils[0]).get(page).text
        assert ("Join the next game" in shown, "data-go" in shown) == (True, False)


def test_pupils_are_called_only_to_their_latest_lesson(world):
    earlier, latest = world.lesson(), world.lesson()
    assert first_table(earlier).is_paused
    assert selectors.summons(world.pupils[0].pk).table_id == first_table(latest).id
    lessons.end(latest.pk)
    assert selectors.summons(world.pupils[0].pk) is None


def test_a_forgotten_lesson_is_paused_by_a_job_but_a_busy_one_is_not(world):
    lesson = world.lesson()

    def run_jobs():
        Job.objects.update(due_at=timezone.now())
        for job_id in jobs.claim_due():
            jobs.run(job_id)
        lesson.refresh_from_db()
        return lesson.status

    assert Job.objects.get().task == tasks.close_if_forgotten.name
    assert run_jobs() == "running"
    Table.objects.update(moved_at=0)
    assert run_jobs() == "paused"


def test_a_name_is_only_ever_text(world):
    world.school_class.pupils.update(short_name="<img src=x>%(who)s")
    lesson = world.lesson()
    table = play(first_table(lesson).id, moves=6)
    teacher = browser_of(world.teacher)
    for page in (
        browser_of(world.pupils[0]).get(f"/tables/{table.id}/"),
        teacher.get(f"/tables/{table.id}/"),
        teacher.get(f"/lessons/{lesson.pk}/"),
        teacher.get(f"/lessons/{lesson.pk}/projector/"),
    ):
        assert "&lt;img src=x&gt;%(who)s" in page.text
        assert "<img src=x>" not in page.text


def test_the_facts_are_put_away_while_a_pupil_plays_in_class(world):
    lesson, fact = world.lesson(), Fact.objects.get(pack__region="UK", key="pears")

    def can_read(user):
        pages = (f"/curriculum/{fact.pack_id}/", f"/curriculum/facts/{fact.pk}/")
        return {"Pears" in browser_of(user).get(page).text for page in pages}

    assert (can_read(world.pupils[0]), can_read(world.teacher)) == ({False}, {True})
    lessons.pause(lesson.pk)
    assert can_read(world.pupils[0]) == {False}
    lessons.end(lesson.pk)
    assert can_read(world.pupils[0]) == {True}


def status_of(lesson):
    lesson.refresh_from_db()
    return lesson.status


def test_calling_pupils_to_a_lesson_pauses_the_one_that_they_leave(world):
    first = world.lesson()
    second = lessons.start(world.homework(), absent=())
    assert (status_of(first), status_of(second)) == ("paused", "running")
    lessons.resume(first.pk)
    assert (status_of(first), status_of(second)) == ("running", "paused")


def test_two_halves_of_a_class_play_at_once(world):
    first = world.lesson(absent=world.pupils[:2])
    second = lessons.start(world.homework(), absent=[pupil.pk for pupil in world.pupils[2:]])
    lessons.resume(first.pk)
    assert (status_of(first), status_of(second)) == ("running", "running")


def test_a_latecomer_in_an_erased_pupils_seat_has_yet_to_play(world):
    late = world.pupils[3]
    table = first_table(lesson := world.lesson(absent=[late]))
    lesson.tables.get().seats.filter(number=0).update(user=None, has_played=True)
    lessons.seat_latecomer(lesson.pk, late)
    seat = store.load(table.id).seats[0]
    assert (seat.user_id, seat.has_played) == (late.pk, False)
