"""Putting a segment on screen, and changing who is in it."""

from collections.abc import Iterable

from msgspec.structs import replace

from kayfabe.engine.history import facts as f
from kayfabe.engine.model.match import Finish, Match, Sides
from kayfabe.engine.model.office import Plan
from kayfabe.engine.model.state import Segment, State
from kayfabe.engine.play import Play, durations, lasting, move_start
from kayfabe.engine.show import careers, promos, ring, tournaments
from kayfabe.rules.schema import Format
from kayfabe.rules.stipulations import MatchRules, combine, conflict


def rules_for(state: State, plan: Plan) -> MatchRules:
    book = state.book
    rules = combine(book, plan.stipulations)
    method = next((book.stakes[key].method for key in plan.stakes if book.stakes[key].method), None)
    # Stakes set the method of a finisher, so a format with no finisher keeps its own method.
    if method is None or (rules.format.finish == "never" and rules.format.method != Format().method):
        return rules
    return replace(rules, format=replace(rules.format, method=method))


def why_not_bookable(state: State, plan: Plan) -> str | None:
    """What is wrong with a match as written, whoever turns up."""
    book, cast = state.book, plan.cast
    if set(plan.stipulations) - book.stipulations.keys() or set(plan.stakes) - book.stakes.keys():
        return "It uses a stipulation or stakes that have been deleted. Edit it first."
    if (title := state.titles.get(plan.title or "")) and title.retired:
        return f"The {title.name} has been retired. Edit the match first."
    if clash := conflict(book, plan.stipulations):
        return clash
    ways_to_win = [book.stakes[key].name for key in plan.stakes if book.stakes[key].method]
    if len(ways_to_win) > 1:
        return f"{ways_to_win[0]} and {ways_to_win[1]} cannot be combined: they are won in different ways."
    for each in (book.stipulations[key] for key in plan.stipulations):
        if not each.format.teams and len(cast) > len(plan.sides):
            return f"{each.name} is everyone for themselves: put each wrestler on a side of their own."
        if not each.format.bookable and any(plan.finishes):
            return f"A {each.name} match has no booking. Leave the winner empty."
    rules = rules_for(state, plan)
    if any(plan.finishes[(rules.format.falls - 1) * len(plan.sides) + 1 :]):
        return "It books more falls than the match can have."
    if stray := [finish.winner for finish in plan.finishes if finish and finish.winner not in (None, *cast)]:
        return f"{state.name(stray[0])} is booked to win, but is not in the match."
    starters = sum(plan.sides[: rules.format.starters or None], ())
    if plan.control and plan.control not in starters:
        return f"{state.name(plan.control)} cannot start with control without starting in the ring."
    if plan.announcer in cast:
        return f"{state.name(plan.announcer)} cannot be the Announcer in their own match."
    return "Choose the title that is at stake." if "championship" in plan.stakes and not plan.title else None


def why_not_fit(state: State, who: str, wrestling: bool) -> str | None:
    wrestler = state.wrestlers[who]
    if not wrestler.available:
        return f"{wrestler.name} is not {'here tonight' if wrestler.active else 'with the promotion'}."
    return f"{wrestler.name} is too hurt to wrestle." if wrestling and wrestler.too_hurt else None


def caution(state: State, cast: Iterable[str]) -> str:
    """What to confirm before these wrestlers go on screen. It forbids nothing."""
    found = (lasting.evacuation(state.book, state.lasting, state.wrestlers[who]) for who in cast)
    return " ".join(filter(None, found))


def why_not_start(state: State, plan: Plan) -> str | None:
    """What stops a plan from going on screen now."""
    for who in plan.cast:
        if reason := why_not_fit(state, who, plan.kind == "match"):
            return reason
    if plan.kind != "match":
        return None
    title = state.titles.get(plan.title or "")
    if title and title.holders and not set(title.holders) & set(plan.cast):
        return f"The {title.name} cannot be at stake without {state.names(title.holders)}."
    return why_not_bookable(state, plan)


