// The module's memory. It never grows, for that would empty every typed array that users hold.

/** Stands in for what only `init` can make. */
export function notLoaded<T extends object>(): T {
    return new Proxy({} as T, {
        get() {
            throw new Error("Graze is not loaded yet: `await init()` first");
        },
    });
}

export let heap = notLoaded<DataView>();
export let bytes = notLoaded<Uint8Array>();

export function useMemory(memory: WebAssembly.Memory): void {
    heap = new DataView(memory.buffer);
    bytes = new Uint8Array(memory.buffer);
}

// As numbers, which hold 53 bits, since every bigint is garbage.

export function getUint64(address: number): number {
    return heap.getUint32(address, true) + heap.getUint32(address + 4, true) * 2 ** 32;
}

export function setUint64(address: number, value: number): void {
    heap.setUint32(address, value, true);
    heap.setUint32(address + 4, value / 2 ** 32, true);
}

/** A string of C's. */
export function textAt(address: number): string {
    return new TextDecoder().decode(bytes.subarray(address, bytes.indexOf(0, address)));
}
