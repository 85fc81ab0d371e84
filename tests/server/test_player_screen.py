"""What the player's screen and the stage are sent, without a browser."""

import pytest

from kayfabe import CREATIVE, Seat
from kayfabe.web.live.moment import Memo, Moment
from kayfabe.web.play.screen import SCREEN, play
from kayfabe.web.table import stage as stages
from tests.support.random_play import RandomPlay
from tests.support.ringside import Night
from tests.support.screens import Browser, context_of, room_for


class Watched(RandomPlay):
    room = None
    compared = 0

    def watch(self, folder):
        self.room = room_for(self.table, self.journal, folder)
        players = [Seat.of(key) for key, each in self.state.wrestlers.items() if not each.npw]
        self.phones = {seat: Browser(self.room, SCREEN, seat) for seat in players[:3]}

    def _check(self, before, entry):
        if self.room is None:
            return
        self.room.refresh(cause=entry)
        for phone in self.phones.values():
            sent = str(phone.update())
            assert not [who for who, each in self.state.wrestlers.items() if each.hidden and repr(who) in sent]
        memo, self.room.memo = self.room.memo, Memo()
        self.room.refresh()
        for seat, phone in self.phones.items():
            self.compare(seat, phone.state, Browser(self.room, SCREEN, seat).state)
        self.room.memo = memo

    def compare(self, seat, held, fresh):
        if self.state.prompt is not None:
            fresh["screen"]["options"] = held["screen"]["options"]  # They wait for the answer.
        else:
            opened = Browser(self.room, SCREEN, seat)
            opened.follower.params = {"_closed": "1"}
            opened.update()
            if whole := opened.state["screen"]["options"]["moves"]:
                assert {**whole, "closed": []} == fresh["screen"]["options"]["moves"]
        assert held == fresh
        answers = {offer.id for offer in self.table.offers(seat, "prompt") if offer.action != "put_over"}
        assert answers <= {offer["id"] for offer in (held["screen"]["prompt"] or {}).get("offers", ())}
        self.compared += 1


@pytest.mark.parametrize("seed", range(3))
def test_a_patched_screen_equals_one_that_has_just_connected(seed, tmp_path):
    game = Watched(seed, physical_dice=seed == 2)
    game.watch(tmp_path)
    game.episode(matches=2)
    assert game.compared > 100


def stage(night):
    moment = Moment(night.table)
    return stages.stage(moment.show, night.table.state.book, moment.log)


def phone(night, who, folder):
    return play(context_of(room_for(night.table, night.entries, folder), Seat.of(who)), None)


def test_an_early_reveal_keeps_the_method_back():
    night = Night(2, 1)
    sides = [[who] for who in night.ids + night.npws]
    night.creative(
        "start_now", "match", sides=sides, stipulations=["king_of_the_hill"], winner=night.ids[0], method="dq"
    )
    night.creative("ring_bell")
    assert stage(night).scene.finish is None
    night.creative("reveal")
    assert stage(night).scene.finish == stages.Verdict((night.ids[0],), how="")


def test_falls_and_counters_come_from_the_match():
    night = Night()
    nino, jake = night.ids
    night.creative("start_now", "match", sides=[[nino], [jake]], stipulations=["mountevans", "two_of_three"])
    night.creative("ring_bell")
    night.give(jake, "counter:warning", 2)
    match = stage(night).scene
    assert match.corners[1].spots[0].counters == (stages.Counter("Public Warnings", 2, penalty=True),)
    assert (match.falls_to_win, [corner.falls for corner in match.corners]) == (2, [0, 0])
    night.creative("declare", winner=nino, method="pinfall")
    assert isinstance(stage(night).scene, stages.ResultScene)


def test_stroke_leaves_the_stage_when_the_show_moves_on():
    night = Night()
    nino = night.ids[0]
    for move_on in (
        lambda: night.creative("start_now", "segment", who=[nino]),
        lambda: night.do(nino, "move", "cut_a_promo"),
    ):
        night.creative("stroke", who=nino, need="1")
        assert not stage(night).stroke.settled
        night.do(nino, "bid")
        assert stage(night).stroke.winner == nino
        move_on()
        assert stage(night).stroke is None


def test_the_time_to_beat_shows_in_the_next_match_of_the_series():
    night = Night()
    nino, jake = night.ids
    booking = {"sides": [[nino], [jake]], "stakes": ["beat_the_clock"], "winner": nino}
    night.creative("start_now", "match", **booking)
    night.creative("ring_bell")
    assert stage(night).scene.time_to_beat is None
    night.creative("declare", winner=nino, method="pinfall")
    assert stage(night).scene.verdict.winners == (nino,)
    (offer,) = night.table.offers_of(CREATIVE, "settle_stakes")
    night.creative("settle_stakes", offer.item, minutes=4, seconds=5)
    night.creative("start_now", "match", **booking)
    assert stage(night).scene.time_to_beat == stages.TimeToBeat(nino, 245)


