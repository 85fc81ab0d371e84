"""Drafts become packs, and changing content harms nothing that is under way."""

import json
import re
from pathlib import Path
from typing import get_args

import pytest
from msgspec.structs import fields, replace

from kayfabe import CREATIVE, Seat, Table
from kayfabe.engine.errors import Refused, WrongSeat
from kayfabe.rules import editing, labels, vocabulary
from kayfabe.rules.book import house_rules
from kayfabe.rules.checking import read_pack
from kayfabe.rules.editing import SECTIONS, Draft, entries
from kayfabe.rules.editing.writing import pack_schema
from kayfabe.rules.effects import EFFECTS
from kayfabe.rules.schema import Effect, Format, Patch
from kayfabe.web.content import drafts, library, trial
from kayfabe.web.content.vocabulary import vocabulary as form_words
from tests.support.random_play import RandomPlay

BOOK = house_rules()
EVERYTHING = [(section, key) for section in SECTIONS for key in entries(BOOK, section)]
LADDER = library.example()


def gain(amount, effect="momentum"):
    return {"do": [{"effect": effect, "amount": amount}]}


def move_draft(key="new__1", give=(), **move):
    move = {"name": "Chair Shot", "kind": "custom", "roll": ["power"], "full": gain(2), "partial": gain(1), **move}
    return Draft("moves", key, {"moves": {key: move}}, give)


def save(table, draft):
    table.do(CREATIVE, "save_content", draft=editing.plain(draft))


def with_ids(draft):
    return editing.with_ids(draft, editing.new_ids(draft, BOOK, avoid=(), earlier={}))


def ring(*packs, **match):
    """Rex has control of a match against Vic. Every roll is 5 and 5."""
    journal = []
    table = Table.new("Test Wrestling", dice=lambda: (5, 5), on_entry=journal.append)
    for pack in packs:
        table.do(CREATIVE, "save_pack", pack=pack)
    table.do(CREATIVE, "make_wrestler", "steeplejack" if packs else "monster", name="Rex")
    table.do(CREATIVE, "make_wrestler", "technician", name="Vic")
    table.do(CREATIVE, "start_episode")
    table.do(CREATIVE, "start_now", "match", sides=[["rex"], ["vic"]], control="rex", **match)
    table.do(CREATIVE, "ring_bell")
    return table, journal


REX = Seat.of("rex")


def test_every_built_in_saves_unchanged_as_equal_data():
    for section, key in EVERYTHING:
        table = Table.new("Test Wrestling")
        save(table, drafts.start(BOOK, section, key))
        assert entries(table.state.packs[0], section) == {key: entries(BOOK, section)[key]}


def test_a_copy_of_any_built_in_is_ready_to_save():
    for section, key in EVERYTHING:
        preview = drafts.examine(drafts.start(BOOK, section, key, copy=True), ())
        assert preview.problems == [], key


def test_a_copy_locks_itself_and_not_its_original():
    table = Table.new("Test Wrestling")
    save(table, drafts.start(BOOK, "moves", "work_the_audience", copy=True))
    assert table.state.book.moves["work_the_audience_copy"].botch.do[0].what == "work_the_audience_copy"


@pytest.mark.parametrize(
    ("name", "key"),
    [("Wrestling", "wrestling_2"), ("¡Máscara d'Oro!", "mascara_doro"), ("619", "unnamed"), ("獣神", "unnamed"),
     ("Finishing Move", "finishing_move_2"), ("x" * 80, "x" * 40)],
)  # fmt: skip
def test_ids_are_made_from_names(name, key):
    assert with_ids(move_draft(name=name)).key == key


def test_a_new_option_never_takes_the_id_of_one_that_it_joins():
    patch = {"patch": "add_options", "move": "wrestling", "full": {"options": {"new__2": {"text": "Momentum"}}}}
    draft = with_ids(
        Draft("stipulations", "new__1", {"stipulations": {"new__1": {"name": "Cage", "patches": [patch]}}})
    )
    assert list(draft.content["stipulations"]["cage"]["patches"][0]["full"]["options"]) == ["momentum_2"]


def test_an_edit_stays_in_the_pack_that_holds_it():
    table, _ = ring(LADDER)
    save(table, move_draft("hold_my_drink", kind="gimmick"))
    save(table, move_draft())
    assert [(pack.id, "chair_shot" in pack.moves) for pack in table.state.packs] == [
        ("ladder_match", False),
        ("house_rules", True),
    ]
    assert table.state.packs[0].moves["hold_my_drink"].name == "Chair Shot"


