"""A promotion with two guest Creatives, and a way to fill any one's office with secrets."""

from random import Random

from kayfabe.booking.drafting import draft
from kayfabe.engine.model.seats import CREATIVE, Seat
from tests.support.show import BRICK, DUTCH, IVY, LUNA, Night

KINDS = ("npw", "notes", "storyline", "story_notes", "on_deck", "label", "plan_notes", "reason", "angle", "later")
MARKERS = {kind: f"Zqx{kind.replace('_', '')}" for kind in KINDS}
HIDDEN = MARKERS["npw"].lower()


class Circuit(Night):
    """Episode 2 is next. `ana` plays Luna, and `ben` plays Brick."""

    def __init__(self):
        super().__init__()
        self.do("start_episode")
        self.do("end_episode")
        self.settle()
        self.do("list_show", "new", episode=6, name="Winter War", finale=True)
        self.ana, self.ben = (Seat("creative", guest=self.seat(who).player) for who in (LUNA, BRICK))

    def give(self, episode, seat):
        self.do("assign_night", str(episode), player=seat.guest or "-")

    def by(self, seat, action, item="", /, **args):
        return self.table.do(seat, action, str(item), **args)

    def office(self, seat):
        return self.table.view(seat).office

    def plan(self, seat, *sides, **args):
        self.by(seat, "plan", "match", sides=[[who] for who in sides], **args)
        return self.office(seat).card[-1].id

    def scheme(self, seat, marked=True):
        """Every kind of secret, for a Creative who books Episodes 2 and 5. Gives the id of a Wrangle on the first."""
        words = MARKERS if marked else dict.fromkeys(KINDS, "Other")
        surprise, winner = words["npw"].lower(), BRICK if marked else LUNA
        self.by(seat, "add_npw", name=words["npw"], hidden=True)
        self.by(seat, "save_notes", LUNA, notes=words["notes"])
        self.by(seat, "save_storyline", "new", name=words["storyline"], who=[surprise], notes=words["story_notes"])
        self.by(seat, "add_idea", LUNA, text=words["on_deck"])
        self.by(seat, "hold", "apart", who=[LUNA, surprise if marked else DUTCH], episode="5")
        late = [IVY, surprise, DUTCH][:: 1 if marked else -1]
        private = {"notes": words["plan_notes"], "reason": words["reason"]}
        wrangle = self.plan(seat, LUNA, BRICK, *late, stipulations=["regal_wrangle"], winner=winner, **private)
        self.by(seat, "plan_angle", f"{wrangle}-turn", who=winner, notes=words["angle"])
        self.plan(seat, IVY, surprise, label=words["label"])
        announced = self.plan(seat, LUNA, BRICK, winner=winner, episode="5", notes=words["later"])
        self.by(seat, "announce", announced)
        if marked:
            self.by(seat, "hold", "title", title="iron_crown", episode="5")
            self.table.submit(seat, draft(self.table, Random(1), episode=5, present=[IVY, DUTCH], seat=seat))
        return wrangle


def under_way(author, marked=True):
    """`author` is "founder" or "ana", and is running Episode 2. Each of the others has a night to come."""
    night = Circuit()
    seat = night.ana if author == "ana" else CREATIVE
    for episode in (2, 5):
        night.give(episode, seat)
    night.give(4, night.ben)
    wrangle = night.scheme(seat, marked)
    night.by(seat, "start_episode")
    night.by(seat, "angle", "contract", who=IVY)
    if marked:
        night.play(IVY, "ask_cash_in")
    night.by(seat, "start", wrangle)
    night.by(seat, "ring_bell")
    return night
