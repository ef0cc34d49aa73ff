import { Assets } from "./assets.js";
import { describe, type Fields, finite, flag, fraction, instance, upTo, whole } from "./checks.js";
import { Crowd } from "./crowd.js";
import { GrazeError } from "./errors.js";
import { Group, MOVE_BYTES_A_BODY } from "./group.js";
import { type Options, readOptions } from "./options.js";
import { Lines } from "./outputs.js";
import {
    CEvent,
    CGroupDesc,
    CNeeds,
    CShape,
    CWorldDesc,
    type Direction,
    type Kind,
    MAX_CAPACITY,
    MAX_GROUPS,
    MAX_RELATIONSHIPS,
    MAX_WORLD_PAIRS,
    Status,
} from "./raw.g.js";
import { readEvent, Relationship, type RelationshipDesc, WorldEvent } from "./relationship.js";
import { Resource } from "./resource.js";
import { answer, check, cleared, scratch, wasm } from "./runtime.js";
import { type Shape, writeShape } from "./shape.js";
import { kindOf } from "./shapes.js";
import { direction, TileMap } from "./tiles.js";

export interface GroupDesc {
    /** The most that it holds. */
    bodies: number;
    /** Room for shapes beyond each body's first, shared among them. */
    extraShapes?: number;
    /** The only kind that it takes, which saves memory. */
    kind?: Kind;
    /** Scenery: it has no motion, and its grid is kept until it changes. */
    isStatic?: boolean;
    /** Equal boxes on a lattice, whose covered faces are never hit. */
    solidGrid?: boolean;
    turns?: boolean;
    hasMass?: boolean;
}

export interface WorldDesc<Name extends string> {
    groups: Record<Name, GroupDesc>;
    /** The most that can be added; 32 by default. */
    relationships?: number;
    /** The most that one relationship finds, and that all track; by default 4 for each body. */
    pairs?: number;
    /** The most that wait to be taken; by default twice the pairs. */
    events?: number;
    /** Without it, no body stands on or rides another. */
    up?: Direction;
    /** Of the steepest floor; by default 0.7, just past 45 degrees. */
    floorCosine?: number;
    /** For polygons and sprites. */
    assets?: Assets;
    /** For `ResponseKind.Separate`. */
    crowd?: Crowd;
}

const GROUP_FIELDS: Fields<GroupDesc, CGroupDesc> = {
    bodies: upTo(MAX_CAPACITY),
    extraShapes: upTo(MAX_CAPACITY),
    kind: kindOf,
    isStatic: flag,
    solidGrid: flag,
    turns: flag,
    hasMass: flag,
};

const WORLD_FIELDS: Fields<WorldDesc<string>, CWorldDesc> = {
    groups: null,
    relationships: upTo(MAX_RELATIONSHIPS),
    pairs: upTo(MAX_WORLD_PAIRS),
    events: upTo(MAX_WORLD_PAIRS),
    up: direction,
    floorCosine: fraction,
    assets: null,
    crowd: null,
};

const INIT_CAUSES = {
    [Status.BadValue]:
        "a group's options conflict: solidGrid needs the kind Box and no extraShapes, and turns another kind",
};
const SNAPSHOT_CAUSES = {
    [Status.NoMemory]: "the snapshot was made for a smaller world, or before a relationship was added",
};
const RESTORE_CAUSES = {
    ...SNAPSHOT_CAUSES,
    [Status.ForeignSnapshot]: "nothing was saved in the snapshot, or a world with other groups or relationships was",
};

const [worldDesc, needs, viewShape] = [scratch(CWorldDesc), scratch(CNeeds), scratch(CShape)];
const raised = new CEvent(0);

/** Bodies in groups, and the relationships between them. */
export class World<Name extends string = string> extends Resource {
    readonly groups = {} as Readonly<Record<Name, Group>>;
    readonly assets: Assets | undefined;
    readonly #relationships: Relationship[] = [];
    readonly #event = new WorldEvent();
    #room = "";
    #events = 0;
    #eventCount = 0;

    constructor(desc: WorldDesc<Name>) {
        super();
        describe<WorldDesc<string>, CWorldDesc>(cleared(worldDesc), WORLD_FIELDS, desc, "the description of a world");
        this.assets = desc.assets;
        this.setUp(() => {
            const groups = Object.entries<GroupDesc>(instance(desc.groups, Object, "groups") as typeof desc.groups);
            this.#create(desc, groups);
            const made = groups.map(([name, { bodies }], id) => [
                name,
                new Group(this, name, id, bodies, this.allocate(MOVE_BYTES_A_BODY * bodies)),
            ]);
            Object.freeze(Object.assign(this.groups, Object.fromEntries(made)));
            const crowd = this.keep(desc.crowd && instance(desc.crowd, Crowd, "crowd"));
            if (crowd) check(wasm.graze_world_set_crowd(this.address, crowd), "World");
        });
    }

