"""The automated Creative between segments: it books the night, starts what is next, and goes off the air."""

from collections.abc import Iterator
from itertools import pairwise

from kayfabe.booking.bindings import Bindings, to_come
from kayfabe.booking.night import MAIN_EVENT_LABEL, closing_stretch, main_event
from kayfabe.booking.supporting import thrives_on_losing
from kayfabe.bots import office
from kayfabe.bots.sight import QUICK, SCENE, UNSEEN, Act, Sight, act
from kayfabe.engine.errors import Refused
from kayfabe.engine.model.office import Plan
from kayfabe.engine.model.seats import CREATIVE

SEASON = 10
BIG_SHOW = 5
"""Every so many Episodes, the night ends with everyone in one match."""
_MOST_MATCHES = 4
"""A card this long gets no more for a bot's sake."""


class Showrunner:
    def __init__(self, unattended: bool) -> None:
        self._unattended = unattended
        self._drafted: dict[tuple[int, int], int] = {}

    def ideas(self, sight: Sight) -> Iterator[Act | None]:
        """What to do next, best first. Each is the fallback for when the table refuses those before it."""
        if not sight.state.episode.on_air:
            yield office.keep_roster(sight)
            yield _open(sight) if self._unattended else None
        elif sight.state.episode.phase == "live":
            yield office.pay_off(sight)
            yield from office.settle_todos(sight)
            yield from self._run_the_card(sight)

    def _run_the_card(self, sight: Sight) -> Iterator[Act | None]:
        desk = sight.desk
        if not desk.card:
            yield _prepare(sight)
            yield self._book(sight)
        elif not desk.office.aired:
            yield _big_show(sight)
            yield _trim(sight)
        number = sight.state.episode.number
        waiting, closer = to_come(desk, number), main_event(desk.card)
        # The last call for a match is just before the main event. One that is owed after that waits a week.
        last_call = waiting == closing_stretch(desk, number) and not (closer and closer.id in desk.office.aired)
        if last_call and _owes_more(sight, waiting):
            yield self._book(sight)
        if waiting:
            yield _cold_open(sight, waiting[0])
            yield _start(sight, waiting[0])
            yield _skip(waiting[0])
        else:
            yield office.lay_to_rest(sight)
            yield _close(sight)

    def _book(self, sight: Sight) -> Act | None:
        """Once for each point in the show, so that a match which was skipped is not booked again and again."""
        now = (sight.state.episode.number, sight.state.episode.segments)
        if self._drafted.get(now, sight.seq) != sight.seq:
            return None
        self._drafted = {now: sight.seq}
        try:
            batch = sight.draft()
        except Refused:
            return None
        return Act(CREATIVE, batch, UNSEEN) if batch else None


def _open(sight: Sight) -> Act | None:
    episode = sight.state.episode
    if episode.phase == "first_night" and episode.step != "heat":
        offer = sight.offer(None, "go_to_step", "heat")
        return act(None, offer, QUICK) if offer else None
    new_season = {"new_season": True} if episode.number and episode.number % SEASON == 0 else {}
    offer = sight.offer(None, "start_episode")
    return act(None, offer, SCENE, **new_season) if offer else None


def _prepare(sight: Sight) -> Act | None:
    if not sight.state.titles:
        return act(None, "save_title:_new", QUICK, name="World Championship")
    return office.keep_storylines(sight)


def _owes_more(sight: Sight, waiting: list[Plan]) -> bool:
    """Whether a match was promised for tonight, or someone who came late or lost an opponent has none."""
    desk, number = sight.desk, sight.state.episode.number
    booked = sight.tally.wrestled | {who for plan in waiting if plan.kind == "match" for who in plan.cast}
    left_out = (each.id for each in sight.state.player_wrestlers() if each.present and not each.too_hurt)
    settled = {todo for plan in waiting for todo in plan.settles}
    promised = [
        todo.who or ""
        for todo in desk.office.todos
        if todo.terms in ("match_tonight", "main_event") and todo.episode == number and todo.id not in settled
    ]
    matches = sum(plan.kind == "match" and not plan.skipped for plan in desk.card)
    if sight.people_among((*promised, *(who for who in left_out if who not in booked))):
        return matches <= _MOST_MATCHES
    return bool(promised) and matches < _MOST_MATCHES


