"""Plain English for rules data, so that what a card says and what the engine does cannot differ."""

import re
from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from kayfabe.rules import labels
from kayfabe.rules.book import Rulebook
from kayfabe.rules.effects import EFFECTS, YOU, Words, singular
from kayfabe.rules.schema import Cost, Effect, Limit, Move, Option, Outcome, Patch, Tiers
from kayfabe.rules.vocabulary import CHOSEN, CONDITIONS, FINISHER, Tier, Trigger

_THE_TARGET = re.compile(r"\b[Tt]he (?:target|subject)\b")
_RESULTS = {"botch": "Botch:", "partial": "Partial hit:", "full": "Full hit:"}


class CardTier(Struct, frozen=True):
    """One result. `tier` and `heading` are empty for a move with no roll."""

    tier: str
    heading: str
    text: str
    pick: str
    options: tuple[str, ...]


class Card(Struct, frozen=True):
    """A move as a player reads it. `when` is its story trigger, and `trigger` what sets it off unasked."""

    name: str
    kind: str
    when: str
    trigger: str
    roll: str
    tags: tuple[str, ...]
    before: str
    tiers: tuple[CardTier, ...]
    standing: tuple[str, ...]


def card(book: Rulebook, move: Move) -> Card:
    them = "the opponent" if move.target == "opponents" or (move.trigger and not move.target) else labels.WHO["target"]
    free = not move.needs_control and "not has_control" not in move.needs
    tags = (cost(move.cost), limit(move.limit), *_needs(book, move.needs), "No control needed" if free else "")
    unrolled = (_tier(book, "", "", move.result, them),) if move.result else ()
    return Card(
        name=move.name,
        kind=labels.MOVE_KINDS[move.kind],
        when=move.when,
        trigger=trigger(move.trigger),
        roll=roll(book, move),
        tags=tuple(filter(None, tags)),
        before=effects(book, move.before, them),
        tiers=unrolled + _tiers(book, move, them),
        standing=tuple(patch(book, each) for each in move.standing),
    )


def result(book: Rulebook, tier: Tier, parts: Sequence[Outcome], them: str) -> CardTier:
    """A tier as it would fall: its own outcome, and those that ride on it. `them` is the target's name, if any."""
    told = [_tier(book, tier, _RESULTS[tier], part, them or labels.WHO["target"]) for part in parts]
    picked = next((each for each in told if each.options), told[0])
    options = tuple(naming(text, them) for text in picked.options) if them else picked.options
    return replace(picked, text=" ".join(each.text for each in told if each.text), options=options)


def naming(text: str, them: str) -> str:
    return _THE_TARGET.sub(lambda _: them, text)


def roll(book: Rulebook, move: Move) -> str:
    """Such as `Roll +Look`. Empty for a move with no roll."""
    if not move.roll:
        return ""
    bases = _joined(["2d6" if basis == "flat" else f"+{book.labels[basis]}" for basis in move.roll], "or")
    return f"Roll {bases}, whichever is higher" if move.take == "higher" and len(move.roll) > 1 else f"Roll {bases}"


def trigger(event: Trigger | None) -> str:
    return labels.TRIGGERS[event] if event else ""


def cost(price: Cost) -> str:
    parts = [f"{price.momentum} Momentum"] if price.momentum else []
    parts += [_counted(price.advances, "an Advance", "Advances")] if price.advances else []
    parts += [_held(str(amount), name) for name, amount in price.counters.items()]
    return f"Costs {_joined(parts)}" if parts else ""


def limit(most: Limit | None) -> str:
    if most is None:
        return ""
    times = {1: "Once", 2: "Twice"}.get(most.times, f"{most.times} times")
    return f"{times} per {labels.PERIODS[most.per]}"


