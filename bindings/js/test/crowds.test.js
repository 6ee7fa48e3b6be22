import assert from "node:assert/strict";
import { test } from "node:test";
import { GCProfiler, getHeapStatistics } from "node:v8";
import { Library, Status, UnitStates } from "astar-grid";
import { at, BUILDS, draw, onEachBuild, open } from "./builds.js";

function run(crowd, ticks) {
  for (let tick = 0; tick < ticks; tick++) crowd.step();
}

function throughADoor(astar, mode) {
  const crowd = draw(astar, ["....#....", "....#....", ".........", "....#....", "....#...."]).createCrowd(mode);
  const ids = Array.from({ length: 8 }, (_, i) => crowd.add(at((i % 2) + 0.5, (i >> 1) + 0.5), { speed: 0.25 }));
  crowd.go(ids, at(7.5, 2.5));
  return { crowd, ids };
}

onEachBuild("crowds", (astar) => {
  for (const mode of ["free", "tiles"]) {
    test(`${mode}: a group passes a door, and a save goes on as the crowd does`, () => {
      const { crowd, ids } = throughADoor(astar, mode);
      run(crowd, 10);
      const copy = throughADoor(astar, mode).crowd;
      copy.load(crowd.save());
      for (const each of [crowd, copy]) run(each, 300);
      const states = crowd.read(ids);
      assert.ok(states.x.every((x) => x > 4.5));
      assert.ok(!states.status.includes(Status.IN_PROGRESS));
      assert.deepEqual(copy.read(ids), states);
    });
  }

  test("a state tells each part of a step", () => {
    const crowd = open(astar, 5, 9).createCrowd("tiles");
    const id = crowd.add(at(2.5, 7.5));
    crowd.setSpeed(id, 0.25);
    crowd.go(id, at(2.5, 0.5));
    crowd.step();
    const { capacity, count, ...arrays } = crowd.read([id], new UnitStates(3));
    assert.deepEqual([capacity, count], [3, 1]);
    assert.deepEqual(Object.fromEntries(Object.entries(arrays).map(([name, values]) => [name, values[0]])), {
      ...{ status: Status.IN_PROGRESS, x: 2.5, y: 7.25, velocityX: 0, velocityY: -0.25 },
      ...{ cellX: 2, cellY: 7, nextX: 2, nextY: 6, progress: 0.25 },
    });
  });

  test("kinds and orders", () => {
    const grid = draw(astar, ["...#......"]);
    const crowd = grid.createCrowd();
    const kind = crowd.addKind(grid.share({ costs: { 0: 1 } }));
    const ghost = crowd.add(at(0.5, 0.5), { kind, speed: 0.5, radius: 0.25, team: 1 });
    const prey = crowd.add(at(9.5, 0.5));
    crowd.hold(prey);
    crowd.follow(ghost, prey, 3);
    run(crowd, 40);
    assert.ok(Math.abs(crowd.read([ghost]).x[0] - 6.5) <= 0.5);
    crowd.stop(ghost);
    crowd.place(ghost, at(1.5, 0.5));
    run(crowd, 5);
    assert.deepEqual(crowd.near(at(1, 0.5), 1), [ghost]);
    crowd.remove(ghost);
    assert.throws(() => crowd.read([ghost]), { name: "AstarError" });
    assert.throws(() => crowd.read([prey], new UnitStates(0)), /room for 0 units/);
    assert.equal(crowd.read([]).count, 0);
  });
});

test("every build moves a crowd the same way", () => {
  const [first, ...others] = Object.values(BUILDS).map((instantiate) => {
    const { crowd, ids } = throughADoor(new Library(instantiate()), "free");
    run(crowd, 25);
    return crowd.read(ids);
  });
  assert.deepEqual(others, [first, first]);
});

test("reading 10,000 units is one call, and makes no garbage", () => {
  const { exports } = BUILDS.simd();
  let calls = 0;
  const counting = (call) => (a, b, c, d, e) => {
    calls++;
    return call(a, b, c, d, e);
  };
  const counted = Object.entries(exports).map(([name, call]) => [name, name === "memory" ? call : counting(call)]);
  const crowd = open(new Library({ exports: Object.fromEntries(counted) }), 100, 100).createCrowd();
  const ids = Uint32Array.from({ length: 10000 }, (_, i) => crowd.add(at((i % 100) + 0.5, Math.floor(i / 100) + 0.5)));
  const states = new UnitStates(ids.length);
  function bytesOfReads(count) {
    const profiler = new GCProfiler();
    profiler.start();
    const before = getHeapStatistics().used_heap_size;
    for (let read = 0; read < count; read++) crowd.read(ids, states);
    const bytes = getHeapStatistics().used_heap_size - before;
    return profiler.stop().statistics.length > 0 ? Number.POSITIVE_INFINITY : bytes;
  }
  calls = 0;
  crowd.read(ids, states);
  assert.deepEqual([calls, states.x[9999], states.y[9999]], [1, 99.5, 99.5]);
  // Until the engine has compiled the loop, each fraction is an object. Measuring takes some bytes too.
  assert.ok(Array.from({ length: 100 }).some(() => bytesOfReads(200) < 200 * 16));
});
