"""Starting a draft, and previewing it: its cards, its problems, and who would notice the change."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from kayfabe.engine.views import CreativeView, View
from kayfabe.formats.problems import FileError, Path, Problem
from kayfabe.rules import describe, editing, labels
from kayfabe.rules.book import Rulebook, rulebook
from kayfabe.rules.checking.pack_problems import MOST_ITEMS
from kayfabe.rules.editing import NEW, SECTIONS, Draft, Packs, Section, entries
from kayfabe.rules.editing.merging import merged
from kayfabe.rules.schema import Gimmick, Pack
from kayfabe.rules.vocabulary import FIRST, EditionId
from kayfabe.text.phrases import capitalised
from kayfabe.text.plurals import counted
from kayfabe.web.content.cards import EntryCard, entry_card, move_notes
from kayfabe.web.content.wording import blank
from kayfabe.web.http.errors import Denied

_STEPS = {
    "do": "effect",
    "into": "effect",
    "losers": "effect",
    "before": "opening effect",
    "standing": "standing rule",
    "patches": "standing rule",
    "needs": "condition",
    "when": "condition",
}

_IN_FORM_WORDS = {
    r"there is no target here|a roll on heat needs": "this needs a target: choose one under “Aimed at”",
    r"nobody is named here": "“the one named” works only in an option where the chooser names someone",
    r"there is no helper here": "“the helper” works only in an option where the chooser names a helper",
    r"no winner is named here": "“the winner you name” works only in a move that can swerve the finish",
    r"no Role is named here": "this works only in an option where the chooser names an Advanced Role",
    r"\w+ needs (full|partial)": "add at least one result",
    r"bonus needs": "choose an amount, or a stat to add",
    r"convert needs into": "add the effect that happens instead",
    r"\w+ needs (what|text|move|stat|instead|gain|counter)\b": "fill in the blank in this sentence",
    r"who and other are both": "this needs two different wrestlers",
    r"an amount of 0": "an amount of 0 does nothing",
    r"nobody can be their own client": "nobody can be their own client",
    r"this finisher can never win": "this finisher can never win: add the effect “Win the fall” to its hits",
    r"a finisher needs a roll": "a finisher needs a roll, if only on “Just the dice”",
    r"a finisher needs target": "a finisher is aimed at an opponent",
    r".* is not an id|.* cannot name a counter": "name the counter with letters from a to z, digits and spaces",
    r"counter needs a name": "name the counter with letters from a to z, digits and spaces",
    r"options_of must": "the list that this shares is gone: choose another, or “Only these”",
    r"pick is \d+": "there are fewer options than picks",
    r"choose is \d+": "there are fewer optional moves than a new wrestler takes",
    r"pay_to needs": "set a price, or pay it to nobody",
    r"adjust needs": "a new wrestler needs a stat below +3 to add 1 to",
    r"a Role with a side needs": "a Role with a side must turn into one of the other side",
}
"""The checker's messages name a file's keys. These replace them with the names of the form's controls."""


class Fault(Struct):
    """A problem with a draft. `path` leads to it in the draft's content, and `where` says that in words."""

    message: str
    where: str
    path: Path


class Preview(Struct):
    """`cards` has the draft's moves and those that it lists. `tests` names the moves that a test roll could make.

    `entries` has the cards of its other entries, by `section.key`, and `notes` say how a Gimmick holds a move.
    `clash` says which newer edits saving would overwrite. A draft that is not `readable` has only problems.
    """

    problems: list[Fault]
    cards: dict[str, describe.Card] = {}
    tests: dict[str, str] = {}
    clash: str = ""
    entries: dict[str, EntryCard] = {}
    notes: dict[str, str] = {}
    readable: bool = True


