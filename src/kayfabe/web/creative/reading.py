"""What the booth's panels all need from a context."""

from collections.abc import Iterable
from operator import attrgetter

from kayfabe.engine.errors import Refused
from kayfabe.engine.model.forms import Offer
from kayfabe.engine.model.match import Finish
from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.views import CreativeView
from kayfabe.rules.book import Rulebook
from kayfabe.web.panels import Context
from kayfabe.web.panels.bearing import of_everyone, setting, steady


def view_of(context: Context) -> CreativeView:
    assert isinstance(context.view, CreativeView)
    return context.view


def book_of(context: Context) -> Rulebook:
    return context.table.state.book


_fitness = of_everyone(attrgetter("away", "too_hurt"))


@steady
def standing(context: Context) -> object:
    """The office, the rules, and who can be on the show: what an ordinary move leaves as it was."""
    view = view_of(context)
    surprises = [each for each in view.roster.values() if each.hidden]
    return view.office, setting(context), _fitness(context), surprises


def offers_of(context: Context, *actions: str, act_for: str | None = None) -> list[Offer]:
    return [offer for action in actions for offer in context.table.offers_of(context.seat, action, act_for=act_for)]


def first_of(context: Context, action: str, act_for: str | None = None) -> Offer | None:
    return next(iter(offers_of(context, action, act_for=act_for)), None)


def offer_by_id(context: Context, offer_id: str) -> Offer | None:
    try:
        return context.table.offer(context.seat, offer_id)
    except Refused:
        return None


def player_wrestlers(context: Context) -> list[Wrestler]:
    return [each for each in context.show.wrestlers.values() if each.active and not each.npw]


def has_phone(context: Context, wrestler: Wrestler) -> bool:
    return wrestler.player in context.presence.players


def too_early(view: CreativeView) -> bool:
    """Whether the first night has yet to reach the booking, so that there is no show to run."""
    episode = view.show.episode
    return episode.phase == "first_night" and episode.step != "booking" and not view.card


def name_of(view: CreativeView, who: str) -> str:
    """Safe on a screen that the players can see."""
    return view.roster[who].name if who in view.roster and not view.roster[who].surprise else "A surprise"


def names_of(view: CreativeView, ids: Iterable[str]) -> list[str]:
    return [name_of(view, who) for who in ids]


def finish_words(view: CreativeView, book: Rulebook, finish: Finish | None) -> str:
    if finish is None:
        return "Not booked"
    if finish.winner is None:
        return "A no contest"
    return f"{view.roster[finish.winner].name} wins {book.method(finish.method).phrase}"
