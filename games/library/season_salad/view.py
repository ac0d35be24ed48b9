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
from games.library.season_salad.state import Phase, State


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


class Feedback(Struct, frozen=True):
    kind: str
    food: Food | None
    tried_season: str | None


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


@once_a_move
def _in_the_open(state: State, content: Content) -> tuple[View, dict[int | None, list[Food]]]:
    """What anyone sees, and the pairs that each seat has laid."""
    to_act, still_in, foods = state.to_act, state.still_in, content.derived(_foods)
    bowl, laid_by = [], defaultdict(list)
    for laid in state.bowl:
        bowl.append(food := foods[laid.food])
        laid_by[laid.seat].append(food)
    seats = [SeatView(n, len(each.hand), n in to_act, None) for n, each in enumerate(state.players)]
    last_in = still_in[0] if len(still_in) == 1 else None
    view = View(phase=state.phase, seats=tuple(seats), bowl=tuple(bowl), ice_cream_seat=last_in)
    return view, laid_by


def build(state: State, viewer: Viewer, content: Content) -> View:
    (shared, laid_by), foods = _in_the_open(state, content), content.derived(_foods)
    if viewer == HOST:
        seats = (replace(each, hand=_hand(state, each.number, content)) for each in shared.seats)
        return replace(shared, seats=tuple(seats))
    if not isinstance(viewer, Seat):
        return shared
    seat = viewer.number
    player, is_mover = state.players[seat], state.phase in ("draw", "lay") and state.mover == seat
    note = player.note
    return replace(
        shared,
        you=seat,
        your_move=shared.seats[seat].to_act,
        hand=_hand(state, seat, content),
        pass_to=state.after(seat) if is_mover and state.options.passing == "choose" else None,
        draw_from=state.before(seat) if is_mover and state.phase == "draw" else None,
        feedback=Feedback(
            note.kind,
            foods[note.food] if note.food else None,
            deck.name_of(note.season) if note.season else None,
        )
        if note
        else None,
        your_pairs=tuple(laid_by.get(seat, ())),
        corrections=tuple([foods[food] for food in player.missed]),
    )


def _hand(state: State, seat: int, content: Content) -> tuple[Card, ...]:
    """Foods by name, then the Ice Cream, then seasons in the order of the year."""
    player, faces, foods = state.players[seat], content.derived(_faces), content.derived(_foods)
    hand, is_mover = player.hand, state.phase == "lay" and state.mover == seat
    order = [card for card in hand if card in foods] + [c for c in AFTER_THE_FOODS if c in hand]
    held = [
        _held(
            faces[card],
            card not in foods or state.shows_season(seat, card),
            hand.count(card),
            is_mover and card == state.received,
            card in player.resting,
            not is_mover or state.may_pass(card),
        )
        for card in order
    ]
    return tuple(held)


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
