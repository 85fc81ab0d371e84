"""Content can be saved late, saved twice, deleted and put back, and nothing is lost."""

import random
from itertools import permutations

import msgspec
import pytest

from kayfabe import CREATIVE, Command, Seat, Table
from kayfabe.engine.errors import Refused, Stale
from kayfabe.engine.model.state import State
from kayfabe.rules import editing
from kayfabe.rules.book import house_rules, rulebook
from kayfabe.rules.editing import Draft
from kayfabe.rules.stipulations import conflict
from kayfabe.web.content import drafts, library

LADDER = library.example()
CHAIR = {"name": "Chair Shot", "kind": "custom", "result": {"do": [{"effect": "momentum"}]}}
ROLES = {
    "id": "roles",
    "name": "Roles",
    "format": 1,
    "roles": {"bully": {"name": "Bully", "side": "heel", "turns_to": "babyface"}, "boss": {"name": "Boss"}},
    "moves": {"boom": editing.plain(house_rules().moves["house_finisher"])},
}


@pytest.fixture
def table():
    journal = []
    table = Table.new("Test Wrestling", on_entry=journal.append)
    table.do(CREATIVE, "make_wrestler", "monster", name="Rex")
    table.do(CREATIVE, "make_wrestler", "technician", name="Vic")
    yield table
    assert Table(msgspec.json.decode(msgspec.json.encode(journal), type=list[type(journal[0])])).state == table.state
    assert msgspec.json.decode(msgspec.json.encode(table.state), type=State) == table.state


def save(table, entry, key="new__1", section="moves", beside=None, **more):
    content = {**(beside or {}), section: {key: entry}}
    table.do(CREATIVE, "save_content", draft={"section": section, "key": key, "content": content, **more})


def own(table, section="moves"):
    return [key for pack in table.state.packs for key in getattr(pack, section)]


def test_saving_a_gimmick_keeps_a_newer_edit_to_a_move_that_was_only_opened(table):
    save(table, CHAIR)
    gimmick = {"name": "Brawler", "moves": ["chair_shot"]}
    save(table, gimmick, section="gimmicks")
    opened = {"gimmicks": {"brawler": gimmick}, "moves": {"chair_shot": CHAIR}}
    save(table, CHAIR | {"when": "Newer."}, "chair_shot")
    save(table, gimmick | {"text": "Mine."}, "brawler", "gimmicks", beside=opened, opened=opened)
    assert (table.state.book.moves["chair_shot"].when, table.state.book.gimmicks["brawler"].text) == ("Newer.", "Mine.")


def test_edits_to_different_parts_both_stand_and_those_to_one_part_clash(table):
    save(table, CHAIR)
    opened = {"moves": {"chair_shot": CHAIR}}
    save(table, CHAIR | {"when": "Theirs."}, "chair_shot", opened=opened)
    save(table, CHAIR | {"name": "Steel Chair"}, "chair_shot", opened=opened)
    assert (move := table.state.book.moves["chair_shot"]).name == "Steel Chair" and move.when == "Theirs."
    with pytest.raises(Stale, match=r"Steel Chair was changed elsewhere.*trigger"):
        save(table, CHAIR | {"when": "Mine."}, "chair_shot", opened=opened)
    save(table, CHAIR | {"when": "Mine."}, "chair_shot", opened=opened, overwrite=True)
    assert (move := table.state.book.moves["chair_shot"]).name == "Steel Chair" and move.when == "Mine."
    table.do(CREATIVE, "delete_content", section="moves", key="chair_shot")
    with pytest.raises(Stale, match="Chair Shot was deleted"):
        save(table, CHAIR | {"when": "Late."}, "chair_shot", opened=opened)


def test_a_retried_save_makes_one_entry(table):
    for _ in range(2):
        save(table, CHAIR, give=["rex"])
    assert own(table) == ["chair_shot"] and table.state.wrestlers["rex"].moves.count("chair_shot") == 1


def test_a_draft_that_is_changed_and_saved_again_updates_what_it_made(table):
    save(table, CHAIR, id="mine")
    save(table, CHAIR, id="another")
    save(table, CHAIR | {"name": "Steel Chair"}, id="mine")
    assert own(table) == ["chair_shot", "chair_shot_2"] and table.state.book.moves["chair_shot"].name == "Steel Chair"


