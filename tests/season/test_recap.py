"""What a recap says, and what it never does."""

import re

import msgspec
import pytest

from kayfabe import Seat
from kayfabe.season import amending, history_of, recap
from kayfabe.season.recaps import markdown, wording
from tests.season.story import BELT, BOTCH, BRUNO, FULL, JUNO, REX, VICKY, Story
from tests.support.struck import blank_struck

NASTY = "<img src=x onerror=alert(1)> *not* [bold](http://x.test) &amp; `code` \\ # _it_ ![p](x) ~~y~~"


@pytest.fixture
def story():
    story = Story()
    story.start()
    return story


def in_order(text, *parts):
    return re.search(".*".join(map(re.escape, parts)), text, re.DOTALL)


def test_a_title_match_is_told_from_its_turning_points(story):
    story.do("start_now", "segment", who=[VICKY])
    story.move(VICKY, "cut_a_promo", FULL, "momentum", target=REX, line="That belt is coming home with me.")
    story.ring(REX, VICKY, title=BELT, winner=VICKY)
    story.move(REX, "wrestling", FULL, manoeuvre="Suplex")
    story.move(REX, "wrestling", BOTCH, manoeuvre="Elbow drop")
    story.move(BRUNO, "run_in", FULL, "later_match", target=REX)
    story.do("reveal")
    story.move(VICKY, "finishing_move", FULL)
    story.end()

    text = story.recap()
    assert re.fullmatch(r"# Vicky Voltage .*Rex Tanner.*", text.splitlines()[0])
    assert in_order(
        text,
        "## A word with Vicky Voltage",
        "“That belt is coming home with me.”",
        "## Harbour Title: Rex Tanner vs. Vicky Voltage",
        " suplex",
        "Bruno Kessler",
        "he Short Circuit",
        "**Winner:** Vicky Voltage by pinfall, to win the Harbour Title",
        "## Where things stand",
        "- **Harbour Title:** Vicky Voltage, new tonight.",
    ), text
    assert not re.search(r"Momentum|Heat|Audience|\broll|partial|botch|elbow|[{}]", text)
    assert text == story.recap()


def test_a_team_takes_a_plural_and_goes_by_its_name(story):
    story.do("save_team", "_new", name="The Dockers", members=[REX, JUNO])
    story.match([REX, JUNO], [VICKY, BRUNO], winner=REX)
    story.end()
    assert re.match(r"# The Dockers (beat|get|put|stand) ", story.recap())
    assert "**Winners:** The Dockers by pinfall" in story.recap()


def test_falls_eliminations_turns_and_firings_are_reported(story):
    story.ring(REX, VICKY, stipulations=["two_of_three"], winner=VICKY, method="dq")
    story.do("reveal")
    story.do("finish")
    story.declare(VICKY)
    story.ring(REX, BRUNO, JUNO, stipulations=["regal_wrangle"])
    story.move(REX, "wrestling", FULL, "eliminate")
    story.declare(JUNO)
    story.table.do(Seat.of(JUNO), "turn")
    story.do("release", BRUNO, status="fired")
    story.end()

    text = story.recap()
    assert in_order(text, "first fall", "two falls to none", "## Regal Wrangle", "## Around the promotion"), text
    assert "Juno Starling" in text.splitlines()[0]
    assert [beat.who for beat in story.history.night().beats() if beat.kind == "eliminated"] == [BRUNO]
    assert "Kessler" in text.partition("## Around the promotion")[2]


def test_a_home_made_stipulation_goes_by_name_once_deleted_and_its_move_is_in_no_sentence(story):
    move = {"name": "Green Mist", "kind": "granted", "when": "You spit.", "result": {"text": "It stings."}}
    cage = {"name": "Shark Cage", "text": "Wet.", "moves": ["mist"]}
    pack = {"id": "ours", "name": "Ours", "format": 1, "moves": {"mist": move}, "stipulations": {"cage": cage}}
    story.do("save_pack", pack=pack)
    story.ring(REX, VICKY, stipulations=["cage"])
    story.move(REX, "mist")
    story.declare(REX)
    story.do("delete_pack", "ours")
    assert in_order(story.recap(), "## Shark Cage: ", "**Winner:**")
    assert "Green Mist" not in story.recap()


def test_a_long_match_is_no_list_of_moves_and_repeats_no_sentence(story):
    for _ in range(3):
        story.ring(REX, JUNO)
        for _ in range(12):
            story.move(story.table.state.match.control, "wrestling", pick="give", manoeuvre="Lariat")
        story.declare(REX)
    prose = [line for line in story.recap().splitlines() if line[:1].isalpha()]
    sentences = [each for line in prose for each in line.rstrip(".").split(". ")]
    assert story.recap().count("lariat") == 3 and len(set(sentences)) == len(sentences)


