"""Whose turn it is in a segment or a match, and how an automated Creative paces it.

Nothing here reads Creative's view, so nothing that happens before the reveal can depend on the finish.
"""

from kayfabe.bots import lines, wrestler
from kayfabe.bots.bot_view import BEAT, QUICK, SCENE, Act, BotView, act
from kayfabe.engine.actions.show.hosting import floor
from kayfabe.engine.model.forms import Offer
from kayfabe.engine.model.match import Match
from kayfabe.engine.model.state import Segment
from kayfabe.engine.show import finishes
from kayfabe.rules.schema import Move
from kayfabe.rules.vocabulary import FINISHER

LONGEST_SPELL = 3
_ON_THE_APRON = 2
"""Beats after which a person's partner tags them in."""
_MOVES_IN_A_SCENE = 2
_MOST_ENTRANCES = 4
"""In a larger match, an automated Creative rings the bell without them."""
_WORTH_DOING = 1.5
_OVERTIME = 2.0
"""How far past its length a match may run before the bots stop and wait for a person to call the finish."""


def segment_act(view: BotView, segment: Segment) -> Act | None:
    turns = view.tally.turns
    if view.auto and not view.tally.framed and (line := lines.frame(view, segment)):
        return act(None, "say", QUICK, line=line)
    for who in sorted(filter(view.is_bot, segment.who), key=turns.__getitem__):
        if turns[who] < _MOVES_IN_A_SCENE - (len(segment.who) > 3):
            idea = wrestler.best_move(view, who)
            if idea and (idea.worth > _WORTH_DOING or not turns[who]):
                return wrestler.make(view, idea, view.people_among(floor(view.state)))
    if view.auto and not floor(view.state) and (offer := view.offer(None, "end_segment")):
        return act(None, offer, QUICK if view.people_among(segment.who) else SCENE)
    return None


def match_act(view: BotView, match: Match) -> Act | None:
    if not match.bell:
        return _entrances(view, match)
    if match.called or match.earned:
        return _finish(view, match)
    run = (_officiate(view, match) or _back_to_a_person(view, match)) if view.auto else None
    return run or _cut_in(view, match) or _offence(view, match)


def _entrances(view: BotView, match: Match) -> Act | None:
    for who in filter(view.is_bot, match.unsigned):
        if offer := view.offer(who, "consent", "agree"):
            return act(who, offer, QUICK)
    if match.unsigned:
        return None
    if view.auto and (stand_in := _replace_ducker(view, match)):
        return stand_in
    if view.auto and not view.tally.framed and (line := lines.introduce(view, match)):
        return act(None, "say", QUICK, line=line)
    if view.auto and len(match.in_ring) <= _MOST_ENTRANCES:
        offer = view.offer(None, "next_entrance")
        if offer and offer.item not in floor(view.state):
            return act(None, offer, SCENE)
    for who in filter(view.is_bot, match.in_ring):
        if not view.tally.turns[who] and view.whim_of(who, match.id) < 0.6 and len(match.in_ring) <= 4:
            idea = wrestler.best_move(view, who, lambda offer, _: offer.item in ("cheap_heat", "work_the_audience"))
            if idea:
                return wrestler.make(view, idea)
    if view.auto and not floor(view.state) and (offer := view.offer(None, "ring_bell")):
        return act(None, offer, QUICK if view.people_among(match.in_ring) else BEAT)
    return None


def _replace_ducker(view: BotView, match: Match) -> Act | None:
    state = view.state
    for each in state.lasting:
        rule = view.book.lasting.get(each.kind)
        just_now = (each.episode, each.segment) == (state.episode.number, state.episode.segments)
        ducked = rule and rule.binds == "avoid" and just_now and match.side_of(each.who)
        if ducked and (offer := view.offer(None, "substitute")):
            npws = (choice.id for choice in offer.fields[1].choices if state.wrestlers[choice.id].npw)
            return act(None, offer, out=each.who, substitute=next(npws, None))
    return None


def _changes_finish(view: BotView, offer: Offer) -> bool:
    return offer.item in view.book.overriding


def _from_ringside(offer: Offer, move: Move) -> bool:
    return "match_running" in move.needs or "client_in_match" in move.needs


def _walk_out(view: BotView, match: Match, me: str) -> Act | None:
    """Now and then a heel leaves a partner to take the loss alone."""
    if "walk_out" not in view.book.moves or view.state.is_face(me) or view.whim_of(me, match.id, "walk_out") >= 0.3:
        return None
    idea = wrestler.best_move(view, me, lambda offer, _: offer.item == "walk_out")
    return wrestler.make(view, idea) if idea else None


