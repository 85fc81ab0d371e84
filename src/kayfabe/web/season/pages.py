"""The season's pages and downloads."""

import base64
import hashlib
from collections.abc import Callable
from functools import cache
from typing import Any
from urllib.parse import quote

from litestar import Response, Router, get
from litestar.params import FromPath, FromQuery
from litestar.types import ControllerRouterHandler
from markupsafe import Markup

from kayfabe.engine.actions.show.annals import LONGEST_RECAP
from kayfabe.engine.show.promos import board_is_open
from kayfabe.season import History, Missing, Recap, Titles, amending, looking_back, pictures, programme, recap, records
from kayfabe.season.recaps import markdown
from kayfabe.season.recaps.short import short_recap
from kayfabe.text.slugs import episode_stem
from kayfabe.web.http.templating import STATIC, page, render
from kayfabe.web.live.access import HttpRequest
from kayfabe.web.live.roles import RUNNERS, SEATED, Role
from kayfabe.web.season import fans, posters
from kayfabe.web.season.annals import consult
from kayfabe.web.season.api import listed, record_book, report
from kayfabe.web.season.changes import changes
from kayfabe.web.season.readers import FANS_HOME, SEATED_HOME, reader_of

EPISODES_A_PAGE = 12
LATEST_MATCHES = 20
MOST_IN_THE_GRID = 24

Inputs = dict[str, Any]


async def _page(
    request: HttpRequest, name: str, inputs: Callable[[History, Titles], Inputs], roles: tuple[Role, ...] = SEATED
) -> Response[str]:
    reader = await reader_of(request, roles)
    room = reader.room
    # A fan's page is never given the code, so a template that would show it fails instead.
    seated = {
        "room_code": room.code,
        "api": f"/api/rooms/{room.code}/season",
        "board_open": board_is_open(room.table.state),
    }

    def draw(history: History, titles: Titles) -> Response[str]:
        return page(
            f"season/{name}.html",
            home=reader.home,
            fan=reader.is_fan,
            face_url=reader.face,
            creative=reader.seat.is_creative,
            may_amend=reader.seat.runs_table,
            may_publish=reader.seat.runs_table and not reader.seat.guest,
            public_address=fans.public_address(request, room) if reader.seat.runs_table else "",
            history=history,
            show=history.show,
            book=history.book,
            seasons=sorted({night.season for night in history.nights}),
            **({} if reader.is_fan else seated),
            **inputs(history, titles),
        )

    return await consult(room, draw)


def _article(written: Recap) -> Markup:
    """The recap as HTML. An edited one that has no headline gets the generated one."""
    heading = "" if markdown.first_headline(written.markdown) else f"# {markdown.escape(written.headline)}\n\n"
    return Markup(markdown.to_html(heading + written.markdown))


@get("/")
async def index(request: HttpRequest, until: FromQuery[int | None] = None) -> Response[str]:
    def inputs(history: History, titles: Titles) -> Inputs:
        newest = history.night(until).number if history.nights else 0
        numbers = range(newest, max(newest - EPISODES_A_PAGE, 0), -1)
        return {
            "episodes": [listed(history, titles, number) for number in numbers],
            "older": max(newest - EPISODES_A_PAGE, 0),
            "newer": min(newest + EPISODES_A_PAGE, len(history.nights)) if newest < len(history.nights) else 0,
            "lineages": [each for each in titles.lineages.values() if not each.retired],
            "leaders": records.standings(history)[:5],
        }

    return await _page(request, "index", inputs)


@get("/episode/{number:int}")
async def episode(request: HttpRequest, number: FromPath[int]) -> Response[str]:
    def inputs(history: History, titles: Titles) -> Inputs:
        found = report(history, titles, number)
        short = short_recap(history, number, titles)
        return {"report": found, "number": number, "article": _article(found.recap), "short": short}

    return await _page(request, "episode", inputs)


