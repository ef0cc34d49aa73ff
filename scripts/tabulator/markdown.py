"""Figures as the manual writes them, and the tables that hold them."""

import re
from collections.abc import Callable

Row = list[str]
Table = list[Row]

MARKED_TABLE = re.compile(r"^(<!-- figures: ([\w-]+) -->\n\n)((?:\|.*\n)*)", re.MULTILINE)


def ratio(value: float) -> str:
    return f"{value:.{2 if value < 0.995 else 1 if value < 19.95 else 0}f}"


def duration(ns: float) -> str:
    scale, unit = (1e6, "ms") if ns >= 999500 else (1e3, "µs") if ns >= 999.5 else (1, "ns")
    return f"{ratio(ns / scale)} {unit}"


def code(name: str) -> str:
    return f"`{name}`"


def render(table: Table) -> str:
    """Columns that hold only figures are set right."""
    head, *rows = table
    of_figures = [
        all(re.fullmatch(r"([\d.,/ ]|[nµm]s)*", row[column]) for row in rows)
        for column in range(len(head))
    ]
    rule = ["---:" if right else "---" for right in of_figures]
    return "".join(f"| {' | '.join(row)} |\n" for row in [head, rule, *rows])


def rewrite(page: str, fill: Callable[[str, Table], Table]) -> str:
    """Replaces the table under each "<!-- figures: NAME -->" by fill(NAME, its rows)."""

    def refill(found: re.Match[str]) -> str:
        lines = found[3].splitlines()[2:]
        rows = [[cell.strip() for cell in line.strip("|").split("|")] for line in lines]
        return found[1] + render(fill(found[2], rows))

    return MARKED_TABLE.sub(refill, page)
