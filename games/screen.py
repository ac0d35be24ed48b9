"""Draws one person's screen of a table, and after each move as little of it as it can."""

import time
from typing import Any, NamedTuple

from markupsafe import Markup

from chalkdice.jinja import Redrawn, template
from chalkdice.phrases import remembered
from games import extensions
from games.kit.actors import HOST, Seat, Viewer
from games.live.table import LiveSeat, LiveTable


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


class Screen:
    """Its templates get a view of the table, and never its state."""

    situation: Situation | None = None
    play: dict[str, Any] | None = None

    def __init__(self, viewer: Viewer, cast: extensions.Cast, notices: str, **about: Any) -> None:
        self.viewer, self.cast, self.notices, self.about = viewer, cast, Markup(notices), about
        parts: Any = template("games/_table.html").module
        self.parts, self.closing = parts, parts.closing(self.notices)

    def draw(self, table: LiveTable) -> str | None:
        """None if it would look as it did before."""
        viewer, window = self.viewer, table.window
        view = table.view(viewer)
        play: dict[str, Any] = {
            "view": view,
            "host_view": table.view(HOST) if table.is_paced_from_a_seat else None,
            "events": table.shown_to(viewer),
            "window": window.key if window else "",
            "deadline": table.deadline if window and viewer in window.actors else None,
        }
        situation = Situation(
            table.seats,
            table.is_finished,
            table.lesson_status,
            table.may_take_tablet if table.is_passed_round else None,
            is_in_play=window is not None,
            is_faulty=view is None,
            is_bonus=bool(getattr(view, "bonus", None)),
            is_trial=play["host_view"] is not None,
        )
        if situation != self.situation:
            self._draw_frame(table, situation)
        elif play == self.play:
            return None
        self.play = play
        seconds_left = seconds_to(play["deadline"])
        timer = remembered(self.parts.timer, seconds_left)
        board = self.board.draw(play, timer=timer, seconds_left=seconds_left) if self.board else ""
        opening = remembered(self.parts.opening, play["window"], self.status)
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
        self.board = Redrawn(frame.board, context) if frame.board else None
