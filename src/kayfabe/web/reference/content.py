"""The chapters that come from the packs and the handbook."""

from collections.abc import Iterator

from kayfabe.rules import describe, labels
from kayfabe.rules.book import Rulebook
from kayfabe.rules.handbook import handbook
from kayfabe.rules.schema import Adjustment, Format, Gimmick, Move, Patch
from kayfabe.rules.stipulations import conflict
from kayfabe.rules.vocabulary import FINISHER, STATS, MoveKind
from kayfabe.text.lists import listed
from kayfabe.text.phrases import capitalised, fill
from kayfabe.web.reference.articles import (
    Article,
    Chapter,
    Link,
    Part,
    box_words,
    filled,
    move_article,
    move_links,
    said,
)

_RESULTS = {"replace": "{} has these results instead", "add": "{} also does this", "add_options": "{} gains options"}


def moves(book: Rulebook, kind: MoveKind, name: str, text: str) -> Chapter:
    sources: dict[str, list[Link]] = {}
    for link, keys in _grants(book):
        for key in keys:
            sources.setdefault(key, []).append(link)
    articles = (
        move_article(book, key, move, Part("Comes with", links=tuple(sources.get(key, ()))))
        for key, move in book.moves.items()
        if move.kind == kind
    )
    return Chapter(f"{kind}-moves", name, text, tuple(articles))


def _grants(book: Rulebook) -> Iterator[tuple[Link, tuple[str, ...]]]:
    for key, each in book.gimmicks.items():
        yield Link(f"gimmick-{key}", each.name), (*each.moves, *each.optional, each.finisher, each.injured)
    for prefix, entries in (("role", book.roles), ("stipulation", book.stipulations), ("lasting", book.lasting)):
        for key, entry in entries.items():
            yield Link(f"{prefix}-{key}", entry.name), entry.moves


def roles(book: Rulebook) -> Chapter:
    articles = []
    for key, role in book.roles.items():
        turn = (Link(f"role-{role.turns_to}", book.roles[role.turns_to].name),) if role.turns_to in book.roles else ()
        tags = said(labels.SIDES[role.side] if role.side else "Advanced Role", "Lucha" if role.plain else "")
        parts = filled(Part("Move", links=move_links(book, *role.moves)), Part("Turns to", links=turn))
        articles.append(Article(f"role-{key}", role.name, said(role.text), tags, parts=parts))
    text = "Which way the crowd leans. An Advanced Role is held beside a plain one."
    return Chapter("roles", "Roles", text, tuple(articles))


def gimmicks(book: Rulebook) -> Chapter:
    text = "The built-in Gimmicks are Kayfabe's own original writing. The official ones come with the game's book."
    return Chapter("gimmicks", "Gimmicks", text, tuple(_gimmick(book, *each) for each in book.gimmicks.items()))


def _adjustment(book: Rulebook, change: Adjustment, place: int) -> str:
    stats = listed((book.labels[stat] for stat in change.stats), "or")
    which = stats if len(change.stats) < len(STATS) else "another" if place else "one"
    return f"add {change.amount} to {which}" if change.amount > 0 else f"take {-change.amount} from {which}"


def crowds(book: Rulebook) -> Chapter:
    articles = []
    for key, each in book.crowds.items():
        rules = Part("Rules", items=describe.patches(book, each.patches))
        parts = filled(rules, Part("Brings in", links=move_links(book, *each.moves)))
        articles.append(Article(f"crowd-{key}", each.name, said(each.text), parts=parts))
    return Chapter("crowds", "Crowds", "Tonight's crowd changes the rules for every player.", tuple(articles))


def _gimmick(book: Rulebook, key: str, gimmick: Gimmick) -> Article:
    stats = ", ".join(f"{book.labels[stat]} {getattr(gimmick.stats, stat):+}" for stat in STATS)
    changes = listed(_adjustment(book, each, place) for place, each in enumerate(gimmick.changes) if each.stats)
    wants, story = ("want" in book.edition.earned, "story" in book.edition.earned)
    parts = filled(
        Part("Stats", f"{stats}. {capitalised(changes)}." if changes else f"{stats}."),
        Part("Starts with", links=move_links(book, *gimmick.moves)),
        Part(f"Choose {gimmick.choose}", links=move_links(book, *gimmick.optional)),
        Part("Finisher", links=move_links(book, gimmick.finisher)),
        Part("When injured", links=move_links(book, gimmick.injured)),
        Part("Wants", items=gimmick.wants if wants else ()),
        Part("Advance trigger", gimmick.advance_trigger if story else ""),
        Part("Its own Advances", items=tuple(box_words(box) for box in gimmick.advances.values() if box.times)),
        Part("Heat questions", items=gimmick.questions),
    )
    first = "Good for a first game" if gimmick.beginner else ""
    tags = said(f"Base Audience {gimmick.base}", f"Injury boxes {gimmick.injury_boxes}", first)
    return Article(f"gimmick-{key}", gimmick.name, said(gimmick.text), tags, parts=parts)


