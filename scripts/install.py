"""Makes .venv hold Kayfabe, and does nothing if it already does. `dev` adds the test tools.

Prints the folder of its programs. It needs only the standard library, so that every system's launcher can run it.
"""

import hashlib
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if sys.platform == "win32" else "bin")
LOCK = ROOT / "requirements.lock"
BUNDLE = ROOT / "src/kayfabe/web/static/bundle"


def fingerprint() -> str:
    """Of all that an install depends on. That includes its place, which it remembers."""
    client = [file for file in (ROOT / "client").rglob("*") if "generated" not in file.relative_to(ROOT).parts]
    digest = hashlib.sha256()
    for file in sorted([ROOT / "pyproject.toml", LOCK, ROOT / "package-lock.json", *filter(Path.is_file, client)]):
        digest.update(bytes(file) + file.read_bytes())
    return digest.hexdigest()


def succeeds(*command: str | Path) -> bool:
    return subprocess.run(command, cwd=ROOT, stdout=sys.stderr).returncode == 0


def main(extra: str = "") -> None:
    if not VENV.is_dir() and not succeeds(sys.executable, "-m", "venv", VENV):
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit(1)
    stamp, wanted = VENV / f"installed-{extra or 'play'}", fingerprint()
    if not (stamp.is_file() and stamp.read_text("utf-8") == wanted and BUNDLE.is_dir()):
        print("Installing Kayfabe in .venv. This needs the internet, and takes a minute or two ...", file=sys.stderr)
        pip = (PROGRAMS / "python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
        if not succeeds(*pip, "--constraint", LOCK.name, "--editable", f".[{extra}]" if extra else "."):
            sys.exit("Kayfabe could not be installed. Check the internet connection, and try again.")
        stamp.write_text(wanted, "utf-8")
    print(PROGRAMS.as_posix())


if __name__ == "__main__":
    main(*sys.argv[1:])
