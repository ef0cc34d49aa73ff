// The bodies of a world. A body is its row in its group, which it keeps until it is removed.
import { bits, describe, type Fields, finite, flag, length, refuse, upTo, whole } from "./checks.js";
import { guardColumns, hideColumns, reals, showColumns } from "./columns.js";
import { GrazeError } from "./errors.js";
import { CAST_ALL_CAUSES } from "./grid.js";
import { heap } from "./heap.js";
import {
    groupOf,
    handle,
    handleAt,
    intoResult,
    MOVE_CAUSES,
    type MoveOptions,
    type MoveResult,
    readMove,
    readMoveOptions,
    rowOf,
} from "./moves.js";
import { type Options, readOptions } from "./options.js";
import { type Gaps, type Hits, intoGaps, intoHits, intoPairs, type Pairs } from "./outputs.js";
import { FAR } from "./pair.js";
import {
    CBodyColumns,
    CBodyDesc,
    CBodyState,
    CMoveColumns,
    CShape,
    CTargets,
    MAX_SHAPE_SLOTS,
    Status,
} from "./raw.g.js";
import { answer, type Causes, check, cleared, type CWords, scratch, wasm } from "./runtime.js";
import { Shape, writeShape } from "./shape.js";
import { firstSet, hasLayers, type ShapeOrSet } from "./shapes.js";
import { checkNearest } from "./workspace.js";
import type { World } from "./world.js";

export interface BodyDesc {
    /** For slot 0, about the body's position. Its layer and mask become the body's. */
    shape?: Shape;
    x?: number;
    y?: number;
    vx?: number;
    vy?: number;
    /** The game's own whole number, which events carry. */
    user?: number;
    inactive?: boolean;
    dropThrough?: boolean;
    /** In a group that `hasMass`. */
    mass?: number;
}

/** What a body has beside its columns. */
export class BodyState {
    user = 0;
    /** A response left it on a floor in the last step. */
    grounded = false;
    /** The last step, or a move since, found no room for it. */
    crushed = false;
    /** The id of the group, and the row, of the body that it stands on; -1 for a tile map or for none. */
    groundGroup = -1;
    groundRow = -1;
    /** The velocity of that body under it, to keep in a jump. */
    groundVx = 0;
    groundVy = 0;
}

const user = upTo(Number.MAX_SAFE_INTEGER);
const slotOf = upTo(MAX_SHAPE_SLOTS - 1);
const BODY_FIELDS: Fields<BodyDesc, CBodyDesc> = {
    shape: null,
    x: finite,
    y: finite,
    vx: finite,
    vy: finite,
    user,
    inactive: flag,
    dropThrough: flag,
    mass: length,
};

const BODY_COLUMNS = {
    ...reals("x", "y", "lastX", "lastY", "vx", "vy", "mass"),
    layer: Uint32Array,
    mask: Uint32Array,
    active: Uint8Array,
    dropThrough: Uint8Array,
};
const MOVE_COLUMNS = { ...reals("dx", "dy"), flags: Uint32Array };
export const MOVE_BYTES_A_BODY = 12;

type Query = typeof wasm.graze_world_query;

const TURN_CAUSES = { [Status.BadValue]: "the group was made without the option turns" };
const SLOT_CAUSES = { [Status.OutOfRange]: "the slot is empty" };

const [bodyDesc, bodyState, slotShape] = [scratch(CBodyDesc), scratch(CBodyState), scratch(CShape)];
const [columns, moveColumns, targets] = [scratch(CBodyColumns), scratch(CMoveColumns), scratch(CTargets)];

/**
 * Bodies of one sort. Read and write their columns in place; free rows are ignored. After writing those of a
 * static group, or before a query or move, call `refresh`. In the results of queries, `b` is a body's row.
 */
