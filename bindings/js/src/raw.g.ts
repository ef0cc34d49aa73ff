// Written by scripts/generate. Arrays, inner structs and handles give their addresses.
import { getUint64, heap, setUint64 } from "./heap.js";

export const MAX_CAPACITY = 0x1000000;
export const MAX_OUTLINE_POINTS = 1024;
export const MAX_MAP_SIDE = 32767;
export const MAX_TILE_PARTS = 32;
export const MAX_TILE_LINKS = 256;
export const MAX_TILE_OVERHANG = 64;
export const FLIP_X = 0x80000000;
export const FLIP_Y = 0x40000000;
export const FLIP_DIAGONAL = 0x20000000;
export const MAX_SCENERY = 16;
export const MAX_MOVE_HITS = 4;
export const MAX_SHAPE_SLOTS = 32;
export const MAX_GROUPS = 255;
export const MAX_RELATIONSHIPS = 65535;
export const MAX_WORLD_PAIRS = 0x20000000;
export const MAX_PUSHED = 31;
export const MAX_NEAREST = 64;
export const MAX_PIXEL_MASK_SIDE = 8192;
export const MAX_SWEPT_PARTNERS = 4;

export enum Status {
    Ok = 0,
    Full = 1,
    NullPointer = 2,
    CountMismatch = 3,
    OutOfRange = 4,
    BadValue = 5,
    WrongKind = 6,
    Unsupported = 7,
    NoMemory = 8,
    NoRoom = 9,
    TooLarge = 10,
    StaleHandle = 11,
    SelfCrossing = 12,
    NoArea = 13,
    ForeignSnapshot = 14,
    InCallback = 15,
}

export enum Backend {
    Best = 0,
    Scalar = 1,
    Sse2 = 2,
    Avx2 = 3,
    Avx512 = 4,
    Neon = 5,
    Wasm = 6,
}

export enum Outcome {
    Miss = 0,
    Hit = 1,
    StartedInside = 2,
}

export enum Kind {
    NoShape = 0,
    Box = 1,
    Circle = 2,
    Point = 3,
    Segment = 4,
    Capsule = 5,
    RotatedBox = 6,
    Polygon = 7,
    Sprite = 8,
    Mixed = 255,
}

export enum Direction {
    NoDirection = 0,
    PlusX = 1,
    MinusX = 2,
    PlusY = 3,
    MinusY = 4,
}

export enum SlopeMode {
    Standard = 0,
    Platformer = 1,
}

export enum TileKind {
    Empty = 0,
    Full = 1,
    Boxes = 2,
    Polygon = 3,
    Circles = 4,
    Capsules = 5,
}

export enum MoveMode {
    Slide = 0,
    Stop = 1,
    Bounce = 2,
    XThenY = 3,
}

export enum MoveFlag {
    OnFloor = 1,
    HitFloor = 2,
    HitWall = 4,
    HitCeiling = 8,
    Freed = 16,
    Crushed = 32,
    BadCharacter = 64,
    Stepped = 128,
    Nudged = 256,
    Pushed = 512,
    TouchesLeftWall = 1024,
    TouchesRightWall = 2048,
    TouchesCeiling = 4096,
    TouchesFloor = 8192,
}

export enum Obstacle {
    NoObstacle = 0,
    Tile = 1,
    Solid = 2,
    Body = 3,
    Limit = 4,
}

export enum FieldType {
    Real = 0,
    Float = 1,
    Int32 = 2,
    Int16 = 3,
}

export enum LineKind {
    Shapes = 1,
    OtherShapes = 2,
    Contacts = 4,
    Cells = 8,
    Tiles = 16,
}

export enum EventType {
    Started = 1,
    Occurred = 2,
    Ended = 4,
}

export enum PixelFormat {
    Rgba = 0,
    Argb = 1,
    Alpha = 2,
    MsbBits = 3,
    LsbBits = 4,
}

export enum ResponseKind {
    Trigger = 0,
    MoveFirst = 1,
    MoveSecond = 2,
    MoveBoth = 3,
    BounceFirst = 4,
    BounceSecond = 5,
    BounceBoth = 6,
    Separate = 7,
}

export class COptions {
    static readonly size = 32;
    constructor(public address: number) {}
    get backend() { return heap.getUint8(this.address + 0); }
    set backend(value) { heap.setUint8(this.address + 0, value); }
    get touching() { return heap.getUint8(this.address + 1); }
    set touching(value) { heap.setUint8(this.address + 1, value); }
    get swept() { return heap.getUint8(this.address + 2); }
    set swept(value) { heap.setUint8(this.address + 2, value); }
    get sorted() { return heap.getUint8(this.address + 3); }
    set sorted(value) { heap.setUint8(this.address + 3, value); }
    get candidates() { return heap.getUint8(this.address + 4); }
    set candidates(value) { heap.setUint8(this.address + 4, value); }
    get eitherMask() { return heap.getUint8(this.address + 5); }
    set eitherMask(value) { heap.setUint8(this.address + 5, value); }
    get cellSize() { return heap.getFloat32(this.address + 8, true); }
    set cellSize(value) { heap.setFloat32(this.address + 8, value, true); }
}

export class CJobs {
    static readonly size = 16;
    constructor(public address: number) {}
    get parallelFor() { return heap.getUint32(this.address + 0, true); }
    set parallelFor(value) { heap.setUint32(this.address + 0, value, true); }
    get context() { return heap.getUint32(this.address + 4, true); }
    set context(value) { heap.setUint32(this.address + 4, value, true); }
    get workers() { return heap.getUint32(this.address + 8, true); }
    set workers(value) { heap.setUint32(this.address + 8, value, true); }
}

export class CPairs {
    static readonly size = 24;
    constructor(public address: number) {}
    get a() { return heap.getUint32(this.address + 0, true); }
    set a(value) { heap.setUint32(this.address + 0, value, true); }
    get b() { return heap.getUint32(this.address + 4, true); }
    set b(value) { heap.setUint32(this.address + 4, value, true); }
    get capacity() { return heap.getUint32(this.address + 8, true); }
    set capacity(value) { heap.setUint32(this.address + 8, value, true); }
    get count() { return heap.getUint32(this.address + 12, true); }
    set count(value) { heap.setUint32(this.address + 12, value, true); }
    get total() { return getUint64(this.address + 16); }
    set total(value) { setUint64(this.address + 16, value); }
}

export class CHits {
    static readonly size = 64;
    constructor(public address: number) {}
    get a() { return heap.getUint32(this.address + 0, true); }
    set a(value) { heap.setUint32(this.address + 0, value, true); }
    get b() { return heap.getUint32(this.address + 4, true); }
    set b(value) { heap.setUint32(this.address + 4, value, true); }
    get outcome() { return heap.getUint32(this.address + 8, true); }
    set outcome(value) { heap.setUint32(this.address + 8, value, true); }
    get t() { return heap.getUint32(this.address + 12, true); }
    set t(value) { heap.setUint32(this.address + 12, value, true); }
    get nx() { return heap.getUint32(this.address + 16, true); }
    set nx(value) { heap.setUint32(this.address + 16, value, true); }
    get ny() { return heap.getUint32(this.address + 20, true); }
    set ny(value) { heap.setUint32(this.address + 20, value, true); }
    get depth() { return heap.getUint32(this.address + 24, true); }
    set depth(value) { heap.setUint32(this.address + 24, value, true); }
    get x() { return heap.getUint32(this.address + 28, true); }
    set x(value) { heap.setUint32(this.address + 28, value, true); }
    get y() { return heap.getUint32(this.address + 32, true); }
    set y(value) { heap.setUint32(this.address + 32, value, true); }
    get capacity() { return heap.getUint32(this.address + 48, true); }
    set capacity(value) { heap.setUint32(this.address + 48, value, true); }
    get count() { return heap.getUint32(this.address + 52, true); }
    set count(value) { heap.setUint32(this.address + 52, value, true); }
    get total() { return getUint64(this.address + 56); }
    set total(value) { setUint64(this.address + 56, value); }
}

export class CHit {
    static readonly size = 32;
    constructor(public address: number) {}
    get outcome() { return heap.getUint32(this.address + 0, true); }
    set outcome(value) { heap.setUint32(this.address + 0, value, true); }
    get t() { return heap.getFloat32(this.address + 4, true); }
    set t(value) { heap.setFloat32(this.address + 4, value, true); }
    get nx() { return heap.getFloat32(this.address + 8, true); }
    set nx(value) { heap.setFloat32(this.address + 8, value, true); }
    get ny() { return heap.getFloat32(this.address + 12, true); }
    set ny(value) { heap.setFloat32(this.address + 12, value, true); }
    get depth() { return heap.getFloat32(this.address + 16, true); }
    set depth(value) { heap.setFloat32(this.address + 16, value, true); }
    get x() { return heap.getFloat32(this.address + 20, true); }
    set x(value) { heap.setFloat32(this.address + 20, value, true); }
    get y() { return heap.getFloat32(this.address + 24, true); }
    set y(value) { heap.setFloat32(this.address + 24, value, true); }
    copyRealsTo(plain: Record<"t" | "nx" | "ny" | "depth" | "x" | "y", number>) {
        plain.t = heap.getFloat32(this.address + 4, true);
        plain.nx = heap.getFloat32(this.address + 8, true);
        plain.ny = heap.getFloat32(this.address + 12, true);
        plain.depth = heap.getFloat32(this.address + 16, true);
        plain.x = heap.getFloat32(this.address + 20, true);
        plain.y = heap.getFloat32(this.address + 24, true);
    }
}

