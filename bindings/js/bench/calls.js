// Times each call in each build, in µs.
import { Exit, UnitStates } from "astar-grid";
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
  const archer = { range: 4, sight: small, penalties: [{ x: 2, y: 2, cost: 3 }] };
  const [route, beside, area] = [small.findRoute(from, to, { radius: 0.3 }).points, { x: 2, y: 1 }, small.bounds];
  const [cells, exits] = [small.getCells(), new Uint8Array(32 * 32).fill(Exit.ALL)];
  const edited = astar.loadGrid(save);
  const crowds = [1000, 10000].map((count) => {
    const crowd = large.createCrowd();
    const ids = Uint32Array.from({ length: count }, (_, i) =>
      crowd.add({ x: 2 * (i % 100) + 1.5, y: Math.floor(i / 100) + 0.5 }),
    );
    crowd.go(ids, { x: 510.5, y: 500.5 });
    return { crowd, ids, states: new UnitStates(count) };
  });
  const crowdSave = crowds[0].crowd.save();
  let value = 0;
  return {
    "findPath, short": () => small.findPath(start, goal),
    "findPath, short, in range and sight": () => small.findPath(start, goal, archer),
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
    wouldBlock: () => small.wouldBlock([beside], [start], goal),
    chokePoints: () => small.chokePoints([start], goal),
    checkRoute: () => small.checkRoute(route, 0.3),
    closestPosition: () => small.closestPosition({ x: 4.5, y: 1.5 }, 0.3),
    advance: () => small.advance(from, to, 0.3),
    slide: () => small.slide(from, to, 0.3),
    getCell: () => small.getCell(goal),
    setCell: () => edited.setCell(goal, value++ & 1),
    getCells: () => small.getCells(area),
    setCells: () => edited.setCells(area, cells),
    getExits: () => small.getExits(area),
    setExits: () => edited.setExits(area, exits),
    getEdge: () => small.getEdge(start, beside),
    setEdge: () => edited.setEdge(start, beside, value++ & 1),
    setLink: () => edited.setLink(start, goal, value++ & 1),
    getLinks: () => edited.getLinks(),
    resize: () => edited.resize({ width: 32, height: 32 + (value++ & 1) }),
    createGrid: () => astar.createGrid(area, cells, { moves: 8 }).free(),
    share: () => small.share().free(),
    bake: () => edited.setCell(goal, value++ & 1) ?? edited.bake(),
    save: () => small.save(),
    loadGrid: () => astar.loadGrid(save).free(),
    createField: () => small.createField(goal).free(),
    "field.update": () => field.update(goal),
    "field.costs": () => field.costs(area),
    "field.nextCells": () => field.nextCells(area),
    "field.cells": () => field.cells(),
    "field.cost": () => field.cost(start),
    "field.next": () => field.next(start),
    "field.nextPosition": () => field.nextPosition(from, 0.3),
    "search.restart and step": () => search.restart(start, goal) ?? search.step(1000),
    "search.closed": () => search.closed(),
    "crowd.near, 10,000": () => crowds[1].crowd.near(to, 5),
    "crowd.save, 1,000": () => crowds[0].crowd.save(),
    "crowd.load, 1,000": () => crowds[0].crowd.load(crowdSave),
    "crowd.go, 10,000": () => crowds[1].crowd.go(crowds[1].ids, to),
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
