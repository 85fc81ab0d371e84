"""The one reader for the YAML and JSON that people write: packs and show scripts.

`read_documents` gives plain data with its lines, and `shapes.convert` makes a msgspec type of it.
"""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from kayfabe.formats.decoding import UNICODE, decode
from kayfabe.formats.problems import FileError, Path, Problem, did_you_mean, refusal, shown
from kayfabe.formats.shipped import Loader

MOST_BYTES = 1_000_000
MOST_DEPTH = 40
MOST_VALUES = 200_000
"""Counted with every alias written out in full."""
MOST_CHARACTERS = 4_000_000
"""Also counted with every alias written out in full."""


class Document(NamedTuple):
    """Plain data (every key is text), and where each part of it was written."""

    data: Any
    lines: dict[Path, int] = {}

    def line(self, *path: str | int) -> int:
        """The line of `path`, or of the nearest thing around it that was written down."""
        return next((self.lines[path[:end]] for end in range(len(path), -1, -1) if path[:end] in self.lines), 0)

    def problem(self, path: Path, message: str) -> Problem:
        return Problem(self.line(*path), message, path)


def read_documents(data: bytes) -> list[Document]:
    """Every document in the file that holds something."""
    if len(data) > MOST_BYTES:
        raise refusal(f"the file is too large: the limit is {MOST_BYTES:,} bytes", 1)
    try:
        # No preview would show a wrong guess between code pages, so only one is allowed.
        text = decode(data, ("cp1252", *UNICODE)).text
    except UnicodeError:
        raise refusal("this is not a text file: save it as UTF-8", 1) from None
    if found := _UNPRINTABLE.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise refusal(f"character U+{ord(found[0]):04X} cannot be in a text file", line)
    try:
        documents = list(_Builder(_as_yaml(_as_typed(text))).documents())
    except yaml.MarkedYAMLError as error:
        raise _syntax(error, text) from None
    except (yaml.YAMLError, ValueError, OverflowError):
        raise refusal("this is not valid YAML or JSON", 1) from None
    return [document for document in documents if document.data is not None]


def read_document(data: bytes) -> Document:
    """The file's only document."""
    documents = read_documents(data)
    if not documents:
        raise refusal("the file is empty", 1)
    if len(documents) > 1:
        raise refusal("a second document starts here: this file can hold only one", documents[1].line())
    return documents[0]


