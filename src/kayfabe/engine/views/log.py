"""The public play-by-play. Only the facts named here make a line, so a secret one cannot."""

import re
from collections.abc import Callable, Sequence
from typing import Any, Literal

from msgspec.structs import replace

from kayfabe.engine.history import facts as f
from kayfabe.engine.history.fold import apply
from kayfabe.engine.model.angles import contract_called
from kayfabe.engine.model.bracket import round_name
from kayfabe.engine.model.league import Reopened, Ruled
from kayfabe.engine.model.match import Finish, Sides
from kayfabe.engine.model.record import Record
from kayfabe.engine.model.state import State
from kayfabe.engine.model.steps import Roll
from kayfabe.engine.play import lasting
from kayfabe.engine.resolve import option_words
from kayfabe.engine.views import angles, announcements
from kayfabe.rules import describe
from kayfabe.rules.effects import signed

Tone = Literal["move", "roll", "number", "story", "big", "said", "table", "correction"]
Told = tuple[str, Tone, str | None]

TIER_WORDS = {"botch": "a botch", "partial": "a partial hit", "full": "a full hit", "mythic": "a Mythic Moment"}
_LINES_AN_EPISODE = 1_000_000


class Line(Record, frozen=True):
    """Ids rise through the life of a promotion. `said` is set on a typed line, which Creative can strike."""

    id: int
    text: str
    tone: Tone
    who: str | None = None
    said: int | None = None
    event: str = ""
    """The name of the fact that it tells, such as `Eliminated`."""


class Log:
    """The lines of an Episode. Each entry is worded once, on first request, with the packs that were then in force."""

    def __init__(self, start: State) -> None:
        self._packs = start.packs
        self._told = 0
        self._next = 0
        self._seqs: list[int] = []
        self._lines: list[Line] = []

    def read(self, entries: Sequence[f.Entry], state: State) -> list[Line]:
        if self._packs != state.packs:
            state = replace(state, packs=self._packs)
        for entry in entries[self._told :]:
            if entry.retracts:
                self._drop(entry.retracts, None)
            for fact in entry.facts if entry.kind != "prep" else ():
                if isinstance(fact, f.LineStruck):
                    self._drop((), fact.line)
                elif isinstance(fact, f.EpisodeStarted):
                    self._next = fact.number * _LINES_AN_EPISODE
                elif isinstance(fact, f.PackSaved):
                    state = apply(state, fact)
                    self._packs = state.packs
                if told := tell(fact, state):
                    self._next += 1
                    self._seqs.append(entry.seq)
                    said = fact.id if isinstance(fact, f.Said) else None
                    self._lines.append(Line(self._next, *told, said, type(fact).__name__))
        self._told = len(entries)
        return self._lines.copy()

    def _drop(self, seqs: tuple[int, ...], said: int | None) -> None:
        pairs = zip(self._seqs, self._lines, strict=True)
        kept = [(seq, line) for seq, line in pairs if seq not in seqs and (said is None or line.said != said)]
        self._seqs, self._lines = [seq for seq, _ in kept], [line for _, line in kept]


def tell(fact: f.Fact, state: State) -> Told | None:
    teller = _TELLERS.get(type(fact))
    return teller(state, fact) if teller else None


def billing(state: State, sides: Sides) -> str:
    return " vs. ".join(" & ".join(map(state.name, side)) for side in sides)


def finish_words(state: State, finish: Finish) -> str:
    if finish.winner is None:
        return "a no contest"
    return f"{state.name(finish.winner)} to win {state.book.method(finish.method).phrase}"


def _announced(state: State, fact: f.MatchAnnounced) -> Told:
    night = state.league.listing(fact.announcement.episode).title
    sides = announcements.sides(fact.announcement, state.league, state.name)
    return f"Announced for {night}: {' vs. '.join(side.words for side in sides)}.", "story", None


def _bracket(state: State, fact: f.BracketChanged) -> Told | None:
    event, tournament = fact.event, state.league.tournaments.get(fact.tournament)
    if tournament is None or not isinstance(event, Ruled | Reopened):
        return None
    tie = f"{tournament.name} {round_name(event.tie).lower()}"
    if isinstance(event, Reopened):
        return f"{tie}: the ruling is taken back.", "correction", None
    if event.through is None:
        return f"{tie}: {billing(state, event.sides)} is off, and both are out.", "story", None
    through = event.sides[event.seeds.index(event.through)]
    return f"{tie}: awarded to {state.names(through)}.", "story", through[0]


