"""The invitation and the claims, for the screens that are still panels."""

from kayfabe.web.panels import Context, Inputs, Panel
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


INVITATION = Panel("invitation", "seats/invitation.html", invitation)
CLAIMS = Panel("claims", "seats/claims.html", claims)
