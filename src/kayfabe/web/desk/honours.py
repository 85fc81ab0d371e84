"""The desk's titles, contracts and teams, which are themselves in `Public`."""

from kayfabe.web.desk.offers import by_item
from kayfabe.web.live.context import Context
from kayfabe.web.live.part import Part
from kayfabe.web.table.buttons import Button


class Honours(Part, frozen=True):
    disband: dict[str, Button]
    void: dict[str, Button]


def honours(context: Context) -> Honours:
    return Honours(disband=by_item(context, "disband"), void=by_item(context, "void_contract"))
