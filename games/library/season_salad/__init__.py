"""Season Salad: Old Maid, in which a pair is a food and its main season."""

from games.kit.actors import Actor, Viewer
from games.kit.content import Content
from games.kit.game import Context, Game, Outcome, Skip, Step, Timeout, Window
from games.kit.options import BotLevel
from games.kit.rng import Rng
from games.kit.text import Text
from games.kit.text import say as _
from games.library.season_salad import bot, deck, rules, view
from games.library.season_salad.options import SETTINGS, SaladOptions
from games.library.season_salad.state import SaladMove, State
from games.library.season_salad.view import View


class SeasonSalad(Game[SaladOptions, State, SaladMove, View]):
    slug = "season-salad"
    title = _("Season Salad")
    blurb = _(
        "Pair each fruit and vegetable with its season, and don't be left with the Ice Cream."
    )
    ages = (7, 11)
    minutes = (10, 15)
    min_players, best_players, max_players = 3, 4, 8
    events_shown = 2
    topic = "produce"
    settings = SETTINGS

    options_type = SaladOptions
    state_type = State
    move_type = SaladMove

    def check(self, seats: int, options: SaladOptions, content: Content) -> list[Text]:
        return deck.shortages(content)

    def setup(self, seats: int, options: SaladOptions, ctx: Context) -> Step[State]:
        return rules.setup(seats, options, ctx)

    def window(self, state: State) -> Window | None:
        return rules.window(state)

    def apply(
        self, state: State, actor: Actor, move: SaladMove | Skip | Timeout, ctx: Context
    ) -> Step[State]:
        return rules.apply(state, actor, move, ctx)

    def finish(self, state: State, ctx: Context) -> Step[State]:
        return rules.finish(state)

    def view(self, state: State, viewer: Viewer, content: Content) -> View:
        return view.build(state, viewer, content)

    def outcome(self, state: State) -> Outcome:
        return rules.outcome(state)

    def bot(self, view: View, content: Content, level: BotLevel, rng: Rng) -> SaladMove:
        return bot.choose(view, content, level, rng)

    def is_playing(self, state: State, seat: int) -> bool:
        return seat in state.still_in


GAME = SeasonSalad()
