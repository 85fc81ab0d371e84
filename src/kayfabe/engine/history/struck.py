"""Removing the words of struck lines, for the season's pages and for an export alike."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from collections.abc import Set as AbstractSet
from copy import copy

from msgspec.structs import replace

from kayfabe.engine.history import facts as f
from kayfabe.engine.history.quotations import Edit, Typed

GAP = "…"


def struck_lines(entries: Iterable[f.Entry]) -> set[int]:
    return {fact.line for entry in entries for fact in entry.facts if type(fact) is f.LineStruck}


def blanking(entries: Iterable[f.Entry], struck: AbstractSet[int]) -> Iterator[f.Entry]:
    """A whole journal, entry by entry, without the words of the `struck` lines, in edited recaps and on sheets too."""
    if not struck:
        yield from entries
        return
    blanker = _Blanker(struck)
    for entry in entries:
        yield replace(entry, facts=tuple(blanker.blank(fact, entry) for fact in entry.facts))


class Transcript:
    """Everything typed so far, by Episode. It reads undone entries too, since an edited recap may quote one."""

    def __init__(self) -> None:
        self.struck: frozenset[int] = frozenset()
        self.edits: dict[int, Edit] = {}
        self._lines: dict[int, list[Typed]] = {}
        self._names: frozenset[tuple[str, str]] = frozenset()
        self._episode = 1
        self._started: dict[int, int] = {}

    def fork(self) -> "Transcript":
        """A copy that can read on while this one stays as it is."""
        other = copy(self)
        other.edits, other._started = dict(self.edits), dict(self._started)
        other._lines = {number: lines.copy() for number, lines in self._lines.items()}
        return other

    def read(self, fact: f.Fact, entry: f.Entry) -> None:
        if type(fact) is f.Said and fact.text:
            typed = Typed(fact.id, fact.who, fact.text, with_move=entry.action in ("move", "pick"))
            self._lines.setdefault(self._episode, []).append(typed)
        elif type(fact) is f.Recounted and fact.text:  # A recap does not say who typed it.
            self._lines.setdefault(fact.episode, []).append(Typed(fact.id, None, fact.text, with_move=False))
        elif type(fact) is f.SheetChanged and "name" in fact.changes:
            self._names |= {(fact.who, str(fact.changes["name"]))}
        elif type(fact) is f.Signed:
            self._names |= {(fact.wrestler.id, fact.wrestler.name)}
        elif type(fact) is f.EpisodeStarted:
            self._episode = self._started[entry.seq] = fact.number
        elif type(fact) is f.Undone:
            for number in (self._started[seq] for seq in entry.retracts if seq in self._started):
                self._episode = max(number - 1, 1)
                # The Episode's start was undone, but its typed lines stand. They now belong to the Episode before.
                both = (*self._lines.get(self._episode, ()), *self._lines.get(number, ()))
                self._lines[self._episode] = list(dict.fromkeys(both))
        elif type(fact) is f.LineStruck:
            self.struck |= {fact.line}
        elif type(fact) is f.RecapEdited:
            lines = tuple(self._lines.get(fact.episode, ()))
            self.edits[fact.episode] = Edit(fact.text, lines, self._names, self.struck)

    def recap(self, episode: int) -> str:
        """The Episode's hand-edited recap, or an empty string."""
        return edit.without(self.struck) if (edit := self.edits.get(episode)) else ""


class _Blanker:
    def __init__(self, struck: AbstractSet[int]) -> None:
        self._struck = struck
        self._transcript = Transcript()
        self._gone: defaultdict[str | None, set[str]] = defaultdict(set)
        """Each speaker's struck words."""

    def blank(self, fact: f.Fact, entry: f.Entry) -> f.Fact:
        self._transcript.read(fact, entry)
        if type(fact) is f.Said and fact.id in self._struck:
            self._gone[fact.who].add(fact.text)
            return replace(fact, text="")
        if type(fact) is f.Recounted and fact.id in self._struck:
            return replace(fact, text="")
        if type(fact) is f.Posted and fact.post.id in self._struck:
            return replace(fact, post=replace(fact.post, text=""))
        if type(fact) is f.PostEdited and fact.post in self._struck:
            return replace(fact, text="")
        if type(fact) is f.RecapEdited:
            return replace(fact, text=self._transcript.edits.pop(fact.episode).without(self._struck))
        if type(fact) is f.SheetChanged and fact.who in self._gone:
            return self._sheet(fact, entry)
        return fact

    def _sheet(self, fact: f.SheetChanged, entry: f.Entry) -> f.SheetChanged:
        """The sheet change without struck words.

        A highlight and a Heat question are stored on the sheet as well as said.
        """
        changes = dict(fact.changes)
        for said in entry.facts:
            # A highlight that repeats the last one stores only its line, and the last one may be blank by now.
            if type(said) is f.Said and said.id == changes.get("last_week_line"):
                changes["last_week"] = "" if said.id in self._struck else said.text
        if "asked" in changes:
            asked, lines = changes["asked"], changes.get("asked_lines", ())
            changes["asked"] = tuple(
                GAP if (lines[at] in self._struck if at < len(lines) else text in self._gone[fact.who]) else text
                for at, text in enumerate(asked)
            )
        return replace(fact, changes=changes)
