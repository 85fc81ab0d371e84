"""Everything that the server offers. Register a new screen, route or companion here."""

from litestar.types import ControllerRouterHandler

from kayfabe.web.api import promotions as play_api
from kayfabe.web.content import api as content_api
from kayfabe.web.content import packs as packs_api
from kayfabe.web.content import pages as content_pages
from kayfabe.web.creative import dialogs as booth
from kayfabe.web.creative import screen as creative
from kayfabe.web.desk import booking
from kayfabe.web.desk import screen as desk
from kayfabe.web.desk import signing as signing_api
from kayfabe.web.front import pages
from kayfabe.web.live import sockets as live
from kayfabe.web.live.room import Companion
from kayfabe.web.panels import Screen, play
from kayfabe.web.panels import dialogs as player
from kayfabe.web.portraits import routes as portraits
from kayfabe.web.printing import pages as printing
from kayfabe.web.reference import routes as reference
from kayfabe.web.season import api as season_api
from kayfabe.web.season import pages as season
from kayfabe.web.seats import api as seats_api
from kayfabe.web.seats import screen as seats
from kayfabe.web.server import assets
from kayfabe.web.solo import routes as solo
from kayfabe.web.solo.pacing import play_bots
from kayfabe.web.transfer import routes as transfer
from kayfabe.web.tv import address as tv_address
from kayfabe.web.tv import screen as tv

SCREENS: list[Screen] = [
    play.SCREEN,
    creative.SCREEN,
    desk.SCREEN,
    seats.SCREEN,
    seats.WAITING,
    tv.SCREEN,
]

ROUTES: list[ControllerRouterHandler] = [
    *assets.ROUTES,
    *booth.ROUTES,
    *booking.ROUTES,
    *portraits.ROUTES,
    *content_api.ROUTES,
    *content_pages.ROUTES,
    *packs_api.ROUTES,
    *live.ROUTES,
    *pages.ROUTES,
    *play_api.ROUTES,
    *player.ROUTES,
    *season.ROUTES,
    *season_api.ROUTES,
    *seats_api.ROUTES,
    *signing_api.ROUTES,
    *solo.ROUTES,
    *transfer.ROUTES,
    *printing.ROUTES,
    *reference.ROUTES,
    *tv_address.ROUTES,
]

COMPANIONS: list[Companion] = [play_bots]
