import csv
import io
import re

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kayfabe.engine.errors import Refused
from kayfabe.engine.model.seats import CREATIVE, SPECTATOR, Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.table import Table
from kayfabe.formats.problems import FileError
from kayfabe.formats.zips import unzip, zipped
from kayfabe.transfer.roster_preview import preview_roster
from kayfabe.transfer.roster_reading import read_roster
from kayfabe.transfer.roster_writing import roster_csv, roster_xlsx
from tests.transfer.samples import PACK, ROSTER, import_roster, signed

ROWS = list(csv.reader(io.StringIO(ROSTER)))
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)


def text(rows, delimiter=","):
    csv.writer(buffer := io.StringIO(), delimiter=delimiter).writerows(rows)
    return buffer.getvalue()


def workbook(rows, merge=None):
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    sheet = book.create_sheet("Talent")
    for row in rows:
        sheet.append([float(cell) if re.fullmatch(r"-?\d", cell) else cell or None for cell in row])
    if merge:
        sheet.merge_cells(merge)
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def read(data):
    return list(read_roster(data.encode() if isinstance(data, str) else data, State()).recruits.values())


SAVED = {
    "semicolons": text(ROWS, ";"),
    "tabs": text(ROWS, "\t"),
    "pasted with no quoting or header": "\n".join("\t".join(row) for row in ROWS[1:]),
    "sep line": "sep=;\r\n" + text(ROWS, ";"),
    "bom": ROSTER.encode("utf-8-sig"),
    "utf-16": text(ROWS, "\t").encode("utf-16"),
    "windows-1252": ROSTER.encode("cp1252"),
    "old mac lines": ROSTER.replace("\n", "\r"),
    "decomposed accents": ROSTER.replace("ñ", "n\u0303").replace("é", "e\u0301"),
    "letter case": ROSTER.replace("Name,Player", "NAME,player").replace("Heel", "HEEL").replace("High F", "high-f"),
    "title and blank rows": "Our roster, 2nd season\n,,,\n\n" + ROSTER.replace("\nDr", "\n,,,,\n\nDr"),
    "signs": ROSTER.replace(",-", ",−").replace(",1,1,", ",+1,'+1,"),
    "decimals": text([[re.sub(r"^(-?\d)$", r"\1,0", cell) for cell in row] for row in ROWS], ";"),
    "exponents": ROSTER.replace(",-1,", ",-1E+00,"),
    "from a chat": f"```csv\n{ROSTER}```\n",
    "from a terminal": ROSTER.replace("Baron Ledger", "\x1b[32mBaron Ledger\x1b[0m\x00"),
    "role words": ROSTER.replace("Babyface", "Face").replace("Técnico", "Tecnico"),
    "reordered with extras": text([[*row[::-1], "Weight" if row is ROWS[0] else "200"] for row in ROWS]),
    "synonyms": ROSTER.replace("Name,Player,Gimmick,Role,Look", "Ring name,Played by,Playbook,Alignment,Look (+/-)"),
    "totals and notes": ROSTER + "Total,,,,-2,-2,0,2,9,,\nNote: ask Kit\n\nKept by Lee\n",
    "repeated header": ROSTER.replace("\nBaron", f"\nNPWs\n{text(ROWS[:1])}Baron"),
    "spaces": text([[f"\xa0{cell.replace(' ', chr(0xA0))} " for cell in row] for row in ROWS]),
    "dashes for nothing": ROSTER.replace("Ledger,,Golden Boy,Heel,,,,", "Ledger,NPW,Golden Boy,Heel,-,—,n/a,"),
    "workbook": workbook([["Roster"], [], *ROWS]),
}


@pytest.mark.parametrize("way", SAVED)
def test_files_as_people_save_them_read_as_the_clean_one(way):
    assert read(SAVED[way]) == read(ROSTER)


@pytest.mark.parametrize(
    ("old", "new", "row", "cause"),
    [
        ("Hardcore", "Hardcor", 2, "did you mean Hardcore?"),
        ("Babyface", "Tweener", 4, "unknown Role Tweener: use one of Babyface, Heel"),
        (",0,-2,", ",0.5,-2,", 3, "Señora Trueno: Look is 0.5, and must be a whole number from -2 to 3"),
        (",3,Fore", ",9,Fore", 5, "Audience is 9"),
        (",0,-2,", ",#NAME?,-2,", 3, "spreadsheet error"),
        ("Baron Ledger", "señora trueno", 5, "also on row 3"),
        ("Pat", "kit", 4, "already plays Mo"),
        ("Dr. Una Hold", "", 4, "has no name"),
        ("Turns in", "Turns, in", 4, "more cells than the 11 headings"),
        ("Turns in", '"Turns in', 4, "does not close it"),
        ("Power", "Powr", 1, "did you mean Power?"),
        ("Notes", "Wrestler", 1, "could both be Name"),
        ("Baron Ledger", "x" * 61, 5, "too long"),
    ],
)
def test_what_is_unclear_names_its_row_and_cause(old, new, row, cause):
    with pytest.raises(FileError) as refused:
        read(ROSTER.replace(old, new))
    [problem] = refused.value.problems
    assert problem.line == row and cause in problem.message


