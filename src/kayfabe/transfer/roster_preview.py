"""What importing a roster would do, row by row."""

from msgspec import Struct
from msgspec.structs import asdict, replace

from kayfabe.engine.actions.roster import imports
from kayfabe.engine.actions.roster.imported_honours import claims_of
from kayfabe.engine.actions.roster.imports import Recruit
from kayfabe.engine.model.roster import Wrestler, name_key
from kayfabe.engine.model.seats import CREATIVE
from kayfabe.engine.model.state import State
from kayfabe.engine.play import Play
from kayfabe.formats.decoding import CODE_PAGES
from kayfabe.formats.problems import FileError
from kayfabe.transfer.columns import COLUMNS, LISTS
from kayfabe.transfer.roster_reading import read_roster, told


class PreviewRow(Struct):
    """For a name that is `known` to the roster, `sheet` is as an update would leave it, with these `changes`."""

    row: int
    sheet: Wrestler
    player: str
    notes: str
    known: bool
    changes: list[str]
    remark: str
    teams: tuple[str, ...]
    stables: tuple[str, ...]
    titles: tuple[str, ...]


class RosterPreview(Struct):
    """With no `problems`, send `wrestlers` back to import them."""

    problems: list[str] = []
    notices: list[str] = []
    rows: list[PreviewRow] = []
    wrestlers: list[Recruit] = []
    encoding: str = ""
    """The code page that the file was read as, unless it is Unicode or a workbook."""
    honours_differ: bool = False
    """Whether `existing` decides who holds a title."""


def preview_roster(data: bytes, state: State, encoding: str = "") -> RosterPreview:
    try:
        roster = read_roster(data, state, encoding)
    except FileError as error:
        return RosterPreview(list(map(told, error.problems)), encoding=encoding if encoding in CODE_PAGES else "")
    recruits = list(roster.recruits.values())
    kept, updated = _scratch(state), _scratch(state)
    imports.sign_all(kept, recruits, "keep")
    notices = [*map(told, roster.notices), *imports.sign_all(updated, recruits, "update")]
    notices += (
        f"{title.name} passes from {state.names(title.holders)} to {updated.state.names(holders)} only in an update."
        for title in state.titles.values()
        if title.holders and (holders := updated.state.titles[title.id].holders) != title.holders
    )
    return RosterPreview(
        notices=notices,
        rows=[_row(state, updated.state, number, recruit) for number, recruit in roster.recruits.items()],
        wrestlers=recruits,
        encoding=roster.code_page,
        honours_differ=kept.state.titles != updated.state.titles,
    )


def _scratch(state: State) -> Play:
    return Play(state, CREATIVE, dice=lambda: (1, 1), kind="sheet")  # Signing rolls nothing.


def _row(state: State, updated: State, number: int, recruit: Recruit) -> PreviewRow:
    known, signed = imports.namesake(state, recruit.name), imports.namesake(updated, recruit.name)
    assert signed is not None
    sheet = imports.updated_sheet(state, known, recruit) if known else imports.new_sheet(state.book, recruit)
    claims = claims_of(updated, signed.id)
    changes = [COLUMNS[name][0] for name in COLUMNS if known and asdict(known).get(name) != asdict(sheet).get(name)]
    if known and recruit.notes not in ("", state.office.notes.get(known.id)):
        changes.append("Notes")
    if known and known.appearance != sheet.appearance:
        changes.append("Portrait")
    if known:
        held = claims_of(state, known.id)
        changes += [COLUMNS[name][0] for name in LISTS if getattr(held, name) != getattr(claims, name)]
    theirs = imports.playing(state, imports.player_called(state, recruit.player))
    player, remark = recruit.player, ""
    if known and (known.npw or known.player or recruit.npw):
        player = state.players[known.player].name if known.player in state.players else ""
        if known.npw != recruit.npw or name_key(recruit.player) not in ("", name_key(player)):
            remark = "Who plays them stays as it is. Change that at the desk."
    elif theirs:
        player, remark = "", f"{recruit.player} already plays {theirs.name}, so this wrestler is left open."
    elif known and player:
        changes.append("Player")
    if known and recruit.hidden and not sheet.hidden:
        remark = f"They cannot become a surprise: {imports.why_not_hide(state, known)}."
    elif recruit.hidden is False and sheet.hidden:
        remark = "They stay a surprise until they enter this match."
    return PreviewRow(
        row=number,
        sheet=replace(sheet, id=signed.id),  # The id decides an unchosen face.
        player=player,
        notes=recruit.notes,
        known=known is not None,
        changes=changes,
        remark=remark,
        teams=claims.teams,
        stables=claims.stables,
        titles=claims.titles,
    )
