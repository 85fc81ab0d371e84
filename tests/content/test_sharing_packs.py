"""Packs that pass between tables, and tables that hold a great many entries."""

import re

from kayfabe import CREATIVE, Table
from kayfabe.rules import editing
from kayfabe.rules.checking import read_pack
from tests.content.test_content_api import upload


def move(name, **more):
    return {"name": name, "kind": "custom", "result": {"text": "It happens."}, **more}


def pack(key, name, **sections):
    return {"id": key, "name": name, "format": 1, **sections}


def as_file(data):
    return repr(data).encode()


def test_an_export_carries_what_it_depends_on(server):
    ours, theirs = server.seed(), server.seed()
    ours.creative.ok("POST", "/example-pack")
    ours.creative.ok(
        "POST", "/content", **ours.creative.ok("GET", "/content/draft?section=stipulations&key=ladder&copy=true")
    )
    exported = ours.creative.call("GET", "/packs/house_rules?format=yaml").content
    assert upload(theirs.creative, "/packs", exported).is_success
    shared = read_pack(exported)
    assert set(shared.moves) == set(shared.stipulations["ladder_match_copy"].moves)
    assert list(shared.methods) == ["retrieval"] and not shared.gimmicks


def test_an_export_carries_a_replaced_built_in_only_if_it_must(server):
    room = server.seed()
    rolled = {"name": "Rolled Heel", "kind": "role", "roll": ["look"], "full": {}, "partial": {}}
    room.creative.do("save_pack", pack=pack("base", "Base", moves={"heel": rolled, "wrestling": rolled}))
    for key, carried in (("wrestling", []), ("heel", ["heel"])):
        cage = {"name": "Cage", "patches": [{"patch": "bonus", "move": key, "amount": 1}]}
        room.creative.do("save_pack", pack=pack("cage", "Cage", stipulations={"cage": cage}))
        assert list(read_pack(room.creative.call("GET", "/packs/cage").content).moves) == carried


def test_a_preview_lists_exactly_what_is_overridden(server):
    room = server.seed()
    ours = {"same": move("Same"), "clash": move("Our Clash"), "only": move("Only Ours")}
    room.creative.do("save_pack", pack=pack("house_rules", "Ours", moves=ours, stats={"look": "Style"}))
    room.creative.do("save_pack", pack=pack("later", "Later", moves={"late": move("Late")}))
    moves = {"same": move("Same"), "clash": move("Their Clash"), "late": move("Early"), "cheap_heat": move("Cheaper")}
    theirs = as_file(pack("house_rules", "Theirs", moves=moves, stats={"look": "Flash"}))

    def preview(**fields):
        found = upload(room.creative, "/pack-preview", theirs, **fields).json()["pack"]
        return [(each["name"], each["pack"], each["by"]) for each in found["overrides"]], found["drops"]

    both = [("Our Clash", "Ours", "Their Clash"), ("Cheap Heat", None, "Cheaper"), ("Style", "Ours", "Flash")]
    assert preview(keep_both="true") == ([both[0], ("Late", "Later", "Early"), *both[1:]], [])
    overrides, drops = preview()
    assert overrides == both and [each["name"] for each in drops] == ["Only Ours"]
    assert upload(room.creative, "/packs", theirs).json()["updates"] == "Ours"
    assert [each.name for each in room.table().state.packs] == ["Theirs", "Later"]


def test_both_can_be_kept_where_replacing_would_break_another_pack(server):
    room = server.seed()
    room.creative.do("save_pack", pack=pack("house_rules", "Ours", moves={"ours": move("Ours")}))
    room.creative.do("save_pack", pack=pack("more", "More", gimmicks={"g": {"name": "G", "moves": ["ours"]}}))
    theirs = as_file(pack("house_rules", "Theirs"))
    assert upload(room.creative, "/packs", theirs).status_code == 400
    assert upload(room.creative, "/packs", theirs, keep_both="true").json()["name"] == "Theirs"


def test_a_friends_pack_is_named_on_the_way_in_and_updated_later(server):
    room = server.seed()
    first, second = (as_file(pack("house_rules", "House rules", moves={key: move(key)})) for key in ("one", "two"))
    kept = upload(room.creative, "/packs", first, keep_both="true", name="Harbour rules").json()
    room.creative.do("add_custom_move", name="Ours", roll="none", full="It happens.")
    assert upload(room.creative, "/packs", second, keep_both="true", instead_of=kept["id"]).is_success
    held = [(each.name, list(each.moves)) for each in room.table().state.packs]
    assert held == [("Harbour rules", ["two"]), ("House rules", ["ours"])]
    assert upload(room.creative, "/packs", second, instead_of="gone").status_code == 409


def test_a_retried_request_is_told_the_same_key(server):
    creative = server.seed().creative
    draft = {"section": "moves", "key": "new__1", "content": {"moves": {"new__1": move("Chair Shot")}}}
    assert [creative.ok("POST", "/content", **draft) for _ in range(2)] == [{"key": "chair_shot"}] * 2


def crowded():
    table = Table.new("Test Wrestling")
    for number in range(3):
        moves = {f"m_{number}_{at}": move(f"Move {number}.{at}") for at in range(90)}
        gimmicks = {f"g_{number}": {"name": "G", "moves": [f"m_{max(number - 1, 0)}_89"]}}
        table.do(CREATIVE, "save_pack", pack=pack(f"p_{number}", f"Pack {number}", moves=moves, gimmicks=gimmicks))
    return table


def test_a_change_is_checked_only_in_the_packs_that_it_could_break(monkeypatch):
    packs, checked = crowded().state.packs, []
    monkeypatch.setattr(editing, "problems", lambda pack, book: checked.append(pack.id) or [])
    editing.with_draft(editing.Draft("moves", "m_1_89", {"moves": {"m_1_89": move("Edited")}}), packs)
    assert checked == ["p_1", "p_2"]


def test_long_lists_come_in_pages_that_leave_nothing_out(server):
    room = server.seed(crowded())
    everything = {f"m_{number}_{at}" for number in range(3) for at in range(90)}

    def on(page):
        if page.startswith("rules"):
            return re.findall(r'id="move-(m_\w+)"', room.creative.get(page).text)
        shelves = room.creative.get(f"data/{page}").json()["shelves"]
        return [tile["key"] for shelf in shelves if shelf["section"] == "moves" for tile in shelf["own"]]

    for page, pages in (("content?section=moves&page=", 5), ("rules?chapter=custom-moves&page=", 3)):
        found = [on(f"{page}{number}") for number in range(1, pages + 1)]
        assert all(found) and sorted(key for each in found for key in each) == sorted(everything)
        assert on(f"{page}99") == found[-1]
    assert on("content?section=moves&q=move+2.89") == on("rules?q=move+2.89") == ["m_2_89"]
    assert "m_2_89" in on("content?show=moves.m_2_89") and "m_2_89" in on("rules?article=move-m_2_89")
    assert 'href="?article=move-m_1_89#move-m_1_89"' in room.creative.get("rules").text
    [custom] = [each for each in room.creative.ok("GET", "/rules") if each["id"] == "custom-moves"]
    assert len(custom["articles"]) == len(everything)


def test_a_pack_that_needs_the_other_edition_says_so(server):
    theirs = pack("p", "P", rules="second", gimmicks={"g": {"name": "G", "moves": ["still_growing"]}})
    answer = upload(server.seed().creative, "/packs", as_file(theirs))
    assert not answer.is_success and "is for the second edition" in answer.text
