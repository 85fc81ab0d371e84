"""Draws docs/images/faces.webp: the portraits that forty of the built-in sample names get."""

import io
import os
from html import escape
from pathlib import Path
from urllib.parse import quote

from PIL import Image
from playwright.sync_api import sync_playwright

from kayfabe.booking.surprise import pronouns_of
from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.model.state import State
from kayfabe.engine.play.appearances import appearance_of
from kayfabe.engine.show.careers import slug
from kayfabe.web.drawing.portrait import svg

OUT = Path(__file__).parents[1] / "docs" / "images" / "faces.webp"
STYLE = """
body { display: grid; grid-template-columns: repeat(8, 140px); gap: 6px; margin: 6px; background: #09090f; }
figure { margin: 0; color: #f6f4ef; font: 11px/18px sans-serif; text-align: center; white-space: nowrap; }
img { display: block; width: 140px; }
"""


def locker_room() -> list[Wrestler]:
    """From each Gimmick, the first two women's names and the first two others."""
    found = []
    for key, gimmick in State().book.gimmicks.items():
        named = [Wrestler(slug(name, (), "w"), name, gimmick=key, pronouns=pronouns_of(name)) for name in gimmick.names]
        women = [each for each in named if each.pronouns == "she/her"]
        others = [each for each in named if each not in women]
        found.append((others[0], women[0], others[1], women[1]))
    return [each[(turn + place) % 4] for turn in range(4) for place, each in enumerate(found)]


def main() -> None:
    figures = "".join(
        f'<figure><img src="data:image/svg+xml,{quote(svg(appearance_of(each)))}">{escape(each.name)}</figure>'
        for each in locker_room()
    )
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=os.environ.get("KAYFABE_CHROMIUM")).new_page(
            viewport={"width": 1174, "height": 400}
        )
        page.set_content(f"<style>{STYLE}</style>{figures}")
        picture = Image.open(io.BytesIO(page.screenshot(full_page=True)))
    picture.convert("RGB").save(OUT, quality=82)


if __name__ == "__main__":
    main()
