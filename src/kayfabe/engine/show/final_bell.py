"""Awarding a fall, and everything that follows the final bell."""

from kayfabe.engine.history import facts as f
from kayfabe.engine.model.angles import Contract
from kayfabe.engine.model.match import NO_CONTEST, Finish, Match, Result
from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.model.state import TOP
from kayfabe.engine.model.steps import Cast
from kayfabe.engine.play import Play, casting, durations, lasting, move_start, numbers
from kayfabe.engine.show import finishes, ladder, tournaments
from kayfabe.text.phrases import fill


def advance_match(play: Play) -> bool:
    """Takes the match one step on after a move has fully resolved. False when there is nothing to do."""
    match = play.match
    if match.over:
        tournaments.conclude(play, match.over)
        ladder.record(play, match.over)
        play.emit(f.MatchEnded(match.over))
    elif play.moved and not match.decided:
        play.moved = False
        move_start.fire(play, "move_resolved", match.in_ring)
    elif match.decided:
        _award(play, match.decided)
    else:
        return _stop_for_injury(play) or _last_one_in(play)
    return True


def _stop_for_injury(play: Play) -> bool:
    match = play.match
    if match.stopped or not match.format.injury_stops or not match.bell:
        return False
    hurt = [who for who in match.in_ring if play.wrestler(who).too_hurt]
    if not hurt:
        return False
    play.set_match(stopped=True, earned=None)
    if len(hurt) == len(finishes.contenders(match)):
        play.note("Nobody can go on.")
        finishes.decide(play, None)
    else:
        play.note(f"{play.state.names(hurt)} cannot go on. It is time for the finish.")
    return True


def _last_one_in(play: Play) -> bool:
    match = play.match
    left = finishes.contenders(match)
    if not match.out or match.surprises or len({match.side_of(who) for who in left}) > 1:
        return False
    method = (match.format.king and finishes.own_method(match)) or "elimination"
    finishes.decide(play, left[0] if left else None, method, conclusive=True)
    return True


def _award(play: Play, finish: Finish) -> None:
    match = play.match
    last = match.conclusive or finish.winner is None or match.would_win(finish.winner)
    play.emit(f.FallWon(finish, last, match.side_of(finish.winner)))
    if not last:
        return
    winners = match.side_of(finish.winner)
    result = Result(
        match=match.id,
        sides=match.sides,
        winners=winners,
        method=finish.method if winners else NO_CONTEST,
        falls=play.match.falls,
        stipulations=match.stipulations,
        stakes=match.stakes,
        title=match.title,
        title_changed=_move_title(play, match, winners, finish.method),
    )
    play.set_match(over=result)
    if play.book.awards_contract(match.stakes):
        play.emit(f.ContractWon(Contract(play.next_id(), _scorer(play, winners) if winners else None, match=match.id)))
    _pay_heat(play, match)
    raise_stakes(play, result)
    lasting.end_for_match(play, match)
    _fire_triggers(play, result)
    _pay_method(play, result)
    durations.match_ended(play, result)


def _pay_method(play: Play, result: Result) -> None:
    """When a stipulation's automatic ending is called early, pays what it would have, such as the Hill's Audience."""
    moves = {key: play.book.moves[key] for key in play.match.rules.moves if key in play.book.moves}
    endings = {
        key: (move.name, move.result.do)
        for key, move in moves.items()
        if move.trigger and move.result
        if any((each.effect, each.who, each.what) == ("end_match", "me", result.method) for each in move.result.do)
    }
    if not endings or any(f"{who}:{key}" in play.fired for who in result.winners for key in endings):
        return
    key, (name, effects) = next(iter(endings.items()))
    for who in result.winners:
        play.push_effects(Cast(who, key, name), tuple(each for each in effects if each.effect != "end_match"))


def _scorer(play: Play, winners: tuple[str, ...]) -> str:
    roll = play.state.roll
    return roll.who if roll and roll.who in winners else play.match.legal_for(winners[0]) or winners[0]


def _move_title(play: Play, match: Match, winners: tuple[str, ...], method: str) -> bool:
    title = play.state.titles.get(match.title or "")
    if not title or not winners or not play.book.method(method).moves_title or set(winners) & set(title.holders):
        return False
    holders = winners if title.tag else (_scorer(play, winners),)
    play.emit(f.TitleWon(title.id, holders, match.id))
    for who in holders:
        numbers.earn(play, who, "title", "winning a title")
    return True


def paying_rival(match: Match, wrestler: Wrestler) -> str | None:
    """The opponent with whom their Heat, as it stands, will earn them Audience at the final bell."""
    if wrestler.npw or not match.format.heat_pays:
        return None
    side = match.side_of(wrestler.id)
    return next((other for other in match.wrestlers if other not in side and wrestler.heat.get(other, 0) >= TOP), None)


def _pay_heat(play: Play, match: Match) -> None:
    for who in match.wrestlers:
        if rival := paying_rival(match, play.wrestler(who)):
            play.note(f"The crowd came to see {play.state.name(who)} get at {play.state.name(rival)}.", who)
            numbers.audience(play, Cast(who, target=rival), who, 1)


def raise_stakes(play: Play, result: Result) -> None:
    """Puts each forfeit on Creative's to-do list."""
    names = play.state.names
    for key in result.stakes if result.winners else ():
        if (stakes := play.book.stakes.get(key)) and stakes.needs_settling:
            sides = {"winners": names(result.winners), "losers": names(result.losers)}
            text = fill(stakes.consequence or stakes.name, sides)
            play.add_todo(
                "stakes",
                text,
                result.winners[0],
                result.losers[0],
                stakes=key,
                losers=result.losers,
                match=result.match,
            )


def _fire_triggers(play: Play, result: Result) -> None:
    # Each is pushed ahead of the last, so the winners' run first.
    state = play.state
    clients = {each.id: casting.client_of(state, each.id) for each in state.player_wrestlers() if each.present}
    move_start.fire(play, "match_end", sum(result.sides, ()))
    move_start.fire(play, "client_loses", (who for who, client in clients.items() if client in result.losers))
    move_start.fire(play, "client_wins", (who for who, client in clients.items() if client in result.winners))
    move_start.fire(play, "lose", result.losers, result.winners[0] if result.winners else None)
    move_start.fire(play, "win", result.winners)
