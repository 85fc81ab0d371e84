"""The rules reference, written from the data that the engine runs."""

from copy import copy
from functools import lru_cache

from msgspec.structs import replace

from kayfabe.engine.model.state import Settings
from kayfabe.rules.book import Rulebook
from kayfabe.web.reference import basics, content
from kayfabe.web.reference.articles import Chapter


def _without_mythic_results(book: Rulebook) -> Rulebook:
    plain = copy(book)
    plain.moves = {key: replace(move, mythic=None) for key, move in book.moves.items()}
    return plain


@lru_cache(maxsize=8)
def chapters(book: Rulebook, settings: Settings) -> tuple[Chapter, ...]:
    if not settings.mythic_moments:
        book = _without_mythic_results(book)
    found = (
        basics.playing(book, settings),
        content.moves(book, "basic", "Basic moves", "Every player has these."),
        content.roles(book),
        content.moves(book, "role", "Role moves", "Each comes with a Role."),
        content.moves(book, "custom", "Custom Moves", "Made up at this table."),
        content.stipulations(book),
        content.stakes(book),
        content.moves(
            book, "granted", "Special rules", "These come with a stipulation, an injury or a lasting result."
        ),
        content.gimmicks(book),
        content.moves(book, "gimmick", "Gimmick moves", "An Advance can buy one from any Gimmick."),
        content.moves(book, "finisher", "Finishers", "A Finishing Move uses the results of your own finisher."),
        *([basics.mythic(book)] if settings.mythic_moments else []),
        *([content.crowds(book)] if settings.crowds else []),
        content.lasting(book),
        *([basics.stroke()] if book.edition.stroke else []),
        content.creative_moves(book),
        content.moves(book, "npw", "NPW actions", "Creative makes these for an NPW, with no dice."),
        content.manoeuvres(book),
        content.glossary(book),
    )
    return tuple(chapter for chapter in found if chapter.articles)
