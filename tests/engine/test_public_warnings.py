"""Whoever takes a Public Warning is asked what it was for."""

from itertools import cycle

import pytest

from kayfabe import CREATIVE, Refused, Seat
from tests.support.scenes import scene

AVA, BO = Seat.of("ava"), Seat.of("bo")


def mountevans(opponent, dice):
    table = scene("{ava: {momentum: 0}, bo: {momentum: 0}, rex: {npw: true}}", dice=cycle([dice]))
    table.do(CREATIVE, "start_now", "match", sides=["ava", opponent], stipulations=["mountevans"])
    table.do(CREATIVE, "ring_bell", control="ava")
    return table


def wrestle(table, pick):
    table.do(AVA, "move", "wrestling")
    if table.offers_of(AVA, "accept"):
        table.do(AVA, "accept")
    table.do(AVA, "pick", pick)


def asked(table):
    return [seat for seat in (AVA, BO) if table.offers_of(seat, "explain")]


def test_the_answer_is_logged_once():
    table = mountevans("bo", (1, 1))
    wrestle(table, "warning")
    assert asked(table) == [AVA]
    table.do(AVA, "explain", line="A closed fist")
    assert "A closed fist" in table.log()[-1].text and not asked(table)
    with pytest.raises(Refused):
        table.do(AVA, "explain", line="A closed fist")


def test_someone_who_is_tricked_is_asked_and_need_not_say():
    table = mountevans("bo", (6, 6))
    wrestle(table, "trick")
    assert asked(table) == [BO] and not table.view(BO).show.waiting.pressing
    log = table.log()
    table.do(BO, "explain")
    assert table.log() == log and not asked(table)


def test_paying_with_one_asks_and_undo_takes_the_question_back():
    table = mountevans("bo", (6, 6))
    table.do(BO, "move", "interrupt", pay="warning")
    assert asked(table) == [BO]
    table.do(CREATIVE, "undo")
    assert not asked(table)


def test_creative_answers_for_an_npw():
    table = mountevans("rex", (6, 6))
    wrestle(table, "trick")
    assert [offer.by for offer in table.offers_of(CREATIVE, "explain")] == ["rex"]


def test_the_third_is_asked_about_until_the_next_segment():
    table = mountevans("bo", (6, 6))
    for _ in range(3):
        wrestle(table, "trick")
    assert table.state.result.method == "dq" and asked(table) == [BO]
    table.do(CREATIVE, "start_now", "segment", who=["ava"])
    assert not asked(table)
