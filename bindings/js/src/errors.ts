import type { Status } from "./raw.g.js";

/** Whatever Graze refuses. After any status but `Status.Full`, the call has changed nothing. */
export class GrazeError extends Error {
    override readonly name = "GrazeError";

    constructor(
        readonly status: Status,
        message: string,
    ) {
        super(message);
    }
}

/** A value as an error shows it. */
export function shown(value: unknown): string {
    if (typeof value === "string") return JSON.stringify(value);
    if (typeof value === "object" && value !== null)
        return `a value of the type ${value.constructor?.name ?? "Object"}`;
    return String(value);
}
