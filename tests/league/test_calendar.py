from random import Random

import pytest

from kayfabe import CREATIVE, Refused
from kayfabe.booking.bindings import warnings
from kayfabe.booking.night import Night
from kayfabe.engine.model.league import Listing
from kayfabe.engine.views import creative_view
from kayfabe.season.programme import programme
from tests.support.league import League

SEEDS = range(8)


@pytest.fixture
def league():
    league = League(5, npws=2)
    league.do("save_title", "_new", name="Crown", holders=["a"])
    league.do("list_show", "new", episode=5, name="Winter War", date="2031-04-26", venue="The Armoury", finale=True)
    return league


def matches(card):
    return [plan for plan in card if plan.kind == "match"]


def test_a_finale_is_a_big_show_and_the_next_episode_begins_a_season(league):
    assert league.state.league.listing(5) == Listing(5, "Winter War", "2031-04-26", "The Armoury", True, True)
    seasons = []
    for _ in range(5):
        league.start()
        seasons.append(league.state.episode.season)
        league.end()
    assert seasons == [1, 1, 1, 1, 2]


@pytest.mark.parametrize(
    ("args", "reason"),
    [({"episode": 5, "name": "Again"}, "already"), ({"date": "2031-02-30"}, "not a date"), ({}, "Give the show")],
)
def test_a_bad_listing_is_refused(league, args, reason):
    with pytest.raises(Refused, match=reason):
        league.do("list_show", "new", **args)


def test_a_show_can_be_booked_after_it_has_left_the_calendar(league):
    plan = league.plan("a", "b", episode="5")
    league.do("list_show", 5, name="", date="", venue="", big=False, finale=False)
    league.do("edit_plan", plan.id, label="Still on")
    assert not league.state.league.listings and league.planned(plan).episode == 5


def test_holds_and_future_bookings_tell_players_nothing(league):
    before = league.public()
    league.plan("a", "b", episode="5", title="crown", winner="b")
    league.do("hold", "title", title="crown")
    league.do("hold", "apart", who=["c", "d"])
    league.draft(episode=4)
    assert league.public() == before


def test_an_announcement_is_the_same_whatever_the_finish_the_order_of_entry_or_the_surprise():
    told = set()
    for surprise, order, winner in (("Zed", "abc", "a"), ("Abe", "cab", "abe")):
        league = League()
        league.do("add_npw", name=surprise, hidden=True)
        plan = league.plan(*order, surprise.lower(), winner=winner, stipulations=["regal_wrangle"], notes=surprise)
        league.do("announce", plan.id)
        told.add(league.public())
    assert len(told) == 1 and "Announced for Episode 2: A vs. B vs. C vs. A mystery opponent." in told.pop()


def test_an_edit_stays_secret_until_it_is_announced_and_a_deletion_withdraws(league):
    plan = league.plan("a", "b")
    league.do("announce", plan.id)
    league.do("edit_plan", plan.id, winner="a")
    assert not league.table.offers_of(CREATIVE, "announce")
    league.do("edit_plan", plan.id, sides=[["a"], ["c"]])
    assert [each.sides for each in league.state.league.announcements] == [(("a",), ("b",))]
    league.do("announce", plan.id)
    assert [each.sides for each in league.state.league.announcements] == [(("a",), ("c",))]
    assert league.do("drop_plan", plan.id).kind == "sheet" and not league.state.league.announcements


def test_an_announced_match_is_off_the_bill_while_someone_in_it_is_gone(league):
    def billed():
        return len(programme(league.table.view(CREATIVE).show, league.state.book).tonight.fixtures)

    league.do("announce", league.plan("a", "b").id)
    league.do("release", "b")
    assert billed() == 0
    league.do("rehire", "b")
    assert billed() == 1


def test_an_announcement_lasts_until_its_match_starts_and_outlives_a_new_draft(league):
    plan = league.plan("a", "b")
    league.do("announce", plan.id)
    assert plan.id in [each.id for each in league.draft(replace=True)]
    league.start()
    league.do("start", plan.id)
    assert not league.state.league.announcements
    league.do("undo")
    assert league.state.league.announcements


