"""What the tests of faults share."""

import asyncio
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from typer.testing import CliRunner

from kayfabe.cli import app


def kayfabe(*words):
    return CliRunner().invoke(app, [str(word) for word in words])


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def tamper(file, sql):
    with closing(sqlite3.connect(file, isolation_level=None)) as db:
        return db.execute(sql).fetchall()


def run_async(coroutine):
    """On a thread of its own, since Playwright may be keeping an event loop on this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()