def _big_show(sight: Sight) -> Act | None:
    desk, rng = sight.desk, sight.rng
    crowded = [key for key, each in sight.book.stipulations.items() if not each.format.teams]
    if sight.state.episode.number % BIG_SHOW or any(len(plan.sides) > 2 for plan in desk.card):
        return None
    bindings = Bindings(desk, sight.book, sight.state.episode.number)
    fit = [each for each in sight.state.wrestlers.values() if each.available and not each.too_hurt]
    fit = [each for each in fit if each.id not in bindings.rivals]
    players = [each.id for each in fit if not each.npw]
    entrants = [*players, *[each.id for each in fit if each.npw][:3]]
    if len(entrants) < 4 or not players or not crowded:
        return None
    if closer := main_event(desk.card):
        return act(None, f"edit_plan:{closer.id}", UNSEEN, label="")
    rng.shuffle(entrants)
    players = [who for who in players if not thrives_on_losing(sight.book, desk.roster[who].moves)] or players
    key = rng.choice(crowded)
    winner = rng.choice(players) if sight.book.stipulations[key].format.bookable and sight.chance(0.6) else None
    return act(
        None, "plan:match", UNSEEN, sides=[[who] for who in entrants], stipulations=[key], winner=winner,
        label=MAIN_EVENT_LABEL, reason="A big show ends with everyone in the ring.",
    )  # fmt: skip


def _trim(sight: Sight) -> Act | None:
    """A long card loses a bots' match that nothing hangs on. One that was owed stays owed."""
    card = to_come(sight.desk, sight.state.episode.number)
    matches = [plan for plan in card if plan.kind == "match"]
    if len(matches) <= _MOST_MATCHES:
        return None
    spare = [
        plan
        for plan, after in pairwise(card)
        if plan in matches[:-1] and not plan.title and not sight.people_among(plan.cast)
        if after.kind == "match" or not set(after.who) & set(plan.cast)
    ]
    cut = min(spare, key=lambda plan: sum(not sight.desk.roster[who].npw for who in plan.cast), default=None)
    return act(None, f"drop_plan:{cut.id}", UNSEEN) if cut else None


def _cold_open(sight: Sight, first: Plan) -> Act | None:
    """The first show opens with people on the mic, whatever the card says."""
    state = sight.state
    people = [each for each in state.player_wrestlers() if each.present and sight.is_person(each.id)]
    if state.episode.number > 1 or state.episode.segments or not people:
        return None
    if first.kind != "match" and sight.people_among(first.who):
        return None
    heat = people[0].heat
    rival = max((who for who in heat if state.wrestlers[who].available), key=heat.__getitem__, default=people[0].id)
    who = list(dict.fromkeys((*(each.id for each in people[:3]), rival)))
    return act(None, "start_now:segment", QUICK, kind="interview", who=who, label="Opening the show")


def _skip(plan: Plan) -> Act:
    return act(None, f"skip_plan:{plan.id}", UNSEEN)


