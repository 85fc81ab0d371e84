"""Undo never rerolls: the dice wait for the move that rolled them."""

import msgspec

from kayfabe import CREATIVE, Seat, Table
from kayfabe.engine.history.facts import Entry
from tests.support.scenes import scene

AVA = Seat.of("ava")


def ring(*dice):
    return scene("{ava: {}, bo: {role: heel}}", "{do: start_match, sides: [ava, bo], winner: ava}", dice=dice)


def roll(table, move):
    table.do(AVA, "move", move)
    return table.state.roll.dice


def test_a_bad_finisher_cannot_be_spent_on_another_move():
    table = ring((1, 1), (6, 6), (5, 5))
    table.do(CREATIVE, "reveal")
    assert roll(table, "finishing_move") == (1, 1)
    table.do(AVA, "undo")
    assert roll(table, "work_the_audience") == (6, 6)
    table.do(AVA, "accept")
    assert roll(table, "finishing_move") == (1, 1)


def test_rolls_of_one_move_come_back_in_order_and_once_each():
    table = ring((6, 6), (5, 6), (1, 2))
    for _ in range(2):
        for dice in ((6, 6), (5, 6)):
            assert roll(table, "work_the_audience") == dice
            table.do(AVA, "accept")
        for _ in range(4):
            table.do(AVA, "undo")
    table = Table(table.entries, snapshot=table.snapshot, dice=table.dice)
    for dice in ((6, 6), (5, 6), (1, 2)):
        assert roll(table, "work_the_audience") == dice
        table.do(AVA, "accept")


def test_real_dice_are_asked_for_unless_that_move_has_some_held():
    table = ring((1, 1))
    roll(table, "wrestling")
    table.do(AVA, "undo")
    table.do(CREATIVE, "edit_settings", physical_dice=True)
    table.do(AVA, "move", "work_the_audience")
    assert table.offers_of(AVA, "dice")
    table.do(AVA, "undo")
    assert roll(table, "wrestling") == (1, 1)


def test_dice_that_0_1_0_held_go_to_the_next_roll_and_then_belong_to_that_move():
    table = ring((6, 6))
    stored = (
        '{"seq": %d, "action": "undo", "kind": "sheet", "facts": [{"fact": "dice_held", "who": "ava", "dice": [1, 2]}]}'
    )
    entry = msgspec.json.decode(stored % (table.seq + 1), type=Entry)
    table = Table([*table.entries, entry], snapshot=table.snapshot, dice=table.dice)
    assert roll(table, "wrestling") == (1, 2)
    table.do(AVA, "undo")
    assert roll(table, "work_the_audience") == (6, 6)
    table.do(AVA, "accept")
    assert roll(table, "wrestling") == (1, 2)
