"""What a result is worth to a wrestler, in Momentum. It reads effects, so it can judge a move that it has never met."""

from functools import cached_property, lru_cache

from kayfabe.bots.bot_view import BotView
from kayfabe.engine.model.state import TOP
from kayfabe.engine.model.steps import Cast, Results
from kayfabe.engine.play import casting, conditions, repertoire
from kayfabe.engine.resolve import rolling
from kayfabe.engine.show import finishes
from kayfabe.rules.book import overrides
from kayfabe.rules.effects import EFFECTS
from kayfabe.rules.odds import odds
from kayfabe.rules.schema import Effect, Move, Option, Outcome
from kayfabe.rules.vocabulary import FINISHER, Tier

AUDIENCE, HEAT, ADVANCE, WIN = EFFECTS["audience"].worth, 1.3, EFFECTS["advance"].worth, 4.5
_ABSENT = -100.0
"""For involving someone who is not here tonight. It is their player's story, so a bot does so only if it must."""
_TODOS = {"hard_move": -1.8, "book_match": 0.4, "stipulation": 0.4, "substitute": 0.0}
_BINDINGS = {"win": 3.0, "avoid": -0.5, "lose": -2.5, "opponent": 2.5}


class Judge:
    """One wrestler's tastes at one moment."""

    def __init__(self, view: BotView, me: str) -> None:
        self.view, self.state, self.me = view, view.state, me
        self.wrestler = view.state.wrestlers[me]
        self.match = view.state.match
        self.heel = not view.state.is_face(me)
        self.side = self.match.side_of(me) or self.match.side_of(self.wrestler.client) if self.match else ()
        self._counters: dict[str, float] = {}

    @cached_property
    def _standing(self) -> list[repertoire.StandingRule]:
        return repertoire.standing_rules(self.state, self.wrestler)

    def move(self, cast: Cast, move: Move, bonus: int = 0) -> float:
        """The expected worth of making a move, its cost taken off."""
        worth = self.effects(cast, move.before) + self._absence(cast.target)
        if move.cost.momentum or move.cost.advances or move.cost.counters:
            worth += self.momentum(-move.cost.momentum) - ADVANCE * move.cost.advances
            worth -= 0.7 * sum(move.cost.counters.values())
        if not move.roll:
            return worth + (self.outcome(cast, move.result) if move.result else 0)
        botch, partial, full = self.tiers(cast, move, "botch", "partial", "full")
        # A little Momentum in hand turns the near misses.
        chances = _chances(bonus, min(self.wrestler.momentum, 1))
        return worth + botch * chances[0] + partial * chances[1] + full * chances[2]

    def tiers(self, cast: Cast, move: Move, *tiers: Tier) -> list[float]:
        """The worth of each tier, with whatever stipulations and standing moves do to it."""
        patches = tuple(
            patch
            for _, patch in self._standing
            if patch.patch in ("replace", "add", "add_options") and repertoire.bears_on(patch, self.wrestler, cast.move)
        )
        own = {tier: outcome for tier in tiers if (outcome := move.outcome(tier))}
        results = Results(own, patches, ("",) * len(patches))
        return [
            sum(self.outcome(cast, outcome) for outcome in rolling.in_force(self.state, cast, results, tier)[0])
            for tier in tiers
        ]

    def outcome(self, cast: Cast, outcome: Outcome) -> float:
        worth = self.effects(cast, outcome.do)
        if not outcome.options:
            return worth
        purse = self.state.wrestlers[cast.me].momentum
        worths = sorted(
            self.option(cast, option)
            for option in outcome.options.values()
            if option.price <= purse
            and conditions.hold(self.state, cast, option.needs)
            and (not cast.must_override or any(map(overrides, option.do)))
        )
        if outcome.chooser == "me":
            worths = [each for each in worths if each > 0] if outcome.optional else worths
            return worth + sum(worths[-outcome.pick :])
        return worth + sum(worths) / max(len(worths), 1)

    def option(self, cast: Cast, option: Option) -> float:
        absence = self._absence(cast.named) if option.names else 0
        if option.names and cast.named is None:
            cast = Cast(cast.me, cast.move, target=cast.target, named=cast.target, stat=cast.stat)
        price = self.momentum(-option.price) if option.price and cast.me == self.me else 0
        # Nobody demands the same thing of Creative twice in a night.
        demand = bool(option.text and option.do) and option.do[0].effect == "todo"
        again = 1.5 * self.view.tally.asked[option.text] if demand else 0
        return (self.effects(cast, option.do) if option.do else 0.4) + price - again + absence

    def _absence(self, who: str | None) -> float:
        return _ABSENT if who in self.state.wrestlers and not self.state.wrestlers[who].available else 0

    def effects(self, cast: Cast, effects: tuple[Effect, ...]) -> float:
        worth = 0.0
        for effect in effects:
            if not effect.when or conditions.hold(self.state, cast, effect.when):
                for who in (cast.me,) if effect.who == "me" else casting.resolve(self.state, cast, effect.who):
                    worth += self._effect(cast, effect, who)
        return worth

    def momentum(self, change: int) -> float:
        """The worth of a change in Momentum. The first few points are worth most."""
        held = self.wrestler.momentum
        after = max(held + change, 0)
        return min(after, 4) - min(held, 4) + 0.45 * (max(after, 4) - max(held, 4))

    def care(self, who: str) -> float:
        """How much another's good fortune counts as one's own. Even a heel needs someone left to wrestle."""
        if who == self.me:
            return 1.0
        if who in self.side or who == self.wrestler.client:
            return 0.6
        return -0.12 if self.heel else 0.2

    def _effect(self, cast: Cast, effect: Effect, who: str) -> float:
        mine, amount = who == self.me, effect.amount
        match effect.effect:
            case "momentum":
                return self.momentum(amount) if mine else amount * self.care(who)
            case "heat" | "heat_both" | "spark":
                return sum(self._heat(effect, who, other) for other in casting.resolve(self.state, cast, effect.other))
            case "control":
                return self._control(who)
            case "audience":
                return self._audience(amount) if mine else AUDIENCE * amount * self.care(who)
            case "give":
                taker = casting.one(self.state, cast, effect.other)
                return self.momentum(-amount) if mine else self.momentum(amount) if taker == self.me else 0
            case "todo":
                return _TODOS.get(effect.what, -0.2) if mine else 0
            case "injury":
                hurt = self.state.wrestlers[who]
                room = hurt.injury_boxes - hurt.injuries - amount
                return -amount * self.care(who) * (2.5 if room > 1 else 4.0 if room == 1 or not mine else 9.0)
            case "heal":
                return 2.5 * self.care(who) * max(min(amount, self.state.wrestlers[who].injuries - effect.floor), 0)
            case "next_roll":
                return (0.7 if self.match else 0.25) * amount * self.care(who)
            case "counter":
                theirs = 0 if mine else conditions.counter(self.state, who, effect.what)
                return amount * self.counter(effect.what) * (1 if mine else -1.5 - 1.5 * theirs)
            case "clear_counter":
                return -0.3 * conditions.counter(self.state, who, effect.what) * self.counter(effect.what) * mine
            case "lasting":
                rule = self.view.book.lasting.get(effect.what)
                held = any((each.kind, each.who) == (effect.what, who) for each in self.state.lasting)
                return 0 if held or not rule else _BINDINGS.get(rule.binds, 3.0) * self.care(who)
            case "drain":
                return self.momentum(-self.wrestler.momentum) if mine else 0
            case "stat":
                return amount * self.care(who) * (0.7 if effect.until else AUDIENCE)
            case "result_of":
                return 1.0 * self.care(who)
            case "take_client":
                return self._client(who)
        meaning = EFFECTS[effect.effect]
        return self._in_the_ring(cast, effect, who) if meaning.group == "The match" else meaning.worth * self.care(who)

    def _audience(self, amount: int) -> float:
        was, cap = self.wrestler.audience + self.wrestler.top_spot, self.state.settings.audience_cap
        top = cap + 1 if self.view.book.edition.top_spot == "above_top" else TOP
        now = max(min(was + amount, max(cap, top)), 0)
        return AUDIENCE * (now - was) + (ADVANCE / 2 if was < top <= now else -8 if now == 0 < was else 0)

    def _heat(self, effect: Effect, who: str, other: str) -> float:
        if who != self.me and not (other == self.me and effect.effect == "heat_both"):
            return 0.0
        toward = other if who == self.me else who
        held = self.wrestler.heat.get(toward, 0)
        if effect.effect == "spark":
            return 0.5 * (held < effect.amount)
        gain = max(min(held + effect.amount, self.state.settings.heat_cap), 0) - held
        # Heat pays at the top of the track, so the hotter a rivalry is the more the next point is worth.
        return gain * (HEAT + 0.15 * held) + 0.3 * (effect.effect == "heat_both")

    def _control(self, who: str) -> float:
        if not self.match or not self.match.bell or not self.side:
            return 0.0
        ours, spell = self.match.control in self.side, self.view.tally.spell
        if who in self.side:
            return 0.0 if ours else 1.2 + 0.6 * min(spell, 4)
        # A good worker lets the other side back in.
        return min(0.7 * spell - 2.2, 0.5) if ours else 0.0

    def _client(self, who: str) -> float:
        client = self.state.wrestlers[who]
        if casting.client_of(self.state, self.me):
            return -6.0
        return 4 + 0.3 * client.audience + 2 * (self.state.is_face(who) != self.heel) - 4 * client.npw

    def counter(self, name: str) -> float:
        """The worth of a point on a counter: its share of whatever the counter unlocks."""
        if name not in self._counters:
            self._counters[name] = worth = 0.0  # A move that feeds its own counter is not counted twice.
            held, book = conditions.counter(self.state, self.me, name), self.view.book
            for move in (
                book.moves[key] for key in repertoire.extra_moves(self.state, self.wrestler) if key in book.moves
            ):
                needed = move.cost.counters.get(name) or _threshold(move.needs, name)
                if needed and held < needed:
                    rival = next(iter(casting.opponents(self.state, self.me)), None)
                    worth += 0.9 * self.move(Cast(self.me, target=rival), move) / needed
                worth += 0.7 * sum(patch.amount for patch in move.standing if _threshold(patch.when, name) > held)
            self._counters[name] = max(min(worth, 2.5), -2.5)
        return self._counters[name]

    def win(self, who: str | None) -> float:
        """The worth of this fall going to `who`, next to how things stand as far as anyone knows."""
        if not self.match or not self.side:
            return 0.0
        stake = WIN + 3.0 * bool(self.match.title)
        if (finish := self.match.finish) is None:
            # Nobody pays much to change a finish that may be theirs already.
            return stake * (0.25 if who in self.side else -0.6)
        return stake * ((who in self.side) - (finish.winner in self.side))

    def _in_the_ring(self, cast: Cast, effect: Effect, who: str) -> float:
        if not (match := self.match) or not self.side:
            return 0.0
        ours, late = who in self.side, self.view.lateness(match)
        match effect.effect:
            case "override" if effect.what == "no_contest":
                return self.win(None) - 1 + 2.5 * bool(match.finish and match.finish.winner not in self.side)
            case "override":
                return self.win(who) * (0.7 if ours and not self.heel else 1)
            case "book_result":
                return WIN / 2
            case "fall" if cast.move == FINISHER and finishes.mode(match) == "open":
                return 0.0
            case "fall":
                return WIN if ours else -WIN / 2
            case "end_match":
                return WIN if ours else 4.2 * self.heel * min(late, 1) - WIN
            case "eliminate":
                return -WIN + late if ours else 1.3 + 2 * late
            case "crown":
                return 3.0 if ours else -2.0 * (match.king in self.side)
            case "victory_attempt" | "false_finish":
                return 6 * late - 2 if ours else -1.5
            case "bad_shit":
                return 2.0
            case "tag":
                legal = self.me in match.legal
                return min(self.view.tally.spell, 2) - 0.8 if legal else 1.5
        return EFFECTS[effect.effect].worth


def _threshold(needs: tuple[str, ...], counter: str) -> int:
    """How much of a counter these conditions ask for."""
    for need in needs:
        kind, _, rest = need.partition(":")
        name, _, least = rest.partition(":")
        if kind == "counter" and name == counter:
            return int(least or 1)
    return 0


@lru_cache(maxsize=256)
def _chances(bonus: int, momentum: int) -> tuple[float, ...]:
    return tuple(map(float, odds(bonus, momentum)))
