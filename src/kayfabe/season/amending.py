"""Checking a correction against the history, and making the command that records it."""

import hashlib
import re
from dataclasses import replace

from kayfabe.engine.actions.show.annals import MOST_DEFENCES
from kayfabe.engine.errors import Illegal, Malformed, Stale
from kayfabe.engine.model.forms import Args, Command
from kayfabe.engine.model.match import NO_CONTEST
from kayfabe.engine.model.roster import name_key
from kayfabe.rules.book import Rulebook
from kayfabe.season.chronicle import outcome
from kayfabe.season.consequences import Amendment, Preview
from kayfabe.season.history import Bout, History, Missing
from kayfabe.season.lineage import Lineage, Reign, Titles
from kayfabe.text.lists import listed


def find_match(history: History, match: int) -> Bout:
    if (bout := history.results.get(match)) is None:
        raise Missing("There is no such finished match. Its result may have been undone.")
    return bout


def ways_to_win(book: Rulebook, bout: Bout) -> dict[str, str]:
    """The name of each way in which that match could have been won, by its id."""
    own = {each.format.method for each in book.stipulations.values() if each.name in bout.terms}
    own |= {each.method for each in book.stakes.values() if each.name in bout.terms}
    own |= {bout.played.method} if bout.played else set()
    return {key: each.name for key, each in book.methods.items() if (each.ordinary or key in own) and key != NO_CONTEST}


def find_title(titles: Titles, title: str) -> Lineage:
    if (lineage := titles.lineages.get(title)) is None:
        raise Missing("There is no such title.")
    return lineage


def find_reign(lineage: Lineage, key: str) -> Reign:
    for reign in (*lineage.reigns, *lineage.removed):
        if reign.key == key:
            return reign
    raise Missing("That title has no such reign.")


def preview(history: History, match: int, winner: str | None, method: str) -> Preview:
    """What `amend_result` would do. It refuses whatever that would."""
    return _rehearse(history, match, winner, method).preview()


def amend_result(history: History, match: int, winner: str | None, method: str, *, seen: str = "") -> Command:
    """`winner` stands for their side. With `seen`, a preview's `digest`, it is stale if that preview is."""
    amendment = _rehearse(history, match, winner, method)
    if seen and seen != amendment.preview().digest:
        raise Stale("Something has happened since, and this would have other effects. Look at them again.")
    args: Args = {"match": match, "winners": amendment.result.winners, "method": amendment.result.method}
    if amendment.bout.title in history.show.titles:
        args |= {"title": amendment.bout.title, "holders": amendment.holders}
    if owed := amendment.owed:
        args |= {"stakes": tuple(owed), "losers": tuple(dict.fromkeys(who for each in owed.values() for who in each))}
    return Command("amend_result", args)


def _rehearse(history: History, match: int, winner: str | None, method: str) -> Amendment:
    bout, running = find_match(history, match), history.show.match
    winners = bout.side_of(winner)
    if winner and not winners:
        raise Illegal(f"The winner must be someone who was in the match: {history.billing(bout)}.")
    if running and running.id == match:
        raise Illegal("That match is still running.")
    if winners and (method == NO_CONTEST or method not in history.book.methods):
        raise Illegal("That way to win is not on offer. Choose another, or choose nobody for a no contest.")
    amendment = Amendment(history, bout, outcome(history.book, winners, method if winners else NO_CONTEST))
    if running and running.title == bout.title and amendment.moves_belt:
        raise Illegal("That would move a title that is at stake right now. Wait for the match to end.")
    return amendment


