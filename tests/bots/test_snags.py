"""The automated Creative mends or skips a segment that has gone wrong, and bots leave the absent at home."""

from pathlib import Path
from random import Random

import pytest

from kayfabe import CREATIVE, Command, Refused
from kayfabe.bots import league
from kayfabe.bots.crew import Crew
from kayfabe.engine.history import facts as f
from kayfabe.rules.checking import read_pack
from tests.bots.tables import change, hosted, run

CAGE = """
id: cages
name: Cages
format: 1
stipulations:
  cage: {name: Cage, text: Nobody gets in.}
"""


def on_air(seed=1, players=4, absent=(), packs=()):
    """Bots a, b, c and so on, and an NPW, as Episode 1 begins."""
    rng = Random(seed)
    table = league.found("Test Wrestling", rng, packs=packs)
    for who, gimmick in zip("abcde"[:players], rng.sample(list(table.state.book.gimmicks), players), strict=True):
        table.do(CREATIVE, "make_wrestler", gimmick, name=who.upper())
        table.do(CREATIVE, "set_bot", who)
    table.do(CREATIVE, "add_npw", name="Nix")
    table.do(CREATIVE, "start_episode", absent=list(absent))
    return table, Crew(rng)


def both_go(table):
    table.do(CREATIVE, "leave", "a")
    change(table, "b", status="retired", present=False)


def stipulation_goes(table):
    table.do(CREATIVE, "delete_pack", "cages")
    table.do(CREATIVE, "leave", "a")


def announcer_goes(table):
    change(table, "c", status="retired", present=False)
    table.do(CREATIVE, "leave", "a")


@pytest.mark.parametrize("mishap", [both_go, stipulation_goes, announcer_goes])
def test_the_show_reaches_its_end_whatever_became_of_a_booked_match(mishap):
    table, crew = on_air(packs=[read_pack(CAGE.encode())])
    table.do(CREATIVE, "plan", "match", sides=[["a"], ["b"]], winner="b", stipulations=["cage"], announcer="c")
    mishap(table)
    run(table, crew)
    assert not table.state.episode.on_air


def test_a_match_is_skipped_when_the_edit_that_would_mend_it_is_refused():
    """The stipulation has been changed to forbid a booked winner, so a substitution cannot be saved."""
    table, crew = on_air(packs=[read_pack(CAGE.encode())])
    table.do(CREATIVE, "plan", "match", sides=[["a"], ["b"]], winner="b", stipulations=["cage"])
    cage = {"name": "Cage", "text": "Nobody books it.", "format": {"finish": "earned", "bookable": False}}
    table.do(CREATIVE, "save_pack", pack={"id": "cages", "name": "Cages", "format": 1, "stipulations": {"cage": cage}})
    table.do(CREATIVE, "leave", "a")
    run(table, crew, until=lambda: table.state.office.card[0].skipped)
    assert table.state.office.card[0].skipped


def test_a_match_whose_stipulation_was_deleted_goes_on_without_it():
    table, crew = on_air(packs=[read_pack(CAGE.encode())])
    table.do(CREATIVE, "plan", "match", sides=[["a"], ["b"]], winner="b", stipulations=["cage"])
    table.do(CREATIVE, "delete_pack", "cages")
    run(table, crew, until=lambda: table.state.match)
    assert table.state.match.sides == (("a",), ("b",))


def test_a_match_whose_title_was_retired_goes_on_without_it():
    table, crew = on_air()
    table.do(CREATIVE, "save_title", "_new", name="Belt")
    table.do(CREATIVE, "plan", "match", sides=[["a"], ["b"]], winner="b", title="belt")
    table.do(CREATIVE, "save_title", "belt", retired=True)
    run(table, crew, until=lambda: table.state.match)
    assert (table.state.match.sides, table.state.match.title) == ((("a",), ("b",)), None)
    assert not table.state.office.card[0].skipped


def test_the_host_skips_the_next_segment_unseen_and_a_double_tap_skips_one():
    table, (host, guest), crew = hosted(1, people=2)
    for offer in table.offers_of(CREATIVE, "waive"):
        table.submit(CREATIVE, Command(offer.id))
    blind = table.offers_of(host, "skip_segment")
    run(table, crew, until=lambda: table.state.office.card)
    (offer,) = table.offers_of(host, "skip_segment")
    assert [offer] == blind and table.offers_of(guest, "skip_segment") == []
    table.submit(host, Command(offer.id))
    with pytest.raises(Refused):
        table.submit(host, Command(offer.id))
    assert [at for at, plan in enumerate(table.state.office.card) if plan.skipped] == [0]


@pytest.mark.parametrize("seed", range(10))
def test_no_bot_brings_in_someone_who_is_absent(seed):
    table, crew = on_air(seed, absent=["d"])
    change(table, "d", name="Stayaway")
    for who in "abc":
        change(table, who, heat={"d": 2})
    run(table, crew, until=lambda: table.state.episode.phase == "closing")
    facts = [fact for entry in table.entries for fact in entry.facts]
    assert not [fact for fact in facts if isinstance(fact, f.Picked) and fact.named == "d"]
    assert not [fact for fact in facts if isinstance(fact, f.MoveMade) and "d" in (fact.who, fact.target)]
    assert not [fact for fact in facts if isinstance(fact, f.Said) and "Stayaway" in fact.text]


@pytest.mark.parametrize("edition", ["first", "second"])
def test_two_bots_finish_a_ladder_match_however_often_they_slip(edition):
    ladder = read_pack((Path(__file__).parents[2] / "examples/packs/ladder-match.yaml").read_bytes())
    for seed in range(5):
        rng, entries = Random(seed), []
        table = league.found("Test Wrestling", rng, edition=edition, packs=(ladder,), on_entry=entries.append)
        for gimmick in ("monster", "jobber"):
            league.sign_bot(table, rng, gimmick)
        sides = [[each.id] for each in table.state.player_wrestlers()]
        table.do(CREATIVE, "plan", "match", sides=sides, stipulations=["ladder"])
        league.play_episode(table, Crew(rng, unattended=True))
        results = [fact.result for each in entries for fact in each.facts if type(fact) is f.MatchEnded]
        assert any(each.stipulations == ("ladder",) for each in results)
