"""What happens at the desk after a show leaves its recap alone, and what is put back was never news."""

import pytest

from kayfabe.season import Titles, pictures, records
from tests.season.story import BELT, BRUNO, JUNO, REX, VICKY, Story


@pytest.fixture
def story():
    story = Story()
    story.start()
    story.match(REX, VICKY, winner=REX, title=BELT)
    return story


def milestones(story, who):
    history = story.history
    return [each.text for each in records.career(history, Titles(history), who).milestones]


def test_desk_work_is_news_in_the_next_recap(story):
    story.end()
    finished = story.recap(1)
    story.do("release", BRUNO, status="retired")
    story.do("save_title", BELT, holders=[JUNO])
    assert story.recap(1) == finished

    story.start()
    news = story.recap(2).partition("## Since the last show")[2].partition("##")[0]
    assert "Bruno Kessler" in news and "Juno Starling" in news
    assert story.recap(1) == finished and "Retired" in milestones(story, BRUNO)
    assert [(each.began, each.ended) for each in story.lineage().reigns] == [
        ("Day one", "after Episode 1"),
        ("After Episode 1", ""),
    ]


@pytest.mark.parametrize("on_air", [False, True])
def test_desk_work_that_is_reversed_leaves_no_trace(story, on_air):
    if not on_air:
        story.end()
    before = story.recap(1), story.lineage(), milestones(story, REX)
    story.do("release", REX, status="fired")
    story.do("rehire", REX)
    story.do("save_title", BELT, holders=[JUNO])
    story.do("save_title", BELT, holders=[REX])
    assert (story.recap(1), story.lineage(), milestones(story, REX)) == before
    if on_air:
        story.end()
    story.start()
    assert "Since the last show" not in story.recap(2)


def test_a_slip_in_awarding_a_title_is_no_reign(story):
    story.end()
    story.do("save_title", BELT, holders=[JUNO])
    story.do("save_title", BELT, holders=[BRUNO])
    story.start()
    assert story.reigns() == [("Rex Tanner", 1), ("Bruno Kessler", 0)]
    assert "Juno" not in story.recap(2)


def fire_at_the_end(story, who):
    story.do("adjust", who, number="audience", by=-story.table.state.wrestlers[who].audience)
    story.end()
    assert story.table.state.wrestlers[who].status == "fired"


def test_someone_fired_as_the_episode_ends_is_on_its_chart(story):
    fire_at_the_end(story, JUNO)
    story.start()
    followed = {each.id: each.audience for each in pictures.audience_history(story.history).wrestlers}
    assert followed[JUNO] == [0, None]


def test_someone_fired_on_the_show_and_brought_back_after_it_makes_a_return(story):
    fire_at_the_end(story, JUNO)
    finished = story.recap(1)
    story.do("rehire", JUNO)
    story.start()
    assert story.recap(1) == finished and "Juno Starling" in story.recap(2).partition("Since the last show")[2]
    assert milestones(story, JUNO)[:2] == ["Came back", "Fired"]


def test_someone_whose_firing_is_undone_makes_no_return(story):
    fire_at_the_end(story, JUNO)
    story.do("rehire", JUNO)
    story.do("undo")
    assert "Juno" not in story.recap(1) and milestones(story, JUNO) == []
