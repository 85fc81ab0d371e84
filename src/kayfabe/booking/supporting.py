"""The supporting parts, such as the Jobber and the Manager. They are known by their moves, so a copy counts too."""

from collections.abc import Iterable, Iterator

from kayfabe.engine.model.roster import Wrestler
from kayfabe.rules.book import Rulebook, outcomes
from kayfabe.rules.schema import Effect, Move


def manages(book: Rulebook, moves: Iterable[str]) -> bool:
    return any(effect.effect == "take_client" for move in _known(book, moves) for effect in _effects(move))


def thrives_on_losing(book: Rulebook, moves: Iterable[str]) -> bool:
    return any(move.trigger == "lose" for move in _known(book, moves))


def is_supporting(book: Rulebook, gimmick: str) -> bool:
    moves = book.gimmicks[gimmick].moves if gimmick in book.gimmicks else ()
    return manages(book, moves) or thrives_on_losing(book, moves)


def defeats_banked(book: Rulebook, wrestler: Wrestler) -> int | None:
    """The counter that their defeats add to, such as the Jobber's dues. None if their moves keep no such count."""
    effects = (effect for move in _known(book, wrestler.moves) if move.trigger == "lose" for effect in _effects(move))
    return max((wrestler.counters.get(each.what, 0) for each in effects if each.effect == "counter"), default=None)


def _known(book: Rulebook, moves: Iterable[str]) -> Iterator[Move]:
    return (book.moves[key] for key in moves if key in book.moves)


def _effects(move: Move) -> Iterator[Effect]:
    return (effect for outcome in outcomes(move) for effect in outcome.do)
