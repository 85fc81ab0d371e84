"""The player's screen."""

from kayfabe.rules.handbook import handbook
from kayfabe.web.panels import PLAYERS, Screen
from kayfabe.web.panels.backstage import BACKSTAGE, SIGNING
from kayfabe.web.panels.commentary import COMMENTARY
from kayfabe.web.panels.dock import DOCK, RINGSIDE
from kayfabe.web.panels.host import CUE, DOOR, HOST
from kayfabe.web.panels.log import LOG, TICKER
from kayfabe.web.panels.moves import MOVES
from kayfabe.web.panels.prompt import PROMPT, TURN
from kayfabe.web.panels.sheet import CARDS, CAREER, ROSTER, SHEET
from kayfabe.web.panels.stage import STAGE

PANELS = (
    *(TURN, STAGE, TICKER, PROMPT, SIGNING, BACKSTAGE, MOVES, RINGSIDE, DOCK),
    *(COMMENTARY, CUE, DOOR, HOST),
    *(SHEET, CAREER, CARDS),
    *(ROSTER, LOG),
)

SCREEN = Screen("play", "panels/page.html", PANELS, PLAYERS, inputs=lambda _: {"glossary": handbook().glossary})
