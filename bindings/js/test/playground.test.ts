// The page in headless Chromium, served as scripts/web serves it.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { after, test } from "node:test";
import { chromium, type Page } from "playwright-core";
import { inCheckout } from "./support.js";

const site = inCheckout("bindings/js/build/site");
const server = spawn("python3", ["-u", "-m", "http.server", "--bind", "127.0.0.1", "--directory", site, "0"], {
    stdio: ["ignore", "pipe", "ignore"],
});
process.on("exit", () => server.kill());
const origin = `http://127.0.0.1:${/port (\d+)/.exec(String(await once(server.stdout, "data")))?.[1]}`;

const browser = await chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    chromiumSandbox: process.getuid?.() !== 0,
    args: ["--disable-gpu"],
});
after(async () => {
    server.kill();
    await browser.close();
});

const DESKTOP = { viewport: { width: 1200, height: 800 } };
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

async function visit(device: typeof DESKTOP, view: string, use: (page: Page) => Promise<void>): Promise<void> {
    const page = await browser.newPage(device);
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await page.goto(`${origin}/#${view}`);
    await page.locator("#status").waitFor({ state: "hidden" });
    await use(page).finally(() => page.close());
    assert.deepEqual(errors, []);
}

const shows = (page: Page, id: string, hasText: RegExp) => page.locator(`#${id}`, { hasText }).waitFor();

/** The text of an element, once the page has drawn another frame. */
async function read(page: Page, id: string): Promise<string> {
    await page.evaluate(() => new Promise(requestAnimationFrame));
    return (await page.textContent(`#${id}`)) ?? "";
}

/** In the units of the two shapes' canvas. */
async function drag(page: Page, ...path: [number, number][]): Promise<void> {
    const frame = (await page.locator("#pair-canvas").boundingBox()) ?? assert.fail("there is no canvas");
    for (const [k, [x, y]] of path.entries()) {
        await page.mouse.move(frame.x + (x * frame.width) / 480, frame.y + (y * frame.width) / 480);
        if (k === 0) await page.mouse.down();
    }
    await page.mouse.up();
}

function printedBy(program: string): string {
    const built = inCheckout("build/web/shown.wasm");
    const flags = ["-std=c11", "-Wall", "-Wextra", "-Werror", `-I${inCheckout("include")}`, "-o", built];
    execFileSync("wasm-clang", [...flags, inCheckout("build/web/scalar.o"), "-xc", "-"], { input: program });
    return execFileSync("run-wasi", [built], { encoding: "utf8" }).trim();
}

test("shapes are dragged, turned and aimed", () =>
    visit(DESKTOP, "pair", async (page) => {
        await page.selectOption("#kind-a", "circle");
        await page.selectOption("#kind-b", "rotated box");
        await drag(page, [180, 165], [100, 235]);
        await shows(page, "answer", /miss/);
        await drag(page, [363, 262], [400, 235]);
        await page.getByLabel("Distance").check();
        await shows(page, "answer", /distance 65\.000/);
        await page.getByLabel("Sweep").check();
        await drag(page, [410, 320], [360, 235]);
        await shows(page, "answer", /t 0\.250, depth 0\.000\s+normal -1\.000, 0\.000/);
    }));

test("the C on show prints the answer on show, for every kind", () =>
    visit(DESKTOP, "pair", async (page) => {
        const kinds = await page.locator("#kind-a option").allTextContents();
        assert.equal(kinds.length, 9);
        for (let k = 0; k < kinds.length; k += 2) {
            await page.selectOption("#kind-a", kinds[k]);
            await page.selectOption("#kind-b", kinds[(k + 7) % kinds.length]);
            await page.getByLabel(["Contact", "Sweep", "Distance"][k % 3]).check();
            const answer = await read(page, "answer");
            assert.notEqual(answer, "miss");
            assert.equal(printedBy(await read(page, "program")), answer);
        }
    }));

test("every scene runs, and 100,000 shapes are timed on both backends", () =>
    visit(DESKTOP, "scenes", async (page) => {
        await page.selectOption("#count", "1000");
        for (const scene of await page.locator("#scene option").allTextContents()) {
            const story = await read(page, "scene-story");
            await page.selectOption("#scene", scene);
            await page.locator("#scene-story", { hasNotText: story }).waitFor();
            assert.match(await read(page, "found"), /^[1-9][\d,]* hits, 1,[02]00 shapes/);
        }
        await page.selectOption("#scene", "uniform");
        await page.selectOption("#count", "100000");
        await shows(page, "found", /100,000 shapes/);
        await shows(page, "simd-time", /[1-9].* ms/);
        await shows(page, "scalar-time", /not timed/);
        await page.getByLabel("Scalar").check();
        await shows(page, "scalar-time", /[1-9].* ms/);
    }));

test("the keys walk a character over a kerb and up a slope", () =>
    visit(DESKTOP, "level", async (page) => {
        await shows(page, "flags", /OnFloor/);
        await page.keyboard.down("ArrowRight");
        await shows(page, "feet", /^410\.00, 240\.00/);
        assert.equal(await read(page, "coins"), "2 of 14");
        await page.keyboard.down("Space");
        await page.waitForFunction(() => parseFloat(document.getElementById("feet")?.textContent ?? "") > 470);
    }));

test("on a phone every view fits, and the buttons walk", () =>
    visit(PHONE, "pair", async (page) => {
        for (const name of ["Two shapes", "Scenes", "A level"]) {
            await page.getByRole("link", { name }).tap();
            await page.locator('nav [aria-current="true"]', { hasText: name }).waitFor();
            assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
        }
        await page.getByLabel("Left").hover();
        await page.mouse.down();
        await shows(page, "feet", /^22\.00, 240\.00/);
    }));

test("a module that cannot be fetched is reported on the page", async () => {
    const page = await browser.newPage();
    await page.route("**/graze-simd.wasm", (route) => route.fulfill({ status: 404 }));
    await page.goto(origin);
    await shows(page, "status", /could not fetch .*graze-simd\.wasm: status 404/);
});
