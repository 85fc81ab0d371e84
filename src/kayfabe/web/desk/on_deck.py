"""Creative's ideas for each wrestler."""

from collections import defaultdict

from kayfabe.rules.handbook import handbook
from kayfabe.web.desk.offers import by_item
from kayfabe.web.live.context import Context
from kayfabe.web.live.part import Part
from kayfabe.web.table.buttons import Button


class DeckIdea(Part, frozen=True):
    id: int
    kind: str
    text: str
    use: Button | None
    drop: Button | None


class Deck(Part, frozen=True):
    who: str
    ideas: tuple[DeckIdea, ...]


def on_deck(context: Context) -> tuple[Deck, ...]:
    """One for each player's wrestler, and for any NPW with an idea. Those with ideas come first."""
    view, kinds = context.creative, handbook().on_deck
    use, drop = by_item(context, "use_idea"), by_item(context, "drop_idea")
    ideas: dict[str, list[DeckIdea]] = defaultdict(list)
    for idea in view.office.on_deck:
        kind, key = kinds[idea.kind].name if idea.kind in kinds else idea.kind, str(idea.id)
        ideas[idea.who].append(DeckIdea(idea.id, kind, idea.text, use.get(key), drop.get(key)))
    listed = [each for each in view.roster.values() if (not each.npw or each.id in ideas) and each.active]
    listed.sort(key=lambda each: (each.id not in ideas, each.npw, each.hidden, each.name.casefold()))
    return tuple(Deck(each.id, tuple(ideas.get(each.id, ()))) for each in listed)
