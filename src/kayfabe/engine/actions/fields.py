"""Pieces that many offers are made of."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Protocol

from kayfabe.engine.model.forms import Choice, Field
from kayfabe.engine.model.state import State
from kayfabe.engine.show import episodes
from kayfabe.rules import describe
from kayfabe.rules.book import Rulebook

LONGEST_NAME = 60
LONGEST_LINE = 280
LONGEST_NOTE = 4000

LINE = Field("line", "text", "Say something", high=LONGEST_LINE, hint="Optional. It goes in the log and the recap.")
BUSY = "A move is in progress."


class _Named(Protocol):
    @property
    def name(self) -> str: ...


@lru_cache(maxsize=8192)
def _choice(key: str, label: str, secret: bool = False) -> Choice:
    return Choice(key, label, secret=secret)


def people(state: State, ids: Iterable[str]) -> tuple[Choice, ...]:
    wrestlers = state.wrestlers
    return tuple([_choice(who, wrestlers[who].name, wrestlers[who].hidden) for who in ids])


def named(things: Mapping[str, _Named], ids: Iterable[str] | None = None) -> tuple[Choice, ...]:
    """Choices among pieces of content, each with its text as the hint."""
    keys = things if ids is None else (key for key in ids if key in things)
    return tuple(
        Choice(key, things[key].name, getattr(things[key], "text", "") or getattr(things[key], "when", ""))
        for key in keys
    )


def to_learn(book: Rulebook, ids: Iterable[str]) -> tuple[Choice, ...]:
    """Choices among moves. One that has no words of its own is explained by its standing rules."""
    return tuple(
        Choice(each.id, each.label, each.hint or " ".join(describe.patches(book, book.moves[each.id].standing)))
        for each in named(book.moves, ids)
    )


def finishers(state: State) -> tuple[Choice, ...]:
    moves = state.book.moves
    return named(moves, (key for key, move in moves.items() if move.kind == "finisher"))


def suggestions(texts: Iterable[str]) -> tuple[Choice, ...]:
    return tuple([_choice(text, text) for text in texts])


def one_of(name: str, label: str, choices: tuple[Choice, ...], default: str | None = None, hint: str = "") -> Field:
    """A required choice. Its default is the first open one, which is a secret one only if all are."""
    enabled = [
        choice.id for secret in (False, True) for choice in choices if not choice.why_not and choice.secret == secret
    ]
    chosen = default if default in enabled else next(iter(enabled), None)
    return Field(name, "choice", label, choices, chosen, required=True, hint=hint)


def maybe(name: str, label: str, choices: tuple[Choice, ...], default: str | None = None, hint: str = "") -> Field:
    offered = any(choice.id == default for choice in choices)
    return Field(name, "choice", label, choices, default if offered else None, hint=hint)


def some_of(
    name: str, label: str, choices: tuple[Choice, ...], default: Iterable[str] = (), least: int = 0, hint: str = ""
) -> Field:
    offered = {choice.id for choice in choices}
    chosen = tuple(key for key in default if key in offered)
    return Field(name, "choices", label, choices, chosen, low=least, high=len(choices), hint=hint)


def number(name: str, label: str, default: int, low: int, high: int, hint: str = "") -> Field:
    return Field(name, "number", label, default=default, low=min(low, default), high=max(high, default), hint=hint)


def flag(name: str, label: str, default: bool = False, hint: str = "") -> Field:
    return Field(name, "flag", label, default=default, hint=hint)


def name_field(label: str, default: str | None = None, examples: Iterable[str] = ()) -> Field:
    return Field("name", "text", label, suggestions(examples), default, required=True, high=LONGEST_NAME)


def line(name: str, label: str, default: str = "", examples: Iterable[str] = (), hint: str = "") -> Field:
    return Field(name, "text", label, suggestions(examples), default, high=max(LONGEST_LINE, len(default)), hint=hint)


def note(name: str, label: str, default: str = "", hint: str = "") -> Field:
    return Field(name, "long_text", label, default=default, high=LONGEST_NOTE, hint=hint)


def roster(state: State) -> tuple[Choice, ...]:
    """Everyone on the books, hidden NPWs included. For Creative's offers only."""
    return people(state, (each.id for each in state.wrestlers.values() if each.active))


def known(state: State) -> tuple[Choice, ...]:
    """Everyone on the books whom the players know of."""
    return people(state, (each.id for each in state.wrestlers.values() if each.active and not each.hidden))


def busy(state: State) -> str | None:
    return BUSY if state.flow.stack else None


def why_not_move_on(state: State) -> str | None:
    """Why the show cannot go to another segment, or off the air."""
    if not state.episode.on_air:
        return "Start the Episode first."
    if state.flow.stack:
        return BUSY
    if owing := episodes.holding_up(state):
        return f"{state.names(owing)} must roll first."
    return "A match is running." if state.match else None
