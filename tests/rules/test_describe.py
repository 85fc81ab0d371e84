from typing import get_args, get_type_hints

import pytest

from kayfabe.rules import describe, labels, schema, vocabulary
from kayfabe.rules.book import house_rules
from kayfabe.rules.effects import EFFECTS
from kayfabe.rules.schema import Cost, Effect, Limit, Patch

BOOK = house_rules()


@pytest.mark.parametrize(
    ("words", "table"),
    [
        (vocabulary.PatchKind, labels.PATCHES),
        (vocabulary.Stat, labels.STATS),
        (vocabulary.Basis, labels.BASES),
        (vocabulary.Tier, labels.TIERS),
        (vocabulary.Side, labels.SIDES),
        (vocabulary.Period, labels.PERIODS),
        (vocabulary.SegmentKind, labels.SEGMENT_KINDS),
        (vocabulary.Gain, labels.GAINS),
        (vocabulary.MoveKind, labels.MOVE_KINDS),
        (vocabulary.Trigger, labels.TRIGGERS),
        (vocabulary.Who, labels.WHO),
        (vocabulary.Group, labels.GROUPS),
        (vocabulary.TodoKind, labels.TODO_KINDS),
        (get_type_hints(schema.Outcome)["chooser"], labels.CHOOSERS),
        (get_type_hints(schema.Move)["take"], labels.TAKES),
        (get_type_hints(schema.Format)["finish"], labels.FINISHES),
        (get_type_hints(schema.LastingResult)["until"], labels.UNTIL),
        (get_type_hints(schema.LastingResult)["binds"], labels.BINDS),
    ],
)
def test_every_word_has_a_label(words, table):
    assert set(table) == set(get_args(words))


def test_the_forms_cover_exactly_the_fields():
    for forms, struct, on_any in ((EFFECTS, Effect, ("effect", "due")), (labels.PATCHES, Patch, ("patch", "whom"))):
        assert {field for form in forms.values() for field in form.fields} == set(struct.__struct_fields__) - {
            *on_any,
            "when",
        }


def test_every_kind_can_be_described_even_half_filled_in():
    assert all(describe.effect(BOOK, Effect(kind, text="x")) for kind in EFFECTS)
    assert all(describe.patch(BOOK, Patch(patch=kind)).endswith(".") for kind in labels.PATCHES)
    assert all("{" not in describe.condition(BOOK, name) for name in vocabulary.CONDITIONS)


@pytest.mark.parametrize(
    ("effect", "reads"),
    [
        (Effect("momentum", amount=2), "you gain 2 Momentum"),
        (Effect("audience", "target", amount=-1), "the target loses 1 Audience"),
        (Effect("override", "client", what="dq"), "your client is now booked to win by disqualification"),
        (Effect("override", what="no_contest"), "the match ends in a no contest"),
        (Effect("injury", when=("not momentum:2",)), "if you have less than 2 Momentum, you take an injury"),
        (Effect("lock", what="cheap_heat"), "you cannot use Cheap Heat for the rest of the Episode"),
    ],
)
def test_effects(effect, reads):
    assert describe.effect(BOOK, effect) == reads


def test_costs_limits_and_patches():
    assert describe.cost(Cost(2, 1, {"demons": 1})) == "Costs 2 Momentum, an Advance and 1 demon"
    assert describe.limit(Limit("episode", 2)) == "Twice per Episode"
    assert describe.patch(BOOK, BOOK.moves["few_words"].standing[0]) == "Roll +Power in place of +Look on Cut a Promo."


def test_a_card():
    card = describe.card(BOOK, BOOK.moves["cut_a_promo"])
    full, partial, botch, mythic = card.tiers
    assert card.roll == "Roll +Look"
    assert (full.heading, full.text, full.pick) == ("10+", "You gain 1 Momentum.", "Pick 1")
    assert full.options == partial.options and len(full.options) == 4
    assert (botch.text, mythic.heading) == ("Creative makes a Hard Move.", "Mythic")


def test_every_built_in_card_says_what_the_move_does():
    for move in BOOK.moves.values():
        card = describe.card(BOOK, move)
        assert card.when and (card.tiers or card.standing), move.name
        assert all(tier.text or tier.options for tier in card.tiers), move.name


def test_runs_of_effects_and_patches_read_as_one_clause():
    book = house_rules("second")
    rules = describe.patches(book, book.stipulations["exhibition"].patches)
    ticks = "Work tick, Body tick and Heat tick"
    assert rules[-1] == f"Take +1 on your finisher for each of {ticks} that you hold."
    assert f"Cash in: +1 Momentum for each of {ticks} that you hold, your {ticks} go back to 0" in rules[-2]
    assert describe.card(book, book.moves["over"]).before.startswith("Your Momentum becomes 3. If")
