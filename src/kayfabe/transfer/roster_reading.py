"""A roster, from a spreadsheet as people really save one."""

import re
from typing import Any, NamedTuple

from kayfabe.engine.actions.fields import LONGEST_NAME
from kayfabe.engine.actions.roster import imports
from kayfabe.engine.actions.roster.imports import Recruit
from kayfabe.engine.actions.roster.signing import LARGEST_ROSTER
from kayfabe.engine.actions.validation import clean_line
from kayfabe.engine.errors import Refused
from kayfabe.engine.model.forms import Field, Offer
from kayfabe.engine.model.roster import name_key
from kayfabe.engine.model.state import State
from kayfabe.formats.decoding import CODE_PAGES
from kayfabe.formats.grids import UNCALCULATED, Row, read_grids
from kayfabe.formats.problems import MOST_PROBLEMS, FileError, Problem, refusal, shown
from kayfabe.rules.vocabulary import STATS
from kayfabe.text.phrases import capitalised
from kayfabe.transfer import asides, cells
from kayfabe.transfer.columns import COLUMNS, EXTRAS, LISTS, Layout, find_layout, gist

_MANOEUVRES = "Moves that are not the game's are kept on the sheet as signature moves"
_SHEET_ERROR = re.compile(r"#(NAME\?|REF!|VALUE!|DIV/0!|NUM!|ERROR!)")


class Roster(NamedTuple):
    recruits: dict[int, Recruit]
    """By row."""
    notices: list[Problem]
    """Whatever was skipped or assumed."""
    code_page: str = ""


def read_roster(data: bytes, state: State, code_page: str = "") -> Roster:
    """Reads CSV, XLSX or pasted rows by the rules of `state`. A problem's `line` is its row."""
    form = imports.recruit_form(state)
    layout = find_layout(read_grids(data, code_page), state.book)
    rows = _wrestler_rows(layout)
    layout = _with_players(layout, rows, form)
    roster = Roster({}, layout.notices, layout.grid.code_page)
    if roster.code_page and not code_page:
        guess = f"the file does not say its encoding, so {CODE_PAGES[roster.code_page]} is a guess: check the names"
        roster.notices.append(Problem(0, guess))
    problems: list[Problem] = []
    for row in rows:
        if len(roster.recruits) == LARGEST_ROSTER:
            raise refusal(f"there are too many wrestlers: the limit is {LARGEST_ROSTER}", row.number)
        recruit, faults, notices = _read_row(form, layout, row)
        faults += _repeats(recruit, roster) if recruit else []
        name = _cell(layout, row, "name")
        who = f"{' '.join(name.split())[:LONGEST_NAME]}: " if name and name.isprintable() else ""
        problems += (Problem(row.number, who + fault) for fault in faults)
        for notice in notices:
            roster.notices.append(Problem(0, notice) if notice == _MANOEUVRES else Problem(row.number, who + notice))
        if len(problems) >= MOST_PROBLEMS:
            break
        if recruit:
            roster.recruits[row.number] = recruit
    if problems:
        raise FileError(problems)
    if not roster.recruits:
        raise refusal("there are no wrestlers under the headings", layout.header.number)
    if why_not := imports.why_no_room(state, list(roster.recruits.values())):
        raise refusal(why_not)
    return roster._replace(notices=sorted(set(roster.notices)))


def told(problem: Problem) -> str:
    """A problem or a notice, in a spreadsheet's terms."""
    return f"Row {problem.line}: {problem.message}" if problem.line else capitalised(problem.message)


def _cell(layout: Layout, row: Row, field: str) -> str:
    place = layout.places.get(field, len(row.cells))
    return row.cells[place] if place < len(row.cells) else ""


def _with_players(layout: Layout, rows: list[Row], form: Offer) -> Layout:
    """The layout with Real name read as the player's, if the roster was written for the game and not by a fan."""
    places, notices = dict(layout.places), []
    if "real_name" in places and "player" not in places:
        heading = layout.header.cells[places["real_name"]]
        gimmick = next(field for field in form.fields if field.name == "gimmick")
        named = [row for row in rows if not cells.is_nobody(_cell(layout, row, "real_name"))]
        gimmicks = [text for row in named if not cells.is_blank(text := _cell(layout, row, "gimmick"))]
        ours = bool(gimmicks) and all(cells.matches(gimmick, text) for text in gimmicks)
        if gist(heading).startswith("realname") and (ours or places.keys() & {"npw", "real", "audience"}):
            places["player"] = places.pop("real_name")
            notices.append(f"{shown(heading)} is taken for the player: if it is not, head the column Performer")
        else:
            notices.append(f"{shown(heading)} is kept on the sheet as the performer's name, which players can see")
    if not places.keys() & {"player", "npw"}:
        notices.append("there is no Player column, so everyone is an NPW")
    said = [Problem(layout.header.number, notice) for notice in notices]
    return layout._replace(places=places, notices=layout.notices + said)


