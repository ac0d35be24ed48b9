import json
import re
import threading

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from chalkdice import hub
from chalkdice.accounts.services import issue_token, revoke_token, sign_out_everywhere
from chalkdice.live.bridge import Bridge
from chalkdice.live.protocol import LightProtocol
from chalkdice.live.socket import FeedSocket
from games.feeds import TableFeed
from games.kit.actors import Seat
from games.live import presence, store
from games.models import Lesson, Table
from tests.support import world as worlds
from tests.support.server import wait_for
from tests.support.sockets import close_code, next_with, open_socket
from tests.support.tables import first_table, move, sharp_move
from tests.support.world import api_of, browser_of

on_either_server = pytest.mark.parametrize("ws_protocol", [LightProtocol, "auto"])


@pytest.fixture
def game(live_host):
    class Game:
        world = worlds.build(pupils=3)
        lesson = world.lesson()
        table = first_table(lesson)
        path = f"/tables/{table.id}/live/"

        def pupil(self, seat):
            return next(p for p in self.world.pupils if p.pk == self.table.seats[seat].user_id)

        def socket(self, seat, **options):
            return open_socket(live_host, self.path, self.pupil(seat), **options)

    return Game()


@on_either_server
def test_a_move_is_acknowledged_and_reaches_the_other_seats(game):
    with game.socket(0) as mover, game.socket(1) as watcher:
        next_with(watcher, "html")
        mover.send(json.dumps({"key": "a", "window": "opening", "move": sharp_move(game.table, 0)}))
        assert next_with(mover, "ack") == {"ack": "a", "refused": None}
        assert f"{game.pupil(0).short_name} paired" in next_with(watcher, "html")["html"]
        mover.send(json.dumps({"key": "b", "window": "opening", "move": {"type": "lay"}}))
        assert next_with(mover, "ack")["refused"] == "Pick one food and one season to make a pair."


@on_either_server
def test_a_fault_in_drawing_a_move_closes_that_socket_alone(game, monkeypatch):
    draw, nothing = TableFeed.render_news, iter(())
    monkeypatch.setattr(
        TableFeed,
        "render_news",
        lambda f, news: draw(f, news) if f.viewer.number else next(nothing),
    )
    with game.socket(0) as unlucky, game.socket(1) as other:
        for socket in (unlucky, other):
            next_with(socket, "html")
        move(game.table.id, 2)
        assert close_code(unlucky) == 4500
        assert f"{game.pupil(2).short_name} paired" in next_with(other, "html")["html"]


@on_either_server
def test_a_page_that_asks_gets_the_same_views_without_json_round_them(game, live_host):
    with (
        game.socket(0) as usual,
        open_socket(live_host, f"{game.path}?bare", game.pupil(0)) as bare,
    ):
        assert bare.recv(timeout=30) == next_with(usual, "html")["html"]
        bare.send(json.dumps({"key": "a", "window": "opening", "move": sharp_move(game.table, 0)}))
        assert {bare.recv(timeout=30), bare.recv(timeout=30)} == {
            next_with(usual, "html")["html"],
            '{"ack":"a","refused":null}',
        }


def test_a_tablet_that_is_behind_is_sent_a_move_the_ordinary_way(game, monkeypatch):
    with game.socket(1) as slow:
        next_with(slow, "html")
        monkeypatch.setattr(LightProtocol, "is_clear", lambda _wire: False)
        monkeypatch.setattr(LightProtocol, "put", None)
        move(game.table.id, 0)
        assert f"{game.pupil(0).short_name} paired" in next_with(slow, "html")["html"]


def test_no_move_is_shown_while_a_pupils_access_is_being_checked(game, monkeypatch):
    checking, may_go_on, read = threading.Event(), threading.Event(), FeedSocket.read

    def slowly(socket):
        checking.set()
        may_go_on.wait(30)
        return read(socket)

    with game.socket(1) as leaver, game.socket(2) as other:
        for socket in (leaver, other):
            next_with(socket, "html")
        monkeypatch.setattr(FeedSocket, "read", slowly)
        sign_out_everywhere([game.pupil(1).pk])
        checking.wait(30)
        move(game.table.id, 0)
        next_with(other, "html", "paired")
        may_go_on.set()
        with pytest.raises(ConnectionClosed):
            leaver.recv(timeout=30)


