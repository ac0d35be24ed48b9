"""Fills a data folder, before any server is started on a copy of it."""

import itertools
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.conf import settings
from django.db import transaction
from django.test import Client

from chalkdice.accounts.models import Role, School, User
from chalkdice.classes.models import SchoolClass
from chalkdice.classes.names import Name
from chalkdice.classes.services import create_class, enrol
from games.kit.actors import HOST, Seat
from games.kit.referee import as_a_persons, save_state
from games.live.table import LiveTable
from games.selectors import current_tables
from games.services import lessons

CLASS_SIZE = 28


@dataclass(frozen=True)
class Script:
    """A table, the cookies of its seats, and the moves that will play it out."""

    table_id: int
    cookies: Sequence[str]
    moves: Sequence[tuple[int, str]]
    state_bytes: int = 0


def new_teacher() -> User:
    school = School.objects.create(name="Benchmark")
    return User.objects.create(school=school, role=Role.TEACHER, username="teacher", first_name="T")


def new_class(teacher: User, pupils: int) -> SchoolClass:
    school_class = create_class(teacher, f"Class {SchoolClass.objects.count()}", "UK")
    # No two in the school are alike, or tables would share what is drawn with a name in it.
    enrol(school_class, [Name(f"Pupil{school_class.pk}x{number}") for number in range(pupils)])
    return school_class


def new_hall(teacher: User, pupils: int) -> SchoolClass:
    """More than a class may hold, so that all of them are in one quiz."""
    hall = new_class(teacher, 0)
    for first in range(0, pupils, CLASS_SIZE):
        hall.pupils.add(*new_class(teacher, min(CLASS_SIZE, pupils - first)).pupils.all())
    return hall


def cookie_of(user: User) -> str:
    (browser := Client()).force_login(user)
    return f"{settings.SESSION_COOKIE_NAME}={browser.cookies[settings.SESSION_COOKIE_NAME].value}"


@transaction.atomic
def lessons_of(
    teacher: User, slug: str, pupils: int, table_size: int | None = None
) -> list[Script]:
    """Classes of the usual size, with a lesson each."""
    scripts = []
    for first in range(0, pupils, CLASS_SIZE):
        school_class = new_class(teacher, min(CLASS_SIZE, pupils - first))
        people = school_class.pupils.in_bulk()
        lesson = lessons.play_now(school_class, slug, {}, (), table_size)
        for table in current_tables(lesson):
            cookies = [cookie_of(people[seat.user_id]) for seat in table.seats]
            played = list(_played_out(table))
            size = sum(size for _seat, _message, size in played) // len(played)
            moves = [(seat, message) for seat, message, _size in played]
            scripts.append(Script(table.id, [*cookies, cookie_of(teacher)], moves, size))
    return scripts


def _played_out(table: LiveTable) -> Iterator[tuple[int, str, int]]:
    """By pupils who play as sharp bots do. Seat -1 is the teacher."""
    referee, state = table.referee, table.state
    for number in itertools.count(table.seq + 1):
        if (window := table.game.window(state)) is None:
            return
        seat = window.seats[number % len(window.seats)] if window.seats else -1
        if window.seats:
            actor, move = Seat(seat), as_a_persons(referee.bot_move(state, number, seat, "sharp"))
        else:
            actor, move = HOST, referee.host_move(state)
        state = referee.play(state, number, actor, window.key, move).state
        message = json.dumps({"key": str(number), "window": window.key, "move": move})
        yield seat, message, len(save_state(state))