export class Group {
    declare readonly x: Float32Array;
    declare readonly y: Float32Array;
    declare readonly lastX: Float32Array;
    declare readonly lastY: Float32Array;
    declare readonly vx: Float32Array;
    declare readonly vy: Float32Array;
    declare readonly mass: Float32Array;
    declare readonly layer: Uint32Array;
    declare readonly mask: Uint32Array;
    declare readonly active: Uint8Array;
    declare readonly dropThrough: Uint8Array;
    /** For `moveEach`: the moves that it reads and overwrites, and the bits of `MoveFlag` that it sets. */
    declare readonly dx: Float32Array;
    declare readonly dy: Float32Array;
    declare readonly flags: Uint32Array;

    readonly #generations: Uint32Array;
    // A bigint is garbage, so each row's handle is kept for as long as its generation.
    readonly #handles: bigint[];
    readonly #handleGenerations: Uint32Array;
    readonly #shapeCauses: Causes;

    /** @internal `moves` is the memory for dx, dy and flags. */
    constructor(
        readonly world: World,
        readonly name: string,
        readonly id: number,
        readonly capacity: number,
        moves: number,
    ) {
        showColumns(this, BODY_COLUMNS, this.#columns(), capacity);
        showColumns(this, MOVE_COLUMNS, { dx: moves, dy: moves + 4 * capacity, flags: moves + 8 * capacity }, capacity);
        this.#generations = new Uint32Array(heap.buffer, columns.generation, capacity);
        this.#handles = new Array<bigint>(capacity).fill(0n);
        this.#handleGenerations = new Uint32Array(capacity);
        this.#shapeCauses = {
            [Status.NoRoom]: `the group ${name} has no room for more than its ${capacity} bodies, or its extraShapes`,
            [Status.WrongKind]: `the group ${name} takes another kind of shape`,
            [Status.BadValue]: `the shape is bad, or a mass was given though the group ${name} was made without hasMass`,
            [Status.OutOfRange]: "the shape's asset is not in the world's assets",
        };
    }

    get disposed(): boolean {
        return this.world.disposed;
    }

    /** The rows used so far, some of which may be free again. */
    get count(): number {
        return this.#columns().count;
    }

    /** The bodies in those rows. */
    get bodies(): number {
        return this.#columns().bodies;
    }

    /** Whether a row holds a body. */
    has(row: number): boolean {
        return wasm.graze_group_at(this.world.address, this.id, bits(row, "row"), answer.address) === Status.Ok;
    }

    /** Adds a body, and gives its row. */
    add(desc: BodyDesc): number {
        describe(cleared(bodyDesc), BODY_FIELDS, desc, "the description of a body");
        if (desc.shape) this.#writeShape(new CShape(bodyDesc.shapeAddress), desc.shape);
        check(
            wasm.graze_body_add(this.world.address, this.id, bodyDesc.address, answer.address),
            "Group.add",
            this.#shapeCauses,
        );
        const row = rowOf(answer);
        if (desc.shape && hasLayers(desc.shape)) this.setLayers(row, desc.shape.layer, desc.shape.mask);
        return row;
    }

