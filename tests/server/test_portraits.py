import io

import pytest
from PIL import ExifTags, Image

from kayfabe.engine.errors import Malformed
from kayfabe.web.portraits import pictures
from tests.support.promotions import big_promotion


def encoded(picture, kind="PNG", **options):
    picture.save(out := io.BytesIO(), kind, **options)
    return out.getvalue()


RED, BLUE = (encoded(Image.new("RGB", (40, 30), colour)) for colour in ("red", "blue"))


def test_a_photo_is_turned_upright_cropped_and_stripped():
    photo = Image.new("RGB", (1600, 1200), "red")
    photo.paste("blue", (800, 0, 1600, 1200))
    exif = Image.Exif()
    exif.update({ExifTags.Base.Orientation: 6, ExifTags.Base.Artist: "My home address"})
    stored = pictures.portrait(encoded(photo, "JPEG", exif=exif))
    result = Image.open(io.BytesIO(stored))
    assert (result.format, result.size) == ("WEBP", (512, 512))
    assert result.getpixel((500, 10))[0] > 200
    assert result.getpixel((10, 500))[2] > 200
    assert not result.getexif()
    assert b"My home address" not in stored


@pytest.mark.parametrize(
    ("mode", "kind"),
    [("1", "PNG"), ("P", "GIF"), ("LA", "PNG"), ("RGBA", "WEBP"), ("CMYK", "JPEG"), ("I;16", "PNG")],
)
def test_any_colour_mode_will_do(mode, kind):
    assert Image.open(io.BytesIO(pictures.portrait(encoded(Image.new(mode, (90, 60)), kind)))).size == (60, 60)


@pytest.mark.parametrize(
    "upload",
    [b"<svg xmlns='http://www.w3.org/2000/svg'/>", RED[:60], encoded(Image.new("RGB", (9, 9)), "TIFF")],
    ids=["svg", "cut short", "tiff"],
)
def test_a_broken_picture_is_refused(upload):
    with pytest.raises(Malformed, match="not a picture that can be read"):
        pictures.portrait(upload)


def test_a_small_file_of_too_many_pixels_is_refused():
    with pytest.raises(Malformed, match="more than 60 megapixels"):
        pictures.portrait(encoded(Image.new("1", (8000, 8000))))


@pytest.fixture
def room(server):
    return server.seed(big_promotion(2, 0)[1])


def upload(client, who, picture):
    url = f"/api/rooms/{client.room.code}/wrestlers/{who}/portrait"
    return client.room.server.http.post(url, files={"file": ("me.png", picture)}, headers=client.headers)


def fetch(client, url):
    return client.room.server.http.get(url, headers=client.headers)


def blobs(room):
    with room.server.folder.open(room.code) as journal:
        return list(journal.blobs())


def test_a_player_sets_their_own_and_only_the_latest_is_kept(room):
    mine, theirs = room.table().state.wrestlers
    player = room.join("Sam", mine)
    assert upload(player, theirs, RED).status_code == 403
    assert upload(room.spectator, mine, RED).status_code == 401
    first, second = (upload(player, mine, picture).json()["url"] for picture in (RED, BLUE))
    assert fetch(room.spectator, first).status_code == 404
    assert fetch(room.spectator, second).headers["content-type"] == "image/webp"
    assert blobs(room) == [room.table().state.wrestlers[mine].portrait]
    player.ok("DELETE", f"/wrestlers/{mine}/portrait")
    assert blobs(room) == []


def test_a_bad_upload_says_why_and_keeps_the_old_portrait(room):
    who = next(iter(room.table().state.wrestlers))
    url = upload(room.creative, who, RED).json()["url"]
    assert "over 15 MB" in upload(room.creative, who, bytes(16 * 2**20)).json()["reason"]
    assert "not a picture" in upload(room.creative, who, b"hello").json()["reason"]
    assert upload(room.creative, who, b"").status_code == 400
    assert room.creative.call("POST", f"/wrestlers/{who}/portrait", file="hello").status_code == 400
    assert fetch(room.creative, url).is_success


def test_a_surprise_npws_portrait_is_creatives_secret(room):
    player = room.join("Sam")
    room.creative.do("add_npw", name="Ghost", hidden=True)
    url = upload(room.creative, "ghost", RED).json()["url"]
    assert [fetch(each, url).status_code for each in (room.creative, player, room.spectator)] == [200, 404, 404]
    assert upload(player, "ghost", RED).json() == upload(player, "nobody", RED).json()
