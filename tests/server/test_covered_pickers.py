"""No dialog of Creative's shows a surprise or an On Deck idea before it is asked to."""

import re

import pytest

from kayfabe import CREATIVE
from kayfabe.engine.actions.moments import unstamped
from kayfabe.web.http.templating import render
from tests.support.scenes import scene


def in_plain_sight(html):
    """The words left when the closed lists of surprises, and the body of a covered dialog, are taken out."""
    html = re.sub(r'<details class="surprises">.*?</details>', "", html, flags=re.S)
    return re.sub(r"<[^>]*>", " ", html[: html.index("</h2>")] if "data-sealed" in html else html)


@pytest.fixture(params=[0, 12])
def table(request):
    table = scene("{ava: {}, bo: {}, cy: {}}")
    for number in range(request.param):
        table.do(CREATIVE, "add_npw", name=f"Extra {number}")
    for name in ("Mystery Guest", "Mystery Man"):
        table.do(CREATIVE, "add_npw", name=name, hidden=True)
    table.do(CREATIVE, "add_idea", "ava", text="A mystery letter")
    table.do(CREATIVE, "save_storyline", "new", name="The feud", who=["ava", "mystery_man"])
    sides = ["ava", "bo", "cy", "mystery_guest"]
    table.do(CREATIVE, "start_now", "match", sides=sides, stipulations=["regal_wrangle"])
    table.do(CREATIVE, "ring_bell")
    return table


def test_every_form(table):
    forms = {unstamped(each.id): render("kit/dialog.html", offer=each, act_for=None) for each in table.offers(CREATIVE)}
    assert "Mystery Man" in forms["substitute"]
    assert [key for key, html in forms.items() if "ystery" in in_plain_sight(html)] == []


def test_the_entrants(table):
    html = render("creative/dialogs/entrants.html", offers=table.offers_of(CREATIVE, "enter"))
    assert "Mystery Guest" in html and "ystery" not in in_plain_sight(html) and "Send in cy" in in_plain_sight(html)