export class CIndices {
    static readonly size = 24;
    constructor(public address: number) {}
    get index() { return heap.getUint32(this.address + 0, true); }
    set index(value) { heap.setUint32(this.address + 0, value, true); }
    get capacity() { return heap.getUint32(this.address + 4, true); }
    set capacity(value) { heap.setUint32(this.address + 4, value, true); }
    get count() { return heap.getUint32(this.address + 8, true); }
    set count(value) { heap.setUint32(this.address + 8, value, true); }
    get total() { return getUint64(this.address + 16); }
    set total(value) { setUint64(this.address + 16, value); }
}

export class CAssets {
    static readonly size = 24;
    constructor(public address: number) {}
    get outlines() { return heap.getUint32(this.address + 0, true); }
    set outlines(value) { heap.setUint32(this.address + 0, value, true); }
    get pixelMasks() { return heap.getUint32(this.address + 4, true); }
    set pixelMasks(value) { heap.setUint32(this.address + 4, value, true); }
    get outlineCount() { return heap.getUint32(this.address + 8, true); }
    set outlineCount(value) { heap.setUint32(this.address + 8, value, true); }
    get pixelMaskCount() { return heap.getUint32(this.address + 12, true); }
    set pixelMaskCount(value) { heap.setUint32(this.address + 12, value, true); }
}

export class CShapes {
    static readonly size = 80;
    constructor(public address: number) {}
    get kind() { return heap.getUint32(this.address + 0, true); }
    set kind(value) { heap.setUint32(this.address + 0, value, true); }
    get count() { return heap.getUint32(this.address + 4, true); }
    set count(value) { heap.setUint32(this.address + 4, value, true); }
    get x0() { return heap.getUint32(this.address + 8, true); }
    set x0(value) { heap.setUint32(this.address + 8, value, true); }
    get y0() { return heap.getUint32(this.address + 12, true); }
    set y0(value) { heap.setUint32(this.address + 12, value, true); }
    get x1() { return heap.getUint32(this.address + 16, true); }
    set x1(value) { heap.setUint32(this.address + 16, value, true); }
    get y1() { return heap.getUint32(this.address + 20, true); }
    set y1(value) { heap.setUint32(this.address + 20, value, true); }
    get radius() { return heap.getUint32(this.address + 24, true); }
    set radius(value) { heap.setUint32(this.address + 24, value, true); }
    get cosine() { return heap.getUint32(this.address + 28, true); }
    set cosine(value) { heap.setUint32(this.address + 28, value, true); }
    get sine() { return heap.getUint32(this.address + 32, true); }
    set sine(value) { heap.setUint32(this.address + 32, value, true); }
    get dx() { return heap.getUint32(this.address + 36, true); }
    set dx(value) { heap.setUint32(this.address + 36, value, true); }
    get dy() { return heap.getUint32(this.address + 40, true); }
    set dy(value) { heap.setUint32(this.address + 40, value, true); }
    get asset() { return heap.getUint32(this.address + 44, true); }
    set asset(value) { heap.setUint32(this.address + 44, value, true); }
    get layer() { return heap.getUint32(this.address + 48, true); }
    set layer(value) { heap.setUint32(this.address + 48, value, true); }
    get mask() { return heap.getUint32(this.address + 52, true); }
    set mask(value) { heap.setUint32(this.address + 52, value, true); }
    get active() { return heap.getUint32(this.address + 56, true); }
    set active(value) { heap.setUint32(this.address + 56, value, true); }
    get kinds() { return heap.getUint32(this.address + 60, true); }
    set kinds(value) { heap.setUint32(this.address + 60, value, true); }
    get assets() { return heap.getUint32(this.address + 64, true); }
    set assets(value) { heap.setUint32(this.address + 64, value, true); }
}

export class CShape {
    static readonly size = 48;
    constructor(public address: number) {}
    get kind() { return heap.getUint32(this.address + 0, true); }
    set kind(value) { heap.setUint32(this.address + 0, value, true); }
    get x0() { return heap.getFloat32(this.address + 4, true); }
    set x0(value) { heap.setFloat32(this.address + 4, value, true); }
    get y0() { return heap.getFloat32(this.address + 8, true); }
    set y0(value) { heap.setFloat32(this.address + 8, value, true); }
    get x1() { return heap.getFloat32(this.address + 12, true); }
    set x1(value) { heap.setFloat32(this.address + 12, value, true); }
    get y1() { return heap.getFloat32(this.address + 16, true); }
    set y1(value) { heap.setFloat32(this.address + 16, value, true); }
    get radius() { return heap.getFloat32(this.address + 20, true); }
    set radius(value) { heap.setFloat32(this.address + 20, value, true); }
    get cosine() { return heap.getFloat32(this.address + 24, true); }
    set cosine(value) { heap.setFloat32(this.address + 24, value, true); }
    get sine() { return heap.getFloat32(this.address + 28, true); }
    set sine(value) { heap.setFloat32(this.address + 28, value, true); }
    get dx() { return heap.getFloat32(this.address + 32, true); }
    set dx(value) { heap.setFloat32(this.address + 32, value, true); }
    get dy() { return heap.getFloat32(this.address + 36, true); }
    set dy(value) { heap.setFloat32(this.address + 36, value, true); }
    get asset() { return heap.getUint32(this.address + 40, true); }
    set asset(value) { heap.setUint32(this.address + 40, value, true); }
    copyRealsFrom(plain: Record<"x0" | "y0" | "x1" | "y1" | "radius" | "cosine" | "sine" | "dx" | "dy", number>) {
        heap.setFloat32(this.address + 4, plain.x0, true);
        heap.setFloat32(this.address + 8, plain.y0, true);
        heap.setFloat32(this.address + 12, plain.x1, true);
        heap.setFloat32(this.address + 16, plain.y1, true);
        heap.setFloat32(this.address + 20, plain.radius, true);
        heap.setFloat32(this.address + 24, plain.cosine, true);
        heap.setFloat32(this.address + 28, plain.sine, true);
        heap.setFloat32(this.address + 32, plain.dx, true);
        heap.setFloat32(this.address + 36, plain.dy, true);
    }
}

export class CTile {
    static readonly size = 16;
    constructor(public address: number) {}
    get kind() { return heap.getUint8(this.address + 0); }
    set kind(value) { heap.setUint8(this.address + 0, value); }
    get count() { return heap.getUint8(this.address + 1); }
    set count(value) { heap.setUint8(this.address + 1, value); }
    get oneWay() { return heap.getUint8(this.address + 2); }
    set oneWay(value) { heap.setUint8(this.address + 2, value); }
    get droppable() { return heap.getUint8(this.address + 3); }
    set droppable(value) { heap.setUint8(this.address + 3, value); }
    get trigger() { return heap.getUint32(this.address + 4, true); }
    set trigger(value) { heap.setUint32(this.address + 4, value, true); }
    get coordinates() { return heap.getUint32(this.address + 8, true); }
    set coordinates(value) { heap.setUint32(this.address + 8, value, true); }
    get more() { return heap.getUint32(this.address + 12, true); }
    set more(value) { heap.setUint32(this.address + 12, value, true); }
}

export class CTileMapDesc {
    static readonly size = 56;
    constructor(public address: number) {}
    get columns() { return heap.getUint32(this.address + 0, true); }
    set columns(value) { heap.setUint32(this.address + 0, value, true); }
    get rows() { return heap.getUint32(this.address + 4, true); }
    set rows(value) { heap.setUint32(this.address + 4, value, true); }
    get originX() { return heap.getFloat32(this.address + 8, true); }
    set originX(value) { heap.setFloat32(this.address + 8, value, true); }
    get originY() { return heap.getFloat32(this.address + 12, true); }
    set originY(value) { heap.setFloat32(this.address + 12, value, true); }
    get cellWidth() { return heap.getFloat32(this.address + 16, true); }
    set cellWidth(value) { heap.setFloat32(this.address + 16, value, true); }
    get cellHeight() { return heap.getFloat32(this.address + 20, true); }
    set cellHeight(value) { heap.setFloat32(this.address + 20, value, true); }
    get cells() { return heap.getUint32(this.address + 24, true); }
    set cells(value) { heap.setUint32(this.address + 24, value, true); }
    get tiles() { return heap.getUint32(this.address + 28, true); }
    set tiles(value) { heap.setUint32(this.address + 28, value, true); }
    get tileCount() { return heap.getUint32(this.address + 32, true); }
    set tileCount(value) { heap.setUint32(this.address + 32, value, true); }
    get editable() { return heap.getUint8(this.address + 36); }
    set editable(value) { heap.setUint8(this.address + 36, value); }
    get cellBits() { return heap.getUint8(this.address + 37); }
    set cellBits(value) { heap.setUint8(this.address + 37, value); }
}

export class CTileMapError {
    static readonly size = 28;
    constructor(public address: number) {}
    get cause() { return heap.getUint32(this.address + 0, true); }
    set cause(value) { heap.setUint32(this.address + 0, value, true); }
    get tile() { return heap.getInt32(this.address + 4, true); }
    set tile(value) { heap.setInt32(this.address + 4, value, true); }
    get link() { return heap.getInt32(this.address + 8, true); }
    set link(value) { heap.setInt32(this.address + 8, value, true); }
    get column() { return heap.getInt32(this.address + 12, true); }
    set column(value) { heap.setInt32(this.address + 12, value, true); }
    get row() { return heap.getInt32(this.address + 16, true); }
    set row(value) { heap.setInt32(this.address + 16, value, true); }
}