    #create(desc: WorldDesc<Name>, groups: [string, GroupDesc][]): void {
        worldDesc.groupCount = whole(groups.length, "the count of groups", 1, MAX_GROUPS);
        worldDesc.groups = this.allocate(groups.length * CGroupDesc.size);
        let bodies = 0;
        for (const [id, [name, group]] of groups.entries()) {
            describe(new CGroupDesc(worldDesc.groups + id * CGroupDesc.size), GROUP_FIELDS, group, `the group ${name}`);
            bodies += whole(group.bodies, `${name}.bodies`, 0, MAX_CAPACITY);
        }
        worldDesc.relationships = desc.relationships ?? 32;
        worldDesc.pairs = desc.pairs ?? Math.min(4 * bodies + 64, MAX_WORLD_PAIRS);
        worldDesc.events = desc.events ?? Math.min(2 * worldDesc.pairs, MAX_WORLD_PAIRS);
        worldDesc.assets = this.keep(desc.assets && instance(desc.assets, Assets, "assets"));
        this.#room = `${worldDesc.pairs} pairs and ${worldDesc.events} events`;
        const size = wasm.graze_world_size(worldDesc.address);
        const init = (memory: number, made: number) => wasm.graze_world_init(memory, size, worldDesc.address, made);
        this.address = this.contain(size, init, INIT_CAUSES);
    }

    /** Says what meets what, and how it responds. */
    relate(desc: RelationshipDesc): Relationship {
        const relationship = new Relationship(this, desc);
        if (desc.second instanceof TileMap) this.keep(desc.second);
        this.#relationships.push(relationship);
        return relationship;
    }

    /** Adds velocity × dt to the position of each active body that is not static, and turns it by its spin. */
    advance(dt: number): void {
        check(wasm.graze_world_advance(this.address, finite(dt, "dt")), "World.advance");
    }

    /** Carries riders, runs the enabled relationships in order, and then makes each body's position its last. */
    step(options?: Options): void {
        const status = wasm.graze_world_step(this.address, readOptions(options), needs.address);
        this.#eventCount = 0;
        if (status !== Status.Full) return check(status, "World.step");
        throw new GrazeError(
            status,
            `World.step: it needs room for ${needs.pairs} pairs and ${needs.events} events, but has ${this.#room}. ` +
                "Relationships that lacked room did not run. Events hold their room until they are taken",
        );
    }

    /** Takes the events raised since the last take, and gives their count. They last until the next step or take. */
    takeEvents(): number {
        check(wasm.graze_world_take_events(this.address, answer.address, answer.address + 4), "World.takeEvents");
        this.#events = answer.first;
        return (this.#eventCount = answer.second);
    }

    /** One of those, in an object that the next call overwrites. Bodies may be removed while they are read. */
    event(index: number): Readonly<WorldEvent> {
        whole(index, "the index of an event taken since the last step", 0, this.#eventCount - 1);
        raised.address = this.#events + index * CEvent.size;
        readEvent(raised, this.#relationships[raised.relationship], this.#event);
        return this.#event;
    }

    /** Copies all that changes to a snapshot. */
    save(snapshot: Snapshot): void {
        const memory = instance(snapshot, Snapshot, "snapshot").address;
        check(wasm.graze_world_save(this.address, memory, snapshot.size), "World.save", SNAPSHOT_CAUSES);
    }

    /** Puts it back, and raises no events. */
    restore(snapshot: Snapshot): void {
        const memory = instance(snapshot, Snapshot, "snapshot").address;
        check(wasm.graze_world_restore(this.address, memory, snapshot.size), "World.restore", RESTORE_CAUSES);
        this.#eventCount = 0;
    }

    /** Lines for a debug view: of these bits of `LineKind`, or with 0 of all; and if `view` is a box, only near that. */
    draw(out: Lines, kinds = 0, view?: Shape): number {
        const region = view === undefined ? 0 : writeShape(viewShape, view, "view");
        const lines = instance(out, Lines, "the output").address;
        return out.filled(
            wasm.graze_world_draw(this.address, whole(kinds, "kinds", 0, 31), region, lines),
            "World.draw",
        );
    }

    override dispose(): void {
        super.dispose();
        this.#eventCount = 0;
        for (const group of Object.values<Group>(this.groups)) group.hideColumns();
    }
}

/** Room for the state of a world, for rollback. Make it after the world's relationships. */
export class Snapshot extends Resource {
    /** In bytes. */
    readonly size: number;

    constructor(world: World) {
        super();
        this.size = wasm.graze_world_snapshot_size(instance(world, World, "world").address);
        this.address = this.allocate(this.size);
    }
}
