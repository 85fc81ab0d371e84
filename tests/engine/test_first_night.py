import pytest

from kayfabe import CREATIVE, Illegal, Seat, Table

NAMES = ['Jake "The Kiln" O\'Dwyer', "Niño Dorado", "獣神", "🔥", "<b>"]


def sit(table, name, gimmick, role):
    table.do(CREATIVE, "add_player", name=name)
    seat = Seat("player", player=list(table.state.players)[-1])
    table.do(seat, "make_wrestler", gimmick, name=name, role=role)
    return seat


def heat(table):
    return {each.id: each.heat for each in table.state.player_wrestlers()}


def test_any_name_works_and_gets_its_own_plain_id():
    table = Table.new("Names")
    for name, gimmick in zip(NAMES, table.state.book.gimmicks, strict=False):
        sit(table, name, gimmick, "heel")
    assert {key: each.name for key, each in table.state.wrestlers.items()} == dict(
        zip(["jake_the_kiln_o_dwyer", "nino_dorado", "w", "w_2", "b"], NAMES, strict=True)
    )


def test_heat_questions_then_heat_between_faces_and_heels_then_a_newcomer():
    table = Table.new("First Night")
    ava, _, _ = (
        sit(table, "Ava", "monster", "babyface"),
        sit(table, "Bo", "veteran", "heel"),
        sit(table, "Cy", "jobber", "babyface"),
    )
    with pytest.raises(Illegal, match="Ava has this Gimmick"):
        table.do(CREATIVE, "make_wrestler", "monster", name="Dee")
    table.do(CREATIVE, "go_to_step", "heat")
    table.do(ava, "ask_heat", answerer="cy")
    table.do(ava, "ask_heat", answerer="cy")
    assert table.offers_of(ava, "ask_heat") == []
    for step in ("last_week", "heat", "booking"):
        table.do(CREATIVE, "go_to_step", step)
    table.do(CREATIVE, "start_episode", absent=["cy"])
    assert heat(table) == {"ava": {"cy": 2, "bo": 1}, "bo": {"ava": 1, "cy": 1}, "cy": {"bo": 1}}
    assert [table.state.wrestlers[who].momentum for who in ("ava", "bo")] == [1, 1]

    dee = sit(table, "Dee", "monster", "heel")
    table.do(dee, "ask_heat", answerer="bo")
    table.do(dee, "ask_heat", answerer="ava")
    assert heat(table)["dee"] == {"bo": 1, "ava": 2, "cy": 1}
    table.do(dee, "move", "cheap_heat")
    assert table.state.wrestlers["dee"].momentum == 2


def test_a_fired_player_takes_over_an_npw_and_one_in_hospital_borrows_one():
    table = Table.new("Second Acts")
    ava, bo = sit(table, "Ava", "monster", "heel"), sit(table, "Bo", "veteran", "heel")
    for name in ("Nix", "Oz"):
        table.do(CREATIVE, "add_npw", name=name)
    table.do(CREATIVE, "start_episode")
    table.do(CREATIVE, "adjust", "ava", number="audience", by=-4)
    table.do(CREATIVE, "edit_wrestler", "bo", away=1)
    table.do(CREATIVE, "end_episode")
    table.do(ava, "take_wrestler", "nix")
    table.do(CREATIVE, "start_episode")
    table.do(bo, "take_wrestler", "oz")
    table.do(bo, "move", "cheap_heat")
    assert (table.view(ava).me, table.view(bo).me) == ("nix", "oz")
    table.do(CREATIVE, "end_episode")
    assert (table.view(ava).me, table.view(bo).me, table.state.wrestlers["oz"].npw) == ("nix", "bo", True)


def test_beat_the_clock_keeps_the_time_to_beat():
    table = Table.new("Clock")
    sit(table, "Ava", "monster", "heel"), sit(table, "Bo", "veteran", "heel")
    table.do(CREATIVE, "start_episode")
    for winner, seconds in (("ava", 30), ("bo", 45)):
        table.do(CREATIVE, "start_now", "match", sides=["ava", "bo"], stakes=["beat_the_clock"])
        table.do(CREATIVE, "declare", winner=winner)
        table.do(CREATIVE, "settle_stakes", minutes=4, seconds=seconds)
    assert table.log()[-1].text == "Bo won in 4:45. The time to beat is still 4:30."
    table.do(CREATIVE, "close_clock")
    assert table.log()[-1].text == "Ava beats the clock, in 4:30."
