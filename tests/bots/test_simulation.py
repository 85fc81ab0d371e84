import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from kayfabe.bots import league
from kayfabe.cli import app
from kayfabe.rules.checking import read_pack
from kayfabe.simulation import short_run, simulate
from kayfabe.simulation.figures import Ratio
from tests.bots.tables import OVERPOWERED


def kayfabe(*args):
    return CliRunner().invoke(app, [str(arg) for arg in args])


@pytest.mark.parametrize(
    ("args", "ways"),
    [
        (("--bonus", 0), (15, 15, 6)),
        (("--bonus", -2), (26, 9, 1)),
        (("--bonus", 1, "--momentum", 2), (3, 12, 21)),
        (("--bonus", 0, "--put-over"), (0, 15, 21)),
    ],
)
def test_odds_are_exact(args, ways):
    assert json.loads(kayfabe("odds", *args, "--json").stdout) == {
        tier: count / 36 for tier, count in zip(("botch", "partial", "full"), ways, strict=True)
    }
    assert f"{ways[2]}/36" in kayfabe("odds", *args).stdout


def test_a_seed_gives_the_same_bytes_whatever_the_jobs_and_the_hash_seed():
    def output(jobs, hash_seed):
        command = [sys.executable, "-m", "kayfabe", "simulate", "--episodes", "12", "--seed", "7", "--players", "3"]
        environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
        return subprocess.run([*command, "--json", "--jobs", jobs], capture_output=True, check=True, env=environment)

    one = output("1", "1")
    assert one.stdout == output("2", "2").stdout
    figures = json.loads(one.stdout)
    assert (figures["episodes"], figures["stuck"], figures["last_resorts"], figures["seasons"]) == (12, 0, 0, 2)
    assert figures["commands"] > figures["matches"] > 12
    assert sum(each["episodes"] for each in figures["gimmicks"].values()) > 24
    assert b"12/12" in one.stderr


def test_an_overpowered_gimmick_is_flagged_in_the_report(tmp_path):
    (pack := tmp_path / "pack.yaml").write_text(OVERPOWERED, encoding="utf-8")
    report = tmp_path / "report.html"
    done = kayfabe("simulate", "--episodes", 30, "--players", 3, "--jobs", 1, "--pack", pack, "--report", report)
    assert done.exit_code == 0 and "Flagged: The <Demigod> is well above" in done.stdout
    html = report.read_text(encoding="utf-8")
    assert "The &lt;Demigod&gt; is well above" in html and "<Demigod>" not in html
    assert "<svg" in html and "http" not in html and "<script" not in html


def test_a_short_run_gives_a_verdict():
    found = short_run([read_pack(OVERPOWERED.encode())], "demigod")
    assert found.verdict == "The <Demigod> looks too strong." and not found.stuck
    assert found.gimmick.advances.mean > found.field["advances"]
    assert found.gimmick.moves["bask"].uses > found.episodes


def test_bad_input_is_named(tmp_path):
    (pack := tmp_path / "pack.yaml").write_text(OVERPOWERED.replace("[bask]", "[bosk]"), encoding="utf-8")
    for args, said in (
        (("--pack", pack), "bosk"),
        (("--pack", tmp_path / "missing.yaml"), "missing.yaml"),
        (("--report", tmp_path / "nowhere" / "report.html"), "folder does not exist"),
        (("--episodes", 0), "episodes"),
    ):
        done = kayfabe("simulate", *args)
        assert done.exit_code == 2 and said in done.stderr


def test_a_stuck_episode_is_counted_and_the_run_goes_on(monkeypatch):
    monkeypatch.setattr(league, "MOST_COMMANDS", 5)
    report = simulate(3, 1)
    assert (report.episodes, report.stuck, len(report.problems), report.gimmicks) == (3, 3, 3, {})


def test_an_interval_goes_by_seasons_and_not_by_episodes():
    short, long = Ratio(), Ratio()
    for audience in (1, 2, 3):
        short.add(audience, 1)
        long.add(10 * audience, 10)
    # Means of 1, 2 and 3 have a standard error of 0.577, and t is 4.303.
    assert long.estimate() == short.estimate()
    assert long.estimate().high == pytest.approx(2 + 4.303 * 0.57735, abs=0.001)
