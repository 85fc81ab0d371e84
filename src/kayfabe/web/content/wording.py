"""What the editors call each field, and where they put it.

A field that is not listed here is still drawn: under its own name, in its struct's last panel.
"""

from typing import Any

from msgspec import Struct

from kayfabe.rules import labels
from kayfabe.rules.book import Rulebook
from kayfabe.rules.editing import Section, plain
from kayfabe.rules.vocabulary import CHOSEN, FINISHER, HOUSE_FINISHER

Changes = dict[str, Any]
"""To a field's `Shape`. Those under `each` are for its items."""

_NO_FINISHER = tuple(kind for kind in labels.MOVE_KINDS if kind != "finisher")
_ORDINARY = tuple(kind for kind in _NO_FINISHER if kind != "npw")

CHOICES: tuple[dict[str, str], ...] = (
    {"chooser": "Whoever picks", "creative": "Creative"},
    {
        "": "Only its effects",
        "stat": "+1 to a stat",
        "move": "A Gimmick move",
        "custom": "A Custom Move",
        "manager": "A manager",
        "team": "A tag team",
        "role": "A Role",
        "gimmick": "A new Gimmick",
        "wrestler": "Another wrestler",
        "retire": "Retirement",
    },
)
"""Labels for the words that only the editors show."""

ARGUMENTS: dict[str, tuple[Changes, ...]] = {
    "number": ({"kind": "number", "label": "How much", "high": 20, "start": "2"},),
    "basis": ({"label": "Which stat", "names": "bases", "start": "look"},),
    "segment": ({"label": "Which kind of segment", "choices": labels.SEGMENT_KINDS, "start": "match"},),
    "tier": ({"label": "Which tier", "choices": labels.TIER_PHRASES, "start": "full"},),
    "stipulation": ({"label": "Which stipulation", "names": "stipulations"},),
    "role": ({"label": "Which Role", "names": "roles"},),
    "lasting": ({"label": "Which lasting result", "names": "lasting"},),
    "counter": (
        {"label": "Which counter", "names": "counters", "start": ""},
        {"kind": "number", "label": "How many", "low": 1, "high": 20, "start": "1"},
    ),
    "stat": (
        {"label": "Which stat", "names": "stats", "start": "look"},
        {"kind": "number", "label": "How much", "low": -2, "high": 3, "start": "1"},
    ),
}
"""The blanks of each kind of condition. One with no `start` begins as the first that it can name."""

WHATS: dict[str, Changes] = {
    "counter": {"label": "Which counter", "names": "counters"},
    "move": {"label": "Which move", "names": "moves", "kinds": _NO_FINISHER, "none": "any move"},
    "todo": {"label": "Kind of to-do", "names": "todos"},
    "lasting": {"label": "Which lasting result", "names": "lasting"},
    "method": {"label": "How it is won", "names": "phrases", "none": "in the usual way"},
    "crowd": {"label": "Which crowd", "names": "crowds", "none": "one that you choose"},
    "stipulation": {"label": "Which stipulation", "names": "stipulations"},
}
"""For each thing that an effect's `what` can hold."""

BY_HAND = {
    "Move": ("full", "partial", "botch", "mythic"),
    "Outcome": ("text", "do", "pick", "options", "options_of", "chooser"),
    "Option": ("text", "do"),
}
"""Fields that the browser draws in a way of its own, and that no panel holds."""


class Panel(Struct, frozen=True):
    title: str
    fields: tuple[str, ...]
    hint: str = ""
    folded: bool = False


def _panel(title: str, fields: str, hint: str = "") -> Panel:
    return Panel(title, tuple(fields.split()), hint)


def _fold(title: str, fields: str, hint: str = "") -> Panel:
    return Panel(title, tuple(fields.split()), hint, folded=True)