_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_SURROGATE_PAIR = re.compile(r"\\\\|\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)
_WORDS: dict[str, object] = {"": None, "~": None} | {
    spelling: value
    for word, value in (("null", None), ("true", True), ("false", False))
    for spelling in (word, word.title(), word.upper())
}
_WHOLE = re.compile(r"[-+−]?[0-9]{1,18}")
_DECIMAL = re.compile(r"[-+]?[0-9]{1,18}\.[0-9]{1,18}")
_HINTS = {
    "mapping values are not allowed": "a colon is out of place: check the indentation, or put the text in quotes",
    "cannot start any token": "this character cannot start a value: indent with spaces, not tabs, or use quotes",
    "nesting depth": f"this is nested too deeply: the limit is {MOST_DEPTH} levels",
    "tab character": "indent with spaces, not tabs",
    "expected key": "this does not line up with the lines above: check the indentation and the quotes",
    "expected '-'": "this does not line up with the list above: check the indentation",
    "expected ':'": "a key needs a colon and a space after it",
    "',' or '}'": "a comma or a closing } is missing",
    "',' or ']'": "a comma or a closing ] is missing",
    "end of stream": "a closing quote is missing",
    "escape": "a backslash in double quotes starts an escape: double it, or use single quotes",
}


def _as_typed(text: str) -> str:
    """The text without what a chat or a web page adds: a code fence around it, and no-break spaces in its layout."""
    if text.lstrip().startswith("```"):
        text = re.sub(r"(?m)^```\w*$", "", text)
    layout = r"(?m)^[ \xa0-]*+(?:[\w\"]++:\xa0)?"
    return re.sub(layout, lambda start: start[0].replace("\xa0", " "), text) if "\xa0" in text else text


def _as_yaml(text: str) -> str:
    """The text with JSON's differences from YAML removed: tabs, the comments that people add, and escaped emoji."""
    if not text.lstrip().startswith(("{", "[", "//")):
        return text
    text = re.sub(r"(?m)^[ \t]*+//.*", "", text)
    text = re.sub(r"(?m)^[ \t]+", lambda indent: " " * len(indent[0]), text)
    return _SURROGATE_PAIR.sub(
        lambda pair: pair[0] if len(pair[0]) == 2 else str(json.loads(f'"{pair[0].lower()}"')), text
    )


def _syntax(error: yaml.MarkedYAMLError, text: str) -> FileError:
    problem = error.problem or ""
    hint = next((hint for sign, hint in _HINTS.items() if sign in problem), f"this is not valid YAML ({problem})")
    unclosed = "missing" in hint or "needs a colon" in hint
    mark = (error.context_mark if unclosed else None) or error.problem_mark
    return refusal(hint, min(mark.line, text.rstrip().count("\n")) + 1 if mark else 1)


def plain_value(text: str) -> object:
    """What an unquoted word means. As in YAML 1.2, `no` and `on` are text; so is a date."""
    if _WHOLE.fullmatch(text):
        return int(text.replace("−", "-"))
    return float(text) if _DECIMAL.fullmatch(text) else _WORDS.get(text, text)


class _Anchor(NamedTuple):
    value: object
    values: int
    characters: int
    height: int


class _Builder:
    """Builds data from the parser's events, so that a limit stops it before the work is done."""

    def __init__(self, text: str) -> None:
        self.events: Iterator[Any] = yaml.parse(text, Loader)
        self.anchors: dict[str, _Anchor | None] = {}
        self.lines: dict[Path, int] = {}
        self.values = self.characters = self.deepest = 0

    def documents(self) -> Iterator[Document]:
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                self.anchors, self.lines = {}, {}
                yield Document(self.value(next(self.events), ()), self.lines)

    def value(self, event: Any, path: Path) -> object:
        line = event.start_mark.line + 1
        self.lines.setdefault(path, line)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event.anchor or "", line, len(path))
        if event.tag is not None:
            raise refusal(f"tags such as {shown(event.tag)} are not read: put text that starts with ! in quotes", line)
        values, characters, deepest = self.values, self.characters, self.deepest
        self.deepest = 0
        self.count(line, 1, len(getattr(event, "value", "")), len(path))
        if event.anchor:
            self.anchors[event.anchor] = None
        built: object
        if isinstance(event, yaml.ScalarEvent):
            built = event.value if event.style else plain_value(event.value)
        elif isinstance(event, yaml.SequenceStartEvent):
            built = [self.value(item, (*path, index)) for index, item in enumerate(self.inside())]
        else:
            built = self.mapping(path)
        if event.anchor:
            size = (self.values - values, self.characters - characters, self.deepest - len(path))
            self.anchors[event.anchor] = _Anchor(built, *size)
        self.deepest = max(deepest, self.deepest)
        return built

    def inside(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def mapping(self, path: Path) -> dict[str, object]:
        built: dict[str, object] = {}
        merged: dict[str, object] = {}
        for key in self.inside():
            line = key.start_mark.line + 1
            if not isinstance(key, yaml.ScalarEvent):
                raise refusal("a key must be plain text: put text that starts with { or [ in quotes", line)
            here = (*path, key.value)
            if key.value in built:
                raise refusal(f"{shown(key.value)} is given twice: it is also on line {self.lines[here]}", line)
            self.lines[here] = line
            self.count(line, 0, len(key.value), 0)
            value = self.value(next(self.events), here)
            if key.value != "<<" or key.style:
                built[key.value] = value
                continue
            for source in value if isinstance(value, list) else [value]:
                if not isinstance(source, dict):
                    raise refusal("<< merges keys, so it needs an alias of something that has keys", line)
                for name, each in source.items():
                    merged.setdefault(name, each)
        return merged | built

    def alias(self, name: str, line: int, depth: int) -> object:
        if name not in self.anchors:
            advice = did_you_mean(name, self.anchors) or "put text that starts with * in quotes"
            raise refusal(f"the alias {shown(name)} has no anchor above it: {advice}", line)
        if (anchor := self.anchors[name]) is None:
            raise refusal(f"the alias {shown(name)} is inside its own anchor, so it would never end", line)
        self.count(line, anchor.values, anchor.characters, depth + anchor.height)
        return anchor.value

    def count(self, line: int, values: int, characters: int, depth: int) -> None:
        self.values += values
        self.characters += characters
        self.deepest = max(self.deepest, depth)
        if depth > MOST_DEPTH:
            raise refusal(f"this is nested too deeply: the limit is {MOST_DEPTH} levels", line)
        if self.values > MOST_VALUES or self.characters > MOST_CHARACTERS:
            limit = f"{MOST_VALUES:,} values and {MOST_CHARACTERS:,} characters"
            raise refusal(f"the file holds too much with its aliases written out: the limit is {limit}", line)
