"""A pupil's own practice: a few questions, each marked and explained as it is answered."""

from collections.abc import Sequence

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from chalkdice import activities
from chalkdice.accounts.models import User
from chalkdice.assignments.selectors import being_taught
from chalkdice.curriculum.models import Objective
from chalkdice.errors import Invalid
from chalkdice.progress.selectors import progress_of
from games.kit import questions as kit
from games.live import writer
from quizzes.models import Answer, Attempt
from quizzes.selectors.attempts import practice_of
from quizzes.selectors.review import Item, Review, item_of
from quizzes.selectors.secrecy import secrets_from
from quizzes.services import marks, sitting
from quizzes.services.authoring import compose, in_turn, new_rng

MOST_DUE = 10
MOST_NEW = 5
# How many questions to look through for ones that are new to them.
SAMPLE = 60


def is_put_away(pupil: User) -> bool:
    return any(is_being_asked(pupil.pk) for is_being_asked in activities.closed_book_checks)


def _require_at_hand(pupil: User) -> None:
    if is_put_away(pupil):
        raise Invalid(_("Practice is put away while your class is playing."))


def begin(pupil: User, objective: Objective | None = None) -> Attempt:
    """What they got wrong and what is due. If there is none, something new."""
    _require_at_hand(pupil)
    review = Review(pupil)
    questions = review.due(new_rng(), objective.pk if objective else None)[:MOST_DUE]
    if not (questions := questions or _new(review, objective)):
        raise Invalid(_("Nothing is due just now. Choose an objective, or come back another day."))
    return deal(pupil, questions)


def round_on(pupil: User, objective: Objective, size: int) -> list[kit.Question]:
    """What they got wrong and what is due, made up to this size with others on the objective."""
    _require_at_hand(pupil)
    review = Review(pupil)
    others = filter(review.may_ask, compose([objective], SAMPLE, new_rng()))
    questions: dict[Item, kit.Question] = {}
    for question in (*review.due(new_rng(), objective.pk), *others):
        questions.setdefault(item_of(question), question)
    if not questions:
        raise Invalid(_("There is nothing to ask you on this just now. Try again later."))
    return list(questions.values())[:size]


def place_in(attempt: Attempt) -> int | None:
    """The position of the question to carry on from, if it can be carried on."""
    _require_at_hand(attempt.user)
    waiting = list(attempt.answers.filter(given_at=None))
    secrets = secrets_from(attempt.user)
    if not waiting or any(answer.asked in secrets for answer in waiting):
        return None
    return waiting[0].position


def _new(review: Review, objective: Objective | None) -> list[kit.Question]:
    taught = [] if objective else being_taught(review.pupil, progress_of(review.pupil))
    objectives = [objective] if objective else [entry.objective for entry in taught]
    pool = compose(objectives, SAMPLE, new_rng())
    untried = [q for q in pool if item_of(q) not in review.tries and review.may_ask(q)]
    return in_turn(untried)[:MOST_NEW]


@writer.unit
def deal(pupil: User, questions: Sequence[kit.Question]) -> Attempt:
    leave_off(practice_of(pupil))
    return sitting.deal(pupil, questions, shuffle=True)


def leave_off(attempts: QuerySet[Attempt]) -> None:
    """What was not answered is dropped, and never counted as wrong."""
    left_off = attempts.filter(handed_in_at=None)
    Answer.objects.filter(attempt__in=left_off, given_at=None).delete()
    left_off.filter(answers=None).delete()
    left_off.update(handed_in_at=timezone.now())


@writer.unit
def answer(attempt: Attempt, position: int, given: Sequence[str] | None) -> None:
    """Only the first answer counts, as its key is then shown. None is "I don't know"."""
    attempt = Attempt.objects.select_for_update().get(pk=attempt.pk)
    row = attempt.answers.filter(position=position, given_at=None).first()
    if row is None:
        return
    row.given = [] if given is None else sitting.cleaned(row.asked, given, complete=True)
    row.given_at = timezone.now()
    row.save()
    if not attempt.answers.filter(given_at=None).exists():
        attempt.handed_in_at = timezone.now()
    marks.mark(attempt, [row])
