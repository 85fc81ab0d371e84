"""Players get the operating system's randomness, and tests get a seed."""

import subprocess
import sys

from kayfabe.engine import chance
from tests.support.seeded import SEED_FILE, Follower


def test_the_shipped_dice_are_the_operating_systems():
    probe = "import kayfabe.cli, kayfabe.web.server.site, kayfabe.engine.chance as it; print(type(it.source).__name__)"
    assert subprocess.check_output([sys.executable, "-c", probe], text=True).strip() == "SystemRandom"


def test_a_seed_gives_the_same_luck_whatever_was_drawn_before(monkeypatch, tmp_path):
    monkeypatch.setenv(SEED_FILE, str(file := tmp_path / "seed"))
    monkeypatch.setattr(chance, "source", Follower())

    def draws(seed):
        file.write_text(seed, "utf-8")
        return [chance.system_dice() for _ in range(10)], chance.fresh_rng().random()

    first, other, again = map(draws, ("a", "b", "a"))
    assert first == again != other


def test_two_servers_deal_one_test_the_same_surprises(server, start_server):
    def roster(each):
        room = each.seed()
        room.creative.ok("POST", "/quick-start", players=4)
        return [wrestler.name for wrestler in room.table().state.wrestlers.values()]

    assert roster(server) == roster(start_server()) != roster(server)
