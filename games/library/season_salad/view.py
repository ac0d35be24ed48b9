"""All that one viewer may know. Templates, the API and bots get nothing else."""

from collections import defaultdict
from functools import lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from games.kit.actors import HOST, Seat, Viewer
from games.kit.content import Content, Fact
from games.kit.memo import once_a_move
from games.library.season_salad import deck
from games.library.season_salad.state import Laid, Phase, Player, State


class Card(Struct, frozen=True, kw_only=True, cache_hash=True):
    id: str
    kind: Literal["food", "season", "ice-cream"]
    name: str
    picture: str
    count: int = 1
    # On a food, only if this player may see it.
    season: str | None = None
    is_new: bool = False
    is_resting: bool = False
    may_pass: bool = True


class Food(Struct, frozen=True, cache_hash=True):
    """A food with its answer, once that is no secret."""

    key: str
    name: str
    picture: str
    season: str
    season_picture: str
    statement: str
    note: str


class Feedback(Struct, frozen=True, cache_hash=True):
    kind: str
    food: Food | None
    tried_season: str | None


Foods = tuple[Food, ...]
# A hand, what its player was last told, and the foods that they paired wrongly.
Own = tuple[tuple[Card, ...], Feedback | None, Foods]


class SeatView(Struct, frozen=True):
    number: int
    cards: int
    to_act: bool
    # For the teacher alone.
    hand: tuple[Card, ...] | None


class View(Struct, frozen=True, kw_only=True):
    phase: Phase
    seats: tuple[SeatView, ...]
    # Every pair laid, oldest first.
    bowl: tuple[Food, ...]
    pairs_in_deck: int = deck.PAIRS
    # Known only when the game has run its course.
    ice_cream_seat: int | None
    # The rest is for a seat alone.
    you: int | None = None
    your_move: bool = False
    hand: tuple[Card, ...] = ()
    pass_to: int | None = None
    draw_from: int | None = None
    feedback: Feedback | None = None
    your_pairs: tuple[Food, ...] = ()
    corrections: tuple[Food, ...] = ()

    @property
    def in_the_open(self) -> "View":
        """Without what is for this seat alone."""
        return View(
            phase=self.phase, seats=self.seats, bowl=self.bowl, ice_cream_seat=self.ice_cream_seat
        )

    @property
    def foods(self) -> list[Card]:
        """With the Ice Cream last."""
        return [card for card in self.hand if card.kind != "season"]

    @property
    def seasons(self) -> list[Card]:
        return [card for card in self.hand if card.kind == "season"]

    @property
    def waiting_for(self) -> list[int]:
        return [seat.number for seat in self.seats if seat.to_act]

    @property
    def hand_in_two(self) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
        """The foods and the seasons."""
        hand, cut = self.hand, len(self.hand)
        while cut and hand[cut - 1].kind == "season":
            cut -= 1
        return hand[:cut], hand[cut:]

    @property
    def has_food_and_season(self) -> bool:
        return bool(self.hand) and (self.hand[0].kind, self.hand[-1].kind) == ("food", "season")

    @property
    def last_pair(self) -> Food | None:
        return self.bowl[-1] if self.bowl else None

    @property
    def other_player(self) -> int | None:
        """Whom this seat draws from, passes to or waits for, if that is one player."""
        if self.your_move:
            return self.pass_to if self.draw_from is None else self.draw_from
        return waiting[0] if len(waiting := self.waiting_for) == 1 else None


ICE_CREAM = Card(
    id=deck.ICE_CREAM, kind="ice-cream", name="Ice Cream", picture="season-salad/ice-cream.svg"
)
AFTER_THE_FOODS = (deck.ICE_CREAM, *(deck.SEASON + name for name in deck.SEASON_PICTURES))


class _Cards:
    """A pack's cards. Unlike the pack, it can be part of a cache's key."""

    def __init__(self, content: Content) -> None:
        self.faces, self.foods = content.derived(_faces), content.derived(_foods)


@once_a_move
def _in_the_open(state: State, content: Content) -> tuple[View, dict[int | None, Foods], _Cards]:
    """What anyone sees, and the pairs that each seat has laid."""
    to_act, cards = state.to_act, content.derived(_Cards)
    bowl, laid_by = _bowl(cards, state.bowl)
    seats = [SeatView(n, len(each.hand), n in to_act, None) for n, each in enumerate(state.players)]
    still_in = state.still_in
    last_in = still_in[0] if len(still_in) == 1 else None
    view = View(phase=state.phase, seats=tuple(seats), bowl=bowl, ice_cream_seat=last_in)
    return view, laid_by, cards


