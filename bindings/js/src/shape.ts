// Single shapes. They are plain objects, which are copied for each call and need no disposal.
import { Assets } from "./assets.js";
import { instance, number, whole } from "./checks.js";
import { type CShape, Kind } from "./raw.g.js";

/** One shape, with the fields of one row of a `Shapes`. Make it with `circle`, `box` and their kin. */
export class Shape {
    x0 = 0;
    y0 = 0;
    x1 = 0;
    y1 = 0;
    radius = 0;
    /** A turn from +x towards +y, for a rotated box, polygon or sprite. Both 0 is none. */
    cosine = 0;
    sine = 0;
    /** The motion over one step. */
    dx = 0;
    dy = 0;
    asset = 0;
    assets: Assets | undefined = undefined;
    /** Read by searches: each one's layer must share a bit with the other's mask. */
    layer = ~0;
    mask = ~0;

    constructor(public kind: Kind) {
        Object.seal(this); // so that to set x, in place of x0, is an error
    }

    /** Sets its motion. A moving point is a ray. */
    moving(dx: number, dy: number): this {
        this.dx = number(dx, "dx");
        this.dy = number(dy, "dy");
        return this;
    }

    /** Sets its turn. The bits of `Math.cos` differ between engines, so in lockstep set `cosine` and `sine` yourself. */
    turned(radians: number): this {
        whole(
            this.kind,
            "the kind of a shape that turns (a rotated box, polygon or sprite)",
            Kind.RotatedBox,
            Kind.Sprite,
        );
        this.cosine = Math.cos(number(radians, "radians"));
        this.sine = Math.sin(radians);
        return this;
    }
}

function make(kind: Kind, x0: number, y0: number, x1 = 0, y1 = 0, radius = 0): Shape {
    const shape = new Shape(kind);
    shape.x0 = x0;
    shape.y0 = y0;
    shape.x1 = x1;
    shape.y1 = y1;
    shape.radius = radius;
    return shape;
}

export function point(x: number, y: number): Shape {
    return make(Kind.Point, number(x, "x"), number(y, "y"));
}

export function circle(x: number, y: number, radius: number): Shape {
    return make(Kind.Circle, number(x, "x"), number(y, "y"), 0, 0, number(radius, "radius"));
}

export function box(minX: number, minY: number, maxX: number, maxY: number): Shape {
    return make(Kind.Box, number(minX, "minX"), number(minY, "minY"), number(maxX, "maxX"), number(maxY, "maxY"));
}

export function segment(x0: number, y0: number, x1: number, y1: number): Shape {
    return make(Kind.Segment, number(x0, "x0"), number(y0, "y0"), number(x1, "x1"), number(y1, "y1"));
}

export function capsule(x0: number, y0: number, x1: number, y1: number, radius: number): Shape {
    return Object.assign(segment(x0, y0, x1, y1), { kind: Kind.Capsule, radius: number(radius, "radius") });
}

export function rotatedBox(x: number, y: number, halfWidth: number, halfHeight: number): Shape {
    const [x1, y1] = [number(halfWidth, "halfWidth"), number(halfHeight, "halfHeight")];
    return make(Kind.RotatedBox, number(x, "x"), number(y, "y"), x1, y1);
}

function placed(kind: Kind, x: number, y: number, asset: number, assets: Assets): Shape {
    const shape = make(kind, number(x, "x"), number(y, "y"));
    shape.asset = whole(asset, "asset", 0, 2 ** 31);
    shape.assets = instance(assets, Assets, "assets");
    return shape;
}

/** An outline of `assets`, with its origin at x, y. */
export function polygon(x: number, y: number, outline: number, assets: Assets): Shape {
    return placed(Kind.Polygon, x, y, outline, assets);
}

/** A pixel mask of `assets`, with its origin at x, y. Set `x1` and `y1` to scale it; negative flips. */
export function sprite(x: number, y: number, pixelMask: number, assets: Assets): Shape {
    return placed(Kind.Sprite, x, y, pixelMask, assets);
}

/** Copies a shape to C, and gives its address. */
export function writeShape(to: CShape, shape: Shape, name: string): number {
    to.kind = instance(shape, Shape, name).kind;
    to.copyRealsFrom(shape);
    to.asset = shape.asset;
    return to.address;
}
