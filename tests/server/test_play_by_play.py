"""A screen is sent the latest of the play-by-play, and can ask for the rest."""

import re

import jsonpatch

from tests.support.ringside import Night


def numbers(lines):
    return [int(number) for number in re.findall(r"<i>Line (\d+)", str(lines))]


def test_rejoining_sends_only_the_latest_lines_and_the_rest_on_demand(server):
    night = Night()
    for number in range(200):
        night.do(night.ids[0], "say", line=f"<i>Line {number}")
    night.open(server)
    player = night.seat(night.ids[0])
    show = player.screen("play")["show"]
    assert (numbers(show["log"]), show["log_is_whole"]) == (list(range(150, 200)), False)
    assert numbers(player.get("data/log").json()) == list(range(200))


def test_a_new_line_is_sent_alone_and_a_struck_one_leaves_every_screen(server):
    night = Night()
    night.open(server)
    player = night.seat(night.ids[0])
    socket = player.watch("play")
    state = socket.next()["snapshot"]
    for number in range(60):
        player.do("say", line=f"<i>Line {number}")
        patch = socket.next()["patch"]
        assert numbers([each for each in patch if each["path"].startswith("/show/log")]) == [number]
        state = jsonpatch.apply_patch(state, patch)
    assert numbers(state["show"]["log"]) == list(range(10, 60))
    night.room.creative.do("strike", line=state["show"]["log"][-2]["said"])
    state = jsonpatch.apply_patch(state, socket.next()["patch"])
    assert 59 in numbers(state) and 58 not in numbers(state)
