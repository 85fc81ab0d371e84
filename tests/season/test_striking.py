"""Striking a line takes that line, and nobody else's words, from the pages and from an export alike."""

import re

import msgspec
import pytest

from kayfabe import Seat, Table
from kayfabe.season import amending, history_of, recap
from tests.season.story import FULL, JUNO, REX, VICKY, Story
from tests.support.struck import blank_struck


@pytest.fixture
def story():
    story = Story()
    story.start()
    story.do("start_now", "segment", who=[REX, VICKY])
    return story


def say(story, who, text):
    story.table.do(Seat.of(who), "say", line=text)
    return max(story.history.lines)


def promo(story, who, text):
    story.move(who, "cut_a_promo", FULL, "momentum", line=text)
    return max(story.history.lines)


def edit(story, text, episode=1):
    story.submit(amending.edit_recap(story.history, episode, text))


def told(story, episode=1):
    """The recap, which an exported copy must tell in the same words."""
    text = story.recap(episode)
    assert recap(history_of(blank_struck(story.entries)), episode).markdown == text
    return text


def test_the_same_words_in_creatives_own_prose_stay(story):
    line = say(story, REX, "The World Title")
    story.end()
    story.start()
    edit(story, "# The World Title is coming\n\n> “The World Title” — Rex Tanner\n\nAll want the world title.")
    edit(story, "They call it “The World Title”. The World Title it is.", episode=2)
    story.do("strike", line=line)
    assert told(story) == "# The World Title is coming\n\nAll want the world title.\n"
    assert told(story, 2) == "They call it “The World Title”. The World Title it is.\n"


@pytest.mark.parametrize("first", [say, promo])
@pytest.mark.parametrize("second", [say, promo])
@pytest.mark.parametrize("which", [0, 1])
def test_someone_elses_no_stays(story, first, second, which):
    lines = first(story, REX, "No"), second(story, VICKY, "No")
    written = story.recap()
    edit(story, written)
    story.do("strike", line=lines[which])
    left = told(story)
    before = re.match(r".*?“No”( — Rex)?", written, re.DOTALL)[0]
    assert (written.count("“No”"), left.count("“No”")) == (2, 1)
    assert left.startswith(before) == (which == 1)

    edit(story, left)
    assert told(story) == left


def test_a_line_that_was_edited_out_takes_no_other_with_it(story):
    line = say(story, REX, "No")
    promo(story, VICKY, "No")
    edit(story, text := "Voltage took the mic. “No”\n\n> “No” — Juno Starling\n")
    story.do("strike", line=line)
    assert told(story) == text


def test_a_line_is_found_under_its_speakers_old_name_and_wherever_it_is_quoted_again(story):
    line = say(story, REX, "A regrettable remark")
    edit(story, "He said “a regrettable\nremark.” Oh.\n\n> “A regrettable remark” — Rex Tanner\n\nThe end.")
    story.do("edit_wrestler", REX, name="King Rex")
    story.do("strike", line=line)
    assert told(story) == "He said Oh.\n\nThe end.\n"


def test_neither_undo_nor_an_editor_left_open_brings_a_struck_line_back(story):
    line = promo(story, REX, "A regrettable remark")
    edit(story, stale := story.recap())
    story.do("strike", line=line)
    while any(each.text.startswith("Rex Tanner: Cut") for each in story.table.log()):
        story.do("undo")
    assert "regrettable" not in told(story)
    edit(story, stale)
    assert "regrettable" not in told(story)
    assert b"regrettable" not in msgspec.json.encode(blank_struck(story.entries))


def test_the_same_question_or_highlight_stays_on_another_sheet():
    story = Story()
    story.do("go_to_step", "heat")
    for who in (REX, VICKY):
        story.table.do(Seat.of(who), "ask_heat", question="Who fears me?", answerer=JUNO)
    story.do("go_to_step", "last_week")
    for who in (REX, VICKY, VICKY):
        story.table.do(Seat.of(who), "last_week", line="I won")
    question, _, highlight, replaced, _ = story.history.lines
    for line in (question, highlight, replaced):
        story.do("strike", line=line)

    sheets = story.table.state.wrestlers
    assert [(sheets[who].asked, sheets[who].last_week) for who in (REX, VICKY)] == [
        (("…",), ""),
        (("Who fears me?",), "I won"),
    ]
    assert Table(blank_struck(story.entries)).state == story.table.state


def test_a_question_that_is_struck_and_then_undone_can_be_asked_again():
    story = Story()
    story.do("go_to_step", "heat")
    story.table.do(Seat.of(REX), "ask_heat", question="Who fears me?", answerer=JUNO)
    story.do("strike", line=story.line("Who fears me?"))
    story.do("undo")
    assert story.table.state.wrestlers[REX].asked == ()


def test_a_line_typed_in_an_episode_whose_start_was_undone_is_struck_from_the_one_before(story):
    story.end()
    story.do("start_episode")
    line = say(story, REX, "Wrong night")
    story.do("undo")
    assert story.history.lines[line].episode == 1
    edit(story, "Rex spoke.\n\n> “Wrong night” — Rex Tanner")
    story.submit(amending.strike(story.history, line))
    assert told(story) == "Rex spoke.\n"
