"""Lets a browser test choose its server's deal, as some games are far longer than others."""

import random
from contextlib import contextmanager
from types import SimpleNamespace
from unittest.mock import patch

from django.conf import settings

from games.models import new_seed


def _seed():
    chosen = settings.DATA_DIR.parent / "deal"
    return chosen.read_text() if chosen.exists() else new_seed()


@contextmanager
def as_chosen():
    """A background service of the server."""
    seating = SimpleNamespace(SystemRandom=lambda: random.Random(_seed()))
    with (
        patch("games.services.tables.new_seed", _seed),
        patch("games.services.seating.secrets", seating),
    ):
        yield
