import { GrazeError } from "./errors.js";
import { bytes } from "./heap.js";
import { Status } from "./raw.g.js";
import { allocate, answer, check, type Causes, wasm } from "./runtime.js";

/** Something in Graze's memory, which the garbage collector cannot free. */
export abstract class Resource {
    #address = 0;
    #disposed = false;
    readonly #blocks: number[] = [];
    readonly #kept: Resource[] = [];
    readonly #keepers: Resource[] = [];

    get disposed(): boolean {
        return this.#disposed;
    }

    /** Frees it. Typed arrays taken from it must not be used again. */
    dispose(): void {
        if (this.#keepers.length > 0) {
            const [name, keeper] = [this.constructor.name, this.#keepers[0].constructor.name];
            throw new GrazeError(Status.BadValue, `this ${name} is still used by a ${keeper}: dispose of that first`);
        }
        while (this.#kept.length > 0) this.release(this.#kept[0]);
        for (const block of this.#blocks.splice(0)) wasm.free(block);
        this.#disposed = true;
    }

    /** @internal What C knows it by. */
    get address(): number {
        if (this.#disposed)
            throw new GrazeError(Status.StaleHandle, `this ${this.constructor.name} has been disposed of`);
        return this.#address;
    }

    /** @internal */
    protected set address(address: number) {
        this.#address = address;
    }

    /** @internal Zeroed bytes, which last as long as this does. */
    protected allocate(size: number): number {
        this.#blocks.push(allocate(size));
        return this.#blocks[this.#blocks.length - 1];
    }

    /** @internal A lasting copy. */
    protected store(values: ArrayBufferView): number {
        return copy(values, this.allocate(values.byteLength));
    }

    /** @internal Sets up one of the library's containers, by its init function. Gives its address. */
    protected contain(size: number, init: (memory: number, made: number) => Status, causes?: Causes): number {
        const status = init(this.allocate(size >>> 0), answer.address); // wasm gives a size_t with a sign
        if (status !== Status.Ok) wasm.free(this.#blocks.pop() ?? 0);
        check(status, this.constructor.name, causes);
        return answer.first;
    }

    /** @internal Leaves nothing behind if a constructor's steps throw. */
    protected setUp<T>(steps: () => T): T {
        try {
            return steps();
        } catch (error) {
            Resource.prototype.dispose.call(this);
            throw error;
        }
    }

    /** @internal Notes that C holds a pointer to `other`, which so cannot be disposed of. Gives that pointer. */
    protected keep(other: Resource | undefined): number {
        if (!other) return 0;
        const address = other.address;
        this.#kept.push(other);
        other.#keepers.push(this);
        return address;
    }

    /** @internal */
    protected release(other: Resource | undefined): void {
        if (!other) return;
        this.#kept.splice(this.#kept.indexOf(other), 1);
        other.#keepers.splice(other.#keepers.indexOf(this), 1);
    }
}

function copy(values: ArrayBufferView, to: number): number {
    bytes.set(new Uint8Array(values.buffer, values.byteOffset, values.byteLength), to);
    return to;
}

/** Runs `use` with a copy of `values` in Graze's memory. */
export function withCopy<T>(values: ArrayBufferView, use: (address: number) => T): T {
    const address = allocate(values.byteLength);
    try {
        return use(copy(values, address));
    } finally {
        wasm.free(address);
    }
}