def _number(state: State, fact: f.NumberChanged) -> Told:
    name = state.name(fact.who)
    if fact.number == "injuries":
        return f"{name} {'is injured' if fact.by > 0 else 'recovers'} (injuries: {fact.to}).", "number", fact.who
    if fact.number == "advances":
        verb, advances = "earns" if fact.by > 0 else "spends", f"{abs(fact.by)} Advances"
        why = f" for {fact.why}" if fact.why else ""
        text = f"{name} {verb} {'an Advance' if abs(fact.by) == 1 else advances}{why}."
        return text, "big" if fact.by > 0 else "number", fact.who
    label = "base Audience" if fact.number == "base" else fact.number.title()
    return f"{name}: {signed(fact.by)} {label} (now {fact.to}).", "number", fact.who


def _heat(state: State, fact: f.HeatChanged) -> Told:
    change = f"{signed(fact.by)} Heat with {state.name(fact.toward)}"
    return f"{state.name(fact.who)}: {change} (now {fact.to}).", "number", fact.who


def _move(state: State, fact: f.MoveMade) -> Told:
    text = f"{state.name(fact.who)}: {fact.name}"
    if fact.manoeuvre:
        text += f" ({fact.manoeuvre})"
    if fact.target and not fact.passive:
        text += f" → {state.name(fact.target)}"
    return text, "move", fact.who


def _rolled(state: State, fact: f.Rolled) -> Told:
    roll = fact.roll
    bonus = "".join(f", {signed(amount)} {name}" for amount, name in roll.parts(state.book.labels))
    own = " on their own dice" if roll.typed else ""
    return (
        f"{state.name(roll.who)} rolls {roll.dice[0]} and {roll.dice[1]}{own}{bonus}: {roll.total}.",
        "roll",
        roll.who,
    )


def _settled(state: State, roll: Roll) -> Told:
    how = f"spends {roll.spent} for" if roll.spent else "takes"
    return (
        f"{state.name(roll.who)} {how} {TIER_WORDS[roll.tier]}.",
        "big" if roll.tier == "mythic" else "roll",
        roll.who,
    )


def _noted(state: State, fact: f.Noted) -> Told:
    if fact.tone != "result":
        return fact.text, fact.tone, fact.who
    # A move's result is written to its roller, and everyone reads the log.
    addressed = re.search(r"\byour?\b", fact.text, re.IGNORECASE)
    return f"To {state.name(fact.who)}: {fact.text}" if addressed else fact.text, "story", fact.who


def _picked(state: State, fact: f.Picked) -> Told:
    role = state.book.roles.get(fact.named or "") if fact.named not in state.wrestlers else None
    named = role.name if role else state.name(fact.named) if fact.named else ""
    does = option_words.clauses(state, fact.does, chooser=fact.chooser)
    text = describe.option_line(option_words.story(state, fact.text, fact.target), fact.price, does).rstrip(".")
    return f"{state.name(fact.chooser)} picks: {text}{'' if named in text else f' ({named})'}.", "story", fact.who


def _segment(state: State, fact: f.SegmentStarted) -> Told | None:
    segment = fact.segment
    if segment.kind == "match":
        return (segment.label, "big", None) if segment.label else None
    cast = f": {state.names(segment.who)}" if segment.who else ""
    return f"{segment.label or segment.kind.title()}{cast}", "big", None


def _match_started(state: State, fact: f.MatchStarted) -> Told:
    match, book = fact.match, state.book
    labels = [book.stipulations[key].name for key in match.stipulations if key in book.stipulations]
    labels += [book.stakes[key].name for key in match.stakes if key in book.stakes and key != "championship"]
    if title := state.titles.get(match.title or ""):
        labels.append(f"for the {title.name}")
    return billing(state, match.sides) + (f" ({', '.join(labels)})" if labels else ""), "big", None


def _match_changed(state: State, fact: f.MatchChanged) -> Told | None:
    if fact.changes.keys() == {"timer"}:
        return f"The timer is at {fact.changes['timer']}.", "number", None
    return None