def late_surprises(state: State, plan: Plan) -> tuple[str, ...]:
    """The hidden NPWs who enter on their own after the start, and so stay hidden until then."""
    late = plan.sides[rules_for(state, plan).format.starters or len(plan.sides) :]
    return tuple(side[0] for side in late if len(side) == 1 and state.wrestlers[side[0]].hidden)


def surprises(state: State) -> tuple[str, ...]:
    return state.office.surprises if state.match else ()


def build_match(state: State, plan: Plan, match_id: int) -> Match:
    rules = rules_for(state, plan)
    starters = rules.format.starters or len(plan.sides)
    # Those still to come are sorted, so that the match itself gives away nothing of their order.
    unknown = late_surprises(state, plan)
    sides = (*plan.sides[:starters], *sorted(side for side in plan.sides[starters:] if side[0] not in unknown))
    everyone: tuple[str, ...] = sum(sides, ())
    announcer = state.wrestlers.get(plan.announcer or "")
    return Match(
        id=match_id,
        sides=sides,
        legal=tuple(side[0] for side in sides),
        stipulations=plan.stipulations,
        stakes=plan.stakes,
        title=plan.title,
        rules=rules,
        unsigned=tuple(who for who in everyone if rules.format.consent and not state.wrestlers[who].npw),
        opener=plan.control,
        announcer=announcer.id if announcer and announcer.present else None,
        waiting=sum(sides[starters:], ()),
        timer=rules.format.timer or None,
        price=rules.format.price or None,
        surprises=len(unknown),
    )


def start(play: Play, plan: Plan) -> None:
    if play.state.episode.segment:
        play.emit(f.SegmentEnded())
    promised = [each.who for each in lasting.end(play, "next_segment") if play.wrestler(each.who).available]
    match = build_match(play.state, plan, play.next_id()) if plan.kind == "match" else None
    cast = match.wrestlers if match else tuple(dict.fromkeys((*plan.who, *promised)))
    play.emit(f.SegmentStarted(Segment(play.state.episode.segments + 1, plan.kind, cast, plan.label)))
    if match:
        play.emit(f.MatchStarted(match))
        play.emit(f.Sealed(match.id, plan.finishes))
        play.set_office(entry_order=plan.cast, surprises=late_surprises(play.state, plan))
        for who in promised:
            play.note(f"{play.state.name(who)} turns up at ringside.", who)
    for todo in play.state.office.todos:
        if todo.id in plan.settles:
            play.emit(f.TodoDone(todo.id))
    durations.segment_started(play, cast)
    _put_on_screen(play, tuple(dict.fromkeys((*cast, *promised))))
    promos.air(play, plan.post)


def _put_on_screen(play: Play, cast: tuple[str, ...]) -> None:
    for who in cast:
        play.set_sheet(who, last_seen=play.state.episode.segments, hidden=False)
    move_start.meet(play, cast)
    waiting = play.state.match.waiting if play.state.match else ()
    move_start.appear(play, (who for who in cast if who not in waiting))


def _recast(play: Play, cast: tuple[str, ...]) -> None:
    assert play.state.episode.segment is not None
    play.set_episode(segment=replace(play.state.episode.segment, who=cast))
    _put_on_screen(play, cast)


def add(play: Play, who: str, partner: str | None = None) -> None:
    """Brings someone into the running segment. In a match they join `partner`'s side, or make their own."""
    assert play.state.episode.segment is not None
    if (match := play.state.match) is None:
        _recast(play, (*play.state.episode.segment.who, who))
        return
    careers.drop_mic(play, who)
    if partner:
        play.set_match(sides=tuple((*side, who) if partner in side else side for side in match.sides))
    else:
        play.set_match(sides=(*match.sides, (who,)), legal=(*match.legal, who))
    _ask_consent(play, who)
    _recast(play, play.match.wrestlers)


def restage(play: Play, plan: Plan, match: Match) -> None:
    """Puts a match on new terms before its bell. They may have a surprise start in the ring."""
    play.emit(f.MatchStarted(match))
    if surprises(play.state):
        play.set_office(surprises=late_surprises(play.state, plan))
        _recast(play, match.wrestlers)