def test_deleting_a_replacement_brings_back_the_built_in():
    table = Table.new("Test Wrestling")
    save(table, move_draft("cheap_heat", kind="basic"))
    table.do(CREATIVE, "delete_content", section="moves", key="cheap_heat")
    assert table.state.packs == () and table.state.book.moves["cheap_heat"] == BOOK.moves["cheap_heat"]


def test_what_other_content_needs_cannot_go():
    table, _ = ring(LADDER)
    save(table, Draft("gimmicks", "new__1", {"gimmicks": {"new__1": {"name": "Roofer", "moves": ["hold_my_drink"]}}}))
    before = table.state
    with pytest.raises(Refused, match=r"Ladder Match would break: unknown move climb"):
        table.do(CREATIVE, "delete_content", section="moves", key="climb")
    with pytest.raises(Refused, match=r"would break the pack House rules .*hold_my_drink"):
        table.do(CREATIVE, "delete_pack", "ladder_match")
    with pytest.raises(Refused, match="would break the pack House rules"):
        table.do(CREATIVE, "save_pack", pack={"id": "ladder_match", "name": "Empty", "format": 1})
    assert table.state is before


def test_a_refusal_lists_every_problem_and_only_the_table_may_save():
    table, _ = ring()
    pack = {
        "id": "mine",
        "name": "Mine",
        "format": 1,
        "moves": {"a": {"name": "A", "rol": [], "result": gain(1, "momentun")}},
    }
    with pytest.raises(Refused, match=r"did you mean roll\?.*did you mean momentum\?"):
        table.do(CREATIVE, "save_pack", pack=pack)
    with pytest.raises(WrongSeat):
        table.do(REX, "save_pack", pack=LADDER)


def test_renaming_a_stat_outranks_a_pack_that_renamed_it():
    table, _ = ring(replace(LADDER, stats={"real": "Nerve"}))
    table.do(CREATIVE, "label_stats", look="Style", real="")
    assert [table.state.book.labels[stat] for stat in vocabulary.STATS] == ["Style", "Power", "Real", "Work"]
    with pytest.raises(Refused, match="a name of its own"):
        table.do(CREATIVE, "label_stats", work="power")


@pytest.mark.parametrize("change", ["edit", "delete"])
def test_a_move_in_progress_finishes_as_it_began(change):
    table, journal = ring()
    save(
        table,
        move_draft(give=("rex",), roll=["flat"], full={"options": {"a": {"text": "A", **gain(3)}, "b": {"text": "B"}}}),
    )
    before = table.state.wrestlers["rex"].momentum
    table.do(REX, "move", "chair_shot")
    if change == "edit":
        save(table, move_draft("chair_shot", full=gain(9)))
    else:
        table.do(CREATIVE, "delete_content", section="moves", key="chair_shot")
    table = Table(journal)
    table.do(REX, "accept")
    table.do(REX, "pick", "a")
    assert table.state.wrestlers["rex"].momentum == before + 3
    assert ("chair_shot" in [offer.item for offer in table.offers(REX, "moves")]) == (change == "edit")


def test_deleting_a_pack_leaves_the_past_as_it_was():
    table, journal = ring(LADDER, stipulations=["ladder"], stakes=["hair"])
    table.do(REX, "move", "climb", stat="work")
    table.do(REX, "accept")
    before, told = table.state, table.log()
    table.do(CREATIVE, "delete_pack", "ladder_match")
    reopened = Table(journal)
    assert (reopened.state.packs, reopened.state.match) == ((), before.match)
    assert reopened.state.wrestlers["rex"] == replace(before.wrestlers["rex"], gimmick="", moves=())
    assert reopened.log() == told and any("Ladder Match" in line.text for line in told)


@pytest.mark.parametrize("seed", range(6))
def test_a_table_plays_on_whenever_its_content_vanishes(seed):
    play = RandomPlay(seed, players=2, packs=[LADDER])
    play.do("make_wrestler", "steeplejack", name="Lofty")
    play.do("plan", "match", sides=[["lofty"], ["npw_0"]], stipulations=["ladder"])
    play.do("start_episode")
    play.settle()
    play.book(["ladder"])
    for _ in range(2 + seed * 3):
        play.step()
    play.do("delete_pack", "ladder_match")
    for seat in play.seats():
        play.table.view(seat), play.table.offers(seat), play.table.log()
    assert "deleted" in play.table.offers_of(CREATIVE, "start")[0].why_not or not play.can("end_episode")
    play.settle({"declare"})
    play.do("end_episode")
    play.play_until(lambda: not play.state.episode.on_air)
    play.episode(1)
    assert play.state.episode.number == 2


