"""Reading a file of scripts, and saying on which line each unknown key, id or wrestler stands."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path as FilePath
from typing import get_args

from msgspec.structs import asdict, replace

from kayfabe.engine.actions.registry import ACTIONS
from kayfabe.engine.model.seats import CREATIVE
from kayfabe.engine.model.state import Promotion, Settings
from kayfabe.engine.table import Table
from kayfabe.formats.problems import FileError, Path, Problem, refusal, shown, unknown
from kayfabe.formats.shapes import convert
from kayfabe.formats.yamlfile import MOST_BYTES, Document, read_documents
from kayfabe.rules.book import Rulebook, house_rules, option_lists, rulebook
from kayfabe.rules.checking import pack_from_data, read_pack
from kayfabe.rules.editions import editions
from kayfabe.rules.schema import Pack
from kayfabe.rules.vocabulary import BODY, FINISHER, STOP, SYNONYMS, Basis, EditionId, TodoKind
from kayfabe.scripting import outlook
from kayfabe.scripting.script import Script, Sheet, Step, Written, opening_state

_ON_ANY_STEP = ("do", "expect", "refused", "pick", "hold")
_ON_A_MOVE = (
    "by",
    "target",
    "stat",
    "dice",
    "spend",
    "put_over",
    "mythic",
    "winner",
    "method",
    "pay",
    "open",
    "helper",
    "target_dice",
    "target_spend",
)
_MATCH_KEYS = ("sides", "winner", "method", "stipulations", "stakes", "control", "announcer", "title", "bell")

# The keys of each step that is not a move: those it needs, then those it may have.
_STEPS: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "start_match": (("sides",), _MATCH_KEYS),
    "ring_bell": ((), ("control",)),
    "reveal": ((), ("winner", "method")),
    "finish": ((), ()),
    "give_control": (("target",), ()),
    "enter": (("target",), ()),
    "pass": ((), ("dice", "spend", "put_over")),
    "avoid": (("by",), ("control",)),
    "turn": (("by",), ("target",)),
    "want_met": (("by",), ()),
    "trigger_met": (("by",), ()),
    "stroke": (("by",), ("need", "harm", "spend", "target", "target_spend", "winner")),
    "segment": ((), ("with",)),
    "end_feud": (("by", "target"), ()),
    "end_episode": ((), ()),
    "start_episode": ((), ("absent", "crowd")),
    "command": (("action",), ("by", "item", "args", "dice", "spend")),
}

Fault = tuple[Path, str]


def read_scripts(data: bytes, folder: FilePath | None = None) -> list[Script]:
    """Every script in a file, or `FileError`. Pack files are looked for in `folder`."""
    documents = read_documents(data)
    if not documents:
        raise refusal("the file is empty", 1)
    scripts, problems = [], list[Problem]()
    for document in documents:
        try:
            scripts.append(_script(document, folder))
        except FileError as error:
            problems += error.problems
    if problems:
        raise FileError(problems)
    return scripts


def _script(document: Document, folder: FilePath | None) -> Script:
    written = convert(document, Written, synonyms=SYNONYMS)
    packs: tuple[Pack, ...] = ()
    for place, source in enumerate(written.packs):
        packs += (_pack(document, place, source, packs, folder, written.rules),)
    if faults := list(_Checker(written, rulebook(packs, written.rules), document).faults()):
        raise FileError(document.problem(path, message) for path, message in faults)
    settings = Settings.of(editions()[written.rules])
    if written.settings:
        given = _settings(document)
        settings = replace(settings, **{name: getattr(given, name) for name in written.settings})
    promotion = Promotion(
        written.title, mythic=tuple(sorted(set(written.mythic))), settings=settings, edition=written.rules
    )
    lines = tuple(document.line("steps", place) for place in range(len(written.steps)))
    return Script(written.title, opening_state(written, promotion, packs), written.steps, lines)


def _settings(document: Document) -> Settings:
    """The script's settings, checked against the ranges that a table's own form allows."""
    settings = convert(document, Settings, ("settings",))
    if not settings.starting_momentum:
        raise FileError([document.problem(("settings",), "starting_momentum cannot be empty")])
    form = {field.name: field for field in Table().offer(CREATIVE, "edit_settings").fields}
    form["starting_momentum"] = form["start_0"]
    for name, given in asdict(settings).items():
        field, numbers = form[name], given if isinstance(given, tuple) else (given,)
        if any(type(each) is int and not field.low <= each <= field.high for each in numbers):
            raise FileError([document.problem(("settings", name), f"{name} runs from {field.low} to {field.high}")])
    return replace(settings, momentum_cap=settings.momentum_cap or None)


def _pack(
    document: Document,
    place: int,
    source: object,
    others: tuple[Pack, ...],
    folder: FilePath | None,
    edition: EditionId,
) -> Pack:
    at = ("packs", place) if isinstance(document.data["packs"], list) else ("packs",)
    try:
        if not isinstance(source, str):
            return pack_from_data(source, others, edition)
        if not (file := (folder or FilePath()) / source).is_file():
            raise FileNotFoundError
        with file.open("rb") as opened:
            return read_pack(opened.read(MOST_BYTES + 1), others, edition)
    except (OSError, ValueError):
        raise FileError([document.problem(at, f"cannot read the pack {shown(str(source))}")]) from None
    except FileError as error:
        if isinstance(source, str):
            raise FileError(document.problem(at, f"in {shown(source)}, {each}") for each in error.problems) from None
        raise FileError(document.problem((*at, *each.path), each.message) for each in error.problems) from None


class _Checker:
    def __init__(self, written: Written, book: Rulebook, document: Document) -> None:
        self.written, self.book, self.document = written, book, document
        # Every edition's ids are known. A step that uses one which is not in force is refused.
        books = (book, *map(house_rules, editions()))
        self.moves = (*dict.fromkeys(key for each in books for key in each.moves), FINISHER)
        self.stipulations = {key for each in books for key in each.stipulations}
        self.options = {key for each in books for _, _, options in option_lists(each) for key in options}
        self.options |= {STOP, BODY, *get_args(Basis), *book.crowds}

    def known(self, path: Path, what: str, among: Collection[str], *ids: object) -> Iterator[Fault]:
        for each in ids:
            if isinstance(each, str) and each not in among:
                yield path, unknown(each, what, among)

    def wrestlers(self, path: Path, *ids: object) -> Iterator[Fault]:
        return self.known(path, "wrestler", self.written.wrestlers, *ids)

    def faults(self) -> Iterator[Fault]:
        written = self.written
        for key, sheet in written.wrestlers.items():
            if not re.fullmatch(r"[^:.>]+", key):
                yield ("wrestlers", key), f"the id {shown(key)} must not be empty, or hold a colon, a full stop or >"
            yield from self.sheet(("wrestlers", key), sheet or Sheet())
        for key, holders in written.titles.items():
            yield from self.wrestlers(("titles", key), *(holders or ()))
        yield from self.known(("mythic",), "Mythic move", self.book.mythic_boxes, *written.mythic)
        yield from self.known(("crowd",), "crowd", self.book.crowds, written.crowd or None)
        for key, members in written.stables.items():
            yield from self.wrestlers(("stables", key), *members)
        for key in written.settings:
            yield from self.known(("settings", key), "setting", Settings.__struct_fields__, key)
        raw = self.document.data["steps"]
        for place, (step, keys) in enumerate(zip(written.steps, raw if isinstance(raw, list) else [raw], strict=True)):
            yield from self.step(("steps", place), step, keys)

    def sheet(self, at: Path, sheet: Sheet) -> Iterator[Fault]:
        book = self.book
        plain = [key for key, role in book.roles.items() if role.side]
        finishers = [key for key, move in book.moves.items() if move.kind == "finisher"]
        yield from self.known((*at, "role"), "Role", plain, sheet.role)
        yield from self.known((*at, "advanced_role"), "Advanced Role", book.roles.keys() - plain, sheet.advanced_role)
        yield from self.known((*at, "gimmick"), "Gimmick", book.gimmicks, sheet.gimmick or None)
        yield from self.known((*at, "finisher"), "finisher", finishers, sheet.finisher or None)
        yield from self.known((*at, "icon_move"), "move", self.moves, sheet.icon_move)
        yield from self.known((*at, "moves"), "move", book.moves, *sheet.moves)
        yield from self.wrestlers((*at, "heat"), *sheet.heat)
        yield from self.wrestlers((*at, "client"), sheet.client)
        if sheet.top_spot and book.edition.top_spot != "above_top":
            yield (*at, "top_spot"), "in this edition the Top Spot is 4 Audience: use audience: 4"

    def step(self, at: Path, step: Step, keys: Collection[str]) -> Iterator[Fault]:
        book = self.book
        if step.do not in _STEPS and step.do not in self.moves:
            yield (*at, "do"), unknown(step.do, "move or step", (*_STEPS, *self.moves))
            return
        needed, optional = _STEPS.get(step.do, (("by",), _ON_A_MOVE))
        for key in keys:
            yield from self.known(
                (*at, key), f"key for {step.do}:", dict.fromkeys((*needed, *optional, *_ON_ANY_STEP)), key
            )
        for key in needed:
            if key not in keys or getattr(step, key) is None:
                yield at, f"{step.do} needs {key}"
        for key in ("by", "target", "announcer", "control", "helper"):
            yield from self.wrestlers((*at, key), getattr(step, key))
        lists = {"winner": step.winner, "sides": sum(step.sides, ()), "with": step.cast, "absent": step.absent}
        for key, ids in lists.items():
            yield from self.wrestlers((*at, key), *ids)
        yield from self.known((*at, "stipulations"), "stipulation", self.stipulations, *step.stipulations)
        yield from self.known((*at, "crowd"), "crowd", book.crowds, step.crowd)
        yield from self.known((*at, "stakes"), "stakes", book.stakes, *step.stakes)
        yield from self.known((*at, "method"), "method", book.methods, *step.method)
        yield from self.known((*at, "title"), "title", self.written.titles, step.title)
        yield from self.known((*at, "action"), "action", (*ACTIONS, "undo"), step.action or None)
        yield from self.known((*at, "pay"), "payment", self.payments(), step.pay)
        for place, picked in enumerate(step.pick):
            yield from self.picked((*at, "pick", place), picked)
        for path in step.expect:
            if fault := outlook.path_fault(path, self.written.wrestlers, self.written.titles, get_args(TodoKind)):
                yield (*at, "expect", path), fault

    def payments(self) -> set[str]:
        book = self.book
        lists = (
            *(each.patches for each in book.stipulations.values()),
            *(move.standing for move in book.moves.values()),
        )
        return {"momentum", *(patch.counter for patches in lists for patch in patches if patch.counter)}

    def picked(self, at: Path, picked: str | dict[str, tuple[str, ...]]) -> Iterator[Fault]:
        named = {picked: ()} if isinstance(picked, str) else picked
        if len(named) != 1:
            yield at, "a pick is one option: write it as id, or as {id: wrestler}"
        for option, names in named.items():
            yield from self.known(at, "option", self.options, option)
            yield from self.wrestlers(at, *(name for name in names if name not in self.book.roles))
