"""Rosters that were not written for the game, and names that look like something else."""

import pytest

from kayfabe.engine.model.seats import CREATIVE, SPECTATOR
from kayfabe.engine.table import Table
from kayfabe.formats.problems import FileError
from kayfabe.transfer.roster_preview import preview_roster
from kayfabe.transfer.roster_writing import roster_csv, roster_xlsx
from tests.support.random_play import RandomPlay
from tests.transfer.samples import import_roster

FANS = """Name,Real Name,Alignment,Tag Team,Faction,Moves,Belts
Ox Tanner,Owen Tan,Face,Night Shift,The Union,Lariat|Ox Cart,"World, Tag Team"
Ida Steel,Ida Stahl,Face,night shift,The Union,Knee Bar,Tag Team
Vex,,Heel,-,The Union,,none
"""


def imported(data, table=None, **args):
    table = table or Table.new("Rust Belt Wrestling")
    import_roster(table, data, **args)
    return table


def preview(data, table=None):
    return preview_roster(data.encode(), (table or Table.new("Rust Belt Wrestling")).state)


def holders(table):
    return {title.name: title.holders for title in table.state.titles.values()}


def test_real_names_and_manoeuvres_are_sheet_text_and_the_preview_says_so():
    state = imported(FANS).state
    ox = state.wrestlers["ox_tanner"]
    assert (ox.npw, ox.real_name, ox.signature_moves, ox.moves) == (True, "Owen Tan", "Lariat, Ox Cart", ())
    assert not state.players
    said = " ".join(preview(FANS).notices)
    assert "performer's name" in said and said.count("as signature moves") == 1


@pytest.mark.parametrize("rows", ["Name,Real name,Gimmick\nAl,Jo,Jobber", "Name,Real name,Look,Power,Real,Work\nAl,Jo"])
def test_real_name_is_the_player_in_a_roster_written_for_the_game(rows):
    [al] = preview(rows).wrestlers
    assert (al.npw, al.player, al.real_name) == (False, "Jo", "")


def test_a_fans_gimmick_column_does_not_make_players_of_performers():
    al, _ = preview("Name,Real name,Gimmick\nAl,Jo,Monster\nBo,Sam,Evil dentist").wrestlers
    assert (al.npw, al.real_name) == (True, "Jo")


def test_a_players_manoeuvres_leave_their_gimmicks_moves_and_a_misspelt_move_is_refused():
    state = imported("Name,Player,Real name,Gimmick,Moves\nAl,Jo,Alan,Jobber,Lariat; Knee Bar").state
    al = state.wrestlers["al"]
    assert (al.real_name, al.signature_moves) == ("Alan", "Lariat, Knee Bar")
    assert set(state.book.gimmicks["jobber"].moves) <= set(al.moves)
    with pytest.raises(FileError, match="did you mean"):
        imported(f"Name,Player,Gimmick,Moves\nAl,Jo,Jobber,{state.book.moves[al.moves[0]].name[:-1]}")


def test_teams_stables_and_belts_are_made_once():
    table = imported(FANS)
    assert {team.name: (team.members, team.stable) for team in table.state.teams.values()} == {
        "Night Shift": (("ox_tanner", "ida_steel"), False),
        "The Union": (("ox_tanner", "ida_steel", "vex"), True),
    }
    assert holders(table) == {"World": ("ox_tanner",), "Tag Team": ("ox_tanner", "ida_steel")}
    assert [title.tag for title in table.state.titles.values()] == [False, True]
    before = table.state
    assert imported(FANS, table, existing="update").state == before
    assert not any(row.changes for row in preview(FANS, table).rows)


def test_a_held_belt_changes_hands_only_in_an_update_and_stays_a_singles_title():
    table, rows = imported(FANS), "Name,Belt\nNewcomer,The World Championship"
    assert preview(rows, table).honours_differ
    assert holders(imported(rows, table))["World"] == ("ox_tanner",)
    assert holders(imported(rows, table, existing="update"))["World"] == ("newcomer",)
    both = "Name,Belt\nVex,World\nIda Steel,World"
    assert "singles title" in " ".join(preview(both, table).notices)
    assert holders(imported(both, table, existing="update"))["World"] == ("newcomer",)


def test_an_update_moves_a_wrestler_to_the_team_that_their_row_names():
    table = imported("Name,Team\nIda Steel,Day Shift\nVex,Day Shift", imported(FANS), existing="update")
    assert {team.name: team.members for team in table.state.teams.values() if not team.stable} == {
        "Night Shift": ("ox_tanner",),
        "Day Shift": ("ida_steel", "vex"),
    }


def test_a_surprise_is_given_no_belt_or_team():
    rows = "Name,Surprise,Team,Belt\nMasked One,yes,Shadows,World"
    table = imported(rows)
    assert not table.state.teams and not table.state.titles
    assert "Masked One is a surprise" in " ".join(preview(rows).notices)


