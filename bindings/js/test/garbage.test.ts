// Once the engine has compiled a frame, the heap must not grow while it runs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { getHeapSpaceStatistics, setFlagsFromString } from "node:v8";
import {
    box,
    Character,
    Characters,
    circle,
    contact,
    Crowd,
    Direction,
    EventType,
    Gaps,
    Grid,
    Hit,
    Hits,
    init,
    MoveResult,
    Pairs,
    point,
    ResponseKind,
    Scenery,
    shapeContact,
    Shapes,
    Snapshot,
    TileMap,
    Workspace,
    World,
} from "graze";

// So that the code is compiled after a count of calls, however busy the machine is.
setFlagsFromString("--no-concurrent-recompilation");
await init();

const [WARM_FRAMES, FRAMES] = [6000, 1000];

const youngBytes = () =>
    getHeapSpaceStatistics().find((space) => space.space_name === "new_space")?.space_used_size ?? NaN;

/** The least over some runs, less what measuring takes. A run in which the collector ran counts for nothing. */
function bytesAFrame(frame: () => unknown): number {
    const run = (frames: number) => {
        const before = youngBytes();
        for (let k = 0; k < frames; k++) frame();
        return youngBytes() - before;
    };
    const least = (frames: number) => Math.min(...[1, 2, 3, 4].map(() => run(frames)).filter((bytes) => bytes >= 0));
    run(WARM_FRAMES);
    return Math.round(Math.max(least(FRAMES) - least(0), 0) / FRAMES);
}

const balls = Shapes.from([0, 1, 2, 3].map((k) => circle(3.1 * k, 17.3, 2.2).moving(0.5, -1.5)));
const [workspace, grid, pairs, hits, gaps] = [new Workspace(4), new Grid(4), new Pairs(16), new Hits(16), new Gaps(16)];
const map = new TileMap({ columns: 2, rows: 1, cellWidth: 16, cellHeight: 16, cells: [1, 1] });
const [scenery, crowd, members] = [new Scenery({ map }), new Crowd(4), new Characters(circle(0, 0, 2.5), 4)];
const [ray, hit, moved] = [point(0.5, 30.5).moving(0.25, -40.5), new Hit(), new MoveResult()];
const hero = Object.assign(new Character(box(-1.5, 0, 1.5, 2.5), 4.5, 17.5), { dx: 0.3, dy: -2.7 });
const [SWEPT, FINE, WALK, SOFT] = [
    { swept: true },
    Object.freeze({ cellSize: 0.5 }),
    Object.freeze({ snap: 0.5 }),
    Object.freeze({ softness: 0.5 }),
];

const world = new World({ groups: { all: { bodies: 2 } }, up: Direction.PlusY });
const { all } = world.groups;
world.relate({ first: all, second: all, events: EventType.Occurred });
world.relate({ first: all, second: map, response: { kind: ResponseKind.MoveFirst } });
for (const x of [4.5, 5.75]) all.add({ shape: circle(0, 0, 1.5), x, y: 17.25 });
const snapshot = new Snapshot(world);
world.save(snapshot);

const FRAMES_BY_NAME = {
    "tests of sets": () => contact(balls, balls, hits),
    "a test of one pair": () => shapeContact(hero.shape, ray, hit),
    "a workspace": () => workspace.findContacts(balls, null, hits, SWEPT) + workspace.findNearest(balls, null, gaps, 2),
    "a grid": () => {
        grid.build(balls, FINE);
        return grid.pairs(pairs) + grid.cast(ray, hits, undefined, 1) + grid.nearest(ray, gaps, 1, 50.5);
    },
    "a tile map": () => map.sweep(balls, hits) + map.query(balls, pairs),
    "a character": () => scenery.move(hero, moved, WALK),
    "a crowd": () => {
        members.x.set(balls.x0);
        members.y.set(balls.y0);
        scenery.moveEach(members, WALK);
        crowd.separate(scenery, members, SOFT);
    },
    "a world": () => {
        world.restore(snapshot);
        world.advance(1 / 60);
        all.moveEach(WALK);
        all.move(0, 0.25, -0.5, moved);
        world.step();
        assert.ok(world.takeEvents() === 1 && world.event(0).depth > 0);
        all.cast(ray, hits, undefined, 0);
    },
};

for (const [name, frame] of Object.entries(FRAMES_BY_NAME))
    test(`a frame of ${name} makes no garbage`, () => assert.equal(bytesAFrame(frame), 0));

test("the measure sees one small object a frame", () => {
    const kept: object[] = [];
    assert.ok(bytesAFrame(() => (kept[0] = {})) >= 16);
});
