"""Finding the night's biggest stories, for the headline and the lede."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from kayfabe.season import angles
from kayfabe.season.history import Beat, Bout, History, Night
from kayfabe.season.lineage import Titles
from kayfabe.season.recaps.background import rivals_subject, side_subject
from kayfabe.season.recaps.wording import Subject, Writer, a_manoeuvre, phrases
from kayfabe.text.lists import listed
from kayfabe.text.plurals import spelled

LEDE_STORIES = 3
_MAIN_EVENT = 50
_NEWS_VALUE = {"departure": 75, "turn": 80, "growth": 45, "feud_end": 55}
_ANGLE_VALUE = {"forfeit": 90, "betrayal": 85, "contract": 62, "team_joined": 45}


class Story(NamedTuple):
    value: float
    key: str
    a: Subject = None
    b: Subject = None
    slots: dict[str, str] = {}
    main_event: bool = False
    title: str | None = None
    match: int = 0


def headline(history: History, titles: Titles, night: Night) -> str:
    story = _stories(history, titles, night)[0]
    key = f"head.{story.key}"
    return _say(Writer(history, night.number), story, key if key in phrases() else "head.mythic")


def lede(writer: Writer, titles: Titles, night: Night) -> str:
    """The top stories, no two of one kind, and always the main event."""
    stories = _stories(writer.history, titles, night)
    chosen = [each for at, each in enumerate(stories) if all(each.key != seen.key for seen in stories[:at])]
    chosen = chosen[:LEDE_STORIES]
    if (main := next((each for each in stories if each.main_event), None)) and main not in chosen:
        chosen[LEDE_STORIES - 1 :] = [main]
    chosen = _titles_in_order(chosen)
    writer.new_section()
    sentences = []
    for at, story in enumerate(chosen):
        key = (
            f"main_event.{story.key}" if story.main_event and f"lede.main_event.{story.key}" in phrases() else story.key
        )
        elsewhere = (
            at == 1 and not story.main_event and {story.a, story.b}.isdisjoint({chosen[0].a, chosen[0].b} - {None})
        )
        elsewhere = elsewhere and chosen[0].a is not None
        sentences.append(_say(writer, story, f"lede.{key}", "lead.lede" if elsewhere else ""))
    return " ".join(sentences)


def fresh(history: History, night: Night, beats: Iterable[Beat]) -> list[Beat]:
    """The beats, without the end of any feud that the last show had ended too."""
    before = history.night(night.number - 1).beats() if night.number > 1 else ()
    ended = [{beat.who, beat.other} for beat in before if beat.kind == "feud_end"]
    return [beat for beat in beats if not (beat.kind == "feud_end" and {beat.who, beat.other} in ended)]


def _titles_in_order(stories: list[Story]) -> list[Story]:
    """Two matches for one title are told in the order that they happened, whichever is the bigger story."""
    by_match = sorted(stories, key=lambda story: story.match)
    queues = {story.title: iter([each for each in by_match if each.title == story.title]) for story in stories}
    return [next(queues[story.title]) if story.title else story for story in stories]


def _say(writer: Writer, story: Story, key: str, lead: str = "") -> str:
    promotion = writer.history.show.promotion.name
    return writer.say(key, a=story.a, b=story.b, needed=True, lead=lead, promotion=promotion, **story.slots)


def _stories(history: History, titles: Titles, night: Night) -> list[Story]:
    """Biggest first. Of two equals, the later in the show wins."""
    found = [
        story._replace(title=bout.title, match=bout.id)
        for bout in night.bouts
        for story in _match_story(history, titles, night, bout)
    ]
    found += (story for beat in fresh(history, night, night.beats()) if (story := _beat_story(history, beat)))
    ranked = sorted(found, key=lambda story: story.value)[::-1]
    return ranked or [Story(0, "on_air" if night.on_air else "quiet")]


def _match_story(history: History, titles: Titles, night: Night, bout: Bout) -> Iterator[Story]:
    if (result := history.outcome(bout)) is None:
        return
    main = not night.on_air and len(night.bouts) > 1 and bout is night.main_event
    stake, slots = titles.at_stake.get(bout.id), {"how": result.phrase, "title": history.title_name(bout.title)}
    value = _MAIN_EVENT if bout is night.main_event else 30
    cashed = bout.cash_in
    if cashed and stake and stake.what == "won" and cashed.who in stake.after:
        yield Story(110, "cash_in.won", cashed.who, cashed.other, slots | {"name": cashed.name}, main)
    elif cashed and stake and stake.what == "kept" and bout.impromptu:
        yield Story(78, "cash_in.failed", cashed.who, cashed.other, slots | {"name": cashed.name}, main)
    elif stake and stake.what == "won":
        former = stake.before
        a, b = (
            side_subject(history, bout, stake.after),
            side_subject(history, bout, former) if former else rivals_subject(history, bout, stake.after),
        )
        yield Story(100, "title_won" if former else "title_filled", a, b, slots, main)
    elif stake and stake.what == "kept":
        key = "title_kept" if set(result.winners) & set(stake.before) else "title_escaped"
        a, b = side_subject(history, bout, stake.before), rivals_subject(history, bout, stake.before)
        yield Story(60, key, a, b, slots, main)
    elif result.winners:
        a, b = side_subject(history, bout, result.winners), rivals_subject(history, bout, result.winners)
        yield Story(value, "win" if len(bout.sides) == 2 else "win_many", a, b, slots, main)
    else:
        names = listed(history.side_name(bout, side) for side in bout.sides)
        names = names if len(bout.sides) <= 4 else f"a field of {spelled(len(bout.sides))}"
        yield Story(value - 5, "no_contest", slots={"names": names}, main_event=main)


def _angle_story(history: History, played: Beat) -> Story | None:
    if (beat := angles.on_record(history, played)) is None:
        return None
    key = f"{beat.kind}.{beat.key}".rstrip(".") + ".on" * bool(beat.other)
    return Story(_ANGLE_VALUE[beat.kind], key, beat.who, beat.other, {"name": beat.name})


def _beat_story(history: History, beat: Beat) -> Story | None:
    if beat.kind in _ANGLE_VALUE:
        return _angle_story(history, beat)
    if value := _NEWS_VALUE.get(beat.kind):
        minor = (wrestler := history.show.wrestlers.get(beat.who or "")) and wrestler.npw
        key = f"{beat.kind}.{beat.key}".rstrip(".") + ".on" * bool(beat.kind == "turn" and beat.other)
        return Story(value / 2 if minor else value, key, beat.who, beat.other)
    if beat.kind == "injury":
        return Story(58 if beat.last else 25, "injury", beat.who)
    if beat.tier == "mythic":
        key = f"mythic.{beat.key}" if f"lede.mythic.{beat.key}" in phrases() else "mythic"
        return Story(48, key, beat.who, slots={"m": a_manoeuvre(beat.manoeuvre)})
    if beat.tier in ("full", "partial") and beat.key in ("run_in", "cut_a_promo"):
        return Story(*((35, "run_in") if beat.key == "run_in" else (10, "promo")), beat.who, beat.other)
    return None
