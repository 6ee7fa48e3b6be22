// Packs the package, installs it outside the checkout, and runs or type-checks the manual's code there.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const here = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const blocksOf = (path, language) => {
  const blocks = [...readFileSync(here(path), "utf8").matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))];
  assert.ok(blocks.length > 0);
  return blocks.map((match) => match[1]);
};
const MANUAL = "../../docs/javascript.md";

describe("the installed package", () => {
  let game;
  function run(program, ...words) {
    try {
      return execFileSync(program, words, { cwd: game, encoding: "utf8" }).trim();
    } catch (error) {
      assert.fail(`${error.message}\n${error.stdout}`);
    }
  }
  function write(name, text) {
    writeFileSync(join(game, name), text);
    return name;
  }
  function typeCheck(files, options) {
    const compilerOptions = { strict: true, noEmit: true, target: "es2022", types: [], ...options };
    run(here("node_modules/.bin/tsc"), "-p", write("tsconfig.json", JSON.stringify({ files, compilerOptions })));
  }

  before(() => {
    game = mkdtempSync(join(tmpdir(), "astar game."));
    write("package.json", "{}");
    run("npm", "install", "--silent", "--offline", "--no-audit", run("npm", "pack", "--silent", here("")));
    for (const name of ["phaser", "@cocos"])
      symlinkSync(here(`node_modules/${name}`), join(game, "node_modules", name));
  });
  after(() => rmSync(game, { recursive: true }));

  test("finds a path and steps a crowd, imported, required and bundled", () => {
    const manual = blocksOf(MANUAL, "js").join("\n");
    const printed = "4 5\n1\n0.75 1.25\ntrue";
    assert.equal(run("node", write("game.mjs", manual)), printed);
    const required = manual.replace(/^import (.*) from (.*);/, "const $1 = require($2);");
    assert.equal(run("node", write("game.cjs", `(async () => {${required}})();`)), printed);
    assert.equal(run("node", write("readme.mjs", blocksOf("README.md", "js")[0])), "4");

    const withoutWasm = `import { instantiate } from "astar-grid/no-wasm";\n${manual.replace("load()", "load(instantiate)")}`;
    const entry = join(game, write("entry.mjs", withoutWasm));
    buildSync({ entryPoints: [entry], bundle: true, format: "esm", outfile: join(game, "bundle.mjs") });
    assert.equal(run("node", "--no-expose-wasm", "bundle.mjs"), printed);
  });

  test("has types for both kinds of module", () => {
    const misuse =
      '// @ts-expect-error\nvoid import("astar-grid").then(({ load }) => load()).then((a) => a.createGrid(1));';
    const required = 'import astar = require("astar-grid");\nimport plain = require("astar-grid/no-wasm");';
    const files = [
      write("game.mts", blocksOf(MANUAL, "js").join("\n")),
      write("game.cts", `${required}\nvoid astar.load(plain.instantiate);\n${misuse}`),
    ];
    typeCheck(files, { module: "nodenext" });
  });

  test("takes the maps of Phaser and Creator, by their published types", () => {
    const blocks = [MANUAL, "../../README.zh-CN.md"].flatMap((path) => blocksOf(path, "ts"));
    const files = blocks.map((code, index) => write(`engine-${index}.ts`, code));
    const engines = { types: ["@cocos/creator-types/engine"], experimentalDecorators: true, skipLibCheck: true };
    typeCheck(files, { module: "esnext", moduleResolution: "bundler", ...engines });
  });
});
