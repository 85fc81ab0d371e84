"""What a drafted match is fought for, and who is booked to win it."""

from kayfabe.booking.night import Bout, Night
from kayfabe.booking.obligations import open_todos
from kayfabe.booking.supporting import defeats_banked, thrives_on_losing
from kayfabe.engine.model.bracket import FINAL
from kayfabe.engine.model.roster import Title
from kayfabe.engine.model.state import TOP
from kayfabe.engine.show.tournaments import title_at_stake
from kayfabe.rules.schema import Stipulation
from kayfabe.rules.stipulations import combine, conflict

_NEVER_DRAFTED = ("championship", "cage_escape")
"""A mask or a contract shapes a whole career, so only a person puts one at stake. An escape needs a cage."""
_STIPULATION_CHANCE = (0.1, 0.12, 0.25, 0.55, 1.0)
_STAKES_CHANCE = (0.0, 0.02, 0.06, 0.15, 0.4)
"""This chance and the one above are indexed by Heat."""
UPSET_CHANCE = 0.12
DEFEATS_BEFORE_AN_UPSET = 2
FIRST_DEATH_MATCH = 3
"""The earliest Episode for a stipulation that the players must agree to."""


def choose(night: Night, *, plain: bool) -> None:
    """Finishes every bout. They must be in running order, with their NPWs chosen."""
    for bout in reversed(night.bouts):
        _title(night, bout)
    _owed_stipulations(night)
    for bout in reversed(night.bouts):
        heat = min(_heat(night, bout) + night.ahead.tonight.big, TOP)
        # A blow-off is saved for the big show, and a tournament is wrestled straight until its final.
        straight = (night.ahead.big_show and not night.ahead.tonight.big) or (bout.tie and bout.tie[1] != FINAL)
        ours = (
            not plain and not straight and len(bout.sides) == 2 and not night.bindings.sets_own_terms(tuple(bout.cast))
        )
        # Stipulations should feel special, so an undercard match gets one only if no two-sided match has one yet.
        room = bout is night.bouts[-1] or not any(each.stipulations for each in night.bouts if len(each.sides) == 2)
        if ours and room and not bout.stipulations and night.rng.random() < _STIPULATION_CHANCE[heat]:
            _stipulate(night, bout, heat)
        winners = _winners(night, bout)
        if ours and night.rng.random() < _STAKES_CHANCE[heat]:
            _raise_stakes(night, bout, winners, heat)
        if winners:
            _finish(night, bout, winners, heat)
    if not plain:
        _beat_the_clock(night)


def _heat(night: Night, bout: Bout) -> int:
    """The match's Heat. It counts for less in a match that is not one on one."""
    return night.hottest(bout) if len(bout.cast) == 2 else min(night.hottest(bout), 1)


def _title(night: Night, bout: Bout) -> None:
    if bout.tie:
        bout.title = title_at_stake(night.view.show.titles, *bout.tie)
    if bout.tie or bout.title:
        return
    main_event = bout is night.bouts[-1]
    for title in night.view.show.titles.values():
        if not night.may_stake(title) or not _suits(title, bout):
            continue
        if not title.holders:
            bout.reasons.append(f"The {title.name} is vacant.")
        elif night.ahead.tonight.big or night.rng.random() < (0.8 if main_event else 0.5):
            bout.reasons.append(f"{night.names(title.holders)} should defend the {title.name}.")
        else:
            continue
        bout.title = title.id
        return


def _suits(title: Title, bout: Bout) -> bool:
    size = len(title.holders) or (2 if title.tag else 1)
    defended = not title.holders or any(set(side) == set(title.holders) for side in bout.sides)
    return defended and all(len(side) == size for side in bout.sides)


def _fits(night: Night, bout: Bout, key: str) -> bool:
    rules = night.book.stipulations[key].format
    if not rules.teams or (rules.falls > 1 and len(bout.sides) > 2):
        return False
    between_players = all(set(side) & set(night.players) for side in bout.sides)
    if not rules.bookable and (
        (night.bindings.promised | night.bindings.forfeiting) & set(bout.cast) or not between_players
    ):
        return False
    return key not in bout.stipulations and conflict(night.book, [*bout.stipulations, key]) is None


