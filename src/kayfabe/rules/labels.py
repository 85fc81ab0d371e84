"""What each word of the vocabulary is called, and which fields it uses. The editors' forms are built from these."""

from collections.abc import Mapping
from typing import NamedTuple

from kayfabe.rules.effects import blanks
from kayfabe.rules.schema import Stipulation
from kayfabe.rules.vocabulary import (
    Basis,
    Due,
    Gain,
    Group,
    MoveKind,
    OwedMatch,
    PatchKind,
    Period,
    SegmentKind,
    Side,
    Stat,
    Tier,
    TodoKind,
    Trigger,
    Until,
    Who,
)


class PatchForm(NamedTuple):
    """A standing rule as a sentence, and the `parts` under it. Of each group in `required` it needs at least one."""

    label: str
    sentence: str
    parts: tuple[str, ...] = ()
    required: tuple[tuple[str, ...], ...] = ()

    @property
    def fields(self) -> tuple[str, ...]:
        return blanks(self.sentence) + self.parts


class SectionWords(NamedTuple):
    one: str
    many: str


_TIERS = ("full", "partial", "botch", "mythic")
_RESULTS = (*_TIERS, "result")
_MOVE = ("move",)

PATCHES: dict[PatchKind, PatchForm] = {
    "bonus": PatchForm(
        "A standing bonus or penalty",
        "Take {amount} on {move} when rolling {stat}",
        ("higher",),
        (("amount", "higher"),),
    ),
    "swap_stat": PatchForm(
        "Roll one stat in place of another",
        "Roll {instead} in place of {stat} on {move}",
        (),
        (("stat",), ("instead",)),
    ),
    "add_stat": PatchForm(
        "Let a move roll another stat", "{move} may also be rolled on {stat}", (), (_MOVE, ("stat",))
    ),
    "replace": PatchForm(
        "Replace a move's results", "{move} has these results in place of its own", _RESULTS, (_MOVE, _RESULTS)
    ),
    "add": PatchForm("Add to a move's results", "{move} also has these results", _RESULTS, (_RESULTS,)),
    "add_options": PatchForm("Add options to a move", "{move} has more to pick from", _RESULTS, (_MOVE, _RESULTS)),
    "block": PatchForm("Block a gain", "You never get {gain} from {move}", (), (("gain",),)),
    "convert": PatchForm(
        "Turn a gain into something else",
        "When you would get {gain} from {move}, this happens instead",
        ("into", "result"),
        (("gain",), ("into", "result")),
    ),
    "pay_with": PatchForm(
        "Pay for a move by adding to a counter",
        "You may pay for {move} by adding 1 to the counter {counter}",
        (),
        (_MOVE, ("counter",)),
    ),
    "never_fired": PatchForm("Never fired at 0 Audience", "You are never fired for having 0 Audience"),
    "forbid": PatchForm("Forbid a move", "{move} cannot be made", (), (_MOVE,)),
    "ignore_lock": PatchForm("Ignore a lock", "You can make {move} even while it is locked"),
    "cost": PatchForm("Change a move's cost", "{move} costs {amount} more Momentum", (), (_MOVE, ("amount",))),
    "cap_spend": PatchForm("Cap spending", "At most {amount} Momentum can be spent on {move}"),
    "lend_stat": PatchForm("Lend a stat", "They may roll your {stat} on {move}", (), (("stat",), ("whom",))),
}

SECTIONS = {
    "gimmicks": SectionWords("Gimmick", "Gimmicks"),
    "moves": SectionWords("move", "Moves"),
    "stipulations": SectionWords("stipulation", "Stipulations"),
    "stakes": SectionWords("stakes", "Stakes"),
    "methods": SectionWords("way to win", "Ways to win"),
    "roles": SectionWords("Role", "Roles"),
    "lasting": SectionWords("lasting result", "Lasting results"),
    "creative_moves": SectionWords("Creative move", "Creative's moves"),
    "crowds": SectionWords("crowd", "Crowds"),
}

STATS: dict[Stat, str] = {"look": "Look", "power": "Power", "real": "Real", "work": "Work"}
"""A pack may relabel these: at a table, use `Rulebook.labels`."""

BASES: dict[Basis, str] = {
    "flat": "Nothing (just the dice)",
    "look": "Look",
    "power": "Power",
    "real": "Real",
    "work": "Work",
    "heat": "Heat",
    "audience": "Audience",
}
TIERS: dict[Tier, str] = {"full": "10+", "partial": "7–9", "botch": "Botch", "mythic": "Mythic"}
SIDES: dict[Side, str] = {"face": "Face", "heel": "Heel"}
PERIODS: dict[Period, str] = {"match": "match", "episode": "Episode", "season": "season"}
SEGMENT_KINDS: dict[SegmentKind, str] = {
    "match": "Match",
    "interview": "Interview",
    "vignette": "Vignette",
    "action": "Other action",
}
GAINS: dict[Gain, str] = {
    "momentum": "Momentum",
    "audience": "Audience",
    "heat": "Heat",
    "injury": "an injury",
    "audience_loss": "a loss of Audience",
    "starting_momentum": "starting Momentum",
    "top_spot": "the Top Spot",
    "top_spot_loss": "knocked from the Top Spot",
}
DURATIONS: dict[Until, str] = {
    "roll": "for one roll",
    "segment": "until the segment ends",
    "match": "until after their match",
    "episode": "until the Episode ends",
    "win": "until they win a match",
    "lose": "until they lose a match",
    "lifted": "until something lifts it",
}
DUES: dict[Due, str] = {
    "match_end": "when the match ends",
    "next_segment": "when next on screen",
    "next_scene": "when next in a segment that is not a match",
    "next_match": "when their next match starts",
}
WHOM = {"me": "you", "opponents": "your opponents", "client": "your client", "stable": "your stablemates"}
TIER_PHRASES: dict[str, str] = {"botch": "a botch", "partial": "a partial hit", "full": "a full hit"}

