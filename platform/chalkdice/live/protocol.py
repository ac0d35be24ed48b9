"""uvicorn's WebSockets, with less to do for each message. Only `serve` uses it."""

import struct

from uvicorn._types import ASGISendEvent
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

# A frame's first byte, and the marks of its longer lengths (RFC 6455, section 5.2).
WHOLE_TEXT, TWO_BYTES, EIGHT_BYTES = 0x81, 126, 127


def text_frame(text: str) -> bytes:
    payload = text.encode()
    if (size := len(payload)) < TWO_BYTES:
        return struct.pack("!BB", WHOLE_TEXT, size) + payload
    if size < 2**16:
        return struct.pack("!BBH", WHOLE_TEXT, TWO_BYTES, size) + payload
    return struct.pack("!BBQ", WHOLE_TEXT, EIGHT_BYTES, size) + payload


class LightProtocol(WebSocketsSansIOProtocol):
    was_heard = False

    async def send(self, message: ASGISendEvent) -> None:
        is_clear = self.conn.state is State.OPEN and self.writable.is_set()
        if is_clear and not self.disconnected and isinstance(text := message.get("text"), str):
            self.transport.write(text_frame(text))
        else:
            await super().send(message)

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
