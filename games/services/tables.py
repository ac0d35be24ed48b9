"""Dealing tables, and what a teacher can do to one."""

import time
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import msgspec
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from chalkdice import hub
from chalkdice.accounts.models import Role, User
from chalkdice.adjustments.selectors import pairs_apart
from chalkdice.assignments.models import Assignment
from chalkdice.assignments.selectors import set_for
from chalkdice.classes.models import SchoolClass
from chalkdice.curriculum.models import Pack
from chalkdice.errors import Invalid
from chalkdice.progress.selectors import familiarity
from games import bonus, extensions
from games.content import Box
from games.kit.actors import HOST
from games.kit.bonus.game import BonusGame
from games.kit.game import AnyGame
from games.kit.referee import Referee, save_state
from games.live import runner, store, writer
from games.models import Lesson, Seat, Table, new_seed
from games.selectors import seats_of
from games.services.boxes import box_for as box_for
from games.services.boxes import box_for_rematch, box_for_trial
from games.wording import words

# The page and the API wait for a move; a socket submits the same function and awaits it.
make_move = writer.unit(runner.play)


class Sitter(NamedTuple):
    user_id: int | None = None
    is_bot: bool = False
    partner_id: int | None = None

    @property
    def people(self) -> list[int]:
        return [user_id for user_id in (self.user_id, self.partner_id) if user_id]


def summons_topic(user_id: int) -> str:
    return f"summons:{user_id}"


def call(user_ids: Iterable[int]) -> None:
    """Has their screens look again at where they sit."""
    for user_id in user_ids:
        hub.publish(summons_topic(user_id))


def deal(box: Box, sitters: Sequence[Sitter], **links: Any) -> Table:
    """Bots fill the table to its legal size. `links` are its assignment, lesson and so on."""
    seats = [*sitters, *[Sitter(is_bot=True)] * (box.game.min_players - len(sitters))]
    box.check(len(seats))
    people = [user_id for sitter in seats for user_id in sitter.people]
    seed = new_seed()
    assignment = links.get("assignment")
    featured = [key for find in extensions.featured_facts if assignment for key in find(assignment)]
    knowledge = {
        number: bonus.knowledge(sitter.user_id, box.content.questions)
        for number, sitter in enumerate(seats)
        if sitter.user_id and box.content.questions and isinstance(box.game, BonusGame)
    }
    step = Referee(box.game, box.content, seed).setup(
        len(seats),
        box.options,
        familiarity(people, box.pack_id),
        featured,
        knowledge,
        _seats_apart(seats) if box.game.whole_class else (),
    )
    table = Table.objects.create(
        slug=box.game.slug,
        region=box.region,
        options=msgspec.to_builtins(box.options),
        content=box.snapshot(),
        seed=seed,
        rules_version=box.game.rules_version,
        state=save_state(step.state),
        events=save_state(step.events),
        moved_at=time.time(),
        **links,
    )
    Seat.objects.bulk_create(
        Seat(table=table, number=n, **sitter._asdict()) for n, sitter in enumerate(seats)
    )
    runner.refresh(table.pk)
    call(people)
    return table


def _seats_apart(sitters: Sequence[Sitter]) -> list[tuple[int, int]]:
    seat_of = {pk: number for number, sitter in enumerate(sitters) for pk in sitter.people}
    return [(seat_of[first], seat_of[second]) for first, second in pairs_apart(seat_of)]


def _solo_tables(user: User) -> QuerySet[Table]:
    return Table.objects.filter(seats__user=user, lesson=None)


def _under_way(pupil: User, slug: str, assignment: Assignment | None) -> Table | None:
    playing = _solo_tables(pupil).filter(status=Table.Status.PLAYING)
    return playing.filter(slug=slug, assignment=assignment).order_by("pk").last()


@writer.unit
def homework(pupil: User, assignment: Assignment) -> Table:
    """The game that this pupil has under way for this homework, or a new one."""
    if assignment.is_closed:
        raise Invalid(_("This homework has closed."))
    return _under_way(pupil, assignment.slug, assignment) or deal(
        box_for(assignment), [Sitter(pupil.pk)], assignment=assignment
    )


@writer.unit
def practice(pupil: User, game: AnyGame) -> Table:
    """A game against bots, as their teacher last set it."""
    if not game.as_homework:
        raise Invalid(_("This game needs your teacher, so it cannot be played alone."))
    assignment = set_for(pupil).filter(slug=game.slug).first()
    if assignment is None:
        raise Invalid(_("Your teacher has not set this game for you to play alone."))
    return _under_way(pupil, game.slug, None) or deal(box_for(assignment), [Sitter(pupil.pk)])