def _owed_stipulations(night: Night) -> None:
    """Gives each match at most one owed stipulation, starting with those asked for by name. The rest stay owed."""
    for todo in sorted(open_todos(night, "stipulation"), key=lambda todo: not todo.terms):
        named = [todo.terms] if todo.terms in night.book.stipulations else []
        theirs = (each for each in night.bouts if todo.who in each.cast and len(each.sides) == 2)
        bout = next((each for each in theirs if each.stipulations in ([], named)), None)
        if bout is None or todo.who is None:
            continue
        if fitting := [key for key in named or _everyday(night) if _fits(night, bout, key)]:
            bout.stipulations.append(_freshest(night, fitting))
        if bout.stipulations:
            bout.settles.append(todo.id)
            guess = "" if named else " Change it if they asked for another."
            bout.reasons.append(f"{night.names([todo.who])} is owed a stipulation.{guess}")


def _freshest(night: Night, stipulations: list[str]) -> str:
    used = {key for each in night.bouts for key in each.stipulations}
    used |= {key for plan in night.matches for key in plan.stipulations}
    return night.freshest([key for key in stipulations if key not in used] or stipulations)


def _everyday(night: Night) -> list[str]:
    """The stipulations that need no consent. The others are kept for a real grudge."""
    return [key for key, each in night.book.stipulations.items() if not each.format.consent]


def _stipulate(night: Night, bout: Bout, heat: int) -> None:
    keys = night.book.stipulations if heat >= TOP and night.episode >= FIRST_DEATH_MATCH else _everyday(night)
    fitting = [key for key in keys if _fits(night, bout, key)]
    if not fitting:
        return
    bout.stipulations.append(key := _freshest(night, fitting))
    name = night.book.stipulations[key].name
    if heat >= TOP:
        bout.label = bout.label or "Grudge match"
        bout.reasons.append(f"The feud is at its peak and deserves a blow-off: {name}.")
    else:
        bout.reasons.append(f"{name} turns the feud up a notch." if heat > 1 else f"{name} makes a change of pace.")


def _has_own_ending(stipulation: Stipulation) -> bool:
    return stipulation.decides_ending or stipulation.format.falls > 1


def _raise_stakes(night: Night, bout: Bout, winners: list[str], heat: int) -> None:
    """At most once a night."""
    if any(each.stakes for each in night.bouts) or any(plan.stakes for plan in night.matches):
        return
    own_ending = any(_has_own_ending(night.book.stipulations[key]) for key in bout.stipulations)
    needed = {who for each in night.bouts if each is not bout for who in each.cast}
    needed |= {who for plan in night.view.office.card if plan.episode >= night.episode for who in plan.cast}
    needed |= {who for each in night.ahead.holds for who in each.who}
    needed |= {who for each in night.ahead.brackets for seed in each.alive() for who in each.entrants[seed]}
    needed |= {who for title in night.view.show.titles.values() for who in title.holders}
    # A draft never writes a player out, nor an NPW whom the show still needs.
    losers = [who for who in bout.cast if who not in winners]
    expendable = heat >= TOP - 1 and all(night.view.roster[who].npw and who not in needed for who in losers)
    stakes = {
        key: each
        for key, each in night.book.stakes.items()
        if not (key in _NEVER_DRAFTED or each.timed or each.contract) and each.forfeit in (None, "hair")
    }
    fitting = [
        key
        for key, each in stakes.items()
        if not night.used_lately(key) and not (each.method and own_ending) and (expendable or not each.losers)
        if each.losers or not each.consequence or heat >= TOP
        if not each.forfeit or not any(night.view.roster[who].has_lost("hair") for who in losers)
    ]
    # The chance falls with the number that fit. Otherwise the stakes that suit any match would be on every card.
    if fitting and night.rng.random() < (len(fitting) + 1) / len(stakes):
        bout.stakes.append(key := night.rng.choice(fitting))
        bout.reasons.append(f"{stakes[key].name} gives them something to lose.")


def _beat_the_clock(night: Night) -> None:
    timed = [key for key, each in night.book.stakes.items() if each.timed]
    plain = [bout for bout in night.bouts if len(bout.sides) == 2 and not (bout.stipulations or bout.stakes)]
    plain = [
        bout for bout in plain if not (bout.title or bout.tie) and not night.bindings.sets_own_terms(tuple(bout.cast))
    ]
    if timed and len(plain) > 1 and night.rng.random() < 0.08:
        key = night.rng.choice(timed)
        for bout in plain:
            bout.stakes.append(key)
            bout.reasons.append(f"{night.book.stakes[key].name} ties tonight's matches together.")


