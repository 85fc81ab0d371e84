"""What happened. The journal stores these, and loading folds them without running any rule.

They are a stored format: a released tag or field keeps its meaning. To rename a field in Python, give it its stored
name with `msgspec.field(name=...)`.
"""

from typing import Literal

from kayfabe.engine.history.changes import Changes
from kayfabe.engine.model.angles import Contract, Forfeit, Ringsider
from kayfabe.engine.model.board import Post
from kayfabe.engine.model.career import Deal, Ending, Inductee, Intent, Mark, Memory, Story
from kayfabe.engine.model.content_changes import ContentChange
from kayfabe.engine.model.league import Announcement, BracketEvent, Listing, Reply, Tournament
from kayfabe.engine.model.match import Finish, Match, Result
from kayfabe.engine.model.office import Todo
from kayfabe.engine.model.record import Record
from kayfabe.engine.model.roster import Claim, Lasting, Owed, Player, Team, Wrestler
from kayfabe.engine.model.state import Segment, Stroke
from kayfabe.engine.model.steps import Flow, Happening, Roll, Timed, WindowKind
from kayfabe.rules.schema import Pack
from kayfabe.rules.vocabulary import Basis

Number = Literal["momentum", "audience", "base", "injuries", "advances"]


class _Fact(Record, frozen=True, tag_field="fact"):
    pass


# The promotion and its people


class PromotionChanged(_Fact, frozen=True, tag="promotion_changed"):
    changes: Changes


class PackSaved(_Fact, frozen=True, tag="pack_saved"):
    id: str
    pack: Pack | None
    place: int | None = None
    """Where a restored pack goes among the table's. With None, a pack keeps its place and a new one goes last."""


class ContentChanged(_Fact, frozen=True, tag="content_changed"):
    """What is needed to undo the content changes earlier in this entry."""

    change: ContentChange


class ContentChangeUndone(_Fact, frozen=True, tag="content_change_undone"):
    id: int


class PlayerSaved(_Fact, frozen=True, tag="player_saved"):
    id: str
    player: Player | None


class TeamSaved(_Fact, frozen=True, tag="team_saved"):
    id: str
    team: Team | None


class TitleSaved(_Fact, frozen=True, tag="title_saved"):
    id: str
    name: str
    tag: bool = False
    retired: bool = False


class TitleWon(_Fact, frozen=True, tag="title_won"):
    """With no holders it is vacated. With no match, Creative awarded it."""

    title: str
    holders: tuple[str, ...]
    match: int | None = None


class Signed(_Fact, frozen=True, tag="signed"):
    wrestler: Wrestler


class Unsigned(_Fact, frozen=True, tag="unsigned"):
    """An NPW whom nobody has seen goes with the draft that signed them."""

    who: str


class SheetChanged(_Fact, frozen=True, tag="sheet_changed"):
    who: str
    changes: Changes


class NumberChanged(_Fact, frozen=True, tag="number_changed"):
    who: str
    number: Number
    by: int
    to: int
    why: str = ""
    """The cause, to follow "for" in the log. It is empty where the log already shows it."""


class HeatChanged(_Fact, frozen=True, tag="heat_changed"):
    who: str
    toward: str
    by: int
    to: int


class Turned(_Fact, frozen=True, tag="turned"):
    who: str
    role: str
    on: str | None = None


class Departed(_Fact, frozen=True, tag="departed"):
    who: str
    status: Literal["fired", "retired", "left"]


class TopSpotChanged(_Fact, frozen=True, tag="top_spot_changed"):
    who: str
    held: bool


class WantChosen(_Fact, frozen=True, tag="want_chosen"):
    who: str
    want: str


class Claimed(_Fact, frozen=True, tag="claimed"):
    """`text` is the Want, or the Gimmick's trigger. `upheld` is None until Creative has answered."""

    who: str
    claim: Claim
    text: str
    upheld: bool | None = None


class TimedChanged(_Fact, frozen=True, tag="timed_changed"):
    timed: tuple[Timed, ...]


class FeudEnded(_Fact, frozen=True, tag="feud_ended"):
    who: str
    other: str


class LastingBegan(_Fact, frozen=True, tag="lasting_began"):
    lasting: Lasting


class LastingEnded(_Fact, frozen=True, tag="lasting_ended"):
    lasting: Lasting


class Grew(_Fact, frozen=True, tag="grew"):
    times: int


# The Episode


class EpisodeStarted(_Fact, frozen=True, tag="episode_started"):
    number: int
    season: int
    present: tuple[str, ...]


class EpisodeChanged(_Fact, frozen=True, tag="episode_changed"):
    changes: Changes


class EpisodeEnded(_Fact, frozen=True, tag="episode_ended"):
    number: int


