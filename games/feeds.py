"""The live parts of the pages: a table, the call to one, and a lesson."""

import time
from concurrent.futures import Future
from typing import Any

from django.conf import settings
from django.shortcuts import get_object_or_404
from django.template.loader import render_to_string

from chalkdice.accounts.access import LEADERS, PUPILS
from chalkdice.live.feed import BadMessage, Feed, Reply, decoded
from games import extensions, selectors
from games.kit.actors import HOST, PUBLIC, Actor, Seat, Viewer
from games.kit.bonus.view import most_missed
from games.live import presence, runner, store, writer
from games.live.batches import Alike
from games.live.table import LiveTable, source
from games.models import Lesson
from games.rulebooks import RULES
from games.screen import Screen, seconds_to
from games.services.tables import summons_topic
from games.wording import words

STUCK_SECONDS = 45


def _submit(table_id: int, actor: Actor, message: bytes) -> Future[Reply]:
    submission = decoded(message, runner.Submission)
    writer.traffic.note(time.monotonic())
    return writer.submit(Alike(_play, runner.Sent(table_id, actor, submission), table_id))


def _play(sent: list[runner.Sent]) -> list[Reply]:
    return [
        {"ack": each.submission.key, "refused": words(refusal, table.seats) if refusal else None}
        for each, (table, refusal) in zip(sent, runner.play_together(sent), strict=True)
    ]


class TableFeed(Feed):
    gap = 0
    # A reread costs as much as several moves, and only Redis can lose a notice.
    reread_every = Feed.reread_every if settings.REDIS_URL else 300

    def open(self, **route: int) -> None:
        self.table_id = route["pk"]
        self.place, self.viewer = selectors.tablet_at(self.user, self.table_id)

    def topics(self) -> list[str]:
        own = runner.viewer_topic(self.table_id, self.place)
        return [source(self.table_id), own, summons_topic(self.user.pk)]

    def heartbeat(self) -> None:
        if isinstance(self.place, Seat):
            presence.mark(self.table_id, self.place.number)
            presence.mark_signed_in(self.user.pk)

    def render(self) -> str:
        self.summons = selectors.summons(self.user.pk) if self.user.is_pupil else None
        if self.summons and self.summons.just_paused:  # which wears off with no notice
            self.reread_every = min(self.reread_every, Feed.reread_every)
        self.errand = extensions.first_errand(extensions.after_playing, self.user, self.table_id)
        self.notices = extensions.notices_for(self.user)
        self.table = store.load(self.table_id)
        self.cast = extensions.cast_of([self.table])
        self.screen = Screen(
            self.viewer,
            self.cast,
            self.notices,
            is_seated=isinstance(self.place, Seat),
            summons=self.summons,
            errand=self.errand if self.viewer == self.place else None,
        )
        return self.screen.draw(self.table) or ""

    def render_news(self, news: object) -> str | None:
        assert isinstance(news, LiveTable)
        if news.seq < self.table.seq:
            return None
        self.table = news
        return self.screen.draw(news)

    def fetch_news(self) -> object:
        return next(iter(store.load_many([self.table_id])), None)

    def handle(self, message: bytes) -> Future[Reply]:
        actor = self.viewer if isinstance(self.viewer, Seat) else self.place
        return _submit(self.table_id, actor, message)


class SummonsFeed(Feed):
    """On every other page that a pupil has open: takes them to their table."""

    roles = PUPILS

    def open(self, **route: int) -> None:
        self.summons = selectors.summons(self.user.pk)

    def heartbeat(self) -> None:
        presence.mark_signed_in(self.user.pk)
        # They are on their way to the table, perhaps by way of a check.
        if self.summons:
            presence.mark(self.summons.table_id, self.summons.seat)

    def topics(self) -> list[str]:
        return [summons_topic(self.user.pk)]

    def render(self) -> str:
        html = render_to_string("games/_summons.html", {"summons": self.summons})
        return html + extensions.notices_for(self.user)


class ProjectorFeed(Feed):
    roles = LEADERS
    template = "games/_projector.html"
    # Whose view of a whole-class table it shows. Other tables are always seen as by anyone.
    viewer: Viewer = PUBLIC

    def open(self, **route: int) -> None:
        self.lesson = get_object_or_404(selectors.lessons(self.user), pk=route["pk"])
        self.game = RULES[self.lesson.assignment.slug]
        # The teacher paces a whole-class game from this page.
        self.paced = self.lesson.tables.get().pk if self.game.whole_class else None

    def topics(self) -> list[str]:
        return [runner.lesson_topic(self.lesson.pk)]

    def handle(self, message: bytes) -> Future[Reply]:
        if self.paced is None:
            raise BadMessage
        return _submit(self.paced, HOST, message)

    def render(self) -> str:
        tables = selectors.current_tables(self.lesson)
        context = {"lesson": self.lesson, "game": self.game, "sees_marks": self.user.teaches}
        return render_to_string(self.template, context | self.context(tables))

    def context(self, tables: list[LiveTable]) -> dict[str, Any]:
        cast = extensions.cast_of(tables)
        summaries = [self.summary(table, cast) for table in tables]
        views = [each["view"] for each in summaries if self.lesson.status == Lesson.Status.ENDED]
        return {"tables": summaries, "missed": most_missed(views)}

    def summary(self, table: LiveTable, cast: extensions.Cast | None = None) -> dict[str, Any]:
        """What anyone may know of a table."""
        return {
            "id": table.id,
            "number": table.number,
            "slug": table.game.slug,
            "view": table.view(self.viewer if table.game.whole_class else PUBLIC),
            "seconds_left": seconds_to(table.deadline) if table.game.whole_class else None,
            "seats": table.seats,
            "names": table.names,
            "characters": extensions.characters_at(table, cast or {}),
            "window": table.window.key if table.window else "",
            "waiting_for": table.waiting_for,
            "is_finished": table.is_finished,
            "is_passed_round": table.is_passed_round,
        }


class LessonFeed(ProjectorFeed):
    """The teacher's own view: the same tables, with who is offline or stuck."""

    template = "games/_lesson.html"
    viewer = HOST
    # Going offline and getting stuck send no notice.
    reread_every = 2

    def context(self, tables: list[LiveTable]) -> dict[str, Any]:
        stalled = [
            t for t in tables if not t.is_paused and time.time() - t.moved_at > STUCK_SECONDS
        ]
        online = presence.online(tables)
        offline = presence.offline(tables, online)
        empty_seats = [s for t in tables for s in t.seats if (t.id, s.number) in offline]
        return {
            **super().context(tables),
            "online": online,
            "offline": offline,
            "pupils_offline": sum(len(seat.people) for seat in empty_seats),
            "on_errands": {pk for find in extensions.on_errands for pk in find(self.lesson)},
            "stuck": {(table.id, seat) for table in stalled for seat in table.waiting_for},
            "unseated": selectors.unseated(self.lesson),
        }