def panels(book: Rulebook) -> dict[str, list[Panel]]:
    """Each struct's panels, by its name. The simple fields come first, and the rest are folded away."""
    wants = [_panel("Wants and Advances", "wants advance_trigger")] if "want" in book.edition.earned else []
    return {
        "Move": [
            _panel("", "name when kind"),
            _panel("The roll", "roll target take target_optional"),
            _panel("What happens", "result"),
            _fold("When it can be made", "trigger waits needs needs_control"),
            _fold("Costs and limits", "cost limit"),
            _fold("Standing rules", "standing", "These hold for as long as a wrestler has the move."),
            _fold("Learning it", "on_learning requires grants unique"),
            _fold("Rarely needed", "before swerve opposed answered_by"),
        ],
        "Outcome": [_fold("More about the pick", "")],
        "Option": [_fold("Naming, price and conditions", "names helper helper_by price pay_to needs")],
        "Gimmick": [
            _panel("", "name text"),
            _panel("Numbers", "stats base injury_boxes"),
            _panel("Moves", "moves optional choose finisher injured"),
            *wants,
            _fold("Heat questions", "questions"),
            _fold("For a new wrestler", "adjust adjustments beginner home_towns entrances names finisher_names"),
            _fold("Rarely needed", "advances"),
        ],
        "Stipulation": [
            _panel("", "name text"),
            _panel("Moves", "moves", "Everyone in the match gains these. One for NPWs becomes a button for Creative."),
            _panel("Changes to the rules", "patches", "These hold for everyone in the match."),
            _fold("How it is run and won", "format"),
            _fold("Counters", "counters asks", "Each wrestler has their own count, for this match only."),
            _fold("Booking it", "advice decides_ending conflicts"),
        ],
        "Format": [_panel("", " ".join(labels.FORMAT_SLOTS))],
        "Stakes": [_panel("", "name text method"), _panel("Afterwards", "consequence forfeit losers contract timed")],
        "Role": [_panel("", "name text side turns_to plain"), _panel("Moves", "moves")],
        "LastingResult": [_panel("", "name text until binds"), _panel("Moves while it lasts", "moves")],
        "CreativeMove": [
            _panel("", "name text hard"),
            _panel("What happens", "do", "“You” is the wrestler that it is made against."),
        ],
        "Crowd": [
            _panel("", "name text"),
            _panel("Moves", "moves", "Every player has these for the Episode."),
            _panel("Changes to the rules", "patches", "These hold for every player."),
        ],
    }


def blank(section: Section) -> dict[str, Any]:
    starts: dict[Section, dict[str, Any]] = {
        "moves": {"kind": "custom", "roll": ["look"], "full": {}, "partial": {}},
        "methods": {"phrase": ""},
        "lasting": {"text": "", "until": "episode_end"},
    }
    return {"name": "", **starts.get(section, {})}


def _said(label: str, hint: str = "", **more: Any) -> Changes:
    return {"label": label, "hint": hint, **more}


def _entry(struct: str, name: str, about: str = "") -> dict[str, Changes]:
    described = {f"{struct}.text": _said("Description", example=about, paragraph=True)} if about else {}
    return {f"{struct}.name": _said("Name", example=name), **described}


def _conditions(label: str = "") -> Changes:
    return _said(label, each={"names": "conditions"})


def _moves(label: str, kind: str = "", kinds: tuple[str, ...] = _ORDINARY, **start: Any) -> Changes:
    """With a `kind`, a move of that kind can be written on the spot."""
    written: Changes = {"adds": "Write a move", "start": {**blank("moves"), "kind": kind, **start}} if kind else {}
    return _said(label, each={"names": "moves", "kinds": kinds}, **written)


def _method(label: str, **more: Any) -> Changes:
    return _said(label, names="methods", adds="New way to win", start=blank("methods"), **more)


def _ideas(label: str) -> Changes:
    return _said(label, "Ideas to offer them, one to a line.")


def fields(book: Rulebook) -> dict[str, Changes]:
    """By `Struct.field`."""
    return {**_of_rules(), **_of_moves(), **_of_gimmicks(book), **_of_matches(), **_of_the_rest()}


def _of_rules() -> dict[str, Changes]:
    return {
        "Effect.who": _said("Who"),
        "Effect.other": _said("With whom"),
        "Effect.amount": _said("How much"),
        "Effect.floor": _said("Leaving at least"),
        "Effect.text": _said("In words", example="In your own words"),
        "Effect.stat": _said("Which stat"),
        "Effect.until": _said("For how long", none="for good"),
        "Effect.due": _said("When it happens", none="at once"),
        "Patch.move": _said(
            "Which move",
            names="moves",
            none="any move",
            choices={FINISHER: "your finisher", CHOSEN: "an Icon's chosen move"},
        ),
        "Patch.stat": _said("Which stat", none="anything"),
        "Patch.instead": _said("The stat that is rolled"),
        "Patch.amount": _said("How much"),
        "Patch.gain": _said("Which gain"),
        "Patch.counter": _said("Which counter", names="counters"),
        "Patch.higher": _said("Also add the highest of some stats"),
        "Patch.into": _said(""),
        "Patch.whom": _said("Whose rules it changes"),
        **{f"Patch.{tier}": _said(heading) for tier, heading in labels.TIERS.items()},
        "Outcome.text": _said("What happens", example="What happens, in words"),
        "Outcome.chooser": _said("Who picks"),
        "Outcome.pick": _said("How many to pick"),
        "Outcome.options_of": _said(
            "Whose list",
            none="Only these",
            choices={tier: f"The {labels.TIERS[tier]} list" for tier in ("full", "partial", "botch")},
        ),
        "Outcome.then": _said("Then another is picked", none="No"),
        "Outcome.optional": _said("They may pick fewer, or none"),
        "Option.text": _said("Option", example="What the player taps"),
        "Option.names": _said("The chooser names", "Effects can then be on “the one named”.", none="nobody"),
        "Option.helper": _said("And as a helper", none="nobody"),
        "Option.helper_by": _said("Who names the helper", after="helper"),
        "Option.price": _said("Price in Momentum"),
        "Option.pay_to": _said("Paid to", none="nobody", after="price"),
        "Option.needs": _conditions(),
    }


