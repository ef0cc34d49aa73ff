import assert from "node:assert/strict";
import { test } from "node:test";
import {
    box,
    Character,
    Characters,
    circle,
    Crowd,
    Direction,
    FLIP_X,
    init,
    MoveFlag,
    MoveMode,
    MoveResult,
    Obstacle,
    Pairs,
    point,
    Scenery,
    Shapes,
    Status,
    TileKind,
    TileMap,
} from "graze";
import { refuses } from "./support.js";

await init();

const STRIP = { columns: 3, rows: 1, cellWidth: 16, cellHeight: 16 };
const EMPTY = { kind: TileKind.Empty };

test("an editable map is read and written by cell", () => {
    const map = new TileMap({ ...STRIP, rows: 2, originX: -16, editable: true });
    map.set(2, 1, 1);
    assert.deepEqual([map.get(2, 1), map.get(1, 1), map.locate(20, 20), map.locate(40, 0)], [1, 0, 5, -1]);
    refuses(() => map.set(3, 0, 1), Status.OutOfRange, /outside the map's 3 × 2/);
    refuses(() => new TileMap(STRIP).set(0, 0, 1), Status.BadValue, /without the option editable/);
});

test("cells take flips, and more ids than a byte holds; tiles take more than one link", () => {
    const lamp = {
        kind: TileKind.Boxes,
        coordinates: [0, 0, 4, 16],
        more: { kind: TileKind.Circles, coordinates: [8, 14, 2] },
    };
    const solidAt = (map: TileMap, x: number, y: number) => map.pick(point(x, y), new Pairs(1));
    const flipped = new TileMap({ ...STRIP, tiles: [EMPTY, lamp], cells: Uint32Array.of(1 | FLIP_X, 0, 1) });
    assert.deepEqual(
        [2, 14, 34].map((x) => solidAt(flipped, x, 2)),
        [0, 1, 1],
    );
    assert.equal(solidAt(flipped, 40, 14), 1);
    const wide = new TileMap({ ...STRIP, tiles: [...Array<typeof EMPTY>(300).fill(EMPTY), lamp], cells: [44, 300, 0] });
    assert.deepEqual(
        [2, 18].map((x) => solidAt(wide, x, 2)),
        [0, 1],
    );
});

test("a map that is refused says where", () => {
    const tiled = (kind: TileKind, coordinates: number[]) => () =>
        new TileMap({ ...STRIP, tiles: [EMPTY, { kind, coordinates }] });
    refuses(
        () => new TileMap({ ...STRIP, cells: [0, 1] }),
        Status.BadValue,
        /length of cells must be columns × rows, 3/,
    );
    refuses(
        () => new TileMap({ ...STRIP, cells: [0, 257, 0] }),
        Status.BadValue,
        /cells\[1\] must be the id of a tile, not 257/,
    );
    refuses(() => new TileMap({ ...STRIP, cells: [0, 0, 7] }), Status.OutOfRange, /column 2, row 0/);
    refuses(tiled(TileKind.Boxes, [9, 0, 4, 4]), Status.BadValue, /tile 1.*min above its max/);
    refuses(tiled(TileKind.Boxes, [0, 0, 4]), Status.BadValue, /tiles\[1\].coordinates must be 4 for each/);
    refuses(tiled(TileKind.Full, [0, 0]), Status.BadValue, /tiles\[1\].coordinates/);
});

test("characters land on a one-way solid of a further layer, or drop through it", () => {
    const ledges = new Scenery({ solids: Shapes.from([box(90, 0, 99, 1), box(0, 0, 9, 1)]), oneWay: true });
    ledges.oneWay.fill(Direction.PlusY);
    ledges.droppable.fill(1);
    const scenery = new Scenery({ more: ledges });
    const [hero, moved] = [Object.assign(new Character(box(-1, 0, 1, 2), 4, 5), { dy: -8 }), new MoveResult()];
    scenery.move(hero, moved);
    assert.deepEqual([hero.y, moved.y, moved.flags], [5, 1, MoveFlag.OnFloor | MoveFlag.HitFloor]);
    assert.deepEqual(
        [moved.ground.obstacle, moved.ground.source, moved.ground.index, moved.ground.bodyRow],
        [Obstacle.Solid, 1, 1, -1],
    );

    const both = new Characters(hero.shape, 2, { ground: true, dropThrough: true });
    both.x.fill(4);
    both.y.fill(5);
    both.dy.fill(-8);
    both.dropThrough[1] = 1;
    scenery.moveEach(both);
    assert.deepEqual([...both.y, ...both.groundNy], [1, -3, 1, 0]);

    refuses(
        () => scenery.move(hero, moved, { elasticity: 2 }),
        Status.BadValue,
        /elasticity must be a number from 0 to 1/,
    );
    refuses(
        () => scenery.move(hero, moved, { mode: MoveMode.Stop, stepUp: 1 }),
        Status.BadValue,
        /stepUp and nudge need/,
    );
    refuses(() => scenery.move(new Character(point(0, 0)), moved), Status.WrongKind, /box, a circle or a capsule/);
});

test("a crowd parts its members, and says what room it lacks", () => {
    const members = new Characters(circle(0, 0, 10), 3);
    members.x.set([0, 16, 100]);
    new Crowd(3).separate(null, members, { passes: 8 });
    assert.deepEqual([...members.x].map(Math.round), [-2, 18, 100]);
    members.x.set([0, 1, 2]);
    refuses(() => new Crowd(3, 1).separate(null, members), Status.Full, /3 pairs, but room for 1/);
    refuses(() => new Crowd(2).separate(null, members), Status.NoRoom, /2 members/);
});
