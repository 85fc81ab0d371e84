"""Seeded random play: whatever is offered is accepted, and every match and Episode reaches its end."""

from itertools import combinations

import pytest

from kayfabe import CREATIVE, SPECTATOR, Refused, Table
from kayfabe.rules.book import rulebook
from kayfabe.rules.stipulations import conflict
from tests.support.random_play import RandomPlay
from tests.support.sampling import covering_every_pair

BOOK = rulebook()
UNCAGED = [key for key in BOOK.stipulations if key != "steel_cage"]
EVERY_SET = [each for size in range(10) for each in combinations(UNCAGED, size)]
CAGED = [("steel_cage", *each) for each in EVERY_SET if len(each) < 2]
REPLACE_WRESTLING = {"regal_wrangle", "king_of_the_hill", "mountevans"}
DECIDE_THE_ENDING = {"regal_wrangle", "king_of_the_hill", "straight", "spotfest"}
HOUSE_RULES = [{}, {"physical_dice": True}, {"two_for_one": True, "momentum_cap": 3}]


@pytest.mark.parametrize("seed", range(12))
def test_episodes_reach_their_end_and_a_reloaded_twin_stays_equal(seed):
    play = RandomPlay(seed, players=3 + seed % 4, twin=True, **HOUSE_RULES[seed % 3])
    play.do("save_title", "_new", name="World Title")
    for number in (1, 2, 3):
        play.episode()
        assert (play.state.episode.number, play.state.episode.phase) == (number, "between")
    reopened = Table(play.twin)
    assert reopened.state == play.state
    assert reopened.log() == Table(play.journal).log()


def test_there_are_512_sets_and_the_right_ones_conflict():
    assert len(EVERY_SET) == 512
    for chosen in map(set, EVERY_SET):
        clashes = (
            len(chosen & REPLACE_WRESTLING) > 1
            or len(chosen & DECIDE_THE_ENDING) > 1
            or ("two_of_three" in chosen and bool(chosen & {"regal_wrangle", "king_of_the_hill"}))
        )
        assert bool(conflict(BOOK, sorted(chosen))) == clashes, chosen


@pytest.mark.parametrize("npws", [0, 3], ids=["players only", "with NPWs"])
def test_every_set_of_stipulations_names_a_conflict_or_plays_to_a_finish(npws, pytestconfig):
    refusing = RandomPlay(0, npws=npws)
    refusing.do("start_episode")
    refusing.settle()
    sample = covering_every_pair([each for each in EVERY_SET + CAGED if not conflict(BOOK, each)])
    for seed, chosen in enumerate(EVERY_SET + CAGED):
        if conflict(BOOK, chosen):
            with pytest.raises(Refused) as refusal:
                refusing.book(chosen)
            assert sum(BOOK.stipulations[key].name in str(refusal.value) for key in chosen) == 2
            continue
        if chosen not in sample and not pytestconfig.getoption("every_set"):
            continue
        play = RandomPlay(seed, npws=npws)
        play.do("start_episode")
        play.settle()
        play.book(chosen)
        play.settle(barred={"decline"})
        assert play.state.result.stipulations == chosen


@pytest.mark.parametrize("seed", range(8))
def test_meddling_with_every_offer_gives_a_result_or_a_refusal(seed):
    play = RandomPlay(seed, twin=True)
    play.highest = 10
    for _ in range(500):
        if play.rng.random() < 0.75 and play.state.episode.on_air:
            if not play.state.match and play.can("end_episode"):
                play.book()
            play.step()
            continue
        seat = play.rng.choice([CREATIVE, CREATIVE, *play.seats()])
        offers = [offer for offer in play.table.offers(seat) if offer.enabled]
        action = play.rng.choice(sorted({offer.action for offer in offers}) + ["undo"] * 4)
        if matching := [offer for offer in offers if offer.action == action]:
            before = play.state
            try:
                play.answer(seat, play.rng.choice(matching))
            except Refused:
                assert play.state is before
        play.table.view(CREATIVE), play.table.view(SPECTATOR), play.table.log()
