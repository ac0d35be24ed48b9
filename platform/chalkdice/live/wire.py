"""An ASGI extension that `serve` has: a socket can be sent text with no task's help."""

from typing import Any, Protocol

EXTENSION = "chalkdice.wire"


class Wire(Protocol):
    def is_clear(self) -> bool:
        """False if it has closed, or the browser has yet to take what it was sent before."""

    def put(self, utf8: bytes) -> None:
        """Only while it is clear."""


def wire_of(scope: Any) -> Wire | None:
    wire: Wire | None = (scope.get("extensions") or {}).get(EXTENSION, {}).get("wire")
    return wire
