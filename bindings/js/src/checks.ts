// What JavaScript can get wrong and C cannot. Each check gives the number for C, or throws.
import { GrazeError, shown } from "./errors.js";
import { Status } from "./raw.g.js";

export type Check = (value: unknown, name: string) => number;

export function refuse(name: string, wanted: string, value: unknown): never {
    throw new GrazeError(Status.BadValue, `${name} must be ${wanted}, not ${shown(value)}`);
}

/** Any number: by the rules of geometry, a shape with a NaN is no error, and hits nothing. */
export function number(value: unknown, name: string): number {
    return typeof value === "number" ? value : refuse(name, "a number", value);
}

export function finite(value: unknown, name: string): number {
    return Number.isFinite(Math.fround(number(value, name))) ? (value as number) : refuse(name, "finite", value);
}

export function whole(value: unknown, name: string, least: number, most: number): number {
    const fits = typeof value === "number" && Number.isInteger(value) && value >= least && value <= most;
    return fits ? value : refuse(name, `a whole number from ${least} to ${most}`, value);
}

export function flag(value: unknown, name: string): number {
    return typeof value === "boolean" ? Number(value) : refuse(name, "true or false", value);
}

/** 32 bits, which JavaScript's operators give with a sign. */
export function bits(value: unknown, name: string): number {
    return whole(value, name, -(2 ** 31), 2 ** 32 - 1);
}

export function upTo(most: number): Check {
    return (value, name) => whole(value, name, 0, most);
}

export function between(least: number, most: number): Check {
    return (value, name) =>
        typeof value === "number" && value >= least && value <= most
            ? value
            : refuse(name, `a number from ${least} to ${most}`, value);
}

export const fraction = between(0, 1);

/** Up to the range of coordinates. */
export const length = between(0, 1e9);

export function memberOf(constants: object, title: string): Check {
    return (value, name) =>
        typeof value === "number" && value in constants ? value : refuse(name, `a member of ${title}`, value);
}

export function instance<T>(value: unknown, type: abstract new (...all: never[]) => T, name: string): T {
    return value instanceof type ? value : refuse(name, `of the type ${type.name}`, value);
}

/** For each property of a description, the check for the struct's field of that name; null if it has none. */
export type Fields<Given, Struct> = { [Key in keyof Given]-?: Key extends keyof Struct ? Check | null : null };

/** Copies a description to a struct, and refuses any property that `fields` lacks. */
export function describe<Given extends object, Struct extends object>(
    struct: Struct,
    fields: Fields<Given, Struct>,
    given: Given,
    title: string,
): void {
    if (typeof given !== "object" || given === null) refuse(title, "an object", given);
    for (const key in given) {
        if (!Object.hasOwn(fields, key)) refuseKey(key, fields, title);
        const check: Check | null = fields[key];
        const value = given[key];
        if (check && value !== undefined) (struct as Record<string, number>)[key] = check(value, key);
    }
}

function refuseKey(key: string, fields: object, title: string): never {
    const known = Object.keys(fields).join(", ");
    throw new GrazeError(Status.BadValue, `${shown(key)} is unknown in ${title}. These are known: ${known}`);
}

/** The switches that are on, of those that are `known`. */
export function switchedOn<Name extends string>(
    given: Partial<Record<Name, boolean>>,
    known: readonly Name[],
    title: string,
): Name[] {
    const values = {} as Record<Name, number>;
    const fields = Object.fromEntries(known.map((name) => [name, flag]));
    describe(values, fields as Fields<typeof given, typeof values>, given, title);
    return known.filter((name) => values[name]);
}
