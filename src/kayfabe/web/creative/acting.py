"""Playing a wrestler from Creative's screen, so that one screen alone can run the night."""

from collections import defaultdict
from copy import copy

from kayfabe.engine.model.forms import Offer
from kayfabe.web.creative.reading import has_phone, player_wrestlers
from kayfabe.web.panels import Context, Inputs, Panel, moves, prompt
from kayfabe.web.panels.bearing import on_moves


def followed(context: Context) -> str | None:
    """Whom the table is waiting on, if neither a phone nor a bot will answer for them."""
    show = context.show
    waited_on = (show.wrestlers[who] for who in show.waiting.who if who in show.wrestlers)
    return next((each.id for each in waited_on if not each.bot and not has_phone(context, each)), None)


def played(context: Context) -> str | None:
    """Creative's choice, or else the wrestler that the screen follows."""
    chosen = context.show.wrestlers.get(context.act_for or "")
    return chosen.id if chosen and chosen.active and not chosen.npw else followed(context)


def _as_played(context: Context) -> Context:
    theirs = copy(context)
    theirs.params = {"for": who} if (who := played(context)) else {}
    return theirs


def _moves(context: Context) -> Inputs:
    theirs = _as_played(context)
    return moves.moves(theirs) if theirs.act_for else {"act_for": None}


def _on_their_moves(context: Context) -> object:
    return on_moves(_as_played(context)) if played(context) else ()


def _prompt(context: Context) -> Inputs:
    """One that a phone will answer is kept a tap away, so that Creative does not answer it by accident."""
    show, theirs = context.show, _as_played(context)
    waiting = show.waiting
    announcer = show.wrestlers.get(show.match.announcer or "") if show.match else None
    announcing = waiting.kind == "roll" and announcer and not announcer.bot and not has_phone(context, announcer)
    if waiting.prompt is not None and waiting.who and not (waiting.creative or theirs.act_for or announcing):
        return {"on_phone": waiting.who[0], "name": show.wrestlers[waiting.who[0]].name}
    return prompt.prompt(theirs)


def npws(context: Context) -> Inputs:
    wrestlers, theirs = context.show.wrestlers, defaultdict[str, list[Offer]](list)
    for offer in context.offers("moves"):
        if offer.enabled and offer.by:
            theirs[offer.by].append(offer)
    return {"npws": [(who, wrestlers[who].name, offers) for who, offers in theirs.items()]}


def cast(context: Context) -> Inputs:
    show = context.show
    wrestling = show.match.wrestlers if show.match else ()
    here = [
        each for each in player_wrestlers(context) if show.episode.on_air and (each.present or each.id in wrestling)
    ]
    return {
        "cast": [(each.id, each.name) for each in here],
        "played": played(context),
        "followed": followed(context),
    }


CAST = Panel("cast", "creative/cast.html", cast)
MOVES = Panel(moves.MOVES.id, moves.MOVES.template, _moves, held_for=played, bearing=_on_their_moves)
PROMPT = Panel("prompt", "creative/prompt.html", _prompt)
NPWS = Panel("npws", "creative/npws.html", npws, held_for=lambda context: None)
