"""The `kayfabe` command, with its luck taken from the seed in the file that KAYFABE_SEED_FILE names.

KAYFABE_SLOW_DISK makes it take that many more milliseconds to save each command.
KAYFABE_LOOP chooses its event loop: `asyncio` hides uvloop, and `proactor` imitates Windows.
KAYFABE_DISCORD is where a stand-in for Discord listens. Without it, webhooks go nowhere.
"""

import asyncio
import os
import sys
import time
from pathlib import Path
from random import Random

from kayfabe.engine import chance
from kayfabe.journal import Journal
from kayfabe.web.discord import courier, webhook
from kayfabe.web.network import tunnel
from tests.support.proactor import ProactorLoop

SEED_FILE = "KAYFABE_SEED_FILE"
SLOW_DISK = "KAYFABE_SLOW_DISK"
LOOP = "KAYFABE_LOOP"
DISCORD = "KAYFABE_DISCORD"


class Follower(Random):
    """Starts again whenever the seed changes, so a shared server gives a test the same luck in any order."""

    followed = None

    def getrandbits(self, count):
        if (seed := Path(os.environ[SEED_FILE]).read_text("utf-8")) != self.followed:
            self.seed(seed)
            self.followed = seed
        return super().getrandbits(count)


def slowly(work, seconds):
    def late(*args):
        time.sleep(seconds)
        return work(*args)

    return late


if __name__ == "__main__":
    from kayfabe.cli import main

    chance.source = Follower()
    if delay := int(os.environ.get(SLOW_DISK, "0")):
        Journal.append = slowly(Journal.append, delay / 1000)
    if loop := os.environ.get(LOOP):
        sys.modules["uvloop"] = sys.modules["zuvloop"] = None
    if loop == "proactor":
        asyncio.SelectorEventLoop = ProactorLoop
    tunnel.DNS_SECONDS, tunnel.POLL_SECONDS = 0.1, 0.1  # The stand-in's names need no time to spread.
    webhook.ORIGIN, os.environ["no_proxy"] = os.environ.get(DISCORD, ""), "*"
    courier.PAUSE_SECONDS, courier.FIRST_RETRY_SECONDS, courier.LAST_RETRY_SECONDS = 0.02, 0.02, 0.2
    main()
