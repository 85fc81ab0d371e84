"""Runs schemathesis against a throwaway server on loopback: with no seat, then as the demo promotion's Creative.

pipx install schemathesis
.venv/bin/python scripts/fuzz.py [more options for `schemathesis run`]
"""

import json
import re
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

from kayfabe.journal import Folder

KAYFABE = [sys.executable, "-m", "kayfabe"]
LIFTED = ("promotions", "foundings_per_hour", "guesses_per_minute", "joins_per_minute", "commands_per_minute")


def real_names(data: Path, code: str) -> str:
    """Settings that make paths name things that exist, so that requests get past "not found"."""
    with Folder(data).open(code) as journal:
        state = journal.table().state
    who = next(iter(state.wrestlers))
    names = {"code": code, "who": who, "wrestler": who, "title": next(iter(state.titles)), "number": 1}
    return "[parameters]\n" + "".join(f'"path.{name}" = {json.dumps(value)}\n' for name, value in names.items())


def fuzz(scratch: Path) -> int:
    data, settings = scratch / "data", scratch / "schemathesis.toml"
    said = subprocess.check_output([*KAYFABE, "demo", "--data", data], encoding="utf-8")
    ((code, token),) = re.findall(r"/r/(\w+)/key#(\S+)", said)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    serve = [*KAYFABE, "serve", "--no-open", "--host=127.0.0.1", f"--port={port}", f"--data={data}"]
    run = ["schemathesis", "--config-file", str(settings), "run", f"http://127.0.0.1:{port}/openapi.json"]
    run += ["--checks=not_a_server_error", "--wait-for-schema=60", "--request-timeout=60", *sys.argv[1:]]
    run.append("--exclude-path-regex=/discord|/sharing")  # They reach outside services.
    # Replacing Creative's links would sign the fuzzer out.
    as_creative = [f"--header=Authorization: Bearer {token}", "--exclude-name=DELETE /api/rooms/{code}/links"]
    failed = 0
    with subprocess.Popen([*serve, *(f"--limit={name}=1000000" for name in LIFTED)]) as server:
        try:
            for names, options in (("", []), (real_names(data, code), as_creative)):
                settings.write_text(names, "utf-8")
                failed |= subprocess.run([*run, *options], cwd=scratch).returncode
        finally:
            server.terminate()
    return failed


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(fuzz(Path(folder)))