def test_a_quick_move_goes_to_everyone_or_to_those_chosen():
    table, _ = ring()
    table.do(
        CREATIVE,
        "add_custom_move",
        name="Low Blow",
        roll="flat",
        full="Oof.",
        full_heat=1,
        partial="Seen.",
        who=["rex"],
    )
    table.do(CREATIVE, "add_custom_move", name="Pose", roll="none", full_momentum=1)
    held = {who: {offer.item for offer in table.offers(Seat.of(who), "moves")} for who in ("rex", "vic")}
    assert {"low_blow", "pose"} & held["vic"] == {"pose"} and {"low_blow", "pose"} <= held["rex"]
    heat = table.state.wrestlers["rex"].heat.get("vic", 0)
    table.do(REX, "move", "low_blow")
    table.do(REX, "accept")
    assert table.state.wrestlers["rex"].heat == {"vic": heat + 1} and any("Oof." in line.text for line in table.log())
    with pytest.raises(Refused, match="on a 7–9"):
        table.do(CREATIVE, "add_custom_move", name="Half Done", full="Yes.")


def test_every_move_can_be_test_rolled_to_its_end():
    packs = (LADDER,)
    for key, move in (BOOK.moves | LADDER.moves).items():
        draft = Draft("moves", key, {"moves": {key: editing.plain(move)}})
        for dice in ([1, 1], [4, 3], [6, 6]) if move.roll else ([1, 1],) if move.result else ():
            asked = trial.Trial(draft, key, 0, dice)
            while (tried := trial.run(asked, packs)).choices:
                last = [choice for choice in tried.choices if choice.enabled][-1]
                asked.picks.append(last.item or last.action)
            assert tried.lines or tried.roll, key


def test_a_test_roll_uses_the_bonus_and_says_what_changed():
    tried = trial.run(trial.Trial(move_draft(), "new__1", 3, [4, 3]), ())
    assert (tried.roll.total, tried.roll.tier) == (10, "full")
    assert any("+2 Momentum" in line.text for line in tried.lines)
    botched = trial.run(trial.Trial(move_draft(), "new__1", -1, [4, 3]), ())
    assert botched.todos == ["Make a Hard Move: they botched Chair Shot"]


def test_problems_say_where_they_are_in_the_form():
    draft = move_draft(name="", partial={"options": {"new__2": {"text": "Glare", **gain(1, "heat")}}})
    preview = drafts.examine(draft, ())
    assert [(each.where, each.message[:24]) for each in preview.problems] == [
        ("Unnamed move", "Give it a name."),
        ("Unnamed move › 7–9 › option 1 › effect 1", "This needs a target: cho"),
    ]
    assert preview.cards["new__1"].roll == "Roll +Power"


def test_the_forms_have_words_for_the_whole_vocabulary():
    assert set(labels.PATCHES) == set(get_args(vocabulary.PatchKind))
    assert set(labels.MOVE_HOLDERS) == set(get_args(vocabulary.MoveKind))
    assert set(labels.FORMAT_SLOTS) == {field.name for field in fields(Format)}
    for kind, forms, on_any in ((Effect, EFFECTS, ("effect", "due")), (Patch, labels.PATCHES, ("patch", "whom"))):
        assert {name for form in forms.values() for name in form.fields} | {*on_any, "when"} == {
            f.name for f in fields(kind)
        }


def test_the_committed_schema_is_current():
    committed = Path(__file__).parents[2] / "docs/pack.schema.json"
    assert json.loads(committed.read_text("utf-8")) == pack_schema(), (
        "Save /pack.schema.json over docs/pack.schema.json."
    )


def test_the_manual_has_every_word_and_its_example_reads():
    manual = (Path(__file__).parents[2] / "docs/packs.md").read_text("utf-8")
    tables = (EFFECTS, labels.PATCHES, labels.WHO, labels.GROUPS, labels.TRIGGERS, labels.TODO_KINDS)
    words = {word for table in (*tables, vocabulary.CONDITIONS) for word in table}
    words |= {field for shape in form_words(BOOK).shapes.values() for field in shape} - {"id"}
    assert words - set(re.findall(r"`(\w+)", manual)) == set()
    assert read_pack(manual.split("```yaml")[1].split("```")[0].encode()).moves
