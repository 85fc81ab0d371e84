"""Several things in one sentence."""

from collections.abc import Iterable


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    """Such as "Ava, Bo and Cy". Empty if there are none."""
    *most, last = list(items) or [""]
    return f"{', '.join(most)} {conjunction} {last}" if most else last