def _fall(state: State, fact: f.FallWon) -> Told:
    winner = fact.finish.winner
    if winner is None:
        return "The match ends in a no contest.", "big", None
    side = fact.side or (winner,)
    verb = ("win" if fact.last else "take") + ("" if len(side) > 1 else "s") + ("" if fact.last else " the fall")
    return f"{state.names(side)} {verb} {state.book.method(fact.finish.method).phrase}!", "big", winner


def _title(state: State, fact: f.TitleWon) -> Told:
    title = state.titles[fact.title].name if fact.title in state.titles else "title"
    if not fact.holders:
        return f"The {title} is vacant.", "big", None
    return f"The {title} goes to {state.names(fact.holders)}!", "big", fact.holders[0]


def _revealed(state: State, fact: f.Revealed) -> Told:
    if fact.early and fact.finish.winner:
        return f"The finish is revealed: {state.name(fact.finish.winner)} is booked to win.", "big", None
    return f"The finish is revealed: {finish_words(state, fact.finish)}.", "big", None


def _eliminated(state: State, fact: f.Eliminated) -> Told:
    by = f" by {state.name(fact.by)}" if fact.by else ""
    return f"{state.name(fact.who)} is eliminated{by}!", "big", fact.who


def _turned(state: State, fact: f.Turned) -> Told:
    role = state.book.roles.get(fact.role)
    on = f" on {state.name(fact.on)}" if fact.on else ""
    return f"{state.name(fact.who)} turns {role.name if role else fact.role}{on}!", "big", fact.who


def _claimed(state: State, fact: f.Claimed) -> Told:
    name, what = state.name(fact.who), "Want" if fact.claim == "want" else "Advance trigger"
    if fact.upheld is None:
        return f"{name} claims to have met their {what}: “{fact.text}”", "table", fact.who
    if fact.upheld:
        return f"{name} has met their {what}: “{fact.text}”", "big", fact.who
    return f"Creative rules that {name} has not met their {what} yet.", "table", fact.who


def _crowd(state: State, fact: f.CrowdChanged) -> Told:
    crowd = state.book.crowds.get(fact.crowd)
    return f"Tonight's crowd: {crowd.name}." if crowd else "Tonight's crowd has no rules of its own.", "big", None


def _knocked_out(state: State, fact: f.KnockedOut) -> Told:
    last = f" {state.name(fact.winner)} is the last one left!" if fact.winner else ""
    return f"{state.name(fact.who)} is out!{last}", "big", fact.who


def _want(state: State, fact: f.WantChosen) -> Told | None:
    return (f"{state.name(fact.who)}'s Want: “{fact.want}”", "table", fact.who) if fact.want else None


_THREATS = {
    "kick_out": "{by} goes for the victory over {who}!",
    "false_finish": "{by} hooks the leg. Is that it?",
    "stay_in": "{by} has {who} over the top rope!",
    "bad_shit": "{by} sends {who} toward the Bad Shit!",
    "answer": "{by} reaches for {who}.",
}
_ESCAPES = {
    "kick_out": "kicks out!",
    "false_finish": "keeps the match alive!",
    "stay_in": "hangs on!",
    "bad_shit": "stops just short!",
    "answer": "has other ideas.",
}
_DEPARTURES = {"fired": "is fired", "retired": "retires", "left": "leaves the promotion"}

