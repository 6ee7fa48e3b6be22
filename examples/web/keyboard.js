// A cursor on the board, for those who use no pointer.
import { isOnMap } from "./scene.js";

/** @typedef {import("astar-grid").Point} Point */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {SVGElement} root
 * @param {{cell: Point, moveTo: (cell: Point) => void}} cursor
 * @param {import("./pointers.js").Actions} actions
 */
export function watchKeys(root, cursor, actions) {
  root.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { cell } = cursor;
    const key = event.key.toLowerCase();
    if (event.key in ARROWS) {
      const next = { x: cell.x + ARROWS[event.key][0], y: cell.y + ARROWS[event.key][1] };
      if (isOnMap(next)) cursor.moveTo(next);
      if (event.shiftKey) actions.paint([cell, cursor.cell]);
    } else if (key === " ") actions.paint([cell]);
    else if (key === "enter") actions.click(cell);
    else if (key === "s" || key === "g") {
      // Shift may be held, and a stroke must not go on across this move.
      actions.place(key === "s" ? "start" : "goal", cell);
      actions.commit();
    } else return;
    event.preventDefault();
  });
  // A stroke lasts as long as Shift is held.
  root.addEventListener("keyup", (event) => event.shiftKey || actions.commit());
  root.addEventListener("blur", actions.commit);
}
