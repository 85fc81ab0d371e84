"""The game's stock phrases. A new effect, condition, trigger or standing rule is one row in a table here.

A row must match a whole clause. Its named groups fill the fields of the same name: see `clauses.py` and `standing.py`.
"""

import re
from typing import Any, NamedTuple

from kayfabe.pasting.passages import pattern
from kayfabe.pasting.words import BASIS, COUNT, STAT, WHEN
from kayfabe.rules.effects import EffectKind
from kayfabe.rules.vocabulary import Group, PatchKind, Trigger, Until, Who

OPPONENT = r"(?:your|the) opponent"
PEOPLE: dict[str, Who] = {
    r"you|yourself": "me",
    r"(?:your|the) target|the (?:target|subject) of (?:your|the) (?:promo|move)": "target",
    OPPONENT: "rival",
    r"your (?:tag )?(?:team )?partner": "partners",
    r"your client": "client",
    r"everyone in your stable": "stable",
    r"everyone on your team": "team",
    r"(?:all|each) of your opponents|your opponents": "opponents",
    r"everyone in the (?:match|segment|ring)": "everyone",
}
SOMEONE: dict[str, Group] = {
    r"(?:someone|somebody|anyone)(?: else)? (?:present|in the (?:segment|scene))": "present",
    r"(?:someone|somebody|anyone) in the (?:match|ring)": "in_ring",
    r"an opponent": "opponents",
    r"(?:someone|somebody|anyone)(?: else)?(?: on the roster| of your choice)?|another wrestler": "anyone",
    r"(?:a|any|one) wrestler of your choice": "anyone",
}
"""Whom the chooser names, which only an option can ask."""
PERSON = "|".join([*PEOPLE, *SOMEONE, "they|them"])

DURATIONS: dict[str, Until] = {
    r"(?:again|for the rest of|until the end of) (?:this|the) (?:episode|show|night)|again tonight": "episode",
    r"(?:again|for the rest of|until the end of) (?:this|the) match": "match",
    r"(?:again|for the rest of|until the end of) (?:this|the) segment": "segment",
    r"until (?:you|they) win a match": "win",
    r"until (?:you|they) lose a match": "lose",
}

_PARTS = {
    "until": rf"(?P<until>{'|'.join(DURATIONS)})",
    "up": r"(?:goes up|rises|increases) by",
    "down": r"(?:goes down|drops|falls|decreases) by",
    "own": rf"(?P<stat>{STAT})",
    "max": r"\(max(?:imum)?(?: of)? \+?3\)",
    "who": rf"(?:(?P<who>{PERSON}) )?(?:(?:also|immediately|still|now) )?",
    "whom": rf"(?P<who>{PERSON})",
    "other": rf"(?P<other>{PERSON})",
    "both": rf"(?:you (?:both|each)|both of you|you and (?P<other>{PERSON})(?: both| each)?) ",
    "gain": r"(?:gains?|gets?|takes?|earns?)",
    "n": rf"(?P<amount>(?:[-+] ?)?{COUNT}|an?)",
    "signed": r"(?P<amount>[-+] ?[1-9])",
    "less": rf"(?:- ?)?(?P<loss>{COUNT}|an?)",
    "control": r"control(?: of)?(?: the match)?",
    "move": r"(?P<move>[a-z' -]{3,40}?)",
    "stat": rf"(?:on |with )?\+? ?(?P<stat>{BASIS})",
    "instead": rf"(?:on |with )?\+? ?(?P<instead>{BASIS})",
    "on": r"(?:when(?:ever)? you|for|on|to)",
    "when": WHEN,
    "may": r"(?:you )?(?:(?:can|may) )?",
}


def _phrase(words: str) -> re.Pattern[str]:
    return pattern(re.sub(r"\{([a-z]+)\}", lambda part: _PARTS[part[1]], words))


class EffectPhrase(NamedTuple):
    """With no `effect`, the words are understood and need nothing done. `both` repeats it for the other wrestler."""

    words: re.Pattern[str]
    effect: EffectKind | None
    fields: dict[str, Any]
    both: bool


def _row(words: str, effect: EffectKind | None, *, both: bool = False, **fields: Any) -> EffectPhrase:
    return EffectPhrase(_phrase(words), effect, fields, both)


