"""Every turn is stored once and in order, through a bad network and crashes at both ends."""

import json
import random
import sqlite3
import time
from collections import Counter, defaultdict
from contextlib import closing

from tests.devices.end_to_end import long_game
from tests.devices.end_to_end.lossy_proxy import FAULTS, LossyProxy, read_reply
from tests.devices.end_to_end.school import Device, School, Table, mask_of
from tests.devices.firmware.harness import FAST_TIMINGS
from tests.support.server import wait_for

SEED = 1
TURNS = 1_000
FEWEST_OF_EACH_FAULT = 8
TIMINGS = {**FAST_TIMINGS, "REQUEST_MS": 250, "SECOND_MS": 10, "LAST_BACKOFF_MS": 64}

# By game: who is killed, and whether the server has answered the turns in flight by then.
CRASHES = {
    1: ("board", "answered"),
    3: ("server", "unanswered"),
    5: ("board", "unanswered"),
    7: ("server", "answered"),
    9: ("board", "answered"),
    11: ("server", "unanswered"),
    13: ("board", "unanswered"),
}
# The parts of a game, by turn.
OPENING, IN_FLIGHT, WHILE_DOWN = slice(0, 15), slice(15, 23), slice(23, 26)
MIDDLE, ENDING = slice(26, 57), slice(57, None)
OWN_SPACE_IN = range(45, 55)
STALE_TURNS = 2


class Marathon:
    """Plays game after game, and notes what the server should have made of each turn."""

    def __init__(self, board, school, proxy):
        self.board, self.school, self.proxy = board, school, proxy
        self.device = Device(school)
        self.rng = random.Random(SEED)
        self.expected = []
        self.expected_moves = defaultdict(list)
        self.kills = Counter()
        self.questions = 0
        self.table = self.space_of = None

    def pair(self):
        self.board.write_config({**self.device.config, "server": self.proxy.url})
        self.board.start()
        # Reading them off the LEDs would take seven seconds.
        self.device.confirm(wait_for(lambda: self.proxy.pairing_colours, "the pairing colours"))

    def play_game(self, crash):
        length = min(long_game.MOST_TURNS, TURNS - len(self.expected))
        moves = long_game.plan(self.rng, length, OWN_SPACE_IN)
        self.deal()
        self.play_in_bursts(moves[OPENING])
        if crash:
            self.crash(*crash, moves[IN_FLIGHT], moves[WHILE_DOWN])
        else:
            self.play_in_bursts(moves[IN_FLIGHT] + moves[WHILE_DOWN])
        self.play_in_bursts(moves[MIDDLE])
        # Every turn since the question has been stored, and is held behind it.
        for move in moves:
            if move.is_to_own_space:
                space = self.space_of[move.pawns[move.seat]]
                self.table.answer(move.seat, {"type": "which", "space": space})
                self.questions += 1
        if length == long_game.MOST_TURNS:
            self.play_past_the_end(moves[ENDING])

        view = self.table.read()["view"]
        assert (view["phase"] == "over") == (length == long_game.MOST_TURNS)
        assert tuple(seat["score"] for seat in view["seats"]) == moves[-1].scores
        assert [seat["space"] for seat in view["seats"]] == self.spaces(moves[-1].pawns)

    def deal(self):
        self.board.set_pads(0)
        self.table = Table(self.school)
        labels = self.table.labels()
        self.space_of = {label: space for space, label in enumerate(labels)}
        self.device.wire([long_game.COLOUR_OF_LABEL.get(label, "G") for label in labels])
        self.device.bind(self.table)
        self.board.wait_until_ready()

    def spaces(self, labels):
        return [self.space_of[label] for label in labels if label]

    def play(self, moves):
        for move in moves:
            closed, touched = self.spaces(move.pawns), self.spaces(move.placed)
            self.board.play_turn(mask_of(self.spaces(move.lifted)), mask_of(touched))
            self.expected.append((self.table.id, "applied", mask_of(closed), mask_of(touched)))
            self.expected_moves[self.table.id].append(
                {"type": "pads", "closed": sorted(closed), "touched": sorted(touched)}
            )

    def play_in_bursts(self, moves):
        """The board runs ahead, but not so far that a few big requests could carry every turn."""
        while moves:
            burst = self.rng.randint(1, 12)
            since = self.board.mark()
            self.play(moves[:burst])
            self.wait_for_ack(since)
            moves = moves[burst:]

    def play_past_the_end(self, moves):
        """Offline, the board cannot learn that the game is over, so it goes on recording."""
        since = self.board.mark()
        self.board.set_wifi(False)
        self.play(moves)
        pawns = self.board.pads
        for _ in range(STALE_TURNS):
            self.board.play_turn(lift=pawns, place=pawns)
            self.expected.append((self.table.id, "stale", pawns, pawns))
        self.board.set_wifi(True)
        self.wait_for_ack(since)
        self.board.wait_for_status("not recording: mode is idle")

    def crash(self, victim, moment, in_flight, while_down):
        """Kills one end while a request full of new turns is with the server."""
        since = self.board.mark()
        with self.proxy.swallowing() as swallowed:
            self.play(in_flight)
            wait_for(lambda: swallowed and len(self.expected) in swallowed[-1].seqs, "a request")
            assert len(swallowed[-1].seqs) == len(in_flight)
            with self.proxy.send(swallowed[-1]) as connection:
                if moment == "answered":
                    assert read_reply(connection).startswith(b"HTTP/1.1 200")
                else:
                    time.sleep(self.rng.uniform(0.005, 0.02))  # Aims at the open transaction.
                (self.board if victim == "board" else self.school.server).kill()
        self.kills[victim] += 1
        if victim == "board":
            self.board.start().wait_until_ready()
        self.play(while_down)
        if victim == "server":
            self.school.server.start()
        self.wait_for_ack(since)

    def wait_for_ack(self, since):
        self.board.wait_for_line(f"saved: ack {len(self.expected)} .*", since)


