from collections import Counter

import pytest
from msgspec.structs import replace

from kayfabe.booking.bindings import Bindings, booked_winners, breaches
from kayfabe.engine.model.seats import CREATIVE
from kayfabe.rules.book import house_rules
from tests.support.promotions import bind, cast, change, draft, owe, random_promotion

BOOK = house_rules()
SEEDS = range(12)


def matches(plans):
    return [plan for plan in plans if plan.kind == "match"]


def shape(table, plan):
    """`PP-NN` is two players against two NPWs."""
    sides = ("".join(sorted("N" if table.state.wrestlers[who].npw else "P" for who in side)) for side in plan.sides)
    return "-".join(sorted(sides, reverse=True))


def between(plan):
    return sorted(plan.cast)


def check_bindings(state, card):
    """Written apart from the product's own check, so that the two cannot share a mistake."""
    rivals = {}
    for each in state.lasting:
        if BOOK.lasting[each.kind].binds == "opponent":
            rivals.setdefault(each.who, set()).add(each.other)
            rivals.setdefault(each.other, set()).add(each.who)
    for plan in matches(card):
        for side in plan.sides:
            for who in side:
                assert not state.wrestlers[who].too_hurt
                assert set(plan.cast) - set(side) <= rivals.get(who, set(plan.cast))
    for each in state.lasting:
        theirs = [plan for plan in matches(card) if each.who in plan.cast]
        match BOOK.lasting[each.kind].binds:
            case "win" if theirs:
                assert each.who in next(side for side in theirs[0].sides if theirs[0].finishes[-1].winner in side)
            case "avoid":
                assert not theirs
            case "appear":
                assert each.who in card[0].cast


@pytest.mark.parametrize("players", range(2, 9))
def test_every_card_is_valid_has_everyone_and_breaks_no_binding(players):
    for seed in range(25):
        table = random_promotion(players, seed)
        card, state = draft(table, seed), table.state
        assert {each.id for each in state.player_wrestlers()} <= {who for plan in card for who in plan.cast}
        assert all(plan.reason for plan in card)
        check_bindings(state, card)
        view = table.view(CREATIVE)
        assert not any(breaches(view, BOOK, Bindings(view, BOOK, plan.episode), plan) for plan in card)
        table.do(CREATIVE, "start_episode")
        for plan in card:
            table.do(CREATIVE, "start", str(plan.id))
            if table.state.match:
                table.do(CREATIVE, "call_off")
            table.state = replace(table.state, owed=())
        assert table.state.office.aired == tuple(plan.id for plan in card)


@pytest.mark.parametrize(
    ("roles", "shapes"),
    [
        ("fh", ["PP-NN", "P-P"]),
        ("ff", ["P-N", "P-N", "PP-NN"]),
        ("ffh", ["P-P", "PP-NP"]),
        ("fhfh", ["P-P", "PP-PP"]),
    ],
)
def test_small_tables_get_their_pattern(roles, shapes):
    for seed in SEEDS:
        table = cast(*roles)
        assert [shape(table, plan) for plan in matches(draft(table, seed))] == shapes


def test_five_get_a_singles_a_showcase_and_one_of_three_closers():
    closers = set()
    for seed in range(40):
        table = cast(*"fhfhf")
        singles, showcase, closer = matches(draft(table, seed))
        assert (shape(table, singles), shape(table, showcase)) == ("P-P", "P-N")
        closers.add("big" if len(closer.sides) > 2 else shape(table, closer))
        if shape(table, closer) == "PP-PP":
            assert not set(showcase.cast) & set(closer.cast)
    assert closers == {"PP-PP", "PPP-PP", "big"}


def test_six_get_a_singles_a_tag_of_the_others_and_a_big_match():
    table = cast(*"fhfhfh")
    card = draft(table)
    singles, tag, big = matches(card)
    assert sorted(singles.cast + tag.cast) == list("abcdef")
    assert set("abcdef") <= set(big.cast)
    assert big.stipulations[0] in ("regal_wrangle", "king_of_the_hill")
    assert singles.announcer in tag.cast
    talk = [plan for plan in card if plan.kind != "match"]
    assert len({plan.label for plan in talk}) == len(talk) == 4
    assert set("abcdef") <= {who for plan in talk if plan.kind == "interview" for who in plan.who}


def test_each_storyline_gets_a_match_and_the_biggest_draw_goes_on_last():
    table = cast(*"fhfhf")
    table.do(CREATIVE, "add_npw", name="Boss", audience=4)
    for name, who in (("Small", ["a", "b"]), ("Big", ["e", "boss"]), ("Middling", ["c", "d"])):
        table.do(CREATIVE, "save_storyline", "new", name=name, who=who)
    change(table, "c", audience=2)
    card = matches(draft(table))
    assert [between(plan) for plan in card] == [["a", "b"], ["c", "d"], ["boss", "e"]]
    assert "“Big” is the top storyline, with 5 Audience." in card[-1].reason


def test_a_feud_at_its_peak_gets_a_blow_off_as_the_main_event():
    for seed in SEEDS:
        table = cast(*"fhfh")
        change(table, "c", heat={"b": 4})
        main_event = matches(draft(table, seed))[-1]
        assert between(main_event) == ["b", "c"]
        assert main_event.stipulations


