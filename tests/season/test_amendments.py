"""An amendment says what depends on it, and leaves no match, reign or forfeit that did not happen."""

import pytest

from kayfabe import CREATIVE
from kayfabe.season import Titles, amending, records
from tests.season.story import BELT, BRUNO, JUNO, REX, VICKY, Story


@pytest.fixture
def story():
    story = Story()
    story.start()
    return story


def amend(story, match, winner, method="pinfall"):
    story.submit(amending.amend_result(story.history, match, winner, method))


def foreseen(story, match, winner, method="pinfall"):
    effects = amending.preview(story.history, match, winner, method).effects
    return [(each.kind, each.episode) for each in effects], " ".join(each.text for each in effects)


def next_week(story):
    story.end()
    story.start()


def holders(story):
    return story.table.state.titles[BELT].holders


def forfeits(story):
    return [todo.text for todo in story.table.state.office.todos if todo.stakes]


def test_a_defence_by_someone_who_never_won_the_title_is_an_ordinary_match(story):
    won = story.match(REX, VICKY, winner=VICKY, title=BELT)
    next_week(story)
    defence = story.match(VICKY, JUNO, winner=VICKY, title=BELT)
    story.end()
    amend(story, won, REX)

    assert (story.reigns(), holders(story)) == ([("Rex Tanner", 1)], (REX,))
    told, standing = story.recap(2).split("## Where things stand")
    assert "Rex" not in told and "Tanner" not in told and "Harbour Title:** Rex Tanner" in standing
    assert "Vicky Voltage by pinfall (not for the Harbour Title: the champion on record was not in it)" in told
    history = story.history
    assert records.match_result(history, Titles(history), history.results[defence]).title is None

    amend(story, won, VICKY)
    assert (story.reigns(), holders(story)) == ([("Rex Tanner", 0), ("Vicky Voltage", 1)], (VICKY,))


def test_a_later_title_change_is_told_as_it_was_played(story):
    won = story.match(REX, VICKY, winner=VICKY, title=BELT)
    next_week(story)
    story.match(VICKY, JUNO, winner=JUNO, title=BELT)
    amend(story, won, REX)
    assert "Vicky Voltage" in story.recap(2).splitlines()[0]
    assert "**Winner:** Juno Starling by pinfall, to win the Harbour Title" in story.recap(2)
    assert [(each.names, each.vacated) for each in story.lineage().reigns] == [
        ("Rex Tanner", True),
        ("Juno Starling", False),
    ]


def test_the_preview_names_everything_that_depends_on_a_result(story):
    won = story.match(REX, VICKY, winner=VICKY, title=BELT)
    next_week(story)
    story.match(VICKY, JUNO, winner=VICKY, title=BELT)
    story.submit(amending.edit_recap(story.history, 1, "Vicky won."))

    kinds, words = foreseen(story, won, REX)
    assert kinds == [("belt", None), ("match", 1), ("reign", 1), ("advance", 1), ("recap", 1), ("match", 2)]
    assert "Vicky Voltage vs. Juno Starling" in words and "from Vicky Voltage to Rex Tanner" in words
    assert foreseen(story, won, VICKY, "submission")[0] == [("recap", 1)]
    assert foreseen(story, won, VICKY)[0] == []


def test_a_title_is_vacated_when_its_holder_on_the_record_leaves_and_only_then(story):
    won = story.match(REX, VICKY, winner=VICKY, title=BELT)
    next_week(story)
    story.do("release", VICKY)
    amend(story, won, REX)
    assert (story.lineage().current.names, holders(story)) == ("Rex Tanner", (REX,))
    assert "vacant" not in story.recap(2) and "without a holder" not in story.recap(2)

    amend(story, won, VICKY)
    story.do("release", REX)
    next_week(story)
    amend(story, won, REX)
    (reign,) = story.lineage().reigns
    assert (reign.names, reign.last_episode, reign.vacated, holders(story)) == ("Rex Tanner", 2, True, ())


@pytest.mark.parametrize(("first", "amended"), [(REX, VICKY), (VICKY, REX)])
@pytest.mark.parametrize("again", [REX, VICKY])
def test_undoing_an_amended_result_takes_back_the_belt_that_it_moved(story, first, amended, again):
    match = story.match(REX, VICKY, winner=first, title=BELT)
    amend(story, match, amended)
    assert "amend" in story.table.offers_of(CREATIVE, "undo")[0].warning
    story.do("undo")
    assert holders(story) == (REX,)
    story.declare(again)

    sheets = story.table.state.wrestlers
    assert (holders(story), sheets[REX].advances, sheets[VICKY].advances) == ((again,), 0, again == VICKY)
    assert story.reigns() == ([("Rex Tanner", 1)] if again == REX else [("Rex Tanner", 0), ("Vicky Voltage", 0)])


def test_undoing_a_later_title_match_takes_back_an_amendment_that_counted_on_it(story):
    won = story.match(REX, VICKY, winner=VICKY, title=BELT)
    story.match(VICKY, JUNO, winner=VICKY, title=BELT)
    amend(story, won, REX)
    story.do("undo")
    story.declare(VICKY)
    assert story.reigns() == [("Rex Tanner", 0), ("Vicky Voltage", 1)]
    assert story.table.state.wrestlers[VICKY].advances == 1


