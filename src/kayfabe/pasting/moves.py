"""Drafting one move from its block of text."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from msgspec.structs import replace

from kayfabe.formats.problems import Path
from kayfabe.pasting.blocks import Block, titled
from kayfabe.pasting.clauses import RULE_WORDS, Setting, as_prose, pronoun_is_clear, read_effects
from kayfabe.pasting.draft import LONGEST_NAME, Notes, Source
from kayfabe.pasting.opening import Opening, read_opening, take_limit
from kayfabe.pasting.passages import Passage, joined, pattern
from kayfabe.pasting.results import Result, effects_of, outcomes, taken_apart
from kayfabe.pasting.words import TIER
from kayfabe.rules.effects import EFFECTS
from kayfabe.rules.schema import Effect, Move, Outcome
from kayfabe.rules.vocabulary import Group

UNNAMED = "Unnamed move"
LONGEST_MOVE = 4000
"""In characters. Anything longer is several things run together, and is kept as prose."""

_FINISHER = pattern(r"(?:your )?finish(?:er|ing move)\b|.{0,40}\((?:finisher|finishing move)\)")
_BOOKED_TO_WIN = pattern(r"when you(?:'re| are) booked to win(?: (?:a|the|your) match)?, roll")
_IN_A_MATCH = pattern(r"\b(?:in|during) (?:a|the|your) (?:match|ring)\b")
_PARTNER = pattern(r"\b(?:when(?:ever)? [^,.]{0,120}|roll \+heat with )your (?:tag )?(?:team )?partner\b")
_NO_WIN = pattern(r"\b(?:lose|loses|kicks? out|counter\w*|not|instead|unless|if)\b|n't\b")
_OF_THE_MOVE = pattern(r"you can (?:only )?(?:use|make) this move\b")
_TIER_NAMES = {"full": "10+", "partial": "7-9"}


def is_finisher(block: Block) -> bool:
    return bool(_FINISHER.match(block.title.text) or _BOOKED_TO_WIN.search(block.body().text))


def move_name(block: Block) -> str:
    return titled(block.title.text)[:LONGEST_NAME] or UNNAMED


def draft_move(path: Path, block: Block, moves: Mapping[str, str], notes: Notes) -> Move:
    """The move in `block`. It may fail the pack checks, and `prose_move` then stands in for it."""
    body = block.body()
    if len(body.text) > LONGEST_MOVE:
        return prose_move(path, block, notes, f"it is longer than {LONGEST_MOVE:,} characters")
    head, tiers = _divided(body)
    first, _, _ = head.text.partition("\n")
    setting = Setting(
        moves,
        rolled=bool(tiers),
        finisher=bool(tiers) and is_finisher(block),
        partner=bool(_PARTNER.search(first)),
        they="target" if pronoun_is_clear(first) else None,
    )
    opening = read_opening(head[: len(first)], setting)
    if len({tier for tier, _ in tiers}) < len(tiers):
        return prose_move(path, block, notes, "it has the same result twice, so two moves may be mixed together")
    if tiers and not opening.roll:
        return prose_move(path, block, notes, "it has results, but it is not clear what is rolled")
    if block.resumed:
        notes.doubt("assumed", path, block.resumed, "taken to go on with this move, after other text cut into it")
    for name, words in opening.found.items():
        notes.source((*path, name), words)

    for words in opening.aside:
        if RULE_WORDS.search(words.text):
            notes.doubt("rule", (*path, "when"), words, "not understood, so kept as prose")

    remainder = joined([opening.rest, head[len(first) :]], "")
    rest = taken_apart(remainder, remainder)
    fields = (
        _rolled(path, rest, tiers, opening, setting, notes) if tiers else _unrolled(path, rest, opening, setting, notes)
    )
    for index, (_, words) in enumerate(opening.standing):
        notes.source((*path, "standing", index), words)
    for index, (_, words) in enumerate(opening.on_learning):
        notes.source((*path, "on_learning", index), words)
    if opening.cost:
        fields["cost"] = opening.cost
    move = Move(
        name=move_name(block),
        when=notes.fitted((*path, "when"), as_prose(opening.story)),
        roll=opening.roll,
        take="higher" if opening.higher else "choice",
        limit=opening.limit,
        trigger=None if setting.finisher else opening.trigger,
        standing=tuple(patch for patch, _ in opening.standing),
        on_learning=tuple(effect for effect, _ in opening.on_learning),
        **fields,
    )
    if setting.finisher:
        return replace(move, kind="finisher", target="opponents")
    return _aimed(move, "partners" if setting.partner else "opponents" if _IN_A_MATCH.search(first) else "anyone")


def prose_move(path: Path, block: Block, notes: Notes, reason: str) -> Move:
    """A move that only shows its text."""
    notes.doubt("rule", path, block.whole(), f"kept as prose, because {reason}")
    return Move(name=move_name(block), when=notes.fitted((*path, "when"), block.body()), result=Outcome())


def _divided(body: Passage) -> tuple[Passage, list[tuple[str, Result]]]:
    """What comes before the first result, and each result with the name of its tier."""
    marks = list(TIER.finditer(body.text))
    starts = [found.start() for found in marks]
    tiers = [
        (str(found.lastgroup), taken_apart(body[start:end].strip(" \n•,"), body[found.end() : end].strip(" ,•")))
        for found, (start, end) in zip(marks, pairwise([*starts, len(body.text)]), strict=True)
    ]
    return body[: starts[0] if starts else len(body.text)].strip(" \n•"), tiers


def _rolled(
    path: Path, rest: Result, tiers: list[tuple[str, Result]], opening: Opening, setting: Setting, notes: Notes
) -> dict[str, Any]:
    results = dict(tiers)
    after = [*rest.after, *(paragraph for result in results.values() for paragraph in result.after)]
    # A limit inside a result may be that result's alone, unless it speaks of the move.
    if _OF_THE_MOVE.search((last := tiers[-1][1]).words.text):
        last.words = take_limit(last.words, opening)
    if other := results.pop("other", None):
        after.append(other.whole)
    if hit := results.pop("hit", None):
        for tier in _TIER_NAMES:
            own = results.get(tier, Result(hit.whole))
            if hit.pick and (own.pick or own.items):
                after.append(hit.whole)
                break
            shared = hit if hit.pick or not own.items else own
            shared = own if own.pick else shared
            words = joined([hit.words, own.words], "\n")
            results[tier] = Result(own.whole, words, list(shared.items), shared.pick, shared.chooser)
    picking = [result for result in results.values() if result.pick]
    if rest.items and picking and not any(result.items for result in results.values()):
        picking[-1].items = rest.items
    else:
        after += rest.items
    drafted = outcomes(path, results, setting, notes)
    for tier, heading in _TIER_NAMES.items():
        if tier not in drafted:
            drafted[tier] = Outcome()
            notes.doubt("assumed", (*path, tier), tiers[0][1].whole, f"there is no result for {heading}: it is empty")
    if setting.finisher:
        drafted = {tier: _finishing(path, tier, outcome, results.get(tier), notes) for tier, outcome in drafted.items()}
    before = read_effects(rest.whole if rest.pick else rest.words, setting)
    opening.story += before.prose
    _keep_as_prose(path, after, opening, notes)
    return {"before": before.record(path, "before", notes), **drafted}


def _unrolled(path: Path, rest: Result, opening: Opening, setting: Setting, notes: Notes) -> dict[str, Any]:
    rest.after = [words for each in rest.after if (words := take_limit(each, opening))]
    made = opening.cued or opening.limit or opening.cost
    holds = opening.standing or opening.on_learning
    if not made or opening.hedged or not (rest.words or rest.items or rest.pick):
        # With nothing to say when it happens, an effect would be there for the taking at any time.
        if rest.words or rest.items or rest.pick:
            words = rest.whole
            opening.story.append(words)
            notes.doubt("rule", path, words, "not understood, so kept as prose")
        elif opening.story and not (holds or notes.doubts):
            notes.doubt("story", path, joined(opening.story), "no effect was found in this move")
        opening.trigger = None
        return {} if holds and not made else {"result": Outcome()}
    _keep_as_prose(path, rest.after, opening, notes)
    return outcomes(path, {"result": rest}, setting, notes)


def _keep_as_prose(path: Path, paragraphs: list[Passage], opening: Opening, notes: Notes) -> None:
    for paragraph in paragraphs:
        if words := take_limit(paragraph, opening):
            opening.story.append(words)
            notes.doubt("rule", (*path, "when"), words, "not understood, so kept as prose")


def _finishing(path: Path, tier: str, outcome: Outcome, result: Result | None, notes: Notes) -> Outcome:
    """The outcome with a fall added, since sheets take it for granted that a finisher which hits wins."""
    if any(EFFECTS[effect.effect].wins for effect in effects_of(outcome)):
        return outcome
    if result and tier != "full" and (tier == "botch" or _NO_WIN.search(result.words.text)):
        notes.doubt("assumed", (*path, tier), result.whole, "it is not clear who wins here, so the match goes on")
        return outcome
    if result:
        notes.sources.append(Source((*path, tier, "do", len(outcome.do)), result.whole.span))
    return replace(outcome, do=(*outcome.do, Effect("fall")))


def _aimed(move: Move, group: Group) -> Move:
    """The move with a target, if anything in it needs one."""
    results = [each for each in (move.result, move.full, move.partial, move.botch) if each]
    certain = [*move.before, *(effect for each in results for effect in each.do)]
    needed = (
        "heat" in move.roll or any(map(_needs_target, certain)) or any(each.chooser == "target" for each in results)
    )
    if not (needed or any(_needs_target(effect) for each in results for effect in effects_of(each))):
        return move
    if move.trigger not in (None, "episode_start", "episode_end", "first_appearance"):
        return move  # The match supplies one.
    return replace(move, target=group, target_optional=group == "anyone" and not needed)


def _needs_target(effect: Effect) -> bool:
    meaning = EFFECTS[effect.effect]
    return "target" in (effect.who, meaning.needs) or (meaning.two_sided and effect.other == "target")
