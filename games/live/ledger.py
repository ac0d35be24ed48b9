"""Turns what the rules say that a seat showed into lines of the ledger."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any

from django.utils.text import Truncator

from chalkdice.progress import services as progress
from chalkdice.progress.models import Evidence
from games.kit import content as kit
from games.kit.questions import fingerprint
from games.live.table import LiveTable, source


def lines_of(table: LiveTable, evidence: Iterable[kit.Evidence]) -> list[Evidence]:
    """None for a bot, or for a question that is filed under no objective."""
    return [
        progress.new_line(
            pupil_id=seat.user_id,
            result=line.result,
            guess_chance=line.guess_chance,
            answer=line.answer[:200],
            correction=line.correction[:200],
            source=source(table.id),
            **about,
        )
        for line in evidence
        if (seat := table.seats[line.seat]).user_id and seat.gives_evidence
        if (about := _about(line, table.referee.content))["objective_id"]
    ]


def record(by_move: Sequence[Sequence[Evidence]]) -> None:
    """All at once, unless a pupil is in two: the first may have shown them the second's answer."""
    pupils = [pupil for lines in by_move for pupil in {line.pupil_id for line in lines}]
    is_apart = len(set(pupils)) == len(pupils)
    for lines in [list(chain.from_iterable(by_move))] if is_apart else by_move:
        progress.record(lines)


def _about(line: kit.Evidence, content: kit.Content) -> dict[str, Any]:
    if line.question is None:
        fact_id = content.facts[line.fact].id if line.fact else None
        return {"objective_id": content.objectives[line.objective], "fact_id": fact_id}
    question = content.questions[line.question]
    return {
        "objective_id": question.objective_id,
        "fact_id": question.fact_id,
        "item": "" if question.fact_id else fingerprint(question),
        "question": Truncator(question.prompt).chars(200),
    }
