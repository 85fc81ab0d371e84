"""Records a short Episode on the TV and on the overlay: `python -m scripts.record_tv FOLDER`.

It writes every frame at 1920 by 1080, and each screen's main event as a small
animation. The pages' clocks are stepped by hand, so a slow machine records the same frames as a fast one.
"""

import argparse
import time
from collections.abc import Iterator
from itertools import dropwhile, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from kayfabe.engine.model.seats import CREATIVE
from kayfabe.engine.views.cues import waiting
from tests.support.browser import FLAGS, chromium_path
from tests.support.server import Server
from tests.support.show import BRICK, DUTCH, IVY, LUNA, Night

SMALL = (640, 360)
STEP_ANIMATIONS = """(ms) => {
  for (const animation of document.getAnimations()) {
    animation.currentTime = animation.playState === "paused" ? animation.currentTime + ms : ms;
    animation.pause();
  }
}"""


def promotion() -> Night:
    night = Night()
    night.do("save_team", "_new", name="The Wrecking Yard", members=[BRICK, DUTCH])
    for winner, loser, terms in ((DUTCH, IVY, {"method": "submission"}), (LUNA, BRICK, {"title": "iron_crown"})):
        night.match(winner, loser, winner=winner, **terms).do("reveal")
        night.roll(winner, "finishing_move", (5, 5))
        night.settle()
    night.do("end_episode")
    night.do("edit_settings", physical_dice=True)
    return night


def episode(room: Any) -> Iterator[tuple[str, float]]:
    """Plays a little, and then gives a name for that and the seconds to record."""
    creative = room.creative
    seats = {each.id: room.seat(each.player) for each in room.table().state.player_wrestlers()}

    def roll(who: str, move: str, dice: tuple[int, int], **args: str) -> None:
        seats[who].do("move", move, **args)
        seats[who].do("dice", "typed", first=dice[0], second=dice[1])

    def settle(until: str = "") -> None:
        while (table := room.table()).state.prompt and waiting(table.state).kind != (until or None):
            offers = (each for each in table.offers(CREATIVE, "prompt") if each.enabled)
            offer = next(each for each in offers if each.action in ("accept", "pick", "pass", "name_helper"))
            creative.do(offer.action, offer.item)

    creative.do("start_episode")
    yield "titles", 6.5
    creative.do("start_now", "segment", who=[LUNA, BRICK], label="A word with the champion")
    seats[LUNA].do("say", line="Come up here and take it, Brick. Gravity works for me.")
    yield "promo", 2.5

    creative.do("start_now", "match", sides=[[IVY], [DUTCH], ["kid_comet"]], stipulations=["regal_wrangle"])
    creative.do("ring_bell", control=IVY)
    yield "wrangle", 3
    creative.do("enter", "kid_comet")
    yield "entrant", 3
    roll(IVY, "wrestling", (5, 6), stat="work", target="kid_comet", manoeuvre="Butterfly suplex")
    seats[IVY].do("accept")
    seats[IVY].do("pick", "eliminate", named="kid_comet")
    yield "elimination", 4
    settle()
    creative.do("declare", winner=IVY)
    settle()
    yield "winner", 5

    creative.do("adjust", IVY, number="momentum", by=1)
    creative.do("start_now", "match", sides=[[IVY], [DUTCH]], stipulations=["spotfest"])
    creative.do("ring_bell", control=DUTCH)
    yield "spotfest", 3
    roll(DUTCH, "finishing_move", (5, 5))
    settle(until="false_finish")
    yield "cover", 2.5
    seats[IVY].do("move", "interrupt")
    yield "near-fall", 3.5
    roll(BRICK, "run_in", (4, 4), target=DUTCH)
    yield "run-in", 4
    settle()
    creative.do("declare", winner=IVY, method="count_out")
    settle()
    yield "count-out", 4
    seats[IVY].do("turn")
    yield "turn", 3.5

    creative.do("adjust", LUNA, number=f"heat:{BRICK}", by=3)
    creative.do("adjust", BRICK, number="momentum", by=3)
    creative.do("adjust", LUNA, number="momentum", by=2)
    creative.do("start_now", "match", sides=[[BRICK], [LUNA]], title="iron_crown", label="Main event", winner=LUNA)
    yield "versus", 6
    seats[BRICK].do("next_entrance")
    yield "champion", 3
    seats[LUNA].do("next_entrance")
    yield "tape", 1.5
    creative.do("ring_bell", control=LUNA)
    yield "bell", 1.5
    roll(LUNA, "wrestling", (5, 3), stat="work", manoeuvre="Corkscrew dive to the floor")
    yield "dive", 2.5
    settle()
    creative.do("give_control", LUNA)
    seats[BRICK].do("move", "interrupt")
    yield "interrupt", 2
    creative.do("reveal")
    yield "reveal", 4
    seats[BRICK].do("move", "heel")
    seats[BRICK].do("pick", "win")
    yield "swerve", 5
    roll(BRICK, "finishing_move", (5, 6))
    yield "finisher", 2
    settle()
    yield "three-count", 6
    yield "new-champion", 5
    creative.do("end_episode")
    yield "credits", 4


def record(pages: dict[str, Page], room: Any, folder: Path, fps: int) -> None:
    count, step = 0, 1000 // fps
    for name, seconds in episode(room):
        time.sleep(0.3)  # For the pages to hear of it.
        for _ in range(round(seconds * fps)):
            count += 1
            for screen, page in pages.items():
                page.clock.run_for(step)
                page.evaluate(STEP_ANIMATIONS, step)
                page.screenshot(path=folder / f"{screen}-{count:04}-{name}.png", omit_background=True)


def animate(folder: Path, screen: str, fps: int) -> None:
    """The main event, from every second frame, to keep the file small."""
    frames = dropwhile(lambda path: not path.stem.endswith("versus"), sorted(folder.glob(f"{screen}-*.png")))
    first, *rest = (Image.open(path).resize(SMALL) for path in islice(frames, 0, None, 2))
    first.save(folder / f"{screen}.webp", save_all=True, append_images=rest, duration=2000 // fps, quality=45)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--fps", type=int, default=10)
    parser.add_argument("--screens", nargs="+", choices=("tv", "overlay"), default=("tv", "overlay"))
    options = parser.parse_args()
    with TemporaryDirectory() as data, sync_playwright() as playwright:
        server = Server(Path(data)).start()
        try:
            room = server.seed(promotion().entries)
            browser = playwright.chromium.launch(executable_path=chromium_path(), args=FLAGS)
            pages = {screen: browser.new_page(viewport={"width": 1920, "height": 1080}) for screen in options.screens}
            for screen, page in pages.items():
                page.clock.install(time=0)
                page.goto(room.url("tv") + "?overlay=1" * (screen == "overlay"))
                page.wait_for_selector("main")
                page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
            record(pages, room, options.folder, options.fps)
        finally:
            server.kill()
    for screen in options.screens:
        animate(options.folder, screen, options.fps)


if __name__ == "__main__":
    main()
