import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { createContext, runInContext } from "node:vm";
import { hasSimd, load } from "astar-grid";
import { instantiate } from "astar-grid/no-wasm";
import { at, open, pathOf } from "./builds.js";

const bytes = readFileSync(pathOf("astar-no-simd.wasm"));
const works = (astar) => assert.equal(open(astar, 3, 3).findPath(at(0, 0), at(2, 2)).cost, 4);

test("it loads from every kind of source", async () => {
  const url = pathOf("astar.wasm");
  const sources = [
    undefined,
    url,
    fileURLToPath(url),
    bytes,
    new Uint8Array(bytes).buffer,
    new WebAssembly.Module(bytes),
  ];
  for (const source of [...sources, () => WebAssembly.instantiate(bytes), instantiate]) works(await load(source));
  await assert.rejects(
    load(() => ({})),
    /one of astar-grid's builds/,
  );
  await assert.rejects(load("data:text/html,<p>"), /is a web page/);
  assert.ok(hasSimd());
});

test("its version is the crate's", async () => {
  assert.equal((await load()).version, JSON.parse(readFileSync(pathOf("../package.json"))).version);
});

test("the modules import nothing, and export only calls and their memory", () => {
  for (const name of ["astar.wasm", "astar-no-simd.wasm"]) {
    const module = new WebAssembly.Module(readFileSync(pathOf(name)));
    assert.deepEqual(WebAssembly.Module.imports(module), []);
    const others = WebAssembly.Module.exports(module).filter(({ name }) => !name.startsWith("astar_"));
    assert.deepEqual(others, [{ name: "memory", kind: "memory" }]);
  }
  assert.ok(readFileSync(pathOf("astar.wasm")).includes("simd128"));
});

test("it runs in a host that has only the language, as a mini-game does, and leaves no globals", async () => {
  // A new context has no fetch, TextDecoder, URL or Buffer.
  const host = createContext({}, { codeGeneration: { strings: false } });
  runInContext(
    "for (const name of ['WebAssembly', 'FinalizationRegistry', 'WeakRef', 'BigInt']) delete this[name]",
    host,
  );
  const require = (name) =>
    runInContext(`(module => { ${readFileSync(pathOf(`cjs/${name}.js`))}\nreturn module.exports })({})`, host);
  const { load, hasSimd } = require("bare");
  assert.equal(hasSimd(), false);
  await assert.rejects(load("astar.wasm"), /no WebAssembly/);
  await assert.rejects(load(), /needs a source/);
  for (const source of [() => WebAssembly.instantiate(bytes, {}), require("no-wasm").instantiate]) {
    const astar = await load(source);
    works(astar);
    assert.throws(() => open(astar, 1, 1).getCell(at(1, 0)), /outside the grid/);
  }
  assert.deepEqual(Object.keys(host), []);
});
