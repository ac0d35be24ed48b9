"""uvicorn's WebSockets, with less to do for each message. Only `serve` uses it."""

import struct

from uvicorn._types import ASGISendEvent
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

from chalkdice.live import wire

# A frame's first byte, and the marks of its longer lengths (RFC 6455, section 5.2).
WHOLE_TEXT, TWO_BYTES, EIGHT_BYTES = 0x81, 126, 127


def text_frame(text: str) -> bytes:
    return _framed(text.encode())


def _framed(payload: bytes) -> bytes:
    if (size := len(payload)) < TWO_BYTES:
        return struct.pack("!BB", WHOLE_TEXT, size) + payload
    if size < 2**16:
        return struct.pack("!BBH", WHOLE_TEXT, TWO_BYTES, size) + payload
    return struct.pack("!BBQ", WHOLE_TEXT, EIGHT_BYTES, size) + payload


_unsent: dict["LightProtocol", bytes] = {}


def _send_all() -> None:
    while _unsent:
        protocol = next(iter(_unsent))
        try:
            protocol.flush()
        except Exception:  # or no other socket would ever be sent anything again
            protocol.logger.exception("A socket could not be written to")
            protocol.transport.abort()


class LightProtocol(WebSocketsSansIOProtocol):
    was_heard = False

    async def run_asgi(self) -> None:
        extensions = self.scope["extensions"]
        extensions[wire.EXTENSION] = {"wire": self}
        try:
            await super().run_asgi()
        finally:
            del extensions[wire.EXTENSION]  # a cycle, which would wait for the collector

    def is_clear(self) -> bool:
        return self.conn.state is State.OPEN and self.writable.is_set() and not self.disconnected

    def put(self, utf8: bytes) -> None:
        """Text waits for the end of the loop's turn, so a view and an acknowledgement go as one."""
        if not _unsent:
            self.loop.call_soon(_send_all)
        _unsent[self] = _unsent.get(self, b"") + _framed(utf8)

    async def send(self, message: ASGISendEvent) -> None:
        if self.is_clear() and isinstance(text := message.get("text"), str):
            self.put(text.encode())
        else:
            self.flush()
            await super().send(message)

    def flush(self) -> None:
        if (frames := _unsent.pop(self, None)) and not self.transport.is_closing():
            self.transport.write(frames)

    def shutdown(self) -> None:
        self.flush()
        super().shutdown()

    def send_receive_event_to_app(self) -> None:
        self.was_heard = True
        if self.read_paused or not self.queue.empty():
            super().send_receive_event_to_app()
            return
        # uvicorn would stop reading until this message is taken. Let it, from the second on.
        self.read_paused = True
        super().send_receive_event_to_app()
        self.read_paused = False

    def send_keepalive_ping(self) -> None:
        if self.was_heard:
            self.was_heard = False
            self.schedule_ping()
        else:
            super().send_keepalive_ping()
