"""Picking out of the facts what an audience would have noticed."""

from kayfabe.engine.history import facts as f
from kayfabe.engine.model.state import State
from kayfabe.rules.vocabulary import FINISHER
from kayfabe.season import angles
from kayfabe.season.history import Beat


class Spotter:
    """Turns facts into beats. A move's is made when it is declared, and filled in as its roll and picks arrive."""

    def __init__(self) -> None:
        self._move: Beat | None = None
        self._threat: Beat | None = None
        self._stakes: Beat | None = None

    def spot(self, fact: f.Fact, state: State, action: str) -> Beat | None:
        """`state` is the one after the fact."""
        move = self._move
        match fact:
            case f.SegmentStarted():
                self._move = self._threat = None
            case f.MoveMade(passive=False):
                known = state.book.moves.get(fact.move)
                tier = "rolling" if fact.move == FINISHER or (known and known.roll) else ""
                self._move = Beat("move", fact.who, fact.target, fact.move, fact.name, fact.manoeuvre, tier=tier)
                return self._move
            case f.RollSettled(roll=roll) if move and (move.who, move.key) == (roll.who, roll.move):
                move.tier, move.stat = roll.tier, roll.stat or ""
            case f.Picked() if move and (move.who, move.key) == (fact.who, fact.move):
                move.picks += ((fact.option, fact.named),)
            case f.Said():
                with_move = action in ("move", "pick", "put_over")
                return Beat("said", fact.who, key=action, line=fact.id, cause=move if with_move else None)
            case f.Threatened():
                self._threat = Beat("escape", fact.who, fact.by, fact.kind, cause=move)
            case f.Escaped() if self._threat and fact.kind != "answer":
                return Beat("escape", fact.who, self._threat.other, fact.kind, cause=self._threat.cause)
            case f.NumberChanged(number="injuries") if fact.by > 0 and action != "adjust":
                hurt = state.wrestlers.get(fact.who)
                return Beat("injury", fact.who, last=bool(hurt and hurt.too_hurt), cause=move)
            case f.FallWon():
                return self._fall(fact, state, action)
            case f.StakesPaid():
                self._stakes = Beat("stakes", key=fact.stakes, name=fact.text, group=fact.losers, match=fact.match)
                return self._stakes
            case f.Forfeited() if fact.match and self._stakes:
                self._stakes.last = True  # The loss itself is told in its place.
                return angles.beat_of(fact)
            case f.Overridden():
                return _swerve(fact, state, move) if fact.by else None
            case _:
                return _plain(fact, state, action)
        return None

    def _fall(self, fact: f.FallWon, state: State, action: str) -> Beat:
        match, method, winner = state.match, fact.finish.method, fact.finish.winner
        cause, self._move = self._move if action not in ("finish", "declare") else None, None
        beat = Beat("fall", key=method, name=state.book.method(method).phrase, last=fact.last, cause=cause)
        if match and winner:
            beat.group = side = match.side_of(winner)
            beat.who = cause.who if cause and cause.who in side else match.legal_for(winner) or winner
            rivals = match.opponents(winner)
            involved = (cause.other, cause.who) if cause else ()
            beat.other = next((who for who in involved if who in rivals), rivals[0] if rivals else None)
            scorer = state.wrestlers.get(beat.who or "")
            run_by_a_bot = scorer and scorer.npw and state.promotion.auto_creative
            if scorer and run_by_a_bot and scorer.finisher_name and action == "finish" and fact.last:
                beat.cause = Beat("move", scorer.id, beat.other, FINISHER, scorer.finisher_name, tier="full")
        return beat


def _swerve(fact: f.Overridden, state: State, cause: Beat | None) -> Beat:
    """An override as a beat. `key` says whom the new finish favours, and `name` how, if it is not a clean win."""
    winner, method = fact.finish.winner, state.book.method(fact.finish.method)
    ours = state.match.side_of(fact.by) if state.match else ()
    key = "nobody" if winner is None else "own" if winner in ours else "other"
    return Beat("swerve", fact.by, winner, key, "" if method.finisher else method.phrase, cause=cause)


def _plain(fact: f.Fact, state: State, action: str) -> Beat | None:
    match fact:
        case f.BellRang():
            return Beat("bell")
        case f.Tagged():
            return Beat("tag", fact.legal, fact.out)
        case f.Entered():
            return Beat("entered", fact.who)
        case f.Joined():
            return Beat("joined", fact.who)
        case f.WentIn():
            return Beat("bad_shit", fact.who, fact.by)
        case f.Eliminated():
            return Beat("eliminated", fact.who, fact.by)
        case f.Crowned():
            return Beat("crowned", fact.who)
        case f.StrokeSettled(stroke=stroke) if stroke.winner:
            return Beat("stroke", stroke.winner)
        case f.Turned():
            return Beat("turn", fact.who, fact.on, key="face" if state.is_face(fact.who) else "heel")
        case f.Departed():
            return Beat("departure", fact.who, key=fact.status)
        case f.SheetChanged() if action == "rehire" and "status" in fact.changes:
            return Beat("return", fact.who)
        case f.FeudEnded():
            return Beat("feud_end", fact.who, fact.other)
        case f.TopSpotChanged(held=True) if action != "edit_wrestler":
            return Beat("top_spot", fact.who)
        case f.Claimed(claim="want", upheld=True):
            return Beat("want", fact.who, name=fact.text)
        case f.Grew():
            return Beat("growth")
        case f.TeamSaved(team=team) if team and action == "advance":
            return Beat("team", name=team.name, group=team.members)
        case f.TitleWon(match=None):
            return Beat("award" if fact.holders else "vacancy", key=fact.title, group=fact.holders)
        case f.SheetChanged() if action == "advance" and "gimmick" in fact.changes:
            return Beat("repackaged", fact.who)
    return angles.beat_of(fact)