def start(book: Rulebook, section: Section, key: str = "", *, copy: bool = False) -> Draft:
    """A blank entry, an existing one, or a copy of one."""
    new = f"{NEW}1"
    if not key:
        return Draft(section, new, {section: {new: blank(section)}})
    if key not in entries(book, section):
        raise Denied(404, f"There is no such {labels.SECTIONS[section].one}. It may have been deleted.")
    data = editing.plain(entries(book, section)[key])
    if not copy:
        return Draft(section, key, {section: {key: data}})
    data["name"] = f"{data['name'][:73]} (copy)"
    if section == "moves":
        data = pointed_at(data, key, new)
    elif section == "stipulations":
        data = _renamed_in_conditions(data, key, new)
        # A conflict is written on either side, and the other side cannot know of the copy.
        against = [other for other, each in book.stipulations.items() if key in each.conflicts]
        if conflicts := list(dict.fromkeys([*data.get("conflicts", ()), *against])):
            data["conflicts"] = conflicts[:MOST_ITEMS]
    return Draft(section, new, {section: {new: data}})


def _renamed_in_conditions(data: Any, old: str, new: str) -> Any:
    """The data with `old` replaced by `new` in conditions, so that a copied stipulation names itself."""
    if isinstance(data, list):
        renamed = {f"{sign}stipulation:{old}": f"{sign}stipulation:{new}" for sign in ("", "not ")}
        return [
            renamed.get(each, each) if isinstance(each, str) else _renamed_in_conditions(each, old, new)
            for each in data
        ]
    return (
        {key: _renamed_in_conditions(each, old, new) for key, each in data.items()} if isinstance(data, dict) else data
    )


def pointed_at(data: Any, old: str, new: str) -> Any:
    """The data with `old` replaced by `new`, so that a copy of a move that locks or patches itself still does."""
    if isinstance(data, list):
        return [pointed_at(each, old, new) for each in data]
    if not isinstance(data, dict):
        return data
    field = (
        "move" if "patch" in data else "what" if data.get("effect") in ("lock", "owe", "unlock", "result_of") else None
    )
    return {key: new if key == field and each == old else pointed_at(each, old, new) for key, each in data.items()}


def examine(draft: Draft, packs: Packs, edition: EditionId = FIRST) -> Preview:
    named, found = _with_names(draft)
    try:
        named, clash = merged(named, rulebook(packs, edition))
        written = editing.fragment(named)
    except FileError as error:
        return Preview([_fault(named, each) for each in (*found, *error.problems)], readable=False)
    try:
        editing.with_draft(named, packs, edition)
    except FileError as error:
        found += error.problems
    book = Rulebook((*packs, written), edition)
    keys = [key for key in dict.fromkeys(_listed(draft, written)) if key in book.moves]
    cards = {key: describe.card(book, book.moves[key]) for key in keys}
    tests = {key: book.moves[key].name for key in _testable(draft, keys, book)}
    others = {
        f"{section}.{key}": entry_card(book, entry)
        for section in SECTIONS
        if section != "moves"
        for key, entry in entries(written, section).items()
    }
    notes = {key: note for each in written.gimmicks.values() for key, note in move_notes(each).items()}
    return Preview([_fault(named, each) for each in found], cards, tests, clash, others, notes)


def _with_names(draft: Draft) -> tuple[Draft, list[Problem]]:
    """The draft with placeholder names, so that something with no name yet can be previewed."""
    content, found = {section: dict(held) for section, held in draft.content.items()}, []
    for section in SECTIONS:
        for key, entry in content.get(section, {}).items():
            if isinstance(entry, dict) and not str(entry.get("name") or "").strip():
                one = "finisher" if entry.get("kind") == "finisher" else labels.SECTIONS[section].one
                content[section][key] = {**entry, "name": f"Unnamed {one}"}
                found.append(Problem(0, "give it a name", (section, key, "name")))
    return replace(draft, content=content), found


def moves_of(entry: object) -> tuple[str, ...]:
    """The moves that come with an entry."""
    if isinstance(entry, Gimmick):
        return tuple(filter(None, (*entry.moves, *entry.optional, entry.finisher, entry.injured)))
    return getattr(entry, "moves", ())


