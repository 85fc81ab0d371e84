"""How a fall is booked, revealed, overridden and decided."""

from kayfabe.engine.history import facts as f
from kayfabe.engine.model.match import NO_CONTEST, Finish, Match
from kayfabe.engine.model.state import State
from kayfabe.engine.model.steps import Cast
from kayfabe.engine.play import Play, move_start
from kayfabe.engine.show import ring
from kayfabe.rules.schema import Format
from kayfabe.rules.vocabulary import FINISHER


def mode(match: Match) -> str:
    """The match's rule for when a finisher is rolled. Once an injury stops the match, Creative calls the finish."""
    return "booked" if match.stopped else match.format.finish


def finish_for(match: Match, winner: str | None, method: str) -> Finish:
    if winner is None or method == NO_CONTEST:
        return Finish(None, NO_CONTEST)
    return Finish((match.side_of(winner) or (winner,))[0], method)


def own_method(match: Match) -> str | None:
    """How the stipulations or stakes say that this match is won, if not by a pinfall."""
    return match.format.method if match.format.method != Format().method else None


def allowed_method(play: Play, method: str) -> str:
    """What a method that a move names comes to in this match: a pinfall in an I Quit match is an "I quit"."""
    match, way = ring.live(play), play.book.methods.get(method)
    if match and way and way.ordinary and way.finisher:
        return own_method(match) or method
    return method


def contenders(match: Match) -> tuple[str, ...]:
    return tuple(who for who in match.wrestlers if who not in match.out)


def needs_finisher(state: State, finish: Finish) -> bool:
    match = state.match
    assert match is not None
    return (
        state.book.method(finish.method).finisher
        and match.would_win(finish.winner)
        and any(not state.wrestlers[who].npw and who not in match.out for who in match.side_of(finish.winner))
    )


def why_no_finisher(state: State, who: str) -> str | None:
    match = state.match
    if match is None or not match.has_in_ring(who):
        return "You are not in a match."
    if not match.bell:
        return "The bell has not rung."
    match mode(match):
        case "never":
            return "This match is not won with a finisher."
        case "open":
            return None if match.control == who else "You do not have control."
        case "earned":
            return None if match.earned == who else "Go for the victory first, with a full hit on Wrestling."
    if not match.called or match.finish is None:
        return "Creative has not called for the finish."
    if match.finish.winner is None:
        return "It ends in a no contest, so nobody hits a finisher."
    if match.finish.winner not in match.side_of(who):
        return "You are not booked to win."
    return None if needs_finisher(state, match.finish) else "This fall takes no finisher. Creative confirms it."


def why_not_confirm(state: State) -> str | None:
    """Why Creative cannot simply confirm the fall."""
    match = state.match
    assert match is not None
    finish, how = match.finish, mode(match)
    if finish is None or (how == "booked" and not match.called):
        return "Reveal the finish first." if how == "booked" else "This match is won in the ring."
    if how == "never" and state.book.method(finish.method).finisher:
        return "This match is won in the ring."
    if finish.winner and not any(map(match.has_in_ring, match.side_of(finish.winner))):
        return f"{state.name(finish.winner)} has yet to enter."
    return f"{state.name(finish.winner)} has a finisher to roll." if needs_finisher(state, finish) else None


def reveal(play: Play, finish: Finish, *, early: bool) -> None:
    match = play.match
    play.emit(f.Revealed(finish, early))
    if not match.revealed and finish.winner and match.would_win(finish.winner):
        losers = (who for who in match.in_ring if who not in match.side_of(finish.winner))
        move_start.fire(play, "booked_to_lose", losers, finish.winner)


def override(play: Play, by: str | None, winner: str | None, method: str = "") -> None:
    """Changes the finish by a move's effect."""
    rebook(play, by, winner, allowed_method(play, method))


def rebook(play: Play, by: str | None, winner: str | None, method: str) -> None:
    """Changes the finish in public, to the method that a person chose."""
    if not (match := ring.live(play)) or match.decided or (winner and winner not in contenders(match)):
        return
    finish = finish_for(match, winner, method or match.format.method)
    if mode(match) == "open" and winner and play.book.method(finish.method).finisher:
        if match.finish:
            ring.unbook(play)
        ring.give_control(play, winner)
        return
    play.emit(f.Overridden(finish, by))
    side = match.side_of(finish.winner)
    if match.earned and (match.earned not in side or not needs_finisher(play.state, finish)):
        play.set_match(earned=None)
    window = ring.pending_window(play)
    if window and window.kind == "kick_out" and window.cast.me not in side:
        ring.escape(play, window, window.cast.target or window.cast.me)


def force_method(play: Play, by: str, method: str) -> None:
    """Changes how the fall ends without saying who wins it."""
    if not (match := ring.live(play)):
        return
    method = allowed_method(play, method)
    if method == NO_CONTEST:
        override(play, by, None)
    elif match.finish:
        override(play, by, match.finish.winner, method)
    else:
        play.set_match(method=method)
        play.note(f"Whoever wins, it will be {play.book.method(method).phrase}.", by)


def decide(play: Play, winner: str | None, method: str = "", *, conclusive: bool = False) -> None:
    """Settles this fall by a move's effect."""
    declare(play, winner, allowed_method(play, method), conclusive=conclusive)


def declare(play: Play, winner: str | None, method: str, *, conclusive: bool = False) -> None:
    """Settles this fall by the method that a person chose, unless something earlier in the move already has."""
    if (match := ring.live(play)) and not match.decided and (winner is None or match.side_of(winner)):
        play.set_match(decided=_as_it_stands(match, winner, method), conclusive=conclusive)


def _as_it_stands(match: Match, winner: str | None, method: str = "") -> Finish:
    booked = match.finish.method if match.finish and match.finish.winner in match.side_of(winner) else ""
    return finish_for(match, winner, method or booked or match.method or match.format.method)


def win_fall(play: Play, cast: Cast, who: str, method: str) -> None:
    # Where finishers come at will, one wins only by going unanswered.
    if (match := ring.live(play)) and not (cast.move == FINISHER and mode(match) == "open"):
        decide(play, who, method)


def attempt_victory(play: Play, who: str, against: str | None) -> None:
    if not (match := ring.live(play)) or not match.bell or match.decided or match.stopped or match.earned:
        return
    # A botched attempt to kick out is part of the same cover, and not a second one.
    if (window := ring.pending_window(play)) and window.kind == "kick_out":
        return
    opponents = match.opponents(who)
    if not match.has_in_ring(who) or not opponents or (match.finish and match.finish.winner not in match.side_of(who)):
        return
    covered = against if against in opponents else opponents[0]
    ring.give_control(play, who)
    defenders = tuple(other for other in opponents if other in match.side_of(covered))
    ring.open_window(play, "kick_out", Cast(who, target=covered), defenders)


def victory_stands(play: Play, who: str) -> None:
    if not (match := ring.live(play)):
        return
    rolls = mode(match) == "earned" and not play.wrestler(who).npw
    if rolls and needs_finisher(play.state, _as_it_stands(match, who)):
        play.set_match(earned=who)
    else:
        decide(play, who)


def near_fall(play: Play, cast: Cast) -> None:
    """Opens the window after a finisher lands: it wins unless someone Interrupts."""
    if (match := ring.live(play)) and not match.decided and not match.stopped and match.has_in_ring(cast.me):
        ring.give_control(play, cast.me)
        ring.open_window(play, "false_finish", cast, (*match.opponents(cast.me), *match.partners(cast.me)))
