"""What a screen is built from: a room, as one seat sees it."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from kayfabe.engine import actions
from kayfabe.engine.actions.show.hosting import automated
from kayfabe.engine.errors import Refused
from kayfabe.engine.model.forms import Area, Offer
from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.views import CreativeView, View, creative_view
from kayfabe.engine.views.creatives import is_sidelined
from kayfabe.engine.views.log import Line
from kayfabe.journal import Key
from kayfabe.web.live.caller import NOBODY, Caller
from kayfabe.web.live.roles import seat_of
from kayfabe.web.live.room import Room


class Context:
    """`table` and `room` hold secrets. What players see is built from `show`, `log` and the seat's own offers."""

    def __init__(self, room: Room, key: Key | None, params: Mapping[str, str], caller: Caller = NOBODY) -> None:
        self.room = room
        self.seat = seat_of(key)
        self.table = room.table.seen_by(self.seat)
        self.book = room.table.state.book
        self.show = room.moment.show
        self.memo = room.memo
        self.key = key
        self.me = self.seat.wrestler or room.table.state.wrestler_of(self.seat.player)
        """The seat's own wrestler."""
        self.params = params
        self.caller = caller
        self._acting: dict[str | None, Seat | None] = {}

    @property
    def view(self) -> View:
        return self.creative if self.seat.is_creative else View(self.show, self.me)

    @cached_property
    def creative(self) -> CreativeView:
        assert self.seat.is_creative, "only Creative's screens ask for it"
        return creative_view(self.table.state, self.show)

    @property
    def log(self) -> tuple[Line, ...]:
        return self.room.moment.log

    @property
    def resolving(self) -> bool:
        """Whether a move is waiting for an answer, which closes nearly every other offer until it comes."""
        return self.show.waiting.prompt is not None

    @property
    def act_for(self) -> str | None:
        """The wrestler in the `for` parameter, if this seat may answer for them."""
        if (who := self.params.get("for")) is None:
            return None
        if self.seat.is_creative:
            state = self.table.state
            return who if who in state.wrestlers and not is_sidelined(state, self.seat) else None
        # Once a bot has taken them over, the host's taps are the host's own again.
        wrestler = self.show.wrestlers.get(who)
        return who if self.seat.host and wrestler and not self.is_automated(wrestler) else None

    def is_automated(self, wrestler: Wrestler) -> bool:
        """Whether a bot decides for them now. Off the air nobody is present, and nobody is covered for."""
        return wrestler.bot or (self.show.episode.on_air and automated(self.table.state, wrestler))

    @property
    def second(self) -> Key | None:
        """The other player's key that this browser holds, if two share it."""
        key = self.room.player_key(self.caller.second)
        return key if key and self.seat.player not in (None, key.seat.player) else None

    @property
    def invitation(self) -> str | None:
        """The link that players open, if there is an address that they could reach."""
        return self.caller.invitation(self.room.code, self.room.address)

    @property
    def ticketed_invitation(self) -> str | None:
        """The same link for scanning or copying, which works even from an address that has been guessing codes."""
        link, reach = self.invitation, self.caller.reach
        return f"{link}?t={reach.ticket(self.room.code)}" if link and reach else None

    def offers(self, *areas: Area, act_for: str | None = None) -> list[Offer]:
        """The seat's offers in those areas; with `act_for`, that wrestler's, or none if they can have none."""
        try:
            return self.table.offers(self.seat, *areas, act_for=act_for)
        except Refused:
            return []

    def offers_of(self, action: str, item: str = "", *, act_for: str | None = None, brief: bool = False) -> list[Offer]:
        """As `offers`, for one action or one item of it. With `brief`, see `Action.brief`."""
        if (seat := self._seat_acting(act_for)) is None:
            return []
        if action == "undo":
            return self.table.offers_of(seat, action)
        return actions.offers_of(self.table.state, seat, action, item, brief=brief)

    def offers_among(self, names: Iterable[str]) -> list[Offer]:
        """The seat's own offers of several actions, in that order."""
        return [offer for name in names for offer in self.offers_of(name)]

    def offer(self, action: str, item: str = "", *, act_for: str | None = None) -> Offer | None:
        """The first of `offers_of`."""
        offers = self.offers_of(action, item, act_for=act_for)
        return offers[0] if offers else None

    def _seat_acting(self, act_for: str | None) -> Seat | None:
        """The seat whose offers apply, or None if it can have none. A screen asks about dozens of actions."""
        if act_for not in self._acting:
            try:
                self._acting[act_for] = actions.acting(self.table.state, self.seat, act_for)
            except Refused:
                self._acting[act_for] = None
        return self._acting[act_for]
