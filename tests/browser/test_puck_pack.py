"""The Puck Pack, from the deal to the pupils' objectives."""

import re

from playwright.sync_api import expect

from tests.browser.audit import Audit
from tests.browser.keyboard import Listener
from tests.browser.puck_player import PuckPlayer
from tests.support.classroom import LAPTOP, button, hand, link
from tests.support.server import wait_for

NAMES = ["Ann One", "Bob Two", "Cy Three"]


def test_three_pupils_play_a_round_and_it_reaches_their_objectives(classroom):
    classroom.deal("a")
    _, cards = classroom.lesson_for(NAMES, game="The Puck Pack")
    ann, bob, _ = players = [
        PuckPlayer(classroom.sit_down(cards["Ann One"]), slips=1),
        PuckPlayer(
            classroom.sit_down(cards["Bob Two"], size=LAPTOP), by_keyboard=True, challenges=1
        ),
        PuckPlayer(classroom.sit_down(cards["Cy Three"]), by_keyboard=True, challenges=1),
    ]
    audit, audited, listener = Audit(), set(), Listener(bob.page)

    def audit_once(step):
        # An audit could outlast the ten seconds of a challenge, so that screen has its own test.
        if step in {"draw", "built", "named", "verdict", "over"} - audited:
            audited.add(step)
            audit.check(bob.page)

    def all_move():
        for player in players:
            player.move()
        return all(player.step == "over" for player in players)

    bob.on_step = audit_once
    wait_for(all_move, "the end of the round", 300)
    audit_once("over")
    assert "verdict" in audited
    listener.expect("turn: draw")
    assert audit.findings == []

    readings = [pair for player in players for pair in player.readings]
    assert readings
    assert [built for built, _ in readings] == [laid for _, laid in readings]
    assert any("win" in player.page.locator("#prompt h2").inner_text() for player in players)
    expect(ann.page.locator(".account")).to_have_count(3)
    assert ann.slips or ann.page.locator("#corrections .slip").count()

    marked = 0
    for player in players:
        link(player.page, "See what I learned").click()
        expect(player.page.locator("h1")).to_contain_text("objectives")
        counts = " ".join(player.page.locator(".counts").all_inner_texts())
        marked += sum(map(int, re.findall(r"(\d+) (?:right|wrong)", counts)))
    assert marked


def test_alone_with_bots_names_are_picked_and_a_draft_survives_the_crib_sheet(classroom):
    page, audit = classroom.staff(), Audit()
    page.goto("/games/puck-pack/")
    for option in ("Picked", "Double game"):
        page.get_by_role("radio", name=option).check()
    button(page, "Play against bots").click()
    button(page, "Got it").click()
    player, met = PuckPlayer(page, by_keyboard=True), set()

    def look(step):
        if step == "named" and step not in met:
            reading = page.locator("#reading").inner_text()
            page.locator(".crib summary").click()
            page.locator("#take-crib").click()
            expect(page.locator("#crib .cast li")).to_have_count(27)
            expect(page.locator("#reading")).to_have_text(reading)
            expect(page.locator("select[data-names]").first).not_to_have_value("")
        if step in {"named", "challenge"} - met:
            met.add(step)
            audit.check(page)

    wait_for(lambda: player.step == "draw", "the first turn")
    player.send("#draw-0")
    first, second, *_ = hand(page)
    page.locator(f"#card-{first}").press("Enter")
    expect(page.locator("#advice")).not_to_be_empty()
    page.keyboard.press("ArrowRight")
    expect(page.locator(f"#card-{second}")).to_be_focused()
    player.press("#clear")
    expect(page.locator("#hand input:checked")).to_have_count(0)

    player.on_step = look
    wait_for(lambda: player.move() or len(met) == 2, "a group from each side", 120)
    assert audit.findings == []
