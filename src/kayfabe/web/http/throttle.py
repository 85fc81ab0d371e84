"""How often someone may do something."""

import math
import time

from kayfabe.web.http.errors import Denied

_REMEMBERED = 10_000


class Throttle:
    """A token bucket for each caller: it holds `count`, and refills over `seconds`."""

    def __init__(self, count: int, seconds: float, reason: str) -> None:
        self._count = count
        self._rate = count / seconds
        self._reason = reason
        self._buckets: dict[str, tuple[float, float]] = {}

    def spend(self, who: str) -> None:
        left = self.check(who) - 1
        self._buckets.pop(who, None)
        self._buckets[who] = left, time.monotonic()
        if len(self._buckets) > _REMEMBERED:
            del self._buckets[next(iter(self._buckets))]

    def check(self, who: str) -> float:
        """Refuses someone who has nothing left."""
        now = time.monotonic()
        left, since = self._buckets.get(who, (self._count, now))
        left = min(self._count, left + (now - since) * self._rate)
        if left < 1:
            raise Denied(429, self._reason, wait=math.ceil((1 - left) / self._rate))
        return left


class Throttles:
    """Several allowances that are spent together."""

    def __init__(self, *throttles: Throttle) -> None:
        self._throttles = throttles

    def spend(self, who: str) -> None:
        self.check(who)
        for throttle in self._throttles:
            throttle.spend(who)

    def check(self, who: str) -> None:
        for throttle in self._throttles:
            throttle.check(who)
