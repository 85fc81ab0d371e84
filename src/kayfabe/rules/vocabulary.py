"""The closed vocabulary that every move is written in, built-in or home-made. Its effects are in `effects.py`."""

from typing import Literal, NamedTuple

Stat = Literal["look", "power", "real", "work"]
STATS: tuple[Stat, ...] = ("look", "power", "real", "work")
LOWEST_STAT, HIGHEST_STAT, HIGHEST_BASE = -2, 3, 3

Basis = Literal["flat", "look", "power", "real", "work", "heat", "audience"]
"""What is added to the dice."""

Tier = Literal["botch", "partial", "full", "mythic"]
Side = Literal["face", "heel"]
Period = Literal["match", "episode", "season"]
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
    "legal",  # the legal wrestler on my team
    "king",
    "client",
    "partners",
    "team",
    "opponents",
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
    "advanced_roles",  # names a Role, not a wrestler
]
"""Whom a player may name."""

Gain = Literal["momentum", "audience", "heat", "injury"]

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
    argument: Literal["", "number", "basis", "stipulation", "segment", "counter"] = ""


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
}
"""A condition is written `name`, `name:argument` or `counter:NAME:N`, and may begin with `not `."""

FINISHER = "finishing_move"
"""Stands for whichever finisher the wrestler has."""

HOUSE_FINISHER = "house_finisher"

CHOSEN = "chosen"
"""In a patch, stands for the move that an Icon has chosen."""