EFFECT_PHRASES = (
    _row("{who}{gain} {n} momentum", "momentum"),
    _row("{who}loses? {less} momentum", "momentum"),
    _row("{both}{gain} {n} momentum", "momentum", both=True),
    _row("{signed} momentum", "momentum"),
    _row("{who}gives? {n} momentum to {other}", "give"),
    _row("{who}gives? {other} {n} momentum", "give"),
    _row("{who}{gain} {n} audience", "audience"),
    _row("{who}loses? {less} audience", "audience"),
    _row("{both}{gain} {n} audience", "audience", both=True),
    _row("{both}lose {less} audience", "audience", both=True),
    _row("{signed} audience", "audience"),
    _row("(?:you )?give {whom} {signed} audience", "audience"),
    _row("your audience {up} {n}", "audience"),
    _row("your audience {down} {less}", "audience"),
    _row("(?:{both}|you )?{gain} {n} heat with (?:each other|one another)", "heat_both"),
    _row("{both}{gain} {n} heat", "heat_both"),
    _row("{who}{gain} {n} heat (?:with|towards?) {other}", "heat"),
    _row("{who}loses? {less} heat with {other}", "heat"),
    _row("(?:it|this|the [a-z]+) (?:loses|costs) you {less} heat with {other}", "heat"),
    _row("{signed} heat with {other}", "heat"),
    _row("your heat with {other} {up} {n}", "heat"),
    _row("your heat with {other} {down} {less}", "heat"),
    _row("(?:you )?(?:increase|raise) your heat with {other} by {n}", "heat"),
    _row("(?:you )?(?:decrease|lower|reduce) your heat with {other} by {less}", "heat"),
    _row("establish heat at \\+1 if (?:necessary|needed)", "spark"),
    _row("your (?:base audience|.audience starts and resets to. number)(?: permanently)? goes up by {n}", "base"),
    _row("{who}{gain} {signed} (?:forward|(?:on|to) (?:your|their) next roll)", "next_roll"),
    _row(
        "{who}(?:takes?|marks?|checks?|ticks?|suffers?|gains?) {n} (?:legit )?injur(?:y|ies)(?: box(?:es)?| checks?)?",
        "injury",
    ),
    _row("{both}(?:take|mark|suffer) {n} injur(?:y|ies)", "injury", both=True),
    _row("{who}(?:gets?|is|are) injured(?: as a result)?", "injury"),
    _row("you're injured", "injury"),
    _row("(?:you )?injure {whom}", "injury"),
    _row("{who}(?:erases?|heals?|clears?) {n} injur(?:y|ies)(?: box(?:es)?| checks?)?", "heal"),
    _row("{who}{gain} {n} advances?", "advance"),
    _row("{who}(?:must )?miss(?:es)? the next episode", "miss_episode"),
    _row("{who}(?:can't|cannot|can no longer) {move} {until}", "lock"),
    _row("{who}loses? all (?:of )?(?:your |their )?momentum", "drain"),
    _row("{who}(?:takes?|gets?|has|have) {signed} (?:to )?{own} {until}", "stat"),
    _row("(?:you )?(?:re-?roll(?: the dice| it| your roll)?|roll (?:the dice )?again)", "reroll"),
    _row("{who}(?:are|is) fired", "fire"),
    _row("{who}(?:must )?(?:chooses?|picks?|takes?) a new want", "new_want"),
    _row("(?:the|your|this) match becomes an? hardcore match", "add_stipulation", what="hardcore"),
    _row("{who}(?:takes?|gains?|gets?|seizes?|regains?) {control}", "control"),
    _row("you lose control of the match", "control", who="rival"),
    _row("(?:you )?(?:give|hand) {whom} {control}", "control"),
    _row("(?:you )?(?:give|hand) {control} to {whom}", "control"),
    _row("(?:you )?(?:retain|keep|stay in) {control}", None),
    _row("{who}wins? (?:the|a|this) match", "override"),
    _row("{who}(?:are|is) (?:now )?booked to win(?: the match)?", "override"),
    _row("{who}wins?(?: the match)? by (?:dq|disqualification)", "override", what="dq"),
    _row("{who}wins?(?: the match)? by count[- ]?out", "override", what="count_out"),
    _row("you(?: are|'re| get) disqualified|you lose by (?:dq|disqualification)", "override", who="rival", what="dq"),
    _row("the match ends in a no[- ]contest", "override", what="no_contest"),
    _row("(?:this )?overrid(?:es|ing) (?:creative's|the) booking|regardless of (?:the )?booking", None),
    _row("the tag is made", "tag"),
    _row("{who}(?:are|is) eliminated", "eliminate"),
    _row("(?:make creative book|creative (?:books|must book)) you in(?:to)? a match", "todo", what="book_match"),
    _row("creative books you in(?:to)? a (?:punitive|punishing) match", "todo", what="punishing_match"),
    _row(
        "creative books (?:you|the two of you) in a match later (?:tonight|(?:in )?this episode)",
        "todo",
        what="match_tonight",
    ),
    _row(
        "(?:you )?(?:get to |may |can )?add a stipulation to (?:a|the|your)(?: [a-z]+)? (?:re)?match",
        "todo",
        what="stipulation",
    ),
    _row("creative (?:makes|gets) a hard move(?: against you)?", "todo", what="hard_move"),
    _row("creative must book you to win your next match", "lasting", what="win_next"),
)

