import random

import pytest

from kayfabe import CREATIVE, SPECTATOR, Refused
from kayfabe.booking.bindings import warnings
from kayfabe.engine.actions.prep import places
from kayfabe.engine.history import facts as f
from kayfabe.engine.history.fold import not_undone
from kayfabe.engine.model.bracket import Bracket
from kayfabe.engine.model.league import Tournament
from kayfabe.engine.views import announcements, creative_view
from kayfabe.season import amending, history_of
from kayfabe.season.programme import programme
from tests.support.league import League


@pytest.fixture
def cup():
    """A against D and B against C, for a vacant title."""
    league = League(6)
    league.do("save_title", "_new", name="Crown")
    league.tournament("a", "b", "c", "d", title="crown", prize="title")
    league.start()
    return league


def final(league):
    return league.bracket.ties[1].sides


@pytest.mark.parametrize("count", range(3, 17))
def test_the_top_seeds_get_the_byes_and_meet_last(count):
    bracket = Bracket(Tournament(1, "Cup", tuple((str(seed),) for seed in range(count))))
    first = [tie for tie in bracket.ties.values() if tie.number >= bracket.size // 2]
    assert sorted(tie.winner for tie in first if tie.status == "bye") == list(range(bracket.size - count))
    assert sum(not tie.settled for tie in bracket.ties.values()) == count - 1
    halves = {seed: bin(tie.number)[3] for tie in first for seed in tie.seeds}
    assert halves[0] != halves[1]


@pytest.mark.parametrize(
    ("args", "reason"),
    [
        ({"entrants": [["a"], ["b"]]}, "3 to 16 entrants, and this has 2"),
        ({"entrants": [["a"], ["b"], ["a"]]}, "A is listed twice"),
        ({"entrants": [["b"], ["c"], ["d"]], "title": "crown", "prize": "title"}, "held by A"),
        ({"entrants": [["a"], ["c"], ["d"]], "title": "crown", "prize": "shot"}, "cannot enter for a shot"),
        ({"entrants": [["b", "e"], ["c"], ["d"]], "title": "crown", "prize": "shot"}, "a singles title"),
    ],
)
def test_a_draw_that_makes_no_sense_is_refused(args, reason):
    league = League(5)
    league.do("save_title", "_new", name="Crown", holders=["a"])
    with pytest.raises(Refused, match=reason):
        league.do("save_tournament", "new", name="Cup", **args)


def test_a_final_booked_in_advance_fills_in_and_crowns_the_winner(cup):
    last = cup.plan_tie(1, winner=f"winner-{cup.cup}-3")
    assert "waiting for the winner" in cup.table.offers_of(CREATIVE, "start", item=str(last.id))[0].why_not
    cup.fight(2, "d")
    cup.end()
    cup.start()
    cup.fight(3, "c")
    last = cup.plan_tie(1, winner="c")
    assert (last.sides, last.title, last.finishes[0].winner) == ((("d",), ("c",)), "crown", "c")
    cup.run(last, "c")
    assert cup.bracket.champion == cup.state.titles["crown"].holders == ("c",)
    assert cup.reloaded() == cup.state


def test_the_card_and_its_finish_follow_an_amendment_and_an_undo(cup):
    last = cup.plan_tie(1, winner=f"winner-{cup.cup}-2")
    match = cup.fight(2, "a")
    assert cup.planned(last).finishes[0].winner == "a"
    cup.do("amend_result", match=match, winners=["d"], method="dq")
    assert (cup.planned(last).sides, cup.planned(last).finishes[0].winner) == ((("d",),), "d")
    cup.do("edit_plan", last.id, notes="Saved after the result")
    cup.do("undo")
    assert cup.planned(last).sides == () and cup.bracket.ties[2].status == "ready"


def test_a_result_counts_only_while_the_same_two_are_in_the_tie(cup):
    match = cup.fight(2, "a")
    cup.fight(3, "b")
    cup.fight(1, "b")
    cup.do("amend_result", match=match, winners=["d"], method="pinfall")
    assert (cup.bracket.champion, final(cup)) == ((), (("d",), ("b",)))
    cup.do("amend_result", match=match, winners=["a"], method="pinfall")
    assert cup.bracket.champion == ("b",)


def test_amending_an_early_round_says_what_becomes_of_the_title_that_the_final_gave(cup):
    match = cup.fight(2, "a")
    cup.fight(3, "b")
    cup.fight(1, "a")
    effect = amending.preview(history_of(cup.entries), match, "d", "pinfall").effects[0]
    assert effect.kind == "belt" and "The Crown stays with A, although The Cup gave it" in effect.text
    cup.do("amend_result", match=match, winners=["d"], method="pinfall")
    cup.do("save_title", "crown", holders=[])
    cup.fight(1, "d")
    assert cup.state.titles["crown"].holders == ("d",)


def test_letting_someone_go_warns_of_their_place_their_contract_and_their_announced_match(cup):
    cup.do("angle", "contract", who="a")
    cup.do("announce", cup.plan("a", "f").id)
    warning = cup.table.offers_of(CREATIVE, "release", item="a")[0].warning
    assert all(words in warning for words in ("contract", "place in The Cup", "comes off Episode 2"))
    assert not cup.table.offers_of(CREATIVE, "release", item="e")[0].warning
    cup.do("release", "a")
    (draw,) = programme(cup.table.view(SPECTATOR).show, cup.state.book).draws
    assert [each.note for each in draw.rounds[0].pairings] == ["A has gone", ""]


def test_a_no_show_forfeits_and_their_match_leaves_the_card(cup):
    plan = cup.plan_tie(2)
    cup.do("leave", "a")
    cup.do("rule_tie", f"{cup.cup}-2")
    assert final(cup) == (("d",), ()) and cup.planned(plan).skipped
    assert cup.table.log()[-1].text == "The Cup semi-final: awarded to D."
    cup.do("undo")
    assert final(cup) == ((), ()) and not cup.planned(plan).skipped


def test_a_draw_is_fought_again_or_puts_both_out(cup):
    cup.fight(2, None)
    assert cup.bracket.ties[2].status == "drawn"
    cup.fight(2, "a")
    cup.fight(3, None)
    cup.do("rule_tie", f"{cup.cup}-3", through="nobody")
    assert cup.bracket.champion == cup.state.titles["crown"].holders == ("a",)
    cup.do("reopen_tie", f"{cup.cup}-3")
    assert cup.bracket.champion == cup.state.titles["crown"].holders == ()


def test_a_final_that_wins_no_title_settles_nothing(cup):
    cup.fight(2, "a")
    cup.fight(3, "b")
    cup.fight(1, "b", "dq")
    assert (cup.bracket.ties[1].status, cup.state.titles["crown"].holders) == ("drawn", ())


def test_a_substitute_takes_the_place_and_earlier_rounds_keep_their_names(cup):
    cup.fight(2, "a")
    with pytest.raises(Refused, match="B is still in The Cup"):
        cup.do("replace_entrant", cup.cup, seed="0", side=["b"])
    cup.do("replace_entrant", cup.cup, seed="0", side=["e"])
    cup.do("start", cup.plan_tie(3).id)
    cup.do("substitute", out="c", substitute="f")
    cup.finish("f")
    assert final(cup) == (("e",), ("f",)) and cup.bracket.ties[2].sides == (("a",), ("d",))


def test_withdrawing_forfeits_but_calling_off_does_not(cup):
    cup.do("start", cup.plan_tie(2).id)
    cup.do("call_off")
    cup.do("start", cup.plan_tie(2).id)
    cup.do("substitute", out="a")
    assert final(cup) == (("d",), ())


def test_deleting_it_takes_its_matches_off_the_card(cup):
    cup.do("announce", cup.plan_tie(2).id)
    cup.do("drop_tournament", cup.cup)
    assert (cup.state.office.card, cup.state.league.announcements) == ((), ())


def test_a_team_tournament_for_a_shot_is_drafted_through_to_the_title_match():
    league = League(6, npws=2)
    league.do("save_title", "_new", name="Belts", holders=["n0", "n1"])
    league.do("list_show", "new", episode=4, name="Winter War", big=True)
    league.tournament("a+b", "c+d", "e+f", title="belts", prize="shot", final="3")
    for night, tie, winner in ((2, 3, "c"), (3, 1, "a")):
        league.start()
        (plan,) = [plan for plan in league.draft(night) if plan.tournament]
        assert plan.tie == tie
        league.run(plan, winner)
        league.end()
    league.start()
    (shot,) = [plan for plan in league.draft() if plan.title]
    assert shot.sides == (("a", "b"), ("n0", "n1")) and league.bracket.shot_owed
    league.run(shot, "n0")
    assert not league.bracket.shot_owed


def test_the_night_of_the_final_is_drafted_with_every_round_that_is_left():
    league = League(6)
    league.tournament(*"abcdef", final="2")
    ties = [plan for plan in league.draft() if plan.tournament]
    assert [plan.tie.bit_length() for plan in ties] == [3, 3, 2, 2, 1]
    assert ties[-1].label == "Main event: The Cup final"
    league.start()
    for plan in ties:
        league.run(plan, league.planned(plan).finishes[-1].winner)
    assert league.bracket.champion


def replayed(entries, entrants, tie):
    """The seed who comes out of a tie, "nobody", or None: worked out from the journal's matches, not from `Bracket`."""
    facts = [fact for entry in not_undone(entries) for fact in entry.facts]
    winners = {fact.result.match: fact.result.winners for fact in facts if isinstance(fact, f.MatchEnded)}
    winners |= {x.match: x.winners for x in facts if isinstance(x, f.ResultAmended) and x.match in winners}
    events = [fact.event for fact in facts if isinstance(fact, f.BracketChanged)]
    order = {4: (0, 3, 1, 2), 8: (0, 7, 3, 4, 1, 6, 2, 5)}[4 if entrants <= 4 else 8]
    if tie >= len(order):
        return seed if (seed := order[tie - len(order)]) < entrants else "nobody"
    pair = tuple(replayed(entries, entrants, feeder) for feeder in (2 * tie, 2 * tie + 1))
    if None in pair or "nobody" in pair:
        return None if None in pair else pair[pair[0] == "nobody"]
    found = None
    for event in (each for each in events if getattr(each, "tie", 0) == tie):
        if not hasattr(event, "seeds"):
            found = None
        elif event.seeds == pair and hasattr(event, "through"):
            found = "nobody" if event.through is None else event.through
        elif event.seeds == pair and event.over and winners[event.match]:
            return pair[event.sides.index(winners[event.match])]
    return found


@pytest.mark.parametrize("seed", range(12))
def test_whatever_happens_the_bracket_and_the_card_agree_with_the_results(seed):
    rng = random.Random(seed)
    league, count = League(10), rng.randint(3, 8)
    league.tournament(*"abcdefgh"[:count])
    league.start()

    def fight():
        plans = [plan for plan in league.state.office.card if plan.id not in league.state.office.aired]
        league.do("start", rng.choice(plans).id)

    def amend():
        ended = [x.result for each in not_undone(league.entries) for x in each.facts if isinstance(x, f.MatchEnded)]
        result = rng.choice(ended)
        league.do("amend_result", match=result.match, winners=rng.choice((*result.sides, ())), method="pinfall")

    def answer(action, **args):
        offer = rng.choice([each for each in league.table.offers_of(CREATIVE, action) if "winner" not in each.item])
        picks = {x.name: rng.choice(x.choices).id for x in offer.fields if x.name in ("through", "seed")}
        league.do(action, offer.item, **picks, **args)

    def in_the_ring():
        cast = league.state.match.wrestlers
        if rng.random() < 0.25:
            league.do("substitute", out=rng.choice(cast), substitute=rng.choice(("i", "j", None)))
        else:
            league.finish(rng.choice((*cast, *cast, None)))

    steps = (
        *[lambda: answer("plan_next"), fight] * 4,
        amend,
        lambda: league.do("undo"),
        lambda: answer("rule_tie"),
        lambda: answer("reopen_tie"),
        lambda: answer("replace_entrant", side=[rng.choice("abcdefghij")]),
        lambda: league.end() if league.state.episode.on_air else league.start(),
    )
    for _ in range(120):
        try:
            if not league.state.episode.on_air and rng.random() < 0.5:
                league.start()
            (in_the_ring if league.state.match and rng.random() < 0.8 else rng.choice(steps))()
        except (Refused, IndexError):
            continue
        bracket = league.bracket
        for tie in bracket.ties.values():
            through = "nobody" if tie.settled and tie.winner is None else tie.winner
            assert through == replayed(league.entries, count, tie.number)
        for plan in league.state.office.card:
            tie, aired = bracket.ties[plan.tie], plan.id in {each.plan for each in league.state.office.results}
            if tie.open and not aired and tie.sides[0] != tie.sides[1]:
                assert plan.sides == tie.sides
    assert league.bracket.tournament.events and league.reloaded() == league.state


def test_the_winner_s_shot_opens_on_the_big_show_after_the_final_and_an_earlier_night_is_warned_of():
    league = League(5)
    league.do("save_title", "_new", name="Crown", holders=["e"])
    league.do("list_show", "new", episode=5, name="High Tide", big=True)
    league.tournament("a", "b", "c", "d", title="crown", prize="shot", final="3")

    def book(**args):
        league.do("plan_next", f"{league.cup}-winner", **args)
        plan = league.state.office.card[-1]
        return plan.episode, warnings(creative_view(league.state), league.state.book, plan)

    assert book() == (5, [])
    assert book(episode="2") == (2, ["Who is in this will not be known until Episode 3."])


def test_an_announced_match_names_the_tournament_whose_winner_is_in_it(cup):
    cup.do("plan_next", f"{cup.cup}-winner", sides=[["e"], [f"winner-{cup.cup}-1"]])
    cup.do("announce", cup.state.office.card[-1].id)

    def billed():
        [told] = cup.state.league.announcements
        return [each.words for each in announcements.sides(told, cup.state.league, cup.state.name)]

    assert billed() == ["E", "Winner of The Cup"]
    for tie, winner in ((2, "a"), (3, "b"), (1, "b")):
        cup.fight(tie, winner)
    assert billed() == ["E", "B"]
    cup.do("drop_tournament", cup.cup)
    assert billed() == ["E", "To be decided"]
    assert places.words(cup.state, cup.state.office.card[0].places[0]) == "Winner of a deleted tournament"


def test_no_drafted_tournament_match_has_a_finish_that_settles_nothing(cup):
    reasons = [plan.reason for seed in range(20) for plan in cup.draft(seed, replace=True) if plan.tournament]
    assert len(reasons) == 40 and not any("settles nothing" in each for each in reasons)
