"""An Episode's opening and its close, and the promotion's growth."""

from kayfabe.engine.history import facts as f
from kayfabe.engine.history.changes import SheetChanges
from kayfabe.engine.model.state import State
from kayfabe.engine.model.steps import Cast
from kayfabe.engine.play import Play, conditions, lasting, move_start, numbers, repertoire
from kayfabe.engine.show import attendance, careers, introductions

AUDIENCE_A_HEAD = 3

_A_NEW_NIGHT: SheetChanges = {
    "present": False,
    "played": False,
    "appeared": False,
    "peaked": False,
    "gained_audience": False,
    "made": (),
    "last_seen": 0,
    "met": (),
    "uses": {},
    "locked": (),
}


def holding_up(state: State) -> list[str]:
    """Who owes a roll that the show must wait for."""
    moves = state.book.moves
    return list(dict.fromkeys(each.who for each in state.owed if not each.lapses and each.move in moves))


def start(play: Play, absent: tuple[str, ...], new_season: bool, crowd: str = "") -> None:
    introductions.open_the_show(play)
    state = play.state
    present = tuple(each.id for each in state.player_wrestlers() if each.id not in absent and not each.away)
    play.emit(f.EpisodeStarted(state.episode.number + 1, state.episode.season + new_season, present))
    for each in state.wrestlers.values():
        season_uses = {} if new_season else each.season_uses
        away = max(each.away - 1, 0)
        changes = _A_NEW_NIGHT | {"sitting_out": bool(each.away), "away": away, "season_uses": season_uses}
        changes["missed"] = attendance.missed(each, state.episode)
        play.set_sheet(each.id, **changes)
    if crowd:
        play.emit(f.CrowdChanged(crowd))
    arrive(play, present)


def arrive(play: Play, everyone: tuple[str, ...]) -> None:
    """Marks wrestlers as present. Starting Momentum and Over come once a night, however often someone steps out."""
    fresh = [who for who in everyone if not play.wrestler(who).played]
    settings = play.state.settings
    for who in everyone:
        play.set_sheet(who, present=True, played=True, sitting_out=False)
    for who in fresh:
        wrestler, by_audience = play.wrestler(who), settings.starting_momentum
        momentum = by_audience[min(wrestler.audience, len(by_audience) - 1)] if wrestler.debuted else 1
        momentum *= numbers.let_through(play, Cast(who), who, "starting_momentum")
        capped = momentum if settings.momentum_cap is None else min(momentum, settings.momentum_cap)
        play.set_sheet(who, momentum=capped, debuted=True)
    move_start.fire(play, "episode_start", fresh)
    lasting.end(play, "return", lambda each: each.who in fresh)


def advance_episode(play: Play) -> bool:
    """Takes the Episode one step on once nothing is owed. False when there is nothing to do."""
    state, boxes = play.state, play.book.mythic_boxes
    if boxes and set(boxes) <= set(state.promotion.mythic):
        grow(play)
    elif state.episode.phase == "opening" and not holding_up(state):
        play.set_episode(phase="live")
        playing = [each for each in state.player_wrestlers() if each.played]
        if sum(each.audience for each in playing) > AUDIENCE_A_HEAD * len(playing):
            grow(play)
    elif state.episode.phase == "closing" and not holding_up(state):
        _close(play)
    else:
        return False
    return True


def grow(play: Play) -> None:
    play.emit(f.Grew(play.state.promotion.growth + 1))
    for each in play.state.player_wrestlers():
        numbers.leave_top_spot(play, each.id)
        numbers.shift(play, each.id, "audience", each.base - each.audience)
    lasting.end(play, "reset")
    play.add_todo("promotion_sheet", "The promotion has grown. Change its Tags and Troubles")


def cooling(state: State) -> list[tuple[str, str]]:
    """Who would lose 1 Heat toward whom if the Episode ended now."""
    spare_absent = not state.settings.cool_toward_absent
    return [
        (each.id, other.id)
        for each in state.player_wrestlers()
        if each.played
        for other in (state.wrestlers[key] for key in each.heat if key not in each.met and key in state.wrestlers)
        if not (spare_absent and not other.npw and not other.played)
    ]


def _close(play: Play) -> None:
    state = play.state
    for who, toward in cooling(state):
        if f"{who}>{toward}" not in state.episode.spared:
            numbers.shift_heat(play, who, toward, -1)
    for each in state.wrestlers.values():
        if each.stand_in:
            play.set_sheet(each.id, npw=True, player=None, stand_in=False, momentum=0, advances=0, present=False)
        elif each.active and not each.npw and each.audience == 0 and not _kept_on(play, each.id):
            careers.depart(play, each.id, "fired")
    lasting.end(play, "episode_end")
    for todo in state.office.todos:
        if todo.kind != "book_match" and not todo.kept:
            play.emit(f.TodoDone(todo.id))
    play.emit(f.EpisodeEnded(state.episode.number))


def faces_the_sack(state: State, who: str) -> bool:
    """Whether they would be fired if the Episode ended now."""
    each = state.wrestlers[who]
    return (
        each.audience == 0 and each.active and not (each.npw or each.stand_in) and _job_protection(state, who) is None
    )


def _job_protection(state: State, who: str) -> str | None:
    """The name of whatever saves them from being fired at no Audience, if anything."""
    for source, patch in repertoire.standing_rules(state, state.wrestlers[who]):
        if patch.patch == "never_fired" and conditions.hold(state, Cast(who), patch.when):
            return source
    return None


def _kept_on(play: Play, who: str) -> bool:
    if (source := _job_protection(play.state, who)) is None:
        return False
    repertoire.count_use(play, who, source)
    play.note(f"{play.state.name(who)} has no Audience, and keeps the job anyway.", who)
    return True
