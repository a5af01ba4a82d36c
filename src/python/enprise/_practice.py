"""Exercises, the course, and an attempt at an exercise."""

import json

from enprise import _native
from enprise._types import AnyPosition, BoardMove, Result, Size


def exercise(
    position: AnyPosition, *, nodes: int | None = None, size: Size | None = None, turn: str | None = None
) -> Result | None:
    """Return the exercise in a position, if it makes a fair one: few moves are right, and the reason can be told."""
    result: Result | None = json.loads(_native.exercise(position, dict(nodes=nodes, size=size, turn=turn)))
    return result


def lessons() -> list[Result]:
    """Return the built-in course in its order. Each lesson has a `name`, a `title`, its `text` and its `exercises`."""
    result: list[Result] = json.loads(_native.lessons())
    return result


class Attempt:
    """One go at an exercise. It marks each answer, and after a right move plays the defence."""

    def __init__(self, exercise: Result, *, nodes: int | None = None) -> None:
        self._attempt = _native.Attempt(json.dumps(exercise), dict(nodes=nodes))

    @property
    def fen(self) -> str:
        """The position in which the solver is now to move, or in which the exercise has ended."""
        return self._attempt.fen()

    @property
    def is_over(self) -> bool:
        """Whether the exercise has been played to its end."""
        return self._attempt.is_over()

    def answer(self, answer: str | _native.Move | BoardMove) -> Result:
        """Mark a move, or the squares that the task asks for. Return its `grade`, `reply`, `text` and `finished`.

        The grade is `right`, `good` or `wrong`. An illegal move raises an `Error`, and is no wrong answer.
        """
        result: Result = json.loads(self._attempt.answer(answer))
        return result

    def hint(self) -> str:
        """Give the answer away in steps, one for each call: the idea, the piece, the move."""
        return self._attempt.hint()
