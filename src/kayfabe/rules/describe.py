"""Plain English for rules data, so that what a card says and what the engine does cannot differ."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from msgspec import Struct

from kayfabe.rules import labels, runs
from kayfabe.rules.book import Rulebook
from kayfabe.rules.effects import EFFECTS, THEY, YOU, Words, singular
from kayfabe.rules.schema import Cost, Effect, Limit, Move, Option, Outcome, Patch, Tiers
from kayfabe.rules.vocabulary import CHOSEN, CONDITIONS, FINISHER, Trigger, parse_condition
from kayfabe.text.lists import listed
from kayfabe.text.phrases import capitalised
from kayfabe.text.plurals import counted

_THE_TARGET = re.compile(r"\b[Tt]he (?:target|subject)\b")
_A_NUMBER = re.compile(r"(?<!\w)[+−-]\d|\d (?:base )?(?:Momentum|Heat|Audience)", re.IGNORECASE)
_BETWEEN_CLAUSES = re.compile(r"[:;,](?: and)? |[.] | and ")
_AN_ASIDE = re.compile(r" ?\([^()]*\)")
_TAKES = {
    "higher": ", whichever is higher",
    "creative": ", as Creative chooses",
    "stable": ", using the highest of anyone in your stable",
}
_GAINS = {
    "injury": "take an injury",
    "audience_loss": "lose Audience",
    "top_spot": "take the Top Spot",
    "top_spot_loss": "get knocked from the Top Spot",
}
_ENDINGS = (".", "!", "?", "…", "。")


class CardTier(Struct, frozen=True, gc=False):
    """One result. `tier` and `heading` are empty for a move with no roll."""

    tier: str
    heading: str
    text: str
    pick: str
    options: tuple[str, ...]


class Card(Struct, frozen=True, gc=False):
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
    tags = (
        cost(move.cost),
        limit(move.limit),
        *_needs(book, move.needs),
        "No control needed" if free else "",
        *_terms(book, move),
    )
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
        standing=(*patches(book, move.standing), *_on_learning(book, move)),
    )


def _terms(book: Rulebook, move: Move) -> Iterator[str]:
    if move.opposed:
        yield "Against a player, both roll and the higher total wins"
    if move.unique:
        yield "Only one wrestler may have it"
    yield from (f"Learn it only if {condition(book, each)}" for each in move.requires)


def _on_learning(book: Rulebook, move: Move) -> Iterator[str]:
    if move.on_learning:
        yield _sentence(f"when you learn it, {listed([effect(book, each) for each in move.on_learning])}")
    if move.grants:
        yield _sentence(f"you also have {listed([_move(book, key) for key in move.grants])}")


def naming(text: str, them: str) -> str:
    return _THE_TARGET.sub(lambda _: them, text)


def roll(book: Rulebook, move: Move) -> str:
    """Such as `Roll +Look`. Empty for a move with no roll."""
    if not move.roll:
        return ""
    bases = listed(["2d6" if basis == "flat" else f"+{book.labels[basis]}" for basis in move.roll], "or")
    return f"Roll {bases}{_TAKES.get(move.take, '')}"


def trigger(event: Trigger | None) -> str:
    return labels.TRIGGERS[event] if event else ""


def cost(price: Cost) -> str:
    parts = [f"{price.momentum} Momentum"] if price.momentum else []
    parts += [counted(price.advances, "Advance", article="an")] if price.advances else []
    parts += [_held(str(amount), name) for name, amount in price.counters.items()]
    return f"Costs {listed(parts)}" if parts else ""


def limit(most: Limit | None) -> str:
    if most is None:
        return ""
    times = {1: "Once", 2: "Twice"}.get(most.times, f"{most.times} times")
    return f"{times} per {labels.PERIODS[most.per]}"


def condition(book: Rulebook, text: str) -> str:
    """A clause such as `you have control`. One that is not understood comes back as written."""
    _, name, argument = parse_condition(text)
    if (words := CONDITIONS.get(name)) is None:
        return text
    match words.argument:
        case "basis":
            argument = book.labels.get(argument, argument)
        case "stipulation" if argument in book.stipulations:
            argument = book.stipulations[argument].name
        case "stat":
            stat, _, least = argument.partition(":")
            argument = f"{least if least.startswith('-') else '+' + least} {book.labels.get(stat, stat)}"
        case "tier":
            argument = labels.TIER_PHRASES.get(argument, argument)
        case "role" if argument in book.roles:
            argument = book.roles[argument].name
        case "lasting" if argument in book.lasting:
            argument = f"“{book.lasting[argument].name}”"
        case "segment":
            argument = {"action": "other action", "interview": "an interview"}.get(argument, f"a {argument}")
        case "counter":
            counter, _, amount = argument.partition(":")
            if text.startswith("not ") and amount in ("", "1"):
                return f"you hold no {_words(singular(counter))}"
            argument = _held(amount or "1", counter)
    return (words.fails if text.startswith("not ") else words.holds).format(argument)


def effect(book: Rulebook, each: Effect, them: str = "the target") -> str:
    """A clause such as `you gain 2 Momentum`. `them` is what to call the target."""
    return _if(book, each.when) + clause(book, each, *_parties(each, them))


def _parties(each: Effect, them: str) -> tuple[str, str]:
    who, other = (them if word == "target" else labels.WHO[word] for word in (each.who, each.other))
    return who, other


def effects(book: Rulebook, do: Iterable[Effect], them: str = "the target") -> str:
    """A sentence for each effect."""
    return sentences(_clauses(book, do, them))


def _clauses(book: Rulebook, do: Iterable[Effect], them: str, *, brief: bool = False) -> Iterator[str]:
    """A clause for each effect, or for each run of them that reads better as one."""
    found = list(runs.per_counter(map(runs.without_idle_condition, do)))
    if (afresh := runs.fresh_momentum([run.rule for run in found[:2] if not run.counters])) is not None:
        yield f"your Momentum becomes {afresh}"
        del found[:2]
    parties = ((each, *_parties(each, them)) for each, _ in found)
    names = once_named(parties) if brief else (pair[1:] for pair in parties)
    for empties, group in groupby(zip(found, names, strict=True), lambda pair: _empties_own_counter(pair[0].rule)):
        alike = list(group)
        if empties and len(alike) > 1:
            yield f"your {listed([_counter(book, run.rule.what) for run, _ in alike])} go back to 0"
            continue
        for (each, counters), (who, other) in alike:
            said = clause(book, each, who, other, own=brief and each.who == "me", brief=brief)
            yield _if(book, each.when) + said + _for_each(book, counters)


def _empties_own_counter(each: Effect) -> bool:
    return each == Effect("clear_counter", what=each.what)


def _for_each(book: Rulebook, counters: Sequence[str]) -> str:
    return f" for each of {listed([_counter(book, key) for key in counters])} that you hold" if counters else ""


def sentences(clauses: Iterable[str]) -> str:
    return " ".join(filter(None, map(_sentence, clauses)))


def option(book: Rulebook, choice: Option, them: str = "the target") -> str:
    """The option's story, then what it does when nothing stands in its way."""
    paid = [Effect("momentum", choice.pay_to, amount=choice.price)] if choice.pay_to else []
    does = list(_clauses(book, [*paid, *choice.do], them, brief=True))
    return option_line(capitalised(naming(story(choice), them)), choice.price, does)


