"""Founding a promotion whose Creative is automated: for one person, or for a group in which everyone wrestles."""

from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from kayfabe.booking import surprise
from kayfabe.booking.supporting import is_supporting
from kayfabe.bots import league
from kayfabe.bots.crew import Crew
from kayfabe.engine.errors import Illegal
from kayfabe.engine.history.facts import Entry
from kayfabe.engine.model.forms import Args, Command
from kayfabe.engine.model.seats import CREATIVE, SPECTATOR, Seat
from kayfabe.engine.table import Table
from kayfabe.engine.views import creative_view
from kayfabe.rules.handbook import handbook
from kayfabe.rules.vocabulary import FIRST, EditionId

RIVALS = 3
TITLE = "World Championship"
_OPENING = "{} has been in the building ten minutes when the champion, {}, comes out to ask who let the new hire in."
_NPW_ROLES = ("heel", "babyface", "heel")


class Founded(NamedTuple):
    entries: list[Entry]
    host: Seat


def group(rng: Random, player: str, promotion: str = "", edition: EditionId = FIRST) -> Founded:
    """A table on its first night, with only the host at it."""
    return _found(rng, player, promotion, edition)[1]


def solo(
    rng: Random, player: str, promotion: str = "", gimmick: str = "", edition: EditionId = FIRST, **wishes: str
) -> Founded:
    """A career that is already on the air: the newcomer is face to face with the champion, and has the microphone.

    `wishes` are fields of `make_wrestler`. Whatever they leave out is rolled.
    """
    table, founded = _found(rng, player, promotion, edition)
    me = _sign(table, founded.host, rng, gimmick, wishes)
    rivals = [league.sign_bot(table, rng) for _ in range(RIVALS)]
    for role in _NPW_ROLES:
        table.submit(CREATIVE, surprise.npw(creative_view(table.state), rng, role))
    state = table.state
    # The Manager's and the Jobber's stories are not about holding gold.
    champion = max(
        rivals,
        key=lambda who: (
            not is_supporting(state.book, state.wrestlers[who].gimmick),
            state.is_face(who) != state.is_face(me),
        ),
    )
    table.do(CREATIVE, "save_title", "_new", name=TITLE, holders=[champion])
    table.do(CREATIVE, "go_to_step", "heat")
    others = [who for who in rivals if who != champion]
    for one, other in ((me, champion), others):
        for asker, answerer in ((one, other), (other, one)):
            table.do(Seat.of(asker), "ask_heat", answerer=answerer)
    for who in (me, *rivals):
        table.do(Seat.of(who), "done_asking")
    table.do(CREATIVE, "start_episode")
    _debut(table, rng, me, champion)
    return founded


def _debut(table: Table, rng: Random, me: str, champion: str) -> None:
    """Some moves call for a roll as the show opens. If one is the newcomer's own, the debut follows it."""
    crew = Crew(rng)
    while table.view(SPECTATOR).show.waiting.pressing and (act := crew.next(table)):
        table.submit(act.seat, act.command)
    segment: Args = {"kind": "interview", "who": [me, champion], "label": "The debut"}
    if table.view(SPECTATOR).show.waiting.pressing:
        table.do(CREATIVE, "plan", "segment", **segment)
        return
    table.do(CREATIVE, "start_now", "segment", **segment)
    table.do(CREATIVE, "say", line=_OPENING.format(table.state.name(me), table.state.name(champion)))


def _found(rng: Random, player: str, promotion: str, edition: EditionId) -> tuple[Table, Founded]:
    entries: list[Entry] = []
    table = league.found(
        promotion.strip() or rng.choice(handbook().promotions), rng, edition=edition, on_entry=entries.append
    )
    table.do(CREATIVE, "add_player", name=player)
    return table, Founded(entries, Seat("player", player=next(iter(table.state.players)), host=True))


def _sign(table: Table, seat: Seat, rng: Random, gimmick: str, wishes: Args) -> str:
    offers = table.offers_of(seat, "make_wrestler")
    wanted = [offer for offer in offers if offer.item == gimmick]
    fitting = wanted if gimmick else surprise.who_wrestle(offers, table.state.book)
    if not fitting:
        raise Illegal(f"There is no such Gimmick. Choose from: {', '.join(offer.item for offer in offers)}.")
    rolled: Command = surprise.wrestler(fitting, table.view(seat).show, rng)
    table.submit(seat, replace(rolled, args=rolled.args | wishes))
    return next(reversed(table.state.wrestlers))
