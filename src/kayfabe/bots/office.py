"""The automated Creative's desk between segments: the to-do list, feuds and the roster."""

import re
from collections.abc import Iterator

from kayfabe.booking import storylines, surprise
from kayfabe.bots import lines
from kayfabe.bots.bot_view import BEAT, QUICK, UNSEEN, Act, BotView, act
from kayfabe.engine.batches import Batch
from kayfabe.engine.model.forms import Command
from kayfabe.engine.model.office import Storyline, Todo
from kayfabe.engine.model.seats import CREATIVE
from kayfabe.engine.model.state import TOP
from kayfabe.rules.handbook import handbook
from kayfabe.rules.vocabulary import STATS

RIPE, OVERRIPE = 2, 4
"""A feud's age in Episodes: when a clean finish at full Heat settles it, and when any result does."""
_PATIENCE = 2
"""Episodes for which an owed match may wait."""


def clear_todos(view: BotView) -> Iterator[Act]:
    """For each to-do that is due, a way to settle it and then, failing that, to dismiss it."""
    for todo in view.creative.office.todos:
        if found := _clear(view, todo):
            yield found
            yield act(None, f"dismiss:{todo.id}", UNSEEN)


def _clear(view: BotView, todo: Todo) -> Act | None:
    state = view.state
    dismiss = act(None, f"dismiss:{todo.id}", UNSEEN)
    if todo.kind == "promotion_sheet":
        return _grow(view)
    if todo.kind == "stakes":
        return _stakes(view, todo) or dismiss
    who = state.wrestlers.get(todo.who or "")
    if who is None or not who.active:
        return dismiss
    if todo.kind in ("book_match", "stipulation"):
        # One promise of each kind is kept for a wrestler: the latest.
        later = (each for each in view.creative.office.todos if each.id > todo.id)
        superseded = any((each.kind, each.who) == (todo.kind, todo.who) for each in later)
        booked = any(todo.id in plan.settles and not plan.skipped for plan in view.creative.card)
        if not booked and (superseded or state.episode.number - todo.episode > _PATIENCE):
            return dismiss
        return act(None, f"keep:{todo.id}", UNSEEN) if todo.kind == "stipulation" and not todo.kept else None
    if todo.kind == "npw_injury":
        culprit = state.wrestlers.get(todo.against or "")
        if not culprit or culprit.npw or not culprit.active:
            return dismiss
        return _move(view, "legit_badness", culprit.id, lines.say(view, "injury_news", who=who.name))
    if who.npw or todo.kind == "substitute":
        return dismiss
    return _hard_move(view, todo, who.id) if todo.kind == "hard_move" else _soft_move(view, todo, who.id)


def _move(view: BotView, key: str, who: str, line: str, **args: str) -> Act:
    return act(None, f"creative_move:{key}", BEAT, who=who, line=line, **args)


def _foil(view: BotView, todo: Todo, who: str) -> str | None:
    """Never a person's wrestler, since the lines say what the foil does."""
    everyone = view.state.wrestlers.values()
    others = [each.id for each in everyone if each.available and each.id != who and not each.player]
    heat = view.state.wrestlers[who].heat
    return max(others, key=lambda other: (other == todo.against, heat.get(other, 0)), default=None)


def _lines_by_move(view: BotView, kind: str, who: str, other: str | None) -> dict[str, str]:
    """Each soft or hard move with a line for it, leaving out those that have none left while there are others."""
    names = {"who": view.state.name(who), "other": view.state.name(other) if other else "the new signing"}
    told = {move: lines.say(view, f"{kind}.{move}", **names) for move in lines.moves(kind)}
    return {move: line for move, line in told.items() if line} or told


