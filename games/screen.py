"""Draws one person's screen of a table, and after each move as little of it as it can."""

import time
from typing import Any, NamedTuple

from markupsafe import Markup

from chalkdice.jinja import template
from chalkdice.phrases import remembered
from chalkdice.redrawing import as_function
from games import extensions
from games.kit.actors import HOST, Seat, Viewer
from games.live.table import LiveSeat, LiveTable

# What a board is given afresh at each move, in this order.
CHANGING = ("events", "window", "view", "host_view", "deadline", "timer", "seconds_left")


def seconds_to(deadline: float | None) -> int | None:
    return max(0, round(deadline - time.time())) if deadline else None


class Situation(NamedTuple):
    """What the frame is told of the table. Few moves change it."""

    seats: tuple[LiveSeat, ...]
    is_finished: bool
    lesson_status: str | None
    next_to_hold: list[int] | None
    is_in_play: bool
    is_faulty: bool
    is_bonus: bool
    is_trial: bool


def _situation(table: LiveTable, view: Any) -> Situation:
    return Situation(
        table.seats,
        table.is_finished,
        table.lesson_status,
        table.may_take_tablet if table.is_passed_round else None,
        is_in_play=table.window is not None,
        is_faulty=view is None,
        is_bonus=bool(getattr(view, "bonus", None)),
        is_trial=table.is_paced_from_a_seat,
    )


class Screen:
    """Its templates get a view of the table, and never its state."""

    situation: Situation | None = None
    play: tuple[Any, ...] | None = None

    def __init__(self, viewer: Viewer, cast: extensions.Cast, notices: str, **about: Any) -> None:
        self.viewer, self.cast, self.notices, self.about = viewer, cast, Markup(notices), about
        parts: Any = template("games/_table.html").module
        self.parts, self.closing = parts, parts.closing(self.notices)

    def draw(self, table: LiveTable) -> str | None:
        """None if it would look as it did before."""
        viewer, window, deadline = self.viewer, table.window, table.deadline
        view = table.view(viewer)
        situation = _situation(table, view)
        if deadline and not (window and viewer in window.actors):
            deadline = None
        key = window.key if window else ""
        host_view = table.view(HOST) if situation.is_trial else None
        play = table.shown_to(viewer), key, view, host_view, deadline
        if situation != self.situation:
            self._draw_frame(table, situation)
        elif play == self.play:
            return None
        self.play = play
        seconds_left = seconds_to(deadline)
        timer = remembered(self.parts.timer, seconds_left)
        board = self.board(*play, timer, seconds_left, *self.lasting) if self.board else ""
        opening = remembered(self.parts.opening, key, self.status)
        return "".join((opening, self.above, board, self.closing))

    def _draw_frame(self, table: LiveTable, situation: Situation) -> None:
        context = {
            **self.about,
            **situation._asdict(),
            "names": table.names,
            "characters": extensions.characters_at(table, self.cast),
            "own_seat": table.seats[self.viewer.number] if isinstance(self.viewer, Seat) else None,
            "slug": table.game.slug,
            "table_id": table.id,
            "lesson_id": table.lesson_id,
            "whole_class": table.game.whole_class,
        }
        frame: Any = template("games/_frame.html").make_module(context)
        self.situation, self.status, self.above = situation, frame.status, Markup(frame)
        context["afterwards"] = frame.afterwards
        names, self.lasting = (*CHANGING, *context), tuple(context.values())
        self.board = as_function(template(frame.board), names) if frame.board else None
