"""However a fall ends, it is by a method that the match allows, and pays what that method pays."""

from itertools import combinations

import pytest

from kayfabe import CREATIVE, Command, Offer, Seat
from kayfabe.engine.history import facts as f
from kayfabe.rules.book import house_rules
from kayfabe.rules.stipulations import conflict
from kayfabe.web.solo.cue import situation_of
from tests.support.random_play import RandomPlay
from tests.support.scenes import scene

BOOK = house_rules()
OWN_WAY = {"regal_wrangle": "elimination", "king_of_the_hill": "hill"}
STAKES = {key: each.method for key, each in BOOK.stakes.items() if each.method}
SETS = [
    chosen
    for size in range(len(BOOK.stipulations) + 1)
    for chosen in combinations(BOOK.stipulations, size)
    if not conflict(BOOK, chosen) and ("steel_cage" not in chosen or size < 3)
]


def allowed(stipulations, stakes):
    own = {OWN_WAY[key] for key in stipulations if key in OWN_WAY}
    if "hill" not in own:
        own |= {STAKES[key] for key in stakes}
    return (own or {"pinfall"}) | {"dq", "count_out", "no_contest"}


def by_the_usual_method(play):
    """Has Creative and the players leave every Method field as they find it."""

    def answer(seat, offer):
        winner = offer.field("winner") if offer.field("method") else None
        if winner is None:
            return RandomPlay.answer(play, seat, offer)
        return play.table.do(seat, offer.action, offer.item, winner=play.rng.choice(winner.choices).id)

    play.answer = answer


@pytest.mark.parametrize("stipulations", SETS, ids="+".join)
def test_any_match_ends_in_a_way_that_it_allows(stipulations):
    for stakes in ([], [list(STAKES)[SETS.index(stipulations) % len(STAKES)]]):
        play = RandomPlay(f"{stipulations}{stakes}", players=2, npws=2)
        by_the_usual_method(play)
        play.do("start_episode")
        play.settle()
        cast = play.rng.sample(list(play.state.wrestlers), play.rng.randint(2, 4))
        bookable = all(BOOK.stipulations[key].format.bookable for key in stipulations)
        winner = play.rng.choice([None, *cast]) if bookable else None
        play.do("start_now", "match", sides=cast, stipulations=list(stipulations), stakes=stakes, winner=winner)
        play.play_until(lambda play=play: play.state.match is None, barred={"decline"})
        methods = {fall.method for fall in play.state.result.falls}
        assert methods and methods <= allowed(stipulations, stakes)


def npw_match(stipulation, **terms):
    table = scene("{ava: {}, rex: {npw: true}, sal: {npw: true}, ted: {npw: true}}")
    table.do(CREATIVE, "start_now", "match", sides=["rex", "sal", "ted"], stipulations=[stipulation], **terms)
    table.do(CREATIVE, "ring_bell", control="sal")
    return table


def test_a_wrangle_called_for_an_npw_is_won_as_the_last_one_in():
    table = npw_match("regal_wrangle", winner="rex")
    table.do(CREATIVE, "reveal")
    table.do(CREATIVE, "finish")
    assert table.state.result.method == "elimination"


def declared(table):
    table.do(CREATIVE, "declare", winner="rex")


def cleared(table):
    for who in ("sal", "ted"):
        table.do(CREATIVE, "release", who)


def timed_out(table):
    for move in ("npw_take_hill", *["npw_tick"] * 10):
        offer = next(each for each in table.offers_of(CREATIVE, "move", item=move) if each.by == "rex")
        table.submit(CREATIVE, Command(offer.id))


def let_go(table):
    table.do(CREATIVE, "rebook", winner="sal")
    table.do(CREATIVE, "release", "ted")
    offer = next(each for each in table.offers_of(CREATIVE, "move", item="npw_eliminate") if each.by == "rex")
    table.submit(CREATIVE, Command(offer.id))
    table.do(CREATIVE, "early_reveal", "let_go")


@pytest.mark.parametrize("stakes", [[], ["casket"]])
@pytest.mark.parametrize("ending", [declared, cleared, timed_out, let_go])
def test_the_hill_pays_its_audience_once_however_it_is_won(ending, stakes):
    table = npw_match("king_of_the_hill", stakes=stakes)
    before = table.state.wrestlers["rex"].audience
    ending(table)
    result = table.state.result
    assert (result.winners, result.method, table.state.wrestlers["rex"].audience) == (("rex",), "hill", before + 1)


def test_a_disqualification_on_the_hill_pays_nothing():
    table = npw_match("king_of_the_hill")
    entry = table.do(CREATIVE, "declare", winner="rex", method="dq")
    assert table.state.result.method == "dq" and not any(isinstance(fact, f.NumberChanged) for fact in entry.facts)


@pytest.mark.parametrize(("stakes", "method"), [(None, "pinfall"), *STAKES.items()])
def test_a_countered_finisher_loses_in_the_way_that_the_match_is_won(stakes, method):
    table = scene("{ava: {}, bo: {}}", dice=[(1, 1)])
    table.do(CREATIVE, "start_now", "match", sides=["ava", "bo"], stakes=[stakes] if stakes else [], winner="ava")
    table.do(CREATIVE, "ring_bell")
    table.do(CREATIVE, "reveal")
    table.do(Seat.of("ava"), "move", "finishing_move")
    if table.offers_of(CREATIVE, "accept"):
        table.do(CREATIVE, "accept")
    table.do(CREATIVE, "pick", "countered")
    assert (table.state.result.winners, table.state.result.method) == (("bo",), method)


def test_creative_can_still_name_an_ordinary_finish():
    table = npw_match("regal_wrangle", winner="rex", method="submission")
    table.do(CREATIVE, "reveal")
    table.do(CREATIVE, "finish")
    assert table.state.result.method == "submission"


def test_nobody_is_told_that_they_lose_a_no_contest():
    table = scene("{ava: {}, bo: {}}")
    table.do(CREATIVE, "start_now", "match", sides=["ava", "bo"], method="no_contest")
    table.do(CREATIVE, "ring_bell")
    table.do(CREATIVE, "reveal")
    show, floor = table.view(CREATIVE).show, Offer("carry_on", "carry_on", "Go along with the finish")
    assert situation_of(show, show.wrestlers["ava"], floor) == "no_contest"
    (finisher,) = table.offers_of(Seat.of("ava"), "move", item="finishing_move")
    assert "no contest" in finisher.why_not
