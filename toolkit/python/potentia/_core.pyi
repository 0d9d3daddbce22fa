from collections.abc import Sequence
from typing import Any, overload

class Source:
    @overload
    def __init__(self, name: str, text: bytes, /) -> None: ...
    @overload
    def __init__(
        self,
        name: str,
        count: int,
        names: list[str],
        tails: memoryview,
        heads: memoryview,
        is_directed: bool,
        values: memoryview | None,
        of_arcs: dict[str, list[str]],
        of_vertices: dict[str, list[str]],
        /,
    ) -> None: ...

class Option:
    name: str
    value: str
    help: str
    def names_a_file(self) -> bool: ...

class Answer:
    cross_check: list[str]
    solve_s: float
    check_s: float
    def remarks(self) -> list[str]: ...

class Task:
    def vertices(self) -> Sequence[str] | range: ...
    def ends(self, arc: int, /) -> tuple[int, int]: ...
    def facts(self) -> list[tuple[str, str]]: ...
    def warnings(self) -> list[str]: ...
    def notes(self) -> list[str]: ...
    def solve(self, variant: str, threads: str, cross_check: bool, /) -> Answer: ...
    def value(self, key: str, answer: Answer, /) -> Any: ...
    def write(self, answer: Answer, to: str, /) -> bytes: ...

class ProblemKind:
    options: list[Option]
    def require_variant(self, name: str, /) -> None: ...
    def load(
        self,
        input: bytes,
        more_inputs: list[bytes],
        settings: list[tuple[str, bytes]],
        in_memory: list[Source],
        /,
    ) -> Task: ...

def find_problem(name: str, /) -> ProblemKind: ...
