"""axe finds nothing serious on a page, and it does not scroll sideways on a phone."""

from urllib.parse import urlsplit

from axe_playwright_python.sync_playwright import Axe
from django.urls import resolve

from tests.support.classroom import LAPTOP, PHONE
from tests.support.routes import MAIN_ROUTES, is_feed

NOT_PAGES = {
    "healthz",
    "metrics",
    "operator-sign-in",
    "picture",
    "import-progress",
    "export-quiz",
    "pack-sheet",
    "pack-file",
}
# test_character_sheet.py audits these on its way through them.
CHARACTER_PAGES = {
    "set-character-sheet",
    "character-sheets",
    "read-character-sheet",
    "character-sheet",
}
PAGES = {
    name
    for name, route in MAIN_ROUTES.items()
    if route.method == "get" and not (name.startswith("api:") or is_feed(name) or name in NOT_PAGES)
} - CHARACTER_PAGES
# The rules whose result depends on colours and widths.
BY_LOOK = ["color-contrast", "link-in-text-block", "scrollable-region-focusable"]
AXE = Axe().axe_script
# A rule has one impact, so the milder rules could find nothing that counts. Only violations cross
# back to Python: the rest of the report is most of its cost.
RUN_AXE = """async only => {
    const isGrave = (rule) => !["minor", "moderate"].includes(rule.impact);
    const mild = axe._audit.rules.filter((rule) => !isGrave(rule));
    const rules = Object.fromEntries(mild.map((rule) => [rule.id, {enabled: false}]));
    const chosen = only ? {runOnly: only} : {rules};
    const {violations} = await axe.run({...chosen, resultTypes: ["violations"], selectors: false});
    return {
        violations: violations.filter(isGrave).map(({id, nodes}) => [id, nodes[0].html]),
        scrollsSideways: document.documentElement.scrollWidth > innerWidth,
        isDark: matchMedia("(prefers-color-scheme: dark)").matches,
    };
}"""


class Audit:
    def __init__(self):
        self.seen, self.findings, self.debuggers = set(), [], {}

    @staticmethod
    def kind_of(address):
        return resolve(urlsplit(address).path).view_name

    def check(self, page):
        """As it stands: light on a laptop, then dark on a phone, where every rule is run."""
        page.wait_for_load_state()
        name = self.kind_of(page.url)
        self.seen.add(name)
        self.load_axe(page)
        for size, scheme, rules in ((LAPTOP, "light", BY_LOOK), (PHONE, "dark", None)):
            page.set_viewport_size(size)
            page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
            found = page.evaluate(RUN_AXE, rules)
            assert found["isDark"] == (scheme == "dark")
            self.findings += [(name, scheme, *violation) for violation in found["violations"]]
            if found["scrollsSideways"]:
                self.findings.append((name, size["width"], "scrolls sideways"))

    def load_axe(self, page):
        """As a script, which Chromium compiles once. It would compile `evaluate` on every page."""
        if not page.evaluate("'axe' in window"):
            if page not in self.debuggers:
                self.debuggers[page] = page.context.new_cdp_session(page)
            self.debuggers[page].send("Runtime.evaluate", {"expression": AXE})

    def crawl(self, page, start="/", only_new=False):
        """Checks one of each kind of page that can be reached by links."""
        waiting, kinds = [start], set(self.seen if only_new else ()) - {self.kind_of(start)}
        while waiting:
            address = urlsplit(waiting.pop()).path
            if (name := self.kind_of(address)) in PAGES - kinds:
                kinds.add(name)
                page.goto(address)
                self.check(page)
                waiting += page.locator("a[href]").evaluate_all("links => links.map(a => a.href)")
