"""What a player does in a career: decide, cut a promo that asks for something, and retire."""

from collections.abc import Iterator
from typing import cast

from msgspec.structs import replace

from kayfabe.engine.actions import fields
from kayfabe.engine.actions.moves import declaring  # noqa: F401  It registers `move`.
from kayfabe.engine.actions.registry import ACTIONS, action
from kayfabe.engine.actions.validation import read_args
from kayfabe.engine.career import outcomes, prices, scenes
from kayfabe.engine.history import facts as f
from kayfabe.engine.model.career import Intent, IntentKind
from kayfabe.engine.model.forms import Args, Choice, Field, Offer
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.play import Play
from kayfabe.engine.show import angles, careers, contracts, ladder
from kayfabe.rules import stories

PROMO = "cut_a_promo"
BAD_BLOOD = 3
"""The Heat that counts as a grudge, in someone who is asked to be a partner."""

_INTENTS: dict[IntentKind, tuple[str, str, str]] = {
    "challenge": (
        "Challenge someone",
        "On a 7 or more you get the match, unless the two of you have met enough.",
        "There is nobody to challenge.",
    ),
    "shot": (
        "Demand a title shot",
        "On a 7 or more you get it, if your rank has earned it. If not, you get a chance to climb.",
        "There is no champion to call out.",
    ),
    "partner": (
        "Ask for a partner",
        f"On a 7 or more they say yes. With a grudge or {BAD_BLOOD} Heat it takes a 10.",
        "Everyone is spoken for.",
    ),
    "peace": (
        "Make peace",
        "On a 7 or more, a grudge is forgotten. Calling off a feud takes a 10.",
        "You have no quarrel with anyone.",
    ),
}
"""Each one's label, its hint, and why there is nobody for it."""


def _decide_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not (playing := scenes.current(state)) or (me := seat.wrestler or "") not in scenes.deciding(state):
        return
    mine = scenes.seen_by(playing, me)
    for place, option in enumerate(stories.scenes()[playing.key].options):
        yield Offer(
            f"decide:{place}:{playing.id}",
            "decide",
            scenes.Words(state, mine)(option.label),
            str(place),
            me,
            " · ".join(price.text for price in prices.prices(state, mine, option)),
            why_not=fields.busy(state) or prices.why_not(state, mine, option),
            urgent=True,
        )


@action("decide", "show", "wrestler", _decide_offers)
def _decide(play: Play, offer: Offer, args: Args) -> None:
    playing, me = scenes.current(play.state), offer.by
    assert playing and me
    option, mine = stories.scenes()[playing.key].options[int(offer.item)], scenes.seen_by(playing, me)
    play.set_office(scene=replace(playing, chosen={**playing.chosen, me: int(offer.item)}))
    words = scenes.Words(play.state, mine)
    words.opening()
    for who, text in words.lines(option.lines):
        play.say(who, text)
    outcomes.happen(play, mine, option)
    play.label = f"{play.state.name(me)}'s decision"


def _promo(state: State, seat: Seat) -> Offer | None:
    one = ACTIONS["move"].one
    assert one
    return next(iter(one(state, seat, PROMO)), None)


def _choices(state: State, me: str, kind: IntentKind, reach: tuple[Choice, ...]) -> tuple[Choice, ...]:
    if kind == "shot":
        titles = (each for each in contracts.singles_titles(state) if each.holders and me not in each.holders)
        return tuple(
            Choice(each.id, each.name, f"Held by {state.names(each.holders)}. It takes No. {ladder.cut(state, each)}.")
            for each in sorted(titles, key=lambda each: not ladder.has_earned(state, me, each))
        )
    ranks = {who: place for place, who in enumerate(ladder.standings(state), 1)}
    heat, deeds = state.wrestlers[me].heat, stories.stock().deeds
    memories = (each for each in state.career.memories if each.of == me and each.deed in deeds)
    warm = {each.who: deeds[each.deed].warm for each in memories}
    others = [each.id for each in reach if not each.why_not and not state.wrestlers[each.id].too_hurt]
    if kind == "partner":
        others = [who for who in others if not angles.teams_of(state, who)]
    elif kind == "peace":
        others = [who for who in others if heat.get(who, 0) > 1 or warm.get(who) is False]
    else:
        others = [who for who in others if not any(who in team.members for team in angles.teams_of(state, me))]
    hostility = {who: heat.get(who, 0) + {True: -4, False: 2, None: 0}[warm.get(who)] for who in others}
    others.sort(key=hostility.__getitem__, reverse=kind != "partner")

    def hint(who: str) -> str:
        feeling = {True: "Owes you", False: "Holds a grudge", None: ""}[warm.get(who)]
        place = f"No. {ranks[who]}" if who in ranks else "Champion"
        return " · ".join(filter(None, (place, f"Heat {heat[who]}" if who in heat else "", feeling)))

    return tuple(Choice(who, state.name(who), hint(who)) for who in others)


def _intent_offers(state: State, seat: Seat) -> Iterator[Offer]:
    """Once a night, from someone who is in a segment that is not a match."""
    me, segment = seat.wrestler or "", state.episode.segment
    if not state.career.since or not segment or state.match or me not in segment.who or scenes.deciding(state):
        return
    if scenes.due(state):
        return
    tonight = [each for each in state.career.intents if each.episode == state.episode.number]
    if any(each.who == me or not each.answered for each in tonight) or not (promo := _promo(state, seat)):
        return
    aim = promo.field("target")
    for kind, (label, hint, nobody) in _INTENTS.items():
        choices = _choices(state, me, kind, aim.choices if aim else ())
        teamed = kind == "partner" and any(not team.stable for team in angles.teams_of(state, me))
        why_not = promo.why_not or ("You have a partner." if teamed else None if choices else nobody)
        about = fields.one_of("about", "Which title" if kind == "shot" else "Who", choices)
        form: tuple[Field, ...] = () if why_not else (about, fields.LINE)
        yield Offer(
            f"intent:{kind}",
            "intent",
            label,
            item=kind,
            by=me,
            hint=hint,
            fields=form,
            why_not=why_not,
            bonus=promo.bonus,
        )


@action("intent", "show", "wrestler", _intent_offers)
def _intent(play: Play, offer: Offer, args: Args) -> None:
    """Records what the promo asks for, and makes Cut a Promo. Creative answers once that has resolved."""
    state, about, promo = play.state, args["about"], _promo(play.state, play.seat)
    assert promo and offer.by
    play.emit(f.IntentSaved(Intent(offer.by, cast(IntentKind, offer.item), about, state.episode.number)))
    target, aim = state.titles[about].holders[0] if offer.item == "shot" else about, promo.field("target")
    aimed = {"target": target} if aim and any(each.id == target and not each.why_not for each in aim.choices) else {}
    ACTIONS["move"].perform(play, promo, read_args(promo, {**aimed, "line": args["line"]}))


def _retire_offers(state: State, seat: Seat) -> Iterator[Offer]:
    me, episode = state.wrestlers[seat.wrestler or ""], state.episode
    if state.career.since and me.active and not episode.on_air and state.league.listing(episode.number).finale:
        hint = f"{me.name} enters the Hall of Fame, and you make a new wrestler."
        yield Offer("retire", "retire", "Retire", by=me.id, hint=hint, warning=f"Retire for good? {hint}")


@action("retire", "sheet", "wrestler", _retire_offers, lasts="episode")
def _retire(play: Play, offer: Offer, args: Args) -> None:
    assert offer.by
    careers.depart(play, offer.by, "retired")
    play.label = f"{play.state.name(offer.by)}'s retirement"
