import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import * as abi from "../abi.js";
import { Library } from "../astar.js";
import { instantiate, library } from "./library.js";

const at = (x, y) => ({ x, y });
const open = (width, height, from = library) =>
  from.createGrid({ width, height }, new Uint8Array(width * height).fill(1));

test("cells may be negative, and a missing path is a status", () => {
  const grid = library.createGrid({ x: -2, y: -1, width: 4, height: 1 }, [1, 7, 0, 1]);
  assert.deepEqual(grid.findPath(at(-2, -1), at(-1, -1)), {
    status: abi.OK,
    cost: 7,
    points: [at(-2, -1), at(-1, -1)],
  });
  assert.deepEqual(grid.findPath(at(-2, -1), at(-1, -1), abi.COST_ONLY), { status: abi.OK, cost: 7, points: [] });
  assert.deepEqual(grid.findPath(at(-2, -1), at(1, -1)), { status: abi.NO_PATH, cost: 0, points: [] });
});

test("answers outgrow the argument pages while the library's heap grows between them", () => {
  const fresh = new Library(instantiate());
  const small = open(3, 1, fresh);
  const long = open(30000, 1, fresh);
  assert.ok(long.findPath(at(0, 0), at(29999, 0)).points.every(({ x }, index) => x === index));
  const search = long.createSearch(at(0, 0), at(29999, 0));
  assert.equal(search.step(20000), abi.IN_PROGRESS);
  assert.deepEqual(search.closed().at(-1), { point: at(19999, 0), f: 29999, g: 19999, h: 10000 });
  assert.equal(open(1500, 1500, fresh).findPath(at(0, 0), at(0, 1499)).points.length, 1500);
  assert.equal(small.findPath(at(0, 0), at(2, 0)).cost, 2);
});

test("misuse throws and changes nothing", () => {
  const grid = open(2, 1);
  assert.throws(() => grid.findPath(at(0, 0), at(2, 0)), { name: "RangeError", message: /outside the grid/ });
  for (const goal of [at(0.5, 0), at(2 ** 32, 0), [1, 0]]) assert.throws(() => grid.findPath(at(0, 0), goal), /whole/);
  assert.throws(() => grid.setCells({ width: 2, height: 1 }, [0, 256]), /0 to 255/);
  assert.throws(() => grid.setCells({ width: 2, height: 1 }, [0]), /count does not match/);
  assert.throws(() => grid.setCells({ X: 1, y: 0, width: 1, height: 1 }, [0]), /not X/);
  for (const flags of [undefined, { smooth: true }, abi.MOVES_8]) {
    assert.throws(() => grid.findPath(at(0, 0), at(1, 0), flags), /whole/);
  }
  assert.throws(() => grid.findPath(at(0, 0), at(1, 0), abi.NEAREST, abi.SMOOTH), /too many/);
  assert.throws(() => grid.findPath(at(0, 0), at(1, 0), abi.LIMIT_COST), /LIMIT_COST/);
  assert.throws(() => grid.findPathToAny(at(0, 0), at(1, 0)), /array of points/);
  assert.equal(grid.findPath(at(0, 0), at(1, 0)).cost, 1);
});

test("moves are named, and never a bare number", () => {
  const square = (moves) => library.createGrid({ width: 2, height: 2 }, [1, 1, 1, 1], moves);
  for (const bare of [4, 8, "8", undefined]) assert.throws(() => square(bare), /MOVES_4, MOVES_8, /);
  const length = (moves) => square(moves).findPath(at(0, 0), at(1, 1)).points.length;
  assert.deepEqual([abi.MOVES_4, abi.MOVES_8, abi.MOVES_HEX_EVEN_ROWS].map(length), [3, 2, 2]);
});

test("an empty list finds no path, and goals off the map are left out", () => {
  const grid = open(30000, 1, new Library(instantiate()));
  for (const none of [[], [at(-1, 0)]]) assert.equal(grid.findPathToAny(at(2, 0), none).status, abi.NO_PATH);
  const { goalIndex, points } = grid.findPathToAny(at(0, 0), [...Array(9000).fill(at(-1, 0)), at(29999, 0)]);
  assert.deepEqual([goalIndex, points.length, points.at(-1)], [9000, 30000, at(29999, 0)]);
  assert.equal(grid.findPath(at(2, 0), at(0, 0)).cost, 2);
});

test("a search outlives its grid, and a freed object refuses calls", () => {
  const grid = open(2, 1);
  const search = grid.createSearch(at(0, 0), at(1, 0));
  grid.free();
  grid.free();
  assert.throws(() => grid.findPath(at(0, 0), at(1, 0)), /was freed/);
  assert.equal(search.step(9), abi.OK);
  search.free();
  assert.throws(() => search.open(), /was freed/);
});

test("the collector frees a forgotten grid, and no other", async () => {
  let freed = 0;
  const counting = new Library({ exports: { ...instantiate().exports, astar_free: () => freed++ } });
  open(1, 1, counting).free();
  open(1, 1, counting);
  for (let round = 0; round < 5; round++) {
    globalThis.gc();
    await setTimeout(1);
  }
  assert.equal(freed, 2);
});

test("queries and freed grids leave the memory as it was", () => {
  const instance = instantiate();
  const fresh = new Library(instance);
  const sizeAfter = (rounds) => {
    for (let round = 0; round < rounds; round++) {
      const grid = open(64, 64, fresh);
      grid.findPath(at(0, 0), at(63, 63));
      grid.free();
    }
    return instance.exports.memory.buffer.byteLength;
  };
  assert.equal(sizeAfter(5), sizeAfter(200));
});
