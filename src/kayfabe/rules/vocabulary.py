"""The closed vocabulary that every move is written in, built-in or home-made. Its effects are in `effects.py`."""

from functools import lru_cache
from typing import Literal, NamedTuple

Stat = Literal["look", "power", "real", "work"]
STATS: tuple[Stat, ...] = ("look", "power", "real", "work")
LOWEST_STAT, HIGHEST_STAT, HIGHEST_BASE = -2, 3, 3

Basis = Literal["flat", "look", "power", "real", "work", "heat", "audience"]
"""What is added to the dice."""

BODY = "body"
"""The second edition's word for `power`. Files may use either."""
SYNONYMS = {BODY: "power"}

Tier = Literal["botch", "partial", "full", "mythic"]
Side = Literal["face", "heel"]
Period = Literal["match", "episode", "season"]
EditionId = Literal["first", "second"]
FIRST: EditionId = "first"

Until = Literal["roll", "segment", "match", "episode", "win", "lose", "lifted"]
"""How long a change lasts. `match`, `win` and `lose` are the wrestler's next, and `lifted` has no end of its own."""

Due = Literal["match_end", "next_segment", "next_scene", "next_match"]
"""When an effect falls, if not at once. A scene is a segment that is not a match."""

SegmentKind = Literal["match", "interview", "vignette", "action"]

MoveKind = Literal[
    "basic",  # every player has it
    "role",  # comes with a Role
    "gimmick",  # comes with a Gimmick, or is bought with an Advance
    "finisher",
    "granted",  # comes with a stipulation, an injury or a lasting result
    "custom",  # made up at the table, for the wrestlers it is given to
    "npw",  # what Creative can have an NPW do
]

Trigger = Literal[
    "episode_start",
    "episode_end",
    "first_appearance",
    "bell",
    "match_end",
    "win",
    "lose",
    "booked_to_lose",  # at the reveal, so that it gives nothing away
    "injured",
    "client_wins",
    "client_loses",
    "counted",  # one of the wrestler's counters went up
    "move_resolved",  # any move in the wrestler's match has fully resolved
]

Who = Literal[
    "me",
    "target",
    "named",  # whom the chooser named with their pick
    "helper",  # the second wrestler named
    "winner",  # the winner named in a swerve
    "rival",  # the opponent, even when the target is a partner or a client
    "target_rival",  # the target's opponent
    "chooser",  # whoever picked the option
    "legal",  # the legal wrestler on my team
    "king",
    "client",
    "partners",
    "team",
    "opponents",
    "stable",  # everyone in my stable, me included
    "everyone",  # in the ring, or else in the segment
]

Group = Literal[
    "anyone",  # anyone else on the roster
    "present",  # anyone else in the segment or match; between segments, anyone here tonight
    "opponents",
    "partners",
    "tag_partners",  # partners with whom a tag is possible
    "in_ring",  # the chooser's own wrestler included
    "others_in_ring",
    "not_in_match",
    "waiting",
    "challengers",  # opponents other than the King
    "client_opponents",
    "stablemates",
    "advanced_roles",  # names a Role, not a wrestler
]
"""Whom a player may name."""

Gain = Literal[
    "momentum", "audience", "heat", "injury", "audience_loss", "starting_momentum", "top_spot", "top_spot_loss"
]  # fmt: skip
"""What a patch can block or convert."""

PatchKind = Literal[
    "replace",  # move; full, partial and botch stand in for its own
    "add",  # move; full, partial and botch follow its own
    "add_options",  # move; the options of full, partial and botch join the list in force
    "add_stat",  # move may also be rolled on stat
    "swap_stat",  # roll instead in place of stat
    "bonus",  # amount, plus the highest of higher, on move or stat
    "block",  # gain does not happen
    "convert",  # gain becomes into
    "pay_with",  # move may be paid for by adding 1 to counter
    "never_fired",
    "forbid",  # move cannot be made
    "ignore_lock",  # move, or any, can be made while locked
    "cost",  # move costs amount more Momentum
    "cap_spend",  # at most amount Momentum is spent on a roll
    "lend_stat",  # whom may roll the holder's stat
]

TodoKind = Literal[
    "hard_move", "book_match", "stipulation", "story", "substitute", "stakes", "npw_injury", "promotion_sheet"
]

OwedMatch = Literal["match_tonight", "main_event", "team_match", "punishing_match", "coldest_match", "client_match"]
"""A to-do to book a match may say what sort, for the sake of a drafted card."""


class ConditionWords(NamedTuple):
    """How a condition reads. `{}` is its argument."""

    holds: str
    fails: str
    argument: Literal["", "number", "basis", "stipulation", "segment", "counter", "stat", "tier", "role", "lasting"] = (
        ""
    )


