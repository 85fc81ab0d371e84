"""Applying facts. No rule runs here, and nothing is refused: after an undo, a later edit may find its subject gone."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TypeVar, Unpack

from msgspec.structs import replace

from kayfabe.engine.history import accounts, amended_angles, board, career, league, offices
from kayfabe.engine.history import facts as f
from kayfabe.engine.history.changes import Changes, MatchChanges, OfficeChanges, patched
from kayfabe.engine.history.struck import GAP
from kayfabe.engine.model.angles import Loss, Ringsider
from kayfabe.engine.model.content_changes import MOST_KEPT
from kayfabe.engine.model.roster import Title
from kayfabe.engine.model.state import Episode, State

V = TypeVar("V")

_NEW_FALL: MatchChanges = {
    "finish": None,
    "method": None,
    "revealed": False,
    "called": False,
    "earned": None,
    "decided": None,
    "conclusive": False,
    "asked_for_finish": (),
}


def not_undone(entries: Sequence[f.Entry]) -> Iterator[f.Entry]:
    """The entries that no undo has taken back."""
    retracted = {seq for entry in entries for seq in entry.retracts}
    return (entry for entry in entries if entry.seq not in retracted)


def fold(state: State, entries: Iterable[f.Entry]) -> State:
    for entry in entries:
        for fact in entry.facts:
            state = apply(state, fact)
    return state


def apply(state: State, fact: f.Fact) -> State:
    change = _CHANGES.get(type(fact))
    return change(state, fact) if change else state


def _with(mapping: dict[str, V], key: str, value: V | None) -> dict[str, V]:
    if value is None:
        return {other: kept for other, kept in mapping.items() if other != key}
    return {**mapping, key: value}


def _sheet(state: State, who: str, changes: Changes) -> State:
    if (wrestler := state.wrestlers.get(who)) is None:
        return state
    return replace(state, wrestlers={**state.wrestlers, who: patched(wrestler, changes)})


def _match(state: State, **changes: Unpack[MatchChanges]) -> State:
    return replace(state, match=replace(state.match, **changes)) if state.match else state


def _office(state: State, **changes: Unpack[OfficeChanges]) -> State:
    return replace(state, office=replace(state.office, **changes))


def _heat_changed(state: State, fact: f.HeatChanged) -> State:
    if (wrestler := state.wrestlers.get(fact.who)) is None:
        return state
    changed = replace(wrestler, heat=_with(wrestler.heat, fact.toward, fact.to or None))
    return replace(state, wrestlers={**state.wrestlers, fact.who: changed})


def _counted(state: State, fact: f.Counted) -> State:
    if not fact.in_match:
        held = state.wrestlers[fact.who].counters if fact.who in state.wrestlers else {}
        return _sheet(state, fact.who, {"counters": _with(held, fact.counter, fact.to or None)})
    if state.match is None:
        return state
    counters = state.match.counters
    return _match(state, counters={**counters, fact.who: _with(counters.get(fact.who, {}), fact.counter, fact.to)})


def _pack_saved(state: State, fact: f.PackSaved) -> State:
    if fact.pack and fact.place is not None:
        others = [pack for pack in state.packs if pack.id != fact.id]
        return replace(state, packs=(*others[: fact.place], fact.pack, *others[fact.place :]))
    return replace(state, packs=tuple(_with({pack.id: pack for pack in state.packs}, fact.id, fact.pack).values()))


def _content_change_undone(state: State, fact: f.ContentChangeUndone) -> State:
    return replace(state, content_changes=tuple(each for each in state.content_changes if each.id != fact.id))


def _title_saved(state: State, fact: f.TitleSaved) -> State:
    holders = state.titles[fact.id].holders if fact.id in state.titles else ()
    return replace(state, titles={**state.titles, fact.id: Title(fact.id, fact.name, holders, fact.tag, fact.retired)})


def _title_won(state: State, fact: f.TitleWon) -> State:
    if (title := state.titles.get(fact.title)) is None:
        return state
    return replace(state, titles={**state.titles, fact.title: replace(title, holders=fact.holders)})


def _episode_started(state: State, fact: f.EpisodeStarted) -> State:
    episode = Episode(fact.number, fact.season, "opening", "booking")
    return replace(_office(state, aired=()), episode=episode, roll=None, result=None, stroke=None)


def _segment_started(state: State, fact: f.SegmentStarted) -> State:
    episode = replace(state.episode, segment=fact.segment, segments=fact.segment.number)
    return replace(state, episode=episode, roll=None, stroke=None)


def _knocked_out(state: State, fact: f.KnockedOut) -> State:
    if (segment := state.episode.segment) is None:
        return state
    return replace(state, episode=replace(state.episode, segment=replace(segment, out=(*segment.out, fact.who))))


def _off_screen(state: State, _: object = None) -> State:
    return replace(state, episode=replace(state.episode, segment=None, aired=accounts.off_screen(state)), match=None)


def _control_taken(state: State, fact: f.ControlTaken) -> State:
    return _match(state, control=fact.who, exchanges=state.match.exchanges + 1) if state.match else state


def _tagged(state: State, fact: f.Tagged) -> State:
    legal = state.match.legal if state.match else ()
    return _match(state, legal=tuple(fact.legal if who == fact.out else who for who in legal))


def _entered(state: State, fact: f.Entered) -> State:
    waiting = state.match.waiting if state.match else ()
    return _match(state, waiting=tuple(who for who in waiting if who != fact.who))


def _fall_won(state: State, fact: f.FallWon) -> State:
    falls = (*state.match.falls, fact.finish) if state.match else ()
    state = _match(state, falls=falls, decided=None)
    return state if fact.last else _match(state, **_NEW_FALL)


def _sealed(state: State, fact: f.Sealed) -> State:
    return _office(state, finishes=fact.finishes) if state.match and state.match.id == fact.match else state


def _todo_kept(state: State, fact: f.TodoKept) -> State:
    todos = state.office.todos
    return _office(state, todos=tuple(replace(todo, kept=True) if todo.id == fact.id else todo for todo in todos))


def _result_amended(state: State, fact: f.ResultAmended) -> State:
    """Applies an amended result. It drops any forfeit still owed for the old win, and updates the result on screen."""
    state = amended_angles.following(state, fact)
    state, todos = career.result_amended(state, fact), state.office.todos
    state = _office(state, todos=tuple(each for each in todos if each.match != fact.match or each.who in fact.winners))
    if (result := state.result) is None or result.match != fact.match:
        return state
    winners = next((side for side in result.sides if fact.winners and fact.winners[0] in side), ())
    if fact.winners and not winners:
        return state
    changed = result.title_changed and winners == result.winners and state.book.method(fact.method).moves_title
    return replace(state, result=replace(result, winners=winners, method=fact.method, title_changed=changed))


def _team_joined(state: State, fact: f.TeamJoined) -> State:
    if (team := state.teams.get(fact.team)) is None or fact.who in team.members:
        return state
    return replace(state, teams={**state.teams, team.id: replace(team, members=(*team.members, fact.who))})


def _team_left(state: State, fact: f.TeamLeft) -> State:
    if (team := state.teams.get(fact.team)) is None:
        return state
    rest = replace(team, members=tuple(who for who in team.members if who != fact.who))
    return replace(state, teams=_with(state.teams, team.id, None if fact.ended else rest))


def _ringside(state: State, who: str, *job: Ringsider) -> State:
    if (segment := state.episode.segment) is None:
        return state
    segment = replace(segment, ringside=(*(each for each in segment.ringside if each.who != who), *job))
    return replace(state, episode=replace(state.episode, segment=segment))


def _contract_ended(state: State, fact: f.CashedIn | f.ContractVoided) -> State:
    return replace(state, contracts=tuple(each for each in state.contracts if each.id != fact.contract))


def _line_struck(state: State, fact: f.LineStruck) -> State:
    state = accounts.struck(state, fact.line)
    for each in state.wrestlers.values():
        if each.last_week_line == fact.line:
            state = _sheet(state, each.id, {"last_week": ""})
        if fact.line in each.asked_lines:
            at = each.asked_lines.index(fact.line)
            state = _sheet(state, each.id, {"asked": (*each.asked[:at], GAP, *each.asked[at + 1 :])})
    return state


def _rolled(state: State, fact: f.Rolled | f.PutOver | f.RollSettled | f.RollLifted | f.RollShown) -> State:
    return replace(state, roll=fact.roll, stroke=None)


_CHANGES: dict[type, Callable[[State, Any], State]] = {
    f.PromotionChanged: lambda s, x: replace(s, promotion=patched(s.promotion, x.changes)),
    f.PackSaved: _pack_saved,
    f.ContentChanged: lambda s, x: replace(s, content_changes=(*s.content_changes, x.change)[-MOST_KEPT:]),
    f.ContentChangeUndone: _content_change_undone,
    f.PlayerSaved: lambda s, x: replace(s, players=_with(s.players, x.id, x.player)),
    f.TeamSaved: lambda s, x: replace(s, teams=_with(s.teams, x.id, x.team)),
    f.TitleSaved: _title_saved,
    f.TitleWon: _title_won,
    f.Signed: lambda s, x: replace(s, wrestlers={**s.wrestlers, x.wrestler.id: x.wrestler}),
    f.Unsigned: lambda s, x: replace(s, wrestlers=_with(s.wrestlers, x.who, None)),
    f.SheetChanged: lambda s, x: _sheet(s, x.who, x.changes),
    f.NumberChanged: lambda s, x: _sheet(s, x.who, {x.number: x.to}),
    f.HeatChanged: _heat_changed,
    f.Counted: _counted,
    f.Turned: lambda s, x: _sheet(s, x.who, {"role": x.role}),
    f.Departed: lambda s, x: _sheet(s, x.who, {"status": x.status, "present": False}),
    f.LastingBegan: lambda s, x: replace(s, lasting=(*s.lasting, x.lasting)),
    f.LastingEnded: lambda s, x: replace(s, lasting=tuple(each for each in s.lasting if each.id != x.lasting.id)),
    f.Grew: lambda s, x: replace(s, promotion=replace(s.promotion, growth=x.times, mythic=())),
    f.EpisodeStarted: lambda s, x: league.episode_started(_episode_started(s, x)),
    f.EpisodeChanged: lambda s, x: replace(s, episode=patched(s.episode, x.changes)),
    f.EpisodeEnded: lambda s, x: offices.handed_over(
        replace(s, episode=replace(s.episode, phase="between", spared=()), owed=())
    ),
    f.SegmentStarted: _segment_started,
    f.SegmentEnded: _off_screen,
    f.StrokeSettled: lambda s, x: replace(s, stroke=x.stroke),
    f.Rolled: _rolled,
    f.PutOver: _rolled,
    f.RollSettled: _rolled,
    f.RollLifted: _rolled,
    f.RollShown: _rolled,
    f.TopSpotChanged: lambda s, x: _sheet(s, x.who, {"top_spot": x.held}),
    f.WantChosen: lambda s, x: _sheet(s, x.who, {"want": x.want}),
    f.TimedChanged: lambda s, x: replace(s, timed=x.timed),
    f.CrowdChanged: lambda s, x: replace(s, episode=replace(s.episode, crowd=x.crowd)),
    f.KnockedOut: _knocked_out,
    f.OwedChanged: lambda s, x: replace(s, owed=x.owed),
    f.FlowChanged: lambda s, x: replace(s, flow=x.flow),
    f.Numbered: lambda s, x: replace(s, serial=max(s.serial, x.serial)),
    f.Cancelled: lambda s, x: s if s.roll and s.roll.settled else replace(s, roll=None),
    f.DiceHeld: lambda s, x: replace(s, held_dice=_with(s.held_dice, x.key, x.dice)),
    f.MatchStarted: lambda s, x: replace(s, match=x.match),
    f.MatchChanged: lambda s, x: replace(s, match=patched(s.match, x.changes)) if s.match else s,
    f.BellRang: lambda s, x: _match(s, bell=True),
    f.ControlTaken: _control_taken,
    f.Tagged: _tagged,
    f.Entered: _entered,
    f.Eliminated: lambda s, x: _match(s, out=(*s.match.out, x.who)) if s.match else s,
    f.Crowned: lambda s, x: _match(s, king=x.who),
    f.Revealed: lambda s, x: _match(s, finish=x.finish, revealed=True, called=not x.early),
    f.Overridden: lambda s, x: _match(s, finish=x.finish, method=None),
    f.FallWon: _fall_won,
    f.MatchEnded: lambda s, x: league.match_ended(replace(_off_screen(s), result=x.result), x.result),
    f.MatchCalledOff: _off_screen,
    f.Sealed: _sealed,
    f.OfficeChanged: offices.office_changed,
    f.NightAssigned: offices.night_assigned,
    f.TodoAdded: lambda s, x: _office(s, todos=(*s.office.todos, x.todo)),
    f.ResultAmended: lambda s, x: league.result_amended(_result_amended(s, x), x),
    f.Recounted: accounts.recounted,
    f.LineStruck: lambda s, x: board.post_changed(_line_struck(s, x), x),
    **board.CHANGES,
    f.TeamJoined: _team_joined,
    f.TeamLeft: _team_left,
    f.CameToRingside: lambda s, x: _ringside(s, x.ringsider.who, x.ringsider),
    f.LeftRingside: lambda s, x: _ringside(s, x.who),
    f.ContractWon: lambda s, x: replace(s, contracts=(*s.contracts, x.contract)),
    f.ContractVoided: _contract_ended,
    f.CashedIn: _contract_ended,
    f.Forfeited: lambda s, x: _sheet(s, x.who, {f"lost_{x.what}": Loss(x.match, portrait=s.wrestlers[x.who].portrait)}),
    **league.CHANGES,
    **career.CHANGES,
    f.TodoKept: _todo_kept,
    f.TodoDone: lambda s, x: _office(s, todos=tuple(todo for todo in s.office.todos if todo.id != x.id)),
}