def test_a_bare_name_is_an_npw_and_a_pasted_nickname_keeps_its_quotes():
    assert [(each.name, each.npw) for each in read('Name\tPlayer\tRole\n"Big" Al\tJo\tHeel\n\nThe Count')] == [
        ('"Big" Al', False),
        ("The Count", True),
    ]


def test_workbooks_fill_merged_cells_and_never_guess_at_a_formula():
    rows = [["Name", "Role", "Audience"], ["Ann", "Heel", "2"], ["Bob", "", "1"]]
    assert [each.role for each in read(workbook(rows, "B2:B3"))] == ["heel", "heel"]
    with pytest.raises(FileError, match="line 4: Cy: Audience is a formula with no saved value"):
        read(workbook([*rows, ["Cy", "Heel", "=1+1"]]))


@pytest.mark.parametrize("target", [b"/xl/worksheets/", b"worksheets/"])
def test_each_sheet_has_its_own_merged_cells_and_two_cannot_share_a_part(target):
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    roster = book.create_sheet("Roster")
    for row in (["Name", "Role"], ["Ann", "Heel"], ["Bob"]):
        roster.append(row)
    roster.merge_cells("B2:B3")
    book.save(saved := io.BytesIO())
    parts, links = unzip(saved.getvalue(), 10**6), "xl/_rels/workbook.xml.rels"
    parts[links] = parts[links].replace(b"/xl/worksheets/", target)
    assert [each.role for each in read(zipped(parts))] == ["heel", "heel"]
    with pytest.raises(FileError, match="damaged"):
        read(zipped(parts | {links: parts[links].replace(b"sheet1.xml", b"sheet2.xml")}))


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda: b"x" * 2_000_001, "2 MB"),
        (lambda: zipped({"xl/workbook.xml": bytes(10_000_001)}), "10 MB"),
        (lambda: "Name,Role\n" + "".join(f"W{number},Heel\n" for number in range(301)), "300"),
        (lambda: "x\n" * 5001, "5,000"),
    ],
)
def test_limits(make, limit):
    with pytest.raises(FileError, match=f"the limit is {limit}"):
        read(make())


def test_a_player_wrestler_gets_the_gimmick_and_the_files_numbers():
    table = signed(ROSTER + "Marcel,Sue,mime,Rudo\n")
    state, hardcore = table.state, table.state.book.gimmicks["hardcore"]
    mo, marcel, baron = (state.wrestlers[who] for who in ("mo_gravel_d_arcy", "marcel", "baron_ledger"))
    assert (mo.look, mo.power, mo.real, mo.work, mo.audience, mo.finisher_name) == (-1, 1, 1, -2, 2, "Pothole")
    assert (mo.finisher, mo.base, mo.injury_boxes) == (hardcore.finisher, hardcore.base, hardcore.injury_boxes)
    assert set(hardcore.moves) <= set(mo.moves) and len(mo.moves) == len(hardcore.moves) + hardcore.choose
    assert (marcel.look, marcel.audience, marcel.injury_boxes, marcel.role) == (2, 2, 2, "rudo")
    assert baron.npw and baron.player is None and baron.audience == 3
    assert state.players[mo.player].name == "Kit" and table.view(Seat("player", mo.player)).me == mo.id


def test_notes_and_surprises_stay_with_creative():
    table = signed()
    assert table.state.office.notes["baron_ledger"] == "Secretly broke"
    public = repr((table.view(SPECTATOR), table.log()))
    assert "broke" not in public and "geese" not in public
    entry = import_roster(table, "Name,Surprise,Notes\nBaron Ledger,,Rich again\nMasked One,yes,", existing="update")
    assert entry.kind == "prep" and repr((table.view(SPECTATOR), table.log())) == public
    assert table.state.office.notes["baron_ledger"] == "Rich again"


def test_names_on_the_roster_are_kept_or_updated_as_previewed():
    table = signed()
    before = table.state.wrestlers
    rows = "Name,Player,Power,Grit\nSEÑORA TRUENO,Lee,3,\nNewcomer,Kit,0,2\n"
    known, new = preview_roster(rows.encode(), table.state).rows
    assert (known.known, known.changes) == (True, ["Power"]) and "Kit already plays Mo" in new.remark
    import_roster(table, rows)
    newcomer = table.state.wrestlers["newcomer"]
    assert table.state.wrestlers == {**before, "newcomer": newcomer}
    assert (newcomer.npw, newcomer.player, newcomer.real) == (False, None, 2)
    import_roster(table, rows, existing="update")
    assert table.state.wrestlers["senora_trueno"] == known.sheet and known.sheet.work == 2


