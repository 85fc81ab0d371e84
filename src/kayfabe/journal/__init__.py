"""Where promotions are kept: one SQLite file each, so that damage to one leaves the rest alone.

Everything here is synchronous, raises only `StorageError`, and may be used while a server runs::

    folder = Folder(path)
    code = folder.create(entries, blobs={"portrait.webp": data})
    with folder.open(folder.find("Rust Belt Wrestling").code) as journal:
        table = journal.table()
        history = journal.entries()

Only the server appends to a journal that it may have open.
"""

from kayfabe.journal.errors import Damaged, Full, InUse, NotFound, StorageError, TooNew, Unwritable
from kayfabe.journal.folder import Folder, Listing, is_code
from kayfabe.journal.journal import Journal, stamped
from kayfabe.journal.keys import Key
from kayfabe.journal.reports import Repair

__all__ = [
    "Damaged", "Folder", "Full", "InUse", "Journal", "Key", "Listing", "NotFound", "Repair", "StorageError", "TooNew",
    "Unwritable", "is_code", "stamped",
]  # fmt: skip
