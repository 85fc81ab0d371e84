"""The desk's storylines, and who is in none."""

from kayfabe.booking import storylines
from kayfabe.engine.model.office import Storyline
from kayfabe.web.desk.offers import by_item
from kayfabe.web.live.context import Context
from kayfabe.web.live.part import Part
from kayfabe.web.table.buttons import Button

MOST_FEUDS = 4


class Story(Part, frozen=True):
    storyline: Storyline
    audience: int
    drop: Button | None


class Stories(Part, frozen=True):
    stories: dict[str, Story]
    ranked: tuple[str, ...]
    """The keys of `stories`, the biggest draw first."""
    feuds: tuple[storylines.Feud, ...]
    left_out: tuple[str, ...]


def stories(context: Context) -> Stories:
    view, drop = context.creative, by_item(context, "drop_storyline")
    ranked = {str(each.id): Story(each, audience, drop.get(str(each.id))) for each, audience in storylines.ranked(view)}
    return Stories(
        stories=ranked,
        ranked=tuple(ranked),
        feuds=tuple(storylines.untold_feuds(view)[:MOST_FEUDS]),
        left_out=tuple(storylines.left_out(view)),
    )
