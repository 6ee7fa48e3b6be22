// Turns a mouse, a pen or fingers on the board into clicks, strokes, drags of a marker, and zooms.
import { ENDS, isSame } from "./scene.js";

/** @typedef {import("astar-grid").Point} Point */
/** @typedef {import("astar-grid").Vector} Vector */
/** @typedef {import("./scene.js").End} End */
/**
 * @typedef {object} Actions What the visitor can do to the map.
 * @property {(cell: Point) => void} click
 * @property {(cells: Point[]) => void} paint
 * @property {(end: End, cell: Point) => void} place
 * @property {() => void} commit
 * @property {() => void} cancel
 */

// In pixels.
const FINGER_REACH = 24;
const LEAST_DRAG = 6;
const SAMPLE_SPACING = 1;
const SCROLL_TO_DOUBLE = 400;

const distance = (/** @type {Vector} */ a, /** @type {Vector} */ b) => Math.hypot(a.x - b.x, a.y - b.y);
const between = (/** @type {Vector} */ a, /** @type {Vector} */ b, /** @type {number} */ share) => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});
const pixelOf = (/** @type {MouseEvent} */ event) => ({ x: event.clientX, y: event.clientY });

/**
 * @param {import("./board.js").Board} board
 * @param {import("./scene.js").Drawing} drawing
 * @param {Actions} actions
 */
export function watchPointers(board, drawing, actions) {
  const { root, camera } = board;
  /** @type {Map<number, Vector>} */
  const pressed = new Map();
  /** @type {{last: Vector, end?: End, isDrag?: boolean} | null} Null during a pinch, and until every finger is up. */
  let stroke = null;

  /** A finger is wider than a marker on a phone. */
  function markerAt(/** @type {Vector} */ pixel, /** @type {boolean} */ isFinger) {
    const gap = (/** @type {End} */ end) => distance(pixel, board.pixelOf(drawing[end]));
    const [cell, [nearest]] = [board.cellAt(pixel), [...ENDS].sort((a, b) => gap(a) - gap(b))];
    return (cell && isSame(cell, drawing[nearest])) || (isFinger && gap(nearest) < FINGER_REACH) ? nearest : undefined;
  }

  /** A quick stroke skips cells between two events, which would leave holes in a wall. */
  function cellsAlong(/** @type {Vector} */ from, /** @type {Vector} */ to) {
    const samples = Math.ceil(distance(from, to) / SAMPLE_SPACING) || 1;
    return Array.from({ length: samples + 1 }, (_, index) => board.cellAt(between(from, to, index / samples)))
      .filter((cell) => cell !== null)
      .filter((cell, index, all) => index === 0 || !isSame(cell, all[index - 1]));
  }

  root.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    const pixel = pixelOf(event);
    root.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pixel);
    if (stroke) actions.cancel();
    stroke = pressed.size === 1 ? { last: pixel, end: markerAt(pixel, event.pointerType === "touch") } : null;
  });

  root.addEventListener("pointermove", (event) => {
    const [before, pixel] = [pressed.get(event.pointerId), pixelOf(event)];
    if (!before) return;
    pressed.set(event.pointerId, pixel);
    const other = [...pressed.values()].find((each) => each !== pixel);
    if (other) {
      const factor = distance(pixel, other) / distance(before, other);
      if (Number.isFinite(factor)) camera.move(factor, between(before, other, 0.5), between(pixel, other, 0.5));
    } else if (stroke && (stroke.isDrag || distance(stroke.last, pixel) >= LEAST_DRAG)) {
      const cell = board.cellAt(pixel);
      if (!stroke.end) actions.paint(cellsAlong(stroke.last, pixel));
      else if (cell) actions.place(stroke.end, cell);
      stroke = { ...stroke, last: pixel, isDrag: true };
    }
  });

  function release(/** @type {PointerEvent} */ event) {
    if (!pressed.delete(event.pointerId) || !stroke) return;
    const cell = board.cellAt(stroke.last);
    if (event.type === "pointercancel") actions.cancel();
    else if (cell && !stroke.isDrag) actions.click(cell);
    stroke = null;
    actions.commit();
  }
  root.addEventListener("pointerup", release);
  root.addEventListener("pointercancel", release);

  root.addEventListener("wheel", (event) => {
    event.preventDefault();
    camera.move(2 ** (-event.deltaY / SCROLL_TO_DOUBLE), pixelOf(event));
  });
}
