"""The teams, stables and titles that a roster's rows name."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from kayfabe.engine.history import facts as f
from kayfabe.engine.model.roster import Team, Title, name_key
from kayfabe.engine.model.state import State
from kayfabe.engine.play import Play
from kayfabe.text.slugs import short_slug


class Claims(NamedTuple):
    """What one row says that its wrestler is in, and holds."""

    teams: tuple[str, ...]
    stables: tuple[str, ...]
    titles: tuple[str, ...]


def claims_of(state: State, who: str) -> Claims:
    teams = [team for team in state.teams.values() if who in team.members]
    return Claims(
        teams=tuple(team.name for team in teams if not team.stable),
        stables=tuple(team.name for team in teams if team.stable),
        titles=tuple(title.name for title in state.titles.values() if who in title.holders),
    )


def grant(play: Play, claims: Mapping[str, Claims], *, update: bool) -> list[str]:
    """Puts wrestlers in the teams and titles that their rows name. Returns a sentence for each that it could not."""
    # Teams and titles are public.
    secret = [who for who, each in claims.items() if any(each) and play.wrestler(who).hidden]
    remarks = [f"{play.state.name(who)} is a surprise, so joins no team and holds no title." for who in secret]
    claims = {who: each for who, each in claims.items() if who not in secret}
    _join(play, {who: each.teams for who, each in claims.items() if each.teams}, stable=False)
    _join(play, {who: each.stables for who, each in claims.items() if each.stables}, stable=True)
    for name, holders in _by_name({who: each.titles for who, each in claims.items()}):
        if why_not := _award(play, name, holders, update=update):
            remarks.append(f"{name} stays as it is: {why_not}.")
    return remarks


def _by_name(named: Mapping[str, tuple[str, ...]]) -> Iterable[tuple[str, tuple[str, ...]]]:
    """Each name as it was first spelt, with everyone who gave it."""
    groups: dict[str, tuple[str, tuple[str, ...]]] = {}
    for who, names in named.items():
        for name in names:
            spelt, members = groups.get(name_key(name), (name, ()))
            groups[name_key(name)] = spelt, tuple(dict.fromkeys((*members, who)))
    return groups.values()


def _join(play: Play, named: Mapping[str, tuple[str, ...]], *, stable: bool) -> None:
    """A wrestler whose row names some teams is in those alone. Members with no such row stay."""
    joining = {name_key(name): (name, members) for name, members in _by_name(named)}
    listed = dict(joining)
    for team in play.state.teams.values():
        if team.stable == stable:
            _, members = listed.get(name_key(team.name), ("", ()))
            joining.pop(name_key(team.name), None)
            staying = (who for who in team.members if who in members or who not in named)
            if (members := tuple(dict.fromkeys((*staying, *members)))) != team.members:
                play.emit(f.TeamSaved(team.id, replace(team, members=members) if members else None))
    for name, members in joining.values():
        key = short_slug(name, play.state.teams, "team")
        play.emit(f.TeamSaved(key, Team(key, name, members, stable)))


def _title_called(state: State, name: str) -> Title | None:
    """The title with this name. A roster's "World" matches the table's "World Championship"."""

    def stem(text: str) -> str:
        return re.sub(r"^the | (title|belt|champion|championship)s?$", "", name_key(text))

    alike = (title for title in state.titles.values() if stem(title.name) == stem(name))
    return min(alike, key=lambda title: (title.retired, name_key(title.name) != name_key(name)), default=None)


def _award(play: Play, name: str, holders: tuple[str, ...], *, update: bool) -> str | None:
    """Gives the title to the holders. Returns the reason if it cannot, and otherwise None."""
    if (title := _title_called(play.state, name)) is None:
        key = short_slug(name, play.state.titles, "title")
        play.emit(f.TitleSaved(key, name, len(holders) > 1, False))
        title = play.state.titles[key]
    if set(holders) <= set(title.holders):
        return None
    if title.retired:
        return "it is retired"
    if play.state.match and play.match.title == title.id:
        return "it is at stake right now"
    if len(holders) > 1 and not title.tag:
        return f"it is a singles title, and {len(holders)} rows name it"
    if update or not title.holders:
        play.emit(f.TitleWon(title.id, holders))
    return None
