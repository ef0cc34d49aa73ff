// The speed to beat for boxes: a counting-sort grid on typed arrays, after bench/baselines/yardstick.c.
// It is told the scene's bounds and its largest box in advance, so it is no general broad phase.
import type { Shapes } from "graze";
import type { Scene } from "../scenes/scenes.js";
import { type Contender, roomForPairs } from "./contender.js";

const DRIFT = 320; // the farthest that a box gets from where it starts

const least = (column: Float32Array) => column.reduce((a, b) => Math.min(a, b));
const most = (column: Float32Array) => column.reduce((a, b) => Math.max(a, b));

class BoxGrid {
    readonly largest: number;
    readonly left: number;
    readonly bottom: number;
    readonly perUnit: number;
    readonly stride: number;
    readonly buckets: number;
    /** Where there would be too many cells, they share buckets. */
    readonly wrap: number;
    readonly starts: Int32Array;
    readonly keys: Int32Array;
    /** x0, y0, x1, y1 for each entry, in order of bucket. */
    readonly edges: Float32Array;
    readonly ids: Int32Array;
    readonly a: Uint32Array;
    readonly b: Uint32Array;

    /** With a `cell` of 0, cells are as large as the largest box. */
    constructor(
        readonly boxes: Shapes,
        cell: number,
        bucketsABox: number,
    ) {
        const { x0, y0, x1, y1, count } = boxes;
        this.largest = most(x0.map((_, i) => Math.max(x1[i] - x0[i], y1[i] - y0[i]))) + 0.1;
        const margin = DRIFT + this.largest;
        this.left = least(x0) - margin;
        this.bottom = least(y0) - margin;
        this.perUnit = 1 / (cell || this.largest);
        const columns = this.column(most(x1) + margin) + 2;
        const cells = columns * (this.row(most(y1) + margin) + 3);
        const limit = 1 << Math.ceil(Math.log2(Math.max(256, bucketsABox * count)));
        this.stride = cells <= limit ? columns : Math.sqrt(limit) | 1;
        this.buckets = Math.min(cells, limit);
        this.wrap = cells <= limit ? -1 : limit - 1;
        this.starts = new Int32Array(this.buckets + 3);
        this.keys = new Int32Array(count);
        this.ids = new Int32Array(8 * count + 8192);
        this.edges = new Float32Array(4 * this.ids.length);
        ({ a: this.a, b: this.b } = roomForPairs(boxes));
    }

    column(x: number): number {
        return ((x - this.left) * this.perUnit) | 0;
    }

    row(y: number): number {
        return ((y - this.bottom) * this.perUnit) | 0;
    }

    bucket(column: number, row: number): number {
        return (Math.imul(row, this.stride) + column) & this.wrap;
    }

    sumStarts(): void {
        const { starts } = this;
        for (let c = 0, total = 0; c < starts.length; c++) starts[c] = total += starts[c];
    }

    file(i: number, bucket: number): void {
        const { edges, boxes } = this;
        const entry = --this.starts[bucket];
        edges[4 * entry] = boxes.x0[i];
        edges[4 * entry + 1] = boxes.y0[i];
        edges[4 * entry + 2] = boxes.x1[i];
        edges[4 * entry + 3] = boxes.y1[i];
        this.ids[entry] = i;
    }

    /** Each box under its min corner. */
    fileByCorner(): void {
        const { starts, keys } = this;
        const { x0, y0, count } = this.boxes;
        starts.fill(0);
        for (let i = 0; i < count; i++) keys[i] = this.bucket(this.column(x0[i]), this.row(y0[i]));
        for (let i = 0; i < count; i++) starts[keys[i]]++;
        this.sumStarts();
        for (let i = 0; i < count; i++) this.file(i, keys[i]);
    }

