"""Laying out generated code."""

import textwrap
from typing import Iterable


def wrapped(line: str, width: int = 100) -> str:
    """Breaks a long declaration after its commas."""
    margin = line[: len(line) - len(line.lstrip())]
    unbreakable = line.lstrip().replace(" ", "\0").replace(",\0", ", ")
    filled = textwrap.fill(
        unbreakable, width, initial_indent=margin, subsequent_indent=margin + "    ",
        break_long_words=False,
    )
    return filled.replace("\0", " ")


def file_of(*parts: str | Iterable[str]) -> str:
    """Each part is a line, or lines."""
    lines = (line for part in parts for line in ([part] if isinstance(part, str) else part))
    return "\n".join(lines) + "\n"


def c_file(purpose: str, *parts: str | Iterable[str]) -> str:
    comment = textwrap.fill(
        f"Written by scripts/generate. {purpose} */", 100,
        initial_indent="/* ", subsequent_indent=" * ",
    )
    return file_of(comment, "/* clang-format off */", *parts)


def c_header(guard: str, purpose: str, *parts: str | Iterable[str]) -> str:
    return c_file(purpose, f"#ifndef {guard}", f"#define {guard}", "", *parts, "", "#endif")
