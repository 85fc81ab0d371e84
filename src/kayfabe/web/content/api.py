"""The JSON API of the content editors. Saving, deleting and renaming stats are also offers, like any other."""

import asyncio
import threading

from litestar import get, post
from litestar.params import FromPath, FromQuery, JSONBody
from litestar.types import ControllerRouterHandler
from msgspec import Struct

from kayfabe.engine.actions.prep.content import refusing, saved_key
from kayfabe.engine.model.forms import Command
from kayfabe.engine.model.state import State
from kayfabe.rules import editing
from kayfabe.rules.editing import Draft, Section
from kayfabe.simulation import ShortRun, short_run
from kayfabe.simulation.figures import MEASURES
from kayfabe.web.content import drafts, library, pasting, trial
from kayfabe.web.content.vocabulary import Vocabulary, vocabulary
from kayfabe.web.http.api import REFUSED, Body, api
from kayfabe.web.http.errors import Denied
from kayfabe.web.live.access import HttpRequest, enter, enter_to_act
from kayfabe.web.live.roles import RUNNERS

_simulating = threading.Lock()
"""One run at a time in the whole server, so that the tables being played keep most of the processor."""


class Simulated(Struct):
    """`figures` has each measure's name, the Gimmick's mean, and the median of the others."""

    run: ShortRun
    figures: list[tuple[str, float, float]]


class Paste(Body):
    text: str


class Saved(Struct):
    key: str


@get("/rooms/{code:str}/content", responses=REFUSED)
async def list_content(request: HttpRequest, code: FromPath[str]) -> dict[str, list[library.Listed]]:
    """Every entry in force at this table, by section."""
    state = (await enter(request, code, *RUNNERS)).room.table.state
    return await asyncio.to_thread(
        lambda: {section: library.listing(state.book, state.packs, section) for section in editing.SECTIONS}
    )


@get("/rooms/{code:str}/content/vocabulary", responses=REFUSED)
async def content_vocabulary(request: HttpRequest, code: FromPath[str]) -> Vocabulary:
    """The words, defaults and limits that the editors' forms are built from."""
    return await asyncio.to_thread(vocabulary, (await enter(request, code, *RUNNERS)).room.table.state.book)


@get("/rooms/{code:str}/content/draft", responses=REFUSED)
async def start_draft(
    request: HttpRequest,
    code: FromPath[str],
    section: FromQuery[Section],
    key: FromQuery[str] = "",
    copy: FromQuery[bool] = False,
) -> Draft:
    """A draft to work on: blank, of the entry `key`, or of a `copy` of it."""
    return drafts.start((await enter(request, code, *RUNNERS)).room.table.state.book, section, key, copy=copy)


@post("/rooms/{code:str}/content/preview", status_code=200, responses=REFUSED)
async def preview_draft(request: HttpRequest, code: FromPath[str], data: JSONBody[Draft]) -> drafts.Preview:
    """A draft's cards and problems. Nothing is saved."""
    state = (await enter_to_act(request, code, *RUNNERS)).room.table.state
    return await asyncio.to_thread(drafts.examine, data, state.packs, state.promotion.edition)


@post("/rooms/{code:str}/content/paste", status_code=200, responses=REFUSED)
async def read_paste(request: HttpRequest, code: FromPath[str], data: JSONBody[Paste]) -> pasting.Pasted:
    """Drafts the moves and Gimmicks in text from a book. Nothing is saved."""
    state = (await enter_to_act(request, code, *RUNNERS)).room.table.state
    with refusing("Nothing was drafted"):
        return await asyncio.to_thread(pasting.pasted, data.text, state.packs, state.promotion.edition)


@post("/rooms/{code:str}/content/test-roll", status_code=200, responses=REFUSED)
async def test_roll(request: HttpRequest, code: FromPath[str], data: JSONBody[trial.Trial]) -> trial.Tried:
    """Makes one of a draft's moves at a scratch table. `bonus` is the value of the stat that is rolled."""
    state = (await enter_to_act(request, code, *RUNNERS)).room.table.state
    with refusing("It cannot be tested yet"):
        return await asyncio.to_thread(trial.run, data, state.packs, state.promotion.edition)


@post("/rooms/{code:str}/content/simulate", status_code=200, responses=REFUSED)
async def simulate_gimmick(request: HttpRequest, code: FromPath[str], data: JSONBody[Draft]) -> Simulated:
    """Has bots play a few Episodes with a Gimmick's draft. It takes some seconds."""
    state = (await enter_to_act(request, code, *RUNNERS)).room.table.state
    if data.section != "gimmicks":
        raise Denied(400, "Only a Gimmick can be simulated.")
    with refusing("It cannot be simulated yet"):
        run = await asyncio.to_thread(_simulate, data, state)
    own = run.gimmick
    return Simulated(
        run, [(label, getattr(own, key).mean, run.field[key]) for key, label in MEASURES.items()] if own else []
    )


def _simulate(draft: Draft, state: State) -> ShortRun:
    packs = editing.with_draft(draft, state.packs, state.promotion.edition)
    if not _simulating.acquire(blocking=False):
        raise Denied(429, "Another simulation is running. Try again in a few seconds.")
    try:
        return short_run(packs, draft.key, edition=state.promotion.edition)
    finally:
        _simulating.release()


@post("/rooms/{code:str}/content", status_code=200, responses=REFUSED)
async def save_draft(request: HttpRequest, code: FromPath[str], data: JSONBody[Draft]) -> Saved:
    """Saves a draft, making ids for what is new in it. Sending it again is safe."""
    visit = await enter_to_act(request, code, *RUNNERS)
    await visit.room.submit(visit.seat, Command("save_content", {"draft": data}))
    return Saved(saved_key(visit.room.table.state, data))


ROUTES: list[ControllerRouterHandler] = [
    api(
        "Content",
        list_content,
        content_vocabulary,
        start_draft,
        preview_draft,
        read_paste,
        test_roll,
        simulate_gimmick,
        save_draft,
    )
]
