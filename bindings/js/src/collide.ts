// The exact tests of sets. Each makes one test for each pair of `list`; without one, for each a[i]
// with b[i], or for a single shape with each of the other set. Each gives the count of rows written.
import { instance } from "./checks.js";
import { type Options, readOptions } from "./options.js";
import { type Gaps, type Hits, Indices, intoGaps, intoHits, intoPairs, Pairs } from "./outputs.js";
import { checkWithin, FAR } from "./pair.js";
import { Status } from "./raw.g.js";
import { wasm } from "./runtime.js";
import { firstSet, secondSet, type ShapeOrSet } from "./shapes.js";

const CAUSES = { [Status.OutOfRange]: "the list names a row that is past the count of its set" };

const listed = (list?: Pairs) => (list === undefined ? 0 : instance(list, Pairs, "list").address);

function test(
    call: typeof wasm.graze_overlap,
    a: ShapeOrSet,
    b: ShapeOrSet,
    out: number,
    options?: Options,
    list?: Pairs,
) {
    return call(firstSet(a, "a"), secondSet(b, "b"), listed(list), readOptions(options), out);
}

/** The pairs whose depth is above zero. */
export function overlap(a: ShapeOrSet, b: ShapeOrSet, out: Pairs, options?: Options, list?: Pairs): number {
    return out.filled(test(wasm.graze_overlap, a, b, intoPairs(out), options, list), "overlap", CAUSES);
}

/** The pairs in which a holds all of b. */
export function contains(a: ShapeOrSet, b: ShapeOrSet, out: Pairs, options?: Options, list?: Pairs): number {
    return out.filled(test(wasm.graze_contains, a, b, intoPairs(out), options, list), "contains", CAUSES);
}

/** The shortest move of a that parts each pair. There is a row for every test, or with `list` for every hit. */
export function contact(a: ShapeOrSet, b: ShapeOrSet, out: Hits, options?: Options, list?: Pairs): number {
    return out.filled(test(wasm.graze_contact, a, b, intoHits(out), options, list), "contact", CAUSES);
}

/** The first time at which each pair meets as both move by their dx, dy. Rows are as for `contact`. */
export function sweep(a: ShapeOrSet, b: ShapeOrSet, out: Hits, options?: Options, list?: Pairs): number {
    return out.filled(test(wasm.graze_sweep, a, b, intoHits(out), options, list), "sweep", CAUSES);
}

/** The gap between each pair. There is a row for every test, or with `list` for every pair within that distance. */
export function distance(
    a: ShapeOrSet,
    b: ShapeOrSet,
    out: Gaps,
    within = FAR,
    options?: Options,
    list?: Pairs,
): number {
    checkWithin(within);
    const settings = readOptions(options);
    const status = wasm.graze_distance(
        firstSet(a, "a"),
        secondSet(b, "b"),
        listed(list),
        within,
        settings,
        intoGaps(out),
    );
    return out.filled(status, "distance", CAUSES);
}

/** The shapes that hit nothing for a NaN, a min above its max, a negative size or a missing asset. */
export function findBad(shapes: ShapeOrSet, out: Indices): number {
    const status = wasm.graze_find_bad(firstSet(shapes, "shapes"), 0, instance(out, Indices, "the output").address);
    return out.filled(status, "findBad");
}
