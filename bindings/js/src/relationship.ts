// What meets what in a world, and the events that say so.
import { bits, describe, type Fields, flag, fraction, length, memberOf, refuse, upTo } from "./checks.js";
import { softness } from "./crowd.js";
import { Group } from "./group.js";
import { handleAt } from "./moves.js";
import {
    type CEvent,
    CRelationshipDesc,
    CReport,
    CResponse,
    type Direction,
    EventType,
    ResponseKind,
    type SlopeMode,
    Status,
} from "./raw.g.js";
import { answer, check, cleared, scratch, wasm } from "./runtime.js";
import { direction, slopes, TileMap } from "./tiles.js";
import type { World } from "./world.js";

export interface Response {
    kind: ResponseKind;
    /** When both respond, the first takes secondMass / (firstMass + secondMass) of the push. */
    firstMass?: number;
    secondMass?: number;
    /** In a bounce: 0 stops dead, and 1 loses nothing. */
    elasticity?: number;
    /** For `ResponseKind.Separate`, as in `SeparationOptions`. */
    softness?: number;
    passes?: number;
}

export interface RelationshipDesc {
    first: Group;
    /** The same group gives each pair once. */
    second: Group | TileMap;
    /** By default, none. */
    response?: Response;
    /** Bits of `EventType`. */
    events?: number;
    /** Which shapes count, by 1 << slot; by default those that are default. */
    firstSlots?: number;
    secondSlots?: number;
    /** A group with itself: raise each event for (b, a) too. */
    bothOrders?: boolean;
    disabled?: boolean;
    /** It stops `Group.move`, but a step applies no response. */
    manual?: boolean;
    touching?: boolean;
    eitherMask?: boolean;
    /** Test the motion since the last step, so that nothing tunnels. */
    swept?: boolean;
    /** Only each first body's earliest hit, or deepest if not swept. */
    firstHitOnly?: boolean;
    /** The second side pushes only this way. */
    oneWay?: Direction;
    /** With `oneWay`: it lets through bodies that drop through. */
    droppable?: boolean;
    /** With a map, these three are as in `MoveOptions`. */
    slopes?: SlopeMode;
    snap?: number;
    stepUp?: number;
    pushLimit?: number;
    /** In `Group.move`, the bodies of each side stop those of the other, and bear them. */
    blocking?: boolean;
    /** The same, and a first body pushes a second along. */
    pushable?: boolean;
}

const RESPONSE_FIELDS: Fields<Response, CResponse> = {
    kind: memberOf(ResponseKind, "ResponseKind"),
    firstMass: length,
    secondMass: length,
    elasticity: fraction,
    softness,
    passes: upTo(255),
};

const FIELDS: Fields<RelationshipDesc, CRelationshipDesc> = {
    first: null,
    second: null,
    response: null,
    events: upTo(EventType.Started | EventType.Occurred | EventType.Ended),
    firstSlots: bits,
    secondSlots: bits,
    bothOrders: flag,
    disabled: flag,
    manual: flag,
    touching: flag,
    eitherMask: flag,
    swept: flag,
    firstHitOnly: flag,
    oneWay: direction,
    droppable: flag,
    slopes,
    snap: length,
    stepUp: length,
    pushLimit: length,
    blocking: flag,
    pushable: flag,
};

const [struct, report] = [scratch(CRelationshipDesc), scratch(CReport)];

function idIn(world: World, group: Group, name: string, wanted: string): number {
    return group instanceof Group && group.world === world ? group.id : refuse(name, wanted, group);
}

function causesFor(desc: RelationshipDesc) {
    const { first, second, response, ...options } = desc;
    const given = [`the response ${ResponseKind[response?.kind ?? 0]}`, ...Object.keys({ ...response, ...options })];
    return {
        [Status.NoRoom]:
            "the world has no room for more relationships, or for Separate no crowd that holds both groups",
        [Status.BadValue]:
            `one of these cannot apply between ${first.name} and ${second instanceof Group ? second.name : "a map"}: ` +
            `${given.filter((name) => name !== "kind").join(", ")}. Floors need the world's up, and events its room for them`,
    };
}

export class Relationship {
    /** They count from 0, in the order that they were added and that a step runs them. */
    readonly id: number;
    readonly first: Group;
    readonly second: Group | TileMap;

    /** @internal */
    constructor(
        readonly world: World,
        desc: RelationshipDesc,
    ) {
        describe(cleared(struct), FIELDS, desc, "the description of a relationship");
        if (desc.response) describe(new CResponse(struct.responseAddress), RESPONSE_FIELDS, desc.response, "response");
        struct.first = idIn(world, desc.first, "first", "a group of this world");
        if (desc.second instanceof TileMap) struct.map = desc.second.address;
        else struct.second = idIn(world, desc.second, "second", "a TileMap or a group of this world");
        check(
            wasm.graze_relationship_add(world.address, struct.address, answer.address),
            "World.relate",
            causesFor(desc),
        );
        this.id = answer.first;
        this.first = desc.first;
        this.second = desc.second;
    }

    /** Disabling it ends its pairs. */
    get enabled(): boolean {
        return this.#report().enabled !== 0;
    }

    set enabled(enabled: boolean) {
        check(
            wasm.graze_relationship_set_enabled(this.world.address, this.id, flag(enabled, "enabled")),
            "Relationship",
        );
    }

    /** The pairs that hit in its latest run. */
    get hits(): number {
        return this.#report().hits;
    }

    #report(): CReport {
        check(wasm.graze_relationship_report(this.world.address, this.id, report.address), "Relationship");
        return report;
    }
}

/** An ended event has no contact. */
export class WorldEvent {
    type = EventType.Occurred;
    relationship!: Relationship;
    /** Rows of the relationship's first and second groups; -1 for a tile map, and for a body that is gone by now. */
    a = -1;
    b = -1;
    /** The `user` of each, gone or not. */
    aUser = 0;
    bUser = 0;
    /** The shapes that meet deepest, or first. */
    aSlot = 0;
    bSlot = 0;
    /** As before the response: a, moved by the normal times the depth, is clear of b. */
    nx = 0;
    ny = 0;
    depth = 0;
    /** If swept, the fraction of the step at the impact. */
    t = 0;
    x = 0;
    y = 0;
    /** The trigger tile, or the deepest solid one. */
    isTrigger = false;
    tile = 0;
    column = 0;
    row = 0;
}

export function readEvent(from: CEvent, relationship: Relationship, event: WorldEvent): void {
    const { first, second } = relationship;
    from.copyRealsTo(event);
    event.relationship = relationship;
    event.type = from.type;
    event.a = first.rowIfPresent(handleAt(from.aAddress));
    event.b = second instanceof Group ? second.rowIfPresent(handleAt(from.bAddress)) : -1;
    event.aUser = from.aUser;
    event.bUser = from.bUser;
    event.aSlot = from.aSlot;
    event.bSlot = from.bSlot;
    event.isTrigger = from.isTrigger !== 0;
    event.tile = from.tile;
    event.column = from.column;
    event.row = from.row;
}
