// The tests for one pair, with the rules and the bits of those for sets.
import { instance, refuse } from "./checks.js";
import { GrazeError } from "./errors.js";
import { type Options, readOptions } from "./options.js";
import { CGap, CHit, CShape, Outcome, Status } from "./raw.g.js";
import { answer, check, scratch, wasm } from "./runtime.js";
import { type Shape, writeShape } from "./shape.js";

/** Where one pair meets. After a miss, all is zero. */
export class Hit {
    outcome = Outcome.Miss;
    /** The fraction of the motion, from 0 to 1; 0 for a contact. */
    t = 0;
    /** The unit normal, from b to a. */
    nx = 0;
    ny = 0;
    /** Moving a by the normal times this parts them; 0 at an impact. */
    depth = 0;
    /** Midway between the surfaces. */
    x = 0;
    y = 0;
}

/** The distance between two surfaces, and the point of each that is closest to the other. */
export class Gap {
    distance = 0;
    ax = 0;
    ay = 0;
    bx = 0;
    by = 0;
}

/** The distance of a pair that is farther apart than `within`, or has a bad shape: the greatest float. */
export const FAR = 3.4028234663852886e38;

export function checkWithin(within: number): void {
    if (typeof within !== "number" || !(within >= 0)) refuse("within", "a distance of 0 or more", within);
}

const [first, second, hitRow, gapRow] = [scratch(CShape), scratch(CShape), scratch(CHit), scratch(CGap)];

/** Copies both to C, and gives the address of their assets. */
function writePair(a: Shape, b: Shape): number {
    writeShape(first, a, "a");
    writeShape(second, b, "b");
    if (a.assets && b.assets && a.assets !== b.assets)
        throw new GrazeError(Status.BadValue, "the two shapes of a single test must share one Assets");
    return (a.assets ?? b.assets)?.address ?? 0;
}

function test(call: typeof wasm.graze_shape_overlap, a: Shape, b: Shape, out: number, options?: Options): Status {
    return call(first.address, second.address, writePair(a, b), readOptions(options), out);
}

function readHit(hit: Hit): boolean {
    instance(hit, Hit, "hit").outcome = hitRow.outcome;
    hitRow.copyRealsTo(hit);
    return hit.outcome !== Outcome.Miss;
}

/** Whether their depth is above zero. */
export function shapeOverlap(a: Shape, b: Shape, options?: Options): boolean {
    check(test(wasm.graze_shape_overlap, a, b, answer.address, options), "shapeOverlap");
    return answer.first !== 0;
}

/** Whether a holds all of b. */
export function shapeContains(a: Shape, b: Shape, options?: Options): boolean {
    check(test(wasm.graze_shape_contains, a, b, answer.address, options), "shapeContains");
    return answer.first !== 0;
}

/** Whether they overlap. `hit` gets the shortest move of a that parts them. */
export function shapeContact(a: Shape, b: Shape, hit: Hit, options?: Options): boolean {
    check(test(wasm.graze_shape_contact, a, b, hitRow.address, options), "shapeContact");
    return readHit(hit);
}

/** Whether they meet as both move by their dx, dy. `hit` gets the first time that they do. */
export function shapeSweep(a: Shape, b: Shape, hit: Hit, options?: Options): boolean {
    check(test(wasm.graze_shape_sweep, a, b, hitRow.address, options), "shapeSweep");
    return readHit(hit);
}

/** Whether they are no farther apart than `within`, past which the test leaves early. */
export function shapeDistance(a: Shape, b: Shape, gap: Gap, within = FAR, options?: Options): boolean {
    const assets = writePair(a, b);
    checkWithin(within);
    const settings = readOptions(options);
    check(
        wasm.graze_shape_distance(first.address, second.address, assets, within, settings, gapRow.address),
        "shapeDistance",
    );
    gapRow.copyRealsTo(instance(gap, Gap, "gap"));
    return gap.distance < FAR;
}
