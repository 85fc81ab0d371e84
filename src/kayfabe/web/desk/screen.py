"""Creative's desk. Each section is a module here with a field in `Desk`, and a component in `client/desk`."""

from kayfabe.engine.actions.prep.card import own_nights
from kayfabe.web.desk.calendar import Calendar, calendar
from kayfabe.web.desk.card import Card, card
from kayfabe.web.desk.honours import Honours, honours
from kayfabe.web.desk.on_deck import Deck, on_deck
from kayfabe.web.desk.promotion import Fortunes, fortunes
from kayfabe.web.desk.reminders import Reminders, reminders
from kayfabe.web.desk.roster import Roster, roster
from kayfabe.web.desk.stories import Stories, stories
from kayfabe.web.live.context import Context
from kayfabe.web.live.part import Part
from kayfabe.web.live.roles import CREATIVE_ONLY
from kayfabe.web.live.screen import Screen
from kayfabe.web.seats import seating
from kayfabe.web.seats.switching import Booker, as_booker


class Desk(Part, frozen=True):
    claims: tuple[seating.Claim, ...]
    booker: Booker | None
    card: Card
    calendar: Calendar
    reminders: Reminders
    stories: Stories
    on_deck: tuple[Deck, ...]
    roster: Roster
    honours: Honours
    promotion: Fortunes


def desk(context: Context, before: Desk | None) -> Desk:
    bookable = own_nights(context.table.state)
    episode = next((each for each in bookable if str(each) == context.params.get("episode")), bookable[0])
    return Desk(
        claims=seating.claims_for(context.room, context.seat),
        booker=as_booker(context),
        card=card(context, episode),
        calendar=calendar(context),
        reminders=reminders(context, episode),
        stories=stories(context),
        on_deck=on_deck(context),
        roster=roster(context),
        honours=honours(context),
        promotion=fortunes(context),
    )


SCREEN = Screen("desk", "Desk", desk, CREATIVE_ONLY, body_class="tabbed")
