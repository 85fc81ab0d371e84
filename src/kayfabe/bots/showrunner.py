"""The automated Creative between segments: it books the night, starts what is next, and goes off the air.

Where people play, it runs a career (`stories`). A league of bots gets the card that Book it for me would draft.
"""

from collections.abc import Iterator
from itertools import pairwise

from kayfabe.booking.bindings import Bindings, to_come
from kayfabe.booking.night import MAIN_EVENT_LABEL, closing_stretch, main_event
from kayfabe.booking.supporting import thrives_on_losing
from kayfabe.bots import office
from kayfabe.bots.bot_view import QUICK, SCENE, UNSEEN, Act, BotView, act
from kayfabe.bots.stories import running
from kayfabe.bots.stories.founding import SEASON
from kayfabe.engine.errors import Refused
from kayfabe.engine.model.office import Plan
from kayfabe.engine.model.seats import CREATIVE

BIG_SHOW = 5
"""Every so many Episodes, the night ends with everyone in one match."""
_MOST_MATCHES = 4
"""A card this long gets no more for a bot's sake."""


class Showrunner:
    def __init__(self, unattended: bool) -> None:
        self._unattended = unattended
        self._drafted: dict[tuple[int, int], int] = {}

    def ideas(self, view: BotView) -> Iterator[Act | None]:
        """What to do next, best first. Each is the fallback for when the table refuses those before it."""
        if not view.state.episode.on_air:
            yield office.keep_roster(view)
            yield from running.between_episodes(view)
            yield _open(view) if self._unattended else None
        elif view.state.episode.phase == "live" and running.is_career(view.whole_state):
            yield from running.between_segments(view, _start)
            yield office.lay_to_rest(view)
            yield _close(view)
        elif view.state.episode.phase == "live":
            yield office.pay_off(view)
            yield from office.clear_todos(view)
            yield from self._run_the_card(view)

    def _run_the_card(self, view: BotView) -> Iterator[Act | None]:
        desk = view.creative
        if not desk.card:
            yield _prepare(view)
            yield self._book(view)
        elif not desk.office.aired:
            yield _big_show(view)
            yield _trim(view)
        number = view.state.episode.number
        waiting, closer = to_come(desk, number), main_event(desk.card)
        # The last call for a match is just before the main event. One that is owed after that waits a week.
        last_call = waiting == closing_stretch(desk, number) and not (closer and closer.id in desk.office.aired)
        if last_call and _owes_more(view, waiting):
            yield self._book(view)
        if waiting:
            yield _cold_open(view, waiting[0])
            yield _start(view, waiting[0])
            yield _skip(waiting[0])
        else:
            yield office.lay_to_rest(view)
            yield _close(view)

    def _book(self, view: BotView) -> Act | None:
        """Once for each point in the show, so that a match which was skipped is not booked again and again."""
        now = (view.state.episode.number, view.state.episode.segments)
        if self._drafted.get(now, view.seq) != view.seq:
            return None
        self._drafted = {now: view.seq}
        try:
            batch = view.draft()
        except Refused:
            return None
        return Act(CREATIVE, batch, UNSEEN) if batch else None


def _open(view: BotView) -> Act | None:
    episode = view.state.episode
    if episode.phase == "first_night" and episode.step != "heat":
        offer = view.offer(None, "go_to_step", "heat")
        return act(None, offer, QUICK) if offer else None
    new_season = {"new_season": True} if episode.number and episode.number % SEASON == 0 else {}
    offer = view.offer(None, "start_episode")
    return act(None, offer, SCENE, **new_season) if offer else None


def _prepare(view: BotView) -> Act | None:
    if not view.state.titles:
        return act(None, "save_title:_new", QUICK, name="World Championship")
    return office.keep_storylines(view)


def _owes_more(view: BotView, waiting: list[Plan]) -> bool:
    """Whether a match was promised for tonight, or someone who came late or lost an opponent has none."""
    desk, number = view.creative, view.state.episode.number
    booked = set(view.tally.wrestled) | {who for plan in waiting if plan.kind == "match" for who in plan.cast}
    left_out = (each.id for each in view.state.player_wrestlers() if each.present and not each.too_hurt)
    settled = {todo for plan in waiting for todo in plan.settles}
    promised = [
        todo.who or ""
        for todo in desk.office.todos
        if todo.terms in ("match_tonight", "main_event") and todo.episode == number and todo.id not in settled
    ]
    matches = sum(plan.kind == "match" and not plan.skipped for plan in desk.card)
    if view.people_among((*promised, *(who for who in left_out if who not in booked))):
        return matches <= _MOST_MATCHES
    return bool(promised) and matches < _MOST_MATCHES


