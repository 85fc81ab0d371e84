"""A solo career played by a bot, and what became of it."""

from collections import Counter
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from kayfabe.booking import surprise
from kayfabe.bots import hosted, league
from kayfabe.bots.crew import Crew
from kayfabe.engine.career import scenes
from kayfabe.engine.history import facts as f
from kayfabe.engine.model.forms import Command, Offer
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.table import Table
from kayfabe.rules.stories.schema import CLOSED, HERO
from kayfabe.rules.vocabulary import FIRST, EditionId

ASKS = 0.25
"""The share of scenes in which the bot's promo asks for something."""


class Figures(NamedTuple):
    """They follow the player, through a new wrestler if the first is fired or retires."""

    opponents: int
    most_meetings: int
    """In Episodes, with any one opponent."""
    first_night_title_match: bool
    first_shot: int
    """The Episode, or 0."""
    won_a_title: bool
    own_stories: int
    """How many of the player's stories reached an end."""
    all_stories: int
    dropped: int
    """How many of the player's stories began on the air and were then dropped."""
    unclosed: int
    """Of anyone's that were dropped, those with no scene to say so."""
    ideas: int
    """Scenes that came from On Deck."""
    cash_ins: int
    shapes: frozenset[str]
    decisions: int
    matches: int
    wrestlers: int


class StandIn:
    """Plays a person's seat: the crew wrestles for it, and this takes its decisions at random."""

    def __init__(self, table: Table, seat: Seat, rng: Random) -> None:
        self._table, self._seat, self._rng = table, seat, rng
        self._considered: tuple[int, int] | None = None

    def act(self) -> bool:
        """False if it has nothing to do."""
        table, seat, rng, state = self._table, self._seat, self._rng, self._table.state
        me, segment = state.wrestlers[state.wrestler_of(seat.player) or ""], state.episode.segment
        if state.flow.stack or state.match:
            return False
        if not me.active:
            offers = surprise.who_wrestle(table.offers_of(seat, "make_wrestler"), state.book)
            table.submit(seat, surprise.wrestler(offers, table.view(seat).show, rng))
        elif not me.bot:
            table.do(Seat("player", seat.player, host=True), "set_bot", me.id)
        elif options := [offer for offer in table.offers_of(seat, "decide") if offer.enabled]:
            table.submit(seat, Command(rng.choice(options).id))
        elif cash_in := self._cash_in():
            table.submit(seat, Command(cash_in.id, {"title": cash_in.fields[0].default}))
        elif (
            segment and (scene := scenes.current(state)) and self._considered != (now := (scene.episode, scene.segment))
        ):
            self._considered = now
            intents = [offer for offer in table.offers_of(seat, "intent") if offer.enabled]
            if intents and rng.random() < ASKS:
                offer = rng.choice(intents)
                table.submit(seat, Command(offer.id, {"about": rng.choice(offer.fields[0].choices[:4]).id}))
        else:
            return False
        return True

    def _cash_in(self) -> Offer | None:
        """It asks at the first big show that it can, once."""
        state = self._table.state
        if not state.contracts or not state.league.listing(state.episode.number).big or state.episode.segments != 1:
            return None
        asked = any(each.episode == state.episode.number for each in state.office.cash_ins)
        offers = self._table.offers_of(self._seat, "ask_cash_in")
        return None if asked else next((offer for offer in offers if offer.enabled), None)


def play_on(table: Table, seats: list[Seat], rng: Random, episodes: int) -> None:
    """Until that Episode is off the air. Raises `Stuck` or `Refused` if it cannot be reached."""
    crew, stand_ins = Crew(rng, unattended=True), [StandIn(table, seat, rng) for seat in seats]
    for _ in range(league.MOST_COMMANDS * episodes):
        if table.state.episode.number >= episodes and not table.state.episode.on_air:
            return
        if any(each.act() for each in stand_ins):
            continue
        if (act := crew.next(table)) is None:
            raise league.Stuck(f"Nobody has anything to do in Episode {table.state.episode.number}.")
        table.submit(act.seat, act.command)
    raise league.Stuck(f"Episode {table.state.episode.number} goes round in circles.")


def seeded_dice(rng: Random) -> Callable[[], tuple[int, int]]:
    dice = Random(rng.getrandbits(64))
    return lambda: (dice.randint(1, 6), dice.randint(1, 6))


def career(seed: int, episodes: int = 10, edition: EditionId = FIRST) -> Figures:
    rng = Random(seed)
    entries, seat = hosted.solo(rng, "Player", edition=edition)
    table = Table(entries, dice=seeded_dice(rng), on_entry=entries.append)
    play_on(table, [seat], rng, episodes)
    state, facts = table.state, [fact for entry in entries for fact in entry.facts]
    mine = {fact.wrestler.id for fact in facts if isinstance(fact, f.Signed) and fact.wrestler.player == seat.player}
    marks = [fact.mark for fact in facts if isinstance(fact, f.MatchRanked)]
    own = [(who, mark) for mark in marks for who in mine if mark.opponents(who)]
    met = Counter(other for other, _ in {(o, mark.episode) for who, mark in own for o in mark.opponents(who)})
    told = [story for story in state.office.stories if story.told]
    finished = [story for story in told if story.ending not in (None, "dropped")]
    return Figures(
        opponents=len(met),
        most_meetings=max(met.values(), default=0),
        first_night_title_match=any(mark.title and mark.episode == 1 for mark in marks),
        first_shot=min((mark.episode for _, mark in own if mark.title), default=0),
        won_a_title=any(isinstance(fact, f.TitleWon) and bool(mine & set(fact.holders)) for fact in facts),
        own_stories=sum(story.cast[HERO] in mine for story in finished),
        all_stories=len(finished),
        dropped=sum(story.cast[HERO] in mine and story.ending == "dropped" for story in told),
        unclosed=sum(story.ending == "dropped" and CLOSED not in story.flags for story in told),
        ideas=sum(key.startswith("on_deck.") for key in state.office.heard),
        cash_ins=sum(isinstance(fact, f.CashedIn) for fact in facts),
        shapes=frozenset(story.shape for story in told),
        decisions=sum(entry.action == "decide" for entry in entries),
        matches=len(own),
        wrestlers=len(mine),
    )
