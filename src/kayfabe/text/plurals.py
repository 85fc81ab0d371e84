"""Words that agree with a number."""

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_PLACES = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


def plural(count: int, one: str, many: str = "") -> str:
    """The form for this count. `many` is needed only where it is not `one` with an s."""
    return one if count == 1 else many or f"{one}s"


def counted(count: int, one: str, many: str = "", *, article: str = "") -> str:
    """Such as "1 match" or "1,200 matches". An `article` takes the place of a 1: "an Advance"."""
    return f"{article if article and count == 1 else f'{count:,}'} {plural(count, one, many)}"


def spelled(count: int) -> str:
    """In words from "no" to "twelve", and otherwise in figures."""
    return _NUMBERS[count] if 0 <= count < len(_NUMBERS) else str(count)


def ordinal(place: int) -> str:
    """In words from "first" to "tenth", and otherwise as "11th" or "22nd"."""
    if 0 < place <= len(_PLACES):
        return _PLACES[place - 1]
    return f"{place}{'th' if 10 < place % 100 < 14 else {1: 'st', 2: 'nd', 3: 'rd'}.get(place % 10, 'th')}"