def _big_show(view: BotView) -> Act | None:
    desk, rng = view.creative, view.rng
    crowded = [key for key, each in view.book.stipulations.items() if not each.format.teams]
    if view.state.episode.number % BIG_SHOW or any(len(plan.sides) > 2 for plan in desk.card):
        return None
    bindings = Bindings(desk, view.book, view.state.episode.number)
    fit = [each for each in view.state.wrestlers.values() if each.available and not each.too_hurt]
    fit = [each for each in fit if each.id not in bindings.rivals]
    players = [each.id for each in fit if not each.npw]
    entrants = [*players, *[each.id for each in fit if each.npw][:3]]
    if len(entrants) < 4 or not players or not crowded:
        return None
    if closer := main_event(desk.card):
        return act(None, f"edit_plan:{closer.id}", UNSEEN, label="")
    rng.shuffle(entrants)
    players = [who for who in players if not thrives_on_losing(view.book, desk.roster[who].moves)] or players
    key = rng.choice(crowded)
    winner = rng.choice(players) if view.book.stipulations[key].format.bookable and view.chance(0.6) else None
    return act(
        None, "plan:match", UNSEEN, sides=[[who] for who in entrants], stipulations=[key], winner=winner,
        label=MAIN_EVENT_LABEL, reason="A big show ends with everyone in the ring.",
    )  # fmt: skip


def _trim(view: BotView) -> Act | None:
    """A long card loses a bots' match that nothing hangs on. One that was owed stays owed."""
    card = to_come(view.creative, view.state.episode.number)
    matches = [plan for plan in card if plan.kind == "match"]
    if len(matches) <= _MOST_MATCHES:
        return None
    spare = [
        plan
        for plan, after in pairwise(card)
        if plan in matches[:-1] and not plan.title and not view.people_among(plan.cast)
        if after.kind == "match" or not set(after.who) & set(plan.cast)
    ]
    cut = min(spare, key=lambda plan: sum(not view.creative.roster[who].npw for who in plan.cast), default=None)
    return act(None, f"drop_plan:{cut.id}", UNSEEN) if cut else None


def _cold_open(view: BotView, first: Plan) -> Act | None:
    """The first show opens with people on the mic, whatever the card says."""
    state = view.state
    people = [each for each in state.player_wrestlers() if each.present and view.is_person(each.id)]
    if state.episode.number > 1 or state.episode.segments or not people:
        return None
    if first.kind != "match" and view.people_among(first.who):
        return None
    heat = people[0].heat
    rival = max((who for who in heat if state.wrestlers[who].available), key=heat.__getitem__, default=people[0].id)
    who = list(dict.fromkeys((*(each.id for each in people[:3]), rival)))
    return act(None, "start_now:segment", QUICK, kind="interview", who=who, label="Opening the show")


def _skip(plan: Plan) -> Act:
    return act(None, f"skip_plan:{plan.id}", UNSEEN)


