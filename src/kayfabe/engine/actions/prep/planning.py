"""Creative's notebook: storylines, On Deck ideas and notes. All of it is secret prep."""

from collections.abc import Iterator

from kayfabe.engine.actions import departures, fields
from kayfabe.engine.actions.registry import action
from kayfabe.engine.actions.roster import corrections
from kayfabe.engine.model.forms import Args, Field, Offer
from kayfabe.engine.model.office import Idea, Storyline
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.play import Play
from kayfabe.rules.handbook import handbook

MOST_ENTRIES = 300


def _full(count: int) -> str | None:
    return f"The notebook holds {MOST_ENTRIES} of these. Delete an old one first." if count >= MOST_ENTRIES else None


def _storyline_offers(state: State, seat: Seat, only: str = "") -> Iterator[Offer]:
    storylines = state.office.storylines
    for each in (Storyline(0, "", ()), *storylines):
        item = str(each.id or "new")
        if only in ("", item):
            people = fields.roster(state) + departures.still_named(state, each.who)
            form = (
                fields.name_field("Name", each.name or None),
                fields.some_of("who", "Who is in it", people, each.who, least=1),
                fields.note("notes", "Private notes", each.notes),
            )
            label, why_not = ("Edit the storyline", None) if each.id else ("Add a storyline", _full(len(storylines)))
            yield Offer(
                f"save_storyline:{item}",
                "save_storyline",
                label,
                item,
                fields=form,
                why_not=why_not,
                edits=bool(each.id),
            )


@action("save_storyline", "desk", "creative", _storyline_offers, "prep", _storyline_offers)
def _save_storyline(play: Play, offer: Offer, args: Args) -> None:
    saved = Storyline(play.secret_id() if offer.item == "new" else int(offer.item), **args)
    storylines = {each.id: each for each in (*play.state.office.storylines, saved)}
    play.set_office(storylines=tuple(storylines.values()))


def _drop_storyline_offers(state: State, seat: Seat) -> Iterator[Offer]:
    for each in state.office.storylines:
        yield Offer(
            f"drop_storyline:{each.id}", "drop_storyline", "Delete", str(each.id), warning=f"Delete {each.name}?"
        )


@action("drop_storyline", "desk", "creative", _drop_storyline_offers, "prep")
def _drop_storyline(play: Play, offer: Offer, args: Args) -> None:
    play.set_office(storylines=tuple(each for each in play.state.office.storylines if str(each.id) != offer.item))


def _idea_offers(state: State, seat: Seat, only: str = "") -> Iterator[Offer]:
    kinds = fields.named(handbook().on_deck)
    form = (
        fields.one_of("kind", "Kind", kinds),
        Field("text", "text", "The idea", required=True, high=fields.LONGEST_LINE),
    )
    for each in corrections.each_wrestler(state, only):
        if each.active:
            label, why_not = f"On Deck for {each.name}", _full(len(state.office.on_deck))
            yield Offer(f"add_idea:{each.id}", "add_idea", label, each.id, fields=form, why_not=why_not)


@action("add_idea", "desk", "creative", _idea_offers, "prep", _idea_offers)
def _add_idea(play: Play, offer: Offer, args: Args) -> None:
    play.set_office(on_deck=(*play.state.office.on_deck, Idea(play.secret_id(), offer.item, **args)))


def _use_idea_offers(state: State, seat: Seat) -> Iterator[Offer]:
    for idea in state.office.on_deck:
        told = fields.line("line", "What the table hears", hint="Optional. Your own note stays private.")
        yield Offer(f"use_idea:{idea.id}", "use_idea", "Bring it in", str(idea.id), hint=idea.text, fields=(told,))


@action("use_idea", "desk", "creative", _use_idea_offers, "prep")
def _use_idea(play: Play, offer: Offer, args: Args) -> None:
    _drop_idea(play, offer, args)
    if args["line"]:
        play.kind = "sheet"
        play.say(None, args["line"])


def _drop_idea_offers(state: State, seat: Seat) -> Iterator[Offer]:
    return (Offer(f"drop_idea:{idea.id}", "drop_idea", "Delete", str(idea.id)) for idea in state.office.on_deck)


@action("drop_idea", "desk", "creative", _drop_idea_offers, "prep")
def _drop_idea(play: Play, offer: Offer, args: Args) -> None:
    play.set_office(on_deck=tuple(idea for idea in play.state.office.on_deck if str(idea.id) != offer.item))


def _notes_offers(state: State, seat: Seat, only: str = "") -> Iterator[Offer]:
    for each in corrections.each_wrestler(state, only):
        form = (fields.note("notes", "Private notes", state.office.notes.get(each.id, "")),)
        yield Offer(f"save_notes:{each.id}", "save_notes", f"Notes on {each.name}", each.id, fields=form, edits=True)


@action("save_notes", "desk", "creative", _notes_offers, "prep", _notes_offers)
def _save_notes(play: Play, offer: Offer, args: Args) -> None:
    notes = {**play.state.office.notes, offer.item: args["notes"]}
    play.set_office(notes={who: text for who, text in notes.items() if text})
