// The options and results of moves, which characters and the bodies of a world share.
import { finite, flag, fraction, instance, length, memberOf } from "./checks.js";
import { optionsReader } from "./options.js";
import {
    CMoveHit,
    CMoveOptions,
    CMoveResult,
    type Direction,
    MAX_MOVE_HITS,
    MoveMode,
    Obstacle,
    type SlopeMode,
    Status,
} from "./raw.g.js";
import { CWords, scratch } from "./runtime.js";
import { direction, slopes } from "./tiles.js";

export interface MoveOptions {
    /** What it does at a hit; by default it slides. */
    mode?: MoveMode;
    slopes?: SlopeMode;
    /** Stand still on floor slopes, cross them at full level speed, and climb nothing steeper. */
    standOnSlopes?: boolean;
    /** `PlusY` by default. On a canvas it is `MinusY`. */
    up?: Direction;
    /** Of the steepest floor; by default 0.7, just past 45 degrees. */
    floorCosine?: number;
    /** How far to follow a floor that slopes away. */
    snap?: number;
    /** In a bounce, the share of the speed into a surface that comes back. */
    elasticity?: number;
    /** Stay within `minX` .. `maxY`. */
    confined?: boolean;
    minX?: number;
    minY?: number;
    maxX?: number;
    maxY?: number;
    /** The farthest that it is pushed out of something; past that it is crushed. */
    pushLimit?: number;
    /** The highest ledge that it walks up, and down. */
    stepUp?: number;
    /** How far it is moved aside, to pass the corner of a wall or ceiling. */
    nudge?: number;
    /** For a view from above, where a floor is one more wall. */
    nudgeFloors?: boolean;
    /** How near a surface must be to set the flags that begin with `Touches`. */
    touchDistance?: number;
}

export const readMoveOptions = optionsReader<MoveOptions, CMoveOptions>(
    CMoveOptions,
    {
        mode: memberOf(MoveMode, "MoveMode"),
        slopes,
        standOnSlopes: flag,
        up: direction,
        floorCosine: fraction,
        snap: length,
        elasticity: fraction,
        confined: flag,
        minX: finite,
        minY: finite,
        maxX: finite,
        maxY: finite,
        pushLimit: length,
        stepUp: length,
        nudge: length,
        nudgeFloors: flag,
        touchDistance: length,
    },
    "the options of a move",
);

export const MOVE_CAUSES = {
    [Status.WrongKind]: "a character must be a box, a circle or a capsule",
    [Status.CountMismatch]: "the characters differ in count from their shapes, or a scenery's grid from its solids",
    [Status.BadValue]:
        "the options conflict (stepUp and nudge need a mode that slides, platformer slopes an up along y, and " +
        "confined each min below its max), or a number is past 1e9",
};

/** A view of any graze_body, whose first word is a group and a row, and whose second is a generation. */
export const handle = new CWords(0);

export const groupOf = (body: CWords): number => (body.second ? body.first >>> 24 : -1);
export const rowOf = (body: CWords): number => (body.second ? body.first & 0xffffff : -1);

export function handleAt(address: number): CWords {
    handle.address = address;
    return handle;
}

/** What a move met. Fields that do not apply to the obstacle are 0, or -1 for a body's. */
export class MoveHit {
    obstacle = Obstacle.NoObstacle;
    /** A tile's id and cell. */
    tile = 0;
    column = 0;
    row = 0;
    /** The layer of scenery, counting along `more`; in a world, the id of the map's relationship. */
    source = 0;
    /** The cell, the row of the solids, or 0 to 3 for `minX` .. `maxY`. */
    index = 0;
    /** In a world: the id of the body's group, and its row. */
    bodyGroup = -1;
    bodyRow = -1;
    /** The fraction of the step. */
    t = 0;
    /** The unit normal, towards the character. */
    nx = 0;
    ny = 0;
    x = 0;
    y = 0;
}

export class MoveResult {
    /** Where it ends. */
    x = 0;
    y = 0;
    /** The move as the hits left it: over the time step, the velocity to go on with. */
    dx = 0;
    dy = 0;
    /** Bits of `MoveFlag`. */
    flags = 0;
    /** With `MoveFlag.OnFloor`: that floor, and its motion over the step. */
    readonly ground = new MoveHit();
    groundDx = 0;
    groundDy = 0;
    /** The first hits, in order. Only `hitCount` of them are this move's. */
    readonly hits: readonly MoveHit[] = Array.from({ length: MAX_MOVE_HITS }, () => new MoveHit());
    hitCount = 0;
}

const moved = scratch(CMoveResult);
const met = new CMoveHit(0);

/** Where C is to write the result for `readMove`. */
export function intoResult(result: MoveResult): number {
    instance(result, MoveResult, "result");
    return moved.address;
}

function readMoveHit(address: number, hit: MoveHit): void {
    met.address = address;
    met.copyRealsTo(hit);
    hit.obstacle = met.obstacle;
    hit.tile = met.tile;
    hit.column = met.column;
    hit.row = met.row;
    hit.source = met.source;
    hit.index = met.index;
    hit.bodyGroup = groupOf(handleAt(met.bodyAddress));
    hit.bodyRow = rowOf(handle);
}

export function readMove(result: MoveResult): void {
    moved.copyRealsTo(result);
    result.flags = moved.flags;
    result.hitCount = moved.hitCount;
    readMoveHit(moved.groundAddress, result.ground);
    for (let k = 0; k < result.hitCount; k++) readMoveHit(moved.hitsAddress + k * CMoveHit.size, result.hits[k]);
}
