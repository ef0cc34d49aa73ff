// The scenes of graze-bench, searched live.
import { Backend, backends } from "graze";
import { makeScene, SCENE_NAMES, type SceneName, SCENES_URL } from "../scenes/scenes.js";
import { chosen, element, fillMenu, show, type View } from "./page.js";
import { Plot } from "./plot.js";

const STORIES: Record<SceneName, string> = {
    uniform: "All the pairs among moving boxes of about one size.",
    clustered: "The same boxes in 16 dense blobs, far apart. Zoom in to see one.",
    mixed: "All the pairs among boxes from 4 to 1,024 units wide.",
    bullets: "Nine tenths are bullets, tested against the tenth that are targets.",
    level: "A twentieth move, and are tested against each other and a kept grid of the rest.",
    swarm: "Up to 50,000 round bullets against 200 targets, dealt anew in each frame.",
    "swept-swarm": "The first hit of each of those bullets over its motion, while the targets move too.",
};
const SAMPLES = 30;

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

export async function scenesView(): Promise<View> {
    const module = await WebAssembly.compileStreaming(fetch(SCENES_URL));
    const sceneMenu = fillMenu("scene", SCENE_NAMES, "bullets");
    const countMenu = element("count", HTMLSelectElement);
    const hasSimd = backends().includes(Backend.Wasm);
    element("simd", HTMLInputElement).disabled = !hasSimd;
    if (!hasSimd) element("scalar", HTMLInputElement).checked = true;

    let plot: Plot | undefined;
    let times: Record<string, number[]> = {};
    let frame = 0;

    async function load(): Promise<void> {
        const scene = await makeScene(module, sceneMenu.value as SceneName, Number(countMenu.value));
        plot?.scene.dispose();
        plot = new Plot(element("scenes-canvas", HTMLCanvasElement), scene);
        times = { simd: [], scalar: [] };
        show("scene-story", `${STORIES[scene.name]} Those that hit are orange.`);
        show("simd-time", hasSimd ? "not timed yet" : "this browser has none");
        show("scalar-time", "not timed yet");
    }
    sceneMenu.onchange = countMenu.onchange = load;
    await load();

    return {
        frame() {
            if (!plot) return;
            const { scene } = plot;
            const backend = chosen("backend");
            scene.seek(frame++);
            const start = performance.now();
            const found = scene.search({ backend: backend === "simd" ? Backend.Wasm : Backend.Scalar });
            if (times[backend].push(performance.now() - start) > SAMPLES) times[backend].shift();

            plot.draw(2 ** element("zoom", HTMLInputElement).valueAsNumber);
            const shapes = scene.first.count + (scene.second?.count ?? 0);
            show(`${backend}-time`, `${mean(times[backend]).toFixed(2)} ms a frame`);
            show("found", `${found.toLocaleString("en")} hits, ${shapes.toLocaleString("en")} shapes`);
        },
    };
}
