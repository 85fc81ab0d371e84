"""Options and results in words, as they would fall in this match and against this opponent."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from kayfabe.engine.model.forms import Choice
from kayfabe.engine.model.state import State
from kayfabe.engine.model.steps import Cast, Pick
from kayfabe.engine.play import bonuses, move_start, repertoire
from kayfabe.engine.resolve import forecast, option_words, picking, rolling
from kayfabe.engine.show import ring
from kayfabe.rules import describe, labels
from kayfabe.rules.schema import Move, Outcome
from kayfabe.rules.vocabulary import STOP, Basis, Tier

_HEADINGS = {"botch": "Botch:", "partial": "Partial hit:", "full": "Full hit:", "mythic": "Mythic:"}


class Button(NamedTuple):
    """An option as it is offered. A choice of wrestler has a hint if its result differs from `label`."""

    label: str
    hint: str = ""
    why_not: str | None = None
    names: tuple[Choice, ...] = ()
    default: str | None = None


def buttons(state: State, step: Pick, you: str | None) -> dict[str, Button]:
    """A button for each option, worded for the wrestler `you`."""
    return {key: _button(state, step, key, opening, you) for key, opening in picking.openings(state, step).items()}


def _button(state: State, step: Pick, key: str, opening: picking.Opening, you: str | None) -> Button:
    option, cast = step.options[key], step.cast
    if opening.why_not:
        them = state.name(cast.target) if cast.target else labels.WHO["target"]
        return Button(describe.option(state.book, option, them), why_not=opening.why_not)
    story = option_words.story(state, describe.story(option), cast.target)
    fates = {named: picking.fate(state, step, option, named, opening.price) for named in opening.names or (None,)}
    live = [named for named, fate in fates.items() if not fate.why_not] or list(fates)

    def words(named: str | None, unnamed: str | None = None) -> str:
        does = option_words.clauses(state, fates[named].happenings, you=you, chooser=you, unnamed=unnamed)
        return describe.option_line(story, opening.price, does)

    general = {named: words(named, named if len(fates) > 1 else None) for named in live}
    moving = [named for named in live if not any(each.stopped for each in fates[named].happenings)] or live
    typical = cast.target if cast.target in moving else moving[0]
    label = general[typical]
    names = tuple(
        Choice(
            named,
            state.book.roles[named].name if option.names == "advanced_roles" else state.name(named),
            words(named) if general.get(named, label) != label else "",
            None if named in live else fates[named].why_not,
        )
        for named in opening.names
    )
    free = option.price and not opening.price and ring.protected(state, cast.me)
    hints = ["Free, since you are booked to win." if free else fates[typical].shortfall]
    hints += [
        move_start.counter_warning(state, each.who, each.effect.what, each.effect.amount)
        for each in fates[typical].happenings
        if each.effect.effect == "counter" and each.effect.amount > 0
    ]
    return Button(label, " ".join(filter(None, hints)), None, names, typical)


def results_by_stat(state: State, cast: Cast, move: Move) -> dict[tuple[describe.CardTier, ...], list[Basis]]:
    """A rolled move's tiers as things stand, each version with the stats that it applies to."""
    results, found = move_start.results_of(state, cast, move), defaultdict(list)
    tiers = [tier for tier in labels.TIERS if tier != "mythic" or (move.mythic and state.settings.mythic_moments)]
    for way in bonuses.ways(state, cast, move, repertoire.standing_rules(state, state.wrestlers[cast.me])):
        rolled = replace(cast, stat=way.stat)
        reading = tuple(
            result(state, rolled, tier, rolling.in_force(state, rolled, results, tier)[0]) for tier in tiers
        )
        found[reading].append(way.asked)
    return found


def result(state: State, cast: Cast, tier: Tier, outcomes: Sequence[Outcome]) -> describe.CardTier:
    """One tier, worded for its roller.

    `outcomes` are its own and those that patches add. Closed options are left out.
    """
    sentences: list[str] = []
    pick, options = "", list[str]()
    for outcome in outcomes:
        ahead = forecast.rehearse(state, cast, outcome.do)
        sentences += [outcome.text, *option_words.clauses(state, ahead.happenings, you=cast.me, brief=False)]
        state = ahead.after
        if outcome.options and not options:
            step = picking.laid_out(state, cast, outcome, 0)
            if picking.waits(state, step):
                shown = buttons(state, step, cast.me).items()
                options = [each.label for key, each in shown if not each.why_not and key != STOP]
                second = option_words.called(state, step.then, cast.me) if step.then else ""
                who_picks = "Pick" if step.chooser == cast.me else f"{state.name(step.chooser)} picks"
                pick = f"{who_picks} {describe.how_many(outcome, second)}"
    text = describe.sentences(sentences) or ("" if options else "Nothing changes.")
    return describe.CardTier(tier, _HEADINGS[tier], text, pick, tuple(options))
