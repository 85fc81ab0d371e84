"""The season over HTTP and on the command line."""

import re

import pytest
from typer.testing import CliRunner

from kayfabe.cli import app
from kayfabe.journal import Folder
from kayfabe.season import amending, chronicle, recap
from tests.season.story import BELT, FULL, REX, VICKY, Story

PAGES = ("", "/titles", "/records", "/heat", f"/heat?focus={REX}", "/audience", f"/wrestler/{REX}")
EPISODE = ("/episode/1", "/episode/1/recap.md", "/episode/1/recap.html")
READS = ("/episodes", "/episodes/1", "/titles", "/records", f"/wrestlers/{REX}", "/heat", "/audience")


@pytest.fixture
def story():
    story = Story('Niño "獣神"; <b>Pro')
    story.do("add_npw", name="<i>Tag</i>")
    story.start()
    story.do("adjust", REX, number="heat:i_tag_i", by=3)
    story.do("start_now", "segment", who=[REX, "i_tag_i"])
    story.move(REX, "cut_a_promo", FULL, "momentum", line="A line to regret")
    story.title_match = story.match(REX, VICKY, winner=VICKY, title=BELT)
    return story


def everything(client):
    answers = [client.get(f"season{path}") for path in PAGES + EPISODE]
    answers += [client.call("GET", f"/season{path}") for path in READS]
    assert [answer.status_code for answer in answers] == [200] * len(answers)
    return answers


def test_a_player_reads_everything_with_no_secret_and_no_markup(server, story):
    story.do("add_npw", name="Marker One", hidden=True)
    story.do("plan", "match", sides=[[REX], ["marker_one"]], label="Marker Two", notes="Marker Three")
    story.do("add_idea", REX, text="Marker Four")
    room = server.seed(story.entries)
    player = room.join("Ana")

    for answer in everything(player):
        assert not re.search(r"marker[ _]", answer.text, re.IGNORECASE)
        assert "html" not in answer.headers["content-type"] or not re.search("<i>Tag|<b>Pro|data-api", answer.text)
    assert player.get("season/wrestler/marker_one").status_code == player.get("season/wrestler/x").status_code == 404
    assert player.get("season/episode/1/edit").status_code == 403
    assert player.call("PUT", "/season/episodes/1/recap", markdown="Mine").status_code == 403
    assert player.call("POST", "/commands", offer="strike", args={"line": 1}).status_code == 403
    assert room.spectator.get("season").status_code == 401


def test_a_new_promotion_has_every_page(server):
    room = server.seed(Story().entries)
    assert {room.creative.get(f"season{path}").status_code for path in PAGES} == {200}
    assert "has not had an Episode yet" in room.creative.get("season/episode/1").text


def test_downloads_are_safely_named_and_stand_alone(server, story):
    room = server.seed(story.entries)
    page = room.creative.get("season/episode/1/recap.html")
    assert page.headers["content-disposition"] == (
        'attachment; filename="nino-b-pro-episode-1.html"; '
        "filename*=UTF-8''Ni%C3%B1o%20%E7%8D%A3%E7%A5%9E%20b%20Pro%20Episode%201.html"
    )
    assert "A line to regret" in page.text and not re.search(r'<(link|script|img)|url\((?!"?data:)| src=', page.text)
    assert room.creative.get("season/episode/1/recap.md").text == story.recap()


def test_creative_corrects_the_history_and_every_page_follows(server, story):
    creative = server.seed(story.entries).creative
    report = creative.ok("GET", "/season/episodes/1")
    creative.ok("PUT", "/season/episodes/1/recap", markdown=report["recap"]["markdown"] + "\nBy our own reporter.")
    creative.ok("DELETE", f"/season/lines/{report['lines'][0]['id']}")
    creative.ok("PUT", f"/season/matches/{story.title_match}", winner=REX, method="submission")
    creative.ok("POST", f"/season/titles/{BELT}/reigns", holders="Boxcar Bill")

    assert not any("regret" in answer.text for answer in everything(creative))
    assert "regret" not in creative.call("GET", "/view").text
    assert "By our own reporter." in creative.get("season/episode/1").text
    (lineage,) = creative.ok("GET", "/season/titles")
    assert [(each["names"], each["defences"]) for each in lineage["reigns"]] == [("Boxcar Bill", 0), ("Rex Tanner", 1)]
    creative.ok("DELETE", "/season/episodes/1/recap")
    assert "Rex Tanner by submission, to retain" in creative.get("season/episode/1").text

    too_long = creative.call("PUT", "/season/episodes/1/recap", markdown="x" * 50_001)
    assert (too_long.status_code, "too long" in too_long.text) == (400, True)
    assert creative.call("GET", "/season/records?season=9").json() == {"reason": "There is no Season 9."}


