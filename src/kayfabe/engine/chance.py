"""The one source of chance, which is the operating system's."""

from random import Random, SystemRandom

source: Random = SystemRandom()
"""Every random draw comes from this. Only tests replace it."""


def system_dice() -> tuple[int, int]:
    return source.randint(1, 6), source.randint(1, 6)


def fresh_rng() -> Random:
    """A new generator for bots, drafts and surprises. Its draws reveal nothing about the next dice."""
    return Random(source.getrandbits(128))
