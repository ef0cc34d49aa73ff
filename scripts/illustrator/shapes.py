"""Shapes that can be both drawn and given to the library."""

from dataclasses import dataclass, replace
from typing import Any, Sequence

from .library import ask, column, graze, new

Point = tuple[float, float]
REALS = ("x0", "y0", "x1", "y1", "radius", "cosine", "sine", "dx", "dy")
WITH_TWO_POINTS = (graze.GRAZE_BOX, graze.GRAZE_SEGMENT, graze.GRAZE_CAPSULE)

# Every polygon and sprite adds its geometry to these.
ASSETS = new("assets")
outlines: list[Any] = []
masks: list[Any] = []


@dataclass(frozen=True)
class Shape:
    """The fields of a graze_shape, and a polygon's corners."""

    kind: int
    x0: float
    y0: float
    x1: float = 0
    y1: float = 0
    radius: float = 0
    cosine: float = 1
    sine: float = 0
    dx: float = 0
    dy: float = 0
    asset: int = 0
    corners: tuple[Point, ...] = ()

    @property
    def fields(self) -> dict[str, float]:
        return {name: getattr(self, name) for name in ("kind", "asset", *REALS)}

    @property
    def c(self) -> Any:
        return new("shape", **self.fields)

    @property
    def centre(self) -> Point:
        if self.kind in WITH_TWO_POINTS:
            return (self.x0 + self.x1) / 2, (self.y0 + self.y1) / 2
        return self.x0, self.y0

    def moving(self, dx: float, dy: float) -> "Shape":
        return replace(self, dx=dx, dy=dy)

    def moved(self, x: float, y: float) -> "Shape":
        shape = replace(self, x0=self.x0 + x, y0=self.y0 + y)
        if self.kind in WITH_TWO_POINTS:
            shape = replace(shape, x1=self.x1 + x, y1=self.y1 + y)
        return shape

    def at_time(self, t: float) -> "Shape":
        return self.moved(t * self.dx, t * self.dy)


def point(x: float, y: float) -> Shape:
    return Shape(graze.GRAZE_POINT, x, y)


def circle(x: float, y: float, radius: float) -> Shape:
    return Shape(graze.GRAZE_CIRCLE, x, y, radius=radius)


def box(x0: float, y0: float, x1: float, y1: float) -> Shape:
    return Shape(graze.GRAZE_BOX, x0, y0, x1, y1)


def segment(x0: float, y0: float, x1: float, y1: float) -> Shape:
    return Shape(graze.GRAZE_SEGMENT, x0, y0, x1, y1)


def capsule(x0: float, y0: float, x1: float, y1: float, radius: float) -> Shape:
    return Shape(graze.GRAZE_CAPSULE, x0, y0, x1, y1, radius)


def polygon(*corners: Point) -> Shape:
    x, y = map(column, zip(*corners))
    outlines.append(ask("outline_create", x, y, len(corners)))
    ASSETS.outlines, ASSETS.outline_count = column(outlines, "graze_outline *"), len(outlines)
    return Shape(graze.GRAZE_POLYGON, 0, 0, asset=len(outlines) - 1, corners=corners)


def sprite(x: float, y: float, rows: Sequence[str]) -> Shape:
    """A # is a solid pixel, and the origin is in the middle."""
    width, height = len(rows[0]), len(rows)
    desc = new(
        "pixel_mask_desc", format=graze.GRAZE_PIXELS_ALPHA, width=width, height=height,
        pixels=column((255 * (pixel == "#") for row in reversed(rows) for pixel in row), "uint8_t"),
        origin_x=width / 2, origin_y=height / 2,
    )
    masks.append(ask("pixel_mask_create", desc))
    ASSETS.pixel_masks, ASSETS.pixel_mask_count = column(masks, "graze_pixel_mask *"), len(masks)
    return Shape(graze.GRAZE_SPRITE, x, y, asset=len(masks) - 1)


def view(shapes: Sequence[Shape]) -> Any:
    """A graze_shapes."""
    kinds = [shape.kind for shape in shapes]
    return new(
        "shapes", kind=kinds[0] if len(set(kinds)) == 1 else graze.GRAZE_MIXED, count=len(shapes),
        kinds=column(kinds, "uint8_t"), assets=ASSETS,
        asset=column((shape.asset for shape in shapes), "uint32_t"),
        **{name: column(getattr(shape, name) for shape in shapes) for name in REALS},
    )