def _finish(view: BotView, match: Match) -> Act | None:
    """The finish is out. Whoever it goes against has one try at changing it."""
    winners = match.side_of(match.finish.winner if match.finish else match.earned)
    for each in view.bots() if match.called else ():
        losing = match.has_in_ring(each.id) and each.id not in winners
        managing = each.present and not match.side_of(each.id) and match.has_in_ring(each.client)
        if each.id not in view.tally.since_call and (losing or (managing and each.client not in winners)):
            idea = wrestler.best_move(
                view, each.id, lambda offer, move: _changes_finish(view, offer) and offer.item != "run_in"
            )
            # Most nights a professional does the job that they were given.
            if idea and idea.worth > _WORTH_DOING and view.whim_of(each.id, match.id, match.falls) < 0.35:
                return wrestler.make(view, idea)
            if losing and (walk_out := _walk_out(view, match, each.id)):
                return walk_out
    if floor(view.state):
        return None
    if view.auto and match.to_come and (offer := view.offer(None, "enter")):
        return act(None, offer)
    if not view.people_among(who for who in winners if finishes.why_no_finisher(view.state, who) is None):
        for who in sorted(filter(view.is_bot, winners), key=lambda who: who not in match.legal):
            # With a person as Creative nobody holds the floor, so the pause is their only chance to override.
            if finisher := wrestler.finisher(view, who, not view.auto and view.people_among(match.in_ring)):
                return finisher
    offer = view.offer(None, "finish") if view.auto else None
    return act(None, offer) if offer else None


def _officiate(view: BotView, match: Match) -> Act | None:
    """Entrants, and the call for the finish."""
    tally, late, mode = view.tally, view.lateness(match), finishes.mode(match)
    due = len(match.in_ring) < 2 or tally.beats - tally.last_entrant >= 2
    if match.to_come and due and (offer := view.offer(None, "enter")):
        return act(None, offer)
    if mode != "booked":
        offer = view.offer(None, "finish") if match.finish and late >= 0.5 else None
        return act(None, offer) if offer else None
    hurt = any(view.state.wrestlers[who].too_hurt for who in match.in_ring)
    asked = bool(match.asked_for_finish) and not match.to_come
    # A match of eliminations is given time to end by them.
    time = late >= (_OVERTIME if match.format.starters else 1) and not match.to_come
    if (match.stopped or hurt or asked or time) and (offer := view.offer(None, "reveal")):
        if not offer.fields:
            return act(None, offer, SCENE, view.is_person(match.control) and not asked)
        fit = [who for who in match.in_ring if not view.state.wrestlers[who].too_hurt]
        return act(None, offer, SCENE, winner=view.rng.choice(fit or list(match.in_ring)))
    return None


def _back_to_a_person(view: BotView, match: Match) -> Act | None:
    """The match comes back to a person after one spell, even if they never step in."""
    tally, holder = view.tally, match.control
    people = [who for who in match.in_ring if view.is_person(who) and who not in match.walked]
    if not people or holder is None or view.is_person(holder) or match.stopped:
        return None
    idle = tally.beats - max(tally.in_charge.get(who, 0) for who in people)
    who = min(people, key=lambda who: (tally.turns[who], who not in match.legal))
    legal = match.legal_for(who) or who
    if idle < (LONGEST_SPELL if view.is_person(legal) else _ON_THE_APRON):
        return None
    if holder != legal:
        return _give_control(view, legal)
    tags = view.offers(None, "moves") if view.state.wrestlers[legal].npw else view.offers(legal, "moves")
    offer = next((each for each in tags if each.by == legal and each.item in ("tag", "npw_tag")), None)
    return act(legal if offer.item == "tag" else None, offer, QUICK, target=who) if offer else None


