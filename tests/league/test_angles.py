"""Angles, from the command to the log, the recap and the careers."""

import msgspec
import pytest

from kayfabe.engine.errors import Illegal, Refused, Stale, WrongSeat
from kayfabe.engine.model.forms import Command
from kayfabe.engine.model.seats import CREATIVE, Seat
from kayfabe.engine.play.appearances import appearance_of
from kayfabe.season import amending, records
from kayfabe.season.chronicle import history_of
from kayfabe.season.lineage import Titles
from kayfabe.season.recaps import recap
from kayfabe.transfer.promotions import read_export
from tests.support.show import BRICK, DUTCH, IVY, LUNA, Night
from tests.transfer.test_promotions import exported

COMET = "kid_comet"


class League(Night):
    def __init__(self, edition="first"):
        super().__init__(edition)
        self.do("save_team", "_new", name="The Sparks", members=[LUNA, IVY])
        self.do("save_team", "_new", name="The Quarry", members=[BRICK, DUTCH, "sawtooth_sal"], stable=True)
        for who in (LUNA, BRICK):
            self.do("set_appearance", who, traits={"mask": "flame" if who == LUNA else "none", "hair": "long"})
        self.do("start_episode")

    def win(self, who, *sides, **terms):
        if sides:
            self.match(*sides, **terms)
        elif not self.state.match.bell:
            self.do("ring_bell")
        match = self.state.match.id
        self.do("declare", winner=who, method="pinfall")
        self.settle()
        return match

    def pay(self):
        self.do("settle_stakes", next(str(each.id) for each in self.state.office.todos if each.stakes))

    def amend(self, match, winner):
        self.table.submit(CREATIVE, amending.amend_result(history_of(self.entries), match, winner, "pinfall"))

    def look(self, who):
        return appearance_of(self.state.wrestlers[who])

    @property
    def public(self):
        return self.table.view(Seat("spectator")).show

    @property
    def log(self):
        return [line.text for line in self.table.log()]

    @property
    def recap(self):
        return recap(history_of(self.entries)).markdown

    def career(self, who):
        history = history_of(self.entries)
        return [each.text for each in records.career(history, Titles(history), who).milestones]


@pytest.fixture(params=["first", "second"])
def night(request, tmp_path):
    """Whatever a test leaves must survive an export."""
    night = League(request.param)
    yield night
    assert read_export(exported(tmp_path / "league.db", night.entries)).state == night.state


def in_order(text, *parts):
    places = [text.index(part) for part in parts]
    return places == sorted(places)


def test_a_betrayal_ends_a_tag_team_and_heats_both_ways(night):
    night.match(f"{LUNA}+{IVY}", f"{BRICK}+{DUTCH}")
    before = night.state
    night.do("angle", "betray", who=LUNA)
    assert "the_sparks" not in night.state.teams
    assert (night.state.match.walked, night.state.match.legal) == ((LUNA,), (IVY, BRICK))
    for who, other in ((LUNA, IVY), (IVY, LUNA)):
        assert night.state.wrestlers[who].heat[other] == before.wrestlers[who].heat.get(other, 0) + 1
    assert "Luna Voltage betrays Ivy Sterling! That is the end of The Sparks." in night.log
    assert night.recap.startswith("# Luna Voltage betrays Ivy Sterling")
    assert "Betrayed Ivy Sterling, and left The Sparks" in night.career(LUNA)
    assert "Betrayed by Luna Voltage" in night.career(IVY)
    night.do("undo")
    assert (night.state.teams, night.state.match, night.state.wrestlers) == (
        before.teams,
        before.match,
        before.wrestlers,
    )
    assert "betray" not in night.recap.lower()


def test_a_betrayal_that_is_a_turn_gives_the_traitor_heat_once(night):
    was = night.state.wrestlers[LUNA].heat.get(IVY, 0)
    night.play(LUNA, "quit_team", "betray", turns=True)
    assert (night.state.wrestlers[LUNA].role, night.state.wrestlers[LUNA].heat[IVY]) == ("heel", was + 1)
    assert "Turned heel on Ivy Sterling" in night.career(LUNA)
    assert not night.table.offers_of(night.seat(LUNA), "quit_team")


def test_joining_and_leaving_a_stable(night):
    night.do("angle", "join", who=LUNA, team="the_quarry")
    with pytest.raises(Illegal, match="already in The Quarry"):
        night.do("angle", "join", who=BRICK, team="the_quarry")
    with pytest.raises(Illegal, match="more than one team"):
        night.play(LUNA, "quit_team", "leave")
    with pytest.raises(Illegal, match="Ivy Sterling is not in The Quarry"):
        night.do("angle", "betray", who=BRICK, other=IVY)
    night.play(LUNA, "quit_team", "leave", team="the_quarry")
    assert night.state.teams["the_quarry"].members == (BRICK, DUTCH, "sawtooth_sal")
    assert night.career(LUNA)[:2] == ["Left The Quarry", "Joined The Quarry"]
    with pytest.raises(WrongSeat):
        night.play(LUNA, "angle", "join", who=LUNA, team="the_quarry")


