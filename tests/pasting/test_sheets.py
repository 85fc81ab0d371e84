"""Whole sheets, the ways that PDFs spoil them, and the command."""

import re
from itertools import zip_longest
from pathlib import Path

import pytest
from typer.testing import CliRunner

from kayfabe.cli import app
from kayfabe.formats.problems import FileError
from kayfabe.pasting.reader import MOST_CHARACTERS, MOST_MOVES, read_paste
from kayfabe.rules.checking import read_pack
from kayfabe.rules.schema import Adjustment, Cost, Effect, Limit, Patch, Stats

FILE = Path(__file__).with_name("lighthouse.txt")
SHEET = FILE.read_text(encoding="utf-8")
MOVE = "Big Boot: When you kick, gain +1 Momentum.\n"


def side_by_side(text, row):
    left, right = (part.splitlines() for part in re.split("(?=YOUR MOVES)", text))
    return "\n".join(row.format(*pair).rstrip() for pair in zip_longest(left, right, fillvalue=""))


def test_a_sheet_becomes_a_gimmick():
    pack = read_paste(SHEET).pack
    gimmick = pack.gimmicks["lighthouse_keeper"]
    assert (pack.rules, gimmick.name) == ("second", "The Lighthouse Keeper")
    assert gimmick.text == "Forty years alone on a rock left you with a fine voice and no conversation."
    assert (gimmick.stats, gimmick.base, gimmick.injury_boxes) == (Stats(0, 1, -1, -2), 2, 4)
    assert gimmick.adjustments == (Adjustment(2, ("look", "work")), Adjustment(-1))
    assert gimmick.home_towns == ("Gull Point, Maine", "A reef off the charts")
    assert gimmick.entrances == ("Behind a sweeping beam",)
    assert gimmick.questions == ("Who ran aground because I slept?", "Who rows out with my groceries?")
    assert gimmick.wants == ("Some Company!", "A Calm Sea!")
    assert gimmick.advance_trigger == "You guide a rookie to safety."
    assert (gimmick.moves, gimmick.choose) == (("foghorn",), 2)
    assert gimmick.optional == ("weathered", "storm_warning", "logbook")
    assert pack.moves[gimmick.injured].standing == (Patch(patch="bonus", stat="power", amount=-1),)
    assert pack.moves[gimmick.finisher].botch.do == (Effect("fall"), Effect("injury"))
    assert pack.moves["weathered"].on_learning == (Effect("stat", stat="real"),)
    assert pack.moves["logbook"].trigger == "lose"
    storm = pack.moves["storm_warning"]
    assert (storm.roll, storm.cost, storm.limit) == (("look",), Cost(1), Limit("episode"))
    assert (storm.botch.text, storm.botch.do) == ("The sun comes out.", (Effect("audience", amount=-1),))


def test_each_part_points_at_the_text_that_it_came_from():
    draft = read_paste(SHEET)
    said = {source.path[1:]: SHEET[source.span.start : source.span.end] for source in draft.sources}
    assert said["storm_warning", "botch", "do", 0] == "lose -1 Audi-\nence"
    assert said["storm_warning", "roll"] == "roll +looK"
    assert said["lighthouse_keeper", "home_towns", 1] == "A reef oﬀ the charts"
    assert said["lighthouse_keeper", "stats", "power"] == "Body +1"
    doubts = [(doubt.kind, SHEET[doubt.span.start : doubt.span.end]) for doubt in draft.doubts]
    assert doubts == [("left_out", "you reach the Top Spot"), ("story", "A gull steals your hat.")]


