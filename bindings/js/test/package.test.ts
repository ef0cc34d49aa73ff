// The tarball, as a new user gets it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { inCheckout } from "./support.js";

const tarball = process.env.GRAZE_TARBALL ?? assert.fail("run this with scripts/web check");
const folder = mkdtempSync(join(tmpdir(), "graze-"));
after(() => rmSync(folder, { recursive: true }));

// Without the runner's variables, which would change how a child reports.
const env = { PATH: process.env.PATH, HOME: process.env.HOME };
const run = (program: string, ...rest: string[]) => execFileSync(program, rest, { cwd: folder, env, encoding: "utf8" });

writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
run("npm", "install", "--offline", "--no-audit", "--no-fund", tarball);

test("the manual's programs pass the type checker, and print what they say", () => {
    const pages = ["docs/web.md", "bindings/js/README.md"].map((page) => readFileSync(inCheckout(page), "utf8"));
    const programs = [...pages.join("").matchAll(/^```js\n(.*?)^```/gms)].map((block) => block[1]);
    assert.ok(programs.length >= 4);
    programs.forEach((program, k) => writeFileSync(join(folder, `${k}.js`), program));
    const compilerOptions = {
        checkJs: true,
        strict: true,
        noEmit: true,
        skipDefaultLibCheck: true,
        module: "nodenext",
        types: [],
    };
    writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions }));
    run("tsc");
    for (const [k, program] of programs.entries()) {
        const promised = [...program.matchAll(/\/\/ Prints: (.*\n)/g)].map((line) => line[1]).join("");
        assert.ok(promised);
        assert.equal(run("node", `${k}.js`), promised);
    }
});

const PRINT_BACKENDS = "console.log(graze.backends().map((each) => graze.Backend[each]).join())";
const backendsWith = (flags: string[], options = "") =>
    run(
        "node",
        ...flags,
        "--input-type=module",
        "-e",
        `import * as graze from "graze"; await graze.init(${options}); ${PRINT_BACKENDS}`,
    );

test("it picks SIMD, unless it is given the other module", () => {
    assert.equal(backendsWith([]), "Wasm,Scalar\n");
    const bytes = 'fs.readFileSync(new URL(import.meta.resolve("graze/graze-scalar.wasm")))';
    assert.equal(backendsWith([], `{ module: await WebAssembly.compile(${bytes}) }`), "Scalar\n");
});

// V8 has no SIMD without this part of x86.
test("an engine without SIMD gets the same hashes", { skip: process.arch !== "x64" }, () => {
    assert.equal(backendsWith(["--no-enable-sse4-1"]), "Scalar\n");
    assert.match(
        run("node", "--no-enable-sse4-1", inCheckout("bindings/js/build/test/conformance.test.js")),
        /pass [1-9]/,
    );
});