class SegmentStarted(_Fact, frozen=True, tag="segment_started"):
    segment: Segment


class SegmentEnded(_Fact, frozen=True, tag="segment_ended"):
    pass


class Joined(_Fact, frozen=True, tag="joined"):
    """Creative brought someone into the running segment."""

    who: str


class CrowdChanged(_Fact, frozen=True, tag="crowd_changed"):
    crowd: str


class KnockedOut(_Fact, frozen=True, tag="knocked_out"):
    """A wrestler is out of a contest that is not a match. `winner` is set when only one is left."""

    who: str
    winner: str | None = None


class Said(_Fact, frozen=True, tag="said"):
    """A line that someone typed. `who` is a wrestler, or None for Creative."""

    id: int
    who: str | None
    text: str


class Recounted(_Fact, frozen=True, tag="recounted"):
    """A typed line of what happened in a segment. It replaces any before it, and empty text withdraws that."""

    id: int
    who: str | None
    text: str
    episode: int
    segment: int


class Noted(_Fact, frozen=True, tag="noted"):
    """A public line for the log that changes nothing by itself."""

    text: str
    tone: Literal["story", "result", "table", "correction"] = "story"
    who: str | None = None


class StrokeSettled(_Fact, frozen=True, tag="stroke_settled"):
    stroke: Stroke


# Angles. A team's or a contract's name is kept as it was, since either may be gone when the story is told.


class TeamJoined(_Fact, frozen=True, tag="team_joined"):
    who: str
    team: str
    name: str


class TeamLeft(_Fact, frozen=True, tag="team_left"):
    """A wrestler left a team, as a friend unless someone is `betrayed`. It has `ended` if too few are left."""

    who: str
    team: str
    name: str
    betrayed: tuple[str, ...] = ()
    ended: bool = False


class CameToRingside(_Fact, frozen=True, tag="came_to_ringside"):
    ringsider: Ringsider


class LeftRingside(_Fact, frozen=True, tag="left_ringside"):
    who: str


class ContractWon(_Fact, frozen=True, tag="contract_won"):
    contract: Contract


class ContractVoided(_Fact, frozen=True, tag="contract_voided"):
    contract: int
    who: str
    name: str = ""


class CashedIn(_Fact, frozen=True, tag="cashed_in"):
    """Either it `joins` the running match, or its own match starts in the same entry."""

    contract: int
    who: str
    name: str
    title: str
    champion: str
    joins: bool = False


class Forfeited(_Fact, frozen=True, tag="forfeited"):
    """A wrestler lost their mask or hair. `match` is the one that it was wagered on, if any."""

    who: str
    what: Forfeit
    by: str | None = None
    match: int = 0


# Moves


class MoveMade(_Fact, frozen=True, tag="move_made"):
    who: str
    move: str
    name: str
    target: str | None = None
    stat: Basis | None = None
    manoeuvre: str = ""
    passive: bool = False


class Rolled(_Fact, frozen=True, tag="rolled"):
    roll: Roll


class PutOver(_Fact, frozen=True, tag="put_over"):
    announcer: str
    roll: Roll


class RollLifted(_Fact, frozen=True, tag="roll_lifted"):
    by: str
    roll: Roll


class RollShown(_Fact, frozen=True, tag="roll_shown"):
    """An opposed roll turns to the other wrestler's dice."""

    roll: Roll


class RollSettled(_Fact, frozen=True, tag="roll_settled"):
    roll: Roll


class Picked(_Fact, frozen=True, tag="picked"):
    """`who` made the move, and `chooser` (None for Creative) picked."""

    who: str
    chooser: str | None
    move: str
    option: str
    text: str
    named: str | None = None
    target: str | None = None
    price: int = 0
    does: tuple[Happening, ...] = ()


class OwedChanged(_Fact, frozen=True, tag="owed_changed"):
    owed: tuple[Owed, ...]


class FlowChanged(_Fact, frozen=True, tag="flow_changed"):
    flow: Flow


class Numbered(_Fact, frozen=True, tag="numbered"):
    serial: int


class Undone(_Fact, frozen=True, tag="undone"):
    what: str
    by: str | None = None


class Cancelled(_Fact, frozen=True, tag="cancelled"):
    """Creative threw out the move in progress."""


class Counted(_Fact, frozen=True, tag="counted"):
    """A named counter changed. One that a stipulation declares is kept in the match, and any other on the sheet."""

    who: str
    counter: str
    label: str
    to: int
    in_match: bool = False


class DiceHeld(_Fact, frozen=True, tag="dice_held"):
    who: str
    dice: tuple[int, int] | None
    move: str = ""
    """Empty in what 0.1.0 saved. Those dice go to the wrestler's next roll of any move."""
    place: int = 0
    """How many throws of that move were already held. The highest place is used first."""

    @property
    def key(self) -> str:
        """The key of these dice in `State.held_dice`."""
        return f"{self.who}:{self.move}:{self.place}" if self.move else self.who


