// A*, one cell at a time. Only the number of steps is kept, so going back or editing the map is a replay.
import { Status } from "astar-grid";
import { isSame } from "../scene.js";
import { costOf, whyNot } from "./ways.js";

/** @typedef {import("../board.js").Mark} Mark */

/**
 * h is shown as the difference of the rounded two, so that they add up and the least f still looks least.
 * @returns {Mark}
 */
function markOf(/** @type {import("astar-grid").SearchNode} */ node, /** @type {string} */ kind) {
  const [f, g] = [Math.round(node.f * 10), Math.round(node.g * 10)];
  return { cell: node.point, kind, f: String(f / 10), g: String(g / 10), h: String((f - g) / 10) };
}

const sumOf = (/** @type {Mark} */ { f, g, h }) => `f ${f} = g ${g} + h ${h}`;

export class SearchView {
  steps = 0;
  hasEnded = false;
  /** @type {Mark[]} */
  #marks = [];

  /**
   * @param {import("../editor.js").Editor} editor
   * @param {import("astar-grid").TileLayout} layout
   * @returns {import("../board.js").Picture}
   */
  picture({ grid, scene }, layout) {
    const search = grid.createSearch(scene.start, scene.goal, { blind: scene.blind });
    const status = search.step(this.steps);
    const [open, closed, path] = [search.open(), search.closed(), search.path()];
    search.free();

    this.hasEnded = status !== Status.IN_PROGRESS;
    this.steps = closed.length;
    const waiting = open.map((node, index) => markOf(node, index === 0 && !this.hasEnded ? "open next" : "open"));
    this.#marks = [...waiting, ...closed.map((node) => markOf(node, "closed"))];
    const counts = `${closed.length} closed, ${open.length} open.`;
    const picture = { marks: this.#marks, line: path.points.map((cell) => layout.centerOf(cell)) };
    if (status === Status.IN_PROGRESS) return { ...picture, status: `${counts} Next: ${sumOf(waiting[0])}.` };
    if (status === Status.OK)
      return { ...picture, status: `Cost ${costOf(path)} by steps. The search has ended: ${counts}` };
    const reason =
      status === Status.NO_PATH ? " The library keeps track of which cells are connected, so it need not search." : "";
    return { ...picture, status: whyNot(status) + reason };
  }

  /** The numbers of a searched cell, in words. */
  describe(/** @type {import("astar-grid").Point} */ cell) {
    const mark = this.#marks.find((each) => isSame(each.cell, cell));
    return mark && `Cell ${cell.x}, ${cell.y} is ${mark.kind === "closed" ? "closed" : "open"}: ${sumOf(mark)}.`;
  }
}
