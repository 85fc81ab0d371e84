"""Sample structs for the kit, awkward names included."""

from kayfabe.engine.model.forms import Choice, Field, Offer
from kayfabe.engine.views.log import Line

PEOPLE = (Choice("nino", "Niño Dorado"), Choice("vex", 'Mara "Vex" O\'Hale'), Choice("bold", "<b>Bold</b>"))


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
ACCEPT = Offer("accept:7", "accept", "Take the partial hit", urgent=True)
LINES = [
    Line(number, text, tone)
    for number, (tone, text) in enumerate(
        {
            "table": "The bell rings.",
            "move": "Niño Dorado goes for Wrestling.",
            "roll": "5 and 3, +2 Look: 10, a full hit.",
            "number": "Niño Dorado gains 1 Momentum.",
            "said": "“You never could keep up with me!”",
            "story": "Vex watches from the ramp.",
            "correction": "Creative sets Audience to 3.",
            "big": "Niño Dorado is Over!",
        }.items(),
        start=1,
    )
]