def stipulations(book: Rulebook) -> Chapter:
    articles = []
    for key, each in book.stipulations.items():
        others = (other for other in book.stipulations if other != key and conflict(book, (key, other)))
        clashes = tuple(Link(f"stipulation-{other}", book.stipulations[other].name) for other in others)
        rules = describe.patches(book, (patch for patch in each.patches if patch.patch not in _RESULTS))
        parts = filled(
            Part("Rules", items=_format(each.format) + rules),
            *(_results(book, patch) for patch in each.patches if patch.patch in _RESULTS),
            Part("Brings in", links=move_links(book, *each.moves)),
            Part("Cannot be combined with", links=clashes),
        )
        articles.append(Article(f"stipulation-{key}", each.name, said(each.text, each.advice), parts=parts))
    return Chapter("stipulations", "Stipulations", "A match can have several, unless they conflict.", tuple(articles))


def _results(book: Rulebook, patch: Patch) -> Part:
    names = {"": "Any move", FINISHER: "Your finisher"}
    move = book.moves[patch.move].name if patch.move in book.moves else names.get(patch.move, patch.move)
    heading = _RESULTS[patch.patch].format(move)
    when = listed(describe.condition(book, each) for each in patch.when)
    results = Move(
        "-",
        target="opponents",
        result=patch.result,
        full=patch.full,
        partial=patch.partial,
        botch=patch.botch,
        mythic=patch.mythic,
    )
    return Part(heading, f"If {when}:" if when else "", tiers=describe.card(book, results).tiers)


def _format(shape: Format) -> tuple[str, ...]:
    finisher = f"When a finisher is rolled: {labels.FINISHES[shape.finish].lower()}."
    slots = (
        (not shape.bookable, "No winner is booked."),
        (shape.finish != "booked", finisher),
        (shape.falls > 1, f"It takes {shape.falls} falls to win."),
        (shape.starters, f"{shape.starters} start, and the rest enter one at a time."),
        (not shape.teams, "There are no teams."),
        (shape.king, "One wrestler is King."),
        (shape.timer, f"The timer starts at {shape.timer}."),
        (shape.price, f"Avoiding the Bad Shit costs {shape.price} Momentum, and 1 more each time all have paid."),
        (not shape.stay_in, "An Interrupt cannot stop an elimination."),
        (not shape.heat_pays, "Heat earns no Audience at the final bell."),
        (shape.consent, "Each player must agree to it."),
        (shape.injury_stops, "A full injury track brings on the finish."),
        (shape.bad_shit_ends, "Filling the last injury box in the Bad Shit makes it a no contest."),
        (shape.helpers, "Wrestling on Heat uses your Heat with a helper."),
    )
    return tuple(text for holds, text in slots if holds)


def stakes(book: Rulebook) -> Chapter:
    articles = []
    for key, each in book.stakes.items():
        follows = fill(each.consequence, {"losers": "the loser", "winners": "the winner"})
        text = said(each.text, follows and f"Afterwards: {follows}.")
        tags = said(each.method and f"Won {book.method(each.method).phrase}", "Timed" if each.timed else "")
        articles.append(Article(f"stakes-{key}", each.name, text, tags))
    return Chapter("stakes", "Stakes", "What is on the line. Creative confirms what follows.", tuple(articles))


def lasting(book: Rulebook) -> Chapter:
    articles = []
    for key, each in book.lasting.items():
        text = fill(each.text, {"who": "the wrestler", "other": "their rival"})
        binds = Part("Creative must", labels.BINDS[each.binds] + "." if each.binds else "")
        parts = filled(binds, Part("Brings in", links=move_links(book, *each.moves)))
        sentence = f"{capitalised(text).rstrip('.')}."
        articles.append(Article(f"lasting-{key}", each.name, (sentence,), (labels.UNTIL[each.until],), parts=parts))
    return Chapter(
        "lasting", "Lasting results", "Kayfabe keeps track of these, and ends each on time.", tuple(articles)
    )


def creative_moves(book: Rulebook) -> Chapter:
    articles = (
        Article(
            f"creative-{key}",
            each.name,
            said(each.text or describe.effects(book, each.do)),
            ("Hard Move" if each.hard else "Soft move",),
        )
        for key, each in book.creative_moves.items()
    )
    return Chapter("creative", "Creative's moves", "A soft move sets something up. A hard one lands.", tuple(articles))


def manoeuvres(book: Rulebook) -> Chapter:
    articles = []
    for key, family in handbook().families.items():
        suits = tuple(Link(f"gimmick-{each}", book.gimmicks[each].name) for each in family.gimmicks)
        listed = Part("Manoeuvres", items=tuple(f"{each.name}: {each.text}" for each in family.manoeuvres))
        tags = tuple(f"+{book.labels[stat]}" for stat in family.stats if stat in book.moves["wrestling"].roll)
        parts = filled(listed, Part("Suits", links=suits))
        articles.append(Article(f"family-{key}", family.name, (family.text,), tags, parts=parts))
    return Chapter("manoeuvres", "Manoeuvres", "Things to describe when you have control.", tuple(articles))


def glossary(book: Rulebook) -> Chapter:
    amended = handbook().terms(book.edition_id)
    terms = ((key, each) for key, each in amended.items() if key != "stroke" or book.edition.stroke)
    articles = (
        Article(f"term-{key}", book.labels[key] if key in STATS else each.name, (each.text,)) for key, each in terms
    )
    text = "In brief, with the usual numbers. This table's own are under How to play."
    return Chapter("glossary", "Glossary", text, tuple(sorted(articles, key=lambda each: each.name.casefold())))
