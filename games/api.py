from typing import Any

import msgspec
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import generics
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from chalkdice.accounts.access import IsTeacher, caller
from chalkdice.accounts.models import User
from chalkdice.assignments.selectors import set_by
from chalkdice.rest import Conflict, validated
from games import groups, selectors, serializers
from games.kit.actors import Viewer
from games.kit.game import AnyGame
from games.kit.groups import OPTION
from games.library import GAMES
from games.live import store
from games.live.runner import Submission
from games.live.table import LiveTable
from games.services import lessons, tables
from games.wording import words


def _groups_option(game: AnyGame, user: User) -> list[dict[str, Any]]:
    if not (game.sorting and user.teaches):
        return []
    keys = [found.key for found in groups.on_offer(user, game.sorting)]
    return [{"name": OPTION, "choices": keys, "default": []}]


class Games(generics.ListAPIView[Any]):
    """Every game, with the objectives that it teaches in the caller's region."""

    serializer_class = serializers.GameSerializer

    def get_queryset(self) -> Any:
        user = caller(self.request)
        objectives = selectors.objectives_by_game(user, user.regions())
        return [
            {
                "slug": slug,
                "title": words(game.title),
                "min_players": game.min_players,
                "max_players": game.max_players,
                "objectives": objectives[slug],
                "options": [
                    {
                        "name": setting.name,
                        "choices": [choice.value for choice in setting.choices],
                        "default": getattr(game.options_type(), setting.name),
                    }
                    for setting in game.settings
                ]
                + _groups_option(game, user),
            }
            for slug, game in GAMES.items()
        ]


class LessonView(APIView):
    permission_classes = [IsTeacher]

    def lesson_id(self, pk: int) -> int:
        return get_object_or_404(selectors.lessons(caller(self.request)), pk=pk).pk

    def reply(self, pk: int, status: int = 200) -> Response:
        lesson = get_object_or_404(selectors.lessons(caller(self.request)), pk=pk)
        shown = {"id": pk, "status": lesson.status, "tables": selectors.current_tables(lesson)}
        return Response(serializers.LessonSerializer(shown).data, status=status)


class StartLesson(LessonView):
    @extend_schema(
        request=serializers.StartSerializer, responses={201: serializers.LessonSerializer}
    )
    def post(self, request: Request, pk: int) -> Response:
        """For teachers: seats all but the absent, and starts play."""
        assignment = get_object_or_404(set_by(caller(request)), pk=pk)
        lesson = lessons.start(assignment, **validated(serializers.StartSerializer, request))
        return self.reply(lesson.pk, status=201)


class Lesson(LessonView):
    @extend_schema(responses=serializers.LessonSerializer)
    def get(self, request: Request, pk: int) -> Response:
        """For teachers: a lesson and its current tables."""
        return self.reply(pk)


class PauseLesson(LessonView):
    @extend_schema(request=None, responses=serializers.LessonSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """For teachers: pauses every table."""
        lessons.pause(self.lesson_id(pk))
        return self.reply(pk)


class ResumeLesson(LessonView):
    @extend_schema(request=serializers.ResumeSerializer, responses=serializers.LessonSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """For teachers: resumes. Bots stand in for the absent."""
        lessons.resume(self.lesson_id(pk), **validated(serializers.ResumeSerializer, request))
        return self.reply(pk)


class EndLesson(LessonView):
    @extend_schema(request=serializers.EndSerializer, responses=serializers.LessonSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """For teachers: scores every table as it stands."""
        lessons.end(self.lesson_id(pk), **validated(serializers.EndSerializer, request))
        return self.reply(pk)


def _table_reply(table: LiveTable, viewer: Viewer) -> Response:
    if table.is_finished:
        status = "finished"
    else:
        status = "parked" if table.is_broken else "paused" if table.is_paused else "playing"
    shown = {
        "seq": table.seq,
        "status": status,
        "window": table.window.key if table.window else None,
        "view": msgspec.to_builtins(table.view(viewer)),
        "waiting_for": table.waiting_for_as_seen_by(viewer),
        "events": table.told_to(viewer),
        "places": table.outcome.places if table.outcome else None,
    }
    return Response(serializers.TableSerializer(shown).data)


class Table(APIView):
    @extend_schema(responses=serializers.TableSerializer)
    def get(self, request: Request, pk: int) -> Response:
        """For a seat or its teacher: the caller's own view."""
        viewer = selectors.place_at(caller(request), pk)
        return _table_reply(store.load(pk), viewer)


class Moves(APIView):
    @extend_schema(request=serializers.MoveSerializer, responses=serializers.TableSerializer)
    def post(self, request: Request, pk: int) -> Response:
        """For a seat: makes a move. If it is refused, the reply is a 409 with the reason."""
        actor = selectors.place_at(caller(request), pk)
        body = validated(serializers.MoveSerializer, request)
        table, refusal = tables.make_move(
            pk, actor, Submission(body["key"], body["window"] or "", body["move"])
        )
        if refusal:
            raise Conflict(words(refusal, table.seats))
        return _table_reply(table, actor)