@writer.unit
def trial(
    teacher: User, game: AnyGame, region: str, options: Mapping[str, Any], pack: Pack | None = None
) -> Table:
    """A whole-class game gets a class of bots, and its teacher both plays and paces it."""
    classmates = [Sitter(is_bot=True)] * (game.best_players - 1 if game.whole_class else 0)
    box = box_for_trial(teacher, game, region, options, pack)
    return deal(box, [Sitter(teacher.pk), *classmates])


@writer.unit
def play_again(table_id: int) -> Table:
    """Deals to the same seats. Whoever asks second joins the game that the first was dealt."""
    live = store.lock(table_id)
    if dealt := Table.objects.filter(rematch_of=table_id).first():
        return dealt
    if not (live.is_finished or (live.is_broken and live.lesson_id is None)):
        raise Invalid(_("This game has not finished yet."))
    if live.game.whole_class and live.lesson_id:
        raise Invalid(_("Your teacher starts this one, for everyone at once."))
    if live.lesson_status not in (None, Lesson.Status.RUNNING):
        raise Invalid(_("The lesson has stopped, so there is no new deal."))
    table = Table.objects.get(pk=table_id)
    if table.lesson is None and table.assignment and table.assignment.withdrawn:
        raise Invalid(_("Your teacher has withdrawn this homework."))
    if table.lesson is None and table.assignment and table.assignment.is_closed:
        raise Invalid(_("This homework has closed."))
    school_class = _class_of(table)
    if school_class and school_class.archived_at:
        raise Invalid(_("This game was for a class that has finished, so there is no new deal."))
    return deal(
        box_for_rematch(table, live, school_class),
        [Sitter(seat.user_id, seat.is_bot, seat.partner_id) for seat in live.seats],
        assignment=table.assignment,
        lesson_id=table.lesson_id,
        number=table.number,
        rematch_of=table,
        is_passed_round=table.is_passed_round,
    )


def _class_of(table: Table) -> SchoolClass | None:
    """None for a teacher's trial."""
    assignment = table.assignment
    if assignment is None and (
        pupil := User.objects.filter(seats__table=table, role=Role.PUPIL).first()
    ):
        assignment = set_for(pupil).filter(slug=table.slug).first()
    return assignment.school_class if assignment else None


def skip_seat(table_id: int, window: str, seat: int) -> None:
    played = make_move(
        table_id, HOST, runner.Submission.once(window, {"type": "skip", "seat": seat})
    )
    if played.refusal:
        raise Invalid(words(played.refusal))


@writer.unit
def fill_seat(table_id: int, number: int, sitter: Sitter) -> None:
    store.lock(table_id)
    seat = Seat.objects.filter(table=table_id, number=number)
    seat.filter(user=None).update(has_played=False)  # an erased pupil may have
    seat.update(**sitter._asdict())
    runner.refresh(table_id)
    call(sitter.people)


@writer.unit
def add_seat(table_id: int, user_id: int) -> None:
    table = store.lock(table_id)
    if table.window:
        if len(table.seats) >= table.game.max_players:
            raise Invalid(
                _("This game is full: it has %(most)d seats.") % {"most": len(table.seats)}
            )
        Seat.objects.create(table_id=table_id, number=len(table.seats), user_id=user_id)
        runner.add_seat(table_id)
        call([user_id])


def set_bot(seat: Seat, is_bot: bool) -> None:
    """Hands a pupil's seat to a bot, or back."""
    fill_seat(seat.table_id, seat.number, Sitter(seat.user_id, is_bot, seat.partner_id))


@writer.unit
def unpark(table_id: int) -> None:
    runner.refresh(table_id, restart=True)


@writer.unit
def release_seats(pupil: User) -> None:
    """Before a pupil is erased: their own games go, and bots take their place in shared ones."""
    _solo_tables(pupil).delete()
    for seat in seats_of(pupil.pk):
        store.forget_seat(seat.table_id, seat.number)
        leave_seat(seat, pupil.pk)


def leave_seat(seat: Seat, user_id: int) -> None:
    """Whoever shared it plays on alone. Otherwise a bot takes it."""
    other = seat.partner_id if seat.user_id == user_id else seat.user_id
    fill_seat(seat.table_id, seat.number, Sitter(other, seat.is_bot or other is None))
    call([user_id])


@writer.unit
def vacate_seats(school_class: SchoolClass, pupil: User) -> None:
    """When a pupil leaves a class, none of its lessons is left waiting for them."""
    for seat in seats_of(pupil.pk).filter(table__lesson__assignment__school_class=school_class):
        if seat.partner_id is None:
            set_bot(seat, True)
        elif seat.table.status != Table.Status.FINISHED:
            store.forget_seat(seat.table_id, seat.number)  # nothing will link it to them now
            leave_seat(seat, pupil.pk)
