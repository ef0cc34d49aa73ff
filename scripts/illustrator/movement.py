"""The rules for tile maps, and the options of the mover."""

from typing import Any, Iterator, Sequence

from .geometry import SAMPLE_POINTS, contact_panel, show_push
from .library import NULL, ask, call, column, constant_name, ffi, graze, new, output
from .panel import SAMPLES, Panel, vector
from .shapes import Point, Shape, box, polygon, view

HERO = box(-8, 0, 8, 24)  # about its feet
FLOOR = box(10, 10, 190, 20)
CELL = 40


def move(solids: Sequence[Shape], shape: Shape, at: Point, by: Point, **options: float) -> Any:
    character = new("character", shape=shape.fields, x=at[0], y=at[1], dx=by[0], dy=by[1])
    scenery = new("scenery", solids=view(solids))
    return ask("move", scenery, character, new("move_options", **options))


def walk(
    solids: Sequence[Shape], shape: Shape, at: Point, steps: Sequence[Point], **options: float
) -> list[Any]:
    """The result of each step."""
    results = []
    for step in steps:
        results.append(move(solids, shape, at, step, **options))
        at = results[-1].x, results[-1].y
    return results


def show_way(panel: Panel, shape: Shape, start: Point, results: Sequence[Any]) -> Panel:
    way = [start, *((each.x, each.y) for each in results)]
    panel.shapes("before", shape.moved(*start))
    panel.line("way", (shape.moved(*at).centre for at in way))
    panel.shapes("subject", shape.moved(*way[-1]))
    return panel.says(f"ends at {vector(*way[-1])}")


def raised(results: Sequence[Any], *flags: int) -> str:
    """The first of these flags that any of the results has."""
    found = (flag for flag in flags if any(each.flags & flag for each in results))
    return next((constant_name("move_flag", flag) for flag in found), "no flag")


def steps_on_floor(results: Sequence[Any]) -> str:
    count = sum(bool(each.flags & graze.GRAZE_ON_FLOOR) for each in results)
    return f"on a floor in {count} of {len(results)} steps"


def modes() -> Iterator[Panel]:
    start, (dx, dy) = (30, 80), (130, -100)
    for mode in range(graze.GRAZE_MODE_X_THEN_Y + 1):
        # A share of the move ends at a point of the whole move's way.
        parts = [(dx * k / 10, dy * k / 10) for k in range(11)]
        if mode == graze.GRAZE_MODE_X_THEN_Y:
            parts = [(dx, 0), (dx, dy)]
        options = {"mode": mode, "elasticity": mode == graze.GRAZE_MODE_BOUNCE}
        panel = Panel(constant_name("move_mode", mode), FLOOR)
        panel.arrow("wish", HERO.moved(*start).centre, 0.88 * dx, 0.88 * dy)
        results = [move([FLOOR], HERO, start, part, **options) for part in parts]
        yield show_way(panel, HERO, start, results)


def standing() -> Iterator[Panel]:
    hill = [FLOOR, polygon((10, 20), (170, 20), (10, 100))]
    for title, stands in [("Pressed down on a slope", 0), ("With stand_on_slopes", 1)]:
        results = walk(hill, HERO, (58, 80), [(0, -5)] * 30, stand_on_slopes=stands)
        yield show_way(Panel(title, *hill), HERO, (58, 80), results)
    for title, snap in [("Running down it", 0), ("With snap 4", 4)]:
        results = walk(hill, HERO, (58, 80), [(5, -1)] * 20, stand_on_slopes=1, snap=snap)
        panel = show_way(Panel(title, *hill), HERO, (58, 80), results)
        yield panel.says(steps_on_floor(results))


def step_up() -> Iterator[Panel]:
    for height, limit in [(12, 0), (12, 14), (24, 14)]:
        solids = [FLOOR, box(80, 20, 135, 20 + height)]
        results = walk(solids, HERO, (30, 20), [(4, -1)] * 35, step_up=limit)
        panel = Panel(f"A ledge of {height}, step_up {limit}", *solids)
        show_way(panel, HERO, (30, 20), results)
        yield panel.says(raised(results, graze.GRAZE_STEPPED, graze.GRAZE_HIT_WALL))


