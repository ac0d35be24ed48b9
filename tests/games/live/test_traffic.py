import pytest

from games.live.traffic import LONGEST_WAIT, Traffic


def after(moves, a_second):
    traffic = Traffic()
    for number in range(moves):
        traffic.note(number / a_second)
    return traffic, moves / a_second


@pytest.mark.parametrize(("a_second", "wait"), [(10, 0), (60, 0), (80, LONGEST_WAIT)])
def test_a_move_waits_only_when_another_is_likely_to_join_it(a_second, wait):
    traffic, now = after(100, a_second)
    assert traffic.wait_at(now) == wait


def test_one_class_answering_at_once_is_never_held():
    traffic, now = after(28, 1000)
    assert traffic.wait_at(now) == 0


def test_the_wait_ends_with_the_rush():
    traffic, now = after(100, 1000)
    assert (traffic.wait_at(now), traffic.wait_at(now + 1)) == (LONGEST_WAIT, 0)
