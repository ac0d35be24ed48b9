import re

from playwright.sync_api import expect

from tests.browser.audit import Audit
from tests.browser.keyboard import Keyboard, Listener, Pointer
from tests.support.classroom import MOVING, button, link

NAMES = ["Ann One", "Bob Two", "Cal Three", "Dee Four"]
# Any sooner, and a tap counts as the second half of a double one.
DOUBLE_TAP = 550


def press(page, label):
    page.wait_for_timeout(DOUBLE_TAP)
    page.locator("#next", has_text=label).click()


def do_sum(hands, slip=0):
    page = hands.page
    first, sign, second = page.locator("#question").inner_text().split()[:3]
    result = int(first) + int(second) * (1 if sign == "+" else -1)
    hands.type("#number", str(result + slip))
    page.keyboard.press("Enter")
    marked = page.locator(".feedback.wrong" if slip else ".feedback.right").first
    expect(marked).to_contain_text(f"{first} {sign} {second} = {result}")
    hands.expect_focus()


def choose(hands, audit=None):
    """Gives one point, if the card has any, after taking another back. Returns how many."""
    page = hands.page
    value = int(page.locator(".in-hand .worth").inner_text()[0])
    page.wait_for_timeout(DOUBLE_TAP)
    if value:
        hands.press(page.locator("[data-tally]").last)
        hands.press("#undo")
        page.keyboard.press("Enter")
        hands.type(page.get_by_label(f"I keep {value} − 1 ="), str(value - 1))
    else:
        hands.type("#keep", "4")
    if audit:
        audit.check(page)
    hands.press("#seal")
    expect(page.locator("#prompt")).to_contain_text("You're ready")
    hands.expect_focus()
    return min(value, 1)


def test_a_class_plays_to_the_debrief_with_a_watcher_and_a_latecomer(classroom):
    audit = Audit()
    teacher, cards = classroom.lesson_for(
        NAMES, game="Potluck", absent=["Dee Four"], choose=["Enough for all"]
    )
    expect(teacher.locator(".deck .card-count")).to_contain_text(["1"] * 5 + ["4"])
    projector = teacher.context.new_page()
    projector.goto(teacher.url + "projector/")
    ann, bob = (classroom.scan(cards[name]) for name in NAMES[:2])
    cal = classroom.scan(cards[NAMES[2]], **MOVING)
    expect(ann.get_by_text("Keep it secret!")).to_be_visible()
    listener = Listener(bob)

    press(projector, "Deal round 1")
    for hands, slip in ((Pointer(ann), 0), (Keyboard(bob), 1), (Pointer(cal), 0)):
        do_sum(hands, slip)
    for words in ("Your card for round 1", "It costs you nothing"):
        listener.expect(words)
    expect(projector.locator("#count")).to_have_text("Ready: 3")
    press(projector, "Everyone move!")
    expect(projector.locator("#next")).to_have_text("Deal round 2")
    for page in (ann, projector):
        assert "shar" not in page.content().lower()

    window = projector.locator("#stage").get_attribute("data-window")
    expect(teacher.locator("#host")).to_have_attribute("data-window", window)
    button(teacher, "Let watch Cal").click()
    expect(cal.get_by_text("Watch the track")).to_be_visible()
    button(teacher, "Seat Dee").click()
    expect(button(teacher, "Let watch Dee")).to_be_visible()
    teacher.get_by_text("Open sharing", exact=True).click()
    # The question stays open while her arrival redraws the page.
    dee = classroom.scan(cards["Dee Four"])
    expect(teacher.locator("#who li", has_text="Dee")).not_to_contain_text("Offline")
    button(teacher, "Yes, open it").click()
    expect(projector.locator("#new-rule")).to_contain_text("You may share")
    expect(projector.locator(".track .token")).to_have_count(3)
    audit.check(teacher)

    shared, players = 0, (Pointer(ann), Keyboard(bob), Pointer(dee))
    for number in (2, 3):
        press(projector, f"Deal round {number}")
        for hands in players:
            do_sum(hands)
        ann.reload()
        shared += choose(players[0], audit if number == 2 else None) + sum(map(choose, players[1:]))
        expect(projector.locator("#count")).to_have_text("Ready: 3")
        press(projector, "Everyone move!")
        expect(projector.locator(".track .token")).to_have_count(4)

    for label in ("Look back at the cards", "What we did", "The best sharing"):
        press(projector, label)
    expect(projector.locator("#verdict")).to_contain_text("Everyone could have finished")
    expect(projector.locator(".track li:last-child .token")).to_have_count(4)
    audit.check(projector)
    press(projector, "What sharing changed")
    for last_word in (projector.locator("#last-word"), cal.locator("#own-last-word")):
        expect(last_word).to_contain_text(f"We shared {shared} point")
    audit.check(projector)
    assert audit.findings == []

    link(bob, "See what I learned").click()
    sums = bob.locator(".panel", has_text="I can add and take away").first
    expect(sums).to_contain_text(re.compile(r"[234] right"))
    expect(bob.get_by_text(re.compile(r"10 − \d = \d"))).to_be_visible()


def test_a_teacher_prints_the_briefing_makes_a_theme_and_tries_it(classroom):
    teacher = classroom.staff()
    teacher.goto("/games/potluck/")
    link(teacher, "Teacher's briefing").click()
    expect(teacher.locator("h1")).to_contain_text("briefing")
    assert len(re.findall(rb"/Type\s*/Page\b", teacher.pdf(format="A4"))) == 1

    teacher.go_back()
    link(teacher, "Your own themes").click()
    link(teacher, "Change a copy Sunshine").click()
    teacher.get_by_label("Name of the theme").fill("Otters")
    teacher.get_by_label("The cause").fill("clean rivers")
    teacher.get_by_label("Step 10").fill("The sea")
    button(teacher, "Save the theme").click()
    expect(teacher.get_by_text("The theme is saved")).to_be_visible()

    teacher.goto("/games/potluck/")
    teacher.get_by_role("radio", name="Otters").check()
    button(teacher, "Play against bots").click()
    expect(teacher.locator("#scene")).to_contain_text("clean rivers")
    press(teacher, "Deal round 1")
    do_sum(Pointer(teacher))
    expect(teacher.locator("#pace")).to_contain_text("Ready: 12")
    expect(teacher.locator(".track")).to_contain_text("The sea")
    audit = Audit()
    audit.check(teacher)
    assert audit.findings == []
