"""A story for every option of every move and stipulation, and a test that fails when one has none."""

import json
from functools import cache
from pathlib import Path

import pytest

from kayfabe.engine.history.facts import MoveMade, Picked
from kayfabe.formats.yamlfile import read_documents
from kayfabe.rules.book import option_lists, rulebook
from kayfabe.rules.editions import editions
from kayfabe.scripting.reading import read_scripts
from kayfabe.scripting.running import run

HERE = Path(__file__).parent
BOOKS = {edition: rulebook((), edition) for edition in editions()}
DICE = {"botch": [1, 1], "partial": [3, 4], "full": [5, 5], "mythic": [6, 6]}


def _option_story(scene, move, line, extra):
    tier, *picks = line.split()
    step = {"do": move, "by": "ava", "target": "bo", **extra}
    step["pick"] = [{key: names} if names else key for key, *names in (pick.split("=") for pick in picks)]
    if tier in DICE:
        step |= {"dice": DICE[tier], "mythic": tier == "mythic", "expect": {"roll.tier": tier}}
    ava = dict(scene["wrestlers"]["ava"])
    kind = BOOKS[scene.get("rules", "first")].moves[move].kind
    if kind == "finisher":
        step["do"], ava["finisher"] = "finishing_move", move
    elif kind == "gimmick":
        ava["moves"] = [move]
    # The step before the last changes nothing, and shows the scene as it stood.
    steps = [*scene.get("steps", ()), {"do": "command", "action": "cancel", "refused": True}, step]
    script = {**scene, "title": f"{move} {line}", "wrestlers": {**scene["wrestlers"], "ava": ava}, "steps": steps}
    return read_scripts(json.dumps(script).encode())[0]


def _option_stories():
    for file in sorted((HERE / "options").glob("*.yaml")):
        for document in read_documents(file.read_bytes()):
            for move, lines in document.data["stories"].items():
                for line, changes in lines.items():
                    if line != "with":
                        yield _option_story(document.data["scene"], move, line, lines.get("with", {})), changes


OPTION_STORIES = list(_option_stories())
FILES = sorted([*(HERE / "scripts").glob("*.yaml"), *(HERE.parent / "cases").glob("*.yaml")])
SCRIPTS = [script for file in FILES for script in read_scripts(file.read_bytes())]


def _flat(value, path=""):
    if not isinstance(value, dict):
        return {path.removeprefix(".").removeprefix("wrestlers."): value}
    return {key: each for name, inner in value.items() for key, each in _flat(inner, f"{path}.{name}").items()}


def _changes(before, after):
    was, now = _flat(before), _flat(after)
    changed = {path: now.get(path, 0) for path in was | now if was.get(path, 0) != now.get(path, 0)}
    noise = ("roll", "match." if after["match"] is None else "roll")
    if after["waiting"] in (None, "control", "owed"):
        changed.pop("waiting", None)
    return {
        path: value
        for path, value in changed.items()
        if not path.startswith(noise) and (path in now or path.count("."))
    }


@pytest.mark.parametrize(("script", "changes"), OPTION_STORIES, ids=[script.title for script, _ in OPTION_STORIES])
def test_an_option_changes_exactly_what_it_says(script, changes):
    played = list(run(script))
    assert [failure for step in played for failure in step.failures] == []
    assert _changes(played[-2].state, played[-1].state) == changes


@pytest.mark.parametrize("script", SCRIPTS, ids=[script.title for script in SCRIPTS])
def test_a_script_plays_as_written(script):
    assert [f"line {step.line}: {failure}" for step in run(script) for failure in step.failures] == []


def _written(book):
    """Every option, as (owner, tier, id, what it says and does)."""
    return {
        (owner, tier, key, repr(each)): each
        for owner, tier, listed in option_lists(book)
        for key, each in listed.items()
    }


@cache
def _told():
    """The moves made and the options picked in stories that check the outcome, each as its edition has it."""
    moves, options = set(), set()
    written = {edition: _written(book) for edition, book in BOOKS.items()}
    checked = [(script, True) for script, _ in OPTION_STORIES] + [(script, False) for script in SCRIPTS]
    for script, last_step_is_checked in checked:
        stipulations, edition = (), script.start.promotion.edition
        book = script.start.book
        for step, played in zip(script.steps, run(script), strict=True):
            stipulations = step.stipulations if step.do == "start_match" else stipulations
            for fact in played.facts:
                if not isinstance(fact, MoveMade | Picked) or not fact.move:
                    continue
                sheet = played.state["wrestlers"][fact.who]
                move = sheet["finisher"] if fact.move == "finishing_move" else fact.move
                moves.add(repr(book.moves[move]))
                if isinstance(fact, Picked) and (step.expect or last_step_is_checked) and not script.start.packs:
                    tiers = ("result", played.state["roll"]["tier"] if book.moves[move].roll else "")
                    for owners in (stipulations, (move, sheet["role"], sheet["advanced_role"])):
                        found = {
                            key
                            for key, option in written[edition].items()
                            if key[0] in owners
                            and key[1] in tiers
                            and (key[2], option.text) == (fact.option, fact.text)
                        }
                        options |= found
                        if found:
                            break
    return moves, options


@pytest.mark.parametrize("edition", BOOKS)
def test_every_option_has_a_story(edition):
    assert sorted(key[:3] for key in _written(BOOKS[edition]).keys() - _told()[1]) == []


@pytest.mark.parametrize("edition", BOOKS)
def test_every_move_that_can_be_made_has_a_story(edition):
    moves = BOOKS[edition].moves.items()
    assert sorted(key for key, move in moves if (move.roll or move.result) and repr(move) not in _told()[0]) == []
