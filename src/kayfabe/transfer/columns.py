"""A roster's columns, and finding them under whatever people call them."""

import re
import unicodedata
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from kayfabe.formats.grids import Grid, Row, read_grids
from kayfabe.formats.problems import FileError, Problem, refusal, shown
from kayfabe.rules.book import Rulebook, house_rules
from kayfabe.rules.vocabulary import STATS

COLUMNS = {
    "name": ("Name", "Wrestler", "Ring name", "Wrestler name", "Character", "Character name"),
    "player": ("Player", "Player name", "Played by", "Owner"),
    "gimmick": ("Gimmick", "Playbook", "Archetype", "Class"),
    "role": ("Role", "Alignment", "Face/Heel", "Heel/Face", "Side"),
    "look": ("Look", "Looks"),
    "power": ("Power", "Pow", "Pwr", "Body"),
    "real": ("Real",),
    "work": ("Work", "Wrk"),
    "audience": ("Audience", "Aud", "Current Audience"),
    "finisher_name": ("Finisher", "Finishing move", "Finisher name", "Finisher's name"),
    "notes": ("Notes", "Note", "Comments", "Comment", "Private notes"),
    "npw": ("NPW", "NPC"),
    "hidden": ("Surprise", "Hidden"),
    "advanced_role": ("Advanced Role",),
    "moves": ("Moves",),
    "pronouns": ("Pronouns",),
    "home_town": ("Hailing from", "Home town", "From", "Billed from"),
    "entrance": ("Entrance",),
    "look_text": ("Ring gear", "Ring gear and look", "Gear", "Appearance"),
    "base": ("Base Audience",),
    "injury_boxes": ("Injury boxes",),
    "finisher": ("Finisher's rules",),
    "icon_move": ("Icon's move",),
    "real_name": ("Real name", "Legal name", "Birth name", "Shoot name", "Performer"),
    "signature_moves": ("Signature moves", "Signature move", "Signatures", "Moveset"),
    "teams": ("Team", "Teams", "Tag team", "Tag teams"),
    "stables": ("Stable", "Stables", "Faction"),
    "titles": ("Belts", "Belt", "Title", "Titles", "Championship", "Championships"),
    "want": ("Want", "Wants", "Current Want"),
    "portrait_code": ("Portrait code",),
}
"""By field of a `Recruit`, in the order of an export: its heading there, then the others that are understood."""

LISTS = {"teams": ";|\n", "stables": ";|\n", "titles": ";|\n,"}
"""What parts the names in a cell. A team's name often has a comma."""
EXTRAS = ("real_name", "signature_moves", *LISTS, "want", "portrait_code")
"""A fan's roster may mean anything by these headings, so nothing in or under them refuses a file."""

_LOWEST_HEADER = 50


class Layout(NamedTuple):
    """Where a roster is in a file. A file with no header has one numbered 0."""

    grid: Grid
    header: Row
    places: dict[str, int]
    notices: list[Problem]


def gist(text: str) -> str:
    """What is left of a name without its case, accents, punctuation and leading "The"."""
    return _gist(text[:200])


@lru_cache(maxsize=4096)
def _gist(text: str) -> str:
    plain = re.sub(r"^\W*the[\s_]+", "", unicodedata.normalize("NFKD", text).casefold())
    return "".join(filter(str.isalnum, plain))


def columns(book: Rulebook) -> dict[str, tuple[str, ...]]:
    """Those that this table's edition has, with its own word for each stat first."""
    stats = {stat: (house_rules(book.edition_id).labels[stat], *COLUMNS[stat]) for stat in STATS}
    return {name: each for name, each in (COLUMNS | stats).items() if name != "want" or "want" in book.edition.earned}


def _headings(book: Rulebook) -> dict[str, str]:
    known = {gist(heading): field for field, headings in columns(book).items() for heading in headings}
    return {gist(book.labels[stat]): stat for stat in STATS if gist(book.labels[stat])} | known


def find_layout(grids: list[Grid], book: Rulebook) -> Layout:
    known = _headings(book)
    headed = [(grid, *best) for grid in grids if (best := _header(grid, known))]
    if not headed:
        return _without_header(grids, book)
    grid, header, fields = max(headed, key=lambda each: _fullness(each[2]))
    places: dict[str, int] = {}
    problems, ignored = [], []
    missing = [heading for heading, field in known.items() if field not in (*fields, *EXTRAS)]
    for place, (heading, field) in enumerate(zip(header.cells, fields, strict=True)):
        if field in EXTRAS and field in places:
            ignored.append(shown(heading))
        elif field and (first := places.setdefault(field, place)) != place:
            both = f"{shown(header.cells[first])} and {shown(heading)}"
            problems.append(f"the columns {both} could both be {COLUMNS[field][0]}: rename or remove one")
        elif not field and (close := get_close_matches(gist(heading), missing, 1, 0.86)):
            problems.append(f"unknown column {shown(heading)}: did you mean {COLUMNS[known[close[0]]][0]}?")
        elif not field and heading:
            ignored.append(shown(heading))
    if "name" not in places and not problems:
        problems.append("no column says who the wrestlers are: give theirs the heading Name")
    if problems:
        raise FileError(Problem(header.number, message) for message in problems)
    notices = [f"these columns are not read: {', '.join(ignored)}"] if ignored else []
    if others := [shown(each.sheet) for each, _, _ in headed if each.sheet and each is not grid]:
        notices.append(f"only the sheet {shown(grid.sheet)} is read, and not {', '.join(others)}")
    return Layout(grid, header, places, [Problem(header.number, message) for message in notices])


def _fullness(fields: list[str | None]) -> tuple[int, int]:
    """How many columns a row names, with the extras only breaking a tie."""
    return len(set(fields) - {None, *EXTRAS}), len(set(fields) - {None})


def _header(grid: Grid, known: dict[str, str]) -> tuple[Row, list[str | None]] | None:
    """The first row that names the most columns. One alone counts only if it is the names', with nothing beside it."""
    best, most = None, (0, 0)
    for row in grid.rows[:_LOWEST_HEADER]:
        fields = [known.get(gist(re.sub(r"(?<=.)[(\[].*", "", cell[:200], flags=re.DOTALL))) for cell in row.cells]
        count = _fullness(fields)
        if count > most and (count[0] > 2 or "name" in fields):
            best, most = (row, fields), count
    return best


def _without_header(grids: list[Grid], book: Rulebook) -> Layout:
    """Pasted rows often come without theirs. A Role in the fourth cell shows that they are in the usual order."""
    roles = {"face", *map(gist, book.roles), *(gist(role.name) for role in book.roles.values())}
    for grid in grids:
        if grid.rows and len(cells := grid.rows[0].cells) > 3 and gist(cells[3]) in roles:
            headings = [each[0] for each in columns(book).values()]
            notice = Problem(0, f"there is no header, so the columns are taken to be {', '.join(headings[:11])}")
            return Layout(grid, Row(0, headings), {field: place for place, field in enumerate(columns(book))}, [notice])
    if not any(grid.rows for grid in grids):
        raise refusal("the file is empty", 1)
    raise refusal("no row of headings was found: a roster needs one such as Name, Player, Gimmick, Role", 1)


def has_roster_header(data: bytes, book: Rulebook) -> bool:
    """Whether some row names two or more of a roster's columns."""
    try:
        headers = (_header(grid, _headings(book)) for grid in read_grids(data))
        return any(header and len(set(header[1]) - {None}) > 1 for header in headers)
    except FileError:
        return False
