"""A small promotion whose story a test tells, a match at a time."""

from kayfabe import CREATIVE, Seat, Table
from kayfabe.season import Titles, history_of, recap
from kayfabe.season.records import standings

CAST = (
    ("Rex Tanner", "technician", "babyface", "he/him", "Lights Out"),
    ("Vicky Voltage", "anti_hero", "heel", "she/her", "The Short Circuit"),
    ("Juno Starling", "high_flyer", "babyface", "they/them", "Nosedive"),
    ("Bruno Kessler", "monster", "heel", "he/him", "Anvil Drop"),
)
REX, VICKY, JUNO, BRUNO = "rex_tanner", "vicky_voltage", "juno_starling", "bruno_kessler"
BELT = "harbour_title"
FULL, PARTIAL, BOTCH = (6, 5), (4, 4), (1, 1)


class Story:
    """Rex holds the Harbour Title. Dice are a partial hit unless `next_dice` says otherwise."""

    def __init__(self, name="Neon Harbour Pro"):
        self.entries, self.next_dice = [], []
        self.table = Table.new(name, dice=self._dice, on_entry=self.entries.append)
        for ring_name, gimmick, role, pronouns, finisher in CAST:
            self.do("make_wrestler", gimmick, name=ring_name, role=role, pronouns=pronouns, finisher_name=finisher)
        self.do("save_title", "_new", name="Harbour Title", holders=[REX])

    def _dice(self):
        return self.next_dice.pop(0) if self.next_dice else PARTIAL

    def do(self, action, item="", /, **args):
        return self.table.do(CREATIVE, action, item, **args)

    def submit(self, command):
        return self.table.submit(CREATIVE, command)

    def move(self, who, key, dice=None, pick=None, **args):
        self.next_dice = [dice] if dice else []
        self.table.do(Seat.of(who), "move", key, **args)
        self.settle(pick)

    def settle(self, pick=None):
        while self.table.state.prompt:
            offers = [offer for offer in self.table.offers(CREATIVE, "prompt") if offer.enabled]
            offers = [offer for offer in offers if offer.action in ("accept", "pick", "pass")]
            offer = next((offer for offer in offers if offer.item == pick), offers[0])
            self.do(offer.action, offer.item)

    def ring(self, *sides, **terms):
        self.do("start_now", "match", sides=[[side] if isinstance(side, str) else side for side in sides], **terms)
        self.settle()
        self.do("ring_bell")
        self.settle()
        return self.table.state.match.id

    def declare(self, winner, method="pinfall"):
        self.do("declare", winner=winner, method=method)
        self.settle()

    def match(self, *sides, winner, method="pinfall", **terms):
        match = self.ring(*sides, **terms)
        self.declare(winner, method)
        return match

    def start(self, **args):
        self.do("start_episode", **args)
        self._waive()

    def end(self):
        self._waive()
        self.do("end_episode")
        self._waive()

    def _waive(self):
        while offers := self.table.offers_of(CREATIVE, "waive"):
            self.do("waive", offers[0].item)

    @property
    def history(self):
        return history_of(self.entries)

    def recap(self, episode=None):
        return recap(self.history, episode).markdown

    def lineage(self, title=BELT):
        return Titles(self.history).lineages[title]

    def reigns(self, title=BELT):
        return [(reign.names, reign.defences) for reign in self.lineage(title).reigns]

    def records(self):
        return {each.id: (each.wins, each.losses, each.draws) for each in standings(self.history)}

    def line(self, text):
        return next(line.id for line in self.history.lines.values() if line.text == text)
