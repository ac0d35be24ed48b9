"""Seating a class, and pausing, resuming and ending its tables together."""

import time
from collections.abc import Collection, Mapping
from datetime import timedelta
from typing import Any

from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from chalkdice.accounts.models import User
from chalkdice.accounts.services import sign_out_everywhere
from chalkdice.assignments.models import Assignment
from chalkdice.assignments.services import assign
from chalkdice.classes.models import SchoolClass
from chalkdice.errors import Invalid
from chalkdice.jobs.services import enqueue
from games import selectors
from games.live import presence, runner, writer
from games.models import Lesson, Seat
from games.rulebooks import RULES
from games.services import boxes, seating, tables

FORGOTTEN_AFTER = timedelta(minutes=45)


@writer.unit
def play_now(
    school_class: SchoolClass,
    slug: str,
    options: Mapping[str, Any],
    absent: Collection[int],
    table_size: int | None,
    *,
    with_check: bool = False,
    sharing: str = Lesson.Sharing.NONE,
    tablets: int | None = None,
) -> Lesson:
    """Assigns a game and starts it."""
    call_away(school_class)
    assignment = assign(school_class, slug, options, with_check=with_check)
    return start(assignment, absent, table_size, sharing=sharing, tablets=tablets)


@writer.unit
def call_away(school_class: SchoolClass) -> None:
    """Pauses whatever a class is playing, before it starts something else."""
    for running in _running_in(school_class.pk):
        pause(running.pk)


def _running_in(class_id: int) -> QuerySet[Lesson]:
    lessons = Lesson.objects.filter(assignment__school_class=class_id)
    return lessons.filter(status=Lesson.Status.RUNNING).order_by("pk")


