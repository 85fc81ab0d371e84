"""A wrestler's moves, in the order in which they are likely to be wanted."""

from collections.abc import Iterable

from kayfabe.engine.model.forms import Field, Offer
from kayfabe.engine.model.match import Match
from kayfabe.engine.model.state import State
from kayfabe.engine.model.steps import Cast
from kayfabe.engine.play import bonuses, repertoire
from kayfabe.rules import describe
from kayfabe.rules.book import Rulebook, overrides
from kayfabe.rules.schema import Cost, Move
from kayfabe.rules.vocabulary import FINISHER
from kayfabe.web.live.context import Context
from kayfabe.web.live.part import Part
from kayfabe.web.table.buttons import Button, button

_FREE = Cost()
_ON_THE_BUTTON = ("target", "stat", "helper", "manoeuvre")

Bonuses = dict[str, dict[str, int]]
"""What each stat adds to the dice, by target. A move with no choice of stat has the one key "".

What Heat adds with a helper is under `helper:` and their id.
"""


class MoveButton(Part, frozen=True):
    offer: Button
    cost: str
    aim: str
    """Whom one tap aims it at, where there is a choice."""
    undecided: bool
    """It cannot be made without its whole form."""
    fields: tuple[Field, ...]
    """For a move with a choice of stat, which is drawn as a small form."""
    bonuses: Bonuses


class ClosedMove(Part, frozen=True):
    key: str
    label: str
    why_not: str


class Moves(Part, frozen=True):
    who: str
    order: tuple[str, ...]
    ready: dict[str, MoveButton]
    closed: tuple[ClosedMove, ...]
    """Empty unless the browser says that their fold is open."""


def moves(context: Context, act_for: str | None) -> Moves | None:
    """The seat's own moves, or those of the wrestler whom it is answering for. None off the air."""
    show, book, state = context.show, context.book, context.table.state
    if (who := act_for or context.me) is None or not show.episode.on_air:
        return None
    docked = thumb_move(book) if who == context.me else None
    offers = context.offers_of("move", act_for=act_for, brief="_closed" not in context.params)
    offers = [offer for offer in offers if offer.item != docked]
    ready = {offer.item: move_button(state, offer) for offer in offers if offer.why_not is None}
    return Moves(
        who=who,
        order=_in_order(ready.values(), book, show.match),
        ready=ready,
        closed=tuple(ClosedMove(each.item, each.label, each.why_not) for each in offers if each.why_not is not None),
    )


def thumb_move(book: Rulebook) -> str | None:
    """The move that a player's screen keeps under the thumb, and so out of the list."""
    return next((key for key in book.basic if key in book.interrupts), None)


def move_button(state: State, offer: Offer) -> MoveButton:
    move = state.book.moves.get(offer.item)
    undecided = any(field.required and field.default is None for field in offer.fields)
    inline = not undecided and offer.field("stat") is not None
    target, aim = offer.field("target"), ""
    if target and len(target.choices) > 1 and not (undecided or inline):
        aim = next((choice.label for choice in target.choices if choice.id == target.default), "")
    return MoveButton(
        offer=button(offer),
        cost=describe.cost(move.cost) if move and move.cost != _FREE else "",
        aim=aim,
        undecided=undecided,
        fields=tuple(field for field in offer.fields if field.name in _ON_THE_BUTTON) if inline else (),
        bonuses=bonuses_by_target(state, offer) if inline else {},
    )


def bonuses_by_target(state: State, offer: Offer) -> Bonuses:
    """The move's bonuses against each target but the default, whose bonuses the offer itself gives."""
    target = offer.field("target")
    if target is None or offer.by is None or offer.bonus is None or (len(target.choices) < 2 and target.required):
        return {}
    helpers = offer.field("helper")
    wrestler, one_way = state.wrestlers[offer.by], offer.field("stat") is None
    move, standing = repertoire.move_of(state.book, wrestler, offer.item), repertoire.standing_rules(state, wrestler)
    found: Bonuses = {}
    for who in (*(choice.id for choice in target.choices), *(() if target.required else (None,))):
        if who != target.default:
            ways = bonuses.ways(state, Cast(offer.by, offer.item, offer.label, who), move, standing)
            found[who or ""] = {"": ways[0].bonus} if one_way else {way.asked: way.bonus for way in ways}
    for helper in helpers.choices if helpers else ():
        cast = Cast(offer.by, offer.item, offer.label, target.default, helper=helper.id, stat="heat")
        ways = bonuses.ways(state, cast, move, standing)
        found[f"helper:{helper.id}"] = {way.asked: way.bonus for way in ways if way.asked == "heat"}
    return found


def _in_order(ready: Iterable[MoveButton], book: Rulebook, match: Match | None) -> tuple[str, ...]:
    """What is due first, then Wrestling and its like, the finisher, and what belongs to a match. Swerves come last."""

    def rank(each: MoveButton) -> tuple[bool, ...]:
        offer, move = each.offer, book.moves.get(each.offer.item)
        if offer.item == FINISHER:
            return (not offer.urgent, False, False, True)
        if move is None or match is None or not match.has_in_ring(offer.by):
            for_ringside = move is not None and "match_running" in move.needs
            return (not offer.urgent, False, False, not each.fields, not for_ringside)
        out_of_turn = move.needs_control and match.control != offer.by
        return (not offer.urgent, _walks_out(move), out_of_turn, not each.fields, "in_match" not in move.needs)

    return tuple(each.offer.item for each in sorted(ready, key=rank))


def _walks_out(move: Move) -> bool:
    """Whether one tap on it can throw the match away."""
    if move.before and any(each.effect == "end_match" for each in move.before):
        return True
    if move.result and any(each.effect == "walk_out" for each in move.result.do):
        return True
    return move.target == "tag_partners" and move.full is not None and any(map(overrides, move.full.do))
