"""Switchboard on screens alone."""

from playwright.sync_api import expect

from tests.browser.audit import Audit
from tests.browser.keyboard import Listener
from tests.browser.switchboard_player import SwitchboardPlayer
from tests.support.classroom import LAPTOP, button, link
from tests.support.server import wait_for


def test_two_pupils_play_to_the_debrief_one_of_them_by_keyboard(classroom):
    classroom.deal("c")
    teacher, cards = classroom.lesson_for(
        ["Ann One", "Bob Two"], game="Switchboard", choose=["Quick"]
    )
    ann = SwitchboardPlayer(classroom.sit_down(cards["Ann One"]), slips=1)
    bob = SwitchboardPlayer(classroom.sit_down(cards["Bob Two"], size=LAPTOP), by_keyboard=True)
    audit, audited, listener = Audit(), set(), Listener(bob.page)

    def both_move():
        for player in (ann, bob):
            if player is ann and ann.phase not in audited:
                audited.add(ann.phase)
                audit.check(ann.page)
            had_answered = bool(player.answers)
            player.move()
            if player is ann and ann.answers and not had_answered:
                expect(ann.page.locator(".feedback.wrong")).to_contain_text("You said")
                expect(bob.page.locator(".feedback.wrong")).to_have_count(0)
        return ann.phase == bob.phase == "over"

    wait_for(both_move, "the end of the game", 240)
    audit.check(ann.page)
    for words in ("Your turn!", "What is your new score?", "That's right!"):
        listener.expect(words)
    assert ann.scores == bob.scores
    for player in (ann, bob):
        right, asked = sum(player.answers), len(player.answers)
        expect(player.page.get_by_text(f"Your sums: {right} of {asked} right")).to_be_visible()
    rolled = ann.page.locator(".odds td:last-child").all_inner_texts()
    rolls = len(ann.answers) + len(bob.answers)
    assert sum(map(int, rolled)) == rolls

    link(ann.page, "See what I learned").click()
    counts = " ".join(ann.page.locator(".counts").all_inner_texts())
    assert counts.count("1 wrong") == 1

    projector = teacher.url + "projector/"
    link(teacher, "End the lesson").click()
    button(teacher, "Score now and end").click()
    teacher.goto(projector)
    expect(teacher.locator("#debrief h2")).to_contain_text(f"class's {rolls} rolls")
    audit.check(teacher)
    assert audit.findings == []
