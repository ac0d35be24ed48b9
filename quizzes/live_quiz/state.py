from functools import cached_property
from typing import Literal

from msgspec import Struct

from games.kit.actors import Seat
from games.kit.game import Move
from games.kit.options import Choice, Options, Setting
from games.kit.text import say as _

Stage = Literal["lobby", "asking", "shown", "over"]
SEATS = tuple(map(Seat, range(500)))


class QuizOptions(Options, frozen=True, kw_only=True):
    seconds: Literal[0, 20, 30, 60, 120] = 0
    teams: Literal[0, 2, 3, 4] = 0
    podium: bool = False
    speed: bool = False


SETTINGS = (
    Setting(
        "seconds",
        _("Time for each question"),
        (
            Choice(0, _("Until I move on")),
            *(Choice(n, _("%(seconds)s seconds", seconds=n)) for n in (20, 30, 60, 120)),
        ),
    ),
    Setting(
        "teams",
        _("Teams"),
        (
            Choice(0, _("No teams")),
            *(Choice(n, _("%(teams)s teams", teams=n)) for n in (2, 3, 4)),
        ),
    ),
    Setting(
        "podium",
        _("Podium"),
        (
            Choice(False, _("No podium"), _("No pupil is ranked.")),
            Choice(True, _("Podium"), _("The top three, by name, at the end.")),
        ),
    ),
    Setting(
        "speed",
        _("Game points"),
        (
            Choice(False, _("For being right")),
            Choice(True, _("For being right and quick"), _("Speed never changes a mark.")),
        ),
    ),
)


class Join(Move, frozen=True, tag="join"):
    pass


class Answer(Move, frozen=True, tag="answer"):
    answer: tuple[str, ...] = ()


class Next(Move, frozen=True, tag="next"):
    """From the host: on to the next question, or to this one's answer."""


class Player(Struct, frozen=True):
    seat: int
    team: int | None = None
    points: int = 0
    # Right answers in a row.
    streak: int = 0


class Reply(Struct, frozen=True):
    seat: int
    answer: tuple[str, ...]
    # Filled in when the question closes. An essay has no credit.
    credit: float | None = None
    points: int = 0


class Bar(Struct, frozen=True):
    """Part of the spread of answers."""

    # An option or an entry in the curriculum; never what a pupil typed.
    label: str
    count: int
    kind: Literal["right", "wrong", "all_right", "partly", "not_yet", "other"]


class State(Struct, frozen=True, kw_only=True, dict=True):
    options: QuizOptions
    seats: int
    stage: Stage = "lobby"
    # Of the question, from 1.
    number: int = 0
    # Those who have joined, in that order.
    players: tuple[Player, ...] = ()
    # To this question, in the order in which they came.
    replies: tuple[Reply, ...] = ()
    spread: tuple[Bar, ...] = ()
    team_points: tuple[int, ...] = ()
    # Pairs of seats that must not share a team.
    apart: tuple[tuple[int, int], ...] = ()

    @cached_property
    def awaited(self) -> tuple[Seat, ...]:
        """To answer, or else to join. A move asks several times, of up to 500 seats."""
        done = {each.seat for each in (self.replies if self.stage == "asking" else self.players)}
        return tuple([seat for seat in SEATS[: self.seats] if seat.number not in done])

    def player(self, seat: int) -> Player | None:
        return next((player for player in self.players if player.seat == seat), None)

    def reply(self, seat: int) -> Reply | None:
        return next((reply for reply in self.replies if reply.seat == seat), None)
