"""Static files are served from where they lie, so there is no collectstatic step."""

import hashlib
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from servestatic import ServeStaticASGI

A_YEAR = 365 * 24 * 3600


class FingerprintStorage(StaticFilesStorage):
    """Adds a hash of the file to its address, so that a browser need never ask twice."""

    def url(self, name: str | None) -> str:
        return super().url(name) + _fingerprint(name)


@cache
def _fingerprint(name: str) -> str:
    found = finders.find(name)
    if not found or not Path(found).is_file():
        return ""
    return "?v=" + hashlib.sha256(Path(found).read_bytes()).hexdigest()[:8]


class _OnDemand(ServeStaticASGI):  # type: ignore[misc]
    """Lists the files at the start, but prepares each one's headers when it is first asked for."""

    def __init__(self, application: Any, **options: Any) -> None:
        self.unprepared: dict[str, Callable[[], None]] = {}
        super().__init__(application, **options)

    def add_file_to_dictionary(self, url: str, *args: Any, **kwargs: Any) -> None:
        self.unprepared[url] = partial(super().add_file_to_dictionary, url, *args, **kwargs)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if prepare := self.unprepared.pop(scope.get("path"), None):
            prepare()
        await super().__call__(scope, receive, send)


def with_static_files(application: Any) -> ServeStaticASGI:
    server = _OnDemand(application, max_age=A_YEAR, allow_all_origins=False)
    for finder in finders.get_finders():
        for storage in getattr(finder, "storages", {}).values():
            prefix = getattr(storage, "prefix", None) or ""
            server.add_files(storage.location, prefix=settings.STATIC_URL + prefix)
    return server
