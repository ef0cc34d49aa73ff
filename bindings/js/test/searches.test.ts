import assert from "node:assert/strict";
import { test } from "node:test";
import {
    Assets,
    box,
    circle,
    contact,
    FAR,
    findBad,
    Gap,
    Gaps,
    Grid,
    Hit,
    Hits,
    Indices,
    init,
    Kind,
    Outcome,
    overlap,
    Pairs,
    point,
    polygon,
    rotatedBox,
    shapeContact,
    shapeContains,
    shapeDistance,
    shapeOverlap,
    Shapes,
    shapeSweep,
    sprite,
    Status,
    Workspace,
} from "graze";
import { refuses, rows, wrong } from "./support.js";

await init();

const posts = () => Shapes.from([0, 20, 40].map((x) => box(x, 0, x + 10, 10)));

test("one pair has its contact, sweep and distance", () => {
    const [hit, gap, wall] = [new Hit(), new Gap(), box(10, -10, 20, 10)];
    assert.ok(shapeContact(circle(8, 0, 4), wall, hit));
    assert.deepEqual({ ...hit }, { outcome: Outcome.Hit, t: 0, nx: -1, ny: 0, depth: 2, x: 11, y: 0 });
    assert.ok(shapeSweep(point(0, 1).moving(40, 0), wall, hit));
    assert.deepEqual([hit.t, hit.x, hit.y], [0.25, 10, 1]);
    assert.ok(!shapeContact(circle(0, 0, 4), wall, hit));
    assert.deepEqual(hit, new Hit());
    for (const within of [undefined, 6, Infinity]) {
        assert.ok(shapeDistance(circle(0, 2, 4), wall, gap, within));
        assert.deepEqual({ ...gap }, { distance: 6, ax: 4, ay: 2, bx: 10, by: 2 });
    }
    assert.ok(!shapeDistance(circle(0, 2, 4), wall, gap, 5));
    assert.equal(gap.distance, FAR);
    assert.ok(!shapeDistance(circle(NaN, 2, 4), wall, gap, Infinity));
    assert.deepEqual([shapeContains(wall, point(15, 0)), shapeContains(point(15, 0), wall)], [true, false]);
    assert.ok(shapeOverlap(rotatedBox(15, 20, 11, 1).turned(Math.PI / 2), wall));
});

test("options are read afresh unless they are frozen, and leave nothing for the next call", () => {
    const [a, b, options] = [box(0, 0, 1, 1), box(1, 0, 2, 1), { touching: true }];
    const frozen = Object.freeze({ ...options });
    const answers = [options, {}, frozen, undefined, {}, frozen].map((each) => shapeOverlap(a, b, each));
    assert.deepEqual(answers, [true, false, true, false, false, true]);
    options.touching = false;
    assert.ok(!shapeOverlap(a, b, options));
});

test("a workspace searches within one set and between two, up to their counts", () => {
    const [workspace, hits, pairs] = [new Workspace(4), new Hits(4, { columns: ["depth"] }), new Pairs(4)];
    const balls = Shapes.from([circle(12, 5, 3), circle(16, 5, 2), circle(45, 12, 4)]);
    assert.equal(workspace.findContacts(balls, posts(), hits, { sorted: true }), 2);
    assert.deepEqual(rows(hits, "a", "b", "depth"), [
        [0, 0, 1],
        [2, 2, 2],
    ]);
    workspace.findPairs(balls, null, pairs);
    assert.deepEqual(rows(pairs, "a", "b"), [[0, 1]]);
    balls.count = 1;
    assert.equal(workspace.findPairs(balls, null, pairs), 0);
});

test("a single shape asks a grid, with its layers and a row to pass over", () => {
    const [grid, hits, gaps] = [new Grid(3), new Hits(3), new Gaps(3)];
    const set = Shapes.from([1, 2, 2].map((layer, k) => Object.assign(box(20 * k, 0, 20 * k + 10, 10), { layer })));
    grid.build(set);
    const ray = point(-10, 5).moving(100, 0);
    const first = (ignored?: number) => (grid.cast(ray, hits, undefined, ignored) ? hits.b[0] : -1);
    assert.deepEqual([first(), first(0), first(-1)], [0, 1, 0]);
    ray.mask = 2;
    assert.deepEqual([first(), first(1), grid.castAll(ray, hits)], [1, 2, 2]);
    assert.deepEqual([grid.castAny(ray), grid.castAny(point(12, 5).moving(5, 0))], [true, false]);
    grid.nearest(point(33, 5), gaps, 2);
    assert.deepEqual(rows(gaps, "b", "distance"), [
        [1, 3],
        [2, 7],
    ]);
});