def send_in(play: Play, who: str) -> None:
    """Brings in an entrant, who may be a surprise."""
    if who in surprises(play.state):
        left = tuple(other for other in surprises(play.state) if other != who)
        play.set_office(surprises=left)
        play.set_match(waiting=(*play.match.waiting, who), surprises=len(left))
        add(play, who)
    ring.enter(play, who)


def _ask_consent(play: Play, who: str) -> None:
    if play.match.format.consent and not play.wrestler(who).npw:
        play.set_match(unsigned=(*play.match.unsigned, who))


def stays_secret(state: State, out: str, substitute: str | None) -> bool:
    """Whether the substitute is a surprise who will enter later, on their own."""
    match = state.match
    assert match is not None
    return bool(substitute and state.wrestlers[substitute].hidden and out in match.waiting and not match.partners(out))


def _swap_in_secret(play: Play, out: str, surprise: str) -> None:
    match, booked = play.match, play.state.booked
    if match.finish and match.finish.winner == out:
        ring.unbook(play)
        ring.seal(play, booked)
    finishes = play.state.office.finishes
    inherited = (replace(each, winner=surprise) if each and each.winner == out else each for each in finishes)
    play.emit(f.Sealed(match.id, tuple(inherited)))
    play.set_office(surprises=(*surprises(play.state), surprise))
    play.set_match(surprises=match.surprises + 1)


def swap(play: Play, out: str, substitute: str | None) -> None:
    """Takes someone out of the running match as if never booked. With one side left, it is called off."""
    tournaments.follow_swap(play, out, substitute)
    if substitute:
        order = (who for who in play.state.office.entry_order if who != substitute)
        play.set_office(entry_order=tuple(substitute if who == out else who for who in order))
    if substitute and stays_secret(play.state, out, substitute):
        _swap_in_secret(play, out, substitute)
        substitute = None
    if not substitute and len(play.match.sides) == 2 and play.match.surprises:
        send_in(play, surprises(play.state)[0])
    match = play.match
    stand_in = (substitute,) if substitute else ()

    def swapped(ids: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(each for who in ids for each in (stand_in if who == out else (who,)))

    sides: Sides = tuple(filter(None, map(swapped, match.sides)))
    if len(sides) < 2:
        play.emit(f.MatchCalledOff())
        return
    heir = next(iter(swapped(match.side_of(out))), None)

    def rebooked(finish: Finish | None) -> Finish | None:
        if finish is None or finish.winner != out:
            return finish
        return Finish(heir, finish.method) if heir else None

    play.emit(f.Sealed(match.id, tuple(map(rebooked, play.state.office.finishes))))
    legal, finish = swapped(match.legal), rebooked(match.finish)
    title = play.state.titles.get(match.title or "")
    defended = not title or not title.holders or bool(set(title.holders) & set(sum(sides, ())))
    play.set_match(
        sides=sides,
        legal=tuple(next((who for who in side if who in legal), side[0]) for side in sides),
        waiting=swapped(match.waiting),
        unsigned=tuple(who for who in match.unsigned if who != out),
        falls=tuple(rebooked(fall) or fall for fall in match.falls),
        finish=finish,
        revealed=match.revealed and finish is not None,
        called=match.called and finish is not None,
        earned=None if match.earned == out else match.earned,
        title=match.title if defended else None,
        stakes=tuple(key for key in match.stakes if defended or key != "championship"),
    )
    if not play.match.in_ring:
        send_in(play, (*play.match.waiting, *surprises(play.state))[0])
    successor = heir if heir in play.match.in_ring else play.match.in_ring[0]
    if match.king == out:
        ring.crown(play, successor)
    if match.control == out:
        ring.give_control(play, successor)
    if substitute:
        careers.drop_mic(play, substitute)
        _ask_consent(play, substitute)
    _recast(play, play.match.wrestlers)