def _start(view: BotView, plan: Plan) -> Act | None:
    """Starts it, once it honours whatever has happened since it was booked. None if it cannot be mended."""
    wrestlers, edit = view.state.wrestlers, f"edit_plan:{plan.id}"
    stipulations = [key for key in plan.stipulations if key in view.book.stipulations]
    stakes = [key for key in plan.stakes if key in view.book.stakes]
    if (*stipulations, *stakes) != (*plan.stipulations, *plan.stakes):
        return act(None, edit, UNSEEN, stipulations=stipulations, stakes=[k for k in stakes if k != "championship"])
    if (title := view.state.titles.get(plan.title or "")) and title.retired:
        return act(None, edit, UNSEEN, title=None)
    here = [who for who in plan.cast if view.creative.roster[who].available]
    if plan.kind != "match" and here and len(here) < len(plan.who):
        return act(None, edit, UNSEEN, who=here)
    if plan.kind == "match":
        own = (each for each in view.state.lasting if each.other is None)
        binds: set[tuple[str, str]] = {(e.who, rule.binds) for e in own if (rule := view.book.lasting.get(e.kind))}
        for who in plan.cast:
            if (who, "avoid") in binds or who not in here or view.creative.roster[who].too_hurt:
                return _substitute(view, plan, who)
        if title and title.holders and not set(title.holders) & set(plan.cast):
            return act(None, edit, UNSEEN, title=None)
        # Someone who runs their own booking is taken to want the win.
        promised = _sides_bound(plan, binds, "win") or _sides_bound(plan, binds, "consult")
        if not promised and (beaten := _sides_bound(plan, binds, "lose")):
            promised = [side[0] for side in plan.sides if side[0] not in beaten]
        if promised and plan.finishes and (last := plan.finishes[-1]) and last.winner not in promised:
            falls = len(plan.finishes)
            return act(None, edit, UNSEEN, **{f"winner_{n + 1}" if n else "winner": promised[0] for n in range(falls)})
        if terms := _demanded_terms(view, plan, bool(promised)) or (None if promised else _prove_it(view, plan)):
            return terms
    offer = view.offer(None, "start", str(plan.id))
    return act(None, offer, SCENE) if offer and any(who in wrestlers for who in plan.cast) else None


def _sides_bound(plan: Plan, binds: set[tuple[str, str]], how: str) -> list[str]:
    return [side[0] for side in plan.sides if any((who, how) in binds for who in side)]


def _substitute(view: BotView, plan: Plan, out: str) -> Act | None:
    """An NPW takes the place, if that leaves a player in the match."""
    roster = view.state.wrestlers
    spare = [each for each in roster.values() if each.npw and each.active and not each.too_hurt]
    spare = [each for each in spare if each.id not in plan.cast]
    if not spare or all(view.creative.roster[who].npw for who in plan.cast if who != out):
        return None
    stand_in = min(spare, key=lambda each: each.id in view.tally.wrestled).id
    swap = {out: stand_in}
    winners = {
        f"winner_{fall + 1}" if fall else "winner": swap.get(finish.winner, finish.winner)
        for fall, finish in enumerate(plan.finishes)
        if finish and finish.winner
    }
    sides = [[swap.get(who, who) for who in side] for side in plan.sides]
    return act(None, f"edit_plan:{plan.id}", UNSEEN, sides=sides, control=None, **winners)


def _demanded_terms(view: BotView, plan: Plan, promised: bool) -> Act | None:
    """A stipulation that someone in this match won tonight goes on it, if it has none."""
    if plan.stipulations or plan.stakes or len(plan.sides) > 2:
        return None
    for todo in view.creative.office.todos:
        if todo.kind == "stipulation" and todo.who in plan.cast and todo.id not in plan.settles:
            fitting = {
                key: each
                for key, each in view.book.stipulations.items()
                if each.format.teams and not each.format.consent and (each.format.bookable or not promised)
            }
            if keys := [todo.terms] if todo.terms in fitting else [] if todo.terms else list(fitting):
                key, live = view.rng.choice(keys), {each.id for each in view.creative.office.todos}
                settles = [str(each) for each in (*plan.settles, todo.id) if each in live]
                unbooked = {} if fitting[key].format.bookable else {"winner": None, "method": None}
                return act(None, f"edit_plan:{plan.id}", UNSEEN, stipulations=[key], settles=settles, **unbooked)
    return None


def _prove_it(view: BotView, plan: Plan) -> Act | None:
    """Now and then a plain match against NPWs is left unbooked, to be won or lost in the ring."""
    against_npws = any(all(view.creative.roster[who].npw for who in side) for side in plan.sides)
    if plan.slot or plan.stipulations or plan.stakes or len(plan.sides) > 2 or not against_npws:
        return None
    keys = [key for key, each in view.book.stipulations.items() if each.format.teams and not each.format.bookable]
    if not keys or view.whim_of(plan.cast, plan.episode) > 0.2:
        return None
    return act(None, f"edit_plan:{plan.id}", UNSEEN, stipulations=[view.rng.choice(keys)], winner=None, method=None)


def _close(view: BotView) -> Act | None:
    offer = view.offer(None, "close_clock") or view.offer(None, "end_episode")
    return act(None, offer, SCENE) if offer else None
