"""A league for tests, made by commands alone."""

from random import Random

import msgspec

from kayfabe import CREATIVE, SPECTATOR, Seat, Table
from kayfabe.booking.drafting import draft
from kayfabe.engine.model.bracket import Bracket


class League:
    """Its players' wrestlers are a, b, c and so on, faces and heels in turn. Episode 2 is next."""

    def __init__(self, players=4, npws=0):
        self.entries = []
        self.table = Table.new("Rust Belt Wrestling", dice=lambda: (4, 4), on_entry=self.entries.append)
        self.sign(1)
        self.start()
        self.end()
        self.sign(players - 1)
        for number in range(npws):
            self.do("add_npw", name=f"N{number}", role="heel" if number % 2 else "babyface")

    def sign(self, count):
        for _ in range(count):
            number = len(self.state.wrestlers)
            role = "heel" if number % 2 else "babyface"
            self.do("make_wrestler", "technician", name=chr(ord("A") + number), role=role)

    @property
    def state(self):
        return self.table.state

    def do(self, action, item="", /, **args):
        return self.table.do(CREATIVE, action, str(item), **args)

    def seat(self, who):
        """Gives the wrestler a player."""
        self.do("add_player", name=f"Player {who}")
        player = list(self.state.players)[-1]
        self.do("assign_wrestler", wrestler=who, player=player)
        return Seat("player", player=player)

    def settle(self):
        while self.state.prompt:
            offers = (each for each in self.table.offers(CREATIVE, "prompt") if each.enabled)
            offer = next(each for each in offers if each.action in ("accept", "pick", "pass", "name_helper"))
            self.do(offer.action, offer.item)
        while owed := self.table.offers_of(CREATIVE, "waive"):
            self.do("waive", owed[0].item)

    def start(self, **args):
        self.do("start_episode", **args)
        self.settle()

    def end(self):
        self.do("end_episode")
        self.settle()

    def plan(self, *sides, **args):
        self.do("plan", "match", sides=[side.split("+") for side in sides], **args)
        return self.state.office.card[-1]

    def planned(self, plan):
        return next(each for each in self.state.office.card if each.id == plan.id)

    def run(self, plan, winner, method="pinfall"):
        """Plays a planned match to this result, and gives its id."""
        self.do("start", plan.id)
        return self.finish(winner, method)

    def finish(self, winner, method="pinfall"):
        match = self.state.match.id
        self.do("ring_bell")
        self.do("declare", winner=winner, method=method if winner else "no_contest")
        self.settle()
        return match

    def tournament(self, *entrants, **args):
        self.do("save_tournament", "new", name="The Cup", entrants=[each.split("+") for each in entrants], **args)
        self.cup = max(self.state.league.tournaments)

    @property
    def bracket(self):
        return Bracket(self.state.league.tournaments[self.cup])

    def plan_tie(self, tie, **args):
        self.do("plan_next", f"{self.cup}-{tie}", **args)
        return self.state.office.card[-1]

    def fight(self, tie, winner, method="pinfall"):
        return self.run(self.plan_tie(tie), winner, method)

    def draft(self, seed=0, **options):
        """Gives the drafted Episode's card."""
        self.table.submit(CREATIVE, draft(self.table, Random(seed), **options))
        episode = options.get("episode") or self.state.episode.upcoming
        return [plan for plan in self.state.office.card if plan.episode == episode]

    def public(self):
        """All that a player or a spectator is told."""
        seats = (Seat.of("a"), SPECTATOR)
        told = [(self.table.view(seat), self.table.offers(seat), self.table.log()) for seat in seats]
        return msgspec.json.encode(told).decode()

    def reloaded(self):
        return Table(msgspec.json.decode(msgspec.json.encode(each), type=type(each)) for each in self.entries).state
