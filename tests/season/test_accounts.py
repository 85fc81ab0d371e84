"""The line of what happened that people add after a segment."""

import msgspec
import pytest

from kayfabe import CREATIVE, Seat
from kayfabe.engine.errors import Clash, Refused
from kayfabe.engine.model.forms import Command
from kayfabe.season import amending, short_recap
from tests.season.story import BELT, BRUNO, FULL, JUNO, REX, VICKY, Story
from tests.support.struck import blank_struck

LINE = "Vicky hid a wrench in her boot."


@pytest.fixture
def story():
    story = Story()
    story.start()
    story.ring(REX, VICKY, title=BELT)
    story.move(REX, "wrestling", FULL, manoeuvre="Suplex")
    assert not story.table.offers_of(CREATIVE, "recount")
    story.declare(VICKY)
    return story


def recount(story, who, line, item="1-1"):
    story.table.do(Seat.of(who) if who else CREATIVE, "recount", item, line=line)


def test_it_leads_its_segment_however_late_it_comes(story):
    story.match(JUNO, BRUNO, winner=JUNO)
    story.end()
    recount(story, VICKY, LINE)
    assert story.recap().split("\n## ")[1].split("\n\n")[1:] == [
        f"> {LINE}",
        "**Winner:** Vicky Voltage by pinfall, to win the Harbour Title\n",
    ]
    assert f"New champion! {LINE}" in short_recap(story.history)
    story.start()
    assert LINE in story.recap(1) and not story.table.offers_of(CREATIVE, "recount")


def test_those_in_it_can_amend_it_until_creative_has(story):
    with pytest.raises(Refused):
        recount(story, JUNO, LINE)
    recount(story, VICKY, LINE)
    with pytest.raises(Clash, match="wrench"):
        story.table.submit(Seat.of(REX), Command("recount:1-1", {"line": "Robbed."}, shown={"line": ""}))
    recount(story, REX, "Robbed.")
    assert "> Robbed." in story.recap() and LINE not in story.recap()
    recount(story, None, "A clean win.")
    assert not story.table.offers_of(Seat.of(REX), "recount")
    recount(story, None, "")
    assert "suplex" in story.recap() and story.table.offers_of(Seat.of(REX), "recount")


def test_a_struck_one_leaves_the_box_an_edited_recap_and_the_export(story):
    recount(story, VICKY, LINE)
    story.submit(amending.edit_recap(story.history, 1, story.recap() + "\nWhat a night."))
    story.submit(amending.strike(story.history, story.line(LINE)))
    assert "What a night." in story.recap()
    assert b"wrench" not in msgspec.json.encode([story.recap(), story.table.state, blank_struck(story.entries)])


def test_it_goes_with_an_undone_result(story):
    recount(story, VICKY, LINE)
    story.do("undo")
    story.declare(REX)
    assert LINE not in story.recap()


def test_it_outlasts_an_undo_that_only_reopens_its_segment(story):
    story.do("start_now", "segment", who=[JUNO])
    story.do("end_segment")
    recount(story, JUNO, LINE, "1-2")
    story.do("undo")
    assert LINE in story.recap()
    story.do("undo")
    story.do("start_now", "segment", who=[BRUNO])
    assert LINE not in story.recap()
