"""Tiers, and the exact chance of each."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from kayfabe.rules.vocabulary import Tier

PARTIAL_AT, FULL_AT, MYTHIC_AT = 7, 10, 12


class Odds(NamedTuple):
    botch: Fraction
    partial: Fraction
    full: Fraction


def tier_of(total: int, put_over: bool = False, lift: int = 0) -> Tier:
    tiers: tuple[Tier, ...] = ("botch", "partial", "full")
    return tiers[max(min((total >= PARTIAL_AT) + (total >= FULL_AT) + put_over + lift, 2), 0)]


@lru_cache(maxsize=1024)
def odds(bonus: int, momentum: int = 0, put_over: bool = False) -> Odds:
    """The chance of each tier, for a roller who spends up to `momentum` to reach the best that they can."""
    ways = Counter(tier_of(one + two + bonus + momentum, put_over) for one, two in product(range(1, 7), repeat=2))
    return Odds(Fraction(ways["botch"], 36), Fraction(ways["partial"], 36), Fraction(ways["full"], 36))
