"""The editors' forms are built from a description of the pack format, which must leave nothing out."""

from typing import get_args

import pytest

from kayfabe.rules.book import house_rules
from kayfabe.rules.checking.move_problems import TARGET, MoveChecker
from kayfabe.rules.effects import Named, blanks
from kayfabe.rules.vocabulary import EditionId
from kayfabe.web.content import wording
from kayfabe.web.content.vocabulary import vocabulary

pytestmark = pytest.mark.parametrize("edition", get_args(EditionId))


def test_every_field_has_one_place_in_a_form(edition):
    words = vocabulary(house_rules(edition))
    for struct, panels in words.layouts.items():
        placed = [*wording.BY_HAND.get(struct, ()), *(field for panel in panels for field in panel.fields)]
        assert sorted(placed) == sorted(words.shapes[struct]), struct
    for struct, family in words.rules.items():
        said = {field for form in family.forms.values() for field in (*blanks(form.sentence), *form.parts)}
        assert {family.tag, "when", *said, *family.extras} == words.shapes[struct].keys()
    assert {"Pack", *words.layouts, *words.rules} == words.shapes.keys()


def test_every_word_has_something_to_choose_from(edition):
    words = vocabulary(house_rules(edition))
    assert wording.WHATS.keys() == set(get_args(Named)) - {""}
    shapes = [shape.each or shape for fields in words.shapes.values() for shape in fields.values()]
    shapes += [shape for form in words.conditions.values() for shape in form.blanks]
    shapes += [shape for form in words.rules["Effect"].forms.values() for shape in form.blanks.values()]
    for shape in shapes:
        if shape.kind == "word" and shape.names not in ("moves", "conditions"):
            assert shape.choices or words.names[shape.names], shape


def test_a_new_condition_is_well_formed_unless_it_needs_a_name(edition):
    book = house_rules(edition)
    conditions = {name: ":".join((name, *form.start)) for name, form in vocabulary(book).conditions.items()}
    faulty = [name for name, text in conditions.items() if list(MoveChecker(book).conditions((), [text], TARGET))]
    assert faulty == ["counter"]
