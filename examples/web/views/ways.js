// The two views that show a finished way: a path of cells, and a route at any angle.
import { Status } from "astar-grid";
import { isSquare } from "../rules.js";
import { centreOf } from "../scene.js";

/** @typedef {import("../editor.js").Editor} Editor */
/** @typedef {import("astar-grid").TileLayout} TileLayout */
/** @typedef {import("../board.js").Picture} Picture */

export const costOf = (/** @type {{cost: number}} */ { cost }) => Number(cost.toFixed(2));

export function whyNot(/** @type {Status} */ status) {
  if (status === Status.NO_PATH) return "There is no path: walls part the start from the goal.";
  return `There is no path: the ${status === Status.START_BLOCKED ? "start" : "goal"} lies in a wall.`;
}

/** @returns {Picture} */
export function pictureOfPath(/** @type {Editor} */ { grid, scene }, /** @type {TileLayout} */ layout) {
  const steps = grid.findPath(scene.start, scene.goal);
  if (steps.status !== Status.OK) return { status: whyNot(steps.status) };
  const path = scene.smooth ? grid.findPath(scene.start, scene.goal, { smooth: true }) : steps;
  const saving =
    costOf(path) < costOf(steps) ? ` Smoothed, it costs ${costOf(path)}, as straight lines are shorter.` : "";
  return { status: `Cost ${costOf(steps)} by steps.${saving}`, line: path.points.map((cell) => layout.centerOf(cell)) };
}

/** @returns {Picture} */
export function pictureOfRoute(/** @type {Editor} */ { grid, scene }, /** @type {TileLayout} */ layout) {
  if (!isSquare(scene.rule)) return { status: "Routes need square cells. Choose 4-way or 8-way moves." };
  const { radius } = scene;
  const route = grid.findRoute(centreOf(scene.start), centreOf(scene.goal), { radius });
  if (route.status !== Status.OK) return { status: whyNot(route.status) };
  const line = route.points.map((position) => layout.vectorOf(position));
  return { status: `Cost ${costOf(route)} for a body of radius ${radius}.`, line, radius };
}
