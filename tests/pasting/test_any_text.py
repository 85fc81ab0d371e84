"""Whatever is pasted, the reader gives a draft that passes the pack checks, or a clear error."""

import re
from pathlib import Path

from hypothesis import example, given, settings
from hypothesis import strategies as st

from kayfabe.formats.problems import FileError
from kayfabe.pasting.reader import read_paste
from kayfabe.rules.checking import read_pack
from kayfabe.rules.editing.writing import write_pack

SHEET = Path(__file__).with_name("lighthouse.txt").read_text(encoding="utf-8")
PIECES = [
    *re.split(r"(?<=[\n,.:])", SHEET),
    *(
        "\n",
        "\n\n",
        "\t",
        "\f",
        "      ",
        "-\n",
        "• ",
        "❒ ",
        "☒ ",
        "(",
        ")",
        ":",
        "; ",
        " and ",
        " or ",
        "\ud83d",
        "\x00",
    ),
    *("On a hit, ", "On a 12+ ", "they pick 3:", "both", "Creative picks 1:", "roll +Heat. ", "spend an Advance to "),
    *("someone gains +1 Audience", "give them control", "the tag is made", "reroll", "if you are injured, "),
    *("When you win a match, ", "Work +9, Real -9, Look +3, Body +3", "You cannot use Finishing Move. ", "la " * 400),
]
pieces = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=30).map("".join)


@st.composite
def damaged_sheets(draw):
    text = SHEET
    for _ in range(draw(st.integers(1, 5))):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(pieces)[:200] + text[at + draw(st.integers(0, 80)) :]
    return text


texts = st.one_of(
    st.text(),
    pieces,
    pieces.map("❒ Big Boot: When you kick, {}".format),
    pieces.map("❒ Big Boot: When you kick, roll +Work. On a 10+, {}".format),
    damaged_sheets(),
    st.permutations(SHEET.splitlines()).map("\n".join),
)


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(texts, st.sampled_from([None, "first", "second"]))
@example("❒ Other:(", None)
def test_any_text_gives_a_sound_draft_or_a_clear_error(text, edition):
    try:
        draft = read_paste(text, edition=edition)
    except FileError as error:
        assert str(error).startswith("no move was found")
        return
    assert draft.pack.moves
    assert read_pack(write_pack(draft.pack).encode()) == draft.pack
    for each in (*draft.sources, *draft.doubts):
        assert 0 <= each.span.start < each.span.end <= len(text)
        assert not each.path or each.path[1] in getattr(draft.pack, each.path[0])
    sourced = {source.path for source in draft.sources}
    assert all(("moves", key) in sourced for key in draft.pack.moves)
