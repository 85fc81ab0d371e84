"""The second edition under seeded random play, and what its offers and views carry."""

from itertools import combinations

import msgspec
import pytest

from kayfabe import CREATIVE, SPECTATOR, Command, Refused, Seat, Table
from kayfabe.engine.model.state import Settings
from kayfabe.rules import describe
from kayfabe.rules.book import rulebook
from kayfabe.rules.checking.pack_problems import problems
from kayfabe.rules.editions import built_in_packs
from kayfabe.rules.stipulations import conflict
from tests.support.random_play import RandomPlay
from tests.support.sampling import covering_every_pair

BOOK = rulebook((), "second")
UNCAGED = [key for key in BOOK.stipulations if key != "steel_cage"]
EVERY_SET = [each for size in range(len(UNCAGED) + 1) for each in combinations(UNCAGED, size)]
CAGED = [("steel_cage", *each) for each in EVERY_SET if len(each) < 2]
OVER_THE_TOP = {"regal_wrangle", "king_of_the_hill", "battle_royal"}
HOUSE_RULES = [{}, {"physical_dice": True, "crowds": True}, {"mythic_moments": True, "two_for_one": True}]


def on_the_air(**wrestlers):
    table = Table.new("Second Wind", edition="second", dice=lambda: (4, 4))
    for name, gimmick in wrestlers.items():
        table.do(CREATIVE, "make_wrestler", gimmick, name=name)
    table.do(CREATIVE, "start_episode")
    return table


def test_a_promotion_is_first_edition_unless_it_says_so():
    first, second = Table.new("One"), Table.new("Two", edition="second")
    assert (first.state.promotion.edition, first.state.settings) == ("first", Settings())
    assert b"edition" not in msgspec.json.encode(first.entries)
    assert (second.state.book.labels["power"], second.state.settings.starting_momentum) == ("Body", (0, 1, 1, 2, 2))
    with pytest.raises(Refused, match="first or second"):
        Table.new("Three", edition="third")


def test_its_packs_are_sound_and_every_card_reads():
    assert [problem for pack in built_in_packs("second") for problem in problems(pack, BOOK)] == []
    cards = msgspec.json.encode([describe.card(BOOK, move) for move in BOOK.moves.values()]).decode()
    assert "Power" not in cards
    assert all(len(each.wants) == 5 and each.advance_trigger for each in BOOK.gimmicks.values())


def test_making_a_wrestler_takes_two_adjustments_and_a_want():
    table = Table.new("Second Wind", edition="second")
    with pytest.raises(Refused, match="different stat"):
        table.do(CREATIVE, "make_wrestler", "jobber", name="Ava", adjust="look", adjust_2="look")
    table.do(
        CREATIVE,
        "make_wrestler",
        "jobber",
        name="Ava",
        adjust="power",
        adjust_2="real",
        want="Go home",
        moves=["ten_thousand_bumps"],
    )
    ava, line = table.state.wrestlers["ava"], BOOK.gimmicks["jobber"].stats
    assert (ava.power - line.power, ava.real - line.real, ava.work - line.work, ava.want) == (1, -1, 1, "Go home")


def test_a_claim_is_answered_once_and_can_be_undone():
    table = on_the_air(Ava="jobber")
    claim = table.offers_of(Seat.of("ava"), "claim_advance", item="story")[0]
    table.submit(Seat.of("ava"), Command(claim.id))
    assert [cue.kind for cue in table.view(CREATIVE).cues] == ["claim"]
    uphold = table.offers_of(CREATIVE, "uphold_claim")[0]
    table.submit(CREATIVE, Command(uphold.id))
    for seat, offer in ((CREATIVE, uphold), (Seat.of("ava"), claim)):
        with pytest.raises(Refused):
            table.submit(seat, Command(offer.id))
    assert table.state.wrestlers["ava"].advances == 1
    table.do(CREATIVE, "undo")
    assert (table.state.wrestlers["ava"].advances, table.state.wrestlers["ava"].claims) == (0, ("story",))


def test_an_opposed_roll_shows_the_other_total_and_offers_the_lead():
    table = on_the_air(Ava="jobber", Bo="wasted")
    table.do(Seat.of("ava"), "move", "play_politics", target="bo")
    assert (table.state.roll.who, table.state.roll.against) == ("ava", 9)
    table.do(CREATIVE, "adjust", "bo", number="momentum", by=5)
    table.do(Seat.of("ava"), "accept", spend=1)
    [accept] = table.offers_of(Seat.of("bo"), "accept")
    assert [choice.label for choice in accept.fields[0].choices][-1] == "Spend 2 to come out ahead"


def test_everyone_sees_a_contest_s_score():
    table = on_the_air(Ava="jobber")
    bite = {"effect": "counter", "what": "pies", "until": "segment"}
    moves = {"bite": {"name": "Bite", "kind": "basic", "result": {"do": [bite]}}}
    table.do(CREATIVE, "save_pack", pack={"id": "fair", "name": "Fair", "format": 1, "moves": moves})
    table.do(Seat.of("ava"), "move", "bite")
    assert [(each.who, each.label, each.count) for each in table.view(SPECTATOR).show.scores] == [("ava", "Pies", 1)]


@pytest.mark.parametrize("seed", range(6))
def test_episodes_reach_their_end_and_a_reloaded_twin_stays_equal(seed):
    play = RandomPlay(seed, players=3 + seed % 4, twin=True, edition="second", **HOUSE_RULES[seed % 3])
    play.do("save_title", "_new", name="World Title")
    for each, role in zip(play.state.player_wrestlers(), ("icon", "legend", "celebrity"), strict=False):
        play.do("edit_wrestler", each.id, advanced_role=role, top_spot=role == "icon")
    for number in (1, 2, 3):
        play.episode()
        assert (play.state.episode.number, play.state.episode.phase) == (number, "between")
    reopened = Table(play.twin)
    assert reopened.state == play.state
    assert reopened.log() == Table(play.journal).log()


def test_there_are_4096_sets_and_the_right_ones_conflict():
    assert len(EVERY_SET) == 4096
    for chosen in map(set, EVERY_SET):
        clashes = (
            len(chosen & {*OVER_THE_TOP, "mountevans", "exhibition"}) > 1
            or len(chosen & {*OVER_THE_TOP, "straight", "spotfest"}) > 1
            or ("two_of_three" in chosen and bool(chosen & OVER_THE_TOP))
        )
        reason = conflict(BOOK, sorted(chosen)) or ""
        assert sum(BOOK.stipulations[key].name in reason for key in chosen) == 2 * clashes, chosen


def test_every_set_that_does_not_conflict_plays_to_a_finish(pytestconfig):
    sets = [each for each in EVERY_SET + CAGED if not conflict(BOOK, each)]
    for chosen in sets if pytestconfig.getoption("every_set") else covering_every_pair(sets):
        seed = sets.index(chosen)
        play = RandomPlay(seed, npws=3 * (seed % 2), edition="second")
        play.do("start_episode")
        play.settle()
        play.book(chosen)
        play.settle(barred={"decline"})
        assert play.state.result.stipulations == chosen
