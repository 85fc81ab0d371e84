"""What Creative knows of the roster, beyond the sheets in `Public`."""

from kayfabe.engine.actions.roster.signing import why_no_room
from kayfabe.web.desk.offers import by_item
from kayfabe.web.live.context import Context
from kayfabe.web.live.part import Part
from kayfabe.web.table.buttons import Button
from kayfabe.web.table.people import Person, person


class Roster(Part, frozen=True):
    hidden: dict[str, Person]
    """The NPWs whom the players have yet to see."""
    surprises: tuple[str, ...]
    """Those of them whose names are masked here too."""
    notes: dict[str, str]
    rehire: dict[str, Button]
    full: str | None
    gimmicks: tuple[tuple[str, str], ...]
    """Each one's key and name."""


def roster(context: Context) -> Roster:
    state, book = context.table.state, context.book
    hidden = [each for each in state.wrestlers.values() if each.hidden]
    return Roster(
        hidden={each.id: context.memo(person, each, book, key=each.id) for each in hidden},
        surprises=tuple(each.id for each in hidden if each.surprise),
        notes=state.office.notes,
        rehire=by_item(context, "rehire"),
        full=why_no_room(state),
        gimmicks=tuple((key, each.name) for key, each in book.gimmicks.items()),
    )