def option_line(story: str, price: int, does: Sequence[str]) -> str:
    """Such as `The press tour: pay 2 Momentum, +1 Audience`."""
    parts = ", ".join([f"pay {price} Momentum"] * bool(price) + [each.rstrip(".") for each in does])
    if not story or not parts:
        return capitalised(story or parts) or "Nothing changes"
    return f"{story} {capitalised(parts)}" if story.endswith(_ENDINGS) else f"{story}: {parts}"


def story(choice: Option) -> str:
    """The option's own words, less any clause that quotes a number, since only its effects can be trusted for those."""
    if not (choice.do or choice.price) or not _A_NUMBER.search(choice.text):
        return choice.text.strip()
    text = _AN_ASIDE.sub(lambda aside: "" if _A_NUMBER.search(aside[0]) else aside[0], choice.text)
    if not _A_NUMBER.search(text):
        return text.strip()
    kept = [each.strip() for each in _BETWEEN_CLAUSES.split(text) if not _A_NUMBER.search(each)]
    return capitalised(", ".join(filter(None, kept)))


def patches(book: Rulebook, rules: Iterable[Patch]) -> tuple[str, ...]:
    """A sentence for each, or for each run of them that reads better as one."""
    return tuple(patch(book, *run) for run in runs.per_counter(rules))


