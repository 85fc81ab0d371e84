"""The roster as a spreadsheet that imports again as it was. It holds Creative's notes and surprises."""

import csv
import io
from collections.abc import Iterator
from typing import Any

from kayfabe.engine.actions.roster.imported_honours import claims_of
from kayfabe.engine.actions.roster.imports import FROM_GIMMICK, Recruit, new_sheet, recruit_form
from kayfabe.engine.actions.roster.signing import numbered_name
from kayfabe.engine.model.appearance import code_of
from kayfabe.engine.model.forms import Field
from kayfabe.engine.model.roster import name_key
from kayfabe.engine.model.state import State
from kayfabe.formats.grids import FORMULA_LIKE
from kayfabe.rules.vocabulary import STATS
from kayfabe.transfer import cells
from kayfabe.transfer.columns import LISTS, columns

_WIDEST_COLUMN = 40
_CHOSEN = ("gimmick", "role", "advanced_role", "finisher", "icon_move")


def roster_csv(state: State) -> bytes:
    """With a byte-order mark, without which Excel garbles accents."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [f"'{cell}" if isinstance(cell, str) and FORMULA_LIKE.match(cell) else cell for cell in row]
        for row in _rows(state)
    )
    return text.getvalue().encode("utf-8-sig")


def roster_xlsx(state: State) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font

    workbook = Workbook()
    sheet: Any = workbook.active
    sheet.title = "Roster"
    for row in _rows(state):
        sheet.append([None if cell == "" else cell for cell in row])
    sheet.freeze_panes = "B2"
    for column in sheet.columns:
        column[0].font = Font(bold=True)
        width = max(len(str(cell.value or "")) for cell in column) + 2
        sheet.column_dimensions[column[0].column_letter].width = min(width, _WIDEST_COLUMN)
        for cell in column:
            if isinstance(cell.value, str):
                cell.data_type = "s"  # Never a formula, and still text after it is edited.
                cell.quotePrefix = FORMULA_LIKE.match(cell.value) is not None
    workbook.save(buffer := io.BytesIO())
    return buffer.getvalue()


def _rows(state: State) -> Iterator[list[str | int]]:
    fields = {field.name: field for field in recruit_form(state).fields}
    yield [headings[0] for headings in columns(state.book).values()]
    names = _distinct_names(state)
    for each in state.wrestlers.values():
        if not each.active:
            continue
        npw = each.npw or each.stand_in
        player = None if npw else state.players.get(each.player or "")
        values = {name: getattr(each, name, "") for name in columns(state.book)} | {
            "name": names[each.id],
            "player": player.name if player else "",
            "npw": "yes" if npw else "no",
            "hidden": "yes" if each.hidden else "",
            "portrait_code": code_of(each.appearance) if each.appearance else "",
            "notes": state.office.notes.get(each.id, ""),
            "moves": "; ".join(filter(None, (_named(fields["moves"], key) for key in each.moves))),
        }
        values |= {name: _named(fields[name], values[name]) for name in _CHOSEN}
        claims = claims_of(state, each.id)
        values |= {name: cells.as_list(getattr(claims, name), marks) for name, marks in LISTS.items()}
        usual = new_sheet(state.book, Recruit(each.name, npw, gimmick=each.gimmick, audience=each.audience))
        values |= {name: "" for name in FROM_GIMMICK if getattr(each, name) == getattr(usual, name)}
        if npw and not any(values[stat] for stat in STATS):
            values |= dict.fromkeys(STATS, "")
        yield list(values.values())


def _distinct_names(state: State) -> dict[str, str]:
    """A different name for each id.

    An import refuses a repeated name, which 0.1.0 could store, so the surprise's is numbered.
    """
    roster = sorted((each for each in state.wrestlers.values() if each.active), key=lambda each: each.hidden)
    taken = {name_key(each.name) for each in roster}
    names, given = {}, set[str]()
    for each in roster:
        names[each.id] = numbered_name(each.name, taken | given) if name_key(each.name) in given else each.name
        given.add(name_key(names[each.id]))
    return names


def _named(field: Field, key: object) -> str:
    """The choice's name, or its id if an import would misread the name. Empty if its pack is gone."""
    for each in field.choices:
        if each.id == key:
            plain = each.label.isprintable() and ";" not in each.label and not cells.is_blank(each.label)
            return each.label if plain and cells.matches(field, each.label) == [key] else each.id
    return ""
