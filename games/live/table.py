"""A table as it stands, with all that is needed to judge a move or draw a screen."""

import logging
from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Any, NamedTuple

from django.utils.functional import cached_property

from games.kit.actors import HOST, PUBLIC, Actor, Seat, Viewer
from games.kit.game import AnyGame, Event, Outcome, Window
from games.kit.options import BotLevel
from games.kit.referee import Referee, window_of
from games.models import Lesson, Table
from games.wording import seat_name, words

logger = logging.getLogger(__name__)

PAUSED, FINISHED, PARKED = Lesson.Status.PAUSED, Table.Status.FINISHED, Table.Status.PARKED


def source(table_id: int) -> str:
    """A table's hub topic, and what its evidence is filed under."""
    return f"table:{table_id}"


def logged_as(actor: Actor, *, by_bot: bool = False) -> str:
    """How the log of moves names an actor."""
    if isinstance(actor, Seat):
        return f"{'bot' if by_bot else 'seat'} {actor.number}"
    return type(actor).__name__.lower()


class LiveSeat(NamedTuple):
    number: int
    user_id: int | None
    name: str
    is_pupil: bool
    is_bot: bool
    has_played: bool = False
    partner_id: int | None = None

    @property
    def people(self) -> list[int]:
        return [user_id for user_id in (self.user_id, self.partner_id) if user_id]

    @property
    def gives_evidence(self) -> bool:
        return self.is_pupil and self.has_played and not (self.is_bot or self.partner_id)


@dataclass(frozen=True)
class LiveTable:
    id: int
    number: int
    lesson_id: int | None
    lesson_status: str | None
    referee: Referee
    bot_level: BotLevel
    seats: tuple[LiveSeat, ...]
    status: str
    seq: int
    # None if it was saved in a form that cannot be read.
    state: Any
    events: tuple[Event, ...]
    outcome: Outcome | None
    moved_at: float
    deadline: float | None
    wake_at: float | None
    is_passed_round: bool = False

    def but(self, **changes: Any) -> "LiveTable":
        """As `dataclasses.replace`, at under half its cost."""
        changed = object.__new__(LiveTable)
        vars(changed).update(zip(_FIELDS, _values_of(self), strict=True), **changes)
        if len(vars(changed)) > len(_FIELDS):
            raise TypeError(f"A table has no {changes.keys() - _FIELDS}")
        return changed

    @property
    def game(self) -> AnyGame:
        return self.referee.game

    @property
    def is_paused(self) -> bool:
        return self.lesson_status == PAUSED

    @property
    def is_finished(self) -> bool:
        return self.status == FINISHED

    @property
    def is_broken(self) -> bool:
        return self.status == PARKED or self.state is None

    @property
    def is_paced_from_a_seat(self) -> bool:
        """A teacher's trial of a whole-class game."""
        return self.game.whole_class and self.lesson_id is None

    @property
    def has_bots(self) -> bool:
        """A whole-class lesson waits for nobody, so no bot need make choices for the absent."""
        return self.game.has_bots and not (self.game.whole_class and self.lesson_id)

    @cached_property
    def window(self) -> Window | None:
        return None if self.is_broken or self.is_finished else window_of(self.game, self.state)

    @property
    def waiting_for(self) -> list[int]:
        return self.window.seats if self.window else []

    @property
    def may_take_tablet(self) -> list[int]:
        """Where one is passed round: those who are to move, or at the end anyone, to look back."""
        people = [seat.number for seat in self.seats if self.is_passed_round and not seat.is_bot]
        return [seat for seat in people if self.is_finished or seat in self.waiting_for]

    @cached_property
    def names(self) -> list[str]:
        return [seat_name(seat) for seat in self.seats]

    @cached_property
    def _events_in_words(self) -> list[str]:
        return [words(event.text, self.seats) for event in self.events]

    @cached_property
    def _has_private_events(self) -> bool:
        return any(event.to != PUBLIC for event in self.events)

    def told_to(self, viewer: Viewer) -> list[str]:
        """The latest events that this viewer may hear of."""
        lines = self._events_in_words
        if not self._has_private_events:
            return lines.copy()
        return [line for each, line in zip(self.events, lines, strict=True) if each.is_for(viewer)]

    @cached_property
    def _shown_to_all(self) -> list[str] | None:
        latest = self.events[-self.game.events_shown :]
        lines = [words(event.text, self.seats) for event in latest if event.to == PUBLIC]
        return lines if len(lines) == len(latest) else None

    def shown_to(self, viewer: Viewer) -> list[str]:
        """As many of those as the game's board shows."""
        if self.is_passed_round:  # its cover tells the next player what they missed
            return self.told_to(viewer)
        return (self._shown_to_all or self.told_to(viewer))[-self.game.events_shown :]

    def waiting_for_as_seen_by(self, viewer: Viewer) -> list[int]:
        if self.game.is_anonymous and viewer != HOST:
            return [seat for seat in self.waiting_for if Seat(seat) == viewer]
        return self.waiting_for

    def view(self, viewer: Viewer) -> Any:
        """None if there is a fault, which must not take a whole lesson's page with it."""
        if self.is_broken:
            return None
        try:
            return self.game.view(self.state, viewer, self.referee.content)
        except Exception:
            logger.exception("Table %s cannot be shown", self.id)
            return None


_FIELDS = [field.name for field in fields(LiveTable)]
_values_of = attrgetter(*_FIELDS)
