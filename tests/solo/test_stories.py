"""The story files: every scene can be cast and said, and none speaks for a person."""

from typing import get_args

import pytest
from msgspec.structs import asdict

from kayfabe.engine.actions.fields import LONGEST_LINE
from kayfabe.rules import stories
from kayfabe.rules.book import rulebook
from kayfabe.rules.editions import editions
from kayfabe.rules.stories.schema import HERO, OPEN_PLACES, RIVAL, ChapterId
from kayfabe.text.phrases import slots

THINGS = {"show", "title", "stable", "finisher", "rank", "promotion", "cup"}
SITUATIONS = {"won", "lost", "champion", "tag_champion", "teamed", "hurt", "unshorn", "plain"}
NAMING = ("team", "join", "betrays", "hurt", "retires", "forgets")


def parts(key):
    """Those that a scene may name, and those that it may not give a line."""
    owner, scene = key.partition(".")[0], stories.scenes()[key]
    if shape := stories.shapes().get(owner):
        silent = {part for part, kind in shape.cast.items() if kind in ("person", "legend")}
        return {HERO, *shape.cast}, silent | ({HERO} if shape.hero != "roster" else set())
    if owner == "cut_short":
        return {HERO, RIVAL, "other"}, {HERO, RIVAL, "other"}
    if owner in ("pair", "unsettled"):
        return {HERO, RIVAL}, {HERO, RIVAL}
    answer = owner.partition("_")[0] in ("challenge", "shot", "partner", "peace")
    two_people = owner.endswith(("_asked", "_made", "_booked", "_stale", "_wait")) and owner != "peace_made"
    return {HERO, *scene.cast, *["other"] * answer}, {HERO, *["other"] * two_people}


def test_there_are_twelve_shapes_for_someone_who_plays_alone():
    assert sum(shape.hero == "person" for shape in stories.shapes().values()) >= 12


def test_every_scene_names_only_its_cast_and_speaks_for_no_person():
    for key, scene in stories.scenes().items():
        cast, silent = parts(key)
        lines = [*scene.lines, *(line for option in scene.options for line in option.lines)]
        speakers = {part for line in lines if isinstance(line, dict) for part in line}
        texts = [text for line in lines for text in ([line] if isinstance(line, str) else line.values())]
        assert speakers <= cast - silent, key
        assert max(map(len, texts)) <= LONGEST_LINE, key
        for text in (*texts, scene.ask, scene.goal, *(option.label for option in scene.options)):
            assert slots(text) <= cast | THINGS, key
        for outcome in (scene, *scene.options):
            named = {*outcome.heat, *outcome.remember, *outcome.match.values(), *(asdict(outcome)[n] for n in NAMING)}
            assert named - {""} <= cast, key
            assert set(outcome.remember.values()) <= set(stories.stock().deeds), key
            for book in (rulebook((), edition) for edition in editions()):
                assert {outcome.terms, outcome.stipulation} - {""} <= {*book.stipulations, *book.stakes}, key


def test_every_decision_has_a_way_through_for_someone_with_nothing_to_spend():
    for key, scene in stories.scenes().items():
        free = [o for o in scene.options if o.momentum >= 0 and o.audience >= 0 and not o.injury and not o.finish]
        assert bool(scene.ask) == (len(scene.options) > 1) == bool(free), key


@pytest.mark.parametrize("key", stories.shapes())
def test_a_shape_has_a_cause_a_rise_and_a_payoff_between_its_leads(key):
    shape = stories.shapes()[key]
    chapters = [shape.chapter(each) for each in get_args(ChapterId)]
    scenes = [scene for each in chapters for scene in (*each.before, *each.after)]
    flags = {outcome.flag for scene in scenes for outcome in (scene, *scene.options)}
    assert all(each.before or each.after for each in chapters)
    assert {word.removeprefix("not ") for each in (shape, *scenes) for word in each.when} <= SITUATIONS | flags
    for bout in (bout for each in chapters for bout in each.match):
        assert {*bout.sides[0], *bout.sides[1], *bout.corner} <= {HERO, *shape.cast, *OPEN_PLACES}
    assert [(bout.sides[0][0], bout.sides[1][0]) for bout in shape.payoff.match] == [(HERO, RIVAL)]
    assert shape.hero == "roster" or any(scene.goal for scene in (*shape.cause.before, *shape.cause.after))
