"""The `enprise` command."""

import os
import signal
import sys

from enprise import _native


def main() -> int:
    """Run the program in a process that is as the binary's would be."""
    _restore_signals()
    _restore_locale()
    _open_closed_streams()
    return _native.main(["enprise", *sys.argv[1:]])


def _restore_signals() -> None:
    # Python's handler would only make a note of Ctrl-C. One that the parent ignores stays ignored.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    if hasattr(signal, "SIGXFSZ"):
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL)


def _restore_locale() -> None:
    # Under LANG=C, Python sets this variable (PEP 538), and a terminal without UTF-8 would then get glyphs.
    if sys.flags.utf8_mode and os.environ.get("LC_CTYPE") == "C.UTF-8":
        del os.environ["LC_CTYPE"]


def _open_closed_streams() -> None:
    # As Rust does before its own main, so that no file that is opened later takes the place of one.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if stream is None:
            os.open(os.devnull, os.O_RDWR)


if __name__ == "__main__":
    sys.exit(main())
