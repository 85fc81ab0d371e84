"""Results that outlive their move, and ending each on time."""

from collections.abc import Callable, Iterable

from kayfabe.engine.history import facts as f
from kayfabe.engine.model.match import Match
from kayfabe.engine.model.roster import Lasting, Wrestler
from kayfabe.engine.play import Play
from kayfabe.rules.book import Rulebook
from kayfabe.text.phrases import fill


def describe(book: Rulebook, lasting: Lasting, name: Callable[[str], str]) -> str:
    if (rule := book.lasting.get(lasting.kind)) is None:
        return lasting.kind.replace("_", " ").capitalize()
    other = name(lasting.other) if lasting.other else "their rival"
    return fill(rule.text, {"who": name(lasting.who), "other": other})


def evacuation(book: Rulebook, in_force: Iterable[Lasting], wrestler: Wrestler) -> str | None:
    """The reason, if a result has sent this wrestler away tonight, as the worst of a Death Match does."""
    theirs = (book.lasting.get(each.kind) for each in in_force if each.who == wrestler.id)
    gone = wrestler.present and wrestler.away and any(rule and rule.until == "return" for rule in theirs)
    return f"{wrestler.name} has been taken out of the building." if gone else None


def begin(play: Play, kind: str, who: str, other: str | None) -> None:
    rule, episode = play.book.lasting.get(kind), play.state.episode
    if rule is None:
        return
    other = other if "{other}" in rule.text or rule.until == "feud_end" else None
    if not any((each.kind, each.who, each.other) == (kind, who, other) for each in play.state.lasting):
        play.emit(f.LastingBegan(Lasting(play.next_id(), kind, who, other, episode.number, episode.segments)))


def end(play: Play, until: str, concerns: Callable[[Lasting], bool] = lambda _: True) -> list[Lasting]:
    rules = play.book.lasting
    due = [each for each in play.state.lasting if each.kind in rules and rules[each.kind].until == until]
    ended = list(filter(concerns, due))
    for each in ended:
        play.emit(f.LastingEnded(each))
    return ended


def end_for_match(play: Play, match: Match) -> None:
    """Ends the results that last until this match is over. One gained during it is kept for the next."""
    now = (play.state.episode.number, play.state.episode.segments)
    end(play, "next_match", lambda each: each.who in match.wrestlers and (each.episode, each.segment) < now)
