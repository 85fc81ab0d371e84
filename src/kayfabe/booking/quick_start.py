"""A whole first night in one tap: ready-made wrestlers with Heat, some NPWs, a title and a card."""

from collections.abc import Callable, Iterator
from copy import copy
from functools import partial
from random import Random
from typing import Protocol

from kayfabe.booking import surprise
from kayfabe.booking.drafting import book_it
from kayfabe.engine.batches import QUICK_START, Batch
from kayfabe.engine.errors import Illegal
from kayfabe.engine.model.forms import Command, Offer
from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.model.seats import CREATIVE
from kayfabe.engine.table import Table
from kayfabe.engine.views import CreativeView, creative_view
from kayfabe.rules.book import Rulebook

PLAYERS = range(1, 9)
NPWS = 3
QUESTIONS = 2
TITLE = "World Championship"

Look = Callable[[], CreativeView]


class OffersOf(Protocol):
    """Creative's offers of one action, or with `act_for` that wrestler's."""

    def __call__(self, action: str, /, *, act_for: str | None = None) -> list[Offer]: ...


def why_not(view: CreativeView) -> str | None:
    if view.show.episode.phase != "first_night":
        return "The quick start is for a promotion's first night."
    return "Tonight's card is already booked." if view.card else None


def quick_start(table: Table, rng: Random, players: int) -> Batch:
    """A batch that sets up a first night, for Creative to submit. Whatever the table has made already is kept."""

    def script(copy: Table) -> Iterator[Command]:
        offers_of = partial(copy.offers_of, CREATIVE)
        return _commands(lambda: creative_view(copy.state), offers_of, copy.state.book, rng, players)

    return Batch(QUICK_START, commands=table.rehearse(CREATIVE, script), label="the quick start")


def _commands(look: Look, offers_of: OffersOf, book: Rulebook, rng: Random, players: int) -> Iterator[Command]:
    if players not in PLAYERS:
        raise Illegal(f"The quick start is for {PLAYERS[0]} to {PLAYERS[-1]} players.")
    if reason := why_not(look()):
        raise Illegal(reason)
    hand_made = {each.id for each in _roster(look(), npw=False)}
    for _ in range(players - len(hand_made)):
        offers = surprise.who_wrestle(offers_of("make_wrestler"), book)
        easy = [offer for offer in offers if book.gimmicks[offer.item].beginner]
        yield surprise.wrestler(easy or offers, look().show, rng)
    for _ in range(NPWS - len(_roster(look(), npw=True))):
        yield surprise.npw(look(), rng)
    if not look().show.titles:
        yield _title(look(), book)
    yield from _go_to("heat", offers_of)
    yield from _heat(look(), offers_of, book, rng, hand_made)
    yield from _go_to("booking", offers_of)
    yield from book_it(look, _basic_rules(book), rng)


def _basic_rules(book: Rulebook) -> Rulebook:
    """The book without stipulations or stakes, for a table that is learning the moves."""
    basic = copy(book)
    basic.stipulations, basic.stakes = {}, {}
    return basic


def _roster(view: CreativeView, *, npw: bool) -> list[Wrestler]:
    return [each for each in view.show.wrestlers.values() if each.active and each.npw == npw]


def _is_heel(wrestler: Wrestler, book: Rulebook) -> bool:
    return wrestler.role in book.roles and book.roles[wrestler.role].side == "heel"


def _title(view: CreativeView, book: Rulebook) -> Command:
    """The command that creates a title. An NPW holds it, so that every player can chase it."""
    champion = max(_roster(view, npw=True), key=lambda each: _is_heel(each, book))
    return Command("save_title:_new", {"name": TITLE, "holders": [champion.id]})


def _go_to(step: str, offers_of: OffersOf) -> Iterator[Command]:
    return (Command(offer.id) for offer in offers_of("go_to_step") if offer.item == step)


def _heat(
    view: CreativeView, offers_of: OffersOf, book: Rulebook, rng: Random, hand_made: set[str]
) -> Iterator[Command]:
    """Faces and heels pair off, and each one's rival answers their first question."""
    roster = _roster(view, npw=False)
    heels = [each.id for each in roster if _is_heel(each, book)]
    faces = [each.id for each in roster if each.id not in heels]
    for side, across in ((faces, heels), (heels, faces)):
        for place, who in enumerate(side):
            others = [each.id for each in roster if each.id != who]
            rival = across[place % len(across)] if across else None
            rng.shuffle(others)
            others.sort(key=lambda other: other != rival)
            for answerer in () if who in hand_made else others[:QUESTIONS]:
                for offer in offers_of("ask_heat", act_for=who):
                    if (question := offer.field("question")) and question.choices:
                        args = {"question": rng.choice(question.choices).id, "answerer": answerer}
                        yield Command(offer.id, args, act_for=who)
            if who not in hand_made:
                yield from (Command(offer.id, act_for=who) for offer in offers_of("done_asking", act_for=who))
