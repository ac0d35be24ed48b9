"""What the checks before and after a game add to its tables, its results and a pupil's home."""

from collections.abc import Iterable
from typing import Any

from django.db.models import QuerySet
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _
from markupsafe import Markup

from chalkdice.accounts.models import User
from chalkdice.assignments.models import Assignment
from chalkdice.home.next_step import NextStep
from chalkdice.prepared import prepared
from games.models import Lesson, Table
from games.selectors import seats_of
from quizzes.models import Attempt, Paper, Question
from quizzes.selectors import attempts
from quizzes.selectors.results import Comparison, results


def _unsat(user: User, stage: Paper.Stage) -> QuerySet[Paper]:
    sat = user.attempts.filter(handed_in_at__isnull=False, paper__isnull=False).values("paper")
    return attempts.set_for(user).filter(stage=stage).exclude(pk__in=sat)


def featured_facts(assignment: Assignment) -> Iterable[str]:
    asked = Question.objects.filter(quiz__papers__assignment=assignment, fact__isnull=False)
    return set(asked.values_list("fact__key", flat=True))


def before_playing(user: User, table_id: int) -> str | None:
    paper = (
        _unsat(user, Paper.Stage.BEFORE)
        .filter(assignment__tables=table_id, assignment__tables__status=Table.Status.PLAYING)
        .first()
    )
    if paper is None or attempts.Desk(user, paper, []).refusal:
        return None
    return reverse("paper", args=[paper.pk])


@prepared
def _papers_at(table_id: int) -> QuerySet[Paper, Any]:
    return Paper.objects.filter(assignment__tables=table_id).values_list("pk")


def after_playing(user: User, table_id: int) -> str | None:
    # Every seat asks at every reread, and most games have no check.
    if not _papers_at(table_id):
        return None
    paper = _unsat(user, Paper.Stage.AFTER).filter(assignment__tables=table_id).first()
    return reverse("paper", args=[paper.pk]) if paper else None


def sitting_a_check(lesson: Lesson) -> Iterable[int]:
    begun = Attempt.objects.filter(paper__assignment=lesson.assignment_id, handed_in_at=None)
    return begun.values_list("user", flat=True)


def reminder(pupil: User) -> NextStep | None:
    # Every home page asks, and most classes have no check.
    checks = Paper.objects.filter(stage=Paper.Stage.AFTER, assignment__school_class__pupils=pupil)
    if not checks.exists():
        return None
    played = seats_of(pupil.pk).filter(has_played=True, table__status=Table.Status.FINISHED)
    waiting = _unsat(pupil, Paper.Stage.AFTER)
    paper = waiting.filter(assignment__in=played.values("table__assignment")).last()
    if paper is None:
        return None
    return NextStep(
        _("Show what you learned from %(name)s.") % {"name": paper.assignment.name},
        _("Do the quick check"),
        reverse("paper", args=[paper.pk]),
    )


def results_panel(assignment: Assignment) -> Markup:
    found = [results(paper) for paper in assignment.papers.all()]
    context = {"assignment": assignment, "comparison": Comparison(*found) if found else None}
    return Markup(render_to_string("quizzes/_comparison.html", context))