# Matches


class MatchStarted(_Fact, frozen=True, tag="match_started"):
    match: Match


class MatchChanged(_Fact, frozen=True, tag="match_changed"):
    changes: Changes


class BellRang(_Fact, frozen=True, tag="bell_rang"):
    pass


class ControlTaken(_Fact, frozen=True, tag="control_taken"):
    who: str


class Tagged(_Fact, frozen=True, tag="tagged"):
    out: str
    legal: str


class Entered(_Fact, frozen=True, tag="entered"):
    who: str


class Eliminated(_Fact, frozen=True, tag="eliminated"):
    who: str
    by: str | None = None


class Crowned(_Fact, frozen=True, tag="crowned"):
    who: str


class Threatened(_Fact, frozen=True, tag="threatened"):
    kind: WindowKind
    by: str
    who: str | None


class Escaped(_Fact, frozen=True, tag="escaped"):
    kind: WindowKind
    who: str


class WentIn(_Fact, frozen=True, tag="went_in"):
    """A wrestler went into the Bad Shit."""

    who: str
    by: str


class Revealed(_Fact, frozen=True, tag="revealed"):
    finish: Finish
    early: bool = False


class Overridden(_Fact, frozen=True, tag="overridden"):
    finish: Finish
    by: str | None = None


class FallWon(_Fact, frozen=True, tag="fall_won"):
    finish: Finish
    last: bool = True
    side: tuple[str, ...] = ()


class MatchEnded(_Fact, frozen=True, tag="match_ended"):
    result: Result


class MatchCalledOff(_Fact, frozen=True, tag="match_called_off"):
    pass


class StakesPaid(_Fact, frozen=True, tag="stakes_paid"):
    """`text` is the consequence, with its names filled in."""

    stakes: str
    text: str
    losers: tuple[str, ...]
    match: int = 0
    """The match that it was for. Version 0.1.0 did not say."""


# The calendar, attendance and tournaments


class ShowListed(_Fact, frozen=True, tag="show_listed"):
    listing: Listing


class ShowMoved(_Fact, frozen=True, tag="show_moved"):
    """Two Episodes to come change places, with all that any Creative has booked for them."""

    episode: int
    to: int

    def number(self, was: int) -> int:
        """What an Episode's number becomes."""
        return {self.episode: self.to, self.to: self.episode}.get(was, was)


class TitleUnbooked(_Fact, frozen=True, tag="title_unbooked"):
    """No Creative has the title reserved any longer, or at stake in a match to come."""

    title: str


class NightAssigned(_Fact, frozen=True, tag="night_assigned"):
    """With no `player`, the regular Creative books it."""

    episode: int
    player: str = ""


class MatchAnnounced(_Fact, frozen=True, tag="match_announced"):
    """A match was announced. This replaces any announcement with the same id."""

    announcement: Announcement


class AnnouncementWithdrawn(_Fact, frozen=True, tag="announcement_withdrawn"):
    id: int


class PlanAired(_Fact, frozen=True, tag="plan_aired"):
    plan: int
    match: int
    announcement: int = 0


class Replied(_Fact, frozen=True, tag="replied"):
    reply: Reply


class TournamentSaved(_Fact, frozen=True, tag="tournament_saved"):
    """A tournament was created or edited. Its events are separate facts."""

    id: int
    tournament: Tournament | None


class BracketChanged(_Fact, frozen=True, tag="bracket_changed"):
    tournament: int
    event: BracketEvent


# The promo board. `LineStruck` removes a post.


class Posted(_Fact, frozen=True, tag="posted"):
    post: Post


class PostEdited(_Fact, frozen=True, tag="post_edited"):
    post: int
    text: str
    aimed_at: str | None = None


class PostMarked(_Fact, frozen=True, tag="post_marked"):
    post: int
    out_of_character: bool


class PostAired(_Fact, frozen=True, tag="post_aired"):
    post: int
    episode: int


class PlayerMuted(_Fact, frozen=True, tag="player_muted"):
    player: str
    muted: bool


# A career under an automated Creative


class LadderSet(_Fact, frozen=True, tag="ladder_set"):
    """The rankings start again from these points."""

    episode: int
    season: int
    points: dict[str, int]


class PointsWon(_Fact, frozen=True, tag="points_won"):
    who: str
    by: int


class MatchRanked(_Fact, frozen=True, tag="match_ranked"):
    mark: Mark


class DealMade(_Fact, frozen=True, tag="deal_made"):
    deal: Deal