CONDITIONS: dict[str, ConditionWords] = {
    "match_running": ConditionWords("a match is running", "no match is running"),
    "in_match": ConditionWords("you are in the match", "you are not in the match"),
    "in_segment": ConditionWords("you are on screen", "you are not on screen"),
    "bell_rung": ConditionWords("the bell has rung", "the bell has not rung"),
    "revealed": ConditionWords("the finish is revealed", "the finish is not revealed"),
    "has_control": ConditionWords("you have control", "you do not have control"),
    "team_has_control": ConditionWords("your team has control", "your team does not have control"),
    "target_has_control": ConditionWords("the target has control", "the target does not have control"),
    "has_partner": ConditionWords("you have a tag partner", "you have no tag partner"),
    "legal": ConditionWords("you are the legal wrestler", "you are not the legal wrestler"),
    "king": ConditionWords("you are King", "you are not King"),
    "timer_out": ConditionWords("the timer is at 0", "the timer is not at 0"),
    "last_in": ConditionWords("no opponent is left", "an opponent is left"),
    "someone_waiting": ConditionWords("someone is waiting to enter", "nobody is waiting to enter"),
    "three_in_ring": ConditionWords("three or more are in the ring", "fewer than three are in the ring"),
    "defending": ConditionWords("your title is at stake", "no title of yours is at stake"),
    "champion": ConditionWords("you hold a title", "you hold no title"),
    "may_win": ConditionWords("the finish is open to you", "the finish belongs to someone else"),
    "booked_to_lose": ConditionWords("you are known to be losing", "you are not known to be losing"),
    "injured": ConditionWords("you are injured", "you are not injured"),
    "face": ConditionWords("you are a face", "you are a heel"),
    "target_npw": ConditionWords("the opponent is an NPW", "the opponent is not an NPW"),
    "target_injured": ConditionWords("the target is injured", "the target is not injured"),
    "target_bigger": ConditionWords("the target has more Audience", "the target has no more Audience than you"),
    "has_client": ConditionWords("you have a client", "you have no client"),
    "client_in_match": ConditionWords("your client is in the match", "your client is not in the match"),
    "audience": ConditionWords("your Audience is {} or more", "your Audience is below {}", "number"),
    "momentum": ConditionWords("you have {} or more Momentum", "you have less than {} Momentum", "number"),
    "heat": ConditionWords("your Heat with them is {} or more", "your Heat with them is below {}", "number"),
    "rolled": ConditionWords("you roll +{}", "you do not roll +{}", "basis"),
    "stipulation": ConditionWords("the match is {}", "the match is not {}", "stipulation"),
    "segment": ConditionWords("this segment is {}", "this segment is not {}", "segment"),
    "counter": ConditionWords("you hold {}", "you hold less than {}", "counter"),
    "has_target": ConditionWords("it is aimed at someone", "it is aimed at nobody"),
    "top_spot": ConditionWords("you hold the Top Spot", "you do not hold the Top Spot"),
    "too_hurt": ConditionWords("your injury track is full", "your injury track is not full"),
    "in_stable": ConditionWords("you are in a stable", "you are not in a stable"),
    "first_time": ConditionWords("it is the first time tonight", "it is not the first time tonight"),
    "gained_audience": ConditionWords("you have gained Audience tonight", "you have gained no Audience tonight"),
    "target_face": ConditionWords("the target is a face", "the target is not a face"),
    "target_role": ConditionWords("the target's Role is {}", "the target's Role is not {}", "role"),
    "target_momentum": ConditionWords(
        "the target has {} or more Momentum", "the target has less than {} Momentum", "number"
    ),
    "target_higher": ConditionWords("the target's {} is above yours", "the target's {} is not above yours", "basis"),
    "target_lower": ConditionWords("the target's {} is below yours", "the target's {} is not below yours", "basis"),
    "stat": ConditionWords("you have at least {}", "you have less than {}", "stat"),
    "tier": ConditionWords("the roll is {}", "the roll is not {}", "tier"),
    "natural": ConditionWords("the roll is {} before spending", "the roll is not {} before spending", "tier"),
    "lasting": ConditionWords("{} applies to you", "{} does not apply to you", "lasting"),
}
"""A condition is written `name`, `name:argument`, `counter:NAME:N` or `stat:STAT:N`, and may begin with `not `."""


@lru_cache(maxsize=1024)
def parse_condition(text: str) -> tuple[bool, str, str]:
    """Whether it is wanted to hold, its name and its argument."""
    name, _, argument = text.removeprefix("not ").partition(":")
    if name in CONDITIONS and CONDITIONS[name].argument in ("basis", "stat"):
        argument = argument.replace(BODY, "power")
    return not text.startswith("not "), name, argument


FINISHER = "finishing_move"
"""Stands for whichever finisher the wrestler has."""

HOUSE_FINISHER = "house_finisher"

CHOSEN = "chosen"
"""In a patch, stands for the move that an Icon has chosen."""

STOP = "nothing_more"
"""The option that ends a list from which nothing more need be picked."""
