"""Reading the promo board, however long it is."""

import io
import zipfile

from kayfabe.engine.model.board import OPEN_POSTS
from kayfabe.web.board.routes import THREADS_A_PAGE
from tests.support.board import Club
from tests.support.ringside import Night


def every_thread(client):
    before = 0
    while True:
        page = client.ok("GET", f"/board?before={before}")
        assert len(page["threads"]) <= THREADS_A_PAGE
        yield from ([post["text"] for post in thread] for thread in page["threads"])
        if not (before := page["older"]):
            return


def test_every_post_is_kept_and_an_old_one_can_be_struck(server):
    club = Club()
    oldest = club.post("b", "Regrettable")
    texts = [f"Number {number}" for number in range(OPEN_POSTS)]
    ids = [club.post("a", text) for text in texts]
    club.post("b", "An answer", reply_to=ids[0])
    room = server.seed(club.entries)
    player = room.seat(club.seat("a").player)
    expected = [[texts[0], "An answer"], *([text] for text in texts[:0:-1])]
    assert list(every_thread(player)) == [*expected, ["Regrettable"]]
    assert "Number" not in repr(before := player.screen("board"))
    room.creative.do("strike", line=oldest)
    assert player.screen("board")["screen"]["version"] != before["screen"]["version"]
    assert list(every_thread(player)) == expected
    export = room.creative.call("GET", "/export").content
    journal = zipfile.ZipFile(io.BytesIO(export)).read("journal.jsonl")
    assert b"An answer" in journal and b"Regrettable" not in journal
    assert server.http.post("/api/imports", content=export).is_success


def test_undoing_an_airing_shows_on_the_board(server):
    club = Club()
    club.do("air_post", post=club.post("a", "Watch this"))
    club.start()
    creative = server.seed(club.entries).creative
    for action, aired in (("start", 2), ("undo", 0)):
        creative.do(action)
        assert creative.ok("GET", "/board")["threads"][0][0]["aired"] == aired


def test_no_page_links_to_the_board_on_a_first_night(server):
    creative = Night().open(server).creative
    for is_open in (False, True):
        assert creative.screen("desk")["show"]["board_open"] == is_open
        assert ('/board"' in creative.get("rules").text) == ("data-board" in creative.get("content").text) == is_open
        if not is_open:
            creative.do("end_episode")
