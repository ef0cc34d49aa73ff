import type { Assets } from "./assets.js";
import { instance, refuse, whole } from "./checks.js";
import { type Options, readOptions } from "./options.js";
import { type Gaps, type Hits, Indices, intoGaps, intoHits, intoPairs, type Pairs } from "./outputs.js";
import { FAR } from "./pair.js";
import { MAX_CAPACITY, Status } from "./raw.g.js";
import { Resource } from "./resource.js";
import { answer, type Causes, check, CWords, scratch, wasm } from "./runtime.js";
import type { Shape } from "./shape.js";
import { countOf, firstSet, type ShapeOrSet } from "./shapes.js";
import { checkNearest } from "./workspace.js";

/** One of the grid's rows to pass over, such as the asker's own: a number for a single shape, or a column for a set. */
export type Ignored = number | Indices;

const ignoredRow = scratch(CWords);

function ignoring(ignored: Ignored | undefined, shapes: ShapeOrSet): number {
    if (ignored === undefined) return 0;
    const count = countOf(shapes);
    if (typeof ignored === "number" && count === 1) {
        ignoredRow.first = whole(ignored, "ignored", -1, MAX_CAPACITY);
        return ignoredRow.address;
    }
    const { capacity, index } = instance(ignored, Indices, "for a set, ignored");
    if (capacity < count) refuse("the capacity of ignored", `at least the ${count} shapes`, capacity);
    return index.byteOffset;
}

export const CAST_ALL_CAUSES = { [Status.NullPointer]: "the output needs the column t" };

/**
 * Shapes that are searched again and again. Build it each frame from those that move, or once from scenery.
 * In results, `a` is a row of the shapes given and `b` is one of the grid's. Searches give the count of rows written.
 */
export class Grid extends Resource {
    readonly #causes: Causes;
    #assets: Assets | undefined;

    constructor(readonly capacity: number) {
        super();
        const size = wasm.graze_grid_size(whole(capacity, "capacity", 0, MAX_CAPACITY));
        this.address = this.contain(size, (memory, made) => wasm.graze_grid_init(memory, size, capacity, made));
        this.#causes = { [Status.NoRoom]: `there are more shapes than the grid's capacity of ${capacity}` };
    }

    /** Replaces its shapes with a copy of these. Without `swept` they are held still. */
    build(shapes: ShapeOrSet, options?: Options): void {
        const status = wasm.graze_grid_build(this.address, firstSet(shapes, "shapes"), readOptions(options));
        check(status, "Grid.build", this.#causes);
        if (shapes.assets === this.#assets) return;
        this.release(this.#assets);
        this.keep((this.#assets = shapes.assets));
    }

    /** The pairs within it that overlap, or with `swept` that hit in motion; each once, with a < b. */
    pairs(out: Pairs, options?: Options): number {
        const status = wasm.graze_grid_pairs(this.address, readOptions(options), intoPairs(out));
        return out.filled(status, "Grid.pairs");
    }

    /** The same between `shapes` and its own. For a region, pass one shape. */
    query(shapes: ShapeOrSet, out: Pairs, options?: Options): number {
        const status = wasm.graze_grid_query(
            this.address,
            firstSet(shapes, "shapes"),
            readOptions(options),
            intoPairs(out),
        );
        return out.filled(status, "Grid.query");
    }

    /** The pairs in which b contains a. */
    pick(shapes: ShapeOrSet, out: Pairs, options?: Options): number {
        const status = wasm.graze_grid_pick(
            this.address,
            firstSet(shapes, "shapes"),
            readOptions(options),
            intoPairs(out),
        );
        return out.filled(status, "Grid.pick");
    }

    /** The first hit of each shape that has one as it moves by its dx, dy. A moving point is a ray. */
    cast(shapes: ShapeOrSet, out: Hits, options?: Options, ignored?: Ignored): number {
        const casts = firstSet(shapes, "shapes");
        const status = wasm.graze_grid_cast(
            this.address,
            casts,
            ignoring(ignored, shapes),
            readOptions(options),
            intoHits(out),
        );
        return out.filled(status, "Grid.cast");
    }

    /** Every hit, in order of a, then t, then b. */
    castAll(shapes: ShapeOrSet, out: Hits, options?: Options, ignored?: Ignored): number {
        const casts = firstSet(shapes, "shapes");
        const status = wasm.graze_grid_cast_all(
            this.address,
            casts,
            ignoring(ignored, shapes),
            readOptions(options),
            intoHits(out),
        );
        return out.filled(status, "Grid.castAll", CAST_ALL_CAUSES);
    }

    /** Line of sight: whether one cast hits anything. */
    castAny(shape: Shape, options?: Options, ignored?: number): boolean {
        const cast = firstSet(shape, "shape");
        if (countOf(shape) !== 1) refuse("shape", "a single shape", shape);
        const status = wasm.graze_grid_cast_any(
            this.address,
            cast,
            ignoring(ignored, shape),
            readOptions(options),
            answer.address,
            1,
        );
        check(status, "Grid.castAny");
        return answer.first !== 0;
    }

    /** For each shape, the `k` nearest that are no farther than `within`, in order. */
    nearest(shapes: ShapeOrSet, out: Gaps, k = 1, within = FAR, options?: Options, ignored?: Ignored): number {
        checkNearest(k, within);
        const askers = firstSet(shapes, "shapes");
        const skipped = ignoring(ignored, shapes);
        const status = wasm.graze_grid_nearest(
            this.address,
            askers,
            skipped,
            k,
            within,
            readOptions(options),
            intoGaps(out),
        );
        return out.filled(status, "Grid.nearest");
    }
}