FINISH_PHRASES = (
    _row("{who}wins?(?: (?:the|this) match| anyway| clean(?:ly)?)?", "fall"),
    _row("{who}gets? the (?:win|pin|victory)", "fall"),
    _row("you lose(?: (?:the|this) match)?", "fall", who="target"),
)
"""Tried first in a finisher, where winning is the fall itself and not a change to the booking."""

CONDITION_PHRASES = {
    pattern(rf"if you(?:'re| are) {words}"): condition
    for words, condition in {
        "in (?:a match|one)": "in_match",
        "(?:injured|hurt)": "injured",
        "(?:a |the )?champion": "champion",
        "a (?:baby)?face": "face",
        "a heel": "not face",
        "in the top spot": "top_spot",
        "in a stable": "in_stable",
    }.items()
} | {
    pattern(words): f"{number}:{least}"
    for number in ("audience", "momentum")
    for least in range(1, 6)
    for words in (
        rf"if your {number} is (?:at least \+?{least}|\+?{least} or (?:higher|more))",
        rf"if you have (?:at least \+?{least}|\+?{least} or more) {number}",
    )
}

_TRIGGERS: dict[str, Trigger] = {
    "at the (?:start|beginning|top) of (?:each|every|an|the) (?:episode|show)": "episode_start",
    "at the end of (?:each|every|an|the) (?:episode|show)": "episode_end",
    "{when} you make your first appearance in (?:an|each|every|the) episode": "first_appearance",
    "at the start of (?:each|every|a) match|{when} you start a match": "bell",
    "at the end of (?:each|every|a) match|after (?:each|every) match": "match_end",
    "{when} you win a match": "win",
    "{when} you lose a match": "lose",
    "{when} you(?:'re| are) booked to lose(?: a match)?": "booked_to_lose",
    "{when} you (?:take an injury|get injured)": "injured",
    "{when} your client wins a match": "client_wins",
    "{when} your client loses a match": "client_loses",
}
TRIGGER_PHRASES = {_phrase(words): trigger for words, trigger in _TRIGGERS.items()}

_STANDING: dict[str, PatchKind] = {
    "{may}(?:roll|use) {instead} (?:instead of|in place of|rather than) {stat}(?: {on} {move})?": "swap_stat",
    "{when} you {move}, {may}(?:roll|use) {instead} (?:instead of|in place of|rather than) {stat}": "swap_stat",
    "(?:you )?(?:can|may) (?:also )?roll {stat} {on} {move}": "add_stat",
    "(?:you )?(?:take|get|add|have) {signed} (?:ongoing )?(?:to|on) (?:all |your )?{stat}(?: rolls)?": "bonus",
    "(?:you )?(?:take|get|add|have) {signed} (?:ongoing )?{on} {move}": "bonus",
    "{when} you {move}, (?:take|add) {signed}(?: to (?:the|your) roll)?": "bonus",
    "you (?:can never|cannot|can't) be fired": "never_fired",
    "you (?:can never|cannot|can't) (?:use|make) {move}": "forbid",
    "(?:your )?{move} costs you {n} more momentum": "cost",
    "(?:your )?{move} costs you {less} less momentum": "cost",
}
STANDING_PHRASES = {_phrase(words): kind for words, kind in _STANDING.items()}
"""Each must match a whole sentence."""

LEARNING_PHRASES = (
    _row("(?:you )?(?:take|gain|get|add) {signed} {own}(?: {max})?", "stat"),
    _row("(?:you )?(?:take|gain|get|add) {signed} to (?:your )?{own} {max}", "stat"),
    _row("(?:raise|increase) your {own} by {n}(?: {max})?", "stat"),
    _row("(?:raise|increase) your (?:base|starting) audience by {n}(?: {max})?", "base"),
)
"""Whole sentences that change a wrestler for good when the move is learned."""