def _of_moves() -> dict[str, Changes]:
    targets = {group: label for group, label in labels.GROUPS.items() if group != "advanced_roles"}
    return {
        **_entry("Move", "Steel Chair Surprise"),
        **{f"Move.{tier}": _said(heading) for tier, heading in labels.TIERS.items()},
        "Move.botch": _said(labels.TIERS["botch"], "With no botch of its own, Creative decides what goes wrong."),
        "Move.result": _said("Result", "With no roll and no result, it is never made: its standing rules always hold."),
        "Move.when": _said("Trigger", example="You reach under the ring for something heavy."),
        "Move.kind": _said("Who has it"),
        "Move.roll": _said("Roll on", "Tick none for a move with no roll, or several to offer a choice."),
        "Move.take": _said("Which stat", after="roll"),
        "Move.target": _said("Aimed at", none="nobody", choices=targets),
        "Move.target_optional": _said("It can be made with no target", after="target"),
        "Move.trigger": _said(
            "What sets it off",
            "A move that is set off happens by itself. If it has a roll, the player owes that roll.",
            none="The player chooses to make it",
        ),
        "Move.waits": _said("Even with no roll, it waits for the player", after="trigger"),
        "Move.needs": _conditions(),
        "Move.needs_control": _said("In a match, it takes control to make it"),
        "Move.standing": _said(""),
        "Move.on_learning": _said("Once, for good", "A change to your own stat or base Audience."),
        "Move.requires": _conditions("To learn it"),
        "Move.grants": _moves("It comes with"),
        "Move.unique": _said("Only one wrestler can have it"),
        "Move.before": _said("Before the dice"),
        "Move.swerve": _said(
            "It can swerve the finish", "The player may name a new winner, for effects on “the winner you name”."
        ),
        "Move.opposed": _said("The target rolls too", "The result goes to the higher total."),
        "Move.answered_by": _moves("The target can cut it off with"),
        "Cost.momentum": _said("Momentum cost"),
        "Cost.advances": _said("Advances cost"),
        "Cost.counters": _said(
            "", adds="Counter to spend", start=1, sentence="Spend {value} from {key}", each={"label": "How many"}
        ),
        "Limit.per": _said("Limit", choices={period: f"Each {name}" for period, name in labels.PERIODS.items()}),
    }


def _of_gimmicks(book: Rulebook) -> dict[str, Changes]:
    penalty = {"name": "", "kind": "granted", "standing": [{"patch": "bonus", "amount": -1}]}
    finisher = {**plain(book.moves[HOUSE_FINISHER]), "name": ""}
    return {
        **_entry("Gimmick", "The Lighthouse Keeper", "Who they are, in a line or two."),
        **{f"Stats.{stat}": _said(book.labels[stat]) for stat in labels.STATS},
        "Gimmick.base": _said("Base Audience"),
        "Gimmick.moves": _moves("Everyone with it has", "gimmick"),
        "Gimmick.optional": _moves("Optional moves", "gimmick"),
        "Gimmick.choose": _said("How many of those a new wrestler takes", after="optional"),
        "Gimmick.finisher": _said(
            "Finisher", names="moves", kinds=("finisher",), adds="Write a finisher", start=finisher
        ),
        "Gimmick.injured": _said("While injured", names="moves", kinds=_ORDINARY, adds="Write a rule", start=penalty),
        "Gimmick.wants": _said("Wants", "One to a line. In the second edition, a wrestler chooses among them."),
        "Gimmick.advance_trigger": _said(
            "Advance trigger", "In the second edition, what must happen in the story to claim an Advance."
        ),
        "Gimmick.questions": _said("Questions", "One to a line. Each is asked of the table, and gives Heat."),
        "Gimmick.adjust": _said("May add 1 to"),
        "Gimmick.adjustments": _said("Or makes each of these changes, to a different stat", adds="Change"),
        "Gimmick.beginner": _said("Good for a first night"),
        "Gimmick.home_towns": _ideas("Home towns"),
        "Gimmick.entrances": _ideas("Entrances"),
        "Gimmick.names": _ideas("Ring names"),
        "Gimmick.finisher_names": _ideas("Finisher names"),
        "Gimmick.advances": _said(
            "Its own Advances", adds="Advance", start={"name": ""}, presets=plain(book.edition.advances)
        ),
        "Adjustment.amount": _said("By"),
        "Adjustment.stats": _said("One of"),
        **_entry("AdvanceBox", "Buy the gym", "What the player is told."),
        "AdvanceBox.buys": _said("It buys"),
        "AdvanceBox.do": _said("And then"),
        "AdvanceBox.times": _said("Boxes", "0 takes a usual one away."),
        "AdvanceBox.unlimited": _said("It can be taken any number of times"),
        "AdvanceBox.big": _said("It opens only after the first few Advances"),
    }


