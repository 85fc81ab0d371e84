"""What one flipped bit in a promotion's file costs. Run `python benchmarks/flipped_bits.py [FLIPS]`."""

import shutil
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

from moving import played

from kayfabe.engine.model.seats import CREATIVE
from kayfabe.journal import Damaged, Folder, StorageError


def contents(folder: Folder, code: str) -> object:
    with folder.open(code) as journal:
        journal.check()
        settings = [journal.setting(name) for name in ("name", "locked")]
        return journal.entries(), journal.table().state, journal.blobs(), journal.all_keys(), settings


def outcome(folder: Folder, code: str, sound: object) -> str:
    try:
        return "no effect" if contents(folder, code) == sound else "CHANGED UNNOTICED"
    except Damaged:
        pass
    repair = folder.repair(code)
    if contents(folder, code) == sound:
        return "repaired whole"
    return "lost something, and said so" if repair.losses() else "LOST SOMETHING UNNOTICED"


def main(flips: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder, rng = Folder(Path(scratch, "sound")), Random(1)
        code = folder.create(played(3), blobs={"face": rng.randbytes(30_000)})
        with folder.open(code) as journal:
            for _ in range(8):
                journal.issue(CREATIVE)
            journal.save_setting("locked", "yes")
            journal.back_up()
        sound, data = contents(folder, code), journal.path.read_bytes()
        bits = rng.sample(range(len(data) * 8), flips)
        for title, left_out in (("With a backup", ()), ("With none", ("backups",))):
            outcomes: Counter[str] = Counter()
            for bit in bits:
                copy = Folder(Path(scratch, "copy"))
                shutil.copytree(folder.path, copy.path, ignore=shutil.ignore_patterns(*left_out))
                flipped = bytearray(data)
                flipped[bit // 8] ^= 1 << bit % 8
                copy.open(code).path.write_bytes(flipped)
                try:
                    outcomes[outcome(copy, code, sound)] += 1
                except StorageError as problem:
                    outcomes[f"refused as {type(problem).__name__}"] += 1
                shutil.rmtree(copy.path)
            print(f"{title}: {', '.join(f'{count} {what}' for what, count in outcomes.most_common())}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 200)