def test_here_marks_a_pupil_present_and_only_a_ping_is_answered(game):
    with game.socket(0) as socket:
        next_with(socket, "html")
        assert not presence.online([game.table])
        socket.send("here")
        assert wait_for(lambda: presence.online([game.table]), "a pupil") == {(game.table.id, 0)}
        socket.send("ping")
        socket.send(json.dumps({"key": "a", "window": "opening", "move": {"type": "lay"}}))
        assert socket.recv(timeout=30) == "{}"
        assert "ack" in socket.recv(timeout=30)


def test_a_move_in_another_process_is_fetched_without_a_reread(game, monkeypatch):
    relayed, there = [], Bridge("redis://127.0.0.1")
    monkeypatch.setattr(there.redis, "publish", lambda _channel, notice: relayed.append(notice))
    with game.socket(1) as watcher:
        next_with(watcher, "html")
        monkeypatch.setattr(TableFeed, "render", lambda _feed: "reread")
        with monkeypatch.context() as elsewhere:
            elsewhere.setattr(hub, "relays", [there.publish])
            elsewhere.setattr(Bridge, "sender", "another")
            elsewhere.setattr(hub, "deliver", lambda topic, news: None)
            move(game.table.id, 0)
        for notice in relayed:
            there.hear(notice)
        assert f"{game.pupil(0).short_name} paired" in next_with(watcher, "html")["html"]


def test_nothing_sent_to_a_browser_gives_away_a_hand_an_answer_or_the_seed(game, live_host):
    pupil, seed = game.pupil(0), Table.objects.get().seed
    page, api, teacher = browser_of(pupil), api_of(pupil), browser_of(game.world.teacher)
    table, once_held = game.table, set()
    while table.window:
        own = set(table.state.players[0].hand)
        once_held |= own
        hidden = {card for player in table.state.players for card in player.hand} - once_held
        with game.socket(0) as socket:
            sent = next_with(socket, "html")["html"]
        sent += page.get(f"/tables/{table.id}/").text + api.get(f"/api/v1/tables/{table.id}/").text
        projected = teacher.get(f"/lessons/{game.lesson.pk}/projector/").text
        assert seed not in sent + projected
        for text, cards in ((sent, hidden), (projected, hidden | own)):
            for fact in (
                table.referee.content.facts[c[5:]] for c in cards if c.startswith("food:")
            ):
                assert not re.search(rf'{fact.picture}|food:{fact.key}"', text)
        for card in table.view(Seat(0)).hand:
            if card.kind == "food" and card.id not in table.state.players[0].told:
                assert card.season is None
                assert table.referee.content.facts[card.id[5:]].statement not in sent
        table = move(table.id, table.waiting_for[0])


def test_a_lost_notice_heals_by_itself(game, monkeypatch):
    monkeypatch.setattr(TableFeed, "reread_every", 0.2)
    with game.socket(0) as socket:
        next_with(socket, "html")
        Lesson.objects.update(status="paused")
        assert "food:" not in next_with(socket, "html", "Paused")["html"]


def test_a_page_on_another_site_cannot_use_a_pupils_cookie(game):
    for origin in ("http://elsewhere.test", "http://127.0.0.1:1", "null"):
        with pytest.raises(InvalidStatus, match="403"):
            game.socket(0, origin=origin)


def test_signing_out_closes_the_socket(game):
    with game.socket(0) as socket:
        next_with(socket, "html")
        sign_out_everywhere([game.pupil(0).pk])
        assert close_code(socket) == 4403


def test_a_token_opens_a_socket_until_it_is_revoked(game, live_host):
    headers = {"Authorization": f"Bearer {issue_token(game.pupil(0), 'script')}"}
    with connect(f"ws://{live_host}{game.path}", additional_headers=headers, proxy=None) as socket:
        next_with(socket, "html")
        revoke_token(game.pupil(0).tokens.get())
        assert close_code(socket) == 4403


@pytest.mark.parametrize("message", ["{", "[]", '{"key": 1}', b"\x00", "[" * 5000])
def test_a_broken_message_closes_the_socket_and_changes_nothing(game, message):
    with game.socket(0) as socket:
        socket.send(message)
        assert close_code(socket) == 4400
    assert store.load(game.table.id).seq == 0


def test_polling_carries_moves_and_sends_a_view_only_when_it_has_changed(game):
    client = browser_of(game.pupil(0))
    tag = client.get(game.path).json()["tag"]
    assert client.get(game.path, {"have": tag}).json() == {}
    body = {"key": "a", "window": "opening", "move": {"type": "done"}}
    reply = client.post(f"{game.path}?have={tag}", body, "application/json").json()
    assert (reply["ack"], reply["refused"]) == ("a", None)
    assert "You are ready" in reply["html"]
