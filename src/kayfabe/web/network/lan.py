"""This computer's addresses on its local networks."""

import re
import socket
from ipaddress import ip_address, ip_network

import ifaddr

_VPN = re.compile(r"tun|tap|wg|wireguard|tailscale|zerotier|vpn|ppp|ipsec", re.IGNORECASE)
_VIRTUAL = re.compile(r"docker|br-|veth|vir|vm|vbox|hyper-v|wsl|bridge", re.IGNORECASE)
# Loopback, self-assigned, and what macOS gives itself on an IPv6-only network.
_UNREACHABLE = [ip_network(each) for each in ("0.0.0.0/8", "127.0.0.0/8", "169.254.0.0/16", "192.0.0.0/29")]
_NOWHERE = "203.0.113.1"
"""Reserved for documentation, so only the default route leads to it."""


def hosts() -> list[str]:
    """This computer's addresses, the likeliest first.

    Windows lists disconnected adapters too, so the default route's wins unless it is a VPN's.
    """
    routed, ranked = default_route_host(), []
    for adapter in ifaddr.get_adapters():
        vpn, virtual = (bool(kind.search(adapter.nice_name)) for kind in (_VPN, _VIRTUAL))
        for host in (each.ip for each in adapter.ips if isinstance(each.ip, str)):
            if not any(ip_address(host) in network for network in _UNREACHABLE):
                public = not ip_address(host).is_private
                ranked.append((vpn, host != routed, virtual, public, not host.startswith("192.168."), host))
    return [rank[-1] for rank in sorted(ranked)]


def default_route_host() -> str | None:
    """The address on the default route, if any. Connecting a datagram socket only reads the routing table."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as unused:
            unused.connect((_NOWHERE, 9))
            return str(unused.getsockname()[0])
    except OSError:
        return None
