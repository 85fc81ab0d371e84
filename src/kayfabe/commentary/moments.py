"""What there is to say about everything that is not a move. `state` is from just before the fact."""

from kayfabe.commentary.moves import Topic, feuding, opponent, side
from kayfabe.commentary.phrasebook import phrases
from kayfabe.engine.history import facts as f
from kayfabe.engine.model.match import Match
from kayfabe.engine.model.state import State


def topic(state: State, fact: f.Fact) -> Topic | None:
    match fact:
        case f.EpisodeStarted():
            return Topic(("on_air",), colour=("opening",), chatty=1)
        case f.EpisodeEnded():
            return Topic(("off_air",))
        case f.TopSpotChanged(held=True):
            return Topic(("top_spot",), fact.who)
        case f.Grew():
            return Topic(("grew",))
        case f.MatchStarted():
            return _entrance(state, fact.match)
        case f.MatchCalledOff():
            return Topic(("called_off",))
        case f.NumberChanged(number="injuries") if fact.by > 0 and state.match:
            return Topic(("injury",), fact.who, opponent(state, fact.who), colour=("hurt",))
        case f.PutOver():
            return Topic(("put_over",), fact.roll.who, fact.announcer)
        case f.TitleWon() if fact.holders and fact.match is not None:
            words = {"title": state.titles[fact.title].name, "team": state.names(fact.holders)}
            return Topic(("new_champion",), words=words)
        case f.Turned() if role := state.book.roles.get(fact.role):
            return Topic((f"turn.{role.side}",), fact.who)
        case f.TeamLeft() if fact.betrayed:
            return Topic(("betrayal",), fact.who, fact.betrayed[0])
        case f.CashedIn():
            return Topic(("cash_in",), fact.who, fact.champion)
        case f.Forfeited():
            return Topic((f"forfeit.{fact.what}",), fact.who)
        case f.FeudEnded():
            return Topic(("feud_over",), fact.who, fact.other)
        case f.Departed() if not state.wrestlers[fact.who].hidden:
            return Topic(("departed",), fact.who)
    return _in_the_ring(state, state.match, fact) if state.match else None


def _in_the_ring(state: State, match: Match, fact: f.Fact) -> Topic | None:
    match fact:
        case f.BellRang():
            return Topic(("bell",), match.opener, opponent(state, match.opener))
        case f.Tagged():
            return Topic(("tag",), fact.legal, fact.out)
        case f.Entered():
            return Topic(("entered",), fact.who, colour=(side(state, fact.who),))
        case f.Eliminated():
            return Topic(("eliminated",), fact.who, fact.by, colour=("eliminated",))
        case f.Crowned():
            return Topic(("crowned",), fact.who)
        case f.Threatened():
            return Topic((f"threat.{fact.kind}",), fact.by, fact.who or opponent(state, fact.by))
        case f.Escaped():
            colour = ("near_fall",) if fact.kind in ("kick_out", "false_finish") else ()
            return Topic((f"escape.{fact.kind}",), fact.who, opponent(state, fact.who), colour=colour, chatty=0.7)
        # The announcers keep kayfabe: they sense the end, and never say who is booked to win.
        case f.Revealed(early=False):
            return Topic(("closing",))
        case f.Overridden() if fact.by:
            return Topic(("swerve",), fact.by)
        case f.FallWon():
            return _fall(state, fact)
    return None


def _entrance(state: State, match: Match) -> Topic:
    # Those who have yet to enter are left as a surprise.
    a = match.in_ring[0]
    b = next(iter(match.opponents(a)), None)
    words = {"title": state.titles[match.title].name} if match.title in state.titles else {}
    if len(match.wrestlers) > 2:
        key = "entrance.teams" if len(match.sides) == 2 else "entrance.crowd"
    else:
        key = "entrance.title" if words else "entrance.feud" if feuding(state, a, b) else "entrance"
    colour: tuple[str, ...] = ("title",) if words else (side(state, a),)
    if stipulation := next((each for each in match.stipulations if each in state.book.stipulations), None):
        words["stipulation"] = state.book.stipulations[stipulation].name
        colour = (own if (own := f"stipulation.{stipulation}") in phrases("colour") else "stipulation",)
    return Topic((key,), a, b, words, colour, 1)


def _fall(state: State, fact: f.FallWon) -> Topic:
    if (winner := fact.finish.winner) is None:
        return Topic(("no_contest",))
    loser = opponent(state, winner)
    if not fact.last:
        return Topic(("fall",), winner, loser)
    words = {"how": state.book.method(fact.finish.method).phrase, "team": state.names(fact.side)}
    keys = ("win.team",) if len(fact.side) > 1 else (f"win.{fact.finish.method}", "win")
    return Topic(keys, winner, loser, words, (f"won.{side(state, winner)}",), 1)
