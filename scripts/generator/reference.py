"""The pages of docs/reference: every public name, with what its header says of it."""

import re
import sys
from itertools import groupby
from pathlib import Path
from typing import Iterator

from . import makers
from .api import Alias, Api, Callback, Declaration, Enum, Function, Macro, Struct
from .comments import Passage, members, passages
from .text import file_of, wrapped

# Each page's file, title and headers.
PAGES = [
    ("basics.md", "Basics", "base.h real.h results.h jobs.h"),
    ("shapes.md", "Shapes", "shapes.h makers.h boxes.h outline.h pixel_mask.h"),
    ("tests.md", "Tests", "collide.h pair.h distance.h turning.h"),
    ("searches.md", "Searches", "workspace.h grid.h cast.h nearest.h entities.h"),
    ("movement.md", "Tiles and movement", "direction.h tiles.h mover.h crowd.h"),
    ("world.md", "Worlds and bodies", "world.h bodies.h body_mover.h queries.h draw.h"),
    ("relationships.md", "Relationships", "relationships.h response.h events.h"),
    ("tiled.md", "The Tiled loader", "tiled.h"),
]
NOTICE = "<!-- Written by scripts/generate, from the headers. -->"
NAME = r"\b(?:graze|GRAZE)_\w+|\b\w+\.h\b"


def heading(passage: Passage) -> str:
    return ", ".join(each.name for each in passage.declarations)


def member_names(declared: Declaration) -> list[str]:
    if isinstance(declared, Struct):
        return [field.name for field in declared.fields]
    return list(declared.constants) if isinstance(declared, Enum) else []


def signature(declared: Declaration) -> str:
    if isinstance(declared, Callback):
        return wrapped(f"typedef {declared.prototype};")
    if isinstance(declared, Function):
        return wrapped(f"{declared.prototype};")
    if isinstance(declared, Alias):
        return f"typedef {declared.type.declare(declared.name)};"
    if isinstance(declared, Macro):
        is_formula = declared.parameters or "GRAZE_" in declared.body or "sizeof" in declared.body
        body = "..." if is_formula else declared.body
        return f"#define {declared.name}{declared.parameters} {body}"
    return f"typedef struct {declared.name} {declared.name};"


class Reference:
    def __init__(self, api: Api) -> None:
        self.twins = {maker.name: makers.twin(maker) for maker in makers.makers(api)}
        written = [each for each in api.functions if each not in self.twins.values()]
        declarations: list[Declaration] = [*api.types, *written, *api.inlines, *api.macros]
        self.passages: dict[str, list[Passage]] = {}  # by header
        self.links: dict[str, str] = {}  # by the name of a header or of a declaration
        for page, _, headers in PAGES:
            for header in headers.split():
                self.read(page, header, [each for each in declarations if each.header == header])
        for header in {each.header for each in declarations} - self.passages.keys():
            sys.exit(f"{__file__} must give {header} a page")

    def read(self, page: str, header: str, declarations: list[Declaration]) -> None:
        folder = Path("tiled/include/graze" if header == "tiled.h" else "include/graze")
        self.passages[header] = list(passages((folder / header).read_text(), declarations))
        self.links[header] = self.anchor(page, header)
        for passage in self.passages[header]:
            link = self.anchor(page, heading(passage))
            for each in passage.declarations:
                names = [each.name, *(each.constants if isinstance(each, Enum) else [])]
                names += [self.twins[each.name].name] if each.name in self.twins else []
                self.links |= dict.fromkeys(names, link)

    def anchor(self, page: str, title: str) -> str:
        """As GitHub makes it. A macro and a function whose names differ in case share a stem."""
        stem = page + "#" + re.sub(r"[^\w-]", "", title.lower().replace(" ", "-"))
        return f"{stem}-1" if stem in self.links.values() else stem

    def link(self, name: str) -> str:
        return f"[`{name}`]({self.links[name]})" if name in self.links else f"`{name}`"

    def linked(self, text: str) -> str:
        """Marks up the names that are not in code already."""
        return re.sub(
            rf"`[^`]*`|(?m:^    .*)|({NAME})",
            lambda found: self.link(found[1]) if found[1] else found[0], text,
        )

    def table(self, passage: Passage, title: str, names: list[str]) -> Iterator[str]:
        rows = list(members(passage.code))
        shown = {word for declaration, _ in rows for word in re.findall(r"\w+", declaration)}
        for name in set(names) - shown:
            sys.exit(f"the reference cannot find {name} in {heading(passage)}")
        yield f"| {title} | meaning |\n| --- | --- |"
        for declaration, comment in rows:
            if not re.search(r"\breserved", declaration):
                yield f"| `{declaration}` | {self.linked(comment)} |"

    def entry(self, passage: Passage) -> Iterator[str]:
        first = passage.declarations[0]
        comment = [self.linked(passage.comment)] if passage.comment else []
        yield f"### {heading(passage)}"
        if names := member_names(first):
            title = "constant" if isinstance(first, Enum) else "field"
            yield from [*comment, "\n".join(self.table(passage, title, names))]
            return
        twins = [self.twins[each.name] for each in passage.declarations if each.name in self.twins]
        code = "\n".join(map(signature, [*passage.declarations, *twins]))
        yield f"```c declarations\n{code}\n```"
        yield from comment

    def page(self, title: str, headers: str) -> str:
        parts = [NOTICE, f"# {title}", "A part of [the reference](README.md)."]
        for header in headers.split():
            parts.append(f"## {header}")
            for passage in self.passages[header]:
                is_entry = bool(passage.declarations)
                parts += self.entry(passage) if is_entry else [self.linked(passage.comment)]
        return "\n\n".join(parts) + "\n"

    def index(self) -> str:
        names = sorted((name for name in self.links if not name.endswith(".h")), key=str.lower)
        return file_of(
            NOTICE,
            "\n# Reference\n",
            "This has every public name. [The manual](../../README.md#the-manual) shows them in "
            "use.\n",
            "- Include `<graze/graze.h>` alone, and for the Tiled loader `<graze/tiled.h>` too.",
            f"- Start a struct from {self.link('GRAZE_DEFAULTS')}. Its reserved fields, which are "
            "not shown, must be zero.",
            "- A function that returns a struct is inline. For other languages it has an exported "
            "twin, such as\n  `graze_make_box`, which writes the struct to `made`.",
            "\n| page | headers |\n| --- | --- |",
            (f"| [{title}]({page}) | {', '.join(map(self.link, headers.split()))} |"
             for page, title, headers in PAGES),
            (f"\n## {letter}\n\n" + ",\n".join(map(self.link, group))
             for letter, group in groupby(names, lambda name: name[len("graze_")].upper())),
        )


def pages(api: Api) -> dict[str, str]:
    """The text of each, by its path."""
    reference = Reference(api)
    texts = {page: reference.page(title, headers) for page, title, headers in PAGES}
    texts["README.md"] = reference.index()
    return {f"docs/reference/{page}": text for page, text in texts.items()}