def _wrestler_rows(layout: Layout) -> list[Row]:
    """The rows that are wrestlers, without repeated headings, totals and remarks."""
    headings = [gist(layout.header.cells[place]) for place in layout.places.values()]
    rows = [
        row
        for row in layout.grid.rows
        if row.number > layout.header.number
        and [gist(_cell(layout, row, field)) for field in layout.places] != headings
        and not all(re.fullmatch("[-:=`]*", cell) for cell in row.cells)
    ]
    # The footer is whatever a gap parts from the last full row. Prose is a remark there, and a name elsewhere.
    edge = max((row.number for row in rows if sum(map(bool, row.cells)) > 1), default=None)
    kept = []
    for row in rows:
        if edge is not None and row.number == edge + 1:
            edge += 1
        name, role = _cell(layout, row, "name"), _cell(layout, row, "role")
        in_footer = edge is not None and row.number > edge
        if asides.is_aside(row, name=name, role=role, in_footer=in_footer, only_names=len(layout.places) == 1):
            first = next(filter(None, row.cells))
            layout.notices.append(Problem(row.number, f"{shown(first)} is skipped, as a total or a remark"))
        else:
            kept.append(row)
    return kept


def _read_row(form: Offer, layout: Layout, row: Row) -> tuple[Recruit | None, list[str], list[str]]:
    """The recruit unless there are faults, the faults, and what was assumed."""
    if fault := row.fault or _misshapen(layout, row):
        return None, [fault], []
    values: dict[str, Any] = {}
    unclear: dict[str, str] = {}
    fields = {field.name: field for field in form.fields}
    for field in (field for field in form.fields if field.name not in EXTRAS):
        try:
            if (value := _read_cell(field, _cell(layout, row, field.name))) is not None:
                values[field.name] = value
        except cells.Unclear as problem:
            unclear[field.name] = str(problem)
    player = values.get("player", "")
    if values.get("npw") is not False and cells.is_nobody(player):
        values |= {"player": "", "npw": True}
    notices = []
    texts = {name: _cell(layout, row, name) for name in EXTRAS}
    moves = _cell(layout, row, "moves")
    if (
        "moves" in unclear
        and _has_value(moves)
        and (values.get("npw") or not cells.means_choices(fields["moves"], moves))
    ):
        del unclear["moves"]
        texts["signature_moves"] = ", ".join(cells.names(f"{texts['signature_moves']};{moves}", ";|\n"))
        notices.append(_MANOEUVRES)
    for name, text in texts.items():
        try:
            values[name] = _read_extra(fields[name], text)
        except (cells.Unclear, Refused) as problem:
            notices.append(f"{fields[name].label} is left out ({problem})")
    if values.get("npw") and "gimmick" in unclear:
        notices.append(f"signed with no Gimmick, which an NPW does not need ({unclear.pop('gimmick')})")
    if "name" not in values:
        unclear.setdefault("name", "this wrestler has no name")
    if unclear:
        return None, list(unclear.values()), []
    try:
        recruit = imports.checked(form, Recruit(**values))
    except Refused as problem:
        return None, [str(problem)], []
    needed = ("role",) if recruit.npw else ("gimmick", "role", *STATS)
    if blank := [COLUMNS[field][0] for field in needed if field not in values]:
        notices.append(f"no {', '.join(blank)} is given")
    return recruit, [], notices


def _misshapen(layout: Layout, row: Row) -> str:
    width, delimiter = len(layout.header.cells), layout.grid.delimiter
    if not delimiter or not any(row.cells[width:]):
        return ""
    advice = "give each column a heading" if delimiter == "\t" else f'put text that holds a "{delimiter}" in quotes'
    return f"this row has more cells than the {width} headings: {advice}"


def _has_value(text: str) -> bool:
    return text != UNCALCULATED and not _SHEET_ERROR.fullmatch(text)


def _read_extra(field: Field, text: str) -> object:
    if not _has_value(text):
        raise cells.Unclear("its formula gives no value")
    if field.name in LISTS:
        return imports.checked_names(field, cells.names(text, LISTS[field.name]))
    value = "" if cells.is_nobody(text) else clean_line(field.label, text, field.high)
    if field.name == "portrait_code":
        imports.check_portrait_code(value)
    return value


def _read_cell(field: Field, text: str) -> object:
    if text == UNCALCULATED:
        raise cells.Unclear(f"{field.label} is a formula with no saved value: open the workbook and save it again")
    if _SHEET_ERROR.fullmatch(text):
        raise cells.Unclear(f"{field.label} is the spreadsheet error {text}: type the value in")
    if field.kind in ("text", "long_text"):
        return text or None
    if cells.is_blank(text):
        return None
    readers = {"number": cells.number, "flag": cells.flag, "choice": cells.choice, "choices": cells.choices}
    return readers[field.kind](field, text)


def _repeats(recruit: Recruit, roster: Roster) -> list[str]:
    for number, other in roster.recruits.items():
        if name_key(other.name) == name_key(recruit.name):
            return [f"this name is also on row {number}: remove or rename one"]
        if recruit.player and name_key(other.player) == name_key(recruit.player):
            return [f"{recruit.player} already plays {other.name}, on row {number}: a player has one wrestler"]
    return []
