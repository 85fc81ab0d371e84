"""Answering prompts and windows: the spend, the pick, the kick-out, the bid."""

from kayfabe.bots import lines, wrestler
from kayfabe.bots.bot_view import BEAT, QUICK, Act, BotView, act
from kayfabe.bots.judge import Judge
from kayfabe.engine.model.forms import Offer
from kayfabe.engine.model.steps import Cast
from kayfabe.engine.play import repertoire
from kayfabe.rules.schema import Move
from kayfabe.rules.vocabulary import STOP, Tier

_GLORY = 3.0
"""What a Mythic Moment is worth for its own sake."""
_ABSURD = 100.0


def answer(view: BotView) -> Act | None:
    """A bot's answer to the open prompt. None while any person is being asked, since it could close their window."""
    waiting = view.waiting
    if waiting.kind == "roll" and (lift := _put_over(view) or _change_roll(view)):
        return lift
    if view.people_among(waiting.who):
        return None
    stepped_out = [each.id for each in view.bots() if not each.present] if waiting.creative else []
    for who in (*waiting.who, *stepped_out):
        if offers := [offer for offer in view.offers(who, "prompt") if offer.urgent and offer.action != "consent"]:
            return _for_wrestler(view, who, offers)
    return _for_creative(view) if waiting.creative and view.auto else None


def _put_over(view: BotView) -> Act | None:
    match, roll = view.state.match, view.state.roll
    if not match or not roll or not view.is_bot(mic := match.announcer) or roll.tier == "full":
        return None
    assert mic is not None
    friendly = view.state.is_face(mic) == view.state.is_face(roll.who) or view.is_person(roll.who)
    # There is one for each wrestler, so it is saved for a finisher, a botch or a move of their own.
    moment = 0.9 if roll.move not in view.book.basic else 0.4 if roll.tier == "botch" else 0.12
    if view.chance(moment * (1 if friendly else 0.6)) and (offer := view.offer(mic, "put_over")):
        return act(mic, offer, QUICK, line=lines.put_over(view, mic, roll.who))
    return None


def _change_roll(view: BotView) -> Act | None:
    """A move that changes the open roll. Bots keep it for a miss of their own, or of a partner's."""
    state, roll = view.state, view.state.roll
    if not view.book.changing_rolls or not roll or roll.tier not in ("botch", "partial"):
        return None
    for who in filter(view.is_bot, (state.match and state.match.side_of(roll.who)) or (roll.who,)):
        holds = not view.book.changing_rolls.isdisjoint(repertoire.held(state, state.wrestlers[who]))
        keen = holds and view.whim_of(who, roll.id) < (0.8 if roll.tier == "botch" else 0.3)
        if keen and (idea := wrestler.best_move(view, who)):
            return wrestler.make(view, idea)
    return None


def _for_wrestler(view: BotView, me: str, offers: list[Offer]) -> Act:
    by_action = {offer.action: offer for offer in offers}
    if "accept" in by_action:
        return _weigh_roll(view, me, by_action["accept"], by_action.get("mythic"))
    if "pick" in by_action:
        return _pick(view, me, offers)
    if "pass" in by_action:
        return _react(view, me, by_action.get("avoid")) or act(me, by_action["pass"])
    if "bid" in by_action:
        raises = [int(choice.id) for choice in by_action["bid"].fields[0].choices if not choice.why_not]
        return act(me, by_action["bid"], spend=raises[-1] if raises[-1] <= 4 and view.chance(0.7) else 0)
    if "book_result" in by_action:
        sides = [choice.id for choice in by_action["book_result"].fields[0].choices]
        heat = view.state.wrestlers[me].heat
        return act(me, by_action["book_result"], winner=min(sides, key=lambda who: heat.get(who, 0)))
    return act(me, by_action.get("dice") or view.rng.choice(offers), QUICK)


def _weigh_roll(view: BotView, me: str, accept: Offer, mythic: Offer | None) -> Act:
    roll, match = view.state.roll, view.state.match
    assert roll is not None
    spends: dict[Tier, int] = {
        choice.hint: int(choice.id)  # type: ignore[misc]
        for choice in reversed(accept.fields[0].choices)
        if not choice.why_not
    }
    spends = dict(sorted(spends.items(), key=lambda pair: pair[1]))
    judge = Judge(view, me)
    if mythic:
        spends["mythic"] = judge.wrestler.momentum
    tier = next(iter(spends))
    if len(spends) > 1 and (move := _move(view, me, roll.move)):
        worths = judge.tiers(Cast(me, roll.move, target=roll.target, stat=roll.stat), move, *spends)
        net = {
            tier: worth + judge.momentum(-spends[tier]) + _GLORY * (tier == "mythic") + 0.3 * place
            for place, (tier, worth) in enumerate(zip(spends, worths, strict=True))
        }
        tier = max(net, key=net.__getitem__)
    if mythic and tier == "mythic":
        return act(me, mythic)
    # The offer's hint is there while the Announcer can still lift the roll.
    on_the_mic = bool(accept.hint and match and view.is_person(match.announcer))
    return act(me, accept, BEAT, on_the_mic, spend=spends[tier])


