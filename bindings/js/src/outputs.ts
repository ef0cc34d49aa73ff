// Results, as columns. Make each once, and pass it to a call in every frame.
import { instance, refuse, switchedOn } from "./checks.js";
import { type ColumnTypes, guardColumns, reals, Table } from "./columns.js";
import { GrazeError } from "./errors.js";
import { CGaps, CHits, CIndices, CLines, CPairs, Status } from "./raw.g.js";
import { type Causes, check, type StructType } from "./runtime.js";

export interface OutputOptions<Column = never> {
    /** Too many rows are no error: `count` is then the capacity, and `total` says how many there were. */
    partial?: boolean;
    /** The columns to fill beside `a` and `b`; by default all. Calls are faster with fewer. */
    columns?: readonly Column[];
}

const INDICES = { a: Uint32Array, b: Uint32Array };

function chosenColumns(types: ColumnTypes, { columns, ...switches }: OutputOptions<string>): string[] {
    switchedOn(switches, ["partial"], "the options of an output, beside columns");
    const all = Object.keys(types);
    for (const name of columns ?? []) if (!all.includes(name)) refuse("a column", `one of ${all.join(", ")}`, name);
    return all.filter((name) => !columns || name in INDICES || columns.includes(name));
}

export abstract class Output<S extends CPairs | CHits | CGaps | CIndices | CLines> extends Table<S> {
    readonly partial: boolean;

    /** @internal */
    constructor(structType: StructType<S>, types: ColumnTypes, capacity: number, options: OutputOptions<string>) {
        super(structType, types, chosenColumns(types, options), capacity);
        this.struct.capacity = capacity;
        this.partial = options.partial ?? false;
    }

    /** The rows that the last call found, whether they fitted or not. */
    get total(): number {
        return this.address && this.struct.total;
    }

    /** @internal Judges the call that filled it, and gives the count. */
    filled(status: Status, call: string, causes?: Causes): number {
        if (status !== Status.Full) check(status, call, causes);
        else if (!this.partial)
            throw new GrazeError(
                status,
                `${call}: there are ${this.total} rows, but this ${this.constructor.name} holds ${this.capacity}. ` +
                    "Make it larger, or with the option partial",
            );
        return this.struct.count;
    }
}

/** Pairs of rows: `a` in the first set and `b` in the second. They can also list the pairs to test. */
export class Pairs extends Output<CPairs> {
    declare readonly a: Uint32Array;
    declare readonly b: Uint32Array;
    declare private readonly isPairs: true; // or else the type checker would take Hits for Pairs

    constructor(capacity: number, options: OutputOptions = {}) {
        super(CPairs, INDICES, capacity, options);
    }
}
guardColumns(Pairs.prototype, INDICES);

const HIT_COLUMNS = { ...INDICES, outcome: Uint8Array, ...reals("t", "nx", "ny", "depth", "x", "y") };

/** Where shapes meet. The columns are the fields of `Hit`. */
export class Hits extends Output<CHits> {
    declare readonly a: Uint32Array;
    declare readonly b: Uint32Array;
    declare readonly outcome: Uint8Array;
    declare readonly t: Float32Array;
    declare readonly nx: Float32Array;
    declare readonly ny: Float32Array;
    declare readonly depth: Float32Array;
    declare readonly x: Float32Array;
    declare readonly y: Float32Array;

    constructor(capacity: number, options: OutputOptions<keyof typeof HIT_COLUMNS> = {}) {
        super(CHits, HIT_COLUMNS, capacity, options);
    }
}
guardColumns(Hits.prototype, HIT_COLUMNS);

const GAP_COLUMNS = { ...INDICES, ...reals("distance", "ax", "ay", "bx", "by") };

/** How far apart shapes are. The columns are the fields of `Gap`. */
export class Gaps extends Output<CGaps> {
    declare readonly a: Uint32Array;
    declare readonly b: Uint32Array;
    declare readonly distance: Float32Array;
    declare readonly ax: Float32Array;
    declare readonly ay: Float32Array;
    declare readonly bx: Float32Array;
    declare readonly by: Float32Array;

    constructor(capacity: number, options: OutputOptions<keyof typeof GAP_COLUMNS> = {}) {
        super(CGaps, GAP_COLUMNS, capacity, options);
    }
}
guardColumns(Gaps.prototype, GAP_COLUMNS);

const INDEX_COLUMNS = { index: Uint32Array };

/** Rows of one set: the bad shapes that `findBad` lists, or the shape that each cast passes over. */
export class Indices extends Output<CIndices> {
    declare readonly index: Uint32Array;

    constructor(capacity: number, options: OutputOptions = {}) {
        super(CIndices, INDEX_COLUMNS, capacity, options);
    }
}
guardColumns(Indices.prototype, INDEX_COLUMNS);

const LINE_COLUMNS = { ...reals("x0", "y0", "x1", "y1"), kind: Uint8Array };

/** A world's debug view. */
export class Lines extends Output<CLines> {
    declare readonly x0: Float32Array;
    declare readonly y0: Float32Array;
    declare readonly x1: Float32Array;
    declare readonly y1: Float32Array;
    /** A `LineKind`. */
    declare readonly kind: Uint8Array;

    constructor(capacity: number, options: OutputOptions<keyof typeof LINE_COLUMNS> = {}) {
        super(CLines, LINE_COLUMNS, capacity, options);
    }
}
guardColumns(Lines.prototype, LINE_COLUMNS);

export const intoPairs = (out: Pairs): number => instance(out, Pairs, "the output").address;
export const intoHits = (out: Hits): number => instance(out, Hits, "the output").address;
export const intoGaps = (out: Gaps): number => instance(out, Gaps, "the output").address;
