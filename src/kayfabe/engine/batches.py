"""Several commands that serve one intent. They make one entry, so a kill or a refusal leaves none of them half done."""

from kayfabe.engine import actions
from kayfabe.engine.actions.league import creatives
from kayfabe.engine.actions.prep import drafts
from kayfabe.engine.history.facts import Entry, EntryKind, Fact
from kayfabe.engine.model.forms import Command
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.play import Dice, Play
from kayfabe.engine.views.creatives import seen_by

DRAFT, QUICK_START = "book_it", "quick_start"
_KINDS: tuple[EntryKind, ...] = ("prep", "sheet", "play")


class Batch(Command, frozen=True):
    """`offer` names the intent, and each of `commands` answers an offer. Only the server can send one."""

    commands: tuple[Command, ...] = ()
    label: str = ""
    """What undo calls it, if any of it is play."""


def decide(before: State, seat: Seat, batch: Batch, dice: Dice, seq: int) -> tuple[Entry, State]:
    """What the commands would do together. Raises `Refused` if any one of them is."""
    state, kind = before, _KINDS[0]
    facts: list[Fact] = []
    for command in batch.commands:
        entry, state = actions.decide(state, seat, command, dice, seq)
        facts += entry.facts
        kind = max(kind, entry.kind, key=_KINDS.index)
    if batch.offer == DRAFT:
        play = Play(seen := seen_by(before, seat), seat, dice, "prep")
        drafts.adopt(play, seen_by(state, seat))
        entry = Entry(seq, DRAFT, play.kind, play.close(), batch.id)
        return (entry, play.state) if seen is before else creatives.merged(before, seen.creative, play, entry)
    return Entry(seq, batch.offer, kind, tuple(facts), batch.id, label=batch.label), state
