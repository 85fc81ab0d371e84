"""The move cards on a player's sheet."""

from kayfabe.engine.model.roster import Lasting, Wrestler
from kayfabe.engine.play import repertoire
from kayfabe.rules.book import Rulebook
from kayfabe.web.live.part import Part


class OwnMove(Part, frozen=True):
    key: str
    name: str
    finisher: bool
    for_injury: bool
    locked: bool
    iconic: bool


def own_moves(me: Wrestler, lasting: tuple[Lasting, ...], book: Rulebook) -> tuple[OwnMove, ...]:
    """Their moves: those that not everyone has, then the finisher, then the one that comes with an injury."""
    injured = gimmick.injured if (gimmick := book.gimmicks.get(me.gimmick)) else ""
    kinds = (book.lasting[each.kind] for each in lasting if each.who == me.id and each.kind in book.lasting)
    held = (*repertoire.own_moves(book, me), *(key for kind in kinds for key in kind.moves))
    return tuple(
        OwnMove(
            key=key,
            name=(key == me.finisher and me.finisher_name) or book.moves[key].name,
            finisher=key == me.finisher,
            for_injury=key == injured,
            locked=key in me.locked,
            iconic=key == me.icon_move,
        )
        for key in dict.fromkeys((*(key for key in held if key != injured), me.finisher, injured))
        if key in book.moves
    )
