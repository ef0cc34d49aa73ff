// Twins of checks in tiles.c and crowds.c.
import {
    box,
    Character,
    Characters,
    circle,
    Crowd,
    Direction,
    Kind,
    type MoveHit,
    MoveResult,
    type RelationshipDesc,
    ResponseKind,
    Scenery,
    Shapes,
    Status,
    type Tile,
    TileKind,
    TileMap,
    World,
} from "graze";
import { MOST_PAIRED, SMALL_TIER, type Trial, UNIT } from "./trial.js";

const CLOUD = { kind: TileKind.Boxes, coordinates: [0, 12, 16, 16], oneWay: Direction.PlusY };
const TILES: Tile[] = [
    { kind: TileKind.Empty },
    { kind: TileKind.Full },
    { kind: TileKind.Boxes, coordinates: [0, 0, 16, 8] },
    { ...CLOUD, droppable: true },
    CLOUD,
    { kind: TileKind.Full, oneWay: Direction.MinusX },
    { kind: TileKind.Full, trigger: 1 },
];
const WALKERS = [Kind.Box, Kind.Circle];

/** Of cells 16 wide, about the origin. */
function squareMap(t: Trial, side: number, cells: number[], tiles?: Tile[]): TileMap {
    const origin = -8 * side;
    return t.own(
        new TileMap({
            columns: side,
            rows: side,
            originX: origin,
            originY: origin,
            cellWidth: 16,
            cellHeight: 16,
            cells,
            tiles,
        }),
    );
}

function drawMap(t: Trial, ids: number): TileMap {
    const cells = Array.from({ length: 144 }, (_, cell) => {
        const id = t.draw(3 * ids);
        const isOnRing = (cell % 12) % 11 === 0 || Math.floor(cell / 12) % 11 === 0;
        return isOnRing ? 1 : id < ids ? id : Number(id < ids + 3);
    });
    return squareMap(t, 12, cells, TILES.slice(0, ids));
}

const drawOnMap = (t: Trial, kinds: Kind[], most: number) =>
    t.drawScene({ kinds, count: Math.min(t.count, most), side: 160 });

function mapQueries(t: Trial): void {
    const map = drawMap(t, TILES.length);
    const [shapes, rays] = [drawOnMap(t, WALKERS, 101), drawOnMap(t, [Kind.Point], 101)];
    const [pairs, hits] = [t.pairs(4 * shapes.count), t.hits(shapes.count)];
    for (const round of [{}, { touching: true, dropThrough: true }, { slopes: 1 }, { triggers: 1 }]) {
        const options = { ...round, backend: t.backend };
        for (const [verb, asked] of [
            ["query", shapes],
            ["pick", rays],
        ] as const) {
            map[verb](asked, pairs, options);
            t.hashOutput(pairs);
        }
        for (const [verb, asked] of [
            ["contact", shapes],
            ["sweep", shapes],
            ["sweep", rays],
        ] as const) {
            map[verb](asked, hits, options);
            t.hashOutput(hits);
        }
    }
}

function hashMoveHit(t: Trial, hit: MoveHit): void {
    t.hashWords(hit.obstacle, hit.tile, hit.column, hit.row, hit.index);
    t.hashReals(hit.t, hit.nx, hit.ny, hit.x, hit.y);
}

function walks(t: Trial): void {
    const scenery = t.own(new Scenery({ map: drawMap(t, TILES.length), solids: drawOnMap(t, WALKERS, SMALL_TIER) }));
    const moved = new MoveResult();
    for (let k = 0; k < (t.isSmall ? 16 : 96); k++) {
        const shape = t.drawShape({ kinds: WALKERS, count: 1, side: 160 }, 0);
        const walker = Object.assign(new Character(shape), { dx: shape.dx, dy: shape.dy, dropThrough: k % 5 === 0 });
        const options = { mode: k % 4, slopes: (k >> 2) % 2, standOnSlopes: (k & 8) !== 0, snap: 4, elasticity: 0.5 };
        for (let step = 0; step < 6; step++) {
            scenery.move(walker, moved, options);
            t.hashWords(Status.Ok);
            t.hashReals(moved.x, moved.y, moved.dx, moved.dy, moved.groundDx, moved.groundDy);
            t.hashWords(moved.flags);
            for (const hit of [moved.ground, ...moved.hits.slice(0, moved.hitCount)]) hashMoveHit(t, hit);
            Object.assign(walker, { x: moved.x, y: moved.y, dy: moved.dy - 3 });
        }
    }
}

