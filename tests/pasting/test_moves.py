"""What the grammar makes of one move. All of this text is our own."""

import pytest

from kayfabe.pasting.reader import read_paste
from kayfabe.rules.schema import Cost, Effect, Limit, Patch


def drafted(text):
    draft = read_paste(f"Big Boot: {text}")
    return draft.pack.moves["big_boot"], draft


def full_hit(words):
    move, draft = drafted(f"When you kick, roll +Power. On a 7-9, gain +1 Momentum. On a 10+, {words}")
    return move.full, draft


def every_effect(move):
    results = [each for each in (move.result, move.full, move.partial, move.botch) if each]
    options = [option for each in results for option in each.options.values()]
    return [*move.before, *move.on_learning, *move.standing, *(e for each in (*results, *options) for e in each.do)]


UNDERSTOOD = {
    "gain +2 Momentum.": [Effect("momentum", amount=2)],
    "you lose one Momentum": [Effect("momentum", amount=-1)],
    "your opponent loses −1 Audience": [Effect("audience", "target", amount=-1)],
    "your opponent staggers and loses 1 Momentum": [Effect("momentum", "target", amount=-1)],
    "they reel, gain +1 Momentum": [Effect("momentum")],
    "you and your opponent each gain +1 Audience": [Effect("audience"), Effect("audience", "target")],
    "they give you 2 Momentum": [Effect("give", "target", "me", 2)],
    "hand your opponent control, and gain +1 Heat with them": [Effect("control", "target"), Effect("heat")],
    "your opponent takes control, gains 1 Momentum, and you take an Injury": [
        Effect("control", "target"),
        Effect("momentum", "target"),
        Effect("injury"),
    ],
    "you both gain +1 Heat": [Effect("heat_both")],
    "take +1 forward": [Effect("next_roll")],
    "you injure your opponent": [Effect("injury", "target")],
    "erase an Injury and take an Advance": [Effect("heal"), Effect("advance")],
    "you win the match (this overrides the booking)": [Effect("override")],
    "your opponent wins by DQ": [Effect("override", "target", what="dq")],
    "you can't Cut a Promo again this Episode": [Effect("lock", what="cut_a_promo")],
    "they cannot Interrupt until they win a match": [Effect("lock", "target", what="interrupt", until="win")],
    "lose all your Momentum": [Effect("drain")],
    "take +1 Body for the rest of the segment": [Effect("stat", stat="power", until="segment")],
    "Creative makes a Hard Move": [Effect("todo", what="hard_move")],
    "if you are injured, gain +1 Audience": [Effect("audience", when=("injured",))],
    "gain +1 Audience if you're a Heel": [Effect("audience", when=("not face",))],
    "your client gains +1 Audience": [Effect("audience", "client")],
    "your Heat with them drops by 1": [Effect("heat", amount=-1)],
    "they gain 1 Momentum and your Audience goes up by 1": [Effect("momentum", "target"), Effect("audience")],
    "give them +1 Audience": [Effect("audience", "target")],
    "your opponent checks an injury box": [Effect("injury", "target")],
    "you lose control of the match": [Effect("control", "rival")],
    "you are disqualified": [Effect("override", "rival", what="dq")],
    "you may add a stipulation to your match": [Effect("todo", what="stipulation")],
    "if your Audience is 3 or higher, gain 1 Momentum": [Effect("momentum", when=("audience:3",))],
}


@pytest.mark.parametrize("words", UNDERSTOOD)
def test_a_stock_phrase_becomes_its_effects(words):
    outcome, draft = full_hit(words)
    assert list(outcome.do) == UNDERSTOOD[words]
    assert not draft.doubts


