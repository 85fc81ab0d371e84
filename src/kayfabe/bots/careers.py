"""What a bot does between segments: Heat questions, Wants, Advances and the rare turn.

A bot that is minding a player's wrestler leaves these to the player, unless the table is unattended.
"""

from kayfabe.bots import lines
from kayfabe.bots.bot_view import BEAT, QUICK, Act, BotView, act
from kayfabe.engine.model.forms import Args, Offer
from kayfabe.engine.model.roster import Wrestler
from kayfabe.rules.vocabulary import FINISHER, STATS

_PURCHASES = {
    "stat": 6.0,
    "move": 3.0,
    "custom": 3.0,
    "role": 9.0,
    "team": 0.4,
    "manager": 0.3,
    "retire": 2.5,
    "audience": 3.0,
}
_WANT_IN_A_WIN, _WANT_OTHERWISE, _TRIGGER_A_NIGHT = 0.4, 0.2, 0.15
"""The story says when these are met, and a bot has none, so it goes by chance."""


def tend(view: BotView, unattended: bool = False) -> Act | None:
    for me in view.bots():
        for step in (_introduce, _want, _claim, _grow, _turn) if me.bot and (unattended or me.player is None) else ():
            if found := step(view, me):
                return found
    return None


def _introduce(view: BotView, me: Wrestler) -> Act | None:
    episode = view.state.episode
    if (
        episode.phase == "first_night"
        and episode.step == "last_week"
        and not me.last_week
        and (line := lines.say(view, "last_week"))
    ):
        return act(me.id, "last_week", line=line)
    if not me.may_ask:
        return None
    if offer := view.offer(me.id, "ask_heat"):
        questions, answerers = offer.fields
        question = view.rng.choice(questions.choices).id if questions.choices else "Who has it in for me?"
        answerer = min(answerers.choices, key=lambda each: 0.4 * me.heat.get(each.id, 0) + view.rng.random())
        return act(me.id, offer, QUICK, question=question, answerer=answerer.id)
    offer = view.offer(me.id, "done_asking")
    return act(me.id, offer, QUICK) if offer else None


def _want(view: BotView, me: Wrestler) -> Act | None:
    if me.want or "want" not in view.book.edition.earned or not (offer := view.offer(me.id, "choose_want")):
        return None
    wants = [choice.id for choice in offer.fields[0].choices] or ["Win a match that matters"]
    return act(me.id, offer, QUICK, want=view.rng.choice(wants))


def _claim(view: BotView, me: Wrestler) -> Act | None:
    """A claim for a Want or an Advance trigger, each at most once a night. Anyone too hurt to wrestle makes one."""
    state, result = view.state, view.state.result
    if result is None or state.episode.phase != "live" or not {"want", "story"} & set(view.book.edition.earned):
        return None
    wrestled = any(me.id in side for side in result.sides) or me.client in result.winners
    won = me.id in result.winners or me.client in result.winners
    chances = {
        "want": (_WANT_IN_A_WIN if won else _WANT_OTHERWISE) * wrestled,
        "story": 1 if me.too_hurt and not me.advances else _TRIGGER_A_NIGHT * me.appeared,
    }
    for claim, chance in chances.items():
        due = (me.id, claim) not in view.tally.claimed and view.whim_of(me.id, state.episode.number, claim) < chance
        if due and (offer := view.offer(me.id, "claim_advance", claim)):
            return act(me.id, offer, BEAT)
    return None


def _grow(view: BotView, me: Wrestler) -> Act | None:
    if me.advanced_role and me.icon_move is None and (offer := view.offer(me.id, "choose_icon_move")):
        return act(me.id, offer, QUICK, move=FINISHER)
    # An Advance also erases an injury, so one is kept back until they must wrestle with it.
    episode = view.state.episode
    show_time = episode.phase == "live" and not episode.segments
    if not me.advances or not (me.too_hurt or (show_time if me.injuries else not episode.on_air and me.advances > 1)):
        return None
    offers = [offer for offer in view.offers_of(me.id, "advance") if offer.item in _PURCHASES]
    offers = [offer for offer in offers if offer.item != "role" or not me.advanced_role]
    offers = [
        offer for offer in offers if offer.item != "retire" or (view.auto and me.injuries and not episode.segments)
    ]
    if not offers:
        return None
    offer = view.rng.choices(offers, [_PURCHASES[offer.item] for offer in offers])[0]
    return act(me.id, offer, QUICK, **_purchase(view, me, offer))


def _purchase(view: BotView, me: Wrestler, offer: Offer) -> Args:
    if not (asked := [field for field in offer.fields if field.name != "heal"]):
        return {}
    rng, ids = view.rng, [choice.id for choice in asked[-1].choices if not choice.why_not]
    match offer.item:
        case "stat":
            return {
                "stat": max((key for key in STATS if key in ids), key=lambda key: getattr(me, key) + 2 * rng.random())
            }
        case "move":
            gimmick = view.book.gimmicks.get(me.gimmick)
            return {"move": rng.choice([key for key in ids if gimmick and key in gimmick.optional] or ids)}
        case "manager":
            return {"name": rng.choice(lines.MANAGERS)}
        case "team":
            allies = [who for who in ids if view.state.is_face(who) == view.state.is_face(me.id)]
            taken = {team.name for team in view.state.teams.values()}
            name = rng.choice([each for each in lines.TEAMS if each not in taken] or lines.TEAMS)
            return {"name": name, "partner": rng.choice(allies or ids)}
    return {asked[0].name: rng.choice(ids)}


def _turn(view: BotView, me: Wrestler) -> Act | None:
    """A change of sides, considered just after a loss. It is likelier when their side is crowded."""
    state = view.state
    if not state.result or me.id not in state.result.losers or state.episode.segments != me.last_seen:
        return None
    roster = state.player_wrestlers()
    crowded = 2 * sum(state.is_face(each.id) == state.is_face(me.id) for each in roster) > len(roster) + 1
    tempted = state.episode.number > 2 and view.whim_of(me.id, state.result.match, "turn") < (0.1 if crowded else 0.02)
    offer = view.offer(me.id, "turn") if tempted and me.id not in view.tally.turned else None
    return act(me.id, offer, BEAT) if offer else None
