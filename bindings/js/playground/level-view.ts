// The platformer's controls and picture.
import { box, circle, MoveFlag, Obstacle, type Tile, TileKind } from "graze";
import { pathOf, ringThrough } from "./figures.js";
import { BODIES, CELL, type Controls, Level, STEP, TILES } from "./level.js";
import { beginDrawing, chosen, colour, element, show, type View } from "./page.js";

const KEYS: Record<keyof Controls, string[]> = {
    left: ["ArrowLeft", "KeyA"],
    right: ["ArrowRight", "KeyD"],
    jump: ["ArrowUp", "KeyW", "Space"],
    drop: ["ArrowDown", "KeyS"],
};
const LONGEST_FRAME = 0.1;

function listen(): Controls {
    const controls = { left: false, right: false, jump: false, drop: false };
    for (const name of Object.keys(KEYS) as (keyof Controls)[]) {
        const button = element(name, HTMLButtonElement);
        button.onpointerdown = (event) => {
            controls[name] = true;
            button.setPointerCapture(event.pointerId);
        };
        button.onlostpointercapture = () => (controls[name] = false);
        button.oncontextmenu = (event) => event.preventDefault();
        const follow = (event: KeyboardEvent) => {
            if (!KEYS[name].includes(event.code) || event.ctrlKey || event.metaKey || event.altKey) return;
            const isShown = !element("level-view", HTMLElement).hidden;
            controls[name] = isShown && event.type === "keydown";
            if (isShown) event.preventDefault();
        };
        addEventListener("keydown", follow);
        addEventListener("keyup", follow);
        addEventListener("blur", () => (controls[name] = false));
    }
    return controls;
}

function pathOfTile({ kind, coordinates }: Tile): Path2D {
    const numbers = Array.from(coordinates ?? [0, 0, CELL, CELL]);
    if (kind === TileKind.Empty) return new Path2D();
    if (kind === TileKind.Polygon) return ringThrough(numbers);
    const [a, b, c, d] = numbers;
    return pathOf(kind === TileKind.Circles ? circle(a, b, c) : box(a, b, c, d));
}

function drawTiles(context: CanvasRenderingContext2D, { map }: Level): void {
    // One path for each colour, so that no seam shows between cells.
    const [solid, thin, coins] = [new Path2D(), new Path2D(), new Path2D()];
    const paths = TILES.map(pathOfTile);
    for (let row = 0; row < map.rows; row++)
        for (let column = 0; column < map.columns; column++) {
            const id = map.get(column, row);
            if (id)
                (TILES[id].trigger ? coins : TILES[id].oneWay ? thin : solid).addPath(paths[id], {
                    e: column * CELL,
                    f: row * CELL,
                });
        }
    for (const [path, ink] of [
        [solid, "line"],
        [thin, "b"],
        [coins, "hit"],
    ] as const) {
        context.fillStyle = colour(ink);
        context.fill(path);
    }
}

function draw(canvas: HTMLCanvasElement, level: Level): void {
    const { map, hero, lift } = level;
    const width = (map.rows * CELL * canvas.clientWidth) / canvas.clientHeight;
    const context = beginDrawing(canvas, width);
    context.translate(-Math.min(Math.max(hero.x - width / 2, 0), map.columns * CELL - width), 0);
    drawTiles(context, level);
    context.fillStyle = colour("b");
    context.fill(pathOf(box(lift.x0[0], lift.y0[0], lift.x1[0], lift.y1[0])));
    context.translate(hero.x, hero.y);
    context.fillStyle = colour("a");
    context.fill(pathOf(hero.shape));
}

function describe({ hero, moved, coins, allCoins }: Level): void {
    const { obstacle, column, row } = moved.ground;
    const flags = Object.entries(MoveFlag).filter(([, bit]) => typeof bit === "number" && moved.flags & bit);
    show("feet", `${hero.x.toFixed(2)}, ${hero.y.toFixed(2)}`);
    show("coins", `${coins} of ${allCoins}`);
    show("ground", obstacle === Obstacle.Tile ? `the tile at ${column}, ${row}` : obstacle ? "the lift" : "none");
    show("flags", flags.map(([name]) => name).join(", ") || "none");
}

export function levelView(): View {
    const canvas = element("level-canvas", HTMLCanvasElement);
    const level = new Level();
    const controls = listen();
    let owed = 0;
    return {
        frame(seconds) {
            level.hero.shape = BODIES[chosen("body")];
            for (owed += Math.min(seconds, LONGEST_FRAME); owed >= STEP; owed -= STEP) level.step(controls);
            draw(canvas, level);
            describe(level);
        },
    };
}
