"""Playing an angle on the spot."""

from collections.abc import Iterator
from typing import cast

from kayfabe.engine.actions import fields
from kayfabe.engine.actions.angles import angle_form
from kayfabe.engine.actions.registry import action
from kayfabe.engine.errors import Illegal
from kayfabe.engine.model.angles import Angle, AngleKind
from kayfabe.engine.model.forms import Args, Offer
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.play import Play
from kayfabe.engine.show import angles, staging

_UNDO = {
    "ringside": "{}'s coming to ringside",
    "turn": "{}'s turn",
    "betray": "{}'s betrayal",
    "join": "{}'s joining a team",
    "leave": "{}'s leaving a team",
    "contract": "{}'s contract",
    "unmask": "{}'s unmasking",
    "shave": "{}'s haircut",
}


def play_out(play: Play, angle: Angle) -> None:
    if reason := angles.why_not_now(play.state, angle):
        raise Illegal(reason)
    angles.happen(play, angle)
    play.label = _UNDO[angle.kind].format(play.state.name(angle.who))


def _offers(state: State, seat: Seat, only: str = "") -> Iterator[Offer]:
    if not state.episode.on_air:
        return
    here = [each for each in state.wrestlers.values() if each.available and each.id not in staging.surprises(state)]
    for kind, words in angle_form.KINDS.items():
        if only not in ("", kind) or (kind == "ringside" and not state.match):
            continue
        who, others = angle_form.candidates(state, kind, here), fields.roster(state)
        if kind == "ringside" and (match := state.match):
            who, others = [each for each in who if not match.side_of(each)], fields.people(state, match.wrestlers)
        form = angle_form.form(state, kind, who, others) if who else ()
        why_not = fields.busy(state) if who else angle_form.why_nobody(kind)
        yield Offer(
            f"angle:{kind}",
            "angle",
            words.label,
            item=kind,
            hint=words.hint,
            fields=(*form, fields.LINE),
            why_not=why_not,
        )


@action("angle", "show", "creative", _offers, one=_offers)
def _angle(play: Play, offer: Offer, args: Args) -> None:
    line = args.pop("line")
    play_out(play, angle_form.read(play.state, cast(AngleKind, offer.item), args))
    play.say(None, line)


def _quit_offers(state: State, seat: Seat) -> Iterator[Offer]:
    me = state.wrestlers[seat.wrestler or ""]
    if not (state.episode.on_air and me.available and (teams := angles.teams_of(state, me.id))):
        return
    team = teams[0].name if len(teams) == 1 else "a team"
    choices: tuple[tuple[AngleKind, str, str], ...] = (
        ("betray", f"Betray {team}", "You leave, and gain +1 Heat each way with whoever you betray."),
        ("leave", f"Leave {team}", "You part on good terms."),
    )
    for kind, label, hint in choices:
        yield Offer(
            f"quit_team:{kind}",
            "quit_team",
            label,
            item=kind,
            by=me.id,
            hint=hint,
            fields=angle_form.details(state, kind, [me.id], fields.known(state)),
            why_not=fields.busy(state),
            warning=f"{label}? {hint}",
        )


@action("quit_team", "sheet", "wrestler", _quit_offers, lasts="segment")
def _quit_team(play: Play, offer: Offer, args: Args) -> None:
    play_out(play, angle_form.read(play.state, cast(AngleKind, offer.item), {"who": offer.by, **args}))


def _send_back_offers(state: State, seat: Seat) -> Iterator[Offer]:
    for each in angles.ringsiders(state):
        label = f"Send {state.name(each.who)} to the back"
        yield Offer(f"send_back:{each.who}", "send_back", label, each.who, why_not=fields.busy(state))


@action("send_back", "show", "creative", _send_back_offers)
def _send_back(play: Play, offer: Offer, args: Args) -> None:
    angles.send_back(play, offer.item)
    play.label = f"sending {play.state.name(offer.item)} to the back"
