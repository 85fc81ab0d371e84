"""Play is mixed with undo, amendments, strikes, deletions and departures, and the history never lies.

`SecondThoughts` holds each command to the numbers that it named. For a longer run, set `KAYFABE_SEEDS=500`.
"""

import os
import re

import msgspec
import pytest
from typer.testing import CliRunner

from kayfabe import CREATIVE, Table
from kayfabe.cli import app
from kayfabe.engine.history import facts as f
from kayfabe.engine.history.fold import not_undone
from kayfabe.engine.model.match import Result
from kayfabe.journal import Folder
from kayfabe.season import Titles, history_of, recaps
from kayfabe.season.recaps import markdown
from tests.support.second_thoughts import TITLES, SecondThoughts

SEEDS = int(os.environ.get("KAYFABE_SEEDS", "8"))
TURNS = 500


def played(journal):
    """Each match's Episode, sides and winners, read from the facts without the season's help."""
    found, episode = {}, 0
    for fact in (fact for entry in not_undone(journal) for fact in entry.facts):
        if type(fact) is f.EpisodeStarted:
            episode = fact.number
        elif type(fact) is f.MatchChanged and fact.changes.get("over"):
            result = msgspec.convert(msgspec.to_builtins(fact.changes["over"]), Result)
            found[result.match] = episode, result.sides, result.winners
        elif type(fact) is f.ResultAmended:
            found[fact.match] = *found[fact.match][:2], fact.winners
    return found


def named_in(text, history):
    names = {who: markdown.escape(each.name) for who, each in history.show.wrestlers.items()}
    return {who for who, name in names.items() if name in text}


def check_lineages(history, titles, results):
    assert {
        key: (bout.episode, bout.sides, history.outcome(bout).winners) for key, bout in history.results.items()
    } == results
    for key, lineage in titles.lineages.items():
        assert set(lineage.current.holders if lineage.current else ()) == set(history.show.titles[key].holders)
        for reign in lineage.reigns:
            if reign.how.startswith("Beat"):
                _, sides, winners = results[int(reign.key.removeprefix("match-"))]
                assert set(reign.holders) <= set(winners)
                assert named_in(markdown.escape(reign.how), history) <= set(sum(sides, ())) - set(winners)
            for defence in reign.defended:
                cast = set(sum(results[defence.match][1], ()))
                assert set(reign.holders) & cast and named_in(markdown.escape(defence.against), history) <= cast


def check_recap(history, titles, results, night):
    text = recaps.written(history, titles, night)
    tonight = [
        (set(sum(sides, ())), set(winners)) for number, sides, winners in results.values() if number == night.number
    ]
    lines = re.findall(r"^\*\*(?:Winners?|Result):\*\* (.*)", text, re.MULTILINE)
    assert len(lines) == len(tonight)
    for line, (_, winners) in zip(lines, tonight, strict=True):
        teams = [side for bout in night.bouts for side, name in bout.teams.items() if markdown.escape(name) in line]
        assert winners in (named_in(line, history), *map(set, teams))
    headline, _, lede = text.split("\n\n")[:3]
    for sentence in (headline, *lede.split(". ")):
        if any(words in sentence for words in (*TITLES, "pinfall", "submission", "disqualification")):
            assert any(named_in(sentence, history) <= cast for cast, _ in tonight), sentence
    for section in text.split("\n## "):
        if shaved := re.search(r"[^.\n]*(?:left the building bald|got shaved)", section):
            result = re.search(r"^\*\*Winners?:\*\* (.*)", section, re.MULTILINE)
            assert not result or not named_in(shaved[0], history) & named_in(result[1], history)


def check_history(play, *, episodes):
    history, results = play.history, played(play.journal)
    titles = Titles(history)
    check_lineages(history, titles, results)
    for night in history.nights[-episodes:] if episodes else ():
        check_recap(history, titles, results, night)
    for todo in play.state.office.todos:
        assert not todo.stakes or todo.who in results[todo.match][2]


def everything(table, history):
    titles = Titles(history)
    told = [recaps.recap(history, night.number, titles) for night in history.nights]
    return table.state, table.log(), table.offers(CREATIVE), titles.lineages, told


def exported_and_imported(entries, path):
    old, new, file = Folder(path / "old"), Folder(path / "new"), path / "ours.kayfabe"
    old.create(entries)
    for args in (("export", "--data", old.path, "-o", file), ("import", file, "--data", new.path)):
        done = CliRunner().invoke(app, list(map(str, args)), catch_exceptions=False)
        assert done.exit_code == 0, done.output
    with new.open(re.search(r"/r/(\w+)/key", done.stdout)[1]) as journal:
        return journal.table(), journal.entries()


@pytest.mark.parametrize("seed", range(SEEDS))
def test_the_history_never_lies(seed, tmp_path, pytestconfig):
    play = SecondThoughts(f"{pytestconfig.getoption('luck')} {seed}")
    for turn in range(3 * TURNS):
        if turn >= TURNS and len(play.history.results) >= 3:
            break
        if play.turn():
            check_history(play, episodes=0 if turn % 10 else 2)
    check_history(play, episodes=TURNS)
    assert len(play.history.results) >= 3

    ours = everything(play.table, play.history)
    assert everything(Table(play.journal), history_of(play.journal)) == ours
    table, entries = exported_and_imported(play.journal, tmp_path)
    assert everything(table, history_of(entries)) == ours
    stored = msgspec.json.encode(entries).decode()
    assert not [text for text in play.struck if text.startswith("Remark") and text in stored]