def _move(view: BotView, who: str, key: str) -> Move | None:
    try:
        return repertoire.move_of(view.book, view.state.wrestlers[who], key)
    except KeyError:  # Deleted while it was being made.
        return None


def _pick(view: BotView, me: str | None, offers: list[Offer]) -> Act:
    cast, options = view.pick.cast, view.pick.options
    # Creative picks as the NPW on the receiving end would.
    chooser = me or cast.target
    judge = Judge(view, chooser) if chooser in view.state.wrestlers else None
    ideas = []
    for offer in offers:
        option, names = options[offer.item], offer.field("named")
        for named in [choice.id for choice in names.choices if not choice.why_not] if names else [None]:
            aimed = Cast(cast.me, cast.move, target=cast.target, named=named, stat=cast.stat, chooser=cast.chooser)
            worth = judge.option(aimed, option) if judge and offer.item != STOP else 0
            # Nobody can storm out to a match that they are in.
            in_it = offer.item == "upstage" and view.state.match and view.state.match.side_of(named)
            # A move that was made on an open roll was made to change it.
            bends = view.state.roll and not view.state.roll.settled and any(e.effect == "tier" for e in option.do)
            ideas.append((worth + _ABSURD * (bool(bends) - bool(in_it)), offer, named))
    # Every Mythic result is a prize, so the choice among them is mostly taste.
    taste = 8 if (roll := view.state.roll) and (roll.tier, roll.move) == ("mythic", cast.move) else 1
    whims = {offer.item: taste * wrestler.whim(view) for offer in offers}
    _, offer, named = max(ideas, key=lambda idea: idea[0] + whims[idea[1].item] + 0.1 * view.rng.random())
    return act(me, offer, QUICK, **({"named": named} if named else {}))


def _react(view: BotView, me: str, avoid: Offer | None) -> Act | None:
    kind, match, mine = view.waiting.kind, view.state.match, view.state.wrestlers[me]
    if kind == "bad_shit":
        last_legs = mine.injury_boxes - mine.injuries <= 2
        return act(me, avoid, control=True) if avoid and (last_legs or view.chance(0.4)) else None
    if kind == "answer":
        betrays = view.chance(0.05 if view.state.is_face(me) else 0.3) and mine.player is None
        idea = wrestler.best_move(view, me, lambda offer, _: offer.urgent) if betrays else None
        return wrestler.make(view, idea) if idea else None
    if not match or view.tally.since_threat >= 2 or not view.chance(1.9 - 0.8 * view.lateness(match)):
        return None
    sure = wrestler.best_move(view, me, lambda offer, _: offer.item in view.book.interrupts)
    idea = sure or wrestler.best_move(view, me, lambda offer, _: offer.item in view.book.taking_control)
    return wrestler.make(view, idea) if idea else None


def _for_creative(view: BotView) -> Act | None:
    offers = [offer for offer in view.offers(None, "prompt") if offer.urgent and offer.action != "consent"]
    by_action = {offer.action: offer for offer in reversed(offers)}
    if "pick" in by_action:
        return _pick(view, None, offers)
    if "avoid" in by_action and view.chance(0.55):
        return act(None, by_action["avoid"], control=view.chance(0.5))
    if "pass" in by_action:
        match = view.state.match
        if match and view.waiting.kind in ("kick_out", "false_finish") and view.lateness(match) < 0.8:
            for offer in view.offers(None, "moves"):
                if offer.urgent and offer.item in view.book.interrupts:
                    return act(None, offer)
        return act(None, by_action["pass"])
    if tie := by_action.get("settle_tie"):
        return act(None, tie, winner=view.rng.choice(tie.fields[0].choices).id)
    if "early_reveal" in by_action:
        return act(None, offers[0] if view.chance(0.75) else offers[-1])
    return act(None, view.rng.choice(offers), QUICK) if offers else None
