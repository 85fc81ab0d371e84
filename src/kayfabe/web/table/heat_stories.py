"""The story behind each Heat: the question that a wrestler asked, and who answered it."""

from kayfabe.engine.history.struck import GAP
from kayfabe.engine.model.roster import Answer
from kayfabe.web.live.part import Part


class HeatStory(Part, frozen=True):
    question: str
    answerer: str


def heat_stories(asked: tuple[str, ...], lines: tuple[int, ...], answers: tuple[Answer, ...]) -> tuple[HeatStory, ...]:
    """A question that has been struck from the record is left out."""
    questions = dict(zip(lines, asked, strict=False))
    return tuple(HeatStory(text, each.who) for each in answers if (text := questions.get(each.line, GAP)) != GAP)
