"""Reads and writes tables in plain SQL, to keep the ORM out of a move."""

import logging
import time
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import msgspec
from django.db import connection

from chalkdice.accounts.models import Role
from chalkdice.plain_sql import database, rows
from games.kit.actors import Seat
from games.kit.content import Content
from games.kit.game import Event, Outcome
from games.kit.referee import Referee, load_state, save_state, window_of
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
JSON_FUNCTIONS = {
    "sqlite": {"gather": "json_group_array", "array": "json_array"},
    "postgresql": {"gather": "json_agg", "array": "json_build_array"},
}
EVENTS = msgspec.json.Decoder(tuple[Event, ...])
OUTCOME: msgspec.json.Decoder[Outcome | None] = msgspec.json.Decoder(Outcome | None)
SEAT_ROWS = msgspec.json.Decoder(list[tuple[Any, ...]])

# A quiz's answers come in a rush, and each would decode the state that the one before encoded.
_last_saved: tuple[tuple[str, int, str] | None, Any] = None, None


def lock(table_id: int) -> LiveTable:
    """Loads a table in order to change it. On SQLite the transaction already holds the lock."""
    if database().features.has_select_for_update:
        rows("SELECT 1 FROM games_table WHERE id = %s FOR UPDATE", [table_id])
    return load(table_id)


def load(table_id: int) -> LiveTable:
    found = load_many([table_id])
    if not found:
        raise Table.DoesNotExist
    return found[0]


def load_many(table_ids: Sequence[int]) -> list[LiveTable]:
    if not table_ids:
        return []
    return [_table(row, _seats(seats)) for *row, seats in rows(_sql(len(table_ids)), table_ids)]


@lru_cache(maxsize=16)
def _sql(tables: int) -> str:
    return TABLES.format(ids=", ".join(["%s"] * tables), **JSON_FUNCTIONS[connection.vendor])


@lru_cache(maxsize=16)
def _seats(listed: str | None) -> tuple[LiveSeat, ...]:
    return tuple(sorted(map(_seat, SEAT_ROWS.decode(listed or "[]"))))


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


def _table(row: list[Any], seats: tuple[LiveSeat, ...]) -> LiveTable:
    pk, number, lesson_id, lesson_status, slug, digest, seed, options, status, *progress = row
    seq, version, saved, events, outcome, moved_at, deadline, wake_at, is_passed_round = progress
    try:
        stored, state = _last_saved
        if stored != (slug, version, saved):
            state = load_state(RULES[slug], saved, version)
        window_of(RULES[slug], state)  # every caller relies on this not raising
    except Exception:
        logger.exception("The state of table %s cannot be read", pk)
        state = None
    return LiveTable(
        id=pk,
        number=number,
        lesson_id=lesson_id,
        lesson_status=lesson_status,
        referee=Referee(RULES[slug], _content(digest), seed),
        bot_level=msgspec.json.decode(options)["bots"],
        seats=seats,
        status=status,
        seq=seq,
        state=state,
        events=EVENTS.decode(events),
        outcome=OUTCOME.decode(outcome),
        moved_at=moved_at,
        deadline=deadline,
        wake_at=wake_at,
        is_passed_round=bool(is_passed_round),
    )


@lru_cache(maxsize=64)
def _content(digest: str) -> Content:
    return msgspec.json.decode(ContentSnapshot.objects.get(pk=digest).data, type=Content)


def has_move(table_id: int, actor: str, key: str) -> bool:
    sql = 'SELECT 1 FROM games_move WHERE table_id = %s AND actor = %s AND "key" = %s'
    return bool(rows(sql, [table_id, actor, key]))


def save_move(table: LiveTable, actor: str, key: str, window_key: str, move: Any) -> None:
    """Logs a move, and stores the table as the move left it."""
    global _last_saved
    saved = save_state(table.state)
    _last_saved = (table.game.slug, table.game.rules_version, saved), table.state
    rows(
        'INSERT INTO games_move (table_id, seq, actor, "key", window_key, body, at)'
        " VALUES (%s, %s, %s, %s, %s, %s, %s)",
        [table.id, table.seq, actor, key, window_key, save_state(move), time.time()],
    )
    rows(
        "UPDATE games_table SET seq = %s, rules_version = %s, state = %s, events = %s,"
        " outcome = %s, status = %s, moved_at = %s, deadline = %s, wake_at = %s WHERE id = %s",
        [
            table.seq,
            table.game.rules_version,
            saved,
            *map(save_state, (table.events, table.outcome)),
            *_clock_columns(table),
        ],
    )


def forget_seat(table_id: int, seat: int) -> None:
    """Moves name only seats, but what a child types may name them."""
    table = lock(table_id)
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
