"""What everyone may know. It is built, diffed and encoded once a room, and every screen gets it."""

from kayfabe.commentary import Call
from kayfabe.engine.model.roster import Lasting, Player, Team, Title
from kayfabe.engine.model.state import Episode, FirstNightStep, Phase, Promotion
from kayfabe.engine.show import entrances, promos
from kayfabe.engine.views.cues import Waiting
from kayfabe.engine.views.log import Line
from kayfabe.rules.book import Rulebook
from kayfabe.season.programme import Programme, programme
from kayfabe.web.live.context import Context
from kayfabe.web.live.part import Part
from kayfabe.web.table.angles import AtRingside, HeldContract, at_ringside, held_contracts
from kayfabe.web.table.book import digest
from kayfabe.web.table.commentary import latest_calls
from kayfabe.web.table.heat_stories import HeatStory, heat_stories
from kayfabe.web.table.in_force import InForce, in_force
from kayfabe.web.table.people import Person, person
from kayfabe.web.table.stage import Stage, stage

LOG_LINES = 50


class MythicBox(Part, frozen=True):
    name: str
    ticked: bool


class PromotionSheet(Part, frozen=True):
    name: str
    description: str
    tags: tuple[str, ...]
    troubles: tuple[str, ...]
    mythic: tuple[MythicBox, ...]
    """Empty at a table that has no Mythic Moments."""
    has_stroke: bool
    has_crowds: bool
    audience_cap: int
    heat_cap: int
    auto_creative: bool
    shows_odds: bool
    reactions: bool


class Tonight(Part, frozen=True):
    number: int
    """Of the latest Episode to go on the air."""
    upcoming: int
    phase: Phase
    step: FirstNightStep
    on_air: bool


class LastingResult(Part, frozen=True):
    id: int
    who: str
    other: str | None
    name: str
    text: str
    """With `{who}` and `{other}` for their names."""


class Sound(Part, frozen=True):
    volume: int
    """In percent."""
    muted: bool
    announcer: bool
    """The browser's voice calls entrances and winners."""
    entering: str | None
    """Whose entrance music it is."""


class Public(Part, frozen=True):
    promotion: PromotionSheet
    episode: Tonight
    players: dict[str, Player]
    people: dict[str, Person]
    roster: tuple[str, ...]
    """The keys of `people`, in the order in which they signed."""
    heat_stories: dict[str, tuple[HeatStory, ...]]
    """By who asked."""
    titles: tuple[Title, ...]
    teams: tuple[Team, ...]
    contracts: tuple[HeldContract, ...]
    ringside: tuple[AtRingside, ...]
    lasting: tuple[LastingResult, ...]
    programme: Programme
    stage: Stage
    in_force: InForce | None
    sound: Sound
    waiting: Waiting
    log: tuple[Line, ...]
    """The latest lines."""
    log_is_whole: bool
    board_open: bool
    commentary: tuple[Call, ...]
    labels: dict[str, str]
    """What the table calls each stat."""
    book: str
    """A digest of the table's content, which is part of the address of each move's card."""


def public(context: Context) -> Public:
    """Builds what everyone may know. `context` must be a spectator's."""
    show, book, memo, log = context.show, context.book, context.memo, context.log
    return Public(
        promotion=memo(_promotion, show.promotion, book),
        episode=memo(_tonight, show.episode),
        players=show.players,
        people={who: memo(person, each, book, key=who) for who, each in show.wrestlers.items()},
        roster=tuple(show.wrestlers),
        heat_stories={
            who: memo(heat_stories, each.asked, each.asked_lines, each.answers, key=who)
            for who, each in show.wrestlers.items()
            if each.answers
        },
        titles=tuple(show.titles.values()),
        teams=tuple(show.teams.values()),
        contracts=held_contracts(show),
        ringside=at_ringside(show),
        lasting=memo(_lasting, show.lasting, book),
        programme=programme(show, book),
        stage=stage(show, book, log, promos.on_screen(context.table.state)),
        sound=_sound(context),
        in_force=in_force(context),
        waiting=show.waiting,
        log=log[-LOG_LINES:],
        log_is_whole=len(log) <= LOG_LINES,
        board_open=promos.board_is_open(context.table.state),
        commentary=latest_calls(context.room),
        labels=book.labels,
        book=memo(digest, context.table.state.packs, context.table.state.promotion.edition),
    )


def _promotion(promotion: Promotion, book: Rulebook) -> PromotionSheet:
    boxes = book.mythic_boxes if promotion.settings.mythic_moments else ()
    return PromotionSheet(
        name=promotion.name,
        description=promotion.description,
        tags=promotion.tags,
        troubles=promotion.troubles,
        mythic=tuple(MythicBox(book.moves[key].name, key in promotion.mythic) for key in boxes),
        has_stroke=book.edition.stroke,
        has_crowds=promotion.settings.crowds,
        audience_cap=promotion.settings.audience_cap,
        heat_cap=promotion.settings.heat_cap,
        auto_creative=promotion.auto_creative,
        shows_odds=promotion.settings.shows_odds,
        reactions=promotion.settings.reactions,
    )


def _sound(context: Context) -> Sound:
    mixer = context.room.mixer
    return Sound(mixer.volume, mixer.muted, mixer.announcer, entrances.on_the_ramp(context.table.state))


def _tonight(episode: Episode) -> Tonight:
    return Tonight(
        number=episode.number, upcoming=episode.upcoming, phase=episode.phase, step=episode.step, on_air=episode.on_air
    )


def _lasting(lasting: tuple[Lasting, ...], book: Rulebook) -> tuple[LastingResult, ...]:
    return tuple(
        LastingResult(id=each.id, who=each.who, other=each.other, name=kind.name, text=kind.text)
        for each in lasting
        if (kind := book.lasting.get(each.kind))
    )
