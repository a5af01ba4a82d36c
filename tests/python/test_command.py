"""The installed `enprise` command behaves as the binary does."""

import io
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pexpect
import pytest

from support import BINARY, CROWDED, DEADLINE, MOST_NODES

COMMAND = Path(sys.executable).with_name("enprise")


def outcome(command, typed=b""):
    done = subprocess.run(command, input=typed, capture_output=True, timeout=DEADLINE)
    return done.stdout, done.stderr, done.returncode


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ([], 1),
        (["--help"], 0),
        (["rook", "e4", "king", "e8"], 0),
        (["startpos", "--is", "check"], 3),
        (["--color=always", "--no-such-flag"], 2),
        ([b"\xff\x1b"], 1),
        (["scan", "games.pgn", "missing.pgn"], 1),
        (["review", "games.pgn", "--nodes=2000"], 0),
        (["gui", "--help"], 0),
    ],
)
def test_output_and_status(arguments, status):
    typed = b"pawn e4\nknigt d5\nrook f5\n"
    expected = outcome([BINARY, *arguments], typed)
    assert expected[2] == status
    assert outcome([COMMAND, *arguments], typed) == expected
    assert outcome([sys.executable, "-m", "enprise", *arguments], typed) == expected


@pytest.mark.parametrize(
    "line",
    ['"$0" scan long.fen | head -n 1', '"$0" scan games.pgn >&-', '"$0" <&-', '"$0" scan games.pgn >/dev/full'],
)
def test_closed_and_full_streams(line):
    Path("long.fen").write_text(f"{CROWDED}\n" * 20_000)
    assert outcome(["sh", "-c", line, COMMAND]) == outcome(["sh", "-c", line, BINARY])


def hear_ctrl_c():
    """A test run in the background inherits it as ignored."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def at_a_terminal(program, *arguments, language="C.UTF-8"):
    environment = {"TERM": "xterm", "HOME": os.getcwd(), "LANG": language, "NO_COLOR": "1"}
    options = {"env": environment, "encoding": "utf-8", "timeout": DEADLINE, "preexec_fn": hear_ctrl_c}
    return pexpect.spawn(str(program), list(arguments), **options)


def test_ctrl_c_at_the_prompt_drops_the_line():
    terminal = at_a_terminal(COMMAND)
    terminal.logfile_read = seen = io.StringIO()
    # Each prompt starts by turning on bracketed paste, once the terminal is raw.
    for keys in ["rook e4\r", "queen a1\x03", "king e8\r", "done\r"]:
        terminal.expect_exact("\x1b[?2004h")
        terminal.send(keys)
    terminal.expect(pexpect.EOF)
    assert terminal.wait() == 0
    assert "\n- king at e8" in seen.getvalue()
    assert re.search("check.*rook.*e4", seen.getvalue())
    assert "queen added" not in seen.getvalue()


@pytest.mark.parametrize(("language", "king"), [("C.UTF-8", "♚"), ("C", "k")])
def test_the_locale_chooses_the_glyphs(language, king):
    shown = [at_a_terminal(it, "R2/3/k2", "--no-tactics", language=language).read() for it in (COMMAND, BINARY)]
    assert shown[0] == shown[1]
    assert f" {king} " in shown[0]


@pytest.mark.parametrize(("command", "last_words"), [("scan", b""), ("review", b"stopped")])
def test_ctrl_c_ends_long_work(command, last_words):
    Path("game.pgn").write_text(f'1. e5 *\n\n[FEN "{CROWDED}"]\n\n1. Qxf6 Bxf6 *\n')
    arguments = [COMMAND, command, "game.pgn", f"--nodes={MOST_NODES}", "--theme=fork"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE, preexec_fn=hear_ctrl_c) as child:
        try:
            assert b"illegal" in child.stderr.readline()
            child.send_signal(signal.SIGINT)
            assert child.wait(DEADLINE) == -signal.SIGINT
        finally:
            child.kill()
        rest = child.stderr.read()
    assert last_words in rest if last_words else rest == b""
