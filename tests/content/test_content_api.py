"""Packs in and out, and the editors' JSON API."""

from pathlib import Path

import pytest

from kayfabe import CREATIVE, Table
from kayfabe.formats.yamlfile import MOST_BYTES
from kayfabe.rules.checking import read_pack
from kayfabe.rules.editing.writing import pack_schema

LADDER = (Path(__file__).parents[2] / "examples/packs/ladder-match.yaml").read_bytes()


def upload(client, path, data, **fields):
    url = f"/api/rooms/{client.room.code}{path}"
    return client.room.server.http.post(url, files={"file": ("pack.yaml", data)}, data=fields, headers=client.headers)


@pytest.mark.parametrize("format", ["yaml", "json"])
def test_an_exported_pack_imports_as_an_equal_one(server, format):
    first, second = server.seed(), server.seed()
    assert upload(first.creative, "/packs", LADDER).json()["stats"] == {"Real": "Nerve"}
    exported = first.creative.call("GET", f"/packs/ladder_match?format={format}")
    assert exported.headers["content-disposition"] == f'attachment; filename="ladder_match.{format}"'
    assert upload(second.creative, "/packs", exported.content).is_success
    assert second.table().state.packs == (read_pack(LADDER),)


def test_a_preview_says_what_a_file_would_replace_and_remove(server):
    room = server.seed()
    room.creative.ok("POST", "/example-pack")
    seq = room.table().seq
    smaller = b"{id: ladder_match, name: Less, format: 1, stakes: {hair: {name: Beards}}}"
    pack = upload(room.creative, "/pack-preview", smaller).json()["pack"]
    assert pack["updates"] == "Ladder Match" and pack["holds"][0]["replaces"] == "Hair against Hair"
    assert "The Steeplejack" in [each["name"] for each in pack["drops"]]
    assert room.table().seq == seq and room.table().state.book.labels["real"] == "Real"


def test_another_tables_house_rules_can_sit_beside_ours(server):
    ours, theirs = server.seed(), server.seed()
    for room, name in ((ours, "Ours"), (theirs, "Theirs")):
        room.creative.do("add_custom_move", name=name, roll="none", full="It happens.")
    shared = theirs.creative.call("GET", "/packs/house_rules").content
    assert upload(ours.creative, "/packs", shared, keep_both="true").json()["name"] == "House rules (2)"
    assert [list(pack.moves) for pack in ours.table().state.packs] == [["ours"], ["theirs"]]


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (LADDER.replace(b"effect: momentum}", b"effect: momentun}"), "did you mean momentum?"),
        (b"", "the file is empty"),
        (b"\x89PNG\x00\x01", "text file"),
        (b"#" * (MOST_BYTES + 1), "too large"),
    ],
    ids=["misspelt", "empty", "picture", "large"],
)
def test_a_failed_import_names_the_line_and_changes_nothing(server, data, said):
    room = server.seed()
    [problem] = upload(room.creative, "/pack-preview", data).json()["problems"]
    assert said in problem["message"]
    assert problem["line"] == (data[: data.index(b"momentun")].count(b"\n") + 1 if b"momentun" in data else 1)
    refused = upload(room.creative, "/packs", data)
    assert refused.status_code == 400 and f"line {problem['line']}: " in refused.json()["reason"]
    assert room.table().seq == 1


def test_a_draft_goes_from_copy_to_saved_through_the_api(server):
    creative = server.seed().creative
    draft = creative.ok("GET", "/content/draft?section=moves&key=cheap_heat&copy=true")
    draft["content"]["moves"][draft["key"]]["name"] = "<i>Mic</i> Drop"
    preview = creative.ok("POST", "/content/preview", **draft)
    assert preview["problems"] == [] and preview["cards"][draft["key"]]["name"] == "<i>Mic</i> Drop"
    tried = creative.ok("POST", "/content/test-roll", draft=draft, move=draft["key"])
    assert any("+1 Momentum" in line["text"] for line in tried["lines"])
    assert creative.ok("POST", "/content", **draft) == {"key": "i_mic_i_drop"}
    assert creative.ok("GET", "/content")["moves"][-1]["pack"] == "House rules"
    assert "<i>Mic" not in creative.get("content").text


@pytest.mark.parametrize(
    "content",
    [{}, {"id": {}}, {"moves": {"a": 3}}, {"moves": {"a": {"name": [], "full": {"do": 4}, "needs": {"x": 1}}}},
     {"moves": {"a": {"name": "A", "result": {"do": {"effect": "heat"}}}}}],
)  # fmt: skip
def test_a_misshapen_draft_gets_a_reason(server, content):
    creative, draft = server.seed().creative, {"section": "moves", "key": "a", "content": content}
    assert creative.ok("POST", "/content/preview", **draft)["problems"]
    assert creative.call("POST", "/content", **draft).status_code == 400
    assert creative.call("POST", "/content/test-roll", draft=draft, move="a").status_code == 400


def test_the_editor_says_who_uses_a_thing(server):
    table = Table.new("Test Wrestling")
    table.do(CREATIVE, "make_wrestler", "hardcore", name="Barb")
    table.do(CREATIVE, "add_npw", name="Vic")
    table.do(CREATIVE, "plan", "match", sides=[["barb"], ["vic"]], stipulations=["hardcore"])
    creative = server.seed(table).creative
    assert "Used by Barb, The Hardcore." in creative.get("content/edit?section=moves&key=pain_is_fuel").text
    assert "Used by 1 booked match." in creative.get("content/edit?section=stipulations&key=hardcore").text
    assert creative.get("content/edit?section=moves&key=gone").status_code == 404


def test_every_screen_outlives_the_content_that_it_names(server):
    journal = []
    table = Table.new("Test Wrestling", on_entry=journal.append)
    table.do(CREATIVE, "save_pack", pack=read_pack(LADDER))
    table.do(CREATIVE, "make_wrestler", "steeplejack", name="Lofty")
    table.do(CREATIVE, "add_npw", name="Vic")
    for start in ("start_now", "plan"):
        if start == "start_now":
            table.do(CREATIVE, "start_episode")
        table.do(CREATIVE, start, "match", sides=[["lofty"], ["vic"]], stipulations=["ladder"], control="lofty")
    table.do(CREATIVE, "ring_bell")
    room = server.seed(journal)
    ana = room.join("Ana", wrestler="lofty")
    ana.do("move", "climb")
    room.creative.do("delete_pack")
    for screen in ("creative", "desk", "season", "content", "rules", "tv"):
        assert room.creative.get(screen).status_code == 200, screen
    assert ana.get("play").status_code == 200


def test_players_cannot_edit_and_anyone_can_read_the_schema(server):
    ana = server.seed().join("Ana")
    assert upload(ana, "/packs", LADDER).status_code == 403
    assert {ana.get(page).status_code for page in ("content", "content/edit?section=moves", "content/paste")} == {403}
    assert server.http.get("/pack.schema.json").json() == pack_schema()


def test_a_simulated_run_flags_a_runaway_gimmick(server):
    fountain = {"name": "Fountain", "trigger": "bell", "result": {"do": [{"effect": "momentum", "amount": 20}]}}
    content = {"gimmicks": {"new__1": {"name": "The Sure Thing", "moves": ["new__2"]}}, "moves": {"new__2": fountain}}
    room = server.seed()
    answer = room.creative.ok("POST", "/content/simulate", section="gimmicks", key="new__1", content=content)
    assert (
        answer["run"]["flags"] and "The Sure Thing looks too strong." in answer["run"]["verdict"] and answer["figures"]
    )
    assert room.table().seq == 1
