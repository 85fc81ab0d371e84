"""Rows of text, from a workbook or from delimited text. Nothing here knows what a roster is."""

import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any, NamedTuple

from kayfabe.formats.decoding import CODE_PAGES, UNICODE, decode
from kayfabe.formats.problems import refusal, unknown
from kayfabe.formats.xlsx import sheet_paths
from kayfabe.formats.zips import is_zip, or_else, unzip, zipped

MOST_BYTES = 2_000_000
MOST_UNPACKED = 10_000_000
MOST_ROWS = 5000
MOST_COLUMNS = 100
MOST_SHEETS = 20

UNCALCULATED = "\x00="
"""A formula that was saved without its value."""
FORMULA_LIKE = re.compile(r"'*[=+\-@＝＋－＠]")
"""In delimited text, such a cell is written behind one more apostrophe."""

_BINARY = re.compile("[\x01-\x08\x0e-\x19]")
_INVISIBLE = re.compile(r"[\x00\ufeff\u200b]|\x1b\[[0-9;]*m")
_FROM_A_TERMINAL = re.compile(rb"\x1b\[[0-9;]*m|(?<=[\r\n])(\x1a|\x00\x00)[\x00\x1a]*+\Z")
"""Colours, and padding at the end. A short file with them would not pass for text."""
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,2})(\d{1,4}):\1(\d{1,4})"')
_SAVE_AS = "save it as .xlsx or CSV"
_NOT_A_TABLE = f"this is neither text nor a workbook: {_SAVE_AS}"


class Row(NamedTuple):
    number: int
    cells: list[str]
    fault: str = ""


class Grid(NamedTuple):
    """A worksheet, or text as one delimiter would split it. It has no blank rows."""

    rows: list[Row]
    sheet: str = ""
    delimiter: str = ""
    code_page: str = ""
    """What the text was read as, unless that was Unicode."""


def read_grids(data: bytes, code_page: str = "") -> list[Grid]:
    """The ways in which the file might hold a table, likeliest first. With no `code_page`, text's is guessed."""
    if code_page and code_page not in CODE_PAGES:
        raise refusal(unknown(code_page, "encoding", CODE_PAGES))
    if len(data) > MOST_BYTES:
        raise refusal(f"the file is too large for a roster: the limit is {MOST_BYTES // 10**6} MB")
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise refusal(f"this is an old .xls workbook, or one with a password: {_SAVE_AS}, with no password")
    if is_zip(data):
        with or_else(f"this is not an .xlsx workbook, or it is damaged: {_SAVE_AS}"):
            return _worksheets(data)
    try:
        text, encoding = decode(_FROM_A_TERMINAL.sub(b"", data), [code_page] if code_page else [*CODE_PAGES, *UNICODE])
    except UnicodeError:
        raise refusal(f"this is not {CODE_PAGES[code_page]} text" if code_page else _NOT_A_TABLE) from None
    text = text.lstrip("\ufeff").rstrip("\x00\x1a")
    if _BINARY.search(text):
        raise refusal(_NOT_A_TABLE)
    code_page = encoding if encoding in CODE_PAGES and not text.isascii() else ""
    delimiters = ",;\t|"
    if stated := re.match(r'(?i)"?sep=([^\w\n"])"?[,;\t ]*(?=\n)', text):
        text, delimiters = text[stated.end() :], stated[1] + delimiters.replace(stated[1], "")
    return [Grid(list(_split(text, delimiter)), delimiter=delimiter, code_page=code_page) for delimiter in delimiters]


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text).replace("\xa0", " ")).strip()


