"""Creative's screen: the booth from which the night is run."""

from kayfabe.web.creative import acting, card, director, first_night, ring, roster, todos
from kayfabe.web.live.roles import CREATIVE_ONLY
from kayfabe.web.panels import Screen
from kayfabe.web.panels.host import BOTS
from kayfabe.web.panels.log import LOG
from kayfabe.web.panels.seats import CLAIMS
from kayfabe.web.panels.stage import STAGE

PANELS = (
    first_night.FIRST_NIGHT,
    first_night.DOOR,
    CLAIMS,
    director.STATUS,
    director.NEXT_STEP,
    director.CUES,
    acting.PROMPT,
    STAGE,
    BOTS,
    ring.RING,
    acting.NPWS,
    acting.CAST,
    acting.MOVES,
    todos.TODOS,
    card.CARD,
    roster.PLAYBOOK,
    roster.ROSTER,
    roster.LOCKER_ROOM,
    roster.SHEET,
    LOG,
)

SCREEN = Screen("creative", "creative/page.html", PANELS, roles=CREATIVE_ONLY)