def save_reign(
    history: History,
    title: str,
    key: str | None,
    *,
    holders: str,
    began: str = "",
    ended: str = "",
    defences: int | None = None,
    note: str = "",
    place: int | None = None,
) -> Command:
    """Amends a reign, or without a `key` enters one from before Kayfabe. `holders` is names, as typed."""
    lineage = find_title(Titles(history), title)
    reign = find_reign(lineage, key) if key else None
    if not (holders := " ".join(holders.split())):
        raise Malformed("Say who held the title.")
    if defences is not None and not 0 <= defences <= MOST_DEFENCES:
        raise Illegal(f"Defences must be from 0 to {MOST_DEFENCES}.")
    args: Args = {"title": title, "key": key or "", "began": began, "ended": ended, "note": note}
    ids, names = _recognise(history, holders)
    if reign is None or reign.place:
        last = sum(bool(each.place) for each in lineage.reigns) + (reign is None)
        if place is not None and not 1 <= place <= last:
            raise Illegal(f"Its place among the earlier reigns must be {f'from 1 to {last}' if last > 1 else 1}.")
        args |= {"holders": ids, "names": names, "defences": defences or 0}
        return Command("save_reign", args | {"place": place or (reign.place if reign else last)})
    played = find_reign(Titles(replace(history, reigns=[])).lineages[title], reign.key)
    if holders != played.names and (names or set(ids) != set(played.holders)):
        if reign.current:
            raise Illegal("To change who holds it now, amend the match that they won, or edit the title at the desk.")
        args |= {"holders": ids, "names": names}
    if reign.current and ended.strip():
        raise Illegal("This reign has not ended. To vacate the title, edit it at the desk.")
    # Only what differs is stored, so the rest keeps following the results.
    args |= {name: "" for name in ("began", "ended") if args[name] == getattr(played, name)}
    return Command("save_reign", args | {"defences": 0 if defences is None else defences - played.defences})


def reign_fields(reign: Reign) -> Args:
    """What a form for `save_reign` shows."""
    shown = {"holders": reign.names, "began": reign.began, "ended": reign.ended, "note": reign.note}
    return shown | {"defences": reign.defences, "place": reign.place or None}


def merged_reign(history: History, title: str, key: str, sent: Args, shown: Args) -> Args:
    """Gives each field that was sent as it was `shown` its present value, so a late save loses no defence."""
    now = reign_fields(find_reign(find_title(Titles(history), title), key))
    if clashes := [x for x in now if x in shown and shown[x] != sent[x] and now[x] not in (shown[x], sent[x])]:
        raise Stale(f"This reign's {listed(clashes)} changed while you were editing. Close this, and open it again.")
    return sent | {name: value for name, value in now.items() if name in shown and sent[name] == shown[name]}


def remove_reign(history: History, title: str, key: str) -> Command:
    if find_reign(find_title(Titles(history), title), key).current:
        raise Illegal("That is the reigning champion. Amend the match that they won, or vacate the title at the desk.")
    return Command("save_reign", {"title": title, "key": key, "removed": True})


def restore_reign(history: History, title: str, key: str) -> Command:
    """Puts a reign back as it was played."""
    if find_reign(find_title(Titles(history), title), key).place:
        raise Illegal("That reign was entered by hand, so there is nothing to go back to.")
    return Command("save_reign", {"title": title, "key": key})


def strike(history: History, line: int) -> Command:
    if line not in history.lines:
        raise Missing("There is no such line. It may have been struck or undone already.")
    return Command("strike", {"line": line})


def recap_digest(history: History, episode: int) -> str:
    """It changes with the hand-edited recap, and not with the written one."""
    return hashlib.sha256((history.transcript.recap(episode) or "").encode()).hexdigest()[:16]


def edit_recap(history: History, episode: int, markdown: str | None, *, seen: str = "") -> Command:
    """None goes back to the recap that Kayfabe writes. With `seen`, a `recap_digest`, it is stale if that is."""
    history.night(episode)
    if seen and seen != recap_digest(history, episode) and markdown != history.transcript.recap(episode):
        raise Stale(
            "This recap has been changed since you opened it, so nothing was saved. Read it in another tab. "
            "To save yours over it, reload this page, which keeps your edits."
        )
    if markdown is not None and not markdown.strip():
        raise Malformed("A recap cannot be empty. To drop your edits, go back to the written one.")
    return Command("edit_recap", {"episode": episode, "text": markdown or ""})


def _recognise(history: History, typed: str) -> tuple[tuple[str, ...], str]:
    """The wrestlers whom the words name, and the words themselves unless the roster accounts for them all."""
    known: dict[str, tuple[str, ...]] = {name_key(team.name): team.members for team in history.show.teams.values()}
    known |= {name_key(each.name): (each.id,) for each in history.show.wrestlers.values()}
    if whole := known.get(name_key(typed)):
        return whole, ""
    parts = [part for each in re.split(r"[&,()]| and ", name_key(typed)) if (part := each.strip())]
    ids = tuple(dict.fromkeys(who for part in parts for who in known.get(part, ())))
    return ids, "" if parts and all(part in known for part in parts) else typed
