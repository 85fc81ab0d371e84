"""What the parts of the booth all need from a context."""

from collections.abc import Mapping

from msgspec.structs import replace

from kayfabe.engine.model.forms import Offer
from kayfabe.engine.model.match import Finish
from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.views import CreativeView
from kayfabe.rules.book import Rulebook
from kayfabe.web.live.context import Context
from kayfabe.web.table.buttons import Button, button

Roster = Mapping[str, Wrestler]


def offers_of(context: Context, *actions: str, act_for: str | None = None) -> list[Offer]:
    return [offer for action in actions for offer in context.offers_of(action, act_for=act_for)]


def discreet(offer: Offer, label: str = "") -> Button:
    """A button that says nothing secret. A secret warning or refusal is left to its dialog, which is covered."""
    plain = replace(button(offer), label=label or offer.label)
    if not offer.secret:
        return plain
    covered = plain.has_form or bool(offer.warning or offer.why_not)
    return replace(plain, hint="", why_not=None, warning="", has_form=covered)


def player_wrestlers(context: Context) -> list[Wrestler]:
    return [each for each in context.show.wrestlers.values() if not each.npw and each.active]


def plays_itself(context: Context, wrestler: Wrestler) -> bool:
    """Whether a phone or a bot will answer for them."""
    return wrestler.bot or wrestler.player in context.room.presence.players


def too_early(view: CreativeView) -> bool:
    """Whether the first night has yet to reach the booking, so that there is no show to run."""
    episode = view.show.episode
    return episode.phase == "first_night" and episode.step != "booking" and not view.card


def name_of(roster: Roster, who: str) -> str:
    """The wrestler's name, masked if it is a secret, for a screen that the players can see."""
    wrestler = roster.get(who)
    return wrestler.name if wrestler and not wrestler.surprise else "A surprise"


def finish_words(roster: Roster, book: Rulebook, finish: Finish | None) -> str:
    if finish is None:
        return "Not booked"
    if finish.winner is None:
        return "A no contest"
    return f"{roster[finish.winner].name} wins {book.method(finish.method).phrase}"
