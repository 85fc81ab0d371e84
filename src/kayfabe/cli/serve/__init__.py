"""`kayfabe serve`: run the server, and say how to reach it."""

import errno
import os
import secrets
import socket
import sys
import time
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from kayfabe.cli.options import DEFAULT_DATA, DEFAULT_PORT, Data, fail

if TYPE_CHECKING:
    import threading

    from kayfabe.journal import Folder

HOSTING = "Hosting for others"
_PORTS_TO_TRY = 20
_STARTING_SECONDS = 10
"""How long a second start waits for the first to say where it is."""


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on. The default lets the whole network in.")
    ] = "0.0.0.0",
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The port to listen on; 0 picks a free one.")
    ] = DEFAULT_PORT,
    data: Data = DEFAULT_DATA,
    share: Annotated[
        bool, typer.Option("--share", help="Let remote friends in, over the internet, through a Cloudflare tunnel.")
    ] = False,
    public_url: Annotated[
        str | None, typer.Option(help="The address players use, if it is a tunnel or a proxy of your own.")
    ] = None,
    no_open: Annotated[bool, typer.Option("--no-open", help="Do not open a browser.")] = False,
    launcher: Annotated[
        bool, typer.Option("--launcher", help="Open a server that is already running, and move on from a busy port.")
    ] = False,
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
    """Serve your promotions to the phones on this network, or with --share to friends anywhere."""
    from kayfabe.cli.serve.announcing import Announcer
    from kayfabe.journal import Folder, InUse, StorageError
    from kayfabe.web.http import address
    from kayfabe.web.http.config import Config, Limits
    from kayfabe.web.network import tunnel
    from kayfabe.web.network.reach import Reach
    from kayfabe.web.server import running as server

    try:
        limits = Limits.parse(limit or [])
        public_url = address.clean(public_url) if public_url else None
        proxies = tuple(address.proxy(each) for each in trust_proxy or ())
        if share:
            tunnel.find_program()
    except (ValueError, tunnel.NotInstalled) as problem:
        fail(problem)
    folder = Folder(data)
    try:
        with folder.serving(), _listen(host, port, _PORTS_TO_TRY if launcher else 1) as listener:
            port, owner_key = listener.getsockname()[1], secrets.token_urlsafe(24)
            reach = Reach(
                Config(
                    data=data,
                    host=host,
                    port=port,
                    public_url=public_url,
                    host_key=host_key,
                    trusted_proxies=proxies,
                    limits=limits,
                    share=share,
                    owner_key=owner_key,
                )
            )
            owner_link = f"{reach.local}/owner#{owner_key}"
            folder.remember_owner_link(owner_link)
            announcer = Announcer(reach, folder)

            def ready() -> None:
                announcer.begin()
                if not no_open:
                    _open_browser(owner_link)

            server.run(reach, listener, ready)
    except InUse as problem:
        if not (launcher and _open_running_server(folder, no_open=no_open, share=share)):
            fail(problem, 1)
    except StorageError as problem:
        fail(problem, 1)


def _listen(host: str, port: int, tries: int) -> socket.socket:
    from kayfabe.web.network.listening import listen

    try:
        return listen(host, port)
    except OSError as problem:
        # Any refusal moves on: Windows calls a port that it has reserved forbidden, and not busy.
        for other in range(port + 1, min(port + tries, 65536)):
            with suppress(OSError):
                return listen(host, other)
        if problem.errno == errno.EADDRINUSE:
            other = port + tries if port + tries < 65536 else DEFAULT_PORT
            fail(f"Port {port} is busy. Stop the program that uses it, or try: kayfabe serve --port {other}", 1)
        reason = os.strerror(problem.errno) if problem.errno and problem.errno > 0 else problem
        fail(f"Cannot listen on {host}, port {port}: {reason}. Check --host and --port.", 1)


def _open_running_server(folder: "Folder", *, no_open: bool, share: bool) -> bool:
    """Opens the running server in a browser. Returns False if what holds the folder is not such a server."""
    deadline = time.monotonic() + _STARTING_SECONDS
    while not (link := folder.owner_link()):
        if time.monotonic() > deadline:
            return False
        time.sleep(0.1)
    typer.echo(f"Kayfabe is already running, at {link.partition('/owner#')[0]}")
    if share:
        typer.echo('To share it, press "Invite remote friends" on an invitation.')
    if not no_open and (opening := _open_browser(link)):
        opening.join(_STARTING_SECONDS)
    return True


def _open_browser(url: str) -> "threading.Thread | None":
    import threading
    import webbrowser

    # With no desktop, webbrowser would start a text browser over this terminal.
    if sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        return None
    (opening := threading.Thread(target=webbrowser.open, args=(url,), daemon=True)).start()
    return opening
