"""Putting names to what an option does, for its button and for the log."""

from collections.abc import Sequence

from kayfabe.engine.model.state import State
from kayfabe.engine.model.steps import Happening
from kayfabe.rules import describe, labels
from kayfabe.rules.effects import YOU


def called(state: State, who: str | None, you: str | None) -> str:
    if who is None:
        return "their rival"
    return YOU if who == you else state.name(who)


def clauses(
    state: State,
    happenings: Sequence[Happening],
    *,
    you: str | None = None,
    chooser: str | None = None,
    unnamed: str | None = None,
    brief: bool = True,
) -> list[str]:
    """A clause for each effect. `chooser`'s own numbers go without a name, and `unnamed` is called `the one named`."""

    def name(who: str | None) -> str:
        return labels.WHO["named"] if unnamed and who == unnamed else called(state, who, you)

    def clause(each: Happening, who: str, other: str) -> str:
        if each.stopped:
            return describe.idle(state.book, each.effect, who, other)
        return describe.clause(state.book, each.effect, who, other, own=each.who == chooser != unnamed, brief=brief)

    names = describe.once_named((each.effect, name(each.who), name(each.other)) for each in happenings)
    return [clause(each, *parties) for each, parties in zip(happenings, names, strict=True)]


def story(state: State, text: str, target: str | None) -> str:
    """The text with the target's name filled in, since it is often the target who reads it."""
    return describe.naming(text, state.name(target)) if target else text
