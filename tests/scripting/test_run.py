import json
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from kayfabe.cli import app
from kayfabe.formats.problems import FileError
from kayfabe.scripting.reading import read_scripts
from kayfabe.scripting.running import run

CASES = sorted((Path(__file__).parents[1] / "cases").glob("*.yaml"))
HEAD = "title: T\nwrestlers: {ava: {}, bo: {role: heel}}\nsteps:\n"


@pytest.fixture
def kayfabe_run(tmp_path):
    def invoke(text, *options):
        (file := tmp_path / "show.yaml").write_text(text, encoding="utf-8")
        return CliRunner().invoke(app, ["run", str(file), *options], catch_exceptions=False)

    return invoke


def test_the_cases_pass():
    result = CliRunner().invoke(app, ["run", *map(str, CASES)])
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (0, "65 passed, 0 failed")


@pytest.mark.parametrize(
    ("step", "says"),
    [
        ("{do: cheap_heat, by: ava, expect: {ava.momentum: 2}}", "ava.momentum should be 2, but is 1"),
        ("{do: cheap_heat, by: ava, refused: true}", "should have been refused"),
        ("{do: interrupt, by: ava}", "interrupt was refused"),
    ],
)
def test_a_failed_expectation_exits_1(kayfabe_run, step, says):
    result = kayfabe_run(f"{HEAD}  - {step}")
    assert result.exit_code == 1
    assert "show.yaml:4: step 1:" in result.stderr and says in result.stderr


@pytest.mark.parametrize(
    ("step", "says"),
    [
        ("{do: cut_a_prmo, by: ava}", "did you mean cut_a_promo?"),
        ("{do: cheap_heat, by: eva}", "unknown wrestler eva"),
        ("{do: cheap_heat}", "cheap_heat needs by"),
        ("{do: cheap_heat, by: ava, spnd: 1}", "did you mean spend?"),
        ("{do: reveal, sides: [ava]}", "unknown key for reveal: sides"),
        ("{do: cut_a_promo, by: ava, dice: [4, 4], pick: [momentun]}", "did you mean momentum?"),
        ("{do: cheap_heat, by: ava, expect: {ava.momentun: 1}}", "did you mean momentum?"),
        ("{do: start_match, sides: [ava, bo], stipulations: [cage]}", "unknown stipulation cage"),
        ("{do: cheap_heat, by: ava", "closing }"),
    ],
)
def test_a_bad_file_exits_2_and_names_its_line(kayfabe_run, step, says):
    result = kayfabe_run(f"{HEAD}  - {step}")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "show.yaml:4: " in result.stderr and says in result.stderr


@pytest.mark.parametrize(
    ("setting", "says"),
    [
        ("starting_momentum: [1, -5]", "starting_momentum runs from 0 to 10"),
        ("audience_cap: 2", "audience_cap runs from 4 to 10"),
        ("momentum_cap: -1", "momentum_cap runs from 0 to 20"),
    ],
)
def test_a_setting_that_no_table_could_have_is_a_bad_file(kayfabe_run, setting, says):
    result = kayfabe_run(f"settings: {{{setting}}}\n{HEAD}  - {{do: end_episode}}")
    assert result.exit_code == 2 and f"show.yaml:1: {says}" in result.stderr


def test_a_missing_file_exits_2(tmp_path):
    result = CliRunner().invoke(app, ["run", str(tmp_path / "nowhere.yaml")])
    assert result.exit_code == 2 and "nowhere.yaml: there is no such file" in result.stderr


@pytest.mark.parametrize(
    "keys",
    [
        "dice: [7, 1], pick: [momentum]",
        "dice: [4.5, 4], pick: [momentum]",
        "dice: [4, 4], spend: 0.5, pick: [momentum]",
        "dice: [4], pick: [momentum]",
        "pick: [momentum]",
        "dice: [4, 4], spend: -1, pick: [momentum]",
        "dice: [4, 4]",
        "dice: [4, 4], pick: [momentum, book_match]",
        "dice: [4, 4], pick: [heat]",
        "dice: [4, 4], pick: [momentum], stat: power",
        "dice: [4, 4], pick: [momentum], winner: ava",
    ],
)
def test_a_refused_step_changes_nothing_and_the_run_goes_on(kayfabe_run, keys):
    steps = f"  - {{do: cheap_heat, by: ava}}\n  - {{do: cut_a_promo, by: ava, {keys}, refused: true}}\n"
    result = kayfabe_run(f"{HEAD}{steps}  - {{do: cheap_heat, by: bo}}", "--json")
    first, second, third = map(json.loads, result.stdout.splitlines())
    assert (result.exit_code, second["step"], second["ok"], third["ok"], third["error"]) == (0, 2, False, True, None)
    assert second["error"] and second["state"] == first["state"]


@pytest.mark.parametrize("viewer", ["ava", "spectator"])
def test_a_viewer_gets_the_same_bytes_until_the_reveal(kayfabe_run, viewer):
    outputs = []
    for finish in ("winner: ava", "winner: bo, method: submission"):
        steps = f"  - {{do: start_match, sides: [ava, bo], {finish}}}\n"
        steps += "  - {do: finish, refused: true}\n  - {do: reveal}"
        outputs.append(kayfabe_run(HEAD + steps, "--json", "--as", viewer).stdout.splitlines())
    assert outputs[0][:2] == outputs[1][:2]
    assert [json.loads(lines[2])["state"]["match"]["booked"] for lines in outputs] == ["ava", "bo"]


def test_a_pack_file_is_found_beside_the_script(kayfabe_run, tmp_path):
    (tmp_path / "home.yaml").write_text("{id: home, name: Home, format: 1, stats: {look: Style}}", encoding="utf-8")
    result = kayfabe_run(f"packs: [home.yaml]\n{HEAD}  - {{do: cut_a_promo, by: ava, dice: [1, 1]}}")
    assert "+0 Style" in result.stdout


DOCUMENTS = [document for file in CASES for document in yaml.safe_load_all(file.read_text(encoding="utf-8"))]
JUNK = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-3, 13)
    | st.sampled_from(["ava", "bo", "nix", "heat", "wrestling", "pass", ""]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["ava", "do", "heat"]), inner, max_size=2)
    ),
    max_leaves=4,
)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.sampled_from(DOCUMENTS), st.data())
def test_a_mangled_script_gives_a_run_or_a_clear_error(document, data):
    document = place = json.loads(json.dumps(document))
    while True:
        key = data.draw(st.sampled_from(list(place) if isinstance(place, dict) else range(len(place))))
        if not (isinstance(place[key], dict | list) and place[key] and data.draw(st.integers(0, 5))):
            break
        place = place[key]
    place[key] = data.draw(JUNK)
    try:
        (script,) = read_scripts(json.dumps(document).encode())
    except FileError as error:
        assert all(problem.line and problem.message for problem in error.problems)
    else:
        assert len(list(run(script))) == len(script.steps)
