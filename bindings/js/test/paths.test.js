import assert from "node:assert/strict";
import { test } from "node:test";
import { ErrorCode, Status } from "astar-grid";
import { at, draw, onEachBuild, open, text } from "./builds.js";

onEachBuild("paths", (astar) => {
  const bend = () => draw(astar, ["....", ".##.", "...."], { moves: 8 });

  test("cells may be negative, and a missing path is a status", () => {
    const grid = astar.createGrid({ x: -2, y: -1, width: 4, height: 1 }, [1, 7, 0, 1]);
    const found = { status: Status.OK, cost: 7, points: [at(-2, -1), at(-1, -1)], pointCount: 2, goalIndex: 0 };
    assert.deepEqual(grid.findPath(at(-2, -1), at(-1, -1)), found);
    assert.deepEqual(grid.findPath(at(-2, -1), at(-1, -1), { costOnly: true }), { ...found, points: [] });
    assert.equal(grid.findPath(at(-2, -1), at(1, -1)).status, Status.NO_PATH);
    assert.match(astar.message(Status.NO_PATH), /^no path/);
  });

  test("each option has its effect", () => {
    const row = draw(astar, ["....#."]);
    const ask = (from, to, options) => {
      const { status, cost, points } = row.findPath(at(from, 0), at(to, 0), options);
      return [Status[status], cost, points.map(({ x }) => x).join("")].join(" ");
    };
    assert.equal(ask(0, 3, { waypoints: true }), "OK 3 03");
    assert.equal(ask(0, 3, { waypoints: 0, maxCost: undefined }), "OK 3 0123");
    assert.equal(ask(0, 5, { nearest: true }), "PARTIAL 3 0123");
    assert.equal(ask(0, 3, { maxCost: 0 }), "TOO_FAR 0 ");
    assert.equal(ask(0, 3, { maxCost: 3 }), "OK 3 0123");
    assert.equal(ask(0, 3, { blocked: [at(1, 0)] }), "NO_PATH 0 ");
    assert.equal(
      ask(0, 3, {
        penalties: [
          { x: 1, y: 0, cost: 10 },
          { x: 2, y: 0, cost: 100 },
        ],
      }),
      "OK 113 0123",
    );
    assert.equal(ask(3, 4, { allowBlockedGoal: true }), "OK 1 34");
    assert.equal(ask(4, 5, { allowBlockedStart: true }), "OK 1 45");
    assert.equal(ask(0, 5, { range: 3 }), "OK 2 012");
    assert.equal(ask(0, 5, { range: 3, sight: row }), "NO_PATH 0 ");
    assert.equal(ask(0, 5, { range: 3, sight: row.share({ costs: { 0: 1 } }) }), "OK 2 012");
    assert.equal(text(open(astar, 9, 4).findPath(at(0, 0), at(8, 3), { smooth: true }).points), "0,0 8,3");
  });

  test("the cheapest of several goals wins, and an empty list finds no path", () => {
    const path = bend().findPath(at(0, 0), [at(-1, 0), at(3, 2), at(0, 2)]);
    assert.deepEqual([path.goalIndex, path.cost], [2, 2]);
    assert.equal(bend().findPath(at(0, 0), []).status, Status.NO_PATH);
  });

  test("a batch gives what its queries give alone", () => {
    const grid = bend();
    const queries = [
      { start: at(0, 0), goal: at(3, 2), waypoints: true },
      { start: at(0, 0), goal: at(1, 1) },
      { start: at(3, 0), goal: [at(0, 2), at(0, 0)], costOnly: true },
      { start: at(0, 1), goal: at(3, 1), blocked: [at(1, 0)] },
    ];
    const alone = queries.map(({ start, goal, ...options }) => grid.findPath(start, goal, options));
    assert.deepEqual(grid.findPaths(queries), alone);
    assert.equal(grid.findPaths([{ start: at(9, 9), goal: at(0, 0) }])[0].status, ErrorCode.OUT_OF_BOUNDS);
    assert.deepEqual(grid.findPaths([]), []);
  });

  test("questions", () => {
    const grid = bend();
    assert.deepEqual(
      [at(3, 2), at(1, 1)].map((to) => grid.isReachable(at(0, 0), to)),
      [true, false],
    );
    assert.deepEqual(
      [at(3, 0), at(1, 1)].map((to) => grid.lineOfSight(at(0, 0), to)),
      [true, false],
    );
    assert.deepEqual(
      [at(1, 1), at(3, 1)].map((to) => grid.canSee(at(0, 1), to)),
      [true, false],
    );
    assert.equal(text(grid.visibleCells(at(0, 1), 1)), "0,0 0,1 1,1 0,2");
    assert.deepEqual(draw(astar, [".5"]).steps(at(0, 0)), [{ x: 1, y: 0, cost: 5 }]);
    assert.deepEqual([grid.closestOpen(at(9, 1)), draw(astar, ["#"]).closestOpen(at(0, 0))], [at(3, 1), null]);
    assert.equal(grid.checkPath([at(0, 0), at(0, 1), at(1, 1)]), 2);
    assert.equal(grid.checkPath([at(0, 0), at(3, 0)], { waypoints: true }), 2);
    assert.equal(grid.checkPath([at(0, 0), at(3, 0)], { waypoints: true, nearest: true, allowBlockedStart: true }), 2);
    assert.equal(grid.wouldBlock([at(1, 0)], [at(0, 1)], at(3, 1)), false);
    assert.equal(grid.wouldBlock([at(1, 0), at(2, 2)], [at(0, 1)], at(3, 1)), true);
    assert.equal(text(draw(astar, ["...."]).chokePoints([at(1, 0)], at(3, 0))), "1,0 2,0 3,0");
  });

  test("a route keeps its radius from the walls", () => {
    const grid = bend();
    const ends = [at(0.5, 1.5), at(3.5, 1.5)];
    const [thin, wide] = [0, 0.4].map((radius) => grid.findRoute(...ends, { radius }));
    assert.ok(Math.abs(thin.cost - (2 + Math.SQRT2)) < 1e-3);
    assert.ok(wide.cost > thin.cost + 0.5);
    assert.deepEqual(
      [thin, wide].map(({ points }) => grid.checkRoute(points, 0.4)),
      [1, wide.pointCount],
    );
    assert.equal(grid.findRoute(...ends, { blocked: [at(1, 0), at(1, 2)] }).status, Status.NO_PATH);
    assert.equal(grid.findRoute(...ends, { maxCost: 1 }).status, Status.TOO_FAR);
    assert.equal(grid.findRoute(...ends, { range: 3 }).cost, 0);
  });

  test("a body stops at a wall, or slides along it", () => {
    const grid = draw(astar, ["..#", "..#", "..#"]);
    const move = [at(0.5, 0.5), at(2.5, 2.5), 0.25];
    const rounded = ({ status, x, y }) => [status, x.toFixed(2), y.toFixed(2)];
    assert.deepEqual(rounded(grid.advance(...move)), [Status.PARTIAL, "1.75", "1.75"]);
    assert.deepEqual(rounded(grid.slide(...move)), [Status.PARTIAL, "1.75", "2.50"]);
    assert.equal(text([grid.closestPosition(at(2.5, 1.5), 0.25)]), "1.75,1.5");
    assert.equal(draw(astar, ["#"]).closestPosition(at(0.5, 0.5), 0), null);
  });

  test("a stepped search shows its lists", () => {
    const grid = open(astar, 4, 1);
    const search = grid.createSearch(at(0, 0), at(3, 0));
    assert.equal(search.step(), Status.IN_PROGRESS);
    assert.deepEqual(search.open(), [{ point: at(1, 0), parent: at(0, 0), f: 3, g: 1, h: 2 }]);
    assert.equal(text(search.closed().map(({ point }) => point)), "0,0");
    assert.deepEqual([search.step(9), search.path().points.length], [Status.OK, 4]);
    search.restart(at(0, 0), at(3, 0), { blind: true, costOnly: true });
    assert.equal(search.open()[0].h, 0);
    assert.deepEqual([search.step(9), search.path().points], [Status.OK, []]);
  });
});