def _hard_move(view: BotView, todo: Todo, who: str) -> Act:
    wrestler, other = view.state.wrestlers[who], _foil(view, todo, who)
    told = _lines_by_move(view, "hard", who, other)
    # The last point of Audience is a job, so it is seldom taken, and never from a person.
    last_point = 0.0 if wrestler.player else 0.6
    weights = {
        "crowd_turns": 3.5 if wrestler.audience > 1 else last_point,
        "wrestler_turns": 2.0 * bool(wrestler.heat.get(other or "")),
    }
    odds = [weights.get(key, 1.0) for key in told]
    if not any(odds):
        return act(None, f"dismiss:{todo.id}", UNSEEN)
    key = view.rng.choices(list(told), odds)[0]
    return _move(view, key, who, told[key], **({"other": other} if key == "wrestler_turns" and other else {}))


def _soft_move(view: BotView, todo: Todo, who: str) -> Act:
    state, other = view.state, _foil(view, todo, who)
    here = state.episode.phase == "live" and state.wrestlers[who].present
    if (
        here
        and view.book.edition.stroke
        and state.stroke is None
        and view.chance(0.25)
        and (about := lines.say(view, "stroke", who=state.name(who)))
    ):
        opposed = [other] if other and state.wrestlers[other].available and view.chance(0.5) else []
        need = str(view.rng.randint(2, 4))
        return act(None, "stroke", BEAT, who=who, against=opposed, need=need, about=about)
    if here and view.chance(0.1) and (about := lines.say(view, "close_call", who=state.name(who))):
        return act(None, "call_roll", BEAT, who=who, stat=view.rng.choice(STATS), about=about)
    key, line = view.rng.choice(list(_lines_by_move(view, "soft", who, other).items()))
    return _move(view, key, who, line)


def _stakes(view: BotView, todo: Todo) -> Act | None:
    stakes = view.book.stakes.get(todo.stakes)
    leaves = stakes and any(effect.effect == "leave_town" for effect in stakes.losers)
    if leaves and any(view.state.wrestlers[who].player for who in todo.losers):
        return None
    if offer := view.offer(None, "settle_stakes", str(todo.id)):
        clock = {"minutes": view.rng.randint(4, 14), "seconds": view.rng.randrange(60)} if offer.fields else {}
        return act(None, offer, BEAT, **clock)
    return None


def _grow(view: BotView) -> Act:
    """Success brings a new Tag, and trades one Trouble for another."""
    promotion, rng = view.state.promotion, view.rng
    tags = [each.name for each in handbook().tags if each.name not in promotion.tags]
    troubles = [each.name for each in handbook().troubles if each.name not in promotion.troubles]
    return act(
        None,
        "edit_promotion",
        QUICK,
        tags=[*promotion.tags, *rng.sample(tags, min(len(tags), 1))],
        troubles=[*promotion.troubles[1:], *rng.sample(troubles, min(len(troubles), 1))],
    )


def _age(view: BotView, storyline: Storyline) -> int:
    began = re.search(r"Episode (\d+)", storyline.notes)
    return view.state.episode.number - int(began[1]) if began else RIPE


def pay_off(view: BotView) -> Act | None:
    """Ends a feud that the match just over has settled."""
    state, result = view.state, view.state.result
    if result is None or not result.winners:
        return None
    ages = {each.who[:2]: _age(view, each) for each in view.creative.office.storylines if len(each.who) > 1}
    if len(both := sum(result.sides, ())) == 2 and result.stipulations and state.episode.number % (RIPE + 1) == 0:
        # A grudge that grew up outside any storyline has its blow-off every third week.
        told = any(set(pair) == set(both) for pair in ages)
        ages |= {} if told else {both: RIPE}
    for each in state.lasting:
        if each.other and (rule := view.book.lasting.get(each.kind)) and rule.until == "feud_end":
            ages[each.who, each.other] = RIPE + 2 * (state.episode.number - each.episode) - 1
    for pair, age in ages.items():
        met = set(pair) == set(sum(result.sides, ()))
        if met and all(state.wrestlers[who].active for who in pair):
            heat, clean = storylines.heat(state.wrestlers, *pair), view.book.method(result.method).finisher
            if (age >= RIPE and heat >= TOP and clean) or (age >= OVERRIPE and heat > 1):
                return act(None, "end_feud", BEAT, who=pair[0], other=pair[1])
    return None


