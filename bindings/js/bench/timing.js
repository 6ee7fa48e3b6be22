import { readFileSync } from "node:fs";
import { load } from "astar-grid";
import { instantiate } from "astar-grid/no-wasm";

/** With `node --jitless`, which is how iOS runs an app's scripts, there is no WebAssembly. */
export const builds = {
  ...(globalThis.WebAssembly && {
    simd: await load(),
    "no-simd": await load(readFileSync(new URL("../dist/astar-no-simd.wasm", import.meta.url))),
  }),
  "no-wasm": await load(instantiate),
};

/** The best mean of three rounds, each of at least 20 ms. A call of over 200 ms is timed once. */
export function microseconds(call) {
  function round(count) {
    const begun = performance.now();
    for (let i = 0; i < count; i++) call();
    return performance.now() - begun;
  }
  let [count, first] = [1, round(1)];
  if (first > 200) return first * 1000;
  while (round(count) < 20) count *= 2;
  return (Math.min(round(count), round(count), round(count)) / count) * 1000;
}

export const rounded = (value) => Number(value.toPrecision(3));

/** The map that every binding is timed on. */
export function staggeredWalls(side) {
  const isWall = (x, y) => x % 8 === 4 && (y + 5 * Math.floor(x / 8)) % 16 < 12;
  const cells = Uint8Array.from({ length: side * side }, (_, i) => (isWall(i % side, Math.floor(i / side)) ? 0 : 1));
  return { width: side, height: side, cells };
}