def patch(book: Rulebook, rule: Patch, for_each: Sequence[str] = ()) -> str:
    whom = f"this rule is for {labels.WHOM[rule.whom]}: " if rule.whom != "me" and rule.patch != "lend_stat" else ""
    return _sentence(whom + _if(book, rule.when) + _rule(book, rule) + _for_each(book, for_each))


def _rule(book: Rulebook, rule: Patch) -> str:
    move = _move(book, rule.move) if rule.move else "any move"
    on, source = (f" on {move}", f" from {move}") if rule.move else ("", "")
    stat, instead = (book.labels[basis] if basis else "a stat" for basis in (rule.stat, rule.instead))
    gain = _GAINS.get(rule.gain or "") or f"gain {labels.GAINS[rule.gain] if rule.gain else 'it'}"
    results = " ".join(map(_line, _tiers(book, rule, labels.WHO["target"])))
    if rule.result:
        results = f"{_line(_tier(book, '', '', rule.result, labels.WHO['target']))} {results}".strip()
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
            parts = [f"{rule.amount:+}"] if rule.amount or not rule.higher else []
            if higher := [book.labels[basis] for basis in rule.higher]:
                parts.append(f"the higher of your {listed(higher)}" if len(higher) > 1 else f"your {higher[0]}")
            rolls = f"{stat} rolls{on}" if rule.stat else move if rule.move else "every roll"
            return f"{'add' if higher else 'take'} {listed(parts)} {'to' if higher else 'on'} {rolls}"
        case "block":
            return f"you do not {gain}{source}"
        case "convert" if rule.result:
            return f"when you would {gain}{source}, this happens instead. {effects(book, rule.into)} {results}".replace(
                "  ", " "
            )
        case "convert":
            return f"when you would {gain}{source}, {listed([effect(book, each) for each in rule.into])} instead"
        case "pay_with":
            return f"you may pay for {move} by adding 1 to your {_words(rule.counter)} count"
        case "never_fired":
            return "you are never fired for having 0 Audience"
        case "forbid":
            return f"{move} cannot be made"
        case "ignore_lock":
            return f"you can make {move} even while it is locked"
        case "cost":
            return f"{move} costs {abs(rule.amount)} {'less' if rule.amount < 0 else 'more'} Momentum"
        case "cap_spend":
            return f"you can spend at most {rule.amount} Momentum{on or ' on a roll'}"
        case "lend_stat":
            return f"{labels.WHOM[rule.whom]} may roll your {stat} in place of their own{on}"


def clause(book: Rulebook, each: Effect, who: str, other: str, *, own: bool = False, brief: bool = False) -> str:
    """An effect without its conditions. `who` and `other` are names, or `you`."""
    meaning = EFFECTS[each.effect]
    if meaning.what == "method" and each.what == "no_contest":
        return "the match ends in a no contest"
    reads = meaning.brief if brief and meaning.brief else meaning.reads
    words = reads(_filled_in(book, each, who, other, own)).strip()
    return f"{words} {labels.DUES[each.due]}" if each.due else words


def once_named(do: Iterable[tuple[Effect, str, str]]) -> Iterator[tuple[str, str]]:
    """The `who` and `other` of each effect, with `the one named` as a pronoun after its first mention."""
    named, said = labels.WHO["named"], False
    for each, who, other in do:
        two_sided = EFFECTS[each.effect].two_sided
        pronouns = said and EFFECTS[each.effect].what != "lasting"
        yield THEY if pronouns and who == named else who, "them" if pronouns and two_sided and other == named else other
        said = said or who == named or (two_sided and other == named)


def idle(book: Rulebook, each: Effect, who: str, other: str) -> str:
    """A clause that says why an effect changed nothing."""
    return EFFECTS[each.effect].idle(_filled_in(book, each, who, other, own=False))