def _listed(draft: Draft, written: Pack) -> Iterator[str]:
    yield from moves_of(entries(written, draft.section)[draft.key])
    yield from written.moves


def _testable(draft: Draft, keys: list[str], book: Rulebook) -> Iterator[str]:
    """The moves that a test roll could make. A standing rule is tested with the move that it changes."""
    patches = [patch for key in keys for patch in book.moves[key].standing]
    if draft.section == "stipulations":
        patches += book.stipulations[draft.key].patches
    rolled = (key for key in book.basic if book.moves[key].roll)
    borne = [
        [patch.move] if patch.move else [key for key in book.basic if patch.stat in book.moves[key].roll] or rolled
        for patch in patches
    ]
    for key in dict.fromkeys((*keys, *(key for each in borne for key in each))):
        if (move := book.moves.get(key)) and (move.roll or move.result):
            yield key


def _fault(draft: Draft, problem: Problem) -> Fault:
    message = problem.message.rpartition(" (in ")[0] or problem.message
    message = next((words for sign, words in _IN_FORM_WORDS.items() if re.match(sign, message)), message)
    where = " › ".join(filter(None, _steps(draft.content, problem.path)))
    return Fault(f"{capitalised(message)}{'' if message.endswith('?') else '.'}", where, problem.path)


def _steps(data: Any, path: Path) -> Iterator[str]:
    for at, step in enumerate(path):
        holder = data
        data = holder.get(step) if isinstance(holder, dict) else holder[step] if isinstance(step, int) else None
        before = str(path[at - 1]) if at else ""
        if at == 1:
            yield str(data.get("name", "")) if isinstance(data, dict) else ""
        elif isinstance(step, int):
            yield f"{_STEPS.get(before, before.replace('_', ' '))} {step + 1}"
        elif before == "options" and isinstance(holder, dict) and step in holder:
            yield f"option {list(holder).index(step) + 1}"
        elif at:
            yield from (heading for tier, heading in labels.TIERS.items() if tier == step)


def users(view: View, book: Rulebook) -> dict[tuple[Section, str], list[str]]:
    """Who and what would notice a change to each entry, among what this seat may know."""
    found: dict[tuple[Section, str], dict[str, None]] = defaultdict(dict)
    for name, section, keys in _uses(view, book):
        for key in filter(None, keys):
            found[section, key][name] = None
    return {entry: list(names) for entry, names in found.items()}


def _uses(view: View, book: Rulebook) -> Iterator[tuple[str, Section, tuple[str | None, ...]]]:
    show, creative = view.show, view if isinstance(view, CreativeView) else None
    for each in (creative.roster if creative else show.wrestlers).values():
        if each.active and not each.hidden:
            yield each.name, "gimmicks", (each.gimmick,)
            yield each.name, "roles", (each.role, each.advanced_role)
            yield each.name, "moves", (*each.moves, each.finisher)
    yield "every player", "moves", book.basic
    for gimmick in book.gimmicks.values():
        yield gimmick.name, "moves", (*gimmick.optional, gimmick.finisher, gimmick.injured)
    for group in (book.gimmicks, book.stipulations, book.roles, book.lasting):
        for entry in group.values():
            yield entry.name, "moves", entry.moves
    for lasting in show.lasting:
        if lasting.who in show.wrestlers:
            yield show.wrestlers[lasting.who].name, "lasting", (lasting.kind,)
    office = creative.office if creative else None
    plans = [plan for plan in office.card if plan.id not in office.aired] if office else []
    terms: tuple[Section, ...] = ("stipulations", "stakes")
    for section in terms:
        yield "the running match", section, getattr(show.match, section, ())
        booked = Counter(
            key for plan in plans if plan.episode >= show.episode.upcoming for key in getattr(plan, section)
        )
        for key, times in booked.items():
            yield counted(times, "booked match", "booked matches"), section, (key,)
