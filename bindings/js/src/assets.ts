import { describe, type Fields, finite, refuse, upTo, whole } from "./checks.js";
import { bytes, heap } from "./heap.js";
import { CAssets, CPixelMaskDesc, CPixelRect, MAX_OUTLINE_POINTS, MAX_PIXEL_MASK_SIDE, Status } from "./raw.g.js";
import { Resource, withCopy } from "./resource.js";
import { cleared, scratch, wasm } from "./runtime.js";

/** Four bytes a pixel with alpha last, such as a canvas's `ImageData`. */
export interface Pixels {
    data: Uint8Array | Uint8ClampedArray;
    width: number;
    height: number;
}

export interface PixelMaskOptions {
    /** The part of an atlas to take; by default all. */
    source?: { x: number; y: number; width: number; height: number };
    /** The point that is put at a sprite's position, in pixels from the min corner of `source`. */
    originX?: number;
    originY?: number;
    /** The least alpha that is solid; 21 by default. */
    minAlpha?: number;
}

const side = upTo(2 ** 31);
const MASK_FIELDS: Fields<PixelMaskOptions, CPixelMaskDesc> = {
    source: null,
    originX: finite,
    originY: finite,
    minAlpha: (value, name) => whole(value, name, 1, 255),
};
const MASK_CAUSES = {
    [Status.OutOfRange]: "the source is not within the image",
    [Status.TooLarge]: `a pixel mask has at most ${MAX_PIXEL_MASK_SIDE} columns and rows`,
    [Status.BadValue]: `the image or source is empty, or the origin is over ${MAX_PIXEL_MASK_SIDE} pixels away`,
};
const OUTLINE_CAUSES = { [Status.BadValue]: "a point of the outline is past 1e9" };

const maskDesc = scratch(CPixelMaskDesc);

/** The geometry that polygons and sprites share. Their `asset` is a number that this gave. */
export class Assets extends Resource {
    readonly #struct: CAssets;

    constructor() {
        super();
        this.address = this.allocate(CAssets.size);
        this.#struct = new CAssets(this.address);
    }

    /** Adds a convex or concave outline from x, y, x, y, ..., which may wind either way. */
    addOutline(points: ArrayLike<number>): number {
        const count = whole(points.length / 2, "the count of an outline's points", 3, MAX_OUTLINE_POINTS);
        const columns = new Float32Array(2 * count);
        for (let k = 0; k < 2 * count; k++) columns[(k >> 1) + (k & 1) * count] = finite(points[k], `points[${k}]`);
        const size = wasm.graze_outline_size(count);
        return this.#append("outlines", "outlineCount", () =>
            withCopy(columns, (x) =>
                this.contain(
                    size,
                    (memory, made) => wasm.graze_outline_init(memory, size, x, x + 4 * count, count, made),
                    OUTLINE_CAUSES,
                ),
            ),
        );
    }

    /** Adds the solid pixels of an image. */
    addPixelMask(image: Pixels, options: PixelMaskOptions = {}): number {
        const desc = cleared(maskDesc);
        describe(desc, MASK_FIELDS, options, "the options of a pixel mask");
        const sides = { x: side, y: side, width: side, height: side };
        if (options.source) describe(new CPixelRect(desc.sourceAddress), sides, options.source, "source");
        desc.width = side(image.width, "the image's width");
        desc.height = side(image.height, "the image's height");
        if (image.data?.byteLength !== 4 * image.width * image.height)
            refuse("the length of the image's data", `${4 * image.width * image.height} bytes`, image.data?.byteLength);
        return this.#append("pixelMasks", "pixelMaskCount", () =>
            withCopy(image.data, (pixels) => {
                desc.pixels = pixels;
                const size = wasm.graze_pixel_mask_size(desc.address);
                const init = (memory: number, made: number) =>
                    wasm.graze_pixel_mask_init(memory, size, desc.address, made);
                return this.contain(size, init, MASK_CAUSES);
            }),
        );
    }

    /** A full table is copied to one twice as long. The old one stays, since grids may point to it. */
    #append(table: "outlines" | "pixelMasks", counter: "outlineCount" | "pixelMaskCount", make: () => number): number {
        const struct = this.#struct;
        const count = this.address && struct[counter];
        if ((count & (count - 1)) === 0) {
            const longer = this.allocate(8 * count + 4);
            bytes.copyWithin(longer, struct[table], struct[table] + 4 * count);
            struct[table] = longer;
        }
        heap.setUint32(struct[table] + 4 * count, make(), true);
        return struct[counter]++;
    }
}
