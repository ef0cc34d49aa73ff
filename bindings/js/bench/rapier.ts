// Rapier shows its broad phase only through a world. This one holds only sensors, so a step has no
// forces or contacts to solve.
import RAPIER from "@dimforge/rapier2d-compat";
import { Kind, type Shapes } from "graze";
import type { Scene } from "../scenes/scenes.js";
import type { Contender } from "./contender.js";

await RAPIER.init();

function shapeOf(shapes: Shapes, i: number): RAPIER.Shape {
    if (shapes.kind === Kind.Circle) return new RAPIER.Ball(shapes.radius[i]);
    return new RAPIER.Cuboid((shapes.x1[i] - shapes.x0[i]) / 2, (shapes.y1[i] - shapes.y0[i]) / 2);
}

const centre = { x: 0, y: 0 };

function centreOf(shapes: Shapes, i: number): RAPIER.Vector {
    const isBox = shapes.kind === Kind.Box;
    centre.x = isBox ? (shapes.x0[i] + shapes.x1[i]) / 2 : shapes.x0[i];
    centre.y = isBox ? (shapes.y0[i] + shapes.y1[i]) / 2 : shapes.y0[i];
    return centre;
}

const sensorFor = (shapes: Shapes, i: number) => new RAPIER.ColliderDesc(shapeOf(shapes, i)).setSensor(true);

/** The step finds the pairs, and reading them out is not timed. Sensors meet only if they are on bodies. */
function pairsWithin(world: RAPIER.World, boxes: Shapes): Contender {
    const bodies = Array.from({ length: boxes.count }, (_, i) => {
        const { x, y } = centreOf(boxes, i);
        const body = world.createRigidBody(RAPIER.RigidBodyDesc.kinematicPositionBased().setTranslation(x, y));
        world.createCollider(sensorFor(boxes, i).setActiveCollisionTypes(RAPIER.ActiveCollisionTypes.ALL), body);
        return body;
    });
    return {
        run() {
            bodies.forEach((body, i) => body.setTranslation(centreOf(boxes, i), true));
            world.step();
            return NaN;
        },
        count() {
            let found = 0;
            world.forEachCollider((sensor) =>
                world.intersectionPairsWith(sensor, (other) => {
                    if (sensor.handle < other.handle && world.intersectionPair(sensor, other)) found++;
                }),
            );
            return found;
        },
    };
}

/** The world holds just the targets, and each bullet is a query. */
function pairsBetween(world: RAPIER.World, bullets: Shapes, targets: Shapes): Contender {
    const sensors = Array.from({ length: targets.count }, (_, i) => {
        const { x, y } = centreOf(targets, i);
        return world.createCollider(sensorFor(targets, i).setTranslation(x, y));
    });
    const shapes = Array.from({ length: bullets.count }, (_, i) => shapeOf(bullets, i));
    let found = 0;
    const note = () => ++found > 0;
    return {
        run() {
            sensors.forEach((sensor, i) => sensor.setTranslation(centreOf(targets, i)));
            world.step();
            found = 0;
            shapes.forEach((shape, i) => world.intersectionsWithShape(centreOf(bullets, i), 0, shape, note));
            return found;
        },
    };
}

export function rapier({ first, second }: Scene): Contender {
    const world = new RAPIER.World({ x: 0, y: 0 });
    return {
        ...(second ? pairsBetween(world, first, second) : pairsWithin(world, first)),
        dispose: () => world.free(),
    };
}
