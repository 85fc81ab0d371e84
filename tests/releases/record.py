"""Saves what this release writes, for every later one to open: `python -m tests.releases.record`.

Run it just before a release. Once a version is out, its folder never changes.
"""

import json
import shutil
import tempfile
from pathlib import Path
from random import Random

from kayfabe.bots import hosted
from kayfabe.engine.history.facts import Said
from kayfabe.engine.model.bracket import Bracket
from kayfabe.engine.model.forms import Command
from kayfabe.engine.model.seats import CREATIVE, Seat
from kayfabe.engine.table import Table
from kayfabe.journal import Folder
from kayfabe.simulation import careers
from kayfabe.transfer.promotions import export_promotion
from tests.releases import surface
from tests.support.league import League
from tests.transfer.samples import played_promotion

SHEET = "name player npw hidden status gimmick role moves look power real work audience momentum injuries advances heat"


def facts(entries, blobs):
    """What a group would miss. If a field is renamed, change this function and never the JSON."""
    table = Table(entries)
    state = table.state
    found = {
        "name": state.promotion.name,
        "episode": state.episode.number,
        "on_air": state.episode.on_air,
        "players": {key: player.name for key, player in state.players.items()},
        "wrestlers": {
            key: {field: getattr(each, field) for field in SHEET.split()} for key, each in state.wrestlers.items()
        },
        "titles": {title.name: title.holders for title in state.titles.values()},
        "packs": [pack.id for pack in state.packs],
        "match": state.match and {"sides": state.match.sides, "control": state.match.control},
        "lines_said": sum(isinstance(fact, Said) for entry in entries for fact in entry.facts),
        "portraits": {each.id: len(blobs[each.portrait]) for each in state.wrestlers.values() if each.portrait},
    }
    return json.loads(json.dumps(found))


def league():
    """A named finale, a tournament under way, an announced match, a contract, and a promo."""
    cup = League(5)
    cup.do("save_title", "_new", name="Crown", holders=["a"])
    cup.do("list_show", "new", episode=4, name="Last Stand", finale=True)
    cup.do("hold", "title", title="crown")
    cup.tournament("b", "c", "d", "e", title="crown", prize="shot")
    cup.table.do(cup.seat("b"), "post", text="That crown is mine.")
    semifinal = cup.plan_tie(2)
    cup.do("announce", cup.plan_tie(3).id)
    cup.start()
    cup.run(semifinal, semifinal.cast[0])
    cup.do("angle", "contract", who="c", name="The Golden Ticket")
    return cup.entries


def career():
    """Four nights of a solo career, in the second edition."""
    entries, seat = hosted.solo(rng := Random(2), "Player", edition="second")
    careers.play_on(Table(entries, dice=careers.seeded_dice(rng), on_entry=entries.append), [seat], rng, 4)
    return entries


def story(entries):
    """As `facts`, with what leagues and careers add."""
    state = Table(entries).state
    return facts(entries, {}) | {
        "edition": state.promotion.edition,
        "shows": [each.name for each in state.league.listings.values()],
        "brackets": {each.name: len(Bracket(each).alive()) for each in state.league.tournaments.values()},
        "announced": len(state.league.announcements),
        "reserved": [each.title for each in state.office.holds],
        "contracts": [each.holder for each in state.contracts],
        "posts": [each.text for each in state.board.posts.values()],
        "stories": [each.shape for each in state.office.stories],
    }


def record(target):
    entries, blobs = played_promotion()
    target.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Folder(Path(scratch))
        with folder.open(folder.create(entries, blobs=blobs)) as journal:
            for command in (
                Command("save_title:_new", {"name": "Iron Crown", "holders": ["baron_ledger"]}),
                Command("add_player", {"name": "獣神 O'Neil"}, id="recorded"),
            ):
                journal.append(journal.table().decide(CREATIVE, command), CREATIVE, command.id)
            *_, player = journal.table().state.players
            tokens = {"creative": journal.issue(CREATIVE), "player": journal.issue(Seat("player", player=player))}
            (target / "export.kayfabe").write_bytes(export_promotion(journal))
            expected = {"tokens": tokens, "facts": facts(journal.entries(), blobs)}
        shutil.copyfile(journal.path, target / "promotion.sqlite3")
        expected["others"] = {}
        for name, played in (("league.kayfabe", league()), ("career.kayfabe", career())):
            with folder.open(folder.create(played)) as journal:
                (target / name).write_bytes(export_promotion(journal))
            expected["others"][name] = story(played)
    (target / "expected.json").write_text(json.dumps(expected, indent=1, ensure_ascii=False) + "\n", "utf-8")
    surface.record(target)


if __name__ == "__main__":
    record(Path(__file__).with_name(surface.VERSION))
