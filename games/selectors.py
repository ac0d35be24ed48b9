from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, NamedTuple

from django.db.models import Q, QuerySet
from django.http import Http404
from django.utils import timezone

from chalkdice.accounts.access import LEADERS
from chalkdice.accounts.models import User
from chalkdice.classes.models import SchoolClass
from chalkdice.classes.selectors import taught_by
from chalkdice.curriculum.models import Objective
from chalkdice.curriculum.selectors import objectives_in, packs_of
from chalkdice.prepared import prepared
from games.kit import actors, house_cards
from games.kit.game import AnyGame
from games.library import GAMES
from games.live import store
from games.live.table import LiveTable
from games.models import HouseCard, Lesson, Seat, Table

# A pause covers the screens of pupils who have left their table, but not for a whole week.
PAUSE_COVERS_FOR = timedelta(minutes=5)
# A cover teacher sees nothing of lessons that ended longer ago.
SCHOOL_DAY = timedelta(hours=12)


def game_called(slug: str) -> AnyGame:
    if slug not in GAMES:
        raise Http404
    return GAMES[slug]


def objectives_by_game(
    user: User, regions: Collection[str], school_class: SchoolClass | None = None
) -> dict[str, list[Objective]]:
    found = objectives_in(user, regions).select_related("pack")
    if school_class:
        found = found.filter(pack__in=packs_of(school_class))
    # Where only some of their classes use a copy, what it shares is listed once.
    objectives = {(o.pack.topic, o.pack.region, o.statement): o for o in found}.values()
    return {slug: [o for o in objectives if slug in o.games] for slug in GAMES}


def teachers_of(table: Table) -> QuerySet[User]:
    """Its class's teachers; or, for practice and trials, its player and whoever teaches them."""
    if table.assignment:
        return User.objects.filter(classes_taught=table.assignment.school_class_id)
    players = table.seats.values("user")
    return User.objects.filter(Q(pk__in=players) | Q(classes_taught__pupils__in=players))


def cards_made_by(teachers: Iterable[User], game: AnyGame) -> list[house_cards.HouseCard]:
    if not game.card_effects:
        return []
    made = HouseCard.objects.filter(teacher__in=teachers, slug=game.slug)
    return [house_cards.HouseCard(card.title, card.effect, card.number) for card in made]


def lessons(teacher: User) -> QuerySet[Lesson]:
    own = Lesson.objects.filter(assignment__school_class__in=taught_by(teacher))
    if teacher.is_cover:
        own = own.exclude(status=Lesson.Status.ENDED, called_at__lt=timezone.now() - SCHOOL_DAY)
    return own.select_related("assignment__school_class")


def hosted_tables(teacher: User) -> QuerySet[Table]:
    if teacher.is_cover:
        return Table.objects.filter(lesson__in=lessons(teacher))
    return Table.objects.filter(assignment__school_class__in=taught_by(teacher))


def seats_of(user_id: int) -> QuerySet[Seat]:
    """Their own, and those that they share."""
    return Seat.objects.filter(Q(user=user_id) | Q(partner=user_id))


def place_at(user: User, table_id: int) -> actors.Seat | actors.Host:
    """Who this user is at a table. Anyone who neither sits at it nor teaches it gets Http404."""
    return tablet_at(user, table_id).place


class Tablet(NamedTuple):
    place: actors.Seat | actors.Host
    # Whose view it shows. One that is passed round shows any seat's, and between them nobody's.
    viewer: actors.Viewer


@prepared
def _own_seat(user_id: int, table_id: int) -> QuerySet[Seat, Any]:
    own = seats_of(user_id).filter(table__pk=table_id).order_by("number")
    return own.values_list("number", "showing", "table__is_passed_round")[:1]


def tablet_at(user: User, table_id: int) -> Tablet:
    if found := _own_seat(user.pk, table_id):
        [(number, showing, is_passed_round)] = found
        shown = showing if is_passed_round else number
        return Tablet(actors.Seat(number), actors.PUBLIC if shown is None else actors.Seat(shown))
    if user.role in LEADERS and hosted_tables(user).filter(pk=table_id).exists():
        return Tablet(actors.HOST, actors.HOST)
    raise Http404


def current_tables(lesson: Lesson) -> list[LiveTable]:
    """A table that has been dealt again is replaced by its rematch."""
    return store.load_many(list(lesson.tables.filter(rematch=None).values_list("pk", flat=True)))


def tables_in_play(lesson: Lesson) -> list[LiveTable]:
    return [table for table in current_tables(lesson) if table.window]


def seated_in(lesson: Lesson) -> set[int]:
    seats = Seat.objects.filter(table__lesson=lesson).values_list("user", "partner")
    return {user_id for people in seats for user_id in people if user_id}


def unseated(lesson: Lesson) -> QuerySet[User]:
    return lesson.assignment.school_class.pupils.exclude(pk__in=seated_in(lesson))


def is_new_to(user: User, slug: str) -> bool:
    return not seats_of(user.pk).filter(table__slug=slug, has_played=True).exists()


@dataclass(frozen=True)
class Summons:
    """A pupil's table in their latest lesson."""

    table_id: int
    is_running: bool
    # They have cards of their own to play there.
    is_playing: bool
    # A classmate dealt again. They are asked, not taken, as they may be reading their mistakes.
    is_invitation: bool
    just_paused: bool
    seat: int = 0


@prepared
def _latest_seat(pupil_id: int) -> QuerySet[Seat, Any]:
    seats = seats_of(pupil_id).filter(table__lesson__assignment__school_class__pupils=pupil_id)
    return seats.order_by("-table__lesson__called_at", "-table_id").values_list(
        *("table_id", "number", "is_bot", "has_played"),
        *("table__status", "table__rematch_of", "table__created_at"),
        *("table__lesson__status", "table__lesson__called_at", "table__lesson__paused_at"),
    )[:1]


def summons(pupil_id: int) -> Summons | None:
    if not (found := _latest_seat(pupil_id)):
        return None
    [(table_id, number, is_bot, has_played, table_status, rematch_of, dealt_at, *lesson)] = found
    lesson_status, called_at, paused_at = lesson
    if lesson_status == Lesson.Status.ENDED:
        return None
    return Summons(
        table_id=table_id,
        is_running=lesson_status == Lesson.Status.RUNNING,
        is_playing=table_status == Table.Status.PLAYING and not is_bot,
        is_invitation=bool(rematch_of) and not has_played and dealt_at > called_at,
        just_paused=bool(paused_at and timezone.now() - paused_at < PAUSE_COVERS_FOR),
        seat=number,
    )


def is_mid_game(pupil_id: int) -> bool:
    called = summons(pupil_id)
    if called is None or not called.is_playing or called.is_invitation:
        return False
    return called.is_running or called.just_paused
