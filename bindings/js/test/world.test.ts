import assert from "node:assert/strict";
import { test } from "node:test";
import {
    box,
    circle,
    Direction,
    EventType,
    Gaps,
    Hits,
    init,
    LineKind,
    Lines,
    MoveResult,
    Obstacle,
    Pairs,
    point,
    ResponseKind,
    Snapshot,
    Status,
    TileKind,
    TileMap,
    World,
} from "graze";
import { refuses, rows, wrong } from "./support.js";

await init();

const ALL_EVENTS = EventType.Started | EventType.Occurred | EventType.Ended;
const takeAll = (world: World) => Array.from({ length: world.takeEvents() }, (_, k) => ({ ...world.event(k) }));

function shootingRange(room = {}) {
    const world = new World({ groups: { shots: { bodies: 2 }, walls: { bodies: 2, isStatic: true } }, ...room });
    const { shots, walls } = world.groups;
    const hitting = world.relate({
        first: shots,
        second: walls,
        events: EventType.Started | EventType.Ended,
        swept: true,
    });
    walls.add({ shape: box(0, 90, 4, 99) });
    walls.add({ shape: box(0, -9, 4, 9), x: 50, user: 2 ** 40 });
    shots.add({ shape: point(0, 0), vx: 200, user: 7 });
    return { world, shots, walls, hitting };
}

test("an event names its bodies by row, until they are gone", () => {
    const { world, shots, hitting } = shootingRange();
    world.advance(1);
    world.step();
    const [started] = takeAll(world);
    assert.equal(started.relationship, hitting);
    const { type, a, b, aUser, bUser, t, x, nx } = started;
    assert.deepEqual(
        [type, a, b, aUser, bUser, t, x, nx, hitting.hits],
        [EventType.Started, 0, 1, 7, 2 ** 40, 0.25, 50, -1, 1],
    );

    shots.remove(0);
    assert.equal(world.event(0).a, -1);
    refuses(() => shots.remove(0), Status.StaleHandle, /row 0 of the group shots holds no body/);
    assert.equal(shots.add({ shape: point(0, 0), user: 8 }), 0);
    assert.equal(shots.get(0).user, 8);
    assert.deepEqual(
        takeAll(world).map((event) => [event.type, event.a, event.b, event.aUser]),
        [[EventType.Ended, -1, 1, 7]],
    );
    world.step();
    refuses(() => world.event(0), Status.BadValue, /taken since the last step/);
});

test("a snapshot brings back a body that was removed", () => {
    const { world, shots } = shootingRange();
    const snapshot = new Snapshot(world);
    refuses(() => world.restore(snapshot), Status.ForeignSnapshot, /nothing was saved/);
    world.save(snapshot);
    shots.remove(0);
    shots.teleport(shots.add({ user: 9 }), 5, 5);
    shots.teleport(shots.add({ user: 10 }), 6, 6);
    world.restore(snapshot);
    assert.deepEqual([shots.get(0).user, shots.x[0], shots.has(1), shots.bodies, shots.count], [7, 0, false, 1, 1]);
    assert.throws(() => shots.get(1), { status: Status.StaleHandle });
});

test("a group answers queries, by layer and slot, and passes over a row", () => {
    const world = new World({ groups: { all: { bodies: 3, extraShapes: 1 } } });
    const { all } = world.groups;
    for (const x of [10, 20, 30]) all.add({ shape: Object.assign(circle(0, 0, 2), { layer: x === 20 ? 2 : 1 }), x });
    const [pairs, hits, gaps, ray] = [new Pairs(3), new Hits(3), new Gaps(3), point(0, 0).moving(64, 0)];
    all.query(Object.assign(box(0, -1, 40, 1), { mask: 1 }), pairs);
    assert.deepEqual(rows(pairs, "b"), [[0], [2]]);
    all.cast(ray, hits, undefined, 0);
    assert.deepEqual(rows(hits, "b", "x"), [[1, 18]]);
    all.setActive(1, false);
    all.setPosition(2, 40, 0);
    all.castAll(ray, hits);
    assert.deepEqual(rows(hits, "x"), [[8], [38]]);
    all.nearest(point(35, 0), gaps);
    assert.deepEqual(rows(gaps, "b", "distance"), [[2, 3]]);

    all.setShape(0, 3, box(0, 5, 2, 7));
    all.setDefault(0, 3, false);
    assert.deepEqual(
        [0, 1 << 3].map((slots) => all.pick(point(11, 6), pairs, undefined, -1, slots)),
        [0, 1],
    );
    all.x[0] = 100;
    all.refresh();
    assert.equal(all.pick(point(100, 0), pairs), 1);
});