export class CTileOptions {
    static readonly size = 32;
    constructor(public address: number) {}
    get backend() { return heap.getUint8(this.address + 0); }
    set backend(value) { heap.setUint8(this.address + 0, value); }
    get touching() { return heap.getUint8(this.address + 1); }
    set touching(value) { heap.setUint8(this.address + 1, value); }
    get slopes() { return heap.getUint8(this.address + 2); }
    set slopes(value) { heap.setUint8(this.address + 2, value); }
    get up() { return heap.getUint8(this.address + 3); }
    set up(value) { heap.setUint8(this.address + 3, value); }
    get dropThrough() { return heap.getUint8(this.address + 4); }
    set dropThrough(value) { heap.setUint8(this.address + 4, value); }
    get triggers() { return heap.getUint32(this.address + 8, true); }
    set triggers(value) { heap.setUint32(this.address + 8, value, true); }
}

export class CScenery {
    static readonly size = 32;
    constructor(public address: number) {}
    get map() { return heap.getUint32(this.address + 0, true); }
    set map(value) { heap.setUint32(this.address + 0, value, true); }
    get solids() { return heap.getUint32(this.address + 4, true); }
    set solids(value) { heap.setUint32(this.address + 4, value, true); }
    get oneWay() { return heap.getUint32(this.address + 8, true); }
    set oneWay(value) { heap.setUint32(this.address + 8, value, true); }
    get droppable() { return heap.getUint32(this.address + 12, true); }
    set droppable(value) { heap.setUint32(this.address + 12, value, true); }
    get grid() { return heap.getUint32(this.address + 16, true); }
    set grid(value) { heap.setUint32(this.address + 16, value, true); }
    get more() { return heap.getUint32(this.address + 20, true); }
    set more(value) { heap.setUint32(this.address + 20, value, true); }
}

export class CMoveOptions {
    static readonly size = 56;
    constructor(public address: number) {}
    get mode() { return heap.getUint8(this.address + 0); }
    set mode(value) { heap.setUint8(this.address + 0, value); }
    get slopes() { return heap.getUint8(this.address + 1); }
    set slopes(value) { heap.setUint8(this.address + 1, value); }
    get standOnSlopes() { return heap.getUint8(this.address + 2); }
    set standOnSlopes(value) { heap.setUint8(this.address + 2, value); }
    get confined() { return heap.getUint8(this.address + 3); }
    set confined(value) { heap.setUint8(this.address + 3, value); }
    get up() { return heap.getUint8(this.address + 4); }
    set up(value) { heap.setUint8(this.address + 4, value); }
    get nudgeFloors() { return heap.getUint8(this.address + 5); }
    set nudgeFloors(value) { heap.setUint8(this.address + 5, value); }
    get floorCosine() { return heap.getFloat32(this.address + 8, true); }
    set floorCosine(value) { heap.setFloat32(this.address + 8, value, true); }
    get snap() { return heap.getFloat32(this.address + 12, true); }
    set snap(value) { heap.setFloat32(this.address + 12, value, true); }
    get elasticity() { return heap.getFloat32(this.address + 16, true); }
    set elasticity(value) { heap.setFloat32(this.address + 16, value, true); }
    get minX() { return heap.getFloat32(this.address + 20, true); }
    set minX(value) { heap.setFloat32(this.address + 20, value, true); }
    get minY() { return heap.getFloat32(this.address + 24, true); }
    set minY(value) { heap.setFloat32(this.address + 24, value, true); }
    get maxX() { return heap.getFloat32(this.address + 28, true); }
    set maxX(value) { heap.setFloat32(this.address + 28, value, true); }
    get maxY() { return heap.getFloat32(this.address + 32, true); }
    set maxY(value) { heap.setFloat32(this.address + 32, value, true); }
    get pushLimit() { return heap.getFloat32(this.address + 36, true); }
    set pushLimit(value) { heap.setFloat32(this.address + 36, value, true); }
    get stepUp() { return heap.getFloat32(this.address + 40, true); }
    set stepUp(value) { heap.setFloat32(this.address + 40, value, true); }
    get nudge() { return heap.getFloat32(this.address + 44, true); }
    set nudge(value) { heap.setFloat32(this.address + 44, value, true); }
    get touchDistance() { return heap.getFloat32(this.address + 48, true); }
    set touchDistance(value) { heap.setFloat32(this.address + 48, value, true); }
}

export class CCharacter {
    static readonly size = 76;
    constructor(public address: number) {}
    get shapeAddress() { return this.address + 0; }
    get x() { return heap.getFloat32(this.address + 48, true); }
    set x(value) { heap.setFloat32(this.address + 48, value, true); }
    get y() { return heap.getFloat32(this.address + 52, true); }
    set y(value) { heap.setFloat32(this.address + 52, value, true); }
    get dx() { return heap.getFloat32(this.address + 56, true); }
    set dx(value) { heap.setFloat32(this.address + 56, value, true); }
    get dy() { return heap.getFloat32(this.address + 60, true); }
    set dy(value) { heap.setFloat32(this.address + 60, value, true); }
    get dropThrough() { return heap.getUint8(this.address + 64); }
    set dropThrough(value) { heap.setUint8(this.address + 64, value); }
    copyRealsFrom(plain: Record<"x" | "y" | "dx" | "dy", number>) {
        heap.setFloat32(this.address + 48, plain.x, true);
        heap.setFloat32(this.address + 52, plain.y, true);
        heap.setFloat32(this.address + 56, plain.dx, true);
        heap.setFloat32(this.address + 60, plain.dy, true);
    }
}

export class CMoveHit {
    static readonly size = 56;
    constructor(public address: number) {}
    get bodyAddress() { return this.address + 0; }
    get obstacle() { return heap.getUint16(this.address + 8, true); }
    set obstacle(value) { heap.setUint16(this.address + 8, value, true); }
    get tile() { return heap.getUint16(this.address + 10, true); }
    set tile(value) { heap.setUint16(this.address + 10, value, true); }
    get column() { return heap.getInt32(this.address + 12, true); }
    set column(value) { heap.setInt32(this.address + 12, value, true); }
    get row() { return heap.getInt32(this.address + 16, true); }
    set row(value) { heap.setInt32(this.address + 16, value, true); }
    get source() { return heap.getUint32(this.address + 20, true); }
    set source(value) { heap.setUint32(this.address + 20, value, true); }
    get index() { return heap.getUint32(this.address + 24, true); }
    set index(value) { heap.setUint32(this.address + 24, value, true); }
    get t() { return heap.getFloat32(this.address + 28, true); }
    set t(value) { heap.setFloat32(this.address + 28, value, true); }
    get nx() { return heap.getFloat32(this.address + 32, true); }
    set nx(value) { heap.setFloat32(this.address + 32, value, true); }
    get ny() { return heap.getFloat32(this.address + 36, true); }
    set ny(value) { heap.setFloat32(this.address + 36, value, true); }
    get x() { return heap.getFloat32(this.address + 40, true); }
    set x(value) { heap.setFloat32(this.address + 40, value, true); }
    get y() { return heap.getFloat32(this.address + 44, true); }
    set y(value) { heap.setFloat32(this.address + 44, value, true); }
    copyRealsTo(plain: Record<"t" | "nx" | "ny" | "x" | "y", number>) {
        plain.t = heap.getFloat32(this.address + 28, true);
        plain.nx = heap.getFloat32(this.address + 32, true);
        plain.ny = heap.getFloat32(this.address + 36, true);
        plain.x = heap.getFloat32(this.address + 40, true);
        plain.y = heap.getFloat32(this.address + 44, true);
    }
}

export class CMoveResult {
    static readonly size = 336;
    constructor(public address: number) {}
    get x() { return heap.getFloat32(this.address + 0, true); }
    set x(value) { heap.setFloat32(this.address + 0, value, true); }
    get y() { return heap.getFloat32(this.address + 4, true); }
    set y(value) { heap.setFloat32(this.address + 4, value, true); }
    get dx() { return heap.getFloat32(this.address + 8, true); }
    set dx(value) { heap.setFloat32(this.address + 8, value, true); }
    get dy() { return heap.getFloat32(this.address + 12, true); }
    set dy(value) { heap.setFloat32(this.address + 12, value, true); }
    get flags() { return heap.getUint32(this.address + 16, true); }
    set flags(value) { heap.setUint32(this.address + 16, value, true); }
    get groundDx() { return heap.getFloat32(this.address + 20, true); }
    set groundDx(value) { heap.setFloat32(this.address + 20, value, true); }
    get groundDy() { return heap.getFloat32(this.address + 24, true); }
    set groundDy(value) { heap.setFloat32(this.address + 24, value, true); }
    get groundAddress() { return this.address + 32; }
    get hitCount() { return heap.getUint32(this.address + 88, true); }
    set hitCount(value) { heap.setUint32(this.address + 88, value, true); }
    get hitsAddress() { return this.address + 96; }
    copyRealsTo(plain: Record<"x" | "y" | "dx" | "dy" | "groundDx" | "groundDy", number>) {
        plain.x = heap.getFloat32(this.address + 0, true);
        plain.y = heap.getFloat32(this.address + 4, true);
        plain.dx = heap.getFloat32(this.address + 8, true);
        plain.dy = heap.getFloat32(this.address + 12, true);
        plain.groundDx = heap.getFloat32(this.address + 20, true);
        plain.groundDy = heap.getFloat32(this.address + 24, true);
    }
}

