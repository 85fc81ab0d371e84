"""Every effect that a move can have: its form in the editor, its wording, its checks and its worth to a bot.

What an effect does is in `engine/resolve/effects.py`. Both files match on `EffectKind`, so mypy finds a missing case.
"""

import re
from collections.abc import Callable
from functools import cache
from typing import Literal, NamedTuple, assert_never, get_args

from kayfabe.rules.vocabulary import Gain
from kayfabe.text.plurals import counted

EffectKind = Literal[
    "momentum", "give", "heat", "heat_both", "spark", "audience", "base", "next_roll", "injury", "heal", "advance",
    "counter", "clear_counter",
    "prose", "todo", "lasting", "lock", "owe", "miss_episode", "leave_town", "take_role", "take_client", "drop_mic",
    "control", "override", "method", "book_result", "fall", "end_match", "false_finish", "tag", "eliminate", "enter",
    "crown", "tick", "victory_attempt", "bad_shit",
    "drain", "stat", "lend", "tier", "reroll", "unlock", "result_of", "fire", "new_want", "crowd", "calm_crowd",
    "add_stipulation", "walk_out", "join",
]  # fmt: skip

Named = Literal["", "counter", "move", "todo", "lasting", "method", "crowd", "stipulation"]
"""What an effect's `what` holds."""

YOU, THEY = "you", "they"
_LONGEST_INJURY_TRACK = 8


class Words(NamedTuple):
    """An effect's fields as they are read out. `own` is whether it happens to whoever is choosing it."""

    who: str
    other: str
    amount: int
    what: str
    text: str
    floor: int
    own: bool
    stat: str = ""
    until: str = ""
    """Such as `until the segment ends`."""

    def does(self, verb: str, third_person: str = "") -> str:
        """Such as `you take`, or `Bo takes`."""
        return f"{self.who} {verb}" if self.who in (YOU, THEY) else f"{self.who} {third_person or verb + 's'}"

    @property
    def whose(self) -> str:
        return {YOU: "your", THEY: "their"}.get(self.who, f"{self.who}'s")

    @property
    def whom(self) -> str:
        return "them" if self.who == THEY else self.who

    @property
    def size(self) -> int:
        return abs(self.amount)

    @property
    def verb(self) -> str:
        return "lose" if self.amount < 0 else "gain"

    def tally(self, thing: str) -> str:
        """Such as `+2 Momentum`, or `−1 Audience for Bo`."""
        return f"{signed(self.amount)} {thing}" + ("" if self.own else f" for {self.whom}")

    def stuck(self, thing: str) -> str:
        """Why a number does not move."""
        return f"{self.whose} {thing} can go no {'lower' if self.amount < 0 else 'higher'}"


class Meaning(NamedTuple):
    """All that is known of one kind of effect, short of running it."""

    group: Literal["Numbers", "The story", "The match"]
    label: str
    sentence: str
    """The editor's form, with a blank for each field that it reads. `[a|b]` agrees with you, or with another."""
    reads: Callable[[Words], str]
    """A clause for a move's card."""
    idle: Callable[[Words], str]
    """A clause that says why it changed nothing."""
    brief: Callable[[Words], str] | None = None
    """A shorter clause, for a button."""
    what: Named = ""
    required: tuple[str, ...] = ()
    negative: bool = False
    """Whether its amount may be below 0."""
    gain: Gain | None = None
    """What a patch can block or convert."""
    needs: Literal["target", "role"] | None = None
    """What the move must supply, beyond `who` and `other`."""
    two_sided: bool = False
    """It cannot happen without `other`."""
    overrides: bool = False
    wins: bool = False
    bends_roll: bool = False
    """It changes the open roll, and so is made between the dice and the spend."""
    measured: bool = False
    """It only moves numbers, control or the finish, so a forecast tells how those moved in place of the effect."""
    worth: float = 0.2
    """In Momentum, to a bot that has no finer judgement of it."""

    @property
    def fields(self) -> tuple[str, ...]:
        return blanks(self.sentence)


