"""What the package raises and warns of. The extension finds these classes by their names."""

from collections.abc import Sequence
from typing import Any


class Error(Exception):
    """The base of every error of potentia."""


class RequestError(Error, ValueError):
    """The keyword arguments do not fit the problem."""


class InputError(Error, ValueError):
    """The input is at fault.

    `file` and `line` say where; they are "" and 0 if that is not known. `arcs` has the arcs at
    fault, as pairs of vertices.
    """

    def __init__(self, message: str, file: str = "", line: int = 0, positions: Sequence[int] = ()):
        super().__init__(message)
        self.file = file
        self.line = line
        self.arcs: list[tuple[Any, Any]] = []
        self._positions = positions


class CycleError(InputError):
    """The graph has a cycle that the problem cannot have."""

    @property
    def cycle(self) -> list[Any]:
        """Its vertices, in walking order."""
        return [tail for tail, _ in self.arcs]


class ConflictError(InputError):
    """The constraints cannot all hold."""


class LimitError(InputError):
    """A size or a number is past a limit."""


class UnsupportedError(InputError):
    """The variant cannot take this input. The message names one that can."""


class ProofError(Error):
    """An answer failed its check, so a solver is at fault and not the input."""


class Caution(UserWarning):
    """The input may not have been read as it was meant, or the answer promises less than usual."""