def test_a_botched_over_gets_the_coldest_opponent_and_settles_the_debt_once():
    table = cast(*"fhfh")
    change(table, "a", heat={"b": 3, "c": 2, "d": 1})
    todo = owe(table, "In any words", "a", "b", terms=BOOK.moves["over"].botch.do[0].what)
    (owed,) = [plan for plan in draft(table) if plan.settles]
    assert (between(owed), owed.settles) == (["a", "d"], (todo,))
    assert not [plan for plan in draft(table, episode=2) if plan.settles]


def test_a_blood_feud_with_an_absent_rival_means_no_match():
    table = cast(*"fhfh")
    bind(table, "blood_feud", "a", "b")
    change(table, "b", away=1)
    card = draft(table)
    assert not [plan for plan in card if "b" in plan.cast]
    assert [plan.kind for plan in card if "a" in plan.cast] == ["interview"]
    assert ["a", "b"] in [between(plan) for plan in matches(draft(table, episode=2))]


def test_it_fills_a_half_made_card_or_replaces_it():
    table = cast(*"fhfh")
    table.do(CREATIVE, "plan", "match", sides=[["a"], ["b"]])
    (mine,) = table.state.office.card
    assert [between(plan) for plan in matches(draft(table))] == [["c", "d"]]
    assert draft(table) == []
    assert len(matches(draft(table, replace=True))) == 2
    assert mine not in table.state.office.card


def test_a_roster_of_26_books_only_those_who_come_and_can_book_them_all():
    table = cast(*"fh" * 13)
    ours = set(table.state.wrestlers)
    assert {who for plan in draft(table, present=list("acfhk")) for who in plan.cast} & ours == set("acfhk")
    assert ours <= {who for plan in draft(table, episode=2) for who in plan.cast}


def test_npws_are_reused_and_a_surprise_is_kept():
    table = cast(*"fh")
    table.do(CREATIVE, "add_npw", name="Ghost", hidden=True)
    for seed in SEEDS:
        assert not [plan for plan in draft(table, seed, replace=True) if "ghost" in plan.cast]
    assert len(table.state.wrestlers) <= 2 + 1 + 4


def test_next_week_has_other_opponents():
    for seed in SEEDS:
        table = cast(*"fhfh")
        assert between(matches(draft(table, seed))[0]) != between(matches(draft(table, seed, episode=2))[0])


def test_a_manager_is_at_ringside_more_than_in_the_ring():
    wrestled = 0
    for seed in range(30):
        table = cast(*"hhff")
        change(table, "a", moves=BOOK.gimmicks["manager"].moves, client="b")
        card = draft(table, seed)
        assert [plan for plan in card if {"a", "b"} <= set(plan.cast)]
        wrestled += any("a" in plan.cast for plan in matches(card))
    assert 0 < wrestled < 12


def test_the_heel_wins_when_in_doubt():
    winners = Counter(booked_winners(BOOK, matches(draft(cast(*"fh"), seed))[-1]) for seed in range(40))
    assert winners["b",] > 1.5 * winners["a",] > 0


def test_over_many_cards_everything_turns_up_and_no_player_is_booked_to_leave_town():
    seen = set()
    for seed in range(250):
        table = random_promotion(2 + seed % 5, seed)
        table.state = replace(table.state, episode=replace(table.state.episode, number=4))
        for plan in matches(draft(table, seed)):
            seen |= {*plan.stipulations, *plan.stakes, *(finish.method for finish in plan.finishes)}
            if "loser_leaves" in plan.stakes:
                assert all(table.state.wrestlers[who].npw for who in set(plan.cast) - set(booked_winners(BOOK, plan)))
    # Beat the Clock needs two plain matches, which a promotion with titles and feuds seldom has.
    seen |= {key for seed in range(50) for plan in draft(cast(*"ff"), seed) for key in plan.stakes}
    assert sorted({*BOOK.stipulations, *BOOK.stakes, "submission", "dq"} - seen) == [
        "cage_escape",
        "mask",
        "mask_or_hair",
        "title_contract",
    ], "Only a person puts these at stake."


def test_one_seed_gives_one_card():
    assert draft(random_promotion(6, 3), 1) == draft(random_promotion(6, 3), 1) != draft(random_promotion(6, 3), 2)


def test_a_storyline_alternates_its_singles_match_with_a_tag():
    table = cast(*"fh")
    table.do(CREATIVE, "save_storyline", "new", name="Feud", who=["a", "b"])
    main_events = [matches(draft(table, episode=episode))[-1] for episode in (1, 2)]
    assert [shape(table, plan) for plan in main_events] == ["P-P", "NP-NP"]


def test_mid_show_it_books_only_who_is_here_and_keeps_what_has_aired():
    table = cast(*"fhfhf")
    table.do(CREATIVE, "plan", "match", sides=["a", "b"])
    (opener,) = table.state.office.card
    table.do(CREATIVE, "start_episode", absent=["e"])
    table.do(CREATIVE, "start", str(opener.id))
    assert [between(plan) for plan in matches(draft(table, replace=True))] == [["c", "d"]]
    assert table.state.office.card[0] == opener
    assert "e" in {who for plan in draft(table, episode=2) for who in plan.cast}
