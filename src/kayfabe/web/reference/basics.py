"""The rules that are in the engine and in no pack. Their numbers are the engine's and the table's own."""

from collections.abc import Iterator

from kayfabe.engine.model.state import TOP, Settings
from kayfabe.engine.show.episodes import AUDIENCE_A_HEAD
from kayfabe.rules import describe
from kayfabe.rules.book import Rulebook
from kayfabe.rules.describe import CardTier
from kayfabe.rules.handbook import handbook
from kayfabe.rules.odds import FULL_AT, MYTHIC_AT, PARTIAL_AT
from kayfabe.rules.vocabulary import HIGHEST_BASE, HIGHEST_STAT, LOWEST_STAT, STATS
from kayfabe.text.lists import listed
from kayfabe.web.reference.articles import Article, Chapter, Part, box_words, filled, move_links, said

_EARNINGS = {
    "top_spot": "Taking the Top Spot",
    "title": "Winning a title",
    "feud": "Ending a feud",
    "want": "Meeting your Want",
    "story": "Your Gimmick's Advance trigger",
}


def playing(book: Rulebook, settings: Settings) -> Chapter:
    articles = (
        *_rolls(book, settings),
        *_matches(book),
        *_episodes(book, settings),
        *_careers(book, settings),
        _source(book),
    )
    return Chapter("playing", "How to play", "You tell the story. Kayfabe does the sums.", articles)


def _rolls(book: Rulebook, settings: Settings) -> tuple[Article, ...]:
    tiers = (
        CardTier("full", f"{FULL_AT}+", "A full hit.", "", ()),
        CardTier("partial", f"{PARTIAL_AT}–{FULL_AT - 1}", "A partial hit.", "", ()),
        CardTier("botch", f"{PARTIAL_AT - 1} or less", "A botch.", "", ()),
    )
    rolling = said(
        "Say what your wrestler does, choose the move that fits, and add its bonus to two dice.",
        "This table throws real dice and types them in." if settings.physical_dice else "",
    )
    spending = (
        f"Look at the dice first. Then each {'2 ' if settings.two_for_one else ''}Momentum that you spend adds 1.",
        "The Announcer can lift a roll by one tier, once a match for each wrestler. Nothing applies until you accept.",
    )
    cap = settings.momentum_cap
    numbers = (
        f"{', '.join(book.labels[stat] for stat in STATS)}: each from {LOWEST_STAT:+} to {HIGHEST_STAT:+}.",
        f"Momentum: {'no upper limit' if cap is None else f'at most {cap}'}.",
        f"Audience: 0 to {settings.audience_cap}. Base Audience is at most {HIGHEST_BASE}.",
        f"Heat: 0 to {settings.heat_cap}. Yours with someone can differ from theirs with you.",
        f"NPWs never roll, and they {'do' if settings.npws_keep_numbers else 'do not'} keep Momentum and Heat.",
    )
    return (
        Article("rolling", "Rolling", rolling, tiers=tiers),
        Article("spending", "Spending and Putting Over", spending),
        Article("numbers", "Your numbers", numbers),
    )


def _matches(book: Rulebook) -> tuple[Article, ...]:
    match = (
        "After the entrances, Creative rings the bell and gives someone control. They tell the match and make moves "
        "until a result, or an Interrupt, hands control on.",
        f"At the final bell you gain 1 Audience if you have {TOP} Heat or more with an opponent.",
    )
    finish = (
        "Creative has sealed a winner and a method, and reveals them when the time is right. "
        "The winner then rolls their finisher.",
        "Some results override the booking, before the reveal or after it. The last word before the finisher's dice "
        "is the one that counts.",
    )
    teams = (
        "One of each team is legal, and the rest are on the apron, where they can still Interrupt and make moves. "
        "While your team has control, an ordinary tag costs nothing.",
    )
    methods = book.methods.values()
    ways = filled(
        Part("Won with a finisher, or the match's own way", ", ".join(each.name for each in methods if each.finisher)),
        Part("No finisher is rolled", ", ".join(each.name for each in methods if not each.finisher)),
        Part("A title stays where it is", ", ".join(each.name for each in methods if not each.moves_title)),
    )
    return (
        Article("matches", "Matches and control", match, parts=(_see(book, "wrestling", "interrupt"),)),
        Article("finish", "The finish", finish, parts=ways),
        Article("teams", "Tag teams", teams, parts=(_see(book, "hot_tag", "tag_turn", "walk_out"),)),
    )


def _see(book: Rulebook, *keys: str) -> Part:
    return Part("See", links=move_links(book, *keys))


