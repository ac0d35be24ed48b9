"""Which moves are allowed. What follows from one is in `play`."""

from msgspec.structs import replace

from games.kit.actors import PUBLIC, Actor, Seat
from games.kit.cards import deal
from games.kit.game import Context, Event, Outcome, Skip, Step, Timeout, Window
from games.kit.text import Refused
from games.kit.text import say as _
from games.library.season_salad import deck
from games.library.season_salad.options import SaladOptions
from games.library.season_salad.play import Play
from games.library.season_salad.state import Done, Draw, Lay, Pass, Player, SaladMove, State

# The opening has a whole hand to sort, so its timer is this many turns long.
OPENING_TURNS = 4
NOT_IN_HAND = _("That card is not in your hand.")
DRAW_FIRST = _("Take a face-down card first.")


def setup(seats: int, options: SaladOptions, ctx: Context) -> Step[State]:
    hands = deal(deck.build(ctx.content, ctx.familiarity, ctx.rng, ctx.featured), seats, ctx.rng)
    state = State(options, tuple(Player(hand) for hand in hands))
    return Step(state, (Event(PUBLIC, _("The cards are dealt.")),))


def window(state: State) -> Window | None:
    if state.phase == "over":
        return None
    actors = tuple(map(Seat, state.to_act))
    seconds = state.options.turn_seconds
    if state.phase == "opening":
        return Window("opening", actors, seconds * OPENING_TURNS or None)
    return Window(f"turn-{state.turn}", actors, seconds or None)


def apply(
    state: State, actor: Actor, move: SaladMove | Skip | Timeout, ctx: Context
) -> Step[State]:
    play = Play(state, ctx)
    match actor, move:
        case _, Skip(seat):
            play.skip(seat)
        case _, Timeout():
            for seat in state.to_act:
                play.skip(seat)
        case Seat(seat), Lay(cards):
            play.lay(seat, *_pair(state, seat, cards))
        case Seat(), Pass(cards):
            play.pass_on(_card_to_pass(state, cards))
        case Seat(), Draw(position):
            _check_draw(state, position)
            play.draw(position)
        case Seat(seat), Done():
            _check_done(state)
            play.done(seat)
    return play.step()


def _pair(state: State, seat: int, cards: tuple[str, ...]) -> tuple[str, str]:
    player = state.players[seat]
    if state.phase == "draw":
        raise Refused(DRAW_FIRST)
    if not all(card in player.hand for card in cards):
        raise Refused(NOT_IN_HAND)
    if deck.ICE_CREAM in cards:
        raise Refused(_("Ice cream does not grow in any season, so it has no pair."))
    foods = [card for card in cards if deck.is_food(card)]
    seasons = [card for card in cards if deck.is_season(card)]
    if len(foods) != 1 or len(seasons) != 1:
        raise Refused(_("Pick one food and one season to make a pair."))
    pair = foods[0], seasons[0]
    if foods[0] in player.resting:
        raise Refused(_("That food is resting. You can pair it on your next turn."))
    if pair in player.tried:
        raise Refused(_("You have just tried that pair. Look at the season on the card."))
    return pair


def _card_to_pass(state: State, cards: tuple[str, ...]) -> str:
    if state.phase == "opening":
        raise Refused(_("Nobody passes yet. Lay your pairs, then say that you are ready."))
    if state.options.passing == "blind":
        raise Refused(_("In this game cards are drawn, not passed."))
    if not cards:
        raise Refused(_("First tap the card that you want to pass."))
    if len(cards) > 1:
        raise Refused(_("Pick just one card to pass."))
    if cards[0] not in state.players[state.mover].hand:
        raise Refused(NOT_IN_HAND)
    if not state.may_pass(cards[0]):
        raise Refused(_("You cannot pass the card you were just given. Pick another."))
    return cards[0]


def _check_draw(state: State, position: int) -> None:
    if state.phase != "draw":
        raise Refused(_("There is no card to take just now."))
    if not 0 <= position < len(state.players[state.before(state.mover)].hand):
        raise Refused(_("Pick one of the face-down cards."))


def _check_done(state: State) -> None:
    if state.phase == "draw":
        raise Refused(DRAW_FIRST)
    if state.phase == "lay" and state.options.passing == "choose":
        raise Refused(_("Pass a card to end your turn."))


def finish(state: State) -> Step[State]:
    return Step(
        replace(state, phase="over"), (Event(PUBLIC, _("The teacher has ended the game.")),)
    )


def outcome(state: State) -> Outcome:
    """All who went out share first place. If the bell rang, the rest have no place."""
    last_place = 2 if len(state.still_in) == 1 else None
    return Outcome(tuple(last_place if player.hand else 1 for player in state.players))
