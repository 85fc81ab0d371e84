"""All that a bot goes by, and what it hands back."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property
from hashlib import blake2b
from random import Random
from typing import Any, NamedTuple

from kayfabe.booking import drafting
from kayfabe.bots.tally import Tally
from kayfabe.engine.actions.show.hosting import automated
from kayfabe.engine.model.forms import Area, Command, Offer
from kayfabe.engine.model.match import Match
from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.model.seats import CREATIVE, SPECTATOR, Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.model.steps import Pick
from kayfabe.engine.show import ladder
from kayfabe.engine.table import Table
from kayfabe.engine.views import CreativeView

UNSEEN, QUICK, BEAT, SCENE, CHANCE = 0.0, 1.0, 2.5, 3.5, 5.0
"""Pauses, in seconds: secret prep, a small step, a move, a change of scene, and time for a person to step in."""
SHORTEST_STINT = 3
"""Beats between one tag and the same team's next."""
FEATURED, EXTRA = 10, 4
"""In a career, the beats of the match that a lone person's night is built on, and of anyone's other match."""


class Act(NamedTuple):
    """Something that a bot wants to do."""

    seat: Seat
    command: Command
    pause: float = BEAT
    """Seconds to wait first, so that people can follow. It is 0 for prep, whose timing must show nothing."""
    reactable: bool = False
    """Whether a person could usefully get in first: a Put Over, an Interrupt, a Run-In, a word of their own."""


class BotView:
    """What the bots know of the table. `state` is rebuilt from a spectator's view, so it holds no secret."""

    def __init__(self, table: Table, tally: Tally, rng: Random) -> None:
        show = table.view(SPECTATOR).show
        self._table = table
        self.seq = table.seq
        self.tally = tally
        self.rng = rng
        self.waiting = show.waiting
        self.auto = show.promotion.auto_creative
        self.state = State(
            show.promotion, show.episode, show.players, show.wrestlers, show.titles, show.teams, show.lasting,
            show.owed, show.match, roll=show.roll, result=show.result, stroke=show.stroke, packs=table.state.packs,
            timed=show.timed, league=table.state.league, career=table.state.career,
        )  # fmt: skip
        self.book = self.state.book

    @cached_property
    def creative(self) -> CreativeView:
        """Creative's view. Nothing that runs a match reads it."""
        return self.look()

    @property
    def whole_state(self) -> State:
        """Secrets and all, for Creative's part in a career. Nothing that runs a match reads it."""
        return self._table.state

    def rehearse(self, script: Callable[[Table], Iterable[Command]]) -> tuple[Command, ...]:
        """As Creative, on a copy of the table."""
        return self._table.rehearse(CREATIVE, script)

    @property
    def pick(self) -> Pick:
        """The list that the table is waiting on. It is no secret: the move and its options are in the rules."""
        step = self._table.state.prompt
        assert isinstance(step, Pick)
        return step

    def look(self) -> CreativeView:
        view = self._table.view(CREATIVE)
        assert isinstance(view, CreativeView)
        return view

    def draft(self) -> Command | None:
        """The rest of tonight's card, if there is anything to book."""
        return drafting.draft(self._table, Random(self.rng.random()))

    def offers(self, who: str | None, area: Area) -> list[Offer]:
        """The enabled offers of a wrestler's seat, or of Creative's for None."""
        return [offer for offer in self._table.offers(_seat(who), area) if offer.why_not is None]

    def offers_of(self, who: str | None, action: str) -> list[Offer]:
        return [offer for offer in self._table.offers_of(_seat(who), action) if offer.why_not is None]

    def offer(self, who: str | None, action: str, item: str | None = None) -> Offer | None:
        return next((offer for offer in self.offers_of(who, action) if item in (None, offer.item)), None)

    def is_bot(self, who: str | None) -> bool:
        return who in self.state.wrestlers and automated(self.state, self.state.wrestlers[who])

    def is_person(self, who: str | None) -> bool:
        return who in self.state.wrestlers and not self.state.wrestlers[who].npw and not self.is_bot(who)

    def bots(self) -> list[Wrestler]:
        return [each for each in self.state.player_wrestlers() if automated(self.state, each)]

    def people_among(self, everyone: Iterable[str]) -> bool:
        return any(map(self.is_person, everyone))

    def chance(self, of: float) -> bool:
        return self.rng.random() < of

    def whim_of(self, *occasion: object) -> float:
        """A number from 0 to 1 that is the same every time this occasion comes up, even after a restart."""
        return blake2b(repr(occasion).encode(), digest_size=1).digest()[0] / 256

    def unheard(self, lines: Sequence[str]) -> str:
        """One of these lines that nobody has used tonight, or an empty string when all have been."""
        start = self.rng.randrange(len(lines)) if lines else 0
        return next((line for line in (*lines[start:], *lines[:start]) if signature(line) not in self.tally.heard), "")

    def just_tagged(self, who: str) -> bool:
        """Whether their team's legal wrestler has only now come in, and should be left to wrestle a while."""
        legal = self.state.match.legal_for(who) if self.state.match else None
        since = self.tally.tagged_in.get(legal or "")
        return since is not None and self.tally.beats - since < SHORTEST_STINT

    def length(self, match: Match) -> int:
        """The beats that this fall deserves. It goes by the size of the match, and never by its finish."""
        people, crowd = list(filter(self.is_person, match.wrestlers)), len(match.wrestlers) - 2
        career = bool(people and self.state.career.since)
        if career and all(self._is_extra(match, who) for who in people):
            whole = EXTRA + crowd
        elif career and len(self.state.players) == 1:
            whole = FEATURED + match.id % 2 + crowd
        else:
            whole = 6 + match.id % 4 + 2 * (crowd + bool(match.title) + bool(people))
        return whole if match.format.falls == 1 else whole // 3 + 1 if career else whole // 2 + 1

    def _is_extra(self, match: Match, who: str) -> bool:
        """Whether it is their second of the night. At a big show, a promised match warms up for the payoff."""
        tonight = self.state.episode.number
        if match.title:
            return False
        if not self.state.league.listing(tonight).big:
            return self.tally.wrestled[who] > 1
        deals = ladder.open_deals(self.state, who)
        promised = any(deal.episode == tonight and deal.other in match.wrestlers for deal in deals)
        return promised or (self.tally.wrestled[who] > 1 and who in self.tally.settled)

    def lateness(self, match: Match) -> float:
        """0 at the start of a fall, and 1 when it has run its length."""
        return (self.tally.beats - self.tally.fall_began) / self.length(match)


@cache
def signature(line: str) -> str:
    """What a line is known by in the log, whoever it names."""
    return max(re.split(r"\{\w+\}", line), key=len)


def _seat(who: str | None) -> Seat:
    return CREATIVE if who is None else Seat.of(who)


def act(who: str | None, offer: Offer | str, pause: float = BEAT, reactable: bool = False, /, **args: Any) -> Act:
    """An answer to an offer, or to one whose id is fixed. A person who could react is given time to."""
    command = Command(offer if isinstance(offer, str) else offer.id, args)
    return Act(_seat(who), command, max(pause, CHANCE) if reactable else pause, reactable)
