"""The JSON API for reading the season, and for Creative's corrections to it."""

from collections.abc import Callable

from litestar import delete, get, post, put
from litestar.params import FromPath, FromQuery, JSONBody
from litestar.types import ControllerRouterHandler
from msgspec import Struct
from msgspec.structs import asdict

from kayfabe.engine.model.forms import Command
from kayfabe.season import History, Missing, Recap, Titles, amending, pictures, recap, recaps, records
from kayfabe.season.consequences import Effect, Preview
from kayfabe.season.lineage import Lineage
from kayfabe.web.http.api import REFUSED, Body, Done, api
from kayfabe.web.live.access import HttpRequest, enter, enter_to_act
from kayfabe.web.live.roles import RUNNERS, SEATED
from kayfabe.web.season.annals import consult, correct

SEASON = "/rooms/{code:str}/season"


class Listed(Struct):
    episode: int
    season: int
    on_air: bool
    headline: str
    matches: list[records.MatchResult]


class TypedLine(Struct):
    id: int
    speaker: str
    text: str


class Report(Struct):
    recap: Recap
    on_air: bool
    matches: list[records.MatchResult]
    lines: list[TypedLine]


class Records(Struct):
    """`head_to_head` has, by wrestler, their record against each opponent."""

    standings: list[records.Tally]
    head_to_head: dict[str, list[records.Tally]]


class EditedRecap(Body):
    """The editing page sends `seen`, so that it saves over no edit that it did not show."""

    markdown: str
    seen: str = ""


class NewResult(Body):
    """`winner` stands for their whole side. Leave it out for a no contest."""

    winner: str | None = None
    method: str = "pinfall"


class ConfirmedResult(NewResult):
    """With `seen`, a preview's `digest`, it is refused if its effects are no longer the ones previewed."""

    seen: str = ""


class Amended(Done):
    effects: list[Effect] = []


class ReignForm(Body):
    """`holders` is names, in words. `place` orders the reigns from before Kayfabe, from 1."""

    holders: str
    began: str = ""
    ended: str = ""
    defences: int | None = None
    note: str = ""
    place: int | None = None


class EditedReign(ReignForm):
    """A field that is sent as the form had it in `shown` keeps its present value."""

    shown: dict[str, str | int | None] = {}


def listed(history: History, titles: Titles, number: int) -> Listed:
    night = history.night(number)
    matches = [records.match_result(history, titles, bout) for bout in night.bouts if bout.played]
    return Listed(number, night.season, night.on_air, recaps.headline(history, titles, night), matches)


def report(history: History, titles: Titles, number: int) -> Report:
    about = listed(history, titles, number)
    lines = [line for line in history.lines.values() if line.episode == number]
    typed = [TypedLine(line.id, history.name(line.who), line.text) for line in lines]
    return Report(recap(history, number, titles), about.on_air, about.matches, typed)


def record_book(history: History, season: int | None) -> Records:
    if season is not None and all(night.season != season for night in history.nights):
        raise Missing(f"There is no Season {season}.")
    pairs = records.head_to_head(history, season=season)
    return Records(records.standings(history, season=season), {who: list(each.values()) for who, each in pairs.items()})


@get(f"{SEASON}/episodes", responses=REFUSED)
async def list_episodes(request: HttpRequest, code: FromPath[str]) -> list[Listed]:
    """Every Episode so far, oldest first, with its headline and results."""
    room = (await enter(request, code, *SEATED)).room
    return await consult(room, lambda past, titles: [listed(past, titles, night.number) for night in past.nights])


@get(f"{SEASON}/episodes/{{number:int}}", responses=REFUSED)
async def read_episode(request: HttpRequest, code: FromPath[str], number: FromPath[int]) -> Report:
    """An Episode's recap as Markdown, its results, and the lines that people typed."""
    room = (await enter(request, code, *SEATED)).room
    return await consult(room, lambda past, titles: report(past, titles, number))


@get(f"{SEASON}/titles", responses=REFUSED)
async def read_titles(request: HttpRequest, code: FromPath[str]) -> list[Lineage]:
    """Each title's reigns and defences."""
    room = (await enter(request, code, *SEATED)).room
    return await consult(room, lambda _, titles: list(titles.lineages.values()))


@get(f"{SEASON}/records", responses=REFUSED)
async def read_records(request: HttpRequest, code: FromPath[str], season: FromQuery[int | None] = None) -> Records:
    """Wins, losses and draws, of one season or of all time."""
    room = (await enter(request, code, *SEATED)).room
    return await consult(room, lambda past, _: record_book(past, season))


@get(f"{SEASON}/wrestlers/{{who:str}}", responses=REFUSED)
async def read_career(request: HttpRequest, code: FromPath[str], who: FromPath[str]) -> records.Career:
    """A wrestler's record, titles, matches and milestones."""
    room = (await enter(request, code, *SEATED)).room
    return await consult(room, lambda past, titles: records.career(past, titles, who))