@writer.unit
def start(
    assignment: Assignment,
    absent: Collection[int],
    table_size: int | None = None,
    *,
    sharing: str = Lesson.Sharing.NONE,
    tablets: int | None = None,
) -> Lesson:
    """Given the number of tablets, a lesson of pairs has no more pairs than it needs."""
    assignment.school_class.refuse_if_archived()
    if assignment.writing:
        raise Invalid(_("That is written homework, so it cannot be played in a lesson."))
    if assignment.is_practice:
        raise Invalid(_("Pupils do practice by themselves, so it cannot be played in a lesson."))
    game = RULES[assignment.slug]
    present = _present(assignment.school_class, absent)
    if game.whole_class and sharing == Lesson.Sharing.TABLE:
        raise Invalid(_("Everyone plays this at once, so one tablet cannot be passed round."))
    if sharing == Lesson.Sharing.PAIRS and tablets and 2 * tablets < len(present):
        raise Invalid(
            _("%(pupils)d pupils in pairs need at least %(needed)d tablets.")
            % {"pupils": len(present), "needed": (len(present) + 1) // 2}
        )
    size = len(present) if game.whole_class else table_size or game.best_players
    box = boxes.box_for(assignment)
    box.check(size)
    lesson = Lesson.objects.create(
        assignment=assignment, table_size=min(size, box.most_players), sharing=sharing
    )
    seating.deal_tables(lesson, present, tablets)
    _pause_those_left_for(lesson)
    _watch_for_idleness(lesson)
    return lesson


def _pause_those_left_for(lesson: Lesson) -> None:
    """Or their clocks would play for pupils who have gone. Two halves of a class may both play."""
    for other in _running_in(lesson.assignment.school_class_id).exclude(pk=lesson.pk):
        if _playing_in(other) & _playing_in(lesson):
            pause(other.pk)


def _playing_in(lesson: Lesson) -> set[int]:
    seats = (seat for table in selectors.tables_in_play(lesson) for seat in table.seats)
    return {pupil_id for seat in seats if not seat.is_bot for pupil_id in seat.people}


def _present(school_class: SchoolClass, absent: Collection[int]) -> list[int]:
    enrolled = list(school_class.pupils.values_list("pk", flat=True))
    if strangers := sorted(set(absent) - set(enrolled)):
        raise Invalid(_("Pupil %(id)d is not in this class.") % {"id": strangers[0]})
    present = [pupil_id for pupil_id in enrolled if pupil_id not in absent]
    if not present:
        raise Invalid(_("Nobody is here to play. At least one pupil must be present."))
    return present


def open_lesson(lesson_id: int) -> Lesson:
    lesson = Lesson.objects.select_for_update(no_key=True).get(pk=lesson_id)
    if lesson.status == Lesson.Status.ENDED:
        raise Invalid(_("This lesson has ended."))
    return lesson


def _set_status(lesson: Lesson, status: Lesson.Status) -> list[int]:
    """Returns the ids of its tables, which have yet to be told."""
    lesson.status = status
    lesson.paused_at = timezone.now() if status == Lesson.Status.PAUSED else None
    lesson.save()
    tables.call(selectors.seated_in(lesson))
    return list(lesson.tables.order_by("pk").values_list("pk", flat=True))


@writer.unit
def pause(lesson_id: int) -> None:
    for table_id in _set_status(open_lesson(lesson_id), Lesson.Status.PAUSED):
        runner.refresh(table_id)


@writer.unit
def resume(lesson_id: int, absent: Collection[int] | None = None) -> None:
    """Given a new register, bots stand in for the absent and anyone without a seat gets one."""
    lesson = open_lesson(lesson_id)
    lesson.called_at = timezone.now()
    if absent is not None:
        present = _present(lesson.assignment.school_class, absent)
        seats = Seat.objects.filter(table__lesson=lesson, table__rematch=None)
        seats.update(is_bot=True)
        seats.filter(Q(user__in=present) | Q(partner__in=present)).update(is_bot=False)
        seated = selectors.seated_in(lesson)
        seating.seat_latecomers(lesson, [pk for pk in present if pk not in seated])
    for table_id in _set_status(lesson, Lesson.Status.RUNNING):
        runner.refresh(table_id, restart=True)
    _pause_those_left_for(lesson)
    _watch_for_idleness(lesson)


@writer.unit
def end(lesson_id: int, *, sign_out: bool = False) -> None:
    """Scores every table as it stands. Ending it again changes nothing but the signing out."""
    lesson = Lesson.objects.select_for_update(no_key=True).get(pk=lesson_id)
    for table_id in _set_status(lesson, Lesson.Status.ENDED):
        runner.finish(table_id)
    if sign_out:
        sign_out_everywhere(
            list(lesson.assignment.school_class.pupils.values_list("pk", flat=True))
        )


@writer.unit
def end_all(school_class: SchoolClass) -> None:
    lessons = Lesson.objects.filter(assignment__school_class=school_class)
    for lesson in lessons.exclude(status=Lesson.Status.ENDED):
        end(lesson.pk)


@writer.unit
def seat_latecomer(lesson_id: int, pupil: User) -> None:
    lesson = open_lesson(lesson_id)
    if selectors.unseated(lesson).filter(pk=pupil.pk).exists():
        seating.seat_latecomers(lesson, [pupil.pk])


@writer.unit
def hand_offline_seats_to_bots(lesson_id: int) -> None:
    current = selectors.current_tables(open_lesson(lesson_id))
    for table_id, number in sorted(presence.offline(current, presence.online(current))):
        tables.set_bot(Seat.objects.get(table=table_id, number=number), True)


def _watch_for_idleness(lesson: Lesson) -> None:
    enqueue("games.tasks.close_if_forgotten", delay=FORGOTTEN_AFTER, lesson_id=lesson.pk)


@writer.unit
def close_if_forgotten(lesson_id: int) -> None:
    """A lesson left running would call pupils to its tables at home, so it is paused or ended."""
    lesson = Lesson.objects.filter(pk=lesson_id, status=Lesson.Status.RUNNING).first()
    if lesson is None:
        return
    current = selectors.current_tables(lesson)
    if any(time.time() - table.moved_at < FORGOTTEN_AFTER.total_seconds() for table in current):
        _watch_for_idleness(lesson)
    elif all(table.is_finished for table in current):
        end(lesson_id)
    else:
        pause(lesson_id)
