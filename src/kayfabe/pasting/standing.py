"""Drafting what holds without being made: standing rules, and changes for good on learning a move."""

import re
from typing import Any

from kayfabe.pasting.clauses import Setting
from kayfabe.pasting.passages import Passage
from kayfabe.pasting.phrases import LEARNING_PHRASES, STANDING_PHRASES
from kayfabe.pasting.words import basis, name_key, number
from kayfabe.rules.schema import Effect, Patch

_LONGEST_RULE = 200


def standing_rule(sentence: Passage, setting: Setting) -> Patch | None:
    """The rule that this sentence states, if all of it is understood."""
    text = sentence.text.strip(" .!;")
    if len(text) > _LONGEST_RULE:
        return None
    for words, kind in STANDING_PHRASES.items():
        if not (found := words.fullmatch(text)):
            continue
        if None not in (fields := _fields(found, setting)).values():
            return Patch(patch=kind, **fields)
    return None


def learned_effect(sentence: Passage, setting: Setting) -> Effect | None:
    """The change that this sentence makes when its move is learned, if all of it is understood."""
    for phrase in LEARNING_PHRASES:
        if phrase.effect and (found := phrase.words.fullmatch(sentence.text.strip(" .!;"))):
            return Effect(phrase.effect, **phrase.fields, **_fields(found, setting))
    return None


def _fields(found: re.Match[str], setting: Setting) -> dict[str, Any]:
    said = {name: value for name, value in found.groupdict().items() if value}
    fields: dict[str, Any] = {name: basis(said[name]) for name in ("stat", "instead") if name in said}
    if "amount" in said or "loss" in said:
        fields["amount"] = number(said["amount"]) if "amount" in said else -number(said["loss"])
    if "move" in said:
        fields["move"] = setting.moves.get(name_key(said["move"]))
    return fields
