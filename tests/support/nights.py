"""Nights with an automated Creative, on a simulated clock. A bot chooses for each person, and takes a person's time."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

from kayfabe.booking import surprise
from kayfabe.bots import answers, hosted, league, wrestler
from kayfabe.bots.bot_view import BotView, act
from kayfabe.bots.crew import Crew
from kayfabe.bots.tally import Tally
from kayfabe.engine.actions.show.hosting import floor
from kayfabe.engine.model.seats import CREATIVE, Seat
from kayfabe.engine.table import Table
from kayfabe.web.solo import tempo

MOVE, ANSWER, CARRY_ON = 25.0, 8.0, 4.0
"""A person's seconds: to think of a move, describe it and roll; to answer a prompt; to say that they are done."""
MOVES_IN_A_SCENE, MOVES_IN_A_SPELL = 2, 3
MOST_ACTS = 5000


@dataclass
class Night:
    seconds: float = 0
    waits: list[float] = field(default_factory=list)
    """From one decision that the show cannot go on without to the next. A chance to step in is not one."""
    highlights: dict[int, float] = field(default_factory=dict)
    """Seconds for each segment with only bots, by its number."""
    bots_matches: set[int] = field(default_factory=set)
    chances: dict[int, float] = field(default_factory=dict)
    """Seconds to run in, by segment."""


def found(seed, edition, people):
    rng = Random(seed)
    if people == 1:
        entries, host = hosted.solo(rng, "Ana", edition=edition)
    else:
        entries, host = hosted.group(rng, "Ana", edition=edition)
    table = Table(entries)
    table.dice = lambda: (rng.randint(1, 6), rng.randint(1, 6))
    if people > 1:
        for number in range(1, people):
            table.do(CREATIVE, "add_player", name=f"Friend {number}")
        for _ in range(2):
            league.sign_bot(table, rng)
    return table, host, rng


def nights(seed, episodes, edition="first", people=1) -> Iterator[Night]:
    table, host, rng = found(seed, edition, people)
    crew, pace = Crew(rng), tempo.Tempo()
    for _ in range(episodes):
        if not table.state.episode.on_air:
            while idea := crew.next(table):
                table.submit(idea.seat, idea.command)
            _sign_everyone(table, rng)
            table.do(host, "start_episode")
        yield _play(table, crew, pace, rng)


def _sign_everyone(table, rng):
    for player in table.state.players:
        seat, who = Seat("player", player), table.state.wrestler_of(player)
        if who is None or not table.state.wrestlers[who].active:
            table.submit(seat, surprise.wrestler(table.offers_of(seat, "make_wrestler"), table.view(seat).show, rng))


def _play(table, crew, pace, rng):
    night, tally, wait = Night(), Tally(), 0.0
    for _ in range(MOST_ACTS):
        state = table.state
        idea = crew.next(table) if state.episode.on_air else None
        if idea is None or floor(state):
            night.waits.append(wait)
            wait = 0.0
        if not state.episode.on_air:
            return night
        if idea is None:
            tally = tally.caught_up(table)
            idea, seconds = _decide(BotView(table, tally, rng))
            table.submit(idea.seat, idea.command)
            night.seconds += seconds
            continue
        pause, number = pace.pause(table, idea), state.episode.segments
        table.submit(idea.seat, idea.command)
        pace.played(state, pause, table.seq)
        seconds = pause.seconds + tempo.STEP
        night.seconds += seconds
        wait += seconds * (not floor(state))
        if state.episode.segment and not tempo.people(state, state.episode.segment.who):
            night.highlights.setdefault(number, 0)
            night.bots_matches |= {number} if state.match else set()
        if number in night.highlights:
            night.highlights[number] += seconds
        if pause.run_in:
            night.chances[number] = pause.seconds
    raise AssertionError("The night did not end.")


def _decide(view):
    """What a person whom the show is waiting for does, and how long it takes them."""
    state, waiting = view.state, view.waiting
    if waiting.prompt is not None:
        me = next(filter(view.is_person, waiting.who))
        offers = [offer for offer in view.offers(me, "prompt") if offer.urgent and offer.action != "consent"]
        return answers._for_wrestler(view, me, offers), ANSWER
    for owed in state.owed:
        if view.is_person(owed.who) and (offer := view.offer(owed.who, "move", owed.move)):
            return wrestler.make(view, wrestler._weigh(wrestler.Judge(view, owed.who), offer)), MOVE
    if waiting.kind == "consent":
        me = next(filter(view.is_person, waiting.who))
        return act(me, view.offer(me, "consent", "agree")), ANSWER
    if not (speakers := floor(state)):
        return wrestler.finisher(view, next(filter(view.is_person, waiting.who)), False), MOVE
    me, match, tally = speakers[0], state.match, view.tally
    if not view.offer(me, "carry_on"):  # The scene asks them something first.
        return act(me, view.rng.choice([offer for offer in view.offers(me, "show") if offer.urgent])), MOVE
    if match is None:
        more = tally.turns[me] < MOVES_IN_A_SCENE
    else:
        more = not match.called and (tally.spell < MOVES_IN_A_SPELL if match.bell else not tally.turns[me])
    entering = match and not match.bell
    fits = lambda offer, _: not entering or offer.item in ("cheap_heat", "work_the_audience")  # noqa: E731
    if more and (idea := wrestler.best_move(view, me, fits)):
        return wrestler.make(view, idea), MOVE
    return act(me, view.offer(me, "carry_on")), CARRY_ON