    /** Each box under every cell that it covers. */
    fileByCover(): void {
        const { x0, y0, x1, y1, count } = this.boxes;
        this.starts.fill(0);
        for (let pass = 0; pass < 2; pass++) {
            for (let i = 0; i < count; i++)
                for (let y = this.row(y0[i]), top = this.row(y1[i]); y <= top; y++)
                    for (let x = this.column(x0[i]), right = this.column(x1[i]); x <= right; x++)
                        if (pass === 0) this.starts[this.bucket(x, y)]++;
                        else this.file(i, this.bucket(x, y));
            if (pass === 0) this.sumStarts();
        }
    }

    /** Tests a box against a run of entries, with no branch on the result. */
    test(
        id: number,
        x0: number,
        y0: number,
        x1: number,
        y1: number,
        first: number,
        end: number,
        found: number,
    ): number {
        const { edges, ids, a, b } = this;
        for (let j = first; j < end; j++) {
            a[found] = id;
            b[found] = ids[j];
            found +=
                +(x0 < edges[4 * j + 2]) & +(edges[4 * j] < x1) & +(y0 < edges[4 * j + 3]) & +(edges[4 * j + 1] < y1);
        }
        return found;
    }

    pairsByCorner(): number {
        const { edges, starts, ids, buckets } = this;
        let found = 0;
        for (let i = 0, count = this.boxes.count; i < count; i++) {
            const x0 = edges[4 * i],
                y0 = edges[4 * i + 1],
                x1 = edges[4 * i + 2],
                y1 = edges[4 * i + 3];
            const own = this.bucket(this.column(x0), this.row(y0));
            const above = (own + this.stride - 1) & this.wrap;
            found = this.test(ids[i], x0, y0, x1, y1, i + 1, starts[own + 2], found);
            found = this.test(ids[i], x0, y0, x1, y1, starts[above], starts[above + 3], found);
            const past = Math.max(own + 2, above + 3) - buckets;
            if (past > 0) found = this.test(ids[i], x0, y0, x1, y1, 0, starts[past], found);
        }
        return found;
    }

    /** A pair is reported by the cell that holds the min corner of its overlap. */
    pairsByCover(): number {
        const { edges, starts, ids, a, b } = this;
        let found = 0;
        for (let c = 0; c < this.buckets; c++)
            for (let i = starts[c], end = starts[c + 1]; i + 1 < end; i++) {
                const x0 = edges[4 * i],
                    y0 = edges[4 * i + 1],
                    x1 = edges[4 * i + 2],
                    y1 = edges[4 * i + 3];
                for (let j = i + 1; j < end; j++) {
                    const left = edges[4 * j],
                        bottom = edges[4 * j + 1];
                    if (!(+(x0 < edges[4 * j + 2]) & +(left < x1) & +(y0 < edges[4 * j + 3]) & +(bottom < y1)))
                        continue;
                    a[found] = ids[i];
                    b[found] = ids[j];
                    found += +(this.bucket(this.column(Math.max(x0, left)), this.row(Math.max(y0, bottom))) === c);
                }
            }
        return found;
    }

    query({ x0, y0, x1, y1, count }: Shapes): number {
        const { starts, largest, buckets } = this;
        let found = 0;
        for (let i = 0; i < count; i++) {
            const left = this.column(x0[i] - largest);
            const width = this.column(x1[i]) - left + 1;
            for (let y = this.row(y0[i] - largest), top = this.row(y1[i]); y <= top; y++) {
                const first = this.bucket(left, y),
                    end = first + width;
                found = this.test(i, x0[i], y0[i], x1[i], y1[i], starts[first], starts[Math.min(end, buckets)], found);
                if (end > buckets) found = this.test(i, x0[i], y0[i], x1[i], y1[i], 0, starts[end - buckets], found);
            }
        }
        return found;
    }
}

/** With the cells and buckets that are fastest for each scene. */
export function boxGrid({ name, first, second }: Scene): Contender {
    const grid = new BoxGrid(first, name === "mixed" || second ? 32 : 0, second ? 1 : 4);
    return {
        run() {
            if (name === "mixed") {
                grid.fileByCover();
                return grid.pairsByCover();
            }
            grid.fileByCorner();
            return second ? grid.query(second) : grid.pairsByCorner();
        },
    };
}
