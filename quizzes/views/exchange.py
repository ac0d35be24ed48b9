"""Importing questions, and downloading a quiz."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from chalkdice.accounts.access import TEACHERS, UserRequest, only
from chalkdice.imports.forms import SourceForm
from chalkdice.imports.views import take_file
from chalkdice.spreadsheet import XLSX
from quizzes.importer import QuestionImporter
from quizzes.selectors import quizzes as selectors
from quizzes.services import exchange


def _writer(name: str) -> Callable[..., Any]:
    """The formats are large and seldom used, so one is loaded when it is."""
    return lambda *contents: import_module(f"quizzes.formats.{name}").write(*contents)


WRITERS = {
    "gift": (_writer("gift"), "text/plain; charset=utf-8"),
    "xml": (_writer("moodle_xml"), "application/xml"),
    "xlsx": (_writer("sheet"), XLSX),
}


@only(TEACHERS)
def import_questions(request: UserRequest, pk: int = 0) -> HttpResponse:
    quiz = get_object_or_404(selectors.owned_by(request.user), pk=pk) if pk else None
    form = SourceForm(request.POST or None, request.FILES or None)
    return take_file(request, form, QuestionImporter.kind, pk) or render(
        request, "quizzes/import.html", {"form": form, "quiz": quiz}
    )


@only(TEACHERS)
def export(request: UserRequest, pk: int, extension: str) -> HttpResponse:
    quiz = get_object_or_404(selectors.open_to(request.user), pk=pk)
    if extension not in WRITERS:
        raise Http404
    write, content_type = WRITERS[extension]
    filename = f"{slugify(quiz.title)[:60] or 'quiz'}.{extension}"
    return HttpResponse(
        write(quiz.title, *exchange.contents(quiz)),
        content_type=content_type,
        headers={"Content-Disposition": content_disposition_header(True, filename)},
    )
