// Repeats checks of tests/conformance through the package, and wants the hashes that their C files list.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Backend, backends, init } from "graze";
import { MOVEMENT_CHECKS } from "./movement-checks.js";
import { SEARCH_CHECKS } from "./search-checks.js";
import { inCheckout } from "./support.js";
import { LARGE_TIER, SMALL_TIER, Trial } from "./trial.js";

await init();

function recordedHashes(title: string): number[] {
    const [part, name] = title.split(" ");
    const source = readFileSync(inCheckout(`tests/conformance/${part}.c`), "utf8");
    const row = new RegExp(`\\{"${name}",\\s*\\w+,\\s*\\{(0x\\w{8}),\\s*(0x\\w{8})\\}`).exec(source);
    assert.ok(row, `${part}.c has no check ${name}`);
    return row.slice(1).map(Number);
}

for (const [title, check] of Object.entries({ ...SEARCH_CHECKS, ...MOVEMENT_CHECKS }))
    for (const backend of backends())
        test(`${title} has its hashes on ${Backend[backend]}`, () => {
            const hashes = [SMALL_TIER, LARGE_TIER].map((count) => {
                const trial = new Trial(backend, count);
                check(trial);
                trial.dispose();
                return trial.hash;
            });
            assert.deepEqual(hashes, recordedHashes(title));
        });
