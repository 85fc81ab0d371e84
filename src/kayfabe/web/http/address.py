"""Writing and checking addresses."""

import ipaddress
import re
from contextlib import suppress
from urllib.parse import urlsplit

EVERYWHERE = ("0.0.0.0", "::", "")
_ORIGIN = re.compile(r"https?://([a-z0-9_][a-z0-9_.-]{0,252}|\[[0-9a-f:]{2,39}\])(:(?P<port>[0-9]{1,5}))?")


def url(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}{'' if port == 80 else f':{port}'}"


def clean(typed: str) -> str:
    """An address as someone typed it, as scheme://host[:port]. Raises ValueError if it is not one."""
    text = typed.strip().rstrip("/").lower()
    text = text if "://" in text else f"http://{text}"
    match = _ORIGIN.fullmatch(text)
    if not match or int(match["port"] or 0) > 65535:
        raise ValueError("An address looks like http://192.168.1.20:8000 or https://show.example.org, with no path.")
    return text.removesuffix(":443" if text.startswith("https") else ":80")


def proxy(typed: str) -> str:
    """A proxy's IP address or network. Raises ValueError for a name, which would silently match nobody."""
    try:
        return str(ipaddress.ip_network(typed) if "/" in typed else ipaddress.ip_address(typed))
    except ValueError:
        raise ValueError(f'--trust-proxy needs an IP address or network, such as 127.0.0.1, not "{typed}".') from None


def subscriber(host: str) -> str:
    """The key that a rate limit counts: the address, or for IPv6 its /64, since one connection has all of that."""
    if ":" in host:
        with suppress(ValueError):
            number = ipaddress.IPv6Address(host)
            return str(number.ipv4_mapped or ipaddress.IPv6Network((int(number), 64), strict=False))
    return host


def is_loopback(address: str) -> bool:
    """True for an address that only this computer can use, or that nobody can."""
    try:
        host = urlsplit(address).hostname or "localhost"
    except ValueError:
        return True
    try:
        number = ipaddress.ip_address(host)
    except ValueError:
        return f".{host.rstrip('.')}".endswith(".localhost")
    return number.is_loopback or number.is_unspecified