def condition(book: Rulebook, text: str) -> str:
    """A clause such as `you have control`. One that is not understood comes back as written."""
    name, _, argument = text.removeprefix("not ").partition(":")
    if (words := CONDITIONS.get(name)) is None:
        return text
    match words.argument:
        case "basis":
            argument = book.labels.get(argument, argument)
        case "stipulation" if argument in book.stipulations:
            argument = book.stipulations[argument].name
        case "segment":
            argument = {"action": "other action", "interview": "an interview"}.get(argument, f"a {argument}")
        case "counter":
            counter, _, amount = argument.partition(":")
            argument = _held(amount or "1", counter)
    return (words.fails if text.startswith("not ") else words.holds).format(argument)


def effect(book: Rulebook, each: Effect, them: str = "the target", *, brief: bool = False) -> str:
    """A clause such as `you gain 2 Momentum`. `them` is what to call the target."""
    who, other = (them if word == "target" else labels.WHO[word] for word in (each.who, each.other))
    return _if(book, each.when) + clause(book, each, who, other, own=each.who == "me", brief=brief)


def effects(book: Rulebook, do: Iterable[Effect], them: str = "the target") -> str:
    """A sentence for each effect."""
    return " ".join(filter(None, (_sentence(effect(book, each, them)) for each in do)))


def option(book: Rulebook, choice: Option, them: str = "the target") -> str:
    """The option's own words, or else what it does."""
    price = f"Pay {choice.price} Momentum. " if choice.price else ""
    return choice.text or (price + effects(book, choice.do, them)).strip()


def patch(book: Rulebook, rule: Patch) -> str:
    return _sentence(_if(book, rule.when) + _rule(book, rule))


def _rule(book: Rulebook, rule: Patch) -> str:
    move = _move(book, rule.move) if rule.move else "any move"
    on, source = (f" on {move}", f" from {move}") if rule.move else ("", "")
    stat, instead = (book.labels[basis] if basis else "a stat" for basis in (rule.stat, rule.instead))
    gain = "take an injury" if rule.gain == "injury" else f"gain {labels.GAINS[rule.gain] if rule.gain else 'it'}"
    results = " ".join(map(_line, _tiers(book, rule, labels.WHO["target"])))
    match rule.patch:
        case "replace":
            return f"{move} has these results in place of its own. {results}"
        case "add":
            return f"{move} also has these results. {results}"
        case "add_options":
            return f"{move} has more to pick from. {results}"
        case "add_stat":
            return f"you may roll +{stat}{on}"
        case "swap_stat":
            return f"roll +{instead} in place of +{stat}{on}"
        case "bonus":
            parts = [_signed(rule.amount)] if rule.amount or not rule.higher else []
            if higher := [book.labels[basis] for basis in rule.higher]:
                parts.append(f"the higher of your {_joined(higher)}" if len(higher) > 1 else f"your {higher[0]}")
            rolls = f"{stat} rolls{on}" if rule.stat else move if rule.move else "every roll"
            return f"{'add' if higher else 'take'} {_joined(parts)} {'to' if higher else 'on'} {rolls}"
        case "block":
            return f"you do not {gain}{source}"
        case "convert":
            return f"when you would {gain}{source}, {_joined([effect(book, each) for each in rule.into])} instead"
        case "pay_with":
            return f"you may pay for {move} by adding 1 to your {_words(rule.counter)} count"
        case "never_fired":
            return "you are never fired for having 0 Audience"


def clause(book: Rulebook, each: Effect, who: str, other: str, *, own: bool = False, brief: bool = False) -> str:
    """An effect without its conditions. `who` and `other` are names, or `you`."""
    meaning = EFFECTS[each.effect]
    if meaning.what == "method" and each.what == "no_contest":
        return "the match ends in a no contest"
    reads = meaning.brief if brief and meaning.brief else meaning.reads
    return reads(_filled_in(book, each, who, other, own)).strip()


def idle(book: Rulebook, each: Effect, who: str, other: str) -> str:
    """A sentence that says why an effect changed nothing."""
    return _sentence(EFFECTS[each.effect].idle(_filled_in(book, each, who, other, own=False)))


