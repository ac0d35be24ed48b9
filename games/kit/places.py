"""Who is next, and who is ahead."""

from collections.abc import Collection, Sequence
from typing import Any


def next_seat(seat: int, still_in: Collection[int]) -> int:
    """To the left of `seat`, which may itself be out."""
    return min([other for other in still_in if other > seat] or still_in)


def ranked(scores: Sequence[Any]) -> tuple[int, ...]:
    """By seat: 1 for the highest score. Equal scores share a place."""
    return tuple(1 + sum(other > score for other in scores) for score in scores)
