// All that the visitor has chosen: the map, its two markers and the settings.

/** @typedef {import("astar-grid").Point} Point */
/** @typedef {"start" | "goal"} End */
/** @typedef {keyof typeof COSTS} Ground */
/** @typedef {{grounds: Ground[], start: Point, goal: Point}} Drawing */
/** @typedef {Drawing & {view: string, rule: string, smooth: boolean, blind: boolean, oncoming: boolean, radius: number}} Scene */

export const SIZE = { width: 24, height: 16 };
export const COSTS = { ground: 1, swamp: 5, wall: 0 };
export const ENDS = /** @type {const} */ (["start", "goal"]);
export const SWITCHES = /** @type {const} */ (["smooth", "blind", "oncoming"]);
export const VIEWS = ["path", "search", "route", "crowd"];
export const CELLS = Array.from({ length: SIZE.width * SIZE.height }, (_, index) => ({
  x: index % SIZE.width,
  y: Math.floor(index / SIZE.width),
}));

export const indexOf = (/** @type {Point} */ { x, y }) => y * SIZE.width + x;
export const isSame = (/** @type {Point} */ a, /** @type {Point} */ b) => a.x === b.x && a.y === b.y;
export const isOnMap = (/** @type {Point} */ { x, y }) => x >= 0 && y >= 0 && x < SIZE.width && y < SIZE.height;
export const centreOf = (/** @type {Point} */ { x, y }) => ({ x: x + 0.5, y: y + 0.5 });

/** @returns {Drawing} */
export function demoDrawing() {
  const grounds = CELLS.map(({ x, y }) => {
    if ((x === 7 && y > 3 && y < 14) || (y === 4 && x > 4 && x < 7) || (x === 17 && y < 10)) return "wall";
    return Math.hypot(x - 12, y - 8) < 3.3 ? "swamp" : "ground";
  });
  return { grounds, start: { x: 3, y: 8 }, goal: { x: 21, y: 5 } };
}

/** @returns {Scene} */
export function demoScene() {
  return { ...demoDrawing(), view: "path", rule: "8", smooth: false, blind: false, oncoming: false, radius: 0.4 };
}
