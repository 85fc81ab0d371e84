"""Creative's controls for a running match: the sealed finish, control, the mic and the entrants."""

from kayfabe.web.creative.reading import finish_words
from kayfabe.web.live.context import Context
from kayfabe.web.live.part import Part
from kayfabe.web.table.buttons import Button


class MatchControls(Part, frozen=True):
    finish: str
    """Empty if the match can have no booked finish."""
    can_rebook: bool
    control: tuple[Button, ...]
    mic: dict[str, Button]
    """By wrestler, or "creative". Whoever has it is missing."""
    entry_order: tuple[str, ...]
    """Names, surprises among them."""


def match_controls(context: Context) -> MatchControls | None:
    view = context.creative
    if (match := view.show.match) is None:
        return None
    entrants = context.offers_of("enter") if match.to_come else ()
    return MatchControls(
        finish=finish_words(view.roster, context.book, view.booked) if match.format.bookable or view.booked else "",
        can_rebook=context.offer("rebook") is not None,
        # These leave out `why_not`, which would come and go with every roll. The browser greys them.
        control=tuple(
            Button(each.id, each.action, each.label, each.item) for each in context.offers_of("give_control")
        ),
        mic={each.item: Button(each.id, each.action, each.label, each.item) for each in context.offers_of("give_mic")},
        entry_order=tuple(view.roster[offer.item].name for offer in entrants),
    )
