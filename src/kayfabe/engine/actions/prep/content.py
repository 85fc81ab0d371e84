"""The table's own content: whole packs, single entries, and a Custom Move made up on the spot."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

import msgspec
from msgspec.structs import asdict, replace

from kayfabe.engine.actions import fields
from kayfabe.engine.actions.registry import action
from kayfabe.engine.errors import Illegal, Malformed, Stale
from kayfabe.engine.history import content_users
from kayfabe.engine.history import facts as f
from kayfabe.engine.model.content_changes import ChangeKind, ContentChange, Holdings
from kayfabe.engine.model.forms import Args, Choice, Command, Field, Offer
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.play import Play
from kayfabe.engine.show import careers
from kayfabe.formats.problems import FileError
from kayfabe.formats.shapes import convert
from kayfabe.formats.yamlfile import Document
from kayfabe.rules import editing, labels
from kayfabe.rules.book import house_rules
from kayfabe.rules.checking import pack_from_data, why_needed
from kayfabe.rules.editing import Draft, Packs, revisions
from kayfabe.rules.editing.merging import merged
from kayfabe.rules.effects import EffectKind
from kayfabe.rules.schema import Effect, Move, Outcome, Pack
from kayfabe.rules.vocabulary import STATS

LONGEST_LABEL = 20
_ACTIONS = (
    "save_pack", "rename_pack", "delete_pack", "save_content", "delete_content", "label_stats", "add_custom_move",
    "undo_content",
)  # fmt: skip
_DOING: dict[ChangeKind, str] = {
    "add": "adding {}",
    "edit": "the edit to {}",
    "delete": "deleting {}",
    "import": "importing {}",
    "rename": "renaming {}",
    "label": "renaming the stats",
}
_QUICK_TIERS = ("full", "partial", "botch")
_QUICK_NUMBERS: dict[EffectKind, str] = {"momentum": "Momentum", "heat": "Heat", "audience": "Audience"}


@contextmanager
def refusing(lead: str) -> Iterator[None]:
    """Turns problems with content into one refusal that lists them."""
    try:
        yield
    except FileError as error:
        raise Malformed(f"{lead}: {'; '.join(each.message for each in error.problems).rstrip('.?')}.") from None


def changes_content(command: Command) -> bool:
    """Whether the command edits content. Such a command takes longer to decide the more content the table has."""
    return command.offer.partition(":")[0] in _ACTIONS


@contextmanager
def _undoable(play: Play, kind: ChangeKind, name: str, draft: str = "", made: Mapping[str, str] = {}) -> Iterator[None]:
    """Records how to undo the content changes made inside the block."""
    before = play.state
    yield
    held = {
        who: (content_users.holdings(each), content_users.holdings(play.wrestler(who)))
        for who, each in before.wrestlers.items()
    }
    sheets = {who: pair for who, pair in held.items() if pair[0] != pair[1]}
    packs = tuple(revisions.way_back(before.packs, play.state.packs))
    if packs or sheets:
        play.emit(
            f.ContentChanged(
                ContentChange(
                    id=play.next_id(), kind=kind, name=name, packs=packs, sheets=sheets, draft=draft, made=dict(made)
                )
            )
        )


def _replace_packs(play: Play, packs: Packs) -> None:
    """Makes `packs` the table's packs, and removes from wrestlers' sheets any content that is gone."""
    book = play.state.book
    before, after = ({pack.id: pack for pack in each} for each in (play.state.packs, packs))
    for key in before:
        if key not in after:
            play.emit(f.PackSaved(key, None))
    for place, pack in enumerate(packs):
        if before.get(pack.id) != pack:
            play.emit(f.PackSaved(pack.id, pack, None if pack.id in before or pack is packs[-1] else place))
    now = play.state.book
    for who, wrestler in play.state.wrestlers.items():
        _hold(play, who, content_users.surviving(content_users.holdings(wrestler), book, now))


def _hold(play: Play, who: str, held: Holdings) -> None:
    wrestler = play.wrestler(who)
    play.set_sheet(who, **asdict(held))
    if held.role != wrestler.role and wrestler.active and not wrestler.hidden and held.role in play.state.book.roles:
        play.announce(f"{wrestler.name}'s Role is now {play.state.book.roles[held.role].name}.")


def _undo_offers(state: State, seat: Seat) -> Iterator[Offer]:
    for change in state.content_changes[-1:]:
        yield Offer(f"undo_content:{change.id}", "undo_content", f"Undo {_DOING[change.kind].format(change.name)}")


def _undo_offer(state: State, seat: Seat, number: str) -> Iterator[Offer]:
    """The offer to undo this change. If it is no longer the latest, the offer is disabled and says why."""
    late = "The content has changed since. Reload the page to see what undo would take back."
    closed = Offer(f"undo_content:{number}", "undo_content", "Undo", why_not=late)
    yield next((offer for offer in _undo_offers(state, seat) if offer.id == closed.id), closed)


@action("undo_content", "desk", "table", _undo_offers, "sheet", _undo_offer)
def _undo_content(play: Play, offer: Offer, args: Args) -> None:
    change, sheets = play.state.content_changes[-1], play.state.wrestlers
    with refusing("It cannot be undone"):
        _replace_packs(
            play,
            editing.in_place_of(
                play.state.packs, revisions.reverted(play.state.packs, change.packs), play.book.edition_id
            ),
        )
    book = play.state.book
    for who, (before, after) in change.sheets.items():
        if who in sheets:
            held = content_users.given_back(content_users.holdings(sheets[who]), before, after)
            _hold(play, who, content_users.surviving(held, book, book))
    play.emit(f.ContentChangeUndone(change.id))


def _save_offers(state: State, seat: Seat) -> Iterator[Offer]:
    form = (Field("pack", "data", "The pack", required=True),)
    yield Offer("save_pack", "save_pack", "Save a pack", hint="It replaces a pack with the same id.", fields=form)


@action("save_pack", "desk", "table", _save_offers, "sheet")
def _save_pack(play: Play, offer: Offer, args: Args) -> None:
    data = editing.plain(args["pack"]) if isinstance(args["pack"], Pack) else args["pack"]
    with refusing("The pack cannot be saved"):
        pack = pack_from_data(data, play.state.packs, play.book.edition_id)
    with _undoable(play, "import", pack.name):
        _replace_packs(play, tuple(({each.id: each for each in play.state.packs} | {pack.id: pack}).values()))


def _renaming_offers(state: State, seat: Seat, only: str = "") -> Iterator[Offer]:
    for pack in state.packs:
        if only in ("", pack.id):
            form = (
                Field("name", "text", "Name", default=pack.name, required=True, high=80),
                Field("text", "long_text", "Description", default=pack.text, high=1000),
            )
            yield Offer(f"rename_pack:{pack.id}", "rename_pack", f"Rename {pack.name}", pack.id, fields=form)


@action("rename_pack", "desk", "table", _renaming_offers, "sheet", _renaming_offers)
def _rename_pack(play: Play, offer: Offer, args: Args) -> None:
    packs = play.state.packs
    [pack] = (each for each in packs if each.id == offer.item)
    with refusing("The pack cannot be renamed"), _undoable(play, "rename", pack.name):
        _replace_packs(
            play,
            editing.in_place_of(
                packs, tuple(replace(pack, **args) if each is pack else each for each in packs), play.book.edition_id
            ),
        )


def _delete_offers(state: State, seat: Seat, only: str = "") -> Iterator[Offer]:
    for pack in state.packs:
        if only in ("", pack.id):
            warning = f"Delete {pack.name} and all that is in it? Past Episodes stay as they were."
            yield Offer(f"delete_pack:{pack.id}", "delete_pack", f"Delete {pack.name}", pack.id, warning=warning)


@action("delete_pack", "desk", "table", _delete_offers, "sheet", _delete_offers)
def _delete_pack(play: Play, offer: Offer, args: Args) -> None:
    if reason := why_needed(offer.item, play.state.packs, play.book.edition_id):
        raise Illegal(reason)
    [pack] = (each for each in play.state.packs if each.id == offer.item)
    with _undoable(play, "delete", pack.name):
        _replace_packs(play, tuple(each for each in play.state.packs if each is not pack))


def _draft_offers(state: State, seat: Seat) -> Iterator[Offer]:
    form = (Field("draft", "data", "The draft", required=True),)
    yield Offer("save_content", "save_content", "Save a Gimmick, move or other entry", fields=form)


@action("save_content", "desk", "table", _draft_offers, "sheet")
def _save_content(play: Play, offer: Offer, args: Args) -> None:
    with refusing("It cannot be saved yet"):
        given = args["draft"]
        _keep(play, given if isinstance(given, Draft) else convert(Document(given), Draft))


def _draft_key(draft: Draft) -> str:
    """A key that identifies a draft: its id, or else its whole content."""
    return draft.id or hashlib.sha256(msgspec.json.encode(draft)).hexdigest()[:32]


def saved_key(state: State, draft: Draft) -> str:
    """The id of the main entry of a draft that has just been saved."""
    return _made(state.content_changes, draft).get(draft.key, draft.key)


def _made(changes: tuple[ContentChange, ...], draft: Draft) -> dict[str, str]:
    mark = _draft_key(draft)
    return next((change.made for change in reversed(changes) if change.draft == mark), {})


def _keep(play: Play, given: Draft) -> None:
    state = play.state
    draft, clash = merged(given, state.book)
    if clash and not given.overwrite:
        raise Stale(clash)
    # With no id, a draft is a retry only if it repeats the very last change.
    earlier = _made(state.content_changes if given.id else state.content_changes[-1:], given)
    made = editing.new_ids(draft, state.book, avoid=content_users.ids_in_use(state), earlier=earlier)
    draft = editing.with_ids(draft, made)
    kind: ChangeKind = "edit" if draft.key in editing.entries(state.book, draft.section) else "add"
    with _undoable(play, kind, draft.content[draft.section][draft.key]["name"], _draft_key(given), made):
        _replace_packs(play, editing.with_draft(draft, state.packs, play.book.edition_id))
        if draft.give:
            _give(play, draft)


def _give(play: Play, draft: Draft) -> None:
    move = play.state.book.moves[draft.key] if draft.section == "moves" else None
    if move is None or move.kind not in ("custom", "gimmick"):
        raise Illegal("Only a Custom Move or a Gimmick move can be given to a wrestler.")
    if set(draft.give) - {each.id for each in play.state.player_wrestlers()}:
        raise Illegal("A move can be given only to a player's wrestler who is on the roster.")
    learners = [who for who in dict.fromkeys(draft.give) if draft.key not in play.wrestler(who).moves]
    for who in learners:
        play.set_sheet(who, moves=(*play.wrestler(who).moves, draft.key))
        careers.learnt(play, who, (draft.key,))
    if learners:
        play.announce(f"{play.state.names(learners)} can now make {move.name}.")


def _removal_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if state.packs:
        sections = tuple(Choice(section, labels.SECTIONS[section].many) for section in editing.SECTIONS)
        form = (fields.one_of("section", "Among", sections), Field("key", "text", "Its id", required=True, high=48))
        yield Offer("delete_content", "delete_content", "Delete a Gimmick, move or other entry", fields=form)


@action("delete_content", "desk", "table", _removal_offers, "sheet")
def _delete_content(play: Play, offer: Offer, args: Args) -> None:
    with refusing("It cannot be deleted"):
        packs = editing.without(args["section"], args["key"], play.state.packs, play.book.edition_id)
    with _undoable(play, "delete", editing.entries(play.state.book, args["section"])[args["key"]].name):
        _replace_packs(play, packs)


def _label_offers(state: State, seat: Seat) -> Iterator[Offer]:
    now, usual = state.book.labels, house_rules(state.book.edition_id).labels
    form = tuple(
        Field(stat, "text", usual[stat], default=now[stat], high=max(LONGEST_LABEL, len(now[stat]))) for stat in STATS
    )
    hint = "An empty one gets its name back."
    yield Offer("label_stats", "label_stats", "Rename the stats", hint=hint, fields=form, edits=True)


@action("label_stats", "desk", "table", _label_offers, "sheet")
def _label_stats(play: Play, offer: Offer, args: Args) -> None:
    usual = house_rules(play.book.edition_id).labels
    names = {stat: args[stat] or usual[stat] for stat in STATS}
    with refusing("The stats cannot be renamed"), _undoable(play, "label", ""):
        _replace_packs(play, editing.with_labels(names, play.state.packs, play.book.edition_id))


def _custom_offers(state: State, seat: Seat) -> Iterator[Offer]:
    rolls = (
        *(Choice(basis, f"+{state.book.labels[basis]}") for basis in labels.BASES if basis != "flat"),
        Choice("flat", "Just 2d6"),
        Choice("none", "No roll"),
    )
    hints = {"full": "With no roll, this is what happens.", "botch": "Leave it empty for a Hard Move."}
    form = [
        fields.name_field("Name"),
        fields.line("when", "Trigger", hint="What the wrestler does to make it."),
        fields.one_of("roll", "Roll", rolls),
    ]
    for tier, heading in labels.TIERS.items():
        if tier in _QUICK_TIERS:
            form.append(fields.line(tier, f"On a {heading.lower()}", hint=hints.get(tier, "")))
            form += [fields.number(f"{tier}_{effect}", label, 0, -3, 3) for effect, label in _QUICK_NUMBERS.items()]
    players = fields.people(state, (each.id for each in state.player_wrestlers()))
    form.append(fields.some_of("who", "Who gets it", players, hint="Choose nobody, and everyone has it."))
    yield Offer("add_custom_move", "add_custom_move", "Add a Custom Move", fields=tuple(form))


@action("add_custom_move", "desk", "table", _custom_offers, "sheet")
def _add_custom_move(play: Play, offer: Offer, args: Args) -> None:
    full, partial, botch = (_outcome(args, tier) for tier in _QUICK_TIERS)
    rolled, on_heat = args["roll"] != "none", args["roll"] == "heat"
    if full is None or (rolled and partial is None):
        raise Malformed("Say what happens on a 10+ and on a 7–9." if rolled else "Say what happens, under 10+.")
    if not rolled and (partial or botch):
        raise Malformed("A move with no roll has one result. Choose a roll, or keep only the 10+.")
    aimed = on_heat or _moves_heat((full, partial, botch))
    move = Move(
        args["name"],
        args["when"],
        "custom" if args["who"] else "basic",
        roll=(args["roll"],) if rolled else (),
        target="anyone" if aimed else None,
        result=None if rolled else full,
        full=full if rolled else None,
        partial=partial,
        botch=botch,
    )
    key = f"{editing.NEW}1"
    with refusing("The move cannot be saved"):
        _keep(play, Draft("moves", key, {"moves": {key: editing.plain(move)}}, args["who"]))
    if not args["who"]:
        play.announce(f"Everyone can now make {move.name}.")


def _outcome(args: Args, tier: str) -> Outcome | None:
    do = tuple(Effect(effect, amount=amount) for effect in _QUICK_NUMBERS if (amount := args[f"{tier}_{effect}"]))
    return Outcome(args[tier], do) if args[tier] or do else None


def _moves_heat(outcomes: Iterable[Outcome | None]) -> bool:
    return any(effect.effect == "heat" for outcome in outcomes if outcome for effect in outcome.do)