export class CCharacters {
    static readonly size = 36;
    constructor(public address: number) {}
    get shapes() { return heap.getUint32(this.address + 0, true); }
    set shapes(value) { heap.setUint32(this.address + 0, value, true); }
    get x() { return heap.getUint32(this.address + 4, true); }
    set x(value) { heap.setUint32(this.address + 4, value, true); }
    get y() { return heap.getUint32(this.address + 8, true); }
    set y(value) { heap.setUint32(this.address + 8, value, true); }
    get dx() { return heap.getUint32(this.address + 12, true); }
    set dx(value) { heap.setUint32(this.address + 12, value, true); }
    get dy() { return heap.getUint32(this.address + 16, true); }
    set dy(value) { heap.setUint32(this.address + 16, value, true); }
    get dropThrough() { return heap.getUint32(this.address + 20, true); }
    set dropThrough(value) { heap.setUint32(this.address + 20, value, true); }
    get count() { return heap.getUint32(this.address + 24, true); }
    set count(value) { heap.setUint32(this.address + 24, value, true); }
}

export class CMoveColumns {
    static readonly size = 48;
    constructor(public address: number) {}
    get x() { return heap.getUint32(this.address + 0, true); }
    set x(value) { heap.setUint32(this.address + 0, value, true); }
    get y() { return heap.getUint32(this.address + 4, true); }
    set y(value) { heap.setUint32(this.address + 4, value, true); }
    get dx() { return heap.getUint32(this.address + 8, true); }
    set dx(value) { heap.setUint32(this.address + 8, value, true); }
    get dy() { return heap.getUint32(this.address + 12, true); }
    set dy(value) { heap.setUint32(this.address + 12, value, true); }
    get flags() { return heap.getUint32(this.address + 16, true); }
    set flags(value) { heap.setUint32(this.address + 16, value, true); }
    get groundNx() { return heap.getUint32(this.address + 20, true); }
    set groundNx(value) { heap.setUint32(this.address + 20, value, true); }
    get groundNy() { return heap.getUint32(this.address + 24, true); }
    set groundNy(value) { heap.setUint32(this.address + 24, value, true); }
    get groundDx() { return heap.getUint32(this.address + 28, true); }
    set groundDx(value) { heap.setUint32(this.address + 28, value, true); }
    get groundDy() { return heap.getUint32(this.address + 32, true); }
    set groundDy(value) { heap.setUint32(this.address + 32, value, true); }
    get whole() { return heap.getUint32(this.address + 36, true); }
    set whole(value) { heap.setUint32(this.address + 36, value, true); }
}

export class CSeparation {
    static readonly size = 28;
    constructor(public address: number) {}
    get mass() { return heap.getUint32(this.address + 0, true); }
    set mass(value) { heap.setUint32(this.address + 0, value, true); }
    get softness() { return heap.getFloat32(this.address + 4, true); }
    set softness(value) { heap.setFloat32(this.address + 4, value, true); }
    get pushLimit() { return heap.getFloat32(this.address + 8, true); }
    set pushLimit(value) { heap.setFloat32(this.address + 8, value, true); }
    get passes() { return heap.getUint8(this.address + 12); }
    set passes(value) { heap.setUint8(this.address + 12, value); }
    get backend() { return heap.getUint8(this.address + 13); }
    set backend(value) { heap.setUint8(this.address + 13, value); }
    get eitherMask() { return heap.getUint8(this.address + 14); }
    set eitherMask(value) { heap.setUint8(this.address + 14, value); }
}

export class CGroupDesc {
    static readonly size = 24;
    constructor(public address: number) {}
    get bodies() { return heap.getUint32(this.address + 0, true); }
    set bodies(value) { heap.setUint32(this.address + 0, value, true); }
    get extraShapes() { return heap.getUint32(this.address + 4, true); }
    set extraShapes(value) { heap.setUint32(this.address + 4, value, true); }
    get kind() { return heap.getUint8(this.address + 8); }
    set kind(value) { heap.setUint8(this.address + 8, value); }
    get isStatic() { return heap.getUint8(this.address + 9); }
    set isStatic(value) { heap.setUint8(this.address + 9, value); }
    get solidGrid() { return heap.getUint8(this.address + 10); }
    set solidGrid(value) { heap.setUint8(this.address + 10, value); }
    get turns() { return heap.getUint8(this.address + 11); }
    set turns(value) { heap.setUint8(this.address + 11, value); }
    get hasMass() { return heap.getUint8(this.address + 12); }
    set hasMass(value) { heap.setUint8(this.address + 12, value); }
}

export class CWorldDesc {
    static readonly size = 56;
    constructor(public address: number) {}
    get groups() { return heap.getUint32(this.address + 0, true); }
    set groups(value) { heap.setUint32(this.address + 0, value, true); }
    get assets() { return heap.getUint32(this.address + 4, true); }
    set assets(value) { heap.setUint32(this.address + 4, value, true); }
    get groupCount() { return heap.getUint32(this.address + 8, true); }
    set groupCount(value) { heap.setUint32(this.address + 8, value, true); }
    get relationships() { return heap.getUint32(this.address + 12, true); }
    set relationships(value) { heap.setUint32(this.address + 12, value, true); }
    get pairs() { return heap.getUint32(this.address + 16, true); }
    set pairs(value) { heap.setUint32(this.address + 16, value, true); }
    get events() { return heap.getUint32(this.address + 20, true); }
    set events(value) { heap.setUint32(this.address + 20, value, true); }
    get up() { return heap.getUint32(this.address + 24, true); }
    set up(value) { heap.setUint32(this.address + 24, value, true); }
    get floorCosine() { return heap.getFloat32(this.address + 28, true); }
    set floorCosine(value) { heap.setFloat32(this.address + 28, value, true); }
}

export class CNeeds {
    static readonly size = 32;
    constructor(public address: number) {}
    get pairs() { return getUint64(this.address + 0); }
    set pairs(value) { setUint64(this.address + 0, value); }
    get events() { return getUint64(this.address + 8); }
    set events(value) { setUint64(this.address + 8, value); }
}

export class CBodyDesc {
    static readonly size = 96;
    constructor(public address: number) {}
    get shapeAddress() { return this.address + 0; }
    get user() { return getUint64(this.address + 48); }
    set user(value) { setUint64(this.address + 48, value); }
    get x() { return heap.getFloat32(this.address + 56, true); }
    set x(value) { heap.setFloat32(this.address + 56, value, true); }
    get y() { return heap.getFloat32(this.address + 60, true); }
    set y(value) { heap.setFloat32(this.address + 60, value, true); }
    get vx() { return heap.getFloat32(this.address + 64, true); }
    set vx(value) { heap.setFloat32(this.address + 64, value, true); }
    get vy() { return heap.getFloat32(this.address + 68, true); }
    set vy(value) { heap.setFloat32(this.address + 68, value, true); }
    get layer() { return heap.getUint32(this.address + 72, true); }
    set layer(value) { heap.setUint32(this.address + 72, value, true); }
    get ignoredLayers() { return heap.getUint32(this.address + 76, true); }
    set ignoredLayers(value) { heap.setUint32(this.address + 76, value, true); }
    get inactive() { return heap.getUint8(this.address + 80); }
    set inactive(value) { heap.setUint8(this.address + 80, value); }
    get dropThrough() { return heap.getUint8(this.address + 81); }
    set dropThrough(value) { heap.setUint8(this.address + 81, value); }
    get mass() { return heap.getFloat32(this.address + 84, true); }
    set mass(value) { heap.setFloat32(this.address + 84, value, true); }
}

export class CBodyState {
    static readonly size = 80;
    constructor(public address: number) {}
    get user() { return getUint64(this.address + 0); }
    set user(value) { setUint64(this.address + 0, value); }
    get groundAddress() { return this.address + 8; }
    get x() { return heap.getFloat32(this.address + 16, true); }
    set x(value) { heap.setFloat32(this.address + 16, value, true); }
    get y() { return heap.getFloat32(this.address + 20, true); }
    set y(value) { heap.setFloat32(this.address + 20, value, true); }
    get lastX() { return heap.getFloat32(this.address + 24, true); }
    set lastX(value) { heap.setFloat32(this.address + 24, value, true); }
    get lastY() { return heap.getFloat32(this.address + 28, true); }
    set lastY(value) { heap.setFloat32(this.address + 28, value, true); }
    get vx() { return heap.getFloat32(this.address + 32, true); }
    set vx(value) { heap.setFloat32(this.address + 32, value, true); }
    get vy() { return heap.getFloat32(this.address + 36, true); }
    set vy(value) { heap.setFloat32(this.address + 36, value, true); }
    get groundVx() { return heap.getFloat32(this.address + 40, true); }
    set groundVx(value) { heap.setFloat32(this.address + 40, value, true); }
    get groundVy() { return heap.getFloat32(this.address + 44, true); }
    set groundVy(value) { heap.setFloat32(this.address + 44, value, true); }
    get layer() { return heap.getUint32(this.address + 48, true); }
    set layer(value) { heap.setUint32(this.address + 48, value, true); }
    get mask() { return heap.getUint32(this.address + 52, true); }
    set mask(value) { heap.setUint32(this.address + 52, value, true); }
    get slots() { return heap.getUint32(this.address + 56, true); }
    set slots(value) { heap.setUint32(this.address + 56, value, true); }
    get defaultSlots() { return heap.getUint32(this.address + 60, true); }
    set defaultSlots(value) { heap.setUint32(this.address + 60, value, true); }
    get active() { return heap.getUint8(this.address + 64); }
    set active(value) { heap.setUint8(this.address + 64, value); }
    get dropThrough() { return heap.getUint8(this.address + 65); }
    set dropThrough(value) { heap.setUint8(this.address + 65, value); }
    get grounded() { return heap.getUint8(this.address + 66); }
    set grounded(value) { heap.setUint8(this.address + 66, value); }
    get crushed() { return heap.getUint8(this.address + 67); }
    set crushed(value) { heap.setUint8(this.address + 67, value); }
    get mass() { return heap.getFloat32(this.address + 68, true); }
    set mass(value) { heap.setFloat32(this.address + 68, value, true); }
}

