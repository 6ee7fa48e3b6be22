// Times each call in each build, in µs.
import { UnitStates } from "astar-grid";
import { builds, microseconds, rounded, staggeredWalls } from "./timing.js";

function callsOf(astar) {
  const [small, large] = [32, 512]
    .map(staggeredWalls)
    .map(({ cells, ...size }) => astar.createGrid(size, cells, { moves: 8 }));
  const [start, goal, from, to] = [
    { x: 1, y: 1 },
    { x: 10, y: 6 },
    { x: 1.5, y: 1.5 },
    { x: 10.5, y: 6.5 },
  ];
  const [field, search, save] = [small.createField(goal), small.createSearch(start, goal), small.save()];
  const [{ points }, batch] = [small.findPath(start, goal), Array(100).fill({ start, goal })];
  const edited = astar.loadGrid(save);
  const crowds = [1000, 10000].map((count) => {
    const crowd = large.createCrowd();
    const ids = Uint32Array.from({ length: count }, (_, i) =>
      crowd.add({ x: 2 * (i % 100) + 1.5, y: Math.floor(i / 100) + 0.5 }),
    );
    crowd.go(ids, { x: 510.5, y: 500.5 });
    return { crowd, ids, states: new UnitStates(count) };
  });
  let value = 0;
  return {
    "findPath, short": () => small.findPath(start, goal),
    "findPath, long": () => large.findPath(start, { x: 510, y: 500 }),
    "findPaths, 100 short": () => small.findPaths(batch),
    findRoute: () => small.findRoute(from, to, { radius: 0.3 }),
    checkPath: () => small.checkPath(points),
    isReachable: () => small.isReachable(start, goal),
    lineOfSight: () => small.lineOfSight(start, goal),
    canSee: () => small.canSee(start, goal),
    visibleCells: () => small.visibleCells(goal, 5),
    steps: () => small.steps(goal),
    closestOpen: () => small.closestOpen(goal),
    slide: () => small.slide(from, to, 0.3),
    getCell: () => small.getCell(goal),
    setCell: () => edited.setCell(goal, value++ & 1),
    save: () => small.save(),
    loadGrid: () => astar.loadGrid(save).free(),
    createField: () => small.createField(goal).free(),
    "field.cost": () => field.cost(start),
    "field.next": () => field.next(start),
    "field.nextPosition": () => field.nextPosition(from, 0.3),
    "search.restart and step": () => search.restart(start, goal) ?? search.step(),
    "crowd.step, 1,000": () => crowds[0].crowd.step(),
    "crowd.read, 10,000": () => crowds[1].crowd.read(crowds[1].ids, crowds[1].states),
  };
}

const table = {};
for (const [build, astar] of Object.entries(builds)) {
  for (const [name, call] of Object.entries(callsOf(astar)))
    table[name] = { ...table[name], [build]: rounded(microseconds(call)) };
}
console.table(table);
