// Moving characters through tile maps and solid shapes, by exact sweeps.
import { describe, flag, instance, number, switchedOn } from "./checks.js";
import { guardColumns, hideColumns, reals, showColumns, Table } from "./columns.js";
import { Grid } from "./grid.js";
import { intoResult, MOVE_CAUSES, type MoveOptions, type MoveResult, readMove, readMoveOptions } from "./moves.js";
import { CCharacter, CCharacters, CMoveColumns, CScenery, CShape } from "./raw.g.js";
import { Resource } from "./resource.js";
import { check, cleared, scratch, wasm } from "./runtime.js";
import { Shape, writeShape } from "./shape.js";
import { firstSet, type ShapeOrSet, Shapes } from "./shapes.js";
import { TileMap } from "./tiles.js";

/** A box, circle or capsule about a position, and the move that it wants. */
export class Character {
    x = 0;
    y = 0;
    dx = 0;
    dy = 0;
    /** Pass through what is droppable. */
    dropThrough = false;

    constructor(
        public shape: Shape,
        x = 0,
        y = 0,
    ) {
        instance(shape, Shape, "shape");
        this.x = number(x, "x");
        this.y = number(y, "y");
    }
}

const CHARACTER_COLUMNS = {
    ...reals("x", "y", "dx", "dy", "groundNx", "groundNy", "groundDx", "groundDy", "mass"),
    flags: Uint32Array,
    dropThrough: Uint8Array,
};

export interface CharactersOptions {
    /** The four columns of the floor that each stands on. */
    ground?: boolean;
    /** `mass`, for a crowd; all 1 at first. */
    mass?: boolean;
    dropThrough?: boolean;
}

function characterColumns(options: CharactersOptions): string[] {
    const wanted = switchedOn(options, ["ground", "mass", "dropThrough"], "the options of Characters");
    const ground = ["groundNx", "groundNy", "groundDx", "groundDy"];
    return ["x", "y", "dx", "dy", "flags", ...wanted.flatMap((name) => (name === "ground" ? ground : name))];
}

const moveColumns = scratch(CMoveColumns);

/** Many characters, as columns that a move reads and then overwrites with its results. */
export class Characters extends Table<CCharacters> {
    declare readonly x: Float32Array;
    declare readonly y: Float32Array;
    /** The move that each wants; afterwards, as in `MoveResult`. */
    declare readonly dx: Float32Array;
    declare readonly dy: Float32Array;
    /** Bits of `MoveFlag`. */
    declare readonly flags: Uint32Array;
    declare readonly groundNx: Float32Array;
    declare readonly groundNy: Float32Array;
    declare readonly groundDx: Float32Array;
    declare readonly groundDy: Float32Array;
    declare readonly mass: Float32Array;
    declare readonly dropThrough: Uint8Array;

    /** `shapes` is one shape for all, or a set with one for each. */
    constructor(
        readonly shapes: ShapeOrSet,
        capacity: number,
        options: CharactersOptions = {},
    ) {
        super(CCharacters, CHARACTER_COLUMNS, characterColumns(options), capacity);
        this.setUp(() => firstSet(shapes, "shapes"));
        this.count = capacity;
        if (options.mass) this.mass.fill(1);
    }

    /** @internal The address of its graze_characters. */
    input(): number {
        const address = this.address;
        this.struct.shapes = firstSet(this.shapes, "shapes");
        return address;
    }

    /** @internal The address of a graze_move_columns that points to its columns. */
    output(withGround: boolean): number {
        const out = cleared(moveColumns);
        out.x = this.x.byteOffset;
        out.y = this.y.byteOffset;
        out.dx = this.dx.byteOffset;
        out.dy = this.dy.byteOffset;
        out.flags = this.flags.byteOffset;
        if (withGround) {
            out.groundNx = this.groundNx.byteOffset;
            out.groundNy = this.groundNy.byteOffset;
            out.groundDx = this.groundDx.byteOffset;
            out.groundDy = this.groundDy.byteOffset;
        }
        return out.address;
    }
}
guardColumns(Characters.prototype, CHARACTER_COLUMNS);

/** Any part may be left out. */
export interface SceneryDesc {
    map?: TileMap;
    /** Where they begin the step; they move by their dx, dy. */
    solids?: Shapes;
    /** Gives the scenery its columns `oneWay` and `droppable`, with a row for each solid. */
    oneWay?: boolean;
    /** Built from `solids` with `swept`. It spares trying them all. */
    grid?: Grid;
    /** A further layer. */
    more?: Scenery;
}

const SOLID_COLUMNS = { oneWay: Uint8Array, droppable: Uint8Array };

const walker = scratch(CCharacter);
const walkerShape = new CShape(0);

/** What characters move through. They end flush against what stopped them, and inside nothing unless crushed. */
export class Scenery extends Resource {
    /** A `Direction`: the only way that a solid pushes. */
    declare readonly oneWay: Uint8Array;
    /** 1 where a one-way solid lets through those that ask. */
    declare readonly droppable: Uint8Array;

    constructor(desc: SceneryDesc) {
        super();
        const fields = { map: null, solids: null, oneWay: flag, grid: null, more: null };
        describe({ oneWay: 0 }, fields, desc, "the description of a scenery");
        this.address = this.allocate(CScenery.size);
        this.setUp(() => {
            const struct = new CScenery(this.address);
            struct.map = this.keep(desc.map && instance(desc.map, TileMap, "map"));
            struct.grid = this.keep(desc.grid && instance(desc.grid, Grid, "grid"));
            struct.more = this.keep(desc.more && instance(desc.more, Scenery, "more"));
            if (!desc.solids && !desc.oneWay && !desc.grid) return;
            const solids = instance(desc.solids, Shapes, "solids");
            struct.solids = this.keep(solids);
            if (!desc.oneWay) return;
            struct.oneWay = this.allocate(solids.capacity);
            struct.droppable = this.allocate(solids.capacity);
            showColumns(this, SOLID_COLUMNS, struct, solids.capacity);
        });
    }

    /** Finds where a character's move ends. The character is not changed, so any move can be a test. */
    move(character: Character, result: MoveResult, options?: MoveOptions): void {
        walkerShape.address = walker.shapeAddress;
        writeShape(walkerShape, instance(character, Character, "character").shape, "the character's shape");
        walker.copyRealsFrom(character);
        walker.dropThrough = flag(character.dropThrough, "dropThrough");
        const status = wasm.graze_move(this.address, walker.address, readMoveOptions(options), intoResult(result));
        check(status, "Scenery.move", MOVE_CAUSES);
        readMove(result);
    }

    /** Moves each in place. They do not meet each other; for that, see `Crowd`. */
    moveEach(characters: Characters, options?: MoveOptions): void {
        const all = instance(characters, Characters, "characters").input();
        const out = characters.output(characters.has("groundNx"));
        check(wasm.graze_move_each(this.address, all, readMoveOptions(options), out), "Scenery.moveEach", MOVE_CAUSES);
    }

    override dispose(): void {
        super.dispose();
        hideColumns(this, SOLID_COLUMNS);
    }
}
guardColumns(Scenery.prototype, SOLID_COLUMNS);
