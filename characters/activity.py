"""The character sheet, as the core sees it: homework that a teacher reads."""

from collections.abc import Collection, Mapping
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _

from chalkdice.accounts.models import User
from chalkdice.activities import Sitting, Standing
from chalkdice.assignments.models import Assignment
from chalkdice.classes.models import SchoolClass
from chalkdice.errors import Invalid
from chalkdice.home.next_step import NextStep
from chalkdice.spreadsheet import Sheet
from characters import selectors
from characters.models import CharacterSheet, Stage
from characters.outline import SLUG


class SheetActivity:
    slug = SLUG
    cover = "characters/cover.svg"
    practice_url = ""

    @property
    def title(self) -> str:
        return _("Character sheet")

    @property
    def url(self) -> str:
        return reverse("set-character-sheet")

    def homework_url(self, assignment_id: int) -> str:
        return reverse("open-character-sheet", args=[assignment_id])

    def start_url(self, assignment_id: int) -> str:
        return reverse("character-sheets", args=[assignment_id])

    def results_url(self, assignment: Assignment) -> str:
        return self.start_url(assignment.pk)

    def clean_options(
        self,
        options: Mapping[str, Any],
        region: str,
        *,
        homework: bool,
        school_class: SchoolClass | None = None,
    ) -> dict[str, Any]:
        if not homework:
            raise Invalid(_("A character sheet is homework, so it needs a due date."))
        if options:
            raise Invalid(_("A character sheet has no options."))
        return {}

    def standings(
        self, assignment_ids: Collection[int], pupil_ids: Collection[int]
    ) -> dict[tuple[int, int], Standing]:
        sheets = CharacterSheet.objects.filter(assignment__in=assignment_ids, pupil__in=pupil_ids)
        return {
            (sheet.assignment_id, sheet.pupil_id): Standing(
                finished=bool(sheet.version), to_mark=int(sheet.stage == Stage.HANDED_IN)
            )
            for sheet in sheets
            if sheet.stage != Stage.NOT_STARTED
        }

    def sittings(self, assignment_ids: Collection[int]) -> dict[int, Sitting]:
        return {}

    def sheets(self, assignment: Assignment) -> list[Sheet]:
        zone = assignment.school_class.school.zone
        rows: list[list[object]] = [
            ["pupil", "pupil_id", "status", "handed_in_at", "character", "comment"]
        ]
        for sheet in selectors.sheets_of_class(assignment):
            at = sheet.handed_in_at
            rows.append(
                [
                    sheet.pupil.full_name,
                    sheet.pupil.pk,
                    None if sheet.stage == Stage.NOT_STARTED else sheet.stage.value,
                    at and f"{at.astimezone(zone):%Y-%m-%d %H:%M}",
                    sheet.handed_in.get("name"),
                    sheet.comments.get("overall"),
                ]
            )
        return [Sheet("Pupils", rows)]


def reminder(pupil: User) -> NextStep | None:
    # Every home page asks, and the full question is slow to put.
    if not pupil.character_sheets.filter(has_unread_comments=True).exists():
        return None
    unread = selectors.set_for(pupil).filter(
        character_sheets__pupil=pupil, character_sheets__has_unread_comments=True
    )
    if assignment := unread.first():
        advice = _("Your teacher has read about your character.")
        return NextStep(advice, _("Read the comments"), SheetActivity().homework_url(assignment.pk))
    return None
