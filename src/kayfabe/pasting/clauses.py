"""Finding effects in running text. A wrong effect is worse than none, so any sign of doubt keeps a clause as prose."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from msgspec.structs import replace

from kayfabe.formats.problems import Path
from kayfabe.pasting.draft import Notes
from kayfabe.pasting.passages import Passage, joined, pattern
from kayfabe.pasting.phrases import (
    CONDITION_PHRASES,
    DURATIONS,
    EFFECT_PHRASES,
    FINISH_PHRASES,
    OPPONENT,
    PEOPLE,
    SOMEONE,
    EffectPhrase,
)
from kayfabe.pasting.words import basis, name_key, number
from kayfabe.rules.effects import EFFECTS
from kayfabe.rules.schema import Effect
from kayfabe.rules.vocabulary import FINISHER, Group, Who

SENTENCE_END = re.compile(r"(?<=[.!?;])\s|(?<=[.!?][)\"”])\s|\n")
_JOINT = pattern(
    r"(?:(?:[,:()—]| - )|(?<!\byou)(?<!\bstarts) (?=(?:and|but|then) )| (?=if you(?:'re| are) ))"
    r"[ ,:()—]{0,4}(?:(?:and|but|then) ){0,2}"
)
_EDGE = " .!;,:()—•"
_LEADING = pattern(r"(?:(?:and|but|then|also) ){1,2}")
_LONGEST_CLAUSE = 120

_OPEN_ENDED = (
    r"if|unless|when|whenever|while|until|may|might|can(?!')|could|would|should|provided|assuming|as long as|spends?"
    r"|pays?|choose|chooses|picks?|decides?|choice"
    r"|of these|the following|rolls? ?(?:\+|2d6|again)|on an? [0-9]+|later|from now on|in future"
    r"|next (?:match|episode|segment|time|roll|week|show|move)"
)
_GOVERNING = pattern(rf"\b(?:{_OPEN_ENDED})(?!\w)|\broll ?\+")
"""Words whose reach may run on into the sentences that follow."""
_HEDGE = pattern(
    r"\b(?:or|either|each|every|per|once|twice|times?|after|afterwards?|before|except|only|at the (?:end|start)"
    r"|to do so|in (?:that|which) case|against|during|as an?|max(?:imum)?(?! \+?3)|up to|optionally)\b"
    r"|(?:^|, )(?:in|on|at|with|without|for|under|upon|following|tomorrow|tonight|by|from|where\w*|so long|given)\b"
)
"""Words that may limit anything else in their sentence."""
_REVISION = pattern(
    r"\b(?:instead|otherwise|rather than|doubled?(?![- ]team)|this only|only (?:if|when|works|applies))\b"
)
"""Words that may take back what an earlier sentence gave."""
_DENIAL = pattern(r"\b(?:not|never|cannot|no longer|nobody|neither|without|fail|try|tries)\b|n't\b")
_THIRD_PARTY = pattern(
    r"\b(?:some(?:one|body)|any(?:one|body)|whoever|who|another|wrestlers?|team|teammate|partners?|ally|friend|client"
    r"|manager|valet|referee|announcer|challenger|king|npws?|creative|security|fans?|crowd|(?:their|an) opponent)\b"
)
_TARGETS = {"someone", "somebody", "anyone", "another", "wrestler", "an opponent", "partner"}
_MY_CLAUSE = pattern(r"you\b(?! and)|your (?:heat|audience)\b")
_THEIR_CLAUSE = pattern(r"(?:they|you and|you both|both|everyone|all|your \w+s|the \w+s|people)\b")
_CAUSING = pattern(r"\b(?:they|makes?|lets?|has|have|helps?|forces?|causes?|watch|tell|ask|gets? (?:them|your))\b")
"""As in "make them flinch and lose 1 Momentum", where it is not clear who loses it."""
_THE_OPPONENT = pattern(rf"{OPPONENT}(?!['\w])")
_NOBODYS = pattern(r"creative |the |this |it ")
"""Begins a phrase that has a subject of its own."""
_BARE = pattern(r"[-+]")
_THIRD_PERSON = pattern(r"(?:(?:also|immediately|still|now) )?(?:is|[a-z]+[^s\W]s|misses)\b")
RULE_WORDS = pattern(
    r"[0-9]|\b(?:momentum|heat|injur\w*|control|creative|book\w*|stipulation|advance|rolls? (?:\+|for|again)|reroll"
    r"|episode|segment|wins?|loses?|eliminat\w*|picks?|choose|fired|title|championship|counted out|pinned|tag"
    r"|disqualif\w*|turns? (?:heel|(?:baby)?face)|this (?:move|once))\b"
)
_PEOPLE = {pattern(words): who for words, who in PEOPLE.items()}
_SOMEONE = {pattern(words): group for words, group in SOMEONE.items()}
_DURATIONS = {pattern(words): until for words, until in DURATIONS.items()}
_ANY_SOMEONE = pattern(rf"\b(?:{'|'.join(SOMEONE)})\b")


class Setting(NamedTuple):
    """What a move's opening says about how to read the rest. `moves` is from `move_names`."""

    moves: Mapping[str, str]
    rolled: bool = False
    finisher: bool = False
    partner: bool = False
    """Whether the move is aimed at a tag partner. If not, "your opponent" is its target."""
    they: Who | None = "target"
    addressed: Who | None = "me"
    """Who a bare "lose 1 Audience" is said to. It is unclear in a list that the target picks from."""

    def person(self, who: Who | None) -> Who | None:
        return "target" if who == ("partners" if self.partner else "rival") else who


