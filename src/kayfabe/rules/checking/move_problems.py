"""What can be wrong inside a move: its conditions, effects, results and patches."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import get_args

from msgspec.structs import asdict

from kayfabe.formats.problems import Path, shown, unknown
from kayfabe.rules import labels
from kayfabe.rules.book import Rulebook, bends_roll
from kayfabe.rules.effects import EFFECTS, Named
from kayfabe.rules.schema import Effect, Move, Outcome, Patch, Tiers
from kayfabe.rules.vocabulary import CHOSEN, CONDITIONS, FINISHER, STATS, STOP, Basis, SegmentKind, parse_condition

Found = Iterator[tuple[Path, str]]
Cast = frozenset[str]
"""Which of target, named, helper, winner and role stand for something at this point."""

TARGET: Cast = frozenset({"target"})

_TIERS = tuple(labels.TIERS)
_UNAIMED_TRIGGERS = (None, "episode_start", "episode_end", "first_appearance", "move_resolved")
_AIMED_CONDITIONS = ("heat", *(name for name in CONDITIONS if name.startswith("target_") and name != "target_npw"))
_UNCAST = {
    "chooser": "nobody picks here: use chooser only in an option",
    "target": "there is no target here: give the move a target, such as opponents or anyone",
    "named": "nobody is named here: use named only in an option that has names",
    "helper": "there is no helper here: use helper only in an option that has one",
    "winner": "no winner is named here: use winner only in a move with swerve: true",
    "role": "no Role is named here: use take_role only in an option with names: advanced_roles",
}
_ID = re.compile(r"[a-z][a-z0-9_]{0,47}")
_NUMBER = re.compile(r"[0-9]{1,2}")
_STAT_FLOOR = re.compile(r"-?[0-9]")
_UNCONVERTED = ("starting_momentum", "top_spot", "top_spot_loss")
_ROLL_PATCHES = ("add_stat", "swap_stat", "bonus", "cap_spend", "lend_stat")
_PLAIN_EFFECT = asdict(Effect("prose"))
_PLAIN_PATCH = asdict(Patch(patch="add"))


def known(path: Path, key: str, what: str, ids: Collection[str]) -> Found:
    if key not in ids:
        yield path, unknown(key, what, ids)


class MoveChecker:
    """Checks the parts of moves against one rulebook."""

    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self.move_ids = dict.fromkeys((*book.moves, FINISHER))

    def move(self, path: Path, move: Move) -> Found:
        aimed = move.target or move.trigger not in _UNAIMED_TRIGGERS
        cast = (TARGET if aimed else frozenset()) | ({"winner"} if move.swerve else set())
        yield from ((path + at, fault) for at, fault in _shape_faults(move, cast))
        yield from self.conditions((*path, "needs"), move.needs, cast)
        yield from self.effects((*path, "before"), move.before, cast)
        if move.result:
            yield from self.outcome((*path, "result"), move.result, None, cast)
        yield from self.tiers(path, move, cast)
        for field, keys in (("answered_by", move.answered_by), ("grants", move.grants)):
            for index, key in enumerate(keys):
                yield from known((*path, field, index), key, "move", self.book.moves)
        yield from self.conditions((*path, "requires"), move.requires, frozenset())
        yield from self.effects((*path, "on_learning"), move.on_learning, frozenset())
        for index, effect in enumerate(move.on_learning):
            if effect.effect not in ("stat", "base") or effect.who != "me" or effect.until or effect.due or effect.when:
                yield (*path, "on_learning", index), "learning a move can only change your own stat or base, for good"
        for index, patch in enumerate(move.standing):
            yield from self.patch((*path, "standing", index), patch)

    def tiers(self, path: Path, tiers: Tiers, cast: Cast) -> Found:
        for tier in _TIERS:
            if outcome := getattr(tiers, tier):
                if bends_roll(outcome):
                    yield (*path, tier), "tier and reroll change an open roll, so they belong in a move with no roll"
                yield from self.outcome((*path, tier), outcome, tiers, cast)

    def outcome(self, path: Path, outcome: Outcome, tiers: Tiers | None, cast: Cast) -> Found:
        yield from self.effects((*path, "do"), outcome.do, cast)
        options = set(outcome.options)
        if outcome.options_of:
            lender = getattr(tiers, outcome.options_of, None)
            if lender is None or not lender.options or outcome.options_of == path[-1]:
                yield (*path, "options_of"), "options_of must name another tier that lists options of its own"
                return
            options |= set(lender.options)
        if outcome.pick > max(len(options), 1):
            yield (*path, "pick"), f"pick is {outcome.pick}, but the list has only {len(options)}"
        if outcome.chooser == "target" and "target" not in cast:
            yield (*path, "chooser"), _UNCAST["target"]
        if outcome.then:
            yield from _cast((*path, "then"), outcome.then, cast)
        if STOP in options:
            yield (*path, "options", STOP), f"{STOP} has a meaning of its own: give this option another id"
        for key, option in outcome.options.items():
            at = (*path, "options", key)
            named = {"role" if option.names == "advanced_roles" else "named"} if option.names else set()
            inner = cast | named | {"chooser"} | ({"helper"} if option.helper else set())
            if not (option.text.strip() or option.do):
                yield (*at, "text"), "an option needs text or an effect, which is what the player taps"
            if option.helper_by == "creative" and not option.helper:
                yield (*at, "helper_by"), "helper_by needs a helper"
            if option.helper and (
                option.helper == "advanced_roles" or "role" in named or not (named or option.helper_by == "creative")
            ):
                yield (*at, "helper"), "a helper is a second wrestler, so names and helper must both name wrestlers"
            if option.pay_to and not option.price:
                yield (*at, "pay_to"), "pay_to needs a price"
            yield from _cast((*at, "pay_to"), option.pay_to, inner)
            yield from self.conditions((*at, "needs"), option.needs, cast)
            yield from self.effects((*at, "do"), option.do, inner)

    def effects(self, path: Path, effects: Sequence[Effect], cast: Cast) -> Found:
        for index, effect in enumerate(effects):
            yield from self.effect((*path, index), effect, cast)

    def effect(self, path: Path, effect: Effect, cast: Cast) -> Found:
        kind, form = effect.effect, EFFECTS[effect.effect]
        for field, value in asdict(effect).items():
            if field not in ("effect", "when", "due", *form.fields) and value != _PLAIN_EFFECT[field]:
                yield (*path, field), f"{kind} does not use {field}: it takes {', '.join((*form.fields, 'when'))}"
            elif field in form.required and not value:
                yield path, f"{kind} needs {field}" + (f", naming the {form.what}" if form.what else "")
        if "amount" in form.fields and (effect.amount == 0 or (effect.amount < 0 and not form.negative)):
            yield (*path, "amount"), f"an amount of {effect.amount} does nothing for {kind}"
        if "who" in form.fields:
            yield from _cast((*path, "who"), effect.who, cast)
        if self._uses_other(effect):
            yield from _cast((*path, "other"), effect.other, cast)
            if effect.who == effect.other and effect.who in ("me", "target", "named", "client"):
                yield path, f"who and other are both {effect.who}: set other to someone else, such as me"
        if kind == "stat" and effect.stat and effect.stat not in STATS and (effect.stat == "flat" or not effect.until):
            yield (*path, "stat"), "only the four stats change for good: for Heat or Audience, say until when"
        if kind == "result_of" and effect.what in self.book.moves and not self.book.moves[effect.what].roll:
            yield (*path, "what"), f"{effect.what} has no roll, and so no tiers"
        if effect.due and (form.bends_roll or kind == "result_of"):
            yield (*path, "due"), f"{kind} belongs to this roll, so it cannot be put off"
        if kind == "take_client" and effect.who == "me":
            yield path, "nobody can be their own client: set who to target or named"
        yield from _cast(path, form.needs, cast)
        if effect.what:
            yield from self.what((*path, "what"), effect.what, form.what)
        yield from self.conditions((*path, "when"), effect.when, cast)

    def _uses_other(self, effect: Effect) -> bool:
        if effect.effect == "lasting":
            return effect.what in self.book.lasting and "{other}" in self.book.lasting[effect.what].text
        return "other" in EFFECTS[effect.effect].fields and (effect.effect, effect.other) != ("todo", "target")

    def what(self, path: Path, key: str, named: Named) -> Found:
        match named:
            case "move" if key == FINISHER or (key in self.book.moves and self.book.moves[key].kind == "finisher"):
                yield path, "a finisher is rolled when the finish is due, so it cannot be locked or owed"
            case "move":
                yield from known(path, key, "move", self.book.moves)
            case "todo":
                yield from known(path, key, "to-do", labels.todos(self.book.stipulations))
            case "lasting":
                yield from known(path, key, "lasting result", self.book.lasting)
            case "method":
                yield from known(path, key, "method", self.book.methods)
            case "crowd":
                yield from known(path, key, "crowd", self.book.crowds)
            case "stipulation":
                yield from known(path, key, "stipulation", self.book.stipulations)
            case "counter" if not _ID.fullmatch(key):
                yield path, f"{shown(key)} cannot name a counter: use a-z, 0-9 and _, starting with a letter"

    def conditions(self, path: Path, conditions: Sequence[str], cast: Cast) -> Found:
        for index, text in enumerate(conditions):
            at = (*path, index)
            _, name, argument = parse_condition(text)
            if name not in CONDITIONS:
                yield at, unknown(name, "condition", CONDITIONS)
                continue
            if name in _AIMED_CONDITIONS:
                yield from _cast(at, "target", cast)
            counter, _, amount = argument.partition(":")
            match CONDITIONS[name].argument:
                case "" if ":" in text:
                    yield at, f"{name} takes nothing after it"
                case "number" if not _NUMBER.fullmatch(argument):
                    yield at, f"{name} needs a number, as in {name}:2"
                case "counter" if not (_ID.fullmatch(counter) and _NUMBER.fullmatch(amount)):
                    yield at, "counter needs a name and a number, as in counter:grudge:2"
                case "stat" if not (counter in STATS and _STAT_FLOOR.fullmatch(amount)):
                    yield at, "stat needs a stat and a number, as in stat:look:2"
                case "tier":
                    yield from known(at, argument, "tier", labels.TIER_PHRASES)
                case "role":
                    yield from known(at, argument, "Role", self.book.roles)
                case "lasting":
                    yield from known(at, argument, "lasting result", self.book.lasting)
                case "basis":
                    yield from known(at, argument, "stat", get_args(Basis))
                case "segment":
                    yield from known(at, argument, "kind of segment", get_args(SegmentKind))
                case "stipulation":
                    yield from known(at, argument, "stipulation", self.book.stipulations)

    def patch(self, path: Path, patch: Patch) -> Found:
        kind, form = patch.patch, labels.PATCHES[patch.patch]
        given = [field for field, value in asdict(patch).items() if field != "patch" and value != _PLAIN_PATCH[field]]
        for field in given:
            if field not in ("when", "whom", *form.fields):
                yield (*path, field), f"{kind} does not use {field}: it takes {', '.join((*form.fields, 'when'))}"
        for group in form.required:
            if not set(group) & set(given):
                yield path, f"{kind} needs {' or '.join(group)}"
        if patch.move and patch.move != CHOSEN:
            yield from known((*path, "move"), patch.move, "move", self.move_ids)
        move = self.book.moves.get(patch.move)
        if move and not move.roll and (kind in _ROLL_PATCHES or ("full" in form.fields and not patch.result)):
            yield (*path, "move"), f"{move.name} has no roll, so {kind} would do nothing"
        if patch.result and kind in ("replace", "add_options") and (move is None or move.roll):
            yield (*path, "result"), "result is for a move with no roll: use full, partial or botch"
        if kind == "forbid" and (patch.move == FINISHER or (move and move.kind == "finisher")):
            yield (*path, "move"), "a finisher is rolled when the finish is due, so it cannot be forbidden"
        if kind == "convert" and patch.gain in _UNCONVERTED:
            yield (*path, "gain"), f"{patch.gain} can be blocked, but not converted"
        if kind == "cap_spend" and patch.amount < 0:
            yield (*path, "amount"), "a cap is 0 or more"
        if patch.counter:
            yield from self.what((*path, "counter"), patch.counter, "counter")
        aimed = move is None or move.target or move.trigger not in _UNAIMED_TRIGGERS
        cast = (TARGET if aimed else frozenset()) | ({"winner"} if move and move.swerve else set())
        yield from self.conditions((*path, "when"), patch.when, cast)
        yield from self.effects((*path, "into"), patch.into, cast)
        if patch.result:
            yield from self.outcome((*path, "result"), patch.result, None, cast)
        yield from self.tiers(path, patch, cast)


def _cast(path: Path, who: str | None, cast: Cast) -> Found:
    who = "target" if who == "target_rival" else who
    if who in _UNCAST and who not in cast:
        yield path, _UNCAST[who]


def _shape_faults(move: Move, cast: Cast) -> Found:
    tiers = [tier for tier in _TIERS if getattr(move, tier)]
    if move.roll:
        if missing := [tier for tier in ("full", "partial") if tier not in tiers]:
            yield ("roll",), f"a move with a roll needs a result for {' and for '.join(missing)}"
        if move.result:
            yield ("result",), "a move with a roll has full, partial and botch in place of result"
        if move.kind == "npw":
            yield ("roll",), "NPWs never roll: give this move a result"
        if "heat" in move.roll and "target" not in cast:
            yield ("roll",), "a roll on heat needs a target: give the move one, such as opponents"
        if len(set(move.roll)) < len(move.roll):
            yield ("roll",), "the same stat is listed twice"
    elif tiers:
        yield (tiers[0],), f"{tiers[0]} needs a roll: add one, such as roll: [look], or use result"
    elif not move.result and (move.trigger or move.before or not (move.standing or move.grants or move.on_learning)):
        yield (), "this move does nothing: give it a roll, a result or standing rules"
    if move.take in ("higher", "creative") and len(move.roll) < 2:
        yield ("take",), f"take: {move.take} needs two or more stats in roll"
    if move.opposed and not (move.roll and move.target and move.take != "creative" and move.kind != "finisher"):
        yield (
            ("opposed",),
            "an opposed move needs a roll and a target, and is not a finisher or rolled on Creative's choice",
        )
    if move.waits and not move.trigger:
        yield ("waits",), "waits needs a trigger"
    if move.target == "advanced_roles":
        yield ("target",), "a target is a wrestler: advanced_roles is only for an option's names"
    if move.target_optional and not move.target:
        yield ("target_optional",), "target_optional needs a target"
    if move.kind == "finisher":
        yield from _finisher_faults(move)


def _finisher_faults(move: Move) -> Found:
    if not move.roll:
        yield (), "a finisher needs a roll, such as roll: [flat]"
        return
    if move.trigger:
        yield ("trigger",), "a finisher is rolled at the finish, so it cannot have a trigger"
    if move.standing:
        yield ("standing",), "a finisher's standing rules never apply: put them on another of the Gimmick's moves"
    if move.target != "opponents":
        yield ("target",), "a finisher needs target: opponents"
    hits = [outcome for tier in _TIERS if (outcome := move.outcome(tier))]
    lists = [move.before, *(hit.do for hit in hits), *(option.do for hit in hits for option in hit.options.values())]
    if not any(EFFECTS[effect.effect].wins and effect.who in ("me", "team") for do in lists for effect in do):
        yield (), "this finisher can never win: add {effect: fall} to full and partial"
