import pytest

from kayfabe import CREATIVE, Refused, Seat
from kayfabe.booking.bindings import likely
from kayfabe.engine.actions.roster import signing
from kayfabe.engine.show.attendance import missed
from tests.support.league import League


def reply(league, **answers):
    for who, answer in answers.items():
        league.table.do(Seat.of(who), "rsvp", answer)


def expected_then_present(league):
    expected = likely(league.table.view(CREATIVE), league.state.book, league.state.episode.upcoming)
    league.start()
    return "".join(expected), "".join(each.id for each in league.state.player_wrestlers() if each.present)


def test_at_a_small_table_silence_means_yes():
    league = League(4)
    reply(league, a="yes", b="no", c="no")
    reply(league, c="yes")
    assert expected_then_present(league) == ("acd", "acd")
    league.end()
    assert expected_then_present(league) == ("abcd", "abcd")


def test_in_a_league_only_those_who_said_yes_are_expected():
    league = League(12)
    reply(league, b="yes", k="yes", a="no")
    assert expected_then_present(league) == ("bk", "bk")


def test_the_latest_word_counts_whether_it_is_creatives_or_the_players():
    league = League(4)
    reply(league, a="no")
    league.draft(present=["a", "b"])
    reply(league, b="no", c="yes")
    assert expected_then_present(league) == ("ac", "ac")


def test_missed_episodes_are_counted_until_the_wrestler_has_been_back():
    league, counts = League(2), []
    for absent in ([], ["b"], ["b"], []):
        league.start(absent=absent)
        counts.append(missed(league.state.wrestlers["b"], league.state.episode))
        league.end()
        counts.append(missed(league.state.wrestlers["b"], league.state.episode))
    assert counts == [0, 0, 0, 1, 1, 2, 2, 0]


def test_those_who_have_gone_leave_room_on_the_roster(monkeypatch):
    league = League(3)
    monkeypatch.setattr(signing, "LARGEST_ROSTER", 3)
    league.do("release", "c")
    league.do("add_npw", name="Newcomer")
    with pytest.raises(Refused, match="at most 3"):
        league.do("rehire", "c")
