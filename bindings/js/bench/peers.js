// Times the same trips beside two other packages, in µs a path: 8-way, without cutting corners, and with no bake.
// The arguments are maps of the Moving AI benchmarks, each with its .scen file beside it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import EasyStar from "easystarjs";
import PF from "pathfinding";
import { builds, microseconds, rounded, staggeredWalls } from "./timing.js";

const TRIPS = 8;

function readMap(path) {
  const rows = readFileSync(path, "utf8").trim().split(/\r?\n/).slice(4);
  const lines = readFileSync(`${path}.scen`, "utf8").trim().split(/\r?\n/).slice(1);
  // The scenarios run from short to long, so these are spread over all lengths.
  const trips = Array.from({ length: TRIPS }, (_, i) => lines[Math.floor(((i + 0.5) * lines.length) / TRIPS)]);
  return {
    name: basename(path, ".map"),
    width: rows[0].length,
    height: rows.length,
    cells: Uint8Array.from(rows.join(""), (sign) => Number(".GS".includes(sign))),
    trips: trips.map((line) => line.split(/\s+/).slice(4, 8).map(Number)),
  };
}

/** Each gives a function from a trip to the points of its path. */
function findersOf({ width, height, cells }) {
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from(cells.subarray(y * width, (y + 1) * width), (open) => 1 - open),
  );
  const ours = Object.entries(builds).map(([name, astar]) => {
    const grid = astar.createGrid({ width, height }, cells, { moves: 8 });
    return [name, (x, y, toX, toY) => grid.findPath({ x, y }, { x: toX, y: toY }).points];
  });
  // A search spoils its grid, so the package's manual asks for a clone each time.
  const [grid, diagonalMovement] = [new PF.Grid(rows), PF.DiagonalMovement.OnlyWhenNoObstacles];
  const using =
    (finder) =>
    (...trip) =>
      finder.findPath(...trip, grid.clone());
  const easy = new EasyStar.js();
  easy.setGrid(rows);
  easy.setAcceptableTiles([0]);
  easy.enableDiagonals();
  easy.disableCornerCutting();
  easy.enableSync();
  function easystarjs(...trip) {
    let points;
    easy.findPath(...trip, (path) => {
      points = path;
    });
    easy.calculate();
    return points;
  }
  return {
    ...Object.fromEntries(ours),
    "pathfinding A*": using(new PF.AStarFinder({ diagonalMovement })),
    "pathfinding JPS": using(new PF.JumpPointFinder({ diagonalMovement })),
    easystarjs,
  };
}

function lengthOf(trips, find) {
  const steps = (points) => points.slice(1).map(({ x, y }, i) => Math.hypot(x - points[i].x, y - points[i].y));
  return trips.flatMap((trip) => steps(find(...trip))).reduce((sum, step) => sum + step);
}

const small = {
  name: "16x16",
  ...staggeredWalls(16),
  trips: [
    [1, 1, 14, 14],
    [0, 15, 10, 6],
    [7, 7, 9, 9],
  ],
};
const table = {};
for (const map of [small, ...process.argv.slice(2).map(readMap)]) {
  const finders = findersOf(map);
  const times = Object.entries(finders).map(([name, find]) => {
    const total = microseconds(() => assert.ok(map.trips.every((trip) => find(...trip).length > 1)));
    return [name, rounded(total / map.trips.length)];
  });
  const bestPeer = Math.min(...times.slice(Object.keys(builds).length).map(([, time]) => time));
  const [shortest, easy] = [Object.values(finders)[0], finders.easystarjs].map((find) => lengthOf(map.trips, find));
  table[map.name] = {
    ...Object.fromEntries(times),
    "best peer / first": rounded(bestPeer / times[0][1]),
    "easystarjs, % too long": Number((100 * (easy / shortest - 1)).toFixed(1)),
  };
}
console.table(table);
