"""Who is where in a match: control, tags, entrants, the Hill, and going out."""

from kayfabe.engine.history import facts as f
from kayfabe.engine.model.match import Finish, Match
from kayfabe.engine.model.state import State
from kayfabe.engine.model.steps import Cast, EarlyReveal, Window, WindowKind
from kayfabe.engine.play import Play, casting, move_start
from kayfabe.rules.schema import Format
from kayfabe.rules.stipulations import MatchRules, combine, conflict

PROTECTED = "The revealed winner cannot go out until the booking is changed."


def live(play: Play) -> Match | None:
    """The running match, while its course can still be changed."""
    match = play.state.match
    return match if match and not match.over else None


def give_control(play: Play, who: str) -> None:
    if (match := live(play)) and match.bell and match.has_in_ring(who) and match.control != who:
        play.emit(f.ControlTaken(who))


def open_window(play: Play, kind: WindowKind, cast: Cast, open_to: tuple[str, ...]) -> None:
    play.emit(f.Threatened(kind, cast.me, cast.target))
    play.push(Window(play.next_id(), cast, kind, open_to))


def pending_window(play: Play) -> Window | None:
    return next((step for step in reversed(play.stack) if isinstance(step, Window)), None)


def escape(play: Play, window: Window, who: str) -> None:
    """Closes a window in favour of whoever reacted."""
    play.stack.remove(window)
    play.emit(f.Escaped(window.kind, who))


def tag(play: Play, one: str, other: str) -> None:
    if live(play) and other in casting.members(play.state, one, "tag_partners"):
        play.emit(f.Tagged(one, other) if one in play.match.legal else f.Tagged(other, one))


def walk_out(play: Play, who: str) -> None:
    """Makes a wrestler walk out on their team. They stay on their side, and a partner takes the ring."""
    if not (match := live(play)) or who in match.walked or not match.partners(who):
        return
    heir = next((other for other in match.partners(who) if other not in match.walked), None)
    if heir and who in match.legal:
        play.emit(f.Tagged(who, heir))
    if heir and match.control == who:
        give_control(play, heir)
    play.set_match(walked=(*match.walked, who))


def knock_out(play: Play, who: str) -> None:
    """Eliminates a wrestler from a contest that is not a match. The last one left has won it, and stays."""
    left = casting.on_screen(play.state)
    if who in left and len(left) > 1:
        rest = [other for other in left if other != who]
        play.emit(f.KnockedOut(who, rest[0] if len(rest) == 1 else None))


def add_stipulation(play: Play, key: str) -> bool:
    """Adds a stipulation to the running match. False if it conflicts, or would change how the match is laid out."""
    match, book = play.match, play.book
    terms = (*(each for each in match.stipulations if each in book.stipulations), key)
    if book.stipulations[key].format != Format() or conflict(book, terms):
        return False
    added, rules = combine(book, (key,)), match.rules
    moves = tuple(dict.fromkeys(rules.moves + added.moves))
    rules = MatchRules(rules.format, moves, rules.patches + added.patches, rules.counters | added.counters)
    play.set_match(stipulations=terms, rules=rules)
    play.note(f"The match is now {book.stipulations[key].name}!")
    return True


def enter(play: Play, who: str) -> None:
    if (match := live(play)) and who in match.waiting:
        play.emit(f.Entered(who))
        if not match.in_ring:
            give_control(play, who)
        move_start.appear(play, (who,))


def crown(play: Play, who: str) -> None:
    if (match := live(play)) and match.format.king and match.has_in_ring(who) and match.king != who:
        play.emit(f.Crowned(who))


def protected(state: State, who: str) -> bool:
    """Whether the revealed finish depends on this wrestler staying in."""
    return state.match is not None and state.match.revealed and _carries(state.match, state.match.finish, who)


def _carries(match: Match, finish: Finish | None, who: str) -> bool:
    return finish is not None and finish.winner in match.side_of(who) and not match.partners(who)


def threaten_elimination(play: Play, cast: Cast, who: str) -> None:
    if not (match := live(play)) or match.decided or not match.has_in_ring(who) or protected(play.state, who):
        return
    by = cast.me if cast.me != who else match.control
    threat = Cast(by or who, cast.move, cast.name, who)
    if cast.me != who and match.format.stay_in and not play.wrestler(who).npw:
        if match.control == who:
            give_control(play, cast.me)
        open_window(play, "stay_in", threat, (who,))
    else:
        about_to_go(play, threat)


def about_to_go(play: Play, threat: Cast) -> None:
    assert threat.target is not None
    if not (match := live(play)) or protected(play.state, threat.target):
        return
    if _carries(match, play.state.booked, threat.target):
        play.push(EarlyReveal(play.next_id(), threat))
    else:
        eliminate(play, threat.target, threat.me)


def eliminate(play: Play, who: str, by: str | None) -> None:
    """Takes a wrestler out, and passes on whatever they held."""
    match = play.match
    if _carries(match, play.state.booked, who):
        unbook(play)
    if who in match.waiting:
        play.set_match(waiting=tuple(other for other in match.waiting if other != who))
    play.emit(f.Eliminated(who, by if by != who else None))
    if who in match.legal and (partners := match.partners(who)):
        play.emit(f.Tagged(who, partners[0]))
    if match.earned == who:
        play.set_match(earned=None)
    if who in match.unsigned:
        play.set_match(unsigned=tuple(other for other in match.unsigned if other != who))
    if left := play.match.in_ring:
        heir = by if by in left else left[0]
        if match.king == who:
            crown(play, heir)
        if match.control == who:
            give_control(play, heir)


def seal(play: Play, finish: Finish | None) -> None:
    """Books this fall in secret."""
    fall, finishes = len(play.match.falls), play.state.office.finishes
    earlier = (*finishes, *(None,) * fall)[:fall]
    play.emit(f.Sealed(play.match.id, (*earlier, finish, *finishes[fall + 1 :])))


def unbook(play: Play) -> None:
    seal(play, None)
    play.set_match(finish=None, method=None, revealed=False, called=False)
