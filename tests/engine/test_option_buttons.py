"""What the button says is what happens, for every built-in option under every stipulation."""

import re
from collections import Counter
from itertools import product, takewhile

import pytest
from msgspec.structs import replace

from kayfabe.engine.history import facts as f
from kayfabe.engine.model.forms import Command
from kayfabe.engine.model.match import Finish
from kayfabe.engine.model.seats import CREATIVE
from kayfabe.engine.model.steps import Cast, Flow, Pick
from kayfabe.engine.table import Snapshot, Table
from kayfabe.rules.book import house_rules, option_lists
from tests.support.show import BRICK, DUTCH, IVY, LUNA, Night

BOOK = house_rules()
LISTS = list(option_lists(BOOK))
NAME = r"(?:Luna Voltage|Brick Malone|Ivy Sterling|Dutch Ransom|you)"
IDS = {"Luna Voltage": LUNA, "Brick Malone": BRICK, "Ivy Sterling": IVY, "Dutch Ransom": DUTCH, "you": LUNA, "": LUNA}
BOOKKEEPING = (f.Picked, f.FlowChanged, f.Numbered)


def _scenes(stipulation):
    """With room on every track; with every track full and the finish public; and with nothing, against an NPW."""
    state = Night().match(LUNA, BRICK, IVY, stipulations=[stipulation] if stipulation else [], control=LUNA).state

    def everyone(heat, **numbers):
        heats = {who: dict.fromkeys({LUNA, BRICK, IVY} - {who}, heat) for who in (LUNA, BRICK, IVY)}
        sheets = {who: replace(state.wrestlers[who], heat=heats[who], client=None, **numbers) for who in heats}
        sheets[LUNA] = replace(sheets[LUNA], client=IVY)
        return {DUTCH: state.wrestlers[DUTCH], **sheets}

    yield replace(state, wrestlers=everyone(1, audience=3, momentum=3)), "work"
    public = replace(state.match, finish=Finish(LUNA, "pinfall")) if state.match.format.bookable else state.match
    yield replace(state, wrestlers=everyone(4, audience=4, momentum=3, base=3), match=public), "look"
    bare = everyone(0, audience=0, momentum=0)
    bare[BRICK] = replace(bare[BRICK], npw=True)
    yield replace(state, wrestlers=bare, match=replace(state.match, control=BRICK)), "look"


def _promised(words, named):
    """The changes that a button's words promise, read as a player would read them."""
    words, found = re.sub(r"[Tt]he one named|\bthe[ym]\b", named, words).replace("−", "-"), Counter()
    words = re.sub(r"\bYou\b", "you", words)
    for amount, number, who in re.findall(rf"([+-]\d+) (Momentum|Audience|base Audience)(?: for ({NAME}))?", words):
        found[IDS[who], number.split()[0].lower()] += int(amount)
    for amount in re.findall(r"[Pp]ay (\d+) Momentum", words):
        found[LUNA, "momentum"] -= int(amount)
    for amount, both, who, other in re.findall(rf"([+-]\d+) Heat( each way)?(?: for ({NAME}))? with ({NAME})", words):
        found[IDS[who], "heat", IDS[other]] += int(amount)
        found[IDS[other], "heat", IDS[who]] += int(amount) * bool(both)
    for kind, phrase in (
        ("injuries", "takes? an injury"),
        ("advances", "earns? an Advance"),
        ("control", "takes? control"),
        ("king", "becomes? King"),
    ):
        found.update((IDS[who], kind) for who in re.findall(rf"({NAME}) {phrase}", words))
    for kind, phrase in (("fall", "wins? the fall"), ("booked", "(?:are|is) now booked to win")):
        found.update((IDS[who], kind, how) for who, how in re.findall(rf"({NAME}) {phrase} ([^,]+)", words))
    found[None, "booked", "in a no contest"] += "ends in a no contest" in words
    return {key: amount for key, amount in found.items() if amount}


def _happened(facts):
    found = Counter()
    for fact in facts:
        match fact:
            case f.NumberChanged():
                found[fact.who, fact.number] += fact.by
            case f.HeatChanged():
                found[fact.who, "heat", fact.toward] += fact.by
            case f.ControlTaken():
                found[fact.who, "control"] += 1
            case f.Crowned():
                found[fact.who, "king"] += 1
            case f.Overridden():
                found[fact.finish.winner, "booked", BOOK.method(fact.finish.method).phrase] += 1
            case f.MatchChanged() if finish := fact.changes.get("decided"):
                found[finish.winner, "fall", BOOK.method(finish.method).phrase] += 1
    return {key: amount for key, amount in found.items() if amount}


def _own_facts(entry):
    """Up to the next move that it sets off, or the award of the fall."""
    facts = takewhile(lambda fact: not isinstance(fact, f.MoveMade | f.FallWon), entry.facts)
    return [fact for fact in facts if not isinstance(fact, BOOKKEEPING)]


@pytest.mark.parametrize("stipulation", ["", *BOOK.stipulations])
def test_what_the_button_says_is_what_happens(stipulation):
    tapped = set()
    for (scene, stat), (owner, tier, options) in product(_scenes(stipulation), LISTS):
        finisher = owner in BOOK.moves and BOOK.moves[owner].kind == "finisher"
        move = "finishing_move" if finisher else owner if owner in BOOK.moves else "wrestling"
        # An option that is always open keeps the prompt up, as its closed neighbours alone would not.
        listed = {**options, "_story": BOOK.moves["babyface"].result.options["speechless"]}
        step = Pick(900, Cast(LUNA, move, "Move", BRICK, stat=stat), LUNA, listed)
        promotion = replace(scene.promotion, settings=replace(scene.settings, top_spot=False))
        table = Table(snapshot=Snapshot(0, replace(scene, promotion=promotion, flow=Flow((step,)))))
        for offer in table.offers_of(CREATIVE, "pick"):
            option, field = listed[offer.item], offer.field("named")
            assert offer.label and offer.why_not != ""
            if not offer.enabled or option.helper:
                continue
            for choice in [each for each in field.choices if not each.why_not] if field else [None]:
                args = {"named": choice.id} if choice else {}
                facts = _own_facts(table.decide(CREATIVE, Command(offer.id, args)).entry)
                words = choice.hint if choice and choice.hint and choice.id in IDS.values() else offer.label
                where = (owner, tier, offer.item, words, stat)
                assert _promised(words, choice.label if choice else "") == _happened(facts), where
                did_something = any(not isinstance(fact, f.SheetChanged) or "met" not in fact.changes for fact in facts)
                assert did_something or not option.do or re.search("the match goes on|can go no", words), where
                tapped.add((owner, tier, offer.item))
    assert len(tapped) > 0.9 * sum(len(options) for _, _, options in LISTS)


def test_no_built_in_option_repeats_its_effects_in_prose():
    promise = re.compile(r"\d|Momentum|Heat|Audience|\b(wins?|pins?|injur\w+|takes? control)\b", re.IGNORECASE)
    assert [each.text for _, _, options in LISTS for each in options.values() if promise.search(each.text)] == []
