import pytest

from kayfabe.engine.errors import Refused
from kayfabe.engine.model.forms import Command
from kayfabe.engine.model.seats import CREATIVE
from kayfabe.engine.show.entrances import on_the_ramp, to_come
from tests.support.show import BRICK, DUTCH, IVY, LUNA, Night


@pytest.fixture
def night():
    return Night().match(f"{BRICK}+{DUTCH}", f"{LUNA}+{IVY}", title="iron_crown", winner=LUNA, bell=False)


def test_they_come_one_at_a_time_and_the_champions_side_comes_last(night):
    assert to_come(night.state) == (LUNA, IVY, BRICK, DUTCH)
    night.play(LUNA, "next_entrance")
    night.do("next_entrance")
    assert on_the_ramp(night.state) == BRICK
    night.do("undo")
    assert on_the_ramp(night.state) == IVY


def test_a_player_cannot_cut_short_someone_elses(night):
    with pytest.raises(Refused, match="someone else's"):
        night.play(IVY, "next_entrance")


def test_the_wrestler_and_creative_tapping_together_move_it_on_once(night):
    (offer,) = night.table.offers_of(CREATIVE, "next_entrance")
    night.play(LUNA, "next_entrance")
    with pytest.raises(Refused):
        night.table.submit(CREATIVE, Command(offer.id))
    assert on_the_ramp(night.state) == IVY


def test_the_bell_skips_them_all(night):
    night.do("ring_bell")
    assert on_the_ramp(night.state) is None
    assert not night.table.offers_of(CREATIVE, "next_entrance")


def test_new_terms_repeat_no_entrance_and_a_substitute_gets_one(night):
    night.do("next_entrance")
    night.do("change_terms", stipulations=["hardcore"])
    assert on_the_ramp(night.state) == IVY
    night.do("substitute", out=LUNA, substitute="kid_comet")
    assert to_come(night.state)[:2] == ("kid_comet", IVY)