def test_a_card_holds_the_winner_of_any_match_across_nights(league):
    opener = league.plan("b", "c", "d")
    place = f"winner-{opener.id}"
    league.do("plan_next", opener.id, sides=[["a"], [place]], winner=place, title="crown", episode="5")
    shot = league.state.office.card[-1]
    league.start()
    match = league.run(opener, "c")
    for _ in range(3):
        league.end()
        league.start()
        league.plan("d", "e")
    league.do("amend_result", match=match, winners=["d"], method="pinfall")
    assert (league.planned(shot).sides, league.planned(shot).finishes[0].winner) == ((("a",), ("d",)), "d")
    league.do("amend_result", match=match, winners=[])
    assert "no opponent" in league.table.offers_of(CREATIVE, "start", item=str(shot.id))[0].why_not
    league.do("edit_plan", shot.id, sides=[["a"], ["e"]], winner="e")
    league.run(shot, "e")
    assert league.reloaded() == league.state


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("present", ["cd", "acd", "abcde"])
def test_a_draft_keeps_what_is_saved_and_pays_it_off_on_the_night(league, seed, present):
    league.do("hold", "title", title="crown")
    league.do("hold", "apart", who=["c", "d"])
    league.do("hold", "apart", who=["c", "n1"])
    league.do("save_storyline", "new", name="Bad blood", who=["c", "d"])
    for episode in (2, 3, 4):
        card = league.draft(seed, episode=episode, present=list(present))
        assert not any(plan.title for plan in card)
        assert not any("c" in plan.cast and {"d", "n1"} & set(plan.cast) for plan in card)
        assert {who for plan in matches(card) for who in plan.cast} >= set(present)
    card = matches(league.draft(seed, episode=5))
    assert (("c",), ("d",)) in [plan.sides for plan in card] and card[-1].title == "crown"


@pytest.mark.parametrize("seed", SEEDS)
def test_a_draft_builds_to_the_big_show_without_giving_its_match_away(league, seed):
    league.do("announce", league.plan("a", "b", episode="5", title="crown").id)
    card = league.draft(seed, episode=4)
    assert (card[0].label, card[0].who) == ("Contract signing", ("a", "b"))
    assert not any(plan.title or set(plan.cast) == {"a", "b"} for plan in matches(card))
    assert not any(plan.stipulations for plan in matches(card) if len(plan.sides) == 2)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_big_show_has_its_title_defended(league, seed):
    assert [plan for plan in league.draft(seed, episode=5) if plan.title == "crown"]


def test_booking_by_hand_against_a_hold_is_allowed_with_a_warning(league):
    league.do("hold", "apart", who=["c", "d"])
    plan = league.plan("c", "d")
    found = warnings(league.table.view(CREATIVE), league.state.book, plan)
    assert found == ["You are keeping C and D apart until Winter War."]


def test_a_draft_knows_who_really_won_last_week():
    league = League()
    league.start()
    played, _ = league.plan("a", "b", winner="a"), league.plan("c", "d", winner="c")
    league.run(played, "b")

    def last_week():
        night = Night(creative_view(league.state), league.state.book, Random(0), 3, None)
        return night.won_last_week, night.lost_last_week

    assert last_week() == ({"b", "c"}, {"a", "d"})
    league.end()
    assert last_week() == ({"b"}, {"a"})


def test_a_show_moves_with_all_that_is_booked_for_it_and_changes_places_with_any_other(league):
    main, other = league.plan("a", "b", episode="5", title="crown", winner="b"), league.plan("c", "d", episode="3")
    league.do("announce", main.id)
    league.do("hold", "title", title="crown", episode="5")
    league.tournament("b", "c", "d", final="5")
    before = league.state
    league.do("list_show", 5, episode=3)
    state = league.state
    assert state.league.listings == {3: Listing(3, "Winter War", "2031-04-26", "The Armoury", True, True)}
    moved = (league.planned(main), *state.league.announcements, *state.office.holds)
    assert ([each.episode for each in moved], league.bracket.tournament.final) == ([3, 3, 3], 3)
    assert league.planned(other).episode == 5 and league.reloaded() == state
    league.do("list_show", 3, episode=5)
    assert (league.state.league, league.state.office) == (before.league, before.office)
    league.start()
    for episode, to in ((5, 2), (2, 4)):
        with pytest.raises(Refused):
            league.do("list_show", episode, episode=to)


def test_a_retired_title_leaves_its_reservation_its_match_and_its_announcement(league):
    plan = league.plan("a", "b", title="crown", winner="b")
    league.do("announce", plan.id)
    league.do("hold", "title", title="crown")
    league.do("save_title", "crown", retired=True)
    (told,) = league.state.league.announcements
    assert (told.title, told.stakes, league.state.office.holds) == (None, (), ())
    assert not league.table.offers_of(CREATIVE, "announce")
    league.start()
    league.run(plan, "b")
    assert league.state.result.title is None
