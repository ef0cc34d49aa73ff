// The scenes of graze-bench as sets of shapes, each with the calls that search a frame of it.
import { Grid, Hits, Kind, type Options, Pairs, Shapes, Workspace } from "graze";

/** exports.c, and the makers in bench/. */
interface Source {
    memory: WebAssembly.Memory;
    box_scene_make(bench: 0, kind: number, count: number, seed: bigint): number;
    box_scene_seek(scene: number, frame: number): void;
    box_split(scene: number): number;
    box_column(scene: number, column: number): number;
    bullet_scene_make(bench: 0): number;
    bullet_scene_seek(scene: number, frame: number): void;
    circle_set(scene: number, targets: number): number;
    circle_count(set: number): number;
    circle_column(set: number, column: number): number;
}

// In the order of scene_kind.
const BOX_SCENES = ["uniform", "clustered", "mixed", "bullets", "level"] as const;
export const SCENE_NAMES = [...BOX_SCENES, "swarm", "swept-swarm"] as const;
export type SceneName = (typeof SCENE_NAMES)[number];

export interface Scene {
    readonly name: SceneName;
    /** All the shapes; or the bullets, or those that move through a level. */
    readonly first: Shapes;
    /** The targets, or the level. */
    readonly second: Shapes | null;
    /** What `search` found within the first set, and between the two. */
    readonly within: Pairs | null;
    readonly between: Pairs | Hits | null;
    seek(frame: number): void;
    /** Gives the count of what it found. */
    search(options: Options): number;
    dispose(): void;
}

type Copy = readonly [to: Float32Array, from: Float32Array];

function copyAll(copies: Copy[]): void {
    for (const [to, from] of copies) to.set(from);
}

function disposer(...parts: ({ dispose(): void } | null)[]): () => void {
    return () => parts.forEach((part) => part?.dispose());
}

function boxScene(source: Source, name: (typeof BOX_SCENES)[number], count: number): Scene {
    const scene = source.box_scene_make(0, BOX_SCENES.indexOf(name), count, 1n);
    const split = source.box_split(scene);
    const first = new Shapes(Kind.Box, split);
    const second = split < count ? new Shapes(Kind.Box, count - split) : null;
    const copies = (["x0", "y0", "x1", "y1"] as const).flatMap((column, k): Copy[] => {
        const all = new Float32Array(source.memory.buffer, source.box_column(scene, k), count);
        return [
            [first[column], all.subarray(0, split)],
            ...(second ? [[second[column], all.subarray(split)] as const] : []),
        ];
    });
    copyAll(copies);

    const within = name === "bullets" ? null : new Pairs(16 * split + 1024);
    const between = second && new Pairs(16 * split + 1024);
    const workspace = new Workspace(count);
    const level = name === "level" ? new Grid(count) : null;
    if (second) level?.build(second);
    return {
        name,
        first,
        second,
        within,
        between,
        seek(frame) {
            source.box_scene_seek(scene, frame);
            copyAll(copies);
        },
        search(options) {
            const found = within ? workspace.findPairs(first, null, within, options) : 0;
            if (!between) return found;
            return (
                found +
                (level ? level.query(first, between, options) : workspace.findPairs(first, second, between, options))
            );
        },
        dispose: disposer(first, second, within, between, workspace, level),
    };
}

/** Up to 50,000 round bullets and 200 targets, dealt anew over a screen in each frame. */
function swarm(source: Source, name: SceneName, count: number): Scene {
    const scene = source.bullet_scene_make(0);
    const swept = name === "swept-swarm";
    const copies: Copy[] = [];
    const [bullets, targets] = [0, 1].map((side) => {
        const set = source.circle_set(scene, side);
        const shapes = new Shapes(Kind.Circle, Math.min(source.circle_count(set), count), { motion: swept });
        (["x0", "y0", "radius", "dx", "dy"] as const).forEach((column, k) => {
            const from = new Float32Array(source.memory.buffer, source.circle_column(set, k), shapes.count);
            if (shapes.has(column)) copies.push([shapes[column], from]);
        });
        return shapes;
    });
    const between = swept
        ? new Hits(bullets.count, { columns: ["t", "nx", "ny", "x", "y"] })
        : new Pairs(bullets.count);
    const grid = new Grid(targets.count);
    return {
        name,
        first: bullets,
        second: targets,
        within: null,
        between,
        seek(frame) {
            source.bullet_scene_seek(scene, frame);
            copyAll(copies);
        },
        search(options) {
            grid.build(targets, { ...options, swept });
            return between instanceof Hits
                ? grid.cast(bullets, between, options)
                : grid.query(bullets, between, options);
        },
        dispose: disposer(bullets, targets, between, grid),
    };
}

export const SCENES_URL = new URL("scenes.wasm", import.meta.url);

/** `module` is compiled from `SCENES_URL`. The scene stands at its frame 0. */
export async function makeScene(module: WebAssembly.Module, name: SceneName, count: number): Promise<Scene> {
    const source = (await WebAssembly.instantiate(module)).exports as unknown as Source;
    const scene =
        name === "swarm" || name === "swept-swarm" ? swarm(source, name, count) : boxScene(source, name, count);
    scene.seek(0);
    return scene;
}