def board_moves(server):
    """By table, the turns in its log of moves."""
    query = "SELECT table_id, body FROM games_move WHERE actor = 'device' ORDER BY table_id, seq"
    moves = defaultdict(list)
    with closing(sqlite3.connect(server.database)) as database:
        for table_id, body in database.execute(query):
            if (move := json.loads(body))["type"] != "plug":
                moves[table_id].append(move)
    return moves


def test_a_thousand_turns_are_each_stored_and_played_once_in_order(board, server):
    server.environment["CHALKDICE_BOARD_REQUESTS_A_MINUTE"] = "100000"
    board.timings.update(TIMINGS)
    with LossyProxy(server.port, SEED) as proxy:
        marathon = Marathon(board, School(server), proxy)
        marathon.pair()
        games = 0
        while len(marathon.expected) < TURNS:
            marathon.play_game(CRASHES.get(games))
            games += 1
        board.kill()

    journalled, stored = board.journalled(), marathon.device.events()
    verdicts = Counter(event["verdict"] for event in stored)
    print(f"{games} games, {marathon.questions} questions, verdicts {verdicts}")
    print(f"faults {proxy.faults}, kills {marathon.kills}, replies {proxy.statuses}")

    assert [turn.seq for turn in journalled] == list(range(1, TURNS + 1))
    assert [json.loads(event["sent"]) for event in stored] == [
        turn._asdict() for turn in journalled
    ]
    [epoch] = {event["epoch"] for event in stored}
    assert board.lines("new epoch .*", since=0) == [
        f"new epoch {epoch}: the journal is missing or corrupt"
    ]
    assert [
        (event["table"], event["verdict"], turn.mask, turn.touched)
        for event, turn in zip(stored, journalled, strict=True)
    ] == marathon.expected
    assert board_moves(server) == marathon.expected_moves

    assert min(proxy.faults[fault] for fault in FAULTS) >= FEWEST_OF_EACH_FAULT, proxy.faults
    assert marathon.questions >= games // 2
    assert marathon.kills == {"board": 4, "server": 3}
    assert set(proxy.statuses) <= {200, 201}
    assert marathon.device.read()["alerts"] == []
    assert "Traceback" not in server.output
