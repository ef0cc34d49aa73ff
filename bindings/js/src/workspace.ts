import { whole } from "./checks.js";
import { type Options, readOptions } from "./options.js";
import { type Gaps, type Hits, intoGaps, intoHits, intoPairs, type Pairs } from "./outputs.js";
import { checkWithin, FAR } from "./pair.js";
import { MAX_CAPACITY, MAX_NEAREST, Status } from "./raw.g.js";
import { Resource } from "./resource.js";
import { type Causes, wasm } from "./runtime.js";
import { firstSet, secondSet, type ShapeOrSet } from "./shapes.js";

const others = (b: ShapeOrSet | null) => (b === null ? 0 : secondSet(b, "b"));

export function checkNearest(k: number, within: number): void {
    whole(k, "k", 1, MAX_NEAREST);
    checkWithin(within);
}

/**
 * The memory for a whole frame in one call. It keeps nothing between calls, so one serves any sets.
 * Each call searches between a and b, or within a if b is null, and gives the count of rows written.
 */
export class Workspace extends Resource {
    readonly #causes: Causes;

    /** `capacity` is the most shapes of a set that is searched by itself, or of the smaller of two. */
    constructor(readonly capacity: number) {
        super();
        const size = wasm.graze_workspace_size(whole(capacity, "capacity", 0, MAX_CAPACITY));
        this.address = this.contain(size, (memory, made) => wasm.graze_workspace_init(memory, size, capacity, made));
        this.#causes = {
            [Status.NoRoom]: `the set has more shapes than the workspace's capacity of ${capacity}`,
            [Status.BadValue]: "the option candidates applies only to findPairs",
        };
    }

    /** The pairs that overlap, or with `swept` that hit in motion. Within one set, each comes once, with a < b. */
    findPairs(a: ShapeOrSet, b: ShapeOrSet | null, out: Pairs, options?: Options): number {
        const status = wasm.graze_find_pairs(
            this.address,
            firstSet(a, "a"),
            others(b),
            readOptions(options),
            intoPairs(out),
        );
        return out.filled(status, "findPairs", this.#causes);
    }

    /** The same pairs, each with its contact, or with `swept` its sweep. */
    findContacts(a: ShapeOrSet, b: ShapeOrSet | null, out: Hits, options?: Options): number {
        const status = wasm.graze_find_contacts(
            this.address,
            firstSet(a, "a"),
            others(b),
            readOptions(options),
            intoHits(out),
        );
        return out.filled(status, "findContacts", this.#causes);
    }

    /** For each of a, its `k` nearest that are no farther than `within`, in order. The capacity must hold all of b. */
    findNearest(a: ShapeOrSet, b: ShapeOrSet | null, out: Gaps, k = 1, within = FAR, options?: Options): number {
        checkNearest(k, within);
        const settings = readOptions(options);
        const status = wasm.graze_find_nearest(
            this.address,
            firstSet(a, "a"),
            others(b),
            k,
            within,
            settings,
            intoGaps(out),
        );
        return out.filled(status, "findNearest", this.#causes);
    }
}
