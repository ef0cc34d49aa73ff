// Columns are typed arrays over Graze's memory. Each is a plain property, for speed, which hides a
// getter of the class. So to ask for one that is absent, or freed, is an error that says so.
import { whole } from "./checks.js";
import { GrazeError } from "./errors.js";
import { heap } from "./heap.js";
import { MAX_CAPACITY, Status } from "./raw.g.js";
import { Resource } from "./resource.js";
import type { Struct, StructType } from "./runtime.js";

export type ColumnTypes = Record<string, Float32ArrayConstructor | Uint32ArrayConstructor | Uint8ArrayConstructor>;

/** Columns of floats. */
export function reals<Name extends string>(...names: Name[]): Record<Name, Float32ArrayConstructor> {
    return Object.fromEntries(names.map((name) => [name, Float32Array])) as Record<Name, Float32ArrayConstructor>;
}

export function guardColumns(prototype: { disposed: boolean }, types: ColumnTypes): void {
    for (const name in types)
        Object.defineProperty(prototype, name, {
            get(this: typeof prototype) {
                const [status, cause] = this.disposed
                    ? [Status.StaleHandle, "has been disposed of"]
                    : [Status.NullPointer, "was made without it"];
                throw new GrazeError(status, `there is no column ${name}: this ${this.constructor.name} ${cause}`);
            },
        });
}

/** Gives `owner` the columns that have an address other than 0. */
export function showColumns(owner: object, types: ColumnTypes, addresses: object, rows: number): void {
    for (const name in types) {
        const address = (addresses as Record<string, number>)[name];
        if (!address) continue;
        const value = new types[name](heap.buffer as ArrayBuffer, address, rows);
        Object.defineProperty(owner, name, { value, enumerable: true, configurable: true });
    }
}

export function hideColumns(owner: object, types: ColumnTypes): void {
    for (const name in types) Reflect.deleteProperty(owner, name);
}

const padded = (size: number) => Math.ceil(size / 16) * 16;

/** Columns of one length, and the struct that shows them to C. */
export abstract class Table<S extends Struct & { count: number }> extends Resource {
    /** The length of every column. */
    readonly capacity: number;
    /** @internal */
    protected readonly struct: S;
    readonly #types: ColumnTypes;

    /** @internal */
    constructor(structType: StructType<S>, types: ColumnTypes, names: readonly string[], capacity: number) {
        super();
        this.capacity = whole(capacity, "capacity", 0, 16 * MAX_CAPACITY);
        this.#types = types;
        const sizes = names.map((name) => padded(capacity * types[name].BYTES_PER_ELEMENT));
        this.address = this.allocate(sizes.reduce((sum, size) => sum + size, padded(structType.size)));
        this.struct = new structType(this.address);

        const addresses: Record<string, number> = {};
        let next = this.address + padded(structType.size);
        names.forEach((name, k) => {
            addresses[name] = next;
            if (name in this.struct) Reflect.set(this.struct, name, next);
            next += sizes[k];
        });
        showColumns(this, types, addresses, capacity);
    }

    /** The rows that are in use, from the first. */
    get count(): number {
        return this.address && this.struct.count;
    }

    set count(count: number) {
        if (this.address) this.struct.count = whole(count, "count", 0, this.capacity);
    }

    /** Whether it was made with that column. */
    has(column: string): boolean {
        return Object.hasOwn(this.#types, column) && Object.hasOwn(this, column);
    }

    override dispose(): void {
        super.dispose();
        hideColumns(this, this.#types);
    }
}