    /** Removes a body and ends its pairs. A later body may take its row. */
    remove(row: number): void {
        check(wasm.graze_body_remove(this.world.address, this.#handle(row)), "Group.remove");
    }

    get(row: number, state = new BodyState()): BodyState {
        check(wasm.graze_body_get(this.world.address, this.#handle(row), bodyState.address), "Group.get");
        state.groundVx = bodyState.groundVx;
        state.groundVy = bodyState.groundVy;
        state.user = bodyState.user;
        state.grounded = bodyState.grounded !== 0;
        state.crushed = bodyState.crushed !== 0;
        state.groundGroup = groupOf(handleAt(bodyState.groundAddress));
        state.groundRow = rowOf(handle);
        return state;
    }

    /** Moves a body: swept and one-way tests see it travel there from its last position. */
    setPosition(row: number, x: number, y: number): void {
        const status = wasm.graze_body_set_position(
            this.world.address,
            this.#handle(row),
            finite(x, "x"),
            finite(y, "y"),
        );
        check(status, "Group.setPosition");
    }

    /** Sets its last position too, and takes it off the ground. */
    teleport(row: number, x: number, y: number): void {
        const status = wasm.graze_body_teleport(this.world.address, this.#handle(row), finite(x, "x"), finite(y, "y"));
        check(status, "Group.teleport");
    }

    setLayers(row: number, layer: number, mask: number): void {
        const status = wasm.graze_body_set_layers(
            this.world.address,
            this.#handle(row),
            bits(layer, "layer"),
            bits(mask, "mask"),
        );
        check(status, "Group.setLayers");
    }

    /** An inactive body meets nothing, and its pairs end. */
    setActive(row: number, active: boolean): void {
        check(
            wasm.graze_body_set_active(this.world.address, this.#handle(row), flag(active, "active")),
            "Group.setActive",
        );
    }

    /** Turns all its shapes about its position, to this direction. */
    setTurn(row: number, cosine: number, sine: number): void {
        const status = wasm.graze_body_set_turn(
            this.world.address,
            this.#handle(row),
            finite(cosine, "cosine"),
            finite(sine, "sine"),
        );
        check(status, "Group.setTurn", TURN_CAUSES);
    }

    /** Radians in a unit of time, for `World.advance`. */
    setSpin(row: number, spin: number): void {
        const status = wasm.graze_body_set_spin(this.world.address, this.#handle(row), finite(spin, "spin"));
        check(status, "Group.setSpin", TURN_CAUSES);
    }

    /** Puts a shape in a slot, or with null empties it. Each slot but 0 takes one of the `extraShapes`. */
    setShape(row: number, slot: number, shape: Shape | null): void {
        if (shape instanceof Shape && hasLayers(shape))
            refuse("the layer and mask of a body", "given to setLayers", shape);
        const address = shape === null ? 0 : this.#writeShape(slotShape, shape);
        const status = wasm.graze_body_set_shape(this.world.address, this.#handle(row), slotOf(slot, "slot"), address);
        check(status, "Group.setShape", this.#shapeCauses);
    }

    /** A shape that is not default counts only where a selector, 1 << slot, names it. */
    setDefault(row: number, slot: number, isDefault: boolean): void {
        const status = wasm.graze_body_set_default(
            this.world.address,
            this.#handle(row),
            slotOf(slot, "slot"),
            flag(isDefault, "isDefault"),
        );
        check(status, "Group.setDefault", SLOT_CAUSES);
    }

    /** Says that columns were written. */
    refresh(): void {
        check(wasm.graze_group_refresh(this.world.address, this.id), "Group.refresh");
    }

    /** Moves a body by exact sweeps, through all that its relationships would move it out of. */
    move(row: number, dx: number, dy: number, result: MoveResult, options?: MoveOptions): void {
        const status = wasm.graze_body_move(
            this.world.address,
            this.#handle(row),
            finite(dx, "dx"),
            finite(dy, "dy"),
            readMoveOptions(options),
            intoResult(result),
        );
        check(status, "Group.move", MOVE_CAUSES);
        readMove(result);
    }

    /** The same as a test: nothing is moved. */
    tryMove(row: number, dx: number, dy: number, result: MoveResult, options?: MoveOptions): void {
        const status = wasm.graze_body_try_move(
            this.world.address,
            this.#handle(row),
            finite(dx, "dx"),
            finite(dy, "dy"),
            readMoveOptions(options),
            intoResult(result),
        );
        check(status, "Group.tryMove", MOVE_CAUSES);
        readMove(result);
    }

    /** Moves each active body by its `dx` and `dy`, in order of row. */
    moveEach(options?: MoveOptions): void {
        const dx = (moveColumns.dx = this.dx.byteOffset);
        const dy = (moveColumns.dy = this.dy.byteOffset);
        moveColumns.flags = this.flags.byteOffset;
        const status = wasm.graze_group_move(
            this.world.address,
            this.id,
            dx,
            dy,
            this.count,
            readMoveOptions(options),
            moveColumns.address,
        );
        check(status, "Group.moveEach", MOVE_CAUSES);
    }

    // In queries, `ignored` is a row to pass over or -1, and `slots` selects shapes by 1 << slot.

    /** The bodies that each shape overlaps. */
    query(shapes: ShapeOrSet, out: Pairs, options?: Options, ignored = -1, slots = 0): number {
        const status = this.#ask(wasm.graze_world_query, shapes, intoPairs(out), options, ignored, slots);
        return out.filled(status, "Group.query");
    }

    /** The bodies that contain each shape. */
    pick(shapes: ShapeOrSet, out: Pairs, options?: Options, ignored = -1, slots = 0): number {
        const status = this.#ask(wasm.graze_world_pick, shapes, intoPairs(out), options, ignored, slots);
        return out.filled(status, "Group.pick");
    }

    /** The first body that each shape hits as it moves by its dx, dy. */
    cast(shapes: ShapeOrSet, out: Hits, options?: Options, ignored = -1, slots = 0): number {
        const status = this.#ask(wasm.graze_world_cast, shapes, intoHits(out), options, ignored, slots);
        return out.filled(status, "Group.cast");
    }

    /** Every body that each one hits, in order of a and t. */
    castAll(shapes: ShapeOrSet, out: Hits, options?: Options, ignored = -1, slots = 0): number {
        const status = this.#ask(wasm.graze_world_cast_all, shapes, intoHits(out), options, ignored, slots);
        return out.filled(status, "Group.castAll", CAST_ALL_CAUSES);
    }

    /** For each shape, the `k` nearest bodies that are no farther than `within`. */
    nearest(shapes: ShapeOrSet, out: Gaps, k = 1, within = FAR, options?: Options, ignored = -1, slots = 0): number {
        checkNearest(k, within);
        const among = this.#targets(ignored, slots);
        const askers = firstSet(shapes, "shapes");
        const status = wasm.graze_world_nearest(
            this.world.address,
            among,
            askers,
            k,
            within,
            readOptions(options),
            intoGaps(out),
        );
        return out.filled(status, "Group.nearest");
    }

    /** @internal The row of one of its handles, or -1 if that body is gone. */
    rowIfPresent(body: CWords): number {
        const row = rowOf(body);
        return this.#generations[row] === body.second >>> 0 ? row : -1;
    }

    /** @internal */
    hideColumns(): void {
        hideColumns(this, { ...BODY_COLUMNS, ...MOVE_COLUMNS });
    }

    #columns(): CBodyColumns {
        check(wasm.graze_group_columns(this.world.address, this.id, columns.address), "Group");
        return columns;
    }

    #handle(row: number): bigint {
        const generation = this.#generations[whole(row, "row", 0, this.capacity - 1)];
        if (generation % 2 === 0 || generation !== this.#handleGenerations[row]) {
            if (!this.has(row))
                throw new GrazeError(Status.StaleHandle, `row ${row} of the group ${this.name} holds no body`);
            this.#handles[row] = heap.getBigUint64(answer.address, true);
            this.#handleGenerations[row] = generation;
        }
        return this.#handles[row];
    }

    #ask(call: Query, shapes: ShapeOrSet, out: number, options: Options | undefined, ignored: number, slots: number) {
        const among = this.#targets(ignored, slots);
        return call(this.world.address, among, firstSet(shapes, "shapes"), readOptions(options), out);
    }

    #targets(ignored: number, slots: number): number {
        cleared(targets).group = this.id;
        targets.slots = bits(slots, "slots");
        if (ignored !== -1) heap.setBigUint64(targets.ignoredAddress, this.#handle(ignored), true);
        return targets.address;
    }

    #writeShape(to: CShape, shape: Shape): number {
        if (shape?.assets && shape.assets !== this.world.assets) refuse("the shape's assets", "the world's", "others");
        return writeShape(to, shape, "shape");
    }
}
guardColumns(Group.prototype, { ...BODY_COLUMNS, ...MOVE_COLUMNS });