def test_undoing_something_else_leaves_an_amendment_alone(story):
    won = story.match(REX, VICKY, winner=VICKY, title=BELT)
    story.match(BRUNO, JUNO, winner=JUNO)
    amend(story, won, REX)
    assert not story.table.offers_of(CREATIVE, "undo")[0].warning
    story.do("undo")
    assert (story.reigns(), holders(story)) == ([("Rex Tanner", 1)], (REX,))


def test_the_lineage_ends_with_whoever_has_the_belt_even_if_an_amendment_left_it_behind(story):
    won = story.match(REX, VICKY, winner=VICKY, title=BELT)
    story.do("amend_result", match=won, winners=[REX], method="pinfall")
    assert (story.lineage().current.holders, story.lineage().current.how) == (holders(story), "Awarded the title")


def test_the_winner_of_an_amended_hair_match_is_not_shaved(story):
    match = story.match(REX, VICKY, winner=REX, stakes=["hair"])
    story.do("settle_stakes")
    shaved = next(words for words in ("bald", "shaved") if words in story.recap())
    assert ("forfeit", 1) in foreseen(story, match, VICKY)[0]
    amend(story, match, VICKY)
    assert shaved not in story.recap() and forfeits(story) == ["Rex Tanner must be shaved bald"]

    amend(story, match, REX)
    assert shaved in story.recap() and forfeits(story) == []


def test_a_forfeit_paid_under_an_amendment_goes_when_that_is_amended_back(story):
    match = story.match(REX, VICKY, winner=REX, stakes=["hair"])
    amend(story, match, VICKY)
    story.do("settle_stakes")
    amend(story, match, REX)
    assert "bald" not in story.recap() and "shaved" not in story.recap()
    assert forfeits(story) == ["Vicky Voltage must be shaved bald"]


def test_a_forfeit_that_is_still_owed_follows_the_result(story):
    match = story.match(REX, VICKY, winner=REX, stakes=["loser_leaves"])
    amend(story, match, REX, "submission")
    assert forfeits(story) == ["Vicky Voltage must leave town"]
    amend(story, match, None)
    assert forfeits(story) == []
    amend(story, match, VICKY)
    story.do("settle_stakes")
    assert [story.table.state.wrestlers[who].active for who in (REX, VICKY)] == [False, True]


def test_a_forfeit_that_is_settled_late_belongs_to_its_own_match(story):
    first = story.match(REX, VICKY, winner=REX, stakes=["hair"])
    story.match(JUNO, VICKY, winner=JUNO, stakes=["hair"])
    story.do("settle_stakes", story.table.offers_of(CREATIVE, "settle_stakes")[0].item)
    assert [each.match for each in story.history.forfeits] == [first]


def test_a_tag_title_that_becomes_a_singles_title_keeps_its_amended_reigns(story):
    story.do("save_title", BELT, holders=[REX, JUNO], tag=True)
    amend(story, story.match([REX, JUNO], [VICKY, BRUNO], winner=REX, title=BELT), VICKY)
    story.end()
    finished = story.recap(1)
    story.do("save_title", BELT, holders=[REX], tag=False)
    assert story.recap(1) == finished and story.lineage().reigns[-2].holders == (VICKY, BRUNO)


def test_the_result_on_screen_follows(story):
    amend(story, story.match(REX, VICKY, winner=VICKY, title=BELT), REX, "dq")
    result = story.table.view(CREATIVE).show.result
    assert (result.winners, result.method, result.title_changed) == ((REX,), "dq", False)


def test_a_reign_given_to_someone_else_does_not_credit_them_with_its_matches(story):
    story.match(REX, VICKY, winner=VICKY, title=BELT)
    story.match(VICKY, REX, winner=VICKY, title=BELT)
    story.match(VICKY, JUNO, winner=JUNO, title=BELT)
    story.submit(amending.save_reign(story.history, BELT, story.lineage().reigns[1].key, holders="Bruno Kessler"))
    reign = story.lineage().reigns[1]
    assert (reign.names, reign.how, reign.defended, reign.defences) == ("Bruno Kessler", "", [], 1)


def test_a_champion_who_sat_the_match_out_is_not_named_in_it(story):
    story.do("save_title", BELT, holders=[REX, JUNO], tag=True)
    story.do("add_npw", name="Gus")
    next_week(story)
    story.match([REX, "gus"], [VICKY, BRUNO], winner=VICKY, title=BELT)
    assert "Juno" not in story.recap(2)


def test_a_match_can_be_amended_only_to_a_way_in_which_it_could_be_won():
    story = Story()
    story.start()
    story.match(JUNO, BRUNO, winner=JUNO)
    story.match(REX, VICKY, winner=REX, stakes=["last_standing"])
    history = story.history
    plain, standing = (list(amending.ways_to_win(history.book, bout)) for bout in history.results.values())
    assert plain == ["pinfall", "submission", "dq", "count_out"] and standing == [*plain, "ten_count"]
