"""Proved answers, as the library gives them: numbers by its JSON keys, rows from its CSV."""

import csv
import datetime
import io
import os
import re
from collections.abc import Sequence
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any, cast

from . import _core
from ._errors import Error
from ._names import Names, Number, number_of

_VERTEX_COLUMNS = ("vertex", "item", "product", "limited_by")
_TEXT_COLUMNS = ("label", "unit", "description", "supplier", "action", "class")
# CSV has an apostrophe before text that a spreadsheet would take for a formula.
_GUARD = re.compile(r"^'(?=('*|\s*)[-=+@])")


def vertices_of(task: _core.Task, names: Names) -> Sequence[Any]:
    vertices = task.vertices()
    return vertices if isinstance(vertices, range) else list(map(names.vertex, vertices))


class Result:
    """An answer that the checker has proved.

    `remarks` are what the command would print beside it. `solve_s` and `check_s` are the seconds
    that the solver and the checker took.
    """

    _shown: tuple[str, ...] = ("rows",)

    def __init__(self, task: _core.Task, answer: _core.Answer, names: Names):
        self._task = task
        self._answer = answer
        self._names = names
        self.remarks = answer.remarks() + [f"cross-check: {it}" for it in answer.cross_check]
        self.solve_s = answer.solve_s
        self.check_s = answer.check_s

    @cached_property
    def vertices(self) -> Sequence[Any]:
        """In the order of the lists in the JSON answer."""
        return vertices_of(self._task, self._names)

    @cached_property
    def variant(self) -> str:
        """The method that found the answer."""
        return str(self._field("variant"))

    @cached_property
    def rows(self) -> list[dict[str, Any]]:
        """The table that the command prints. A number that is not whole is a float here."""
        header, *rows = self._table
        return [dict(zip(header, map(self._cell, header, row))) for row in rows]

    def to_pandas(self) -> Any:
        """`rows` as a DataFrame."""
        import pandas

        return pandas.DataFrame(self.rows, columns=self._table[0])

    def text(self, to: str) -> str:
        """The answer as "csv", "json" (with its certificate), "plain", "dot" or "svg"."""
        return self._task.write(self._answer, str(to)).decode(errors="replace")

    def write(self, path: str | os.PathLike[str], to: str | None = None) -> None:
        """Saves the answer, in the format that `to` or else the extension names."""
        Path(path).write_bytes(self._task.write(self._answer, to or Path(path).suffix[1:]))

    def _repr_svg_(self) -> str | None:
        """A notebook shows the text instead, if the graph is too large or there is no dot."""
        try:
            return self.text("svg")
        except Error:
            return None

    def __repr__(self) -> str:
        fields = (f"{name}={_brief(getattr(self, name))}" for name in self._shown)
        return f"{type(self).__name__}({', '.join(fields)})"

    def _field(self, key: str) -> Any:
        """None if the JSON answer has no such key."""
        return self._task.value(key, self._answer)

    def _by_vertex(self, key: str) -> dict[Any, Any]:
        return dict(zip(self.vertices, self._field(key) or ()))

    @cached_property
    def _table(self) -> list[list[str]]:
        return list(csv.reader(io.StringIO(self.text("csv"), newline="")))

    def _cell(self, column: str, text: str) -> Any:
        if not text:
            return None
        if column in _VERTEX_COLUMNS:
            is_number = isinstance(self.vertices, range) and text.isdigit()
            return int(text) if is_number else self._names.vertex(_GUARD.sub("", text))
        if column not in _TEXT_COLUMNS:
            if re.fullmatch(r"-?\d+", text):
                return number_of(text)
            if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
                return datetime.date.fromisoformat(text)
            if re.fullmatch(r"-?\d[-+.\de]*", text):
                return float(text)
        return text == "yes" if column == "late" else _GUARD.sub("", text)


def _brief(value: object) -> str:
    if isinstance(value, dict) and len(value) > 10:
        return repr(dict(islice(value.items(), 10)))[:-1] + ", ...}"
    if isinstance(value, list) and len(value) > 5:
        return repr(value[:5])[:-1] + ", ...]"
    return repr(value)


class Plan(Result):
    """What `requirements` returns. Orders, explanations and uses are in `rows`."""

    @cached_property
    def buy(self) -> dict[Any, Number]:
        """How much of each item to buy."""
        return self._by_vertex("buy")

    @cached_property
    def gross(self) -> dict[Any, Number]:
        """How much of each item is needed, before its stock is counted."""
        return self._by_vertex("gross")

    @cached_property
    def runs(self) -> dict[Any, Number]:
        """How many times each item's recipe is run."""
        return self._by_vertex("runs")

    @cached_property
    def unit_costs(self) -> dict[Any, Number]:
        """Of each item whose cost the prices settle."""
        return {item: cost for item, cost in self._by_vertex("unit_costs").items() if cost >= 0}

    @cached_property
    def spend(self) -> Number | None:
        """The cost of all that is bought and has a price. None without prices."""
        return cast(Number | None, self._field("spend"))

    @cached_property
    def exact(self) -> bool:
        """False if what a large loop feeds is rounded to 12 digits."""
        return bool(self._field("exact"))


class Ranking(Result):
    """What `rank` returns."""

    _shown = ("objective", "ranks")

    @cached_property
    def ranks(self) -> dict[Any, int]:
        """By vertex. The tail of an arc is above its head, unless `top_down` is given."""
        return self._by_vertex("ranks")

    @cached_property
    def highest(self) -> dict[Any, int]:
        """With `ranges`, each vertex's highest rank in any optimum of this height."""
        return self._by_vertex("highest")

    @cached_property
    def objective(self) -> Number:
        """The cost of the ranks."""
        return cast(Number, self._field("objective"))

    @cached_property
    def optimal(self) -> bool:
        """False if a heuristic found the ranks, and they are proved only to be feasible."""
        return bool(self._field("optimal"))

    @cached_property
    def reversed(self) -> list[tuple[Any, Any]]:
        """The arcs that were turned round, as they were given."""
        ends = map(self._task.ends, self._field("reversed") or ())
        return [(self.vertices[head], self.vertices[tail]) for tail, head in ends]


class Periods(Result):
    """What `periods` returns."""

    _shown = ("periods",)

    @cached_property
    def periods(self) -> dict[Any, Number]:
        """By vertex, the gcd of the lengths of the closed walks through it; -1 if there is none."""
        return self._by_vertex("periods")

    @cached_property
    def phases(self) -> dict[Any, Number]:
        """By vertex, the time within its period at which it is reached."""
        return self._by_vertex("phases")

    @cached_property
    def components(self) -> dict[Any, int]:
        """By vertex, the number of its strong component."""
        return self._by_vertex("components")

    @cached_property
    def classes(self) -> dict[Any, str]:
        """With `markov`, by state: "recurrent", "absorbing" or "transient"."""
        return self._by_vertex("classes")


class Pipeline(Result):
    """What `pipeline` returns."""

    _shown = ("stage_count", "clock", "registers", "stages")

    @cached_property
    def stages(self) -> dict[Any, int]:
        """By vertex, counted from 0."""
        return self._by_vertex("stages")

    @cached_property
    def stage_count(self) -> int:
        """How many stages there are."""
        return int(self._field("stage_count"))

    @cached_property
    def clock(self) -> Number:
        """No path inside a stage takes longer."""
        return cast(Number, self._field("clock"))

    @cached_property
    def registers(self) -> Number:
        """In bits."""
        return cast(Number, self._field("registers"))
