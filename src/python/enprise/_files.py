"""Scans and reviews of files, as lazy iterators."""

import json
import sys
import warnings
from collections.abc import Collection, Generator

from enprise import _native
from enprise._errors import Error, InputWarning
from enprise._inputs import Inputs
from enprise._types import Files, Path, Result, Shard, Size, Words


def scan(
    files: Files,
    *,
    only: Words | Collection[Words] | None = None,
    not_: Words | None = None,
    theme: Words | None = None,
    player: Words | None = None,
    letters: str | None = None,
    rating: tuple[int, int] | None = None,
    ply: int | str | None = None,
    replay: bool = False,
    tactics: bool = False,
    nodes: int | None = None,
    solve: bool = False,
    fields: Words | None = None,
    keep: Words | None = None,
    limit: int | None = None,
    shard: Shard | None = None,
    input: str | None = None,
    size: Size | None = None,
    turn: str | None = None,
    threads: int | None = None,
    strict: bool = False,
) -> Generator[Result, None, None]:
    """Yield the JSON object of each matching position in a file, a folder, a binary file object, or a list of them.

    It reads FEN, EPD, CSV, JSON Lines, PGN and grids, compressed or not. The keywords are the flags of
    `enprise scan`. `only=["fork", "pin"]` wants either, and `only=[["fork"], ["pin"]]` both. With `fields`, each result
    is a flat row, in which the values of `keep` stand beside the fields; without, they are under the key `kept`.

    A bad record is an `InputWarning`, or with `strict` an `Error`. Closing or dropping the iterator stops its threads.
    """
    filters = dict(only=only, not_=not_, theme=theme, player=player, rating=rating, ply=ply, limit=limit, shard=shard)
    reading = dict(replay=replay, letters=letters, input=input, size=size, turn=turn, threads=threads)
    columns = dict(tactics=tactics, nodes=nodes, solve=solve, fields=fields, keep=keep)
    inputs = Inputs(files)
    return _results(_native.scan(inputs.named, {**filters, **reading, **columns}), inputs, strict)


def review(
    files: Files,
    *,
    player: Words | None = None,
    letters: str | None = None,
    theme: Words | None = None,
    by_player: bool = False,
    engine: Path | None = None,
    no_evals: bool = False,
    nodes: int | None = None,
    solve: bool = False,
    limit: int | None = None,
    shard: Shard | None = None,
    input: str | None = None,
    size: Size | None = None,
    threads: int | None = None,
    strict: bool = False,
) -> Generator[Result, None, None]:
    """Yield each mistake in some games, as the JSON object of the position after it, with the key `mistake`.

    With `by_player`, yield one row for each player instead, to which `limit` does not apply. The keywords are the flags
    of `enprise review`. Files, bad records and threads are treated as in `scan`.
    """
    filters = dict(player=player, theme=theme, limit=limit, shard=shard, letters=letters, by_player=by_player)
    work = dict(engine=engine, no_evals=no_evals, nodes=nodes, solve=solve, input=input, size=size, threads=threads)
    inputs = Inputs(files)
    return _results(_native.review(inputs.named, {**filters, **work}), inputs, strict)


def exercises(
    files: Files,
    *,
    player: Words | None = None,
    letters: str | None = None,
    theme: Words | None = None,
    rating: tuple[int, int] | None = None,
    nodes: int | None = None,
    limit: int | None = None,
    size: Size | None = None,
    threads: int | None = None,
    strict: bool = False,
) -> Generator[Result, None, None]:
    """Yield the exercises that `enprise practise` would set: of games' mistakes, of puzzles, and of positions.

    Each is a dict for `Attempt`. Files, bad records and threads are treated as in `scan`.
    """
    options = dict(player=player, theme=theme, rating=rating, nodes=nodes, limit=limit, size=size, threads=threads)
    inputs = Inputs(files)
    return _results(_native.exercises(inputs.named, {**options, "letters": letters}), inputs, strict)


def _results(run: _native.Run, inputs: Inputs, strict: bool) -> Generator[Result, None, None]:
    try:
        while (step := run.step()) is not None:
            if isinstance(step, int):
                run.supply(step, inputs.read(step))
                continue
            for item in _loaded(step) if isinstance(step, list) else [step]:
                if isinstance(item, dict):
                    yield item
                else:
                    _tell(item, strict)
    finally:
        # A traceback keeps `run` alive, so its threads are stopped here.
        run.close()


def _loaded(objects: list[str]) -> list[Result | Error]:
    try:
        results: list[Result | Error] = json.loads(f"[{','.join(objects)}]")
    except (ValueError, RecursionError):
        # JSON Lines can hold values to keep that Python refuses, such as a number of 5000 digits.
        if len(objects) == 1:
            return [Error(f"A kept value is too large or too deep for Python: {objects[0][:200]}")]
        return [result for text in objects for result in _loaded([text])]
    return results


def _tell(fault: Error | InputWarning, strict: bool) -> None:
    if strict and isinstance(fault, Error):
        raise fault
    caller = sys._getframe(1)
    caller = caller.f_back or caller
    warning = InputWarning(str(fault), fault.hint, fault.file, fault.line)
    # Unlike `warn`, this keeps no register of its messages, which would grow with the file.
    warnings.warn_explicit(
        warning, InputWarning, caller.f_code.co_filename, caller.f_lineno, caller.f_globals.get("__name__")
    )
