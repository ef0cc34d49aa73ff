// Twins of checks in core.c, convex.c, casts.c and nearest.c.
import {
    Assets,
    contact,
    contains,
    distance,
    FAR,
    Grid,
    Indices,
    Kind,
    overlap,
    type Pairs,
    type Shapes,
    Status,
    sweep,
    Workspace,
} from "graze";
import { MOST_PAIRED, type Recipe, type Trial } from "./trial.js";

const BASIC = [Kind.Box, Kind.Circle, Kind.Point];
const CONVEX = [Kind.Segment, Kind.Capsule, Kind.RotatedBox, Kind.Polygon];

const few = (t: Trial) => Math.min(t.count, MOST_PAIRED);

function hashTests(t: Trial, a: Shapes, b: Shapes, list?: Pairs): void {
    const tests = list?.count ?? Math.max(a.count, b.count);
    const [pairs, hits] = [t.pairs(tests), t.hits(tests)];
    const tested = (test: number) => (list ? [list.a[test], list.b[test]] : [test % a.count, test % b.count]).join();
    for (const touching of [false, true]) {
        for (const verb of [overlap, contains]) {
            const count = verb(a, b, pairs, { ...t.options, touching }, list);
            t.hashOutput(pairs);
            const found = new Set(Array.from({ length: count }, (_, row) => `${pairs.a[row]},${pairs.b[row]}`));
            t.hashBits(Array.from({ length: tests }, (_, test) => found.has(tested(test))));
        }
        for (const verb of [contact, sweep]) {
            verb(a, b, hits, { ...t.options, touching }, list);
            t.hashOutput(hits);
        }
    }
}

function hashPairings(t: Trial, ...recipes: [Recipe, Recipe]): void {
    const [a, b] = recipes.map((how) => t.drawScene(how));
    hashTests(t, a, b);
    for (const set of [a, b]) {
        set.count = 1;
        hashTests(t, a, b);
        set.count = set.capacity;
    }
    hashTests(t, a, b, t.drawPairs(a, b));
}

function basicKinds(t: Trial): void {
    const of = (kind: Kind) => ({ kinds: [kind], count: few(t), side: 10 });
    for (const a of BASIC) for (const b of BASIC) hashPairings(t, of(a), of(b));
}

function convexKinds(t: Trial): void {
    t.assets = t.own(new Assets());
    for (const points of [
        [0, 0, 0, 3, 4, 0],
        [-1, -1, 0, -1, 1, -1, 1, 1, -1, 1, -1, -1],
        [-1, -3, 1, -3, 3, -1, 3, 1, 1, 3, -1, 3, -3, 1, -3, -1],
        [-5, -5, 0, -5, 0, 0, 5, 0, 5, 5, -5, 5],
        [-2, -6, 2, -6, 5, -4, 6, -2, 6, 2, 5, 4, 2, 6, -2, 6, -5, 4, -6, 2, -6, -2, -5, -4],
    ])
        t.outlines = t.assets.addOutline(points) + 1;
    const of = (kinds: Kind[], far = 0) => ({ kinds, count: Math.min(t.count, 101), side: 12, far });
    for (const kind of CONVEX) hashPairings(t, of([kind]), of([...BASIC, ...CONVEX]));
    hashPairings(t, of(BASIC, 7000), of(CONVEX, 7000));
}

function distances(t: Trial): void {
    const [a, b] = [0, 1].map(() => t.drawScene({ kinds: BASIC, count: few(t), side: 24, far: 7000 }));
    const gaps = t.gaps(a.count);
    distance(a, b, gaps, FAR, t.options);
    t.hashOutput(gaps);
    distance(a, b, gaps, 5, t.options, t.drawPairs(a, b));
    t.hashOutput(gaps);
}

function takeGrid(t: Trial): { grid: Grid; build(shapes: Shapes): void } {
    const grid = t.own(new Grid(Math.max(t.count, 65)));
    return {
        grid,
        build(shapes) {
            grid.build(shapes, t.options);
            t.hashWords(Status.Ok);
        },
    };
}

