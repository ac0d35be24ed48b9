"""The main job, and the rest of a teacher's lesson."""

import itertools
import re

import pytest
from playwright.sync_api import expect

from tests.browser.keyboard import Keyboard, Listener
from tests.browser.salad_player import PACK, SaladPlayer
from tests.support.classroom import LAPTOP, MOVING, PHONE, button, hand, link

NAMES = ["Zoë Ng", "Sam O'Hara", "Sam Okoro"]
TAUGHT = [objective for objective in PACK["objectives"] if objective["games"]]


def play_to_the_end(players, between_moves=lambda: None):
    for player in itertools.islice(itertools.cycle(players), 5000):
        if all(each.has_finished for each in players):
            return
        player.move()
        between_moves()
        player.page.wait_for_timeout(20)
    pytest.fail("the game did not end")


def expect_counts(place, player, objective):
    right, wrong = (player.tally[objective["key"], result] for result in ("right", "wrong"))
    counted = rf"(?<!\d){right} right, {wrong} wrong"
    expect(place).to_contain_text(
        re.compile(counted if right or wrong else f"{counted}|Not started")
    )


def sign_in_and_make_a_class(teacher, account):
    """Through the pages that other tests pass without drawing them."""
    teacher.goto("/sign-in/")
    teacher.get_by_label("Username").fill(account["username"])
    teacher.get_by_label("Password").fill(account["password"])
    button(teacher, "Sign in").click()
    expect(teacher.locator("h1")).to_have_text("Your classes")
    link(teacher, "Make a class").click()
    teacher.get_by_label("Class name").fill("Rowan")
    button(teacher, "Next: add pupils").click()
    teacher.get_by_label("Pupils' names").fill("\n".join(NAMES))
    button(teacher, "Check the list").click()
    button(teacher, f"Add {len(NAMES)} pupils").click()
    expect(teacher.locator("h1")).to_have_text("Rowan")
    link(teacher, "Print sign-in cards").click()
    expect(teacher.locator("h1")).to_have_text("Sign-in cards")
    expect(teacher.locator(".sign-in-cards h2:visible")).to_have_count(len(NAMES))
    teacher.locator(".back").click()


def test_three_pupils_play_to_the_end_and_everyone_sees_what_they_did(classroom):
    teacher = classroom.device()
    sign_in_and_make_a_class(teacher, classroom.demo["teacher"])
    cards = classroom.cards(teacher)
    pages = [
        classroom.scan(cards[name], size)
        for name, size in zip(NAMES, (PHONE, PHONE, LAPTOP), strict=True)
    ]
    classroom.start_lesson(teacher)
    tapper, reloader, typist = players = [
        SaladPlayer(pages[0], mistakes=3),
        SaladPlayer(pages[1]),
        SaladPlayer(pages[2], mistakes=1, keyboard=True),
    ]
    for player in players:
        expect(player.page.locator("#how-to-play")).to_contain_text("Make pairs")
        player.hands.press("#how-to-play > button")
    shown = [page.locator(".seat-name:visible").all_inner_texts() for page in pages]
    assert sorted(names.index("You") for names in shown) == [0, 1, 2]
    assert [names.count("You") for names in shown] == [1, 1, 1]
    assert ["Zoë" in names for names in shown] == [False, True, True]
    heights = [seat.bounding_box()["y"] for seat in typist.page.locator(".seat").all()]
    assert heights.index(max(heights)) == shown[2].index("You")
    steps, listener = itertools.count(), Listener(typist.page)

    def reload_now_and_then():
        if next(steps) in (4, 16) and hand(reloader.page):
            before = hand(reloader.page)
            reloader.page.reload()
            assert hand(reloader.page) == before

    play_to_the_end(players, reload_now_and_then)
    endings = sorted(page.locator("#prompt h2").inner_text() for page in pages)
    assert endings == ["You got the Ice Cream!", "You win!", "You win!"]
    listener.expect("Your turn!")
    listener.expect(typist.page.locator("#prompt h2").inner_text())
    assert tapper.missed or typist.missed
    assert sum(player.tally.total() for player in players) > 4

    for name, player in zip(NAMES, players, strict=True):
        player.hands.press('.ending a[href="/objectives/"]')
        # The teacher's page has not been reloaded since the deal.
        row = teacher.locator(".grid tr", has_text=name)
        for column, objective in enumerate(TAUGHT):
            expect_counts(
                player.page.locator(".objective", has_text=objective["statement"]),
                player,
                objective,
            )
            expect_counts(row.locator("td").nth(column), player, objective)
        expect(player.page.locator(".mistakes li")).to_have_count(len(player.missed))
        for mistake in player.missed:
            expect(player.page.locator("main")).to_contain_text(mistake)


