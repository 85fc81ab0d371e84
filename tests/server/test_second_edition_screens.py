"""What the screens are sent at a second-edition table."""

from random import Random

import pytest

from kayfabe import CREATIVE, Seat, Table
from kayfabe.bots.crew import Crew
from kayfabe.web.creative.screen import booth
from kayfabe.web.play.screen import play
from kayfabe.web.table.public import public
from tests.support.screens import context_of, room_for

CAST = {"ava": "monster", "bo": "technician", "cy": "veteran", "di": "jobber"}


class Night:
    def __init__(self, folder, *, automated=False, **settings):
        entries = []
        self.table = Table.new("Second Wind", edition="second", dice=lambda: (1, 2), on_entry=entries.append)
        if automated:
            self.do("automate_creative")
        for who, gimmick in CAST.items():
            self.do("make_wrestler", gimmick, name=who.title())
        if settings:
            self.do("edit_settings", **settings)
        self.room = room_for(self.table, entries, folder)

    def do(self, action, item="", /, **args):
        self.table.do(CREATIVE, action, item, **args)

    def match(self, *sides, **terms):
        self.do("start_episode")
        self.do("start_now", "match", sides=[side.split("+") for side in sides], control="ava", **terms)
        self.do("ring_bell")

    def context(self, seat=None, **params):
        self.room.refresh()
        return context_of(self.room, seat, **params)

    def phone(self, who, **params):
        return play(self.context(Seat.of(who), **params), None)

    @property
    def show(self):
        return public(self.context())


@pytest.fixture
def night(tmp_path):
    return Night(tmp_path)


def test_stroke_and_mythic_boxes_are_left_out_until_they_are_in_play(night):
    assert (night.show.promotion.has_stroke, night.show.promotion.mythic) == (False, ())
    night.do("edit_settings", mythic_moments=True)
    assert len(night.show.promotion.mythic) == 6


def test_the_top_spot_opens_with_over_which_is_no_roll(night):
    night.do("edit_wrestler", "ava", top_spot=True)
    night.do("start_episode")
    assert night.show.people["ava"].top_spot
    phone = night.phone("ava")
    assert (phone.turn.text, phone.options.moves.order) == ("Your move: Over", ("over",))


def test_an_icon_is_shown_what_can_change_anyones_open_roll(night):
    night.do("edit_wrestler", "cy", advanced_role="icon")
    night.match("ava", "bo")
    night.do("adjust", "cy", number="momentum", by=2)
    night.table.do(Seat.of("ava"), "move", "wrestling")
    assert [each.offer.item for each in night.phone("cy").prompt.bends] == ["babyface"]
    assert night.phone("di").prompt is None


def test_each_helper_comes_with_what_heat_would_add(night):
    night.match(*CAST, stipulations=["battle_royal"])
    night.do("adjust", "ava", number="heat:di", by=2)
    wrestling, heat = night.phone("ava").options.moves.ready["wrestling"], night.table.state.wrestlers["ava"].heat
    assert "helper" in [field.name for field in wrestling.fields]
    for who in ("bo", "cy", "di"):
        assert wrestling.bonuses[f"helper:{who}"] == {"heat": heat.get(who, 0)}


def test_walk_out_comes_last_asks_first_and_shows_on_the_stage(night):
    night.match("ava+bo", "cy+di")
    night.do("adjust", "bo", number="momentum", by=2)
    moves = night.phone("bo").options.moves
    assert moves.order[-1] == "walk_out" and moves.ready["walk_out"].offer.warning
    night.table.do(Seat.of("bo"), "move", "walk_out")
    assert [spot.place for spot in night.show.stage.scene.corners[0].spots] == ["legal", "walked"]


def test_the_crowd_is_public_and_creative_can_change_it(tmp_path):
    night = Night(tmp_path, crowds=True)
    night.do("start_episode", crowd="cold_house")
    crowd = night.show.in_force.crowd
    assert crowd.name == night.table.state.book.crowds["cold_house"].name and crowd.rules
    assert booth(night.context(CREATIVE), None).set_crowd
    night.do("set_crowd", crowd=None)
    assert night.show.in_force is None


@pytest.mark.parametrize("owes_over", [False, True])
def test_an_automated_creative_answers_a_claim_while_the_show_waits_for_that_player(tmp_path, owes_over):
    night = Night(tmp_path, automated=True)
    night.do("edit_wrestler", "ava", top_spot=owes_over)
    night.do("start_episode")
    if not owes_over:
        night.do("start_now", "segment", who=["ava"])
    night.table.do(Seat.of("ava"), "claim_advance", "story")
    assert [goal.claimed for goal in night.phone("ava").options.backstage.ambitions.goals] == [False, True]
    act = Crew(Random(1)).next(night.table)
    night.table.submit(act.seat, act.command)
    assert night.table.state.wrestlers["ava"].advances == 1
