// A packed R-tree cannot be changed, so each frame builds one of the targets, or of all the boxes.
import Flatbush from "flatbush";
import { Kind, type Shapes } from "graze";
import type { Scene } from "../scenes/scenes.js";
import { circlesOverlap, type Contender, Impacts, roomForPairs, timeOfImpact } from "./contender.js";

type Bounded = (minX: number, minY: number, maxX: number, maxY: number) => void;

function bound(shapes: Shapes, i: number, swept: boolean, take: Bounded): void {
    const x = shapes.x0[i],
        y = shapes.y0[i];
    if (shapes.kind === Kind.Box) return take(x, y, shapes.x1[i], shapes.y1[i]);
    const radius = shapes.radius[i],
        dx = swept ? shapes.dx[i] : 0,
        dy = swept ? shapes.dy[i] : 0;
    take(
        x + Math.min(dx, 0) - radius,
        y + Math.min(dy, 0) - radius,
        x + Math.max(dx, 0) + radius,
        y + Math.max(dy, 0) + radius,
    );
}

export function flatbush({ name, first, second }: Scene): Contender {
    const [indexed, swept] = [second ?? first, name === "swept-swarm"];
    const { a, b } = roomForPairs(first);
    const impacts = new Impacts(first, indexed);
    let tree: Flatbush;
    let [i, found, earliest, target] = [0, 0, 1, 0];

    // Both filters refuse everything, so that a search builds no array.
    const notePair = (j: number) => {
        a[found] = i;
        b[found] = j;
        found += +(first.kind === Kind.Box ? second !== null || i < j : circlesOverlap(first, i, indexed, j));
        return false;
    };
    const noteImpact = (j: number) => {
        const t = timeOfImpact(first, i, indexed, j);
        if (t < earliest) target = j;
        earliest = Math.min(t, earliest);
        return false;
    };
    const add: Bounded = (minX, minY, maxX, maxY) => tree.add(minX, minY, maxX, maxY);
    const search: Bounded = (minX, minY, maxX, maxY) =>
        tree.search(minX, minY, maxX, maxY, swept ? noteImpact : notePair);

    return {
        run() {
            tree = new Flatbush(indexed.count, 16, Float32Array);
            for (let j = 0; j < indexed.count; j++) bound(indexed, j, swept, add);
            tree.finish();
            found = impacts.count = 0;
            for (i = 0; i < first.count; i++) {
                earliest = 1;
                bound(first, i, swept, search);
                if (earliest < 1) impacts.add(i, target, earliest);
            }
            return found + impacts.count;
        },
    };
}
