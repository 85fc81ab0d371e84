"""How near the promotion is to growing, and the table's settings."""

from kayfabe.engine.model.forms import Field
from kayfabe.engine.show.episodes import AUDIENCE_A_HEAD
from kayfabe.rules.handbook import handbook
from kayfabe.web.live.context import Context
from kayfabe.web.live.part import Part


class Setting(Part, frozen=True):
    label: str
    value: str


class Fortunes(Part, frozen=True):
    growth: int
    heads: int
    """How many players' wrestlers count toward the Audience threshold."""
    audience: int
    a_head: int
    meanings: dict[str, str]
    """What each of the promotion's Tags and Troubles means."""
    settings: tuple[Setting, ...]


def fortunes(context: Context) -> Fortunes:
    promotion, offer = context.show.promotion, context.offer("edit_settings")
    players = [each for each in context.show.wrestlers.values() if not each.npw and each.active]
    counted = [each for each in players if each.played] or players
    traits = (*promotion.tags, *promotion.troubles)
    settings = [_setting(field) for field in offer.fields if not field.name.startswith("start_")] if offer else []
    momentum = " ".join(map(str, promotion.settings.starting_momentum))
    return Fortunes(
        growth=promotion.growth,
        heads=len(counted),
        audience=sum(each.audience for each in counted),
        a_head=AUDIENCE_A_HEAD,
        meanings={each.name: each.text for each in (*handbook().tags, *handbook().troubles) if each.name in traits},
        settings=(*settings, Setting("Starting Momentum, from 0 Audience up", momentum)),
    )


def _setting(field: Field) -> Setting:
    if field.kind == "flag":
        return Setting(field.label, "Yes" if field.default else "No")
    chosen = next((choice.label for choice in field.choices if choice.id == field.default), None)
    return Setting(field.label, chosen or str(field.default or "No cap"))
