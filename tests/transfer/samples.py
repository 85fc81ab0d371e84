"""What the tests move in and out."""

import io
from pathlib import Path

from PIL import Image

from kayfabe.engine.history.facts import Said
from kayfabe.engine.model.seats import CREATIVE
from kayfabe.engine.table import Table
from kayfabe.transfer.roster_reading import read_roster
from tests.support.random_play import RandomPlay

ROSTER_FILE = Path(__file__).with_name("roster.csv")
ROSTER = ROSTER_FILE.read_text("utf-8")
PACK = {
    "format": 1,
    "id": "ours",
    "name": "Ours",
    "stats": {"real": "Grit"},
    "gimmicks": {"mime": {"name": "The Mime", "stats": {"look": 2}, "base": 2, "injury_boxes": 2}},
}
PORTRAIT = "0123456789abcdef"
REGRETTED = "Words that should never have been typed"


def picture(size=32, kind="WEBP"):
    Image.new("RGB", (size, size), "gold").save(buffer := io.BytesIO(), kind)
    return buffer.getvalue()


def import_roster(table, data=ROSTER, **args):
    recruits = read_roster(data.encode() if isinstance(data, str) else data, table.state).recruits
    return table.do(CREATIVE, "import_roster", wrestlers=list(recruits.values()), **args)


def signed(data=ROSTER):
    table = Table.new("Rust Belt Wrestling")
    table.do(CREATIVE, "save_pack", pack=PACK)
    import_roster(table, data)
    return table


def played_promotion(seed=1, episodes=2):
    """Entries and blobs, as `Folder.create` takes them.

    It has players, a pack, a portrait, secrets, finished Episodes, a struck line, and a match that is under way.
    """
    play = RandomPlay(seed, players=0, npws=1, packs=[PACK])
    import_roster(play.table)
    play.do("add_npw", name="The Mystery Partner", hidden=True)
    play.do("set_portrait", "baron_ledger", portrait=PORTRAIT)
    play.do("set_appearance", "baron_ledger", traits={"mask": "wings"})
    for _ in range(episodes):
        play.episode(matches=1)
    play.do("start_episode")
    play.settle()
    play.do("start_now", "segment", who=["baron_ledger"])
    said = play.table.do(CREATIVE, "say", line=REGRETTED)
    play.do("strike", line=next(fact.id for fact in said.facts if isinstance(fact, Said)))
    play.settle()
    play.book([])
    for _ in range(4):
        play.step()
    return play.journal, {PORTRAIT: picture()}
