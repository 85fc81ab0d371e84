"""What binds Creative's booking: lasting results, injuries and absences."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

from kayfabe.engine.history.places import decided_at
from kayfabe.engine.model.office import Plan, Todo
from kayfabe.engine.model.roster import Lasting, Wrestler
from kayfabe.engine.play.lasting import describe, evacuation
from kayfabe.engine.show.attendance import FULL_TABLE, coming
from kayfabe.engine.views import CreativeView
from kayfabe.rules.book import Rulebook
from kayfabe.rules.schema import Format
from kayfabe.rules.stipulations import combine
from kayfabe.text.lists import listed


def to_come(view: CreativeView, episode: int | None = None) -> list[Plan]:
    """The plans that are still to air, in running order: that Episode's, or every one's."""
    tonight, office = view.show.episode.upcoming, view.office
    plans = (plan for plan in office.card if plan.episode >= tonight and episode in (None, plan.episode))
    waiting = (plan for plan in plans if not plan.skipped and plan.id not in office.aired)
    return sorted(waiting, key=lambda plan: plan.episode)


def owed_sides(view: CreativeView, todo: Todo) -> list[list[str]]:
    """Whom an owed match is between. The place of an opponent who has gone is left open."""
    return [[who] for who in (todo.who, todo.against) if who in view.roster and view.roster[who].active]


def names(view: CreativeView, ids: Iterable[str]) -> str:
    return listed(view.roster[who].name for who in ids)


class Bindings:
    """The lasting results and absences that limit one Episode's card."""

    def __init__(self, view: CreativeView, book: Rulebook, episode: int) -> None:
        self._view, self._book, self._episode = view, book, episode
        now = view.show.episode
        self._live = now.on_air and episode == now.number
        self.rivals: dict[str, list[str]] = {}
        """Who may face only whom."""
        self.promised: set[str] = set()
        self.forfeiting: set[str] = set()
        self.excused: set[str] = set()
        self.due_next: list[str] = []
        self.in_force = [each for each in view.show.lasting if self._holds(each)]
        for each in self.in_force:
            match book.lasting[each.kind].binds:
                case "opponent" if each.other:
                    self.rivals.setdefault(each.who, []).append(each.other)
                    self.rivals.setdefault(each.other, []).append(each.who)
                case "win":
                    self.promised.add(each.who)
                case "lose":
                    self.forfeiting.add(each.who)
                case "avoid":
                    self.excused.add(each.who)
                case "appear":
                    self.due_next.append(each.who)

    def _holds(self, lasting: Lasting) -> bool:
        rule, show = self._book.lasting.get(lasting.kind), self._view.show
        if rule is None or not rule.binds:
            return False
        if not all(self._view.roster[who].active for who in (lasting.who, lasting.other) if who):
            return False
        if rule.until in ("episode_end", "next_segment"):
            return self._episode == show.episode.upcoming
        if rule.until == "next_match" and show.match and lasting.who in show.match.wrestlers:
            return (lasting.episode, lasting.segment) >= (show.episode.number, show.episode.segments)
        return True

    def words(self, lasting: Lasting) -> str:
        return describe(self._book, lasting, lambda who: self._view.roster[who].name)

    def why_away(self, wrestler: Wrestler) -> str | None:
        """Why they cannot be on this Episode at all."""
        if not wrestler.active:
            return f"{wrestler.name} is no longer with the promotion."
        if self._live:
            gone = evacuation(self._book, self._view.show.lasting, wrestler)
            return gone if wrestler.available else f"{wrestler.name} is not here tonight."
        if wrestler.away >= self._episode - self._view.show.episode.number:
            return f"{wrestler.name} has to miss Episode {self._episode}."
        return None

    def why_not_wrestle(self, wrestler: Wrestler) -> str | None:
        """Why someone who is here has no match."""
        if wrestler.too_hurt:
            return f"{wrestler.name} is too hurt to wrestle."
        return f"{wrestler.name} has got out of wrestling tonight." if wrestler.id in self.excused else None

    def may_face(self, one: str, other: str) -> bool:
        """Whether the two may be opponents. Two who were both promised a win may not."""
        if one in self.promised and other in self.promised:
            return False
        return other in self.rivals.get(one, (other,)) and one in self.rivals.get(other, (one,))

    def to_consult(self, cast: tuple[str, ...], is_match: bool) -> list[str]:
        """Whose word Creative needs on a segment."""
        found = []
        for each in self.in_force:
            rule = self._book.lasting[each.kind]
            concerned = is_match and each.other in cast if each.other else each.who in cast
            if rule.binds == "consult" and (concerned or rule.until == "episode_end"):
                found.append(f"Ask first: {self.words(each)}.")
        return found

    def sets_own_terms(self, cast: tuple[str, ...]) -> bool:
        """Whether someone other than Creative chooses this match's stipulations."""
        return any(self._book.lasting[each.kind].binds == "consult" and each.other in cast for each in self.in_force)


