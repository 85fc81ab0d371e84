"""Sample structs for the kit, awkward names included."""

from types import SimpleNamespace

from kayfabe.engine.model.forms import Choice, Field, Offer
from kayfabe.engine.model.roster import Team, Title, Wrestler
from kayfabe.engine.model.steps import Roll

LONG = "Wolfeschlegelsteinhausenbergerdorffwelchevoralternwarengewis"

WRESTLERS = {
    each.id: each
    for each in (
        Wrestler("nino", "Niño Dorado", role="tecnico", look=2, power=-1, work=1, momentum=3, audience=3, injuries=1,
                 home_town="The Golden Coast", finisher_name="Sunset Spiral", heat={"vex": 3}),
        Wrestler("vex", 'Mara "Vex" O\'Hale', role="heel", power=2, real=1, work=-2, audience=2,
                 home_town="Parts Unknown", finisher_name="Last Orders", heat={"nino": 2}),
        Wrestler("beast", "獣神 🔥", role="rudo", npw=True),
        Wrestler("bold", "<b>Bold</b>", advanced_role="legend"),
        Wrestler("long", LONG, role="heel", momentum=12),
    )
}  # fmt: skip
TITLES = {"world": Title("world", "World Title", ("vex",))}
TEAMS = {"rush": Team("rush", "Gold Rush", ("nino", "bold"))}
PEOPLE = tuple(Choice(each.id, each.name) for each in WRESTLERS.values())


def choices(*labels):
    return tuple(Choice(label, label) for label in labels)


STAT = Field(
    "stat",
    "choice",
    "Roll on",
    tuple(Choice(key, key.title(), bonus=n) for key, n in {"look": 2, "power": -1, "real": 0, "work": 1}.items()),
    default="look",
    required=True,
)
WRESTLE = Offer(
    "move:wrestling:1", "move", "Wrestling", "wrestling", "nino", "Describe a run of offence.",
    (Field("line", "text", "Say something", high=200), STAT), bonus=2,
)  # fmt: skip
BOOK = Offer(
    "book",
    "book",
    "Book the match",
    hint="Nobody sees the finish until you reveal it.",
    fields=(
        Field("sides", "sides", "Who is in it", PEOPLE, default=(("nino",),)),
        Field("kind", "choice", "Segment", choices("Match", "Promo"), default="Match", required=True),
        Field("winner", "choice", "Winner", PEOPLE),
        Field("method", "choice", "Method", choices(*(f"Method {n}" for n in range(14)))),
        Field("rules", "choices", "Stipulations", (
            Choice("hardcore", "Hardcore", "Anything under the ring is fair game."),
            Choice("falls", "Two out of Three Falls", "The long way round."),
            Choice("straight", "Straight", why_not="It cannot be combined with Hardcore."),
        ), default=("hardcore",), high=2),
        Field("minutes", "number", "Minutes", choices("5", "10"), default=1, low=0, high=10),
        Field("title", "flag", "The title is at stake", hint="It changes hands only on a clean win."),
        Field("label", "text", "Billing", choices("Main event", "Opener"), high=60),
        Field("notes", "long_text", "Notes", default="Go long."),
        Field("tags", "texts", "Tags", choices("Gritty", "Televised"), default=("Gritty",)),
        Field("extra", "data", "Extra", default={"quote": '"</form>'}),
    ),
)  # fmt: skip
UNDO = Offer("undo:4", "undo", "Undo", warning="Everyone has seen the reveal.")
INTERRUPT = Offer("interrupt", "move", "Interrupt", "interrupt", why_not="It costs 1 Momentum, and you have none.")
ACCEPT = Offer("accept:7", "accept", "Take the partial hit", urgent=True)
ROLLS = (
    Roll(1, "nino", "wrestling", "Wrestling", (5, 3), 2, 10, "full", "look"),
    Roll(2, "nino", "promo", "Cut a Promo", (1, 4), -1, 6, "partial", "power", spent=2, put_over=True),
    Roll(3, "nino", "run_in", "Run-In", (1, 2), 0, 3, "botch", typed=True),
    Roll(4, "nino", "wrestling", "Wrestling", (6, 6), 1, 13, "mythic", "work"),
)
LINES = [
    SimpleNamespace(id=number, tone=tone, text=text, who=None)
    for number, (tone, text) in enumerate(
        {
            "table": "The bell rings.",
            "move": "Niño Dorado goes for Wrestling.",
            "roll": "5 and 3, +2 Look: 10, a full hit.",
            "number": "Niño Dorado gains 1 Momentum.",
            "said": "“You never could keep up with me!”",
            "story": f"{LONG} watches from the ramp.",
            "correction": "Creative sets Audience to 3.",
            "big": "Niño Dorado is Over!",
        }.items(),
        start=1,
    )
]
