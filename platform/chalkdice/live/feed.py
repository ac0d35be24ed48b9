"""A feed is a part of a page that keeps itself up to date.

One address serves it both ways: as a WebSocket, and over HTTP where sockets are blocked.
"""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, ClassVar, TypeVar

import msgspec
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods
from markupsafe import Markup

from chalkdice import dates, outages
from chalkdice.accounts.access import EVERYONE
from chalkdice.accounts.models import Role, User
from chalkdice.live import limits
from chalkdice.live.limits import LARGEST_MESSAGE

Reply = dict[str, Any]
T = TypeVar("T")


class BadMessage(Exception):
    """What the browser sent is not something that this feed takes."""


def decoded(message: bytes, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(message, type=shape)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise BadMessage from error


def not_saved(error: Exception) -> Reply:
    """Stands in for an acknowledgement during an outage. The browser says why, and sends again."""
    if outage := outages.behind(error):
        return {"wait": str(outage.reason), "code": outage.code}
    raise error


def page_owner(request: HttpRequest, user: object) -> User:
    """The user, unless the page was drawn for someone who has since handed the tablet on."""
    if not isinstance(user, User) or request.GET.get("as", str(user.pk)) != str(user.pk):
        raise PermissionDenied
    return user


def _too_many_calls() -> HttpResponse:
    reply = {"wait": _("Too many messages. Wait a moment."), "code": "too_many"}
    return JsonResponse(reply, status=429, headers={"Retry-After": str(limits.SECONDS_COUNTED)})


class Feed(ABC):
    roles: ClassVar[frozenset[Role]] = EVERYONE
    # Seconds: the least time between two frames, and the most between two reads of the database.
    gap: ClassVar[float] = 0.5
    reread_every: float = 20

    def __init__(self, user: User, **route: int) -> None:
        if user.role not in self.roles:
            raise PermissionDenied
        self.user = user
        self.open(**route)

    @abstractmethod
    def open(self, **route: int) -> None:
        """Finds what is to be shown, or raises Http404 if this user may not see it."""

    @abstractmethod
    def topics(self) -> list[str]:
        """The hub topics that mean it may have changed."""

    @abstractmethod
    def render(self) -> str: ...

    def render_news(self, news: object) -> str | None:
        """Redraws from a notice alone, with no query. None if nothing has changed."""
        raise NotImplementedError

    def fetch_news(self) -> object:
        """What a notice from another process would have carried. None if it takes a reread."""
        return None

    def handle(self, message: bytes) -> Future[Reply]:
        """Acts on a message from the browser, without blocking."""
        raise BadMessage

    def heartbeat(self) -> None:  # noqa: B027 (optional)
        """Called every few seconds while the browser is there."""

    def html(self) -> Markup:
        with dates.as_at(self.user.own_school):
            return Markup(self.render())

    @classmethod
    def as_view(cls) -> Callable[..., HttpResponse]:
        @require_http_methods(["GET", "POST"])
        def poll(request: HttpRequest, **route: int) -> HttpResponse:
            user = page_owner(request, request.user)
            if not limits.may_call(user.pk):
                return _too_many_calls()
            feed = cls(user, **route)
            reply: Reply = {}
            if request.method == "POST":
                if len(request.body) > LARGEST_MESSAGE:
                    return HttpResponse(status=413)
                try:
                    reply = feed.handle(request.body).result()
                except BadMessage:
                    return HttpResponse(status=400)
                except Exception as error:
                    reply = not_saved(error)
            feed.heartbeat()
            html = feed.html()
            tag = hashlib.sha256(html.encode()).hexdigest()[:16]
            if tag != request.GET.get("have"):
                reply = {**reply, "html": html, "tag": tag}
            return JsonResponse(reply)

        poll.feed = cls  # type: ignore[attr-defined]
        return poll
