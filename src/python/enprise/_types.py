"""The types of arguments and results."""

from collections.abc import Collection, Iterable
from os import PathLike
from typing import Any, Protocol, TypeAlias

from enprise._native import Position


class Board(Protocol):
    """What is used of a python-chess `Board`."""

    def fen(self) -> str: ...


class BoardMove(Protocol):
    """What is used of a python-chess `Move`."""

    def uci(self) -> str: ...


class BinaryFile(Protocol):
    """A file object that gives bytes."""

    def read(self, size: int, /) -> bytes: ...


AnyPosition: TypeAlias = str | Position | Board
Size: TypeAlias = str | int | tuple[int, int]
Shard: TypeAlias = str | tuple[int, int]
Words: TypeAlias = str | Collection[str]
Path: TypeAlias = str | PathLike[str]
Files: TypeAlias = Path | BinaryFile | Iterable[Path | BinaryFile]
Result: TypeAlias = dict[str, Any]
