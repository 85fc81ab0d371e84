"""Taking back the latest move. Undo appends a retraction; it skips prep and sheet edits, and never rerolls."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

import msgspec

from kayfabe.engine.actions.league.creatives import whose_night
from kayfabe.engine.batches import QUICK_START
from kayfabe.engine.errors import Illegal, Stale, WrongSeat
from kayfabe.engine.history import facts as f
from kayfabe.engine.history import held_dice
from kayfabe.engine.history.fold import not_undone
from kayfabe.engine.model.forms import Command, Offer
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.views.creatives import is_sidelined
from kayfabe.rules.vocabulary import HIGHEST_BASE


def is_public(entry: f.Entry) -> bool:
    """Whether the entry is not prep. Undo's id counts only these, so that it reveals nothing of Creative's prep."""
    return entry.kind == "play" or bool(entry.retracts)


def reach(entries: Iterable[f.Entry]) -> int:
    """The first entry that undo could ever take back: the start of the Episode before the highest started, or 0."""
    starts = {fact.number: entry.seq for entry in entries for fact in entry.facts if type(fact) is f.EpisodeStarted}
    return starts.get(max(starts, default=0) - 1, 0)


def offers(state: State, entries: Sequence[f.Entry], public: int, seat: Seat) -> list[Offer]:
    taken = _latest(entries)
    if not taken or is_sidelined(state, seat) or not _may_undo(seat, taken) or _reopens_anothers(state, seat, taken):
        return []
    if not _may_undo(seat, amendments := _amendments_on(state, taken, entries)):
        return []
    kinds = {type(fact) for entry in taken for fact in entry.facts}
    warning = "Everyone has seen that finish, and undo cannot change that." if f.Revealed in kinds else ""
    if any(entry.kind != "play" for entry in taken):
        warning = "What has been done since with its wrestlers, its title and the card is undone too."
    if amendments:
        warning = f"A result that was amended since depends on this, and goes back to what it was. {warning}".strip()
    hint = ""
    if f.Rolled in kinds:
        hint = "The same dice come back when they next make that move."
    elif f.RollSettled in kinds:
        hint = "The same roll reopens."
    label = f"Undo {taken[0].label}"
    return [Offer(f"undo:{state.episode.number}:{public}", "undo", label, hint=hint, warning=warning)]


def find(state: State, entries: Sequence[f.Entry], public: int, seat: Seat, offer_id: str) -> Offer:
    if not (offered := offers(state, entries, public, seat)):
        if is_sidelined(state, seat):
            raise WrongSeat(whose_night(state))
        if _reopens_anothers(state, seat, _latest(entries)):
            raise WrongSeat("That night was another Creative's. Ask the regular Creative to undo its end.")
        if seat.runs_table or not _latest(entries):
            raise Illegal("There is nothing to undo.")
        raise WrongSeat("You can take back only your own move, before anyone else acts. Ask Creative.")
    if offered[0].id != offer_id:
        raise Stale("Something has happened since. Look again at what undo would take back.")
    return offered[0]


def decide(state: State, entries: Sequence[f.Entry], seat: Seat, command: Command, seq: int) -> f.Entry:
    taken = _latest(entries)
    taken += _amendments_on(state, taken, entries)
    held = held_dice.hold(state, taken)
    # The count never goes back, so an answer to an undone prompt cannot land on a new one.
    facts: tuple[f.Fact, ...] = (f.Undone(taken[0].label, seat.wrestler), f.Numbered(state.serial), *held)
    later = [entry for entry in not_undone(entries) if entry.seq > taken[0].seq and entry not in taken]
    facts += (
        *_rebase_corrections(state, taken, later),
        *_free_taken_seats(state, taken),
        *_keep_revealed(taken, later),
    )
    return f.Entry(seq, "undo", "sheet", facts, command.id, seat.wrestler, retracts=tuple(each.seq for each in taken))


def _rebase_corrections(state: State, taken: list[f.Entry], entries: Sequence[f.Entry]) -> Iterator[f.Fact]:
    """Facts that take the undone move's share out of later corrections, which store absolute numbers."""
    edited = _shifts(entry for entry in entries if entry.kind == "sheet" and entry.seq > taken[0].seq)
    settings = state.settings
    for (who, number, toward), by in _shifts(taken).items():
        if not by or (who, number, toward) not in edited:
            continue
        wrestler = state.wrestlers[who]
        caps = {"audience": settings.audience_cap, "injuries": wrestler.injury_boxes, "base": HIGHEST_BASE}
        now = getattr(wrestler, number) if number else wrestler.heat.get(toward, 0)
        to = max(now - by, 0)
        to = min(to, caps.get(number, to) if number else settings.heat_cap)
        yield f.NumberChanged(who, number, to - now, to) if number else f.HeatChanged(who, toward, to - now, to)


