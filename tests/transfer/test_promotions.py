import hashlib
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from kayfabe.cli import app
from kayfabe.engine.model.forms import Command
from kayfabe.engine.model.seats import CREATIVE, Seat
from kayfabe.engine.table import Table
from kayfabe.formats.problems import FileError
from kayfabe.formats.zips import unzip, zipped
from kayfabe.journal import Folder
from kayfabe.transfer.promotions import export_promotion, read_export
from tests.support.struck import blank_struck
from tests.transfer.samples import PACK, PORTRAIT, REGRETTED, ROSTER, picture, played_promotion, signed

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)


def kayfabe(*args):
    return CliRunner().invoke(app, list(map(str, args)), catch_exceptions=False)


def exported(path, entries, blobs=None, founder=CREATIVE):
    folder = Folder(path)
    with folder.open(folder.create(entries, blobs=blobs or {}, founder=founder)) as journal:
        return export_promotion(journal)


@pytest.fixture(scope="module")
def export(tmp_path_factory):
    return exported(tmp_path_factory.mktemp("data"), *played_promotion(episodes=0))


def forged(export, changes, **manifest):
    """With other members, and checksums to match."""
    members = unzip(export, 10**8) | changes
    heading = json.loads(members.pop("kayfabe.json"))
    heading |= {"sha256": {name: hashlib.sha256(data).hexdigest() for name, data in members.items()}, **manifest}
    return zipped({"kayfabe.json": json.dumps(heading).encode(), **members})


def contents(export):
    found = read_export(export)
    return found._replace(entries=list(found.entries), blobs=dict(found.blobs))


def journal_of(export):
    return [json.loads(line) for line in unzip(export, 10**8)["journal.jsonl"].splitlines()]


def with_journal(export, entries):
    return forged(export, {"journal.jsonl": "\n".join(map(json.dumps, entries)).encode()})


@pytest.mark.parametrize("seed", [1, 2])
def test_export_then_import_gives_equal_state_and_history(tmp_path, seed):
    entries, blobs = played_promotion(seed)
    old, new, file = Folder(tmp_path / "old"), Folder(tmp_path / "new"), tmp_path / "ours.kayfabe"
    with old.open(old.create(entries, blobs=blobs | {"feed": b"a portrait that was replaced"})) as journal:
        token = journal.issue(CREATIVE)
        history, table = journal.entries(), journal.table()
    assert kayfabe("export", "--data", old.path, "-o", file).exit_code == 0
    inside = b"".join(unzip(file.read_bytes(), 10**8).values()).decode("utf-8", "replace")
    assert REGRETTED not in inside and token not in inside

    code, link = re.search(r"/r/(\w+)/key#(\S+)", kayfabe("import", file, "--data", new.path).stdout).groups()
    with new.open(code) as journal:
        assert journal.entries() == blank_struck(history) and journal.blobs() == blobs
        assert journal.table().state == table.state and journal.table().log() == table.log()
        assert journal.table().offers(CREATIVE) == table.offers(CREATIVE)
        assert journal.all_keys() == [journal.key(link)] and journal.key(link).seat == CREATIVE


def test_command_ids_stay_behind_and_a_host_stays_the_host(tmp_path):
    table = signed()
    table.submit(CREATIVE, Command("add_npw", {"name": "Rex"}, id="a-devices-own-id"))
    host = Seat("player", player=next(iter(table.state.players)), host=True)
    export = exported(tmp_path, table.entries, founder=host)
    assert "a-devices-own-id" not in str(journal_of(export)) and read_export(export).founder == host


def test_a_file_cut_short_anywhere_is_refused(export):
    for length in (*range(50, len(export), 37), len(export) - 1):
        with pytest.raises(FileError, match="cut short or damaged"):
            read_export(export[:length])


def test_a_failed_import_changes_nothing(export, tmp_path):
    file, data = tmp_path / "ours.kayfabe", tmp_path / "data"
    file.write_bytes(export[:-100])
    result = kayfabe("import", file, "--data", data)
    assert result.exit_code == 2 and "cut short" in result.stderr and not data.exists()
    file.write_bytes(export)
    attempts = [kayfabe("import", file, "--data", data, "--limit", "promotions=1").exit_code for _ in range(2)]
    assert attempts == [0, 2] and len(Folder(data).codes()) == 1


@pytest.mark.parametrize(
    ("changes", "manifest", "cause"),
    [
        ({}, {"format": 999, "sha256": 0}, "a newer Kayfabe"),
        ({}, {"sha256": {}}, "damaged"),
        ({}, {"host": "p999"}, "host is missing"),
        ({"journal.jsonl": b""}, {}, "has no name"),
        ({f"portraits/{PORTRAIT}": b"<svg onload=alert(1)>"}, {}, "not a WebP, PNG or JPEG"),
        ({f"portraits/{PORTRAIT}": picture(1025, "PNG")}, {}, "1024 pixels"),
        ({"portraits/../x": picture()}, {}, "does not belong"),
    ],
)
def test_what_is_in_the_file_is_checked(export, changes, manifest, cause):
    with pytest.raises(FileError, match=cause):
        read_export(forged(export, changes, **manifest))


