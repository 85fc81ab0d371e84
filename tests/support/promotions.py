"""Seeded random promotions, for testing the desk."""

from random import Random

from msgspec.structs import replace

from kayfabe.booking import surprise
from kayfabe.booking.drafting import book_it
from kayfabe.engine.model.office import Todo
from kayfabe.engine.model.roster import Lasting
from kayfabe.engine.model.seats import CREATIVE
from kayfabe.engine.table import Table

OWED = ("", "punishing_match", "main_event", "coldest_match", "team_match", "client_match")


def cast(*roles, gimmick="technician", **options):
    """A promotion whose players' wrestlers are a, b, c and so on, past its first night. `f` is a face, `h` a heel."""
    table = Table.new("Rust Belt Wrestling", **options)
    table.state = replace(table.state, episode=replace(table.state.episode, phase="between"))
    for name, role in zip("ABCDEFGHIJKLMNOPQRSTUVWXYZ", roles, strict=False):
        table.do(CREATIVE, "make_wrestler", gimmick, name=name, role="heel" if role == "h" else "babyface")
    return table


def change(table, who, **sheet):
    wrestlers = table.state.wrestlers
    table.state = replace(table.state, wrestlers={**wrestlers, who: replace(wrestlers[who], **sheet)})


def bind(table, kind, who, other=None):
    lasting = table.state.lasting
    table.state = replace(table.state, lasting=(*lasting, Lasting(9000 + len(lasting), kind, who, other)))


def owe(table, text, who, against=None, kind="book_match", terms=""):
    office = table.state.office
    todo = Todo(8000 + len(office.todos), kind, text, who, against, terms=terms)
    table.state = replace(table.state, office=replace(office, todos=(*office.todos, todo)))
    return todo.id


def draft(table, seed=0, **options):
    """Books it, and gives the plans that were added."""
    before = table.state.office.card
    for command in book_it(lambda: table.view(CREATIVE), table.state.book, Random(seed), **options):
        table.submit(CREATIVE, command)
    return [plan for plan in table.state.office.card if plan not in before]


def random_promotion(players, seed):
    """Mid-season, with NPWs, Heat, titles, teams, storylines, debts, injuries and lasting results."""
    rng = Random(seed)
    table = cast(*rng.choices("fh", k=players))
    ours = list(table.state.wrestlers)
    for _ in range(rng.choice((0, 2, 6))):
        table.submit(CREATIVE, surprise.npw(table.view(CREATIVE), rng))
    everyone = list(table.state.wrestlers)
    for who in ours:
        heat = {other: rng.randint(0, 4) for other in everyone if other != who and rng.random() < 0.4}
        change(table, who, heat=heat, audience=rng.randint(1, 3), injuries=9 * (rng.random() < 0.06))
    if rng.random() < 0.3:
        change(table, ours[0], moves=table.state.book.gimmicks["manager"].moves, client=rng.choice((None, ours[1])))
    for name, size in (("World Title", rng.randint(0, 1)), ("Tag Titles", 2)):
        if rng.random() < 0.6:
            table.do(CREATIVE, "save_title", "_new", name=name, tag=size > 1, holders=rng.sample(everyone, size))
    if rng.random() < 0.5:
        table.do(CREATIVE, "save_team", "_new", name="The Firm", members=rng.sample(everyone, 2))
    for number in range(rng.choice((0, 0, 1, 3))):
        who = rng.sample(everyone, rng.randint(1, min(5, len(everyone))))
        table.do(CREATIVE, "save_storyline", "new", name=f"Story {number}", who=who)
    for _ in range(rng.choice((0, 0, 1, 3))):
        terms = rng.choice(OWED)
        owe(table, "Book the match", rng.choice(ours), rng.choice((None, *everyone)), terms=terms)
    if rng.random() < 0.3:
        owe(table, "Add the stipulation they named", rng.choice(ours), kind="stipulation")
    kinds = [key for key, each in table.state.book.lasting.items() if each.binds]
    for kind in rng.choices(kinds, k=rng.choice((0, 1, 2, 5))):
        who = rng.choice(ours)
        paired = "{other}" in table.state.book.lasting[kind].text
        bind(table, kind, who, rng.choice([each for each in everyone if each != who]) if paired else None)
    return table


def big_promotion(players=6, npws=4):
    """Made by commands alone, so that a server can be seeded with it. It returns the table and its entries."""
    rng, entries = Random(5), []
    table = Table.new("Rust Belt Wrestling", on_entry=entries.append)
    gimmicks = list(table.state.book.gimmicks.items())
    for number in range(players):
        if number == len(gimmicks):
            table.do(CREATIVE, "start_episode")
            table.do(CREATIVE, "end_episode")
        key, gimmick = gimmicks[number % len(gimmicks)]
        table.do(CREATIVE, "make_wrestler", key, name=gimmick.names[number // len(gimmicks)], pronouns="they/them")
    for _ in range(npws):
        table.submit(CREATIVE, surprise.npw(table.view(CREATIVE), rng))
    return table, entries