@pytest.mark.parametrize("bad", [{"name": "B", "look": 9}, {"name": "a"}, {"name": "B", "role": "icon"}, {"x": 1}, 3])
def test_one_bad_recruit_signs_nobody(bad):
    table = Table.new("Rust Belt Wrestling")
    with pytest.raises(Refused):
        table.do(CREATIVE, "import_roster", wrestlers=[{"name": "A", "player": "Jo"}, bad])
    assert not table.state.wrestlers and not table.state.players


@pytest.mark.parametrize("write", [roster_csv, roster_xlsx])
def test_an_export_is_safe_and_imports_as_the_same_roster(write):
    table = signed()
    odd = {"name": "=SUM(A1)", "player": "GM", "finisher_name": "'@home", "notes": '-one\n"two"', "pronouns": "+1"}
    icon = {"name": "Total", "gimmick": "mime", "advanced_role": "icon", "home_town": "N/A"}
    table.do(CREATIVE, "import_roster", wrestlers=[odd, icon, {"name": "#1 Fan", "npw": True, "hidden": True}])
    data = write(table.state)
    if write is roster_csv:
        cells = [cell for row in csv.reader(io.StringIO(data.decode("utf-8-sig"))) for cell in row]
        assert "'=SUM(A1)" in cells and not [cell for cell in cells if re.match(r"[=+@]|-\D", cell)]
    else:
        assert {cell.data_type for row in openpyxl.load_workbook(io.BytesIO(data)).active for cell in row} == {"s", "n"}
    again = Table.new("Rust Belt Wrestling")
    again.do(CREATIVE, "save_pack", pack=PACK)
    import_roster(again, data)
    assert again.state == table.state


def test_curled_quotes_do_not_sign_a_wrestler_twice():
    table = signed()
    import_roster(table, "Name,Role\nMo “Gravel” D’Arcy,Heel")
    assert table.state == signed().state


def outcome(data):
    """A roster that the engine takes, or problems."""
    try:
        import_roster(Table.new("Rust Belt Wrestling"), data)
    except FileError as error:
        assert error.problems and all(problem.message for problem in error.problems)


PIECES = st.sampled_from([",", ";", "\t", '"', "\n", "\r", "=", "'", "-", "Name", "Heel", "1e9", "\\"]) | st.text()


@seeded
@given(st.lists(st.tuples(st.integers(0, len(ROSTER)), st.integers(0, 12), PIECES), max_size=4), st.binary(max_size=3))
def test_any_text_gives_a_roster_or_problems(edits, tail):
    edited = ROSTER
    for at, length, piece in edits:
        edited = edited[:at] + piece + edited[at + length :]
    outcome(edited.encode() + tail)


PARTS = unzip(workbook(ROWS), 10**6)


@settings(seeded, max_examples=60)
@given(st.sampled_from(sorted(PARTS)), st.integers(0, 4000), st.binary(max_size=4))
def test_any_workbook_gives_a_roster_or_problems(name, at, junk):
    at %= len(part := PARTS[name])
    outcome(zipped(PARTS | {name: part[:at] + junk + part[at + 2 :]}))


@pytest.mark.parametrize("write", [roster_csv, roster_xlsx])
@pytest.mark.parametrize("icon_move", ["finishing_move", "cut_a_promo"])
def test_an_export_keeps_what_a_career_has_changed(write, icon_move):
    table, again = Table.new("Rust Belt Wrestling"), Table.new("Rust Belt Wrestling")
    finisher = table.state.book.gimmicks["jobber"].finisher
    earned = {"base": 3, "injury_boxes": 6, "finisher": finisher, "advanced_role": "icon", "icon_move": icon_move}
    table.do(CREATIVE, "make_wrestler", "monster", name="Al")
    table.do(CREATIVE, "edit_wrestler", "al", **earned)
    import_roster(again, write(table.state))
    assert {name: getattr(again.state.wrestlers["al"], name) for name in earned} == earned


def test_an_export_keeps_a_move_of_any_kind_that_a_gimmick_comes_with():
    gimmick = {
        "name": "Ref",
        "stats": {"look": 0, "power": 0, "real": 0, "work": 0},
        "moves": ["hardcore", "few_words"],
    }
    table, again = Table.new("Rust Belt Wrestling"), Table.new("Rust Belt Wrestling")
    for each in (table, again):
        each.do(CREATIVE, "save_pack", pack={"id": "ours", "name": "Ours", "format": 1, "gimmicks": {"ref": gimmick}})
    table.do(CREATIVE, "make_wrestler", "ref", name="Al")
    import_roster(again, roster_csv(table.state))
    assert again.state.wrestlers["al"].moves == ("hardcore", "few_words")
