"""Everything that the server offers. Register a new screen, route or companion here."""

from typing import Any

from litestar.types import ControllerRouterHandler

from kayfabe.web.api import frames, promotions
from kayfabe.web.board import routes as board_routes
from kayfabe.web.board import screen as board
from kayfabe.web.content import api as content_api
from kayfabe.web.content import packs
from kayfabe.web.content import pages as content_pages
from kayfabe.web.creative import dialogs as creative_dialogs
from kayfabe.web.creative import screen as creative
from kayfabe.web.crowd import routes as crowd
from kayfabe.web.desk import angles, book_it, booking, signing
from kayfabe.web.desk import screen as desk
from kayfabe.web.discord import routes as discord_routes
from kayfabe.web.discord import screen as discord
from kayfabe.web.discord.courier import post_to_discord
from kayfabe.web.front import pages as front
from kayfabe.web.live.room import Companion
from kayfabe.web.live.screen import Screen
from kayfabe.web.owner import routes as owner
from kayfabe.web.play import diary
from kayfabe.web.play import screen as play
from kayfabe.web.portraits import routes as portraits
from kayfabe.web.printing import pages as printing
from kayfabe.web.reference import routes as reference
from kayfabe.web.season import api as season_api
from kayfabe.web.season import pages as season_pages
from kayfabe.web.seats import api as seats_api
from kayfabe.web.seats import screen as seats
from kayfabe.web.seats import session
from kayfabe.web.server import assets
from kayfabe.web.solo import routes as solo
from kayfabe.web.solo.pacing import play_bots
from kayfabe.web.sound import routes as sound
from kayfabe.web.table import routes as table
from kayfabe.web.table import shell
from kayfabe.web.transfer import routes as transfer
from kayfabe.web.tv import address as tv_address
from kayfabe.web.tv import rundown
from kayfabe.web.tv import screen as tv

SCREENS: list[Screen[Any]] = [
    board.SCREEN,
    creative.SCREEN,
    crowd.SCREEN,
    desk.SCREEN,
    discord.SCREEN,
    play.SCREEN,
    seats.SCREEN,
    seats.WAITING,
    tv.SCREEN,
]

ROUTES: list[ControllerRouterHandler] = [
    *assets.ROUTES,
    *board_routes.ROUTES,
    *book_it.ROUTES,
    *booking.ROUTES,
    *angles.ROUTES,
    *content_api.ROUTES,
    *content_pages.ROUTES,
    *creative_dialogs.ROUTES,
    *crowd.ROUTES,
    *diary.ROUTES,
    *discord_routes.ROUTES,
    *frames.ROUTES,
    *front.ROUTES,
    *owner.ROUTES,
    *packs.ROUTES,
    *portraits.ROUTES,
    *printing.ROUTES,
    *promotions.ROUTES,
    *reference.ROUTES,
    *rundown.ROUTES,
    *season_api.ROUTES,
    *season_pages.ROUTES,
    *seats_api.ROUTES,
    *session.ROUTES,
    *shell.ROUTES,
    *signing.ROUTES,
    *solo.ROUTES,
    *sound.ROUTES,
    *table.ROUTES,
    *transfer.ROUTES,
    *tv_address.ROUTES,
]

COMPANIONS: list[Companion] = [play_bots, post_to_discord]
