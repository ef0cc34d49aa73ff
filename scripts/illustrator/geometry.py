"""The rules for shapes: touching, contact, sweeps, distance, casts, swings and sprites."""

import math
from dataclasses import replace
from typing import Any, Iterator

from .library import ANY_DISTANCE, NULL, ask, call, column, constant_name, graze, new, output
from .panel import SAMPLES, Panel, number, vector
from .shapes import ASSETS, Shape, box, capsule, circle, point, polygon, segment, sprite, view

SAMPLE_POINTS = new(
    "shapes", kind=graze.GRAZE_POINT, count=len(SAMPLES),
    x0=column(x for x, _ in SAMPLES), y0=column(y for _, y in SAMPLES),
)


def test(verb: str, a: Shape, b: Shape, **options: int) -> Any:
    return ask(f"shape_{verb}", a.c, b.c, ASSETS, new("options", **options))


def yes(answer: int) -> str:
    return "yes" if answer else "no"


def show_push(panel: Panel, shape: Shape, nx: float, ny: float, depth: float) -> Panel:
    panel.shapes("before", shape)
    panel.shapes("subject", shape.moved(nx * depth, ny * depth))
    panel.arrow("answer", shape.centre, nx * depth, ny * depth)
    return panel.says(f"normal {vector(nx, ny, 2)}, depth {number(depth)}" if depth else "no push")


def contact_panel(title: str, a: Shape, b: Shape) -> Panel:
    hit, panel = test("contact", a, b), Panel(title, b)
    show_push(panel, a, hit.nx, hit.ny, hit.depth).dot(hit.x, hit.y)
    return panel


def sweep_panel(title: str, a: Shape, b: Shape) -> Panel:
    hit, panel = test("sweep", a, b), Panel(title, b)
    panel.shapes("before", a)
    panel.arrow("wish", a.centre, a.dx, a.dy)
    panel.shapes("subject", a.at_time(hit.t if hit.outcome else 1))
    outcome = constant_name("outcome", hit.outcome)
    if not hit.outcome:
        return panel.says(outcome)
    panel.dot(hit.x, hit.y)
    panel.arrow("answer", (hit.x, hit.y), 22 * hit.nx, 22 * hit.ny)
    return panel.says(f"{outcome}, t = {number(hit.t, 2)}")


def touching() -> Iterator[Panel]:
    for title, a, b in [
        ("Circles that overlap", circle(80, 60, 30), circle(120, 60, 30)),
        ("Circles that only touch", circle(70, 60, 30), circle(130, 60, 30)),
        ("A point inside a box", point(90, 65), box(60, 30, 140, 90)),
        ("Segments that cross", segment(55, 30, 145, 90), segment(60, 90, 140, 30)),
    ]:
        panel = Panel(title, b)
        panel.shapes("subject", a)
        plain, with_option = (yes(test("overlap", a, b, touching=flag)) for flag in (0, 1))
        yield panel.says(f"overlap: {plain}; with touching: {with_option}")


def contains() -> Iterator[Panel]:
    crate = box(60, 30, 140, 90)
    for title, a, b in [
        ("A point on the min edge", crate, point(60, 60)),
        ("A point on the max edge", crate, point(140, 60)),
        ("A box flush with the max edge", crate, box(105, 45, 140, 75)),
        ("A point on a circle", circle(100, 60, 35), point(135, 60)),
    ]:
        panel = Panel(title, a)
        panel.shapes("subject", b)
        yield panel.says(f"contained: {yes(test('contains', a, b))}")


def contact() -> Iterator[Panel]:
    yield contact_panel("At a corner", circle(126, 68, 26), box(40, 15, 120, 60))
    yield contact_panel("On a shared face", box(90, 42, 160, 76), box(40, 15, 130, 60))
    yield contact_panel("One inside the other", circle(108, 55, 14), box(30, 15, 130, 100))
    yield contact_panel("A tie between x and y", box(100, 45, 140, 85), box(50, 15, 120, 65))


def sweep() -> Iterator[Panel]:
    floor, wall, tile = box(20, 15, 180, 40), box(130, 15, 165, 105), box(50, 15, 150, 55)
    yield sweep_panel("A face", circle(30, 80, 14).moving(150, -40), wall)
    yield sweep_panel("A corner", circle(30, 74, 18).moving(150, 0), box(120, 15, 165, 62))
    yield sweep_panel("No thickness", circle(30, 60, 12).moving(150, 0), segment(110, 15, 125, 105))
    yield sweep_panel("Overlapping at the start", circle(60, 46, 16).moving(100, 45), floor)
    yield sweep_panel("Sliding along", box(30, 40, 60, 70).moving(110, 0), floor)
    yield sweep_panel("Just reaching", box(30, 45, 60, 75).moving(70, 0), wall)
    yield sweep_panel("A ray along an edge", point(15, 55).moving(170, 0), tile)
    yield sweep_panel("A ray that leaves a surface", point(70, 55).moving(80, 45), tile)


def concave() -> Iterator[Panel]:
    ell = polygon((40, 15), (160, 15), (160, 45), (80, 45), (80, 105), (40, 105))
    slot = polygon((40, 8), (160, 8), (160, 75), (112, 75), (112, 20), (88, 20), (88, 75), (40, 75))
    yield contact_panel("Contact: in an inner corner", circle(88, 52, 20), ell)
    yield contact_panel("Contact: wedged in a slot", circle(100, 56, 15), slot)
    yield sweep_panel("Sweep: into the bay", circle(165, 95, 12).moving(-110, -45), ell)


