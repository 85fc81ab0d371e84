"""What the table reads names who is meant, and says why."""

from kayfabe import Seat
from tests.support.ringside import Night


def told(night):
    return [line.text for line in night.table.log()]


def test_an_option_names_its_target():
    night = Night(3, cast=(("Ava", "monster", "heel"), (r"Bo \1", "veteran", "babyface"), ("Cy", "wasted", "heel")))
    ava, bo, cy = night.ids
    night.creative("start_now", "match", sides=[[ava], [bo]])
    night.creative("ring_bell")
    night.do(cy, "move", "run_in", target=bo)
    night.do(cy, "accept")
    labels = [offer.label for offer in night.table.offers_of(Seat.of(bo), "pick")]
    assert labels[2].startswith(r"Bo \1's opponent") and not any("target" in each for each in labels)
    night.do(bo, "pick", "dq")
    assert r"Bo \1 picks: Bo \1 is now booked to win by disqualification." in told(night)


def test_an_advance_says_what_earned_it():
    night = Night(cast=(("Ava", "monster", "heel"), ("Bo", "veteran", "babyface")))
    night.creative("save_title", "_new", name="Belt", holders=["bo"])
    night.creative("start_now", "match", sides=[["ava"], ["bo"]], title="belt")
    night.creative("ring_bell")
    night.creative("declare", winner="ava", method="pinfall")
    night.creative("end_feud", who="ava", other="bo")
    assert [line for line in told(night) if line.startswith("Ava earns")] == [
        "Ava earns an Advance for winning a title.",
        "Ava earns an Advance for ending a feud.",
    ]


def test_a_move_that_somebody_owns_drops_its_article():
    assert Night().table.state.whose("nino_dorado", "The Big Dive") == "Niño Dorado's Big Dive"
