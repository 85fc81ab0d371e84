"""Whether a journal from elsewhere is safe to open. A checksum shows only that it is what its maker wrote.

Values are held to their fields' types, and sizes to the limits of play, so nothing that was played is refused.
"""

import io
import re
import warnings
from collections.abc import Iterable, Iterator
from datetime import date
from functools import cache, reduce
from typing import Any

import msgspec

from kayfabe.engine.history import facts as f
from kayfabe.engine.history.fold import fold, not_undone
from kayfabe.engine.model.bracket import MOST_ENTRANTS, Bracket
from kayfabe.engine.model.match import Match
from kayfabe.engine.model.office import Office
from kayfabe.engine.model.record import Record
from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import Episode, Promotion, State
from kayfabe.engine.table import Table
from kayfabe.formats.problems import FileError, refusal, shown
from kayfabe.formats.zips import or_else
from kayfabe.journal import limits
from kayfabe.journal.replay import rehearse, replay
from kayfabe.rules.checking import pack_from_data
from kayfabe.rules.schema import Pack
from kayfabe.rules.stories.schema import HERO

LARGEST_PORTRAIT = 1_000_000
WIDEST_PORTRAIT = 1024

_PATCHES: dict[type, type[Record]] = {
    f.PromotionChanged: Promotion,
    f.SheetChanged: Wrestler,
    f.EpisodeChanged: Episode,
    f.MatchChanged: Match,
    f.OfficeChanged: Office,
}
_ID = re.compile(r"[\w-]{1,80}", re.ASCII)


def vet(entries: Iterable[f.Entry], founder: Seat) -> Table:
    """Checks imported entries, and returns the table that they lead to.

    They are read more than once. A problem's `line` is its entry.
    """
    for line, entry in enumerate(entries, 1):
        if entry.seq != line or not all(0 < seq < line for seq in entry.retracts):
            raise refusal("the journal's entries are out of order, or one is missing", line)
        _vet_types(entry)
    companions: dict[str, tuple[Pack, ...]] = {}

    def step(state: State, entry: f.Entry) -> State:
        with or_else("this entry of the journal does not fit those before it", entry.seq):
            state = fold(state, (entry,))
        if why := limits.why_too_crowded(entry, state):
            raise refusal(why, entry.seq)
        companions.update((fact.id, state.packs) for fact in entry.facts if type(fact) is f.PackSaved)
        return state

    with or_else("the journal does not add up to a promotion that can be played"):
        snapshot, latest = replay(entries, step)
        state = reduce(step, not_undone(latest), snapshot.state)
        _vet_packs(state, companions)
        for each in (snapshot.state, state):
            if fault := next(_faults(each), None):
                raise refusal(f"the journal does not add up: {fault}")
        if not state.promotion.name or (founder.player and founder.player not in state.players):
            raise refusal("the journal does not add up: the promotion has no name, or its host is missing")
        rehearse(table := Table(latest, snapshot=snapshot), founder)
    return table


def vet_portrait(name: str, picture: bytes) -> None:
    from PIL import Image

    most = f"{LARGEST_PORTRAIT // 10**6} MB and {WIDEST_PORTRAIT} pixels a side"
    message = f"the portrait {shown(name)} is not a WebP, PNG or JPEG picture of at most {most}"
    with (
        or_else(message),
        warnings.catch_warnings(action="ignore"),
        Image.open(io.BytesIO(picture), formats=("WEBP", "PNG", "JPEG")) as image,
    ):
        if len(picture) > LARGEST_PORTRAIT or max(image.size) > WIDEST_PORTRAIT:
            raise refusal(message)
        image.load()


@cache
def _field_types(kind: type[Record]) -> dict[str, Any]:
    return {field.encode_name: field.type for field in msgspec.structs.fields(kind)}


def _vet_types(entry: f.Entry) -> None:
    """Checks the types in each fact's `changes`, which decoding leaves unchecked."""
    for fact in entry.facts:
        if kind := _PATCHES.get(type(fact)):
            for name, value in getattr(fact, "changes", {}).items():
                try:
                    msgspec.convert(value, _field_types(kind)[name])
                except (KeyError, msgspec.ValidationError, RecursionError):
                    message = f"this entry of the journal gives {shown(name)} a value that it cannot have"
                    raise refusal(message, entry.seq) from None


def _vet_packs(state: State, companions: dict[str, tuple[Pack, ...]]) -> None:
    for pack in state.packs:
        # Beside the packs that it was saved with: one that it builds on may have been deleted since.
        try:
            pack_from_data(msgspec.json.decode(msgspec.json.encode(pack)), companions[pack.id], state.promotion.edition)
        except FileError as error:
            raise refusal(f"the pack {shown(pack.name)} cannot be used: {error.problems[0].message}") from None


def _faults(state: State) -> Iterator[str]:
    try:
        msgspec.json.decode(msgspec.json.encode(state), type=State)
    except msgspec.ValidationError as problem:
        yield f"it holds an impossible value ({problem})"
    for things in (state.wrestlers, state.players, state.titles, state.teams):
        yield from (f"the id {shown(key)} is not valid" for key in things if not _is_id(key, things[key].id))
    for each in state.wrestlers.values():
        if not re.fullmatch("[0-9a-f]*", each.portrait + each.clip):
            yield f"the sheet of {shown(each.name)} holds an impossible value"
    # An impossible date raises.
    for listing in state.league.listings.values():
        date.fromisoformat(listing.date or date.min.isoformat())
    for tournament in state.league.tournaments.values():
        entrants = sum(Bracket(tournament).entrants, ()) if len(tournament.entrants) <= MOST_ENTRANTS else ("",)
        if not set(entrants) <= state.wrestlers.keys():
            yield f"the draw of {shown(tournament.name)} is impossible"
    if not state.settings.starting_momentum:
        yield "a setting holds an impossible value"
    on_screen = (*(state.match.wrestlers if state.match else ()), *(s.who if (s := state.episode.segment) else ()))
    yield from (f"{shown(who)} is on screen but was never signed" for who in on_screen if who not in state.wrestlers)
    if not set(_named_by_career(state)) <= state.wrestlers.keys():
        yield "the career names someone who was never signed"
    office = state.office
    if any(HERO not in each.cast for each in (*office.stories, *([office.scene] if office.scene else ()))):
        yield "a story has no hero"


def _named_by_career(state: State) -> Iterator[str]:
    career, office = state.career, state.office
    yield from (each.who for each in career.hall)
    yield from (each.who for each in career.memories)
    yield from (each.other for each in career.deals if each.other)
    yield from (who for each in office.stories for who in each.cast.values())
    yield from (*office.scene.cast.values(), *office.scene.asked) if office.scene else ()
    yield from (who for plan in office.card if plan.slot for who in (plan.slot.hero, *plan.slot.cast.values()))


def _is_id(key: str, own: str) -> bool:
    return key == own and _ID.fullmatch(key) is not None
