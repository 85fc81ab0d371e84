"""Seeds the dice, bots and surprises of each test, here and in its servers, from the test's name and `--luck`."""

from random import Random

import pytest

from kayfabe.engine import chance
from tests.support.seeded import SEED_FILE


def pytest_addoption(parser):
    parser.addoption("--luck", default="0", help="Another seed for every test's dice, bots and surprises.")
    parser.addoption("--every-set", action="store_true", help="Play every set of stipulations.")


@pytest.fixture(scope="session", autouse=True)
def _seed_file(tmp_path_factory, pytestconfig):
    file = tmp_path_factory.mktemp("luck") / "seed"
    file.write_text(luck := pytestconfig.getoption("luck"), "utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(SEED_FILE, str(file))
        patch.setattr(chance, "source", Random(luck))
        yield file


@pytest.fixture(autouse=True)
def _seeded(_seed_file, request):
    seed = f"{request.config.getoption('luck')} {request.node.nodeid}"
    _seed_file.write_text(seed, "utf-8")
    chance.source.seed(seed)
