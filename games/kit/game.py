"""The interface that every game implements. docs/adding-a-game.md walks through it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from games.kit.actors import PUBLIC, Actor, Seat, Viewer
from games.kit.content import Content, Evidence
from games.kit.groups import Sorting
from games.kit.house_cards import Effect
from games.kit.options import BotLevel, Options, Setting
from games.kit.rng import Rng
from games.kit.text import Text
from games.kit.themes import Theme

OptionsT = TypeVar("OptionsT", bound=Options)
StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT")
ViewT = TypeVar("ViewT")


class Move(Struct, frozen=True, forbid_unknown_fields=True):
    """Subclass it with a `tag`, which is the move's "type" in JSON."""


class Skip(Move, frozen=True, tag="skip"):
    """From the host: go on without this seat's move. Every game takes it."""

    seat: int


class Timeout(Move, frozen=True, tag="timeout"):
    """From the clock: the window's seconds have run out."""


class Window(Struct, frozen=True):
    """A chance to act. A move names it, and is stale once the key has changed."""

    key: str
    actors: tuple[Actor, ...]
    seconds: int | None = None
    # True if only the first to act is heard. Bots then hold back, so that people can be first.
    is_a_race: bool = False
    # For a window in which all act at once: about how long each bot takes, beside a person.
    bot_seconds: float | None = None

    @property
    def seats(self) -> list[int]:
        return [actor.number for actor in self.actors if isinstance(actor, Seat)]


class Event(Struct, frozen=True):
    """Something that just happened. `PUBLIC` tells everyone; anything else, that viewer alone."""

    to: Viewer
    text: Text

    def is_for(self, viewer: Viewer) -> bool:
        return self.to in (PUBLIC, viewer)


class Outcome(Struct, frozen=True):
    # By seat: 1 is first. Places may be tied, or absent.
    places: tuple[int | None, ...]


@dataclass(frozen=True)
class Context:
    content: Content
    rng: Rng
    move_number: int
    # At set-up only: by fact, the share of the table's pupils who know it.
    familiarity: Mapping[str, float] = field(default_factory=dict)
    # At set-up only: the keys of facts that the table will be asked about, and so should meet.
    featured: Collection[str] = ()
    # For a game with a time limit: how long this move was waited for, since the last or a pause.
    seconds_waited: float = 0
    # At set-up only: by seat, how well its pupil knows each of `content.questions`.
    knowledge: Mapping[int, Sequence[float]] = field(default_factory=dict)
    # At set-up only, for a whole-class game with teams: pairs of seats that must not share one.
    apart: Collection[tuple[int, int]] = ()


@dataclass(frozen=True)
class Step(Generic[StateT]):
    state: StateT
    events: tuple[Event, ...] = ()
    evidence: tuple[Evidence, ...] = ()


