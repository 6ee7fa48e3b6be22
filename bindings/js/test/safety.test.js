import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { ErrorCode, Library, Status } from "astar-grid";
import { at, BUILDS, onEachBuild, open } from "./builds.js";

onEachBuild("safety", (astar, instantiate) => {
  test("misuse throws and changes nothing", () => {
    const grid = open(astar, 2, 1);
    const find = (options) => () => grid.findPath(at(0, 0), at(1, 0), options);
    assert.throws(() => grid.findPath(at(0, 0), at(2, 0)), {
      code: ErrorCode.OUT_OF_BOUNDS,
      message: /outside the grid/,
    });
    for (const goal of [at(0.5, 0), at(2 ** 32, 0), at("1", 0), [1, 0]]) {
      assert.throws(() => grid.findPath(at(0, 0), goal), /whole number/);
    }
    assert.throws(() => grid.setCells({ width: 2, height: 1 }, [0, 256]), /0 to 255/);
    assert.throws(() => grid.setCells({ width: 2, height: 1 }, [0]), { code: ErrorCode.INVALID_ARGUMENT });
    assert.throws(() => grid.setCells({ X: 1, y: 0, width: 1, height: 1 }, [0]), /not X/);
    assert.throws(() => grid.setCell({ X: 1, y: 0 }, 0), /whole number/);
    for (const width of [-1, 0, 2 ** 31 - 1])
      assert.throws(() => grid.getCells({ width, height: 9 }), { name: "AstarError" });
    assert.throws(find({ smoth: true }), /no option smoth, only .*smooth/);
    assert.throws(find(4), /object of options/);
    assert.throws(find({ maxCost: "3" }), /expected a number/);
    assert.throws(find({ blocked: new Set([at(1, 0)]) }), /expected an array/);
    assert.throws(find({ sight: grid }), /needs a range/);
    assert.throws(find({ range: 1, sight: grid.createCrowd() }), TypeError);
    assert.throws(find({ range: 1, sight: open(new Library(instantiate()), 2, 1) }), /different calls of load/);
    for (const moves of [6, "hex", "constructor"]) assert.throws(() => grid.share({ moves }), /one of 4, 8, /);
    assert.throws(() => grid.share({ costs: { 256: 1 } }), /0 to 255/);
    assert.throws(() => grid.createCrowd("tile"), /one of free, tiles/);
    assert.equal(find()().cost, 1);
  });

  test("objects outlive their grid, and a freed one refuses calls", () => {
    const grid = open(astar, 2, 1);
    const [search, field, crowd] = [
      grid.createSearch(at(0, 0), at(1, 0)),
      grid.createField(at(0, 0)),
      grid.createCrowd(),
    ];
    grid.free();
    grid.free();
    assert.throws(() => grid.findPath(at(0, 0), at(1, 0)), /was freed/);
    assert.throws(() => crowd.addKind(grid), /was freed/);
    assert.deepEqual([search.step(9), field.cost(at(1, 0))], [Status.OK, 1]);
    for (const each of [search, field, crowd]) each.free();
    for (const call of [() => search.open(), () => field.cells(), () => crowd.step()]) assert.throws(call, /was freed/);
  });

  test("arguments and answers outgrow their pages, while the library's heap grows too", () => {
    const fresh = () => open(new Library(instantiate()), 30000, 1);
    const [start, goal] = [at(0, 0), at(29999, 0)];
    const isWhole = ({ points }) => points.length === 30000 && points.every(({ x }, index) => x === index);
    const offTheMap = Array(9000).fill(at(-1, 0));
    const path = fresh().findPath(start, [...offTheMap, goal], { blocked: [...offTheMap, ...offTheMap] });
    assert.ok(isWhole(path) && path.goalIndex === 9000);
    assert.ok(fresh().findPaths(Array(3).fill({ start, goal })).every(isWhole));
    const search = fresh().createSearch(start, goal);
    search.step(20000);
    assert.deepEqual(search.closed().at(-1), {
      point: at(19999, 0),
      parent: at(19998, 0),
      f: 29999,
      g: 19999,
      h: 10000,
    });
  });

  test("queries and freed objects leave the memory as it was", () => {
    const instance = instantiate();
    const fresh = new Library(instance);
    const sizeAfter = (rounds) => {
      for (let round = 0; round < rounds; round++) {
        const grid = open(fresh, 64, 64);
        const made = [grid.createField(at(0, 0)), grid.createSearch(at(0, 0), at(9, 9)), grid.createCrowd(), grid];
        grid.findPath(at(0, 0), at(63, 63), { blocked: Array(9000).fill(at(5, 5)) });
        for (const each of made) each.free();
      }
      return instance.exports.memory.buffer.byteLength;
    };
    assert.equal(sizeAfter(5), sizeAfter(50));
  });
});

test("a list that no memory can hold is refused", () => {
  const grid = open(new Library(BUILDS.simd()), 2, 1);
  assert.throws(() => grid.checkPath(new Array(2 ** 30)), { code: ErrorCode.OUT_OF_MEMORY });
  assert.equal(grid.findPath(at(0, 0), at(1, 0)).cost, 1);
});

test("the collector frees a forgotten grid, and no other", async () => {
  let freed = 0;
  const counting = new Library({ exports: { ...BUILDS.simd().exports, astar_free: () => freed++ } });
  const kept = open(counting, 1, 1);
  open(counting, 1, 1).free();
  open(counting, 1, 1);
  for (let round = 0; round < 5; round++) {
    globalThis.gc();
    await setTimeout(1);
  }
  assert.deepEqual([freed, kept.bounds.width], [2, 1]);
});
