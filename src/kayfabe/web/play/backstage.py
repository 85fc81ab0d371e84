"""What a player does away from the ring: get a wrestler, go through the first night, and tend their career."""

from typing import get_args

from kayfabe.engine.actions.roster.seating import as_played
from kayfabe.engine.model.forms import Offer
from kayfabe.engine.model.state import FirstNightStep
from kayfabe.rules.book import Rulebook, house_rules
from kayfabe.rules.handbook import handbook
from kayfabe.web.live.context import Context
from kayfabe.web.live.part import Part
from kayfabe.web.play.ambitions import Ambitions, ambitions
from kayfabe.web.play.sheet import OwnMove, own_moves
from kayfabe.web.table.buttons import Button, button, buttons
from kayfabe.web.table.people import Stats

QUESTIONS = ("ask_heat", "done_asking", "reopen_questions", "take_back_answer")
_ERRANDS = (*QUESTIONS, "take_over", "last_week", "choose_icon_move", "arrive")
_CAREER = ("advance", "turn", "quit_team", "abandon_lucha", "edit_profile", "leave")


class GimmickChoice(Part, frozen=True):
    offer: Button
    name: str
    text: str
    beginner: bool
    stats: Stats
    moves: tuple[str, ...]


class FreeWrestler(Part, frozen=True):
    """A wrestler whom the player could take, with the stats and moves that they would then have."""

    offer: Button
    stats: Stats
    moves: tuple[OwnMove, ...]


class Guide(Part, frozen=True):
    """The first night's current step."""

    name: str
    text: str
    place: int
    steps: int


class Backstage(Part, frozen=True):
    gimmicks: tuple[GimmickChoice, ...]
    takes: tuple[FreeWrestler, ...]
    guide: Guide | None
    errands: tuple[Offer, ...]
    career: tuple[Button, ...]
    """Empty unless the browser says that the sheet is showing."""
    ambitions: Ambitions
    role_moves: dict[str, tuple[str, ...]]
    """What each Role brings, while there is an Advance to spend."""


def backstage(context: Context) -> Backstage:
    # An Advance's choices are slow to work out, and a phone spends the night on another tab.
    wanted = ("make_wrestler", "take_wrestler", *_ERRANDS, *(_CAREER if "_sheet" in context.params else ()))
    # A host is also offered everyone else's comings and goings, which belong with the host's controls.
    offers = [
        offer
        for offer in context.offers_among(wanted)
        if offer.action not in ("arrive", "leave") or offer.item == context.me
    ]
    gimmicks = [_gimmick(context.book, offer) for offer in offers if offer.action == "make_wrestler"]
    house = house_rules(context.book.edition_id).gimmicks
    advancing = any(offer.action == "advance" for offer in offers)
    return Backstage(
        gimmicks=tuple(sorted(gimmicks, key=lambda each: (each.offer.item in house, not each.beginner))),
        takes=tuple(_free(context, offer) for offer in offers if offer.action == "take_wrestler"),
        guide=_guide(context),
        errands=tuple(offer for offer in offers if offer.action in _ERRANDS),
        career=buttons(offer for offer in offers if offer.action in _CAREER),
        ambitions=ambitions(context),
        role_moves={key: role.moves for key, role in context.book.roles.items()} if advancing else {},
    )


def _free(context: Context, offer: Offer) -> FreeWrestler:
    sheet = as_played(context.table.state, context.show.wrestlers[offer.item])
    return FreeWrestler(
        offer=button(offer),
        stats=Stats(look=sheet.look, power=sheet.power, real=sheet.real, work=sheet.work),
        moves=own_moves(sheet, context.show.lasting, context.book),
    )


def _gimmick(book: Rulebook, offer: Offer) -> GimmickChoice:
    gimmick = book.gimmicks[offer.item]
    stats = gimmick.stats
    return GimmickChoice(
        offer=button(offer),
        name=gimmick.name,
        text=gimmick.text,
        beginner=gimmick.beginner,
        stats=Stats(look=stats.look, power=stats.power, real=stats.real, work=stats.work),
        moves=tuple(book.moves[key].name for key in gimmick.moves + gimmick.optional if key in book.moves),
    )


def _guide(context: Context) -> Guide | None:
    episode, me = context.show.episode, context.show.wrestlers.get(context.me or "")
    if episode.phase != "first_night" or me is None or not me.active:
        return None
    steps, step = get_args(FirstNightStep), handbook().first_night[episode.step]
    return Guide(name=step.name, text=step.players, place=steps.index(episode.step) + 1, steps=len(steps))
