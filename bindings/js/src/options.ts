import { describe, type Fields, flag, length, memberOf } from "./checks.js";
import { bytes } from "./heap.js";
import { Backend, COptions } from "./raw.g.js";
import { cleared, scratch, type Struct, type StructType } from "./runtime.js";

/**
 * A function from an object of options to the address of its struct, or to NULL for none.
 * A frozen object is read only once, as the engine makes garbage of each fraction that is read by name.
 */
export function optionsReader<Given extends object, S extends Struct>(
    type: StructType<S>,
    fields: Fields<Given, S>,
    title: string,
): (given: Given | undefined) => number {
    const struct = scratch(type);
    const frozen = new WeakMap<Given, Uint8Array>();
    return (given) => {
        if (given === undefined) return 0;
        const known = frozen.get(given);
        if (known) {
            bytes.set(known, struct.address);
        } else {
            describe(cleared(struct), fields, given, title);
            if (Object.isFrozen(given)) frozen.set(given, bytes.slice(struct.address, struct.address + type.size));
        }
        return struct.address;
    };
}

/** One object may serve a whole frame: each call reads the options that apply to it. */
export interface Options {
    /** Every backend gives the same bits. */
    backend?: Backend;
    /** A depth of exactly zero is a hit too. */
    touching?: boolean;
    /** Take each shape over its whole motion. */
    swept?: boolean;
    /** Give pairs in ascending (a, b). Without this, their order may differ by backend. */
    sorted?: boolean;
    /** Give the pairs whose bounds meet, without the exact test. */
    candidates?: boolean;
    /** One mask that meets the other's layer is enough. */
    eitherMask?: boolean;
    /** A grid's smallest cell. By default the shapes decide. */
    cellSize?: number;
}

export const backend = memberOf(Backend, "Backend");

export const readOptions = optionsReader<Options, COptions>(
    COptions,
    { backend, touching: flag, swept: flag, sorted: flag, candidates: flag, eitherMask: flag, cellSize: length },
    "the options",
);
