from dataclasses import replace

import pytest

from games import screen
from games.kit.actors import HOST, PUBLIC, Seat
from games.kit.game import Event
from games.kit.text import Text
from games.library import GAMES
from games.live import store
from games.screen import Screen
from games.services import lessons
from tests.support.tables import first_table, move, play


def screen_of(viewer):
    is_seated = isinstance(viewer, Seat)
    return Screen(viewer, {}, "", is_seated=is_seated, summons=None, errand=None)


def rendered_as_usual(template, names):
    return lambda *values: template.render(zip(names, values, strict=True))


@pytest.mark.parametrize("slug", GAMES)
def test_a_screen_that_was_open_all_along_shows_what_a_new_one_does(world, slug, monkeypatch):
    monkeypatch.setattr(screen, "seconds_to", lambda deadline: 9 if deadline else None)
    lesson = world.lesson(game=slug)
    table_id, seen = first_table(lesson).id, set()
    shown = dict.fromkeys(map(screen_of, (Seat(0), Seat(1), HOST)))

    def compare():
        table = store.load(table_id)
        for kept in shown:
            shown[kept] = kept.draw(table) or shown[kept]
            with monkeypatch.context() as patch:
                patch.setattr(screen, "as_function", rendered_as_usual)
                assert shown[kept] == screen_of(kept.viewer).draw(table)
            seen.add(shown[kept])

    for _move in range(12):
        compare()
        play(table_id, moves=1)
    for change in (lessons.pause, lessons.resume, lessons.end):
        change(lesson.pk)
        compare()
    assert len(seen) > 2 * len(shown)


def test_nothing_is_drawn_until_there_is_something_new_to_see(world):
    table, open_screen = first_table(world.lesson()), screen_of(Seat(1))
    assert "paired" not in open_screen.draw(table)
    assert open_screen.draw(store.load(table.id)) is None
    assert f"{table.names[0]} paired" in open_screen.draw(move(table.id, 0))


def test_a_board_is_given_the_latest_events_that_its_viewer_may_hear(world):
    def table_with(*told, **changes):
        events = tuple(Event(to, Text(str(number))) for number, to in enumerate(told))
        return replace(dealt, events=events, **changes)

    dealt = first_table(world.lesson())
    assert table_with(PUBLIC, PUBLIC, PUBLIC).shown_to(Seat(0)) == ["1", "2"]
    whispered = table_with(PUBLIC, PUBLIC, Seat(1))
    assert [whispered.shown_to(Seat(seat)) for seat in (1, 0)] == [["1", "2"], ["0", "1"]]
    passed_round = table_with(PUBLIC, PUBLIC, PUBLIC, is_passed_round=True)
    assert passed_round.shown_to(PUBLIC) == ["0", "1", "2"]
