import pytest

from kayfabe.commentary import phrasebook
from kayfabe.engine.model.roster import Wrestler
from kayfabe.text.lists import listed
from kayfabe.text.names import short_name
from kayfabe.text.phrases import capitalised, fill, slots
from kayfabe.text.plurals import counted, spelled
from kayfabe.text.pronouns import pronouns


@pytest.mark.parametrize(
    ("typed", "forms"),
    [
        ("She/Her", "she her her herself"),
        ("he/they", "he him his himself"),
        ("they", "they them their themself"),
        ("xe/xem", "xe xem xyr xemself"),
        ("ze/hir/hir", "ze hir hir hirself"),
        ("(ey / em / eir)", "ey em eir emself"),
        ("no pronouns / just my name", ""),
        ("any", ""),
        ("", ""),
    ],
)
def test_pronouns(typed, forms):
    assert " ".join(pronouns(typed) or ()) == forms


@pytest.mark.parametrize(
    ("name", "short"),
    [
        ("Rex Tanner", "Tanner"),
        ("Rex “The Wreck” Tanner", "Tanner"),
        ("Ivy Van Horn", "Van Horn"),
        ("The Iron Duchess", "the Duchess"),
        ("The Atomic Woman", "the Atomic Woman"),
        *((name, name) for name in ("Atomic Woman", "El Rayo", "Le Fantôme", "Rex Tanner Jr.", "Unit 9", "獣神", "")),
    ],
)
def test_short_names(name, short):
    assert short_name(name) == short


def test_a_shared_surname_is_no_short_name():
    assert [short_name("Rex Tanner", [other]) for other in ("Vic Tanner", "Vic Tannery")] == ["Rex Tanner", "Tanner"]


def test_lists():
    assert [listed("abc"[:count]) for count in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert listed("ab", "or") == "a or b"


def test_plurals():
    assert [counted(count, "match", "matches") for count in (0, 1, 1200)] == ["0 matches", "1 match", "1,200 matches"]
    assert [counted(count, "Advance", article="an") for count in (1, 2)] == ["an Advance", "2 Advances"]
    assert [spelled(count) for count in (-1, 0, 12, 13)] == ["-1", "no", "twelve", "13"]


def test_a_word_that_looks_like_a_slot_stays_as_typed():
    assert slots("{a} pins {b}, {a}") == {"a", "b"}
    assert fill("{a} pins {b} {c}", {"a": "{b}", "b": r"\1"}) == r"{b} pins \1 {c}"
    assert fill("{a}, {a}", lambda slot, before: "again" if before else slot) == "a, again"


@pytest.mark.parametrize(
    ("phrase", "word", "filled"),
    [
        ("It is {a}. Yes", "Rex Jr.", "It is Rex Jr. Yes"),
        ("It is {a}!", "Rex Jr.", "It is Rex Jr.!"),
        ("It was {a}.", "Timber!", "It was Timber!"),
        ("He said {a}.", "“What?! No.. Go.”", "He said “What?! No.. Go.”"),
        ("{a}... two...", "One", "One... two..."),
    ],
)
def test_a_word_keeps_its_own_stops_and_gets_no_second(phrase, word, filled):
    assert fill(phrase, {"a": word}) == filled


def test_capitalised():
    assert (capitalised("the DDT"), capitalised("")) == ("The DDT", "")


@pytest.mark.parametrize(
    ("name", "typed", "call"),
    [
        ("Atomic Woman", "xe/xem", "Atomic Woman is up. Atomic Woman! Xe is back!"),
        ("The Iron Duchess", "they/them", "The Iron Duchess is up. The Duchess! They are back!"),
    ],
)
def test_commentary_calls_someone_what_a_recap_does(name, typed, call):
    phrase = phrasebook.Phrase("{a} is up. {a}! {he} <is|are> back!", frozenset({"a", "he"}))
    assert phrase.fill(phrasebook.people(Wrestler("w", name, pronouns=typed), None)) == call