@pytest.mark.parametrize(
    "words",
    [
        "you do not gain +1 Momentum",
        "you can't take control and gain +1 Momentum",
        "if the boot comes off, gain +1 Audience",
        "gain +1 Audience, unless they duck",
        "gain +1 Audience, but only against a giant",
        "gain +1 Momentum for each lace",
        "gain +1 Momentum, or gain +1 Audience",
        "you may lose 1 Audience, and gain +3 Momentum",
        "gain +1 Momentum. Against a champion, gain +2 instead.",
        "if they stay down, they are hurt. Gain +1 Audience.",
        "at the end of the night, gain +1 Audience",
        "in your next match, gain +2 Momentum",
        "in a cage, gain +2 Momentum",
        "with a weapon in hand, gain +2 Momentum",
        "should the lace snap, take an Injury",
        "they stumble and lose 1 Momentum",
        "you make them flinch and lose 1 Momentum",
        "the referee falls over, and they take an Injury",
        "your manager cheers and gains +1 Audience",
        "someone gains +1 Audience",
        "gain +1 Heat with whoever laughed",
        "gain +1 Heat",
        "spend 1 Momentum, and gain +1 Audience",
        "gain +100 Momentum",
        "you can't Moonwalk again this Episode",
        "your opponent gains +1 Heat with your opponent",
        "one of these happens: gain +1 Audience; take an Injury",
        "your opponent has a choice: lose 1 Audience",
        "reroll the dice",
        "you lose control",
        "if your Audience is 3 or lower, gain 1 Momentum",
        "your opponent reels (+1 Momentum)",
        "take 1 Momentum, from them",
        "pick 1: gain +1 Momentum gain +1 Audience",
    ],
)
def test_what_could_be_misread_stays_prose_and_is_marked(words):
    outcome, draft = full_hit(words)
    assert not outcome.do and not outcome.options
    assert words.split()[-1].strip(".") in outcome.text
    assert any(doubt.path[:3] == ("moves", "big_boot", "full") for doubt in draft.doubts)


@pytest.mark.parametrize(
    "text",
    [
        "Gain +1 Audience.",
        "You may wear two boots. When you do, gain +1 Momentum.",
        "When you kick, they choose:\n• lose 1 Audience\n• take an Injury",
        "When you cheat and win the match, the office notices.",
        "When you gain +1 Audience, smile.",
        "When you kick, the mat shakes. If it splits, gain +1 Audience.",
        "When you kick, if the boot is new, gain +1 Audience.",
        "When you kick, your opponent may duck. Gain +1 Audience.",
        "When you kick, your opponent can spend 1 Momentum to take control.",
        "When the bell goes, whoever is standing wins; they gain +1 Audience.",
        "Take +1 to Look. This only works in a cage.",
        "Once per Episode, roll +Work instead of +Look when you Cut a Promo.",
        "Roll +Work instead of +Look when you sing.",
        "You may spend 1 Momentum to roll +Work instead of +Look.",
        "When you kick, roll +Luck. On a 10+, gain +1 Audience. On a 7-9, gain +1 Momentum.",
        "When you kick, roll +Work. On a 10+, gain +1 Audience. On a 7-9, smile. On a 10+, take an Injury.",
    ],
)
def test_a_move_that_could_be_misread_has_no_effects(text):
    draft = read_paste(f"❒ Big Boot: {text}")
    assert every_effect(draft.pack.moves["big_boot"]) == []
    assert draft.doubts


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("When you kick, spend 2 Momentum to take control.", {"cost": Cost(2), "when": "When you kick."}),
        ("Twice per match, when you kick, gain +1 Momentum.", {"limit": Limit("match", 2)}),
        ("When you kick, gain +1 Momentum. You can only do this once per Episode.", {"limit": Limit("episode")}),
        ("At the start of each Episode, gain +1 Momentum.", {"trigger": "episode_start"}),
        ("Each time you win a match, gain +1 Momentum.", {"trigger": "win"}),
        ("When you win a match by cheating, gain +1 Momentum.", {"trigger": None}),
        ("When you kick, stamp or trample, gain +1 Momentum.", {"when": "When you kick, stamp or trample."}),
        ("When you kick in a match, gain +1 Heat with them.", {"target": "opponents"}),
        ("Take +1 when you make a Run-In.", {"standing": (Patch(patch="bonus", move="run_in", amount=1),)}),
        ("Interrupt costs you 1 less Momentum.", {"standing": (Patch(patch="cost", move="interrupt", amount=-1),)}),
        ("Raise your base Audience by 1.", {"on_learning": (Effect("base"),), "result": None}),
        (
            "When you kick, roll +Body or +Work, whichever is higher. On a hit, gain +1 Momentum.",
            {"roll": ("power", "work"), "take": "higher"},
        ),
        (
            "When you kick, gain +1 Momentum and roll +Heat with your partner. On a hit, the tag is made.",
            {"before": (Effect("momentum"),), "roll": ("heat",), "target": "partners"},
        ),
    ],
)
def test_the_opening_gives_the_trigger_roll_cost_and_limit(text, fields):
    move, _ = drafted(text)
    assert {name: getattr(move, name) for name in fields} == fields


