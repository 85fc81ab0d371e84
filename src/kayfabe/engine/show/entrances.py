"""Wrestlers come to the ring one at a time. No rule depends on it, and the bell cuts it short."""

from kayfabe.engine.model.state import State


def order(state: State) -> tuple[str, ...]:
    """Those who start in the ring, side by side, with the side that holds the title at stake last."""
    if (match := state.match) is None:
        return ()
    title = state.titles.get(match.title or "")
    champions = {who for holder in (title.holders if title else ()) for who in match.side_of(holder)}
    return tuple(sorted(match.in_ring, key=champions.__contains__))


def to_come(state: State) -> tuple[str, ...]:
    """Those who have yet to finish their entrance. The first is making it now."""
    if (match := state.match) is None or match.bell:
        return ()
    return tuple(who for who in order(state) if who not in match.arrived)


def on_the_ramp(state: State) -> str | None:
    return next(iter(to_come(state)), None)
