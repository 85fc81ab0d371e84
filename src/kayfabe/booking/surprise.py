"""Whole wrestlers, drawn from the Gimmicks' own samples."""

from collections.abc import Collection, Iterable, Sequence
from functools import cache
from importlib.resources import files
from itertools import count
from random import Random

import yaml

from kayfabe.booking.supporting import manages
from kayfabe.engine.errors import Illegal
from kayfabe.engine.model.forms import Args, Command, Field, Offer
from kayfabe.engine.model.roster import Wrestler, name_key
from kayfabe.engine.views import CreativeView, Show
from kayfabe.rules.book import Rulebook
from kayfabe.rules.handbook import handbook

_COLOURS = ("Black and gold", "Crimson", "Electric blue", "Emerald", "Hot pink", "Silver", "Snow white", "Violet")
_GEAR = (
    "tights with a lightning bolt",
    "singlet and taped fists",
    "robe that sweeps the floor",
    "trunks and knee-high boots",
    "jacket, heavy with studs",
    "face paint and tassels",
)


def who_wrestle(offers: Iterable[Offer], book: Rulebook) -> list[Offer]:
    """The `make_wrestler` offers to deal a person from. A Manager seldom wrestles, so they are only ever chosen."""
    enabled = [offer for offer in offers if offer.enabled]
    found = [offer for offer in enabled if not manages(book, book.gimmicks[offer.item].moves)]
    if enabled and not found:
        raise Illegal(f"Only {enabled[0].label} is left, who seldom wrestles. Choose it yourself if you want it.")
    return found


def wrestler(offers: Iterable[Offer], show: Show, rng: Random) -> Command:
    """Answers one of the `make_wrestler` offers, with a Gimmick and a name that nobody has if there is one."""
    enabled = [offer for offer in offers if offer.action == "make_wrestler" and offer.enabled]
    if not enabled:
        raise Illegal("You cannot make a wrestler right now.")
    in_use = {each.gimmick for each in show.wrestlers.values() if each.active and not each.npw}
    offer = rng.choice([offer for offer in enabled if offer.item not in in_use] or enabled)
    taken = _names(show.wrestlers.values())
    args: Args = {}
    for field in offer.fields:
        if field.name == "name":
            samples = [choice.id for choice in field.choices] or [each.name for each in handbook().npws]
            args["name"] = _free_name(samples, taken, rng)
        elif field.name == "look_text":
            args["look_text"] = f"{rng.choice(_COLOURS)} {rng.choice(_GEAR)}"
        elif field.name == "moves" and field.hint:
            continue  # The default avoids restricted moves.
        # The default Role keeps faces and heels even, and a person's pronouns are not ours to guess.
        elif field.choices and field.name not in ("role", "pronouns"):
            args[field.name] = _any_of(field, rng)
    adjusted = [field for field in offer.fields if field.name.startswith("adjust")]
    if len({args[field.name] for field in adjusted}) < len(adjusted):
        args |= {field.name: field.default for field in adjusted}
    return Command(offer.id, args)


def bot(offers: Iterable[Offer], show: Show, rng: Random) -> Command:
    """Like `wrestler`, but with pronouns, since no person will fill them in."""
    rolled = wrestler(offers, show, rng)
    return Command(rolled.offer, rolled.args | {"pronouns": pronouns_of(rolled.args["name"])})


def npw(view: CreativeView, rng: Random, role: str | None = None) -> Command:
    """Answers `add_npw`. Without a `role`, it joins whichever side is short."""
    finishers = {each.name: each.finisher for each in handbook().npws}
    name = _free_name(list(finishers), _names(view.roster.values()), rng)
    if role is None:
        roles = [each.role for each in view.roster.values() if each.active]
        role = "babyface" if roles.count("heel") > roles.count("babyface") else "heel"
    return Command(
        "add_npw", {"name": name, "role": role, "finisher_name": finishers.get(name, ""), "pronouns": pronouns_of(name)}
    )


def pronouns_of(name: str) -> str:
    """The pronouns of a built-in sample name, even one that was numbered to tell it apart. Any other has none."""
    return _pronouns().get(name) or _pronouns().get(name.rstrip("0123456789").rstrip(), "")


@cache
def _pronouns() -> dict[str, str]:
    source = (files("kayfabe.booking") / "pronouns.yaml").read_text(encoding="utf-8")
    return {name: pronouns for pronouns, names in yaml.safe_load(source).items() for name in names}


def _names(wrestlers: Iterable[Wrestler]) -> set[str]:
    return {name_key(each.name) for each in wrestlers}


def _free_name(samples: Sequence[str], taken: Collection[str], rng: Random) -> str:
    if free := [name for name in samples if name_key(name) not in taken]:
        return rng.choice(free)
    stem = rng.choice(samples)[:50]
    return next(name for number in count(2) if name_key(name := f"{stem} {number}") not in taken)


def _any_of(field: Field, rng: Random) -> str | list[str]:
    ids = [choice.id for choice in field.choices if choice.why_not is None]
    return rng.sample(ids, field.low) if field.kind == "choices" else rng.choice(ids)
