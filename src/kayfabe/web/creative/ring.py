"""Creative's hand on a running match: the sealed finish, control, the mic and the entrants."""

from kayfabe.web.creative.reading import book_of, finish_words, offers_of, standing, view_of
from kayfabe.web.panels import Context, Inputs, Panel


def ring(context: Context) -> Inputs:
    view = view_of(context)
    if (match := view.show.match) is None:
        return {"match": None}
    names = {who: each.name for who, each in view.show.wrestlers.items()}
    # While a move is in progress the buttons stay as they are, so that nothing jumps and nothing is redrawn.
    return {
        "match": match.id,
        "finish": finish_words(view, book_of(context), view.booked) if match.format.bookable or view.booked else "",
        "sealed": match.finish is None,
        "rebook": next((offer.id for offer in offers_of(context, "rebook")), None),
        "control": match.control,
        "takers": [(offer.id, offer.item, names[offer.item]) for offer in offers_of(context, "give_control")],
        "mic": _mic(context, match.announcer, names),
        "order": [view.roster[offer.item].name for offer in offers_of(context, "enter")],
    }


def _mic(context: Context, announcer: str | None, names: dict[str, str]) -> list[tuple[str | None, str, str]]:
    """Everyone who could hold it, in a steady order. Whoever has it has no offer."""
    offered = {offer.item: offer.id for offer in offers_of(context, "give_mic")}
    players = [who for who in names if who in offered or who == announcer]
    return [
        (offered.get("creative"), "creative", "Creative"),
        *((offered.get(who), who, names[who]) for who in players),
    ]


RING = Panel("ring", "creative/ring.html", ring, bearing=lambda context: (standing(context), context.show.match))
