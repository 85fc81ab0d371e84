"""The first night's steps, and the Heat questions that any newcomer asks."""

from collections.abc import Iterator

from kayfabe.engine.actions import fields
from kayfabe.engine.actions.registry import action
from kayfabe.engine.model.forms import Args, Field, Offer
from kayfabe.engine.model.roster import Answer, Wrestler
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.play import Play, move_start, numbers
from kayfabe.engine.show import introductions
from kayfabe.engine.show.introductions import STEPS, before_heat, questions_left

STEP_NAMES = dict(zip(STEPS, ("Gimmicks", "Introductions", "Heat", "Last week", "Booking"), strict=True))


def _step_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if state.episode.phase != "first_night":
        return
    now = STEPS.index(state.episode.step)
    for place, step in enumerate(STEPS):
        if place != now:
            why_not = None if state.player_wrestlers() else "Nobody has a wrestler yet."
            yield Offer(
                f"go_to_step:{step}", "go_to_step", STEP_NAMES[step], step, why_not=why_not, urgent=place == now + 1
            )


@action("go_to_step", "show", "table", _step_offers)
def _go_to_step(play: Play, offer: Offer, args: Args) -> None:
    play.set_episode(step=next(step for step in STEPS if step == offer.item))
    introductions.follow_the_step(play)
    play.label = f"the step to {offer.label}"


def _question_offers(state: State, seat: Seat) -> Iterator[Offer]:
    me = state.wrestlers[seat.wrestler or ""]
    if not (left := questions_left(state, me)) or before_heat(state):
        return
    gimmick = state.book.gimmicks.get(me.gimmick)
    unasked = fields.suggestions(text for text in (gimmick.questions if gimmick else ()) if text not in me.asked)
    answerers = fields.people(state, introductions.answerers(state, me))
    form = (
        Field("question", "text", "Ask aloud", unasked, unasked[0].id if unasked else None, True, high=1000),
        Field("answerer", "choice", "Who answered", answerers, required=True),
    )
    hint = f"{left} to go. You gain +1 Heat with whoever answers."
    offer_id = f"ask_heat:{len(me.asked)}"
    yield Offer(offer_id, "ask_heat", "Ask a Heat question", by=me.id, hint=hint, fields=form, urgent=not me.introduced)


@action("ask_heat", "sheet", "wrestler", _question_offers)
def _ask_heat(play: Play, offer: Offer, args: Args) -> None:
    me, answerer = play.wrestler(offer.by or ""), args["answerer"]
    line = play.say(me.id, args["question"])
    play.set_sheet(me.id, asked=(*me.asked, args["question"]), asked_lines=(*me.asked_lines, line))
    play.set_sheet(me.id, answers=(*me.answers, Answer(line, answerer)))
    play.note(f"{play.state.name(answerer)} answers.", answerer)
    numbers.shift_heat(play, me.id, answerer, 1)
    move_start.meet(play, (me.id, answerer))
    if play.state.episode.phase != "first_night" and not questions_left(play.state, play.wrestler(me.id)):
        _stop_asking(play, me.id)
    play.label = f"{me.name}'s Heat question"


def _stop_asking(play: Play, who: str) -> None:
    """Ends their Heat questions. That introduces a newcomer; on the first night a later step introduces everyone."""
    play.set_sheet(who, asking=False)
    if play.state.episode.phase != "first_night":
        introductions.introduce(play, who)


def _done_offers(state: State, seat: Seat) -> Iterator[Offer]:
    me = state.wrestlers[seat.wrestler or ""]
    newcomer = me.active and not me.introduced and state.episode.phase != "first_night"
    if newcomer or (questions_left(state, me) and not before_heat(state)):
        hint = "You and everyone on the other side gain +1 Heat each way." if newcomer else ""
        yield Offer("done_asking", "done_asking", "Skip my other questions", by=me.id, hint=hint)


@action("done_asking", "sheet", "wrestler", _done_offers)
def _done_asking(play: Play, offer: Offer, args: Args) -> None:
    _stop_asking(play, offer.by or "")
    play.label = f"skipping {play.state.name(offer.by)}'s questions"


def _reopen_offers(state: State, seat: Seat) -> Iterator[Offer]:
    me = state.wrestlers[seat.wrestler or ""]
    at_the_step = (state.episode.phase, state.episode.step) == ("first_night", "heat")
    if at_the_step and me.active and not me.may_ask and len(me.asked) < len(introductions.answerers(state, me)):
        yield Offer("reopen_questions", "reopen_questions", "Ask my other questions after all", by=me.id)


@action("reopen_questions", "sheet", "wrestler", _reopen_offers)
def _reopen_questions(play: Play, offer: Offer, args: Args) -> None:
    me = play.wrestler(offer.by or "")
    play.set_sheet(me.id, asking=True)
    play.label = f"reopening {me.name}'s questions"


def _can_take_back(state: State, me: Wrestler) -> bool:
    return me.active and (me.may_ask or not me.appeared) and not before_heat(state)


def _take_back_offers(state: State, seat: Seat) -> Iterator[Offer]:
    me = state.wrestlers[seat.wrestler or ""]
    questions = dict(zip(me.asked_lines, me.asked, strict=False))
    for each in (each for each in me.answers if not each.final and _can_take_back(state, me)):
        yield Offer(
            f"take_back_answer:{each.line}",
            "take_back_answer",
            f"Take back {state.name(each.who)}'s answer",
            str(each.line),
            me.id,
            hint=questions.get(each.line, ""),
        )


@action("take_back_answer", "sheet", "wrestler", _take_back_offers)
def _take_back_answer(play: Play, offer: Offer, args: Args) -> None:
    me = play.wrestler(offer.by or "")
    answer = next(each for each in me.answers if str(each.line) == offer.item)
    at = me.asked_lines.index(answer.line)
    play.set_sheet(
        me.id,
        asked=(*me.asked[:at], *me.asked[at + 1 :]),
        asked_lines=(*me.asked_lines[:at], *me.asked_lines[at + 1 :]),
        answers=tuple(each for each in me.answers if each != answer),
    )
    if not me.may_ask:
        play.set_sheet(me.id, asking=True)
    play.correct(f"{me.name} takes back the question that {play.state.name(answer.who)} answered.")
    introductions.take_back_heat(play, me.id, answer.who)
    play.label = f"taking back {me.name}'s question"


def _last_week_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if state.episode.phase == "first_night" and state.episode.step == "last_week":
        me = state.wrestlers[seat.wrestler or ""]
        text = Field(
            "line", "text", "Your highlight", default=me.last_week or None, required=True, high=fields.LONGEST_LINE
        )
        hint = "What did the fans last see you do? Tell the table; typing it is optional."
        yield Offer(
            "last_week",
            "last_week",
            "Save my highlight",
            by=me.id,
            hint=hint,
            fields=(text,),
            urgent=not me.last_week,
        )


@action("last_week", "sheet", "wrestler", _last_week_offers, "sheet")
def _last_week(play: Play, offer: Offer, args: Args) -> None:
    play.set_sheet(offer.by or "", last_week=args["line"], last_week_line=play.say(offer.by, args["line"]))
