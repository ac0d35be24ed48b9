from typing import Literal

from msgspec import Struct

from games.kit.cards import Hand
from games.kit.game import Move
from games.kit.places import next_seat
from games.library.season_salad.options import SaladOptions

Phase = Literal["opening", "draw", "lay", "over"]
Verdict = Literal["right", "also", "wrong"]


class Lay(Move, frozen=True, tag="lay"):
    """One food and one season, in either order."""

    cards: tuple[str, ...] = ()


class Pass(Move, frozen=True, tag="pass"):
    """One card, to the next player still in."""

    cards: tuple[str, ...] = ()


class Draw(Move, frozen=True, tag="draw"):
    """In the blind draw: one of the face-down cards of the player before, counted from 0."""

    position: int


class Done(Move, frozen=True, tag="done"):
    """No more pairs: ends a player's opening, or their turn in the blind draw."""


SaladMove = Lay | Pass | Draw | Done


class Note(Struct, frozen=True):
    """What the game last told one player, and no one else."""

    kind: Literal["right", "also", "wrong", "hint", "no_pair", "skipped"]
    food: str | None = None
    season: str | None = None


class Player(Struct, frozen=True, cache_hash=True):
    hand: Hand
    ready: bool = False
    # Foods whose season this player has been told. Pairing them is no longer recall.
    told: tuple[str, ...] = ()
    # Foods that they paired wrongly, to be shown again at the end.
    missed: tuple[str, ...] = ()
    # Since their turn began: foods paired wrongly, and pairs that were true but not the match.
    resting: tuple[str, ...] = ()
    tried: tuple[tuple[str, str], ...] = ()
    note: Note | None = None

    def is_shown_season(self, food: str, level: str) -> bool:
        return level == "learn" or food in self.told


class Laid(Struct, frozen=True, cache_hash=True):
    food: str
    # None if the game laid it.
    seat: int | None


class State(Struct, frozen=True):
    options: SaladOptions
    players: tuple[Player, ...]
    phase: Phase = "opening"
    turn: int = 0
    mover: int = 0
    # The card that came to the mover this turn, and whether they must keep it.
    received: str | None = None
    must_keep: bool = False
    passes_since_pair: int = 0
    bowl: tuple[Laid, ...] = ()

    @property
    def still_in(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.hand]

    @property
    def to_act(self) -> list[int]:
        if self.phase == "opening":
            return [seat for seat in self.still_in if not self.players[seat].ready]
        return [] if self.phase == "over" else [self.mover]

    def after(self, seat: int) -> int:
        return next_seat(seat, self.still_in)

    def before(self, seat: int) -> int:
        return next((other for other in reversed(self.still_in) if other < seat), self.still_in[-1])

    def may_pass(self, card: str) -> bool:
        hand = self.players[self.mover].hand
        # With two of a season, the one passed is the one that was there before.
        return (
            not (self.must_keep and card == self.received) or len(hand) == 1 or hand.count(card) > 1
        )

    def shows_season(self, seat: int, food: str) -> bool:
        return self.players[seat].is_shown_season(food, self.options.level)
