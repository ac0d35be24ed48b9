"""Tells the writer when moves come so fast that one is worth holding, to share a commit."""

from collections import deque

# Less than a screen takes to refresh.
LONGEST_WAIT = 0.015
MOVES_COUNTED = 32


class Traffic:
    def __init__(self) -> None:
        self.arrivals: deque[float] = deque(maxlen=MOVES_COUNTED)

    def note(self, now: float) -> None:
        self.arrivals.append(now)

    def wait_at(self, now: float) -> float:
        """Seconds that a lone move waits for another: none, unless one is likely by then."""
        if len(self.arrivals) < MOVES_COUNTED:
            return 0
        return LONGEST_WAIT if (now - self.arrivals[0]) / MOVES_COUNTED < LONGEST_WAIT else 0
