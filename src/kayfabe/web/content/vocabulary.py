"""The words, defaults and limits that the editors' forms are built from, so that no form can drift from the format."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from kayfabe.rules import labels
from kayfabe.rules.book import Rulebook
from kayfabe.rules.editing import SECTIONS, entries
from kayfabe.rules.editing.references import parts
from kayfabe.rules.effects import EFFECTS
from kayfabe.rules.schema import Effect
from kayfabe.rules.vocabulary import CONDITIONS, ConditionWords, MoveKind
from kayfabe.web.content import wording
from kayfabe.web.content.shapes import Shape, Shapes, Words, pack_shapes
from kayfabe.web.content.wording import Changes, Panel

_LABELS: tuple[Words, ...] = (
    labels.WHO, labels.GROUPS, labels.GAINS, labels.TRIGGERS, labels.MOVE_HOLDERS, labels.TAKES, labels.CHOOSERS,
    labels.FINISHES, labels.UNTIL, labels.BINDS, labels.SIDES, labels.DURATIONS, labels.DUES, labels.WHOM,
    *wording.CHOICES,
)  # fmt: skip


class RuleForm(Struct):
    """One kind of effect or standing rule. `blanks` has the fields that differ from usual in its `sentence`."""

    label: str
    group: str
    sentence: str
    blanks: dict[str, Shape]
    parts: tuple[str, ...]
    """The fields that go under the sentence."""
    start: dict[str, Any]


class RuleFamily(Struct):
    """Effects, or standing rules. The field `tag` says which of the `forms` one is, and all can have the `extras`."""

    label: str
    noun: str
    tag: str
    forms: dict[str, RuleForm]
    extras: list[str]


class ConditionForm(Struct):
    holds: str
    fails: str
    blanks: list[Shape]
    start: list[str]


class SectionName(Struct):
    one: str
    many: str


class MovesOfKind(Struct):
    kind: MoveKind
    heading: str
    names: dict[str, str]


class Vocabulary(Struct):
    """`shapes`, `layouts` and `rules` are by struct. `names` has the lists that a field can name, apart from moves."""

    shapes: Shapes
    layouts: dict[str, list[Panel]]
    rules: dict[str, RuleFamily]
    conditions: dict[str, ConditionForm]
    sections: dict[str, SectionName]
    names: dict[str, dict[str, str]]
    moves: list[MovesOfKind]
    givable: tuple[str, ...] = ("custom", "gimmick")
    """The kinds of move that a wrestler can be given."""


def vocabulary(book: Rulebook) -> Vocabulary:
    names = _names(book)
    shapes = pack_shapes((*_LABELS, names["bases"]))
    for at, changes in wording.fields(book).items():
        struct, field = at.split(".")
        shapes[struct][field] = _changed(shapes[struct][field], changes)
    rules = {"Effect": _effects(shapes["Effect"]), "Patch": _patches(shapes["Patch"])}
    panels = wording.panels(book)
    return Vocabulary(
        shapes=shapes,
        layouts={name: _layout(name, shapes, panels) for name in shapes if name not in ("Pack", *rules)},
        rules=rules,
        conditions={name: _condition(words, names) for name, words in CONDITIONS.items()},
        sections={section: SectionName(*words) for section, words in labels.SECTIONS.items()},
        names=names,
        moves=[
            MovesOfKind(kind, heading, {key: move.name for key, move in book.moves.items() if move.kind == kind})
            for kind, heading in labels.MOVE_KINDS.items()
        ],
    )


def _names(book: Rulebook) -> dict[str, dict[str, str]]:
    listed = (section for section in SECTIONS if section != "moves")
    return {
        **{section: {key: each.name for key, each in entries(book, section).items()} for section in listed},
        "stats": {stat: book.labels[stat] for stat in labels.STATS},
        "bases": {basis: "Just the dice" if basis == "flat" else book.labels[basis] for basis in labels.BASES},
        "todos": {key: label[0].lower() + label[1:] for key, label in labels.todos(book.stipulations).items()},
        "phrases": {key: method.phrase for key, method in book.methods.items()},
        "counters": {counter: counter for counter in sorted(_counters(book))},
    }


def _changed(shape: Shape, changes: Changes) -> Shape:
    if shape.each and "each" in changes:
        changes = {**changes, "each": _changed(shape.each, changes["each"])}
    return replace(shape, **changes, **({"kind": "word"} if "names" in changes else {}))


def _layout(struct: str, shapes: Shapes, panels: dict[str, list[Panel]]) -> list[Panel]:
    *first, last = panels.get(struct, [Panel("", ())])
    placed = {*wording.BY_HAND.get(struct, ()), *(field for panel in (*first, last) for field in panel.fields)}
    return [*first, replace(last, fields=(*last.fields, *(field for field in shapes[struct] if field not in placed)))]


def _effects(fields: dict[str, Shape]) -> RuleFamily:
    forms = {}
    for kind, meaning in sorted(EFFECTS.items(), key=lambda pair: pair[1].group):
        blanks = {} if meaning.negative else {"amount": replace(fields["amount"], low=1)}
        if meaning.what:
            blanks["what"] = _changed(fields["what"], wording.WHATS[meaning.what])
        if kind == "lock":
            blanks["until"] = replace(fields["until"], none="for the rest of the Episode")
        blanks |= {field: replace(blanks.get(field, fields[field]), none=None) for field in meaning.required}
        forms[str(kind)] = RuleForm(meaning.label, meaning.group, meaning.sentence, blanks, (), {"effect": kind})
    used = {"effect", "when", *(field for meaning in EFFECTS.values() for field in meaning.fields)}
    return RuleFamily("Effect", "effect", "effect", forms, [field for field in fields if field not in used])


def _patches(fields: dict[str, Shape]) -> RuleFamily:
    forms = {}
    for kind, form in labels.PATCHES.items():
        needed = [field for field, *others in form.required if not others]
        blanks = {field: replace(fields[field], none=None) for field in needed}
        start = {"patch": kind, **({"amount": 1} if "amount" in form.fields else {})}
        parts = (*form.parts, *(field for field in needed if field not in form.fields))
        forms[str(kind)] = RuleForm(form.label, "", form.sentence, blanks, parts, start)
    used = {"patch", "when", *(field for form in labels.PATCHES.values() for field in form.fields)}
    return RuleFamily("Standing rule", "rule", "patch", forms, [field for field in fields if field not in used])


def _condition(words: ConditionWords, names: dict[str, dict[str, str]]) -> ConditionForm:
    blanks = [
        Shape(**{"kind": "word", **each}) for each in (wording.ARGUMENTS[words.argument] if words.argument else ())
    ]
    start = [next(iter(names[each.names]), "") if each.start is None else each.start for each in blanks]
    return ConditionForm(words.holds.format("…"), words.fails.format("…"), blanks, start)


def _counters(book: Rulebook) -> set[str]:
    """Every counter that this content adds to."""
    found: Iterator[object] = (
        part for entry in (*book.moves.values(), *book.stipulations.values()) for part in parts(entry)
    )
    return {part.what for part in found if isinstance(part, Effect) and part.effect == "counter"}
