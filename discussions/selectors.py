import re
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Exists, F, OuterRef, Prefetch, Q, QuerySet
from django.utils import timezone

from chalkdice.accounts.models import User
from chalkdice.curriculum.models import Pack, Prompt
from chalkdice.curriculum.selectors import pack_for
from chalkdice.prepared import prepared
from discussions.models import Discussion, Invitation, Reflection
from games.models import Lesson
from games.rulebooks import RULES

# How long after a teacher last led a lesson they are taken to be with the class still.
IN_SESSION_FOR = timedelta(hours=3)


def topic(lesson_id: int) -> str:
    return f"discussion:{lesson_id}"


def prompts_for(lesson: Lesson) -> QuerySet[Prompt]:
    """The game's, and those of the teachers' own packs that the class uses."""
    school_class = lesson.assignment.school_class
    pack = pack_for(school_class, RULES[lesson.assignment.slug].topic)
    own = school_class.packs.filter(topic=Pack.OWN_TOPIC)
    return Prompt.objects.filter(Q(pack=pack) | Q(pack__in=own), retired=False)


def age_bands(lesson: Lesson) -> dict[str, list[Prompt]]:
    """Youngest first, and each in the pack's order."""
    bands: dict[str, list[Prompt]] = {}
    for prompt in prompts_for(lesson):
        bands.setdefault(prompt.ages, []).append(prompt)
    return {ages: bands[ages] for ages in sorted(bands, key=_years)}


def _years(ages: str) -> list[int]:
    return [int(year) for year in re.findall(r"\d+", ages)]


def takes_questions(lesson: Lesson) -> bool:
    return RULES[lesson.assignment.slug].whole_class


def is_in_session(lesson: Lesson) -> bool:
    since = timezone.now() - IN_SESSION_FOR
    return (
        lesson.status == Lesson.Status.RUNNING
        or lesson.called_at > since
        or Discussion.objects.filter(lesson=lesson, led_at__gt=since).exists()
    )


@dataclass(frozen=True)
class Stage:
    """Where a discussion stands among the prompts of its age band."""

    discussion: Discussion
    prompts: list[Prompt]
    # From 1. The ground rules are 0.
    number: int

    def prompt_at(self, number: int) -> Prompt | None:
        return self.prompts[number - 1] if 1 <= number <= len(self.prompts) else None

    @property
    def prompt(self) -> Prompt | None:
        return self.prompt_at(self.number)


def stage_of(lesson: Lesson, bands: dict[str, list[Prompt]]) -> Stage | None:
    discussion = Discussion.objects.filter(lesson=lesson).first()
    if discussion is None or discussion.ages not in bands:
        return None
    prompts = bands[discussion.ages]
    numbers: dict[int | None, int] = {prompt.pk: n for n, prompt in enumerate(prompts, 1)}
    return Stage(discussion, prompts, numbers.get(discussion.prompt_id, 0))


def approved(discussion: Discussion) -> list[str]:
    """All that the class may see of what was written on the prompt that is up: the words alone."""
    shown = Reflection.objects.filter(
        invitation__discussion=discussion,
        invitation__prompt__pk=discussion.prompt_id or 0,
        is_approved=True,
    )
    return list(shown.order_by("place").values_list("text", flat=True))


def invitations_to_read(lesson: Lesson) -> list[Invitation]:
    """For the teacher. Each has its reflections, with their writers, as `written`."""
    written = Reflection.objects.exclude(text="").select_related("pupil")
    invitations = Invitation.objects.filter(discussion__lesson=lesson)
    return list(invitations.prefetch_related(Prefetch("reflections", written, "written")))


@dataclass(frozen=True)
class Asked:
    """A question as the teacher sees it."""

    id: int
    text: str
    name: str | None
    is_dealt_with: bool


def questions_in(lesson: Lesson) -> list[Asked]:
    return [
        Asked(it.pk, it.text, it.pupil.screen_name if it.shows_name else None, it.is_dealt_with)
        for it in lesson.pupil_questions.select_related("pupil")
    ]


def questions_waiting(lesson: Lesson) -> int:
    return lesson.pupil_questions.filter(is_dealt_with=False).count()


def lessons_of(pupil: User) -> QuerySet[Lesson]:
    own = Lesson.objects.filter(assignment__school_class__pupils=pupil)
    return own.select_related("assignment__school_class")


@prepared
def _discussions_since(pupil_id: int, moment: datetime) -> QuerySet[Discussion, Any]:
    own = Discussion.objects.filter(lesson__assignment__school_class__pupils=pupil_id)
    return own.filter(led_at__gt=moment).values_list("pk")


def discussion_now(pupil: User) -> Discussion | None:
    """The one that a pupil's class had last, unless that was long ago or it has moved on."""
    # Every pupil's feed asks, and the full question is slow to put.
    if not (found := _discussions_since(pupil.pk, timezone.now() - IN_SESSION_FOR)):
        return None
    recent = Discussion.objects.filter(pk__in=[pk for (pk,) in found])
    later_lessons = Lesson.objects.filter(
        assignment__school_class=OuterRef("lesson__assignment__school_class"),
        called_at__gt=OuterRef("led_at"),
    ).exclude(pk=OuterRef("lesson"))
    return recent.filter(~Exists(later_lessons)).order_by("-led_at").first()


@dataclass(frozen=True)
class Box:
    """Where a pupil writes on one prompt."""

    invitation: Invitation
    reflection: Reflection
    is_current: bool


def boxes_for(pupil: User, discussion: Discussion) -> list[Box]:
    """For the prompt that the class is writing on, and for any that this pupil has written on."""
    written = pupil.reflections.filter(invitation__discussion=discussion)
    own = {reflection.invitation_id: reflection for reflection in written}
    boxes = [
        Box(
            invitation,
            own.get(invitation.pk) or Reflection(),
            is_current=discussion.is_writing and invitation.prompt_id == discussion.prompt_id,
        )
        for invitation in discussion.invitations.all()
    ]
    return [box for box in boxes if box.is_current or box.reflection.text]


def written_by(pupil: User) -> dict[str, Any]:
    reflections = pupil.reflections.exclude(text="").values(
        "text",
        "is_approved",
        lesson_id=F("invitation__discussion__lesson"),
        prompt=F("invitation__wording"),
    )
    questions = pupil.questions_sent.values("lesson_id", "text", "shows_name", "is_dealt_with")
    return {"reflections": list(reflections), "questions": list(questions)}
