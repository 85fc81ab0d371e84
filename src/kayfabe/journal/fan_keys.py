"""The keys in the addresses of public season pages. Each is an empty file, `fans/CODE.KEY`.

They are outside the promotion's file, so that a key finds its room and no backup brings back a revoked one.
"""

import re
import secrets
from pathlib import Path

from kayfabe.journal.errors import explained

_KEY = re.compile("[0-9a-f]{24}")


class FanKeys:
    def __init__(self, data: Path) -> None:
        self._folder = data / "fans"

    def key_of(self, code: str) -> str | None:
        return next((file.suffix[1:] for file in self._folder.glob(f"{code}.*")), None)

    def code_of(self, key: str) -> str | None:
        return next((file.stem for file in self._folder.glob(f"*.{key}")), None) if _KEY.fullmatch(key) else None

    def issue(self, code: str) -> str:
        """The room's key, which is new unless it has one."""
        if not (key := self.key_of(code)):
            with explained():
                self._folder.mkdir(exist_ok=True)
                (self._folder / f"{code}.{(key := secrets.token_hex(12))}").touch()
        return key

    def revoke(self, code: str) -> None:
        with explained():
            for file in self._folder.glob(f"{code}.*"):
                file.unlink(missing_ok=True)
