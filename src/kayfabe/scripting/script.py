"""The show script format, and the state that a script starts from."""

from typing import Annotated, Any

from msgspec import Meta, Struct, field

from kayfabe.engine.model.roster import Team, Title, Wrestler
from kayfabe.engine.model.state import TOP, Episode, Promotion, State
from kayfabe.rules.book import Rulebook, rulebook
from kayfabe.rules.schema import Pack, StatValue
from kayfabe.rules.vocabulary import FIRST, HOUSE_FINISHER, Basis, EditionId

Amount = Annotated[int, Meta(ge=0, le=9999)]
Track = Annotated[int, Meta(ge=0, le=4)]
Picked = str | dict[str, tuple[str, ...]]


class _Part(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Sheet(_Part, frozen=True):
    """A wrestler as a script gives them. A Gimmick brings its finisher, fixed moves and injured rule."""

    name: str = ""
    role: str = "babyface"
    npw: bool = False
    look: StatValue = 0
    power: StatValue = 0
    real: StatValue = 0
    work: StatValue = 0
    audience: Track = 2
    base: Annotated[int, Meta(ge=0, le=3)] = 1
    momentum: Amount = 0
    injuries: Amount = 0
    injury_boxes: Annotated[int, Meta(ge=1, le=99)] = 3
    advances: Amount = 0
    advances_spent: Amount = 0
    heat: dict[str, Track] = {}
    counters: dict[str, Amount] = {}
    advanced_role: str | None = None
    icon_move: str | None = None
    gimmick: str = ""
    finisher: str = ""
    moves: tuple[str, ...] = ()
    client: str | None = None
    top_spot: bool = False
    want: str = ""


class Step(_Part, frozen=True):
    do: str
    by: str | None = None
    target: str | None = None
    stat: Basis | None = None
    # A fraction is an illegal value, which refuses the step and does not make the file bad.
    dice: tuple[int | float, ...] | None = None
    spend: int | float = 0
    put_over: bool = False
    mythic: bool = False
    pick: tuple[Picked, ...] = ()
    winner: tuple[str, ...] = ()
    method: tuple[str, ...] = ()
    pay: str = "momentum"
    sides: tuple[tuple[str, ...], ...] = ()
    stipulations: tuple[str, ...] = ()
    stakes: tuple[str, ...] = ()
    control: str | bool | None = None
    announcer: str | None = None
    title: str | None = None
    bell: bool = True
    hold: bool = False
    open: bool = False
    need: int = 1
    harm: bool = False
    target_spend: int = 0
    target_dice: tuple[int | float, ...] | None = None
    helper: str | None = None
    crowd: str | None = None
    cast: tuple[str, ...] = field(default=(), name="with")
    absent: tuple[str, ...] = ()
    action: str = ""
    item: str = ""
    args: dict[str, Any] = {}
    expect: dict[str, Any] = {}
    refused: bool = False


class Written(_Part, frozen=True):
    """One document of a file. A pack is written in place, or is the name of a file beside the script."""

    steps: tuple[Step, ...]
    wrestlers: dict[str, Sheet | None]
    title: str = ""
    titles: dict[str, tuple[str, ...] | None] = {}
    mythic: tuple[str, ...] = ()
    settings: dict[str, Any] = {}
    packs: tuple[Any, ...] = ()
    rules: EditionId = FIRST
    crowd: str = ""
    stables: dict[str, tuple[str, ...]] = {}


class Script(Struct, frozen=True):
    title: str
    start: State
    steps: tuple[Step, ...]
    lines: tuple[int, ...]
    """Where each step was written."""


def opening_state(written: Written, promotion: Promotion, packs: tuple[Pack, ...]) -> State:
    """The middle of Episode 1, with everyone present and no match running."""
    titles = {
        key: Title(key, f"{key.replace('_', ' ').title()} Title", holders or (), len(holders or ()) > 1)
        for key, holders in written.titles.items()
    }
    wrestlers = {
        key: _wrestler(key, sheet or Sheet(), rulebook(packs, written.rules))
        for key, sheet in written.wrestlers.items()
    }
    teams = {key: Team(key, key, members, stable=True) for key, members in written.stables.items()}
    episode = Episode(1, phase="live", crowd=written.crowd)
    return State(promotion, episode, wrestlers=wrestlers, titles=titles, teams=teams, packs=packs)


def _wrestler(key: str, sheet: Sheet, book: Rulebook) -> Wrestler:
    gimmick = book.gimmicks.get(sheet.gimmick)
    given = {name: getattr(sheet, name) for name in Sheet.__struct_fields__}
    given |= {
        "name": sheet.name or key,
        "finisher": sheet.finisher or (gimmick.finisher if gimmick else HOUSE_FINISHER),
        "moves": tuple(dict.fromkeys((*(gimmick.moves if gimmick else ()), *sheet.moves))),
        "heat": {other: heat for other, heat in sheet.heat.items() if heat and not sheet.npw},
        "audience": TOP if sheet.top_spot else sheet.audience,
        "momentum": 0 if sheet.npw else sheet.momentum,
        "injuries": min(sheet.injuries, sheet.injury_boxes),
    }
    return Wrestler(key, present=not sheet.npw, played=not sheet.npw, **given)