class Clause(NamedTuple):
    """`start` and `end` are its place in its sentence, and `joint` is what ties it to the clause before."""

    words: Passage
    start: int
    end: int
    joint: str


@dataclass
class Reading:
    """What a passage does. `prose` is all of it that gave no effect, and `unread` the parts that look like rules."""

    effects: list[tuple[Effect, Passage]] = field(default_factory=list)
    prose: list[Passage] = field(default_factory=list)
    unread: list[Passage] = field(default_factory=list)
    understood: bool = False
    names: Group | None = None

    def record(self, path: Path, key: str, notes: Notes) -> tuple[Effect, ...]:
        """Notes the sources and doubts for the list `key` of the thing at `path`, and returns that list."""
        for index, (_, words) in enumerate(self.effects):
            notes.source((*path, key, index), words)
        for words in self.unread:
            notes.doubt("rule", path, words, "not understood, so kept as prose")
        return tuple(effect for effect, _ in self.effects)


def clauses(sentence: Passage) -> Iterator[Clause]:
    start, joint = 0, ""
    for found in (*_JOINT.finditer(sentence.text), None):
        end = found.start() if found else len(sentence.text)
        words = sentence[start:end].strip(_EDGE)
        if leading := _LEADING.match(words.text):
            words = words[leading.end() :]
        if words:
            yield Clause(words, start, end, joint.lower())
        if found:
            start, joint = found.end(), found[0]


def stock_phrase(clause: Clause, setting: Setting) -> tuple[EffectPhrase, re.Match[str]] | None:
    if len(clause.words.text) <= _LONGEST_CLAUSE:
        for phrase in (*FINISH_PHRASES, *EFFECT_PHRASES) if setting.finisher else EFFECT_PHRASES:
            if found := phrase.words.fullmatch(clause.words.text):
                return phrase, found
    return None


def pronoun_is_clear(opening: str) -> bool:
    """Whether "they" can only be the target, after a move has opened with these words."""
    mentioned = {word.lower() for word in _THIRD_PARTY.findall(opening)}
    return mentioned <= _TARGETS and len(mentioned - {"wrestler"}) + bool(_THE_OPPONENT.search(opening)) <= 1


def in_doubt(words: str) -> bool:
    """Whether these words could limit an effect that follows them."""
    return bool(_GOVERNING.search(words))


def read_effects(passage: Passage, setting: Setting, *, option: bool = False) -> Reading:
    """The passage's effects, and what is left as prose. Only in an `option` can the chooser name a wrestler."""
    reader = _Reader(setting, option, blocked=bool(_REVISION.search(passage.text)))
    for sentence in passage.split(SENTENCE_END):
        reader.sentence(sentence)
    return reader.reading


def as_prose(parts: list[Passage]) -> Passage:
    """Pieces of sentences, each made to begin and end like one."""
    sentences = []
    for part in filter(None, (each.strip(" \n,:;—•") for each in parts)):
        text = part.text[0].upper()[0] + part.text[1:]
        ending = "" if text.rstrip(')"”').endswith((".", "!", "?", "…")) else "."
        sentences.append(Passage(text + ending, part.origins + part.origins[-1:] * len(ending)))
    return joined(sentences)


