"""Move cards, Gimmicks and advice. They seldom change, so a browser fetches each once and keeps it."""

import hashlib
from functools import cache

import msgspec

from kayfabe.rules import describe
from kayfabe.rules.book import Rulebook, house_rules
from kayfabe.rules.editions import built_in_packs
from kayfabe.rules.handbook import Entry, Family, handbook
from kayfabe.rules.schema import Gimmick, Pack
from kayfabe.rules.vocabulary import EditionId
from kayfabe.web.live.part import Part

_NUMBERS = ("momentum", "audience", "heat", "control", "injury", "advance", "work", "power", "look", "real")


class NamedMove(Part, frozen=True):
    key: str
    name: str


class Basics(Part, frozen=True):
    moves: tuple[NamedMove, ...]
    """The moves that every player has."""
    numbers: tuple[Entry, ...]
    """What each number on a sheet is for."""
    manoeuvres: tuple[Family, ...]
    rolled_on: dict[str, tuple[str, ...]]
    """For each stat, the names of those moves that can roll it."""


class CardGroup(Part, frozen=True):
    heading: str
    cards: tuple[describe.Card, ...]


class GimmickCards(Part, frozen=True):
    name: str
    groups: tuple[CardGroup, ...]


def digest(packs: tuple[Pack, ...], edition: EditionId) -> str:
    """A hash that changes whenever anything that this module serves would."""
    return hashlib.sha256(_built_in_digest(edition) + msgspec.msgpack.encode(packs)).hexdigest()[:16]


@cache
def _built_in_digest(edition: EditionId) -> bytes:
    # The cards as written, and not only their packs, since a release may reword them.
    book = house_rules(edition)
    cards = [describe.card(book, move) for move in book.moves.values()]
    return hashlib.sha256(msgspec.msgpack.encode((built_in_packs(edition), handbook(), cards))).digest()


def basics(book: Rulebook) -> Basics:
    return Basics(
        moves=tuple(NamedMove(key, book.moves[key].name) for key in book.basic),
        numbers=tuple(handbook().terms(book.edition_id)[term] for term in _NUMBERS),
        manoeuvres=tuple(handbook().families.values()),
        rolled_on={
            stat: tuple(book.moves[key].name for key in book.basic if stat in book.moves[key].roll)
            for stat in book.labels
        },
    )


def gimmick_cards(book: Rulebook, gimmick: Gimmick) -> GimmickCards:
    headed = {
        "You start with": gimmick.moves,
        f"Choose {gimmick.choose} of": gimmick.optional,
        "Your finisher": (gimmick.finisher,),
        "When you are injured": (gimmick.injured,),
    }
    groups = (
        CardGroup(heading, tuple(describe.card(book, book.moves[key]) for key in keys if key in book.moves))
        for heading, keys in headed.items()
    )
    return GimmickCards(gimmick.name, tuple(group for group in groups if group.cards))
