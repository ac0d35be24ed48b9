"""Judges, stores and announces each change to a table. All of it runs on the writer."""

import logging
import secrets
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import Annotated, Any, NamedTuple

import msgspec
from django.conf import settings

from chalkdice import hub
from games.kit.actors import CLOCK, HOST, Actor, Host, Seat
from games.kit.game import Step
from games.kit.referee import GAME_OVER, as_a_persons, type_of, window_of
from games.kit.rng import Rng
from games.kit.text import Refused, Text
from games.kit.text import say as _
from games.live import ledger, store, timers
from games.live.table import LiveTable, logged_as, source
from games.models import Table

logger = logging.getLogger(__name__)

EVENTS_KEPT = 8
# The least and most that a bot thinks for.
BOT_SECONDS = (1.2, 2.4)
# Where all act at once, the share of that time that bots take once the people are done.
HURRY = 0.4
# How long before the end of a race bots stop waiting for people.
LAST_MOMENT = 1.5
BROKEN = _("This table has stopped because of a fault. Tell your teacher.")

# Each is called in the transaction that changed a table, with whoever moved, if anyone did.
# It may make moves of its own, and returns the table as it leaves it.
watchers: list[Callable[[LiveTable, Actor | None], LiveTable]] = []

Label = Annotated[str, msgspec.Meta(pattern=r"\A[^\x00]{1,128}\Z")]


class Submission(msgspec.Struct, frozen=True):
    key: Label
    window: Label
    move: Any

    @property
    def move_type(self) -> Any:
        return type_of(self.move)

    @classmethod
    def once(cls, window: str, move: Any) -> "Submission":
        """For a move that is made on the server, and so is never sent twice."""
        return cls(secrets.token_hex(8), window, move)


class Sent(NamedTuple):
    table_id: int
    actor: Actor
    submission: Submission


class Played(NamedTuple):
    table: LiveTable
    refusal: Text | None = None


class _Accepted(NamedTuple):
    """A move that is yet to be stored, and the table after it."""

    table: LiveTable
    step: Step[Any]
    actor: Actor
    submission: Submission


def lesson_topic(lesson_id: int) -> str:
    return f"lesson:{lesson_id}"


def viewer_topic(table_id: int, viewer: Seat | Host) -> str:
    return f"{source(table_id)}:{logged_as(viewer)}"


def play(table_id: int, actor: Actor, submission: Submission) -> Played:
    return play_together([Sent(int(table_id), actor, submission)])[0]


def play_together(sent: Sequence[Sent]) -> list[Played]:
    """A move at each of several tables, in the statements that one would take."""
    tables = store.lock_many([each.table_id for each in sent])
    moves = [(t, _acting(t, each), each.submission) for t, each in zip(tables, sent, strict=True)]
    repeats = store.tables_with_move([(t.id, logged_as(by), move.key) for t, by, move in moves])
    return _settle([Played(move[0]) if move[0].id in repeats else _admit(*move) for move in moves])


def _acting(table: LiveTable, sent: Sent) -> Actor:
    paces = table.is_paced_from_a_seat and sent.submission.move_type in table.game.host_moves
    return HOST if paces else sent.actor


def _admit(table: LiveTable, actor: Actor, submission: Submission) -> Played | _Accepted:
    if table.is_finished:
        return Played(table, GAME_OVER)
    if table.is_broken:
        return Played(table, BROKEN)
    if table.is_paused and not (actor == HOST and submission.move_type in table.game.paused_moves):
        return Played(table, _("Your teacher has paused the game."))
    if isinstance(actor, Seat) and table.seats[actor.number].is_bot:
        return Played(table, _("A bot is playing your cards. Ask your teacher for them back."))
    own = Submission(submission.key, submission.window, as_a_persons(submission.move))
    return _judge(table, actor, own)


def wake(table_id: int) -> None:
    """Makes the move of the clock or of a bot, if one is due."""
    table, now = store.lock(table_id), time.time()
    if table.wake_at is None or table.wake_at > now:
        return
    table = table.but(wake_at=None)
    bots = _waiting_bots(table)
    if table.window and table.deadline and table.deadline <= now:
        verdict = _judge(
            table.but(deadline=None),
            CLOCK,
            Submission.once(table.window.key, {"type": "timeout"}),
        )
    elif table.window and bots:
        seat = bots[table.seq % len(bots)]
        try:
            move = table.referee.bot_move(table.state, table.seq + 1, seat, table.bot_level)
        except Exception as error:
            _park(table, error)
            return
        verdict = _judge(table, Seat(seat), Submission.once(table.window.key, move))
    else:
        verdict = Played(refresh(table_id))
    [played] = _settle([verdict])
    if played.refusal and not played.table.is_broken:
        _park(table, Refused(played.refusal))


def finish(table_id: int) -> None:
    """The bell. A table whose rules fail is closed with no outcome."""
    table = store.lock(table_id)
    if table.is_finished:
        refresh(table_id)
        return
    try:
        step = table.referee.finish(table.state, table.seq + 1)
        after = _advance(table, step)
    except Exception:
        logger.exception("Table %s could not be scored", table.id)
        _save_clock(table.but(status=Table.Status.FINISHED, deadline=None, wake_at=None))
    else:
        _settle([_Accepted(after, step, HOST, Submission.once("bell", {"type": "finish"}))])


def add_seat(table_id: int) -> None:
    """Call it after giving a whole-class table another seat."""
    table = store.lock(table_id)
    step = Step(table.game.add_seat(table.state))
    move = Submission.once("door", {"type": "add_seat"})
    _settle([_Accepted(_advance(table, step), step, HOST, move)])


