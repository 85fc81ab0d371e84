"""Options, overrides and bonuses are told as they fall in this match, and what would do nothing is closed."""

import pytest

from kayfabe.booking.bindings import owed_sides
from kayfabe.engine.errors import Refused
from kayfabe.engine.model.seats import CREATIVE
from kayfabe.rules import describe
from kayfabe.rules.book import house_rules
from kayfabe.rules.editing import plain
from kayfabe.rules.schema import Effect, Option
from tests.support.show import BRICK, DUTCH, IVY, LUNA, Night

BOOK = house_rules()


def offers(night, who, action="pick"):
    return {offer.item: offer for offer in night.table.offers_of(night.seat(who), action)}


def rolled(night, who, move, dice, **args):
    night.roll(who, move, dice, **args)
    night.play(who, "accept")
    return offers(night, who)


def give(night, who, number, to):
    night.do("adjust", who, number=number, by=to - getattr(night.state.wrestlers[who], number))


def said(night):
    return [line.text for line in night.table.log()]


def test_a_botched_finisher_in_a_spotfest_promises_no_win():
    night = Night().match(LUNA, BRICK, stipulations=["spotfest"], control=LUNA)
    picks = rolled(night, LUNA, "finishing_move", (1, 1))
    assert picks["hard_landing"].label == "You land badly: the match goes on, you take an injury"
    assert (picks["nobody_home"].label, picks["nobody_home"].enabled) == ("Nobody home: the match goes on", True)


def test_an_override_in_a_spotfest_is_closed_to_whoever_has_control():
    night = Night().match(LUNA, BRICK, stipulations=["spotfest"], control=BRICK)
    give(night, BRICK, "momentum", 4)
    night.play(BRICK, "move", "heel")
    assert "only gives control" in offers(night, BRICK)["win"].why_not
    night.play(BRICK, "pick", "helpless")
    night.play(LUNA, "move", "interrupt")
    night.play(BRICK, "move", "heel")
    assert offers(night, BRICK)["win"].label == "You take control"


def test_a_mythic_moment_in_a_spotfest_is_not_spent_on_a_win():
    night = Night().match(LUNA, BRICK, stipulations=["spotfest"], control=LUNA)
    night.roll(LUNA, "wrestling", (6, 6))
    night.play(LUNA, "mythic")
    assert [key for key, offer in offers(night, LUNA).items() if not offer.enabled] == ["win"]


def test_a_move_that_could_only_repeat_the_public_finish_is_closed_and_free():
    night = Night().match(LUNA, BRICK, control=LUNA)
    give(night, BRICK, "momentum", 4)
    night.play(BRICK, "move", "heel")
    night.play(BRICK, "pick", "win")
    with pytest.raises(Refused, match="the finish already"):
        night.play(BRICK, "move", "heel")
    assert night.state.wrestlers[BRICK].momentum == 2


def test_a_swerve_cannot_name_whoever_has_control_of_a_spotfest():
    night = Night().match(LUNA, BRICK, stipulations=["spotfest"], control=LUNA)
    winners = offers(night, BRICK, "move")["break_kayfabe"].field("winner").choices
    assert {choice.id: choice.why_not is None for choice in winners} == {LUNA: False, BRICK: True}


def test_a_sealed_finish_changes_no_button():
    def buttons(winner):
        night = Night().match(LUNA, BRICK, control=BRICK, winner=winner, method="submission")
        give(night, BRICK, "momentum", 2)
        night.play(BRICK, "move", "heel")
        return offers(night, BRICK)

    assert buttons(LUNA) == buttons(BRICK)
    assert buttons(BRICK)["win"].enabled


def test_an_override_on_the_hill_announces_no_pinfall():
    night = Night().match(LUNA, BRICK, IVY, stipulations=["king_of_the_hill"], control=BRICK)
    give(night, BRICK, "momentum", 2)
    night.play(BRICK, "move", "heel")
    assert offers(night, BRICK)["win"].label == "You are now booked to win as King of the Hill"
    night.play(BRICK, "pick", "win")
    assert not [line for line in said(night) if "pinfall" in line]


def test_catch_as_catch_can_offers_and_logs_no_momentum_on_look():
    night = Night().match(LUNA, BRICK, stipulations=["catch_as_catch_can"], control=LUNA)
    assert "Catch-as-Catch-Can" in rolled(night, LUNA, "wrestling", (5, 6), stat="look")["momentum"].why_not
    night.play(LUNA, "pick", "heat")
    assert rolled(night, LUNA, "wrestling", (4, 4), stat="look")["give"].label == "Brick Malone takes control"
    night.play(LUNA, "pick", "give")
    assert "Luna Voltage picks: Brick Malone takes control." in said(night)
    assert not [line for line in said(night) if "Momentum" in line]


def test_an_edited_option_says_its_new_number_everywhere():
    night, wrestling = Night(), plain(BOOK.moves["wrestling"])
    wrestling["full"]["options"]["momentum"] = {"text": "+2 Momentum", "do": [{"effect": "momentum", "amount": 4}]}
    night.do("save_pack", pack={"id": "ours", "name": "Ours", "format": 1, "moves": {"wrestling": wrestling}})
    night.match(LUNA, BRICK, control=LUNA)
    assert describe.card(night.state.book, night.state.book.moves["wrestling"]).tiers[0].options[0] == "+4 Momentum"
    assert rolled(night, LUNA, "wrestling", (5, 5))["momentum"].label == "+4 Momentum"
    night.play(LUNA, "pick", "momentum")
    assert "Luna Voltage picks: +4 Momentum." in said(night)


