"""What a game's templates are given. Any game will do, once it asks."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from chalkdice import hub
from chalkdice.accounts import records
from chalkdice.assignments.services import set_withdrawn
from chalkdice.classes.services import create_class, remove_pupil
from characters import services
from games import feeds, screen
from games.extensions import Character
from games.library import GAMES
from games.live import runner
from games.live.table import source
from games.services import lessons
from tests.support import tables
from tests.support.characters import handed_in_by, write
from tests.support.world import SALAD, browser_of

PICKLE = Character("Dame Pickle", "Onward, slowly", "characters/portraits/knight.svg")


class Scene:
    def __init__(self, world, contexts):
        self.world, self.contexts, (self.ann, self.bob) = world, contexts, world.pupils[:2]
        self.sheet = handed_in_by(world, [self.ann, self.bob])
        self.lesson = world.lesson()
        self.table_id = self.lesson.tables.get().pk
        self.seat = self.ann.seats.get().number

    def approve(self, version=1, approve=True):
        services.comment(self.sheet, self.ann, version, {}, approve=approve)

    def shown(self):
        """By seat. A classmate and the projector must agree."""
        feeds.TableFeed(self.bob, pk=self.table_id).html()
        feeds.ProjectorFeed(self.world.teacher, pk=self.lesson.pk).html()
        at_table, projected = self.contexts[-2:]
        assert at_table["characters"] == projected["tables"][0]["characters"]
        return {seat: each for seat, each in enumerate(at_table["characters"]) if each}


@pytest.fixture
def scene(world, monkeypatch):
    contexts = []
    monkeypatch.setattr(type(GAMES[SALAD]), "shows_characters", True)
    monkeypatch.setattr(feeds, "render_to_string", lambda _, given: contexts.append(given) or "")

    def as_function(_template, names):
        return lambda *values: contexts.append(dict(zip(names, values, strict=True))) or ""

    monkeypatch.setattr(screen, "as_function", as_function)
    return Scene(world, contexts)


@pytest.mark.parametrize("box", ["name", "motto"])
def test_only_the_approved_words_are_shown(scene, box):
    assert scene.shown() == {}
    scene.approve()
    write(scene.sheet, scene.ann, age="205")
    assert scene.shown() == {scene.seat: PICKLE}
    write(scene.sheet, scene.ann, **{box: "Rude"})
    scene.approve()
    assert scene.shown() == {}
    services.hand_in(scene.sheet, scene.ann)
    assert scene.shown() == {}
    scene.approve(version=2)
    assert scene.shown() == {scene.seat: PICKLE._replace(**{box: "Rude"})}


@pytest.mark.parametrize(
    "remove",
    [
        lambda scene: scene.approve(approve=False),
        lambda scene: set_withdrawn(scene.sheet, True),
        lambda scene: remove_pupil(scene.world.school_class, scene.ann),
        lambda scene: records.erase(scene.ann),
    ],
    ids=["unticked", "withdrawn", "left the class", "erased"],
)
def test_a_character_can_be_taken_away(scene, remove):
    scene.approve()
    remove(scene)
    assert scene.shown() == {}


def test_an_approval_does_not_reach_another_class(scene):
    scene.approve()
    club = create_class(scene.world.teacher, "Club", "UK")
    club.pupils.set(scene.world.pupils)
    scene.lesson = lessons.play_now(club, SALAD, {}, [], None)
    scene.table_id = scene.lesson.tables.get().pk
    assert scene.shown() == {}


def test_open_screens_hear_of_an_approval(scene, django_capture_on_commit_callbacks):
    heard, topics = [], [source(scene.table_id), runner.lesson_topic(scene.lesson.pk)]
    with hub.listening(topics, heard.append), django_capture_on_commit_callbacks(execute=True):
        scene.approve()
    assert heard == [None, None]


def test_a_move_costs_no_query_and_other_games_none_at_all(scene, monkeypatch):
    scene.approve()
    feed = feeds.TableFeed(scene.bob, pk=scene.table_id)
    feed.html()
    moved = tables.play(scene.table_id, moves=1)
    scene.contexts.clear()
    with CaptureQueriesContext(connection) as queries:
        feed.render_news(moved)
    assert (len(queries), scene.contexts[0]["characters"][scene.seat]) == (0, PICKLE)

    monkeypatch.setattr(type(GAMES[SALAD]), "shows_characters", False)
    with CaptureQueriesContext(connection) as queries:
        assert scene.shown() == {}
    assert not [query for query in queries if 'FROM "characters_' in query["sql"]]


def test_the_game_leads_teachers_to_the_sheet(scene):
    teacher, address = browser_of(scene.world.teacher), reverse("set-character-sheet")
    shelf = teacher.get(reverse("shelf")).content.decode()
    assert f"{address}?class={scene.world.school_class.pk}" in shelf
    assert address in teacher.get(reverse("game", args=[SALAD])).content.decode()
    assert address not in teacher.get(reverse("game", args=["liverpool"])).content.decode()
