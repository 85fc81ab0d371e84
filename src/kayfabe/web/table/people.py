"""A wrestler as the screens show them."""

from typing import Literal

from kayfabe.engine.model.angles import Forfeit
from kayfabe.engine.model.appearance import Theme, usual_theme
from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.play.appearances import appearance_of
from kayfabe.rules.book import Rulebook
from kayfabe.web.drawing.addresses import drawing_url
from kayfabe.web.drawing.palette import lights
from kayfabe.web.live.part import Part

Side = Literal["face", "heel"]


class Stats(Part, frozen=True):
    look: int
    power: int
    real: int
    work: int


class Person(Part, frozen=True):
    """A sheet, with its ids turned into names."""

    id: str
    name: str
    npw: bool
    player: str | None
    bot: bool
    status: Literal["active", "fired", "retired", "left"]
    available: bool
    side: Side
    role: str
    gimmick: str
    gimmick_name: str
    portrait: str
    """The id of an upload, which is shown in place of `drawing`."""
    lost_since_portrait: tuple[Forfeit, ...]
    drawing: str
    """The address of their drawn portrait."""
    colours: tuple[str, str]
    """Their ring colours, as #rrggbb. Neither is black."""
    theme: Theme
    clip: str
    """The id of uploaded entrance music, which plays in place of `theme`."""
    pronouns: str
    home_town: str
    entrance: str
    look_text: str
    real_name: str
    signature_moves: str
    finisher_name: str
    manager: str
    client: str | None
    stats: Stats
    audience: int
    top_spot: bool
    """Only where it is a place above the Audience track."""
    want: str
    base: int
    momentum: int
    injuries: int
    injury_boxes: int
    too_hurt: bool
    advances: int
    heat: dict[str, int]
    counters: dict[str, int]
    next_roll: int
    away: int
    questions_asked: int
    last_week: str


def person(wrestler: Wrestler, book: Rulebook) -> Person:
    gimmick = book.gimmicks.get(wrestler.gimmick)
    return Person(
        id=wrestler.id,
        name=wrestler.name,
        npw=wrestler.npw,
        player=wrestler.player,
        bot=wrestler.bot,
        status=wrestler.status,
        available=wrestler.available,
        side=side_of(wrestler, book),
        role=role_name(wrestler, book),
        gimmick=wrestler.gimmick,
        gimmick_name=gimmick.name if gimmick else "",
        portrait=wrestler.portrait,
        lost_since_portrait=wrestler.lost_since_portrait,
        drawing=drawing_url(wrestler),
        colours=lights(appearance_of(wrestler)),
        theme=wrestler.theme or usual_theme(wrestler.id),
        clip=wrestler.clip,
        pronouns=wrestler.pronouns,
        home_town=wrestler.home_town,
        entrance=wrestler.entrance,
        look_text=wrestler.look_text,
        real_name=wrestler.real_name,
        signature_moves=wrestler.signature_moves,
        finisher_name=wrestler.finisher_name,
        manager=wrestler.manager,
        client=wrestler.client,
        stats=Stats(look=wrestler.look, power=wrestler.power, real=wrestler.real, work=wrestler.work),
        audience=wrestler.audience,
        top_spot=wrestler.top_spot,
        want=wrestler.want,
        base=wrestler.base,
        momentum=wrestler.momentum,
        injuries=wrestler.injuries,
        injury_boxes=wrestler.injury_boxes,
        too_hurt=wrestler.too_hurt,
        advances=wrestler.advances,
        heat=wrestler.heat,
        counters=wrestler.counters,
        next_roll=wrestler.next_roll,
        away=wrestler.away,
        questions_asked=len(wrestler.asked),
        last_week=wrestler.last_week,
    )


def side_of(wrestler: Wrestler, book: Rulebook) -> Side:
    role = book.roles.get(wrestler.role)
    return "heel" if role and role.side == "heel" else "face"


def role_name(wrestler: Wrestler, book: Rulebook) -> str:
    """Such as "Heel · Legend"."""
    keys = filter(None, (wrestler.role, wrestler.advanced_role))
    return " · ".join(book.roles[key].name if key in book.roles else key.replace("_", " ").title() for key in keys)