def _split(text: str, delimiter: str) -> Iterator[Row]:
    # Not the csv module: it drops the quotes from a pasted `"Dangerous" Dan`, or else refuses the whole file.
    mark = re.escape(delimiter)
    cell = re.compile(rf'(?: *+"((?:[^"]|"")*+)" *| *+"((?:[^"\\\n]|\\.)*+)" *|([^{mark}\n]*))({mark}|\n|\Z)')
    number, fault = 1, ""
    cells: list[str] = []
    for found in cell.finditer(text):
        doubled, escaped, bare, end = found.groups()
        if bare is None:
            bare = doubled.replace('""', '"') if escaped is None else escaped.replace('\\"', '"')
        elif bare.lstrip().startswith('"') and bare.count('"') % 2 and delimiter != "\t":
            fault = "a cell opens a quote and does not close it"
        if bare and len(cells) >= MOST_COLUMNS:
            fault = f"there are too many columns: the limit is {MOST_COLUMNS}"
        elif len(cells) < MOST_COLUMNS:
            cells.append(_unprotected(_tidy(bare)) if bare else "")
        if end != delimiter:
            if any(cells):
                _check_length(number)
                yield Row(number, cells, fault)
            number, cells, fault = number + 1, [], ""


def _unprotected(text: str) -> str:
    if literal := re.fullmatch(r'="((?:[^"]|"")*)"', text):
        return literal[1].replace('""', '"')
    return text[1:] if text.startswith("'") and FORMULA_LIKE.match(text) else text


def _check_length(number: int) -> None:
    if number > MOST_ROWS:
        raise refusal(f"there are too many rows: the limit is {MOST_ROWS:,}", number)


def _worksheets(data: bytes) -> list[Grid]:
    from openpyxl import load_workbook  # Slow to import, and seldom needed.

    parts = unzip(data, MOST_UNPACKED)
    bounded = zipped(parts, zipfile.ZIP_STORED)
    with warnings.catch_warnings(action="ignore"):
        values = load_workbook(io.BytesIO(bounded), read_only=True, data_only=True, keep_links=False)
        if len(values.worksheets) > MOST_SHEETS:
            raise refusal(f"the workbook has too many sheets: the limit is {MOST_SHEETS}")
        formulas = load_workbook(io.BytesIO(bounded), read_only=True, keep_links=False)
        sheets: list[Any] = sorted(values.worksheets, key=lambda sheet: sheet.sheet_state != "visible")
        paths = sheet_paths(parts)
        if len({paths[sheet.title] for sheet in sheets}) < len(sheets):
            raise ValueError("Sheets that share a part would multiply the work that the size limit bounds.")
        return [_worksheet(sheet, formulas[sheet.title], parts[paths[sheet.title]]) for sheet in sheets]


def _worksheet(values: Any, formulas: Any, xml: bytes) -> Grid:
    rows: dict[int, list[str]] = {}
    area = {"min_row": 1, "min_col": 1, "max_row": 2 * MOST_ROWS, "max_col": MOST_COLUMNS}
    pairs = zip(values.iter_rows(**area), formulas.iter_rows(**area, values_only=True), strict=False)
    for number, (shown, typed) in enumerate(pairs, 1):
        if any(each is not None for each in typed) and any(cells := list(map(_cell_text, shown, typed))):
            _check_length(number)
            rows[number] = cells
    _fill_merged(rows, xml)
    return Grid([Row(*row) for row in rows.items()], sheet=values.title)


def _cell_text(cell: Any, typed: object) -> str:
    if cell.value is None:
        return UNCALCULATED if str(typed).startswith("=") and cell.data_type == "n" else ""
    return _tidy(str(cell.value).replace("_x000D_", ""))


def _fill_merged(rows: dict[int, list[str]], xml: bytes) -> None:
    """Copies each cell that is merged down a column into all of its rows."""
    from openpyxl.utils import column_index_from_string

    for letters, top, bottom in _MERGED.findall(xml)[:MOST_ROWS]:
        if (column := column_index_from_string(letters.decode()) - 1) < MOST_COLUMNS and (first := rows.get(int(top))):
            for number in rows.keys() & range(int(top) + 1, int(bottom) + 1):
                rows[number][column] = first[column]
