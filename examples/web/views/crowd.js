// A live crowd that heads for the markers: round bodies on squares, and one unit to a cell on other maps.
import { Status, UnitStates } from "astar-grid";
import { isSquare } from "../rules.js";
import { centreOf, isSame } from "../scene.js";

/** @typedef {import("astar-grid").Point} Point */
/** @typedef {import("../scene.js").End} End */

export const UNIT = { radius: 0.3, speed: 0.09 };
const GROUP_SIZE = 40;
const TICK_MS = 1000 / 60;
/** After a longer pause, as in a hidden tab, the crowd does not catch up. */
const LONGEST_FRAME_MS = 100;

export class CrowdView {
  #crowd;
  #isFree;
  /** @type {{end: End, ids: number[], goal?: Point}[]} The units that head for each marker, and where they were sent. */
  #groups = [];
  #ids;
  #states = new UnitStates(2 * GROUP_SIZE);
  #clock = 0;

  constructor(/** @type {import("../editor.js").Editor} */ { grid, scene }) {
    this.#isFree = isSquare(scene.rule);
    this.#crowd = grid.createCrowd(this.#isFree ? "free" : "tiles");
    /** @type {Point[]} */
    const taken = [];
    const gather = (/** @type {Point} */ centre, /** @type {End} */ end) => {
      const field = grid.createField(centre, { fromSources: true });
      const empty = field.cells().filter((cell) => !taken.some((other) => isSame(cell, other)));
      const cells = empty.sort((a, b) => field.cost(a) - field.cost(b)).slice(0, GROUP_SIZE);
      field.free();
      taken.push(...cells);
      this.#groups.push({ end, ids: cells.map((cell) => this.#crowd.add(centreOf(cell), UNIT)) });
    };
    gather(scene.start, "goal");
    if (scene.oncoming) gather(scene.goal, "start");
    this.#ids = this.#groups.flatMap(({ ids }) => ids);
  }

  free() {
    this.#crowd.free();
  }

  /**
   * Runs the ticks that are due, and tells where the units are drawn.
   * @param {number} now in milliseconds
   * @param {import("../scene.js").Drawing} drawing
   * @param {import("astar-grid").TileLayout} layout
   */
  advance(now, drawing, layout) {
    for (const group of this.#groups) {
      const goal = drawing[group.end];
      if (!group.goal || !isSame(goal, group.goal)) this.#crowd.go(group.ids, centreOf(goal));
      group.goal = goal;
    }
    for (this.#clock = Math.max(this.#clock, now - LONGEST_FRAME_MS); this.#clock < now; this.#clock += TICK_MS)
      this.#crowd.step();

    const states = this.#crowd.read(this.#ids, this.#states);
    const ends = this.#groups.flatMap(({ end, ids }) => ids.map(() => end));
    const units = ends.map((end, index) => ({
      ...(this.#isFree ? layout.vectorOf({ x: states.x[index], y: states.y[index] }) : this.#onTiles(index, layout)),
      kind: `to-${end}${states.status[index] === Status.IN_PROGRESS ? "" : " resting"}`,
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
