import { bits, describe, type Fields, finite, flag, length, memberOf, number, refuse, upTo, whole } from "./checks.js";
import { GrazeError } from "./errors.js";
import { textAt } from "./heap.js";
import { backend, optionsReader } from "./options.js";
import { type Hits, intoHits, intoPairs, type Pairs } from "./outputs.js";
import {
    type Backend,
    CTile,
    CTileMapError,
    CTileMapDesc,
    CTileOptions,
    Direction,
    MAX_MAP_SIDE,
    SlopeMode,
    Status,
    TileKind,
} from "./raw.g.js";
import { Resource, withCopy } from "./resource.js";
import { answer, type Causes, check, cleared, scratch, wasm } from "./runtime.js";
import { firstSet, type ShapeOrSet } from "./shapes.js";

export interface Tile {
    kind: TileKind;
    /**
     * From the cell's min corner: x0, y0, x1, y1 for each box; x, y for each point of a polygon;
     * x, y, radius for each circle; x0, y0, x1, y1, radius for each capsule.
     */
    coordinates?: ArrayLike<number>;
    /** The only way that it pushes. */
    oneWay?: Direction;
    /** With `oneWay`: a shape that asks to may drop through. */
    droppable?: boolean;
    /** The game's own flags. With any set, it is not solid. */
    trigger?: number;
    /** More of the same tile, with its own kind, way and flags. */
    more?: Tile;
}

export interface TileMapDesc {
    columns: number;
    rows: number;
    cellWidth: number;
    cellHeight: number;
    originX?: number;
    originY?: number;
    /** Ids, row by row. They are copied. In a `Uint32Array` they may have Tiled's flips. By default all are 0. */
    cells?: ArrayLike<number>;
    /** By id. By default 0 is empty and 1 is full. */
    tiles?: readonly Tile[];
    /** Allows `set`. A world's snapshots then hold the cells too. */
    editable?: boolean;
}

export interface TileOptions {
    backend?: Backend;
    /** A depth of exactly zero is a hit too. */
    touching?: boolean;
    slopes?: SlopeMode;
    /** For platformer slopes: `PlusY`, the default, or `MinusY`. */
    up?: Direction;
    /** Pass through droppable tiles. */
    dropThrough?: boolean;
    /** Test the tiles with one of these flags, and not the solid ones. */
    triggers?: number;
}

export const direction = memberOf(Direction, "Direction");
export const slopes = memberOf(SlopeMode, "SlopeMode");

const TILE_FIELDS: Fields<Tile, CTile> = {
    kind: memberOf(TileKind, "TileKind"),
    coordinates: null,
    oneWay: direction,
    droppable: flag,
    trigger: bits,
    more: null,
};
const NUMBERS_A_PART = {
    [TileKind.Empty]: 0,
    [TileKind.Full]: 0,
    [TileKind.Boxes]: 4,
    [TileKind.Polygon]: 2,
    [TileKind.Circles]: 3,
    [TileKind.Capsules]: 5,
};

const MAP_FIELDS: Fields<TileMapDesc, CTileMapDesc> = {
    columns: upTo(MAX_MAP_SIDE),
    rows: upTo(MAX_MAP_SIDE),
    cellWidth: length,
    cellHeight: length,
    originX: finite,
    originY: finite,
    cells: null,
    tiles: null,
    editable: flag,
};

const readTileOptions = optionsReader<TileOptions, CTileOptions>(
    CTileOptions,
    { backend, touching: flag, slopes, up: direction, dropThrough: flag, triggers: bits },
    "the options of a tile map",
);
const QUERY_CAUSES = { [Status.BadValue]: "up must be along y", [Status.WrongKind]: "only points can pick" };

const [mapDesc, mapError] = [scratch(CTileMapDesc), scratch(CTileMapError)];

/** In words as narrow as the ids allow, and with no id cut short. */
function cellsOf({ columns, rows, cells, tiles }: TileMapDesc): Uint8Array | Uint16Array | Uint32Array {
    const type = cells instanceof Uint32Array ? Uint32Array : (tiles?.length ?? 0) > 256 ? Uint16Array : Uint8Array;
    if (!cells) return new type(columns * rows);
    if (cells.length !== columns * rows)
        refuse("the length of cells", `columns × rows, ${columns * rows}`, cells.length);
    const copy = new type(cells);
    const wrong = copy.findIndex((id, cell) => id !== cells[cell]);
    if (wrong >= 0) refuse(`cells[${wrong}]`, "the id of a tile", cells[wrong]);
    return copy;
}

function refuseErrors(desc: CTileMapDesc): void {
    const status = wasm.graze_tile_map_check(desc.address, mapError.address);
    if (status === Status.Ok) return;
    const places = (["tile", "link", "column", "row"] as const).filter((place) => mapError[place] >= 0);
    const where = places.map((place) => `, ${place} ${mapError[place]}`).join("");
    throw new GrazeError(status, `TileMap${where}: ${textAt(mapError.cause || wasm.graze_status_message(status))}`);
}

