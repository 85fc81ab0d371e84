"""No dialog of Creative's shows a surprise or an On Deck idea before it is asked to."""

import pytest

from kayfabe import CREATIVE
from tests.support.scenes import scene


def in_plain_sight(offer):
    """Its words, but for those that the browser covers or folds away because they are marked `secret`."""
    choices = [choice for field in offer.fields for choice in field.choices if not choice.secret]
    texts = [(field.label, field.hint, field.default if "text" in field.kind else "") for field in offer.fields]
    return "" if offer.secret else repr((offer.label, offer.hint, offer.warning, offer.why_not, choices, texts))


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
    offers = table.offers(CREATIVE)
    assert "Mystery Man" in repr(table.offers_of(CREATIVE, "substitute"))
    assert [offer.id for offer in offers if "ystery" in in_plain_sight(offer)] == []


def test_the_entrants(table):
    offers = table.offers_of(CREATIVE, "enter")
    seen = " ".join(map(in_plain_sight, offers))
    assert "Mystery Guest" in repr(offers) and "ystery" not in seen and "Send in cy" in seen