class Remembered(_Fact, frozen=True, tag="remembered"):
    memory: Memory


class IntentSaved(_Fact, frozen=True, tag="intent_saved"):
    intent: Intent


class Inducted(_Fact, frozen=True, tag="inducted"):
    inductee: Inductee


# Creative's secrets


class StorySaved(_Fact, frozen=True, tag="story_saved"):
    story: Story


class StoryEnded(_Fact, frozen=True, tag="story_ended"):
    id: int
    ending: Ending


class Sealed(_Fact, frozen=True, tag="sealed"):
    match: int
    finishes: tuple[Finish | None, ...]


class OfficeChanged(_Fact, frozen=True, tag="office_changed"):
    changes: Changes
    creative: str = ""
    """The guest whose office it is, if any."""


class TodoAdded(_Fact, frozen=True, tag="todo_added"):
    todo: Todo


class TodoKept(_Fact, frozen=True, tag="todo_kept"):
    id: int


class TodoDone(_Fact, frozen=True, tag="todo_done"):
    id: int


# Amendments to the history. They change what the season's pages say, and no number in play.


class ResultAmended(_Fact, frozen=True, tag="result_amended"):
    match: int
    winners: tuple[str, ...]
    method: str
    title: str | None = None
    """The title that was at stake."""


class ReignSaved(_Fact, frozen=True, tag="reign_saved"):
    """Amends the reign with this key, or enters one from before the journal. What is left empty stays as played."""

    title: str
    key: str
    holders: tuple[str, ...] = ()
    names: str = ""
    """The holders in words, when some were never on the roster."""
    began: str = ""
    ended: str = ""
    defences: int = 0
    """Defences to add to those in the journal, so that later ones still count."""
    note: str = ""
    place: int = 0
    """Among the reigns from before the journal, from 1. It is 0 for one that was played."""
    removed: bool = False


class LineStruck(_Fact, frozen=True, tag="line_struck"):
    line: int


class RecapEdited(_Fact, frozen=True, tag="recap_edited"):
    """A recap was edited by hand. Empty text restores the generated one."""

    episode: int
    text: str


Fact = (
    PromotionChanged | PackSaved | PlayerSaved | TeamSaved | TitleSaved | TitleWon | Signed | SheetChanged
    | NumberChanged | HeatChanged | Turned | Departed | FeudEnded | LastingBegan | LastingEnded | Grew
    | EpisodeStarted | EpisodeChanged | EpisodeEnded | SegmentStarted | SegmentEnded | Said | Noted | StrokeSettled
    | MoveMade | Rolled | PutOver | RollSettled | Picked | OwedChanged | FlowChanged | Numbered | Undone | DiceHeld
    | Cancelled | Counted | Recounted | Joined | WentIn | StakesPaid
    | MatchStarted | MatchChanged | BellRang | ControlTaken | Tagged | Entered | Eliminated | Crowned | Threatened
    | Escaped | Revealed | Overridden | FallWon | MatchEnded | MatchCalledOff
    | ContentChanged | ContentChangeUndone
    | TeamJoined | TeamLeft | CameToRingside | LeftRingside | ContractWon | ContractVoided | CashedIn | Forfeited
    | TopSpotChanged | WantChosen | Claimed | TimedChanged | CrowdChanged | KnockedOut | RollLifted | RollShown
    | ShowListed | MatchAnnounced | AnnouncementWithdrawn | PlanAired | Replied | TournamentSaved | BracketChanged
    | ShowMoved | TitleUnbooked
    | Posted | PostEdited | PostMarked | PostAired | PlayerMuted
    | NightAssigned | Sealed | Unsigned | OfficeChanged | TodoAdded | TodoKept | TodoDone
    | LadderSet | PointsWon | MatchRanked | DealMade | Remembered | IntentSaved | Inducted | StorySaved | StoryEnded
    | ResultAmended | ReignSaved | LineStruck | RecapEdited
)  # fmt: skip

EntryKind = Literal["play", "sheet", "prep"]
"""Only play can be undone. A sheet edit is public, and prep is secret."""


class Entry(Record, frozen=True):
    """One accepted command in the journal. `seq` counts prep too, so it is never shown to a player."""

    seq: int
    action: str
    kind: EntryKind
    facts: tuple[Fact, ...]
    command: str = ""
    """The id that its sender gave it, so that it counts once."""
    by: str | None = None
    """The wrestler whose player sent it."""
    label: str = ""
    """What undo calls it. An entry without one is taken back together with the one before."""
    retracts: tuple[int, ...] = ()
    at: int = 0
    """When it was stored, in seconds since 1970, or 0 if that is not known. The journal sets it."""

    @property
    def starts_episode(self) -> bool:
        return any(type(fact) is EpisodeStarted for fact in self.facts)
