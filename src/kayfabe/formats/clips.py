"""A clip of entrance music: a short WAV file, which every browser can play."""

import io
import wave

from kayfabe.formats.problems import refusal

LARGEST_CLIP = 2_000_000
SHORTEST_SECONDS, LONGEST_SECONDS = 1, 30
_RATES = range(8000, 48_001)
_UNREADABLE = "a clip of music must be a whole 16-bit WAV file, in mono or stereo at 8 to 48 kHz"


def is_clip(stored: bytes) -> bool:
    return stored[8:12] == b"WAVE"


def clean_clip(upload: bytes) -> bytes:
    """The same samples, without tags or anything else that the file held. Raises `FileError`."""
    if len(upload) > LARGEST_CLIP:
        raise refusal(f"a clip can be at most {LARGEST_CLIP // 10**6} MB")
    try:
        with wave.open(io.BytesIO(upload)) as source:
            shape = source.getparams()
            samples = source.readframes(min(shape.nframes, LARGEST_CLIP))
    except (wave.Error, EOFError, RuntimeError):
        raise refusal(_UNREADABLE) from None
    whole = len(samples) == shape.nframes * shape.nchannels * 2
    if not whole or shape.sampwidth != 2 or shape.nchannels > 2 or shape.framerate not in _RATES:
        raise refusal(_UNREADABLE)
    if not SHORTEST_SECONDS <= shape.nframes / shape.framerate <= LONGEST_SECONDS:
        raise refusal(f"a clip must last from {SHORTEST_SECONDS} to {LONGEST_SECONDS} seconds")
    if not any(samples):
        raise refusal("a clip of music must not be silent")
    with wave.open(clean := io.BytesIO(), "wb") as target:
        target.setparams(shape)
        target.writeframes(samples)
    return clean.getvalue()
