"""Found Walking: Liverpool, from the first roll to the pupils' objectives."""

import re

from playwright.sync_api import expect

from tests.browser.audit import Audit
from tests.browser.keyboard import Keyboard, Listener
from tests.browser.liverpool_player import Tourist, numbers
from tests.support.classroom import button, link
from tests.support.server import wait_for

GAME = "Found Walking: Liverpool"


def check_the_closing_screen(player):
    page = player.page
    expect(page.locator("#prompt h2")).to_contain_text("win")
    expect(page.locator(".tour .still-map")).to_have_count(2)
    expect(page.locator("#map-credit")).to_contain_text("OpenStreetMap")
    tour = page.locator(".tour.own")
    totals = dict(text.split("£") for text in tour.locator("caption").all_text_contents())
    assert 100 - int(totals.get("Spent ", 0)) + int(totals.get("Earned ", 0)) == player.money
    rides = tour.locator("tr", has_text=re.compile("Buses|Taxis")).all_inner_texts()
    assert sum(numbers(" ".join(rides))) == player.fares


def test_a_pupil_tours_on_a_phone_and_it_reaches_their_objectives(classroom):
    classroom.deal("d")
    teacher = classroom.staff()
    classroom.make_class(teacher, ["Ada Home"])
    card = classroom.cards(teacher)["Ada Home"]
    link(teacher, "Choose a game").click()
    link(teacher.locator(".box", has_text=GAME), "Set as homework").click()
    button(teacher, "Set the homework").click()
    page = classroom.scan(card, has_touch=True)
    button(page, "Play").click()
    button(page, "Got it").click()
    player, audit, unaudited = Tourist(page, slips=1), Audit(), {"move", "shop", "answer"}

    def audit_once(step):
        if step in unaudited:
            unaudited.remove(step)
            audit.check(page)

    player.on_step = audit_once
    wait_for(player.move, "the end of the tour", 240)
    audit.check(page)
    assert audit.findings == []
    check_the_closing_screen(player)

    link(page, "See what I learned").click()
    expect(page.locator("h1")).to_contain_text("objectives")
    counts = " ".join(page.locator(".counts").all_inner_texts())
    right, wrong = (
        sum(map(int, re.findall(rf"(\d+) {way}", counts))) for way in ("right", "wrong")
    )
    assert right
    assert wrong
    assert (right, wrong) == (player.answers.count(True), player.answers.count(False))


def test_a_whole_tour_by_keyboard_needs_no_sight_of_the_map(classroom):
    classroom.deal("d")
    page = classroom.staff()
    page.goto("/games/liverpool/")
    button(page, "Play against bots").press("Enter")
    Keyboard(page).press(button(page, "Got it"))
    player, listener = Tourist(page, by_keyboard=True), Listener(page)
    wait_for(player.move, "the end of the tour", 240)
    assert player.has_blocked
    assert any(player.answers)
    for words in ("Your turn!", "Leaves £", "Right"):
        listener.expect(words)
    check_the_closing_screen(player)


def test_the_map_and_the_focus_stay_put_while_someone_else_moves(classroom):
    names = ["Ann One", "Bob Two"]
    teacher, cards = classroom.lesson_for(names, game=GAME)
    players = [Tourist(classroom.sit_down(cards[name])) for name in names]
    mover, watcher = sorted(players, key=lambda player: player.step == "wait")
    page = watcher.page
    page.locator("#map-in").click()
    sheet = page.locator("#map-sheet")
    place, panned = sheet.bounding_box(), sheet.get_attribute("style")
    mover.move()
    mover.move()
    expect(page.locator(".map-roadblock")).to_have_count(1)
    assert sheet.bounding_box() == place
    wait_for(lambda: mover.move() or mover.step == "wait", "the end of a turn")
    expect(page.locator("#prompt h2")).to_have_text("Your turn!")
    expect(page.locator("#map-in")).to_be_focused()
    # The page may scroll as their own turn begins, but the map keeps its place in its window.
    assert sheet.get_attribute("style") == panned

    teacher.goto(teacher.url + "projector/")
    expect(teacher.locator(".travellers li")).to_have_count(2)
    expect(teacher.locator(".map-credit")).to_be_in_viewport()
