"""What goes with "Book it for me": who is expected, keeping the draft secret, and taking it back."""

from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from kayfabe.engine.actions import fields
from kayfabe.engine.actions.prep import card
from kayfabe.engine.actions.registry import action
from kayfabe.engine.history import facts as f
from kayfabe.engine.model.forms import Args, Offer
from kayfabe.engine.model.office import Absence, Draft, Plan
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.play import Play
from kayfabe.engine.show import attendance


def adopt(play: Play, drafted: State) -> None:
    """Takes the card and the new NPWs from a state in which a draft was made. Nobody else sees an NPW yet."""
    was, office = play.state, drafted.office
    signed = tuple(who for who in drafted.wrestlers if who not in was.wrestlers)
    for who in signed:
        play.emit(f.Signed(replace(drafted.wrestlers[who], hidden=True, drafted=True)))
    episode = next((plan.episode for plan in office.card if plan.id > was.office.serial), was.episode.upcoming)
    play.set_office(
        card=office.card,
        past=office.past,
        serial=office.serial,
        absences=office.absences,
        draft=Draft(office.serial, episode, _plans(was, episode), _plans(drafted, episode), signed),
    )


def _plans(state: State, episode: int) -> tuple[Plan, ...]:
    return tuple(plan for plan in state.office.card if plan.episode == episode)


def _undo_offers(state: State, seat: Seat) -> Iterator[Offer]:
    draft = state.office.draft
    if draft is None or draft.episode < state.episode.upcoming:
        return
    if any(plan.id in state.office.aired for plan in draft.added):
        return
    now = {plan.id: plan for plan in state.office.card}
    edited = any(now.get(plan.id, plan) != plan for plan in draft.added)
    yield Offer(
        f"undo_draft:{draft.id}",
        "undo_draft",
        "Undo the draft",
        hint=f"Puts Episode {draft.episode}'s card back as it was. What you have added or announced since stays.",
        warning="The drafted segments will go, and your edits to them too." if edited else "",
    )


@action("undo_draft", "desk", "creative", _undo_offers, "prep")
def _undo_draft(play: Play, offer: Offer, args: Args) -> None:
    draft = play.state.office.draft
    assert draft is not None
    now = {plan.id: plan for plan in play.state.office.card}
    left = {plan.id: plan for plan in draft.after}
    # A plan that Creative has edited or deleted since the draft stays as they left it.
    restored = (plan if now.get(plan.id) == left.get(plan.id) else now.get(plan.id) for plan in draft.before)
    others = (plan for plan in now.values() if plan.id not in left)
    announced = (now[plan.id] for plan in draft.added if plan.id in now and now[plan.id].announcement)
    play.set_office(card=(*filter(None, restored), *others, *announced), draft=None)
    for who in draft.signed:
        if play.wrestler(who).hidden and not _is_named(play.state, who):
            play.emit(f.Unsigned(who))


def _is_named(state: State, who: str) -> bool:
    """Whether anything but their own sheet refers to them."""
    state = replace(state, office=replace(state.office, signed=()))
    rest = replace(state, wrestlers={key: each for key, each in state.wrestlers.items() if key != who}, packs=())
    return msgspec.json.encode(who) in msgspec.json.encode(rest)


def _absence_offers(state: State, seat: Seat) -> Iterator[Offer]:
    everyone = fields.people(state, (each.id for each in state.player_wrestlers()))
    for episode in card.nights(state):
        known = attendance.absent(state, episode)
        form = (fields.some_of("absent", "Not expected", everyone, (each.id for each in everyone if each.id in known)),)
        label = f"Say who will miss Episode {episode}"
        yield Offer(f"expect_absences:{episode}", "expect_absences", label, str(episode), fields=form, edits=True)


@action("expect_absences", "desk", "creative", _absence_offers, "prep")
def _expect_absences(play: Play, offer: Offer, args: Args) -> None:
    episode, now = int(offer.item), play.state.episode
    others = (each for each in play.state.office.absences if now.upcoming <= each.episode != episode)
    play.set_office(absences=(*others, Absence(episode, tuple(args["absent"]), on_air=episode == now.number)))