@dataclass
class _Reader:
    setting: Setting
    option: bool
    blocked: bool
    reading: Reading = field(default_factory=Reading)
    others: int = 0
    """How many people have been mentioned whom "they" might mean, besides the target."""
    someone: Group | None = None

    def sentence(self, sentence: Passage) -> None:
        parts = list(clauses(sentence))
        phrases = [stock_phrase(part, self.setting) for part in parts]
        conditions = [_condition(part) for part in parts]
        # A condition is clear only when it opens its sentence, or closes one that does a single thing.
        clear = not any(conditions[1:-1]) and (len(parts) == 2 or not any(conditions[1:]))
        when = tuple(filter(None, conditions)) if clear and any(phrases) else ()
        loose = " , ".join(
            part.words.text
            for part, phrase, condition in zip(parts, phrases, conditions, strict=True)
            if not (phrase or (condition and when))
        )
        self.blocked |= bool(_GOVERNING.search(loose))
        hedged = self.blocked or bool(_HEDGE.search(loose))
        if hedged and (any(phrases) or RULE_WORDS.search(sentence.text)):
            self.reading.prose.append(sentence)
            self.reading.unread.append(sentence)
            self._mention(sentence.text)
            return
        kept: list[list[Clause]] = [[]]
        subject = self.setting.addressed
        denied = carried = False
        for part, phrase, condition in zip(parts, phrases, conditions, strict=True):
            if "and" not in part.joint and "then" not in part.joint:
                denied = False
                # In "they gain 1 Momentum, take control", the second verb may still be theirs.
                carries = carried or _BARE.match(part.words.text) or _THIRD_PERSON.match(part.words.text)
                subject = subject if carries else self.setting.addressed
            effects = self._effects(*phrase, subject) if phrase and not denied else None
            if effects is not None:
                self.reading.understood = True
                self.reading.effects += [(replace(effect, when=when), part.words) for effect in effects]
                kept.append([])
            elif not (condition and when):
                kept[-1].append(part)
                denied |= bool(_DENIAL.search(part.words.text))
                self._mention(part.words.text)
                if phrase or RULE_WORDS.search(part.words.text):
                    self.reading.unread.append(part.words)
            subject = self._subject(part, phrase[1] if phrase else None, subject)
            carried = phrase is not None and subject is None
        if len(kept) == 1:
            self.reading.prose.append(sentence)
        else:
            self.reading.prose += [_closed(sentence, run[0].start, run[-1].end) for run in kept if run]
        self.blocked |= bool(when)

    def _mention(self, text: str) -> None:
        self.others += len(_THIRD_PARTY.findall(text))
        if found := _ANY_SOMEONE.search(text):
            self.someone = _looked_up(_SOMEONE, found[0])

    def _subject(self, part: Clause, found: re.Match[str] | None, before: Who | None) -> Who | None:
        """Who a following "and gain ..." is about. None when it could be read two ways."""
        text = part.words.text
        if found is None:
            if _CAUSING.search(text) or _THEIR_CLAUSE.match(text):
                return None
            if _THE_OPPONENT.match(text):
                return self.setting.person("rival")
            return "me" if _MY_CLAUSE.match(text) else None if _THIRD_PARTY.match(text) else before
        if _THEIR_CLAUSE.match(text) and not _THE_OPPONENT.match(text):
            return None
        if found.groupdict().get("who") and found.start("who") == 0:
            return self.setting.person(_looked_up(_PEOPLE, found["who"]))
        return "me" if _MY_CLAUSE.match(text) else before

    def _effects(self, phrase: EffectPhrase, found: re.Match[str], subject: Who | None) -> list[Effect] | None:
        """The phrase's effects. None when the phrase is known but its people or its move are not."""
        said, fields = found.groupdict(), dict[str, Any](phrase.fields)
        unnamed = not said.get("who") and not _MY_CLAUSE.match(found[0]) and not _NOBODYS.match(found[0])
        if unnamed and subject is None:
            return None
        if phrase.effect is None:
            return []
        if said.get("who"):
            fields["who"] = self._person(said["who"])
        elif unnamed and "who" in said and _THIRD_PERSON.match(found[0]):
            fields["who"] = None if subject == "me" else subject
        elif unnamed and subject != "me" and (_BARE.match(found[0]) or subject not in ("target", "rival")):
            return None
        other = self._person(said["other"]) if said.get("other") else self._they()
        if said.get("amount") or said.get("loss"):
            fields["amount"] = number(said["amount"]) if said.get("amount") else -number(said["loss"])
        if said.get("move"):
            move = self.setting.moves.get(name_key(said["move"]))
            fields["what"] = None if move == FINISHER else move
        if said.get("stat"):
            fields["stat"] = basis(said["stat"])
        # A lock lasts the Episode unless it says otherwise.
        if said.get("until") and (phrase.effect, until := _looked_up(_DURATIONS, said["until"])) != ("lock", "episode"):
            fields["until"] = until
        meaning = EFFECTS[phrase.effect]
        if meaning.bends_roll and self.setting.rolled:
            return None
        if meaning.two_sided:
            fields["other"] = None if other == fields.get("who", "me") else other
        if None in fields.values() or (phrase.both and not other):
            return None
        if fields.get("amount", 1) < 0 and not meaning.negative:
            return None
        effect = Effect(phrase.effect, **fields)
        return [effect, replace(effect, who=other)] if phrase.both else [effect]

    def _person(self, words: str) -> Who | None:
        if who := _looked_up(_PEOPLE, words):
            who = self.setting.person(who)
            self.others += who not in ("me", "target")
            return who
        if group := _looked_up(_SOMEONE, words):
            if self.reading.names:  # A second someone, who may or may not be the first.
                return None
            self.others, self.someone = self.others + 1, group
            return self._named(group)
        return self._they()

    def _they(self) -> Who | None:
        if self.others == 0:
            return self.setting.they
        return self._named(self.someone) if self.others == 1 and self.someone else None

    def _named(self, group: Group) -> Who | None:
        if not self.option:
            return None
        self.reading.names = group
        return "named"


def _looked_up(table: Mapping[re.Pattern[str], Any], words: str) -> Any:
    return next((value for known, value in table.items() if known.fullmatch(words)), None)


def _condition(clause: Clause) -> str:
    return _looked_up(CONDITION_PHRASES, clause.words.text) or ""


def _closed(sentence: Passage, start: int, end: int) -> Passage:
    """Part of a sentence, with the bracket that closes it if it opened one."""
    part = sentence.text[start:end]
    return sentence[start : end + (part.count("(") > part.count(")") and sentence.text[end : end + 1] == ")")]
