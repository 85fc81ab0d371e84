"""What an automated Creative does next in a career, between segments and in a scene."""

from collections.abc import Callable, Iterable, Iterator
from random import Random

from kayfabe.booking.bindings import to_come
from kayfabe.bots import office, wrestler
from kayfabe.bots.bot_view import BEAT, EXTRA, QUICK, SCENE, UNSEEN, Act, BotView, act
from kayfabe.bots.stories import airing, answering, founding, on_deck, plotting, prizes
from kayfabe.bots.stories.matchmaking import Card, Item
from kayfabe.engine.actions.show.hosting import floor
from kayfabe.engine.batches import Batch
from kayfabe.engine.career import scenes
from kayfabe.engine.errors import Refused
from kayfabe.engine.model.career import Slot
from kayfabe.engine.model.forms import Command
from kayfabe.engine.model.office import Plan
from kayfabe.engine.model.seats import CREATIVE
from kayfabe.engine.model.state import State
from kayfabe.engine.table import Table
from kayfabe.rules import stories

Mend = Callable[[BotView, Plan], Act | None]
"""Gives the next edit that a plan needs, or else its start."""

TROUBLE = 0.25
"""The share of nights on which a hard move against a person becomes a scene."""
SHORT_NIGHT, LONG_NIGHT = 15, 17
"""In moves by someone who plays alone. A night that ends short gains a scene, and a long one loses its loose last."""
MOST_MENDS, MOST_PLANS = 8, 40


def is_career(state: State) -> bool:
    """A night that began before there were rankings is finished as it was booked."""
    begun = state.episode.segments or any(plan.episode == state.episode.number for plan in state.office.card)
    return state.promotion.auto_creative and bool(state.players) and bool(state.career.since or not begun)


def _together(
    view: BotView, name: str, script: Callable[[Table], Iterable[Command]], pause: float = UNSEEN, label: str = ""
) -> Act | None:
    """None if the script does nothing, or any of it is refused."""
    try:
        commands = view.rehearse(script)
    except Refused:
        return None
    return Act(CREATIVE, Batch(name, commands=commands, label=label), pause) if commands else None


def between_episodes(view: BotView) -> Iterator[Act | None]:
    """On a first night, the rest of the roster is signed once the players have their Heat with one another."""
    state = view.whole_state
    if state.players and (state.episode.number or state.episode.step in ("last_week", "booking")):
        yield _honours(view)
        yield _together(view, "upkeep", lambda table: founding.upkeep(table, view.rng))


def _honours(view: BotView) -> Act | None:
    offer = view.offer(None, "induct")
    return act(None, offer, BEAT) if offer else None


def between_segments(view: BotView, mend: Mend) -> Iterator[Act | None]:
    """What to do next, best first, as far as the end of the card."""
    state, rng, desk = view.whole_state, view.rng, view.creative
    yield _honours(view)
    yield _end_blood_feud(view)
    yield _trouble(view)
    yield from (on_deck.followed_up(state, each) for each in office.clear_todos(view))
    if not desk.card:
        yield _together(view, "upkeep", lambda table: founding.upkeep(table, rng))
        yield _together(view, "plot", lambda table: plotting.plot(table, rng))
        yield _together(view, "book", lambda table: airing.book(table, Card(state, rng).whole()))
    waiting = to_come(desk, state.episode.number)
    if desk.card and not any(plan.kind == "match" or (plan.slot and plan.slot.chapter) for plan in waiting):
        yield prizes.cash_in(view)
    if waiting:
        yield None if _no_time_for(view, waiting[0]) else _start(view, waiting[0], mend)
        yield act(None, f"skip_plan:{waiting[0].id}", UNSEEN)
    elif len(desk.card) < MOST_PLANS and not _gave_up(desk.card):
        yield _together(view, "book", lambda table: airing.book(table, Card(state, rng).late() or _filler(view)))


def _alone(view: BotView) -> str | None:
    """The wrestler of someone who is playing alone."""
    players = view.state.players
    who = view.state.wrestler_of(next(iter(players))) if len(players) == 1 else None
    return who if who and view.is_person(who) and view.state.wrestlers[who].available else None


def _moves(view: BotView, who: str) -> int:
    return sum(count for (mover, _), count in view.tally.tonight.items() if mover == who)


def _no_time_for(view: BotView, plan: Plan) -> bool:
    if not (who := _alone(view)) or not plan.slot or plan.slot.pool not in ("after", "aftermath"):
        return False
    todos = view.creative.office.todos
    called = any((todo.who, todo.terms, todo.episode) == (who, "match_tonight", plan.episode) for todo in todos)
    return _moves(view, who) + called * EXTRA >= LONG_NIGHT


def _filler(view: BotView) -> list[Item]:
    had = any(plan.slot and plan.slot.pool in (on_deck.POOL, "last_chance") for plan in view.creative.card)
    if had or not (who := _alone(view)) or _moves(view, who) > SHORT_NIGHT:
        return []
    return [Item(Slot("after", who, view.rng.random(), pool=on_deck.POOL))]


