// The whole C program that prints what the page shows for two shapes.
import { type Gap, type Hit, Kind, Outcome, type Shape } from "graze";
import { OUTLINES, PICTURE, PICTURE_ORIGIN } from "./figures.js";

export type Verb = "contact" | "sweep" | "distance";

const MAKERS: Partial<Record<Kind, [name: string, ...fields: (keyof Shape)[]]>> = {
    [Kind.Box]: ["box", "x0", "y0", "x1", "y1"],
    [Kind.Circle]: ["circle", "x0", "y0", "radius"],
    [Kind.Point]: ["point", "x0", "y0"],
    [Kind.Segment]: ["segment", "x0", "y0", "x1", "y1"],
    [Kind.Capsule]: ["capsule", "x0", "y0", "x1", "y1", "radius"],
    [Kind.RotatedBox]: ["rotated_box", "x0", "y0", "x1", "y1"],
    [Kind.Polygon]: ["polygon", "x0", "y0", "asset"],
    [Kind.Sprite]: ["sprite", "x0", "y0", "asset"],
};

const float = (value: number) => (Number.isInteger(value) ? `${value}` : `${value}f`);

function shapeLines(name: string, shape: Shape): string[] {
    const [maker, ...fields] = MAKERS[shape.kind] ?? [];
    const set = (...pair: ("cosine" | "sine" | "dx" | "dy" | "x1" | "y1")[]) =>
        pair.some((field) => shape[field])
            ? [`${pair.map((field) => `${name}.${field} = ${float(shape[field])}`).join(", ")};`]
            : [];
    return [
        `graze_shape ${name} = graze_${maker}(${fields.map((field) => shape[field]).join(", ")});`,
        ...(shape.kind === Kind.Sprite ? set("x1", "y1") : []),
        ...set("cosine", "sine"),
        ...set("dx", "dy"),
    ];
}

function outlineLines(used: Set<number>): string[] {
    const column = (outline: number, axis: number) => OUTLINES[outline].filter((_, k) => k % 2 === axis).join(", ");
    return [
        `const graze_outline *outlines[${OUTLINES.length}] = {0};`,
        ...[...used].flatMap((k) => [
            `const float x${k}[] = {${column(k, 0)}};`,
            `const float y${k}[] = {${column(k, 1)}};`,
            `graze_outline_create(x${k}, y${k}, ${OUTLINES[k].length / 2}, &outlines[${k}]);`,
        ]),
        `assets.outlines = outlines, assets.outline_count = ${OUTLINES.length};`,
    ];
}

const PIXEL_MASK_LINES = [
    "graze_pixel_mask_desc image = GRAZE_DEFAULTS;",
    ...PICTURE.map(
        (row, k) => `${k ? "              " : "image.pixels ="} "${row}"${k + 1 < PICTURE.length ? "" : ";"}`,
    ),
    `image.width = ${PICTURE[0].length}, image.height = ${PICTURE.length};`,
    `image.origin_x = ${float(PICTURE_ORIGIN.originX)}, image.origin_y = ${float(PICTURE_ORIGIN.originY)};`,
    "image.format = GRAZE_PIXELS_ALPHA, image.min_alpha = 'X';",
    "const graze_pixel_mask *mask = NULL;",
    "graze_pixel_mask_create(&image, &mask);",
    "assets.pixel_masks = &mask, assets.pixel_mask_count = 1;",
];

function assetLines(shapes: Shape[]): string[] {
    if (!shapes.some((shape) => shape.assets)) return [];
    const outlines = new Set(shapes.filter((shape) => shape.kind === Kind.Polygon).map((shape) => shape.asset));
    return [
        "graze_assets assets = GRAZE_DEFAULTS;",
        ...(outlines.size > 0 ? outlineLines(outlines) : []),
        ...(shapes.some((shape) => shape.kind === Kind.Sprite) ? PIXEL_MASK_LINES : []),
        "",
    ];
}

function testLines(verb: Verb, assets: string): string[] {
    if (verb === "distance")
        return [
            "graze_gap gap;",
            `graze_shape_distance(&a, &b, ${assets}, GRAZE_REAL_MAX, NULL, &gap);`,
            'printf("distance %.3f\\non a %.3f, %.3f\\non b %.3f, %.3f\\n",',
            "       gap.distance, gap.ax, gap.ay, gap.bx, gap.by);",
        ];
    return [
        "graze_hit hit;",
        `graze_shape_${verb}(&a, &b, ${assets}, NULL, &hit);`,
        'if (hit.outcome == GRAZE_MISS) return puts("miss") < 0;',
        'printf("t %.3f, depth %.3f\\nnormal %.3f, %.3f\\nat %.3f, %.3f\\n",',
        "       hit.t, hit.depth, hit.nx, hit.ny, hit.x, hit.y);",
    ];
}

export function program(verb: Verb, a: Shape, b: Shape): string {
    const assets = assetLines([a, b]);
    const body = [
        ...assets,
        ...shapeLines("a", a),
        ...shapeLines("b", b),
        "",
        ...testLines(verb, assets.length ? "&assets" : "NULL"),
    ];
    const indented = body.map((line) => line && `    ${line}`);
    return ["#include <graze/graze.h>", "#include <stdio.h>", "", "int main(void)", "{", ...indented, "}"].join("\n");
}

const fixed = (...values: number[]) => values.map((value) => value.toFixed(3)).join(", ");

export function printedHit({ outcome, t, depth, nx, ny, x, y }: Hit): string {
    return outcome === Outcome.Miss
        ? "miss"
        : `t ${fixed(t)}, depth ${fixed(depth)}\nnormal ${fixed(nx, ny)}\nat ${fixed(x, y)}`;
}

export function printedGap({ distance, ax, ay, bx, by }: Gap): string {
    return `distance ${fixed(distance)}\non a ${fixed(ax, ay)}\non b ${fixed(bx, by)}`;
}
