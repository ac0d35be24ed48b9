"""Words and pieces of a page, kept because a live view draws them again at every move.

A server speaks one language. To give each reader their own, add it to the keys of these caches.
"""

from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from itertools import repeat

from django.utils import translation
from markupsafe import Markup

KEPT = 8192

translated = lru_cache(KEPT)(translation.gettext)


def gettext(message: str, /, **values: object) -> Markup:
    """For templates, as Jinja's own: the message is HTML, and its values are escaped."""
    pattern = _as_html(message)
    return pattern % values if "%" in pattern else pattern


@lru_cache(KEPT)
def _as_html(message: str) -> Markup:
    return Markup(translated(message))


def ngettext(singular: str, plural: str, num: int, /, **values: object) -> Markup:
    return _plural(singular, plural, num) % {"num": num, **values}


@lru_cache(KEPT)
def _plural(singular: str, plural: str, num: int) -> Markup:
    return Markup(translation.ngettext(singular, plural, num))


@lru_cache(KEPT, typed=True)
def remembered(macro: Callable[..., Markup], *args: Hashable) -> Markup:
    """Calls a macro that reads nothing but its arguments. It suits what many tables share."""
    return macro(*args)


@lru_cache(KEPT // 4, typed=True)
def remembered_briefly(macro: Callable[..., Markup], *args: Hashable) -> Markup:
    """The same for a large piece of one table, such as a hand, which lasts a few moves."""
    return macro(*args)


def once_a_move(macro: Callable[..., Markup], *args: object) -> Markup:
    """The same for what all seats see alike. They are drawn in a row, so only the last is kept."""
    last = _last_drawn(macro)
    kept = last[0]  # another thread may replace it
    if kept is None or kept[0] != args:
        kept = last[0] = args, macro(*args)
    return kept[1]


@lru_cache(32)
def _last_drawn(_macro: object) -> list[tuple[tuple[object, ...], Markup] | None]:
    return [None]


def each_remembered(macro: Callable[..., Markup], items: Iterable[Hashable]) -> Markup:
    """Each item's, end to end."""
    return str.__new__(Markup, "".join(map(remembered, repeat(macro), items)))
