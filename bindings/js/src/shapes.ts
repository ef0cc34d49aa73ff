// Sets of shapes, as columns.
import { Assets } from "./assets.js";
import { instance, memberOf, refuse, switchedOn, whole } from "./checks.js";
import { guardColumns, reals, Table } from "./columns.js";
import { GrazeError } from "./errors.js";
import { CShape, CShapes, Kind, Status } from "./raw.g.js";
import { CWords, scratch, wasm } from "./runtime.js";
import { Shape, writeShape } from "./shape.js";

/** The columns that a set has beyond those of its kind. Calls are faster without them. */
export interface ShapesOptions {
    /** `dx` and `dy`. */
    motion?: boolean;
    /** `layer` and `mask`, with all bits set at first. */
    layers?: boolean;
    /** `active`, all 1 at first. */
    active?: boolean;
    /** For polygons and sprites. */
    assets?: Assets;
}

const COLUMNS = {
    ...reals("x0", "y0", "x1", "y1", "radius", "cosine", "sine", "dx", "dy"),
    asset: Uint32Array,
    layer: Uint32Array,
    mask: Uint32Array,
    active: Uint8Array,
    kinds: Uint8Array,
};
type Column = keyof typeof COLUMNS;

const CORNERS: Column[] = ["x0", "y0", "x1", "y1"];
const COLUMNS_OF_KIND: Partial<Record<Kind, Column[]>> = {
    [Kind.Box]: CORNERS,
    [Kind.Circle]: ["x0", "y0", "radius"],
    [Kind.Point]: ["x0", "y0"],
    [Kind.Segment]: CORNERS,
    [Kind.Capsule]: [...CORNERS, "radius"],
    [Kind.RotatedBox]: [...CORNERS, "cosine", "sine"],
    [Kind.Polygon]: ["x0", "y0", "cosine", "sine", "asset"],
    [Kind.Sprite]: [...CORNERS, "cosine", "sine", "asset"],
    [Kind.Mixed]: [...CORNERS, "radius", "cosine", "sine", "asset", "kinds"],
};
const COLUMNS_OF_OPTION = { motion: ["dx", "dy"], layers: ["layer", "mask"], active: ["active"] };

export const kindOf = memberOf(Kind, "Kind");

function columnsOf(kind: Kind, { assets, ...switches }: ShapesOptions): string[] {
    const own = COLUMNS_OF_KIND[kindOf(kind, "kind") as Kind] ?? refuse("kind", "a kind of shape", "NoShape");
    if (assets || kind === Kind.Polygon || kind === Kind.Sprite) instance(assets, Assets, "the option assets");
    const wanted = switchedOn(switches, ["motion", "layers", "active"], "the options of Shapes, beside assets");
    return [...own, ...wanted.flatMap((option) => COLUMNS_OF_OPTION[option])];
}

/** Shapes of one kind, or of `Kind.Mixed`. Write their columns in place; `count` begins at the capacity. */
export class Shapes extends Table<CShapes> {
    /** A box's min corner, a segment's or capsule's first end, and the position of any other shape. */
    declare readonly x0: Float32Array;
    declare readonly y0: Float32Array;
    /** A box's max corner, a segment's or capsule's other end, a rotated box's half size, a sprite's scale. */
    declare readonly x1: Float32Array;
    declare readonly y1: Float32Array;
    declare readonly radius: Float32Array;
    declare readonly cosine: Float32Array;
    declare readonly sine: Float32Array;
    declare readonly dx: Float32Array;
    declare readonly dy: Float32Array;
    declare readonly asset: Uint32Array;
    declare readonly layer: Uint32Array;
    declare readonly mask: Uint32Array;
    /** Searches skip a shape with 0. */
    declare readonly active: Uint8Array;
    /** In a mixed set, each row's `Kind`. */
    declare readonly kinds: Uint8Array;

    readonly assets: Assets | undefined;

