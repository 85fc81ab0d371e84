"""Templates, and the addresses of static files."""

import hashlib
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
import segno
from litestar import MediaType, Response

from kayfabe.rules.editions import editions
from kayfabe.text.plurals import counted
from kayfabe.web.drawing.addresses import portrait_url
from kayfabe.web.http import template_helpers

_WEB = Path(__file__).parents[1]
STATIC = _WEB / "static"


@cache
def static_files() -> dict[str, Path]:
    return {file.relative_to(STATIC).as_posix(): file for file in STATIC.rglob("*") if file.is_file()}


@cache
def fingerprint(path: str) -> str:
    return hashlib.sha256(static_files()[path].read_bytes()).hexdigest()[:12]


def static(path: str) -> str:
    return f"/static/{path}?v={fingerprint(path)}"


def qr(text: str) -> str:
    """A QR code, as the `src` of an image."""
    return segno.make(text, micro=False).svg_data_uri(border=3, light="#fff", omitsize=True)


_FEATURES = {folder.parent.name: jinja2.FileSystemLoader(folder) for folder in _WEB.glob("*/templates")}
"""A template is named by its feature, as in `season/index.html`. Those that all pages share need no prefix."""

environment = jinja2.Environment(
    loader=jinja2.ChoiceLoader([_FEATURES["http"], jinja2.PrefixLoader(_FEATURES)]),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
environment.globals.update(
    template_helpers.GLOBALS,
    counted=counted,
    editions=editions,
    static=static,
    static_files=static_files,
    portrait_url=portrait_url,
)


def render(template: str, /, **inputs: Any) -> str:
    return environment.get_template(template).render(inputs)


def page(template: str, status: int = 200, /, **inputs: Any) -> Response[str]:
    return Response(render(template, **inputs), status_code=status, media_type=MediaType.HTML)
