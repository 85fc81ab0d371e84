"""Who is coming: the one list that a draft and an Episode's start both use."""

from collections.abc import Sequence

from kayfabe.engine.model.league import League
from kayfabe.engine.model.office import Office
from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.model.state import Episode, State

FULL_TABLE = 8


def coming(league: League, office: Office, now: Episode, episode: int, could: Sequence[str]) -> list[str] | None:
    """Those of `could` who are expected, or None if nobody has said enough to tell.

    Creative's list comes first, and a later reply corrects it. Without a list, a player who has not replied is expected
    in a small group, and not in a large league.
    """
    if (absent := office.absent_from(episode, now.number)) is not None:
        return [who for who in could if who not in absent]
    replies = {} if episode == now.number else league.replies_for(episode)
    regulars = len(could) <= FULL_TABLE
    if not replies or not (regulars or any(replies.values())):
        return None
    return [who for who in could if replies.get(who, regulars)]


def absent(state: State, episode: int) -> list[str]:
    everyone = [each.id for each in state.player_wrestlers()]
    expected = coming(state.league, state.office, state.episode, episode, everyone)
    if expected is None:
        return [who for who in everyone if state.league.replies_for(episode).get(who) is False]
    return [who for who in everyone if who not in expected]


def missed(wrestler: Wrestler, now: Episode) -> int:
    """How many finished Episodes in a row they have just missed."""
    if now.on_air:
        return wrestler.missed
    return 0 if wrestler.played or wrestler.npw or not (wrestler.debuted and now.number) else wrestler.missed + 1
