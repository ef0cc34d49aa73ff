import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { GrazeError, Status } from "graze";

/** A path from the root of the checkout. */
export const inCheckout = (path: string): string => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));

/** The call throws a GrazeError with this status, whose message names the cause. */
export function refuses(call: () => unknown, status: Status, cause: RegExp): void {
    assert.throws(call, (error) => {
        assert.ok(error instanceof GrazeError, String(error));
        assert.match(error.message, cause);
        assert.equal(Status[error.status], Status[status]);
        return true;
    });
}

/** The rows in use of an output, each with these columns. */
export function rows<Column extends string>(
    out: { count: number } & Record<NoInfer<Column>, ArrayLike<number>>,
    ...columns: Column[]
): number[][] {
    return Array.from({ length: out.count }, (_, row) => columns.map((column) => out[column][row]));
}

/** A value of the wrong type, as plain JavaScript can pass. */
export const wrong = (value: unknown): never => value as never;
