"""The announcers."""

import re
from itertools import pairwise
from random import Random
from typing import get_args

import pytest
from msgspec.structs import replace

from kayfabe.bots import league
from kayfabe.bots.crew import Crew
from kayfabe.commentary import Commentary, phrasebook
from kayfabe.commentary.announcers import Announcers
from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.model.seats import CREATIVE, Seat
from kayfabe.engine.table import Table
from kayfabe.rules.handbook import handbook

REX, VIC = Seat.of("rex"), Seat.of("vic")
SLOTS = {"a", "b", "he", "him", "his", "himself", "b_him", "b_his", "m", "M", "f", "team", "how", "title"}
SLOTS |= {"gimmick", "stipulation", "promotion"}


def ring(dice=(5, 6), winner="rex"):
    table = Table.new("Rust Belt Wrestling", dice=lambda: dice)
    table.do(CREATIVE, "make_wrestler", "veteran", name="Rex", role="babyface", pronouns="she/her")
    table.do(CREATIVE, "make_wrestler", "monster", name="Vic", role="heel")
    table.do(CREATIVE, "start_episode")
    table.do(CREATIVE, "start_now", "match", sides=[["rex"], ["vic"]], winner=winner, control="rex")
    table.do(CREATIVE, "ring_bell")
    return table


def settle(table):
    while table.state.prompt:
        offer = next(each for each in table.offers(CREATIVE, "prompt") if each.urgent and each.enabled)
        table.do(CREATIVE, offer.action, offer.item)


def wrestle(table, **args):
    if table.state.match.control != "rex":
        table.do(CREATIVE, "give_control", "rex")
    table.do(REX, "move", "wrestling", **{"stat": "work", **args})
    settle(table)


def listed(voice):
    return sum(phrasebook.phrases(voice).values(), ())


def said(table, voice="play_by_play"):
    return [call.text for call in Commentary().follow(table) if call.voice == voice]


def test_the_next_nights_do_not_open_a_list_with_the_same_phrase():
    words = {"a": "Rex", "b": "Vic"}
    assert len({Announcers("Rust Belt", episode).call(["closing"], words) for episode in range(1, 5)}) == 4


def test_a_roll_made_backstage_between_segments_is_not_called():
    table = Table.new("Rust Belt Wrestling", dice=lambda: (4, 4))
    table.do(CREATIVE, "make_wrestler", "wasted", name="Rex", role="babyface", moves=["where_are_they"])
    table.do(CREATIVE, "start_episode")
    table.do(REX, "move", "where_are_they")
    settle(table)
    assert table.state.roll and not [line for line in said(table) if "Rex" in line]


def test_a_typed_manoeuvre_is_called_once_the_tier_is_known():
    table = ring()
    table.do(REX, "move", "wrestling", stat="work", manoeuvre="the Rustbucket Driver")
    assert "Rustbucket" not in " ".join(said(table))
    settle(table)
    assert "Rustbucket Driver" in said(table)[-1]
    assert "the the" not in said(table)[-1].lower()


@pytest.mark.parametrize(("dice", "tier"), [((1, 2), "botch"), ((4, 4), "partial"), ((6, 5), "full")])
def test_a_bots_hold_is_called_as_a_hold_at_its_tier(dice, tier):
    table = ring(dice)
    table.do(CREATIVE, "set_bot", "rex")
    wrestle(table, manoeuvre="Ankle lock")
    words = {**phrasebook.people(*table.state.wrestlers.values()), "m": "ankle lock"}
    fitting = {
        each.fill(words) for each in phrasebook.phrases("play_by_play")[f"submissions.{tier}"] if each.fits(words)
    }
    assert fitting & set(said(table))


def test_a_moves_name_is_never_read_out():
    table = ring()
    table.do(CREATIVE, "give_control", "vic")
    table.do(CREATIVE, "adjust", "rex", number="momentum", by=5)
    offer = next(
        o for o in table.offers(REX, "moves") if o.enabled and table.state.book.moves[o.item].kind == "gimmick"
    )
    before = len(said(table))
    table.do(REX, "move", offer.item)
    settle(table)
    assert said(table)[before:] and not any(offer.label in line for line in said(table))


@pytest.mark.parametrize("by_a_bot", [False, True])
def test_only_a_bots_wrestler_is_given_a_manoeuvre(by_a_bot):
    table = ring()
    if by_a_bot:
        table.do(CREATIVE, "set_bot", "rex")
    for _ in range(15):
        wrestle(table)
    heard = " ".join(call.text for call in Commentary().follow(table)).lower()
    known = [each.name.lower() for family in handbook().families.values() for each in family.manoeuvres]
    assert any(name in heard for name in known) == by_a_bot


def test_the_colour_voice_makes_up_nothing_about_a_persons_wrestler():
    table = ring()
    for _ in range(40):
        wrestle(table)
    assert len(said(table, "colour")) > 3
    assert not re.search(r"\b(Rex|Vic|[Ss]he)\b", " ".join(said(table, "colour")))


