"""Runs the docs' `pycon` blocks. As a script it needs only enprise, and so checks a fresh install."""

import doctest
import os
import re
import sys
from pathlib import Path

import enprise

DOCS = Path(__file__).resolve().parents[2] / "docs"


def blocks(language, page="python.md"):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)


def sessions_pass():
    text = "\n".join([enprise.__doc__, *blocks("pycon"), *blocks("pycon", "../README.md")])
    test = doctest.DocTestParser().get_doctest(text, {}, "python.md", None, 0)
    failed, attempted = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS).run(test)
    return failed == 0 and attempted > 10


if __name__ == "__main__":
    os.chdir(DOCS / "examples")
    sys.exit(0 if sessions_pass() else 1)
