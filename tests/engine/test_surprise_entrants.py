"""A hidden NPW who enters a Regal Wrangle late."""

import msgspec
import pytest

from kayfabe import CREATIVE, SPECTATOR, Refused, Seat
from kayfabe.engine.model.match import Finish
from tests.support.random_play import RandomPlay
from tests.support.scenes import scene

GUEST = "mystery_guest"


def known(table, *seats):
    seen = [[table.view(seat), table.offers(seat)] for seat in (SPECTATOR, *seats)]
    return b"ystery" in msgspec.json.encode([seen, table.log()])


@pytest.fixture
def table():
    table = scene("{ava: {}, bo: {}}")
    table.do(CREATIVE, "add_npw", name="Mystery Guest", hidden=True)
    table.do(CREATIVE, "start_now", "match", sides=["ava", "bo", GUEST], stipulations=["regal_wrangle"], winner=GUEST)
    return table


def test_they_are_only_a_number_until_they_enter_and_again_after_an_undo(table):
    table.do(CREATIVE, "ring_bell")
    assert (table.state.match.to_come, known(table, Seat.of("ava"))) == (1, False)
    table.do(CREATIVE, "enter", GUEST)
    assert (table.state.match.to_come, table.state.match.in_ring, known(table)) == (0, ("ava", "bo", GUEST), True)
    table.do(CREATIVE, "undo")
    assert table.state.match.to_come == 1 and GUEST not in table.view(SPECTATOR).show.wrestlers


def test_the_last_one_in_the_ring_has_not_won_yet(table):
    table.do(CREATIVE, "ring_bell")
    table.do(CREATIVE, "release", "bo")
    (offer,) = table.offers_of(CREATIVE, "enter")
    assert (offer.item, offer.urgent, known(table)) == (GUEST, True, False)


def test_entering_an_empty_ring_wins_it(table):
    table.do(CREATIVE, "ring_bell")
    for who in ("ava", "bo"):
        table.do(CREATIVE, "release", who)
    table.do(CREATIVE, "enter", GUEST)
    assert table.state.result.winners == (GUEST,)


def test_revealing_them_as_the_winner_sends_them_in(table):
    table.do(CREATIVE, "ring_bell")
    table.do(CREATIVE, "rebook", method="submission")
    assert not known(table)
    table.do(CREATIVE, "reveal")
    assert table.state.match.finish == Finish(GUEST, "submission") and table.state.match.has_in_ring(GUEST)


def test_they_stay_unknown_if_the_match_ends_first(table):
    with pytest.raises(Refused, match="yet to enter"):
        table.do(CREATIVE, "release", GUEST)
    table.do(CREATIVE, "declare", winner="ava")
    assert table.state.result.losers == ("bo",) and not known(table)


def test_new_terms_show_them_only_if_everyone_now_starts(table):
    table.do(CREATIVE, "change_terms", stipulations=["regal_wrangle", "hardcore"])
    assert (table.state.match.to_come, known(table)) == (1, False)
    table.do(CREATIVE, "change_terms", stipulations=[])
    assert table.state.match.in_ring == table.state.episode.segment.who == ("ava", "bo", GUEST) and known(table)


def test_they_step_in_when_a_withdrawal_would_end_the_match(table):
    table.do(CREATIVE, "substitute", out="bo")
    assert table.state.match.in_ring == ("ava", GUEST)


@pytest.mark.parametrize("seed", range(20))
def test_any_wrangle_keeps_them_secret_and_plays_to_a_finish(seed):
    play = RandomPlay(seed, players=3, npws=1, twin=True)
    ours = list(play.state.wrestlers)
    play.do("add_npw", name="Mystery Guest", hidden=True)
    play.do("start_episode")
    play.settle()
    ours.insert(play.rng.randint(2, 4), GUEST)
    play.do("start_now", "match", sides=ours, stipulations=["regal_wrangle"], winner=play.rng.choice([None, *ours]))

    def over():
        match = play.state.match
        assert not (match and match.surprises and known(play.table, *play.seats()[1:]))
        return match is None

    play.play_until(over)
    assert play.state.result.stipulations == ("regal_wrangle",)
