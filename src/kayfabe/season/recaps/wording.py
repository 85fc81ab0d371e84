"""Turning a thing to say into a sentence: which way to say it, and what to call everyone."""

import hashlib
import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import yaml

from kayfabe.rules.handbook import handbook
from kayfabe.season.history import History
from kayfabe.text.lists import listed
from kayfabe.text.names import ARTICLE, short_name
from kayfabe.text.phrases import capitalised, fill, slots
from kayfabe.text.pronouns import THEY, THEY_ALL, Pronouns, pronouns

_IN_QUOTES = '[“"][^“”"]+[”"]'

_PREPOSITION = re.compile(" (?:with|to|off|from|on|onto|into|in|through|over|against|at|out|of|for|across|under) ")
_DESCRIPTION = re.compile(r"^(i|he|she|they|we|you)\b|[.,;:?!] |^\w+s (him|her|them|the|an?|his|their) ", re.IGNORECASE)
_COUNTED = re.compile(r"(one|another|some|more) ")
_LONGEST_MANOEUVRE = 8
"""In words."""


class Side(NamedTuple):
    """Several wrestlers as one subject."""

    name: str


Subject = str | Side | None


class Phrase(NamedTuple):
    text: str
    slots: frozenset[str]


@cache
def phrases() -> dict[str, tuple[Phrase, ...]]:
    source = (files("kayfabe.season.recaps") / "phrases.yaml").read_text(encoding="utf-8")
    return {key: tuple(Phrase(text, slots(text)) for text in ways) for key, ways in yaml.safe_load(source).items()}


def quoted(line: str) -> str:
    return f"“{line[1:-1] if re.fullmatch(_IN_QUOTES, line) else line}”"


def a_name(name: str) -> str:
    """A named move, as it reads in a sentence. It gets no article that its owner did not give it."""
    if name[-1:] in "?!." or len(name.split()) > 4:
        return quoted(name)
    return f"the {name[4:]}" if name.startswith("The ") else name


@cache
def _manoeuvres() -> dict[str, str]:
    return {each.name.casefold(): each.name for family in handbook().families.values() for each in family.manoeuvres}


def a_manoeuvre(typed: str) -> str:
    """A common manoeuvre takes "a". One with a name of its own does not, and a whole description is quoted."""
    text = typed.rstrip(".!")
    if not text:
        return ""
    if _DESCRIPTION.search(text) or len(text.split()) > _LONGEST_MANOEUVRE:
        return quoted(text)
    if found := ARTICLE.match(text):
        return found[0].lower() + text[found.end() :] if found[1].lower() in ("a", "an", "the") else text
    known = _manoeuvres().get(text.casefold())
    if not known and " " in text and text.istitle():
        return a_name(text)
    text = known or text
    if text[1:2].islower() and not text.startswith(("Boston", "German", "Irish", "Russian", "Samoan", "Texas")):
        text = text[0].lower() + text[1:]
    if re.search(r"[^su]s$", _PREPOSITION.split(text)[0]) or _COUNTED.match(text):
        return text
    return f"{'an' if re.match('(?i)(?!eu|uni|one)[aeiou]', text) else 'a'} {text}"


