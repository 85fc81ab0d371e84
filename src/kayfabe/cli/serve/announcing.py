"""What a running server tells its terminal."""

import segno
import typer

from kayfabe.journal import Folder
from kayfabe.journal.syncing import sync_warning
from kayfabe.web.http import address
from kayfabe.web.network.reach import Reach
from kayfabe.web.network.tunnel import DISCLOSURE, Sharing


class Announcer:
    """Prints the server's address, and notes it in the data folder, where `kayfabe link` reads it."""

    def __init__(self, reach: Reach, folder: Folder) -> None:
        self._reach = reach
        self._folder = folder
        self._address = ""
        self._sharing = Sharing()

    def begin(self) -> None:
        self._folder.remember_address(self._reach.best)
        self._show_address()
        typer.echo("Next: open that address, found a promotion, and show your players its invitation.")
        typer.echo(f"Everything is saved as you play, in {self._folder.path}. Ctrl+C stops the server.")
        if warning := sync_warning(self._folder.path):
            typer.secho(f"\nWarning: {warning}", fg="yellow")
        self._reach.listeners.append(self._update)

    def _update(self) -> None:
        before, now = self._sharing, self._reach.sharing
        self._sharing = now
        self._folder.remember_address(self._reach.best)
        if before.state == "off" and now.state != "off":
            typer.secho(f"\n{DISCLOSURE}", fg="yellow")
            if not self._reach.config.host_key:
                typer.echo(f"To found a promotion, any browser but yours now needs this key: {self._reach.host_key}")
            typer.echo("Opening the tunnel ...")
        elif before.state != "off" and now.state == "off":
            typer.echo("\nSharing has stopped.")
        if now.problem and now != before:
            typer.secho(f"\n{now.problem}\nTrying again ...", fg="yellow")
        if self._reach.best != self._address and now.state != "opening" and not self._reach.closing:
            self._show_address()

    def _show_address(self) -> None:
        self._address = self._reach.best
        typer.echo(f"\nKayfabe is on the air at {typer.style(self._address, bold=True)}\n")
        if not address.is_loopback(self._address):
            segno.make(self._address, micro=False).terminal(compact=True, border=2)
        elif not self._reach.config.share:
            typer.echo("Only this computer can reach it. To let phones in, join a network and leave out --host.")