@get("/episode/{number:int}/edit")
async def editor(request: HttpRequest, number: FromPath[int]) -> Response[str]:
    def inputs(history: History, titles: Titles) -> Inputs:
        written, seen = report(history, titles, number), amending.recap_digest(history, number)
        return {"report": written, "number": number, "longest": LONGEST_RECAP, "seen": seen}

    return await _page(request, "edit", inputs, RUNNERS)


def _attachment(promotion: str, number: int, suffix: str) -> dict[str, str]:
    plain = f"{episode_stem(promotion, number)}.{suffix}"
    spelt = "".join(letter if letter.isalnum() else " " for letter in promotion).split()
    full = quote(f"{' '.join(spelt)} Episode {number}.{suffix}".strip(), safe="")
    return {"content-disposition": f"attachment; filename=\"{plain}\"; filename*=UTF-8''{full}"}


@get("/episode/{number:int}/recap.md")
async def as_markdown(request: HttpRequest, number: FromPath[int]) -> Response[str]:
    room = (await reader_of(request)).room
    written = await consult(room, lambda history, titles: recap(history, number, titles))
    return Response(written.markdown, media_type="text/markdown", headers=_attachment(room.name, number, "md"))


@cache
def _export_style() -> str:
    return (STATIC / "bundle/recap-file.css").read_text("utf-8")


@get("/episode/{number:int}/recap.html")
async def as_web_page(request: HttpRequest, number: FromPath[int]) -> Response[str]:
    room = (await reader_of(request)).room

    def draw(history: History, titles: Titles) -> str:
        written = recap(history, number, titles)
        style = _export_style()
        digest = base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()
        inputs: dict[str, Any] = {"recap": written, "article": _article(written), "show": history.show}
        return render("season/export.html", style=Markup(style), digest=digest, **inputs)

    return Response(await consult(room, draw), media_type="text/html", headers=_attachment(room.name, number, "html"))


@get("/episode/{number:int}/results.png")
async def results_poster(request: HttpRequest, number: FromPath[int]) -> Response[bytes]:
    room = (await reader_of(request)).room
    poster = await posters.results_poster(room, number)
    return Response(poster, media_type="image/png", headers=_attachment(room.name, number, "png"))


@get("/episode/{number:int}/card.png")
async def card_poster(request: HttpRequest, number: FromPath[int]) -> Response[bytes]:
    room = (await reader_of(request)).room
    poster = await posters.card_poster(room, number)
    return Response(poster, media_type="image/png", headers=_attachment(room.name, number, "card.png"))


@get("/calendar")
async def calendar(request: HttpRequest) -> Response[str]:
    def inputs(history: History, titles: Titles) -> Inputs:
        show, ahead = history.show, programme.programme(history.show, history.book)
        draws = [programme.draw(show, each) for each in reversed(show.league.tournaments.values())]
        return {"bills": (ahead.tonight, *ahead.later), "draws": sorted(draws, key=lambda each: each.finished)}

    return await _page(request, "calendar", inputs)


@get("/review/{season:int}")
async def year_in_review(request: HttpRequest, season: FromPath[int]) -> Response[str]:
    def inputs(history: History, titles: Titles) -> Inputs:
        return {"review": looking_back.review(history, titles, season)}

    return await _page(request, "review", inputs)


@get("/titles")
async def lineages(request: HttpRequest) -> Response[str]:
    def inputs(history: History, titles: Titles) -> Inputs:
        return {"lineages": sorted(titles.lineages.values(), key=lambda each: each.retired)}

    return await _page(request, "titles", inputs)


