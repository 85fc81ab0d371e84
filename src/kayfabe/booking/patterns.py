"""The shape of a card for each number of players, filled in from Heat and teams."""

from itertools import combinations

from kayfabe.booking.night import A_FACE, A_HEEL, Night
from kayfabe.engine.model.state import TOP

BLOW_OFF = 50
"""The billing of a feud at its peak: above any pattern's match, and below any storyline's."""
MOST_EXTRAS = 8


def fill(night: Night) -> None:
    """Gives everyone who has no match one, and makes a thin card up to a full night."""
    everyone = [who for who in night.players if night.is_open(who)]
    night.rng.shuffle(everyone)
    if not night.bouts and not night.matches:
        _pattern(night, everyone)
    elif night.bouts or night.unbooked():
        _cover(night, [who for who in everyone if not night.load(who)])
        rested = [who for who in everyone if night.load(who) < 2]
        if len(night.bouts) + len(night.matches) < (3 if len(night.players) > 4 else 2) and rested:
            _all_together(night, rested)
    _cover(night, night.unbooked())
    for who in night.unbooked():
        _showcase(night, who)


def _pattern(night: Night, everyone: list[str]) -> None:
    count = len(everyone)
    if count == 1:
        _with_npw_partner(night, everyone[0])
        _showcase(night, everyone[0])
    elif count == 2 and night.is_face(everyone[0]) != night.is_face(everyone[1]):
        _team_up(night, everyone)
        _singles(night, everyone)
    elif count == 2:
        # Two on the same side of the aisle meet only once they have real Heat.
        if night.heat(*everyone) < TOP - 1 or not _singles(night, everyone):
            for who in everyone:
                _showcase(night, who)
        _team_up(night, everyone)
    elif count in (3, 4):
        _singles(night, everyone)
        _tag(night, everyone)
    elif count == 5:
        pair = _singles(night, everyone)
        _showcase(night, star := next(who for who in everyone if who not in pair))
        if night.rng.random() < 0.6:
            _tag(night, [who for who in everyone if who != star])
        elif night.rng.random() < 0.35:
            _tag(night, everyone)
        else:
            _big_match(night, everyone)
    elif count > 5:
        pair = _singles(night, everyone)
        others = [who for who in everyone if who not in pair]
        while others:
            size = len(others) if len(others) <= 6 else 4
            _tag(night, others[:size])
            others = others[size:]
        _big_match(night, everyone)


def _cover(night: Night, waiting: list[str]) -> None:
    while len(waiting) > 1:
        if len(waiting) > 3 and night.rng.random() < 0.5:
            booked = waiting[:4]
            _tag(night, booked)
        elif not (booked := _singles(night, waiting)):
            break
        waiting = [who for who in waiting if who not in booked]
    for who in waiting:
        _showcase(night, who)


def _all_together(night: Night, everyone: list[str]) -> None:
    if len(everyone) > 4:
        _big_match(night, everyone)
    elif len(everyone) > 2:
        _tag(night, everyone)
    elif len(everyone) == 2:
        _team_up(night, everyone)
    else:
        _with_npw_partner(night, everyone[0])


def _singles(night: Night, among: list[str]) -> list[str]:
    """Books the most promising pair, and says who they are."""
    champions = {who for title in night.view.show.titles.values() if not title.tag for who in title.holders}

    def appeal(pair: tuple[str, str]) -> float:
        heat, opposed = night.heat(*pair), night.is_face(pair[0]) != night.is_face(pair[1])
        draw = heat + 3 * (heat >= TOP) + 2.5 * opposed + bool(champions & set(pair))
        return draw - 4 * night.met_lately(*pair) - 2 * _are_a_team(night, pair) + 2 * night.rng.random()

    pairs = [pair for pair in combinations(among, 2) if night.allowed([[pair[0]], [pair[1]]])]
    if not pairs:
        return []
    one, other = sorted(max(pairs, key=appeal), key=lambda who: not night.is_face(who))
    names = night.names((one, other))
    if heat := night.heat(one, other):
        reason = f"{names} have {heat} Heat to build on."
    else:
        reason = f"{names} have no Heat yet, and a match is the way to start some."
    night.add([[one], [other]], reason, BLOW_OFF if heat >= TOP else 0)
    return [one, other]


def _showcase(night: Night, who: str) -> None:
    night.add([[who], [night.foil(who)]], f"A match with an NPW puts the spotlight on {night.names([who])}.")


def _with_npw_partner(night: Night, who: str) -> None:
    reason = f"A tag match gives {night.names([who])} an ally and new enemies."
    night.add([[who, night.ally(who)], [night.foil(who)] * 2], reason, -1)


def _team_up(night: Night, pair: list[str]) -> None:
    if night.ahead.gives_away([pair]):
        return
    if night.is_face(pair[0]) != night.is_face(pair[1]):
        reason = f"{night.names(pair)} are made to team up. Can they get along?"
    else:
        reason = f"{night.names(pair)} join forces against a team of NPWs."
    night.add([list(pair), [night.foil(pair[0])] * 2], reason)


def _are_a_team(night: Night, pair: tuple[str, str]) -> bool:
    groups = (
        *(team.members for team in night.view.show.teams.values()),
        *(title.holders for title in night.view.show.titles.values()),
    )
    return any(pair[0] in group and pair[1] in group for group in groups)


def _tag(night: Night, everyone: list[str]) -> None:
    """Books a tag match, with teammates and allies together. An NPW makes up a short side, except two on three."""
    bonds = {
        pair: 6 * _are_a_team(night, pair)
        + 3 * (night.is_face(pair[0]) == night.is_face(pair[1]))
        - night.heat(*pair) / 2
        for pair in combinations(everyone, 2)
    }

    def harmony(sides: list[list[str]]) -> float:
        return sum(bonds[pair] for side in sides for pair in combinations(side, 2)) + night.rng.random()

    splits = (
        [list(some), [who for who in everyone if who not in some]]
        for some in combinations(everyone, len(everyone) // 2)
    )
    if not (sides := max(filter(night.allowed, splits), key=harmony, default=None)):
        return
    reason = "A tag match gets everyone into the ring, with friends together and rivals across from them."
    if len(everyone) == 3:
        sides[0].append(night.ally(sides[0][0]))
    elif len(sides[0]) < len(sides[1]):
        reason = "Two against three gives the smaller team something to overcome."
    night.add(sides, reason)


def _big_match(night: Night, everyone: list[str]) -> None:
    """Books a match with no teams, such as a Regal Wrangle, if at least three can be in it."""
    formats = [key for key, each in night.book.stipulations.items() if not each.format.teams]
    promised = [who for who in everyone if who in night.bindings.promised]
    entrants: list[str] = []
    for who in everyone:
        if who not in promised[1:] and not night.ahead.gives_away([[each] for each in (*entrants, who)]):
            entrants.append(who)
    if len(entrants) < 3:
        return
    key = night.freshest(formats) if formats else None
    if key and night.book.stipulations[key].format.starters:
        entrants += [(A_HEEL, A_FACE)[number % 2] for number in range(min(len(entrants), MOST_EXTRAS))]
    night.rng.shuffle(entrants)
    bout = night.add([[who] for who in entrants], "One big match lets the whole roster cross paths.")
    bout.stipulations += filter(None, [key])
