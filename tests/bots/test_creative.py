from random import Random

import pytest

from kayfabe import CREATIVE, Command, Seat
from kayfabe.bots import league
from kayfabe.bots.crew import Crew
from kayfabe.engine.actions.show.hosting import floor
from kayfabe.engine.errors import Refused
from kayfabe.engine.history import facts as f
from kayfabe.rules.book import house_rules
from tests.bots.tables import bot_match, change, hosted, run
from tests.support.random_play import sample

NOT_FOR_A_PLAYER = {"undo", "say", "pause_bots", "start_episode"}


def person_plays(table, seats, rng):
    """Whoever the table is waiting on does something, at random."""
    show = table.view(seats[0]).show
    awaited = {*show.waiting.who, *floor(table.state)}
    seats = [seat for seat in seats if table.view(seat).me in awaited]
    assert seats, f"The bots stopped, and are waiting on nobody: {show.waiting.text}"
    for seat in rng.sample(seats, len(seats)):
        offers = [o for o in table.offers(seat, "prompt", "moves", "show") if o.enabled]
        offers = [o for o in offers if o.action not in NOT_FOR_A_PLAYER]
        pressing = [o for o in offers if o.urgent or o.action == "carry_on"]
        if pressing:
            offer = rng.choice(offers if rng.random() < 0.6 else pressing)
            return table.submit(seat, Command(offer.id, sample(rng, offer)))
    raise AssertionError(f"Nobody has a way to carry on: {show.waiting.text}")


@pytest.mark.parametrize(("seed", "bots", "people"), [(1, 3, 1), (2, 0, 1), (3, 0, 3), (4, 3, 2)])
def test_people_get_through_a_night_with_undo_and_restarts_and_no_bot_answers_for_them(seed, bots, people):
    table, seats, crew = hosted(seed, bots, people)
    rng, theirs = Random(seed), {table.view(seat).me for seat in seats}
    for _ in range(3000):
        if not table.state.episode.on_air:
            break
        if rng.random() < 0.03:
            crew = Crew(rng)
        if rng.random() < 0.01 and table.offers_of(seats[0], "undo") and len(table.entries) > 30:
            table.do(seats[0], "undo")
        if (act := crew.next(table)) is None:
            person_plays(table, seats, rng)
            continue
        waiting = table.view(CREATIVE).show.waiting
        assert act.seat.wrestler not in theirs and act.command.act_for is None
        if waiting.prompt and theirs & set(waiting.who):
            assert act.command.offer.startswith("put_over:")
        assert crew.next(table) == act
        assert table.submit(act.seat, act.command).kind != "prep" or act.pause == 0
    assert not table.state.episode.on_air
    assert run(table, crew) is not None and table.state.episode.number == 1


def test_a_person_has_the_floor_until_they_say_to_carry_on():
    table, (sam,), crew = hosted(0, bots=0)
    run(table, crew)
    segment = table.state.episode.segment
    assert segment.kind == "vignette" and floor(table.state) == (table.view(sam).me,)
    table.do(sam, "decide", "1")
    table.do(sam, "move", "cheap_heat")
    assert crew.next(table) is None
    table.do(sam, "carry_on")
    run(table, crew)
    assert table.state.episode.segment.number == segment.number + 1


def test_only_the_host_pauses_and_starts_episodes():
    table, (host, guest), crew = hosted(0, people=2)
    with pytest.raises(Refused):
        table.do(guest, "pause_bots")
    table.do(host, "pause_bots", "pause")
    assert crew.next(table) is None
    table.do(host, "pause_bots", "resume")
    assert crew.next(table)
    assert not table.offers_of(guest, "start_episode") and not table.offers_of(CREATIVE, "automate_creative")


@pytest.mark.parametrize("stipulations", [[], ["two_of_three"], ["death_match"], ["regal_wrangle"]])
def test_nothing_before_the_reveal_depends_on_the_finish(stipulations):
    def until_the_reveal(winner):
        table = bot_match(("technician", "monster", "veteran"), auto=True, seed=3)
        table.do(CREATIVE, "call_off")
        table.do(CREATIVE, "start_now", "match", sides=[["a"], ["b"], ["c"]], winner=winner, stipulations=stipulations)
        facts = lambda: {type(fact) for fact in table.entries[-1].facts}  # noqa: E731
        going_out = lambda: f.Eliminated in facts() or table.view(CREATIVE).show.waiting.kind == "early_reveal"  # noqa: E731
        return run(table, Crew(Random(3)), until=lambda: f.Revealed in facts() or going_out() or not table.state.match)

    first = until_the_reveal("a")
    assert len(first) > 8 and first == until_the_reveal("b")


