"""What an outcome costs and gives, in words that come from its effects."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from kayfabe.engine.career import scenes
from kayfabe.engine.model.career import Playing
from kayfabe.engine.model.state import State
from kayfabe.engine.show import angles, ladder
from kayfabe.rules import stories
from kayfabe.rules.effects import signed
from kayfabe.rules.stories.schema import HERO, RIVAL, DealKind, Outcome


class Price(NamedTuple):
    text: str
    good: bool | None
    """None if it could be either."""


def terms_name(state: State, key: str) -> str:
    terms = state.book.stipulations.get(key) or state.book.stakes.get(key)
    return terms.name if terms else ""


def deal_words(state: State, kind: DealKind, other: str | None, terms: str) -> str:
    name, title = state.name(other), state.titles.get(terms)
    return {
        "win": "You are booked to win tonight",
        "lose": "You are booked to lose tonight",
        "stipulation": f"Tonight's rules: {terms_name(state, terms)}",
        "singles": f"a match with {name}",
        "contender": f"a match with {name}, for {ladder.CONTENDER} extra points",
        "tag": f"a tag match beside {name}",
        "shot": f"a shot at the {title.name.removeprefix('The ') if title else 'title'}",
    }[kind]


def prices(state: State, playing: Playing, outcome: Outcome) -> list[Price]:
    outcome = payable(state, playing.cast[HERO], outcome)
    return [*_numbers(state, playing, outcome), *_booking(state, playing, outcome), *_people(state, playing, outcome)]


def payable(state: State, hero: str, outcome: Outcome) -> Outcome:
    """The outcome, with ranking points in place of Audience that the hero has no room for."""
    full = state.wrestlers[hero].audience >= state.settings.audience_cap and state.holds_top_spot(hero)
    return replace(outcome, audience=0, points=outcome.points + 2) if full and outcome.audience > 0 else outcome


def _numbers(state: State, playing: Playing, outcome: Outcome) -> Iterator[Price]:
    if outcome.momentum:
        yield Price(f"{signed(outcome.momentum)} Momentum", outcome.momentum > 0)
    if outcome.audience:
        yield Price(f"{signed(outcome.audience)} Audience", outcome.audience > 0)
    if outcome.points:
        yield Price(f"{signed(outcome.points)} ranking point{'s' * (abs(outcome.points) > 1)}", outcome.points > 0)
    if outcome.injury:
        yield Price("You take an injury", False)
    for part, by in outcome.heat.items():
        yield Price(f"{signed(by)} Heat with {state.name(playing.cast[part])}", None)


def _booking(state: State, playing: Playing, outcome: Outcome) -> Iterator[Price]:
    show = scenes.show_name(state, playing)
    if outcome.finish:
        yield Price(deal_words(state, outcome.finish, None, ""), outcome.finish == "win")
    if outcome.stipulation:
        yield Price(deal_words(state, "stipulation", None, outcome.stipulation), None)
    for kind, part in outcome.match.items():
        yield Price(f"Next Episode: {deal_words(state, kind, playing.cast[part], playing.title or '')}", True)
    if name := terms_name(state, outcome.terms):
        yield Price(f"At {show}: {name}", None)
    if outcome.edge:
        yield Price(f"{'Better' if outcome.edge > 0 else 'Worse'} odds at {show}", outcome.edge > 0)
    if outcome.ends:
        yield Price("The feud is over" if outcome.ends == "peace" else "The story is over", None)


def _people(state: State, playing: Playing, outcome: Outcome) -> Iterator[Price]:
    if outcome.team:
        yield Price(f"You team with {state.name(playing.cast[outcome.team])}", None)
    if outcome.join:
        yield Price(scenes.Words(state, playing)("You join {stable}"), None)
    teams = angles.teams_of(state, playing.cast[HERO])
    if outcome.walks_out and any(playing.cast[RIVAL] in team.members for team in teams):
        yield Price(scenes.Words(state, playing)("You leave {stable}"), None)
    if outcome.forgets:
        yield Price(f"{state.name(playing.cast[outcome.forgets])} owes you nothing more", False)
    for part, deed in outcome.remember.items():
        if not (other := state.wrestlers[playing.cast[part]]).player:
            warm = stories.stock().deeds[deed].warm
            feeling = "will call it settled" if deed == "peace" else "will owe you" if warm else "will hold a grudge"
            yield Price(f"{other.name} {feeling}", warm)


def why_not(state: State, playing: Playing, outcome: Outcome) -> str | None:
    """Why the hero cannot choose this outcome, or None. No choice may cost their job or the night's match."""
    hero = state.wrestlers[playing.cast[HERO]]
    if outcome.momentum < 0 and hero.momentum + outcome.momentum < 0:
        return f"It takes {-outcome.momentum} Momentum, and you have {hero.momentum}."
    if outcome.audience < 0 and hero.audience + outcome.audience < 1:
        return "It would cost your last point of Audience, and so your job."
    if outcome.injury and hero.injuries + 1 >= hero.injury_boxes:
        return "One more injury, and you could not wrestle."
    rules = (state.book.lasting.get(each.kind) for each in state.lasting if each.who == hero.id)
    bound = {rule.binds for rule in rules if rule} & {"win", "lose"}
    return "Your next finish is already promised." if outcome.finish and bound - {outcome.finish} else None