def test_cards_are_refused_to_strangers_and_for_unknown_moves(server):
    night = Night()
    room, nino = night.open(server), night.seat(night.ids[0])
    assert "Keep control" in nino.get("data/move/wrestling").text
    for unknown in ("data/move/nothing", "book/0/moves/nothing", "book/0/gimmicks/nothing"):
        assert nino.get(unknown).status_code == 404
    assert not room.spectator.get("data/move/wrestling").is_success
    refusal = nino.call("POST", "/surprise-me")
    assert refusal.json()["reason"] == "You cannot make a wrestler right now."


def test_a_card_is_kept_for_good_only_at_the_address_of_its_content(server):
    night = Night()
    room, nino = night.open(server), night.seat(night.ids[0])
    before = nino.screen("play")["show"]["book"]
    assert "immutable" in nino.get(f"book/{before}/moves/wrestling").headers["cache-control"]
    room.creative.do("label_stats", work="Craft")
    after = nino.screen("play")["show"]["book"]
    assert "Craft" in nino.get(f"book/{after}/moves/wrestling").text
    assert after != before
    assert "immutable" not in nino.get(f"book/{before}/moves/wrestling").headers.get("cache-control", "")


def test_a_card_leads_with_the_results_that_the_match_gives_it(server):
    night = Night()
    night.creative("start_now", "match", sides=[[who] for who in night.ids], stipulations=["king_of_the_hill"])
    night.open(server)
    details = night.seat(night.ids[0]).get("data/move/wrestling").json()
    assert [each["heading"].startswith("In this match, if") for each in details["variants"]] == [True, True]
    assert "You become King" in str(details["variants"]) and "You become King" not in str(details["card"])


def test_a_card_tells_apart_the_stats_that_a_match_treats_differently(server):
    night = Night()
    night.creative("start_now", "match", sides=[[who] for who in night.ids], stipulations=["catch_as_catch_can"])
    night.creative("ring_bell", control=night.ids[0])
    night.open(server)
    earning, rest = night.seat(night.ids[0]).get("data/move/wrestling").json()["variants"]
    assert (earning["heading"], rest["heading"]) == (
        "In this match, on Work or Real",
        "In this match, on Power or Look or Heat",
    )
    assert "+2 Momentum" in str(earning) and "+2 Momentum" not in str(rest)


def test_the_last_roll_is_cleared_away_for_typed_dice():
    night = Night()
    nino = night.ids[0]
    night.do(nino, "move", "work_the_audience")
    night.do(nino, "accept", spend=1)
    night.creative("edit_settings", physical_dice=True)
    assert stage(night).roll.move == "work_the_audience"
    night.do(nino, "move", "cut_a_promo")
    assert stage(night).roll is None


def test_a_legend_is_told_to_roll_though_the_table_does_not_wait(tmp_path):
    night = Night(2)
    night.creative("edit_wrestler", night.ids[0], advanced_role="legend")
    night.creative("start_now", "segment", who=night.ids)
    legend, other = (phone(night, who, tmp_path).turn for who in night.ids)
    assert (legend.text, other) == ("Your roll: Legend", None)


def test_a_roller_reads_what_each_result_within_reach_would_do(tmp_path):
    night = Night(4, dice=((2, 2),))
    nino, jake, _, bold = night.ids
    night.creative("start_now", "match", sides=[[nino], [bold]])
    night.creative("ring_bell", control=nino)
    night.give(nino, "momentum", 1)
    night.do(nino, "move", "wrestling", stat="work")
    prompt = phone(night, nino, tmp_path).prompt
    botch, partial = prompt.results
    assert (botch.tier, partial.tier) == ("botch", "partial")
    assert "<b>Bold</b> takes control" in botch.text and "Keep control" in str(partial)
    assert "A full hit would take 5 Momentum, and you have 2." in str(prompt.offers)
    assert phone(night, jake, tmp_path).prompt is None


def test_the_results_on_a_roll_are_the_ones_that_the_match_gives_it(tmp_path):
    night = Night(dice=((6, 5),))
    night.creative("start_now", "match", sides=[[who] for who in night.ids], stipulations=["mountevans"])
    night.creative("ring_bell", control=night.ids[0])
    night.do(night.ids[0], "move", "wrestling", stat="work")
    results = phone(night, night.ids[0], tmp_path).prompt.results
    assert "Trick them into a foul: +1 Public Warning for" in str(results)


