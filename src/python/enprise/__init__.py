"""Is the king in check, by which pieces, what can be captured, and what wins? Answers with their reasons.

>>> import enprise
>>> enprise.Position("rook e4 king e8").status
'check'

Results are the JSON objects of the `enprise` command as dicts, and keywords are its flags.
"""

from enprise import _native
from enprise._errors import Error, InputWarning
from enprise._files import exercises, review, scan
from enprise._native import Move, Position
from enprise._practice import Attempt, exercise, lessons
from enprise._reports import analyse, analyse_many, explain

__all__ = [
    "Attempt",
    "Error",
    "InputWarning",
    "Move",
    "Position",
    "analyse",
    "analyse_many",
    "exercise",
    "exercises",
    "explain",
    "lessons",
    "review",
    "scan",
]
__version__: str = _native.VERSION