class Writer:
    """Writes one recap. Its choices follow from `seed` alone, so the same history always reads the same."""

    def __init__(self, history: History, seed: object) -> None:
        self.history = history
        self._seed = f"{seed}"
        self._used: Counter[str] = Counter()
        self._introduced: set[str] = set()
        self._subject: str | None = None
        self._shared: set[str] | None = None

    def new_section(self) -> None:
        """Everyone gets their full name again."""
        self._introduced.clear()
        self.new_paragraph()

    def new_paragraph(self) -> None:
        self._subject = None

    def names(self, ids: Sequence[str]) -> str:
        self._introduced.update(ids)
        return listed(map(self.history.name, ids))

    def say(
        self, *keys: str, a: Subject = None, b: Subject = None, needed: bool = True, lead: str = "", **slots: str
    ) -> str:
        """A sentence from the first key that has a fresh way to say it. One not `needed` is never a repeat.

        `lead` is the key of a few words to open it with, such as "After the bell,".
        """
        given = {name: text for name, text in slots.items() if text}
        available = {*given, *(_A_SLOTS if a else ()), *(_B_SLOTS if b else ())}
        teams = isinstance(a, Side) or isinstance(b, Side)
        pools = [pool for key in keys if (pool := _fitting(phrases().get(key, ()), available, teams=teams))]
        fresh = next(filter(None, ([way for way in pool if not self._used[way.text]] for pool in pools)), None)
        if not fresh and not (needed and pools):
            return ""
        ways = fresh or pools[0]
        ways = [way for way in ways if lead and way.text.startswith(("{a", "{b"))] or ways
        text = self._choose(ways)
        if lead and text.startswith(("{a", "{b")):
            text = f"{self._choose(phrases()[lead])} {text}"
        return self._fill(text, a, b, given)

    def _choose(self, ways: Sequence[Phrase]) -> str:
        def rank(way: Phrase) -> tuple[int, bytes]:
            luck = hashlib.sha256(f"{self._seed} {way.text}".encode()).digest()
            return self._used[way.text], luck

        self._used[text := min(ways, key=rank).text] += 1
        return text

    def _fill(self, text: str, a: Subject, b: Subject, given: dict[str, str]) -> str:
        mine, theirs = self._pronouns(a), self._pronouns(b)
        by_pronoun = a is not None and a == self._subject and bool(re.match(r"\{a\} (?!and )", text))
        words = {
            **mine._asdict(),
            **{f"b_{name}": word for name, word in theirs._asdict().items()},
            "s": "" if isinstance(a, Side) else "s",
            "es": "" if isinstance(a, Side) else "es",
            "b_verb": "" if isinstance(b, Side) else "s",
            **given,
        }

        def word(name: str, before: str) -> str:
            opens = not before
            if name == "a" and by_pronoun and opens:
                found = mine.he
            elif name in ("a", "a_name", "a_s", "b", "b_s"):
                found = self._call(who := a if name[0] == "a" else b)
                if name.endswith("_s"):
                    found += "’" if isinstance(who, Side) and found.endswith("s") else "’s"
            else:
                found = words[name]
            return capitalised(found) if opens else found

        sentence = fill(text.replace("'", "’"), word)
        # The next sentence may open with a pronoun if this one was plainly about them. "They" is easily misread.
        about_them = bool(re.match(r"([^{]*, )?\{a\} (?!and )", text)) and not re.search(r"[,;] (\w+ )?\{b\}", text)
        plain = mine.he != "they"
        self._subject = a if isinstance(a, str) and about_them and plain and not by_pronoun else None
        return sentence

    def _pronouns(self, who: Subject) -> Pronouns:
        wrestler = self.history.show.wrestlers.get(who) if isinstance(who, str) else None
        return (pronouns(wrestler.pronouns) or THEY) if wrestler else THEY_ALL

    def _call(self, who: Subject) -> str:
        if not isinstance(who, str):
            return who.name if who else ""
        name = self.history.name(who)
        if who not in self._introduced:
            self._introduced.add(who)
            return name
        if self._shared is None:
            words = Counter(word for each in self.history.show.wrestlers.values() for word in set(each.name.split()))
            self._shared = {word for word, count in words.items() if count > 1}
        return short_name(name, self._shared)


_A_SLOTS = ("a", "a_name", "a_s", "s", "es", *Pronouns._fields)
_B_SLOTS = ("b", "b_s", "b_verb", *(f"b_{name}" for name in Pronouns._fields))


def _fitting(ways: Sequence[Phrase], available: set[str], *, teams: bool) -> list[Phrase]:
    """The phrases that can be filled and say most. With `teams`, "{a} and {b}" is avoided: it blurs the sides."""
    fitting = [way for way in ways if way.slots <= available | {"s"} and not (teams and "{a} and {b}" in way.text)]
    for wanted in ({"m", "finisher"}, set(_B_SLOTS)):
        fitting = [way for way in fitting if way.slots & wanted] or fitting
    return fitting
