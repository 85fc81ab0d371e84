"""Turning points that a recap must get right."""

import re

import pytest

from kayfabe import Seat
from kayfabe.journal import Folder
from kayfabe.season import Chronicle, recap
from tests.season.story import BELT, BRUNO, FULL, JUNO, REX, VICKY, Story
from tests.season.test_recap import in_order


@pytest.fixture
def story():
    story = Story()
    story.start()
    return story


def test_the_loser_is_shaved_in_their_match_however_late_creative_makes_it_so(story):
    story.match(REX, VICKY, winner=REX, stakes=["hair"])
    story.match(JUNO, BRUNO, winner=JUNO)
    story.do("settle_stakes", str(story.table.state.office.todos[0].id))
    match = story.recap().split("\n## ")[1].partition("**Winner:**")[2]
    assert "Voltage" in match and ("bald" in match or "shaved" in match)


@pytest.mark.parametrize("stakes", ["i_quit", "last_standing", "strap", "casket"])
@pytest.mark.parametrize("finisher", [True, False])
def test_the_method_is_given_once(story, stakes, finisher):
    story.ring(REX, VICKY, winner=REX, stakes=[stakes])
    story.do("reveal")
    book = story.table.state.book
    method = book.stakes[stakes].method
    story.move(REX, "finishing_move", FULL) if finisher else story.declare(REX, method)
    assert story.recap().split("\n## ")[1].count(book.methods[method].phrase) == 1


def test_a_swerve_is_told_once_it_has_decided_the_match(story):
    story.ring(REX, VICKY, winner=REX)
    story.do("adjust", VICKY, number="momentum", by=3)
    story.move(VICKY, "heel", pick="win")
    (swerve,) = (beat for beat in story.history.night().beats() if beat.kind == "swerve")
    assert (swerve.who, swerve.key) == (VICKY, "own")
    cheating = "dirty trick|cheated|foul play"
    assert not re.search(cheating, story.recap())
    story.declare(VICKY)
    assert re.search(cheating, story.recap())


@pytest.mark.parametrize(("named", "comes_out"), [(BRUNO, True), (VICKY, False)])
def test_only_someone_outside_the_match_comes_out_to_upstage_it(story, named, comes_out):
    story.ring(REX, VICKY)
    story.do("adjust", REX, number="momentum", by=4)
    story.next_dice = [(6, 6)]
    rex = Seat.of(REX)
    story.table.do(rex, "move", "wrestling")
    story.table.do(rex, "mythic")
    story.do("pick", "upstage", named=named)
    text = story.recap()
    assert ("stormed out" in text or "brought out" in text) == comes_out
    assert ("outshone" in text or "stung" in text) != comes_out


def test_a_late_entrance_and_the_bad_shit_are_seen(story):
    story.do("start_now", "segment", who=[REX])
    story.do("add_to_segment", who=JUNO)
    story.do("start_now", "match", sides=[[REX], [VICKY]], stipulations=["death_match"])
    for who in (REX, VICKY):
        story.table.do(Seat.of(who), "consent", "agree")
    story.do("ring_bell")
    story.settle()
    story.move(REX, "bad_shit")
    seen = [(beat.kind, beat.who, beat.other) for beat in story.history.night().beats()]
    assert ("joined", JUNO, None) in seen and ("bad_shit", VICKY, REX) in seen


def test_skimming_the_journal_tells_the_same_story(story, tmp_path):
    story.ring(REX, VICKY, title=BELT, winner=VICKY)
    story.move(REX, "wrestling", FULL, manoeuvre="Suplex", line="Up you go.")
    story.declare(VICKY)
    story.end()
    folder = Folder(tmp_path)
    with folder.open(folder.create(story.entries)) as journal:
        text = recap(Chronicle().catch_up(journal, story.table.seq)).markdown
    assert text == story.recap() and in_order(text, "suplex", "Up you go.", "to win the Harbour Title")
