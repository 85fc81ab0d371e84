import pytest
from playwright.sync_api import expect

from kayfabe.engine.model.state import State
from kayfabe.formats.yamlfile import read_document
from kayfabe.transfer.roster_preview import preview_roster


def roster(names):
    return "Name;Role\r\n" + "".join(f"{name};Heel\r\n" for name in names)


def names_in(preview):
    return [each.name for each in preview.wrestlers]


@pytest.mark.parametrize(
    ("encoding", "said", "names"),
    [
        ("cp1250", "Central European", ["Paweł Żmija", "Złota Błyskawica"]),
        ("cp1250", "Central European", ["Jiří Dvořák", "Růžena Černá"]),
        ("cp1251", "Cyrillic", ["Железный Медведь", "Красная Буря"]),
        ("cp932", "Japanese", ["鉄の虎", "赤い嵐"]),
        ("mac_roman", "Mac", ["Niño Relámpago", "Señorita Pánico"]),
        ("cp1252", "Western", ["Jürgen der Große", "Die Krähe"]),
    ],
)
def test_an_older_encoding_is_read_and_named_as_a_guess(encoding, said, names):
    preview = preview_roster(roster(names).encode(encoding), State())
    assert names_in(preview) == names
    assert said in preview.notices[0] and "guess" in preview.notices[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("name", ["Al", "José Peña", "鉄の虎", "~{ab~} +AGE-"])
def test_unicode_is_no_guess(encoding, name):
    preview = preview_roster(roster([name]).encode(encoding), State())
    assert names_in(preview) == [name] and "guess" not in str(preview.notices)


def test_an_accent_at_the_end_of_a_long_file_counts():
    rows = "Name,Notes\n" + "".join(f"W{number},{'x' * 3000}\n" for number in range(80)) + "Zoë,\n"
    assert names_in(preview_roster(rows.encode(), State()))[-1] == "Zoë"


@pytest.mark.parametrize("data", [b"Name,Role\nAl,Heel\n\x1a", b"Name,Role\n\x1b[32mAl\x1b[0m,Heel\n"])
def test_what_a_terminal_adds_to_a_short_file_is_dropped(data):
    assert names_in(preview_roster(data, State())) == ["Al"]


@pytest.mark.parametrize("name", ["José Peña", "¡Olé!", "Niccolò"])
def test_a_pack_or_script_in_windows_1252_is_never_taken_for_another_code_page(name):
    assert read_document(f"name: {name}".encode("cp1252")).data == {"name": name}


@pytest.mark.parametrize(("encoding", "cause"), [("cp932", "not Japanese"), ("rot13", "Unknown encoding")])
def test_a_chosen_encoding_that_cannot_be_right_is_a_problem(encoding, cause):
    assert cause in preview_roster(b"Name\nZo\xeb\n", State(), encoding).problems[0]


def test_a_wrong_guess_is_put_right_in_the_preview(server, phone):
    room = server.seed()
    page = phone(room.creative.link)
    page.goto(room.url("transfer"))
    file = {"name": "roster.csv", "mimeType": "text/csv", "buffer": roster(["José Peña"]).encode("cp1252")}
    page.get_by_label("A spreadsheet").set_input_files(file)
    page.get_by_label("Read the file as").select_option("cp1251")
    expect(page.get_by_text("Josй Peсa").first).to_be_visible()
    page.get_by_label("Read the file as").select_option("cp1252")
    expect(page.get_by_text("José Peña").first).to_be_visible()
    page.get_by_role("button", name="Import the roster").click()
    expect(page.get_by_role("heading", name="The roster is in")).to_be_visible()
    assert [each.name for each in room.table().state.wrestlers.values()] == ["José Peña"]


@pytest.mark.parametrize(("encoding", "rows"), [("utf-16", "Name\n富士山\n"), ("utf-16-be", "Role,Name\nHeel,大会")])
def test_the_last_byte_of_utf_16_is_not_taken_for_padding(encoding, rows):
    assert names_in(preview_roster(rows.encode(encoding), State())) in (["富士山"], ["大会"])
