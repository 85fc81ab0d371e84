import pytest
from msgspec.structs import replace

from kayfabe.web.http.offer_forms import chances, form_id, initials
from tests.kit.samples import WRESTLE
from tests.kit.stage import render


@pytest.mark.parametrize(
    ("name", "letters"),
    [("Niño Dorado", "ND"), ("The Anvil", "A"), ('Mara "Vex" O\'Hale', "MO"), ("獣神", "獣"), ("🔥", "🔥"), ("", "")],
)
def test_initials(name, letters):
    assert initials(name) == letters


def test_chances_are_whole_percentages():
    assert chances(0) == (17, 41, 42)
    assert chances(0, put_over=True) == (58, 42, 0)


def test_a_form_keeps_its_id_when_its_offer_is_reissued():
    assert form_id(WRESTLE) == form_id(replace(WRESTLE, id="move:wrestling:2"))
    assert form_id(WRESTLE) != form_id(replace(WRESTLE, by="vex"))


def test_a_name_stays_text():
    html = render("{{ game.name_plate(WRESTLERS.bold, 'SLAM') }}{{ offers.offer_form(BOOK) }}")
    assert "&lt;b&gt;Bold" in html
    assert "<b>" not in html