export class CBodyColumns {
    static readonly size = 104;
    constructor(public address: number) {}
    get x() { return heap.getUint32(this.address + 0, true); }
    set x(value) { heap.setUint32(this.address + 0, value, true); }
    get y() { return heap.getUint32(this.address + 4, true); }
    set y(value) { heap.setUint32(this.address + 4, value, true); }
    get lastX() { return heap.getUint32(this.address + 8, true); }
    set lastX(value) { heap.setUint32(this.address + 8, value, true); }
    get lastY() { return heap.getUint32(this.address + 12, true); }
    set lastY(value) { heap.setUint32(this.address + 12, value, true); }
    get vx() { return heap.getUint32(this.address + 16, true); }
    set vx(value) { heap.setUint32(this.address + 16, value, true); }
    get vy() { return heap.getUint32(this.address + 20, true); }
    set vy(value) { heap.setUint32(this.address + 20, value, true); }
    get user() { return heap.getUint32(this.address + 24, true); }
    set user(value) { heap.setUint32(this.address + 24, value, true); }
    get layer() { return heap.getUint32(this.address + 28, true); }
    set layer(value) { heap.setUint32(this.address + 28, value, true); }
    get mask() { return heap.getUint32(this.address + 32, true); }
    set mask(value) { heap.setUint32(this.address + 32, value, true); }
    get active() { return heap.getUint32(this.address + 36, true); }
    set active(value) { heap.setUint32(this.address + 36, value, true); }
    get dropThrough() { return heap.getUint32(this.address + 40, true); }
    set dropThrough(value) { heap.setUint32(this.address + 40, value, true); }
    get x0() { return heap.getUint32(this.address + 44, true); }
    set x0(value) { heap.setUint32(this.address + 44, value, true); }
    get y0() { return heap.getUint32(this.address + 48, true); }
    set y0(value) { heap.setUint32(this.address + 48, value, true); }
    get x1() { return heap.getUint32(this.address + 52, true); }
    set x1(value) { heap.setUint32(this.address + 52, value, true); }
    get y1() { return heap.getUint32(this.address + 56, true); }
    set y1(value) { heap.setUint32(this.address + 56, value, true); }
    get radius() { return heap.getUint32(this.address + 60, true); }
    set radius(value) { heap.setUint32(this.address + 60, value, true); }
    get cosine() { return heap.getUint32(this.address + 64, true); }
    set cosine(value) { heap.setUint32(this.address + 64, value, true); }
    get sine() { return heap.getUint32(this.address + 68, true); }
    set sine(value) { heap.setUint32(this.address + 68, value, true); }
    get asset() { return heap.getUint32(this.address + 72, true); }
    set asset(value) { heap.setUint32(this.address + 72, value, true); }
    get generation() { return heap.getUint32(this.address + 76, true); }
    set generation(value) { heap.setUint32(this.address + 76, value, true); }
    get mass() { return heap.getUint32(this.address + 80, true); }
    set mass(value) { heap.setUint32(this.address + 80, value, true); }
    get count() { return heap.getUint32(this.address + 96, true); }
    set count(value) { heap.setUint32(this.address + 96, value, true); }
    get bodies() { return heap.getUint32(this.address + 100, true); }
    set bodies(value) { heap.setUint32(this.address + 100, value, true); }
}

export class CBoxColumns {
    static readonly size = 20;
    constructor(public address: number) {}
    get x0() { return heap.getUint32(this.address + 0, true); }
    set x0(value) { heap.setUint32(this.address + 0, value, true); }
    get y0() { return heap.getUint32(this.address + 4, true); }
    set y0(value) { heap.setUint32(this.address + 4, value, true); }
    get x1() { return heap.getUint32(this.address + 8, true); }
    set x1(value) { heap.setUint32(this.address + 8, value, true); }
    get y1() { return heap.getUint32(this.address + 12, true); }
    set y1(value) { heap.setUint32(this.address + 12, value, true); }
    get capacity() { return heap.getUint32(this.address + 16, true); }
    set capacity(value) { heap.setUint32(this.address + 16, value, true); }
}

export class CRectangles {
    static readonly size = 32;
    constructor(public address: number) {}
    get x() { return heap.getUint32(this.address + 0, true); }
    set x(value) { heap.setUint32(this.address + 0, value, true); }
    get y() { return heap.getUint32(this.address + 4, true); }
    set y(value) { heap.setUint32(this.address + 4, value, true); }
    get width() { return heap.getUint32(this.address + 8, true); }
    set width(value) { heap.setUint32(this.address + 8, value, true); }
    get height() { return heap.getUint32(this.address + 12, true); }
    set height(value) { heap.setUint32(this.address + 12, value, true); }
    get type() { return heap.getUint32(this.address + 16, true); }
    set type(value) { heap.setUint32(this.address + 16, value, true); }
    get stride() { return heap.getUint32(this.address + 20, true); }
    set stride(value) { heap.setUint32(this.address + 20, value, true); }
    get count() { return heap.getUint32(this.address + 24, true); }
    set count(value) { heap.setUint32(this.address + 24, value, true); }
}

export class CField {
    static readonly size = 12;
    constructor(public address: number) {}
    get first() { return heap.getUint32(this.address + 0, true); }
    set first(value) { heap.setUint32(this.address + 0, value, true); }
    get type() { return heap.getUint32(this.address + 4, true); }
    set type(value) { heap.setUint32(this.address + 4, value, true); }
    get stride() { return heap.getUint32(this.address + 8, true); }
    set stride(value) { heap.setUint32(this.address + 8, value, true); }
}

export class CComponents {
    static readonly size = 124;
    constructor(public address: number) {}
    get kind() { return heap.getUint32(this.address + 0, true); }
    set kind(value) { heap.setUint32(this.address + 0, value, true); }
    get count() { return heap.getUint32(this.address + 4, true); }
    set count(value) { heap.setUint32(this.address + 4, value, true); }
    get xAddress() { return this.address + 8; }
    get yAddress() { return this.address + 20; }
    get halfWidthAddress() { return this.address + 32; }
    get halfHeightAddress() { return this.address + 44; }
    get radiusAddress() { return this.address + 56; }
    get dxAddress() { return this.address + 68; }
    get dyAddress() { return this.address + 80; }
}

export class CGaps {
    static readonly size = 56;
    constructor(public address: number) {}
    get a() { return heap.getUint32(this.address + 0, true); }
    set a(value) { heap.setUint32(this.address + 0, value, true); }
    get b() { return heap.getUint32(this.address + 4, true); }
    set b(value) { heap.setUint32(this.address + 4, value, true); }
    get distance() { return heap.getUint32(this.address + 8, true); }
    set distance(value) { heap.setUint32(this.address + 8, value, true); }
    get ax() { return heap.getUint32(this.address + 12, true); }
    set ax(value) { heap.setUint32(this.address + 12, value, true); }
    get ay() { return heap.getUint32(this.address + 16, true); }
    set ay(value) { heap.setUint32(this.address + 16, value, true); }
    get bx() { return heap.getUint32(this.address + 20, true); }
    set bx(value) { heap.setUint32(this.address + 20, value, true); }
    get by() { return heap.getUint32(this.address + 24, true); }
    set by(value) { heap.setUint32(this.address + 24, value, true); }
    get capacity() { return heap.getUint32(this.address + 40, true); }
    set capacity(value) { heap.setUint32(this.address + 40, value, true); }
    get count() { return heap.getUint32(this.address + 44, true); }
    set count(value) { heap.setUint32(this.address + 44, value, true); }
    get total() { return getUint64(this.address + 48); }
    set total(value) { setUint64(this.address + 48, value); }
}

export class CGap {
    static readonly size = 32;
    constructor(public address: number) {}
    get distance() { return heap.getFloat32(this.address + 0, true); }
    set distance(value) { heap.setFloat32(this.address + 0, value, true); }
    get ax() { return heap.getFloat32(this.address + 4, true); }
    set ax(value) { heap.setFloat32(this.address + 4, value, true); }
    get ay() { return heap.getFloat32(this.address + 8, true); }
    set ay(value) { heap.setFloat32(this.address + 8, value, true); }
    get bx() { return heap.getFloat32(this.address + 12, true); }
    set bx(value) { heap.setFloat32(this.address + 12, value, true); }
    get by() { return heap.getFloat32(this.address + 16, true); }
    set by(value) { heap.setFloat32(this.address + 16, value, true); }
    copyRealsTo(plain: Record<"distance" | "ax" | "ay" | "bx" | "by", number>) {
        plain.distance = heap.getFloat32(this.address + 0, true);
        plain.ax = heap.getFloat32(this.address + 4, true);
        plain.ay = heap.getFloat32(this.address + 8, true);
        plain.bx = heap.getFloat32(this.address + 12, true);
        plain.by = heap.getFloat32(this.address + 16, true);
    }
}

