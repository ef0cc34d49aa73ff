// The speed to beat for a swarm, after bench/baselines/plain_grid.c: the targets, widened by a bullet
// and its motion, are listed in the cells of a screen, and each bullet reads one cell.
import type { Shapes } from "graze";
import { circlesOverlap, type Contender, Impacts, roomForPairs, timeOfImpact } from "./contender.js";

// It is told the screen, and the size and speed of a bullet.
const [WIDTH, HEIGHT, MARGIN, BULLET_RADIUS, BULLET_SPEED] = [1920, 1080, 48, 2, 12];
const PER_UNIT = 1 / 12;

const cellOf = (coordinate: number) => ((coordinate + MARGIN) * PER_UNIT) | 0;
const COLUMNS = cellOf(WIDTH + MARGIN) + 1;

const starts = new Uint16Array(COLUMNS * (cellOf(HEIGHT + MARGIN) + 1) + 1);
const listed = new Uint16Array(1 << 16);

function listTargets(targets: Shapes, swept: boolean): void {
    starts.fill(0);
    for (let pass = 0; pass < 2; pass++) {
        for (let j = targets.count - 1; j >= 0; j--) {
            const dx = swept ? targets.dx[j] / 2 : 0,
                dy = swept ? targets.dy[j] / 2 : 0;
            const reach = targets.radius[j] + BULLET_RADIUS + (swept ? BULLET_SPEED / 2 : 0);
            const x = targets.x0[j] + dx,
                y = targets.y0[j] + dy;
            const left = cellOf(x - reach - Math.abs(dx)),
                right = cellOf(x + reach + Math.abs(dx));
            for (let row = cellOf(y - reach - Math.abs(dy)), top = cellOf(y + reach + Math.abs(dy)); row <= top; row++)
                for (let cell = row * COLUMNS + left; cell <= row * COLUMNS + right; cell++)
                    if (pass === 0) starts[cell]++;
                    else listed[--starts[cell]] = j;
        }
        for (let cell = 1; pass === 0 && cell < starts.length; cell++) starts[cell] += starts[cell - 1];
    }
}

/** Notes each bullet whose cell lists something, and that cell. This spares a branch on every bullet. */
function findNear(x: Float32Array, y: Float32Array, near: Int32Array): number {
    let end = 0;
    for (let i = 0; i < x.length; i++) end = note(i, Math.imul(cellOf(y[i]), COLUMNS) + cellOf(x[i]), near, end);
    return end;
}

/** The same by the middle of each path. */
function findPassing({ x0, y0, dx, dy }: Shapes, near: Int32Array): number {
    let end = 0;
    for (let i = 0; i < x0.length; i++)
        end = note(i, Math.imul(cellOf(y0[i] + dy[i] * 0.5), COLUMNS) + cellOf(x0[i] + dx[i] * 0.5), near, end);
    return end;
}

function note(bullet: number, cell: number, near: Int32Array, end: number): number {
    near[end] = bullet;
    near[end + 1] = cell;
    return end + 2 * +(starts[cell] !== starts[cell + 1]);
}

export function stillSwarmGrid(bullets: Shapes, targets: Shapes): Contender {
    const near = new Int32Array(2 * bullets.count + 2);
    const { a, b } = roomForPairs(bullets);
    return {
        run() {
            listTargets(targets, false);
            let found = 0;
            for (let n = 0, end = findNear(bullets.x0, bullets.y0, near); n < end; n += 2)
                for (let k = starts[near[n + 1]], last = starts[near[n + 1] + 1]; k < last; k++) {
                    a[found] = near[n];
                    b[found] = listed[k];
                    found += +circlesOverlap(bullets, near[n], targets, listed[k]);
                }
            return found;
        },
    };
}

export function sweptSwarmGrid(bullets: Shapes, targets: Shapes): Contender {
    const near = new Int32Array(2 * bullets.count + 2);
    const impacts = new Impacts(bullets, targets);
    return {
        run() {
            listTargets(targets, true);
            impacts.count = 0;
            for (let n = 0, end = findPassing(bullets, near); n < end; n += 2) {
                let first = 1,
                    target = 0;
                for (let k = starts[near[n + 1]], last = starts[near[n + 1] + 1]; k < last; k++) {
                    const t = timeOfImpact(bullets, near[n], targets, listed[k]);
                    if (t >= first) continue;
                    first = t;
                    target = listed[k];
                }
                if (first < 1) impacts.add(near[n], target, first);
            }
            return impacts.count;
        },
    };
}