_TELLERS: dict[type, Callable[[State, Any], Told | None]] = {
    f.Signed: lambda s, x: None if x.wrestler.hidden else (f"{x.wrestler.name} joins the roster.", "table", None),
    f.TitleWon: _title,
    f.NumberChanged: _number,
    f.HeatChanged: _heat,
    f.Counted: lambda s, x: (f"{s.name(x.who)}: {x.label} now {x.to}.", "number", x.who),
    f.Turned: _turned,
    f.TeamJoined: lambda s, x: (f"{s.name(x.who)} joins {x.name}!", "big", x.who),
    f.TeamLeft: lambda s, x: (angles.team_left(s, x), "big", x.who),
    f.CameToRingside: lambda s, x: (f"{angles.at_ringside(s, x.ringsider)}.", "story", x.ringsider.who),
    f.LeftRingside: lambda s, x: (f"{s.name(x.who)} is sent to the back.", "story", x.who),
    f.ContractWon: lambda s, x: (angles.contract_won(s, x.contract), "big", x.contract.holder),
    f.ContractVoided: lambda s, x: (f"{s.name(x.who)}'s {contract_called(x.name)} is torn up.", "story", x.who),
    f.CashedIn: lambda s, x: (angles.cashed_in(s, x), "big", x.who),
    f.Forfeited: lambda s, x: (angles.forfeited(s, x), "big", x.who),
    f.TopSpotChanged: lambda s, x: (
        f"{s.name(x.who)} {'takes the Top Spot!' if x.held else 'loses the Top Spot.'}",
        "big",
        x.who,
    ),
    f.WantChosen: _want,
    f.Claimed: _claimed,
    f.CrowdChanged: _crowd,
    f.KnockedOut: _knocked_out,
    f.RollLifted: lambda s, x: (f"{s.name(x.roll.who)}'s roll is now {TIER_WORDS[x.roll.tier]}.", "roll", x.by),
    f.Departed: lambda s, x: (f"{s.name(x.who)} {_DEPARTURES[x.status]}.", "big", x.who),
    f.FeudEnded: lambda s, x: (f"The feud between {s.name(x.who)} and {s.name(x.other)} is over.", "big", x.who),
    f.LastingBegan: lambda s, x: (f"{lasting.describe(s.book, x.lasting, s.name)}.", "story", x.lasting.who),
    f.Grew: lambda s, x: ("The promotion grows! Everyone starts again from their base Audience.", "big", None),
    f.EpisodeStarted: lambda s, x: (f"{s.league.listing(x.number).title} is on the air.", "big", None),
    f.EpisodeEnded: lambda s, x: (f"{s.league.listing(x.number).title} goes off the air.", "big", None),
    f.SegmentStarted: _segment,
    f.MatchAnnounced: _announced,
    f.BracketChanged: _bracket,
    f.Said: lambda s, x: (f"{s.name(x.who)}: “{x.text}”", "said", x.who),
    f.Noted: _noted,
    f.PointsWon: lambda s, x: (f"{s.name(x.who)}: {signed(x.by)} in the rankings.", "number", x.who),
    f.Joined: lambda s, x: (f"Here comes {s.name(x.who)}!", "story", x.who),
    f.WentIn: lambda s, x: (f"{s.name(x.who)} goes into the Bad Shit.", "story", x.who),
    f.StakesPaid: lambda s, x: (f"{x.text}.", "story", next(iter(x.losers), None)),
    f.MoveMade: _move,
    f.Rolled: _rolled,
    f.PutOver: lambda s, x: (f"{s.name(x.announcer)} puts {s.name(x.roll.who)} over!", "story", x.announcer),
    f.RollSettled: lambda s, x: _settled(s, x.roll),
    f.Picked: _picked,
    f.Undone: lambda s, x: (f"{s.name(x.by)} undoes {x.what}.", "correction", x.by),
    f.Cancelled: lambda s, x: ("Creative cancels the move in progress.", "correction", None),
    f.MatchStarted: _match_started,
    f.MatchChanged: _match_changed,
    f.BellRang: lambda s, x: ("The bell rings.", "story", None),
    f.ControlTaken: lambda s, x: (f"{s.name(x.who)} has control.", "story", x.who),
    f.Tagged: lambda s, x: (f"{s.name(x.legal)} tags in for {s.name(x.out)}.", "story", x.legal),
    f.Entered: lambda s, x: (f"{s.name(x.who)} enters the match!", "story", x.who),
    f.Eliminated: _eliminated,
    f.Crowned: lambda s, x: (f"{s.name(x.who)} is King of the Hill.", "story", x.who),
    f.Threatened: lambda s, x: (_THREATS[x.kind].format(by=s.name(x.by), who=s.name(x.who)), "story", x.by),
    f.Escaped: lambda s, x: (f"{s.name(x.who)} {_ESCAPES[x.kind]}", "story", x.who),
    f.Revealed: _revealed,
    f.Overridden: lambda s, x: (f"{s.name(x.by)} changes the finish: {finish_words(s, x.finish)}.", "big", x.by),
    f.FallWon: _fall,
    f.MatchCalledOff: lambda s, x: ("The match is called off.", "big", None),
}
