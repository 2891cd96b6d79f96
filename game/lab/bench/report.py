"""Results as tables, printed for people or as JSON lines."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from rich import box, console
from rich import table as rich_table


@dataclass(frozen=True)
class Table:
    """Rows that share their keys. The values are plain JSON values, already rounded."""

    title: str
    rows: Sequence[Mapping[str, object]]
    note: str = ""

    def column(self, key: str) -> list[Any]:
        return [row[key] for row in self.rows]

    def where(self, **values: object) -> "Table":
        return replace(self, rows=[row for row in self.rows if values.items() <= row.items()])


def show(tables: Iterable[Table], as_json: bool) -> None:
    for table in tables:
        if as_json:
            for row in table.rows:
                print(json.dumps({"table": table.title, **row}), flush=True)
        else:
            _print_table(table)


def _print_table(table: Table) -> None:
    grid = rich_table.Table(title=table.title, box=box.SIMPLE_HEAD, title_justify="left", title_style="bold")
    for key, value in table.rows[0].items():
        justify: console.JustifyMethod = "left" if isinstance(value, str) else "right"
        grid.add_column(key.replace("_", " "), justify=justify, overflow="fold")
    for row in table.rows:
        grid.add_row(*("–" if value is None else str(value) for value in row.values()))
    screen = console.Console(markup=False, highlight=False, emoji=False)
    screen.print(grid)
    if table.note:
        screen.print(table.note + "\n")