def _free_taken_seats(state: State, taken: list[f.Entry]) -> Iterator[f.Fact]:
    """Facts that clear a returning wrestler's player, if that player has taken someone new since they left."""
    for fact in (fact for entry in taken for fact in entry.facts):
        if isinstance(fact, f.Departed) and state.wrestler_of(state.wrestlers[fact.who].player) not in (None, fact.who):
            yield f.SheetChanged(fact.who, {"player": None})


def _keep_revealed(taken: list[f.Entry], entries: Sequence[f.Entry]) -> Iterator[f.Fact]:
    """Facts that keep a surprise NPW visible, if a later public edit names them, such as a title or a player."""
    edits = msgspec.json.encode(
        [entry.facts for entry in entries if entry.kind == "sheet" and entry.seq > taken[0].seq]
    )
    for fact in (fact for entry in taken for fact in entry.facts):
        if isinstance(fact, f.SheetChanged) and "hidden" in fact.changes and msgspec.json.encode(fact.who) in edits:
            yield f.SheetChanged(fact.who, {"hidden": False})


def _shifts(entries: Iterable[f.Entry]) -> Counter[tuple[str, f.Number | None, str]]:
    shifts: Counter[tuple[str, f.Number | None, str]] = Counter()
    for fact in (fact for entry in entries for fact in entry.facts):
        if isinstance(fact, f.NumberChanged):
            shifts[fact.who, fact.number, ""] += fact.by
        elif isinstance(fact, f.HeatChanged):
            shifts[fact.who, None, fact.toward] += fact.by
    return shifts


def _latest(entries: Sequence[f.Entry]) -> list[f.Entry]:
    """The entries of the latest move that still stands, oldest first."""
    retracted: set[int] = set()
    taken: list[f.Entry] = []
    for entry in reversed(entries):
        retracted.update(entry.retracts)
        if entry.kind == "play" and entry.seq not in retracted:
            taken.insert(0, entry)
            if entry.label:
                return taken + _edits_depending_on(entry, entries) if entry.action == QUICK_START else taken
    return []


def _edits_depending_on(start: f.Entry, entries: Sequence[f.Entry]) -> list[f.Entry]:
    """Later edits that cannot stand without a quick start: those of the card, and those that name what it made."""
    made = [fact.wrestler.id for fact in start.facts if isinstance(fact, f.Signed)]
    made += [fact.id for fact in start.facts if isinstance(fact, f.TitleSaved)]

    def depends(fact: f.Fact) -> bool:
        if isinstance(fact, f.OfficeChanged) and "card" in fact.changes:
            return True
        stored = msgspec.json.encode(fact)
        return not isinstance(fact, f.PlayerSaved) and any(msgspec.json.encode(key) in stored for key in made)

    found = []
    for entry in not_undone(entries):
        if entry.seq > start.seq and entry.kind != "play" and not entry.retracts and any(map(depends, entry.facts)):
            found.append(entry)
            made += [fact.wrestler.id for fact in entry.facts if isinstance(fact, f.Signed)]
    return found


def _amendments_on(state: State, taken: list[f.Entry], entries: Sequence[f.Entry]) -> list[f.Entry]:
    """Later amendments to the result that is being undone, or to a title whose holder was worked out from this play."""
    since = entries[taken[0].seq - entries[0].seq :] if taken else ()
    amendments = [entry for entry in since if entry.action == "amend_result" and entry not in taken]
    if not amendments:
        return []
    match, titles = None, set[str | None]()
    for fact in (fact for entry in taken for fact in entry.facts):
        if isinstance(fact, f.FallWon) and fact.last and (result := state.match.over if state.match else state.result):
            match = result.match
            titles.add(result.title)
        elif isinstance(fact, f.Departed | f.MatchCalledOff):
            titles.update(state.titles)
    titles.discard(None)
    retracted = {seq for entry in since for seq in entry.retracts}
    return [
        entry
        for entry in amendments
        for fact in entry.facts
        if isinstance(fact, f.ResultAmended) and (fact.match == match or fact.title in titles)
        if entry.seq not in retracted
    ]


def _reopens_anothers(state: State, seat: Seat, taken: list[f.Entry]) -> bool:
    """Whether a guest would put a night back on the air that they did not book."""
    ended = (fact.number for entry in taken for fact in entry.facts if isinstance(fact, f.EpisodeEnded))
    return seat.guest is not None and any(state.league.creative_of(number) != seat.guest for number in ended)


def _may_undo(seat: Seat, taken: list[f.Entry]) -> bool:
    return seat.runs_table or (seat.wrestler is not None and all(entry.by == seat.wrestler for entry in taken))
