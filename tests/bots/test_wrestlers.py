from random import Random

import pytest

from kayfabe import CREATIVE, Seat
from kayfabe.bots.crew import Crew
from kayfabe.engine.actions.moments import unstamped
from kayfabe.rules.checking import pack_from_data
from tests.bots.tables import bot_match, change, run

A, B = Seat.of("a"), Seat.of("b")


def choices(table, tries=30):
    """What differently minded crews would do next."""
    return [act.command for seed in range(tries) if (act := Crew(Random(seed)).next(table))]


@pytest.mark.parametrize(
    ("dice", "momentum", "spend"),
    [((3, 3), 3, 1), ((2, 2), 3, 0), ((4, 4), 3, 0), ((1, 1), 1, 0), ((2, 1), 1, 1)],
    ids=["one short of full", "far from full", "full already", "out of reach", "one short of partial"],
)
def test_a_bot_spends_only_what_changes_the_tier_and_is_worth_it(dice, momentum, spend):
    table = bot_match()
    change(table, "a", momentum=momentum, work=3)
    table.loaded.append(dice)
    table.do(A, "move", "wrestling", stat="work")
    assert {command.args["spend"] for command in choices(table, 5)} == {spend}


def test_a_bot_wrestles_on_its_best_stat():
    table = bot_match(("monster", "technician"))
    change(table, "a", heat={})
    assert {command.args["stat"] for command in choices(table) if ":wrestling:" in command.offer} == {"power"}


def test_a_bot_takes_a_mythic_moment_that_costs_little():
    table = bot_match()
    table.loaded.append((6, 6))
    table.do(A, "move", "wrestling", stat="work")
    assert choices(table, 1)[0].offer.startswith("mythic:")


def test_a_bot_judges_home_made_moves_by_their_effects():
    def move(name, amount):
        result = {"do": [{"effect": "audience", "amount": amount}]}
        return {"name": name, "kind": "custom", "limit": {"per": "episode"}, "result": result}

    moves = {"bad_idea": move("Bad Idea", -1), "good_idea": move("Good Idea", 2)}
    table = bot_match(packs=(pack_from_data({"id": "mine", "name": "Mine", "format": 1, "moves": moves}),))
    change(table, "a", moves=tuple(moves))
    made = [unstamped(command.offer) for command in choices(table)]
    assert made.count("move:good_idea:a") > 25
    assert "move:bad_idea:a" not in made


def test_a_bot_does_not_farm_a_move_with_no_limit():
    free = {"name": "Free Lunch", "kind": "custom", "result": {"do": [{"effect": "momentum", "amount": 9}]}}
    table = bot_match(packs=(pack_from_data({"id": "mine", "name": "Mine", "format": 1, "moves": {"lunch": free}}),))
    change(table, "a", moves=("lunch",))
    done = run(table, Crew(Random(0)), until=lambda: not table.state.match)
    assert [unstamped(act.command.offer) for act in done].count("move:lunch:a") == 1


def test_heels_cheat_some_nights_once_they_know_that_they_lose():
    cheats = 0
    for seed in range(12):
        table = bot_match(seed=seed)
        for _ in range(seed):
            table.do(CREATIVE, "call_off")
            table.do(CREATIVE, "start_now", "match", sides=[["a"], ["b"]], winner="a")
            table.do(CREATIVE, "ring_bell")
        change(table, "b", momentum=4)
        table.do(CREATIVE, "reveal")
        run(table, Crew(Random(seed)))
        cheats += any(line.event == "Picked" and "is now booked to win" in line.text for line in table.log())
    assert 0 < cheats < 12


def test_a_bot_kicks_out_early_in_a_match():
    table = bot_match(stipulations=["straight"], winner=None)
    table.loaded.append((5, 4))
    table.do(A, "move", "wrestling", stat="work")
    table.do(A, "accept")
    table.do(A, "pick", "go_for_victory")
    assert all(command.offer.startswith(("move:interrupt:b", "move:is_that_all:b")) for command in choices(table, 5))


def test_a_bot_on_the_mic_puts_a_finisher_over():
    table = bot_match(("technician", "monster", "veteran"), announcer="c")
    table.do(CREATIVE, "reveal")
    table.loaded.append((4, 4))
    table.do(A, "move", "finishing_move")
    assert sum(command.offer.startswith("put_over:") for command in choices(table)) > 20


def test_a_manager_signs_a_client_from_their_own_side():
    table = bot_match(("technician", "monster", "veteran", "manager"))
    table.do(CREATIVE, "call_off")
    table.do(CREATIVE, "start_now", "segment", who=["d"])
    run(table, Crew(Random(0)))
    assert table.state.wrestlers["d"].client == "b"


def test_with_a_person_as_creative_the_bots_stop_and_leave_the_finish_to_them():
    for seed in range(5):
        table = bot_match(seed=seed)
        done = run(table, Crew(Random(seed)), most=120)
        assert done and not any(act.seat.is_creative for act in done)
        assert not table.state.match.revealed


def test_a_bot_minding_a_players_wrestler_leaves_their_advances_alone():
    table = bot_match()
    table.do(CREATIVE, "call_off")
    table.do(CREATIVE, "end_episode")
    table.do(CREATIVE, "add_player", name="Sam")
    change(table, "a", advances=2, player=next(iter(table.state.players)))
    change(table, "b", advances=2)
    run(table, Crew(Random(0)))
    assert (table.state.wrestlers["a"].advances, table.state.wrestlers["b"].advances) == (2, 1)
