"""The league's tournaments and title contracts, as a career uses them."""

from collections.abc import Iterator

from kayfabe.bots.bot_view import SCENE, UNSEEN, Act, BotView, act
from kayfabe.bots.stories import casting
from kayfabe.engine.career import scenes
from kayfabe.engine.model.angles import Contract
from kayfabe.engine.model.bracket import FINAL, Bracket, Tie
from kayfabe.engine.model.career import Story
from kayfabe.engine.model.forms import Command
from kayfabe.engine.model.league import Tournament
from kayfabe.engine.model.roster import Title
from kayfabe.engine.model.state import State
from kayfabe.engine.show import contracts, ladder
from kayfabe.rules import stories
from kayfabe.rules.stories.schema import HERO, RIVAL

CASHES_IN, AMBUSHES_A_PERSON = 0.7, 0.4
"""The chance that a contract's holder is booked to win: as a rule, and against a person."""


def draw(state: State, story: Story) -> Command:
    """The tournament of a story whose shape has a bracket."""
    names = stories.stock().cups
    entrants = [[story.cast[part]] for part in stories.shapes()[story.shape].bracket]
    name = names[len(state.league.tournaments) % len(names)]
    return Command("save_tournament:new", {"name": name, "entrants": entrants, "final": str(story.payoff)})


def open_ties(state: State) -> Iterator[tuple[Tournament, Tie]]:
    """Those that could be wrestled tonight. A final waits for its show."""
    for tournament in state.league.tournaments.values():
        for tie in Bracket(tournament).in_order():
            if tie.open and (tie.number != FINAL or state.episode.number >= tournament.final):
                yield tournament, tie


def forfeits(state: State) -> Iterator[Command]:
    """A tie is forfeited by someone who has left, or who is still unable to wrestle after the night of the final."""
    for tournament, tie in open_ties(state):
        late = state.episode.number > tournament.final
        able = [
            seed
            for seed, side in zip(tie.seeds, tie.sides, strict=True)
            if all(casting.fit(state, who) if late else state.wrestlers[who].active for who in side)
        ]
        if len(able) < 2:
            offer = f"rule_tie:{tournament.id}-{tie.number}:{tie.seeds[0]}-{tie.seeds[1]}"
            yield Command(offer, {"through": str(able[0]) if able else "nobody"})


def final_is_on(state: State, story: Story) -> bool:
    """Whether its two leads can still meet in the final, on its night."""
    if (tournament := scenes.cup_of(state, story.cast[HERO])) is None:
        return False
    bracket = Bracket(tournament)
    alive = {who for seed in bracket.alive() for who in bracket.entrants[seed]}
    in_time = state.episode.number < story.payoff or bracket.ties[FINAL].open
    return in_time and {story.cast[HERO], story.cast[RIVAL]} <= alive


def cash_in(view: BotView) -> Act | None:
    """For when the card's matches are over. A person's request is granted, and anyone else waits for a big show."""
    state = view.whole_state
    offers = {offer.item for offer in view.offers_of(None, "cash_in")} if state.contracts else ()
    for contract in contracts.held(state):
        asked = contracts.request(state, contract)
        title = state.titles.get(asked.title) if asked and not asked.refused else _ambush(state, contract)
        if title and title in contracts.targets(state, contract) and str(contract.id) in offers:
            odds = AMBUSHES_A_PERSON if state.wrestlers[title.holders[0]].player else CASHES_IN
            winner = "holder" if view.whim_of(contract.id, contract.holder, "cash_in") < odds else "champion"
            return act(None, f"cash_in:{contract.id}", SCENE, title=title.id, winner=winner)
        if asked and (refusal := view.offer(None, "refuse_cash_in", str(contract.id))):
            return act(None, refusal, UNSEEN)
    return None


def _ambush(state: State, contract: Contract) -> Title | None:
    holder, tonight = contract.holder or "", state.episode.number
    just_won = any(mark.match == contract.match and mark.episode == tonight for mark in state.career.marks)
    if state.wrestlers[holder].player or just_won or not state.league.listing(tonight).big:
        return None
    met = ladder.meetings(state, holder)
    titles = (each for each in contracts.targets(state, contract) if casting.fit(state, each.holders[0]))
    return next((each for each in titles if met[each.holders[0]] < casting.MOST_MEETINGS), None)