@get("/records")
async def record_pages(request: HttpRequest, season: FromQuery[int | None] = None) -> Response[str]:
    def inputs(history: History, titles: Titles) -> Inputs:
        found = record_book(history, season)
        busiest = {each.id for each in sorted(found.standings, key=lambda each: -each.matches)[:MOST_IN_THE_GRID]}
        return {
            "season": season,
            "standings": found.standings,
            "grid": [each for each in found.standings if each.id in busiest],
            "pairs": {who: {each.id: each for each in rivals} for who, rivals in found.head_to_head.items()},
            "unproven": sorted(history.show.wrestlers.keys() - {each.id for each in found.standings}),
        }

    return await _page(request, "records", inputs)


@get("/wrestler/{who:str}")
async def wrestler(request: HttpRequest, who: FromPath[str]) -> Response[str]:
    def inputs(history: History, titles: Titles) -> Inputs:
        career, audience = records.career(history, titles, who), pictures.audience_history(history)
        return {
            "career": career,
            "wrestler": history.show.wrestlers[who],
            "latest": LATEST_MATCHES,
            "audience": audience,
            "following": next((each for each in audience.wrestlers if each.id == who), None),
            "steps": pictures.steps,
            "rivals": pictures.ladder(history, pictures.heat_map(history), who),
        }

    return await _page(request, "wrestler", inputs)


@get("/heat")
async def heat_map(
    request: HttpRequest, focus: FromQuery[str] = "", least: FromQuery[int | None] = None
) -> Response[str]:
    def inputs(history: History, titles: Titles) -> Inputs:
        if focus and focus not in history.show.wrestlers:
            raise Missing("There is no such wrestler.")
        heat = pictures.heat_map(history)
        floor = max(min(least, heat[0].heat), 1) if least is not None and heat else pictures.legible_floor(heat)
        drawn = [each for each in heat if each.heat >= floor]
        if focus:
            graphs = {"ladder": pictures.ladder(history, heat, focus)}
        else:
            graphs = {"ring": pictures.ring(history, drawn), "column": pictures.column(history, drawn)}
        return {"heat": heat, "floor": floor, "left_out": len(heat) - len(drawn), "focus": focus, "graphs": graphs}

    return await _page(request, "heat", inputs)


@get("/audience")
async def audience_chart(request: HttpRequest, season: FromQuery[int | None] = None) -> Response[str]:
    def inputs(history: History, titles: Titles) -> Inputs:
        return {"season": season, "audience": pictures.audience_history(history, season), "steps": pictures.steps}

    return await _page(request, "audience", inputs)


@get("/match/{match:int}/amend")
async def result_form(request: HttpRequest, match: FromPath[int]) -> Response[str]:
    def inputs(history: History, titles: Titles) -> Inputs:
        bout = amending.find_match(history, match)
        methods = amending.ways_to_win(history.book, bout)
        result, edited = records.match_result(history, titles, bout), bool(history.transcript.recap(bout.episode))
        return {"bout": bout, "result": result, "methods": methods, "edited": edited}

    return await _page(request, "amend_result", inputs, RUNNERS)


@get("/titles/{title:str}/reign")
async def reign_form(request: HttpRequest, title: FromPath[str], key: FromQuery[str] = "") -> Response[str]:
    def inputs(history: History, titles: Titles) -> Inputs:
        lineage = amending.find_title(titles, title)
        reign = amending.find_reign(lineage, key) if key else None
        return {"lineage": lineage, "reign": reign, "shown": reign and amending.reign_fields(reign)}

    return await _page(request, "amend_reign", inputs, RUNNERS)


_FOR_FANS_TOO = (
    *(index, episode, as_markdown, as_web_page, lineages, record_pages, wrestler, heat_map, audience_chart),
    *(calendar, year_in_review, changes),
)

ROUTES: list[ControllerRouterHandler] = [
    Router(
        SEATED_HOME,
        route_handlers=[*_FOR_FANS_TOO, results_poster, card_poster, editor, result_form, reign_form],
        include_in_schema=False,
    ),
    Router(FANS_HOME, route_handlers=[*_FOR_FANS_TOO, fans.portrait], include_in_schema=False),
    *fans.ROUTES,
]
