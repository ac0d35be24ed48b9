"""uvicorn's insides are relied on here, so these also say whether a new uvicorn will do."""

import asyncio
from unittest.mock import Mock

import pytest
import uvicorn
from uvicorn.server import ServerState
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from chalkdice.live.protocol import LightProtocol


class Wire(asyncio.Transport):
    """Joins the protocol to the websockets library's own client, with no network."""

    def __init__(self):
        super().__init__()
        self.client = ClientProtocol(parse_uri("ws://school/"))
        self.writes, self.is_reading, self.is_closed = [], True, False
        config = uvicorn.Config(
            self.app, log_config=None, ws_per_message_deflate=False, interface="asgi3"
        )
        self.server = LightProtocol(config, ServerState(), {})

    async def app(self, _scope, receive, send):
        await receive()
        await send({"type": "websocket.accept"})
        await asyncio.Future()

    async def open(self):
        self.server.connection_made(self)
        self.client.send_request(self.client.connect())
        self.carry()
        await turns()
        assert self.heard()[0].status_code == 101

    def write(self, data):
        assert not self.is_closed
        self.writes.append(data)

    def pause_reading(self):
        self.is_reading = False

    def resume_reading(self):
        self.is_reading = True

    def close(self):
        self.is_closed = True

    abort = close

    def is_closing(self):
        return self.is_closed

    def carry(self):
        self.server.data_received(b"".join(self.client.data_to_send()))

    def ask(self, text):
        self.client.send_text(text.encode())
        self.carry()

    async def say(self, text):
        await self.server.send({"type": "websocket.send", "text": text})

    def heard(self):
        self.client.receive_data(b"".join(self.writes))
        self.writes.clear()
        return self.client.events_received()


async def turns():
    for _turn in range(3):
        await asyncio.sleep(0)


def text(words):
    return Frame(Opcode.TEXT, words.encode())


@pytest.fixture
def on_a_wire():
    async def run(talk):
        await (wire := Wire()).open()
        await talk(wire)

    return lambda talk: asyncio.run(run(talk))


@pytest.mark.parametrize("size", [2, 125, 126, 65_535, 65_536])
def test_text_of_any_size_arrives_whole(on_a_wire, size):
    words = "é" + "x" * (size - 2)

    async def talk(wire):
        await wire.say(words)
        await turns()
        assert wire.heard() == [text(words)]

    on_a_wire(talk)


def test_messages_of_one_turn_go_in_order_in_one_write(on_a_wire):
    async def talk(wire):
        await wire.say("view")
        await wire.say("ack")
        await turns()
        assert len(wire.writes) == 1
        assert wire.heard() == [text("view"), text("ack")]

    on_a_wire(talk)


def test_what_was_said_goes_before_the_close(on_a_wire):
    async def talk(wire):
        await wire.say("ack")
        await wire.server.send({"type": "websocket.close", "code": 4403})
        await turns()
        assert [frame.opcode for frame in wire.heard()] == [Opcode.TEXT, Opcode.CLOSE]
        assert wire.client.close_rcvd.code == 4403

    on_a_wire(talk)


def test_a_browser_that_left_is_sent_nothing_and_holds_up_nobody(on_a_wire):
    async def talk(gone):
        await (other := Wire()).open()
        await gone.say("view")
        await other.say("view")
        gone.close()
        gone.server.connection_lost(None)
        await turns()
        assert (gone.writes, other.heard()) == ([], [text("view")])
        with pytest.raises(OSError):  # noqa: PT011 (the socket catches just this)
            await gone.say("another")

    on_a_wire(talk)


def test_what_was_said_goes_before_the_server_stops(on_a_wire):
    async def talk(wire):
        await wire.say("ack")
        wire.server.shutdown()
        assert [frame.opcode for frame in wire.heard()] == [Opcode.TEXT, Opcode.CLOSE]

    on_a_wire(talk)


def test_a_write_that_fails_closes_that_socket_alone(on_a_wire):
    async def talk(broken):
        await (other := Wire()).open()
        broken.write = Mock(side_effect=RuntimeError)
        await broken.say("view")
        await other.say("view")
        await turns()
        assert (broken.is_closed, other.heard()) == (True, [text("view")])

    on_a_wire(talk)


def test_a_sender_waits_while_a_slow_tablet_catches_up(on_a_wire):
    async def talk(wire):
        wire.server.pause_writing()
        sending = asyncio.create_task(wire.say("view"))
        await turns()
        assert (sending.done(), wire.writes) == (False, [])
        wire.server.resume_writing()
        await sending
        assert wire.heard() == [text("view")]

    on_a_wire(talk)


def test_reading_stops_once_two_messages_wait_and_goes_on_when_they_are_taken(on_a_wire):
    async def talk(wire):
        wire.ask("one")
        assert wire.is_reading
        wire.ask("two")
        assert not wire.is_reading
        assert [(await wire.server.receive())["text"] for _ in range(2)] == ["one", "two"]
        assert wire.is_reading

    on_a_wire(talk)


def test_only_a_silent_browser_is_pinged(on_a_wire):
    async def talk(wire):
        wire.ask("here")
        wire.server.send_keepalive_ping()
        assert wire.heard() == []
        assert wire.server.ping_timer
        wire.server.send_keepalive_ping()
        assert [frame.opcode for frame in wire.heard()] == [Opcode.PING]

    on_a_wire(talk)
