"""The angles that are planned for a segment on the card."""

from litestar import get
from litestar.params import FromPath
from litestar.types import ControllerRouterHandler

from kayfabe.engine.actions.angles.angle_form import KINDS
from kayfabe.engine.model.office import Plan
from kayfabe.engine.views.angles import planned
from kayfabe.web.http.errors import Denied
from kayfabe.web.live import access
from kayfabe.web.live.access import HttpRequest, enter
from kayfabe.web.live.context import Context
from kayfabe.web.live.part import Part
from kayfabe.web.live.roles import CREATIVE_ONLY
from kayfabe.web.table.buttons import Button, button_if, buttons


class PlannedAngle(Part, frozen=True):
    id: int
    text: str
    notes: str


class Plotting(Part, frozen=True):
    """The dialog for one segment's angles."""

    angles: tuple[PlannedAngle, ...]
    drop: dict[str, Button | None]
    kinds: tuple[Button, ...]


def planned_angles(context: Context, plan: Plan) -> tuple[PlannedAngle, ...]:
    return tuple(PlannedAngle(each.id, planned(context.table.state, each), each.notes) for each in plan.angles)


@get("/r/{code:str}/data/angles/{plan_id:int}", include_in_schema=False)
async def plotting(request: HttpRequest, code: FromPath[str], plan_id: FromPath[int]) -> Plotting:
    context = access.context(request, await enter(request, code, *CREATIVE_ONLY))
    if (plan := next((each for each in context.creative.office.card if each.id == plan_id), None)) is None:
        raise Denied(404, "That segment is no longer on the card.")
    return Plotting(
        angles=planned_angles(context, plan),
        drop={str(each.id): button_if(context.offer("drop_angle", str(each.id))) for each in plan.angles},
        kinds=buttons(offer for kind in KINDS for offer in context.offers_of("plan_angle", f"{plan.id}-{kind}")),
    )


ROUTES: list[ControllerRouterHandler] = [plotting]
