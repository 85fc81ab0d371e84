"""Seeded random play through ordinary offers. Any content must come through it."""

import random
from contextlib import suppress

import msgspec

from kayfabe import CREATIVE, Command, Seat, Table
from kayfabe.engine.errors import Illegal
from kayfabe.engine.history.facts import Entry
from kayfabe.engine.history.fold import fold, not_undone
from kayfabe.rules.stipulations import combine, conflict

# The last resorts. Play has to get by without them.
LAST_RESORTS = {"undo", "cancel", "declare", "call_off", "waive", "substitute", "rebook", "add_to_segment"}
# Forms whose fields depend on each other are filled in by `book`, and the rest only end things early.
DRIVEN = {"start_now", "start", "end_episode", "start_episode", "change_terms", "say", "leave", "edit_profile"}
# Their fields depend on each other too, but they are worth trying blind.
MAY_REFUSE = {"angle", "quit_team"}
WEIGHTS = {
    "wrestling": 8,
    "finishing_move": 6,
    "ring_bell": 30,
    "finish": 12,
    "reveal": 0.8,
    "enter": 2,
    "give_control": 0.3,
}
SELDOM = {
    "turn": 0.03,
    "angle": 0.02,
    "quit_team": 0.02,
    "abandon_lucha": 0.02,
    "give_mic": 0.1,
    "ask_for_finish": 0.1,
    "decline": 0.05,
    "retire": 0.02,
    "wrestler": 0.02,
    "choose_want": 0.05,
    "claim_advance": 0.1,
}
_ENTRY = msgspec.json.Decoder(Entry)


def seeded_dice(rng):
    return lambda: (rng.randint(1, 6), rng.randint(1, 6))


def sample(rng, offer):
    """Arguments for an offer, knowing nothing but its fields."""
    args = {}
    for field in offer.fields:
        open_ids = [choice.id for choice in field.choices if not choice.why_not]
        if field.default is not None and rng.random() < 0.4:
            continue
        if field.kind == "choice" and open_ids and (field.required or rng.random() < 0.4):
            args[field.name] = rng.choice(open_ids)
        elif field.kind == "choices":
            args[field.name] = rng.sample(open_ids, rng.randint(field.low, min(field.high, field.low + 2)))
        elif field.kind == "number":
            args[field.name] = rng.randrange(field.low, field.high + 1, field.step)
        elif field.kind == "flag":
            args[field.name] = rng.random() < 0.5
        elif field.kind in ("text", "long_text") and (field.required or rng.random() < 0.05):
            args[field.name] = f"<b>Niño 獣神 {rng.randrange(10**9)}"
    if offer.field("adjust_2"):  # They must differ, as their defaults do.
        args = {name: value for name, value in args.items() if not name.startswith("adjust")}
    return args


