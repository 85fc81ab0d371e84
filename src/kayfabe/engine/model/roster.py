"""The people of a promotion, and what they hold. All of it is public."""

from typing import Literal

from kayfabe.engine.model.angles import Forfeit, Loss
from kayfabe.engine.model.appearance import Appearance, Theme
from kayfabe.engine.model.record import Pips, Record
from kayfabe.rules.vocabulary import HOUSE_FINISHER, Basis

Claim = Literal["want", "story"]

_STRAIGHT = str.maketrans("‘’“”", "''\"\"")


def name_key(name: str) -> str:
    """The name in a form for comparing. It ignores curly quotes, which spreadsheets and phones put in."""
    return name.casefold().translate(_STRAIGHT)


class Answer(Record, frozen=True):
    """Who answered the Heat question that was typed as `line`."""

    line: int
    who: str
    final: bool = False
    """It can no longer be taken back."""


class Wrestler(Record, frozen=True):
    id: str
    name: str
    npw: bool = False
    player: str | None = None
    """The player's id. Without one, Creative plays a player wrestler until someone takes them."""
    bot: bool = False
    hidden: bool = False
    """An NPW whom only Creative knows of, until they first appear."""
    drafted: bool = False
    """Signed to fill a place on a drafted card, and hidden only because the card is."""
    status: Literal["active", "fired", "retired", "left"] = "active"

    gimmick: str = ""
    role: str = "babyface"
    advanced_role: str | None = None
    icon_move: str | None = None
    pronouns: str = ""
    home_town: str = ""
    entrance: str = ""
    look_text: str = ""
    real_name: str = ""
    """The performer's name."""
    signature_moves: str = ""
    """Manoeuvres to describe, which have no rules."""
    portrait: str = ""
    theme: Theme | None = None
    clip: str = ""
    """The id of uploaded entrance music, which plays in place of the theme."""
    appearance: Appearance | None = None
    """None until someone chooses. `appearance_of` gives one for everybody."""
    finisher: str = HOUSE_FINISHER
    finisher_name: str = ""
    moves: tuple[str, ...] = ()
    client: str | None = None
    manager: str = ""
    want: str = ""
    claims: tuple[Claim, ...] = ()
    """Advances that they say they have earned, until Creative answers."""

    look: int = 0
    power: int = 0
    real: int = 0
    work: int = 0
    audience: Pips = 1
    base: Pips = 1
    momentum: int = 0
    injuries: int = 0
    injury_boxes: Pips = 3
    advances: int = 0
    advances_spent: int = 0
    heat: dict[str, Pips] = {}
    boxes: dict[str, int] = {}
    """How many of each limited Advance box are ticked."""
    top_spot: bool = False
    """Whether they hold the Top Spot, in an edition where that is a place above the Audience track."""
    counters: dict[str, int] = {}
    next_roll: int = 0

    first_episode: int = 1
    """They were in no Episode before this one."""
    debuted: bool = True
    """False until their first Episode, which they start with 1 Momentum."""
    asked: tuple[str, ...] = ()
    """Heat questions so far."""
    introduced: bool = True
    """False until they have their Heat with the other side."""
    asking: bool | None = None
    """Whether their Heat questions are open. While it is None, they are open until `introduced`."""
    answers: tuple[Answer, ...] = ()
    introductions: tuple[str, ...] | None = None
    """With whom their introduction gave Heat each way, so that going back a step can return it."""
    last_week: str = ""
    last_week_line: int = 0
    asked_lines: tuple[int, ...] = ()
    """The typed lines that `last_week` and `asked` repeat, so that striking one takes it off the sheet too."""
    away: int = 0
    """Episodes still to miss."""
    missed: int = 0
    """How many Episodes in a row they missed before the latest to start."""
    season_uses: dict[str, int] = {}

    # The fields below are reset for each Episode.
    present: bool = False
    played: bool = False
    sitting_out: bool = False
    stand_in: bool = False
    """An NPW lent for the night to a player whose own wrestler is sitting out."""
    appeared: bool = False
    peaked: bool = False
    """Has earned tonight's Advance for reaching either end of the Audience track."""
    gained_audience: bool = False
    made: tuple[str, ...] = ()
    """The moves that they have made tonight, among those with a first-time condition."""
    last_seen: int = 0
    """The number of the latest segment they were in."""
    met: tuple[str, ...] = ()
    uses: dict[str, int] = {}
    locked: tuple[str, ...] = ()

    # These two last beyond the Episode.
    lost_mask: Loss | None = None
    lost_hair: Loss | None = None

    @property
    def active(self) -> bool:
        return self.status == "active"

    @property
    def surprise(self) -> bool:
        """Whether Creative chose to hide them, so that their name is covered on Creative's screen too."""
        return self.hidden and not self.drafted

    @property
    def may_ask(self) -> bool:
        return self.active and (not self.introduced if self.asking is None else self.asking)

    @property
    def available(self) -> bool:
        """Whether they can be on screen tonight."""
        return self.status == "active" and (self.npw or self.present)

    @property
    def too_hurt(self) -> bool:
        return self.injuries >= self.injury_boxes

    def has_lost(self, what: Forfeit) -> bool:
        loss = self.lost_mask if what == "mask" else self.lost_hair
        return loss is not None and loss.stands

    @property
    def lost_since_portrait(self) -> tuple[Forfeit, ...]:
        """What their uploaded portrait may still show, since only a drawing can follow a forfeit."""
        losses: dict[Forfeit, Loss | None] = {"mask": self.lost_mask, "hair": self.lost_hair}
        return tuple(what for what, x in losses.items() if x and x.stands and x.portrait == self.portrait != "")

    def value(self, basis: str | None, target: str | None) -> int:
        """What they add to the dice for a roll on this basis."""
        if basis == "heat":
            return self.heat.get(target or "", 0)
        return 0 if basis is None or basis == "flat" else int(getattr(self, basis))


class Player(Record, frozen=True):
    id: str
    name: str


class Title(Record, frozen=True):
    id: str
    name: str
    holders: tuple[str, ...] = ()
    tag: bool = False
    retired: bool = False


class Team(Record, frozen=True):
    id: str
    name: str
    members: tuple[str, ...]
    stable: bool = False


class Lasting(Record, frozen=True):
    """A lasting result in force. `kind` is its id in the rulebook."""

    id: int
    kind: str
    who: str
    other: str | None = None
    episode: int = 0
    segment: int = 0


class Owed(Record, frozen=True):
    """A roll that the rules call for."""

    who: str
    move: str
    targets: tuple[str, ...] = ()
    stat: Basis | None = None
    lapses: bool = False
    """Whether it is optional: it then holds nothing up, and is forgotten when the Episode ends."""
    fired: tuple[str, ...] = ()
    """The triggers that led to it."""