def _of_matches() -> dict[str, Changes]:
    shown_as, question = _said("Shown as", example="Rungs climbed"), _said("Question", example="What was it for?")
    return {
        **_entry("Stipulation", "Steel Cage", "What the players are told."),
        "Stipulation.moves": _moves("", "granted", _NO_FINISHER, target="opponents", needs=["in_match", "bell_rung"]),
        "Stipulation.patches": _said(""),
        "Stipulation.counters": _said(
            "", adds="Counter", start="", sentence="{key} is shown as {value}", each=shown_as
        ),
        "Stipulation.asks": _said(
            "", adds="Question", start="", sentence="When {key} goes up, ask {value}", each=question
        ),
        "Stipulation.advice": _said("Advice for Creative", paragraph=True),
        "Stipulation.decides_ending": _said("It decides how the match ends", "Two that do cannot be combined."),
        "Stipulation.conflicts": _said("Never with", each={"names": "stipulations"}),
        **{f"Format.{slot}": _said(*words) for slot, words in labels.FORMAT_SLOTS.items()},
        "Format.method": _method("How it is won"),
        **_entry("Stakes", "Mask against Mask", "What is on the line."),
        "Stakes.method": _method("How it is won", none="In any usual way"),
        "Stakes.consequence": _said(
            "What Creative confirms", "{winners} and {losers} stand for their names.", example="{losers} must unmask"
        ),
        "Stakes.losers": _said("Then, for each loser", "“You” is the loser, and “the target” is the winner."),
        "Stakes.forfeit": _said(
            "Each loser gives up",
            "Their drawn portrait changes when Creative confirms it.",
            none="Nothing",
            choices={"mask": "Their mask", "hair": "Their hair", "mask_or_hair": "Their mask, or else their hair"},
        ),
        "Stakes.contract": _said("The winner takes a title contract"),
        "Stakes.timed": _said("The win is timed", "Creative records how long it took."),
        **_entry("Method", "Cage escape"),
        "Method.phrase": _said("Someone wins…", example="by climbing out of the cage"),
        "Method.finisher": _said("The winner rolls a finisher"),
        "Method.moves_title": _said("A title can change hands this way"),
        "Method.ordinary": _said("Any match can be booked to end this way"),
    }


def _of_the_rest() -> dict[str, Changes]:
    return {
        **_entry("Role", "Tweener", "How the crowd sees them."),
        "Role.side": _said("Side", none="None: an Advanced Role"),
        "Role.turns_to": _said("Turns into", "A Role of the other side.", names="roles", none="None"),
        "Role.plain": _said("Plain Role", "Only for a lucha Role.", names="roles", none="None"),
        "Role.moves": _moves("", "role"),
        **_entry("LastingResult", "Number one contender"),
        "LastingResult.text": _said(
            "What is true", "{who} and {other} stand for their names.", example="{who} is owed a shot at {other}."
        ),
        "LastingResult.until": _said("How long"),
        "LastingResult.binds": _said("What it asks of Creative"),
        "LastingResult.moves": _moves("", "granted"),
        **_entry("CreativeMove", "Cut the lights", "What Creative does."),
        "CreativeMove.hard": _said("It is a Hard Move"),
        "CreativeMove.do": _said(""),
        **_entry("Crowd", "Bingo hall regulars", "What they have come to see."),
        "Crowd.moves": _moves("", "granted"),
        "Crowd.patches": _said(""),
    }
