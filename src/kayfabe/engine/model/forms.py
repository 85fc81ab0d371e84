"""Offers, and the commands that answer them. An offer is a small form with typed fields."""

from typing import Any, Literal

from msgspec import Struct

from kayfabe.engine.model.record import Record

Args = dict[str, Any]

FieldKind = Literal[
    "choice",  # one id
    "choices",  # a list of different ids, from low to high of them
    "number",  # a whole number from low to high; choices are shortcuts
    "flag",
    "text",  # one line, up to high characters; choices are suggestions
    "long_text",
    "date",  # as 2031-04-26, or empty
    "texts",  # a list of lines; choices are suggestions
    "sides",  # a list of lists of ids, each id once
    "data",  # structured content, which the action reads itself
]

Area = Literal[
    "prompt",  # answers to what the table is waiting on
    "moves",
    "show",  # running the segment, the match and the Episode
    "sheet",  # a wrestler's own sheet and career
    "todo",
    "desk",  # prep, the roster, content and corrections
]


class Choice(Record, frozen=True):
    id: str
    label: str
    hint: str = ""
    why_not: str | None = None
    bonus: int | None = None
    """What choosing it adds to the dice."""
    secret: bool = False
    """It names a surprise, so a screen should cover it until Creative asks."""


class Field(Record, frozen=True):
    """One input. Leaving it out means `default`; None is then refused only if it is `required`."""

    name: str
    kind: FieldKind
    label: str
    choices: tuple[Choice, ...] = ()
    default: Any = None
    required: bool = False
    low: int = 0
    high: int = 0
    step: int = 1
    hint: str = ""


class Offer(Record, frozen=True):
    """Something a seat could do. It is enabled unless it has a `why_not`.

    `id` begins with `action` and is otherwise opaque; it changes when a late answer would be wrong.
    `item` says which one of its action this is (the move, the option, the to-do), and `by` for which wrestler.
    """

    id: str
    action: str
    label: str
    item: str = ""
    by: str | None = None
    hint: str = ""
    fields: tuple[Field, ...] = ()
    why_not: str | None = None
    urgent: bool = False
    """The table is waiting for this, or for one like it."""
    warning: str = ""
    """To be shown, and confirmed, first."""
    bonus: int | None = None
    """For a rolled move, the bonus with the default choices."""
    edits: bool = False
    """Its defaults are the present values of something that exists. Answer it with `Command.shown`."""
    secret: bool = False
    """Whether its words or defaults are for Creative alone, so that a screen should cover them until asked."""

    @property
    def enabled(self) -> bool:
        return self.why_not is None

    def field(self, name: str) -> Field | None:
        for field in self.fields:
            if field.name == name:
                return field
        return None


class Command(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """An answer to an offer. With `act_for`, Creative or the host answers one of that wrestler's offers."""

    offer: str
    args: Args = {}
    act_for: str | None = None
    id: str = ""
    shown: Args = {}
    """For an offer that `edits`: the defaults that the form had when the person began to change each field."""
