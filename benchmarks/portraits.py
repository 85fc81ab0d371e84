"""The memory that the costliest legal portraits take. Run `python benchmarks/portraits.py [PART OF A CASE'S NAME]`.

Each has as many pixels as its format is allowed, and is turned on its side. A process of its own makes the portrait,
holding as many bytes as the largest upload, and prints its peak resident memory. Linux only.
"""

import math
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import pillow_heif
from PIL import ExifTags, Image

from kayfabe.web.portraits.pictures import MOST_MEGABYTES, MOST_MEGAPIXELS

MEASURE = """
import pathlib, re, sys
from kayfabe.web.portraits import pictures
upload = pathlib.Path(sys.argv[1]).read_bytes()
ballast = b"x" * (pictures.MOST_MEGABYTES * 1024 * 1024 - len(upload))
pictures.portrait(upload)
print(int(re.search(r"VmHWM:\\s*(\\d+)", pathlib.Path("/proc/self/status").read_text())[1]) * 1024 // 10**6)
"""
HEIC = {"quality": 30, "enc_params": {"preset": "ultrafast"}}
CASES: dict[str, tuple[str, str, dict[str, Any]]] = {
    "PNG, transparent": ("PNG", "RGBA", {"compress_level": 1}),
    "PNG, 16-bit grey": ("PNG", "I;16", {"compress_level": 1}),
    "PNG, animated": ("PNG", "RGBA", {"compress_level": 1, "save_all": True, "disposal": 1}),
    "GIF, transparent": ("GIF", "P", {"transparency": 0, "disposal": 2}),
    "JPEG, CMYK": ("JPEG", "CMYK", {}),
    "JPEG, progressive 4:2:2": ("JPEG", "RGB", {"progressive": True, "subsampling": 1}),
    "JPEG, progressive 4:4:4": ("JPEG", "RGB", {"progressive": True, "subsampling": 0}),
    "JPEG, progressive CMYK": ("JPEG", "CMYK", {"progressive": True, "subsampling": 0}),
    "WebP, transparent": ("WEBP", "RGBA", {"method": 0}),
    "WebP, lossless": ("WEBP", "RGBA", {"method": 0, "lossless": True}),
    "AVIF, transparent 4:4:4": ("AVIF", "RGBA", {"speed": 10, "subsampling": "4:4:4"}),
    "HEIC, 8-bit 4:2:0": ("HEIF", "RGB", HEIC),
    "HEIC, 12-bit 4:4:4": ("HEIF", "RGB;16", {**HEIC, "chroma": 444}),
}


def write(file: Path, kind: str, mode: str, options: dict[str, Any]) -> None:
    if mode == "RGB;16":  # Pillow has no such mode. So heavy a HEIC is allowed half the pixels.
        side = math.isqrt(int(MOST_MEGAPIXELS[kind] / 2 * 10**6)) // 8 * 8
        pillow_heif.from_bytes(mode, (side, side), b"\x80" * (side * side * 6)).save(file, **options)
        return
    halved = kind == "JPEG" and (mode == "CMYK" or options.get("subsampling") == 0)
    side = math.isqrt(int(MOST_MEGAPIXELS[kind] / (2 if halved else 1) * 10**6)) // 8 * 8
    picture = Image.linear_gradient("L").resize((side, side), Image.Resampling.NEAREST).convert(mode)
    if mode == "RGBA":
        picture.putalpha(200)
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    frames = [Image.new(mode, picture.size)] if options.get("save_all") else []
    picture.save(file, kind, exif=exif.tobytes(), append_images=frames, **options)


def main(wanted: str) -> None:
    pillow_heif.register_heif_opener(save_to_12bit=True)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "picture")
        for name, case in CASES.items():
            if wanted in name:
                write(file, *case)
                assert file.stat().st_size <= MOST_MEGABYTES * 1024 * 1024
                peak = subprocess.check_output([sys.executable, "-c", MEASURE, file], text=True)
                print(f"{name:32}{int(peak):6} MB", flush=True)


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) > 1 else "")
