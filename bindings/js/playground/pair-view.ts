// Two shapes to drag and turn, with their contact, sweep or distance.
import { Gap, Hit, Outcome, point, type Shape, shapeContact, shapeDistance, shapeSweep } from "graze";
import { canTurn, FIGURES, makeAssets, pathOf, type Pose } from "./figures.js";
import { beginDrawing, chosen, colour, element, fillMenu, show, type View } from "./page.js";
import { printedGap, printedHit, program, type Verb } from "./program.js";

const [WIDTH, HEIGHT] = [480, 400];
const RING_DISTANCE = 92;
const FINGER = 22; // CSS pixels

interface Place {
    x: number;
    y: number;
}

type Drag = (to: Place) => void;

const clamp = (value: number, most: number) => Math.round(Math.min(Math.max(value, 0), most));
const ringOf = ({ x, y, angle }: Pose) => ({
    x: x + RING_DISTANCE * Math.cos(angle),
    y: y + RING_DISTANCE * Math.sin(angle),
});

function line(context: CanvasRenderingContext2D, from: Place, to: Place, ink: string): void {
    context.strokeStyle = ink;
    context.stroke(new Path2D(`M${from.x} ${from.y}L${to.x} ${to.y}`));
}

function dot(context: CanvasRenderingContext2D, { x, y }: Place, radius: number, fill: string, ink = fill): void {
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fillStyle = fill;
    context.strokeStyle = ink;
    context.fill();
    context.stroke();
}

function arrow(context: CanvasRenderingContext2D, from: Place, to: Place, ink: string): void {
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    line(context, from, to, ink);
    for (const side of [angle - 0.45, angle + 0.45])
        line(context, to, { x: to.x - 11 * Math.cos(side), y: to.y - 11 * Math.sin(side) }, ink);
}

function drawShape(context: CanvasRenderingContext2D, shape: Shape, ink: string): void {
    context.fillStyle = `${ink}38`;
    context.strokeStyle = ink;
    context.fill(pathOf(shape));
    context.stroke(pathOf(shape));
}

/** Where a ends: pushed clear, or at its impact. */
function drawGhost(context: CanvasRenderingContext2D, shape: Shape, dx: number, dy: number, ink: string): void {
    context.save();
    context.translate(dx, dy);
    context.setLineDash([3, 5]);
    context.strokeStyle = ink;
    context.stroke(pathOf(shape));
    context.restore();
}

/** Runs the test and draws it. Gives what the C program prints. */
function drawAnswer(context: CanvasRenderingContext2D, verb: Verb, a: Shape, b: Shape): string {
    const ink = colour("hit");
    if (verb === "distance") {
        const gap = new Gap();
        shapeDistance(a, b, gap);
        const ends = [
            { x: gap.ax, y: gap.ay },
            { x: gap.bx, y: gap.by },
        ];
        line(context, ends[0], ends[1], ink);
        for (const end of ends) dot(context, end, 3, ink);
        return printedGap(gap);
    }
    const hit = new Hit();
    (verb === "sweep" ? shapeSweep : shapeContact)(a, b, hit);
    if (hit.outcome !== Outcome.Miss) {
        drawGhost(context, a, hit.t * a.dx + hit.depth * hit.nx, hit.t * a.dy + hit.depth * hit.ny, ink);
        arrow(context, hit, { x: hit.x + 40 * hit.nx, y: hit.y + 40 * hit.ny }, ink);
        dot(context, hit, 3, ink);
    } else if (verb === "sweep") {
        drawGhost(context, a, a.dx, a.dy, colour("faint"));
    }
    return printedHit(hit);
}