def _winners(night: Night, bout: Bout) -> list[str]:
    """The side that is booked to win, or none if the match cannot be booked. Adds why to the bout's reasons."""
    if not combine(night.book, bout.stipulations).format.bookable:
        return []
    side, why = _favourite(night, bout)
    bout.reasons.append(f"{night.names(side)} to win: {why}.")
    return side


def _has_been_losing(night: Night, who: str) -> bool:
    defeats = defeats_banked(night.book, night.view.roster[who])
    return who in night.lost_last_week if defeats is None else defeats >= DEFEATS_BEFORE_AN_UPSET


def _favourite(night: Night, bout: Bout) -> tuple[list[str], str]:
    rng, sides = night.rng, night.rng.sample(bout.sides, len(bout.sides))
    if promised := [side for side in sides if night.bindings.promised & set(side)]:
        return promised[0], "it was promised"
    if 0 < len(fit := [side for side in sides if not night.bindings.forfeiting & set(side)]) < len(sides):
        return fit[0], "the other side must forfeit"
    strong = [side for side in sides if night.ahead.contenders & set(side)]
    if night.ahead.big_show and len(strong) == 1:
        return strong[0], f"they should look strong going into {night.ahead.big_show.title}"
    losing = [who for who in bout.cast if thrives_on_losing(night.book, night.view.roster[who].moves)]
    jobbers = [side for side in sides if set(side) & set(losing)]
    if jobbers and (others := [side for side in sides if side not in jobbers]):
        due = [who for who in losing if _has_been_losing(night, who)]
        if rng.random() < UPSET_CHANCE and due:
            return bout.side_of(due[0]), "they have been losing, so an upset means something"
        if len(others) == 1:
            return others[0], "the other side earns its keep by losing"
        sides = others
    title = night.view.show.titles.get(bout.title or "")
    if title and title.holders and bout.side_of(title.holders[0]) in sides and rng.random() < 0.55:
        return bout.side_of(title.holders[0]), "a reign needs defences to mean something"
    ours = [side for side in sides if set(side) & set(night.players)] or sides
    if len(ours) == 1 and rng.random() < 0.75:
        return ours[0], "the players are the stars of the show"
    sides = ours if len(ours) > 1 else sides
    faces = [side for side in sides if all(map(night.is_face, side))]
    heels = [side for side in sides if side not in faces]
    if faces and heels and _heat(night, bout) >= TOP and rng.random() < 0.7:
        return faces[0], "the crowd has waited long enough"
    hungry = [side for side in sides if not night.won_last_week & set(side)]
    if 0 < len(hungry) < len(sides) and rng.random() < 0.5:
        return hungry[0], "last week went someone else's way"
    if heels and (not faces or rng.random() < 0.75):
        return heels[0], "when in doubt the heel goes over, so that someone has a score to settle"
    return faces[0], "the crowd needs something to cheer"


def _finish(night: Night, bout: Bout, winners: list[str], heat: int) -> None:
    rules, rng = combine(night.book, bout.stipulations).format, night.rng
    loser = bout.opponents(winners[0])[0]
    close = [winners[0], loser] * (rules.falls - 1)
    bout.winners = [*rng.sample(close, len(close)), winners[0]]
    if rules.king:
        bout.control = loser
    if not rules.teams or any(night.book.stakes[key].method for key in bout.stakes):
        return
    methods = {key: each for key, each in night.book.methods.items() if each.ordinary and key != "no_contest"}
    # A cheap finish keeps a young feud going. It would spoil a special match, a promise, a title or a tournament.
    special = bout.stipulations or bout.stakes or bout.title or bout.tie or night.bindings.promised & set(winners)
    cheap = [key for key, each in methods.items() if not each.finisher]
    if cheap and not special and heat < TOP and len(bout.sides) == 2 and rng.random() < 0.15:
        bout.method = rng.choice(cheap)
        bout.reasons.append(f"A win {methods[bout.method].phrase} settles nothing, and sets up a rematch.")
    elif (clean := [key for key, each in methods.items() if each.finisher]) and rng.random() < 0.5:
        bout.method = rng.choice(clean)