@pytest.mark.parametrize(
    ("setting", "with_the_mic", "speak"),
    [(None, False, True), (None, True, False), ("always", True, True), ("never", False, False)],
)
def test_the_announcers_give_way_to_a_player_with_the_mic(setting, with_the_mic, speak):
    table = ring()
    table.do(CREATIVE, "make_wrestler", "jobber", name="Jo", role="heel")
    if setting:
        table.do(CREATIVE, "edit_settings", announcers=setting)
    if with_the_mic:
        table.do(CREATIVE, "give_mic", "jo")
    before = len(said(table))
    wrestle(table, line="Watch this!")
    assert (len(said(table)) > before) == speak
    assert said(table, "said") == ["Watch this!"]


def test_twelve_shows_in_a_row_open_with_twelve_different_lines():
    openings = {Announcers("Garage Pro", number).call(["on_air"], {"promotion": "It"}) for number in range(3, 15)}
    assert len(openings) == 12


def test_no_line_repeats_in_a_match_of_the_same_move_over_and_over():
    table = ring()
    for _ in range(120):
        wrestle(table, manoeuvre="Armbar")
    lines = [call.text for call in Commentary().follow(table)]
    assert len(lines) == len(set(lines)) > 120


def test_even_the_shortest_list_never_runs_dry():
    announcers = Announcers("seed")
    assert len({announcers.call(["called_off"], {}) for _ in range(200)} - {None}) == 200


def test_undo_takes_a_line_back_and_a_reload_changes_nothing():
    table, live = ring(), Commentary()
    wrestle(table)
    before = live.follow(table)
    wrestle(table, manoeuvre="Zamboni Drop")
    assert "Zamboni Drop" in " ".join(call.text for call in live.follow(table))
    while "Zamboni" in " ".join(line.text for line in table.log()):
        table.do(CREATIVE, "undo")
    assert live.follow(table)[: len(before)] == before
    assert "Zamboni" not in " ".join(call.text for call in live.follow(table))
    wrestle(table)
    assert live.follow(table) == Commentary().follow(Table(table.entries, snapshot=table.snapshot))


def test_neither_the_finish_nor_prep_changes_a_word():
    one, other = ring(winner="rex"), ring(winner="vic")
    for _ in range(5):
        other.do(CREATIVE, "save_notes", "vic", notes=f"Vic goes over, take {other.seq}.")
        wrestle(one)
        wrestle(other)
    assert Commentary().follow(one) == Commentary().follow(other)


def test_a_struck_line_leaves_the_air():
    table, live = ring(), Commentary()
    table.do(VIC, "say", line="Something regrettable")
    assert live.follow(table)[-1].speaker == "Vic"
    table.do(CREATIVE, "strike", line=table.log()[-1].said)
    assert "Something regrettable" not in [call.text for call in live.follow(table)]


@pytest.mark.parametrize(
    ("pronouns", "line"),
    [
        ("She/Her", "She has an edge."),
        ("he", "He has an edge."),
        ("they/them", "They have an edge."),
        ("xe/xem", "Xe has an edge."),
        ("any", "rex has an edge."),
        ("", "rex has an edge."),
    ],
)
def test_pronouns_agree_with_their_verb_and_a_name_stands_in(pronouns, line):
    phrase = phrasebook.Phrase("{he} <has|have> an edge.", frozenset({"he"}))
    assert phrase.fill(phrasebook.people(Wrestler("rex", "rex", pronouns=pronouns), None)) == line


def test_every_phrase_has_known_slots_and_a_verb_that_follows_its_pronoun():
    everything = [each for voice in get_args(phrasebook.Voice) for each in listed(voice)]
    assert {slot for each in everything for slot in each.slots} == SLOTS
    assert not [each.text for each in everything if re.search(r"\{he\} (is|has|was|does|\w+s)\b|[][]", each.text)]
    assert all(len(listed(voice)) == len(set(listed(voice))) for voice in get_args(phrasebook.Voice))


def test_a_name_that_brings_its_own_stop_is_not_given_another():
    phrase = phrasebook.Phrase("We call that {move}. {f}! Yes!", frozenset({"move", "f"}))
    assert phrase.fill({"move": "“Is That All?”", "f": "Timber!"}) == "We call that “Is That All?” Timber! Yes!"


def test_names_that_look_like_slots_stay_as_typed():
    rex = Wrestler("rex", "{b} <is|are>")
    phrase = phrasebook.Phrase("{a} hits {b}!", frozenset("ab"))
    assert phrase.fill(phrasebook.people(rex, replace(rex, name="Vic"))) == "{b} <is|are> hits Vic!"


def test_whole_episodes_are_called_live_as_they_are_after_a_reload():
    rng = Random(6)
    table = league.found("Iron Lantern Wrestling", rng)
    for _ in range(5):
        league.sign_bot(table, rng)
    crew, live = Crew(rng, unattended=True), Commentary()
    for _ in range(5):
        table.on_entry = lambda entry: live.follow(table)
        league.play_episode(table, crew)
        calls = live.follow(table)
        assert calls == Commentary().follow(table)
        assert all(one.id < other.id for one, other in pairwise(calls))
        assert len({(call.segment, call.text) for call in calls}) == len(calls)
        assert not [call.text for call in calls if re.search(r"[{}<>|]|  | [,.!]", call.text)]
        rolls = sum(line.event == "RollSettled" for line in table.log())
        assert sum(call.voice == "play_by_play" for call in calls) > rolls > 0
