"""A promotion with some history, to look around in."""

from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from kayfabe.booking import surprise
from kayfabe.booking.drafting import book_it
from kayfabe.bots import league
from kayfabe.bots.crew import Crew
from kayfabe.engine.history.facts import Entry, PromotionChanged
from kayfabe.engine.model.seats import CREATIVE
from kayfabe.engine.table import Table
from kayfabe.engine.views import creative_view

NAME = "Neon Harbour Pro"
EPISODES = 6
SEED = 1


class _Star(NamedTuple):
    gimmick: str
    role: str
    name: str
    pronouns: str
    finisher_name: str


_ROSTER = (
    _Star("golden_boy", "heel", "Sterling Vandermere", "he/him", "The Trust Fund"),
    _Star("high_flyer", "babyface", "Gaviota Eléctrica", "she/her", "Storm Warning"),
    _Star("monster", "heel", "Dredge", "he/him", "The Low Tide"),
    _Star("veteran", "babyface", "Tugboat Mae Malloy", "she/her", "Last Ferry Home"),
    _Star("technician", "heel", "Doctor Bowline", "they/them", "The Granny Knot"),
    _Star("anti_hero", "babyface", "Wildcat Okonkwo", "he/him", "The Picket Line"),
)
_TITLES = (("Harbour Heavyweight Championship", 0), ("Lighthouse Championship", 3))
"""Each with its first holder's place on the roster."""
_DESCRIPTION = "Friday nights in a converted fish market. The ring is new, the smell is not."


def promotion(seed: int = SEED) -> list[Entry]:
    """The demo's journal: six Episodes played by bots, and a card for the seventh."""
    entries: list[Entry] = []
    rng = Random(seed)
    table = league.found(NAME, rng, on_entry=entries.append)
    table.do(CREATIVE, "edit_promotion", description=_DESCRIPTION)
    stars = [_sign(table, star, rng) for star in _ROSTER]
    for title, place in _TITLES:
        table.do(CREATIVE, "save_title", "_new", name=title, holders=[stars[place]])
    crew = Crew(rng, unattended=True)
    for _ in range(EPISODES):
        league.play_episode(table, crew)
    # Anyone who was fired is replaced before the keys change hands.
    attended = Crew(rng)
    while act := attended.next(table):
        table.submit(act.seat, act.command)
    entries.append(Entry(table.seq + 1, "edit_promotion", "sheet", (PromotionChanged({"auto_creative": False}),)))
    table = Table([*table.entries, entries[-1]], snapshot=table.snapshot, on_entry=entries.append)
    for command in book_it(lambda: creative_view(table.state), table.state.book, rng):
        table.submit(CREATIVE, command)
    return entries


def _sign(table: Table, star: _Star, rng: Random) -> str:
    offer = table.offer(CREATIVE, f"make_wrestler:{star.gimmick}")
    rolled = surprise.wrestler([offer], table.view(CREATIVE).show, rng)
    particulars = {key: value for key, value in star._asdict().items() if key != "gimmick"}
    table.submit(CREATIVE, replace(rolled, args=rolled.args | particulars))
    who = next(reversed(table.state.wrestlers))
    table.do(CREATIVE, "set_bot", who)
    return who
