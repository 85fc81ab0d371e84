"""Setting the scene for a segment: who is in it, what is at stake, and what came before."""

from kayfabe.season.history import Bout, History, Night, Segment
from kayfabe.season.lineage import Titles
from kayfabe.season.recaps.wording import Side, Subject, Writer
from kayfabe.text.lists import listed
from kayfabe.text.plurals import spelled


def side_subject(history: History, bout: Bout, side: tuple[str, ...]) -> Subject:
    return side[0] if len(side) == 1 else Side(_team(bout, side) or listed(map(history.name, side)))


def _team(bout: Bout, side: tuple[str, ...]) -> str:
    return next((name for team, name in bout.teams.items() if set(team) == set(side)), "")


def rivals_subject(history: History, bout: Bout, ours: tuple[str, ...]) -> Subject:
    others = [side for side in bout.sides if not set(side) & set(ours)]
    if len(others) == 1:
        return side_subject(history, bout, others[0])
    names = [history.side_name(bout, side) for side in others]
    return Side(listed(names) if len(names) <= 3 else f"{spelled(len(names))} challengers")


def opening(writer: Writer, titles: Titles, night: Night, segment: Segment) -> list[str]:
    said = []
    if bout := segment.bout:
        said.append(_billing(writer, titles, night, bout))
        for team, name in bout.teams.items():
            said.append(writer.say("open.team", name=name, names=writer.names(team), needed=False))
        said.append(_last_time(writer, bout))
    elif segment.kind == "interview" and len(segment.who) == 1:
        said.append(writer.say("open.interview", a=segment.who[0]))
    elif segment.kind != "opening":
        kind = "nobody" if not segment.who else "interviews" if segment.kind == "interview" else segment.kind
        said.append(writer.say(f"open.{kind}", names=writer.names(segment.who)))
    if len(segment.debuts) == 1:
        said.append(writer.say("debut", a=segment.debuts[0], needed=False))
    elif 1 < len(segment.debuts) <= 3:
        said.append(writer.say("debut", a=Side(writer.names(segment.debuts)), needed=False))
    return list(filter(None, said))


def _billing(writer: Writer, titles: Titles, night: Night, bout: Bout) -> str:
    history, sides = writer.history, bout.sides
    if bout.called_off:
        field = listed(history.side_name(bout, side) for side in sides) if len(sides) <= 4 else ""
        return writer.say("open.booked", names=field or f"a field of {spelled(len(sides))}")
    stake, title = titles.at_stake.get(bout.id), history.show.titles.get(bout.title or "")
    holders = stake.before if stake else title.holders if title and night.on_air and not bout.played else ()
    if champions := next((side for side in sides if set(side) & set(holders)), ()):
        ours, theirs = side_subject(history, bout, champions), rivals_subject(history, bout, champions)
        return writer.say("open.defence", a=ours, b=theirs, title=history.title_name(bout.title))
    if len(sides) > 4:
        return writer.say("open.field", count=spelled(len(sides)))
    if len(sides) == 2 and not (stake and not holders):
        a, b = (side_subject(history, bout, side) for side in sides)
        return writer.say(f"open.{_place(night, bout)}", a=a, b=b)
    writer.names([side[0] for side in sides if len(side) == 1])
    names = listed(history.side_name(bout, side) for side in sides)
    if stake and not holders:
        return writer.say("open.vacant", names=names, title=history.title_name(bout.title))
    return writer.say("open.many" if len(sides) == len(bout.wrestlers) else "open.teams", names=names)


def _place(night: Night, bout: Bout) -> str:
    wrestled = (each.bout for each in night.segments if each.bout and not _never_began(each))
    first, last = bout is next(wrestled), bout is night.main_event and not night.on_air
    if first and not last:
        return "first" if night.segments[1].bout is bout else "first_match"
    return "only" if len(night.bouts) == 1 else "main" if last else "match"


def _never_began(segment: Segment) -> bool:
    return bool(segment.bout and segment.bout.called_off) and all(beat.kind != "bell" for beat in segment.beats)


def _last_time(writer: Writer, bout: Bout) -> str:
    history, now = writer.history, set(map(frozenset, bout.sides))
    earlier = (each for each in reversed(history.results.values()) if each.episode < bout.episode)
    last = next((each for each in earlier if set(map(frozenset, each.sides)) == now), None)
    if not last or not (result := history.outcome(last)) or not result.winners:
        return ""
    winner = side_subject(history, last, result.winners)
    return writer.say("open.rematch", a=winner, episode=str(last.episode), needed=False)
