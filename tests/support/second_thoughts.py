"""Random play by a table that keeps changing its mind. Each command is checked for the numbers that it changes."""

from contextlib import suppress
from pathlib import Path

import yaml

from kayfabe import CREATIVE, Refused, Seat
from kayfabe.engine.history.fold import not_undone
from kayfabe.season import Chronicle, Missing, Titles, amending, recap
from tests.support.random_play import RandomPlay

PACK = yaml.safe_load((Path(__file__).parents[2] / "examples/packs/ladder-match.yaml").read_text("utf-8"))
NUMBERS = ("momentum", "audience", "base", "injuries", "advances", "advances_spent", "look", "power", "real", "work")
TITLES = ("Big Belt", "Small Belt")


def numbers(state):
    found = {}
    for who, each in state.wrestlers.items():
        found |= {(who, name): getattr(each, name) for name in NUMBERS}
        found |= {(who, f"heat:{other}"): heat for other, heat in each.heat.items()}
        found |= {(who, f"counter:{name}"): count for name, count in each.counters.items()}
    return {key: value for key, value in found.items() if value}


def changed(before, after):
    return {key for key in before.keys() | after.keys() if before.get(key) != after.get(key)}


class SecondThoughts(RandomPlay):
    def __init__(self, seed):
        self.before, self.moved = {}, {}
        """By `seq`: the numbers before an entry, and those that it changed."""
        self.struck, self.count = [], 0
        self._chronicle, self._read = Chronicle(), 0
        super().__init__(seed, players=4, npws=2, packs=[PACK])
        for name, who in zip(TITLES, self.state.wrestlers, strict=False):
            self.do("save_title", "_new", name=name, holders=[who])

    @property
    def history(self):
        """Read a little at a time, as a room reads it."""
        unread, self._read = self.journal[self._read :], len(self.journal)
        return self._chronicle.extend(unread)

    def _check(self, before, entry):
        super()._check(before, entry)
        self.before[entry.seq] = numbers(before)
        self.moved[entry.seq] = changed(self.before[entry.seq], numbers(self.state))

    def unique(self, word):
        self.count += 1
        return f"{word}{self.count}x"

    def any_offer(self, action):
        offers = [offer for offer in self.table.offers_of(CREATIVE, action) if offer.enabled]
        return self.rng.choice(offers) if offers else None

    def hire(self):
        if offer := self.any_offer("make_wrestler"):
            self.do("make_wrestler", offer.item, name=self.unique("Wrestler"))

    def turn(self):
        """One command, or none if it is refused. Says whether it was a second thought."""
        thinking = self.rng.random() < (0.22 if self.state.episode.on_air else 0.75)
        before = self.state
        try:
            self.think_again() if thinking else self.play_on()
        except (Refused, Missing):
            assert self.state is before
        return thinking

    def play_on(self):
        state, luck = self.state, self.rng.random()
        if not state.episode.on_air:
            self.hire() if len(state.player_wrestlers()) < 4 else self.do("start_episode")
        elif luck < 0.3 and (offer := self.any_offer("settle_stakes")):
            self.answer(CREATIVE, offer)
        elif self.can("end_episode"):
            self.do("end_episode") if luck > 0.7 else self.book_a_match()
        elif luck < 0.25 and self.can("declare"):
            self.do("declare", winner=self.rng.choice(state.match.wrestlers), method=self.method())
        elif luck > 0.99 and self.can("call_off"):
            self.do("call_off")
        else:
            self.step()

    def method(self):
        return self.rng.choice(["pinfall", "pinfall", "submission", "dq"])

    def book_a_match(self):
        """Most are for a title, so that each result has others that depend on it."""
        rng, state = self.rng, self.state
        fit = [who for who, each in state.wrestlers.items() if each.available and not each.too_hurt]
        if len(fit) < 2 or rng.random() < 0.2:
            return self.book() if len(fit) > 1 else self.do("end_episode")
        title = rng.choice(list(state.titles.values()))
        cast = list(dict.fromkeys([*title.holders[:1], *rng.sample(fit, min(len(fit), rng.choice([2, 2, 3])))]))
        sides = [cast[::2], cast[1::2]] if len(cast) > 2 and rng.random() < 0.5 else [[who] for who in cast]
        stakes = rng.choice([[], [], [], ["hair"], ["loser_leaves"]])
        return self.do("start_now", "match", sides=sides, title=title.id, stakes=stakes, winner=rng.choice(cast))

    def think_again(self):
        thoughts = {
            self.undo: 5, self.amend: 5, self.say: 3, self.strike: 2, self.edit_recap: 1, self.amend_reign: 1,
            self.adjust: 1, self.desk_work: 3, self.delete: 0.7, self.come_or_go: 0.7, self.rewind: 0.6,
        }  # fmt: skip
        self.rng.choices(list(thoughts), list(thoughts.values()))[0]()

    def expect(self, named=lambda who, number: False):
        """The latest command changed no number but those that it named."""
        assert not [key for key in self.moved[self.table.seq] if not named(*key)], self.journal[-1]

    def correct(self, command):
        self._check(self.state, self.table.submit(CREATIVE, command))
        self.expect()

    def undo(self):
        self.do("undo")
        entry, now = self.journal[-1], numbers(self.state)
        first = min(entry.retracts)
        named = set().union(*(self.moved[seq] for seq in entry.retracts))
        self.expect(lambda *key: key in named)
        edits = [each for each in not_undone(self.journal[first:]) if each.seq < entry.seq and not each.retracts]
        for key in named.difference(*(self.moved[each.seq] for each in edits)):
            assert now.get(key) == self.before[first].get(key), key

    def rewind(self):
        """Far enough to go from an Episode's start back into the one before."""
        for _ in range(self.rng.randint(2, 6)):
            if self.can("undo"):
                self.undo()

    def amend(self):
        history = self.history
        if not history.results:
            return
        bout = self.rng.choice(list(history.results.values())[-self.rng.choice([1, 3, 50]) :])
        result = bout.id, self.rng.choice([None, *bout.wrestlers, *bout.wrestlers]), self.method()
        effects, belts, was = amending.preview(history, *result).effects, self.state.titles, Titles(history)
        self.correct(amending.amend_result(history, *result))

        now = Titles(self.history)
        redrawn = {key for key in history.results if was.at_stake.get(key) != now.at_stake.get(key)}
        assert redrawn == {each.match for each in effects if each.kind == "match"}
        assert (self.state.titles != belts) == any(each.kind == "belt" for each in effects)

    def say(self):
        if here := [each.id for each in self.state.player_wrestlers()]:
            line = self.rng.choice(["No", "The Big Belt", self.unique("Remark")])
            self._check(self.state, self.table.do(Seat.of(self.rng.choice(here)), "say", line=line))
            self.expect()

    def strike(self):
        if lines := list(self.history.lines.values()):
            line = self.rng.choice(lines)
            self.correct(amending.strike(self.history, line.id))
            self.struck.append(line.text)

    def edit_recap(self):
        history = self.history
        number = self.rng.randint(1, history.night().number)
        text = self.rng.choice([None, recap(history, number).markdown[:40_000] + "\nBy our own reporter."])
        self.correct(amending.edit_recap(history, number, text))

    def amend_reign(self):
        history = self.history
        lineage = self.rng.choice(list(Titles(history).lineages.values()))
        key = self.rng.choice([None, *(each.key for each in (*lineage.reigns, *lineage.removed))])
        if key and (command := self.rng.choice([None, amending.remove_reign, amending.restore_reign])):
            self.correct(command(history, lineage.id, key))
        else:
            holder = self.state.name(self.rng.choice(list(self.state.wrestlers)))
            self.correct(amending.save_reign(history, lineage.id, key, holders=holder))

    def adjust(self):
        who, number = self.rng.choice(list(self.state.wrestlers)), self.rng.choice(["momentum", "audience", "advances"])
        self.do("adjust", who, number=number, by=self.rng.choice([-1, 1, 2]))
        self.expect(lambda *key: key == (who, number))

    def desk_work(self):
        state, action = self.state, self.rng.choice(["release", "rehire", "rehire", "save_title"])
        if not (offer := self.any_offer(action)) or offer.item == "_new":
            return
        finished = None
        with suppress(Missing):
            finished = not state.episode.on_air and recap(self.history)
        if action == "save_title":
            active = [who for who, each in state.wrestlers.items() if each.active]
            holders = self.rng.sample(active, min(len(active), self.rng.choice([0, 1, 1, 2])))
            self.do(action, offer.item, holders=holders, tag=len(holders) > 1)
        else:
            self.answer(CREATIVE, offer)
        # Leaving in the middle of a match is a move in it, and can end it.
        if not (action == "release" and state.match):
            self.expect(lambda *key: action == "rehire" and key == (offer.item, "audience"))
        assert not finished or recap(self.history) == finished

    def come_or_go(self):
        if offer := self.any_offer("arrive"):
            self.answer(CREATIVE, offer)
        elif offer := self.any_offer("leave"):
            self.answer(CREATIVE, offer)
            self.expect()

    def delete(self):
        if "ladder" in self.state.book.stipulations and self.rng.random() < 0.5:
            self.do("delete_content", section="stipulations", key="ladder")
        elif self.state.packs:
            self.do("delete_pack", self.state.packs[0].id)
        else:
            self.do("save_pack", pack=PACK)
        self.expect()
        if offer := self.any_offer(self.rng.choice(["dismiss", "end_lasting", "disband"])):
            with suppress(Refused):
                self.answer(CREATIVE, offer)
                self.expect()
