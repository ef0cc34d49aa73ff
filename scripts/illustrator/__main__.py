"""The program behind scripts/pictures. It runs in the root of the checkout."""

import sys
from pathlib import Path

from . import geometry, laws, level, movement, worlds
from .panel import picture


def main(arguments: list[str]) -> None:
    folder = Path("docs/pictures")
    drawn = {
        folder / f"{draw.__name__.replace('_', '-')}.svg": picture(list(draw()))
        for topic in (geometry, movement, laws, worlds, level)
        for draw in topic.PICTURES
    }
    found = {path: path.read_text() for path in folder.glob("*.svg")}
    stale = sorted(path for path in drawn | found if drawn.get(path) != found.get(path))
    if stale and arguments == ["--check"]:
        sys.exit("These are stale; run scripts/pictures:\n    " + "\n    ".join(map(str, stale)))
    for path in stale:
        if path in drawn:
            path.write_text(drawn[path])
        else:
            path.unlink()


main(sys.argv[1:])
