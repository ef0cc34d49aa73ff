// A small platformer, with y down as on a canvas.
import {
    box,
    capsule,
    Character,
    circle,
    Direction,
    Kind,
    MoveFlag,
    type MoveOptions,
    MoveResult,
    Pairs,
    Scenery,
    type Shape,
    Shapes,
    SlopeMode,
    type Tile,
    TileKind,
    TileMap,
} from "graze";

export const CELL = 16;
export const STEP = 1 / 120;
const [RUN, JUMP, GRAVITY] = [130, 330, 950];

const PICTURE = String.raw`
################################################
#                                              #
#                                              #
#                                      o o o   #
#                                     #######  #
#                                              #
#                      o o                     #
#                     -----                    #
#   o o                                        #
#  #####                                   o   #
#                     -----               ---  #
#         ---    o                             #
#              /###\                         o #
#             /#####\      o               #####
#     o __   /#######\    ###   o  o     _######
################################################`;

const COIN = 1;
const LEGEND: Record<string, Tile> = {
    " ": { kind: TileKind.Empty },
    "#": { kind: TileKind.Full },
    _: { kind: TileKind.Boxes, coordinates: [0, 11, 16, 16] },
    "/": { kind: TileKind.Polygon, coordinates: [0, 16, 16, 16, 16, 0] },
    "\\": { kind: TileKind.Polygon, coordinates: [0, 0, 0, 16, 16, 16] },
    "-": { kind: TileKind.Boxes, coordinates: [0, 0, 16, 3], oneWay: Direction.MinusY, droppable: true },
    o: { kind: TileKind.Circles, coordinates: [8, 8, 4], trigger: COIN },
};
export const TILES = Object.values(LEGEND);

/** About the middle of the feet, and all as wide, so that one fits where another stood. */
export const BODIES: Record<string, Shape> = {
    capsule: capsule(0, -16, 0, -6, 6),
    box: box(-6, -22, 6, 0),
    circle: circle(0, -6, 6),
};

const WALKING: MoveOptions = Object.freeze({
    up: Direction.MinusY,
    slopes: SlopeMode.Platformer,
    snap: 4,
    stepUp: 6,
    nudge: 4,
});
const COINS = Object.freeze({ triggers: COIN });

export interface Controls {
    left: boolean;
    right: boolean;
    jump: boolean;
    drop: boolean;
}

export class Level {
    readonly map: TileMap;
    readonly lift = new Shapes(Kind.Box, 1, { motion: true });
    readonly hero = new Character(BODIES.capsule, 40, 15 * CELL);
    readonly moved = new MoveResult();
    readonly allCoins = PICTURE.split("o").length - 1;
    coins = 0;
    readonly #scenery: Scenery;
    /** The hero's bounds where it stands, to collect coins with. */
    readonly #reach = box(0, 0, 0, 0);
    readonly #touched = new Pairs(16);
    #fallSpeed = 0;
    #time = 0;

    constructor() {
        const rows = PICTURE.slice(1).split("\n");
        this.map = new TileMap({
            columns: rows[0].length,
            rows: rows.length,
            cellWidth: CELL,
            cellHeight: CELL,
            cells: [...rows.join("")].map((letter) => Object.keys(LEGEND).indexOf(letter)),
            tiles: TILES,
            editable: true,
        });
        this.lift.set(0, box(33 * CELL, 13 * CELL, 36 * CELL, 13 * CELL + 5));
        this.#scenery = new Scenery({ map: this.map, solids: this.lift, oneWay: true });
        this.#scenery.oneWay[0] = Direction.MinusY;
        this.#scenery.droppable[0] = 1;
    }

    step(controls: Controls): void {
        const { hero, moved, lift } = this;
        this.#time += STEP;
        lift.dy[0] = (8.5 + 4.5 * Math.cos(this.#time * 0.8)) * CELL - lift.y0[0];

        if (controls.jump && moved.flags & MoveFlag.OnFloor) this.#fallSpeed = -JUMP;
        hero.dx = (Number(controls.right) - Number(controls.left)) * RUN * STEP;
        hero.dy = (this.#fallSpeed + GRAVITY * STEP) * STEP;
        hero.dropThrough = controls.drop;
        this.#scenery.move(hero, moved, WALKING);
        hero.x = moved.x;
        hero.y = moved.y;
        this.#fallSpeed = moved.flags & MoveFlag.OnFloor ? 0 : moved.dy / STEP;

        lift.y0[0] += lift.dy[0];
        lift.y1[0] += lift.dy[0];
        this.#collectCoins();
    }

    #collectCoins(): void {
        const { hero, map } = this;
        const height = hero.shape === BODIES.circle ? 12 : 22;
        Object.assign(this.#reach, { x0: hero.x - 6, y0: hero.y - height, x1: hero.x + 6, y1: hero.y });
        const found = map.query(this.#reach, this.#touched, COINS);
        for (const cell of this.#touched.b.subarray(0, found))
            map.set(cell % map.columns, Math.floor(cell / map.columns), 0);
        this.coins += found;
    }
}