def expected(view: CreativeView, book: Rulebook, episode: int) -> list[str]:
    """The players' wrestlers who could be on that Episode."""
    bindings, tonight = Bindings(view, book, episode), episode == view.show.episode.number
    players = (each for each in view.roster.values() if not each.npw and (tonight or not each.stand_in))
    return [each.id for each in players if bindings.why_away(each) is None]


def likely(view: CreativeView, book: Rulebook, episode: int) -> list[str]:
    """Who is coming, as Creative and the players have said.

    Until they say, it is everyone. When more could come than a table holds: those on the card, or else last time's.
    """
    could = expected(view, book, episode)
    if (said := coming(view.show.league, view.office, view.show.episode, episode, could)) is not None:
        return said
    if len(could) <= FULL_TABLE or episode == view.show.episode.number:
        return could
    could = [who for who in could if view.show.league.replies_for(episode).get(who, True)]
    booked = {who for plan in to_come(view, episode) for who in plan.cast}
    return [who for who in could if who in booked] or [who for who in could if view.roster[who].played] or could


def warnings(
    view: CreativeView, book: Rulebook, plan: Plan, *, now: bool = False, bindings: Bindings | None = None
) -> list[str]:
    """What Creative should know before running a plan: in its place on the card, or else last, or `now`.

    Pass its Episode's `bindings` to save working them out for each plan.
    """
    bindings = bindings or Bindings(view, book, plan.episode)
    consult = bindings.to_consult(plan.cast, plan.kind == "match")
    return [*breaches(view, book, bindings, plan, now=now), *_too_soon(view, plan), *consult]


def _too_soon(view: CreativeView, plan: Plan) -> Iterator[str]:
    for hold in view.office.holds_from(plan.episode + 1) if plan.kind == "match" else ():
        night = view.show.league.listing(hold.episode).title
        if hold.title and hold.title == plan.title:
            yield f"You reserved this title for {night}."
        elif hold.who and set(hold.who) <= set(plan.cast):
            yield f"You are keeping {names(view, hold.who)} apart until {night}."
    latest = max((decided_at(view.office, view.show.league, place) for place in plan.places), default=0)
    if latest > plan.episode:
        yield f"Who is in this will not be known until {view.show.league.listing(latest).title}."


def late_entrants(book: Rulebook, plan: Plan) -> tuple[str, ...]:
    """Those who do not start in the ring."""
    starters = format_of(book, plan).starters
    return sum(plan.sides[starters:], ()) if starters else ()


def format_of(book: Rulebook, plan: Plan) -> Format:
    """The format of the plan's match, without any stipulation that has since been deleted."""
    return combine(book, [key for key in plan.stipulations if key in book.stipulations]).format


def breaches(view: CreativeView, book: Rulebook, bindings: Bindings, plan: Plan, *, now: bool = False) -> list[str]:
    """The ways in which a plan goes against an absence, an injury, a lasting result or a title's holder."""
    cast = [view.roster[who] for who in plan.cast]
    earlier = _before(view, plan) if bindings.in_force and not now else []
    found = list(map(bindings.why_away, cast))
    if bindings.due_next and not earlier:
        due = (view.roster[who] for who in bindings.due_next if who not in plan.cast)
        found += [f"{each.name} must appear in the next segment." for each in due if not bindings.why_away(each)]
    if plan.kind == "match":
        found += map(bindings.why_not_wrestle, cast)
        found += _promises(view, book, bindings, plan, earlier) if bindings.in_force else ()
        found.append(_why_no_title(view, plan))
    return list(dict.fromkeys(filter(None, found)))


def _before(view: CreativeView, plan: Plan) -> list[Plan]:
    card = (each for each in to_come(view) if each.episode <= plan.episode)
    return list(takewhile(lambda each: each.id != plan.id, card))


def _promises(view: CreativeView, book: Rulebook, bindings: Bindings, plan: Plan, earlier: list[Plan]) -> Iterator[str]:
    wrestled = {who for each in earlier if each.kind == "match" for who in each.cast}
    for side in plan.sides:
        opponents = set(plan.cast) - set(side)
        for who in side:
            name = view.roster[who].name
            if who in bindings.rivals and not opponents <= set(bindings.rivals[who]):
                yield f"{name} may only face {names(view, bindings.rivals[who])} until their feud ends."
            if who in bindings.promised and who not in wrestled and booked_winners(book, plan) != side:
                yield f"{name} was promised a win in their next match."
            if who in bindings.forfeiting - wrestled - bindings.promised and booked_winners(book, plan) in ((), side):
                yield f"{name} must forfeit their next match."


def _why_no_title(view: CreativeView, plan: Plan) -> str | None:
    title = view.show.titles.get(plan.title or "")
    if title and title.holders and not plan.awaiting and not set(title.holders) & set(plan.cast):
        return f"The {title.name} cannot be at stake without {names(view, title.holders)}."
    return None


def booked_winners(book: Rulebook, plan: Plan) -> tuple[str, ...]:
    """The side that is booked to take the whole match, if one is."""
    needed = format_of(book, plan).falls
    won: list[tuple[str, ...]] = []
    for finish in plan.finishes:
        won += [side for side in plan.sides if finish and finish.winner in side]
        if won and won.count(won[-1]) == needed:
            return won[-1]
    return ()
