"""A lobby; then each question is asked and shown, as the teacher moves on."""

from msgspec.structs import replace

from games.kit import answers
from games.kit.actors import HOST, Actor, Seat, Viewer
from games.kit.content import Content
from games.kit.game import Context, Game, Outcome, Skip, Step, Timeout, Window
from games.kit.options import BotLevel
from games.kit.rng import Rng
from games.kit.text import Refused, Text
from games.kit.text import say as _
from quizzes.live_quiz import scoring
from quizzes.live_quiz.state import (
    SEATS,
    SETTINGS,
    Answer,
    Join,
    Next,
    Player,
    QuizOptions,
    Reply,
    State,
)
from quizzes.live_quiz.view import View, view

QuizMove = Join | Answer | Next


class LiveQuiz(Game[QuizOptions, State, QuizMove, View]):
    slug = "quiz"
    title = _("Live quiz")
    blurb = _("Everyone answers at once, and the teacher sets the pace.")
    ages = (5, 18)
    minutes = (5, 30)
    min_players = 1
    max_players = best_players = len(SEATS)
    as_homework = has_bots = False
    whole_class = has_sealed_moves = True
    topic = ""
    settings = SETTINGS
    options_type = QuizOptions
    state_type = State
    move_type = QuizMove

    def check(self, seats: int, options: QuizOptions, content: Content) -> list[Text]:
        return [] if content.questions else [_("It has no questions.")]

    def setup(self, seats: int, options: QuizOptions, ctx: Context) -> Step[State]:
        points, apart = (0,) * options.teams, tuple(ctx.apart) if options.teams else ()
        return Step(State(options=options, seats=seats, team_points=points, apart=apart))

    def add_seat(self, state: State) -> State:
        return replace(state, seats=state.seats + 1)

    def without_typing(self, state: State, seat: int) -> State:
        replies = (replace(r, answer=()) if r.seat == seat else r for r in state.replies)
        apart = (pair for pair in state.apart if seat not in pair)
        return replace(state, replies=tuple(replies), apart=tuple(apart))

    def window(self, state: State) -> Window | None:
        if state.stage == "over":
            return None
        seconds = state.options.seconds if state.stage == "asking" else 0
        return Window(f"{state.stage}-{state.number}", (HOST, *state.awaited), seconds or None)

    def apply(
        self, state: State, actor: Actor, move: QuizMove | Skip | Timeout, ctx: Context
    ) -> Step[State]:
        match move, actor:
            case Join(), Seat(seat):
                return Step(_joined(state, seat))
            case Answer(answer), Seat(seat) if state.stage == "asking":
                question = ctx.content.questions[state.number - 1]
                reply = Reply(seat, answers.complete(question, answer))
                return Step(replace(_joined(state, seat), replies=(*state.replies, reply)))
            case Answer(), Seat():
                raise Refused(_("Wait for the next question."))
            case Skip(), _:
                return Step(state)  # nobody is ever waited for
            case Next() | Timeout(), _ if not isinstance(actor, Seat):
                return Step(_moved_on(state, ctx.content))
        raise Refused(_("That move is not yours to make."))

    def finish(self, state: State, ctx: Context) -> Step[State]:
        settled = scoring.closed(state, ctx.content) if state.stage == "asking" else state
        return Step(replace(settled, stage="over"))

    def view(self, state: State, viewer: Viewer, content: Content) -> View:
        return view(state, viewer, content)

    def outcome(self, state: State) -> Outcome:
        """The rest of the class is never ranked."""
        top = {
            seat: place for place, seats in view(state, HOST, Content()).podium for seat in seats
        }
        return Outcome(tuple(top.get(seat) for seat in range(state.seats)))

    def bot(self, view: View, content: Content, level: BotLevel, rng: Rng) -> QuizMove:
        raise NotImplementedError("A quiz has no bots")


def _joined(state: State, seat: int) -> State:
    if state.player(seat):
        return state
    avoided = {other for pair in state.apart if seat in pair for other in pair}

    def crowding(team: int) -> tuple[int, int]:
        members = {player.seat for player in state.players if player.team == team}
        return len(members & avoided), len(members)

    team = min(range(state.options.teams), key=crowding, default=None)
    return replace(state, players=(*state.players, Player(seat, team)))


def _moved_on(state: State, content: Content) -> State:
    if state.stage == "asking":
        return scoring.closed(state, content)
    cleared = replace(state, replies=(), spread=())
    if state.number == len(content.questions):
        return replace(cleared, stage="over")
    return replace(cleared, stage="asking", number=state.number + 1)
