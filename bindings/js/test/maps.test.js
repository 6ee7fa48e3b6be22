import assert from "node:assert/strict";
import { test } from "node:test";
import { EDGE_CLOSED, ErrorCode, Exit, Status } from "astar-grid";
import { at, draw, onEachBuild, open } from "./builds.js";

onEachBuild("maps", (astar) => {
  const cost = (grid, goal, start = at(0, 0)) => grid.findPath(start, goal).cost;

  test("each rule has its effect", () => {
    const corner = (rules) => cost(open(astar, 4, 4, rules), at(3, 3));
    assert.deepEqual([{}, { moves: 4 }, { moves: "hex-odd-rows" }].map(corner), [6, 6, 5]);
    assert.equal(corner({ moves: 8, diagonalCost: 1.5 }), 4.5);
    assert.deepEqual([{ wrapX: true }, { wrapX: true, wrapY: true }].map(corner), [4, 2]);
    assert.equal(corner({ costs: { 1: 3 } }), 18);
    assert.equal(corner({ costs: new Map([[1, 2]]) }), 12);
    assert.equal(open(astar, 4, 4, { floorHeight: 2 }).isReachable(at(0, 0), at(3, 3)), false);
    assert.equal(open(astar, 4, 4, { agentSize: 2 }).findPath(at(0, 0), at(3, 3)).status, Status.GOAL_BLOCKED);
  });

  test("edits show in a shared grid, and so does a resize", () => {
    const grid = draw(astar, [".2."]);
    const swimmer = grid.share({ costs: { 0: 4 }, edgeCosts: { 7: EDGE_CLOSED } });
    grid.setCell(at(1, 0), 0);
    assert.deepEqual([swimmer.getCell(at(1, 0)), cost(swimmer, at(2, 0))], [0, 5]);
    swimmer.resize({ x: -1, y: 0, width: 5, height: 1 });
    assert.deepEqual(grid.bounds, { x: -1, y: 0, width: 5, height: 1 });
    grid.setCells({ x: 1, y: 0, width: 2, height: 1 }, [3, 4]);
    assert.deepEqual([...grid.getCells()], [0, 1, 3, 4, 0]);
    grid.setEdge(at(0, 0), at(1, 0), 7);
    assert.deepEqual([grid.getEdge(at(0, 0), at(1, 0)), grid.getEdge(at(1, 0), at(0, 0))], [7, 0]);
    assert.deepEqual([cost(grid, at(1, 0)), swimmer.isReachable(at(0, 0), at(1, 0))], [10, false]);
  });

  test("exits and links", () => {
    const grid = open(astar, 3, 1);
    grid.setExits({ width: 1, height: 1 }, [Exit.ALL & ~Exit.RIGHT]);
    assert.deepEqual([[...grid.getExits()], grid.isReachable(at(0, 0), at(2, 0))], [[247, 255, 255], false]);
    grid.setLink(at(0, 0), at(2, 0), 40);
    assert.deepEqual(grid.getLinks(), [{ from: at(0, 0), to: at(2, 0), cost: 40, edge: 0 }]);
    assert.equal(cost(grid, at(2, 0)), 40);
    grid.removeLink(at(0, 0), at(2, 0));
    assert.deepEqual(grid.getLinks(), []);
  });

  test("a save loads, and a spoiled one is refused", () => {
    const save = draw(astar, [".5."], { costs: { 5: 9 } }).save();
    assert.deepEqual(
      [save, save.buffer].map((bytes) => cost(astar.loadGrid(bytes), at(2, 0))),
      [10, 10],
    );
    assert.throws(() => astar.loadGrid(save.subarray(1)), { name: "AstarError", code: ErrorCode.CORRUPT });
  });

  test("baking and memory", () => {
    const grid = open(astar, 64, 64);
    assert.deepEqual([grid.isBaked, grid.bakeProgress], [false, 0]);
    grid.bake();
    assert.deepEqual([grid.isBaked, grid.bakeProgress], [true, 1]);
    grid.findPath(at(0, 0), at(63, 63), { penalties: [{ x: 63, y: 63, cost: 1 }] });
    const before = grid.memoryUsage();
    grid.trimMemory();
    assert.ok(grid.memoryUsage() < before);
  });
});