SPOILED = {
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "old Mac line ends": lambda text: text.replace("\n", "\r"),
    "a blank after every line": lambda text: text.replace("\n", "\n\n"),
    "soft hyphens": lambda text: text.replace("-\n", "\xad\n").replace("Momentum", "Momen\xadtum"),
    "hard spaces and true minus signs": lambda text: text.replace(" -", " −").replace(" ", "\xa0"),
    "typed bullets and boxes": lambda text: text.replace("➠", "*").replace("❒", "[ ]").replace("☒", "[x]"),
    "a symbol font": lambda text: text.replace("➠ ", "\uf0b7\t").replace("❒ ", "\uf06f\t"),
    "page numbers": lambda text: text.replace("Momentum and roll", "\f12\nMomentum and roll"),
    "columns side by side": lambda text: side_by_side(text, "{:<92}{}"),
    "columns parted by tabs": lambda text: side_by_side(text, "{}\t{}"),
    "a section inside a move": lambda text: re.sub(
        r"(WANTS\n.*?Sea!\n)(.*?)(On a 7-9, the lamp)", r"\2\1\3", text, flags=re.DOTALL
    ),
}


@pytest.mark.parametrize("how", SPOILED)
def test_a_spoiled_sheet_gives_the_same_pack(how):
    assert read_paste(SPOILED[how](SHEET)).pack == read_paste(SHEET).pack


def test_a_symbol_in_a_sentence_is_not_a_bullet():
    (move,) = read_paste("Big Boot: When you earn a ★ or a ✅, gain +1 Momentum.").pack.moves.values()
    assert move.when == "When you earn a ★ or a ✅."


def test_two_sheets_keep_their_own_moves():
    pack = read_paste(SHEET + "\n" + SHEET.replace("LIGHTHOUSE", "BEE")).pack
    assert [(key, each.moves) for key, each in pack.gimmicks.items()] == [
        ("lighthouse_keeper", ("foghorn",)),
        ("bee_keeper", ("foghorn_2",)),
    ]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("BIG BOOT\nWhen you kick, gain +1 Momentum.", "Big Boot"),
        ("Big Boot — When you kick, gain +1 Momentum.", "Big Boot"),
        ("bIg Boot: When you kick, gain +1 Momentum.", "Big Boot"),
        ("• Big Boot: When you kick, gain +1 Momentum.", "Big Boot"),
        ("When you kick, gain +1 Momentum.", "Unnamed move"),
    ],
)
def test_a_move_is_found_however_it_is_headed(text, name):
    first, second = read_paste(f"{text}\n\n{text}").pack.moves.values()
    assert first == second
    assert (first.name, first.result.do) == (name, (Effect("momentum"),))


def test_a_draft_never_takes_an_id_that_is_in_use():
    first = read_paste(MOVE + "Cut a Promo: When you shout, gain +1 Momentum.").pack
    second = read_paste(MOVE, (first,)).pack
    assert (list(first.moves), list(second.moves)) == (["big_boot", "cut_a_promo_2"], ["big_boot_2"])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no move was found"),
        ("Shopping: eggs and tape.\nNote: the van is booked.", "no move was found"),
        ("x" * (MOST_CHARACTERS + 1), "limit is 100,000 characters"),
        (MOVE * (MOST_MOVES + 1), "more than 200 moves"),
    ],
    ids=["empty", "no move", "too long", "too many"],
)
def test_a_refusal_names_its_cause(text, message):
    with pytest.raises(FileError, match=message):
        read_paste(text)


def test_the_command_prints_the_pack_and_its_doubts():
    result = CliRunner().invoke(app, ["draft", str(FILE)])
    assert result.exit_code == 0
    assert read_pack(result.stdout.encode()) == read_paste(SHEET).pack
    assert "line 44: moves.storm_warning.partial.options.a_gull_steals_your_hat: no effect" in result.stderr


@pytest.mark.parametrize(
    ("data", "message"),
    [(b"Dear diary", "no move was found"), (b"%PDF-1.7", "copy the text"), (None, "there is no such file")],
)
def test_the_command_exits_with_2_when_there_is_nothing_to_draft(tmp_path, data, message):
    if data:
        (tmp_path / "book.txt").write_bytes(data)
    result = CliRunner().invoke(app, ["draft", str(tmp_path / "book.txt")])
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