def _cut_in(view: BotView, match: Match) -> Act | None:
    """Someone without control may want a word: an Interrupt, a manager's trick, a Run-In."""
    tally = view.tally
    if tally.spell < 1 + view.is_person(match.control) or match.stopped or view.lateness(match) > _OVERTIME:
        return None
    bots = [each for each in view.bots() if each.present and each.id not in (match.control, tally.mover)]
    view.rng.shuffle(bots)
    for each in bots:
        idea = None
        if match.has_in_ring(each.id):
            partner = match.control in match.side_of(each.id)
            if view.chance(0.2 if partner else min(0.3 * tally.spell, 0.8) / max(len(match.in_ring) - 1, 1)):
                idea = wrestler.best_move(view, each.id, lambda _, move: not move.needs_control)
        elif not match.side_of(each.id):
            grudge = max((each.heat.get(who, 0) for who in match.in_ring), default=0)
            managing = match.has_in_ring(each.client)
            if view.chance(0.35 if managing else 0.005 * grudge * (not tally.tonight[each.id, "run_in"])):
                idea = wrestler.best_move(view, each.id, _from_ringside)
        if idea and idea.worth > 0.6:
            return wrestler.make(view, idea, view.is_person(match.control))
    return None


def _offence(view: BotView, match: Match) -> Act | None:
    """Whoever has control uses it, for a spell."""
    holder = match.control
    if holder is None or match.stopped or not match.opponents(holder):
        return None
    if view.is_person(holder):
        return _hand_over(view, match) if view.auto and not floor(view.state) else None
    reactable = any(view.is_person(who) and _could_cut_in(view, who) for who in match.in_ring)
    if view.state.wrestlers[holder].npw:
        return _run_npw(view, match, holder, reactable) if view.auto else None
    late = view.lateness(match)
    if not view.auto and finishes.mode(match) == "booked" and late >= 1:
        if not match.asked_for_finish and (offer := view.offer(holder, "ask_for_finish")):
            return act(holder, offer)
        if late > _OVERTIME:
            return None
    if view.tally.spell >= LONGEST_SPELL + (0 if view.auto else 3) and not _closing_in(view, match, holder):
        return _hand_over(view, match) if view.auto else None
    idea = wrestler.best_move(view, holder, lambda offer, _: offer.item != FINISHER or late >= 0.5)
    if idea:
        return wrestler.make(view, idea, reactable)
    return _hand_over(view, match) if view.auto else None


def _closing_in(view: BotView, match: Match, holder: str) -> bool:
    """Late in a match that is won in the ring, players who can Interrupt are left to it."""
    npws = any(view.state.wrestlers[who].npw for who in match.opponents(holder))
    return view.lateness(match) >= 1 and finishes.mode(match) != "booked" and not npws


def _could_cut_in(view: BotView, who: str) -> bool:
    return bool(view.offers(who, "moves"))


def _hand_over(view: BotView, match: Match) -> Act | None:
    """Control goes to whoever has had least of it, and to people first."""
    assert match.control is not None
    wrestlers, turns = view.state.wrestlers, view.tally.turns
    others = [who for who in match.opponents(match.control) if who in match.legal] or match.opponents(match.control)
    if not others:
        return None
    heir = min(
        others, key=lambda who: turns[who] + 3 * wrestlers[who].npw - 2 * view.is_person(who) + view.rng.random()
    )
    return _give_control(view, heir)


def _give_control(view: BotView, heir: str) -> Act | None:
    seizes = (offer for offer in view.offers(None, "moves") if offer.by == heir and offer.item == "npw_control")
    offer = (next(seizes, None) if view.state.wrestlers[heir].npw else None) or view.offer(None, "give_control", heir)
    return act(None, offer, QUICK) if offer else None


def _run_npw(view: BotView, match: Match, npw: str, reactable: bool) -> Act | None:
    """An NPW's spell is one thing that the match allows or one line of narration, and then control goes back."""
    state, late = view.state, view.lateness(match)
    players_left = any(not state.wrestlers[who].npw for who in finishes.contenders(match))
    if view.tally.spell and players_left:
        return _hand_over(view, match)
    urges = {
        "npw_tag": 0.0 if view.just_tagged(npw) else 0.25,
        "npw_take_hill": 0.5, "npw_tick": 0.5 if players_left else 1.0, "npw_bad_shit": 0.5,
        "npw_eliminate": 0.15 * len(match.in_ring) + late - 0.4 if players_left else 1.0,
        "npw_go_for_victory": late - 0.2, "npw_finisher": late - 0.2,
    }  # fmt: skip
    for offer in view.offers(None, "moves"):
        if offer.by == npw and view.chance(urges.get(offer.item, 0.3)):
            aim = offer.field("target")
            target = {"target": view.rng.choice(aim.choices).id} if aim else {}
            return act(None, offer, BEAT, reactable, **target)
    if view.tally.spell:
        return _hand_over(view, match)
    return act(None, "say", BEAT, reactable, line=lines.npw_offence(view, npw, match.opponents(npw)[0]))
