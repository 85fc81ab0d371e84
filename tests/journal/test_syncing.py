import pytest

from kayfabe.journal.syncing import sync_tool
from tests.support.faults import eventually
from tests.support.server import Server


@pytest.mark.parametrize(
    ("path", "tool"),
    [
        ("Dropbox/wrestling", "Dropbox"),
        ("Dropbox (Personal)/a/b", "Dropbox"),
        ("OneDrive - Acme/Documents/kayfabe", "OneDrive"),
        ("Library/CloudStorage/GoogleDrive-me/kayfabe", "Google Drive"),
        ("Library/Mobile Documents/com~apple~CloudDocs/kayfabe", "iCloud Drive"),
        ("Library/Application Support/kayfabe", None),
        ("not-dropboxing/kayfabe", None),
    ],
)
def test_a_sync_tool_is_known_by_its_folders_name(tmp_path, path, tool):
    assert sync_tool(tmp_path / path) == tool


def test_or_by_its_marker_but_not_by_its_settings_in_a_home_folder(tmp_path):
    (tmp_path / ".dropbox").mkdir()
    assert sync_tool(tmp_path / "games" / "kayfabe") is None
    (tmp_path / "games" / ".stfolder").mkdir(parents=True)
    assert sync_tool(tmp_path / "games" / "kayfabe") == "Syncthing"


def test_the_terminal_and_creative_are_warned(tmp_path):
    (tmp_path / "Dropbox").mkdir()
    server = Server(tmp_path / "Dropbox").start()
    try:
        eventually(lambda: "managed by Dropbox" in server.output)
        assert "managed by Dropbox" in server.seed().creative.get("transfer").text
    finally:
        server.kill()