def test_the_bell_covers_every_screen_and_ending_signs_the_class_out(classroom):
    teacher, cards = classroom.lesson_for(NAMES)
    pupils = [classroom.sit_down(cards[name]) for name in NAMES[:2]]
    with teacher.context.expect_page() as opened:
        link(teacher, "Projector").click()
    projector = opened.value
    expect(projector.locator(".seat")).to_have_count(3)
    expect(projector.locator(".card")).to_have_count(0)
    hands = [hand(pupil) for pupil in pupils]
    keyboard, listener = Keyboard(pupils[0]), Listener(pupils[0])
    keyboard.reach("#lay")

    button(teacher, "Pause everyone").click()
    for screen in (*pupils, projector):
        expect(screen.locator(".cover")).to_be_in_viewport()
        expect(screen.locator(".card")).to_have_count(0)
    button(teacher, "Resume").click()
    for pupil, before in zip(pupils, hands, strict=True):
        expect(pupil.locator("#lay")).to_be_visible()
        assert hand(pupil) == before
    listener.expect("Paused")
    listener.expect("Lay your pairs")
    keyboard.expect_focus()

    link(teacher, "End the lesson").click()
    teacher.get_by_label("Sign the class out").check()
    button(teacher, "Score now and end").click()
    for pupil in pupils:
        expect(pupil.locator("h1")).to_have_text("Tap your name")


def test_a_latecomer_is_seated_and_a_seat_is_skipped_or_lent_to_a_bot(classroom):
    teacher, cards = classroom.lesson_for([*NAMES, "Ida Late"], absent=["Ida Late"])
    zoe = classroom.sit_down(cards["Zoë Ng"])
    row = teacher.locator(".seat-rows li", has_text="Zoë")
    expect(row).to_contain_text("To move")
    expect(row).not_to_contain_text("Offline")
    expect(teacher.locator(".seat-rows li", has_text="Sam Okoro")).to_contain_text("Offline")

    late = classroom.scan(cards["Ida Late"])
    button(teacher, "Seat Ida").click()
    expect(late.locator("#prompt")).to_contain_text("Lay your pairs")

    button(teacher, "Skip Zoë").click()
    expect(zoe.locator("#prompt")).to_contain_text("You are ready")
    button(teacher, "To bot Zoë").click()
    expect(zoe.locator("#stand-in")).to_be_visible()
    button(teacher, "Hand back Zoë").click()
    expect(zoe.locator("#stand-in")).to_have_count(0)


def test_a_trial_has_its_introduction_its_rules_and_reasons_for_refusing(classroom):
    teacher = classroom.staff()
    link(teacher, "Games").click()
    link(teacher.locator(".box", has_text="Season Salad"), "Rules and a trial").click()
    button(teacher, "Play against bots").click()
    teacher.get_by_text("All the rules").click()
    expect(teacher.get_by_text("If the table gets stuck")).to_be_visible()
    button(teacher, "Got it").click()
    expect(teacher.locator(".seat", has_text="Bot")).to_have_count(2)
    button(teacher, "Lay pair").click()
    expect(teacher.locator("#refusal")).to_have_text("Pick one food and one season to make a pair.")


def test_other_players_moves_keep_a_pupils_pick_and_focus(classroom):
    _, cards = classroom.lesson_for(NAMES, choose=["60 seconds"])
    thinker, mover = (classroom.sit_down(cards[name]) for name in NAMES[:2])
    picked = thinker.locator(".pick input").first
    picked.check()
    thinker.keyboard.press("ArrowRight")
    SaladPlayer(mover).move()
    expect(thinker.locator("#happened")).to_contain_text("paired")
    expect(picked).to_be_checked()
    expect(thinker.locator(".pick input").nth(1)).to_be_focused()
    timer = thinker.get_by_role("timer")
    expect(timer).not_to_have_text(timer.inner_text())
    listener = Listener(thinker)
    timer.evaluate("timer => { timer.endsAt = Date.now() + 10_000; }")
    listener.expect("Seconds left:")


def test_homework_is_played_on_a_phone_with_the_blind_draw_and_played_again(classroom):
    teacher = classroom.staff()
    classroom.make_class(teacher, ["Ada Home"])
    card = classroom.cards(teacher)["Ada Home"]
    link(teacher, "Choose a game").click()
    link(teacher.locator(".box", has_text="Season Salad"), "Set as homework").click()
    for option in ("Learn", "Blind draw"):
        teacher.get_by_role("radio", name=option).check()
    button(teacher, "Set the homework").click()
    expect(teacher.locator("tbody")).to_contain_text("Not played")

    first = classroom.scan(card)
    button(first, "Play").click()
    button(first, "Got it").click()
    SaladPlayer(first).move()
    saved = hand(first)
    first.close()

    phone = classroom.scan(card, has_touch=True, is_mobile=True, **MOVING)
    button(phone, "Carry on").click()
    expect(phone.locator("#lay")).to_be_in_viewport()
    expect(phone.locator("#seasons")).to_be_in_viewport()
    assert hand(phone) == saved
    play_to_the_end([SaladPlayer(phone)])
    teacher.reload()
    expect(teacher.locator("tbody")).to_contain_text("Finished")
    button(phone, "Play again").click()
    expect(phone.locator("#prompt")).to_contain_text("Lay your pairs")
