"""Reads and writes tables in plain SQL, to keep the ORM out of a move."""

import logging
import time
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import msgspec
from django.db import connection

from chalkdice.accounts.models import Role
from chalkdice.plain_sql import Row, database, rows, rows_given
from games.kit.actors import Seat
from games.kit.content import Content
from games.kit.game import Event, Outcome
from games.kit.referee import Referee, load_state, save_state, window_of
from games.live.kept import Kept
from games.live.table import LiveSeat, LiveTable, logged_as
from games.models import ContentSnapshot, Table
from games.rulebooks import RULES

logger = logging.getLogger(__name__)

# The seats come as one JSON value. Python lets other threads in at each row, and a quiz has 500.
TABLES = """
    SELECT t.id, t.number, t.lesson_id, l.status, t.slug, t.content_id, t.seed, t.options, t.status,
           t.seq, t.rules_version, t.state, t.events, t.outcome, t.moved_at, t.deadline, t.wake_at,
           t.is_passed_round, (
               SELECT CAST({gather}({array}(
                   s.number, s.user_id, s.is_bot, s.has_played, u.short_name, u.first_name, u.role,
                   s.partner_id, p.short_name, p.first_name
               )) AS TEXT)
               FROM games_seat s LEFT JOIN accounts_user u ON u.id = s.user_id
                                 LEFT JOIN accounts_user p ON p.id = s.partner_id
               WHERE s.table_id = t.id
           )
    FROM games_table t LEFT JOIN games_lesson l ON l.id = t.lesson_id
    WHERE t.id IN ({ids}) ORDER BY t.number, t.id
"""
ALREADY_LOGGED = """
    WITH sent (table_id, actor, "key") AS ({given})
    SELECT table_id FROM sent WHERE EXISTS (
        SELECT 1 FROM games_move m
        WHERE m.table_id = sent.table_id AND m.actor = sent.actor AND m."key" = sent."key"
    )
"""
LOG_MOVES = 'INSERT INTO games_move (table_id, seq, actor, "key", window_key, body, at) {given}'
# PostgreSQL would take a column of nulls for text.
SAVE_TABLES = """
    WITH moved (seq, version, state, events, outcome, status, at, deadline, wake_at, id)
    AS ({given})
    UPDATE games_table SET
        seq = moved.seq, rules_version = moved.version, state = moved.state, events = moved.events,
        outcome = moved.outcome, status = moved.status, moved_at = moved.at,
        deadline = CAST(moved.deadline AS FLOAT), wake_at = CAST(moved.wake_at AS FLOAT)
    FROM moved WHERE games_table.id = moved.id
"""
JSON_FUNCTIONS = {
    "sqlite": {"gather": "json_group_array", "array": "json_array"},
    "postgresql": {"gather": "json_agg", "array": "json_build_array"},
}
EVENTS = msgspec.json.Decoder(tuple[Event, ...])
OUTCOME: msgspec.json.Decoder[Outcome | None] = msgspec.json.Decoder(Outcome | None)
SEAT_ROWS = msgspec.json.Decoder(list[tuple[Any, ...]])

TABLES_KEPT = 512


_Progress = tuple[Any, tuple[Event, ...]]
_lately_saved: Kept[_Progress] = Kept(TABLES_KEPT)
_lately_seated: Kept[tuple[LiveSeat, ...]] = Kept(TABLES_KEPT)


def lock(table_id: int) -> LiveTable:
    """Loads a table in order to change it."""
    return lock_many([int(table_id)])[0]


def lock_many(table_ids: Sequence[int]) -> list[LiveTable]:
    """In the order given. On SQLite the transaction already holds the lock."""
    if database().features.has_select_for_update:
        sql = "SELECT 1 FROM games_table WHERE id = ANY(%s) ORDER BY id FOR UPDATE"
        rows(sql, [list(table_ids)])
    found = {table.id: table for table in load_many(table_ids)}
    if not found.keys() >= set(table_ids):
        raise Table.DoesNotExist
    return [found[table_id] for table_id in table_ids]


def load(table_id: int) -> LiveTable:
    found = load_many([table_id])
    if not found:
        raise Table.DoesNotExist
    return found[0]


def load_many(table_ids: Sequence[int]) -> list[LiveTable]:
    if not table_ids:
        return []
    return list(map(_table, rows(_sql(len(table_ids)), table_ids)))


@lru_cache(maxsize=64)
def _sql(tables: int) -> str:
    return TABLES.format(ids=", ".join(["%s"] * tables), **JSON_FUNCTIONS[connection.vendor])


def _seats(table_id: int, listed: str | None) -> tuple[LiveSeat, ...]:
    return _lately_seated.get(table_id, listed) or _lately_seated.put(
        table_id, listed, tuple(sorted(map(_seat, SEAT_ROWS.decode(listed or "[]"))))
    )


