"""Turning whatever was uploaded into a small square portrait that carries nothing but its pixels."""

import io
import threading
from contextlib import closing
from typing import TYPE_CHECKING

from kayfabe.engine.errors import Malformed

if TYPE_CHECKING:
    from PIL import Image

MOST_MEGABYTES = 15
MOST_MEGAPIXELS: dict[str, float] = {"JPEG": 60, "PNG": 60, "GIF": 60, "HEIF": 25, "WEBP": 12.5, "AVIF": 12.5}
"""By Pillow's name for the format. Each keeps the process under 300 MB: see benchmarks/portraits.py."""
LONGEST_SIDE = 65_535
SIDE = 512
_ROWS_AT_A_TIME = 2
_UNREADABLE = "That file is not a picture that can be read. Use a whole JPEG, PNG, HEIC, AVIF, WebP or GIF file."

# A large picture takes hundreds of megabytes to open.
_one_at_a_time = threading.Lock()


def portrait(upload: bytes) -> bytes:
    """The upload as a square WebP. Raises `Malformed`. It is slow, so call it off the event loop."""
    from PIL import ExifTags, Image, ImageOps  # Imported here, since most servers never need them.
    from pillow_heif import register_heif_opener

    register_heif_opener()
    try:
        with _one_at_a_time, closing(Image.open(io.BytesIO(upload), formats=tuple(MOST_MEGAPIXELS))) as picture:
            _check_size(picture)
            picture.draft("RGB", (SIDE, SIDE))
            picture.load()
            orientation = picture.getexif().get(ExifTags.Base.Orientation, 1)
            square = _reduced(picture, _square(picture.size, orientation))
    except Image.DecompressionBombError:
        raise _too_many_pixels(max(MOST_MEGAPIXELS.values())) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise Malformed(_UNREADABLE) from None
    square.thumbnail((SIDE, SIDE), Image.Resampling.LANCZOS)
    square.getexif()[ExifTags.Base.Orientation] = orientation
    ImageOps.exif_transpose(square).save(encoded := io.BytesIO(), "WEBP", quality=85)
    return encoded.getvalue()


def _too_many_pixels(most: float) -> Malformed:
    return Malformed(
        f"That picture has more than {most:g} megapixels, the most for its kind of file. Make it smaller and try again."
    )


def _most_megapixels(picture: "Image.Image") -> float:
    """A format's limit is for a camera's usual photo, and is lower for one with more data to a pixel."""
    from PIL import JpegImagePlugin

    if isinstance(picture, JpegImagePlugin.JpegImageFile):  # Also an MPO, which is a JPEG with a second picture.
        # One that is stored in several passes is held whole, at two bytes a sample.
        subsampled = picture.mode == "L" or JpegImagePlugin.get_sampling(picture) in (1, 2)
        return MOST_MEGAPIXELS["JPEG"] / (1 if subsampled else 2)
    most = MOST_MEGAPIXELS[picture.format or ""]
    if picture.format == "HEIF":
        most /= 2 if picture.has_transparency_data else 1
        most /= 2 if (picture.info.get("bit_depth"), picture.info.get("chroma")) != (8, 420) else 1
    return most


def _check_size(picture: "Image.Image") -> None:
    if picture.width * picture.height > (most := _most_megapixels(picture)) * 1_000_000:
        raise _too_many_pixels(most)
    if max(picture.size) > LONGEST_SIDE:
        raise Malformed(f"That picture has a side of more than {LONGEST_SIDE:,} pixels. Crop it and try again.")


def _square(size: tuple[int, int], orientation: int) -> tuple[int, int, int]:
    """The left, top and side of the part to keep, before the picture is turned upright."""
    # Faces sit above the middle of most photographs, and the orientation says which edge is the top.
    across = {5: 0.3, 6: 0.3, 7: 0.7, 8: 0.7}.get(orientation, 0.5)
    down = {3: 0.7, 4: 0.7}.get(orientation, 0.3) if across == 0.5 else 0.5
    side = min(size)
    return round((size[0] - side) * across), round((size[1] - side) * down), side


def _reduced(picture: "Image.Image", square: tuple[int, int, int]) -> "Image.Image":
    """That square, at under three times a portrait's side. A strip at a time, since each step copies its pixels."""
    from PIL import Image

    left, top, side = square
    factor = max(side // (SIDE * 3 // 2), 1)
    small = Image.new("RGBA" if picture.has_transparency_data else "RGB", (side // factor,) * 2)
    for row in range(0, small.height, _ROWS_AT_A_TIME):
        end = min(row + _ROWS_AT_A_TIME, small.height)
        strip = picture.crop((left, top + row * factor, left + small.width * factor, top + end * factor))
        if strip.mode == "I;16":
            strip = strip.point(lambda grey: grey / 256)  # Converting alone would clip it to white.
        small.paste(strip.convert(small.mode).reduce(factor), (0, row))
    return small


def media_type(stored: bytes) -> str:
    """The stored picture's media type. An imported promotion may bring portraits that are not WebP."""
    return {b"\x89P": "image/png", b"\xff\xd8": "image/jpeg"}.get(stored[:2], "image/webp")
