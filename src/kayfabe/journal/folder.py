"""The data folder: `promotions/CODE.sqlite3`, and `backups/CODE/`."""

import os
import re
import secrets
import shutil
import tempfile
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import filelock

from kayfabe.engine.history.facts import Entry
from kayfabe.engine.model.seats import CREATIVE, Seat
from kayfabe.journal import backups, schema
from kayfabe.journal.errors import BEYOND_REPAIR, Damaged, InUse, NotFound, StorageError, explained
from kayfabe.journal.fan_keys import FanKeys
from kayfabe.journal.journal import Journal
from kayfabe.journal.repair.rebuilding import rebuild
from kayfabe.journal.repair.salvage import Salvage
from kayfabe.journal.reports import Repair

# With no vowels, a code spells no word and is never mistaken for a page's address.
_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_LENGTH = 5
_CODE = re.compile(f"[{_LETTERS}]{{{_LENGTH}}}")
_SIDE_FILES = ("-wal", "-shm", "")


def is_code(text: str) -> bool:
    return _CODE.fullmatch(text) is not None


class Listing(NamedTuple):
    code: str
    name: str
    problem: str = ""
    """Why it cannot be opened, if it cannot."""
    hosted: bool = False
    """Its founder is a host, who wrestles, and not Creative."""