def keep_storylines(view: BotView) -> Act | None:
    """Drops those that are over, and takes up the hottest new feuds, people's first."""
    desk, players = view.creative, view.state.player_wrestlers()
    for each in desk.office.storylines:
        gone = not all(desk.roster[who].active for who in each.who)
        cold = len(each.who) > 1 and storylines.heat(desk.roster, *each.who[:2]) <= 1
        if gone or cold or _age(view, each) > OVERRIPE + 2:
            return act(None, f"drop_storyline:{each.id}", UNSEEN)
    busy = {who for each in desk.office.storylines for who in each.who}
    for each in desk.office.storylines:
        # Every other week a feud draws in partners, so that the two are not always alone in the ring.
        allies = [other.id for other in players if other.id not in busy and other.present]
        if _age(view, each) % 2 == 0 and len(each.who) > 2:
            return act(None, f"save_storyline:{each.id}", UNSEEN, who=each.who[:2])
        if _age(view, each) % 2 and len(each.who) == 2 and allies:
            allies = view.rng.sample(allies, min(len(allies), view.rng.randint(1, 2)))
            return act(None, f"save_storyline:{each.id}", UNSEEN, who=[*each.who, *allies])
    if len(desk.office.storylines) >= max(len(players) // 3, 1):
        return None
    feuds = [feud for feud in storylines.untold_feuds(desk) if not busy & {feud.one, feud.other}]
    if not feuds:
        return None
    feud = max(feuds, key=lambda feud: feud.heat + 2 * view.people_among(feud[:2]) - desk.roster[feud.other].npw)
    name = f"{desk.roster[feud.one].name[:28]} vs. {desk.roster[feud.other].name[:27]}"
    notes = f"Began in Episode {view.state.episode.number}."
    return act(None, "save_storyline:new", UNSEEN, name=name, who=[feud.one, feud.other], notes=notes)


def answer_claims(view: BotView) -> Act | None:
    """Upholds a waiting claim. A bot cannot judge the story, so it takes the player's word."""
    claimed = any(each.claims for each in view.state.wrestlers.values())
    offers = view.offers_of(None, "uphold_claim") if claimed else []
    return act(None, offers[0], BEAT) if offers else None


def lay_to_rest(view: BotView) -> Act | None:
    """Ends the feud of someone too hurt to wrestle, since only an Advance erases an injury."""
    for each in view.state.player_wrestlers() if "feud" in view.book.edition.earned else ():
        if each.too_hurt and not each.advances:
            others = [other.id for other in view.state.wrestlers.values() if other.active and other is not each]
            if rival := max(others, key=lambda other: each.heat.get(other, 0), default=None):
                if not (line := lines.say(view, "shelved", who=each.name, other=view.state.name(rival))):
                    return act(None, "end_feud", BEAT, who=each.id, other=rival)
                commands = (Command("say", {"line": line}), Command("end_feud", {"who": each.id, "other": rival}))
                return Act(CREATIVE, Batch("end_feud", commands=commands, label="the end of the feud"), BEAT)
    return None


def keep_roster(view: BotView) -> Act | None:
    """Between Episodes: a bot who has gone comes back as someone else, and a badly hurt NPW goes home."""
    state = view.state
    if any(each.bot and not each.active and not each.player for each in state.wrestlers.values()):
        offer = view.offer(None, "recast_bot")
        free = [state.wrestlers[choice.id] for choice in offer.fields[0].choices] if offer else []
        heirs = [each for each in free if not each.npw and not each.debuted]
        if not heirs and view.chance(0.65):
            heirs = [each for each in free if each.npw and not each.injuries]
        if offer and heirs:
            return act(None, offer, QUICK, wrestler=heirs[-1].id)
        if offers := view.offers_of(None, "make_wrestler"):
            return Act(CREATIVE, surprise.bot(offers, view.creative.show, view.rng), QUICK)
    for each in state.wrestlers.values():
        if each.npw and each.active and each.too_hurt:
            return act(None, f"release:{each.id}", QUICK)
    return None
