"""The curriculum as a game sees it, and the evidence that it hands back."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any, Literal, TypeVar

from msgspec import Struct

from games.kit.groups import Group
from games.kit.house_cards import HouseCard
from games.kit.questions import Question
from games.kit.text import Text
from games.kit.text import say as _
from games.kit.themes import Theme

T = TypeVar("T")

LEAST_GUESS_CHANCE = 0.1
# Stands for a typed answer that matched nothing in the pack.
SOMETHING_ELSE = "something else"


class Fact(Struct, frozen=True, kw_only=True):
    id: int
    key: str
    objective: str
    subject: str
    relation: str
    object: str
    aliases: tuple[str, ...] = ()
    also_true: tuple[str, ...] = ()
    statement: str = ""
    note: str = ""
    picture: str = ""
    details: dict[str, Any] = {}


class Content(Struct, frozen=True, dict=True):
    """Fixed when the cards are dealt: an edit to the curriculum applies from the next game."""

    # Each by its key.
    objectives: dict[str, int] = {}
    facts: dict[str, Fact] = {}
    house_cards: tuple[HouseCard, ...] = ()
    questions: tuple[Question, ...] = ()
    # The curriculum's names, which marking never takes for misspellings of each other.
    terms: tuple[str, ...] = ()
    # A teacher's own, if they chose it over those that the game ships.
    theme: Theme | None = None
    # Those that a teacher chose for a game of sorting, in place of its own.
    groups: tuple[Group, ...] = ()

    def derived(self, work_out: Callable[["Content"], T]) -> T:
        """What a function of the content alone returns. It is kept, so never change it."""
        if work_out not in self._derived:
            self._derived[work_out] = work_out(self)
        found: T = self._derived[work_out]
        return found

    @cached_property
    def _derived(self) -> dict[object, Any]:
        return {}


def missing_objectives(content: Content, keys: Iterable[str]) -> list[Text]:
    """For a game's `check`, given the keys that it files evidence under."""
    return [
        _("Its pack has no objective “%(key)s”.", key=key)
        for key in keys
        if key not in content.objectives
    ]


class Evidence(Struct, frozen=True):
    seat: int
    objective: str
    fact: str | None
    result: Literal["right", "wrong", "seen"]
    guess_chance: float = 1.0
    answer: str = ""
    # For a mistake in a skill, which has no fact to explain it: the right working.
    correction: str = ""
    # In place of an objective and a fact: the place of a question in `Content.questions`.
    question: int | None = None


def seen(seat: int, fact: Fact, answer: str = "") -> Evidence:
    """Exposure: the answer was on show, or was given to the pupil."""
    return Evidence(seat, fact.objective, fact.key, "seen", answer=answer)


def tried(seat: int, fact: Fact, *, right: bool, answer: str, wrong_options: int) -> Evidence:
    """An unaided first try. If nothing would have been marked wrong, it is only exposure."""
    if wrong_options == 0:
        return seen(seat, fact, answer)
    chance = max(LEAST_GUESS_CHANCE, 1 / (1 + wrong_options))
    return Evidence(seat, fact.objective, fact.key, "right" if right else "wrong", chance, answer)