def _start(sight: Sight, plan: Plan) -> Act | None:
    """Starts it, once it honours whatever has happened since it was booked. None if it cannot be mended."""
    wrestlers, edit = sight.state.wrestlers, f"edit_plan:{plan.id}"
    stipulations = [key for key in plan.stipulations if key in sight.book.stipulations]
    stakes = [key for key in plan.stakes if key in sight.book.stakes]
    if (*stipulations, *stakes) != (*plan.stipulations, *plan.stakes):
        return act(None, edit, UNSEEN, stipulations=stipulations, stakes=[k for k in stakes if k != "championship"])
    if (title := sight.state.titles.get(plan.title or "")) and title.retired:
        return act(None, edit, UNSEEN, title=None)
    here = [who for who in plan.cast if sight.desk.roster[who].available]
    if plan.kind != "match" and here and len(here) < len(plan.who):
        return act(None, edit, UNSEEN, who=here)
    if plan.kind == "match":
        own = (each for each in sight.state.lasting if each.other is None)
        binds: set[tuple[str, str]] = {(e.who, rule.binds) for e in own if (rule := sight.book.lasting.get(e.kind))}
        for who in plan.cast:
            if (who, "avoid") in binds or who not in here or sight.desk.roster[who].too_hurt:
                return _substitute(sight, plan, who)
        if title and title.holders and not set(title.holders) & set(plan.cast):
            return act(None, edit, UNSEEN, title=None)
        # Someone who runs their own booking is taken to want the win.
        promised = _sides_bound(plan, binds, "win") or _sides_bound(plan, binds, "consult")
        if promised and plan.finishes and (last := plan.finishes[-1]) and last.winner not in promised:
            falls = len(plan.finishes)
            return act(None, edit, UNSEEN, **{f"winner_{n + 1}" if n else "winner": promised[0] for n in range(falls)})
        if terms := _demanded_terms(sight, plan, bool(promised)) or (None if promised else _prove_it(sight, plan)):
            return terms
    offer = sight.offer(None, "start", str(plan.id))
    return act(None, offer, SCENE) if offer and any(who in wrestlers for who in plan.cast) else None


def _sides_bound(plan: Plan, binds: set[tuple[str, str]], how: str) -> list[str]:
    return [side[0] for side in plan.sides if any((who, how) in binds for who in side)]


def _substitute(sight: Sight, plan: Plan, out: str) -> Act | None:
    """An NPW takes the place, if that leaves a player in the match."""
    roster = sight.state.wrestlers
    spare = [each for each in roster.values() if each.npw and each.active and not each.too_hurt]
    spare = [each for each in spare if each.id not in plan.cast]
    if not spare or all(sight.desk.roster[who].npw for who in plan.cast if who != out):
        return None
    stand_in = min(spare, key=lambda each: each.id in sight.tally.wrestled).id
    swap = {out: stand_in}
    winners = {
        f"winner_{fall + 1}" if fall else "winner": swap.get(finish.winner, finish.winner)
        for fall, finish in enumerate(plan.finishes)
        if finish and finish.winner
    }
    sides = [[swap.get(who, who) for who in side] for side in plan.sides]
    return act(None, f"edit_plan:{plan.id}", UNSEEN, sides=sides, control=None, **winners)


def _demanded_terms(sight: Sight, plan: Plan, promised: bool) -> Act | None:
    """A stipulation that someone in this match won tonight goes on it, if it has none."""
    if plan.stipulations or plan.stakes or len(plan.sides) > 2:
        return None
    for todo in sight.desk.office.todos:
        if todo.kind == "stipulation" and todo.who in plan.cast and todo.id not in plan.settles:
            fitting = {
                key: each
                for key, each in sight.book.stipulations.items()
                if each.format.teams and not each.format.consent and (each.format.bookable or not promised)
            }
            if keys := [todo.terms] if todo.terms in fitting else [] if todo.terms else list(fitting):
                key, live = sight.rng.choice(keys), {each.id for each in sight.desk.office.todos}
                settles = [str(each) for each in (*plan.settles, todo.id) if each in live]
                unbooked = {} if fitting[key].format.bookable else {"winner": None, "method": None}
                return act(None, f"edit_plan:{plan.id}", UNSEEN, stipulations=[key], settles=settles, **unbooked)
    return None


def _prove_it(sight: Sight, plan: Plan) -> Act | None:
    """Now and then a plain match against NPWs is left unbooked, to be won or lost in the ring."""
    against_npws = any(all(sight.desk.roster[who].npw for who in side) for side in plan.sides)
    if plan.stipulations or plan.stakes or len(plan.sides) > 2 or not against_npws:
        return None
    keys = [key for key, each in sight.book.stipulations.items() if each.format.teams and not each.format.bookable]
    if not keys or sight.whim_of(plan.cast, plan.episode) > 0.2:
        return None
    return act(None, f"edit_plan:{plan.id}", UNSEEN, stipulations=[sight.rng.choice(keys)], winner=None, method=None)


def _close(sight: Sight) -> Act | None:
    offer = sight.offer(None, "close_clock") or sight.offer(None, "end_episode")
    return act(None, offer, SCENE) if offer else None
