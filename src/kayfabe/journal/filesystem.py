"""What the system's accounts and network paths mean for a data folder."""

import os
import stat
import sys
from pathlib import Path, PurePath

_OURS = ("promotions", "backups", "server.lock", "address.txt", "owner-link.txt", "tunnel.log")


def hand_back(folder: Path) -> None:
    """Gives what root made in the folder to the folder's owner, such as a service's account. For root only.

    The owner could have put links there, so none is followed and no file with a second name is touched.
    """
    if sys.platform == "win32" or os.geteuid() != 0 or not folder.is_dir() or (owner := folder.stat()).st_uid == 0:
        return
    top = folder.resolve()
    for path, folders, files, descriptor in os.fwalk(top):
        if Path(path) == top:
            folders[:], files = ([name for name in names if name in _OURS] for names in (folders, files))
        for name in (*folders, *files):
            try:
                found = os.stat(name, dir_fd=descriptor, follow_symlinks=False)
                if found.st_uid == 0 and (stat.S_ISDIR(found.st_mode) or found.st_nlink == 1):
                    os.chown(name, owner.st_uid, owner.st_gid, dir_fd=descriptor, follow_symlinks=False)
            except FileNotFoundError:  # The server is running, and has just removed it.
                continue


def sqlite_uri(path: PurePath) -> str:
    """The URI that opens a resolved path, and never creates it."""
    uri = path.as_uri()
    # SQLite rejects the file://host/share that a Windows network path becomes, and takes file:////host/share.
    return f"{uri if uri.startswith('file:///') else uri.replace('file://', 'file:////', 1)}?mode=rw"
