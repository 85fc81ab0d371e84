"""A promotion with a roster and a title, for tests that need a show to look at."""

from kayfabe.engine.model.seats import CREATIVE, Seat
from kayfabe.engine.table import Table

PLAYERS = {
    "Ana": (
        "high_flyer",
        "Luna Voltage",
        "babyface",
        "Monterrey, Mexico",
        "The lights die, and she drops from the rafters",
    ),
    "Ben": (
        "monster",
        "Brick Malone",
        "heel",
        "The bottom of a quarry",
        "Slowly, dragging a chain, to one tolling bell",
    ),
    "Cy": ("technician", "Ivy Sterling", "babyface", "Leeds, England", "No music, and a towel round the neck"),
    "Dee": ("anti_hero", "Dutch Ransom", "heel", "Butte, Montana", "Through the crowd"),
}
NPWS = (
    "Baron Midnight",
    "Kid Comet",
    "Mama Thunder",
    "El Alacrán Dorado",
    "Sawtooth Sal",
    "The Auditor",
    "Pretty Boy Pike",
)
LUNA, BRICK, IVY, DUTCH = "luna_voltage", "brick_malone", "ivy_sterling", "dutch_ransom"


class Night:
    """Plays at a `Table`, and keeps every entry for `server.seed`."""

    def __init__(self, edition="first"):
        self.entries, self.dice = [], []
        self.table = Table.new(
            "Rust Belt Wrestling", edition=edition, dice=lambda: self.dice.pop(0), on_entry=self.entries.append
        )
        for player, (gimmick, name, role, town, entrance) in PLAYERS.items():
            self.do("add_player", name=player)
            seat = Seat("player", player=list(self.state.players)[-1])
            finisher = self.state.book.gimmicks[gimmick].finisher_names[0]
            profile = {"home_town": town, "entrance": entrance, "finisher_name": finisher}
            self.table.do(seat, "make_wrestler", gimmick, name=name, role=role, **profile)
        for place, name in enumerate(NPWS):
            self.do("add_npw", name=name, role="babyface" if place % 2 else "heel", audience=1 + place % 3)
        self.do("save_title", "_new", name="Iron Crown", holders=[BRICK])

    @property
    def state(self):
        return self.table.state

    def do(self, action, item="", /, **args):
        return self.table.do(CREATIVE, action, item, **args)

    def seat(self, who):
        return Seat("player", player=self.state.wrestlers[who].player)

    def play(self, who, action, item="", /, **args):
        return self.table.do(self.seat(who), action, item, **args)

    def roll(self, who, move, dice, **args):
        self.dice.append(dice)
        self.play(who, "move", move, **args)

    def match(self, *sides, bell=True, **terms):
        if not self.state.episode.on_air:
            self.do("start_episode")
        self.do("start_now", "match", sides=[side.split("+") for side in sides], **terms)
        if bell:
            for who in self.state.match.unsigned:
                self.play(who, "consent", "agree")
            self.do("ring_bell")
        return self

    def settle(self):
        """Takes the defaults until no prompt is left."""
        while self.state.prompt:
            offers = [each for each in self.table.offers(CREATIVE, "prompt") if each.enabled]
            offer = next(each for each in offers if each.action in ("accept", "pick", "pass", "name_helper"))
            self.do(offer.action, offer.item)
