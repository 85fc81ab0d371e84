import copy
import json
import re
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kayfabe.formats.problems import FileError
from kayfabe.formats.yamlfile import read_document
from kayfabe.rules.book import built_in_packs, house_rules, rulebook
from kayfabe.rules.checking import pack_from_data, read_pack
from kayfabe.rules.checking.pack_problems import problems
from kayfabe.rules.describe import card
from kayfabe.rules.editing.writing import pack_schema, write_pack
from kayfabe.rules.schema import Pack
from kayfabe.rules.stipulations import conflict

LADDER = (Path(__file__).parents[2] / "examples/packs/ladder-match.yaml").read_bytes()
HEAD = "id: mine\nname: Mine\nformat: 1\n"
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=120)


def refused(text, others=()):
    with pytest.raises(FileError) as caught:
        read_pack(text.encode(), others)
    return caught.value.problems


@pytest.mark.parametrize("pack", built_in_packs(), ids=lambda pack: pack.id)
def test_built_in_packs_are_sound_and_round_trip(pack):
    assert problems(pack, house_rules()) == []
    assert read_pack(write_pack(pack).encode()) == pack


def test_the_example_joins_the_rulebook():
    book = rulebook((read_pack(LADDER),))
    assert card(book, book.moves["break_kayfabe"]).roll == "Roll +Nerve"
    assert "each decides how the match ends" in conflict(book, ["ladder", "straight"])
    assert conflict(book, ["ladder", "hardcore"]) is None


def test_every_problem_has_its_line_and_a_suggestion():
    found = refused(HEAD + "moves:\n  a:\n    nmae: A\n    result:\n      do:\n        - effect: momentun\n")
    assert [problem.line for problem in found] == [6, 9]
    assert "nmae: did you mean name?" in found[0].message
    assert "momentun: did you mean momentum?" in found[1].message


def test_what_has_one_meaning_is_forgiven():
    pack = read_pack(
        f"{HEAD}moves:\n  a: {{name: 619, when: , needs: in_match, result: {{do: {{effect: momentum}}}}}}".encode()
    )
    move = pack.moves["a"]
    assert (move.name, move.needs, move.result.do[0].effect) == ("619", ("in_match",), "momentum")


def test_a_newer_format_is_refused_before_its_shapes_are():
    (problem,) = refused("id: mine\nname: Mine\nformat: 2\nnovelty: 1")
    assert (problem.line, "newer format" in problem.message) == (3, True)


def does(effect, extra=""):
    return f"{extra}result: {{do: [{{effect: {effect}}}]}}"


HITS = "full: {text: a}, partial: {text: b}"


@pytest.mark.parametrize(
    ("move", "says"),
    [
        ("when: x", "does nothing"),
        ("roll: [look]", "needs a result for full and for partial"),
        (HITS, "full needs a roll"),
        (f"roll: [look], {HITS}, result: {{text: c}}", "in place of result"),
        (f"roll: [heat], {HITS}", "heat needs a target"),
        (f"roll: [look], take: higher, {HITS}", "two or more"),
        (f"roll: [look], kind: npw, {HITS}", "NPWs never roll"),
        (f"roll: [flat], kind: finisher, target: opponents, {HITS}", "can never win"),
        (
            "roll: [flat], kind: finisher, target: opponents, full: &w {do: [{effect: fall}]}, partial: *w, "
            "standing: [{patch: never_fired}]",
            "never apply",
        ),
        (does("fall", "kind: finisher, "), "finisher needs a roll"),
        ("roll: [look], full: {options_of: partial}, partial: {text: b}", "another tier that lists options"),
        ("result: {pick: 2, options: {a: {text: A}}}", "pick is 2"),
        ("result: {chooser: target, options: {a: {text: A}}}", "no target"),
        ("result: {options: {a: {text: A, pay_to: king}}}", "needs a price"),
        ("result: {text: One, then two}", "put text with a comma in quotes"),
        (does("heat"), "no target"),
        (does("heat, who: target", "target: anyone, "), "both target"),
        (does("momentum, who: named"), "nobody is named"),
        (does("momentum, who: helper"), "no helper"),
        (does("override, who: winner"), "swerve"),
        (does("take_role"), "advanced_roles"),
        (does("momentum, amount: 21"), "from -20 to 20"),
        (does("injury, amount: -1"), "does nothing"),
        (does("momentum, what: x"), "does not use what"),
        (does("counter"), "counter needs what"),
        (does("counter, what: My Count"), "cannot name a counter"),
        (does("lock, what: wrestlin"), "did you mean wrestling?"),
        (does("lock, what: finishing_move"), "cannot be locked or owed"),
        (does("owe, what: house_finisher"), "cannot be locked or owed"),
        (does("todo, what: bookmatch"), "did you mean book_match?"),
        (does("lasting, what: cannon"), "did you mean canon?"),
        (does("fall, what: pinfal"), "did you mean pinfall?"),
        (does("momentum", "needs: [not in_mach], "), "did you mean in_match?"),
        (does("momentum", "needs: ['audience:lots'], "), "needs a number"),
        (does("momentum", "needs: ['injured:2'], "), "takes nothing"),
        (does("momentum", "needs: ['counter:x'], "), "a name and a number"),
        (does("momentum", "needs: ['stipulation:hardcor'], "), "did you mean hardcore?"),
        (does("momentum", f"needs: [{'face,' * 51}], "), "the limit is 50"),
        ("standing: [{patch: swap_stat, stat: look}]", "swap_stat needs instead"),
        ("standing: [{patch: never_fired, amount: 1}]", "does not use amount"),
        ("standing: [{patch: bonus, move: interrupt, amount: 1}]", "Interrupt has no roll"),
    ],
)
def test_a_faulty_move(move, says):
    (problem,) = refused(f"{HEAD}moves:\n  a: {{name: A, {move}}}")
    assert (problem.line, says in problem.message) == (5, True), problem


