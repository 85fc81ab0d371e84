"""Connecting a Discord channel. No answer repeats the address."""

from litestar import delete, post, put
from litestar.params import FromPath, JSONBody
from litestar.types import ControllerRouterHandler

from kayfabe.web.discord.courier import Courier, courier_of
from kayfabe.web.discord.ledger import Kind
from kayfabe.web.discord.webhook import Webhook
from kayfabe.web.http.api import REFUSED, Body, Done, api
from kayfabe.web.live.access import HttpRequest, enter_to_act
from kayfabe.web.live.roles import FOUNDERS

PATH = "/rooms/{code:str}/discord"


class DiscordKinds(Body):
    cards: bool = True
    promos: bool = True
    titles: bool = True
    recaps: bool = True

    def chosen(self) -> set[Kind]:
        kinds: tuple[Kind, ...] = ("cards", "promos", "titles", "recaps")
        return {kind for kind in kinds if getattr(self, kind)}


class DiscordAddress(DiscordKinds, kw_only=True):
    address: str


async def _courier(request: HttpRequest, code: str) -> Courier:
    courier = courier_of((await enter_to_act(request, code, *FOUNDERS)).room)
    await courier.loaded.wait()
    return courier


@put(PATH, responses=REFUSED)
async def connect_discord(request: HttpRequest, code: FromPath[str], data: JSONBody[DiscordAddress]) -> Done:
    """Post to a Discord channel from now on."""
    courier = await _courier(request, code)
    await courier.connect(Webhook.parse(data.address), data.chosen())
    return Done()


@put(f"{PATH}/kinds", responses=REFUSED)
async def choose_discord_posts(request: HttpRequest, code: FromPath[str], data: JSONBody[DiscordKinds]) -> Done:
    """Choose what is posted to Discord."""
    await (await _courier(request, code)).choose(data.chosen())
    return Done()


@post(f"{PATH}/test", status_code=200, responses=REFUSED)
async def send_discord_test(request: HttpRequest, code: FromPath[str]) -> Done:
    """Send a test message, and wait for Discord's answer."""
    await (await _courier(request, code)).send_test()
    return Done()


@delete(PATH, status_code=200, responses=REFUSED)
async def disconnect_discord(request: HttpRequest, code: FromPath[str]) -> Done:
    """Forget the address. What has been posted stays in the channel."""
    await (await _courier(request, code)).disconnect()
    return Done()


ROUTES: list[ControllerRouterHandler] = [
    api("Discord", connect_discord, choose_discord_posts, send_discord_test, disconnect_discord)
]
