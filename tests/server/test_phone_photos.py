import io

import pillow_heif
import pytest
from PIL import ExifTags, Image, ImageChops, ImageOps

from kayfabe.engine.errors import Malformed
from kayfabe.web.portraits import pictures

pillow_heif.register_heif_opener()


def saved(picture, kind, orientation=1):
    exif = Image.Exif()
    exif.update({ExifTags.Base.Orientation: orientation, ExifTags.Base.Artist: "My home address"})
    picture.save(out := io.BytesIO(), kind, exif=exif.tobytes())
    return out.getvalue()


def ramps(size):
    """Red rises downward and green rightward, so a wrong turn or crop shows."""
    ramp = Image.linear_gradient("L")
    return Image.merge("RGB", (ramp, ramp.rotate(90), Image.new("L", ramp.size))).resize(size)


def assert_is_the_portrait_of(upload, upright):
    stored = pictures.portrait(upload)
    result = Image.open(io.BytesIO(stored))
    assert result.size == (min(512, *upright.size),) * 2 and b"My home address" not in stored
    wanted = ImageOps.fit(upright, result.size, centering=(0.5, 0.3))
    assert max(high for _, high in ImageChops.difference(result, wanted).getextrema()) < 20


@pytest.mark.parametrize("kind", ["HEIF", "AVIF"])
@pytest.mark.parametrize("orientation", [1, 6])
def test_a_phone_photo_is_turned_upright_and_stripped(kind, orientation):
    photo = ramps((320, 200))
    assert_is_the_portrait_of(saved(photo, kind, orientation), photo.rotate(-90 * (orientation == 6), expand=True))


@pytest.mark.parametrize("size", [(200, 100), (100, 200)])
@pytest.mark.parametrize("orientation", range(10))
def test_the_crop_is_near_the_top_whichever_way_up_it_was_saved(size, orientation):
    upload = saved(ramps(size), "PNG", orientation)
    assert_is_the_portrait_of(upload, ImageOps.exif_transpose(Image.open(io.BytesIO(upload))))


def test_a_large_picture_has_no_seams():
    assert_is_the_portrait_of(saved(photo := ramps((2101, 2303)), "PNG"), photo)


@pytest.mark.parametrize("kind", ["HEIF", "AVIF"])
@pytest.mark.parametrize("kept", [30, -150])
def test_a_phone_photo_that_is_cut_short_is_refused(kind, kept):
    with pytest.raises(Malformed, match="not a picture that can be read"):
        pictures.portrait(saved(ramps((320, 200)), kind)[:kept])


def test_a_format_that_is_costly_to_open_has_its_own_limit(monkeypatch):
    monkeypatch.setitem(pictures.MOST_MEGAPIXELS, "AVIF", 0.05)
    with pytest.raises(Malformed, match=r"more than 0\.05 megapixels"):
        pictures.portrait(saved(ramps((320, 200)), "AVIF"))


@pytest.mark.parametrize(("mode", "subsampling"), [("CMYK", 0), ("RGB", 0)])
def test_a_jpeg_with_more_samples_to_a_pixel_has_half_the_limit(monkeypatch, mode, subsampling):
    monkeypatch.setitem(pictures.MOST_MEGAPIXELS, "JPEG", 0.1)
    pictures.portrait(saved(photo := ramps((320, 200)), "JPEG"))
    photo.convert(mode).save(heavy := io.BytesIO(), "JPEG", subsampling=subsampling, progressive=True)
    with pytest.raises(Malformed, match=r"more than 0\.05 megapixels"):
        pictures.portrait(heavy.getvalue())


def test_a_large_webp_is_refused():
    Image.new("RGB", (4000, 3200)).save(large := io.BytesIO(), "WEBP", lossless=True, method=0, quality=0)
    with pytest.raises(Malformed, match=r"more than 12\.5 megapixels"):
        pictures.portrait(large.getvalue())


def test_a_thread_of_a_picture_is_refused():
    with pytest.raises(Malformed, match="65,535 pixels"):
        pictures.portrait(saved(Image.new("1", (1, 70_000)), "PNG"))
