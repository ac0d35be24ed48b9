"""Turns what the rules say into words, in the reader's language and with names."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from django.utils.translation import gettext

from chalkdice.phrases import translated
from games.kit.actors import Seat
from games.kit.text import Text
from games.kit.themes import Name

if TYPE_CHECKING:
    from games.live.table import LiveSeat

BOT_NAMES = ("Bolt", "Cog", "Dot", "Fizz", "Gizmo", "Pip", "Rivet", "Zip")


def seat_name(seat: "LiveSeat") -> str:
    if seat.user_id:
        return seat.name
    lap, place = divmod(seat.number, len(BOT_NAMES))
    return gettext("%(name)s Bot") % {"name": BOT_NAMES[place]} + (f" {lap + 1}" if lap else "")


def words(text: Text, seats: Sequence["LiveSeat"] = ()) -> str:
    values = {
        name: seat_name(seats[value.number]) if isinstance(value, Seat) else value
        for name, value in text.values.items()
    }
    return translated(text.msgid) % values if values else translated(text.msgid)


def named(name: Name) -> str:
    return name if isinstance(name, str) else words(name)
