"""A room's posters, as PNGs. Each raises `Denied` (404) if there is no such show."""

from collections.abc import Callable

from kayfabe.season import History, Titles
from kayfabe.web.live.room import Room
from kayfabe.web.poster import bills
from kayfabe.web.season.annals import consult


async def results_poster(room: Room, episode: int) -> bytes:
    return await _poster(room, lambda history, titles: bills.results(history, titles, episode))


async def card_poster(room: Room, episode: int) -> bytes:
    """The matches that have been announced for a show."""
    return await _poster(room, lambda history, _: bills.card(history, episode))


async def _poster(room: Room, bill: Callable[[History, Titles], bills.Bill]) -> bytes:
    def draw(history: History, titles: Titles) -> bytes:
        from kayfabe.web.poster.painting import paint  # Imported here, since most servers never need Pillow.

        return paint(bill(history, titles), room.journal.blob)

    return await consult(room, draw)