/**
 * A grid of tiles, whose solid ones act as one shape with no seams. In results, `a` is a row of the shapes
 * given and `b` is a cell: row × columns + column. Queries give the count of rows written.
 */
export class TileMap extends Resource {
    readonly columns: number;
    readonly rows: number;
    readonly #causes: Causes;

    constructor(desc: TileMapDesc) {
        super();
        const struct = cleared(mapDesc);
        describe(struct, MAP_FIELDS, desc, "the description of a tile map");
        this.columns = whole(desc.columns, "columns", 1, MAX_MAP_SIDE);
        this.rows = whole(desc.rows, "rows", 1, MAX_MAP_SIDE);
        this.#causes = {
            [Status.OutOfRange]: `the cell is outside the map's ${this.columns} × ${this.rows}, or the id names no tile`,
            [Status.BadValue]: "the map was made without the option editable",
        };
        this.address = this.setUp(() => {
            if (desc.tiles) struct.tiles = this.#storeTiles(desc.tiles);
            struct.tileCount = desc.tiles?.length ?? 0;
            const cells = cellsOf(desc);
            struct.cellBits = 8 * cells.BYTES_PER_ELEMENT;
            const create = (address: number) => this.#create(struct, address);
            return desc.editable ? withCopy(cells, create) : create(this.store(cells));
        });
    }

    #create(desc: CTileMapDesc, cells: number): number {
        desc.cells = cells;
        refuseErrors(desc);
        const size = wasm.graze_tile_map_size(desc.address);
        return this.contain(size, (memory, made) => wasm.graze_tile_map_init(memory, size, desc.address, made));
    }

    #storeTiles(tiles: readonly Tile[], firstId = 0): number {
        const table = this.allocate(tiles.length * CTile.size);
        for (const [k, tile] of tiles.entries()) {
            const [struct, name] = [new CTile(table + k * CTile.size), `tiles[${firstId + k}]`];
            describe(struct, TILE_FIELDS, tile, name);
            const numbers = Float32Array.from(tile.coordinates ?? [], (value) =>
                number(value, `a coordinate of ${name}`),
            );
            const each = NUMBERS_A_PART[tile.kind] ?? refuse(`${name}.kind`, "a member of TileKind", tile.kind);
            if (numbers.length > 0) {
                if (numbers.length % each !== 0 || numbers.length > 255 * each)
                    refuse(`the length of ${name}.coordinates`, `${each} for each of up to 255 parts`, numbers.length);
                struct.count = numbers.length / each;
                struct.coordinates = this.store(numbers);
            }
            if (tile.more) struct.more = this.#storeTiles([tile.more], firstId + k);
        }
        return table;
    }

    /** The id in a cell. */
    get(column: number, row: number): number {
        const status = wasm.graze_tile_map_get(this.address, bits(column, "column"), bits(row, "row"), answer.address);
        check(status, "TileMap.get", this.#causes);
        return answer.first >>> 0;
    }

    set(column: number, row: number, id: number): void {
        const status = wasm.graze_tile_map_set(this.address, bits(column, "column"), bits(row, "row"), bits(id, "id"));
        check(status, "TileMap.set", this.#causes);
    }

    /** The cell that holds a point, or -1 outside the map. */
    locate(x: number, y: number): number {
        const status = wasm.graze_tile_map_locate(
            this.address,
            finite(x, "x"),
            finite(y, "y"),
            answer.address,
            answer.address + 4,
        );
        if (status === Status.OutOfRange) return -1;
        check(status, "TileMap.locate");
        return answer.second * this.columns + answer.first;
    }

    /** Every tile that each shape overlaps. */
    query(shapes: ShapeOrSet, out: Pairs, options?: TileOptions): number {
        return out.filled(
            this.#ask(wasm.graze_tile_map_query, shapes, intoPairs(out), options),
            "TileMap.query",
            QUERY_CAUSES,
        );
    }

    /** The tile that holds each point. */
    pick(points: ShapeOrSet, out: Pairs, options?: TileOptions): number {
        return out.filled(
            this.#ask(wasm.graze_tile_map_pick, points, intoPairs(out), options),
            "TileMap.pick",
            QUERY_CAUSES,
        );
    }

    /** A row for every shape: the shortest move that frees it from all tiles. Its dx, dy is how it came there. */
    contact(shapes: ShapeOrSet, out: Hits, options?: TileOptions): number {
        return out.filled(
            this.#ask(wasm.graze_tile_map_contact, shapes, intoHits(out), options),
            "TileMap.contact",
            QUERY_CAUSES,
        );
    }

    /** A row for every shape: its first hit as it moves on by its dx, dy. */
    sweep(shapes: ShapeOrSet, out: Hits, options?: TileOptions): number {
        return out.filled(
            this.#ask(wasm.graze_tile_map_sweep, shapes, intoHits(out), options),
            "TileMap.sweep",
            QUERY_CAUSES,
        );
    }

    #ask(call: typeof wasm.graze_tile_map_query, shapes: ShapeOrSet, out: number, options?: TileOptions): Status {
        return call(this.address, firstSet(shapes, "shapes"), readTileOptions(options), out);
    }
}