@pytest.mark.parametrize("imported", [False, True])
def test_a_deleted_move_does_not_return_to_its_old_owner(table, imported):
    save(table, CHAIR, give=["rex"])
    table.do(CREATIVE, "delete_content", section="moves", key="chair_shot")
    if imported:
        table.do(CREATIVE, "save_pack", pack={"id": "p", "name": "P", "format": 1, "moves": {"chair_shot": CHAIR}})
    else:
        save(table, CHAIR | {"when": "Another."})
    assert not set(own(table)) & set(table.state.wrestlers["rex"].moves)


def test_a_booked_match_does_not_take_up_a_new_stipulation_of_the_same_name(table):
    save(table, {"name": "Cage"}, section="stipulations")
    table.do(CREATIVE, "plan", "match", sides=[["rex"], ["vic"]], stipulations=["cage"])
    table.do(CREATIVE, "delete_content", section="stipulations", key="cage")
    save(table, {"name": "Cage", "text": "Another."}, section="stipulations")
    assert own(table, "stipulations") == ["cage_2"]


def test_deleting_a_pack_leaves_a_role_of_the_same_side_and_undo_gives_all_back(table):
    table.do(CREATIVE, "save_pack", pack=ROLES)
    table.do(CREATIVE, "save_pack", pack=LADDER)
    table.do(CREATIVE, "edit_wrestler", "rex", role="bully", advanced_role="boss", finisher="boom")
    before = table.state
    table.do(CREATIVE, "delete_pack", "roles")
    rex = table.state.wrestlers["rex"]
    assert (rex.role, rex.advanced_role, rex.finisher) == ("heel", None, "house_finisher")
    table.do(CREATIVE, "undo_content")
    assert (table.state.packs, table.state.wrestlers) == (before.packs, before.wrestlers)


def test_undo_leaves_later_changes_to_a_sheet_alone(table):
    table.do(CREATIVE, "save_pack", pack=ROLES)
    table.do(CREATIVE, "edit_wrestler", "rex", role="bully")
    table.do(CREATIVE, "delete_pack", "roles")
    table.do(CREATIVE, "edit_wrestler", "rex", role="babyface")
    table.do(CREATIVE, "start_episode")
    table.do(CREATIVE, "undo_content")
    assert table.state.wrestlers["rex"].role == "babyface" and "bully" in table.state.book.roles


def test_undoing_a_turn_does_not_bring_back_a_deleted_role(table):
    table.do(CREATIVE, "save_pack", pack=ROLES)
    table.do(CREATIVE, "edit_wrestler", "rex", role="bully")
    table.do(CREATIVE, "start_episode")
    table.do(Seat.of("rex"), "turn", "babyface")
    table.do(CREATIVE, "delete_pack", "roles")
    table.do(CREATIVE, "undo")
    assert table.state.wrestlers["rex"].role == "babyface"


def test_a_late_undo_is_refused(table):
    save(table, CHAIR)
    [offer] = table.offers_of(CREATIVE, "undo_content")
    assert offer.label == "Undo adding Chair Shot"
    save(table, CHAIR | {"name": "Table Spot"})
    with pytest.raises(Refused, match="has changed since"):
        table.submit(CREATIVE, Command(offer.id))


@pytest.mark.parametrize("seed", range(5))
def test_any_run_of_changes_is_undone_step_by_step(table, seed):
    rng = random.Random(seed)
    friends = {"id": "house_rules", "name": "Theirs", "format": 1, "moves": {"chair_shot": CHAIR, "other": CHAIR}}
    changes = [
        lambda: save(table, CHAIR | {"when": str(rng.random())}, give=[rng.choice(["rex", "vic"])]),
        lambda: save(table, CHAIR | {"when": str(rng.random())}, rng.choice([*own(table), "cheap_heat"])),
        lambda: table.do(CREATIVE, "delete_content", section="moves", key=rng.choice([*own(table), "none"])),
        lambda: table.do(CREATIVE, "save_pack", pack=rng.choice([LADDER, ROLES, friends])),
        lambda: table.do(CREATIVE, "delete_pack", rng.choice(["roles", "house_rules", "ladder_match"])),
        lambda: table.do(CREATIVE, "rename_pack", "house_rules", name=str(rng.random())),
        lambda: table.do(CREATIVE, "label_stats", look=rng.choice(["Style", ""])),
    ]

    def content():
        return table.state.packs, own(table), table.state.wrestlers

    past = [content()]
    while len(past) < 18:
        try:
            rng.choice(changes)()
        except Refused:
            continue
        past += [content()] if content() != past[-1] else []
    for earlier in reversed(past[:-1]):
        table.do(CREATIVE, "undo_content")
        assert content() == earlier
    assert table.offers_of(CREATIVE, "undo_content") == []


