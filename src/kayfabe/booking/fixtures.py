"""The matches that the calendar puts on a card: tournament ties, title shots, and whatever was saved for tonight."""

from kayfabe.booking.bindings import to_come
from kayfabe.booking.night import A_FACE, Bout, Night
from kayfabe.engine.model.bracket import FINAL, Bracket, Tie, round_name
from kayfabe.engine.model.roster import Title

TIE, TITLE_MATCH, PAY_OFF = 60, 200, 1000
"""Billings: above a feud's blow-off, above a storyline, and below only a main event that is owed."""
MOST_TIES = 4
"""The most matches of one tournament on a card. Past that, those with no player in them wait."""


def tournament_ties(night: Night) -> None:
    """Books a round of each tournament. The final waits for its show, and that show takes whatever is left."""
    planned = {(plan.tournament, plan.tie): plan.episode for plan in to_come(night.view)}
    for bracket in night.ahead.brackets:
        key, final = bracket.tournament.id, bracket.tournament.final
        last_night = 0 < final <= night.episode
        booked = {tie: episode for (each, tie), episode in planned.items() if each == key and episode <= night.episode}
        for tie in bracket.in_order():
            if tie.settled or (key, tie.number) in planned or (tie.number == FINAL and final > night.episode):
                continue
            if tie.open and _book_tie(night, bracket, tie, last_night):
                booked[tie.number] = night.episode
            elif not tie.open and _fed_in_time(bracket, tie, booked, night.episode + last_night):
                night.later_ties.append((bracket.tournament, tie.number))
                booked[tie.number] = night.episode


def _fed_in_time(bracket: Bracket, tie: Tie, booked: dict[int, int], before: int) -> bool:
    feeders = (bracket.ties[each] for each in (2 * tie.number, 2 * tie.number + 1))
    return all(each.settled or booked.get(each.number, before) < before for each in feeders)


def _book_tie(night: Night, bracket: Bracket, tie: Tie, last_night: bool) -> bool:
    tournament, sides = bracket.tournament, [list(side) for side in tie.sides]
    cast = [*sides[0], *sides[1]]
    if len(set(cast)) < len(cast) or not all(map(night.can_wrestle, cast)) or not night.allowed(sides):
        return False
    crowded = sum(each.tie is not None and each.tie[0] is tournament for each in night.bouts) >= MOST_TIES
    if not last_night and (any(map(night.load, cast)) or (crowded and not set(cast) & set(night.players))):
        return False
    stage = round_name(tie.number).lower()
    reason = f"{tournament.name} needs this {stage}{' again, after a draw' if tie.status == 'drawn' else ''}."
    bout = night.add(sides, reason, PAY_OFF if tie.number == FINAL else TIE, f"{tournament.name} {stage}")
    bout.tie = tournament, tie.number
    return True


def pay_offs(night: Night) -> None:
    """Books title shots, then the meetings and titles that were saved for tonight."""
    titles = night.view.show.titles
    for bracket in night.ahead.shots:
        if (title := _free_title(night, bracket.tournament.title)) and title.holders:
            reason = f"{night.names(bracket.champion)} won {bracket.tournament.name}, and this shot with it."
            if bout := _book(night, [list(bracket.champion), list(title.holders)], reason, PAY_OFF):
                bout.title = title.id
    for hold in night.ahead.due:
        if hold.who and not any(set(hold.who) <= set(plan.cast) for plan in night.matches):
            _book(night, [[who] for who in hold.who], f"{night.names(hold.who)} were kept apart for tonight.", PAY_OFF)
    for hold in night.ahead.due:
        if hold.title in titles:
            _defend(night, titles[hold.title], "It was reserved for tonight.", PAY_OFF + 1)


def big_show_titles(night: Night) -> None:
    for title in night.view.show.titles.values() if night.ahead.tonight.big else ():
        _defend(night, title, "Every title is on the line at a big show.", TITLE_MATCH)


def _free_title(night: Night, key: str | None) -> Title | None:
    title = night.view.show.titles.get(key or "")
    return title if title and night.may_stake(title) else None


def _book(night: Night, sides: list[list[str]], reason: str, billing: int) -> Bout | None:
    cast = [who for side in sides for who in side if who in night.view.roster]
    if len(set(cast)) < len(cast) or not all(map(night.can_wrestle, cast)) or not night.allowed(sides):
        return None
    same = next((each for each in night.bouts if sorted(each.sides) == sorted(sides)), None)
    return same or night.add(sides, reason, billing)


def _defend(night: Night, title: Title, reason: str, billing: int) -> None:
    if not night.may_stake(title):
        return
    size = len(title.holders) or (2 if title.tag else 1)
    theirs = (each for each in night.bouts if not (each.tie or each.title) and sorted(title.holders) in each.teams)
    bout = next((each for each in theirs if all(len(side) == size for side in each.sides)), None)
    if bout:
        bout.reasons.append(reason)
    elif billing >= PAY_OFF or not any(map(night.load, title.holders)):
        holders = list(title.holders) or _challengers(night, [], size)
        challengers = _challengers(night, holders, size)
        if set(night.players) & {*holders, *challengers} or billing >= PAY_OFF:
            bout = _book(night, [challengers, holders], reason, billing)
    if bout:
        bout.title, bout.billing = title.id, max(bout.billing, billing)


def _challengers(night: Night, holders: list[str], size: int) -> list[str]:
    """The free players with the best claim, and NPWs to make up the side."""
    known = [who for who in holders if who in night.view.roster]

    def claim(who: str) -> float:
        story = sum(night.heat(who, other) + 2 * (night.is_face(who) != night.is_face(other)) for other in known)
        return story + night.view.roster[who].audience / 2 + night.rng.random()

    side: list[str] = []
    for who in sorted((who for who in night.unbooked() if who not in holders), key=claim, reverse=True):
        if len(side) < size and night.allowed([[*side, who], holders]):
            side.append(who)
    return side + [night.foil(holders[0]) if holders else A_FACE] * (size - len(side))
