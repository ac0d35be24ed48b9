"""A file of questions becomes new quizzes, or goes on the end of one."""

from collections import Counter
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from chalkdice.accounts.models import User
from chalkdice.errors import Invalid
from chalkdice.imports.importer import Choices, Importer, Saved
from chalkdice.imports.reading.source import Source
from quizzes.formats.bank import Bank
from quizzes.forms.question import TYPES
from quizzes.selectors import quizzes as selectors
from quizzes.services import exchange
from quizzes.services.authoring import MOST_QUESTIONS

FORMAT_NAMES = {
    "gift": "GIFT",
    "aiken": "Aiken",
    "moodle-xml": "Moodle XML",
    "qti12": "QTI 1.2",
    "qti21": "QTI 2.1",
    "quizlet": gettext_lazy("flashcards"),
    "table": gettext_lazy("a table"),
    "text": gettext_lazy("plain text"),
}


class QuestionImporter(Importer[Bank]):
    kind = "questions"
    title = gettext_lazy("Import questions")
    plan_type = Bank
    template = "quizzes/import_preview.html"

    def read(self, source: Source) -> Bank:
        from quizzes.formats import detect  # with every reader, and lxml

        return detect.read(source)

    def start_page(self, target: int) -> str:
        return reverse("import-into-quiz", args=[target]) if target else reverse("import-questions")

    def preview(self, teacher: User, target: int, plan: Bank) -> dict[str, Any]:
        return {
            "quiz": selectors.owned_by(teacher).filter(pk=target).first(),
            "format_name": FORMAT_NAMES.get(plan.format, plan.format.title()),
            "types": TYPES,
            "counts": Counter(found.question.type for found in plan.questions).most_common(),
            "groups": Counter(found.group for found in plan.questions),
            "most": MOST_QUESTIONS,
            "objectives": selectors.objectives_on_offer(teacher),
        }

    def save(self, teacher: User, target: int, plan: Bank, choices: Choices) -> Saved:
        def chosen(name: str) -> str:
            return " ".join(" ".join(choices.get(name, ())).split())

        if not plan.questions:
            raise Invalid(_("It has no questions that can be taken."))
        on_offer = {str(each.pk): each for each in selectors.objectives_on_offer(teacher)}
        objective = on_offer.get(chosen("objective"))
        if target:
            quizzes = list(selectors.owned_by(teacher).filter(pk=target))
            if not quizzes:
                raise Invalid(_("That quiz is no longer yours."))
            exchange.add_to(quizzes[0], plan, objective)
        else:
            title, together = chosen("name") or _("Imported questions"), "together" in choices
            quizzes = exchange.make_quizzes(teacher, plan, title, objective, together=together)
        count = len(plan.questions)
        done = ngettext("%d question was imported.", "%d questions were imported.", count) % count
        if waiting := sum(found.needs_work for found in plan.questions):
            advice = ngettext(
                "%d is under “Removed” until you have mended it.",
                "%d are under “Removed” until you have mended them.",
                waiting,
            )
            done = f"{done} {advice % waiting}"
        is_one = len(quizzes) == 1
        return Saved(done, reverse("quiz", args=[quizzes[0].pk]) if is_one else reverse("quizzes"))
