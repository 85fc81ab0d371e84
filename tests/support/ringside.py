"""A promotion on the air, and the taps that a player makes on a phone."""

from contextlib import contextmanager
from itertools import cycle

from playwright.sync_api import expect

from kayfabe.engine.model.seats import CREATIVE, Seat
from kayfabe.engine.table import Table

CAST = (
    ("Niño Dorado", "high_flyer", "babyface"),
    ('Jake "The Kiln" O\'Dwyer', "anti_hero", "heel"),
    ("獣神 🔥", "monster", "heel"),
    ("<b>Bold</b>", "technician", "babyface"),
)
NPWS = (
    "Brick Mortenson",
    "Velvet Viper Voss",
    "Kaminari Jo",
    "El Alacrán",
    "Duke Diesel",
    "Sister Mercy",
    "Big Tuna",
    "Tex Mex",
)


class Night:
    """A seeded table. `ids` are the players' wrestlers and `npws` the rest; `open(server)` takes it live."""

    def __init__(self, players=2, npws=0, *, cast=CAST, dice=((4, 4),), on_air=True):
        self.entries = []
        self.table = Table.new("Neon Harbour Pro", dice=cycle(dice).__next__, on_entry=self.entries.append)
        self.players = {}
        for number, (name, gimmick, role) in enumerate(cast[:players], 1):
            player = self.add_player(f"Player {number}")
            offer = self.table.offer(CREATIVE, f"make_wrestler:{gimmick}")
            samples = {
                field.name: field.choices[0].id for field in offer.fields if field.kind == "text" and field.choices
            }
            self.table.do(Seat("player", player), "make_wrestler", gimmick, **samples | {"name": name, "role": role})
            self.players[self.table.state.wrestler_of(player)] = player
        for name in NPWS[:npws]:
            self.creative("add_npw", name=name)
        self.ids = list(self.players)
        self.npws = [key for key, each in self.table.state.wrestlers.items() if each.npw]
        if on_air:
            self.creative("start_episode")

    def add_player(self, name):
        self.creative("add_player", name=name)
        return list(self.table.state.players)[-1]

    def creative(self, action, item="", /, **args):
        self.table.do(CREATIVE, action, item, **args)

    def do(self, who, action, item="", /, **args):
        self.table.do(Seat.of(who), action, item, **args)

    def give(self, who, number, by):
        self.creative("adjust", who, number=number, by=by)

    def open(self, server):
        self.room = server.seed(self.entries)
        return self.room

    def seat(self, who):
        return self.room.seat(self.players.get(who, who))

    def page(self, device, who):
        return live(device(self.seat(who).link))


def live(page):
    expect(page.locator("body")).to_have_attribute("data-connection", "live")
    return page


def hear_out(page):
    """Waits for every frame that is on its way."""
    page.evaluate("window.hearOut()")
    return page


def catch_up(page):
    """Waits until the page shows all that the server has done. A tap on an older screen may rightly be refused."""
    expect(hear_out(page).locator("#screen")).not_to_have_attribute("data-behind", "")
    return page


WATCH_SENDERS = """() => {
    const senders = new Set();
    window.senderWatch?.disconnect();
    window.senderWatch = new MutationObserver((changes) => changes.forEach(({ target }) => senders.add(target)));
    window.senderWatch.observe(document, { subtree: true, attributeFilter: ["aria-busy"] });
    window.stillSending = () =>
        [...senders].some((each) => each.hasAttribute("aria-busy")) ||
        document.querySelector("#screen dialog:not([open])") !== null;
}"""


@contextmanager
def answered(page):
    """Waits for the answer to whatever is sent inside it.

    The button that sent it may leave the page first, since the update that removes it comes before the answer.
    A dialog that the answer closes leaves a moment later, and until then a selector can match its form too.
    """
    page.evaluate(WATCH_SENDERS)
    yield
    page.wait_for_function("() => !window.stillSending?.()", polling=20)


def button(page, action, item=None, within=""):
    item = f'[data-item="{item}"]' if item else ""
    return page.locator(f"{within} button[data-action={action}]{item}")


def roll_wrestling(page, stat="Work"):
    page.locator("#moves form[data-item=wrestling] .roll-on", has_text=stat).click()


def in_reach(control):
    """Whether it can be tapped without scrolling: all on screen, with nothing lying over it."""
    return control.evaluate(
        """(control) => {
            const { left, right, top, bottom } = control.getBoundingClientRect();
            const hits = (y) => control.contains(document.elementFromPoint((left + right) / 2, y));
            // The shield goes back on afterwards: without it, a click would not wait and would be ignored.
            const shielded = control.hasAttribute("data-settling");
            control.removeAttribute("data-settling");
            const reachable = scrollY === 0 && hits(top + 2) && hits(bottom - 2);
            control.toggleAttribute("data-settling", shielded);
            return reachable;
        }"""
    )


LAYOUT = """(width) => {
    const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.documentElement;
    const targets = "button, summary, select, textarea, input:not([type=hidden]), a.btn, .topbar a";
    const small = [...root.querySelectorAll(targets)]
        .map((each) => (each.matches("[type=radio], [type=checkbox], [type=file]") && each.closest("label")) || each)
        .filter((each) => each.checkVisibility() && Math.min(each.offsetWidth, each.offsetHeight) < 44)
        .map((each) => `Too small, at ${each.offsetWidth}x${each.offsetHeight}: ${each.outerHTML.slice(0, 120)}`);
    return root.scrollWidth > width ? ["It scrolls sideways", ...small] : small;
}"""


def faults(page):
    """Sideways scroll, small targets, and whatever axe finds serious."""
    from axe_playwright_python.sync_playwright import Axe

    violations = Axe().run(page).response["violations"]
    serious = [each for each in violations if each["impact"] in ("serious", "critical")]
    reasons = [f"{each['id']}: {each['nodes'][0]['html']} {each['nodes'][0]['failureSummary']}" for each in serious]
    return page.evaluate(LAYOUT, page.viewport_size["width"]) + reasons


def assert_well_made(page):
    found = faults(page)
    assert not found, found