@lru_cache(maxsize=2048)
def _seat(row: tuple[Any, ...]) -> LiveSeat:
    number, user_id, is_bot, has_played, short_name, first_name, role, *partner = row
    partner_id, partners_short_name, partners_first_name = partner
    name = short_name or first_name or ""
    return LiveSeat(
        number=number,
        user_id=user_id,
        name=f"{name} & {partners_short_name or partners_first_name}" if partner_id else name,
        is_pupil=role == Role.PUPIL,
        is_bot=bool(is_bot) or user_id is None,
        has_played=bool(has_played),
        partner_id=partner_id,
    )


def _table(row: Row) -> LiveTable:
    pk, number, lesson_id, lesson_status, slug, digest, seed, options, status, seq = row[:10]
    version, saved, told, outcome, moved_at, deadline, wake_at, is_passed_round, listed = row[10:]
    moved = slug, version, saved, told
    state, events = _lately_saved.get(pk, moved) or _decoded(pk, *moved)
    return LiveTable(
        id=pk,
        number=number,
        lesson_id=lesson_id,
        lesson_status=lesson_status,
        referee=Referee(RULES[slug], _content(digest), seed),
        bot_level=msgspec.json.decode(options)["bots"],
        seats=_seats(pk, listed),
        status=status,
        seq=seq,
        state=state,
        events=events,
        outcome=OUTCOME.decode(outcome),
        moved_at=moved_at,
        deadline=deadline,
        wake_at=wake_at,
        is_passed_round=bool(is_passed_round),
    )


def _decoded(table_id: int, slug: str, version: int, saved: str, events: str) -> _Progress:
    try:
        state = load_state(RULES[slug], saved, version)
        window_of(RULES[slug], state)  # every caller relies on this not raising
    except Exception:
        logger.exception("The state of table %s cannot be read", table_id)
        state = None
    return state, EVENTS.decode(events)


@lru_cache(maxsize=64)
def _content(digest: str) -> Content:
    return msgspec.json.decode(ContentSnapshot.objects.get(pk=digest).data, type=Content)


def has_move(table_id: int, actor: str, key: str) -> bool:
    return bool(tables_with_move([(table_id, actor, key)]))


def tables_with_move(moves: Sequence[tuple[int, str, str]]) -> set[int]:
    """Of these moves, each a table, an actor and a key: the tables that have logged theirs."""
    return {table_id for (table_id,) in rows_given(ALREADY_LOGGED, moves)}


class Move(NamedTuple):
    # As the move left it.
    table: LiveTable
    actor: str
    key: str
    window_key: str
    body: Any


def save_move(table: LiveTable, actor: str, key: str, window_key: str, move: Any) -> None:
    save_moves([Move(table, actor, key, window_key, move)])


def save_moves(moves: Sequence[Move]) -> None:
    """Logs each move, and stores its table. No two may be at one table."""
    now = time.time()
    log = [
        (table.id, table.seq, actor, key, window_key, save_state(body), now)
        for table, actor, key, window_key, body in moves
    ]
    rows_given(LOG_MOVES, log)
    rows_given(SAVE_TABLES, [_game_columns(move.table) for move in moves])


def _game_columns(table: LiveTable) -> list[Any]:
    game, saved, events = table.game, save_state(table.state), save_state(table.events)
    columns = (game.slug, game.rules_version, saved, events)
    _lately_saved.put(table.id, columns, (table.state, table.events))
    outcome = save_state(table.outcome)
    return [table.seq, game.rules_version, saved, events, outcome, *_clock_columns(table)]


def forget_seat(table_id: int, seat: int) -> None:
    """Moves name only seats, but what a child types may name them."""
    table = lock(table_id)
    _lately_saved.forget(table.id)
    _lately_seated.forget(table.id)
    sql = "UPDATE games_move SET body = 'null' WHERE table_id = %s AND actor = %s"
    rows(sql, [table_id, logged_as(Seat(seat))])
    if table.state is not None:
        state = save_state(table.game.without_typing(table.state, seat))
        sql = "UPDATE games_table SET rules_version = %s, state = %s WHERE id = %s"
        rows(sql, [table.game.rules_version, state, table_id])


def mark_played(table_id: int, seat: int) -> None:
    sql = "UPDATE games_seat SET has_played = %s WHERE table_id = %s AND number = %s"
    rows(sql, [True, table_id, seat])


def save_clock(table: LiveTable) -> None:
    """Stores all but the game itself."""
    rows(
        "UPDATE games_table SET status = %s, moved_at = %s, deadline = %s, wake_at = %s"
        " WHERE id = %s",
        _clock_columns(table),
    )


def _clock_columns(table: LiveTable) -> list[Any]:
    return [str(table.status), table.moved_at, table.deadline, table.wake_at, table.id]


def due(now: float) -> list[int]:
    sql = "SELECT id FROM games_table WHERE wake_at <= %s ORDER BY wake_at LIMIT 500"
    return [table_id for (table_id,) in rows(sql, [now])]
