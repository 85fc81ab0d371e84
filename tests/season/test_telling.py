"""A recap tells the angle, and invents nothing."""

import pytest

from kayfabe import Seat
from kayfabe.season import amending, recap
from kayfabe.season.history import Beat
from kayfabe.season.recaps import wording
from tests.season.story import BELT, BRUNO, FULL, JUNO, REX, VICKY, Story
from tests.season.test_recap import in_order


@pytest.fixture
def story():
    story = Story()
    story.start()
    return story


def section(story, number=1, episode=None):
    return story.recap(episode).split("\n## ")[number].strip()


def next_show(story):
    story.end()
    story.start()


def test_little_is_said_when_little_is_known(story):
    story.ring(JUNO, BRUNO)
    for _ in range(4):
        story.move(story.table.state.match.control, "wrestling", FULL)
    story.declare(JUNO)
    assert section(story) == "Juno Starling vs. Bruno Kessler\n\n**Winner:** Juno Starling by pinfall"


def test_a_match_that_was_called_off_says_only_that(story):
    story.do("start_now", "match", sides=[[REX], [VICKY]])
    story.do("call_off")
    assert section(story) == "Rex Tanner vs. Vicky Voltage\n\nThe match was called off before the bell."


def test_the_history_comes_in_order_and_then_the_stakes(story):
    story.match(REX, VICKY, winner=REX, title=BELT)
    next_show(story)
    story.ring(REX, BRUNO)
    story.move(VICKY, "run_in", FULL, target=REX)
    story.declare(REX)
    next_show(story)
    story.match(REX, VICKY, winner=VICKY, title=BELT)
    assert in_order(section(story), "in Episode 1.", "Voltage had ", "on the last show.", "second", "**Winner:**")


def test_the_history_follows_an_amended_result(story):
    first = story.match(JUNO, BRUNO, winner=JUNO)
    next_show(story)
    story.match(JUNO, BRUNO, winner=JUNO)
    story.submit(amending.amend_result(story.history, first, BRUNO, "pinfall"))
    assert "Bruno Kessler had beaten" in section(story) or "Juno Starling had lost" in section(story)


def test_a_first_meeting_recalls_its_heat_question_until_that_is_struck():
    story = Story()
    story.do("go_to_step", "heat")
    story.table.do(Seat.of(REX), "ask_heat", question="Who cost me the cup?", answerer=VICKY)
    story.start()
    story.match(REX, VICKY, winner=REX)
    assert "“Who cost me the cup?”" in section(story)
    story.submit(amending.strike(story.history, story.line("Who cost me the cup?")))
    assert "cup" not in story.recap()


def test_an_npw_whom_a_person_runs_is_given_no_finisher(story):
    story.do("add_npw", name="Big Sal", finisher_name="The Meat Hook")
    story.ring(REX, "big_sal", winner="big_sal")
    story.do("reveal")
    story.do("finish")
    assert "**Winner:** Big Sal" in story.recap() and "Meat Hook" not in story.recap()


def test_a_feud_is_one_to_watch_only_on_a_night_when_they_crossed_paths(story):
    story.do("adjust", REX, number=f"heat:{VICKY}", by=3)
    story.match(REX, VICKY, winner=REX)
    assert "The feud to watch" in story.recap()
    next_show(story)
    story.match(REX, BRUNO, winner=REX)
    assert "Voltage" not in story.recap().partition("## Where things stand")[2]


@pytest.mark.parametrize(
    ("name", "told"),
    [("Some Assembly Required", "Some Assembly Required"), ("The Anvil", "the Anvil"), ("Why Me?", "“Why Me?”")],
)
def test_a_finisher_has_only_the_article_that_it_was_given(name, told):
    assert wording.a_name(name) == told


def test_a_want_is_no_news_and_the_top_spot_is_told_as_the_night_left_it(story):
    story.match(REX, VICKY, winner=REX)
    history = story.history
    history.night().news += [Beat("top_spot", JUNO), Beat("want", REX), Beat("top_spot", BRUNO)]
    news = recap(history).markdown.split("\n## ")[2]
    assert "Bruno Kessler" in news and "Starling" not in news and "Tanner" not in news


def test_a_title_that_changes_hands_again_that_night_leaves_the_first_telling_alone(story):
    story.match(REX, VICKY, winner=VICKY, title=BELT)
    story.match(REX, VICKY, winner=REX, title=BELT)
    story.match(REX, VICKY, winner=VICKY, title=BELT)
    assert ["second reign" in section(story, number) for number in (1, 2, 3)] == [False, True, True]


def test_a_feud_does_not_end_two_shows_running(story):
    for _ in range(2):
        story.do("end_feud", who=JUNO, other=BRUNO)
        next_show(story)
    assert ["Kessler" in story.recap(episode) for episode in (1, 2)] == [True, False]