def test_ringside_leads_with_the_run_in_and_walking_out_comes_last(tmp_path):
    def listed(who):
        return phone(night, who, tmp_path).options.moves.order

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
    assert not phone(night, "ava", tmp_path).dock.at_risk
    for who in night.ids:
        night.give(who, "audience", -night.table.state.wrestlers[who].audience)
    assert [phone(night, who, tmp_path).dock.at_risk for who in night.ids] == [True, False]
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
    assert (stage(night).roll is not None) == rolled_by_winner


def test_wrestling_carries_the_heat_bonus_against_each_opponent(tmp_path):
    night = Night(3)
    nino, jake, beast = night.ids
    night.creative("adjust", nino, number=f"heat:{beast}", by=2)
    night.creative("start_now", "match", sides=[[who] for who in night.ids])
    night.creative("ring_bell", control=nino)
    wrestling, heat = (
        phone(night, nino, tmp_path).options.moves.ready["wrestling"],
        night.table.state.wrestlers[nino].heat,
    )
    target, stat = wrestling.fields[:2]
    shown = {who: each["heat"] for who, each in wrestling.bonuses.items()}
    shown[target.default] = next(each.bonus for each in stat.choices if each.id == "heat")
    assert shown == {jake: heat[jake], beast: heat[beast]} and heat[jake] != heat[beast]


def test_going_along_with_a_hot_tag_is_the_usual_answer(tmp_path):
    night = Night(4)
    nino, jake, beast, bold = night.ids
    night.creative("start_now", "match", sides=[[nino, bold], [jake, beast]])
    night.creative("ring_bell", control=nino)
    night.do(nino, "move", "hot_tag")
    prompt = phone(night, bold, tmp_path).prompt
    assert prompt.pass_first
    assert [(each.offer.item, each.button.offer.urgent) for each in prompt.reactions] == [("tag_turn", False)]


def test_a_spotfest_finisher_comes_straight_after_wrestling(tmp_path):
    night = Night()
    night.creative("start_now", "match", sides=[[who] for who in night.ids], stipulations=["spotfest"])
    night.creative("ring_bell", control=night.ids[0])
    assert phone(night, night.ids[0], tmp_path).options.moves.order[:2] == ("wrestling", "finishing_move")


def test_a_mythic_moment_says_what_it_would_do(tmp_path):
    night = Night(dice=[(6, 6)])
    night.creative("start_now", "match", sides=[[who] for who in night.ids])
    night.creative("ring_bell", control=night.ids[0])
    night.do(night.ids[0], "move", "wrestling", stat="work")
    full, mythic = phone(night, night.ids[0], tmp_path).prompt.results
    assert (full.tier, mythic.tier) == ("full", "mythic")
    assert "Steal the show" in str(mythic.options)


def test_a_free_wrestler_is_shown_as_they_would_be_played(tmp_path):
    night = Night()
    nino = night.ids[0]
    night.creative("add_npw", name="Brick", gimmick="monster")
    night.creative("release", nino, status="fired")
    seat = Seat("player", night.players[nino])
    (free,) = play(context_of(room_for(night.table, night.entries, tmp_path), seat), None).options.backstage.takes
    night.table.do(seat, "take_wrestler", free.offer.item)
    taken = night.table.state.wrestlers[free.offer.item]
    assert free.stats.power == taken.power > 0
    assert taken.moves and {*taken.moves, taken.finisher} <= {each.key for each in free.moves}


def test_the_sheets_buttons_come_once_the_sheet_is_showing(tmp_path):
    night = Night()
    night.give(night.ids[0], "advances", 1)
    browser = Browser(room_for(night.table, night.entries, tmp_path), SCREEN, Seat.of(night.ids[0]))
    assert browser.state["screen"]["options"]["backstage"]["career"] == []
    browser.follower.params = {"_sheet": "1"}
    browser.update()
    assert "advance" in {each["action"] for each in browser.state["screen"]["options"]["backstage"]["career"]}


def test_closed_moves_come_once_their_fold_is_open(tmp_path):
    night = Night()
    browser = Browser(room_for(night.table, night.entries, tmp_path), SCREEN, Seat.of(night.ids[0]))
    assert browser.state["screen"]["options"]["moves"]["closed"] == []
    browser.follower.params = {"_closed": "1"}
    browser.update()
    assert "wrestling" in {each["key"] for each in browser.state["screen"]["options"]["moves"]["closed"]}
