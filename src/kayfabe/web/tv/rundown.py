"""An Episode's results, for the close of the show and the top of the next."""

from litestar import get
from litestar.params import FromPath
from litestar.types import ControllerRouterHandler

from kayfabe.season import History, Titles, recaps, records
from kayfabe.web.live.access import HttpRequest, enter
from kayfabe.web.live.part import Part
from kayfabe.web.season.annals import consult


class Outcome(Part, frozen=True):
    winners: tuple[str, ...]
    summary: str
    terms: tuple[str, ...]
    title_won: str | None


class Rundown(Part, frozen=True):
    number: int
    headline: str
    results: tuple[Outcome, ...]


def rundown(history: History, titles: Titles, number: int) -> Rundown:
    night = history.night(number)
    played = (records.match_result(history, titles, bout) for bout in night.bouts if bout.played)
    return Rundown(number, recaps.headline(history, titles, night), tuple(_outcome(history, each) for each in played))


def _outcome(history: History, result: records.MatchResult) -> Outcome:
    won, kept = (result.title, None) if result.title_changed else (None, result.title)
    return Outcome(result.winners, result.summary, tuple(history.terms(result.id, kept)), won)


@get("/r/{code:str}/data/rundown/{number:int}", include_in_schema=False)
async def read_rundown(request: HttpRequest, code: FromPath[str], number: FromPath[int]) -> Rundown:
    room = (await enter(request, code, public=True)).room
    return await consult(room, lambda history, titles: rundown(history, titles, number))


ROUTES: list[ControllerRouterHandler] = [read_rundown]
