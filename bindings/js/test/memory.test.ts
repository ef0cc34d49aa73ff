import assert from "node:assert/strict";
import { test } from "node:test";
import { box, Grid, init, Kind, overlap, Pairs, Scenery, Shapes, Status, TileMap, World } from "graze";
import { refuses } from "./support.js";

test("nothing works before init, which keeps its first options", async () => {
    assert.throws(() => new Pairs(1), /await init\(\)/);
    assert.throws(() => overlap(box(0, 0, 1, 1), box(0, 0, 1, 1), new Pairs(1)), /await init\(\)/);
    await assert.rejects(init({ megabytes: 0.5 }), /megabytes must be/);
    await assert.rejects(init({ module: new Uint8Array(8) }), /module must be of the type Module/);
    await Promise.all([init({ megabytes: 8 }), init(), init({ megabytes: 8 })]);
    await assert.rejects(init({ megabytes: 9 }), /already loaded, with another value of megabytes/);
});

/** How many sets of 64 KB there is room for. */
function room(): number {
    const sets: Shapes[] = [];
    const fill = () => {
        for (;;) sets.push(new Shapes(Kind.Box, 4096));
    };
    refuses(fill, Status.NoMemory, /Graze's 8 MB.*more megabytes/);
    for (const set of sets) set.dispose();
    return sets.length;
}

test("a column lasts through the filling of all memory", () => {
    const { x1 } = Shapes.from([box(0, 0, 5, 5)]);
    assert.ok(room() > 100);
    refuses(() => new Grid(1 << 24), Status.NoMemory, /no room for \d{4} MB/);
    refuses(() => new World({ groups: { all: { bodies: 1 << 20 } } }), Status.NoMemory, /no room/);
    assert.deepEqual([...x1], [5]);
});

test("what is disposed of, or refused, leaves nothing behind", () => {
    const before = room();
    const cells = new Uint8Array(100_000).fill(9);
    const desc = { columns: 1000, rows: 100, cellWidth: 1, cellHeight: 1 };
    for (let round = 0; round < 5; round++) {
        refuses(() => new TileMap({ ...desc, cells }), Status.OutOfRange, /column 0/);
        const map = new TileMap({ ...desc, editable: true });
        refuses(() => new Scenery({ map, oneWay: true }), Status.BadValue, /solids must be/);
        map.dispose();
        new World({ groups: { all: { bodies: 1000 } } }).dispose();
    }
    assert.equal(room(), before);
});

test("what has been disposed of says so", () => {
    const [set, pairs] = [new Shapes(Kind.Box, 1), new Pairs(1)];
    const scenery = new Scenery({ solids: set });
    refuses(() => set.dispose(), Status.BadValue, /Shapes is still used by a Scenery/);
    assert.equal(set.x0.length, 1);
    for (const each of [scenery, set, set]) each.dispose();
    for (const use of [
        () => set.x0,
        () => set.count,
        () => overlap(set, set, pairs),
        () => set.set(0, box(0, 0, 1, 1)),
    ])
        refuses(use, Status.StaleHandle, /this Shapes has been disposed of/);
});