@pytest.mark.parametrize("stipulation", house_rules().stipulations)
def test_every_stipulation_is_run_to_a_result_against_npws(stipulation):
    table = bot_match(auto=True)
    table.do(CREATIVE, "call_off")
    table.do(CREATIVE, "add_npw", name="N")
    table.do(CREATIVE, "add_npw", name="O")
    sides = [["a"], ["n", "o"]] if house_rules().stipulations[stipulation].format.teams else [["a"], ["n"], ["o"]]
    table.do(CREATIVE, "start_now", "match", sides=sides, stipulations=[stipulation])
    run(table, Crew(Random(1)), most=250, until=lambda: not table.state.match)
    assert table.state.result.stipulations == (stipulation,)


def test_a_singles_match_has_a_natural_length():
    lengths = []
    for seed in range(10):
        table = bot_match(auto=True, seed=seed)
        done = run(table, Crew(Random(seed)), until=lambda table=table: not table.state.match)
        lengths.append(sum(act.command.offer.startswith("move:") for act in done))
    assert 6 <= sum(lengths) / len(lengths) <= 12 and max(lengths) < 20


def test_a_season_has_feuds_that_pay_off_a_champion_and_no_neglected_to_dos():
    rng, journal = Random(5), []
    table = league.found("Test Wrestling", rng, on_entry=journal.append)
    for _ in range(4):
        league.sign_bot(table, rng)
    crew = Crew(rng, unattended=True)
    for _ in range(6):
        league.play_episode(table, crew)
        assert all(todo.episode >= table.state.episode.number - 3 for todo in table.state.office.todos)
    kinds = {type(fact) for entry in journal for fact in entry.facts}
    assert {f.FeudEnded, f.TitleWon, f.PutOver} <= kinds
    assert {"save_storyline", "creative_move", "advance", "ask_heat"} <= {entry.action for entry in journal}


def test_a_fired_bot_comes_back_as_someone_else():
    table = bot_match(auto=True)
    table.do(CREATIVE, "call_off")
    change(table, "a", audience=0)
    table.do(CREATIVE, "end_episode")
    run(table, Crew(Random(0)))
    assert table.state.wrestlers["a"].status == "fired"
    assert [each.bot for each in table.state.player_wrestlers()] == [True, True]


def test_a_person_is_never_run_out_of_town():
    table, (sam,), crew = hosted(0, bots=1)
    me, bot = table.view(sam).me, table.state.player_wrestlers()[1].id
    table.do(CREATIVE, "start_now", "match", sides=[[me], [bot]], stakes=["loser_leaves"])
    table.do(CREATIVE, "declare", winner=bot)
    run(table, crew)
    assert table.state.wrestlers[me].active and not any(todo.kind == "stakes" for todo in table.state.office.todos)


def test_the_show_goes_on_when_a_person_leaves_in_the_middle_of_their_roll():
    table, (sam,), crew = hosted(0, bots=2)
    me = table.view(sam).me
    table.do(Seat.of(me), "move", "cut_a_promo")
    table.do(sam, "leave", me)
    run(table, crew)
    assert table.state.episode.phase == "between"


def test_a_roll_owed_by_someone_who_left_during_their_match_is_made_for_them():
    table = bot_match(("wasted", "monster"), auto=True)
    change(table, "a", counters={"demons": 3})
    table.do(CREATIVE, "leave", "a")
    table.do(CREATIVE, "declare", winner="b")
    assert Crew(Random(0)).next(table).command.offer.startswith("move:the_bill_comes_due:a:")


@pytest.mark.parametrize("seed", range(4))
def test_the_first_show_opens_with_a_person_on_the_mic(seed):
    table, (sam,), crew = hosted(seed, bots=4)
    while not table.state.episode.segment:
        if not run(table, crew, until=lambda: table.state.episode.segment):
            person_plays(table, [sam], Random(seed))
    assert table.state.episode.segment.kind != "match" and table.view(sam).me in table.state.episode.segment.who


def test_an_automated_creative_moves_on_every_entrance_but_a_persons():
    table, (seat,), crew = hosted(1, bots=1)
    me = table.view(seat).me
    rival = next(each.id for each in table.state.player_wrestlers() if each.bot)
    table.do(CREATIVE, "start_now", "match", sides=[[rival], [me]], winner=me)
    run(table, crew)
    assert table.state.match.arrived == (rival,) and not table.offers_of(seat, "next_entrance")
    table.do(seat, "carry_on")
    run(table, crew, until=lambda: table.state.match.bell)
    assert table.state.match.bell
