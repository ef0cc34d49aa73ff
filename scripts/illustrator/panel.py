"""SVG. A picture is rows of panels, and a panel is one scene, with y up, over a caption."""

import math
from html import escape
from itertools import groupby
from typing import Iterable, Sequence

from .library import graze
from .shapes import Point, Shape

WIDTH, HEIGHT, CAPTION, PANELS_IN_A_ROW = 200, 120, 44, 4

# There is no background, and each colour is a middle tone, to read on light and dark pages alike.
STYLE = """
text { font: 11px system-ui, sans-serif; fill: #737d89; text-anchor: middle }
.title { font-weight: 600 }
g g * { stroke-width: 1.5; stroke-linejoin: round; stroke-linecap: round; fill-opacity: .22 }
.solid { stroke: #808a96; fill: #808a96 }
.subject { stroke: #3584e4; fill: #3584e4 }
.other { stroke: #c77d0a; fill: #c77d0a }
.before { stroke: #3584e4; fill: none; stroke-dasharray: 2 4 }
.wish { stroke: #808a96; fill: none; stroke-dasharray: 2 4 }
.way { stroke: #3584e4; fill: none }
.answer { stroke: #e5484d; fill: none }
.mark { stroke: #e5484d; fill: #e5484d; fill-opacity: 1 }
.head { stroke-dasharray: none }
.pixels { stroke: none; fill: #3584e4; fill-opacity: .7 }
"""

# The middle of each unit square of a panel, row by row.
SAMPLES = [(x + 0.5, y + 0.5) for y in range(HEIGHT) for x in range(WIDTH)]


def number(value: float, digits: int = 1) -> str:
    return f"{round(value, digits) + 0.0:g}"


def vector(x: float, y: float, digits: int = 1) -> str:
    return f"({number(x, digits)}, {number(y, digits)})"


def line_through(points: Iterable[Point]) -> str:
    written = (f"{number(x)} {number(y)}" for x, y in points)
    return "M" + " ".join(each for each, _ in groupby(written))


def rounded(start: Point, end: Point, radius: float) -> str:
    """The outline of a capsule, or of a circle."""
    angle = math.atan2(end[1] - start[1], end[0] - start[0])
    x, y = -radius * math.sin(angle), radius * math.cos(angle)
    arc = f"a{radius} {radius} 0 0 1"
    return (
        f"{line_through([(end[0] + x, end[1] + y), (start[0] + x, start[1] + y)])}"
        f"{arc} {number(-2 * x)} {number(-2 * y)}L{number(end[0] - x)} {number(end[1] - y)}"
        f"{arc} {number(2 * x)} {number(2 * y)}"
    )


def outline(shape: Shape) -> str:
    start, end = (shape.x0, shape.y0), (shape.x1, shape.y1)
    if shape.kind == graze.GRAZE_BOX:
        return line_through([start, (shape.x1, shape.y0), end, (shape.x0, shape.y1)]) + "Z"
    if shape.kind == graze.GRAZE_SEGMENT:
        return line_through([start, end])
    if shape.kind == graze.GRAZE_CAPSULE:
        return rounded(start, end, shape.radius)
    if shape.kind == graze.GRAZE_POLYGON:
        return line_through((shape.x0 + x, shape.y0 + y) for x, y in shape.corners) + "Z"
    return rounded(start, start, shape.radius or 2.5)


class Panel:
    """Its title says what was asked, and its answer what the library said."""

    def __init__(self, title: str, *solids: Shape) -> None:
        self.title, self.answer = title, ""
        self.paths: list[str] = []
        self.shapes("solid", *solids)

    def path(self, style: str, data: str) -> None:
        self.paths.append(f'<path class="{style}" d="{data}"/>')

    def shapes(self, style: str, *shapes: Shape) -> None:
        for shape in shapes:
            self.path(style, outline(shape))

    def line(self, style: str, points: Iterable[Point]) -> None:
        self.path(style, line_through(points))

    def dot(self, x: float, y: float) -> None:
        self.path("mark", rounded((x, y), (x, y), 2))

    def arrow(self, style: str, start: Point, dx: float, dy: float) -> None:
        if not (dx or dy):
            return
        x, y, angle = start[0] + dx, start[1] + dy, math.atan2(dy, dx)
        left, right = ((x - 6 * math.cos(a), y - 6 * math.sin(a)) for a in (angle + .5, angle - .5))
        self.line(style, [start, (x, y)])
        self.line(f"{style} head", [left, (x, y), right])

    def pixels(self, samples: Iterable[int]) -> None:
        """Fills the squares of these of the SAMPLES, given in ascending order."""
        runs = (list(run) for _, run in groupby(enumerate(samples), lambda at: at[1] - at[0]))
        self.path("pixels", "".join(
            f"M{run[0][1] % WIDTH} {run[0][1] // WIDTH}h{len(run)}v1h-{len(run)}z" for run in runs
        ))

    def says(self, answer: str) -> "Panel":
        self.answer = answer
        return self

    def svg(self, x: int, y: int) -> str:
        return "\n".join([
            f'<g transform="translate({x} {y})">',
            f'<text class="title" x="{WIDTH // 2}" y="{HEIGHT + 14}">{escape(self.title)}</text>',
            f'<text x="{WIDTH // 2}" y="{HEIGHT + 30}">{escape(self.answer)}</text>',
            f'<g transform="matrix(1 0 0 -1 0 {HEIGHT})">', *self.paths, "</g></g>",
        ])


def picture(panels: Sequence[Panel]) -> str:
    columns = min(len(panels), PANELS_IN_A_ROW)
    width, height = columns * WIDTH, math.ceil(len(panels) / columns) * (HEIGHT + CAPTION)
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}">',
        f"<!-- Drawn by scripts/pictures. -->\n<style>{STYLE}</style>",
        *(panel.svg(k % columns * WIDTH, k // columns * (HEIGHT + CAPTION))
          for k, panel in enumerate(panels)),
        "</svg>\n",
    ])
