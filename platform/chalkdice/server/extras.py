"""Keeps libraries from loading optional extras that Chalkdice never uses."""

import sys
from importlib import import_module

# For PostgreSQL's own field types, a test client and the browsable API: 20 MiB between them.
REST_FRAMEWORK_EXTRAS = ("django.contrib.postgres", "requests", "pygments")


def load_rest_framework_alone() -> None:
    """Call it before any thread starts. The extras can still be imported afterwards."""
    hidden = [name for name in REST_FRAMEWORK_EXTRAS if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    try:
        import_module("rest_framework.compat")
    finally:
        for name in hidden:
            del sys.modules[name]
