"""`kayfabe serve`: run the server, and say how to reach it."""

import errno
import os
import socket
import sys
from typing import Annotated

import typer

from kayfabe.cli.options import DEFAULT_DATA, DEFAULT_PORT, Data, fail

HOSTING = "Hosting for others"


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on. The default lets the whole network in.")
    ] = "0.0.0.0",
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The port to listen on; 0 picks a free one.")
    ] = DEFAULT_PORT,
    data: Data = DEFAULT_DATA,
    public_url: Annotated[
        str | None, typer.Option(help="The address players use, if it is a tunnel or a proxy.")
    ] = None,
    no_open: Annotated[bool, typer.Option("--no-open", help="Do not open a browser.")] = False,
    host_key: Annotated[
        str | None,
        typer.Option(
            envvar="KAYFABE_HOST_KEY", help="A password needed to found a promotion.", rich_help_panel=HOSTING
        ),
    ] = None,
    trust_proxy: Annotated[
        list[str] | None,
        typer.Option(metavar="IP", help="Believe this proxy's X-Forwarded-For and -Proto.", rich_help_panel=HOSTING),
    ] = None,
    limit: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=N", help="Change a limit, such as promotions=500.", rich_help_panel=HOSTING),
    ] = None,
) -> None:
    """Serve your promotions to the phones on this network."""
    from kayfabe.journal import Folder, StorageError
    from kayfabe.journal.syncing import sync_warning
    from kayfabe.web.http import address
    from kayfabe.web.http.config import Config, Limits
    from kayfabe.web.server import running as server

    try:
        limits = Limits.parse(limit or [])
        public_url = address.clean(public_url) if public_url else None
        proxies = tuple(address.proxy(each) for each in trust_proxy or ())
    except ValueError as problem:
        fail(problem)
    folder = Folder(data)
    try:
        with folder.serving(), _listen(host, port) as listener:
            port = listener.getsockname()[1]
            config = Config(data, host, port, public_url, host_key, proxies, limits)
            everywhere = host in address.EVERYWHERE
            local = address.url("127.0.0.1" if everywhere else host, port)
            shared = public_url or (address.local_address(port) if everywhere else local)
            folder.remember_address(shared)

            def ready() -> None:
                _announce(shared, str(data))
                if warning := sync_warning(data):
                    typer.secho(f"\nWarning: {warning}", fg="yellow")
                if not no_open:
                    _open_browser(public_url or local)

            server.run(config, listener, ready)
    except StorageError as problem:
        fail(problem, 1)


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        both = host == "::" and socket.has_dualstack_ipv6()
        return socket.create_server((host, port), family=family, dualstack_ipv6=both)
    except OSError as problem:
        if problem.errno == errno.EADDRINUSE:
            other = port + 1 if port < 65535 else DEFAULT_PORT
            fail(f"Port {port} is busy. Stop the program that uses it, or try: kayfabe serve --port {other}", 1)
        reason = os.strerror(problem.errno) if problem.errno and problem.errno > 0 else problem
        fail(f"Cannot listen on {host}, port {port}: {reason}. Check --host and --port.", 1)


def _announce(shared: str, data: str) -> None:
    import segno

    from kayfabe.web.http import address

    typer.echo(f"\nKayfabe is on the air at {typer.style(shared, bold=True)}\n")
    if address.is_loopback(shared):
        typer.echo("Only this computer can reach it. To let phones in, join a network and leave out --host.")
    else:
        segno.make(shared, micro=False).terminal(compact=True, border=2)
    typer.echo("Next: open that address, found a promotion, and show your players its invitation.")
    typer.echo(f"Everything is saved as you play, in {data}. Ctrl+C stops the server.")


def _open_browser(url: str) -> None:
    import threading
    import webbrowser

    # With no desktop, webbrowser would start a text browser over this terminal.
    if sys.platform != "linux" or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
