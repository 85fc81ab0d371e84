"""What a player does away from the ring: make a wrestler, get through the first night, arrive, and hear the news."""

from typing import get_args

from kayfabe.engine.model.state import FirstNightStep
from kayfabe.rules.handbook import handbook
from kayfabe.web.panels import Context, Inputs, Panel
from kayfabe.web.panels.bearing import on_sheet, own_sheet
from kayfabe.web.panels.sheet import own, own_offers

SIGNING_ACTIONS = ("make_wrestler", "take_wrestler")
QUESTIONS = ("ask_heat", "done_asking", "reopen_questions", "take_back_answer")
ERRANDS = (*QUESTIONS, "last_week", "choose_icon_move", "arrive")


def signing(context: Context) -> Inputs:
    offers = [offer for offer in context.offers("sheet") if offer.action in SIGNING_ACTIONS]
    if not offers:
        return {"offers": offers}
    wrestlers = context.show.wrestlers
    return {
        "offers": offers,
        "book": context.table.state.book,
        "last": own(context),
        "free": {offer.item: wrestlers[offer.item] for offer in offers if offer.action == "take_wrestler"},
    }


def backstage(context: Context) -> Inputs:
    episode, me = context.show.episode, own(context)
    playing = me is not None and me.active
    inputs: Inputs = {
        "offers": [offer for offer in own_offers(context) if offer.action in ERRANDS],
        "ended": episode.number if episode.phase == "between" else 0,
        "advances": me.advances if me and playing and not context.show.match else 0,
        "step": None,
    }
    if episode.phase == "first_night" and playing:
        steps = get_args(FirstNightStep)
        inputs |= {
            "step": episode.step,
            "guide": handbook().first_night[episode.step],
            "progress": (steps.index(episode.step) + 1, len(steps)),
            "me": me,
            "book": context.table.state.book,
            "cast": [each for each in context.show.wrestlers.values() if each.active and not each.npw],
        }
    return inputs


SIGNING = Panel("signing", "panels/signing.html", signing, held_for=own_sheet, bearing=on_sheet)
BACKSTAGE = Panel("backstage", "panels/backstage.html", backstage, held_for=own_sheet, bearing=on_sheet)
