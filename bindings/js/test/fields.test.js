import assert from "node:assert/strict";
import { test } from "node:test";
import { Status } from "astar-grid";
import { at, draw, onEachBuild, open, text } from "./builds.js";

onEachBuild("fields", (astar) => {
  test("a field answers as before until it is updated", () => {
    const grid = draw(astar, [".3.#"]);
    const field = grid.createField(at(0, 0));
    assert.deepEqual([field.status, field.cost(at(2, 0)), field.next(at(2, 0))], [Status.OK, 4, at(1, 0)]);
    assert.deepEqual([...field.costs(grid.bounds)], [0, 1, 4, Number.POSITIVE_INFINITY]);
    assert.deepEqual([...field.nextCells({ x: 1, y: 0, width: 2, height: 1 })], [0, 0, 1, 0]);
    assert.equal(text(field.cells()), "0,0 1,0 2,0");
    grid.setCell(at(0, 0), 0);
    assert.deepEqual([field.isStale, field.cost(at(2, 0))], [true, 4]);
    field.update(at(0, 0));
    assert.deepEqual([field.isStale, field.status], [false, Status.GOAL_BLOCKED]);
  });

  test("each option has its effect", () => {
    const grid = draw(astar, [".3.."]);
    const costs = (sources, options) => grid.createField(sources, options).costs(grid.bounds).join(" ");
    assert.equal(costs(at(0, 0), { fromSources: true, maxCost: 4 }), "0 3 4 Infinity");
    assert.equal(costs([at(0, 0), at(3, 0)], { sourceCosts: [0, 2] }), "0 1 3 2");
    assert.equal(costs(at(3, 0), { blocked: [at(1, 0)] }), "Infinity Infinity 1 0");
    assert.equal(costs(at(3, 0), { blocked: [at(3, 0)], allowBlockedGoal: true }), "5 2 1 0");
    assert.equal(costs(at(3, 0), { penalties: [{ x: 2, y: 0, cost: 10 }] }), "15 12 1 0");
    assert.deepEqual(grid.createField(at(0, 0), { flee: true }).next(at(2, 0)), at(3, 0));
    assert.throws(() => grid.createField([at(0, 0)], { sourceCosts: [] }), /one cost for each/);
  });

  test("a body heads straight for a source in the open", () => {
    assert.equal(text([open(astar, 9, 5).createField(at(8, 3)).nextPosition(at(0.5, 0.5), 0.3)]), "8.5,3.5");
  });
});