@pytest.mark.parametrize(
    ("text", "reads"),
    [
        ("Pose", "Pose: +4 Momentum"),
        ("Pose!", "Pose! +4 Momentum"),
        ("Pose: +2 Momentum", "Pose: +4 Momentum"),
        ("Gain 2 Momentum, and wear the chicken suit", "Wear the chicken suit: +4 Momentum"),
        ("Pose and wave (gain +2 Momentum)", "Pose and wave: +4 Momentum"),
        ("Pose (twice): +2 Momentum", "Pose (twice): +4 Momentum"),
        ("Hit the 450, and 2 more", "Hit the 450, and 2 more: +4 Momentum"),
    ],
)
def test_an_option_keeps_its_story_and_takes_its_numbers_from_its_effects(text, reads):
    assert describe.option(BOOK, Option(text, (Effect("momentum", amount=4),))) == reads


def test_an_option_with_no_effects_keeps_every_word():
    assert describe.option(BOOK, Option("Ask Creative for +1 Heat")) == "Ask Creative for +1 Heat"


def test_a_price_is_not_paid_for_a_track_that_is_full():
    night = Night().match(LUNA, BRICK, control=LUNA)
    shop = {"text": "Shop", "price": 1, "do": [{"effect": "audience"}]}
    move = {"name": "Buy", "kind": "basic", "result": {"options": {"shop": shop}}}
    night.do("save_pack", pack={"id": "ours", "name": "Ours", "format": 1, "moves": {"buy": move}})
    give(night, LUNA, "audience", 4)
    night.play(LUNA, "move", "buy")
    assert (night.state.prompt, night.state.wrestlers[LUNA].momentum) == (None, 1)
    assert said(night)[-1] == "Nothing on the list would change anything, so there is no pick."


def test_a_free_option_at_the_end_of_its_track_says_so_and_a_paid_one_is_closed():
    night = Night().match(LUNA, BRICK, control=LUNA)
    night.do("adjust", LUNA, number=f"heat:{BRICK}", by=4)
    give(night, LUNA, "momentum", 2)
    assert rolled(night, LUNA, "wrestling", (5, 5))["heat"].label == "Your Heat with Brick Malone can go no higher"
    night.play(LUNA, "pick", "heat")
    assert "Luna Voltage picks: Luna Voltage's Heat with Brick Malone can go no higher." in said(night)
    night.play(LUNA, "move", "babyface")
    assert offers(night, LUNA)["heat"].why_not == "Your Heat with Brick Malone can go no higher."


def test_a_pick_can_be_answered_for_free_when_an_edit_has_emptied_every_option():
    night = Night().match(LUNA, BRICK, control=LUNA)
    shop = {"text": "Shop", "price": 1, "do": [{"effect": "audience"}]}
    move = {"name": "Buy", "kind": "basic", "result": {"options": {"shop": shop}}}
    night.do("save_pack", pack={"id": "ours", "name": "Ours", "format": 1, "moves": {"buy": move}})
    night.play(LUNA, "move", "buy")
    give(night, LUNA, "audience", 4)
    night.play(LUNA, "pick", "shop")
    assert (night.state.prompt, night.state.wrestlers[LUNA].momentum) == (None, 1)


def test_each_bonus_is_logged_under_its_own_name():
    night = Night().match(LUNA, BRICK, stipulations=["death_match"], control=LUNA, winner=LUNA)
    give(night, LUNA, "audience", 3)
    night.do("reveal")
    night.roll(LUNA, "finishing_move", (1, 2))
    assert said(night)[-1] == "Luna Voltage rolls 1 and 2, +1 Work, +3 Death Match: 7."


def test_a_stipulation_that_is_named_reaches_the_to_do():
    night = Night()
    night.do("start_episode")
    field = rolled(night, LUNA, "cut_a_promo", (4, 4))["stipulation"].field("stipulation")
    assert not field.required and {choice.id for choice in field.choices} == set(BOOK.stipulations)
    night.play(LUNA, "pick", "stipulation", stipulation="two_of_three")
    (todo,) = night.state.office.todos
    assert todo.terms == "two_of_three" and "Two out of Three Falls" in todo.text
    assert "add the stipulation Two out of Three Falls" in said(night)[-1]


@pytest.mark.parametrize(("args", "opponent"), [({"opponent": DUTCH}, DUTCH), ({}, BRICK)])
def test_a_match_is_owed_against_whoever_is_named_or_else_the_subject(args, opponent):
    night = Night()
    night.do("start_episode")
    rolled(night, LUNA, "cut_a_promo", (4, 4), target=BRICK)
    night.play(LUNA, "pick", "book_match", **args)
    assert owed_sides(night.table.view(CREATIVE), night.state.office.todos[0]) == [[LUNA], [opponent]]


def test_a_champion_who_walks_out_names_the_stipulation_with_the_roll():
    night = Night().match(LUNA, BRICK, title="iron_crown")
    night.roll(BRICK, "champions_advantage", (5, 5))
    night.play(BRICK, "accept", stipulation="hardcore")
    assert [todo.terms for todo in night.state.office.todos] == ["hardcore"]
