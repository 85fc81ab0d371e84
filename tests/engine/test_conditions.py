"""A move's targets are sifted only by the conditions that say they ask about one."""

from types import SimpleNamespace

import pytest

from kayfabe.engine.play import conditions
from kayfabe.rules.vocabulary import CONDITIONS
from tests.support.ringside import Night


@pytest.mark.parametrize("name", CONDITIONS)
def test_a_condition_reads_the_target_only_if_it_says_so(name):
    night = Night()
    night.creative("start_now", "match", sides=[[who] for who in night.ids])
    argument = "look:1" if name == "stat" else "1"
    untargeted, needs = (
        SimpleNamespace(me=night.ids[0], stat=None, move="", first_time=False),
        (f"not {name}:{argument}",),
    )
    try:
        conditions.hold(night.table.state, untargeted, needs)
        reads_target = False
    except AttributeError:
        reads_target = True
    assert reads_target == conditions.ask_about_target(needs)
