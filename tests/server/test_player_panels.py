"""The player's panels, drawn without a browser."""

from types import SimpleNamespace

import pytest
from kayfabe.web.panels.dock import DOCK
from kayfabe.web.panels.play import SCREEN

from kayfabe import CREATIVE, Seat
from kayfabe.journal import Key
from kayfabe.web.live.room import Moment
from kayfabe.web.panels import Context
from kayfabe.web.panels.moves import moves
from kayfabe.web.panels.prompt import PROMPT, prompt
from kayfabe.web.panels.stage import STAGE
from tests.support.random_play import RandomPlay
from tests.support.ringside import Night
from tests.support.screens import Follower, room_for


class Watched(RandomPlay):
    room = None

    def watch(self, folder):
        self.room = room_for(self.table, self.journal, folder)
        players = [key for key, each in self.state.wrestlers.items() if not each.npw]
        self.phones = [Follower(self.room, SCREEN, Seat.of(who)) for who in players[:3]]

    def _check(self, before, entry):
        if self.room is None:
            return
        self.room.refresh()
        for phone in self.phones:
            phone.update()
            answers = {offer.id for offer in self.table.offers(phone.key.seat, "prompt") if offer.action != "put_over"}
            assert answers <= {offer.id for offer in prompt(Context(self.room, phone.key, {}))["offers"]}


@pytest.mark.parametrize("seed", range(3))
def test_a_resting_panel_is_never_stale(seed, tmp_path):
    game = Watched(seed, physical_dice=seed == 2)
    game.watch(tmp_path)
    game.episode(matches=3)
    assert all(phone.compared > 100 for phone in game.phones)


def stage(night):
    room = SimpleNamespace(code="BCDFG", table=night.table, moment=Moment(night.table))
    return STAGE.draw(Context(room, None, {}))


def test_an_early_reveal_keeps_the_method_back():
    night = Night(2, 1)
    sides = [[who] for who in night.ids + night.npws]
    night.creative(
        "start_now", "match", sides=sides, stipulations=["king_of_the_hill"], winner=night.ids[0], method="dq"
    )
    night.creative("ring_bell")
    assert "Booked" not in stage(night)
    night.creative("reveal")
    assert "Booked: Niño Dorado" in stage(night)
    assert "disqualification" not in stage(night)


def test_falls_and_counters_come_from_the_match():
    night = Night()
    nino, jake = night.ids
    night.creative("start_now", "match", sides=[[nino], [jake]], stipulations=["mountevans", "two_of_three"])
    night.creative("ring_bell")
    night.give(jake, "counter:warning", 2)
    assert "Public Warnings</span> <b>2</b>" in stage(night)
    assert stage(night).count("Falls <b>0</b>") == 2
    night.creative("declare", winner=nino, method="pinfall")
    assert "Falls" not in stage(night)


def test_stroke_leaves_the_stage_when_the_show_moves_on():
    night = Night()
    nino = night.ids[0]
    for move_on in (
        lambda: night.creative("start_now", "segment", who=[nino]),
        lambda: night.do(nino, "move", "cut_a_promo"),
    ):
        night.creative("stroke", who=nino, need="1")
        assert "Stroke · Bidding" in stage(night)
        night.do(nino, "bid")
        assert "Niño Dorado gets their way" in stage(night)
        move_on()
        assert "Stroke" not in stage(night)


def test_the_time_to_beat_shows_in_the_next_match_of_the_series():
    night = Night()
    nino, jake = night.ids
    booking = {"sides": [[nino], [jake]], "stakes": ["beat_the_clock"], "winner": nino}
    night.creative("start_now", "match", **booking)
    night.creative("ring_bell")
    assert "Time to beat" not in stage(night)
    night.creative("declare", winner=nino, method="pinfall")
    assert "Your winner" in stage(night)
    (offer,) = night.table.offers_of(CREATIVE, "settle_stakes")
    night.creative("settle_stakes", offer.item, minutes=4, seconds=5)
    night.creative("start_now", "match", **booking)
    assert "Time to beat <b>4:05</b>" in stage(night)


def test_cards_are_refused_to_strangers_and_for_unknown_moves(server):
    night = Night()
    room, nino = night.open(server), night.seat(night.ids[0])
    assert "Keep control" in nino.get("move/wrestling").text
    assert nino.get("move/nothing").status_code == nino.get("gimmick/nothing").status_code == 404
    assert not room.spectator.get("move/wrestling").is_success
    refusal = nino.call("POST", "/surprise-me")
    assert refusal.json()["reason"] == "You cannot make a wrestler right now."


def test_a_card_leads_with_the_results_that_the_match_gives_it(server):
    night = Night()
    night.creative("start_now", "match", sides=[[who] for who in night.ids], stipulations=["king_of_the_hill"])
    night.open(server)
    card = night.seat(night.ids[0]).get("move/wrestling").text
    assert card.count("In this match, if") == 2
    assert card.index("You become King") < card.index("In an ordinary match") < card.index("Keep control")


