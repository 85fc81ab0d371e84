"""Pasted text, from the editor's API to the table, and hiding the house Gimmicks."""

from pathlib import Path

from kayfabe import CREATIVE, Seat, Table
from kayfabe.pasting.reader import MOST_CHARACTERS, read_paste
from kayfabe.rules.book import house_rules
from kayfabe.web.content.pasting import pasted

SHEET = (Path(__file__).parents[1] / "pasting/lighthouse.txt").read_text("utf-8")
LOOSE = "Big Talk: When you boast 🎤, roll +Look. On a 10+, gain +2 Momentum. On a 7-9, you may lose your voice."


def test_a_paste_is_saved_once_and_only_when_accepted(server):
    room = server.seed(Table.new("Test Wrestling", edition="second"))
    draft = room.creative.ok("POST", "/content/paste", text=SHEET)["draft"]
    assert room.creative.ok("POST", "/content/preview", **draft)["problems"] == []
    assert room.table().state.packs == ()
    for _ in range(2):
        key = room.creative.ok("POST", "/content", **draft)["key"]
    [pack], read = room.table().state.packs, read_paste(SHEET, edition="second").pack
    assert (pack.name, list(pack.gimmicks)) == ("From our book", [key])
    assert list(pack.moves.values()) == list(read.moves.values())
    [wanted] = read.gimmicks.values()
    assert [pack.moves[each] for each in pack.gimmicks[key].optional] == [read.moves[each] for each in wanted.optional]
    again = room.creative.ok("POST", "/content/paste", text=SHEET)
    assert "a Gimmick of that name already" in again["doubts"][0]["message"]


def test_two_pastes_of_one_text_replace_nothing_and_undo_leaves_no_pack():
    table = Table.new("Test Wrestling")
    for each in [pasted(LOOSE, (), "first") for _ in range(2)]:
        table.do(CREATIVE, "save_content", draft=each.draft)
    assert list(table.state.packs[0].moves) == ["big_talk", "big_talk_2"]
    for _ in range(2):
        table.do(CREATIVE, "undo_content")
    assert table.state.packs == ()


def test_doubts_and_sources_lead_to_the_draft_and_the_text():
    found = pasted(LOOSE, (), "first")
    assert found.roots == [("moves", "new__1")] and found.summary == "Drafted 1 move."
    assert "Big Talk" in LOOSE[slice(*found.sources["moves.new__1"])]
    [doubt] = [each for each in found.doubts if "voice" in each.quote]
    assert doubt.path[:3] == ("moves", "new__1", "partial") and LOOSE[slice(*doubt.span)] == doubt.quote


def test_text_with_no_move_or_past_the_limit_is_refused_with_the_reason(server):
    creative = server.seed().creative
    for text, said in (("Dear diary", "no move was found"), ("x" * (MOST_CHARACTERS + 1), "100,000 characters")):
        refused = creative.call("POST", "/content/paste", text=text)
        assert refused.status_code == 400 and said in refused.json()["reason"]


def test_the_house_gimmicks_are_hidden_only_while_the_table_has_its_own():
    table = Table.new("Test Wrestling", edition="second")
    table.do(CREATIVE, "edit_settings", hide_house_gimmicks=True)

    def offered():
        return [offer.item for offer in table.offers_of(CREATIVE, "make_wrestler")]

    assert offered() == list(house_rules("second").gimmicks)
    table.do(CREATIVE, "save_content", draft=pasted(SHEET, (), "second").draft)
    assert offered() == list(table.state.packs[0].gimmicks)
    table.do(CREATIVE, "undo_content")
    assert offered() == list(house_rules("second").gimmicks)


def test_a_wrestler_with_a_hidden_gimmick_can_buy_its_moves_and_no_other_house_gimmicks():
    table = Table.new("Test Wrestling")
    table.do(CREATIVE, "make_wrestler", "monster", name="Rex")
    table.do(CREATIVE, "adjust", "rex", number="advances", by=1)
    table.do(CREATIVE, "save_content", draft=pasted(SHEET, (), "first").draft)
    table.do(CREATIVE, "edit_settings", hide_house_gimmicks=True)
    [offer] = [each for each in table.offers_of(Seat.of("rex"), "advance") if each.item == "move"]
    owners = {choice.label.partition(" (")[2] for choice in offer.field("move").choices}
    assert owners == {"The Monster)", "The Lighthouse Keeper)"}


def test_a_table_s_own_gimmick_is_offered_first_and_each_of_its_moves_is_explained(server):
    room = server.seed(Table.new("Test Wrestling", edition="second"))
    text = SHEET + "\nShowreel: Roll +Work instead of +Look when you Cut A Promo.\n"
    key = room.creative.ok("POST", "/content", **room.creative.ok("POST", "/content/paste", text=text)["draft"])["key"]
    backstage = room.join("Ana").screen("play")["screen"]["options"]["backstage"]
    assert backstage["gimmicks"][0]["offer"]["item"] == key
    [offer] = [each for each in room.table().offers(CREATIVE) if each.id == f"make_wrestler:{key}"]
    [moves] = [each for each in offer.fields if each.name == "moves"]
    assert {each.label: each.hint for each in moves.choices}["Showreel"].startswith("Roll +Work in place of +Look")
