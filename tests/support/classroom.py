"""A real server with the demo school, and people at browsers."""

import os
import shutil
import uuid

from lxml import html
from playwright.sync_api import expect

PHONE = {"width": 360, "height": 700}
LAPTOP = {"width": 1280, "height": 800}
# The shell draws pages with the same engine, and has no window round them: half the work.
BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
# Chromium reads only the last list that it is given, so this repeats Playwright's own.
UNWANTED_FEATURES = [
    "AvoidCorsURLLoaderRestartOnRedirect",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsUpgrades",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
    "ThirdPartyStoragePartitioning",
    # And adds a new frame for every page, and a spare process for every device.
    "RenderDocument",
    "SpareRendererForSitePerProcess",
]
# With fewer processes to pass messages between, loading a page takes a third less work.
LEAN = [
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface",
    f"--disable-features={','.join(UNWANTED_FEATURES)}",
]
# Every frame is drawn in software, so devices ask for no motion unless they are given this.
MOVING = {"reduced_motion": "no-preference"}
# The server may be killed, or close an idle connection just as it is used again.
ONE_USE = {"Connection": "close"}
expect.set_options(timeout=30_000)


def find_chromium():
    chosen = os.environ.get("CHALKDICE_CHROMIUM")
    names = [chosen] if chosen else BROWSERS
    return next(filter(None, map(shutil.which, names)), None)


def link(page, name):
    return page.get_by_role("link", name=name).first


def button(page, name):
    return page.get_by_role("button", name=name).first


def hand(page):
    cards = page.locator(".pick input")
    return cards.evaluate_all("cards => cards.map(card => card.value)")


def fetch(page, address):
    """With the page's cookies. Drawing pages on the way to a test would be most of its cost."""
    reply = page.request.get(address, headers=ONE_USE, fail_on_status_code=True)
    return html.fromstring(reply.text())


def submit(page, address, **fields):
    """Fills in the form at that address, without drawing it, and returns where that leads."""
    form = fetch(page, address).cssselect("main form")[0]
    filled = dict(form.form_values()) | fields
    reply = page.request.post(address, form=filled, headers=ONE_USE, max_redirects=0)
    assert reply.status == 302, reply.text()
    return reply.headers["location"]


class Classroom:
    def __init__(self, browser, server):
        self.browser, self.server = browser, server
        is_used = (server.folder / "data").exists()
        self.demo = server.json("demo") if is_used else server.copy_demo()
        server.environment["DJANGO_SETTINGS_MODULE"] = "tests.support.classroom_settings"
        server.start()
        self.contexts, self.faults = [], []

    def deal(self, seed):
        """Seats and deals every game from this seed. With None, it is chance again."""
        (self.server.folder / "deal").unlink(missing_ok=True)
        if seed:
            (self.server.folder / "deal").write_text(seed)

    def device(self, size=LAPTOP, url=None, **options):
        """A browser of its own, which reports script errors and any request to another host."""
        home = url or self.server.url
        options.setdefault("reduced_motion", "reduce")
        context = self.browser.new_context(base_url=home, viewport=size, **options)
        self.contexts.append(context)
        context.on("weberror", lambda error: self.faults.append(str(error.error)))
        context.on(
            "request", lambda sent: sent.url.startswith(home) or self.faults.append(sent.url)
        )
        context.on(
            "console",
            lambda line: "Content Security" in line.text and self.faults.append(line.text),
        )
        return context.new_page()

    def staff(self, role="teacher", **options):
        page, account = self.device(**options), self.demo[role]
        submit(page, "/sign-in/", username=account["username"], password=account["password"])
        page.goto("/")
        expect(page.locator("h1")).to_have_text("Your classes")
        return page

    def make_class(self, teacher, names):
        """Returns its name, and leaves the teacher on its page."""
        name = f"Class {uuid.uuid4().hex[:4]}"
        add_pupils = submit(teacher, "/classes/new/", name=name)
        teacher.goto(submit(teacher, add_pupils, names="\n".join(names), confirm=""))
        expect(teacher.locator("h1")).to_have_text(name)
        return name

    def cards(self, teacher):
        """From a class's page: by name, the link in each QR code and the secret pictures."""
        sheet = fetch(teacher, link(teacher, "Print sign-in cards").get_attribute("href"))
        return {
            card.findtext(".//h2"): {
                "link": card.get("data-link").removeprefix(self.server.url),
                "pictures": [each.text_content().strip() for each in card.cssselect("ol li")],
            }
            for card in sheet.cssselect(".sign-in-cards > li")
        }

    def scan(self, card, size=PHONE, **options):
        page = self.device(size, **options)
        page.goto(card["link"])
        expect(page.locator(".whoami")).to_be_visible()
        return page

    def start_lesson(self, teacher, absent=(), choose=(), game="Season Salad"):
        """Three clicks from a class's page."""
        link(teacher, "Choose a game").click()
        link(teacher.locator(".box", has_text=game), "Play now").click()
        for name in absent:
            teacher.get_by_label(name).uncheck()
        for option in choose:
            teacher.get_by_role("radio", name=option).check()
        button(teacher, "Seat the class and start").click()
        expect(teacher.locator("#lesson-bar")).to_be_visible()

    def lesson_for(self, names, **options):
        """A new class, playing. Returns the teacher's page and the pupils' cards."""
        teacher = self.staff()
        self.make_class(teacher, names)
        cards = self.cards(teacher)
        self.start_lesson(teacher, **options)
        return teacher, cards

    def sit_down(self, card, **options):
        page = self.scan(card, **options)
        button(page, "Got it").click()
        return page

    def close_devices(self):
        while self.contexts:
            self.contexts.pop().close()


def bytes_to_load(page, address, until="main"):
    """All that crosses the network, headers included, until the page is quiet."""
    sizes = []
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.on("Network.loadingFinished", lambda loaded: sizes.append(loaded["encodedDataLength"]))
    network.on(
        "Network.webSocketFrameReceived",
        lambda frame: sizes.append(len(frame["response"]["payloadData"])),
    )
    page.goto(address)
    expect(page.locator(until)).to_be_visible()
    page.wait_for_load_state("networkidle")
    return sum(sizes)
