"""Finds the work in the writer's queue that can share its statements."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Any, Generic, TypeVar

from msgspec import Struct

Item = TypeVar("Item")
T = TypeVar("T")

# Each size is another statement for the database to prepare and keep.
LARGEST_BATCH = 32


class Alike(Struct, Generic[Item, T], frozen=True):
    """Work that costs less beside more of its kind. If that fails, each is done again alone."""

    do_all: Callable[[list[Item]], list[T]]
    item: Item
    # What it changes. Two that change the same thing are never in one batch.
    subject: Hashable

    def __call__(self) -> T:
        return self.do_all([self.item])[0]


def batches(queued: Iterable[Callable[[], Any]]) -> Iterator[list[Any]]:
    """In the order given. A batch of more than one is of `Alike`."""
    batch: dict[Hashable, Alike[Any, Any]] = {}
    kind: object = None
    for work in queued:
        fits = isinstance(work, Alike) and work.do_all is kind and work.subject not in batch
        if batch and not (fits and len(batch) < LARGEST_BATCH):
            yield list(batch.values())
            batch = {}
        if isinstance(work, Alike):
            batch[work.subject], kind = work, work.do_all
        else:
            yield [work]
    if batch:
        yield list(batch.values())
