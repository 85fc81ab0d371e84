"""Heat questions stay open until they are asked or waived, and an answer can be taken back."""

from random import Random

import pytest

from kayfabe import CREATIVE, Command, Refused, Seat, Table
from kayfabe.booking.quick_start import quick_start

AVA, BO, CY, DEE = map(Seat.of, ("ava", "bo", "cy", "dee"))


@pytest.fixture
def table():
    table = Table.new("First Night")
    for name, gimmick, role in (("Ava", "monster", "babyface"), ("Bo", "veteran", "heel"), ("Cy", "jobber", "heel")):
        table.do(CREATIVE, "make_wrestler", gimmick, name=name, role=role)
    return table


def visit(table, *steps):
    for step in steps:
        table.do(CREATIVE, "go_to_step", step)


def heat(table):
    return {each.id: each.heat for each in table.state.player_wrestlers()}


def test_looking_at_the_last_step_and_going_back_changes_nothing(table):
    visit(table, "heat")
    table.do(AVA, "ask_heat", answerer="bo")
    before = heat(table), table.offers(AVA, "sheet"), table.offers(BO, "sheet")
    visit(table, "booking", "heat")
    assert (heat(table), table.offers(AVA, "sheet"), table.offers(BO, "sheet")) == before


def test_a_side_changed_after_looking_ahead_gets_the_right_heat(table):
    visit(table, "booking", "gimmicks")
    table.do(CY, "edit_profile", role="babyface")
    visit(table, "booking")
    assert heat(table) == {"ava": {"bo": 1}, "bo": {"ava": 1, "cy": 1}, "cy": {"bo": 1}}


def test_questions_stay_open_into_the_show_and_give_no_second_introduction(table):
    visit(table, "heat", "booking")
    table.do(AVA, "ask_heat", answerer="bo")
    table.do(CREATIVE, "start_episode")
    table.do(AVA, "ask_heat", answerer="bo")
    table.do(BO, "done_asking")
    assert heat(table) == {"ava": {"bo": 3, "cy": 1}, "bo": {"ava": 1}, "cy": {"ava": 1}}
    table.do(CREATIVE, "make_wrestler", "wasted", name="Dee")
    assert [bool(table.offers_of(seat, "ask_heat")) for seat in (AVA, BO, CY, DEE)] == [False, False, True, True]


def test_a_table_that_starts_without_reaching_the_heat_step_has_waived_it(table):
    assert "Heat questions" in table.offers_of(CREATIVE, "start_episode")[0].hint
    table.do(CREATIVE, "start_episode")
    assert table.offers_of(AVA, "ask_heat") == []


def test_a_wrestler_made_during_step_four_is_asked(table):
    visit(table, "last_week")
    table.do(CREATIVE, "make_wrestler", "wasted", name="Dee", role="heel")
    table.do(DEE, "ask_heat", answerer="cy")
    visit(table, "booking")
    table.do(DEE, "ask_heat", answerer="cy")
    assert heat(table)["dee"] == {"cy": 2, "ava": 1}


def test_a_quick_start_leaves_the_questions_of_hand_made_wrestlers_open(table):
    table.submit(CREATIVE, quick_start(table, Random(1), 5))
    asking = [each.id for each in table.state.player_wrestlers() if table.offers_of(Seat.of(each.id), "ask_heat")]
    assert asking == ["ava", "bo", "cy"]


def test_waived_questions_can_be_reopened_on_the_first_night(table):
    visit(table, "heat")
    table.do(AVA, "done_asking")
    visit(table, "booking", "heat")
    assert table.offers_of(AVA, "ask_heat") == []
    table.do(AVA, "reopen_questions")
    table.do(AVA, "ask_heat", answerer="bo")


def test_a_wrong_answer_is_taken_back_after_others_have_acted_and_only_once(table):
    visit(table, "heat")
    table.do(AVA, "ask_heat", question="Who broke my arm?", answerer="bo")
    table.do(AVA, "ask_heat", question="Who set it?", answerer="cy")
    table.do(BO, "ask_heat", answerer="ava")
    wrong = table.offers_of(AVA, "take_back_answer")[0]
    table.submit(AVA, Command(wrong.id))
    with pytest.raises(Refused):
        table.submit(AVA, Command(wrong.id))
    assert table.state.wrestlers["ava"].asked == ("Who set it?",)
    table.do(AVA, "ask_heat", question="Who broke my arm?", answerer="cy")
    assert heat(table) == {"ava": {"cy": 2}, "bo": {"ava": 1}, "cy": {}}


def test_heat_that_the_cap_withheld_is_not_taken_back(table):
    table.do(CREATIVE, "edit_settings", heat_cap=4)
    for name, gimmick in (("Dee", "wasted"), ("Eli", "technician"), ("Flo", "hardcore")):
        table.do(CREATIVE, "make_wrestler", gimmick, name=name)
    visit(table, "heat")
    for _ in range(5):
        table.do(AVA, "ask_heat", question="Who?", answerer="bo")
    visit(table, "booking", "heat")
    for left in (4, 3):
        table.submit(AVA, Command(table.offers_of(AVA, "take_back_answer")[0].id))
        assert heat(table)["ava"] == {"bo": left}


def test_a_newcomer_can_take_back_their_last_answer_until_they_appear(table):
    table.do(CREATIVE, "start_episode")
    table.do(CREATIVE, "make_wrestler", "wasted", name="Dee", role="heel")
    for _ in range(3):
        table.do(DEE, "ask_heat", answerer="bo")
    table.submit(DEE, Command(table.offers_of(DEE, "take_back_answer")[-1].id))
    table.do(DEE, "ask_heat", answerer="cy")
    assert heat(table)["dee"] == {"bo": 2, "cy": 1, "ava": 1}
    table.do(DEE, "move", "cheap_heat")
    assert table.offers_of(DEE, "take_back_answer") == []


def test_an_answer_is_taken_back_after_its_line_was_struck_and_its_answerer_has_gone(table):
    visit(table, "heat")
    table.do(AVA, "ask_heat", question="Who broke my arm?", answerer="bo")
    (line,) = table.state.wrestlers["ava"].asked_lines
    table.do(CREATIVE, "strike", line=line)
    table.do(CREATIVE, "release", "bo", status="fired")
    (offer,) = table.offers_of(AVA, "take_back_answer")
    assert "arm" not in offer.hint
    table.submit(AVA, Command(offer.id))
    assert (table.state.wrestlers["ava"].asked, heat(table)["ava"]) == ((), {})
