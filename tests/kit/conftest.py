import pytest

from tests.kit.stage import Stage


@pytest.fixture
def stage(chromium, tmp_path):
    page = chromium.new_page(viewport={"width": 360, "height": 740}, reduced_motion="reduce")
    page.set_default_timeout(10_000)
    stage = Stage(page, tmp_path)
    yield stage
    page.close()
    assert stage.errors == []
