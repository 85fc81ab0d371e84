"""Drafting a move's results: what happens, the list to pick from, how many, and who picks."""

from dataclasses import dataclass, field
from typing import Literal

from msgspec.structs import replace

from kayfabe.formats.problems import Path
from kayfabe.pasting.blocks import BULLET
from kayfabe.pasting.clauses import SENTENCE_END, Setting, as_prose, read_effects
from kayfabe.pasting.draft import Notes
from kayfabe.pasting.passages import NOTHING, Passage, joined, pattern
from kayfabe.pasting.words import COUNT, number
from kayfabe.rules.checking.pack_problems import MOST_ITEMS
from kayfabe.rules.schema import Effect, Option, Outcome
from kayfabe.text.slugs import slug

Chooser = Literal["me", "target", "creative"]

PICK = pattern(
    r"(?:^|(?<=[,.!;:] )|(?<=[,.!;:])|\b(?:and|but|then) )"
    r"(?:(?P<me>you )|(?P<creative>creative )"
    r"|(?P<target>(?:they|your opponent|(?:your|the) target) (?:\([^()]{1,40}\) )?))?(?:also |must |gets? to )?"
    rf"(?:picks?|chooses?)(?: (?P<count>{COUNT})|(?=:))"
    r"(?: (?:of the following|of these|options?"
    r"|(?:options? )?from (?:the|this)(?: (?P<partial>7-9)| (?P<full>10\+))? list(?: below| above)?))?"
    r" ?(?::|(?=[,.;]|$))"
)
_LINE_END = pattern(r"\n")
_SEMICOLON = pattern(r";(?: or\b)?")
_OR = pattern(r", or\b")
_EXPLAINS_A_PICK = pattern(r"\b(?:if|unless|may|can|when)\b")
_ALL = pattern(r"(?:you )?(?:(?:get|do|take|pick|choose) )?(?P<all>both|all(?: three| 3| of them)?)[.,;:]?")
_EITHER = pattern(r"(?:you )?(?:get |take )?(?:one or the other|(?:just |only )?one)[.:]?")
_PRICE = pattern(rf"(?:you )?(?:spend|pay) (?P<price>{COUNT}) momentum(?: to| and|:|,) ")


@dataclass
class Result:
    """The text of one result, taken apart. `words` is what is left without the pick and its list."""

    whole: Passage
    words: Passage = NOTHING
    items: list[Passage] = field(default_factory=list)
    pick: int = 0
    """0 when the text asks for no pick."""
    chooser: Chooser = "me"
    list_of: str = ""
    """The tier whose list it says to pick from."""
    after: list[Passage] = field(default_factory=list)
    """The paragraphs that follow it, which may be about anything."""


def taken_apart(whole: Passage, body: Passage) -> Result:
    first, *rest = list(body.split(_LINE_END)) or [Passage()]
    if first.text.startswith(BULLET):
        first, rest = Passage(), [first, *rest]
    result = Result(whole, first[len(first.text) - len(first.text.lstrip(" ,:;—")) :].strip(" ,;"))
    for line in rest:
        if line.text.startswith(BULLET) and not result.after:
            result.items.append(line[len(BULLET) :])
        elif not result.words and not result.items:
            result.words = line
        elif line.text != BULLET.strip():
            result.after.append(line)
    words = result.words
    if result.items and _EITHER.fullmatch(words.text):
        result.pick, result.words = 1, Passage()
        return result
    if not (found := PICK.search(words.text)):
        return result
    before, tail = words[: found.start()].strip(" ,"), words[found.end() :].strip(" ,.;")
    if before and _EXPLAINS_A_PICK.search(list(before.split(SENTENCE_END))[-1].text):
        return result
    if tail and not result.items and found[0].endswith(":"):
        sentence, *others = tail.split(pattern(r"(?<=[.!])\s"))
        items = list(sentence.split(_SEMICOLON if ";" in sentence.text else _OR))
        if len(items) < 2:
            return result
        result.items, result.after, tail = items, [*others, *result.after], Passage()
    result.words = joined([before, tail], "\n")
    result.pick = number(found["count"] or "1")
    result.list_of = "partial" if found["partial"] else "full" if found["full"] else ""
    result.chooser = "creative" if found["creative"] else "target" if found["target"] else "me"
    return result