def test_a_named_pack_still_takes_what_is_written(table):
    save(table, CHAIR)
    table.do(CREATIVE, "rename_pack", "house_rules", name="Rust Belt Rules", text="Ours.")
    save(table, CHAIR | {"name": "Table Spot"})
    assert [(pack.name, pack.text, len(pack.moves)) for pack in table.state.packs] == [("Rust Belt Rules", "Ours.", 2)]


def test_a_copied_stipulation_conflicts_with_all_that_its_original_does():
    book = rulebook((LADDER,))
    for key, other in permutations(book.stipulations, 2):
        copied = rulebook(editing.with_draft(drafts.start(book, "stipulations", key, copy=True), (LADDER,)))
        assert bool(conflict(copied, ("new__1", other))) == bool(conflict(book, (key, other))), (key, other)


def test_a_copied_stipulation_asks_about_itself():
    cage = {"name": "Cage", "patches": [{"patch": "bonus", "amount": 1, "when": ["not stipulation:cage"]}]}
    book = rulebook(editing.with_draft(Draft("stipulations", "cage", {"stipulations": {"cage": cage}}), ()))
    copy = drafts.start(book, "stipulations", "cage", copy=True).content["stipulations"]["new__1"]
    assert copy["patches"][0]["when"] == ["not stipulation:new__1"]


FALL, OUT = {"effect": "fall"}, {"effect": "eliminate", "who": "target"}
FINISHER = {"name": "F", "kind": "finisher", "roll": ["flat"], "target": "opponents"}
FINISHER |= {"full": {"do": [FALL]}, "partial": {"do": [FALL]}}
THROW = {"name": "Throw", "kind": "custom", "target": "anyone", "result": {"do": [FALL]}}


@pytest.mark.parametrize(
    ("section", "entry", "said"),
    [
        ("moves", FINISHER | {"partial": {"text": "Nothing."}}, "does not end the match"),
        ("moves", FINISHER | {"full": {}, "partial": {}, "botch": {"do": [FALL]}}, "does not end the match"),
        ("moves", FINISHER | {"full": {"do": [FALL | {"when": ["king"]}]}}, "does not end the match"),
        ("moves", FINISHER | {"full": {"options": {"a": {"text": "A", "do": [FALL]}, "b": {"text": "B"}}}}, "not end"),
        ("moves", FINISHER | {"needs": ["not in_match"]}, "never"),
        ("moves", THROW, "only in a match"),
        ("moves", THROW | {"needs": ["not match_running"]}, "never"),
        ("moves", THROW | {"trigger": "win"}, "never"),
        ("moves", THROW | {"needs": ["segment:interview"], "result": {"do": [{"effect": "control"}]}}, "never"),
        ("stakes", {"name": "S", "losers": [FALL]}, "never"),
    ],
)
def test_the_editor_refuses_what_cannot_work_and_a_pack_that_holds_it_still_loads(table, section, entry, said):
    with pytest.raises(Refused, match=said):
        save(table, entry, section=section)
    table.do(CREATIVE, "save_pack", pack={"id": "house_rules", "name": "Old", "format": 1, section: {"old": entry}})
    save(table, CHAIR)
    save(table, {"name": "Brawler"}, section="gimmicks", beside={section: {"old": entry}})
    assert "old" in own(table, section)


@pytest.mark.parametrize(
    "entry",
    [
        THROW | {"needs": ["in_match"]},
        THROW | {"target": "opponents"},
        THROW | {"result": {"do": [OUT | {"when": ["match_running"]}]}},
        FINISHER | {"full": {"do": [FALL | {"when": ["king"]}, FALL | {"when": ["not king"]}]}},
        FINISHER | {"full": {"options": {"a": {"text": "A", "do": [FALL]}, "b": {"text": "B", "do": [FALL]}}}},
    ],
)
def test_the_editor_takes_what_can_work(table, entry):
    save(table, entry)
    assert len(own(table)) == 1
