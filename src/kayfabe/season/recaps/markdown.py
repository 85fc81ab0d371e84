"""Writing a recap as Markdown in which typed text stays text, and showing Markdown that anyone may have typed."""

import re
from collections.abc import Iterable
from itertools import pairwise

from markdown_it import MarkdownIt

from kayfabe.season.recaps.telling import Block

_SPECIAL = re.compile(r"[\\`*_\[\]<>~|#$]|&(?=#?\w+;)")
_OPENS_A_BLOCK = re.compile(r"^(\d*)((?<=\d)[.)]|(?<!\d)[-+=])")
_READER = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"]).disable("image")


def escape(text: str) -> str:
    return _OPENS_A_BLOCK.sub(r"\1\\\2", _SPECIAL.sub(r"\\\g<0>", " ".join(text.split())))


def write(blocks: Iterable[Block]) -> str:
    pieces, before = [], ""
    for block in blocks:
        pieces += ["\n" if before == block.kind == "item" else "\n\n", _block(block)]
        before = block.kind
    return "".join(pieces[1:]) + "\n"


def _block(block: Block) -> str:
    text, label = escape(block.text), escape(block.label)
    match block.kind:
        case "headline":
            return f"# {text}"
        case "heading":
            return f"## {text}"
        case "dateline":
            return f"*{text}*"
        case "quote":
            return f"> {text} — {label}" if label else f"> {text}"
        case "result":
            return f"**{label}:** {text}"
        case "item":
            return f"- **{label}:** {text}" if label else f"- {text}"
        case "paragraph":
            return text


def to_html(markdown: str) -> str:
    """Raw HTML comes out as text, and nothing in it loads from anywhere."""
    tokens = _READER.parse(markdown)
    for token in tokens:
        token.attrs.pop("style", None)  # A table's alignment, which the pages' policy would refuse.
    html: str = _READER.renderer.render(tokens, _READER.options, {})
    return html


def first_headline(markdown: str) -> str:
    """The plain text of the top-level heading that it opens with, if it does."""
    tokens = _READER.parse(markdown[:2000]) if markdown else []
    if not tokens or tokens[0].tag != "h1":
        return ""
    return "".join(child.content for child in tokens[1].children or ())


def first_paragraph(markdown: str) -> str:
    """The plain text of its first paragraph that is neither in a list or quotation nor all in italics."""
    for opening, inline in pairwise(_READER.parse(markdown[:5000])):
        words = inline.children or []
        in_italics = len(words) == 3 and words[0].type == "em_open"
        if opening.type == "paragraph_open" and opening.level == 0 and not in_italics:
            return "".join(" " if word.type.endswith("break") else word.content for word in words)
    return ""
