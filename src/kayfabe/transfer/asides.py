"""Telling a roster's totals and remarks from its wrestlers, whose names can begin with any word."""

import re

from kayfabe.engine.actions.fields import LONGEST_NAME
from kayfabe.formats.grids import UNCALCULATED, Row

_TOTAL = r"(grand |sub-?)?(totals?|sum|average|mean|count)\b"
_OF_WHAT = (
    r"of|all|for|the|roster|talent|wrestlers?|players?|np[wc]s?|(baby)?faces|heels|rows"
    r"|audience|momentum|stats?|scores?|values?|\d+"
)
_TOTAL_ALONE = re.compile(rf"(?i){_TOTAL}(\W+({_OF_WHAT}|{_TOTAL}))*\W*([:(].*)?")
_COMMENT = re.compile(r"//|#([\s#]|$)")
_REMARK = re.compile(
    r"(?i)^[*(\[=-]|:( |$)|^#(?!\d)(?-i:[a-z]|\S*$|.* [a-z])"
    r"|^(notes?|source|(last )?updated|exported|generated|printed)\b(?-i:(?! [A-Z][a-z]))"
    r"|^page \d+( ?(of|/) ?\d+)?$|^end of (the )?(list|roster|report|file|data|table|sheet|export)\b"
    r"|^\d+ (rows|records)\b|^(players?|player wrestlers|wrestlers|np[wc]s?|(baby)?faces|heels)$"
)
_IN_NAMES = r"the|of|and|d[aeiou]|de[lnr]|dos|das|l[aeo]s?|el|al|y|van|von|zu|bin"
_PROSE = re.compile(
    rf"\b(19|20)\d\d\b|\d[-/.:]\d+[-/.:]\d|[a-z]{{4}}\.$|(^| )(?!({_IN_NAMES}) |d['’])[a-z]"
    r"|^(Version|Season|Episode|Week|Draft|Rev) \d"
)


def is_aside(row: Row, *, name: str, role: str, in_footer: bool, only_names: bool) -> bool:
    """Whether the row is a total or a remark, and not a wrestler.

    `only_names` says that the roster has no other column.
    """
    filled = [cell for cell in row.cells if cell]
    figures = all(map(_is_figure, filled[1:]))
    if role and not figures:
        return False
    if not name and figures and (len(filled) == 1 or _is_figure(filled[0]) or re.match(_TOTAL, filled[0], re.I)):
        return True
    if len(filled[0]) <= LONGEST_NAME and figures and _TOTAL_ALONE.fullmatch(filled[0]):
        return len(filled) > 1 or not only_names
    if _COMMENT.match(filled[0]):
        return True
    if len(filled) > 1:
        return False
    return len(name) > LONGEST_NAME or bool(_REMARK.search(name) or (in_footer and _PROSE.search(name)))


def _is_figure(text: str) -> bool:
    return text == UNCALCULATED or re.fullmatch(r"[-−+\d., ]+|=.*", text) is not None