test("assets grow under a grid that holds them", () => {
    const [assets, grid, pairs] = [new Assets(), new Grid(1), new Pairs(1)];
    const triangle = (size: number) => assets.addOutline([0, 0, size, 0, 0, size]);
    grid.build(polygon(0, 0, triangle(10), assets));
    for (let size = 1; size < 40; size++) assert.equal(triangle(size), size);
    assert.deepEqual([grid.query(point(4, 4), pairs), grid.query(point(6, 6), pairs)], [1, 0]);
    assert.deepEqual(
        [30, 39].map((id) => shapeOverlap(polygon(0, 0, id, assets), point(18, 18))),
        [false, true],
    );
    refuses(() => assets.addOutline([0, 0, 4, 4, 4, 0, 0, 4]), Status.SelfCrossing, /crosses/);
    assert.equal(triangle(1), 40);
    refuses(() => assets.dispose(), Status.BadValue, /Assets is still used by a Grid/);
    grid.build(point(0, 0));
    assets.dispose();
});

test("a sprite is the solid pixels of part of an image", () => {
    const assets = new Assets();
    const data = Uint8ClampedArray.from([255, 255, 90].flatMap((alpha) => [9, 9, 9, alpha]));
    const image = { data, width: 3, height: 1 };
    const mask = assets.addPixelMask(image, { source: { x: 1, y: 0, width: 2, height: 1 }, minAlpha: 100, originX: 1 });
    const covered = [8.5, 9.5, 10.5].map((x) => shapeOverlap(sprite(10, 0, mask, assets), point(x, 0.5)));
    assert.deepEqual(covered, [false, true, false]);
    refuses(() => assets.addPixelMask({ ...image, height: 2 }), Status.BadValue, /24 bytes, not 12/);
    refuses(
        () => assets.addPixelMask(image, { source: { x: 2, y: 0, width: 2, height: 1 } }),
        Status.OutOfRange,
        /not within/,
    );
});

test("bad shapes hit nothing, and can be listed", () => {
    const [balls, bad] = [Shapes.from([circle(0, 0, 1), circle(NaN, 0, 1), circle(0, 0, -1)]), new Indices(3)];
    assert.equal(overlap(balls, box(-5, -5, 5, 5), new Pairs(3)), 1);
    findBad(balls, bad);
    assert.deepEqual(rows(bad, "index"), [[1], [2]]);
});

test("a full output is an error, unless it may be partial", () => {
    const [all, strict, partial] = [box(0, 0, 50, 10), new Pairs(2), new Pairs(2, { partial: true })];
    refuses(() => overlap(posts(), all, strict), Status.Full, /3 rows, but this Pairs holds 2/);
    assert.deepEqual([overlap(posts(), all, partial), partial.total], [2, 3]);
    assert.deepEqual(rows(strict, "a"), rows(partial, "a"));
});

test("wrong arguments are refused by name", () => {
    const [set, pairs, grid] = [posts(), new Pairs(9), new Grid(2)];
    for (const [call, cause] of [
        [() => circle(0, wrong("1"), 1), /y must be a number, not "1"/],
        [() => circle(0, 0, 1).turned(1), /rotated box, polygon or sprite/],
        [() => new Shapes(wrong("circle"), 1), /kind must be a member of Kind/],
        [() => new Shapes(Kind.Polygon, 1), /assets must be/],
        [() => new Shapes(Kind.Box, 1, wrong({ moving: true })), /"moving" is unknown/],
        [() => new Pairs(1.5), /capacity must be a whole number/],
        [() => new Hits(1, { columns: [wrong("normal")] }), /one of a, b, outcome/],
        [() => (set.count = 4), /count must be a whole number from 0 to 3, not 4/],
        [() => overlap(wrong(new Float32Array(4)), set, pairs), /a must be a Shapes or a Shape, not .*Float32Array/],
        [() => contact(set, set, wrong(pairs)), /output must be .*Hits, not .*Pairs/],
        [() => overlap(set, set, pairs, wrong({ touch: true })), /"touch" is unknown.*touching/],
        [() => overlap(set, set, pairs, wrong({ touching: "no" })), /touching must be true or false/],
        [() => grid.build(set, { cellSize: -1 }), /cellSize must be/],
        [() => grid.nearest(set, new Gaps(1), 65), /k must be a whole number from 1 to 64/],
        [() => grid.nearest(set, new Gaps(1), 1, NaN), /within must be/],
        [() => grid.cast(set, new Hits(3), {}, new Indices(2)), /at least the 3 shapes/],
        [() => grid.cast(set, new Hits(3), {}, 0), /for a set, ignored must be/],
    ] as const)
        refuses(call, Status.BadValue, cause);
    refuses(() => grid.build(set), Status.NoRoom, /capacity of 2/);
    refuses(() => overlap(set, new Shapes(Kind.Box, 2), pairs), Status.CountMismatch, /differ in count/);
    refuses(() => set.set(0, circle(0, 0, 1)), Status.WrongKind, /Box and not Circle/);
    refuses(() => set.set(0, box(0, 0, 1, 1).moving(1, 0)), Status.WrongKind, /option motion/);
    refuses(() => set.dx, Status.NullPointer, /no column dx: this Shapes was made without it/);
    assert.throws(() => Object.assign(circle(0, 0, 1), { x: 5 }), TypeError);
    assert.throws(() => Object.assign(set, { x0: new Float32Array(3) }), TypeError);
    assert.deepEqual(rows(set, "x1"), [[10], [30], [50]]);
});