def outcomes(path: Path, results: dict[str, Result], setting: Setting, notes: Notes) -> dict[str, Outcome]:
    """The outcomes by tier. A tier that says to pick and has no list shares the move's only list."""
    listed = [tier for tier, result in results.items() if result.items]
    for result in results.values():
        if len(listed) == 1 and _ALL.fullmatch(result.words.text):
            result.pick, result.words = len(results[listed[0]].items), Passage()
    picking = [tier for tier, result in results.items() if result.pick]
    if len(listed) == 1 and picking and listed[0] not in picking:
        # The list was printed after all the results.
        results[picking[-1]].items, results[listed[0]].items = results[listed[0]].items, []
        listed = picking[-1:]
    drafted = {}
    for tier, result in results.items():
        lenders = [each for each in listed if result.list_of in ("", each)]
        lender = lenders[0] if result.pick and not result.items and len(lenders) == 1 else None
        outcome = _outcome((*path, tier), result, setting, notes, results[lender].items if lender else result.items)
        drafted[tier] = replace(outcome, options_of=lender) if lender else outcome
    return drafted


def _outcome(path: Path, result: Result, setting: Setting, notes: Notes, items: list[Passage]) -> Outcome:
    notes.source(path, result.whole)
    if bool(result.pick) != bool(items):
        why = "there is no list to pick from" if result.pick else "it is not clear how this list is used"
        notes.doubt("rule", path, result.whole, f"{why}, so the result is kept as prose")
        return Outcome(notes.fitted(path, result.whole))
    reading = read_effects(result.words, setting)
    do = reading.record(path, "do", notes)
    if result.words and not (reading.understood or reading.unread or items):
        notes.doubt("story", path, result.words, "no effect was found in this result")
    for item in result.items[MOST_ITEMS:]:
        notes.doubt("left_out", path, item, f"a list can hold only {MOST_ITEMS} options")
    options: dict[str, Option] = {}
    setting = setting._replace(addressed=None) if result.chooser == "target" else setting
    for item in result.items[:MOST_ITEMS]:
        key = slug(item.text, options, "option")
        options[key] = _option((*path, "options", key), item.strip(" ,;"), setting, notes)
    pick = min(result.pick, len(items), 20) or 1
    if pick < result.pick:
        notes.doubt("assumed", (*path, "pick"), result.whole, f"it says to pick {result.pick} from a list of {pick}")
    return Outcome(notes.fitted(path, as_prose(reading.prose)), do, pick, options, chooser=result.chooser)


def _option(path: Path, item: Passage, setting: Setting, notes: Notes) -> Option:
    notes.source(path, item)
    price = _PRICE.match(item.text)
    reading = read_effects(item[price.end() :] if price else item, setting, option=True)
    do = reading.record(path, "do", notes)
    if not (reading.understood or reading.unread):
        notes.doubt("story", path, item, "no effect was found in this option")
    # An option whose every effect has the same condition is of no use without it.
    needs = do[0].when if do and all(effect.when == do[0].when for effect in do) else ()
    text = notes.fitted(path, as_prose([item])).removesuffix(".") or "…"
    return Option(
        text,
        tuple(replace(effect, when=()) for effect in do) if needs else do,
        names=reading.names if any("named" in (effect.who, effect.other) for effect in do) else None,
        needs=needs,
        price=number(price["price"]) if price else 0,
    )


def effects_of(outcome: Outcome) -> list[Effect]:
    return [*outcome.do, *(effect for option in outcome.options.values() for effect in option.do)]