def test_a_card_tells_apart_the_stats_that_a_match_treats_differently(server):
    night = Night()
    night.creative("start_now", "match", sides=[[who] for who in night.ids], stipulations=["catch_as_catch_can"])
    night.creative("ring_bell", control=night.ids[0])
    night.open(server)
    card = night.seat(night.ids[0]).get("move/wrestling").text
    earning, rest = card.split("In an ordinary match")[0].split("In this match, on Power or Look or Heat")
    assert "on Work or Real" in earning and "+2 Momentum" in earning and "+2 Momentum" not in rest


def test_the_last_roll_is_cleared_away_for_typed_dice():
    night = Night()
    nino = night.ids[0]
    night.do(nino, "move", "work_the_audience")
    night.do(nino, "accept", spend=1)
    night.creative("edit_settings", physical_dice=True)
    assert "roll-result" in stage(night)
    night.do(nino, "move", "cut_a_promo")
    assert "roll-result" not in stage(night)


def test_a_legend_is_told_to_roll_though_the_table_does_not_wait(server):
    night = Night(2)
    night.creative("edit_wrestler", night.ids[0], advanced_role="legend")
    night.creative("start_now", "segment", who=night.ids)
    night.open(server)
    assert ["Your roll: Legend" in night.seat(who).get("play").text for who in night.ids] == [True, False]


def phone(night, who, folder):
    return Context(room_for(night.table, night.entries, folder), Key("key", Seat.of(who), False), {})


def test_a_roller_reads_what_each_result_within_reach_would_do(tmp_path):
    night = Night(4, dice=((2, 2),))
    nino, jake, _, bold = night.ids
    night.creative("start_now", "match", sides=[[nino], [bold]])
    night.creative("ring_bell", control=nino)
    night.give(nino, "momentum", 1)
    night.do(nino, "move", "wrestling", stat="work")
    drawn = PROMPT.draw(phone(night, nino, tmp_path))
    assert drawn.index("Botch:") < drawn.index("&lt;b&gt;Bold&lt;/b&gt; takes control") < drawn.index("Keep control")
    assert "Full hit:" not in drawn and "A full hit would take 5 Momentum, and you have 2." in drawn
    assert "Botch:" not in PROMPT.draw(phone(night, jake, tmp_path))


def test_the_results_on_a_roll_are_the_ones_that_the_match_gives_it(tmp_path):
    night = Night(dice=((6, 5),))
    night.creative("start_now", "match", sides=[[who] for who in night.ids], stipulations=["mountevans"])
    night.creative("ring_bell", control=night.ids[0])
    night.do(night.ids[0], "move", "wrestling", stat="work")
    assert "Trick them into a foul: +1 Public Warning for" in PROMPT.draw(phone(night, night.ids[0], tmp_path))


def test_ringside_leads_with_the_run_in_and_walking_out_comes_last(tmp_path):
    def listed(who):
        return [each.offer.item for each in moves(phone(night, who, tmp_path))["ready"]]

    night = Night(4)
    nino, jake, beast, bold = night.ids
    night.creative("save_title", "_new", name="Belt", holders=[jake])
    night.creative("start_now", "match", sides=[[nino], [jake]], title="belt")
    night.creative("ring_bell", control=nino)
    assert (listed(bold)[0], listed(jake)[-1]) == ("run_in", "champions_advantage")
    night.creative("call_off")
    night.creative("start_now", "match", sides=[[nino, bold], [jake, beast]])
    night.creative("ring_bell", control=nino)
    assert listed(beast)[-1] == "tag_turn"


def test_only_those_who_face_the_sack_are_warned_of_it(tmp_path):
    night = Night(cast=(("Ava", "monster", "heel"), ("Bo", "jobber", "babyface")))
    assert "be fired" not in DOCK.draw(phone(night, "ava", tmp_path))
    for who in night.ids:
        night.give(who, "audience", -night.table.state.wrestlers[who].audience)
    assert ["be fired" in DOCK.draw(phone(night, who, tmp_path)) for who in night.ids] == [True, False]
    assert [cue.text for cue in night.table.view(CREATIVE).cues] == ["Facing the sack at 0 Audience: Ava."]
    (ending,) = night.table.offers_of(CREATIVE, "end_episode")
    assert ending.hint.endswith(": Ava.")
    night.creative("end_episode")
    assert [night.table.state.wrestlers[who].active for who in night.ids] == [False, True]


@pytest.mark.parametrize("rolled_by_winner", [True, False])
def test_the_last_roll_stays_only_under_its_rollers_win(rolled_by_winner):
    night = Night(1, 1, dice=[(1, 1)])
    nino, npw = night.ids[0], night.npws[0]
    night.creative("start_now", "match", sides=[[nino], [npw]], winner=npw)
    night.creative("ring_bell")
    night.do(nino, "move", "work_the_audience")
    night.do(nino, "accept")
    night.creative("declare", winner=nino if rolled_by_winner else npw, method="pinfall")
    assert ("Botch" in stage(night)) == rolled_by_winner
