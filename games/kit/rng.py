"""Randomness that depends on a seed and nothing else, on any version of Python."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


class Rng:
    def __init__(self, *seed: str | int) -> None:
        self._seed, self._key, self._drawn = seed, b"", 0

    def below(self, limit: int) -> int:
        # Not before, as most moves draw nothing.
        self._key = self._key or blake2b("/".join(map(str, self._seed)).encode()).digest()
        self._drawn += 1
        # 128 bits leave no bias that could be measured.
        block = blake2b(self._drawn.to_bytes(8), key=self._key, digest_size=16).digest()
        return int.from_bytes(block) % limit

    def fraction(self) -> float:
        """From 0 up to, but never, 1."""
        return self.below(1 << 53) / (1 << 53)

    def chance(self, probability: float) -> bool:
        return self.fraction() < probability

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        deck = list(items)
        for last in range(len(deck) - 1, 0, -1):
            other = self.below(last + 1)
            deck[last], deck[other] = deck[other], deck[last]
        return deck

    def weighted(self, items: Sequence[T], weights: Sequence[int]) -> T:
        ticket = self.below(sum(weights))
        for item, weight in zip(items, weights, strict=True):
            ticket -= weight
            if ticket < 0:
                return item
        raise AssertionError("the ticket is below the sum of the weights")