def test_a_form_of_address_is_not_a_belt():
    assert not imported("Title,Name\nMr,Al\nDr.,Bo").state.titles


def test_columns_that_only_resemble_honours_refuse_nothing():
    rows = f"Name,Titles,Belt,Team,Table,Real name,Birth name\nAl,3,yes,{'x' * 70},1,{'y' * 300},Alan"
    table = imported(rows)
    assert list(table.state.wrestlers) == ["al"] and not table.state.titles and not table.state.teams


@pytest.mark.parametrize("write", [roster_csv, roster_xlsx])
def test_an_export_keeps_sheet_text_teams_and_belts(write):
    table = imported(FANS)
    table.do(CREATIVE, "save_title", "_new", name='Blood, "Sweat"; Tears', holders=["vex"])
    table.do(CREATIVE, "save_title", "_new", name="24/7", holders=["vex"])
    again = imported(write(table.state)).state
    assert (again.wrestlers, again.teams, again.titles) == (
        table.state.wrestlers,
        table.state.teams,
        table.state.titles,
    )


@pytest.mark.parametrize(
    "name",
    [
        *("Mean Maxine", "Count Grimwald", "Total Package", "Average Joe", "Sum Guy", "#1 Superfan", "#Blessed Bo"),
        *("Source Code Sam", "End of Days", "Page 3 Pam", "Agent 47", "Rey Sol Jr.", "Jan der Große", "Notes McGee"),
    ],
)
@pytest.mark.parametrize("rows", ["{},,2\nAl,Heel,1", "{}\nAl,Heel,1", "Al,Heel,1\n\n{}"])
def test_a_name_is_never_taken_for_a_total_or_a_remark(name, rows):
    assert name in [each.name for each in preview("Name,Role,Audience\n" + rows.format(name)).wrestlers]


@pytest.mark.parametrize(
    "aside",
    [
        *("Total,,3", "Grand total:,,3", "Mean,,1.5", "Total (2 wrestlers),,3", "Average Audience,,2", "# to do"),
        *("Source: the wiki", "Page 1 of 2", "Last updated 2024-05-01", "End of report", "Kept by Lee", "May 2024"),
        *("Total Momentum,,3", "#Comment"),
    ],
)
def test_totals_and_remarks_are_still_skipped(aside):
    assert [each.name for each in preview(f"Name,Role,Audience\nAl,Heel,1\n\n{aside}").wrestlers] == ["Al"]


@pytest.mark.parametrize(("cell", "player"), [("Nan", "Nan"), ("Na", "Na"), ("NaN", ""), ("nan", ""), ("NA", "")])
def test_a_player_may_be_called_nan(cell, player):
    [al] = preview(f"Name,Player\nAl,{cell}").wrestlers
    assert (al.player, al.npw) == (player, not player)


@pytest.mark.parametrize(
    "words", ["WAHR FALSCH", "VRAI FAUX", "VERDADERO FALSO", "PRAWDA FAŁSZ", "ИСТИНА ЛОЖЬ", "DOĞRU YANLIŞ", "Sí No"]
)
def test_true_and_false_in_other_languages(words):
    assert [each.npw for each in preview("Name,NPW\nAl,{}\nBo,{}".format(*words.split())).wrestlers] == [True, False]


def test_an_update_honours_a_changed_surprise():
    table = imported("Name,Surprise\nAl,yes\nBo,\nCy,yes")
    rows = "Name,Surprise\nAl,no\nBo,yes\nCy,"
    assert [row.changes for row in preview(rows, table).rows] == [["Surprise"], ["Surprise"], []]
    imported(rows, table, existing="update")
    assert list(table.view(SPECTATOR).show.wrestlers) == ["al"]


def test_a_champion_cannot_become_a_surprise_and_the_preview_says_why():
    table, rows = imported(FANS), "Name,Surprise\nOx Tanner,yes"
    [row] = preview(rows, table).rows
    assert not row.changes and "cannot become a surprise" in row.remark
    assert not imported(rows, table, existing="update").state.wrestlers["ox_tanner"].hidden


def test_only_an_npw_with_no_past_can_become_a_surprise():
    play = RandomPlay(1, players=2, npws=1)
    imported("Name,Role\nOld Hand,Heel", play.table)
    play.episode(matches=1)
    imported("Name,Role\nNew Face,Heel", play.table)
    wrestlers = imported("Name,Surprise\nOld Hand,yes\nNew Face,yes", play.table, existing="update").state.wrestlers
    assert (wrestlers["old_hand"].hidden, wrestlers["new_face"].hidden) == (False, True)


def test_sheet_text_can_be_edited_and_outlasts_other_edits():
    table = imported(FANS)
    table.do(CREATIVE, "edit_wrestler", "ox_tanner", real_name="")
    ox = table.state.wrestlers["ox_tanner"]
    assert (ox.real_name, ox.signature_moves) == ("", "Lariat, Ox Cart")
