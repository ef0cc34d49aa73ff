// The shapes on offer. Their numbers are short, so that the C on show has the very same ones.
import { Assets, box, capsule, circle, Kind, point, polygon, rotatedBox, segment, type Shape, sprite } from "graze";

export const OUTLINES = [
    [0, -62, 60, -18, 38, 52, -38, 52, -60, -18],
    [-70, -55, -30, -55, -30, 15, 30, 15, 30, -55, 70, -55, 70, 55, -70, 55],
];

export const PICTURE = [
    ".XXX.......",
    "XXXXX......",
    "XX.XX......",
    "X...XXXXXXX",
    "X...XXXXXXX",
    "XX.XX..X.XX",
    "XXXXX..X..X",
    ".XXX.......",
];
export const PICTURE_ORIGIN = { originX: 5.5, originY: 4 };
const PIXEL_SIZE = 12;

export function makeAssets(): Assets {
    const assets = new Assets();
    for (const outline of OUTLINES) assets.addOutline(outline);
    const data = Uint8Array.from([...PICTURE.join("")].flatMap((pixel) => [0, 0, 0, pixel === "X" ? 255 : 0]));
    assets.addPixelMask({ data, width: PICTURE[0].length, height: PICTURE.length }, PICTURE_ORIGIN);
    return assets;
}

export interface Pose {
    x: number;
    y: number;
    angle: number;
}

function turned(shape: Shape, { angle }: Pose): Shape {
    shape.cosine = Number(Math.cos(angle).toFixed(5));
    shape.sine = Number(Math.sin(angle).toFixed(5));
    return shape;
}

function ends({ x, y, angle }: Pose, reach: number): [number, number, number, number] {
    const [dx, dy] = [Math.round(reach * Math.cos(angle)), Math.round(reach * Math.sin(angle))];
    return [x - dx, y - dy, x + dx, y + dy];
}

export const FIGURES: Record<string, (pose: Pose, assets: Assets) => Shape> = {
    box: ({ x, y }) => box(x - 60, y - 40, x + 60, y + 40),
    circle: ({ x, y }) => circle(x, y, 45),
    point: ({ x, y }) => point(x, y),
    segment: (pose) => segment(...ends(pose, 70)),
    capsule: (pose) => capsule(...ends(pose, 45), 24),
    "rotated box": (pose) => turned(rotatedBox(pose.x, pose.y, 65, 32), pose),
    "convex polygon": (pose, assets) => turned(polygon(pose.x, pose.y, 0, assets), pose),
    "concave polygon": (pose, assets) => turned(polygon(pose.x, pose.y, 1, assets), pose),
    sprite: (pose, assets) =>
        Object.assign(turned(sprite(pose.x, pose.y, 0, assets), pose), { x1: PIXEL_SIZE, y1: PIXEL_SIZE }),
};

export const canTurn = (shape: Shape): boolean => shape.kind >= Kind.Segment;

export function ringThrough(points: readonly number[]): Path2D {
    const path = new Path2D();
    for (let k = 0; k < points.length; k += 2) path.lineTo(points[k], points[k + 1]);
    path.closePath();
    return path;
}

/** A shape that turns, before it is placed. */
function localPath({ kind, x1, y1, asset }: Shape): Path2D {
    if (kind === Kind.Polygon) return ringThrough(OUTLINES[asset]);
    const path = new Path2D();
    if (kind === Kind.RotatedBox) path.rect(-x1, -y1, 2 * x1, 2 * y1);
    else
        for (const [row, pixels] of PICTURE.entries())
            for (const [column, pixel] of [...pixels].entries())
                if (pixel === "X")
                    path.rect((column - PICTURE_ORIGIN.originX) * x1, (row - PICTURE_ORIGIN.originY) * y1, x1, y1);
    return path;
}

export function pathOf(shape: Shape): Path2D {
    const { kind, x0, y0, x1, y1, radius, cosine, sine } = shape;
    const path = new Path2D();
    if (kind === Kind.Box) {
        path.rect(x0, y0, x1 - x0, y1 - y0);
    } else if (kind === Kind.Circle || kind === Kind.Point) {
        path.arc(x0, y0, radius || 3, 0, 2 * Math.PI);
    } else if (kind === Kind.Segment || kind === Kind.Capsule) {
        const side = Math.atan2(y1 - y0, x1 - x0) + Math.PI / 2;
        path.arc(x0, y0, radius, side, side + Math.PI);
        path.arc(x1, y1, radius, side + Math.PI, side);
        path.closePath();
    } else {
        path.addPath(localPath(shape), new DOMMatrix([cosine, sine, -sine, cosine, x0, y0]));
    }
    return path;
}