def _filled_in(book: Rulebook, each: Effect, who: str, other: str, own: bool) -> Words:
    stat = book.labels[each.stat] if each.stat else "a stat"
    until = labels.DURATIONS[each.until] if each.until else ""
    if who == YOU:
        until = until.replace(THEY, YOU).replace("their", "your")
    return Words(
        who=who,
        other=other,
        amount=each.amount,
        what=_what(book, each, who, other),
        text=each.text,
        floor=each.floor,
        own=own,
        stat=stat,
        until=until,
    )


def _what(book: Rulebook, each: Effect, who: str, other: str) -> str:
    match EFFECTS[each.effect].what:
        case "":
            return ""
        case "counter":
            return _counter(book, each.what)
        case "move":
            return _move(book, each.what)
        case "crowd":
            return book.crowds[each.what].name if each.what in book.crowds else _words(each.what)
        case "stipulation":
            return book.stipulations[each.what].name if each.what in book.stipulations else _words(each.what)
        case "todo":
            return _todo(book, each.what)
        case "lasting":
            return _lasting(book, each, who, other)
        case "method":
            return book.method(each.what).phrase if each.what else ""


def _counter(book: Rulebook, key: str) -> str:
    return next(filter(None, (rules.counters.get(key) for rules in book.stipulations.values())), _words(key))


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
            verb = "makes" if book.edition.unlisted_botch_owes else "may make"
            found.append(CardTier(tier, heading, f"Creative {verb} a Hard Move.", "", ()))
    return tuple(found)


def _tier(book: Rulebook, tier: str, heading: str, outcome: Outcome, them: str) -> CardTier:
    text = f"{_sentence(outcome.text)} {effects(book, outcome.do, them)}".strip()
    chooser = {"me": "Pick", "target": f"{capitalised(them)} picks", "creative": "Creative picks"}[outcome.chooser]
    options = tuple(option(book, each, them) for each in outcome.options.values())
    second = {None: "", "me": "you", "target": them}[outcome.then]
    return CardTier(tier, heading, text, f"{chooser} {how_many(outcome, second)}" if options else "", options)


def how_many(outcome: Outcome, second: str) -> str:
    """Such as `up to 2`, or `1, then Bo picks another`. `second` is who picks afterwards, if anyone."""
    then = f", then {second} pick{'' if second == YOU else 's'} another" if second else ""
    return f"{'up to ' if outcome.optional else ''}{outcome.pick}{then}"


def _line(tier: CardTier) -> str:
    options = f"{tier.pick}: {' / '.join(tier.options)}" if tier.options else ""
    return " ".join(filter(None, (tier.heading and f"{tier.heading}:", tier.text, _sentence(options))))


def _needs(book: Rulebook, needs: Sequence[str]) -> list[str]:
    short = {"in_match": "In a match", "not in_match": "Outside a match", "bell_rung": "After the bell"}
    said = [need for need in needs if not (need == "in_match" and "bell_rung" in needs)]
    if "bell_rung" in needs and "in_match" in needs:
        short["bell_rung"] = "During your match"
    return [short.get(need) or f"Only if {condition(book, need)}" for need in said]


def _if(book: Rulebook, when: Sequence[str]) -> str:
    barred = [each for each in when if each.startswith("not rolled:")]
    said = [condition(book, each) for each in when if len(barred) < 2 or each not in barred]
    if len(barred) > 1:
        stats = (each.removeprefix("not rolled:") for each in barred)
        said.insert(0, f"you do not roll {listed([f'+{book.labels.get(each, each)}' for each in stats], 'or')}")
    return f"if {listed(said)}, " if said else ""


def _move(book: Rulebook, key: str) -> str:
    if key in book.moves:
        return book.moves[key].name
    return {FINISHER: "your finisher", CHOSEN: "your chosen move"}.get(key, _words(key))


def _words(key: str) -> str:
    return key.replace("_", " ")


def _held(amount: str, counter: str) -> str:
    return f"{amount} {_words(singular(counter) if amount == '1' else counter)}"


def _sentence(text: str) -> str:
    text = capitalised(text.strip())
    return text if not text or text.rstrip('"”').endswith(_ENDINGS) else f"{text}."