@lru_cache(maxsize=512)
def _bowl(cards: _Cards, bowl: tuple[Laid, ...]) -> tuple[Foods, dict[int | None, Foods]]:
    foods, laid_by = tuple([cards.foods[laid.food] for laid in bowl]), defaultdict(list)
    for laid, food in zip(bowl, foods, strict=True):
        laid_by[laid.seat].append(food)
    return foods, {seat: tuple(own) for seat, own in laid_by.items()}


def build(state: State, viewer: Viewer, content: Content) -> View:
    shared, laid_by, cards = _in_the_open(state, content)
    if not isinstance(viewer, Seat):
        if viewer != HOST:
            return shared
        seats = (replace(each, hand=_own(state, each.number, cards)[0]) for each in shared.seats)
        return replace(shared, seats=tuple(seats))
    seat = viewer.number
    is_mover = state.mover == seat and state.phase in ("draw", "lay")
    hand, feedback, corrections = _own(state, seat, cards)
    return replace(
        shared,
        you=seat,
        your_move=shared.seats[seat].to_act,
        hand=hand,
        pass_to=state.after(seat) if is_mover and state.options.passing == "choose" else None,
        draw_from=state.before(seat) if is_mover and state.phase == "draw" else None,
        feedback=feedback,
        your_pairs=laid_by.get(seat, ()),
        corrections=corrections,
    )


def _own(state: State, seat: int, cards: _Cards) -> Own:
    received = state.received if state.mover == seat and state.phase == "lay" else None
    may_pass_it = received is None or state.may_pass(received)
    return _as_held(cards, state.players[seat], state.options.level, received, may_pass_it)


@lru_cache(maxsize=2048)
def _as_held(
    cards: _Cards, player: Player, level: str, received: str | None, may_pass_it: bool
) -> Own:
    """Kept, as most moves leave most hands as they were."""
    foods, hand, note = cards.foods, player.hand, player.note
    # Foods by name, then the Ice Cream, then seasons in the order of the year.
    order = [*filter(foods.__contains__, hand), *filter(hand.__contains__, AFTER_THE_FOODS)]
    held = [
        _held(
            cards.faces[card],
            card not in foods or player.is_shown_season(card, level),
            hand.count(card),
            card == received,
            card in player.resting,
            may_pass_it or card != received,
        )
        for card in order
    ]
    feedback = None
    if note:
        food = foods[note.food] if note.food else None
        feedback = Feedback(note.kind, food, deck.name_of(note.season) if note.season else None)
    return tuple(held), feedback, tuple([foods[food] for food in player.missed])


@lru_cache(maxsize=2048)
def _held(
    face: Card, shows_season: bool, count: int, is_new: bool, is_resting: bool, may_pass: bool
) -> Card:
    """Kept, so that a thousand views share a few hundred cards."""
    return replace(
        face,
        season=face.season if shows_season else None,
        count=count,
        is_new=is_new,
        is_resting=is_resting,
        may_pass=may_pass,
    )


def _faces(content: Content) -> dict[str, Card]:
    foods = [
        Card(id=card, kind="food", name=food.name, picture=food.picture, season=food.season)
        for card, food in content.derived(_foods).items()
    ]
    seasons = [
        Card(id=deck.SEASON + s, kind="season", name=s, picture=season_picture(s), season=s)
        for s in deck.SEASON_PICTURES
    ]
    return {card.id: card for card in (*foods, *seasons, ICE_CREAM)}


def _foods(content: Content) -> dict[str, Food]:
    return {
        deck.FOOD + fact.key: Food(
            fact.key,
            fact.subject,
            food_picture(fact),
            season,
            season_picture(season),
            fact.statement,
            fact.note,
        )
        for season, facts in deck.foods_by_season(content).items()
        for fact in facts
    }


def food_picture(fact: Fact) -> str:
    return fact.picture or "season-salad/plate.svg"


def season_picture(name: str) -> str:
    return f"season-salad/{deck.SEASON_PICTURES[name]}.svg"