def test_a_chronicle_reads_in_pieces_and_no_further_than_asked(tmp_path, story, monkeypatch):
    monkeypatch.setattr(chronicle, "ENTRIES_A_READ", 3)
    folder, reader = Folder(tmp_path), chronicle.Chronicle()
    with folder.open(folder.create(story.entries)) as journal:
        assert not reader.catch_up(journal, len(story.entries) - 1).results
        assert recap(reader.catch_up(journal, len(story.entries))).markdown == story.recap()


def test_the_recap_command(tmp_path, story):
    def run(*args):
        return CliRunner().invoke(app, ["recap", *args, "--data", str(tmp_path)])

    assert "There is no promotion" in run().output
    story.end()
    story.start()
    code = Folder(tmp_path).create(story.entries)
    assert run().output == story.recap(2)
    assert run("--episode", "1").output == story.recap(1)
    missing = run("--episode", "0")
    assert (missing.exit_code, "has had Episodes 1 to 2" in missing.output) == (2, True)

    Folder(tmp_path).create(Story("Second Show").entries)
    assert "Say which promotion" in run().output
    assert run(code).output == story.recap(2)
    assert "has not had an Episode yet" in run("second show").output


def test_the_api_previews_an_amendment_and_refuses_one_whose_preview_is_stale(server, story):
    creative, path = server.seed(story.entries).creative, f"/season/matches/{story.title_match}"
    preview = creative.ok("POST", f"{path}/preview", winner=REX)
    assert preview["summary"] == "Rex Tanner beat Vicky Voltage by pinfall"
    assert [each["kind"] for each in preview["effects"]] == ["belt", "match", "reign", "advance"]
    assert not creative.ok("GET", "/season/episodes/1")["matches"][0]["amended"]
    assert creative.call("POST", f"{path}/preview", winner="nobody").status_code == 409

    creative.ok("PUT", "/season/episodes/1/recap", markdown="Vicky did it.")
    assert creative.call("PUT", path, winner=REX, seen=preview["digest"]).status_code == 409
    preview = creative.ok("POST", f"{path}/preview", winner=REX)
    assert creative.ok("PUT", path, winner=REX, seen=preview["digest"]) == {"ok": True, "effects": preview["effects"]}


def test_a_recap_saved_late_does_not_replace_another_s_edit(server, story):
    creative = server.seed(story.entries).creative
    (seen,) = re.findall(r'name="seen" value="(\w+)"', creative.get("season/episode/1/edit").text)
    creative.do("say", line="The written recap may grow meanwhile.")
    for markdown, status in (("First", 200), ("First", 200), ("Second", 409)):
        assert creative.call("PUT", "/season/episodes/1/recap", markdown=markdown, seen=seen).status_code == status


def test_a_reign_saved_late_keeps_a_defence_made_meanwhile_and_shows_a_clash(server, story):
    story.match(VICKY, REX, winner=VICKY, title=BELT)
    creative, reign = server.seed(story.entries).creative, story.lineage().current
    path, shown = f"/season/titles/{BELT}/reigns/{reign.key}", amending.reign_fields(reign) | {"defences": 0}
    creative.ok("PUT", path, **shown | {"note": "Mine"}, shown=shown)
    saved = creative.ok("GET", "/season/titles")[0]["reigns"][-1]
    assert (saved["note"], saved["defences"]) == ("Mine", 1)
    assert "note changed" in creative.call("PUT", path, **shown | {"note": "Yours"}, shown=shown).json()["reason"]