def test_a_turn_says_on_whom_and_is_told_with_the_match_before_it(night):
    night.win(LUNA, LUNA, BRICK)
    night.play(LUNA, "turn", target=IVY)
    night.do("angle", "turn", who=COMET, other=BRICK)
    night.win(IVY, IVY, DUTCH)
    assert {"Luna Voltage turns Heel on Ivy Sterling!", "Kid Comet turns Heel on Brick Malone!"} <= set(night.log)
    assert in_order(night.recap.partition("\n## ")[2], "Winner", "Kid Comet", "Ivy Sterling vs. Dutch Ransom")


def test_a_guest_referee_is_not_a_competitor(night):
    night.match(LUNA, BRICK, bell=False)
    night.do("angle", "ringside", who=COMET, job="referee")
    night.do("angle", "ringside", who=DUTCH, job="referee")
    night.do("angle", "ringside", who=IVY, job="commentator")
    night.do("change_terms", stipulations=["hardcore"])
    assert (night.state.match.wrestlers, night.state.match.announcer) == ((LUNA, BRICK), IVY)
    assert [(each.who, each.job) for each in night.public.ringside] == [(DUTCH, "referee"), (IVY, "commentator")]
    with pytest.raises(Illegal, match="whose corner"):
        night.do("angle", "ringside", who=COMET, job="manager")
    night.do("send_back", IVY)
    assert night.state.match.announcer is None
    night.win(LUNA)
    history = history_of(night.entries)
    assert not records.career(history, Titles(history), DUTCH).matches
    assert "Guest referee" in night.career(DUTCH)
    assert not night.public.ringside


def test_a_ringside_job_ends_with_a_departure_or_a_place_in_the_match(night):
    night.match(LUNA, BRICK)
    night.do("angle", "ringside", who=COMET, job="manager", other=LUNA)
    night.do("angle", "ringside", who=DUTCH, job="enforcer")
    night.do("release", COMET)
    night.do("add_to_segment", who=DUTCH)
    assert not night.public.ringside


def test_a_cash_in_needs_consent_and_is_told_after_the_defence(night):
    night.win(LUNA, LUNA, DUTCH, stakes=["title_contract"])
    night.match(BRICK, IVY, title="iron_crown")
    night.win(BRICK)
    seen = (night.public, night.log, night.table.offers(night.seat(BRICK)))
    night.play(LUNA, "ask_cash_in")
    assert (night.public, night.log, night.table.offers(night.seat(BRICK))) == seen
    with pytest.raises(WrongSeat):
        night.play(LUNA, "cash_in")
    night.do("refuse_cash_in")
    assert "not now" in night.table.offers_of(night.seat(LUNA), "ask_cash_in")[0].hint
    night.play(LUNA, "ask_cash_in")
    (consent,) = night.table.offers_of(CREATIVE, "cash_in")
    night.table.submit(CREATIVE, Command(consent.id, {"winner": "holder"}))
    with pytest.raises(Stale):
        night.table.submit(CREATIVE, Command(consent.id))
    night.do("undo")
    assert night.table.offers_of(CREATIVE, "cash_in")[0].secret
    night.do("cash_in", winner="holder")
    assert (night.state.booked.winner, night.state.contracts) == (LUNA, ())
    night.win(LUNA)
    night.do("end_episode")
    assert night.state.titles["iron_crown"].holders == (LUNA,)
    headline, _, lede, *rest = night.recap.split("\n\n")
    assert headline == "# Luna Voltage cashes in on Brick Malone for the Iron Crown"
    assert in_order(lede, "Ivy Sterling", "cashed in")
    assert in_order("\n".join(rest), "title contract", "to retain the Iron Crown", "cashed in", "to win the Iron Crown")
    assert {"Won the title contract", "Cashed in the title contract on Brick Malone"} <= set(night.career(LUNA))


def test_a_holder_can_join_the_title_match_and_no_other(night):
    night.do("angle", "contract", who=COMET, name="The Golden Ticket")
    night.match(LUNA, DUTCH)
    with pytest.raises(Illegal, match="Wait for this match"):
        night.do("cash_in")
    night.win(LUNA)
    night.match(BRICK, IVY, title="iron_crown")
    night.do("cash_in")
    assert night.state.match.sides == ((BRICK,), (IVY,), (COMET,))
    assert "Kid Comet cashes in the Golden Ticket on Brick Malone, for the Iron Crown!" in night.log


def test_asking_for_a_player_to_cash_in_is_not_logged(night):
    night.do("angle", "contract", who=LUNA)
    log, (offer,) = night.log, night.table.offers_of(CREATIVE, "ask_cash_in", act_for=LUNA)
    night.table.submit(CREATIVE, Command(offer.id, act_for=LUNA))
    assert night.log == log


