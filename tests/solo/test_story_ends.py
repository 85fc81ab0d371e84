"""Stories that are cut short, ideas from On Deck, and the tournaments and contracts that stories are for."""

import pytest

from kayfabe.bots import careers
from kayfabe.bots.bot_view import act
from kayfabe.bots.stories import airing, on_deck
from kayfabe.engine.career import scenes
from kayfabe.engine.history import facts as f
from kayfabe.engine.model.bracket import Bracket
from kayfabe.engine.model.seats import CREATIVE
from kayfabe.rules import stories
from kayfabe.rules.handbook import handbook
from kayfabe.web.solo.goals import outlook
from tests.solo.test_career import Solo, pitched


def facts(solo, kind):
    return [fact for entry in solo.entries for fact in entry.facts if isinstance(fact, kind)]


def booked_to(solo, wins, monkeypatch):
    """Books the player to win or lose each match, and anyone else's for its first side. Every roll is a 9."""
    terms, solo.table.dice = airing.terms, lambda: (5, 4)

    def winner(plan):
        return solo.me if wins and solo.me in plan.cast else next(who for who in plan.cast if who != solo.me)

    monkeypatch.setattr(airing, "terms", lambda state, plan, slot: terms(state, plan, slot) | {"winner": winner(plan)})


@pytest.mark.parametrize("why", ["gone", "hurt", "title", "hero_gone"])
def test_a_story_that_is_cut_short_is_closed_once_in_front_of_its_player(why, monkeypatch):
    solo = pitched("fighting_champion", monkeypatch)
    solo.play_on(2)
    (story,) = solo.state.office.stories
    if why == "title":
        solo.table.do(CREATIVE, "save_title", story.title, holders=[])
    elif why == "hurt":
        solo.table.do(CREATIVE, "start_episode")
        solo.table.do(CREATIVE, "adjust", story.cast["jackal"], number="injuries", by=3)
    else:
        solo.table.do(CREATIVE, "release", story.cast["hero" if why == "hero_gone" else "jackal"])
    solo.play_on(4)
    assert f"cut_short.{why}" in solo.state.office.heard
    label, me = stories.scenes()[f"cut_short.{why}"].label, solo.state.wrestler_of(solo.seat.player)
    (closing,) = (fact.segment for fact in facts(solo, f.SegmentStarted) if fact.segment.label == label)
    assert me in closing.who and closing.number == 1
    assert [each.ending for each in outlook(solo.state, story.cast["hero"] if me == solo.me else me).past] == (
        ["Cut short"] if me == solo.me else []
    )


def test_every_kind_of_idea_that_a_move_leads_to_has_a_scene():
    kinds = {scene.idea for scene in stories.of_pool(on_deck.POOL).values()}
    assert kinds == set(stories.stock().leads_to.values()) == set(handbook().on_deck) - {"other"}


def test_a_hard_move_leaves_an_idea_on_deck_and_a_short_night_brings_it_in():
    solo = Solo()
    solo.table.do(CREATIVE, "end_segment")
    for plan in solo.state.office.card[1:]:
        solo.table.do(CREATIVE, "drop_plan", str(plan.id))
    for idea in solo.state.office.on_deck:
        solo.table.do(CREATIVE, "drop_idea", str(idea.id))
    solo.table.do(CREATIVE, "adjust", solo.me, number="injuries", by=solo.state.wrestlers[solo.me].injury_boxes)
    move = on_deck.followed_up(solo.state, act(None, "creative_move:no_win", who=solo.me, line="Pick one."))
    solo.table.submit(move.seat, move.command)
    assert [(each.who, each.kind) for each in solo.state.office.on_deck] == [(solo.me, "responsibility")]
    solo.run()
    assert stories.scenes()[scenes.current(solo.state).key].idea == "responsibility"
    assert scenes.deciding(solo.state) == (solo.me,) and not solo.state.office.on_deck


@pytest.mark.parametrize("wins", [True, False])
def test_a_cup_is_wrestled_to_its_final_with_or_without_the_player(wins, monkeypatch):
    solo = pitched("the_cup", monkeypatch)
    booked_to(solo, wins, monkeypatch)
    solo.play_on(4)
    (story,), (cup,) = solo.state.office.stories, solo.state.league.tournaments.values()
    bracket = Bracket(cup)
    assert [tie.episode for tie in bracket.in_order()] == [2, 3, 4]
    assert (story.ending, story.ended) == (("won", 4) if wins else ("lost", 3))
    assert (bracket.champion == (solo.me,)) == wins


@pytest.mark.parametrize("wins", [True, False])
def test_a_contract_is_won_at_a_payoff_and_cashed_in_at_the_end_of_a_later_night(wins, monkeypatch):
    solo = pitched("the_briefcase", monkeypatch)
    monkeypatch.delitem(careers._PURCHASES, "retire")
    booked_to(solo, wins, monkeypatch)
    solo.play_on(4)
    (contract,) = solo.state.contracts
    told = any("Cash it in" in each for each in outlook(solo.state, solo.me).promises)
    assert (contract.holder == solo.me) == told == wins
    for episode in (7, 10):
        if not facts(solo, f.CashedIn):  # They may be missing from the first.
            solo.play_on(episode)
    assert [fact.who for fact in facts(solo, f.CashedIn)] == [contract.holder]
    last = solo.state.career.marks[-1]
    assert last.title and last.opponents(contract.holder)
