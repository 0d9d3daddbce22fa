"""pandas tables and dicts, as CSV, so that they are read by the rules of any other table."""

import csv
import io
import re
from collections.abc import Iterable, Mapping
from decimal import Decimal
from numbers import Real
from typing import Any

from ._core import Source
from ._errors import InputError, RequestError
from ._names import Names, tidy


class Tables:
    """Writes the tables of one request, whose numbers have that decimal mark."""

    def __init__(self, names: Names, mark: str):
        self._names = names
        self._mark = mark

    def _cell(self, value: object) -> str:
        text = self._names.text(value)
        if text.startswith("'") and value in self._names:
            # A side file's reader takes '=x for =x, guarded against a spreadsheet.
            return re.sub("^(?='+[-=+@])", "'", text)
        if self._mark != "." and isinstance(value, Real | Decimal):
            return text.replace(".", self._mark)
        return text

    def _source(self, name: str, header: Iterable[object], rows: Iterable[Iterable[str]]) -> Source:
        text = io.StringIO()
        writer = csv.writer(text, quoting=csv.QUOTE_ALL)
        writer.writerow(map(self._cell, header))
        writer.writerows(rows)
        return Source(name, text.getvalue().encode())

    def from_frame(self, name: str, frame: Any) -> Source:
        """A missing value is an empty cell."""
        columns = (
            ["" if gap else self._cell(value) for value, gap in zip(cells.array, cells.isna())]
            for _, cells in frame.items()
        )
        return self._source(name, frame.columns, zip(*columns))

    def from_rows(self, name: str, rows: list[Mapping[str, Any]]) -> Source:
        header = list({column: None for row in rows for column in row})
        cells = ([row.get(column) for column in header] for row in rows)
        texts = (["" if it is None else self._cell(it) for it in row] for row in cells)
        return self._source(name, header, texts)

    def from_dict(self, name: str, key_role: str, role: str, given: Any) -> Source:
        """A row for each key. Its value has `role`, or is a dict of columns. A Series will do."""
        rows = []
        for key, value in entries(given):
            if not isinstance(value, Mapping):
                if not role:
                    raise RequestError(f"{name.strip('<>')} takes a dict of columns for each key")
                value = {role: value}
            cells = {column: self._cell(it) for column, it in value.items() if it is not None}
            rows.append((self._cell(key), cells))
        header = list({column: None for _, cells in rows for column in cells})
        header = header or [role]
        return self._source(
            name,
            [key_role, *header],
            ([key, *(cells.get(column, "") for column in header)] for key, cells in rows),
        )

    def recall_vertices(self, name: str, values: Iterable[Any]) -> None:
        """Notes the values that the library has read as vertices, so that results can have them."""
        # All are spelt first, as they were written: a value that is noted would lend its name.
        for value, text in [(value, tidy(self._cell(value))) for value in values]:
            try:
                other = self._names.add(value, text)
            except TypeError:
                raise InputError(f"{name}: {value!r} cannot be a vertex", name) from None
            if other != value or self._names.text(value) != text:
                twin = other if other != value else self._names.vertex(self._names.text(value))
                fault = f"{twin!r} and {value!r} may be one vertex or two; make them alike"
                raise InputError(f"{name}: {fault}, or give a list of arcs", name)


def entries(given: Any) -> Iterable[tuple[Any, Any]]:
    """Of a dict or a Series, in which a missing value is None."""
    if isinstance(given, Mapping):
        return given.items()
    # An array keeps the precision of a float32.
    keys = given.index.array if given.index.dtype.kind == "f" else given.index
    return zip(keys, (None if gap else it for it, gap in zip(given.array, given.isna())))


def with_index(frame: Any, is_matrix: bool) -> Any:
    """An index counts as a column if it has a name, or holds the labels of a matrix."""
    if is_matrix:
        # The labels of a MultiIndex are tuples.
        frame = frame.copy(deep=False)
        frame.index, frame.columns = frame.index.to_flat_index(), frame.columns.to_flat_index()
        return frame.rename_axis(index="").reset_index(allow_duplicates=True)
    names = [it for it in frame.index.names if it is not None and it not in frame.columns]
    return frame.reset_index(names) if names else frame


def vertices_in(frame: Any, is_matrix: bool, facts: list[tuple[str, str]]) -> Iterable[Any]:
    """The values at the ends of arcs. `facts` tell the role of each column, this table's first."""
    if is_matrix:
        yield from [*frame.iloc[:, 0], *frame.columns[1:]]
    roles = dict(reversed(facts))
    if not is_matrix and not roles.get("header", "").startswith("line"):
        raise RequestError("columns takes the headers of a pandas table, not positions")
    for position, (_, cells) in enumerate(frame.items(), 1):
        if re.search(" is the (from|to|material|product)$", roles.get(f"column {position}", "")):
            # An array keeps the precision of a float32, and a list has Python's own integers.
            yield from cells.dropna().array if cells.dtype.kind == "f" else cells.dropna().tolist()
