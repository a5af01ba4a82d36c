"""What is raised, and what is warned of."""


class _Fault(Exception):
    hint: str | None
    """A sentence that suggests what to write instead. The message ends with it."""
    file: str | None
    """The name of the input, if the fault is in one."""
    line: int | None
    """The first line of the record."""

    def __init__(self, message: str, hint: str | None = None, file: str | None = None, line: int | None = None) -> None:
        super().__init__(message)
        self.hint, self.file, self.line = hint, file, line


class Error(_Fault, ValueError):
    """Text that was rejected. The message names the cause and its place; `hint`, `file` and `line` may be None."""

    __module__ = "enprise"


class InputWarning(_Fault, UserWarning):
    """A bad record that was passed over, or a note on an input. It has `hint`, `file` and `line`, as `Error` does."""

    __module__ = "enprise"