MOVE_KINDS: dict[MoveKind, str] = {
    "basic": "Basic move",
    "role": "Role move",
    "gimmick": "Gimmick move",
    "finisher": "Finisher",
    "granted": "Special rule",
    "custom": "Custom Move",
    "npw": "NPW action",
}

TRIGGERS: dict[Trigger, str] = {
    "episode_start": "When the Episode starts",
    "episode_end": "When the Episode ends",
    "first_appearance": "When you first appear in an Episode",
    "bell": "When the bell rings on your match",
    "match_end": "When your match ends",
    "win": "When you win",
    "lose": "When you lose",
    "booked_to_lose": "When the reveal has you losing",
    "injured": "When you are injured",
    "client_wins": "When your client wins",
    "client_loses": "When your client loses",
    "counted": "When one of your counters goes up",
    "move_resolved": "After any move in your match",
}

WHO: dict[Who, str] = {
    "me": "you",
    "target": "the target",
    "named": "the one named",
    "helper": "the helper",
    "winner": "the winner you name",
    "rival": "the opponent",
    "target_rival": "the target's opponent",
    "chooser": "whoever picks this",
    "stable": "everyone in your stable",
    "legal": "your team's legal wrestler",
    "king": "the King",
    "client": "your client",
    "partners": "each partner",
    "team": "everyone on your team",
    "opponents": "each opponent",
    "everyone": "everyone",
}

GROUPS: dict[Group, str] = {
    "anyone": "anyone on the roster",
    "present": "someone in the segment",
    "opponents": "an opponent",
    "partners": "a partner",
    "tag_partners": "a partner you can tag",
    "in_ring": "anyone in the ring, you included",
    "others_in_ring": "someone else in the ring",
    "not_in_match": "someone outside the match",
    "waiting": "someone waiting to enter",
    "challengers": "an opponent other than the King",
    "client_opponents": "your client's opponent",
    "stablemates": "a stablemate",
    "advanced_roles": "an Advanced Role",
}

TODO_KINDS: dict[TodoKind, str] = {
    "hard_move": "Make a Hard Move",
    "book_match": "Book a match",
    "stipulation": "Add a stipulation",
    "story": "Follow up in the story",
    "substitute": "Find a substitute",
    "stakes": "Settle the stakes",
    "npw_injury": "Say what an NPW's injury means",
    "promotion_sheet": "Update the promotion sheet",
}
OWED_MATCHES: dict[OwedMatch, str] = {
    "match_tonight": "Book a match later tonight",
    "main_event": "Book tonight's main event",
    "team_match": "Book them as a team",
    "punishing_match": "Book a match as punishment",
    "coldest_match": "Book a match with their lowest-Heat opponent",
    "client_match": "Book a match for their client",
}


def todos(stipulations: Mapping[str, Stipulation]) -> dict[str, str]:
    """All that a to-do effect can ask for: a kind of to-do, a sort of match, or one stipulation."""
    found = {str(key): label for key, label in (*TODO_KINDS.items(), *OWED_MATCHES.items())}
    return found | {key: f"Add the stipulation {each.name}" for key, each in stipulations.items() if key not in found}


CHOOSERS = {"me": "You pick", "target": "The target picks", "creative": "Creative picks"}
TAKES = {
    "choice": "The roller chooses",
    "higher": "Whichever is higher",
    "creative": "Creative chooses",
    "stable": "The highest in your stable",
}
FINISHES = {
    "booked": "After the reveal",
    "earned": "After going for the victory",
    "open": "At any time, with control",
    "never": "Never",
}
UNTIL = {
    "forever": "For good",
    "reset": "Until Audience resets",
    "episode_end": "Until the Episode ends",
    "feud_end": "Until the feud ends",
    "next_match": "Until their next match",
    "next_segment": "Until the next segment",
    "return": "Until they return",
}
BINDS = {
    "": "Nothing",
    "opponent": "Book them only against each other",
    "win": "Book them to win",
    "lose": "Book them to forfeit",
    "consult": "Ask them before booking",
    "appear": "Put them in the next segment",
    "avoid": "Keep them out of matches",
}
MOVE_HOLDERS: dict[MoveKind, str] = {
    "custom": "The wrestlers you give it to",
    "basic": "Every player",
    "gimmick": "Comes with a Gimmick, or is bought with an Advance",
    "finisher": "It is a finisher",
    "role": "Comes with a Role",
    "granted": "Comes with a stipulation, an injury or a lasting result",
    "npw": "NPWs, in a stipulation that lists it",
}
FORMAT_SLOTS = {
    "finish": ("When a finisher is rolled", ""),
    "method": ("How it is won", ""),
    "falls": ("Falls needed to win", ""),
    "starters": ("Sides that start", "The rest enter one by one. 0 means everyone starts."),
    "timer": ("Timer", "Effects tick it down. 0 means none."),
    "price": ("Price of the Bad Shit", "In Momentum, to begin with. 0 means none."),
    "bookable": ("Creative books a winner", ""),
    "teams": ("Teams are allowed", ""),
    "king": ("One wrestler is King", "It starts as whoever has control."),
    "stay_in": ("An Interrupt can stop an elimination", ""),
    "heat_pays": ("Heat at +4 pays out at the end", ""),
    "consent": ("Every player must agree to it", ""),
    "injury_stops": ("An injury stops the match", ""),
    "helpers": ("Wrestling on Heat is with a helper", ""),
    "bad_shit_ends": ("A last injury in the Bad Shit is a no contest", ""),
}
"""A label and a hint for each slot of a stipulation's format."""
