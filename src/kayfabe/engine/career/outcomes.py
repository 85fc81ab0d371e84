"""Making an outcome happen."""

from msgspec.structs import replace

from kayfabe.engine.career import prices, scenes
from kayfabe.engine.history import facts as f
from kayfabe.engine.model.angles import Angle
from kayfabe.engine.model.career import Deal, Memory, Playing
from kayfabe.engine.model.roster import Team
from kayfabe.engine.model.steps import Cast
from kayfabe.engine.play import Play, numbers
from kayfabe.engine.show import angles, careers
from kayfabe.rules import stories
from kayfabe.rules.stories.schema import HERO, RIVAL, Outcome
from kayfabe.text.slugs import short_slug


def happen(play: Play, playing: Playing, outcome: Outcome) -> None:
    _numbers(play, playing, prices.payable(play.state, playing.cast[HERO], outcome))
    _deals(play, playing, outcome)
    _teams(play, playing, outcome)
    _story(play, playing, outcome)
    cast = playing.cast
    for part, deed in outcome.remember.items():
        if not play.wrestler(cast[part]).player:
            play.emit(f.Remembered(Memory(cast[part], cast[HERO], deed, playing.episode)))
    if outcome.forgets:
        play.emit(f.Remembered(Memory(cast[outcome.forgets], cast[HERO], "", playing.episode)))
    if (hurt := cast.get(outcome.hurt)) and not (wrestler := play.wrestler(hurt)).player:
        numbers.shift(play, hurt, "injuries", int(wrestler.injuries + 1 < wrestler.injury_boxes))
    if (leaving := cast.get(outcome.retires)) and not play.wrestler(leaving).player:
        careers.depart(play, leaving, "retired")


def _numbers(play: Play, playing: Playing, outcome: Outcome) -> None:
    hero = playing.cast[HERO]
    numbers.shift(play, hero, "momentum", outcome.momentum)
    numbers.shift(play, hero, "injuries", int(outcome.injury))
    if outcome.audience:
        numbers.audience(play, Cast(hero), hero, outcome.audience)
    if outcome.points:
        play.emit(f.PointsWon(hero, outcome.points))
    if outcome.prize:
        play.emit(f.PointsWon(playing.cast[RIVAL], outcome.prize))
    for part, by in outcome.heat.items():
        numbers.shift_heat(play, hero, other := playing.cast[part], by)
        if not play.wrestler(other).player:
            numbers.shift_heat(play, other, hero, by)


def _deals(play: Play, playing: Playing, outcome: Outcome) -> None:
    hero, tonight = playing.cast[HERO], playing.episode
    if outcome.finish:
        play.emit(f.DealMade(Deal(play.next_id(), outcome.finish, hero, tonight)))
    if outcome.stipulation:
        play.emit(f.DealMade(Deal(play.next_id(), "stipulation", hero, tonight, terms=outcome.stipulation)))
    for kind, part in outcome.match.items():
        title = playing.title if kind == "shot" else None
        play.emit(f.DealMade(Deal(play.next_id(), kind, hero, tonight + 1, playing.cast[part], title or "")))


def _teams(play: Play, playing: Playing, outcome: Outcome) -> None:
    state, cast, hero = play.state, playing.cast, playing.cast[HERO]
    if outcome.team and not _shared(play, hero, partner := cast[outcome.team]):
        taken = {team.name for team in state.teams.values()}
        free = [name for name in stories.stock().teams if name not in taken]
        name = free[playing.id % len(free)] if free else f"Team {playing.id}"
        key = short_slug(name, state.teams, "team")
        play.emit(f.TeamSaved(key, Team(key, name, (hero, partner))))
        play.note(f"{state.names((hero, partner))} are now a team: {name}.", hero)
    if outcome.join:
        stables = (team.id for team in angles.teams_of(state, cast[outcome.join]) if team.stable)
        _angle(play, Angle("join", hero, team=next(stables, None)))
    if outcome.betrays and not play.wrestler(traitor := cast[outcome.betrays]).player:
        turns = state.is_face(traitor) and bool(angles.turns_to(state, traitor))
        team = _shared(play, hero, traitor)
        if team or turns:
            _angle(play, Angle("betray", traitor, hero, team, turns=turns) if team else Angle("turn", traitor, hero))
    if outcome.walks_out:
        _angle(play, Angle("leave", hero, team=_shared(play, hero, cast[RIVAL])))


def _shared(play: Play, who: str, other: str) -> str | None:
    return next((team.id for team in angles.teams_of(play.state, who) if other in team.members), None)


def _angle(play: Play, angle: Angle) -> None:
    if angles.why_not_now(play.state, angle) is None:
        angles.happen(play, angle)


def _story(play: Play, playing: Playing, outcome: Outcome) -> None:
    if (story := scenes.story_of(play.state, playing.story)) is None:
        return
    changed = replace(
        story,
        flags=(*story.flags, outcome.flag) if outcome.flag else story.flags,
        terms=outcome.terms or story.terms,
        edge=story.edge + (outcome.edge if story.cast[HERO] == playing.cast[HERO] else -outcome.edge),
    )
    if changed != story:
        play.emit(f.StorySaved(changed))
    if outcome.ends:
        play.emit(f.StoryEnded(story.id, outcome.ends))
