import { type Check, flag, instance, length, refuse, upTo, whole } from "./checks.js";
import { GrazeError } from "./errors.js";
import { getUint64 } from "./heap.js";
import { Characters, Scenery } from "./mover.js";
import { MOVE_CAUSES } from "./moves.js";
import { backend, optionsReader } from "./options.js";
import { type Backend, CSeparation, MAX_CAPACITY, Status } from "./raw.g.js";
import { Resource } from "./resource.js";
import { answer, type Causes, check, wasm } from "./runtime.js";

export interface SeparationOptions {
    /** From 0 to under 1: the share of an overlap that a step leaves. */
    softness?: number;
    /** The farthest that others move a member, beyond undoing its step; by default half its width. */
    pushLimit?: number;
    /** Over the same pairs; 4 by default. More leave less overlap. */
    passes?: number;
    backend?: Backend;
    eitherMask?: boolean;
}

export const softness: Check = (value, name) =>
    typeof value === "number" && value >= 0 && Math.fround(value) < 1
        ? value
        : refuse(name, "from 0 to under 1", value);

const readSeparation = optionsReader<SeparationOptions, CSeparation>(
    CSeparation,
    { softness, pushLimit: length, passes: upTo(255), backend, eitherMask: flag },
    "the options of a separation",
);
const DEFAULTS = Object.freeze({});
const separation = new CSeparation(0);

/** The memory in which a crowd is parted. It keeps nothing between calls. */
export class Crowd extends Resource {
    readonly #causes: Causes;

    /** `pairs` is the most that overlap or nearly do. A jam of circles has about 3 a member. */
    constructor(
        readonly members: number,
        readonly pairs = 6 * members,
    ) {
        super();
        const size = wasm.graze_crowd_size(
            whole(members, "members", 0, MAX_CAPACITY),
            whole(pairs, "pairs", 0, 8 * MAX_CAPACITY),
        );
        this.address = this.contain(size, (memory, made) => wasm.graze_crowd_init(memory, size, members, pairs, made));
        this.#causes = {
            ...MOVE_CAUSES,
            [Status.NoRoom]: `there are more characters than the crowd's ${members} members`,
            [Status.BadValue]: "a mass is negative or not finite",
        };
    }

    /** Walks each character by its dx, dy, and parts them, in place. Walls always win. Their dx, dy become the whole move. */
    separate(scenery: Scenery | null, characters: Characters, options: SeparationOptions = DEFAULTS): void {
        const walls = scenery === null ? 0 : instance(scenery, Scenery, "scenery").address;
        const all = instance(characters, Characters, "characters").input();
        separation.address = readSeparation(options);
        separation.mass = characters.has("mass") ? characters.mass.byteOffset : 0;
        const status = wasm.graze_separate(
            this.address,
            walls,
            all,
            separation.address,
            characters.output(false),
            answer.address,
        );
        if (status !== Status.Full) return check(status, "Crowd.separate", this.#causes);
        throw new GrazeError(
            status,
            `Crowd.separate: there are ${getUint64(answer.address)} pairs, but room for ${this.pairs}. ` +
                "All have walked, but only some were parted",
        );
    }
}