function chooseSearch(t: Trial, search: number): void {
    const [touching, swept, candidates, eitherMask] = [1, 2, 4, 8].map((bit) => (search & bit) !== 0);
    Object.assign(t.options, { sorted: true, touching, swept, candidates, eitherMask });
}

function grids(t: Trial): void {
    const { grid, build } = takeGrid(t);
    const pairs = t.pairs(2 * t.count);
    const islands = { kinds: BASIC, side: Math.floor((t.roomySide * 2) / 3), far: 7000 };
    for (let scene = 0; scene < 4; scene++) {
        const shapes = t.drawScene({
            count: t.count,
            ...(scene % 2 ? islands : { kinds: [Kind.Box], side: t.roomySide }),
        });
        t.options.cellSize = scene < 2 ? 3 : 0;
        for (let search = 0; search < 16; search++) {
            chooseSearch(t, search);
            build(shapes);
            grid.pairs(pairs, t.options);
            t.hashOutput(pairs);
            grid.query(shapes, pairs, t.options);
            t.hashOutput(pairs);
        }
        chooseSearch(t, 0);
        build(shapes);
        grid.pick(shapes, pairs, t.options);
        t.hashOutput(pairs);
        const found = pairs.a.subarray(0, grid.pairs(pairs, { ...t.options, sorted: false }));
        t.hashWords(found.reduce((sum, a, row) => (sum + Math.imul(a + 1, pairs.b[row] + 40503)) | 0, 0));
    }
}

/** Each of `count` passes over the target of its own row. */
function ownRows(t: Trial, count: number): Indices {
    const rows = t.own(new Indices(count));
    rows.index.forEach((_, row) => (rows.index[row] = row));
    return rows;
}

function shortCasts(t: Trial): void {
    const targets = t.drawScene({ kinds: BASIC, count: t.count, side: t.roomySide });
    const casts = t.drawScene({ kinds: BASIC, count: few(t), side: t.roomySide });
    const [{ grid, build }, hits, ignored] = [takeGrid(t), t.hits(casts.count), ownRows(t, casts.count)];
    for (let flags = 0; flags < 4; flags++) {
        Object.assign(t.options, { swept: flags % 2 === 1, touching: flags > 1, eitherMask: flags > 1 });
        build(targets);
        const hitters = new Set(hits.a.subarray(0, grid.cast(casts, hits, t.options, ignored)));
        t.hashOutput(hits);
        grid.castAll(casts, hits, t.options, ignored);
        t.hashOutput(hits);
        t.hashBits(Array.from(ignored.index, (row) => hitters.has(row)));
    }
}

function nearestInAGrid(t: Trial): void {
    const targets = t.drawScene({ kinds: BASIC, count: t.count, side: t.roomySide });
    const askers = t.drawScene({ kinds: BASIC, count: few(t), side: 2 * t.roomySide });
    const [{ grid, build }, gaps] = [takeGrid(t), t.gaps(askers.count)];
    for (const second of [false, true]) {
        t.options.swept = t.options.eitherMask = second;
        build(targets);
        grid.nearest(askers, gaps, second ? 3 : 1, second ? 5 : FAR, t.options, ownRows(t, askers.count));
        t.hashOutput(gaps);
    }
}

function flock(t: Trial): void {
    const points = t.drawScene({ kinds: [Kind.Point], count: few(t), side: 24 });
    const gaps = t.gaps(2 * points.count);
    t.own(new Workspace(points.count)).findNearest(points, null, gaps, 2, FAR, t.options);
    t.hashOutput(gaps);
}

export const SEARCH_CHECKS = {
    "core kinds": basicKinds,
    "core grid": grids,
    "core distance": distances,
    "convex kinds": convexKinds,
    "casts short": shortCasts,
    "nearest grid": nearestInAGrid,
    "nearest flock": flock,
};
