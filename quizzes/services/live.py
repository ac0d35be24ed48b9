"""Joins the live quiz, which is a game, to the rows that every quiz's results are read from."""

from typing import Any

import msgspec
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from chalkdice.accounts.models import User
from chalkdice.assignments.models import Assignment
from chalkdice.errors import Invalid
from chalkdice.prepared import prepared
from games.content import Box
from games.kit import actors
from games.kit import questions as kit
from games.kit.content import Content
from games.live import store
from games.live.table import LiveTable
from games.models import Lesson
from games.services import lessons
from quizzes.live_quiz import GAME
from quizzes.live_quiz.state import QuizOptions, State
from quizzes.models import Answer, Attempt, Paper
from quizzes.selectors.attempts import to_ask
from quizzes.selectors.quizzes import terms
from quizzes.services import marks
from quizzes.services.authoring import new_rng


def open_box(assignment: Assignment) -> Box:
    paper, school_class, rng = assignment.papers.get(), assignment.school_class, new_rng()
    if paper.attempts.filter(lesson=None).exists():
        raise Invalid(_("Pupils have begun this as homework. Set the quiz again to play it live."))
    questions = tuple(
        kit.dealt(question.spec, rng, shuffle=paper.shuffle) for question in to_ask(paper)
    )
    content = Content(questions=questions, terms=terms(school_class.school, questions))
    options = msgspec.convert(assignment.options, QuizOptions)
    return Box(GAME, school_class.region, options, pack_id=0, content=content)


def watch(table: LiveTable, actor: actors.Actor | None) -> LiveTable:
    """Files a question's answers once it is closed: no sooner, or a mark would give the key."""
    if table.game is not GAME or actor is None or isinstance(actor, actors.Seat):
        return table
    assert table.lesson_id
    if table.state.stage in ("shown", "over") and table.state.replies:
        _file(table, table.lesson_id, table.state)
    if table.is_finished and table.lesson_status != Lesson.Status.ENDED:
        lessons.end(table.lesson_id)
        return store.load(table.id)
    return table


def _file(table: LiveTable, lesson_id: int, state: State) -> None:
    """A pupil is marked out of what they answered, so being late or slow costs no marks."""
    if Answer.objects.filter(attempt__lesson=lesson_id, position=state.number).exists():
        return
    paper, now = Paper.objects.get(assignment__lessons=lesson_id), timezone.now()
    question = table.referee.content.questions[state.number - 1]
    seated = [pk for seat in table.seats for pk in seat.people]
    pupils = User.objects.select_related("school").in_bulk(seated)
    for reply in state.replies:
        seat = table.seats[reply.seat]
        for pupil_id in seat.people:
            attempt, _is_new = Attempt.objects.select_for_update().get_or_create(
                user=pupils[pupil_id],
                lesson_id=lesson_id,
                defaults={"paper": paper, "handed_in_at": now},
            )
            attempt.in_a_pair |= bool(seat.partner_id)
            answer = Answer(attempt=attempt, position=state.number, given_at=now)
            answer.given = list(reply.answer)
            answer.ask(question).save()
            marks.mark(attempt, [answer], table.referee.content.terms)


@prepared
def _attempts_at(user_id: int, table_id: int) -> QuerySet[Attempt, Any]:
    return Attempt.objects.filter(user=user_id, lesson__tables=table_id).values_list("pk")


def own_answers(user: User, table_id: int) -> str | None:
    found = _attempts_at(user.pk, table_id)
    return reverse("attempt", args=found[0]) if found else None
