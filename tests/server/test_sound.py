import io
import wave

import pytest

from kayfabe.engine.model.appearance import THEMES
from kayfabe.formats.clips import clean_clip
from kayfabe.formats.problems import FileError
from kayfabe.transfer.promotions import export_promotion, read_export
from tests.support.ringside import Night


def clip(seconds=2, sample=b"\x01\x10", rate=8000):
    with wave.open(file := io.BytesIO(), "wb") as out:
        out.setparams((1, len(sample), rate, 0, "NONE", ""))
        out.writeframes(sample * int(seconds * rate))
    return file.getvalue()


def upload(client, who, content):
    url = f"/api/rooms/{client.room.code}/wrestlers/{who}/music"
    return client.room.server.http.post(url, files={"file": ("clip.wav", content)}, headers=client.headers)


@pytest.fixture
def night(server):
    (night := Night(2, 1)).open(server)
    return night


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "16-bit WAV"),
        (b"ID3" + bytes(500), "16-bit WAV"),
        (clip()[:-100], "16-bit WAV"),
        (clip(sample=b"\x01"), "16-bit WAV"),
        (clip(0.5), "1 to 30 seconds"),
        (clip(31), "1 to 30 seconds"),
        (clip(sample=bytes(2)), "silent"),
        (clip(25, rate=48_000), "2 MB"),
    ],
    ids=["empty", "mp3", "cut short", "8-bit", "short", "long", "silent", "large"],
)
def test_a_bad_clip_is_refused_with_its_reason(content, reason):
    with pytest.raises(FileError, match=reason):
        clean_clip(content)


def test_a_clip_keeps_only_its_samples():
    assert clean_clip(clip() + b"LIST my home address") == clip()


def test_a_player_chooses_their_own_music_and_only_the_latest_clip_is_kept(night):
    (mine, theirs), room = night.ids, night.room
    player = night.seat(mine)
    assert {each["theme"] for each in room.spectator.screen("tv")["show"]["people"].values()} <= set(THEMES)
    assert upload(player, theirs, clip()).status_code == 403
    first, second = (upload(player, mine, clip(seconds)).json()["clip"] for seconds in (2, 3))
    assert "16-bit WAV" in upload(player, mine, b"hello").json()["reason"]
    assert "2 MB" in upload(player, mine, bytes(2_100_000)).json()["reason"]
    assert room.spectator.get(f"music/{first}").status_code == 404
    assert room.spectator.get(f"music/{second}").content == clip(3)

    with room.server.folder.open(room.code) as journal:
        assert dict(read_export(export_promotion(journal)).blobs) == journal.blobs() == {second: clip(3)}
        assert clip(3)[:1000] in journal.back_up().read_bytes()
        assert player.call("PUT", f"/wrestlers/{mine}/music", theme="polka").status_code == 400
        assert player.ok("PUT", f"/wrestlers/{mine}/music", theme="doom") == {"theme": "doom", "clip": ""}
        assert journal.blobs() == {}


def test_nothing_about_a_surprises_music_reaches_the_room(night):
    room, player = night.room, night.seat(night.ids[0])
    room.creative.do("add_npw", name="Ghost", hidden=True)
    tv = room.spectator.watch("tv")
    before = tv.until("snapshot")["snapshot"]
    key = upload(room.creative, "ghost", clip()).json()["clip"]
    assert tv.drain() == []
    assert room.spectator.screen("tv") == before
    assert [each.get(f"music/{key}").status_code for each in (room.creative, player, room.spectator)] == [200, 404, 404]
    assert upload(player, "ghost", clip()).json() == upload(player, "nobody", clip()).json()


def test_creative_sets_the_sound_and_it_stays_out_of_the_journal(night):
    room = night.room
    entries = room.table().seq
    usual = {"volume": 80, "muted": False, "announcer": False, "entering": None}
    assert room.spectator.screen("tv")["show"]["sound"] == usual
    room.creative.ok("PUT", "/sound", volume=35)
    room.creative.ok("PUT", "/sound", muted=True)
    assert room.creative.call("PUT", "/sound", volume=101).status_code == 400
    assert room.spectator.screen("tv")["show"]["sound"] == usual | {"volume": 35, "muted": True}
    assert room.table().seq == entries
    with room.server.folder.open(room.code) as journal:
        assert '"volume":35' in journal.setting("sound")


def test_the_overlays_short_address_keeps_its_sound(night):
    answer = night.room.server.http.get(f"/tv/{night.room.code}?overlay=1&sound=1", follow_redirects=False)
    assert answer.headers["location"].endswith("/tv?overlay=1&sound=1")


def test_removing_a_portrait_that_names_a_clip_keeps_the_clip(night):
    mine, theirs = night.ids
    key = upload(night.seat(theirs), theirs, clip()).json()["clip"]
    player, http, code = night.seat(mine), night.room.server.http, night.room.code
    player.do("set_portrait", mine, portrait=key)
    assert http.delete(f"/api/rooms/{code}/wrestlers/{mine}/portrait", headers=player.headers).status_code == 200
    assert http.get(f"/r/{code}/music/{key}").status_code == 200
