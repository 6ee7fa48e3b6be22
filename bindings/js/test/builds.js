// The three builds, and what the tests share.
import { readFileSync } from "node:fs";
import { describe } from "node:test";
import { Library } from "astar-grid";
import { instantiate as instantiateScript } from "astar-grid/no-wasm";

export const pathOf = (name) => new URL(`../dist/${name}`, import.meta.url);

function instantiator(name) {
  const module = new WebAssembly.Module(readFileSync(pathOf(name)));
  return () => new WebAssembly.Instance(module);
}

export const BUILDS = {
  simd: instantiator("astar.wasm"),
  "no-simd": instantiator("astar-no-simd.wasm"),
  "no-wasm": instantiateScript,
};

export function onEachBuild(subject, body) {
  for (const [name, instantiate] of Object.entries(BUILDS)) {
    describe(`${subject}, ${name}`, () => body(new Library(instantiate()), instantiate));
  }
}

export const at = (x, y) => ({ x, y });
export const text = (points) => points.map(({ x, y }) => `${x},${y}`).join(" ");

/** "#" is a wall, "." costs 1, and a digit costs itself. */
export function draw(astar, rows, rules) {
  const cells = [...rows.join("")].map((sign) => ({ "#": 0, ".": 1 })[sign] ?? Number(sign));
  return astar.createGrid({ width: rows[0].length, height: rows.length }, cells, rules);
}

export function open(astar, width, height, rules) {
  return astar.createGrid({ width, height }, new Uint8Array(width * height).fill(1), rules);
}
