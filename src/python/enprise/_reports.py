"""Reports on positions that the caller has at hand."""

import json
from collections.abc import Iterable

from enprise import _native
from enprise._types import AnyPosition, Result, Size, Words


def analyse(
    position: AnyPosition,
    *,
    tactics: bool = False,
    fields: Words | None = None,
    why: str | None = None,
    nodes: int | None = None,
    solve: bool = False,
    size: Size | None = None,
    turn: str | None = None,
) -> Result:
    """Return the JSON object of a position, which is anything that `Position` takes.

    `tactics` adds the keys `tactic`, `danger`, `advice` and `ending`, from searches of `nodes` each. `solve` does too,
    and also solves endings of four pieces. `fields`, such as `["status", "tactic.uci"]`, chooses the keys, and only
    those are worked out. `why` adds what bears on a square.
    """
    options = dict(tactics=tactics, fields=fields, why=why, nodes=nodes, solve=solve, size=size, turn=turn)
    result: Result = json.loads(_native.analyse(position, options))
    return result


def analyse_many(
    positions: Iterable[AnyPosition],
    *,
    tactics: bool = False,
    fields: Words | None = None,
    nodes: int | None = None,
    solve: bool = False,
    size: Size | None = None,
    turn: str | None = None,
    threads: int | None = None,
) -> list[Result]:
    """Return what `analyse` gives for each position, in order. It works on all cores, or on that many `threads`.

    The first position that is rejected raises an `Error`, which names its index.
    """
    options = dict(tactics=tactics, fields=fields, nodes=nodes, solve=solve, size=size, turn=turn, threads=threads)
    return _native.analyse_many(positions, options)


def explain(
    position: AnyPosition,
    *,
    tactics: bool = True,
    why: str | None = None,
    flip: bool = False,
    nodes: int | None = None,
    solve: bool = False,
    size: Size | None = None,
    turn: str | None = None,
) -> str:
    """Return the whole text report of a position: the board, check, what wins and what can be captured.

    `flip` shows Black's side. The other keywords are those of `analyse`. The wording may change with a release.
    """
    options = dict(tactics=tactics, why=why, flip=flip, nodes=nodes, solve=solve, size=size, turn=turn)
    return _native.explain(position, options)
