"""Answering what a stipulation asks, such as what a Public Warning was for."""

from collections.abc import Iterator

from kayfabe.engine.actions import fields
from kayfabe.engine.actions.registry import action
from kayfabe.engine.model.forms import Args, Field, Offer
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.play import Play, questions


def _offers(state: State, seat: Seat) -> Iterator[Offer]:
    oldest = {each.who: each for each in reversed(questions.unanswered(state))}
    for who, question in oldest.items():
        if seat.is_creative or seat.wrestler == who:
            asks = f"{state.name(who)}: {question.text}" if seat.is_creative else question.text
            line = Field("line", "text", asks, high=fields.LONGEST_LINE, hint="Leave it empty if you said it aloud.")
            yield Offer(f"explain:{who}", "explain", "Answer", who, who, fields=(line,))


@action("explain", "prompt", "anyone", _offers, lasts="segment")
def _explain(play: Play, offer: Offer, args: Args) -> None:
    asked = questions.unanswered(play.state)
    answered = next(each for each in asked if each.who == offer.by)
    play.set_episode(questions=tuple(each for each in asked if each != answered))
    play.say(offer.by, args["line"])
    play.label = play.state.whose(offer.by, "answer")