class BackedUp(NamedTuple):
    seq: int = 0
    """The last entry in the latest backup."""
    at: float = 0
    episodes: frozenset[str] = frozenset()
    """The numbers of the Episodes whose ends have one."""


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.fans = FanKeys(path)

    def codes(self) -> list[str]:
        return sorted(file.stem for file in (self.path / "promotions").glob("*.sqlite3") if is_code(file.stem))

    def has(self, code: str) -> bool:
        return is_code(code) and self._file(code).is_file()

    def promotions(self) -> list[Listing]:
        return [self._listing(code) for code in self.codes()]

    def find(self, name_or_code: str | None = None) -> Listing:
        """The promotion with that code or name, in any letter case. With neither, the only one."""
        if name_or_code and self.has(name_or_code.upper()):
            return self._listing(name_or_code.upper())
        if not (every := self.promotions()):
            raise NotFound(f"There is no promotion in {self.path}. Is that the right --data folder?")
        found = [each for each in every if not name_or_code or each.name.casefold() == name_or_code.casefold()]
        if len(found) == 1:
            return found[0]
        problem = "Say which promotion, by name or code:" if found else f'No promotion is called "{name_or_code}". Try:'
        raise NotFound(
            "\n".join([problem, *(f"  {each.code}  {each.name or each.problem}" for each in found or every)])
        )

    def open(self, code: str) -> Journal:
        if not self.has(code):
            raise NotFound("There is no room with that code. Check it with whoever invited you.")
        return Journal(self._file(code), self._backups(code))

    def create(self, entries: Iterable[Entry], *, blobs: Mapping[str, bytes] = {}, founder: Seat = CREATIVE) -> str:
        """Adds a promotion, whole or not at all, and gives its room code. The entries keep the times they have."""
        with explained():
            self._prepare()
            with tempfile.TemporaryDirectory(dir=self.path, prefix="new-") as scratch:
                draft = Path(scratch, "draft.sqlite3")
                schema.create(draft)
                with Journal(draft, Path(scratch)) as journal:
                    journal.fill(entries, blobs, founder)
                    journal.table()  # Proves that it opens, and leaves a snapshot.
                while self.has(code := "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))):
                    pass
                self._install(draft, code)
        return code

    def delete(self, code: str) -> None:
        """Removes a promotion and its backups for good."""
        self.open(code).close()
        self.fans.revoke(code)
        with explained():
            for suffix in _SIDE_FILES:
                Path(f"{self._file(code)}{suffix}").unlink(missing_ok=True)
            shutil.rmtree(self._backups(code), ignore_errors=True)

    def backups(self, code: str) -> list[Path]:
        """Oldest first."""
        return sorted(self._backups(code).glob("*.sqlite3"))

    def backed_up(self, code: str) -> BackedUp:
        """What the backups cover, not counting those made for an upgrade."""
        files = [file for file in self.backups(code) if "-upgrade-" not in file.name]
        episodes = frozenset(file.stem.rpartition("-episode-")[2] for file in files if "-episode-" in file.name)
        with suppress(IndexError, OSError, StorageError), closing(Salvage(files[-1])) as latest:
            return BackedUp(latest.last()[0], files[-1].stat().st_mtime, episodes)
        return BackedUp()

    def restore(self, code: str, backup: Path) -> Path:
        """Puts a backup in a promotion's place. Gives the folder to which the replaced file was moved."""
        if not backup.is_file():
            raise NotFound(f"There is no file called {backup}.")
        with self.serving(), explained(), tempfile.TemporaryDirectory(dir=self.path, prefix="new-") as scratch:
            draft = Path(scratch, "draft.sqlite3")
            try:
                with explained():
                    backups.copy(backup, draft)
                with Journal(draft, Path(scratch)) as journal:
                    journal.check()
                    journal.table()
            except Damaged as problem:
                raise Damaged(f"{backup} is damaged, or is not a backup. Nothing was changed.") from problem
            return self._replace(code, draft)

    def repair(self, code: str) -> Repair:
        """Keeps every sound row, and takes the rest from backups. The damaged file is kept among them.

        Call it while holding `serving`, and with the promotion's journal closed or `released`.
        """
        with explained(), tempfile.TemporaryDirectory(dir=self.path, prefix="new-") as scratch:
            repair = self._rebuild(code, draft := Path(scratch, "draft.sqlite3"))
            self._replace(code, draft)
        return repair

    @contextmanager
    def repaired_copy(self, code: str) -> Iterator[tuple[Journal, Repair]]:
        """For reading a damaged promotion that a server may have open."""
        with tempfile.TemporaryDirectory(prefix="kayfabe-") as scratch:
            with explained():
                repair = self._rebuild(code, draft := Path(scratch, "draft.sqlite3"))
            with Journal(draft, Path(scratch)) as journal:
                yield journal, repair

    @contextmanager
    def serving(self) -> Iterator[None]:
        """Keeps a second server out. The system lets go of the lock however the process ends."""
        lock = filelock.FileLock(self.path / "server.lock")
        try:
            self._prepare()
            lock.acquire(blocking=False)
        except filelock.Timeout:
            where = f" at {address}" if (address := self.address()) else ""
            raise InUse(f"Kayfabe is already serving {self.path}{where}. Use that server, or stop it first.") from None
        except OSError as problem:
            raise StorageError(f"Cannot keep data in {self.path}: {problem.strerror}. Choose another --data.") from None
        try:
            self._forget_owner_link()
            self._sweep()
            yield
        finally:
            self._forget_owner_link()
            lock.release()

    def address(self) -> str | None:
        """Where the latest server on this folder could be reached."""
        with suppress(OSError, UnicodeError):
            return (self.path / "address.txt").read_text("utf-8").strip() or None
        return None

    def remember_address(self, address: str) -> None:
        with suppress(OSError):
            (self.path / "address.txt").write_text(address, "utf-8")

    def owner_link(self) -> str | None:
        """The link that opens the running server for whoever started it."""
        with suppress(OSError, UnicodeError):
            return (self.path / "owner-link.txt").read_text("utf-8").strip() or None
        return None

    def remember_owner_link(self, link: str) -> None:
        """Call it while holding `serving`. Only this account can read the file."""
        with suppress(OSError):
            (file := self.path / "owner-link.txt").touch(0o600, exist_ok=False)
            file.write_text(link, "utf-8")

    def _forget_owner_link(self) -> None:
        with suppress(OSError):
            (self.path / "owner-link.txt").unlink()

    def _prepare(self) -> None:
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        (self.path / "promotions").mkdir(exist_ok=True)

    def _sweep(self) -> None:
        """Clears away what a killed server left half made."""
        with suppress(OSError):
            for partial in self.path.glob("backups/*/*.partial*"):
                partial.unlink()
            for scratch in self.path.glob("new-*"):
                # A recent one may belong to an import that is still running.
                ours = all(file.name.startswith("draft.") for file in scratch.iterdir())
                if ours and time.time() - scratch.stat().st_mtime > 3600:
                    shutil.rmtree(scratch)

    def _rebuild(self, code: str, draft: Path) -> Repair:
        repair = rebuild(self._file(code), self.backups(code), draft)
        with Journal(draft, draft.parent) as journal:
            try:
                journal.save_setting("name", journal.table().state.promotion.name)
            except Damaged as problem:
                raise Damaged(BEYOND_REPAIR) from problem
            journal.note_repair(repair)
        return repair

    def _replace(self, code: str, draft: Path) -> Path:
        """Puts the draft in the promotion's place. Returns the folder in which the replaced file is kept."""
        aside = self._backups(code) / f"{backups.stamp()}-replaced"
        aside.mkdir(parents=True)
        # The newest backup must be of the story that goes on, for a later repair to trust it.
        with Journal(draft, self._backups(code)) as journal:
            journal.back_up()
        # Copied and not moved, so that a kill at any point leaves the promotion a file.
        for suffix in _SIDE_FILES:
            if (file := Path(f"{self._file(code)}{suffix}")).exists():
                shutil.copyfile(file, aside / file.name)
                if suffix:
                    file.unlink()
        self._install(draft, code)
        return aside

    def _install(self, draft: Path, code: str) -> None:
        draft.replace(self._file(code))
        # The new name must reach the disk too. Windows cannot open a folder, and has no need to.
        with suppress(OSError):
            descriptor = os.open(self._file(code).parent, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)

    def _listing(self, code: str) -> Listing:
        try:
            with self.open(code) as journal:
                return Listing(code, journal.setting("name"), hosted=journal.founder().host)
        except StorageError as problem:
            return Listing(code, "", str(problem))

    def _file(self, code: str) -> Path:
        return self.path / "promotions" / f"{code}.sqlite3"

    def _backups(self, code: str) -> Path:
        return self.path / "backups" / code