class Game(ABC, Generic[OptionsT, StateT, MoveT, ViewT]):
    slug: ClassVar[str]
    title: ClassVar[Text]
    blurb: ClassVar[Text]
    ages: ClassVar[tuple[int, int]]
    minutes: ClassVar[tuple[int, int]]
    min_players: ClassVar[int]
    max_players: ClassVar[int]
    # A class is split into tables of about this size. A whole-class game's trial has this many.
    best_players: ClassVar[int]
    # False if it cannot be played without a teacher.
    as_homework: ClassVar[bool] = True
    # True if everyone sits at one table, which the teacher paces. It needs `add_seat`.
    whole_class: ClassVar[bool] = False
    # The types of the moves that pace it. In a trial, the teacher makes them from a seat.
    host_moves: ClassVar[tuple[str, ...]] = ()
    # Those of them that the teacher may make while the lesson is paused.
    paused_moves: ClassVar[tuple[str, ...]] = ()
    # The types of the moves that any seat may make at any time. None may change the window.
    anytime_moves: ClassVar[tuple[str, ...]] = ()
    # True if a pupil may not know which other seats the game is waiting for.
    is_anonymous: ClassVar[bool] = False
    # True if a seat's move never changes what another seat sees, so no other need be redrawn.
    has_sealed_moves: ClassVar[bool] = False
    # True if it has a briefing.html, which only teachers can open.
    has_briefing: ClassVar[bool] = False
    # False if a seat that nobody is in makes no moves.
    has_bots: ClassVar[bool] = True
    # True if its board.html and public.html draw `characters`, which pupils write for homework.
    shows_characters: ClassVar[bool] = False
    # How many of the latest events its board.html is given, from 1 to 8.
    events_shown: ClassVar[int] = 8
    # The topic of the curriculum pack that it is played with.
    topic: ClassVar[str]
    settings: ClassVar[tuple[Setting, ...]]
    # What a teacher's own cards may do. They arrive in `Content.house_cards`.
    card_effects: ClassVar[tuple[Effect, ...]] = ()
    # By the value of its `theme` option. A teacher's own copy arrives in `Content.theme`.
    themes: ClassVar[Mapping[str, Theme]] = {}
    # If its `groups` option takes groups from any pack. They arrive in `Content.groups`.
    sorting: ClassVar[Sorting | None] = None

    # Raise it when the shape or meaning of the state changes, and extend `upgrade`.
    rules_version: ClassVar[int] = 1
    options_type: type[OptionsT]
    state_type: type[StateT]
    # A union of `Move` classes.
    move_type: ClassVar[Any]

    @abstractmethod
    def check(self, seats: int, options: OptionsT, content: Content) -> list[Text]:
        """What the content lacks for this set-up, if anything."""

    @abstractmethod
    def setup(self, seats: int, options: OptionsT, ctx: Context) -> Step[StateT]: ...

    @abstractmethod
    def window(self, state: StateT) -> Window | None:
        """None once the game is over."""

    @abstractmethod
    def apply(
        self, state: StateT, actor: Actor, move: MoveT | Skip | Timeout, ctx: Context
    ) -> Step[StateT]:
        """Judges a well-formed move by someone who may make it, or raises `Refused`."""

    @abstractmethod
    def finish(self, state: StateT, ctx: Context) -> Step[StateT]:
        """The bell: ends the game as it stands."""

    @abstractmethod
    def view(self, state: StateT, viewer: Viewer, content: Content) -> ViewT:
        """All that this viewer may know."""

    @abstractmethod
    def outcome(self, state: StateT) -> Outcome: ...

    @abstractmethod
    def bot(self, view: ViewT, content: Content, level: BotLevel, rng: Rng) -> MoveT: ...

    def most_players(self, options: OptionsT) -> int:
        """For options that need smaller tables than `max_players`. A class is seated to fit."""
        return self.max_players

    def is_playing(self, state: StateT, seat: int) -> bool:
        """False once a seat has no further part, so that no latecomer is given it."""
        return True

    def add_seat(self, state: StateT) -> StateT:
        """For a whole-class game: makes room for a latecomer, in the next seat."""
        raise NotImplementedError(f"{self.slug} has no room for latecomers")

    def pace(self, view: ViewT) -> MoveT:
        """For a whole-class game in a simulation: the teacher's move, once no seat has one."""
        raise NotImplementedError(f"{self.slug} cannot be played without its teacher")

    def holds_back(self, state: StateT, prompt: str) -> bool:
        """True while the discussion prompt with this key would give the game away."""
        return False

    def ending_warning(self, state: StateT) -> Text | None:
        """What a class would miss if its lesson ended now. It may be read on the projector."""
        return None

    def without_typing(self, state: StateT, seat: int) -> StateT:
        """For a state that holds what a pupil typed, when that pupil is erased."""
        return state

    def upgrade(self, saved: Any, version: int) -> Any:
        """Turns a state saved as JSON under `version` into one for `version + 1`."""
        raise NotImplementedError(f"{self.slug} cannot read states of version {version}")


AnyGame = Game[Any, Any, Any, Any]
