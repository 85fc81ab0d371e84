"""Snapshots, patches and events."""

import jsonpatch
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import Struct

from kayfabe.web.live.diff import diff
from kayfabe.web.live.moment import Memo
from tests.support.ringside import Night
from tests.support.screens import as_json


class Terse(Struct, omit_defaults=True):
    count: int = 0
    name: str | None = None
    items: tuple = ()
    table: dict = {}


KEYS = st.sampled_from(["a", "b", "a/b", "~1", ""])
NUMBERS = st.integers(2, 5)
VALUES = st.recursive(
    st.none() | NUMBERS | KEYS,
    lambda inner: (
        st.lists(inner, max_size=6).map(tuple)
        | st.dictionaries(KEYS, inner, max_size=3)
        | st.builds(
            Terse,
            st.integers(0, 1),
            st.none() | KEYS,
            st.lists(inner, max_size=3).map(tuple),
            st.dictionaries(KEYS, inner, max_size=2),
        )
    ),
    max_leaves=12,
)
WINDOWS = st.lists(NUMBERS, max_size=8).map(tuple)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.tuples(VALUES, VALUES) | st.tuples(WINDOWS, WINDOWS))
def test_a_patch_turns_one_value_into_the_other(pair):
    old, new = ({"root": each} for each in pair)
    assert jsonpatch.apply_patch(as_json(old), as_json(diff(old, new))) == as_json(new)


def test_a_memo_answers_with_the_same_object_until_an_argument_changes():
    memo = Memo()
    first = memo(list, (1, 2), key="one")
    memo(list, (3,), key="other")
    assert memo(list, (1, 2), key="one") is first
    assert memo(list, (1, 3), key="one") == [1, 3]


def match(server):
    night = Night()
    night.creative("start_now", "match", sides=[[who] for who in night.ids], winner=night.ids[0])
    night.creative("ring_bell", control=night.ids[0])
    return night, night.open(server), night.seat(night.ids[0])


def test_a_program_can_ask_for_patches_in_place_of_whole_parts(server):
    _, _, player = match(server)
    whole, patched = player.watch(), player.watch(query="?frames=patches")
    state, first = patched.next()["snapshot"], whole.next()
    assert state == first
    for action in (("move", "wrestling"), ("accept",)):
        player.do(*action)
        (frame,), (parts,) = patched.drain(), whole.drain()
        state = jsonpatch.apply_patch(state, frame["patch"])
        assert state == player.view()
        assert parts.keys() <= state.keys()


def test_an_event_is_sent_once_and_never_to_a_screen_that_comes_later(server):
    night, room, player = match(server)
    socket = player.watch("play")
    socket.drain()
    player.do("move", "wrestling", stat="work")
    (frame,) = socket.drain()
    assert [each["dice"] for each in frame["events"] if each["event"] == "dice"] == [
        player.view()["view"]["show"]["roll"]["dice"]
    ]
    socket.send(params={"again": "1"})
    later = night.seat(night.ids[1]).watch("play")
    assert not [frame for frame in later.drain() + socket.drain() if "events" in frame]
    room.creative.do("undo")
    assert [list(frame) for frame in socket.drain()] == [["patch"]]
