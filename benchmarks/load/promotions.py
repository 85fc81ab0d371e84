"""Promotions of seven players, each with a roster, Heat, a title and a booked card of its own."""

from random import Random
from typing import NamedTuple

from kayfabe.booking import surprise
from kayfabe.booking.quick_start import quick_start
from kayfabe.bots import league
from kayfabe.bots.crew import Crew
from kayfabe.engine.history.facts import Entry, PromotionChanged
from kayfabe.engine.model.forms import Command
from kayfabe.engine.model.seats import CREATIVE, Seat
from kayfabe.engine.show.staging import why_not_fit
from kayfabe.engine.table import Table
from kayfabe.engine.views import CreativeView, creative_view
from kayfabe.journal import Folder

PLAYERS = 7


class Promotion(NamedTuple):
    code: str
    tokens: list[str]
    """Creative's, then each player's."""
    wrestlers: list[str]
    """Those who can wrestle tonight."""
    npws: list[str]


def new(folder: Folder, seed: int) -> Promotion:
    """Its first Episode has just gone on the air."""
    entries: list[Entry] = []
    rng, table = Random(seed), Table.new(f"Promotion {seed}", on_entry=entries.append)
    for _ in range(PLAYERS):
        table.submit(CREATIVE, surprise.wrestler(table.offers_of(CREATIVE, "make_wrestler"), _view(table).show, rng))
    table.submit(CREATIVE, quick_start(table, rng, 2))
    return _hand_over(folder, table, entries)


def old(folder: Folder, episodes: int) -> Promotion:
    """Bots played all those Episodes, and people are about to play the next."""
    entries: list[Entry] = []
    rng = Random(1)
    table, crew = league.found("Old Promotion", rng, on_entry=entries.append), Crew(rng, unattended=True)
    for _ in range(PLAYERS):
        league.sign_bot(table, rng)
    for _ in range(episodes):
        league.play_episode(table, crew)
    for _ in range(PLAYERS - len(table.state.player_wrestlers())):
        league.sign_bot(table, rng)
    for each in table.state.player_wrestlers():
        table.do(CREATIVE, "set_bot", each.id)
    entries.append(Entry(table.seq + 1, "edit_promotion", "sheet", (PromotionChanged({"auto_creative": False}),)))
    return _hand_over(folder, Table(entries, on_entry=entries.append), entries)


def _view(table: Table) -> CreativeView:
    return creative_view(table.state)


def _hand_over(folder: Folder, table: Table, entries: list[Entry]) -> Promotion:
    wrestlers, seats = [each.id for each in table.state.player_wrestlers()][:PLAYERS], [CREATIVE]
    for number, who in enumerate(wrestlers, 1):
        table.do(CREATIVE, "add_player", name=f"Player {number}")
        seats.append(Seat("player", player=next(reversed(table.state.players))))
        table.do(CREATIVE, "assign_wrestler", wrestler=who, player=seats[-1].player)
        for offer in table.offers_of(seats[-1], "done_asking"):
            table.submit(seats[-1], Command(offer.id))
    table.do(CREATIVE, "start_episode")
    fit = [each for each in table.state.wrestlers.values() if not why_not_fit(table.state, each.id, wrestling=True)]
    wrestlers = [each.id for each in fit if each.id in wrestlers]
    npws = [each.id for each in fit if each.npw and not each.hidden]
    code = folder.create(entries)
    with folder.open(code) as journal:
        return Promotion(code, [journal.issue(seat) for seat in seats], wrestlers, npws)
