"""Every bot at a table, behind one question: what would any of them do next?"""

from random import Random

from kayfabe.bots import answers, careers, office, referee, wrestler
from kayfabe.bots.bot_view import Act, BotView
from kayfabe.bots.showrunner import Showrunner
from kayfabe.bots.stories import running
from kayfabe.bots.tally import Tally
from kayfabe.engine.batches import Batch
from kayfabe.engine.errors import Refused
from kayfabe.engine.table import Table

__all__ = ["Act", "Crew"]


class Crew:
    """The bot wrestlers of one table, and its Creative if `promotion.auto_creative`.

        crew = Crew(Random())
        while act := crew.next(table):
            table.submit(act.seat, act.command)

    `next` changes nothing and gives the same answer until the table changes, so a server can ask, wait for
    `act.pause` seconds, and ask again if a person got in first. It is None while the table waits on a person, or
    is paused. A new Crew picks up a show at any point, and an undo needs no notice.

    People hold the floor (`hosting.floor`) in their segments, entrances and spells of control, and when a finish
    goes against them, until they answer `carry_on`. The host starts each Episode, unless the Crew is `unattended`.
    """

    def __init__(self, rng: Random, *, unattended: bool = False) -> None:
        self._salt = rng.getrandbits(48)
        self._tally = Tally()
        self._unattended = unattended
        self._showrunner = Showrunner(unattended)

    def next(self, table: Table) -> Act | None:
        self._tally = self._tally.caught_up(table)
        view = BotView(table, self._tally, Random(self._salt + (table.seq << 48)))
        if view.state.promotion.paused:
            return None
        if view.waiting.prompt is not None:
            return answers.answer(view)
        if view.auto and (act := office.answer_claims(view)):
            return act
        if act := wrestler.owed_roll(view):
            return act
        if view.waiting.kind == "owed":
            return None
        if view.state.match:
            return referee.match_act(view, view.state.match)
        if view.state.episode.segment:
            if view.auto and (scripted := list(running.in_a_scene(view))):
                return next(filter(None, scripted), None)
            return referee.segment_act(view, view.state.episode.segment)
        if act := careers.tend(view, self._unattended):
            return act
        ideas = self._showrunner.ideas(view) if view.auto else ()
        return next((idea for idea in ideas if idea and _would_be_accepted(table, idea)), None)


def _would_be_accepted(table: Table, act: Act) -> bool:
    """Whether the table would accept the act. A plan outlives the people and rules that it names, so it may not."""
    if isinstance(act.command, Batch):
        return True  # It was rehearsed as it was made.
    try:
        table.rehearse(act.seat, lambda _: (act.command,))
    except Refused:
        return False
    return True
