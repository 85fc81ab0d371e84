"""The desk's Calendar tab."""

from kayfabe.booking import bindings
from kayfabe.engine.actions.prep import card
from kayfabe.engine.model.bracket import Bracket
from kayfabe.engine.model.office import Hold
from kayfabe.engine.views.creatives import booker
from kayfabe.web.desk.offers import by_item
from kayfabe.web.live.context import Context
from kayfabe.web.live.part import Part
from kayfabe.web.table.buttons import Button


class Evening(Part, frozen=True):
    episode: int
    title: str
    segments: int
    holds: tuple[Hold, ...]
    booker: str
    """Who books it, if that is another Creative."""
    assignable: bool


class TieTools(Part, frozen=True):
    booked: int
    """The Episode that has it on its card, or 0."""
    rule: Button | None
    reopen: Button | None


class Turnout(Part, frozen=True):
    episode: int
    coming: tuple[str, ...]
    not_coming: tuple[str, ...]
    replies: dict[str, bool]
    heat_cools: bool
    """Whether Heat cools toward absentees, in a group that has some."""


class Calendar(Part, frozen=True):
    evenings: tuple[Evening, ...]
    """The Episodes that can be booked."""
    ties: dict[str, TieTools]
    """By the item of their offers."""
    turnout: Turnout
    withdraw: dict[str, Button]
    inherit: dict[str, Button]
    release: dict[str, Button]
    substitute: dict[str, Button]
    drop: dict[str, Button]


def calendar(context: Context) -> Calendar:
    view = context.creative
    waiting, league = bindings.to_come(view), view.show.league
    booked = {(plan.tournament, plan.tie): plan.episode for plan in waiting}
    rule, reopen = by_item(context, "rule_tie"), by_item(context, "reopen_tie")
    ties = {f"{key}-{tie}": (key, tie) for key, each in league.tournaments.items() for tie in Bracket(each).ties}
    state, assignable = context.table.state, by_item(context, "assign_night")
    own = card.own_nights(state)
    return Calendar(
        evenings=tuple(
            Evening(
                episode,
                league.listing(episode).title,
                sum(plan.episode == episode for plan in waiting),
                tuple(each for each in (*view.office.holds, *view.office.others_holds) if each.episode == episode),
                booker="" if episode in own else booker(state, episode),
                assignable=str(episode) in assignable,
            )
            for episode in card.nights(state)
        ),
        ties={item: TieTools(booked.get(tie, 0), rule.get(item), reopen.get(item)) for item, tie in ties.items()},
        turnout=_turnout(context),
        withdraw=by_item(context, "withdraw_announcement"),
        inherit=by_item(context, "inherit_match"),
        release=by_item(context, "release_hold"),
        substitute=by_item(context, "replace_entrant"),
        drop=by_item(context, "drop_tournament"),
    )


def _turnout(context: Context) -> Turnout:
    view, episode = context.creative, context.show.episode.number + 1
    coming = bindings.likely(view, context.book, episode)
    others = tuple(who for who in bindings.expected(view, context.book, episode) if who not in coming)
    cools = bool(others) and view.show.promotion.settings.cool_toward_absent
    return Turnout(episode, tuple(coming), others, view.show.league.replies_for(episode), cools)
