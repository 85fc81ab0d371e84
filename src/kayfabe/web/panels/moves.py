"""The moves of a seat, or of the wrestler in its `for` parameter."""

from typing import NamedTuple

from msgspec.structs import replace

from kayfabe.engine.model.forms import Offer
from kayfabe.engine.model.match import Match
from kayfabe.rules import describe
from kayfabe.rules.book import Rulebook, overrides
from kayfabe.rules.schema import Cost, Move
from kayfabe.web.panels import Context, Inputs, Panel
from kayfabe.web.panels.bearing import on_moves, whose

_FREE = Cost()


def thumb_move(book: Rulebook) -> str | None:
    """The move that a player's screen keeps under the thumb, and so out of the list."""
    return next((key for key in book.basic if key in book.interrupts), None)


class Button(NamedTuple):
    """A move as it is drawn. Unless it has stats to choose from, `offer` is only its face, and seldom changes."""

    offer: Offer
    cost: str
    undecided: bool = False
    """It needs its whole form."""


def button(book: Rulebook, offer: Offer) -> Button:
    move = book.moves.get(offer.item)
    cost = describe.cost(move.cost) if move and move.cost != _FREE else ""
    undecided = any(field.required and field.default is None for field in offer.fields)
    if offer.field("stat") and not undecided:
        return Button(offer, cost)
    target, aim = offer.field("target"), ""
    if target and len(target.choices) > 1 and not undecided:
        aim = next((f"→\u00a0{choice.label}" for choice in target.choices if choice.id == target.default), "")
    return Button(replace(offer, fields=(), hint=" · ".join(filter(None, (cost, aim, offer.hint)))), cost, undecided)


def _walks_out(move: Move) -> bool:
    """One tap on it can throw the match away."""
    if move.before and any(each.effect == "end_match" for each in move.before):
        return True
    return move.target == "tag_partners" and move.full is not None and any(map(overrides, move.full.do))


def _fit(offer: Offer, book: Rulebook, match: Match | None) -> tuple[bool, ...]:
    """Sorts what is due first, then Wrestling and its like, then what belongs to a match. Swerves come last."""
    move = book.moves.get(offer.item)
    if move is None or match is None or not match.has_in_ring(offer.by):
        for_ringside = move is not None and "match_running" in move.needs
        return (not offer.urgent, False, False, offer.field("stat") is None, not for_ringside)
    out_of_turn = move.needs_control and match.control != offer.by
    return (not offer.urgent, _walks_out(move), out_of_turn, offer.field("stat") is None, "in_match" not in move.needs)


def moves(context: Context) -> Inputs:
    show, book, act_for = context.show, context.table.state.book, context.act_for
    who = act_for or context.me
    if who is None or not show.episode.on_air:
        return {}
    offers = context.offers("moves", act_for=act_for)
    if who == context.me:
        docked = thumb_move(book)
        offers = [offer for offer in offers if offer.item != docked]
    ready = sorted((offer for offer in offers if offer.enabled), key=lambda offer: _fit(offer, book, show.match))
    wrestler = show.wrestlers.get(who)
    return {
        "act_for": act_for,
        "ready": tuple(button(book, offer) for offer in ready),
        "unavailable": tuple((offer.item, offer.label, offer.why_not) for offer in offers if not offer.enabled),
        "gimmick": wrestler.gimmick if wrestler else "",
    }


MOVES = Panel("moves", "table/moves.html", moves, held_for=whose, bearing=on_moves)
