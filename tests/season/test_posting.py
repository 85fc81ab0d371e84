"""The short recap and the posters."""

import io

import pytest
from PIL import Image
from typer.testing import CliRunner

from kayfabe.cli import app
from kayfabe.journal import Folder
from kayfabe.season import Missing, Titles, amending, short_recap
from kayfabe.season.chronicle import history_of
from kayfabe.web.poster import bills, lettering, painting
from tests.season.story import BELT, BRUNO, JUNO, REX, VICKY, Story
from tests.support.league import League


@pytest.fixture
def story():
    story = Story()
    story.start()
    story.match(JUNO, BRUNO, winner=JUNO)
    story.title_match = story.match(REX, VICKY, winner=VICKY, title=BELT)
    story.end()
    return story


def results(story):
    return bills.results(story.history, Titles(story.history), 1)


def test_a_short_recap_gives_the_results_in_order(story):
    assert short_recap(story.history).splitlines()[-2:] == [
        "- Juno Starling beat Bruno Kessler by pinfall.",
        "- **Harbour Title:** Vicky Voltage beat Rex Tanner by pinfall. New champion!",
    ]


def test_a_long_night_keeps_its_title_match_within_the_limit():
    story = Story()
    story.do("add_npw", name="*💥" * 19 + "a")
    loud = list(story.table.state.wrestlers)[-1]
    story.start()
    story.match(REX, VICKY, winner=VICKY, title=BELT)
    for _ in range(16):
        story.match(JUNO, loud, winner=JUNO)
    text = short_recap(story.history)
    assert 1800 < len(text.encode("utf-16-le")) // 2 <= 2000
    assert "New champion!" in text
    assert "Also on the card: " in text


def test_an_edited_recap_lends_its_headline_and_first_paragraph(story):
    story.submit(amending.edit_recap(story.history, 1, "# Robbery\n\n*Episode 1*\n\nWhat a **night**. " + "Oh " * 900))
    text = short_recap(story.history)
    assert text.startswith("# Robbery\n")
    assert "\nWhat a night. Oh Oh" in text
    assert "Oh…\n" in text


def test_a_poster_leads_with_the_main_event_and_follows_an_amendment(story):
    main, _ = results(story).matches
    assert (main.terms, main.result) == (("Harbour Title",), "Won by pinfall · New champion")
    story.submit(amending.amend_result(story.history, story.title_match, REX, "submission"))
    main, _ = results(story).matches
    assert [(corner.name, corner.won) for corner in main.corners] == [("Rex Tanner", True), ("Vicky Voltage", False)]
    assert main.result == "Won by submission · Title retained"


def test_a_poster_is_a_png_with_faces(story):
    picture = Image.open(io.BytesIO(painting.paint(results(story), lambda key: None)))
    assert (picture.format, picture.width) == ("PNG", painting.WIDTH)
    assert len(picture.crop((200, 500, 400, 700)).getcolors(40_000)) > 200


def test_a_match_that_is_only_booked_is_on_no_poster(story):
    story.do("plan", "match", sides=[[REX], [BRUNO]])
    with pytest.raises(Missing, match="No match has been announced"):
        bills.card(story.history, 2)


def test_lettering_keeps_accents_and_drops_emoji():
    assert lettering.capitals("Łucja 💥 Niño’s") == "ŁUCJA NIÑO’S"


def test_lettering_spells_out_what_the_face_lacks():
    assert lettering.capitals("Иван Ωμέγα ライガー Nguyễn ❤️") == "IVAN OMEGA RAIGA NGUYEN"


def test_the_recap_command_can_be_short(tmp_path, story):
    Folder(tmp_path).create(story.entries)
    assert CliRunner().invoke(app, ["recap", "--short", "--data", str(tmp_path)]).output == short_recap(story.history)


def test_an_announced_card_is_a_poster_that_hides_a_surprise(server, story):
    story.do("add_npw", name="Marker One", hidden=True)
    story.do("plan", "match", sides=[[REX], ["marker_one"]], winner=REX)
    story.do("announce", str(story.table.state.office.card[-1].id))
    (match,) = bills.card(story.history, 2).matches
    assert [len(corner.faces) for corner in match.corners] == [1, 0] and "marker" not in repr(match).lower()
    player = server.seed(story.entries).join("Ana")
    assert "/episode/2/card.png" in player.get("season/calendar").text
    assert player.get("season/episode/2/card.png").content.startswith(b"\x89PNG")


def test_a_tournament_match_is_billed_with_its_round():
    league = League()
    league.tournament("a", "b", "c", "d")
    league.start()
    league.fight(2, "a")
    history = history_of(league.entries)
    assert short_recap(history).splitlines()[-1] == "- **The Cup semi-final:** A beat D by pinfall."
    assert [each.terms for each in bills.results(history, Titles(history), 2).matches] == [("The Cup semi-final",)]


def test_someone_who_has_been_at_ringside_makes_no_debut_later():
    league = League()
    league.start()
    league.do("start", league.plan("a", "b").id)
    league.do("angle", "ringside", who="c", job="referee")
    league.finish("a")
    league.run(league.plan("c", "d"), "c")
    assert history_of(league.entries).nights[-1].segments[-1].debuts == ("d",)
