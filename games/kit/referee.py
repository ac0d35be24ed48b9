"""The one gate through which every move reaches a game, from a person, a bot or a clock."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, get_args

import msgspec

from games.kit.actors import CLOCK, HOST, Actor, Seat, Viewer
from games.kit.content import Content
from games.kit.game import AnyGame, Context, Event, Skip, Step, Timeout, Window
from games.kit.memo import once_a_move
from games.kit.options import BotLevel, Options
from games.kit.rng import Rng
from games.kit.text import Refused
from games.kit.text import say as _

GAME_OVER = _("This game has finished.")


@dataclass(frozen=True)
class Referee:
    game: AnyGame
    content: Content
    seed: str

    def setup(
        self,
        seats: int,
        options: Options,
        familiarity: Mapping[str, float] = {},
        featured: Collection[str] = (),
        knowledge: Mapping[int, Sequence[float]] = {},
        apart: Collection[tuple[int, int]] = (),
    ) -> Step[Any]:
        rng = Rng(self.seed, 0)
        ctx = Context(self.content, rng, 0, familiarity, featured, 0, knowledge, apart)
        return self.game.setup(seats, options, ctx)

    def play(
        self,
        state: Any,
        number: int,
        actor: Actor,
        window_key: str,
        raw: Any,
        seconds_waited: float = 0,
    ) -> Step[Any]:
        """Judges move `number`, given as plain JSON data."""
        window = window_of(self.game, state)
        if window is None:
            raise Refused(GAME_OVER)
        move = self._admit(window, window_key, actor, raw)
        return self.game.apply(state, actor, move, self._context(number, seconds_waited))

    def finish(self, state: Any, number: int) -> Step[Any]:
        return self.game.finish(state, self._context(number))

    def bot_move(self, state: Any, number: int, seat: int, level: BotLevel) -> Any:
        """As plain JSON data. A bot is given its seat's view and nothing more."""
        view = self.game.view(state, Seat(seat), self.content)
        return msgspec.to_builtins(
            self.game.bot(view, self.content, level, Rng(self.seed, number, "bot"))
        )

    def host_move(self, state: Any) -> Any:
        """As plain JSON data: what a teacher would do next."""
        return msgspec.to_builtins(self.game.pace(self.game.view(state, HOST, self.content)))

    def _context(self, number: int, seconds_waited: float = 0) -> Context:
        return Context(self.content, Rng(self.seed, number), number, seconds_waited=seconds_waited)

    def _admit(self, window: Window, window_key: str, actor: Actor, raw: Any) -> Any:
        if isinstance(actor, Seat) and type_of(raw) in self.game.anytime_moves:
            return _parse(raw, self.game.move_type)
        if window.key != window_key:
            raise Refused(_("The game has moved on. Have another look."))
        if actor == CLOCK and window.seconds:
            return _parse(raw, Timeout)
        if actor == HOST and type_of(raw) == "skip":
            skip = _parse(raw, Skip)
            if skip.seat not in window.seats:
                raise Refused(_("The game is not waiting for that seat."))
            return skip
        if actor not in window.actors:
            raise Refused(_("It is not your turn yet."))
        return _parse(raw, self.game.move_type)


@once_a_move
def window_of(game: AnyGame, state: Any) -> Window | None:
    return game.window(state)


def type_of(raw: Any) -> Any:
    return raw.get("type") if isinstance(raw, dict) else None


def as_a_persons(raw: Any) -> Any:
    """Only a bot may say `by_bot`, which keeps an answer out of the game's record of a pupil."""
    if isinstance(raw, dict) and "by_bot" in raw:
        return {name: value for name, value in raw.items() if name != "by_bot"}
    return raw


def _parse(raw: Any, move_type: Any) -> Any:
    if isinstance(tag := type_of(raw), str):
        move_type = _by_tag(move_type).get(tag, move_type)
    try:
        # Not strict, as a form sends its numbers as text.
        return msgspec.convert(raw, move_type, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise Refused(_("That is not a move in this game (%(why)s).", why=str(error))) from error


@cache
def _by_tag(move_type: Any) -> dict[object, Any]:
    """msgspec remembers how to read a struct, but works out a union afresh each time."""
    members = [each for each in get_args(move_type) if hasattr(each, "__struct_config__")]
    return {each.__struct_config__.tag: each for each in members}


def visible(events: tuple[Event, ...], viewer: Viewer) -> list[Event]:
    return [event for event in events if event.is_for(viewer)]


def save_state(state: Any) -> str:
    return msgspec.json.encode(state).decode()


def load_state(game: AnyGame, saved: str, version: int) -> Any:
    if version == game.rules_version:
        return msgspec.json.decode(saved, type=game.state_type)
    if version > game.rules_version:
        raise ValueError(f"This game of {game.slug} was saved by a newer release")
    data = msgspec.json.decode(saved)
    for older in range(version, game.rules_version):
        data = game.upgrade(data, older)
    return msgspec.convert(data, game.state_type)