def test_nothing_unrevealed_changes_a_word():
    def told(winner, secret):
        story = Story()
        story.start()
        if secret:
            story.do("add_npw", name=secret, hidden=True)
            story.do("add_idea", REX, text=secret)
            story.do("plan", "match", sides=[[JUNO], [BRUNO]], label=secret, notes=secret)
        story.ring(REX, VICKY, winner=winner, title=BELT)
        story.move(REX, "wrestling", FULL)
        running = story.recap()
        story.do("call_off")
        story.end()
        return running, story.recap(), list(story.history.show.wrestlers)

    running, called_off, _ = told(REX, "")
    assert told(VICKY, "Marker") == told(REX, "")
    assert "still under way" in running and "Winner" not in called_off


def test_typed_text_stays_text():
    story = Story(NASTY[:70])
    story.do("add_npw", name="1. <b>*Bulk*</b>")
    story.start()
    story.do("start_now", "segment", who=["w1_b_bulk_b", REX], label="# [x](y)")
    story.move(REX, "cut_a_promo", FULL, "momentum", line=NASTY)
    for line in ("- item", "1) first", "=====", NASTY + "!"):
        story.do("say", line=line)

    page = markdown.to_html(story.recap())
    assert set(re.findall(r"<(\w+)", page)) <= {"h1", "h2", "p", "em", "strong", "blockquote", "ul", "li"}
    assert page.count(NASTY.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")) == 2
    assert in_order(
        page, "<h2># [x](y)</h2>", "1. &lt;b&gt;*Bulk*&lt;/b&gt;", "<p>- item<", "<p>1) first<", "<p>=====<"
    )


def test_an_edited_recap_shows_no_html_picture_or_script_link():
    page = markdown.to_html("<script>x</script>\n\n![a](http://x.test/a.png) [b](javascript:alert(1)) **c**")
    assert not re.search('<script|<img|href="javascript', page) and "<strong>c</strong>" in page


def test_a_struck_line_leaves_the_recap_its_edits_and_the_export(story):
    story.do("start_now", "segment", who=[REX])
    story.move(REX, "cut_a_promo", FULL, "momentum", line="A *regrettable* remark")
    story.table.do(Seat.of(VICKY), "say", line="Another regrettable one!")
    story.table.do(Seat.of(JUNO), "say", line="A fine remark")
    written = story.recap()
    story.submit(amending.edit_recap(story.history, 1, f"{written}\nHe said “a *regrettable*\nremark” twice."))
    for text in ("A *regrettable* remark", "Another regrettable one!"):
        story.submit(amending.strike(story.history, story.line(text)))

    assert "regrettable" not in story.recap() and "“A fine remark” — Juno Starling" in story.recap()
    assert "— Vicky Voltage" not in story.recap() and "He said twice." in story.recap()
    exported = blank_struck(story.entries)
    assert b"regrettable" not in msgspec.json.encode(exported)
    assert recap(history_of(exported)) == recap(story.history)

    story.submit(amending.edit_recap(story.history, 1, None))
    assert "regrettable" not in story.recap() and not recap(story.history).edited


def test_a_struck_highlight_or_question_leaves_the_sheet_too():
    story = Story()
    story.do("go_to_step", "heat")
    story.table.do(Seat.of(REX), "ask_heat", question="A regrettable question?", answerer=VICKY)
    story.do("go_to_step", "last_week")
    story.table.do(Seat.of(REX), "last_week", line="A regrettable highlight")
    for line in story.history.lines:
        story.do("strike", line=line)
    assert b"regrettable" not in msgspec.json.encode([story.table.state, blank_struck(story.entries)])
    assert len(story.table.state.wrestlers[REX].asked) == 1


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("Enzuigiri", "an enzuigiri"),
        ("ddt", "a DDT"),
        ("Boston crab", "a Boston crab"),
        ("Widow Maker", "Widow Maker"),
        ("schoolboy with the tights", "a schoolboy with the tights"),
        ("knees to the ribs", "knees to the ribs"),
        ("throws him off the stage", "“throws him off the stage”"),
        ("The big boot!", "the big boot"),
        ("mounted punches", "mounted punches"),
    ],
)
def test_a_manoeuvre_takes_the_right_article(typed, told):
    assert wording.a_manoeuvre(typed) == told


def test_every_phrase_fits_a_team_and_any_pronouns():
    ways = [way.text for key, each in wording.phrases().items() for way in each if not key.startswith("lead.")]
    assert not [text for text in ways if re.search(r"^\{a\} was |\{(b_)?he\} (was|is|has)\b", text)]
    assert not [text for text in ways if re.search(r"(^|[,:] |and |so )[Tt]he \{title\} (is|was|has|\w+s)\b", text)]
    assert len(set(ways)) == len(ways)


def test_the_main_event_is_the_match_that_was_billed_as_one(story):
    story.match(JUNO, BRUNO, winner=JUNO, label="Main event")
    story.match(REX, VICKY, winner=REX)
    story.end()
    top, _, after, *_ = story.recap().split("\n## ")
    assert "Starling" in top.splitlines()[0] and "main event" not in after.casefold()