test("a body walks on a platform, and meets a trigger tile", () => {
    const tiles = [{ kind: TileKind.Empty }, { kind: TileKind.Full, trigger: 1 }];
    const map = new TileMap({ columns: 2, rows: 1, cellWidth: 16, cellHeight: 16, tiles, cells: [0, 1] });
    const world = new World({ groups: { heroes: { bodies: 1 }, floors: { bodies: 2 } }, up: Direction.PlusY });
    const { heroes, floors } = world.groups;
    world.relate({ first: heroes, second: floors, response: { kind: ResponseKind.MoveFirst } });
    const wading = world.relate({ first: heroes, second: map, events: EventType.Started });
    floors.add({});
    floors.add({ shape: box(0, -4, 40, 0) });
    const [hero, moved] = [heroes.add({ shape: box(-1, 0, 1, 2), x: 4, y: 3 }), new MoveResult()];
    heroes.tryMove(hero, 16, -6, moved);
    assert.deepEqual([moved.x, moved.y, heroes.x[hero]], [20, 0, 4]);
    heroes.move(hero, 16, -6, moved);
    assert.deepEqual(
        [moved.ground.obstacle, moved.ground.bodyGroup, moved.ground.bodyRow],
        [Obstacle.Body, floors.id, 1],
    );
    const { grounded, groundGroup, groundRow } = heroes.get(hero);
    assert.deepEqual([heroes.x[hero], grounded, groundGroup, groundRow], [20, true, floors.id, 1]);
    world.step();
    assert.deepEqual(
        takeAll(world).map((event) => [event.isTrigger, event.tile, event.column, event.b]),
        [[true, 1, 1, -1]],
    );
    wading.enabled = false;
    assert.equal(wading.enabled, false);
    assert.equal(world.draw(new Lines(16), LineKind.Shapes), 8);
    refuses(() => map.dispose(), Status.BadValue, /TileMap is still used by a World/);
});

test("a body turns", () => {
    const world = new World({ groups: { blades: { bodies: 1, turns: true } } });
    const { blades } = world.groups;
    const covers = (x: number, y: number) => blades.pick(point(x, y), new Pairs(1));
    blades.setTurn(blades.add({ shape: box(0, -1, 9, 1) }), 0, 1);
    assert.deepEqual([covers(8, 0), covers(0, 8)], [0, 1]);
    blades.setSpin(0, Math.PI / 2);
    world.advance(1);
    assert.deepEqual([covers(-8, 0), covers(0, 8)], [1, 0]);
});

test("a world names what it refuses", () => {
    const { world, shots, walls } = shootingRange({ events: 1 });
    world.advance(1);
    refuses(() => world.step(), Status.Full, /needs room for \d+ pairs and 2 events, but has \d+ pairs and 1 events/);
    refuses(() => walls.add({}), Status.NoRoom, /group walls .* 2 bodies/);
    refuses(() => shots.add({ x: NaN }), Status.BadValue, /x must be finite/);
    refuses(() => shots.add({ mass: 2 }), Status.BadValue, /hasMass/);
    refuses(() => shots.setTurn(0, 0, 1), Status.BadValue, /option turns/);
    refuses(() => shots.move(0, wrong("1"), 0, new MoveResult()), Status.BadValue, /dx must be a number/);
    refuses(() => shots.setShape(0, 0, Object.assign(point(0, 0), { layer: 1 })), Status.BadValue, /setLayers/);
    refuses(() => shots.mass, Status.NullPointer, /no column mass/);
    refuses(
        () => world.relate({ first: shots, second: walls, snap: 2, events: ALL_EVENTS }),
        Status.BadValue,
        /shots and walls.*snap/,
    );
    refuses(
        () => world.relate({ first: shots, second: shootingRange().walls }),
        Status.BadValue,
        /group of this world/,
    );
    refuses(
        () => new World({ groups: { ghosts: wrong({ bodies: 1, static: true }) } }),
        Status.BadValue,
        /"static" is unknown in the group ghosts/,
    );
    assert.equal(shots.bodies, 1);
    world.dispose();
    refuses(() => shots.x, Status.StaleHandle, /has been disposed of/);
    refuses(() => shots.remove(0), Status.StaleHandle, /World has been disposed of/);
});
