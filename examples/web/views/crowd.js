// A live crowd that heads for the goal: round bodies on squares, and one unit to a cell on other maps.
import { Status, UnitStates } from "astar-grid";
import { isSquare } from "../rules.js";
import { centreOf, isSame } from "../scene.js";

export const UNIT = { radius: 0.3, speed: 0.09 };
const MOST_UNITS = 40;
const TICK_MS = 1000 / 60;
/** After a longer pause, as in a hidden tab, the crowd does not catch up. */
const LONGEST_FRAME_MS = 100;

export class CrowdView {
  #crowd;
  #ids;
  #isFree;
  #states = new UnitStates(MOST_UNITS);
  #clock = 0;
  /** @type {import("astar-grid").Point | undefined} */
  #goal;

  constructor(/** @type {import("../editor.js").Editor} */ { grid, scene }) {
    this.#isFree = isSquare(scene.rule);
    this.#crowd = grid.createCrowd(this.#isFree ? "free" : "tiles");
    const field = grid.createField(scene.start, { fromSources: true });
    const cells = field.cells().sort((a, b) => field.cost(a) - field.cost(b));
    field.free();
    this.#ids = cells.slice(0, MOST_UNITS).map((cell) => this.#crowd.add(centreOf(cell), UNIT));
  }

  free() {
    this.#crowd.free();
  }

  /**
   * Runs the ticks that are due, and tells where the units are drawn.
   * @param {number} now in milliseconds
   * @param {import("astar-grid").Point} goal
   * @param {import("astar-grid").TileLayout} layout
   */
  advance(now, goal, layout) {
    if (!this.#goal || !isSame(goal, this.#goal)) this.#crowd.go(this.#ids, centreOf(goal));
    this.#goal = goal;
    for (this.#clock = Math.max(this.#clock, now - LONGEST_FRAME_MS); this.#clock < now; this.#clock += TICK_MS)
      this.#crowd.step();

    const states = this.#crowd.read(this.#ids, this.#states);
    const units = this.#ids.map((_, index) => ({
      ...(this.#isFree ? layout.vectorOf({ x: states.x[index], y: states.y[index] }) : this.#onTiles(index, layout)),
      isResting: states.status[index] !== Status.IN_PROGRESS,
    }));
    const count = (/** @type {Status} */ status) =>
      this.#ids.filter((_, index) => states.status[index] === status).length;
    const stuck = count(Status.PARTIAL) ? `, ${count(Status.PARTIAL)} as near as they can get` : "";
    return { units, status: `${count(Status.IN_PROGRESS)} under way, ${count(Status.OK)} arrived${stuck}.` };
  }

  #onTiles(/** @type {number} */ index, /** @type {import("astar-grid").TileLayout} */ layout) {
    const { cellX, cellY, nextX, nextY, progress } = this.#states;
    const from = layout.centerOf({ x: cellX[index], y: cellY[index] });
    const to = layout.centerOf({ x: nextX[index], y: nextY[index] });
    return { x: from.x + (to.x - from.x) * progress[index], y: from.y + (to.y - from.y) * progress[index] };
  }
}