@pytest.mark.parametrize(
    ("section", "says"),
    [
        ("gimmicks: {a: {name: A, optional: [no_filter], choose: 2}}", "choose is 2"),
        ("gimmicks: {a: {name: A, moves: [no_fliter]}}", "did you mean no_filter?"),
        ("gimmicks: {a: {name: A, finisher: wrestling}}", "not a finisher"),
        ("gimmicks: {a: {name: A, injured: npw_tag}}", "for NPWs"),
        ("gimmicks: {a: {name: A, adjust: []}}", "adjust needs"),
        ("gimmicks: {Big Man: {name: A}}", "did you mean big_man?"),
        ("moves: {last_word: {name: A, result: {text: x}}}", "must have kind: finisher"),
        ("stats: {lok: Charisma}", "did you mean look?"),
        ("roles: {a: {name: A, side: face}}", "needs turns_to"),
        ("roles: {a: {name: A, side: face, turns_to: babyface}}", "other side"),
        ("roles: {a: {name: A, turns_to: heel}}", "needs a side"),
        ("stipulations: {a: {name: A, conflicts: [strait]}}", "did you mean straight?"),
        ("stipulations: {a: {name: A, format: {method: ladder}}}", "unknown method"),
        ("stakes: {a: {name: A, consequence: '{loser} pays'}}", "did you mean losers?"),
        ("lasting: {a: {name: A, until: reset, text: '{who wins'}}", "stands alone"),
    ],
)
def test_a_faulty_entry(section, says):
    (problem,) = refused(HEAD + section)
    assert (problem.line, says in problem.message) == (4, True), problem


def test_a_pack_can_use_the_tables_other_packs_but_not_its_own_old_version():
    text = HEAD + "gimmicks: {a: {name: A, moves: [hold_my_drink]}}"
    ladder = read_pack(LADDER)
    assert read_pack(text.encode(), (ladder,)).gimmicks["a"].moves == ("hold_my_drink",)
    assert "unknown move" in refused(text, (msgspec.structs.replace(ladder, id="mine"),))[0].message


def test_form_data_has_paths_in_place_of_lines():
    with pytest.raises(FileError) as caught:
        pack_from_data({"id": "a", "name": "A", "format": 1, "moves": {"b": {"name": ""}}})
    assert [(problem.line, problem.path) for problem in caught.value.problems] == [(0, ("moves", "b", "name"))]


def test_the_schema_is_json_with_portable_patterns():
    schema = json.loads(json.dumps(pack_schema()))["$defs"]
    pattern = schema["Pack"]["properties"]["id"]["pattern"]
    assert pattern.endswith("$") and re.search(pattern, "ladder_match")
    assert "momentum" in schema["Effect"]["properties"]["effect"]["enum"]


@seeded
@given(
    st.text(max_size=40) | st.sampled_from(["no", "−1", "010", "~", "<<", "a\x85b", "\ufeff", "😀\n ", "1.50", "a: b"])
)
def test_any_text_round_trips(text):
    pack = Pack("a", "A", 1, text)
    assert read_pack(write_pack(pack).encode()) == pack


def result_or_clear_error(read, source):
    try:
        pack = read(source)
    except FileError as error:
        assert error.problems
        assert all(each.message.isprintable() and (each.line > 0) == (read is read_pack) for each in error.problems)
    else:
        book = rulebook((pack,))
        assert all(card(book, move).name for move in pack.moves.values())
        assert read_pack(write_pack(pack).encode()) == pack


@seeded
@given(
    st.integers(0, len(LADDER)),
    st.integers(0, 30),
    st.binary(max_size=6) | st.text("[]{}:,&*!|>'\"\n\t -#%?").map(str.encode),
)
def test_a_damaged_file_gives_a_pack_or_a_clear_error(start, length, damage):
    result_or_clear_error(read_pack, LADDER[:start] + damage + LADDER[start + length :])


DOCUMENT = read_document(LADDER)
WORDS = st.sampled_from(["target", "named", "heat", "climb", "finisher", "full", "effect", "\ud800"]) | st.text(
    max_size=5
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | WORDS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=4,
)


@seeded
@given(st.sampled_from([path for path in DOCUMENT.lines if path]), VALUES)
def test_any_value_anywhere_gives_a_pack_or_a_clear_error(path, value):
    data = place = copy.deepcopy(DOCUMENT.data)
    for step in path[:-1]:
        place = place[step]
    place[path[-1]] = value
    result_or_clear_error(pack_from_data, data)