@cache
def blanks(sentence: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\{(\w+)\}", sentence))


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def _number(label: str, thing: str, gain: Gain | None, worth: float) -> Meaning:
    return Meaning(
        "Numbers",
        label,
        f"{{who}} [get|gets] {{amount}} {thing}",
        reads=lambda w: f"{w.does(w.verb)} {w.size} {thing}",
        brief=lambda w: w.tally(thing),
        idle=lambda w: w.stuck(thing),
        negative=True,
        gain=gain,
        measured=True,
        worth=worth,
    )


def _healing(w: Words) -> str:
    erased = "every injury" if w.size >= _LONGEST_INJURY_TRACK else counted(w.size, "injury", "injuries", article="an")
    kept = f", but keep{'' if w.who in (YOU, THEY) else 's'} at least {w.floor}" if w.floor else ""
    return f"{w.does('erase')} {erased}{kept}"


def _tiers(w: Words) -> str:
    if w.size > 1:
        return f"the open roll becomes {'a botch' if w.amount < 0 else 'a full hit'}"
    return f"the open roll goes {'down' if w.amount < 0 else 'up'} a tier"


def _one_of(w: Words) -> str:
    return singular(w.what) if w.size == 1 else w.what


def singular(counter: str) -> str:
    """A counter named in the plural still reads well at 1."""
    return counter if counter.endswith(("ss", "us", "os", "is", "ies")) else counter.removesuffix("s")


def _meaning(kind: EffectKind) -> Meaning:
    match kind:
        case "momentum":
            return _number("Gain or lose Momentum", "Momentum", "momentum", worth=1.0)
        case "give":
            return Meaning(
                "Numbers",
                "Give Momentum to someone",
                "{who} [give|gives] {amount} Momentum to {other}",
                reads=lambda w: f"{w.does('give')} {w.size} Momentum to {w.other}",
                idle=lambda w: f"{w.does('have', 'has')} no Momentum to give",
                two_sided=True,
                measured=True,
            )
        case "heat":
            return Meaning(
                "Numbers",
                "Change Heat one way",
                "{who} [get|gets] {amount} Heat with {other}",
                reads=lambda w: f"{w.does(w.verb)} {w.size} Heat with {w.other}",
                brief=lambda w: f"{w.tally('Heat')} with {w.other}",
                idle=lambda w: w.stuck(f"Heat with {w.other}"),
                negative=True,
                gain="heat",
                two_sided=True,
                measured=True,
            )
        case "heat_both":
            return Meaning(
                "Numbers",
                "Change Heat both ways",
                "{who} and {other} get {amount} Heat each way",
                reads=lambda w: f"{w.who} and {w.other} {w.verb} {w.size} Heat with each other",
                brief=lambda w: (
                    f"{signed(w.amount)} Heat each way {'with' if w.own else f'between {w.whom} and'} {w.other}"
                ),
                idle=lambda w: w.stuck(f"Heat with {w.other}"),
                negative=True,
                gain="heat",
                two_sided=True,
                measured=True,
            )
        case "spark":
            return Meaning(
                "Numbers",
                "Raise Heat to at least",
                "{who} [have|has] at least {amount} Heat with {other}",
                reads=lambda w: f"{w.whose} Heat with {w.other} rises to {w.amount} if it is lower",
                idle=lambda w: f"{w.whose} Heat with {w.other} is high enough already",
                two_sided=True,
                measured=True,
            )
        case "audience":
            return _number("Gain or lose Audience", "Audience", "audience", worth=4.0)
        case "base":
            return _number("Change base Audience", "base Audience", None, worth=5.0)
        case "next_roll":
            return Meaning(
                "Numbers",
                "Add to the next roll",
                "{who} [take|takes] {amount} on the next roll",
                reads=lambda w: f"{w.does('take')} {w.amount:+} on {'your' if w.who == YOU else 'their'} next roll",
                brief=lambda w: f"{signed(w.amount)} on {w.whose} next roll",
                idle=lambda w: f"{w.who} is an NPW, and never rolls",
                negative=True,
            )
        case "injury":
            return Meaning(
                "Numbers",
                "Take an injury",
                "{who} [mark|marks] {amount} on the injury track",
                reads=lambda w: f"{w.does('take')} {counted(w.size, 'injury', 'injuries', article='an')}",
                idle=lambda w: f"{w.whose} injury track is full",
                gain="injury",
                measured=True,
            )
        case "heal":
            return Meaning(
                "Numbers",
                "Erase injuries",
                "{who} [erase|erases] {amount} from the injury track, down to {floor}",
                reads=_healing,
                idle=lambda w: f"{w.does('have', 'has')} no injury that this can erase",
                measured=True,
            )
        case "advance":
            return Meaning(
                "Numbers",
                "Earn an Advance",
                "{who} [earn|earns] an Advance, times {amount}",
                reads=lambda w: f"{w.does('earn')} {counted(w.size, 'Advance', article='an')}",
                idle=lambda w: f"{w.who} is an NPW, and earns no Advances",
                measured=True,
                worth=4.0,
            )
        case "counter":
            return Meaning(
                "Numbers",
                "Change a counter",
                "{who} [get|gets] {amount} on the counter {what} {until}",
                reads=lambda w: (
                    f"{w.whose} {w.what} count goes {'down' if w.amount < 0 else 'up'} by {w.size} {w.until}"
                ),
                brief=lambda w: f"{w.tally(_one_of(w))} {w.until}",
                idle=lambda w: w.stuck(f"{w.what} count"),
                what="counter",
                required=("what",),
                negative=True,
                measured=True,
            )
        case "clear_counter":
            return Meaning(
                "Numbers",
                "Empty a counter",
                "{who} [empty|empties] the counter {what}",
                reads=lambda w: f"{w.whose} {w.what} count goes back to 0",
                idle=lambda w: f"{w.whose} {w.what} count is 0 already",
                what="counter",
                required=("what",),
            )
        case "prose":
            return Meaning(
                "The story",
                "Just say what happens",
                "{text}",
                reads=lambda w: w.text,
                idle=lambda w: "there is nothing to say",
                required=("text",),
                worth=0.4,
            )
        case "todo":
            return Meaning(
                "The story",
                "Give Creative a to-do",
                "Creative must {what} for {who} and {other} {text}",
                reads=lambda w: f"Creative gets a to-do: “{w.text or w.what}”",
                brief=lambda w: f"Creative must {w.what[:1].lower()}{w.what[1:]}",
                idle=lambda w: "Creative has nothing to do",
                what="todo",
                required=("what",),
            )
        case "lasting":
            return Meaning(
                "The story",
                "Start a lasting result",
                "{what} begins for {who} toward {other}",
                reads=lambda w: w.what,
                idle=lambda w: "that is in force already",
                what="lasting",
                required=("what",),
            )
        case "lock":
            return Meaning(
                "The story",
                "Lock a move",
                "{who} cannot use {what} {until}",
                reads=lambda w: f"{w.who} cannot use {w.what} {w.until or 'for the rest of the Episode'}",
                brief=lambda w: f"{w.does('lose')} {w.what} {w.until or 'for tonight'}",
                idle=lambda w: f"{w.who} cannot use {w.what} as it is",
                what="move",
                required=("what",),
                worth=-0.7,
            )
        case "owe":
            return Meaning(
                "The story",
                "Must make a move",
                "{who} must make {what}",
                reads=lambda w: f"{w.who} must make {w.what}",
                idle=lambda w: f"{w.who} cannot be called on for {w.what} now",
                what="move",
                required=("what",),
            )
        case "miss_episode":
            return Meaning(
                "The story",
                "Miss the next Episode",
                "{who} [miss|misses] the next Episode",
                reads=lambda w: f"{w.does('miss', 'misses')} the next Episode",
                idle=lambda w: f"{w.does('have', 'has')} no next Episode to miss",
                worth=-5.0,
            )
        case "leave_town":
            return Meaning(
                "The story",
                "Leave the promotion",
                "{who} [leave|leaves] the promotion",
                reads=lambda w: f"{w.does('leave')} the promotion",
                idle=lambda w: f"{w.does('have', 'has')} left already",
                worth=-30.0,
            )
        case "take_role":
            return Meaning(
                "The story",
                "Take the Advanced Role named",
                "You take the Advanced Role that you name",
                reads=lambda w: f"{w.does('take')} the Role named",
                idle=lambda w: "there is no such Role",
                needs="role",
                worth=5.0,
            )
        case "take_client":
            return Meaning(
                "The story",
                "Take a client",
                "{who} [become|becomes] your client",
                reads=lambda w: f"{w.does('become')} your client",
                idle=lambda w: "nobody can be their own client",
            )
        case "drop_mic":
            return Meaning(
                "The story",
                "Give up the mic",
                "{who} [give|gives] up the mic",
                reads=lambda w: f"{w.does('give')} up the mic, if holding it",
                idle=lambda w: f"{w.does('are', 'is')} not on the mic",
            )
        case "control":
            return Meaning(
                "The match",
                "Take control",
                "{who} [take|takes] control",
                reads=lambda w: f"{w.does('take')} control",
                idle=lambda w: f"{w.does('have', 'has')} control already",
                measured=True,
            )
        case "override":
            return Meaning(
                "The match",
                "Change the booked winner",
                "{who} [are|is] now booked to win {what}",
                reads=lambda w: f"{w.does('are', 'is')} now booked to win {w.what}",
                idle=lambda w: "that is the finish already",
                what="method",
                overrides=True,
                measured=True,
            )
        case "method":
            return Meaning(
                "The match",
                "Change the booked method",
                "The booked winner now wins {what}",
                reads=lambda w: f"the booked winner now wins {w.what}",
                idle=lambda w: "that is the finish already",
                what="method",
                required=("what",),
                overrides=True,
                measured=True,
            )
        case "book_result":
            return Meaning(
                "The match",
                "Choose the winner and the method",
                "{who} [choose|chooses] who wins, and how",
                reads=lambda w: f"{w.does('choose')} who wins, and how",
                idle=lambda w: "the match is over",
                overrides=True,
            )
        case "fall":
            return Meaning(
                "The match",
                "Win the fall",
                "{who} [win|wins] the fall {what}",
                reads=lambda w: f"{w.does('win')} the fall {w.what}",
                idle=lambda w: "in this match a finisher wins only by going unanswered",
                what="method",
                wins=True,
                measured=True,
            )
        case "end_match":
            return Meaning(
                "The match",
                "Win the match at once",
                "{who} [win|wins] the match {what}",
                reads=lambda w: f"{w.does('win')} the match {w.what}",
                idle=lambda w: f"{w.does('are', 'is')} not in the match",
                what="method",
                wins=True,
                measured=True,
            )
        case "false_finish":
            return Meaning(
                "The match",
                "Win unless someone Interrupts",
                "It wins, unless someone Interrupts",
                reads=lambda w: "it wins unless someone Interrupts",
                idle=lambda w: "the match cannot be won that way now",
            )
        case "tag":
            return Meaning(
                "The match",
                "Make the tag",
                "You and your partner trade places",
                reads=lambda w: f"{w.who} and {'your' if w.who == YOU else 'their'} partner trade places",
                idle=lambda w: "there is no partner to tag",
                needs="target",
            )
        case "eliminate":
            return Meaning(
                "The match",
                "Be eliminated",
                "{who} [are|is] eliminated",
                reads=lambda w: f"{w.does('are', 'is')} eliminated",
                idle=lambda w: f"{w.who} cannot go out now",
            )
        case "enter":
            return Meaning(
                "The match",
                "Enter the match",
                "{who} [enter|enters] the match",
                reads=lambda w: f"{w.does('enter')} the match",
                idle=lambda w: f"{w.does('are', 'is')} not waiting to enter",
            )
        case "crown":
            return Meaning(
                "The match",
                "Become King",
                "{who} [become|becomes] King",
                reads=lambda w: f"{w.does('become')} King",
                idle=lambda w: f"there is no Hill for {w.who} to take",
            )
        case "tick":
            return Meaning(
                "The match",
                "Tick the timer down",
                "The timer goes down by {amount}",
                reads=lambda w: f"the timer goes {'up' if w.amount < 0 else 'down'} by {w.size}",
                idle=lambda w: "no timer is running",
                negative=True,
                measured=True,
            )
        case "victory_attempt":
            return Meaning(
                "The match",
                "Go for the victory",
                "{who} [go|goes] for the victory, unless {other} can kick out",
                reads=lambda w: f"{w.does('go', 'goes')} for the victory, unless {w.other} can kick out",
                idle=lambda w: f"{w.who} cannot go for the victory now",
            )
        case "bad_shit":
            return Meaning(
                "The match",
                "Send the target at the Bad Shit",
                "The target pays the price or goes into the Bad Shit",
                reads=lambda w: f"{w.other} must pay the price or go into the Bad Shit",
                idle=lambda w: f"{w.other} is not in the ring",
                needs="target",
            )
        case "drain":
            return Meaning(
                "Numbers",
                "Lose all Momentum",
                "{who} [lose|loses] all Momentum",
                reads=lambda w: f"{w.does('lose')} all Momentum",
                idle=lambda w: f"{w.does('have', 'has')} no Momentum to lose",
                measured=True,
                worth=-1.5,
            )
        case "stat":
            return Meaning(
                "Numbers",
                "Change a stat",
                "{who} [get|gets] {amount} {stat} {until}",
                reads=lambda w: (
                    f"{w.does('roll')} as if {w.stat} were {w.size} {'lower' if w.amount < 0 else 'higher'} {w.until}"
                    if w.until
                    else f"{w.does(w.verb)} {w.size} {w.stat} for good"
                ),
                idle=lambda w: w.stuck(w.stat),
                required=("stat",),
                negative=True,
                worth=1.0,
            )
        case "lend":
            return Meaning(
                "Numbers",
                "Lend stats for a roll",
                "{who} may make one roll on the stats of {other}",
                reads=lambda w: (
                    f"{w.who} may make one roll on {'your stats' if w.other == YOU else f'the stats of {w.other}'}"
                ),
                idle=lambda w: f"{w.who} is an NPW, and never rolls",
                two_sided=True,
            )
        case "tier":
            return Meaning(
                "Numbers",
                "Raise or lower the open roll",
                "The open roll moves by {amount} tiers",
                reads=_tiers,
                idle=lambda w: "no open roll can go that way",
                negative=True,
                bends_roll=True,
            )
        case "reroll":
            return Meaning(
                "Numbers",
                "Roll again",
                "You roll your open roll again",
                reads=lambda w: "you roll the dice again",
                idle=lambda w: "no roll of yours is open",
                bends_roll=True,
            )
        case "unlock":
            return Meaning(
                "The story",
                "Lift a lock",
                "{who} can use {what} again",
                reads=lambda w: f"{w.who} can use {w.what or 'every locked move'} again",
                idle=lambda w: f"{w.does('have', 'has')} no such lock",
                what="move",
                worth=0.7,
            )
        case "result_of":
            return Meaning(
                "The story",
                "Take another move's result",
                "{who} [get|gets] the result of {what} for the same tier",
                reads=lambda w: f"{w.does('get')} the result of {w.what} for the same tier",
                idle=lambda w: f"{w.what} has no result for {w.who}",
                what="move",
                required=("what",),
            )
        case "fire":
            return Meaning(
                "The story",
                "Be fired",
                "{who} [are|is] fired",
                reads=lambda w: f"{w.does('are', 'is')} fired",
                idle=lambda w: f"{w.does('have', 'has')} left already",
                worth=-30.0,
            )
        case "new_want":
            return Meaning(
                "The story",
                "Choose a new Want",
                "{who} must choose a new Want",
                reads=lambda w: f"{w.who} must choose a new Want",
                idle=lambda w: f"{w.does('have', 'has')} no Want to give up",
            )
        case "crowd":
            return Meaning(
                "The story",
                "Change tonight's crowd",
                "Tonight's crowd becomes {what}",
                reads=lambda w: f"tonight's crowd becomes {w.what}" if w.what else "you choose tonight's crowd",
                idle=lambda w: "that is tonight's crowd already",
                what="crowd",
            )
        case "calm_crowd":
            return Meaning(
                "The story",
                "Win the crowd over",
                "The crowd's rules are lifted until the segment ends",
                reads=lambda w: "the crowd's rules are lifted until the segment ends",
                idle=lambda w: "tonight's crowd has no rules to lift",
            )
        case "add_stipulation":
            return Meaning(
                "The match",
                "Add a stipulation",
                "The match that {who} [are|is] in gains {what}",
                reads=lambda w: f"{w.whose} match gains the stipulation {w.what}",
                idle=lambda w: f"{w.whose} match is {w.what} already",
                what="stipulation",
                required=("what",),
            )
        case "join":
            return Meaning(
                "The story",
                "Come out on screen",
                "{who} [join|joins] the segment, or [come|comes] to ringside",
                reads=lambda w: f"{w.does('come')} out",
                idle=lambda w: f"{w.who} cannot come out now",
                worth=0.6,
            )
        case "walk_out":
            return Meaning(
                "The match",
                "Leave the corner",
                "{who} can no longer be tagged",
                reads=lambda w: f"{w.who} can no longer be tagged",
                idle=lambda w: f"{w.does('have', 'has')} no corner to leave",
            )
        case _:
            assert_never(kind)


EFFECTS: dict[EffectKind, Meaning] = {kind: _meaning(kind) for kind in get_args(EffectKind)}
