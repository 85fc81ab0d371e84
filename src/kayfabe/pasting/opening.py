"""Reading what comes before a move's results: its trigger, roll, cost and limit, and any standing rules."""

import re
from dataclasses import dataclass, field

from kayfabe.pasting.clauses import SENTENCE_END, Setting, clauses, in_doubt, stock_phrase
from kayfabe.pasting.passages import NOTHING, Passage, joined, pattern
from kayfabe.pasting.phrases import TRIGGER_PHRASES
from kayfabe.pasting.results import PICK
from kayfabe.pasting.standing import learned_effect, standing_rule
from kayfabe.pasting.words import BASIS, COUNT, WHEN, basis, number
from kayfabe.rules.schema import Cost, Effect, Limit, Patch
from kayfabe.rules.vocabulary import Basis, Period, Trigger

_PERIOD = r"(?P<times>once|twice|(?:[2-9]|two|three) times) (?:per|an?|each) (?P<per>episode|show|night|match|season)"
_LIMITS = (
    pattern(rf"(?:^|(?<=[.!] ))(?:you can (?:only )?(?:do|use|make|get) [a-z' ]{{2,40}}? )?\(?{_PERIOD}\)?\.(?= |$)"),
    pattern(rf"(?:^|(?<=[.!,] ))\(?{_PERIOD}(?:[,:)]|(?= (?:when|you|spend|roll)\b))"),
    pattern(rf"\({_PERIOD}\)"),
)
_PERIODS: dict[str, Period] = {"match": "match", "season": "season"}
_ROLL = pattern(
    rf"(?:\b(?:and|then|you) ){{0,2}}\broll(?: (?:2d6|the dice))?(?: (?:on|with))?"
    rf"(?:(?P<bases> ?\+ ?{BASIS}(?:(?:,| or|, or) \+? ?{BASIS}){{0,5}})|(?<=2d6)(?! ?\+)| \+ ?(?:0|nothing)\b)"
    r"(?P<higher>,? \(?whichever is (?:higher|highest|better)\)?)?"
    r"(?:(?<=heat) with (?:(?! and )[a-z' ]){1,50}(?=[.,:(]|$))?(?! instead| in place| rather)"
)
_COST = pattern(
    r"(?:^|(?<=, )|(?<=\. )|\band |\b(?=you (?:can|may) ))(?:you (?:can |may |must )?)?"
    rf"(?:spend|pay) (?P<count>{COUNT}|an) "
    r"(?P<what>momentum|advances?)(?: to\b| and\b|[,.:]|$)"
)
_PRICE_TAG = pattern(rf"\((?:costs?|spend) (?P<count>{COUNT}) momentum\)")
_OTHER_ROLL = pattern(rf"if you [^+]{{1,200}} roll(?P<bases> \+{BASIS})\.?$")
_PROVISO = pattern(r"\b(?:only|unless|except|until|this (?:lasts|costs|ends|applies)|to do (?:so|this))\b")
_BACK_REFERENCE = pattern(r"(?:when|whenever|if) (?:you|they) (?:do|don't|do not)(?: so| this| that)?|if (?:so|not)")
_CUE = pattern(rf"(?:{WHEN}|if|at the (?:start|beginning|top|end)|after)\b")


@dataclass
class Opening:
    """`story` is the description and trigger, and `rest` is what then happens. `found` is where each field was said."""

    story: list[Passage] = field(default_factory=list)
    aside: list[Passage] = field(default_factory=list)
    """The parts of `story` that are not the trigger, and so may be rules."""
    rest: Passage = NOTHING
    roll: tuple[Basis, ...] = ()
    higher: bool = False
    cost: Cost | None = None
    limit: Limit | None = None
    trigger: Trigger | None = None
    cued: bool = False
    """Whether it says when the move is made."""
    hedged: bool = False
    """Whether a sentence that was not understood may limit those after it."""
    standing: list[tuple[Patch, Passage]] = field(default_factory=list)
    on_learning: list[tuple[Effect, Passage]] = field(default_factory=list)
    found: dict[str, Passage] = field(default_factory=dict)


