"""Questions that a stipulation puts to a wrestler when one of its counters goes up."""

from kayfabe.engine.model.match import Question
from kayfabe.engine.model.state import State
from kayfabe.engine.play import Play


def unanswered(state: State) -> tuple[Question, ...]:
    episode = state.episode
    return tuple(each for each in episode.questions if episode.on_air and each.segment == episode.segments)


def ask_about(play: Play, who: str, counter: str) -> None:
    """Asks the wrestler the counter's question, if it has one. A bot is not asked."""
    state = play.state
    if state.match and (text := state.match.rules.asks.get(counter)) and not state.wrestlers[who].bot:
        asked = (*unanswered(state), Question(who, text, state.episode.segments))
        play.set_episode(questions=tuple(dict.fromkeys(asked)))