def nudge() -> Iterator[Panel]:
    ledge, gap = [box(20, 60, 100, 76)], [box(10, 60, 102, 85), box(118, 60, 190, 85)]
    for title, solids, start, step, steps in [
        ("Clipping a ceiling", ledge, (103, 10), (0, 4), 20),
        ("Pressed past a gap", gap, (25, 36), (7, 3), 21),
    ]:
        for limit in (0, 6):
            results = walk(solids, HERO, start, [step] * steps, nudge=limit)
            panel = show_way(Panel(f"{title}, nudge {limit}", *solids), HERO, start, results)
            yield panel.says(raised(results, graze.GRAZE_NUDGED, graze.GRAZE_HIT_CEILING))


def tile(kind: int, count: int = 0, coordinates: Sequence[float] = (), **flags: int) -> Any:
    return new("tile", kind=kind, count=count, coordinates=column(coordinates), **flags)[0]


def tile_map(cells: Sequence[int], *tiles: Any, x: float = 20, y: float = 10) -> Any:
    """One row of cells. The id 0 is empty, and the tiles follow."""
    return ask("tile_map_create", new(
        "tile_map_desc", columns=len(cells), rows=1, origin_x=x, origin_y=y,
        cell_width=CELL, cell_height=CELL, cell_bits=32,
        cells=ffi.cast("uint8_t *", column(cells, "uint32_t")),
        tiles=column([{}, *tiles], "graze_tile"), tile_count=len(tiles) + 1,
    ))


def map_contact(panel: Panel, tiles: Any, shape: Shape, **options: int) -> Panel:
    hits = output("hits", 1, "nx ny depth")
    call("tile_map_contact", tiles, view([shape]), new("tile_options", **options), hits)
    return show_push(panel, shape, hits.nx[0], hits.ny[0], hits.depth[0])


def cell(index: int) -> Shape:
    return box(20, 10, 20 + CELL, 10 + CELL).moved(index * CELL, 0)


def seams() -> Iterator[Panel]:
    sunk = box(78, 34, 108, 70)
    yield contact_panel("Against one tile alone", sunk, cell(2))
    floor = tile_map([1] * 4, tile(graze.GRAZE_TILE_FULL))
    yield map_contact(Panel("Against the map", *map(cell, range(4))), floor, sunk)


def slope_modes() -> Iterator[Panel]:
    corners = [(0, 0), (CELL, 0), (CELL, CELL)]
    ramp = tile(graze.GRAZE_TILE_POLYGON, 3, [value for corner in corners for value in corner])
    hill = tile_map([0, 1, 2, 2], ramp, tile(graze.GRAZE_TILE_FULL))
    for mode in (graze.GRAZE_SLOPES_STANDARD, graze.GRAZE_SLOPES_PLATFORMER):
        solids = polygon(*corners).moved(cell(1).x0, cell(1).y0), cell(2), cell(3)
        panel = Panel(constant_name("slope_mode", mode), *solids)
        yield map_contact(panel, hill, box(68, 18, 92, 54), slopes=mode)


def one_way() -> Iterator[Panel]:
    cloud = tile(graze.GRAZE_TILE_BOXES, 1, [0, 28, CELL, CELL], one_way=graze.GRAZE_PLUS_Y,
                 droppable=1)
    scenery = new("scenery", map=tile_map([1] * 4, cloud, y=25))
    for title, y, dy, drops in [
        ("Falling on to it", 92, -85, 0), ("Jumping through it", 7, 85, 0),
        ("Falling, with drop_through", 92, -85, 1),
    ]:
        hero = new("character", shape=HERO.fields, x=80, y=y, dx=40, dy=dy, drop_through=drops)
        panel = Panel(title, box(20, 53, 180, 65))
        yield show_way(panel, HERO, (hero.x, y), [ask("move", scenery, hero, NULL)])


def flips() -> Iterator[Panel]:
    flag = tile(graze.GRAZE_TILE_BOXES, 2, [0, 0, 8, 40, 8, 24, 28, 40])
    for name in ("", "GRAZE_FLIP_X", "GRAZE_FLIP_Y", "GRAZE_FLIP_DIAGONAL"):
        flipped = tile_map([1 | getattr(graze, name, 0) & 0xFFFFFFFF], flag, x=80, y=25)
        held, panel = output("pairs", len(SAMPLES)), Panel(name or "No flip")
        call("tile_map_pick", flipped, SAMPLE_POINTS, NULL, held)
        panel.shapes("wish", box(0, 0, CELL, CELL).moved(80, 25))
        panel.pixels(held.a[0:held.count])
        yield panel


PICTURES = (modes, standing, step_up, nudge, seams, slope_modes, one_way, flips)
