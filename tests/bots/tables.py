"""Tables with bots at them, and a stand-in for a person."""

from random import Random

from kayfabe import CREATIVE, Seat, Table
from kayfabe.booking import surprise
from kayfabe.bots import league
from kayfabe.bots.crew import Crew
from kayfabe.engine.history.facts import Entry, SheetChanged

OVERPOWERED = """
id: too_much
name: Too much
format: 1
gimmicks:
  demigod:
    name: The <Demigod>
    stats: {look: 3, power: 3, real: 3, work: 2}
    base: 3
    moves: [bask]
moves:
  bask:
    name: Bask
    limit: {per: episode, times: 3}
    result: {do: [{effect: audience}, {effect: momentum, amount: 5}, {effect: advance}]}
"""


def seat_person(table, rng, name="Sam", host=True):
    table.do(CREATIVE, "add_player", name=name)
    seat = Seat("player", list(table.state.players)[-1], host=host)
    table.submit(seat, surprise.wrestler(table.offers_of(seat, "make_wrestler"), table.view(seat).show, rng))
    return seat


def hosted(seed, bots=3, people=1):
    """An automated Creative's table, with Episode 1 on the air."""
    rng = Random(seed)
    table = league.found("Test Wrestling", rng)
    seats = [seat_person(table, rng, f"Person {number}", not number) for number in range(people)]
    for _ in range(bots):
        league.sign_bot(table, rng)
    table.do(seats[0], "start_episode")
    return table, seats, Crew(rng)


def bot_match(gimmicks=("technician", "monster"), *, auto=False, seed=0, roles=("babyface", "heel"), packs=(), **terms):
    """Bots a, b... with a against b and the bell rung. Put dice in `table.loaded` to have them rolled next."""
    rng = Random(seed)
    table = league.found("Test Wrestling", rng, packs=packs) if auto or packs else Table.new("Test Wrestling")
    table.loaded = []
    table.dice = lambda: table.loaded.pop(0) if table.loaded else (rng.randint(1, 6), rng.randint(1, 6))
    for who, gimmick, role in zip("abcd", gimmicks, (*roles, "babyface", "heel"), strict=False):
        table.do(CREATIVE, "make_wrestler", gimmick, name=who.upper(), role=role)
        table.do(CREATIVE, "set_bot", who)
    table.do(CREATIVE, "start_episode")
    table.do(CREATIVE, "start_now", "match", **{"sides": [["a"], ["b"]], "winner": "a", **terms})
    table.do(CREATIVE, "ring_bell")
    return table


def change(table, who, **sheet):
    table.entries.append(entry := Entry(table.seq + 1, "test", "sheet", (SheetChanged(who, sheet),)))
    table.state = Table([entry], snapshot=table.snapshot._replace(state=table.state)).state


def run(table, crew, most=2000, until=lambda: False):
    """Lets the bots play until they have to wait, and gives what they did."""
    done = []
    while not until() and (act := crew.next(table)):
        table.submit(act.seat, act.command)
        done.append(act)
        assert len(done) < most
    return done