export class CLines {
    static readonly size = 48;
    constructor(public address: number) {}
    get x0() { return heap.getUint32(this.address + 0, true); }
    set x0(value) { heap.setUint32(this.address + 0, value, true); }
    get y0() { return heap.getUint32(this.address + 4, true); }
    set y0(value) { heap.setUint32(this.address + 4, value, true); }
    get x1() { return heap.getUint32(this.address + 8, true); }
    set x1(value) { heap.setUint32(this.address + 8, value, true); }
    get y1() { return heap.getUint32(this.address + 12, true); }
    set y1(value) { heap.setUint32(this.address + 12, value, true); }
    get kind() { return heap.getUint32(this.address + 16, true); }
    set kind(value) { heap.setUint32(this.address + 16, value, true); }
    get capacity() { return heap.getUint32(this.address + 28, true); }
    set capacity(value) { heap.setUint32(this.address + 28, value, true); }
    get count() { return heap.getUint32(this.address + 32, true); }
    set count(value) { heap.setUint32(this.address + 32, value, true); }
    get total() { return getUint64(this.address + 40); }
    set total(value) { setUint64(this.address + 40, value); }
}

export class CEntityColumns {
    static readonly size = 64;
    constructor(public address: number) {}
    get x0() { return heap.getUint32(this.address + 0, true); }
    set x0(value) { heap.setUint32(this.address + 0, value, true); }
    get y0() { return heap.getUint32(this.address + 4, true); }
    set y0(value) { heap.setUint32(this.address + 4, value, true); }
    get x1() { return heap.getUint32(this.address + 8, true); }
    set x1(value) { heap.setUint32(this.address + 8, value, true); }
    get y1() { return heap.getUint32(this.address + 12, true); }
    set y1(value) { heap.setUint32(this.address + 12, value, true); }
    get radius() { return heap.getUint32(this.address + 16, true); }
    set radius(value) { heap.setUint32(this.address + 16, value, true); }
    get cosine() { return heap.getUint32(this.address + 20, true); }
    set cosine(value) { heap.setUint32(this.address + 20, value, true); }
    get sine() { return heap.getUint32(this.address + 24, true); }
    set sine(value) { heap.setUint32(this.address + 24, value, true); }
    get dx() { return heap.getUint32(this.address + 28, true); }
    set dx(value) { heap.setUint32(this.address + 28, value, true); }
    get dy() { return heap.getUint32(this.address + 32, true); }
    set dy(value) { heap.setUint32(this.address + 32, value, true); }
    get asset() { return heap.getUint32(this.address + 36, true); }
    set asset(value) { heap.setUint32(this.address + 36, value, true); }
    get layer() { return heap.getUint32(this.address + 40, true); }
    set layer(value) { heap.setUint32(this.address + 40, value, true); }
    get mask() { return heap.getUint32(this.address + 44, true); }
    set mask(value) { heap.setUint32(this.address + 44, value, true); }
    get active() { return heap.getUint32(this.address + 48, true); }
    set active(value) { heap.setUint32(this.address + 48, value, true); }
    get kinds() { return heap.getUint32(this.address + 52, true); }
    set kinds(value) { heap.setUint32(this.address + 52, value, true); }
}

export class CEvent {
    static readonly size = 80;
    constructor(public address: number) {}
    get aAddress() { return this.address + 0; }
    get bAddress() { return this.address + 8; }
    get aUser() { return getUint64(this.address + 16); }
    set aUser(value) { setUint64(this.address + 16, value); }
    get bUser() { return getUint64(this.address + 24); }
    set bUser(value) { setUint64(this.address + 24, value); }
    get nx() { return heap.getFloat32(this.address + 32, true); }
    set nx(value) { heap.setFloat32(this.address + 32, value, true); }
    get ny() { return heap.getFloat32(this.address + 36, true); }
    set ny(value) { heap.setFloat32(this.address + 36, value, true); }
    get depth() { return heap.getFloat32(this.address + 40, true); }
    set depth(value) { heap.setFloat32(this.address + 40, value, true); }
    get t() { return heap.getFloat32(this.address + 44, true); }
    set t(value) { heap.setFloat32(this.address + 44, value, true); }
    get x() { return heap.getFloat32(this.address + 48, true); }
    set x(value) { heap.setFloat32(this.address + 48, value, true); }
    get y() { return heap.getFloat32(this.address + 52, true); }
    set y(value) { heap.setFloat32(this.address + 52, value, true); }
    get column() { return heap.getInt32(this.address + 56, true); }
    set column(value) { heap.setInt32(this.address + 56, value, true); }
    get row() { return heap.getInt32(this.address + 60, true); }
    set row(value) { heap.setInt32(this.address + 60, value, true); }
    get relationship() { return heap.getUint16(this.address + 64, true); }
    set relationship(value) { heap.setUint16(this.address + 64, value, true); }
    get tile() { return heap.getUint16(this.address + 66, true); }
    set tile(value) { heap.setUint16(this.address + 66, value, true); }
    get type() { return heap.getUint8(this.address + 68); }
    set type(value) { heap.setUint8(this.address + 68, value); }
    get aSlot() { return heap.getUint8(this.address + 69); }
    set aSlot(value) { heap.setUint8(this.address + 69, value); }
    get bSlot() { return heap.getUint8(this.address + 70); }
    set bSlot(value) { heap.setUint8(this.address + 70, value); }
    get isTrigger() { return heap.getUint8(this.address + 71); }
    set isTrigger(value) { heap.setUint8(this.address + 71, value); }
    copyRealsTo(plain: Record<"nx" | "ny" | "depth" | "t" | "x" | "y", number>) {
        plain.nx = heap.getFloat32(this.address + 32, true);
        plain.ny = heap.getFloat32(this.address + 36, true);
        plain.depth = heap.getFloat32(this.address + 40, true);
        plain.t = heap.getFloat32(this.address + 44, true);
        plain.x = heap.getFloat32(this.address + 48, true);
        plain.y = heap.getFloat32(this.address + 52, true);
    }
}

export class CPixelRect {
    static readonly size = 16;
    constructor(public address: number) {}
    get x() { return heap.getUint32(this.address + 0, true); }
    set x(value) { heap.setUint32(this.address + 0, value, true); }
    get y() { return heap.getUint32(this.address + 4, true); }
    set y(value) { heap.setUint32(this.address + 4, value, true); }
    get width() { return heap.getUint32(this.address + 8, true); }
    set width(value) { heap.setUint32(this.address + 8, value, true); }
    get height() { return heap.getUint32(this.address + 12, true); }
    set height(value) { heap.setUint32(this.address + 12, value, true); }
}

export class CPixelMaskDesc {
    static readonly size = 60;
    constructor(public address: number) {}
    get pixels() { return heap.getUint32(this.address + 0, true); }
    set pixels(value) { heap.setUint32(this.address + 0, value, true); }
    get width() { return heap.getUint32(this.address + 4, true); }
    set width(value) { heap.setUint32(this.address + 4, value, true); }
    get height() { return heap.getUint32(this.address + 8, true); }
    set height(value) { heap.setUint32(this.address + 8, value, true); }
    get stride() { return heap.getInt32(this.address + 12, true); }
    set stride(value) { heap.setInt32(this.address + 12, value, true); }
    get sourceAddress() { return this.address + 16; }
    get originX() { return heap.getFloat32(this.address + 32, true); }
    set originX(value) { heap.setFloat32(this.address + 32, value, true); }
    get originY() { return heap.getFloat32(this.address + 36, true); }
    set originY(value) { heap.setFloat32(this.address + 36, value, true); }
    get format() { return heap.getUint8(this.address + 40); }
    set format(value) { heap.setUint8(this.address + 40, value); }
    get minAlpha() { return heap.getUint8(this.address + 41); }
    set minAlpha(value) { heap.setUint8(this.address + 41, value); }
    get inPlace() { return heap.getUint8(this.address + 42); }
    set inPlace(value) { heap.setUint8(this.address + 42, value); }
}

export class CTargets {
    static readonly size = 32;
    constructor(public address: number) {}
    get group() { return heap.getUint32(this.address + 0, true); }
    set group(value) { heap.setUint32(this.address + 0, value, true); }
    get slots() { return heap.getUint32(this.address + 4, true); }
    set slots(value) { heap.setUint32(this.address + 4, value, true); }
    get ignoredAddress() { return this.address + 8; }
}

export class CResponse {
    static readonly size = 24;
    constructor(public address: number) {}
    get kind() { return heap.getUint32(this.address + 0, true); }
    set kind(value) { heap.setUint32(this.address + 0, value, true); }
    get firstMass() { return heap.getFloat32(this.address + 4, true); }
    set firstMass(value) { heap.setFloat32(this.address + 4, value, true); }
    get secondMass() { return heap.getFloat32(this.address + 8, true); }
    set secondMass(value) { heap.setFloat32(this.address + 8, value, true); }
    get elasticity() { return heap.getFloat32(this.address + 12, true); }
    set elasticity(value) { heap.setFloat32(this.address + 12, value, true); }
    get softness() { return heap.getFloat32(this.address + 16, true); }
    set softness(value) { heap.setFloat32(this.address + 16, value, true); }
    get passes() { return heap.getUint8(this.address + 20); }
    set passes(value) { heap.setUint8(this.address + 20, value); }
}

export class CResponseSide {
    static readonly size = 36;
    constructor(public address: number) {}
    get x() { return heap.getUint32(this.address + 0, true); }
    set x(value) { heap.setUint32(this.address + 0, value, true); }
    get y() { return heap.getUint32(this.address + 4, true); }
    set y(value) { heap.setUint32(this.address + 4, value, true); }
    get vx() { return heap.getUint32(this.address + 8, true); }
    set vx(value) { heap.setUint32(this.address + 8, value, true); }
    get vy() { return heap.getUint32(this.address + 12, true); }
    set vy(value) { heap.setUint32(this.address + 12, value, true); }
    get mass() { return heap.getUint32(this.address + 16, true); }
    set mass(value) { heap.setUint32(this.address + 16, value, true); }
    get count() { return heap.getUint32(this.address + 28, true); }
    set count(value) { heap.setUint32(this.address + 28, value, true); }
}

