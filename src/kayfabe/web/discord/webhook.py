"""Discord's webhook API. The address is a secret, so no error or log line from here may hold it."""

import asyncio
import logging
import re
import ssl
from contextlib import suppress
from functools import cache
from typing import Any, Literal, NamedTuple

import httpx
import msgspec

from kayfabe.engine.errors import Malformed

ORIGIN = "https://discord.com"
"""Every request goes here. Only the id and the token are taken from what was pasted."""
PATIENCE_SECONDS = 30.0

_ADDRESS = re.compile(
    r"https://(?:(?:ptb|canary)\.)?discord(?:app)?\.com/api(?:/v\d{1,2})?"
    r"/webhooks/(\d{15,22})/([\w-]{20,200})/?(?:\?thread_id=(\d{15,22}))?",
    re.ASCII,
)
_UNKNOWN_MESSAGE = 10008
_NEEDS_THREAD = 220001
_DAY = 86400.0

# httpx logs the address of each request.
logging.getLogger("httpx").addFilter(lambda record: "/webhooks/" not in record.getMessage())


class Webhook(msgspec.Struct, frozen=True):
    id: str
    token: str
    thread: str = ""

    @classmethod
    def parse(cls, address: str) -> "Webhook":
        if (found := _ADDRESS.fullmatch(address.strip())) is None:
            raise Malformed("That is not a Discord webhook's address. One begins https://discord.com/api/webhooks/.")
        return cls(found[1], found[2], found[3] or "")

    @property
    def channel(self) -> str:
        """A key that is equal for two addresses that can edit one another's messages. It is no secret."""
        return f"{self.id}/{self.thread}"

    def __repr__(self) -> str:
        return f"Webhook({self.channel})"


class Message(NamedTuple):
    content: str = ""
    embeds: tuple[dict[str, Any], ...] = ()
    poster: bytes = b""


class Answer(NamedTuple):
    outcome: Literal[
        "done",
        "later",  # It may work another time.
        "limited",  # It will work after `wait`.
        "refused",  # This message will never work.
        "message_gone",
        "webhook_gone",
    ]
    why: str = ""
    message_id: str = ""
    wait: float = 0
    """Seconds before any other request may be made."""


async def post(webhook: Webhook, message: Message) -> Answer:
    return await _call(webhook, "POST", "", message)


async def edit(webhook: Webhook, message_id: str, message: Message) -> Answer:
    return await _call(webhook, "PATCH", message_id, message)


async def delete(webhook: Webhook, message_id: str) -> Answer:
    return await _call(webhook, "DELETE", message_id, None)


@cache
def _tls() -> ssl.SSLContext:
    return httpx.create_ssl_context()


def _body(message: Message) -> dict[str, Any]:
    payload = {
        "content": message.content,
        "embeds": message.embeds,
        "allowed_mentions": {"parse": []},
        # An edit keeps only the attachments that it lists, so this also replaces an earlier poster.
        "attachments": [{"id": 0, "filename": "poster.png"}] if message.poster else [],
    }
    if not message.poster:
        return {"json": payload}
    poster = ("poster.png", message.poster, "image/png")
    return {"data": {"payload_json": msgspec.json.encode(payload).decode()}, "files": {"files[0]": poster}}


async def _call(webhook: Webhook, method: str, message_id: str, message: Message | None) -> Answer:
    url = f"{ORIGIN}/api/v10/webhooks/{webhook.id}/{webhook.token}{message_id and '/messages/'}{message_id}"
    query = ({} if message_id else {"wait": "true"}) | ({"thread_id": webhook.thread} if webhook.thread else {})
    tls = await asyncio.to_thread(_tls)
    try:
        async with (
            asyncio.timeout(PATIENCE_SECONDS),
            httpx.AsyncClient(verify=tls, follow_redirects=False, timeout=None) as client,
        ):
            response = await client.request(method, url, params=query, **(_body(message) if message else {}))
    except TimeoutError:
        return Answer("later", "Discord did not answer in time.")
    except (httpx.HTTPError, httpx.InvalidURL):
        return Answer("later", "Discord could not be reached.")
    return _read(response, message_id)


def _seconds(value: Any) -> float:
    with suppress(TypeError, ValueError):
        return min(float(value), _DAY) if float(value) > 0 else 0
    return 0


def _read(response: httpx.Response, message_id: str) -> Answer:
    status, headers, body = response.status_code, response.headers, {}
    with suppress(msgspec.MsgspecError, UnicodeError):
        body = msgspec.json.decode(response.content, type=dict[str, Any])
    wait = _seconds(headers.get("x-ratelimit-reset-after")) if headers.get("x-ratelimit-remaining") == "0" else 0
    if response.is_success:
        given = str(body.get("id"))
        return Answer("done", message_id=message_id or (given if re.fullmatch("[0-9]+", given) else ""), wait=wait)
    if status == 429:
        wait = _seconds(body.get("retry_after")) or _seconds(headers.get("retry-after"))
        return Answer("limited" if wait else "later", "Discord has asked Kayfabe to slow down.", wait=wait)
    if status == 404 and message_id and body.get("code") == _UNKNOWN_MESSAGE:
        return Answer("message_gone", wait=wait)
    if status in (401, 404):
        return Answer("webhook_gone", "Discord no longer has this webhook. Make a new one, and paste its address.")
    if body.get("code") == _NEEDS_THREAD:
        why = "That webhook is for a forum. Add ?thread_id= and a thread's id to its address, or use a text channel."
        return Answer("webhook_gone", why)
    if status in (400, 413):
        return Answer("refused", f"Discord refused a message, with error {status}.", wait=wait)
    return Answer("later", f"Discord answered with error {status}.", wait=wait)
