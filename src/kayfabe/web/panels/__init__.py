"""What a live screen is made of.

    def sheet(context: Context) -> Inputs:
        return {"wrestler": context.show.wrestlers.get(context.me), "offers": context.offers("sheet")}

    SCREEN = Screen("play", "panels/page.html", (Panel("sheet", "panels/sheet.html", sheet),), roles=PLAYERS)

It is served at /r/CODE/play. The page extends `live.html` and places `{{ panels.sheet }}`; the root element of
`play/sheet.html` has id="sheet". After each command the panel's function runs again for each socket, and its template
only if the inputs are unequal to last time. So return as little as the template needs, and nothing that is later
changed in place. Every panel template also gets `room_code`. `Panel` has ways to do less still.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from kayfabe.engine.errors import Refused
from kayfabe.engine.model.forms import Area, Offer
from kayfabe.engine.model.seats import SPECTATOR as SPECTATOR
from kayfabe.engine.model.seats import Seat as Seat
from kayfabe.engine.views import Show, View, creative_view
from kayfabe.engine.views.log import Line
from kayfabe.journal import Key
from kayfabe.web.http.quick_jinja import pure
from kayfabe.web.http.templating import render
from kayfabe.web.live.roles import SEATED, Role, seat_of

if TYPE_CHECKING:
    from kayfabe.web.live.room import Presence, Room

Inputs = dict[str, Any]


class Context:
    """One seat's look at one moment.

    `table` and `room` hold secrets: a panel that players see takes its inputs from `view`, `show`, `log` and `offers`.
    """

    def __init__(
        self, room: "Room", key: Key | None, params: Mapping[str, str], addresses: tuple[str, ...] = ()
    ) -> None:
        self.room = room
        self.table = room.table
        self.key = key
        self.seat = seat_of(key)
        self.params = params
        self.show: Show = room.moment.show
        self.me = self.seat.wrestler or self.table.state.wrestler_of(self.seat.player)
        """The seat's own wrestler."""
        self._addresses = addresses
        self._view: View | None = None
        self._offers: dict[tuple[Area, str | None], list[Offer]] = {}

    @property
    def view(self) -> View:
        """A `CreativeView` for Creative."""
        if self._view is None:
            creative = self.seat.is_creative
            self._view = creative_view(self.table.state, self.show) if creative else View(self.show, self.me)
        return self._view

    @property
    def log(self) -> tuple[Line, ...]:
        return self.room.moment.log

    @property
    def presence(self) -> "Presence":
        return self.room.presence

    @property
    def act_for(self) -> str | None:
        """The wrestler in the `for` parameter, if this seat may answer for them."""
        if (who := self.params.get("for")) is None:
            return None
        known = self.table.state.wrestlers if self.seat.is_creative else self.show.wrestlers
        return who if self.seat.runs_table and who in known else None

    @property
    def addresses(self) -> tuple[str, ...]:
        """Where players might reach this server, best first, and never localhost. A shared panel gets none."""
        return self._addresses

    @property
    def invitation(self) -> str | None:
        """The link that players open, if there is an address that they could reach."""
        address = self.room.address or next(iter(self._addresses), None)
        return f"{address}/r/{self.room.code}" if address else None

    def offers(self, *areas: Area, act_for: str | None = None) -> list[Offer]:
        """The seat's offers in those areas; with `act_for`, that wrestler's."""
        for area in areas:
            if (area, act_for) not in self._offers:
                try:
                    self._offers[area, act_for] = self.table.offers(self.seat, area, act_for=act_for)
                except Refused:
                    self._offers[area, act_for] = []
        return [offer for area in areas for offer in self._offers[area, act_for]]


@dataclass(frozen=True, eq=False)
class Panel:
    id: str
    template: str
    inputs: Callable[[Context], Inputs]
    shared: bool = False
    """The same for everyone, so drawn once a room. Its context is a spectator's, with no params."""
    bearing: Callable[[Context], object] | None = None
    """All that its inputs and its subject depend on. They are not worked out again until this changes, or is None."""
    held_for: Callable[[Context], object] | None = None
    """While a prompt is open the panel is left as it was, for as long as this subject stays equal.

    An open prompt disables nearly every offer for a moment. Drawing that would shuffle the buttons on every phone at
    every roll, so `table.js` greys them where they stand.
    """
    recurs: bool = False
    """The same inputs come to many phones, or come round again, so their HTML is remembered. It gets no `room_code`."""

    addition: Callable[[Inputs, Inputs], Inputs | None] | None = None
    """Given its last inputs and its new ones, those that draw only what has been added at its top, if that is all.

    Not for a panel with a bearing.
    """

    def html(self, room_code: str, inputs: Inputs) -> str:
        if self.recurs:
            return _recurring(self.template, **inputs)
        return render(self.template, **{"room_code": room_code, **inputs})

    def draw(self, context: Context) -> str:
        """From nothing. `Drawing` keeps panels up to date."""
        room = context.room
        return self.html(room.code, self.inputs(Context(room, None, {}) if self.shared else context))


_recurring = pure(render)


@dataclass(frozen=True)
class Screen:
    name: str
    template: str
    """It gets `room_code`, `live_url`, `panels`, `promotion_name`, `screen`, `seat` and `params`."""
    panels: tuple[Panel, ...]
    roles: tuple[Role, ...] = SEATED
    public: bool = False
    """Anyone with the code may open it, and is a spectator whatever cookies they hold."""
    inputs: Callable[[Context], Inputs] | None = None
    """More for the page's template, worked out once as it loads."""
