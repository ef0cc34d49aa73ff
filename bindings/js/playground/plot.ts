// Draws a scene pixel by pixel, since a canvas takes too long over 100,000 paths.
import { Kind, type Shapes } from "graze";
import type { Scene } from "../scenes/scenes.js";
import { colour, contextOf } from "./page.js";

const [WIDTH, HEIGHT] = [900, 750];

/** As a word of an ImageData. */
function packed(hex: string): number {
    const channels = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
    return new Uint32Array(Uint8Array.of(...channels, 255).buffer)[0];
}

interface Range {
    middle: number;
    size: number;
}

function rangeOf(column: Float32Array): Range {
    const [least, most] = [column.reduce((a, b) => Math.min(a, b)), column.reduce((a, b) => Math.max(a, b))];
    return { middle: (least + most) / 2, size: 1.04 * (most - least) + 40 };
}

export class Plot {
    readonly #context: CanvasRenderingContext2D;
    readonly #image = new ImageData(WIDTH, HEIGHT);
    readonly #pixels = new Uint32Array(this.#image.data.buffer);
    readonly #inks = { first: packed("#2f7fa8"), second: packed("#6c5ca0"), hit: packed(colour("hit")) };
    readonly #x: Range;
    readonly #y: Range;
    /** Zooming closes in on the first shape, so that there is something to see. */
    readonly #focus: { x: number; y: number };
    #scale = 1;
    #left = 0;
    #top = 0;

    constructor(
        canvas: HTMLCanvasElement,
        readonly scene: Scene,
    ) {
        Object.assign(canvas, { width: WIDTH, height: HEIGHT });
        this.#context = contextOf(canvas);
        const { x0, y0 } = scene.first;
        [this.#x, this.#y, this.#focus] = [rangeOf(x0), rangeOf(y0), { x: x0[0], y: y0[0] }];
    }

    draw(zoom: number): void {
        const { first, second, within, between } = this.scene;
        this.#scale = zoom * Math.min(WIDTH / this.#x.size, HEIGHT / this.#y.size);
        this.#left = this.#focus.x + (this.#x.middle - this.#focus.x) / zoom - WIDTH / 2 / this.#scale;
        this.#top = this.#focus.y + (this.#y.middle - this.#focus.y) / zoom - HEIGHT / 2 / this.#scale;
        this.#pixels.fill(0);
        for (let i = 0, count = first.count; i < count; i++) this.#fill(first, i, this.#inks.first);
        if (second) for (let i = 0, count = second.count; i < count; i++) this.#fill(second, i, this.#inks.second);
        const isHit = new Uint8Array(first.count);
        for (const row of within?.b.subarray(0, within.count) ?? []) isHit[row] = 1;
        for (const found of [within, between])
            for (const row of found?.a.subarray(0, found.count) ?? []) isHit[row] = 1;
        for (let i = 0; i < isHit.length; i++) if (isHit[i]) this.#fill(first, i, this.#inks.hit);
        this.#context.putImageData(this.#image, 0, 0);
    }

    #fill(shapes: Shapes, i: number, ink: number): void {
        const scale = this.#scale,
            isBox = shapes.kind === Kind.Box;
        const x = (shapes.x0[i] - this.#left) * scale,
            y = (shapes.y0[i] - this.#top) * scale;
        const radius = isBox ? 0 : shapes.radius[i] * scale;
        const width = isBox ? (shapes.x1[i] - shapes.x0[i]) * scale : 0;
        const height = isBox ? (shapes.y1[i] - shapes.y0[i]) * scale : 2 * radius;
        const top = Math.round(y - radius),
            bottom = Math.min(top + Math.max(Math.round(height), 1), HEIGHT);
        for (let row = Math.max(top, 0); row < bottom; row++) {
            const half = Math.sqrt(Math.max(radius * radius - (row + 0.5 - y) ** 2, 0));
            const left = Math.round(x - half),
                right = Math.min(left + Math.max(Math.round(width + 2 * half), 1), WIDTH);
            for (let column = Math.max(left, 0); column < right; column++) this.#pixels[row * WIDTH + column] = ink;
        }
    }
}