def refresh(table_id: int, *, restart: bool = False) -> LiveTable:
    """Call it after changing a table's seats or its lesson. `restart` also unparks it."""
    table = store.lock(table_id)
    if restart and not table.is_finished:
        table = table.but(status=Table.Status.PLAYING, moved_at=time.time(), deadline=None)
    return _save_clock(_schedule(table.but(wake_at=None)))


def _judge(table: LiveTable, actor: Actor, submission: Submission) -> Played | _Accepted:
    waited = max(0, time.time() - table.moved_at)
    try:
        step = table.referee.play(
            table.state, table.seq + 1, actor, submission.window, submission.move, waited
        )
        after = _advance(table, step)
    except Refused as refusal:
        return Played(table, refusal.reason)
    except Exception as error:
        return Played(_park(table, error), BROKEN)
    if isinstance(actor, Seat):
        after = _with_seat_played(after, actor.number)
        if actor.number not in table.waiting_for:
            # A move out of turn hurries no bot, and whoever was stuck still is.
            after = after.but(moved_at=table.moved_at, wake_at=table.wake_at)
    return _Accepted(after, step, actor, submission)


def _advance(table: LiveTable, step: Step[Any]) -> LiveTable:
    before, window = table.window, window_of(table.game, step.state)
    is_under_way = bool(window and before and window.key == before.key)
    after = table.but(
        seq=table.seq + 1,
        state=step.state,
        events=(*table.events, *step.events)[-EVENTS_KEPT:],
        status=Table.Status.PLAYING if window else Table.Status.FINISHED,
        outcome=None if window else table.game.outcome(step.state),
        moved_at=time.time(),
        deadline=table.deadline if is_under_way else None,
        wake_at=table.wake_at if is_under_way else None,
    )
    return _schedule(after, is_under_way=is_under_way)


def _schedule(table: LiveTable, *, is_under_way: bool = False) -> LiveTable:
    """Starts whichever of the window's timer and a bot's thinking is not running already."""
    if table.window is None or table.is_paused:
        return table.but(deadline=None, wake_at=None)
    now, deadline = time.time(), table.deadline
    if not deadline and (seconds := timers.seconds_allowed(table, is_under_way=is_under_way)):
        deadline = now + seconds
    alarms = [table.wake_at, deadline]
    if bots := _waiting_bots(table):
        least, most = BOT_SECONDS
        thinking = least + (most - least) * Rng(table.id, table.seq).fraction()
        with_people = len(bots) < len(table.waiting_for)
        if table.window.bot_seconds and with_people:
            # People get a head start. After it the bots overlap, and no person's move hurries one.
            thinking *= table.window.bot_seconds * 2 / (least + most)
            thinking /= len(bots) if is_under_way else 1
            alarms.append(table.wake_at or now + thinking * settings.BOT_PACE)
        elif table.window.is_a_race and with_people:
            alarms.append(deadline and deadline - LAST_MOMENT)
        else:
            if table.game.whole_class:
                thinking /= len(bots)  # they all think at once
            elif table.window.bot_seconds:
                thinking *= HURRY / len(bots)
            alarms.append(now + thinking * settings.BOT_PACE)
    wake_at = min(filter(None, alarms), default=None)
    return table.but(deadline=deadline, wake_at=wake_at) if wake_at else table


def _waiting_bots(table: LiveTable) -> list[int]:
    return [s for s in table.waiting_for if table.seats[s].is_bot] if table.has_bots else []


def _with_seat_played(table: LiveTable, number: int) -> LiveTable:
    seats = list(table.seats)
    if seats[number].has_played or seats[number].is_bot:
        return table
    store.mark_played(table.id, number)
    seats[number] = seats[number]._replace(has_played=True)
    return table.but(seats=tuple(seats))


def _park(table: LiveTable, cause: Exception) -> LiveTable:
    logger.error("Table %s was parked after move %s", table.id, table.seq, exc_info=cause)
    return _save_clock(table.but(status=Table.Status.PARKED, deadline=None, wake_at=None))


def _save_clock(table: LiveTable) -> LiveTable:
    store.save_clock(table)
    hub.publish_all(dict(_notices(table)))
    return _watched(table)


def _settle(verdicts: Sequence[Played | _Accepted]) -> list[Played]:
    """Stores the moves that were accepted. No two may be at one table."""
    if accepted := [each for each in verdicts if isinstance(each, _Accepted)]:
        store.save_moves([_as_logged(each) for each in accepted])
        ledger.record([ledger.lines_of(each.table, each.step.evidence) for each in accepted])
        hub.publish_all(dict(chain(*[_notices(each.table, each.actor) for each in accepted])))
    return [
        Played(_watched(each.table, each.actor)) if isinstance(each, _Accepted) else each
        for each in verdicts
    ]


def _as_logged(accepted: _Accepted) -> store.Move:
    table, _step, actor, submission = accepted
    by_bot = isinstance(actor, Seat) and table.seats[actor.number].is_bot
    label = logged_as(actor, by_bot=by_bot)
    return store.Move(table, label, submission.key, submission.window, submission.move)


def _notices(table: LiveTable, actor: Actor | None = None) -> Iterator[tuple[str, object]]:
    if isinstance(actor, Seat) and table.game.has_sealed_moves:
        for viewer in (actor, HOST):
            yield viewer_topic(table.id, viewer), table
    else:
        yield source(table.id), table
    if table.lesson_id:
        yield lesson_topic(table.lesson_id), None


def _watched(table: LiveTable, actor: Actor | None = None) -> LiveTable:
    for watcher in watchers:
        table = watcher(table, actor)
    return table
