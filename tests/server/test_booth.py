"""Creative's screen, drawn after every command of random play."""

import re

import pytest

from kayfabe.engine.model.seats import CREATIVE
from kayfabe.web.creative.screen import SCREEN
from tests.support.random_play import RandomPlay
from tests.support.ringside import Night
from tests.support.screens import Follower, room_for

WAYS_ON = ("next-step", "prompt", "moves", "npws")
CONTROL = re.compile(r"<(?:button|form)(?![^>]* disabled)[^>]* data-(?:offer|form|fetch|api)=[^>]*>")


class Watched(RandomPlay):
    room = None

    def watch(self, folder):
        self.room = room_for(self.table, self.journal, folder)
        self.booth = Follower(self.room, SCREEN, CREATIVE)

    def _check(self, before, entry):
        if self.room is None:
            return
        self.room.refresh()
        self.booth.update(**{"sheet": self.rng.choice(list(self.state.wrestlers))} if entry.seq % 10 == 0 else {})
        controls = [tag for name in WAYS_ON for tag in CONTROL.findall(self.booth.html[name])]
        assert [tag for tag in controls if '"cancel"' not in tag], self.room.moment.show.waiting


@pytest.mark.parametrize("seed", range(3))
def test_with_no_phones_there_is_always_a_way_on_and_nothing_stale(seed, tmp_path):
    play = Watched(seed, players=3, npws=2)
    first, second, *_ = play.state.wrestlers
    play.do("plan", "match", sides=[[first], [second]], winner=first)
    play.watch(tmp_path)
    play.episode()
    assert "Read the recap" in play.booth.html["next-step"]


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
    play.booth.update()
    assert "close_clock" in play.booth.html["todos"] and not play.state.office.todos
    play.do("close_clock")
    assert "close_clock" not in play.booth.html["todos"]


def test_a_card_is_not_called_ready_while_a_player_is_left_off_it(server):
    night = Night(3, on_air=False)
    night.creative("plan", "match", sides=[[who] for who in night.ids[:2]])
    creative = night.open(server).creative
    assert "Not on the card: 獣神 🔥" in creative.get("creative").text
    assert creative.call("POST", "/book-it").is_success
    assert "The card is ready" in creative.get("creative").text


def test_the_first_card_keeps_a_hot_feud_to_the_basic_rules(server):
    night = Night(on_air=False)
    night.give(night.ids[0], f"heat:{night.ids[1]}", 4)
    creative = night.open(server).creative
    assert creative.call("POST", "/book-it").is_success
    card = creative.call("GET", "/view").json()["view"]["office"]["card"]
    assert any(plan.get("sides") for plan in card) and not any(plan.get("stipulations") for plan in card)
