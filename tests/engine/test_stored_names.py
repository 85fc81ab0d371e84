"""What is stored does not depend on what Python calls it."""

from typing import get_args, get_type_hints

import msgspec
import pytest

from kayfabe.engine.history import changes
from kayfabe.engine.history.facts import Fact
from kayfabe.engine.model.match import Match
from kayfabe.engine.model.office import Office
from kayfabe.engine.model.record import Record
from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.model.state import Episode, Promotion
from kayfabe.engine.model.steps import Step


@pytest.mark.parametrize("kind", [*get_args(Fact), *get_args(Step)])
def test_a_tag_is_given_and_not_taken_from_the_class(kind):
    assert kind.__struct_config__.tag != kind.__name__, 'Give it one, as in `tag="bell_rang"`.'


@pytest.mark.parametrize(
    ("typed", "record"),
    [
        (changes.SheetChanges, Wrestler),
        (changes.MatchChanges, Match),
        (changes.EpisodeChanges, Episode),
        (changes.PromotionChanges, Promotion),
        (changes.OfficeChanges, Office),
    ],
)
def test_what_may_be_set_has_the_type_of_its_field(typed, record):
    fields = get_type_hints(record)
    assert get_type_hints(typed) == {name: fields.get(name) for name in typed.__annotations__}


def test_a_renamed_field_keeps_its_stored_name():
    class Belt(Record, frozen=True):
        champions: tuple[str, ...] = msgspec.field(default=(), name="holders")

    assert changes.stored(Belt, {"champions": ("ava",)}) == {"holders": ("ava",)}
    assert changes.patched(Belt(), {"holders": ["ava"]}) == Belt(("ava",))