def test_a_contract_is_not_lost_with_a_match_but_lapses_with_its_holder(night):
    night.do("angle", "contract", who=LUNA)
    night.win(DUTCH, LUNA, DUTCH)
    assert [each.holder for each in night.public.contracts] == [LUNA]
    night.do("release", BRICK)
    with pytest.raises(Illegal, match="No champion"):
        night.play(LUNA, "ask_cash_in")
    night.do("release", LUNA)
    assert not night.public.contracts
    with pytest.raises(Refused):
        night.do("cash_in")


def test_a_contract_follows_an_amended_result_until_it_is_cashed_in(night):
    match = night.win(LUNA, LUNA, DUTCH, stakes=["title_contract"])
    night.amend(match, None)
    assert not night.public.contracts
    assert "title contract" not in night.recap
    night.amend(match, DUTCH)
    assert [each.holder for each in night.public.contracts] == [DUTCH]
    night.do("cash_in")
    night.win(BRICK)
    night.amend(match, LUNA)
    assert not night.public.contracts
    assert "Won the title contract" in night.career(DUTCH)
    assert "Won the title contract" not in night.career(LUNA)


@pytest.mark.parametrize(
    ("loser", "winner", "trait", "lost"), [(LUNA, BRICK, "mask", "none"), (BRICK, LUNA, "hair", "bald")]
)
def test_a_wager_changes_the_portrait_and_follows_an_amended_result(night, loser, winner, trait, lost):
    before = night.look(loser)
    match = night.win(winner, LUNA, BRICK, stakes=["mask_or_hair"])
    night.pay()
    assert night.look(loser) == msgspec.structs.replace(before, **{trait: lost})
    assert night.recap.splitlines()[0].endswith(f"’s {trait}")
    assert "terms were enforced" not in night.recap
    night.amend(match, loser)
    assert night.look(loser) == before
    assert not [each for each in night.career(loser) if each.startswith(("Unmasked", "Shaved"))]
    night.amend(match, winner)
    assert getattr(night.look(loser), trait) == lost


def test_undo_gives_a_mask_back_under_a_later_change_of_look_and_a_new_one_can_be_chosen(night):
    night.do("angle", "unmask", who=LUNA, other=BRICK)
    night.do("set_appearance", LUNA, traits={"mask": "none", "gear": "cape"})
    night.do("undo")
    assert (night.look(LUNA).mask, night.look(LUNA).gear) == ("flame", "cape")
    night.do("angle", "unmask", who=LUNA)
    night.do("set_appearance", LUNA, traits={"mask": "star"})
    assert night.look(LUNA).mask == "star"


def test_an_uploaded_portrait_is_known_to_be_from_before_an_unmasking_until_it_is_replaced(night):
    night.do("set_portrait", LUNA, portrait="aa")
    night.do("angle", "unmask", who=LUNA)
    assert night.state.wrestlers[LUNA].lost_since_portrait == ("mask",)
    for portrait in ("bb", ""):
        night.do("set_portrait", LUNA, portrait=portrait)
        assert night.state.wrestlers[LUNA].lost_since_portrait == ()


def test_a_copy_of_stakes_takes_a_mask_or_awards_a_contract_as_its_original_does(night):
    copies = {f"{key}_copy": msgspec.to_builtins(night.state.book.stakes[key]) for key in ("mask", "title_contract")}
    night.do("save_pack", pack={"id": "ours", "name": "Ours", "format": 1, "stakes": copies})
    night.win(BRICK, LUNA, BRICK, stakes=list(copies))
    night.pay()
    assert (night.look(LUNA).mask, [each.holder for each in night.state.contracts]) == ("none", [BRICK])


def test_a_cage_keeps_run_ins_out(night):
    night.match(LUNA, BRICK, stipulations=["steel_cage"], stakes=["cage_escape"], winner=LUNA)
    with pytest.raises(Illegal, match="Steel Cage rules it out"):
        night.roll(DUTCH, "run_in", (6, 6), target=LUNA)
    assert night.state.booked.method == "cage_escape"


def test_a_planned_angle_waits_for_its_segment_and_is_sprung_once(night):
    night.do("add_npw", name="Masked Stranger", hidden=True)
    night.do("plan", "match", sides=[[LUNA], [BRICK]])
    plan, seen = night.state.office.card[-1].id, (night.public, night.log)
    night.do("plan_angle", f"{plan}-betray", who=IVY, notes="With the chair")
    night.do("plan_angle", f"{plan}-ringside", who="masked_stranger", job="referee")
    assert (night.public, night.log) == seen
    assert not night.table.offers_of(CREATIVE, "spring_angle")
    night.do("start", str(plan))
    assert [each.who for each in night.public.ringside] == ["masked_stranger"]
    night.win(LUNA)
    night.do("spring_angle")
    assert "the_sparks" not in night.state.teams
    assert "chair" not in night.recap
    assert not night.table.offers_of(CREATIVE, "spring_angle")
    night.do("plan", "segment")
    night.do("undo")
    night.do("release", IVY)
    with pytest.raises(Illegal, match="Ivy Sterling is not with the promotion"):
        night.do("spring_angle")
    night.do("drop_angle")
    assert not night.table.offers_of(CREATIVE, "spring_angle")
