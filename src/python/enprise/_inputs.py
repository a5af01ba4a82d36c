"""The paths and file objects that a scan or a review is given."""

import io
import os
from collections.abc import Callable, Iterable
from typing import Any

from enprise._types import Files

_CHUNK_BYTES = 1 << 19
_STDIN_NAME = "-"


class Inputs:
    """Checks each at once, so that a wrong one raises at the call and not in the middle of a loop."""

    def __init__(self, files: Files) -> None:
        is_one = isinstance(files, str | bytes | bytearray) or hasattr(files, "read")
        self._files: list[Any] = list(files) if isinstance(files, Iterable) and not is_one else [files]
        self.named = [_named(file) for file in self._files]

    def read(self, index: int) -> bytes:
        chunk = _reader(self._files[index])(_CHUNK_BYTES)
        if not isinstance(chunk, bytes | bytearray | memoryview):
            raise TypeError(f"a file object must give bytes, not {type(chunk).__name__}")
        return bytes(chunk)


def _named(file: object) -> str | tuple[str]:
    """Return a path, or the name of a file object in a tuple."""
    if isinstance(file, io.TextIOBase):
        raise TypeError("a file object must give bytes: open it with 'rb', or use io.BytesIO")
    if hasattr(file, "read") and not isinstance(file, str):
        name = getattr(file, "name", None)
        return (name if isinstance(name, str) and name else _STDIN_NAME,)
    if not isinstance(file, str | os.PathLike):
        raise TypeError(f"a file must be a path or a binary file object, not {type(file).__name__}")
    path = os.fsdecode(file)
    os.stat(path)  # It raises if nothing is there.
    return path


def _reader(file: Any) -> Callable[[int], object]:
    """On a pipe or a socket, `read` would wait for a whole chunk."""
    has_own_read1 = getattr(type(file), "read1", None) not in (None, io.BufferedIOBase.read1, io.BytesIO.read1)
    read: Callable[[int], object] = file.read1 if has_own_read1 else file.read
    return read