def read_opening(words: Passage, setting: Setting) -> Opening:
    """`words` is the move's first paragraph."""
    opening = Opening()
    if tag := _PRICE_TAG.match(words.text):
        opening.cost, opening.found["cost"] = Cost(momentum=number(tag["count"])), words[: tag.end()]
        words = words.without(tag)
    words = take_limit(words, opening)
    sentences = list(words.split(SENTENCE_END))
    proviso = _PROVISO.search(words.text)
    for index, sentence in enumerate(sentences):
        # A limit, a cost, a cue or a proviso would make it something less than a standing rule.
        if not (opening.limit or opening.cost or opening.cued or opening.hedged or proviso):
            if patch := standing_rule(sentence, setting):
                opening.standing.append((patch, sentence))
                continue
            if effect := learned_effect(sentence, setting):
                opening.on_learning.append((effect, sentence))
                continue
        start = _where_rules_begin(sentence, setting)
        if opening.cued and start < len(sentence.text) and not (setting.rolled and _ROLL.match(sentence.text, start)):
            start = 0  # A second "if" governs what follows it.
        cue = sentence[:start].strip(" ,:;(—")
        if cue:
            opening.story.append(cue)
        if _CUE.match(cue.text) and not opening.cued:
            opening.cued = True
            opening.hedged |= bool(_BACK_REFERENCE.fullmatch(cue.text))
            opening.trigger = next((each for words, each in TRIGGER_PHRASES.items() if words.fullmatch(cue.text)), None)
            opening.found["trigger" if opening.trigger else "when"] = cue
            opening.aside += [cue[comma + 2 :]] if (comma := cue.text.find(", ")) > 0 else []
        elif cue:
            opening.aside.append(cue)
        if start < len(sentence.text):
            rest = joined([sentence[start:], *sentences[index + 1 :]])
            opening.rest = (
                _take_roll(_take_cost(rest, opening), opening) if setting.rolled else _take_cost(rest, opening)
            )
            break
        opening.hedged |= in_doubt(opening.aside[-1].text) if opening.aside else False
    if opening.trigger and opening.cost:  # Nobody is made to pay.
        opening.trigger = None
        opening.found["when"] = opening.found.pop("trigger")
    return opening


def take_limit(words: Passage, opening: Opening) -> Passage:
    """`words` without its limit, which goes into `opening`."""
    found = next(filter(None, (each.search(words.text) for each in _LIMITS)), None)
    if found is None or opening.limit:
        return words
    opening.limit = Limit(_PERIODS.get(found["per"].lower(), "episode"), number(found["times"].split()[0]))
    opening.found["limit"] = words[found.start() : found.end()]
    return words.without(found)


def _where_rules_begin(sentence: Passage, setting: Setting) -> int:
    """The offset of the roll, cost, pick or first effect, or else the sentence's length."""
    marks = (
        _ROLL.search(sentence.text) if setting.rolled else None,
        _COST.search(sentence.text),
        PICK.search(sentence.text),
    )
    starts = [found.start() for found in marks if found]
    parts = list(clauses(sentence))
    if _CUE.match(sentence.text):
        # In "When you cheat and win the match, ...", what is joined to the cue is part of it.
        pauses = [index for index, part in enumerate(parts) if index and part.joint.strip(" ") in (",", ":")]
        first = (
            next((at for at in range(pauses[0], len(parts)) if stock_phrase(parts[at], setting)), 0) if pauses else 0
        )
        if first:
            last = max(pause for pause in pauses if pause <= first)
            between = sentence.text[parts[pauses[0]].start : parts[last].start]
            # In "When you lie, cheat or steal, ...", the cue runs on past its first comma.
            runs_on = re.search(r"\bor\b", between) and not in_doubt(between)
            starts.append(parts[last if runs_on else pauses[0]].start)
    elif any(stock_phrase(part, setting) for part in parts):
        starts.append(0)
    return min(starts, default=len(sentence.text))


def _take_cost(rest: Passage, opening: Opening) -> Passage:
    """Moves a leading price into `opening`, and returns the rest. A later price is not the move's cost."""
    if opening.cost or not (found := _COST.match(rest.text)):
        return rest
    count = number(found["count"])
    opening.cost = Cost(momentum=count) if found["what"].lower() == "momentum" else Cost(advances=count)
    opening.found["cost"] = rest[: found.end()]
    return rest[found.end() :].strip()


def _take_roll(rest: Passage, opening: Opening) -> Passage:
    if not (found := _ROLL.search(rest.text)):
        return rest
    # As in "If you do it with skill, roll +Work. If with force, roll +Power."
    others = [each for part in rest[found.end() :].split(SENTENCE_END) if (each := _OTHER_ROLL.match(part.text))]
    said = re.findall(BASIS, " ".join(each["bases"] or "" for each in (found, *others)).lower())
    opening.roll = tuple(dict.fromkeys(map(basis, said))) or ("flat",)
    opening.higher = bool(found["higher"]) and len(opening.roll) > 1
    opening.found["roll"] = rest[found.start() : found.end()]
    return rest.without(found).strip(" .,:;")