function hashPlaces(t: Trial, { x, y }: { x: Float32Array; y: Float32Array }): void {
    t.hashWords(Status.Ok);
    t.hashReals(...x, ...y);
}

function manyWalkers(t: Trial): void {
    const scenery = t.own(new Scenery({ map: drawMap(t, 2) }));
    const places = drawOnMap(t, [Kind.Point], MOST_PAIRED);
    const all = t.own(new Characters(box(-3, -5, 3, 5), places.count));
    all.x.set(places.x0);
    all.y.set(places.y0);
    for (let step = 0; step < 4; step++) {
        all.dx.set(places.dx);
        all.dy.set(places.dy);
        scenery.moveEach(all);
        hashPlaces(t, all);
        t.hashWords(...all.flags);
    }
}

const drawMaze = (t: Trial) =>
    squareMap(
        t,
        8,
        Array.from({ length: 64 }, () => Number(t.draw(6) === 0)),
    );

function drawMember(t: Trial, row: number, reach: number) {
    const half = 2 + t.draw(4 * UNIT) / UNIT;
    const shape = row % 2 ? box(-half, -half, half, half) : circle(0, 0, half);
    return { shape, mass: half, x: t.drawAboutZero(reach), y: t.drawAboutZero(reach) };
}

const inward = (places: Float32Array) => places.map((place) => (place > 0 ? -1 : 1));

function separation(t: Trial): void {
    const count = t.isSmall ? 7 : 301;
    const scenery = t.own(new Scenery({ map: drawMaze(t) }));
    const members = Array.from({ length: count }, () => drawMember(t, 0, t.isSmall ? 12 : 80));
    const all = t.own(new Characters(t.own(Shapes.from(members.map((member) => member.shape))), count, { mass: true }));
    for (const column of ["x", "y", "mass"] as const) all[column].set(members.map((member) => member[column]));
    const crowd = t.own(new Crowd(count, 8 * count));
    for (let step = 0; step < 6; step++) {
        all.dx.set(inward(all.x));
        all.dy.set(inward(all.y));
        crowd.separate(scenery, all, { softness: 0.25, passes: 3, backend: t.backend });
        hashPlaces(t, all);
    }
}

function playYard(t: Trial, withItself: Partial<RelationshipDesc>): void {
    const count = t.isSmall ? 3 : 40;
    const [map, crowd] = [drawMaze(t), t.own(new Crowd(count, 8 * count))];
    const world = t.own(
        new World({ groups: { all: { bodies: count, hasMass: true } }, pairs: 8 * count, up: Direction.PlusY, crowd }),
    );
    const { all } = world.groups;
    world.relate({ first: all, second: all, ...withItself });
    world.relate({ first: all, second: map, response: { kind: ResponseKind.MoveFirst } });
    for (let row = 0; row < count; row++) all.add(drawMember(t, row, t.isSmall ? 8 : 45));
    for (let step = 0; step < 4; step++) {
        for (const column of [all.vx, all.dx]) column.set(inward(all.x));
        for (const column of [all.vy, all.dy]) column.set(inward(all.y));
        if (withItself.pushable) all.moveEach();
        else world.advance(1);
        world.step(t.options);
        hashPlaces(t, all);
    }
}

function bodies(t: Trial): void {
    playYard(t, { response: { kind: ResponseKind.Separate } });
    playYard(t, { response: { kind: ResponseKind.MoveBoth } });
    playYard(t, { pushable: true });
}

export const MOVEMENT_CHECKS = {
    "tiles queries": mapQueries,
    "tiles walks": walks,
    "tiles crowd": manyWalkers,
    "crowds separation": separation,
    "crowds bodies": bodies,
};