def _episodes(book: Rulebook, settings: Settings) -> tuple[Article, ...]:
    starting = tuple(f"Audience {level}: {n} Momentum" for level, n in enumerate(settings.starting_momentum))
    absent = "" if settings.cool_toward_absent else ", unless they were absent"
    over = f"From {TOP} Audience" if book.edition.top_spot == "at_top" else "In the Top Spot"
    episode = (
        f"Your Momentum for the night comes from your Audience. {over} you also make Over.",
        f"When the show ends, your Heat drops by 1 with everyone you had nothing to do with{absent}. "
        "Finish on 0 Audience and you are fired.",
    )
    growth = (
        f"It grows when the night's players open with an average Audience above {AUDIENCE_A_HEAD}"
        + (
            ", or when every Mythic box is ticked. All players drop back to base Audience, and the boxes are cleared."
            if settings.mythic_moments
            else ". All players drop back to base Audience."
        ),
    )
    return (
        Article("episodes", "Starting and ending an Episode", episode, parts=(Part("You start with", items=starting),)),
        Article("growth", "The promotion's growth", growth),
    )


def _careers(book: Rulebook, settings: Settings) -> Iterator[Article]:
    edition = book.edition
    boxes = edition.advances.values()
    ends = [words for earning, words in (("top", str(TOP)), ("bottom", "0")) if earning in edition.earned]
    earned = [_EARNINGS[each] for each in edition.earned if each in _EARNINGS]
    earned += [f"Touching {listed(ends, 'or')} Audience, once a night"] if ends else []
    parts = filled(
        Part("Earned by", items=tuple(earned)),
        Part("It buys", items=tuple(box_words(box) for box in boxes if not box.big)),
        Part(f"From Advance number {settings.big_advance}", items=tuple(box_words(box) for box in boxes if box.big)),
    )
    heals = f"Whatever it buys, it {'can also erase' if edition.healing_optional else 'also erases'} an injury."
    yield Article("advances", "Advances", (f"Save them, or spend them at once. {heals}",), parts=parts)
    if "want" in edition.earned:
        wants = (
            "You hold one Want, from your Gimmick's list or of your own, and can swap it whenever you like.",
            "After a match, claim it if you have met it. Once Creative agrees, take an Advance and choose another. "
            "Your Gimmick's Advance trigger is claimed in the same way.",
        )
        yield Article("wants", "Wants", wants)
    if edition.top_spot == "above_top":
        top = said(
            f"Gain Audience while you have {settings.audience_cap}, and you take the Top Spot.",
            "Whoever held it goes back to their base Audience." if settings.top_spot else "",
            f"You still roll on {settings.audience_cap}. The next point that you lose costs you only the Top Spot.",
        )
        yield Article("top-spot", "The Top Spot", top)
    elif settings.top_spot:
        falls = f"Reach {TOP} Audience and you take the Top Spot: whoever was there falls to {TOP - 1}."
        yield Article("top-spot", "The Top Spot", (falls,))


def _source(book: Rulebook) -> Article:
    return Article("source", "Where these rules come from", (book.edition.source,), (book.edition.name,))


def mythic(book: Rulebook) -> Chapter:
    how = (
        f"Your dice and bonus alone must make {MYTHIC_AT}; with a negative bonus, two sixes will do. "
        "It costs all your Momentum, and you need at least 1.",
        "You get the Mythic result in place of the full hit. That move's box is then ticked for the whole table, "
        "until the promotion grows.",
    )
    cards = {key: describe.card(book, book.moves[key]) for key in book.mythic_boxes}
    boxes = (
        Article(f"mythic-{key}", f"Mythic {card.name}", tiers=tuple(t for t in card.tiers if t.tier == "mythic"))
        for key, card in cards.items()
    )
    first = Article("mythic-how", "Making one", how)
    return Chapter("mythic", "Mythic Moments", "The nights that people talk about for years.", (first, *boxes))


def stroke() -> Chapter:
    book = handbook()
    how = (
        "Your Stroke equals your Audience. For this scene, every 2 Momentum that you spend adds 1.",
        "Against another wrestler, take turns to raise. What you bid is gone, win or lose, and Creative breaks a tie.",
    )
    needs = Part(
        "Creative sets the need", items=tuple(f"{each.need}: {each.name}. {each.text}" for each in book.stroke)
    )
    articles = (
        Article("stroke-how", "Using your Stroke", how),
        Article("stroke-needs", "How much Stroke it takes", (book.stroke_harm,), parts=(needs,)),
    )
    return Chapter("stroke", "Stroke", "Getting your way when the cameras are off.", articles)
