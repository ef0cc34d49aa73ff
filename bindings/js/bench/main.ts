// Usage: node main.js [--quick] [--no-libraries] [SCENE...]
// Prints a table of the median time of a frame. Contenders take turns, and must find as much as Graze.
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { Backend, init, Kind } from "graze";
import { makeScene, type Scene, SCENE_NAMES, SCENES_URL } from "../scenes/scenes.js";
import { boxGrid } from "./box-grid.js";
import type { Contender } from "./contender.js";
import { flatbush } from "./flatbush.js";
import { rapier } from "./rapier.js";
import { stillSwarmGrid, sweptSwarmGrid } from "./swarm-grid.js";

const { values: flags, positionals: wanted } = parseArgs({
    options: { quick: { type: "boolean" }, "no-libraries": { type: "boolean" } },
    allowPositionals: true,
});
const SHAPES = flags.quick ? 1000 : 100_000;
const [WARM_FRAMES, FRAMES] = flags.quick ? [0, 2] : [20, 100];
/** The libraries take up to a second a frame, so they get only the first few. */
const [WARM_LIBRARY_FRAMES, LIBRARY_FRAMES] = flags.quick ? [0, 2] : [3, 5];

interface Entrant {
    name: string;
    isLibrary?: boolean;
    enter(scene: Scene): Contender | undefined;
}

function graze(name: string, backend: Backend): Entrant {
    return { name, enter: (scene) => ({ run: () => scene.search({ backend }) }) };
}

function plainGrid(scene: Scene): Contender {
    if (scene.first.kind === Kind.Box || !scene.second) return boxGrid(scene);
    return (scene.name === "swarm" ? stillSwarmGrid : sweptSwarmGrid)(scene.first, scene.second);
}

const ENTRANTS: Entrant[] = [
    graze("Graze", Backend.Wasm),
    graze("without SIMD", Backend.Scalar),
    { name: "plain grid", enter: plainGrid },
    { name: "flatbush", isLibrary: true, enter: flatbush },
    // Its casts cannot take targets that move.
    { name: "Rapier", isLibrary: true, enter: (scene) => (scene.name === "swept-swarm" ? undefined : rapier(scene)) },
];

/** Of the processor, which other programs disturb less than the clock. */
function milliseconds(): number {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
}

/** Rivals count boxes that touch, or round in doubles, so a few in a thousand may differ. */
function checkCount(name: string, found: number, expected: number): void {
    if (expected === 0 || Math.abs(found - expected) > 1 + expected / 500)
        throw new Error(`${name} found ${found}, and Graze ${expected}`);
}

/** The median time of each, if it can search this scene. */
function race(scene: Scene, entrants: Entrant[], warmFrames: number, frames: number): (number | undefined)[] {
    scene.seek(0);
    const contenders = entrants.map((entrant) => entrant.enter(scene));
    const times = entrants.map((): number[] => []);
    for (let frame = 0; frame < warmFrames + frames; frame++) {
        scene.seek(frame);
        const expected = scene.search({});
        for (let turn = 0; turn < entrants.length; turn++) {
            const k = (turn + frame) % entrants.length;
            const contender = contenders[k];
            if (!contender) continue;
            const start = milliseconds();
            const found = contender.run();
            if (frame >= warmFrames) times[k].push(milliseconds() - start);
            if (!contender.count || frame === warmFrames)
                checkCount(entrants[k].name, contender.count?.() ?? found, expected);
        }
    }
    for (const contender of contenders) contender?.dispose?.();
    return times.map((each) => each.sort((a, b) => a - b)[each.length >> 1]);
}

function printRow(cells: string[]): void {
    console.log(`| ${cells.join(" | ")} |`);
}

const names = SCENE_NAMES.filter((name) => name !== "level");
const unknown = wanted.find((name) => !names.some((known) => known === name));
if (unknown) {
    console.error(`There is no scene ${unknown}. These are timed: ${names.join(" ")}`);
    process.exit(2);
}

await init();
const module = await WebAssembly.compile(readFileSync(SCENES_URL));
const own = ENTRANTS.filter((entrant) => !entrant.isLibrary);
const libraries = ENTRANTS.filter((entrant) => entrant.isLibrary && !flags["no-libraries"]);

console.log(`Node ${process.versions.node} on ${cpus()[0].model}: ms a frame, and that over Graze's\n`);
printRow(["scene", "shapes", ...[...own, ...libraries].map((entrant) => entrant.name)]);
printRow(["---", ...[0, ...own, ...libraries].map(() => "---:")]);
for (const name of names.filter((each) => wanted.length === 0 || wanted.includes(each))) {
    const scene = await makeScene(module, name, SHAPES);
    const [best = NaN, ...others] = race(scene, own, WARM_FRAMES, FRAMES);
    others.push(...race(scene, libraries, WARM_LIBRARY_FRAMES, LIBRARY_FRAMES));
    const shown = (time: number) => String(Number(time.toPrecision(3)));
    const cells = others.map((time) => (time === undefined ? "" : `${shown(time)} (${(time / best).toFixed(1)}×)`));
    printRow([name, (scene.first.count + (scene.second?.count ?? 0)).toLocaleString("en"), shown(best), ...cells]);
    scene.dispose();
}
