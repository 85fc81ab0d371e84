"""Who is at the table. Any screen for Creative or the host can use `INVITATION`, `CLAIMS` and `PEOPLE`."""

from kayfabe.web.live.roles import RUNNERS
from kayfabe.web.panels import Context, Inputs, Panel, Screen
from kayfabe.web.seats import seating


def invitation(context: Context) -> Inputs:
    room = context.room
    return {
        "link": context.invitation,
        "address": room.address,
        "addresses": context.addresses,
        "locked": room.locked,
        "alone": not context.presence.players - {context.seat.player},
    }


def claims(context: Context) -> Inputs:
    return {"claims": seating.claims(context.room) if context.seat.runs_table else []}


def people(context: Context) -> Inputs:
    room = context.room
    return {"members": seating.members(room), "locked": room.locked, "host": room.founder.player}


def own_claim(context: Context) -> Inputs:
    key = context.key
    player = context.show.players.get(key.seat.player or "") if key else None
    return {
        "number": seating.claim_number(key) if key else "",
        "name": player.name if player else "",
        "runner": seating.runner(context.room),
    }


INVITATION = Panel("invitation", "seats/invitation.html", invitation)
CLAIMS = Panel("claims", "seats/claims.html", claims)
PEOPLE = Panel("people", "seats/people.html", people, shared=True)

SCREEN = Screen("seats", "seats/page.html", (INVITATION, CLAIMS, PEOPLE), roles=RUNNERS)
WAITING = Screen("waiting", "seats/waiting.html", (), roles=("claimant",), inputs=own_claim)