    constructor(
        readonly kind: Kind,
        capacity: number,
        options: ShapesOptions = {},
    ) {
        super(CShapes, COLUMNS, columnsOf(kind, options), capacity);
        this.assets = options.assets;
        this.struct.assets = this.setUp(() => this.keep(options.assets));
        this.struct.kind = kind;
        this.count = capacity;
        if (options.layers) for (const column of [this.layer, this.mask]) column.fill(~0);
        if (options.active) this.active.fill(1);
    }

    /** A set of these shapes, with the columns that they need. */
    static from(shapes: readonly Shape[], options: ShapesOptions = {}): Shapes {
        const kinds = new Set(shapes.map((shape, row) => instance(shape, Shape, `shapes[${row}]`).kind));
        const set = new Shapes(kinds.size === 1 ? shapes[0].kind : Kind.Mixed, shapes.length, {
            motion: shapes.some(moves),
            layers: shapes.some(hasLayers),
            assets: shapes.find((shape) => shape.assets)?.assets,
            ...options,
        });
        set.setUp(() => shapes.forEach((shape, row) => set.set(row, shape)));
        return set;
    }

    /** Writes one row. */
    set(row: number, shape: Shape): void {
        whole(row, "row", 0, this.capacity - 1);
        const lack = this.#lackFor(instance(shape, Shape, "shape"));
        if (lack) throw new GrazeError(Status.WrongKind, `Shapes.set: this set cannot hold the shape, as ${lack}`);
        this.x0[row] = shape.x0;
        this.y0[row] = shape.y0;
        const struct = this.struct;
        if (struct.kinds) this.kinds[row] = shape.kind;
        if (struct.radius) this.radius[row] = shape.radius;
        if (struct.asset) this.asset[row] = shape.asset;
        if (struct.x1) {
            this.x1[row] = shape.x1;
            this.y1[row] = shape.y1;
        }
        if (struct.cosine) {
            this.cosine[row] = shape.cosine;
            this.sine[row] = shape.sine;
        }
        if (struct.dx) {
            this.dx[row] = shape.dx;
            this.dy[row] = shape.dy;
        }
        if (struct.layer) {
            this.layer[row] = shape.layer;
            this.mask[row] = shape.mask;
        }
    }

    #lackFor(shape: Shape): string | undefined {
        if (this.kind !== Kind.Mixed && this.kind !== shape.kind)
            return `its kind is ${Kind[this.kind]} and not ${Kind[shape.kind]}`;
        if (shape.assets && shape.assets !== this.assets) return "it was not made with the same assets";
        if (moves(shape) && !this.has("dx")) return "it was made without the option motion";
        if (hasLayers(shape) && !this.has("layer")) return "it was made without the option layers";
        return undefined;
    }
}
guardColumns(Shapes.prototype, COLUMNS);

function moves(shape: Shape): boolean {
    return shape.dx !== 0 || shape.dy !== 0;
}

export function hasLayers(shape: Shape): boolean {
    return (shape.layer & shape.mask) !== ~0;
}

/** Wherever a call takes a set, it takes a single shape too. */
export type ShapeOrSet = Shape | Shapes;

export function countOf(shapes: ShapeOrSet): number {
    return shapes instanceof Shapes ? shapes.count : 1;
}

/** A function from an argument to the address of its graze_shapes. */
function setReader(): (shapes: ShapeOrSet, name: string) => number {
    const [one, view, layers] = [scratch(CShape), scratch(CShapes), scratch(CWords)];
    return (shapes, name) => {
        if (shapes instanceof Shapes) return shapes.address;
        if (!(shapes instanceof Shape)) refuse(name, "a Shapes or a Shape", shapes);
        wasm.graze_make_one(writeShape(one, shapes, name), view.address);
        view.assets = shapes.assets?.address ?? 0;
        if (hasLayers(shapes)) {
            layers.first = shapes.layer;
            layers.second = shapes.mask;
            view.layer = layers.address;
            view.mask = layers.address + 4;
        }
        return view.address;
    };
}

// A call takes at most two.
export const firstSet = setReader();
export const secondSet = setReader();
