"""Each public event comes when it should, and says the same whatever Creative is hiding."""

from typing import get_args

import msgspec
import pytest

from kayfabe.web.live.events import Event, Reaction, events_of
from tests.support.show import BRICK, DUTCH, IVY, LUNA, Night

SURPRISE = "the_masked_marvel"
STORIES = {}


def story(*events):
    return lambda tell: STORIES.update(dict.fromkeys(events, tell))


def match(night, secret, **terms):
    night.match(LUNA, BRICK, **{"winner": (LUNA, BRICK)[secret], "method": ("pinfall", "dq")[secret], **terms})


@story("on_air", "segment", "entrance", "bell", "control", "dice", "outcome", "interrupt", "run_in", "turn", "off_air")
def _(night, secret):
    match(night, secret, bell=False)
    night.do("next_entrance")
    night.do("ring_bell", control=LUNA)
    night.play(BRICK, "move", "interrupt")
    night.roll(IVY, "run_in", (6, 5), target=BRICK)
    night.play(IVY, "accept")
    night.do("cancel")
    night.play(IVY, "turn")
    night.do("call_off")
    night.do("end_episode")


@story("tag")
def _(night, secret):
    night.match(f"{LUNA}+{IVY}", f"{BRICK}+{DUTCH}", winner=(LUNA, BRICK)[secret])
    night.play(LUNA, "move", "tag")


@story("entrant", "elimination")
def _(night, secret):
    later = (("kid_comet", DUTCH, SURPRISE), (SURPRISE, DUTCH, "kid_comet"))[secret]
    night.match(LUNA, BRICK, *later, stipulations=["regal_wrangle"], winner=(LUNA, SURPRISE)[secret])
    night.do("enter", "kid_comet")
    night.roll(LUNA, "wrestling", (5, 6), stat="work", target="kid_comet")
    night.play(LUNA, "accept")
    night.play(LUNA, "pick", "eliminate", named="kid_comet")


@story("threat", "escape")
def _(night, secret):
    night.match(LUNA, BRICK, stipulations=["death_match"], winner=(LUNA, BRICK)[secret])
    night.play(LUNA, "move", "bad_shit")
    night.play(BRICK, "avoid")


@story("reveal", "fall", "title_change")
def _(night, secret):
    """A finish that is overridden is never told."""
    match(night, secret, title="iron_crown")
    night.do("adjust", BRICK, number="momentum", by=2)
    night.play(BRICK, "move", "heel")
    night.play(BRICK, "pick", "win")
    night.do("declare", winner=LUNA, method="pinfall")


@story("ringside", "team_change", "betrayal", "contract", "cash_in", "forfeit")
def _(night, secret):
    night.do("save_team", "_new", name="The Sparks", members=[LUNA, IVY])
    night.do("start_episode")
    night.do("angle", "contract", who=LUNA)
    night.do("cash_in", winner=("holder", "champion")[secret])
    night.do("angle", "ringside", who=IVY, job="referee")
    night.do("angle", "join", who=DUTCH, team="the_sparks")
    night.do("angle", "betray", who=IVY)
    night.do("angle", "shave", who=BRICK)


@story("top_spot")
def _(night, secret):
    match(night, secret)
    night.do("adjust", LUNA, number="audience", by=3)
    night.do("adjust", LUNA, number="advances", by=1)
    night.play(LUNA, "advance", "audience")


def heard(kind, secret):
    night, events = Night("second" if kind == "top_spot" else "first"), []
    night.do("add_npw", name="The Masked Marvel", hidden=True)
    if secret:
        night.do("plan", "match", sides=[[IVY], [SURPRISE]], winner=SURPRISE, notes="Next week")
    commit = night.table.commit

    def listen(decision):
        events.extend(msgspec.to_builtins(events_of(decision.entry, decision.state)))
        return commit(decision)

    night.table.commit = listen
    STORIES[kind](night, secret)
    return events


@pytest.mark.parametrize("kind", [each.__struct_config__.tag for each in get_args(Event) if each is not Reaction])
def test_an_event_gives_away_no_finish_and_no_surprise(kind):
    """A reaction comes from the crowd, and not from the journal."""
    one, other = heard(kind, False), heard(kind, True)
    assert kind in [each["event"] for each in one]
    assert one == other
    assert SURPRISE not in repr(one)
