"""Book it for me: a whole card, as the commands that Creative would have sent."""

from collections.abc import Callable, Collection, Iterator
from random import Random

from kayfabe.booking import fixtures, obligations, patterns, running_order, surprise, terms
from kayfabe.booking.bindings import expected
from kayfabe.booking.night import A_FACE, A_HEEL, Bout, Night
from kayfabe.engine.batches import DRAFT, Batch
from kayfabe.engine.model.forms import Command
from kayfabe.engine.model.seats import CREATIVE, Seat
from kayfabe.engine.table import Table
from kayfabe.engine.views import CreativeView, creative_view
from kayfabe.engine.views.creatives import seen_by
from kayfabe.rules.book import Rulebook

RINGSIDE_CHANCE = 0.8
ENOUGH_NPWS = 4
"""Until there are this many face NPWs, or heels, a draft signs another sooner than repeat a match."""


def draft(
    table: Table,
    rng: Random,
    *,
    present: Collection[str] | None = None,
    episode: int | None = None,
    replace: bool = False,
    plain: bool = False,
    seat: Seat = CREATIVE,
) -> Batch | None:
    """`book_it` as one secret entry, which remembers who is not `present`. None if it would book nothing."""
    book, night = table.state.book, episode or table.state.episode.upcoming

    def script(copy: Table) -> Iterator[Command]:
        def look() -> CreativeView:
            return creative_view(seen_by(copy.state, seat))

        if present is not None:
            absent = [who for who in expected(look(), book, night) if who not in present]
            yield Command(f"expect_absences:{night}", {"absent": absent})
        yield from book_it(look, book, rng, present=present, episode=night, replace=replace, plain=plain)

    commands = table.rehearse(seat, script)
    return (
        Batch(DRAFT, commands=commands)
        if any(each.offer.startswith(("plan:", "plan_next:")) for each in commands)
        else None
    )


def book_it(
    look: Callable[[], CreativeView],
    book: Rulebook,
    rng: Random,
    *,
    present: Collection[str] | None = None,
    episode: int | None = None,
    replace: bool = False,
    plain: bool = False,
) -> Iterator[Command]:
    """Drafts the rest of an Episode's card: tonight's, unless `episode` is a later one's number.

    Submit each command as Creative before asking for the next. `present` narrows the players' wrestlers to book,
    and `replace` first deletes what has not aired, been announced or come from the promo board.
    A card on which everyone has a match gets only what is owed.
    A `plain` one has no stipulations or stakes thrown in for colour.
    """
    view = look()
    episode = episode or view.show.episode.upcoming
    if replace:
        announced = {each.id for each in view.show.league.announcements}
        for plan in view.office.card:
            kept = plan.id in view.office.aired or plan.announcement in announced or plan.post
            if plan.episode == episode and not kept:
                yield Command(f"drop_plan:{plan.id}")
        view = look()
    night = Night(view, book, rng, episode, present)
    fixtures.tournament_ties(night)
    fixtures.pay_offs(night)
    _bench_managers(night)
    obligations.blood_feuds(night)
    obligations.owed_matches(night)
    obligations.storyline_matches(night)
    fixtures.big_show_titles(night)
    patterns.fill(night)
    night.bouts.sort(key=lambda bout: bout.billing)
    for bout in sorted(night.bouts, key=lambda bout: len(bout.cast)):
        yield from _cast_npws(night, bout, look)
    _send_managers_out(night)
    terms.choose(night, plain=plain)
    yield from running_order.commands(night)


def _bench_managers(night: Night) -> None:
    owed = obligations.open_todos(night, "book_match")
    called_out = {who for todo in owed if todo.terms != "client_match" for who in (todo.who, todo.against)}
    called_out |= {who for bout in night.bouts for who in bout.cast}
    for who in night.players:
        if not night.is_manager(who) or who in night.bindings.rivals or who in called_out:
            continue
        has_company = any(other != who and night.can_wrestle(other) for other in night.players)
        if any(who in plan.cast for plan in night.card) or (has_company and night.rng.random() < RINGSIDE_CHANCE):
            night.ringside.append(who)


def _send_managers_out(night: Night) -> None:
    """Books each Manager beside their client, or else to scout the main event."""
    for who in night.ringside:
        client = night.view.roster[who].client
        for bout in [each for each in night.bouts if client in each.cast] or night.bouts[-1:]:
            bout.ringside.append(who)


def _cast_npws(night: Night, bout: Bout, look: Callable[[], CreativeView]) -> Iterator[Command]:
    for side in bout.sides:
        for at, place in enumerate(side):
            if place not in (A_FACE, A_HEEL):
                continue
            if (npw := _best_npw(night, bout, side, place == A_FACE)) is None:
                before = night.view.roster
                yield surprise.npw(night.view, night.rng, "babyface" if place == A_FACE else "heel")
                night.view = look()
                npw = next(who for who in night.view.roster if who not in before)
            side[at] = npw


def _best_npw(night: Night, bout: Bout, side: list[str], face: bool) -> str | None:
    """Someone on the books who suits the place. A surprise is left for Creative to spring."""
    roster, show, cast, crowd = night.view.roster, night.view.show, bout.cast, len(bout.sides) > 4
    across = [who for other in bout.sides if other is not side for who in other if who in roster]
    pool = [
        who
        for who, each in roster.items()
        if each.npw and not each.surprise and who not in cast and night.is_open(who)
        if who not in night.bindings.promised and (crowd or night.is_face(who) == face)
    ]
    others = [other for other in bout.sides if other is not side]
    partners = [who for who in side if who in roster]
    pool = [who for who in pool if not night.ahead.gives_away([[*partners, who], *others])]
    if len(cast) == 2:
        plenty = len(pool) >= ENOUGH_NPWS
        pool = [who for who in pool if not night.load(who)]
        pool = [who for who in pool if plenty or night.heat(who, across[0]) or not night.met_last_week(who, across[0])]
    belts = [title.holders for title in show.titles.values() if len(title.holders) == len(side)]
    groups = [*belts, *(team.members for team in show.teams.values())]

    def appeal(who: str) -> float:
        story = max((night.heat(who, other) - 2.5 * night.met_lately(who, other) for other in across), default=0)
        partnered = any(who in group and other in group for group in groups for other in side)
        champion = any(who in holders for holders in belts)
        return story + 5 * partnered + 1.5 * champion - night.load(who) + 2 * night.rng.random()

    return max(pool, key=appeal, default=None)
