// Loading the module, and the memory and statuses of its calls.
import { describe, instance, whole } from "./checks.js";
import { GrazeError } from "./errors.js";
import { bytes, heap, notLoaded, textAt, useMemory } from "./heap.js";
import { type Backend, type Functions, Status } from "./raw.g.js";

interface Exports extends Functions {
    calloc(count: number, size: number): number;
    free(address: number): void;
}

export let wasm = notLoaded<Exports>();

export interface InitOptions {
    /** Megabytes for all that Graze will hold, from 2 to 2048; 256 by default. The system lends only what is used. */
    megabytes?: number;
    /** One of the package's `.wasm` files, for a host that cannot fetch it from beside the script. */
    module?: WebAssembly.Module;
}

const MEGABYTE = 1 << 20;
const PAGE = 1 << 16;

let loading: Promise<void> | undefined;
let chosen: InitOptions = {};

/** Loads Graze, with SIMD where the engine has it. Later calls wait for the first. */
export async function init(options: InitOptions = {}): Promise<void> {
    const settings = { megabytes: 256 };
    describe(
        settings,
        { megabytes: (value, name) => whole(value, name, 2, 2048), module: null },
        options,
        "init's options",
    );
    if (options.module) instance(options.module, WebAssembly.Module, "module");
    if (!loading) {
        chosen = { ...options, ...settings };
        loading = load(settings.megabytes, options.module).catch((error: unknown) => {
            loading = undefined;
            throw error;
        });
    }
    for (const key of ["megabytes", "module"] as const)
        if (options[key] !== undefined && options[key] !== chosen[key])
            throw new GrazeError(Status.BadValue, `init: Graze is already loaded, with another value of ${key}`);
    return loading;
}

async function load(megabytes: number, module?: WebAssembly.Module): Promise<void> {
    const pages = (megabytes * MEGABYTE) / PAGE;
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    const { exports } = await WebAssembly.instantiate(module ?? (await compileBest()), { env: { memory } });
    wasm = exports as unknown as Exports;
    useMemory(memory);
    for (const [struct, size] of scratches) struct.address = allocate(size);
}

async function compileBest(): Promise<WebAssembly.Module> {
    const simd = await readFile(new URL("./graze-simd.wasm", import.meta.url));
    const best = WebAssembly.validate(simd) ? simd : await readFile(new URL("./graze-scalar.wasm", import.meta.url));
    return WebAssembly.compile(best);
}

/** Node cannot fetch a file, and bundlers for browsers cannot take an import of its modules. */
async function readFile(url: URL): Promise<BufferSource> {
    if (url.protocol === "file:" && globalThis.process) return process.getBuiltinModule("fs").readFileSync(url);
    const response = await fetch(url);
    if (!response.ok) throw new Error(`Graze could not fetch ${url.href}: status ${response.status}`);
    return response.arrayBuffer();
}

/** The backends that can run here, best first. The last is `Backend.Scalar`. */
export function backends(): Backend[] {
    const found: Backend[] = [];
    for (let backend; (backend = wasm.graze_backend_at(found.length));) found.push(backend);
    return found;
}

/** Zeroed bytes. */
export function allocate(size: number): number {
    const address = size < bytes.length ? wasm.calloc(size || 1, 1) : 0;
    if (address) return address;
    throw new GrazeError(
        Status.NoMemory,
        `there is no room for ${Math.ceil(size / MEGABYTE)} MB more in Graze's ${chosen.megabytes} MB: ` +
            "dispose of what is no longer used, or give init() more megabytes",
    );
}

export interface Struct {
    address: number;
}

export interface StructType<S extends Struct> {
    readonly size: number;
    new (address: number): S;
}

const scratches = new Map<Struct, number>();

/** A struct that every call reuses. It gets its address as the module loads. */
export function scratch<S extends Struct>(type: StructType<S>): S {
    const struct = new type(0);
    scratches.set(struct, type.size);
    return struct;
}

export function cleared<S extends Struct>(struct: S): S {
    bytes.fill(0, struct.address, struct.address + (struct.constructor as StructType<S>).size);
    return struct;
}

/** Two words: for a call that gives numbers, a pointer or a handle, or that takes a column of one. */
export class CWords {
    static readonly size = 8;
    constructor(public address: number) {}

    get first() {
        return heap.getInt32(this.address, true);
    }
    set first(value) {
        heap.setInt32(this.address, value, true);
    }
    get second() {
        return heap.getInt32(this.address + 4, true);
    }
    set second(value) {
        heap.setInt32(this.address + 4, value, true);
    }
}

export const answer = scratch(CWords);

/** What a status means in one call, where that is more than the library can say. */
export type Causes = Partial<Record<Status, string>>;

export function check(status: Status, call: string, causes?: Causes): void {
    if (status !== Status.Ok)
        throw new GrazeError(status, `${call}: ${causes?.[status] ?? textAt(wasm.graze_status_message(status))}`);
}