def _filled_in(book: Rulebook, each: Effect, who: str, other: str, own: bool) -> Words:
    return Words(who, other, each.amount, _what(book, each, who, other), each.text, each.floor, own)


def _what(book: Rulebook, each: Effect, who: str, other: str) -> str:
    match EFFECTS[each.effect].what:
        case "":
            return ""
        case "counter":
            declared = (rules.counters.get(each.what) for rules in book.stipulations.values())
            return next(filter(None, declared), _words(each.what))
        case "move":
            return _move(book, each.what)
        case "todo":
            return _todo(book, each.what)
        case "lasting":
            return _lasting(book, each, who, other)
        case "method":
            return book.method(each.what).phrase if each.what else ""


def _lasting(book: Rulebook, each: Effect, who: str, other: str) -> str:
    if (result := book.lasting.get(each.what)) is None:
        return f"a lasting result begins for {who}"
    who, other = ("your wrestler" if name == YOU else name for name in (who, other))
    return other.join(part.replace("{who}", who) for part in result.text.split("{other}"))


def _todo(book: Rulebook, kind: str) -> str:
    return labels.todos(book.stipulations).get(kind, _words(kind))


def _tiers(book: Rulebook, tiers: Tiers, them: str) -> tuple[CardTier, ...]:
    found = []
    for tier, heading in labels.TIERS.items():
        if outcome := tiers.outcome(tier):
            found.append(_tier(book, tier, heading, outcome, them))
        elif tier == "botch" and isinstance(tiers, Move) and tiers.roll:
            found.append(CardTier(tier, heading, "Creative makes a Hard Move.", "", ()))
    return tuple(found)


def _tier(book: Rulebook, tier: str, heading: str, outcome: Outcome, them: str) -> CardTier:
    text = f"{_sentence(outcome.text)} {effects(book, outcome.do, them)}".strip()
    chooser = {"me": "Pick", "target": f"{_capital(them)} picks", "creative": "Creative picks"}[outcome.chooser]
    options = tuple(option(book, each, them) for each in outcome.options.values())
    return CardTier(tier, heading, text, f"{chooser} {outcome.pick}" if options else "", options)


def _line(tier: CardTier) -> str:
    options = f"{tier.pick}: {' / '.join(tier.options)}" if tier.options else ""
    return " ".join(filter(None, (f"{tier.heading}:", tier.text, _sentence(options))))


def _needs(book: Rulebook, needs: Sequence[str]) -> list[str]:
    short = {"in_match": "In a match", "not in_match": "Outside a match", "bell_rung": "After the bell"}
    said = [need for need in needs if not (need == "in_match" and "bell_rung" in needs)]
    if "bell_rung" in needs and "in_match" in needs:
        short["bell_rung"] = "During your match"
    return [short.get(need) or f"Only if {condition(book, need)}" for need in said]


def _if(book: Rulebook, when: Sequence[str]) -> str:
    return f"if {_joined([condition(book, each) for each in when])}, " if when else ""


def _move(book: Rulebook, key: str) -> str:
    if key in book.moves:
        return book.moves[key].name
    return {FINISHER: "your finisher", CHOSEN: "your chosen move"}.get(key, _words(key))


def _words(key: str) -> str:
    return key.replace("_", " ")


def _held(amount: str, counter: str) -> str:
    return f"{amount} {_words(singular(counter) if amount == '1' else counter)}"


def _signed(amount: int) -> str:
    return f"{amount:+}"


def _counted(amount: int, one: str, many: str) -> str:
    return one if amount == 1 else f"{amount} {many}"


def _joined(parts: Sequence[str], word: str = "and") -> str:
    return f"{', '.join(parts[:-1])} {word} {parts[-1]}" if len(parts) > 1 else "".join(parts)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _sentence(text: str) -> str:
    text = _capital(text.strip())
    return text if not text or text.rstrip('"”').endswith((".", "!", "?", "…", "。")) else f"{text}."