@get(f"{SEASON}/heat", responses=REFUSED)
async def read_heat(request: HttpRequest, code: FromPath[str]) -> list[pictures.Heat]:
    """Who has Heat with whom today, hottest first."""
    room = (await enter(request, code, *SEATED)).room
    return await consult(room, lambda past, _: pictures.heat_map(past))


@get(f"{SEASON}/audience", responses=REFUSED)
async def read_audience(
    request: HttpRequest, code: FromPath[str], season: FromQuery[int | None] = None
) -> pictures.AudienceHistory:
    """Each player wrestler's Audience as each Episode closed."""
    room = (await enter(request, code, *SEATED)).room
    return await consult(room, lambda past, _: pictures.audience_history(past, season))


async def _correct(request: HttpRequest, code: str, command_for: Callable[[History], Command]) -> Done:
    visit = await enter_to_act(request, code, *RUNNERS)
    await correct(visit.room, visit.seat, command_for)
    return Done()


@put(f"{SEASON}/episodes/{{number:int}}/recap", responses=REFUSED)
async def edit_recap(
    request: HttpRequest, code: FromPath[str], number: FromPath[int], data: JSONBody[EditedRecap]
) -> Done:
    """Replace a recap with your own Markdown."""
    return await _correct(request, code, lambda past: amending.edit_recap(past, number, data.markdown, seen=data.seen))


@delete(f"{SEASON}/episodes/{{number:int}}/recap", status_code=200, responses=REFUSED)
async def revert_recap(request: HttpRequest, code: FromPath[str], number: FromPath[int]) -> Done:
    """Drop the edits, and go back to the recap that Kayfabe writes."""
    return await _correct(request, code, lambda past: amending.edit_recap(past, number, None))


@post(f"{SEASON}/matches/{{match:int}}/preview", status_code=200, responses=REFUSED)
async def preview_result(
    request: HttpRequest, code: FromPath[str], match: FromPath[int], data: JSONBody[NewResult]
) -> Preview:
    """What depends on a result, if it were amended so. Nothing changes."""
    room = (await enter(request, code, *RUNNERS)).room
    return await consult(room, lambda past, _: amending.preview(past, match, data.winner, data.method))


@put(f"{SEASON}/matches/{{match:int}}", responses=REFUSED)
async def amend_result(
    request: HttpRequest, code: FromPath[str], match: FromPath[int], data: JSONBody[ConfirmedResult]
) -> Amended:
    """Amend a result, and list what depended on it. No Momentum, Heat, Audience or Advance is replayed."""
    answer = Amended()

    def command_for(past: History) -> Command:
        answer.effects = amending.preview(past, match, data.winner, data.method).effects
        return amending.amend_result(past, match, data.winner, data.method, seen=data.seen)

    await _correct(request, code, command_for)
    return answer


@post(f"{SEASON}/titles/{{title:str}}/reigns", responses=REFUSED)
async def enter_reign(
    request: HttpRequest, code: FromPath[str], title: FromPath[str], data: JSONBody[ReignForm]
) -> Done:
    """Enter a reign from before Kayfabe."""
    return await _correct(request, code, lambda past: amending.save_reign(past, title, None, **asdict(data)))


@put(f"{SEASON}/titles/{{title:str}}/reigns/{{key:str}}", responses=REFUSED)
async def amend_reign(
    request: HttpRequest, code: FromPath[str], title: FromPath[str], key: FromPath[str], data: JSONBody[EditedReign]
) -> Done:
    """Amend a reign."""
    sent = asdict(data)
    shown = sent.pop("shown")

    def command_for(past: History) -> Command:
        return amending.save_reign(past, title, key, **amending.merged_reign(past, title, key, sent, shown))

    return await _correct(request, code, command_for)


@delete(f"{SEASON}/titles/{{title:str}}/reigns/{{key:str}}", status_code=200, responses=REFUSED)
async def remove_reign(request: HttpRequest, code: FromPath[str], title: FromPath[str], key: FromPath[str]) -> Done:
    """Take a past reign out of the lineage."""
    return await _correct(request, code, lambda past: amending.remove_reign(past, title, key))


@post(f"{SEASON}/titles/{{title:str}}/reigns/{{key:str}}/restore", status_code=200, responses=REFUSED)
async def restore_reign(request: HttpRequest, code: FromPath[str], title: FromPath[str], key: FromPath[str]) -> Done:
    """Put an amended or removed reign back as it was played."""
    return await _correct(request, code, lambda past: amending.restore_reign(past, title, key))


@delete(f"{SEASON}/lines/{{line:int}}", status_code=200, responses=REFUSED)
async def strike_line(request: HttpRequest, code: FromPath[str], line: FromPath[int]) -> Done:
    """Strike a typed line from every page and export."""
    return await _correct(request, code, lambda past: amending.strike(past, line))


ROUTES: list[ControllerRouterHandler] = [
    api(
        "Season",
        *(list_episodes, read_episode, read_titles, read_records, read_career, read_heat, read_audience),
        *(edit_recap, revert_recap, preview_result, amend_result, strike_line),
        *(enter_reign, amend_reign, remove_reign, restore_reign),
    )
]
