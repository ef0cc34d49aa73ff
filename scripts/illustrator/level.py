"""The level of the guide to Tiled, as the loader reads it."""

from pathlib import Path
from typing import Any, Iterator

from .library import NULL, allocate, call, column, ffi, graze, new, output
from .panel import SAMPLES, Panel
from .shapes import Point, box

ffi.cdef(Path("bindings/ffi/graze_tiled_ffi.h").read_text())
loader = ffi.dlopen("libgraze-tiled.so")


def on_page(x: float, y: float) -> Point:
    """The level has y down. This is its own inverse."""
    return x, 90 - y


def load(path: bytes, layer: bytes) -> Any:
    rule = {"layer": allocate("char[]", layer), "solid": 1}
    options = new("tiled_options", rules=column([rule], "graze_tiled_rule"), rule_count=1)
    level = allocate("graze_tiled_level **")
    if loader.graze_tiled_load(path, options, level, NULL):
        raise RuntimeError(f"cannot load {path!r}")
    return level[0]


def cave() -> Iterator[Panel]:
    level, panel = load(b"docs/guides/cave.tmx", b"Ground"), Panel("cave.tmx")
    x, y = map(column, zip(*(on_page(*sample) for sample in SAMPLES)))
    held = output("pairs", len(SAMPLES))
    points = new("shapes", kind=graze.GRAZE_POINT, count=len(SAMPLES), x0=x, y0=y)
    call("tile_map_pick", level.maps[0].map, points, NULL, held)
    panel.pixels(held.a[0:held.count])
    start, door = level.objects[0:2]
    panel.dot(*on_page(start.x, start.y))
    panel.shapes("other", box(*on_page(door.min_x, door.max_y), *on_page(door.max_x, door.min_y)))
    yield panel.says("the start, what is solid, the door")


PICTURES = (cave,)