export class CRelationshipDesc {
    static readonly size = 108;
    constructor(public address: number) {}
    get nameAddress() { return this.address + 0; }
    get map() { return heap.getUint32(this.address + 24, true); }
    set map(value) { heap.setUint32(this.address + 24, value, true); }
    get callback() { return heap.getUint32(this.address + 28, true); }
    set callback(value) { heap.setUint32(this.address + 28, value, true); }
    get context() { return heap.getUint32(this.address + 32, true); }
    set context(value) { heap.setUint32(this.address + 32, value, true); }
    get first() { return heap.getUint32(this.address + 36, true); }
    set first(value) { heap.setUint32(this.address + 36, value, true); }
    get second() { return heap.getUint32(this.address + 40, true); }
    set second(value) { heap.setUint32(this.address + 40, value, true); }
    get firstSlots() { return heap.getUint32(this.address + 44, true); }
    set firstSlots(value) { heap.setUint32(this.address + 44, value, true); }
    get secondSlots() { return heap.getUint32(this.address + 48, true); }
    set secondSlots(value) { heap.setUint32(this.address + 48, value, true); }
    get responseAddress() { return this.address + 52; }
    get events() { return heap.getUint8(this.address + 76); }
    set events(value) { heap.setUint8(this.address + 76, value); }
    get eachBody() { return heap.getUint8(this.address + 77); }
    set eachBody(value) { heap.setUint8(this.address + 77, value); }
    get bothOrders() { return heap.getUint8(this.address + 78); }
    set bothOrders(value) { heap.setUint8(this.address + 78, value); }
    get disabled() { return heap.getUint8(this.address + 79); }
    set disabled(value) { heap.setUint8(this.address + 79, value); }
    get manual() { return heap.getUint8(this.address + 80); }
    set manual(value) { heap.setUint8(this.address + 80, value); }
    get touching() { return heap.getUint8(this.address + 81); }
    set touching(value) { heap.setUint8(this.address + 81, value); }
    get eitherMask() { return heap.getUint8(this.address + 82); }
    set eitherMask(value) { heap.setUint8(this.address + 82, value); }
    get swept() { return heap.getUint8(this.address + 83); }
    set swept(value) { heap.setUint8(this.address + 83, value); }
    get firstHitOnly() { return heap.getUint8(this.address + 84); }
    set firstHitOnly(value) { heap.setUint8(this.address + 84, value); }
    get oneWay() { return heap.getUint8(this.address + 85); }
    set oneWay(value) { heap.setUint8(this.address + 85, value); }
    get droppable() { return heap.getUint8(this.address + 86); }
    set droppable(value) { heap.setUint8(this.address + 86, value); }
    get slopes() { return heap.getUint8(this.address + 87); }
    set slopes(value) { heap.setUint8(this.address + 87, value); }
    get snap() { return heap.getFloat32(this.address + 88, true); }
    set snap(value) { heap.setFloat32(this.address + 88, value, true); }
    get pushLimit() { return heap.getFloat32(this.address + 92, true); }
    set pushLimit(value) { heap.setFloat32(this.address + 92, value, true); }
    get stepUp() { return heap.getFloat32(this.address + 96, true); }
    set stepUp(value) { heap.setFloat32(this.address + 96, value, true); }
    get blocking() { return heap.getUint8(this.address + 100); }
    set blocking(value) { heap.setUint8(this.address + 100, value); }
    get pushable() { return heap.getUint8(this.address + 101); }
    set pushable(value) { heap.setUint8(this.address + 101, value); }
}

export class CReport {
    static readonly size = 88;
    constructor(public address: number) {}
    get name() { return heap.getUint32(this.address + 0, true); }
    set name(value) { heap.setUint32(this.address + 0, value, true); }
    get possible() { return getUint64(this.address + 8); }
    set possible(value) { setUint64(this.address + 8, value); }
    get candidates() { return getUint64(this.address + 16); }
    set candidates(value) { setUint64(this.address + 16, value); }
    get hits() { return getUint64(this.address + 24); }
    set hits(value) { setUint64(this.address + 24, value); }
    get needsAddress() { return this.address + 32; }
    get tracked() { return heap.getUint32(this.address + 64, true); }
    set tracked(value) { heap.setUint32(this.address + 64, value, true); }
    get gridsBuilt() { return heap.getUint32(this.address + 68, true); }
    set gridsBuilt(value) { heap.setUint32(this.address + 68, value, true); }
    get enabled() { return heap.getUint8(this.address + 72); }
    set enabled(value) { heap.setUint8(this.address + 72, value); }
    get overflowed() { return heap.getUint8(this.address + 73); }
    set overflowed(value) { heap.setUint8(this.address + 73, value); }
}

export class CTurn {
    static readonly size = 16;
    constructor(public address: number) {}
    get x() { return heap.getFloat32(this.address + 0, true); }
    set x(value) { heap.setFloat32(this.address + 0, value, true); }
    get y() { return heap.getFloat32(this.address + 4, true); }
    set y(value) { heap.setFloat32(this.address + 4, value, true); }
    get cosine() { return heap.getFloat32(this.address + 8, true); }
    set cosine(value) { heap.setFloat32(this.address + 8, value, true); }
    get sine() { return heap.getFloat32(this.address + 12, true); }
    set sine(value) { heap.setFloat32(this.address + 12, value, true); }
}

