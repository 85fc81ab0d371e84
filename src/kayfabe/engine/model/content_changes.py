"""The latest changes to a table's content, kept so that they can be undone apart from play."""

from typing import Literal

from kayfabe.engine.model.record import Record
from kayfabe.rules.editing.revisions import Earlier
from kayfabe.rules.vocabulary import HOUSE_FINISHER

MOST_KEPT = 20

ChangeKind = Literal["add", "edit", "delete", "import", "rename", "label"]


class Holdings(Record, frozen=True):
    """The content that a wrestler's sheet names."""

    gimmick: str = ""
    role: str = "babyface"
    advanced_role: str | None = None
    icon_move: str | None = None
    finisher: str = HOUSE_FINISHER
    moves: tuple[str, ...] = ()


class ContentChange(Record, frozen=True):
    id: int
    kind: ChangeKind
    name: str
    """The name of the entry or the pack that changed."""
    packs: tuple[Earlier, ...] = ()
    sheets: dict[str, tuple[Holdings, Holdings]] = {}
    """Before and after, for each wrestler whom it touched."""
    draft: str = ""
    """Which draft was saved, so that saving it again updates what it made."""
    made: dict[str, str] = {}
    """The id that each of the draft's placeholders became."""
