"""What holds for a while, and is shown on the stage and the TV: the crowd, scores and timed effects."""

from kayfabe.engine.actions.roster.corrections import timed_words
from kayfabe.engine.model.state import State
from kayfabe.engine.views import Show
from kayfabe.rules import describe
from kayfabe.rules.book import Rulebook
from kayfabe.web.live.context import Context
from kayfabe.web.live.part import Part


class TonightsCrowd(Part, frozen=True):
    name: str
    text: str
    rules: tuple[str, ...]
    lifted: bool
    """Its rules are not in force for now."""


class Scoreboard(Part, frozen=True):
    label: str
    counts: tuple[tuple[str, int], ...]
    """By wrestler, the highest first."""


class InForce(Part, frozen=True):
    crowd: TonightsCrowd | None
    scores: tuple[Scoreboard, ...]
    effects: tuple[str, ...]


def in_force(context: Context) -> InForce | None:
    show, book, state = context.show, context.book, context.table.state
    key = show.episode.crowd if show.episode.on_air and show.episode.crowd in book.crowds else ""
    if not key and not show.timed:
        return None
    return InForce(
        crowd=context.memo(_crowd, book, key, state.crowd is None) if key else None,
        scores=_scores(show),
        effects=_effects(state, show),
    )


def _crowd(book: Rulebook, key: str, lifted: bool) -> TonightsCrowd:
    crowd = book.crowds[key]
    moves = (book.moves[each] for each in crowd.moves if each in book.moves)
    rules = (*describe.patches(book, crowd.patches), *(f"{each.name}. {each.when}" for each in moves))
    return TonightsCrowd(crowd.name, crowd.text, rules, lifted)


def _scores(show: Show) -> tuple[Scoreboard, ...]:
    boards: dict[str, dict[str, int]] = {}
    for each in sorted(show.scores, key=lambda each: -each.count):
        boards.setdefault(each.label, {})[each.who] = each.count
    return tuple(Scoreboard(label, tuple(counts.items())) for label, counts in sorted(boards.items()))


def _effects(state: State, show: Show) -> tuple[str, ...]:
    """The timed effects in words, without scores, which have their own boards, or anything about a surprise."""
    return tuple(
        timed_words(state, each)
        for each in show.timed
        if not (each.running and each.effect.effect == "counter")
        if all(who in show.wrestlers for who in (each.cast.me, each.cast.target, each.cast.named) if who)
    )
