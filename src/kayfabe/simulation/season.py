"""One season: a new promotion, played by bots and counted from its journal."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from kayfabe.bots import league
from kayfabe.bots.crew import Crew
from kayfabe.engine.errors import Refused
from kayfabe.engine.history import facts as f
from kayfabe.engine.play import repertoire
from kayfabe.engine.table import Table
from kayfabe.rules.book import Rulebook, rulebook
from kayfabe.rules.schema import Pack
from kayfabe.rules.vocabulary import FINISHER, FIRST, STATS, EditionId

LAST_RESORTS = frozenset(
    ("adjust", "call_off", "cancel", "correct_match", "declare", "edit_wrestler", "end_lasting", "undo", "waive")
)
EARLY = 3
"""Episodes in which a Gimmick's own stats have yet to be drowned out by Advances."""
_GAINS = {"audience": "audience_gained", "momentum": "momentum_gained", "advances": "advances", "injuries": "injuries"}


class Booking(NamedTuple):
    """A season to play. It depends on nothing else, so any process can play it."""

    seed: int
    number: int
    episodes: int
    players: int
    packs: tuple[Pack, ...] = ()
    featured: tuple[str, ...] = ()
    """Gimmicks that take turns at a guaranteed place."""
    edition: EditionId = FIRST


@dataclass
class Counts:
    """Whole numbers only, so that seasons add up the same in any order."""

    totals: Counter[str] = field(default_factory=Counter)
    measures: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By (Gimmick, measure)."""
    moves: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By (Gimmick, move). NPWs and wrestlers with no Gimmick count under an empty one."""
    options: Counter[tuple[str, str, str]] = field(default_factory=Counter)
    stipulations: Counter[str] = field(default_factory=Counter)
    stakes: Counter[str] = field(default_factory=Counter)
    problems: list[str] = field(default_factory=list)


def line_up(booking: Booking) -> list[str]:
    """Seasons deal from one shuffled deck of Gimmicks after another, so that each is played about as often."""
    deck = list(rulebook(booking.packs, booking.edition).gimmicks)
    hands = max(len(deck) // booking.players, 1)
    Random(f"{booking.seed} deck {booking.number // hands}").shuffle(deck)
    hand = deck[booking.number % hands * booking.players :][: booking.players]
    if booking.featured and (star := booking.featured[booking.number % len(booking.featured)]) not in hand:
        hand[0] = star
    return hand


def play(booking: Booking) -> Counts:
    counts, rng = Counts(), Random(f"{booking.seed} season {booking.number}")
    entries: list[f.Entry] = []
    table = None
    for episode in range(1, booking.episodes + 1):
        if table is None:
            table = league.found(
                "Simulated Wrestling", rng, edition=booking.edition, packs=booking.packs, on_entry=entries.append
            )
            for gimmick in line_up(booking):
                league.sign_bot(table, rng, gimmick)
            crew = Crew(rng, unattended=True)
        counts.totals["episodes"] += 1
        try:
            league.play_episode(table, crew)
        except (league.Stuck, Refused) as problem:
            counts.totals["stuck"] += 1
            counts.problems.append(f"Season {booking.number + 1}, Episode {episode}: {problem}")
            table = None
        else:
            _count(counts, table, entries)
        entries.clear()
    return counts


def _count(counts: Counts, table: Table, entries: list[f.Entry]) -> None:
    state, measures = table.state, counts.measures
    gimmick = {who: "" if each.npw else each.gimmick for who, each in state.wrestlers.items()}

    def move_id(who: str, key: str) -> str:
        return state.wrestlers[who].finisher if key == FINISHER else key

    for entry in entries:
        counts.totals["commands"] += 1
        counts.totals["last_resorts"] += entry.action in LAST_RESORTS
        for fact in entry.facts:
            if type(fact) is f.NumberChanged:
                if fact.by > 0 and fact.number in _GAINS and not _is_reset(entry, fact):
                    measures[gimmick[fact.who], _GAINS[fact.number]] += fact.by
                elif fact.number == "momentum":
                    measures[gimmick[fact.who], "momentum_spent"] -= fact.by
            elif type(fact) is f.MoveMade:
                counts.moves[gimmick[fact.who], move_id(fact.who, fact.move)] += 1
            elif type(fact) is f.Rolled and fact.roll.stat in STATS and state.episode.number <= EARLY:
                measures[gimmick[fact.roll.who], "rolls"] += 1
                measures[gimmick[fact.roll.who], "full_hits"] += fact.roll.tier == "full"
            elif type(fact) is f.Picked:
                counts.options[gimmick[fact.who], move_id(fact.who, fact.move), fact.option] += 1
            elif type(fact) is f.Departed and fact.status == "fired":
                measures[gimmick[fact.who], "firings"] += 1
            elif type(fact) is f.TopSpotChanged:
                measures[gimmick[fact.who], "audience_gained"] += fact.held
            elif type(fact) is f.Grew:
                counts.totals["growths"] += 1
            elif type(fact) is f.MatchEnded:
                counts.totals["matches"] += 1
                counts.stipulations.update(fact.result.stipulations)
                counts.stakes.update(fact.result.stakes)
                measures.update((gimmick[who], "matches") for side in fact.result.sides for who in side)
                measures.update((gimmick[who], "wins") for who in fact.result.winners)
    for each in state.wrestlers.values():
        if each.played and not each.npw:
            measures[each.gimmick, "episodes"] += 1
            measures[each.gimmick, "audience"] += each.audience
            # A move that is only a standing rule is never made, so it counts once for each Episode that it is held.
            held = dict.fromkeys(repertoire.own_moves(state.book, each))
            counts.moves.update((each.gimmick, key) for key in held if is_standing_only(state.book, key))


def _is_reset(entry: f.Entry, change: f.NumberChanged) -> bool:
    """Whether Audience only went back up to its base because the promotion grew."""
    if change.number != "audience":
        return False
    before = entry.facts[: next(at for at, fact in enumerate(entry.facts) if fact is change)]
    return any(type(fact) is f.Grew for fact in before)


def is_standing_only(book: Rulebook, key: str) -> bool:
    return key in book.moves and not book.moves[key].roll and not book.moves[key].result