class PairView implements View {
    readonly #canvas = element("pair-canvas", HTMLCanvasElement);
    readonly #assets = makeAssets();
    readonly #sides = [
        { x: 180, y: 165, angle: -2.4, ink: colour("a"), menu: fillMenu("kind-a", Object.keys(FIGURES), "capsule") },
        {
            x: 275,
            y: 235,
            angle: 0.3,
            ink: colour("b"),
            menu: fillMenu("kind-b", Object.keys(FIGURES), "concave polygon"),
        },
    ];
    /** The end of a's motion in a sweep. */
    readonly #tip = { x: 410, y: 320 };
    #drag: Drag | undefined;
    #isStale = true;

    constructor() {
        const canvas = this.#canvas;
        canvas.onpointerdown = (event) => {
            this.#drag = this.#grab(this.#placeOf(event));
            canvas.setPointerCapture(event.pointerId);
        };
        canvas.onpointermove = (event) => {
            this.#drag?.(this.#placeOf(event));
            this.#isStale ||= this.#drag !== undefined;
        };
        canvas.onlostpointercapture = () => (this.#drag = undefined);
        canvas.onkeydown = (event) => this.#press(event);
        element("pair-form", HTMLFormElement).oninput = () => (this.#isStale = true);
        new ResizeObserver(() => (this.#isStale = true)).observe(canvas);
    }

    frame(): void {
        if (!this.#isStale) return;
        this.#isStale = false;
        const context = beginDrawing(this.#canvas, WIDTH);
        const verb = chosen("verb") as Verb;
        const shapes = this.#shapes();
        context.lineWidth = 1.5;
        for (const [k, side] of this.#sides.entries()) {
            drawShape(context, shapes[k], side.ink);
            if (!canTurn(shapes[k])) continue;
            line(context, side, ringOf(side), `${side.ink}50`);
            dot(context, ringOf(side), 7, colour("panel"), side.ink);
        }
        if (verb === "sweep") {
            const [from] = this.#sides;
            shapes[0].moving(this.#tip.x - from.x, this.#tip.y - from.y);
            dot(context, this.#tip, 12, `${from.ink}28`, "transparent");
            arrow(context, from, this.#tip, from.ink);
        }
        show("answer", drawAnswer(context, verb, shapes[0], shapes[1]));
        show("program", program(verb, shapes[0], shapes[1]));
    }

    #shapes(): Shape[] {
        return this.#sides.map((side) => FIGURES[side.menu.value](side, this.#assets));
    }

    #placeOf({ offsetX, offsetY }: PointerEvent): Place {
        const scale = WIDTH / this.#canvas.clientWidth;
        return { x: clamp(offsetX * scale, WIDTH), y: clamp(offsetY * scale, HEIGHT) };
    }

    /** A handle within reach, or else the nearest shape within reach. */
    #grab(at: Place): Drag | undefined {
        const reach = (FINGER * WIDTH) / this.#canvas.clientWidth;
        const isNear = (place: Place) => Math.hypot(place.x - at.x, place.y - at.y) < reach;
        const shapes = this.#shapes();
        if (chosen("verb") === "sweep" && isNear(this.#tip)) return (to) => Object.assign(this.#tip, to);
        const turning = this.#sides.find((side, k) => canTurn(shapes[k]) && isNear(ringOf(side)));
        if (turning) return (to) => (turning.angle = Math.atan2(to.y - turning.y, to.x - turning.x));

        // Of two that are both under the pointer, the one whose middle is nearer, so that neither is ever buried.
        const gap = new Gap();
        const costs = this.#sides.map((side, k) =>
            shapeDistance(point(at.x, at.y), shapes[k], gap, reach)
                ? gap.distance + Math.hypot(side.x - at.x, side.y - at.y)
                : Infinity,
        );
        if (Math.min(...costs) === Infinity) return undefined;
        const side = this.#sides[costs[1] < costs[0] ? 1 : 0];
        const [dx, dy] = [side.x - at.x, side.y - at.y];
        return (to) => Object.assign(side, { x: clamp(to.x + dx, WIDTH), y: clamp(to.y + dy, HEIGHT) });
    }

    #press(event: KeyboardEvent): void {
        const steps: Record<string, number[] | undefined> = {
            ArrowLeft: [-4, 0, 0],
            ArrowRight: [4, 0, 0],
            ArrowUp: [0, -4, 0],
            ArrowDown: [0, 4, 0],
            KeyQ: [0, 0, -0.1],
            KeyE: [0, 0, 0.1],
        };
        const step = steps[event.code];
        if (!step) return;
        event.preventDefault();
        const [a] = this.#sides;
        Object.assign(a, { x: clamp(a.x + step[0], WIDTH), y: clamp(a.y + step[1], HEIGHT), angle: a.angle + step[2] });
        this.#isStale = true;
    }
}

export const pairView = (): View => new PairView();
