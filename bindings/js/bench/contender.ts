import type { Shapes } from "graze";

/** One way to search a scene. */
export interface Contender {
    /** The timed work of a frame. Gives the count of what it found, unless `count` does. */
    run(): number;
    count?(): number;
    dispose?(): void;
}

/** Columns for pairs. No scene has nearly this many, so rivals need not check for room. */
export function roomForPairs(shapes: Shapes): { a: Uint32Array; b: Uint32Array } {
    return { a: new Uint32Array(16 * shapes.count + 1024), b: new Uint32Array(16 * shapes.count + 1024) };
}

/** The time at which bullet i meets target j, or 2 if they do not. */
export function timeOfImpact(bullets: Shapes, i: number, targets: Shapes, j: number): number {
    const x = bullets.x0[i] - targets.x0[j];
    const y = bullets.y0[i] - targets.y0[j];
    const reach = bullets.radius[i] + targets.radius[j];
    const outside = x * x + y * y - reach * reach;
    if (outside < 0) return 0;
    const dx = bullets.dx[i] - targets.dx[j];
    const dy = bullets.dy[i] - targets.dy[j];
    const closing = x * dx + y * dy;
    const speed = dx * dx + dy * dy;
    const square = closing * closing - speed * outside;
    return closing < 0 && square > 0 ? (-closing - Math.sqrt(square)) / speed : 2;
}

export function circlesOverlap(bullets: Shapes, i: number, targets: Shapes, j: number): boolean {
    const x = bullets.x0[i] - targets.x0[j];
    const y = bullets.y0[i] - targets.y0[j];
    const reach = bullets.radius[i] + targets.radius[j];
    return x * x + y * y < reach * reach;
}

/** The columns that Graze fills for a first hit. */
export class Impacts {
    count = 0;
    readonly #rows: Uint32Array;
    readonly #values: Float32Array;

    constructor(
        readonly bullets: Shapes,
        readonly targets: Shapes,
    ) {
        this.#rows = new Uint32Array(2 * bullets.count);
        this.#values = new Float32Array(5 * bullets.count);
    }

    add(i: number, j: number, t: number): void {
        const { bullets, targets } = this;
        const bx = targets.x0[j] + t * targets.dx[j];
        const by = targets.y0[j] + t * targets.dy[j];
        const x = bullets.x0[i] + t * bullets.dx[i] - bx;
        const y = bullets.y0[i] + t * bullets.dy[i] - by;
        const scale = 1 / Math.sqrt(x * x + y * y);
        const row = this.count++;
        this.#rows[2 * row] = i;
        this.#rows[2 * row + 1] = j;
        this.#values[5 * row] = t;
        this.#values[5 * row + 1] = x * scale;
        this.#values[5 * row + 2] = y * scale;
        this.#values[5 * row + 3] = bx + x * scale * targets.radius[j];
        this.#values[5 * row + 4] = by + y * scale * targets.radius[j];
    }
}
