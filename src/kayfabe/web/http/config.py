"""How a server is set up."""

from dataclasses import dataclass, field, fields
from pathlib import Path


@dataclass(frozen=True)
class Limits:
    promotions: int = 500
    foundings_per_hour: int = 60
    guesses_per_minute: int = 60
    guesses_per_hour: int = 300
    joins_per_minute: int = 300
    commands_per_minute: int = 600
    reactions_per_minute: int = 30
    message_bytes: int = 256 * 1024
    sockets_per_seat: int = 30
    spectators: int = 300
    links_per_seat: int = 100
    idle_seconds: int = 300

    @classmethod
    def parse(cls, settings: list[str]) -> "Limits":
        """Reads `name=number` pairs."""
        names = [each.name for each in fields(cls)]
        changes = {}
        for setting in settings:
            name, _, number = setting.partition("=")
            if name not in names:
                raise ValueError(f'There is no limit called "{name}". The limits are: {", ".join(names)}.')
            if not number.isdecimal() or int(number) < 1:
                raise ValueError(f"The limit {name} needs a whole number from 1 up, as in {name}=100.")
            changes[name] = int(number)
        return cls(**changes)


@dataclass(frozen=True)
class Config:
    data: Path
    host: str = "127.0.0.1"
    port: int = 8000
    public_url: str | None = None
    host_key: str | None = None
    trusted_proxies: tuple[str, ...] = ()
    limits: Limits = field(default_factory=Limits)
    share: bool = False
    owner_key: str | None = None
    """What the browser of whoever started the server holds. It opens every promotion."""
