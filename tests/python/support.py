"""The binary that results are compared with, and ways to watch a process."""

import json
import os
import subprocess
import sys
import textwrap
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BINARY = Path(os.environ.get("ENPRISE_BINARY", ROOT / "target/debug/enprise")).resolve()
# Only a test that fails waits this long.
DEADLINE = 120
# With the largest budget, its search takes many minutes.
CROWDED = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
MOST_NODES = 1_000_000_000


def binary(*arguments):
    return subprocess.run([BINARY, *arguments], capture_output=True, encoding="utf-8", timeout=DEADLINE)


def binary_objects(*arguments):
    done = binary(*arguments, "--format", "json")
    assert done.stdout, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def python(script, *arguments, **options):
    """Runs a script in an interpreter of its own."""
    command = [sys.executable, "-c", textwrap.dedent(script), *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=DEADLINE, **options)


def enprise_threads():
    """On Linux. A thread's name is set a moment after it starts."""

    def name(task):
        try:
            return (task / "comm").read_text()
        except OSError:
            return None

    return sum(name(task) == "enprise\n" for task in Path("/proc/self/task").iterdir())


def comes_true(condition):
    deadline = time.monotonic() + DEADLINE
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.01)
    return True