def _gave_up(card: tuple[Plan, ...]) -> bool:
    """A late match that was skipped is not booked again."""
    return bool(card) and card[-1].skipped and card[-1].kind == "match"


def _end_blood_feud(view: BotView) -> Act | None:
    """One that bars every other opponent lasts for one match, so that it holds no story up."""
    state, result = view.state, view.state.result
    for each in state.lasting if result else ():
        rule, now = view.book.lasting.get(each.kind), (state.episode.number, view.tally.last_match)
        met = result and {each.who, each.other} == set(sum(result.sides, ()))
        if rule and rule.until == "feud_end" and met and (each.episode, each.segment) < now:
            return act(None, "end_feud", BEAT, who=each.who, other=each.other)
    return None


def _trouble(view: BotView) -> Act | None:
    """A hard move that lets a person choose its price. It waits for any scene that follows from their match."""
    state, card = view.whole_state, view.creative.card
    todo = next((t for t in state.office.todos if t.kind == "hard_move" and view.is_person(t.who)), None)
    had = any(plan.slot and plan.slot.pool == "trouble" for plan in card)
    spare = next((plan for plan in to_come(view.creative) if plan.slot and plan.slot.pool == "after"), None)
    if not todo or not spare or not spare.slot or spare.slot.hero != todo.who or had:
        return None
    if view.whim_of(todo.who, state.episode.number, "trouble") >= TROUBLE:
        return None
    slot = Slot("after", spare.slot.hero, spare.slot.luck, pool="trouble")
    commands = (airing.with_data(f"fill_slot:{spare.id}", slot), Command(f"dismiss:{todo.id}"))
    return _together(view, "book", lambda _: commands)


def _start(view: BotView, plan: Plan, mend: Mend) -> Act | None:
    """One entry, so that undo takes back whatever was settled along with the start."""
    slot = plan.slot
    if slot is None:
        return mend(view, plan)
    if airing.is_off(view.whole_state, plan):
        return None
    if plan.kind == "match":
        return _together(
            view, "start", lambda t: _start_match(view, t, plan.id, slot, mend), SCENE, "the start of the match"
        )
    if (chosen := airing.choose(view.whole_state, slot)) is None:
        return None

    def script(table: Table) -> Iterator[Command]:
        yield from airing.set_the_scene(table, plan, chosen)
        yield Command(f"start:{plan.id}")

    return _together(view, "start", script, SCENE, "the start of the segment")


def _start_match(view: BotView, table: Table, key: int, slot: Slot, mend: Mend) -> Iterator[Command]:
    def plan() -> Plan:
        return next(each for each in table.state.office.card if each.id == key)

    for _ in range(MOST_MENDS):
        if (step := mend(BotView(table, view.tally, Random(slot.luck)), plan())) is None:
            return
        if not step.command.offer.startswith("edit_plan"):
            break
        yield step.command
    yield Command(f"edit_plan:{key}", airing.terms(table.state, plan(), slot))
    yield Command(f"start:{key}")


def in_a_scene(view: BotView) -> Iterator[Act | None]:
    """Nothing at all for a segment that has no scene. Otherwise its last is what to do, which may be to wait."""
    state = view.whole_state
    intents = (each for each in state.career.intents if each.episode == state.episode.number and not each.answered)
    if intent := next(intents, None):
        # With a pause, someone who had already said that they were done would see the answer for only a moment.
        yield _together(view, "play_scene", lambda _: [airing.with_data("play_scene", answering.answer(state, intent))])
    if slot := scenes.due(state):
        yield _together(view, "play_scene", lambda _: airing.play(state, slot), UNSEEN)
    elif scenes.current(state) is None:
        return
    for who in filter(view.is_bot, scenes.deciding(state)):
        yield _decide(view, who)
    for who in filter(view.is_bot, state.episode.segment.who if state.episode.segment else ()):
        # The rest of the cast have had their lines.
        warming_up = state.wrestlers[who].player and who not in view.tally.wrestled
        if warming_up and not view.tally.turns[who] and (idea := wrestler.best_move(view, who)):
            yield wrestler.make(view, idea)
    offer = None if floor(state) else view.offer(None, "end_segment")
    alone = not view.people_among(state.episode.segment.who if state.episode.segment else ())
    yield act(None, offer, 2 * SCENE if alone else QUICK) if offer else None


def _decide(view: BotView, who: str) -> Act | None:
    """A bot that is minding someone's wrestler takes the option that commits them to least."""
    playing = scenes.current(view.whole_state)
    options = stories.scenes()[playing.key].options if playing else ()

    def commitment(place: int) -> int:
        option = options[place]
        return sum(map(bool, (option.injury, option.terms, option.team, option.join, option.finish == "lose")))

    offer = min(view.offers_of(who, "decide"), key=lambda offer: commitment(int(offer.item)), default=None)
    return act(who, offer, BEAT) if offer else None
