// The generator, scenes and hash of tests/conformance/conformance.h.
import { type Assets, type Backend, Gaps, Hits, Kind, type Options, Pairs, Shape, Shapes, Status } from "graze";

export const [SMALL_TIER, LARGE_TIER, MOST_PAIRED, UNIT] = [21, 2003, 301, 65536];

export interface Recipe {
    kinds: Kind[];
    count: number;
    side: number;
    far?: number;
}

const TRIANGLES = [
    [1, 0, 1],
    [3, 4, 5],
    [12, 5, 13],
    [8, 15, 17],
];
const PARTIAL = { partial: true };

const real = (steps: number) => Math.fround(steps) / UNIT;

export class Trial {
    hash = 2166136261;
    random = 2463534242;
    assets: Assets | undefined;
    outlines = 0;
    readonly options: Options;
    readonly #made: { dispose(): void }[] = [];

    constructor(
        readonly backend: Backend,
        readonly count: number,
    ) {
        this.options = { backend };
    }

    get isSmall(): boolean {
        return this.count === SMALL_TIER;
    }

    get roomySide(): number {
        return this.isSmall ? 24 : 256;
    }

    own<T extends { dispose(): void }>(made: T): T {
        this.#made.unshift(made);
        return made;
    }

    dispose(): void {
        for (const made of this.#made) made.dispose();
    }

    pairs = (capacity: number) => this.own(new Pairs(capacity, PARTIAL));
    hits = (capacity: number) => this.own(new Hits(capacity, PARTIAL));
    gaps = (capacity: number) => this.own(new Gaps(capacity, PARTIAL));

    draw(limit: number): number {
        this.random ^= this.random << 13;
        this.random ^= this.random >>> 17;
        this.random ^= this.random << 5;
        return (this.random >>> 0) % limit;
    }

    drawAboutZero(units: number): number {
        return real(this.draw(2 * units * UNIT) - units * UNIT);
    }

    drawShape({ kinds, side, far = 0 }: Recipe, row: number): Shape {
        const shape = new Shape(kinds[this.draw(kinds.length)]);
        const whole = this.draw(2) === 0;
        const span = (units: number) => this.draw(units * UNIT) & (whole ? -UNIT : -1);
        const corner = ((row % 2 ? far : 0) - side / 2) * UNIT;
        const [x, y, w, h, radius] = [span(side) + corner, span(side) + corner, span(8), span(8), span(4)];
        shape.moving(real(span(16) - 8 * UNIT), real(span(16) - 8 * UNIT));
        const sign = this.draw(16) === 0 ? -1 : 1;
        const second = (first: number, size: number) => {
            if (shape.kind === Kind.Segment || shape.kind === Kind.Capsule) return first + 2 * size - 8 * UNIT;
            return shape.kind === Kind.RotatedBox ? (size / 2) | 0 : first + size;
        };
        [shape.x0, shape.y0, shape.x1, shape.y1, shape.radius] = [
            x,
            y,
            second(x, sign * w),
            second(y, h),
            (sign * radius) | 0,
        ].map(real);
        if (shape.kind >= Kind.RotatedBox) this.#drawTurn(shape, whole);
        if (shape.kind === Kind.Polygon) Object.assign(shape, { asset: this.draw(this.outlines), assets: this.assets });
        return shape;
    }

    #drawTurn(shape: Shape, whole: boolean): void {
        const [across, up, slant] = TRIANGLES[this.draw(whole ? 1 : TRIANGLES.length)];
        let [cosine, sine] = [((across * UNIT) / slant) | 0, ((up * UNIT) / slant) | 0];
        for (let quarters = this.draw(4); quarters > 0; quarters--) [cosine, sine] = [-sine | 0, cosine];
        [shape.cosine, shape.sine] = [real(cosine), real(sine)];
    }

    drawScene(how: Recipe): Shapes {
        const kind = how.kinds.length > 1 ? Kind.Mixed : how.kinds[0];
        const scene = this.own(
            new Shapes(kind, how.count, { motion: true, layers: true, active: true, assets: this.assets }),
        );
        for (let row = 0; row < how.count; row++) {
            scene.set(
                row,
                Object.assign(this.drawShape(how, row), { layer: 1 << this.draw(3), mask: 7 - this.draw(4) }),
            );
            scene.active[row] = Number(this.draw(16) !== 0);
        }
        return scene;
    }

    drawPairs(a: Shapes, b: Shapes): Pairs {
        const pairs = this.pairs(a.count);
        pairs.count = a.count;
        for (let row = 0; row < a.count; row++) [pairs.a[row], pairs.b[row]] = [this.draw(a.count), this.draw(b.count)];
        return pairs;
    }

    hashWords(...words: number[]): void {
        for (const word of words)
            for (let shift = 0; shift < 32; shift += 8)
                this.hash = Math.imul(this.hash ^ ((word >>> shift) & 255), 16777619) >>> 0;
    }

    hashReals(...reals: number[]): void {
        this.hashWords(...new Uint32Array(Float32Array.from(reals).buffer));
    }

    /** The status of the call that filled it, and then the output. */
    hashOutput(out: Pairs | Hits | Gaps): void {
        this.hashWords(out.total > out.count ? Status.Full : Status.Ok, out.total);
        for (const column of Object.values(out))
            if (column instanceof Float32Array) this.hashReals(...column.subarray(0, out.count));
            else if (column instanceof Uint32Array || column instanceof Uint8Array)
                this.hashWords(...column.subarray(0, out.count));
    }

    /** As a call that gives a bit for each test. */
    hashBits(bits: boolean[]): void {
        const words = new Uint32Array(Math.ceil(bits.length / 32));
        bits.forEach((bit, test) => (words[test >> 5] |= Number(bit) << test));
        this.hashWords(Status.Ok, ...words);
    }
}
