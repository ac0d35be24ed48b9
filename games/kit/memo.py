"""Spares all who look at one move from each working out the same thing."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

A = TypeVar("A")
B = TypeVar("B")
T = TypeVar("T")


def once_a_move(work_out: Callable[[A, B], T]) -> Callable[[A, B], T]:
    """Keeps the result for the very objects last given, such as a state. Change none of them."""
    kept: tuple[A, B, T] | None = None

    @wraps(work_out)
    def shared(first: A, second: B) -> T:
        nonlocal kept
        last = kept  # another thread may replace it
        if last is None or last[0] is not first or last[1] is not second:
            last = kept = first, second, work_out(first, second)
        return last[2]

    return shared