def distance() -> Iterator[Panel]:
    bay = polygon((40, 15), (160, 15), (160, 100), (135, 100), (135, 35), (65, 35), (40, 100))
    for title, a, b in [
        ("Apart", circle(145, 85, 20), box(35, 15, 95, 55)),
        ("Boxes that face each other", box(125, 45, 170, 105), box(30, 15, 80, 80)),
        ("Overlapping", circle(120, 68, 28), box(40, 15, 115, 70)),
        ("In the bay of an outline", circle(102, 78, 12), bay),
    ]:
        gap, panel = ask("shape_distance", a.c, b.c, ASSETS, ANY_DISTANCE, NULL), Panel(title, b)
        panel.shapes("subject", a)
        show_gap(panel, gap.ax, gap.ay, gap.bx, gap.by)
        yield panel.says(f"distance {number(gap.distance)}")


def show_gap(panel: Panel, ax: float, ay: float, bx: float, by: float) -> None:
    panel.line("answer", [(ax, ay), (bx, by)])
    panel.dot(ax, ay)
    panel.dot(bx, by)


def grid_of(shapes: list[Shape]) -> Any:
    grid = ask("grid_create", len(shapes))
    call("grid_build", grid, view(shapes), NULL)
    return grid


def casts() -> Iterator[Panel]:
    targets = [circle(75, 52, 16), box(110, 45, 130, 100), capsule(150, 55, 168, 100, 7)]
    for title, function, cast in [
        ("A ray's first hit", "grid_cast", point(15, 30).moving(172, 60)),
        ("All of a ray's hits", "grid_cast_all", point(15, 30).moving(172, 60)),
        ("A box's first hit", "grid_cast", box(12, 80, 32, 100).moving(160, -10)),
    ]:
        hits, panel = output("hits", 3, "t nx ny x y"), Panel(title, *targets)
        call(function, grid_of(targets), view([cast]), NULL, NULL, hits)
        panel.shapes("before", cast)
        panel.arrow("wish", cast.centre, cast.dx, cast.dy)
        panel.shapes("subject", cast.at_time(hits.t[0]))
        for k in range(hits.count):
            panel.dot(hits.x[k], hits.y[k])
            panel.arrow("answer", (hits.x[k], hits.y[k]), 16 * hits.nx[k], 16 * hits.ny[k])
        yield panel.says("t = " + ", ".join(number(hits.t[k], 2) for k in range(hits.count)))


def nearest() -> Iterator[Panel]:
    asker = circle(90, 60, 8)
    others = [circle(152, 62, 38), circle(52, 86, 7), box(60, 10, 100, 22), circle(25, 40, 9)]
    for title, within in [("The nearest 3", ANY_DISTANCE), ("The nearest 3 within 30", 30)]:
        gaps, panel = output("gaps", 3, "distance ax ay bx by"), Panel(title, *others)
        call("grid_nearest", grid_of(others), view([asker]), NULL, 3, within, NULL, gaps)
        panel.shapes("subject", asker)
        for k in range(gaps.count):
            show_gap(panel, gaps.ax[k], gaps.ay[k], gaps.bx[k], gaps.by[k])
        yield panel.says("at " + ", ".join(number(gaps.distance[k]) for k in range(gaps.count)))


def swing() -> Iterator[Panel]:
    def sword(share: float) -> Shape:
        angle = share * math.pi / 2
        return capsule(60, 15, 60 + 95 * math.cos(angle), 15 + 95 * math.sin(angle), 3)

    enemy = circle(112, 76, 11)
    panel = Panel("Overlap, before and after", enemy)
    panel.shapes("subject", sword(0), sword(1))
    yield panel.says(" and ".join(yes(test("overlap", sword(t), enemy)) for t in (0, 1)))

    turn = new("turn", x=60, y=15, cosine=0, sine=1)
    hit = ask("shape_swing", sword(0).c, turn, enemy.c, NULL, NULL)
    panel = Panel("A swing between those", enemy)
    panel.shapes("before", sword(0), sword(1))
    panel.shapes("subject", sword(hit.t))
    panel.dot(hit.x, hit.y)
    yield panel.says(f"{constant_name('outcome', hit.outcome)}, t = {number(hit.t, 2)}")


def sprite_placing() -> Iterator[Panel]:
    flag = sprite(100, 60, ["#####.", "####..", "#####.", "#.....", "#.....", "##...."])
    placings: dict[str, dict[str, Any]] = {
        "Scaled": {"x1": 12, "y1": 12},
        "Mirrored": {"x1": -12, "y1": 12},
        "Stretched": {"x1": 20, "y1": 8},
        "Turned": {"x1": 12, "y1": 12, "cosine": 0.8, "sine": 0.6},
    }
    for title, fields in placings.items():
        held, panel = output("pairs", len(SAMPLES)), Panel(title)
        call("contains", view([replace(flag, **fields)]), SAMPLE_POINTS, NULL, NULL, held)
        panel.pixels(held.b[0:held.count])
        panel.dot(flag.x0, flag.y0)
        yield panel.says(", ".join(f"{name} {value}" for name, value in fields.items()))


PICTURES = (
    touching, contains, contact, sweep, concave, distance, casts, nearest, swing, sprite_placing,
)