class RandomPlay:
    def __init__(self, seed, players=4, npws=2, packs=(), twin=False, edition="first", **settings):
        self.rng = random.Random(seed)
        self.journal = []
        self.highest = 4  # A test that changes the table settings raises this.
        self.table = Table.new(
            "Random Wrestling", edition=edition, dice=seeded_dice(self.rng), on_entry=self.journal.append
        )
        self.twin = self._reloaded(self.journal) if twin else None
        for pack in packs:
            self.do("save_pack", pack=pack)
        if settings:
            self.do("edit_settings", **settings)
        for _ in range(players):
            self.hire()
        for number in range(npws):
            self.do("add_npw", name=f"NPW {number}", role=self.rng.choice(["heel", "babyface"]))

    @property
    def state(self):
        return self.table.state

    def _reloaded(self, entries):
        return [_ENTRY.decode(msgspec.json.encode(entry)) for entry in entries]

    def hire(self):
        self.answer(
            CREATIVE, self.rng.choice([o for o in self.table.offers_of(CREATIVE, "make_wrestler") if o.enabled])
        )

    def do(self, action, item="", **args):
        before = self.state
        self._check(before, self.table.do(CREATIVE, action, item, **args))

    def answer(self, seat, offer):
        before = self.state
        with suppress(*[Illegal] * (offer.action in MAY_REFUSE)):
            self._check(before, self.table.submit(seat, Command(offer.id, sample(self.rng, offer))))

    def _check(self, before, entry):
        state = self.state
        for each in state.wrestlers.values():
            assert (
                0 <= each.audience <= self.highest and 0 <= each.base <= 3 and 0 <= each.injuries <= each.injury_boxes
            )
            assert (
                each.momentum >= 0
                and each.advances >= 0
                and all(0 < heat <= self.highest for heat in each.heat.values())
            )
            assert not each.npw or each.momentum == 0 or self.highest > 4
        if state.match and state.match.bell and state.match.in_ring:
            assert state.match.control in state.match.in_ring
        if self.twin is not None:
            self.twin += self._reloaded([entry])
            after = (
                fold(self.table.snapshot.state, not_undone(self.twin[self.table.snapshot.seq :]))
                if entry.retracts
                else fold(before, self.twin[-1:])
            )
            assert after == state

    def seats(self):
        return [CREATIVE, *(Seat.of(each.id) for each in self.state.player_wrestlers())]

    def step(self, barred=frozenset()):
        """One seat answers one enabled offer."""
        seats = self.seats()
        self.rng.shuffle(seats)
        for seat in seats:
            areas = ("prompt", "moves", "show", "todo") if seat.is_creative else ("prompt", "moves", "show", "sheet")
            offers = [o for o in self.table.offers(seat, *areas) if o.enabled]
            offers = [o for o in offers if o.item not in barred and o.action not in LAST_RESORTS | DRIVEN]
            weights = [
                SELDOM.get(o.item) or SELDOM.get(o.action) or WEIGHTS.get(o.item) or WEIGHTS.get(o.action, 1)
                for o in offers
            ]
            if offers and (sum(weights) > 0.5 or seat is seats[-1]):
                return self.answer(seat, self.rng.choices(offers, weights)[0])
        return None

    def play_until(self, done, most=4000, barred=frozenset()):
        for _ in range(most):
            if done():
                return
            self.step(barred)
        raise AssertionError("Stuck:\n" + "\n".join(line.text for line in self.table.log()[-25:]))

    def can(self, action):
        return any(offer.enabled for offer in self.table.offers_of(CREATIVE, action))

    def settle(self, barred=frozenset()):
        self.play_until(lambda: not self.state.episode.on_air or self.can("end_episode"), barred=barred)

    def book(self, stipulations=None):
        """Starts a match that these stipulations allow, between whoever is fit."""
        rng, book = self.rng, self.state.book
        fit = [each.id for each in self.state.wrestlers.values() if each.available and not each.too_hurt]
        if len(fit) < 2:
            return
        if stipulations is None:
            stipulations = rng.sample(list(book.stipulations), rng.choice([0, 0, 1, 1, 2]))
            stipulations = stipulations[:1] if conflict(book, stipulations) else stipulations
        rules = combine(book, stipulations).format
        cast = rng.sample(fit, rng.randint(2, min(len(fit), 5)))
        teams = rules.teams and rng.random() < 0.5
        sides = [cast[::2], cast[1::2]] if teams else [[who] for who in cast]
        args = {"sides": sides, "stipulations": list(stipulations)}
        if rules.bookable and rng.random() < 0.85:
            args |= {"winner": rng.choice(cast), "method": rng.choice(["pinfall", "pinfall", "submission", "dq"])}
        if idle := [each.id for each in self.state.player_wrestlers() if each.available and each.id not in cast]:
            args["announcer"] = rng.choice(idle)
        for title in self.state.titles.values():
            if not title.retired and (not title.holders or set(title.holders) & set(cast)):
                args["title"] = title.id
        if rng.random() < 0.2:
            args["stakes"] = [rng.choice([key for key in book.stakes if key != "championship"])]
        self.do("start_now", "match", **args)

    def episode(self, matches=2):
        while len(self.state.player_wrestlers()) < 3:
            self.hire()
        crowd = {"crowd": self.rng.choice(list(self.state.book.crowds))} if self.state.settings.crowds else {}
        self.do("start_episode", **crowd)
        for _ in range(matches):
            self.settle()
            here = [each.id for each in self.state.wrestlers.values() if each.available]
            self.do("start_now", "segment", who=self.rng.sample(here, min(2, len(here))))
            if self.rng.random() < 0.3 and self.can("stroke"):
                self.answer(CREATIVE, self.table.offer(CREATIVE, "stroke"))
            for _ in range(6):
                self.step()
            self.settle()
            self.book()
        self.settle()
        self.answer(CREATIVE, self.table.offers_of(CREATIVE, "end_episode")[0])
        self.play_until(lambda: not self.state.episode.on_air)