def test_a_file_that_unpacks_too_far_is_refused(export, monkeypatch):
    monkeypatch.setattr("kayfabe.transfer.promotions.MOST_BYTES", 10**6)
    with pytest.raises(FileError, match="too large once unpacked"):
        read_export(forged(export, {"journal.jsonl": bytes(10**6)}))


@pytest.mark.parametrize(
    ("fact", "cause"),
    [
        ({"fact": "sheet_changed", "who": "baron_ledger", "changes": {"audience": "lots"}}, "gives audience a value"),
        ({"fact": "promotion_changed", "changes": {"colour": 1}}, "gives colour a value"),
        ({"fact": "sheet_changed", "who": "baron_ledger", "changes": {"injury_boxes": 10**9}}, "cannot have"),
        ({"fact": "signed", "wrestler": {"id": '"><b>', "name": "Al"}}, "is not valid"),
        ({"fact": "segment_started", "segment": {"number": 9, "kind": "match", "who": ["ghost"]}}, "never signed"),
        (
            {"fact": "pack_saved", "id": "ours", "pack": PACK | {"gimmicks": {"a": {"name": "A", "moves": ["x"]}}}},
            "pack",
        ),
        ({"fact": "levitated"}, "cannot be read"),
    ],
)
def test_a_journal_that_makes_no_sense_is_refused(export, fact, cause):
    entries = journal_of(export)
    extra = {"seq": len(entries) + 1, "action": "edit", "kind": "sheet", "facts": [fact]}
    with pytest.raises(FileError, match=cause):
        read_export(with_journal(export, [*entries, extra]))


@seeded
@given(at=st.integers(0, 10**6), flip=st.integers(1, 255))
def test_a_damaged_byte_is_refused_or_makes_no_difference(export, at, flip):
    damaged = bytearray(export)
    damaged[at % len(export)] ^= flip
    try:
        assert contents(bytes(damaged)) == contents(export)
    except FileError as error:
        assert error.problems


def places(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


@seeded
@given(at=st.integers(0, 10**6), value=st.sampled_from([None, -1, 0, 10**30, "", "ghost", True, [], {}, ["ghost"]]))
def test_any_journal_gives_a_promotion_that_opens_or_a_clear_error(export, at, value):
    entries = journal_of(export)
    holder, key = (every := list(places(entries)))[at % len(every)]
    holder[key] = value
    try:
        found = read_export(with_journal(export, entries))
    except FileError as error:
        assert error.problems[0].message
    else:
        assert Table(found.entries).offers(CREATIVE)


def test_check_goes_by_content(export, tmp_path):
    script = "title: Hello\nwrestlers: {ava: {}}\nsteps: []\n"
    files = {"roster": ROSTER.encode(), "pack": json.dumps(PACK).encode(), "export": export, "script": script.encode()}
    answers = {}
    for kind, data in files.items():
        (file := tmp_path / ("wrong.yaml" if kind == "roster" else "wrong.csv")).write_bytes(data)
        assert kayfabe("check", file).exit_code == 0
        answers[kind] = json.loads(kayfabe("check", file, "--json").stdout)
        assert (answers[kind]["ok"], answers[kind]["kind"]) == (True, kind)
    assert answers["export"]["promotion"]["portraits"] == 1 and answers["pack"]["pack"]["id"] == "ours"
    stats = dict.fromkeys(("look", "power", "real", "work"), 0)
    baron = {"name": "Baron Ledger", "role": "heel", "npw": True, **stats, "audience": 3}
    assert answers["roster"]["wrestlers"][3] == baron


def test_check_explains_what_it_cannot_use(tmp_path):
    (tmp_path / "junk").write_bytes(bytes(range(256)))
    (tmp_path / "empty").write_bytes(b"")
    (tmp_path / "pack").write_text("format: 1\nid: a\nname: A\ngimicks: {}\n", "utf-8")
    (tmp_path / "roster").write_text("Name,Player,Gimmick\nMarcel,Sue,Mime", "utf-8")
    causes = {"junk": "text", "empty": "empty", "gone": "no such file", "": "folder", "pack": "did you mean gimmicks?"}
    for name, cause in (causes | {"roster": "unknown Gimmick"}).items():
        plain, as_json = kayfabe("check", tmp_path / name), kayfabe("check", tmp_path / name, "--json")
        assert plain.exit_code == as_json.exit_code == 2 and cause in plain.stderr
        assert cause in json.loads(as_json.stdout)["problems"][0]["message"]
    (tmp_path / "pack").write_text(json.dumps(PACK), "utf-8")
    assert "The Mime" in kayfabe("check", tmp_path / "roster", "--pack", tmp_path / "pack").stdout


@pytest.mark.parametrize("folder", ["", "Rust Belt/"])
def test_an_export_that_was_unpacked_and_zipped_again_is_the_same(folder, tmp_path):
    entries, blobs = played_promotion(episodes=0)
    store = Folder(tmp_path)
    with store.open(store.create(entries, blobs=blobs)) as journal:
        data = export_promotion(journal)
    clutter = {f"{folder}portraits/": b"", f"{folder}.DS_Store": b"x", f"__MACOSX/{folder}._kayfabe.json": b"x"}
    again = zipped(clutter | {folder + name: content for name, content in unzip(data, 10**8).items()})
    assert contents(again) == contents(data)
