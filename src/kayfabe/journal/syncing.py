"""Noticing a data folder that a sync tool manages. Such a tool copies a database and its log at different moments."""

import re
from pathlib import Path

_BY_NAME = {
    "Dropbox": r"dropbox( \(.*\)|-.*)?|.* dropbox",
    "OneDrive": r"onedrive( ?-.*)?",
    "Google Drive": r"google ?drive(-.*)?|my drive|shared drives",
    "iCloud Drive": r"icloud ?drive|mobile documents",
    "Nextcloud": r"nextcloud\d*",
    "ownCloud": r"owncloud\d*",
    "a sync tool": r"cloudstorage|box sync|pcloud ?drive|megasync|seafile|synologydrive|proton drive",
}
_BY_MARKER = {"Dropbox": ".dropbox.cache", "Syncthing": ".stfolder", "Resilio Sync": ".sync/ID"}


def sync_tool(folder: Path) -> str | None:
    """The name of the tool that syncs this folder, if any, judged by its parents' names and marker files."""
    for each in (folder := folder.resolve(), *folder.parents):
        named = (tool for tool, pattern in _BY_NAME.items() if re.fullmatch(pattern, each.name, re.IGNORECASE))
        marked = (tool for tool, marker in _BY_MARKER.items() if any(each.glob(marker)))
        if tool := next(named, None) or next(marked, None):
            return tool
    return None


def sync_warning(folder: Path) -> str | None:
    if (tool := sync_tool(folder)) is None:
        return None
    return (
        f"The data folder seems to be managed by {tool}, which can damage a promotion by copying it during play. "
        "Stop the server, move the folder elsewhere and name it with --data. Exports and backups are safe to sync."
    )
