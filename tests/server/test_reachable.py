"""Whatever the engine offers a seat, one of that seat's screens has a way to do."""

import re
from pathlib import Path

import pytest

from kayfabe import CREATIVE, Seat
from kayfabe.engine.actions import ACTIONS
from kayfabe.web.creative import screen as creative
from kayfabe.web.desk import screen as desk
from kayfabe.web.play import screen as play
from tests.support.random_play import RandomPlay
from tests.support.screens import as_json, context_of, room_for

ROOT = Path(__file__).parents[2]
WEB = "src/kayfabe/web"
BOTS_ONLY = {"automate_creative", "recast_bot"}
BOTS_ONLY |= {"begin_story", "bring_back", "drop_story", "fill_slot", "induct", "play_scene", "set_ladder"}
ANY_STRING, FETCHED = r'"(\w+)(?:"|:\{)', r'(?:action[=:] ?|perform\(|\[)"(\w+)"'
ON_DEMAND = (
    *(
        f"{WEB}/{each}"
        for each in ("creative/dialogs.py", "content", "portraits", "season", "seats", "sound", "transfer")
    ),
    "src/kayfabe/season/amending.py",
)
"""Dialogs and pages that are built when they are asked for."""


def named(pattern, *paths):
    files = (file for path in paths for file in (ROOT / path, *(ROOT / path).rglob("*")))
    written = (
        file for file in files if file.suffix in (".py", ".ts", ".tsx", ".html") and file.parent.name != "generated"
    )
    return {name for file in written for name in re.findall(pattern, file.read_text(encoding="utf-8"))}


def carried(part):
    if isinstance(part, dict):
        return {part.get("action")}.union(*map(carried, part.values()))
    return set().union(*map(carried, part)) if isinstance(part, list) else set()


def test_every_action_is_named_by_some_screen():
    """A prompt's answers are drawn whatever they are called."""
    others = {name for name, action in ACTIONS.items() if action.area != "prompt"}
    assert others - named(ANY_STRING, "client", WEB, *ON_DEMAND) == BOTS_ONLY


@pytest.mark.parametrize("edition", ["first", "second"])
def test_what_a_seat_is_offered_in_a_night_is_on_its_own_screens(edition, tmp_path):
    game = RandomPlay(3, players=3, edition=edition, crowds=True)
    game.do("add_player", name="Ana")
    ana, hers = Seat("player", next(iter(game.state.players))), game.state.player_wrestlers()[0].id
    room = room_for(game.table, game.journal, tmp_path)
    screens = {CREATIVE: (creative.SCREEN, desk.SCREEN), ana: (play.SCREEN,)}
    offered = {seat: set() for seat in screens}
    shown = {
        CREATIVE: named(FETCHED, "client") | named(ANY_STRING, *ON_DEMAND) | BOTS_ONLY,
        ana: named(FETCHED, "client/play", "client/table", "client/board")
        | named(ANY_STRING, f"{WEB}/portraits", f"{WEB}/sound"),
    }

    def look():
        room.refresh()
        for seat, theirs in screens.items():
            now = {offer.action for offer in game.table.offers(seat) if offer.enabled}
            offered[seat] |= now
            for screen in theirs if now - shown[seat] else ():
                context = context_of(room, seat, sheet=hers, _sheet="1")
                shown[seat] |= carried(as_json(screen.build(context, None)))

    look()
    game.do("assign_wrestler", wrestler=hers, player=ana.player)
    game.do("adjust", hers, number="advances", by=1)
    look()
    game.do("start_episode")
    game.settle()
    game.book(())
    while not game.can("end_episode"):
        look()
        game.step()
    look()
    if game.table.offers_of(ana, "claim_advance"):
        game.table.do(ana, "choose_want", want="A clean win")
        game.table.do(ana, "claim_advance", "want")
        look()
        assert "uphold_claim" in offered[CREATIVE]
    assert {seat.kind: sorted(offered[seat] - shown[seat]) for seat in screens} == {"creative": [], "player": []}