export interface Functions {
    graze_version(): number;
    graze_status_message(status: number): number;
    graze_backend_at(rank: number): number;
    graze_backend_name(backend: number): number;
    graze_slice(shapes: number, first: number, count: number, slice: number): number;
    graze_grid_size(capacity: number): number;
    graze_grid_init(memory: number, size: number, capacity: number, grid: number): number;
    graze_grid_create(capacity: number, grid: number): number;
    graze_grid_destroy(grid: number): void;
    graze_grid_set_jobs(grid: number, jobs: number): number;
    graze_grid_build(grid: number, shapes: number, options: number): number;
    graze_grid_pairs(grid: number, options: number, out: number): number;
    graze_grid_query(grid: number, shapes: number, options: number, out: number): number;
    graze_grid_pick(grid: number, shapes: number, options: number, out: number): number;
    graze_outline_size(count: number): number;
    graze_outline_init(memory: number, size: number, x: number, y: number, count: number, outline: number): number;
    graze_outline_create(x: number, y: number, count: number, outline: number): number;
    graze_outline_destroy(outline: number): void;
    graze_outline_init_scaled(memory: number, size: number, source: number, scale_x: number, scale_y: number,
        outline: number): number;
    graze_outline_create_scaled(source: number, scale_x: number, scale_y: number, outline: number): number;
    graze_outline_points(outline: number, points: number): number;
    graze_tile_map_size(desc: number): number;
    graze_tile_map_init(memory: number, size: number, desc: number, map: number): number;
    graze_tile_map_check(desc: number, error: number): number;
    graze_tile_map_create(desc: number, map: number): number;
    graze_tile_map_destroy(map: number): void;
    graze_tile_map_locate(map: number, x: number, y: number, column: number, row: number): number;
    graze_tile_map_get(map: number, column: number, row: number, id: number): number;
    graze_tile_map_set(map: number, column: number, row: number, id: number): number;
    graze_tile_map_set_at(map: number, x: number, y: number, id: number): number;
    graze_tile_map_set_ring(map: number, column: number, row: number, columns: number, rows: number,
        id: number): number;
    graze_tile_map_query(map: number, shapes: number, options: number, out: number): number;
    graze_tile_map_pick(map: number, points: number, options: number, out: number): number;
    graze_tile_map_contact(map: number, shapes: number, options: number, out: number): number;
    graze_tile_map_sweep(map: number, shapes: number, options: number, out: number): number;
    graze_move(scenery: number, character: number, options: number, out: number): number;
    graze_move_each(scenery: number, characters: number, options: number, out: number): number;
    graze_crowd_size(members: number, pairs: number): number;
    graze_crowd_init(memory: number, size: number, members: number, pairs: number, crowd: number): number;
    graze_crowd_create(members: number, pairs: number, crowd: number): number;
    graze_crowd_destroy(crowd: number): void;
    graze_crowd_set_jobs(crowd: number, jobs: number): number;
    graze_separate(crowd: number, scenery: number, characters: number, options: number, out: number,
        pairs: number): number;
    graze_world_size(desc: number): number;
    graze_world_init(memory: number, size: number, desc: number, world: number): number;
    graze_world_create(desc: number, world: number): number;
    graze_world_destroy(world: number): void;
    graze_world_set_jobs(world: number, jobs: number): number;
    graze_world_set_crowd(world: number, crowd: number): number;
    graze_world_advance(world: number, dt: number): number;
    graze_world_step(world: number, options: number, needs: number): number;
    graze_world_snapshot_size(world: number): number;
    graze_world_save(world: number, memory: number, size: number): number;
    graze_world_restore(world: number, memory: number, size: number): number;
    graze_body_add(world: number, group: number, desc: number, body: number): number;
    graze_body_remove(world: number, body: bigint): number;
    graze_body_get(world: number, body: bigint, state: number): number;
    graze_body_set_position(world: number, body: bigint, x: number, y: number): number;
    graze_body_teleport(world: number, body: bigint, x: number, y: number): number;
    graze_body_set_velocity(world: number, body: bigint, vx: number, vy: number): number;
    graze_body_set_user(world: number, body: bigint, user: bigint): number;
    graze_body_set_mass(world: number, body: bigint, mass: number): number;
    graze_body_set_turn(world: number, body: bigint, cosine: number, sine: number): number;
    graze_body_set_spin(world: number, body: bigint, spin: number): number;
    graze_body_get_turn(world: number, body: bigint, cosine: number, sine: number, spin: number): number;
    graze_body_set_layers(world: number, body: bigint, layer: number, layer_mask: number): number;
    graze_body_set_active(world: number, body: bigint, active: number): number;
    graze_body_set_drop_through(world: number, body: bigint, drop_through: number): number;
    graze_body_set_shape(world: number, body: bigint, slot: number, shape: number): number;
    graze_body_set_default(world: number, body: bigint, slot: number, is_default: number): number;
    graze_body_get_shape(world: number, body: bigint, slot: number, local: number, placed: number): number;
    graze_group_columns(world: number, group: number, columns: number): number;
    graze_group_refresh(world: number, group: number): number;
    graze_group_at(world: number, group: number, row: number, body: number): number;
    graze_body_move(world: number, body: bigint, dx: number, dy: number, options: number, out: number): number;
    graze_body_try_move(world: number, body: bigint, dx: number, dy: number, options: number, out: number): number;
    graze_group_move(world: number, group: number, dx: number, dy: number, count: number, options: number,
        out: number): number;
    graze_bounds(shapes: number, options: number, out: number): number;
    graze_inflate(boxes: number, by_x: number, by_y: number, options: number, out: number): number;
    graze_intersection(a: number, b: number, options: number, out: number): number;
    graze_union(a: number, b: number, options: number, out: number): number;
    graze_pack_boxes(rectangles: number, out: number): number;
    graze_pack_column(first: number, type: number, stride: number, count: number, out: number): number;
    graze_pack_shapes(components: number, columns: number, capacity: number, shapes: number): number;
    graze_overlap(a: number, b: number, list: number, options: number, out: number): number;
    graze_overlap_bits(a: number, b: number, list: number, options: number, bits: number, word_count: number): number;
    graze_contains(a: number, b: number, list: number, options: number, out: number): number;
    graze_contains_bits(a: number, b: number, list: number, options: number, bits: number, word_count: number): number;
    graze_contact(a: number, b: number, list: number, options: number, out: number): number;
    graze_sweep(a: number, b: number, list: number, options: number, out: number): number;
    graze_find_bad(shapes: number, options: number, out: number): number;
    graze_grid_cast(grid: number, shapes: number, ignored: number, options: number, out: number): number;
    graze_grid_cast_all(grid: number, shapes: number, ignored: number, options: number, out: number): number;
    graze_grid_cast_any(grid: number, shapes: number, ignored: number, options: number, bits: number,
        word_count: number): number;
    graze_distance(a: number, b: number, list: number, within: number, options: number, out: number): number;
    graze_shape_distance(a: number, b: number, assets: number, within: number, options: number, gap: number): number;
    graze_world_draw(world: number, kinds: number, view: number, out: number): number;
    graze_entities_size(capacity: number): number;
    graze_entities_init(memory: number, size: number, capacity: number, assets: number, entities: number): number;
    graze_entities_create(capacity: number, assets: number, entities: number): number;
    graze_entities_destroy(entities: number): void;
    graze_entities_add(entities: number, shape: number, entity: number): number;
    graze_entities_set(entities: number, entity: bigint, shape: number): number;
    graze_entities_set_layers(entities: number, entity: bigint, layer: number, layer_mask: number): number;
    graze_entities_set_active(entities: number, entity: bigint, active: number): number;
    graze_entities_remove(entities: number, entity: bigint): number;
    graze_entities_row(entities: number, entity: bigint, row: number): number;
    graze_entities_at(entities: number, row: number, entity: number): number;
    graze_entities_columns(entities: number, columns: number): number;
    graze_entities_shapes(entities: number, shapes: number): number;
    graze_entities_set_jobs(entities: number, jobs: number): number;
    graze_entities_pairs(entities: number, options: number, out: number): number;
    graze_entities_contacts(entities: number, options: number, out: number): number;
    graze_entities_sweep(entities: number, options: number, out: number): number;
    graze_world_take_events(world: number, events: number, count: number): number;
    graze_workspace_size(capacity: number): number;
    graze_workspace_init(memory: number, size: number, capacity: number, workspace: number): number;
    graze_workspace_create(capacity: number, workspace: number): number;
    graze_workspace_destroy(workspace: number): void;
    graze_workspace_set_jobs(workspace: number, jobs: number): number;
    graze_find_pairs(workspace: number, a: number, b: number, options: number, out: number): number;
    graze_find_contacts(workspace: number, a: number, b: number, options: number, out: number): number;
    graze_grid_nearest(grid: number, shapes: number, ignored: number, k: number, within: number, options: number,
        out: number): number;
    graze_find_nearest(workspace: number, a: number, b: number, k: number, within: number, options: number,
        out: number): number;
    graze_shape_overlap(a: number, b: number, assets: number, options: number, overlaps: number): number;
    graze_shape_contains(a: number, b: number, assets: number, options: number, contains: number): number;
    graze_shape_contact(a: number, b: number, assets: number, options: number, hit: number): number;
    graze_shape_sweep(a: number, b: number, assets: number, options: number, hit: number): number;
    graze_pixel_mask_size(desc: number): number;
    graze_pixel_mask_init(memory: number, size: number, desc: number, pixel_mask: number): number;
    graze_pixel_mask_create(desc: number, pixel_mask: number): number;
    graze_pixel_mask_destroy(pixel_mask: number): void;
    graze_pixel_mask_bounds(pixel_mask: number, bounds: number): number;
    graze_pixel_mask_is_solid(pixel_mask: number, column: number, row: number): number;
    graze_first_pixel(sprites: number, points: number, list: number, options: number, column: number, row: number,
        capacity: number): number;
    graze_overlap_area(sprites: number, others: number, list: number, options: number, area: number,
        capacity: number): number;
    graze_world_query(world: number, targets: number, shapes: number, options: number, out: number): number;
    graze_world_pick(world: number, targets: number, shapes: number, options: number, out: number): number;
    graze_world_cast(world: number, targets: number, shapes: number, options: number, out: number): number;
    graze_world_cast_all(world: number, targets: number, shapes: number, options: number, out: number): number;
    graze_world_nearest(world: number, targets: number, shapes: number, k: number, within: number, options: number,
        out: number): number;
    graze_body_contact(world: number, a: bigint, a_slots: number, b: bigint, b_slots: number, options: number,
        hit: number): number;
    graze_respond(hits: number, response: number, a: number, b: number): number;
    graze_relationship_add(world: number, desc: number, relationship: number): number;
    graze_relationship_set_enabled(world: number, relationship: number, enabled: number): number;
    graze_relationship_run(world: number, relationship: number, options: number, needs: number): number;
    graze_relationship_apply(world: number, relationship: number, a: bigint, b: bigint, hit: number): number;
    graze_relationship_report(world: number, relationship: number, report: number): number;
    graze_shape_swing(a: number, turn: number, b: number, assets: number, options: number, hit: number): number;
    graze_swing(a: number, turns: number, b: number, list: number, options: number, out: number): number;
    graze_grid_swing(grid: number, shapes: number, turns: number, ignored: number, options: number,
        out: number): number;
    graze_grid_swing_all(grid: number, shapes: number, turns: number, ignored: number, options: number,
        out: number): number;
    graze_make_points(x: number, y: number, count: number, made: number): number;
    graze_make_circles(x: number, y: number, radius: number, count: number, made: number): number;
    graze_make_boxes(min_x: number, min_y: number, max_x: number, max_y: number, count: number, made: number): number;
    graze_make_segments(x0: number, y0: number, x1: number, y1: number, count: number, made: number): number;
    graze_make_capsules(x0: number, y0: number, x1: number, y1: number, radius: number, count: number,
        made: number): number;
    graze_make_rotated_boxes(x: number, y: number, half_width: number, half_height: number, count: number,
        made: number): number;
    graze_make_polygons(x: number, y: number, outline: number, assets: number, count: number, made: number): number;
    graze_make_sprites(x: number, y: number, pixel_mask: number, assets: number, count: number, made: number): number;
    graze_make_one(shape: number, made: number): number;
    graze_make_field_at(first: number, type: number, stride: number, made: number): number;
    graze_make_point(x: number, y: number, made: number): number;
    graze_make_circle(x: number, y: number, radius: number, made: number): number;
    graze_make_box(min_x: number, min_y: number, max_x: number, max_y: number, made: number): number;
    graze_make_segment(x0: number, y0: number, x1: number, y1: number, made: number): number;
    graze_make_capsule(x0: number, y0: number, x1: number, y1: number, radius: number, made: number): number;
    graze_make_rotated_box(x: number, y: number, half_width: number, half_height: number, made: number): number;
    graze_make_polygon(x: number, y: number, outline: number, made: number): number;
    graze_make_sprite(x: number, y: number, pixel_mask: number, made: number): number;
    graze_make_pairs_into(a: number, b: number, capacity: number, made: number): number;
    graze_make_hits_into(a: number, b: number, capacity: number, made: number): number;
    graze_make_gaps_into(a: number, b: number, capacity: number, made: number): number;
}
