"""The first night, step by step."""

from kayfabe.booking import quick_start
from kayfabe.rules.handbook import handbook
from kayfabe.web.creative.reading import offers_of, player_wrestlers
from kayfabe.web.live.context import Context
from kayfabe.web.live.part import Part
from kayfabe.web.play.backstage import QUESTIONS
from kayfabe.web.table.buttons import Button, button_if, buttons


class NightStep(Part, frozen=True):
    key: str
    name: str
    go: Button | None
    """None for the step that the table is on."""


class FirstNight(Part, frozen=True):
    steps: tuple[NightStep, ...]
    advice: str
    tasks: dict[str, tuple[Button, ...]]
    """What Creative can do on behalf of each player's wrestler."""
    quick_start: tuple[int, ...]
    """The numbers of players for which it can still be used."""


def first_night(context: Context) -> FirstNight | None:
    episode = context.show.episode
    if episode.phase != "first_night":
        return None
    steps, roster = handbook().first_night, player_wrestlers(context)
    ways = {offer.item: offer for offer in context.offers_of("go_to_step")}
    counts = () if quick_start.why_not(context.creative) else quick_start.PLAYERS
    return FirstNight(
        steps=tuple(NightStep(key, step.name, button_if(ways.get(key))) for key, step in steps.items()),
        advice=steps[episode.step].creative,
        tasks={each.id: buttons(offers_of(context, *QUESTIONS, "last_week", act_for=each.id)) for each in roster},
        quick_start=tuple(count for count in counts if count >= max(len(roster), 2)),
    )