@pytest.mark.parametrize(
    "text",
    [
        "On a 10+, pick 2. On a 7-9, your opponent picks 1:\n{list}\nOn a miss, take an Injury.",
        "On a 10+, pick two:\n{list}\nOn a 7–9, they choose one. On a 6-, take an Injury.",
        "On a 10+, pick 2. On a 7-9, they pick 1. On a Botch, take an Injury.\n{list}",
        "\n{list}\nOn a 10+, both. On a 7-9, the target picks 1. On a Botch, take an Injury.",
        "On a strong hit, pick 2. On a weak hit, they pick 1:\n{list}\nOn a failure, you're injured.",
        "\n10+: pick 2\n7-9: they pick 1:\n{list}\nBotch: take an Injury",
        "On a 10+ pick 2. On a 7-9 they pick 1: you gain +1 Audience; you take control. On a Botch take an Injury.",
    ],
)
def test_a_list_is_shared_wherever_it_is_printed(text):
    move, _ = drafted("When you kick, roll +Work. " + text.format(list="- you gain +1 Audience\n- you take control"))
    full, partial = move.outcome("full"), move.outcome("partial")
    assert (full.pick, full.chooser, partial.pick, partial.chooser) == (2, "me", 1, "target")
    for outcome in (full, partial):
        assert [option.do for option in outcome.options.values()] == [(Effect("audience"),), (Effect("control"),)]
    assert move.botch.do == (Effect("injury"),)


@pytest.mark.parametrize(
    "words", ["your opponent gains 1 Momentum and +1 Audience", "they gain 1 Momentum, take control"]
)
def test_what_may_be_the_opponents_is_never_given_to_you(words):
    outcome, draft = full_hit(words)
    assert outcome.do == (Effect("momentum", "target"),)
    assert draft.doubts


def test_an_option_can_name_someone_have_a_price_and_have_a_condition():
    move, _ = drafted(
        "When you kick, pick 1:\n• point at anyone, and gain +1 Heat with them\n"
        "• spend 2 Momentum to gain +1 Audience\n• take control, if you are in a match"
    )
    names, priced, conditional = move.result.options.values()
    assert (names.names, names.do) == ("anyone", (Effect("heat", other="named"),))
    assert (priced.price, priced.do) == (2, (Effect("audience"),))
    assert (conditional.needs, conditional.do) == (("in_match",), (Effect("control"),))


def test_a_finisher_wins_only_where_nothing_says_otherwise():
    draft = read_paste(
        "Finishing Move: roll 2d6. On a 10+, gain +1 Audience. On a 7-9, they kick out. On a Botch, you lose the match."
    )
    (move,) = draft.pack.moves.values()
    assert move.full.do == (Effect("audience"), Effect("fall"))
    assert move.partial.do == ()
    assert move.botch.do == (Effect("fall", "target"),)
    assert any(doubt.kind == "assumed" and doubt.path[-1] == "partial" for doubt in draft.doubts)


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("BIG BOOT. Once per match, when you kick, take control.", {"limit": Limit("match")}),
        ("Big Boot (costs 2 Momentum): When you kick, take control.", {"cost": Cost(2)}),
        ("Big Boot (once per Episode)\nWhen you kick, take control.", {"limit": Limit("episode")}),
        ("Big Boot (costs 1 Momentum): Take +1 when you make a Run-In.", {"standing": ()}),
        ("Big Boot: When someone trips you, glare.", {"when": "When someone trips you, glare."}),
    ],
)
def test_a_name_is_parted_from_what_follows_it(text, fields):
    move = read_paste(text).pack.moves["big_boot"]
    assert {name: getattr(move, name) for name in fields} == fields


def test_one_or_the_other_is_a_pick():
    move, _ = drafted("When you kick, roll +Work. On a 10+, both. On a 7-9, one or the other:\n- take control\n- smile")
    assert (move.full.pick, move.partial.pick, len(move.partial.options)) == (2, 1, 2)
