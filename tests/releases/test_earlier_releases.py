"""Every release opens the database and the export that each earlier one saved. record.py makes them."""

import json
import re
import shutil
from pathlib import Path

import pytest

from kayfabe import CREATIVE
from kayfabe.engine.table import Table
from tests.releases.record import facts, story
from tests.releases.surface import ROOT, VERSION, promises
from tests.support.random_play import RandomPlay
from tests.support.server import Client, Room
from tests.support.show import BRICK, LUNA, Night

RELEASES = sorted(file.parent.name for file in Path(__file__).parent.glob("*/expected.json"))


def saved(release):
    folder = Path(__file__).with_name(release)
    return folder, json.loads((folder / "expected.json").read_text("utf-8"))


def check(room, expected):
    with room.server.folder.open(room.code) as journal:
        entries = journal.entries()
        assert facts(entries, journal.blobs()) == expected["facts"]
        assert journal.table().state == Table(entries).state, (
            "`State` has changed: add a migration that empties snapshot."
        )
    for page in ("creative", "desk", "season", "season/episode/1", "tv"):
        assert room.creative.get(page).status_code == 200
    play = RandomPlay(0, players=0, npws=0)
    play.table = Table(entries, dice=play.table.dice)
    play.settle()
    assert play.state.match is None


def test_this_release_is_recorded():
    assert VERSION in RELEASES, "Run: python -m tests.releases.record"


@pytest.mark.parametrize("release", RELEASES)
def test_its_database_opens_with_its_seats_and_plays_on(server, release):
    (folder, expected), code = saved(release), server.seed().code
    shutil.copyfile(folder / "promotion.sqlite3", server.folder.open(code).path)
    room = Room(server, code)
    for role, token in expected["tokens"].items():
        assert Client(room, token).ok("GET")["role"] == role
    assert room.creative.ok("POST", "/commands", id="recorded", offer="add_player", args={"name": "Again"})["repeat"]
    check(room, expected)


@pytest.mark.parametrize("release", RELEASES)
def test_its_export_imports_and_plays_on(server, release):
    folder, expected = saved(release)
    response = server.http.post("/api/imports", content=(folder / "export.kayfabe").read_bytes())
    assert response.is_success, response.text
    check(Room(server, response.json()["code"]), expected)


@pytest.mark.parametrize(("release", "name"), [(x, name) for x in RELEASES for name in saved(x)[1].get("others", ())])
def test_its_league_and_its_career_import_whole(server, release, name):
    folder, expected = saved(release)
    response = server.http.post("/api/imports", content=(folder / name).read_bytes())
    assert response.is_success, response.text
    with server.folder.open(response.json()["code"]) as journal:
        assert story(journal.entries()) == expected["others"][name]
    assert server.http.get(f"/r/{response.json()['code']}/tv").status_code == 200


@pytest.mark.parametrize("release", RELEASES)
def test_its_promises_are_kept(release):
    promised = (Path(__file__).with_name(release) / "promises.txt").read_text("utf-8").splitlines()
    assert sorted(set(promised) - promises()) == [], "If it is not out yet, run: python -m tests.releases.surface"


def test_a_view_has_every_field_that_the_manual_promises():
    night = Night().match(LUNA, BRICK)
    night.do("save_team", "_new", name="Odd Couple", members=[LUNA, BRICK])
    night.do("declare", winner=LUNA)
    night.match(LUNA, BRICK, winner=LUNA).do("reveal")
    night.roll(LUNA, "wrestling", (4, 4))
    rows = re.findall(r"^\| `(show[\w.]*)` \| (`[\w`, ]+`)", (ROOT / "docs/api.md").read_text("utf-8"), re.MULTILINE)
    assert len(rows) > 10
    for path, names in rows:
        found = night.table.view(CREATIVE)
        for step in path.split("."):
            found = next(iter(found.values())) if step == "ID" else getattr(found, step)
        assert set(re.findall(r"\w+", names)) <= set(found.__struct_fields__), path
