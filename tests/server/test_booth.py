"""Creative's screen, followed through its patches."""

import pytest

from kayfabe.engine.model.seats import CREATIVE
from kayfabe.web.creative.screen import SCREEN
from tests.support.random_play import RandomPlay
from tests.support.ringside import Night
from tests.support.screens import Browser, room_for


def ways_on(screen):
    choices, prompt, moves = screen["choices"], screen["acting"]["prompt"], screen["moves"]
    offers = [each["offer"] for each in choices["director"]["steps"]] if choices else [screen["off_air"]["start"]]
    offers += [each for theirs in choices["npws"].values() for each in theirs] if choices else []
    offers += [each["offer"] for each in moves["ready"].values()] if moves else []
    return [*prompt["offers"], *(each["offer"] for each in prompt["reactions"])] if prompt else offers


class Watched(RandomPlay):
    room = None

    def watch(self, folder):
        self.room = room_for(self.table, self.journal, folder)
        self.booth = Browser(self.room, SCREEN, CREATIVE)

    @property
    def screen(self):
        return self.booth.state["screen"]

    def _check(self, before, entry):
        if self.room is None:
            return
        self.room.refresh()
        self.booth.update()
        if entry.seq % 10 == 0:
            who = self.rng.choice(list(self.state.wrestlers))
            assert Browser(self.room, SCREEN, CREATIVE, sheet=who).state["screen"]["sheet"]["person"]["id"] == who
        if not self.state.prompt:
            assert self.screen == Browser(self.room, SCREEN, CREATIVE).state["screen"]
        usable = [each for each in ways_on(self.screen) if not each.get("why_not") and each["action"] != "cancel"]
        assert usable, self.room.moment.show.waiting


@pytest.mark.parametrize("seed", range(3))
def test_with_no_phones_there_is_always_a_way_on_and_nothing_stale(seed, tmp_path):
    play = Watched(seed, players=3, npws=2)
    first, second, *_ = play.state.wrestlers
    play.do("plan", "match", sides=[[first], [second]], winner=first)
    play.watch(tmp_path)
    play.episode()
    assert play.screen["off_air"]["start"]["label"] == "Start Episode 2"


def test_the_button_that_ends_a_clock_series_goes_once_it_is_used(tmp_path):
    play = Watched(0, players=0, npws=2)
    first, second = play.state.wrestlers
    play.hire()
    play.do("start_episode")
    play.settle()
    play.do("start_now", "match", sides=[first, second], stakes=["beat_the_clock"])
    play.do("declare", winner=first)
    play.do("settle_stakes", minutes=4, seconds=30)
    play.watch(tmp_path)
    assert play.screen["todos"]["close_clock"] and not play.state.office.todos
    play.do("close_clock")
    assert play.screen["todos"]["close_clock"] is None


def test_a_card_is_not_called_ready_while_a_player_is_left_off_it(server):
    night = Night(3, on_air=False)
    night.creative("plan", "match", sides=[[who] for who in night.ids[:2]])
    creative = night.open(server).creative
    assert creative.screen("creative")["screen"]["off_air"]["left_out"] == "獣神 🔥"
    assert creative.call("POST", "/book-it").is_success
    assert creative.screen("creative")["screen"]["off_air"]["left_out"] == ""


def test_the_first_card_keeps_a_hot_feud_to_the_basic_rules(server):
    night = Night(on_air=False)
    night.give(night.ids[0], f"heat:{night.ids[1]}", 4)
    creative = night.open(server).creative
    assert creative.call("POST", "/book-it").is_success
    card = creative.call("GET", "/view").json()["view"]["office"]["card"]
    assert any(plan.get("sides") for plan in card) and not any(plan.get("stipulations") for plan in card)


def owe_a_hard_move(night):
    who = night.ids[0]
    night.creative("start_now", "segment", who=[who])
    night.do(who, "move", "cut_a_promo")
    night.do(who, "accept")
    return night.table.state.office.todos[-1].id


def test_tonights_todos_come_first_and_old_ones_are_sent_only_when_unfolded(tmp_path):
    night, kept = Night(dice=((1, 1),)), []
    for _ in range(3):
        kept.append(owe_a_hard_move(night))
        night.creative("keep", str(kept[-1]))
        night.creative("end_episode")
        night.creative("start_episode")
    first, second, third = (owe_a_hard_move(night) for _ in range(3))
    room = room_for(night.table, night.entries, tmp_path)

    def ids(**params):
        todos = Browser(room, SCREEN, CREATIVE, **params).state["screen"]["todos"]
        return [[each["id"] for each in todos[group]] for group in ("urgent", "recent", "older")], todos["older_count"]

    assert ids() == ([[third, second], [first, kept[2]], []], 2)
    assert ids(older="1")[0][2] == [kept[1], kept[0]]


def test_whatever_brings_a_third_public_warning_says_so():
    night = Night(dice=((5, 5),))
    nino, jake = night.ids
    night.creative("start_now", "match", sides=[[nino], [jake]], stipulations=["mountevans"])
    night.creative("ring_bell", control=nino)

    def interrupt():
        (offer,) = night.table.offers_of(CREATIVE, "move", item="interrupt", act_for=jake)
        return offer.warning, [each.hint for each in offer.field("pay").choices]

    warning = "This sets off Third Public Warning."
    night.give(jake, "counter:warning", 1)
    assert interrupt() == ("", ["", ""])
    night.give(jake, "counter:warning", 1)
    assert interrupt() == ("", ["", warning])
    night.give(jake, "momentum", -5)
    assert interrupt() == (warning, ["", warning])
    night.do(nino, "move", "wrestling", stat="work")
    night.do(nino, "accept")
    hints = {offer.item: offer.hint for offer in night.table.offers_of(CREATIVE, "pick")}
    assert (hints["trick"], hints["momentum"]) == (warning, "")
