// Changes to the drawing. They keep the library's grid in step, and can be undone.
import { COSTS, ENDS, indexOf, isSame, SIZE } from "./scene.js";

/** @typedef {import("astar-grid").Point} Point */
/** @typedef {import("./scene.js").Drawing} Drawing */

const MOST_UNDOS = 200;

/** @returns {Drawing} */
const copyOf = (/** @type {Drawing} */ { grounds, start, goal }) => ({ grounds: [...grounds], start, goal });

export class Editor {
  /** @type {Drawing[]} */
  #past = [];
  /** The drawing before the change that is under way. */
  #before;

  /**
   * @param {import("astar-grid").Library} library
   * @param {import("./scene.js").Scene} scene
   */
  constructor(library, scene) {
    this.library = library;
    this.scene = scene;
    this.grid = this.#createGrid();
    this.#before = copyOf(scene);
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  /** Call it when the scene has another rule. */
  rebuild() {
    this.grid.free();
    this.grid = this.#createGrid();
  }

  /**
   * A marker that the stroke buries steps aside, so that the wall has no hole. Gives a word on that.
   * @param {Point} cell
   * @param {import("./scene.js").Ground} ground
   */
  paint(cell, ground) {
    this.scene.grounds[indexOf(cell)] = ground;
    this.grid.setCell(cell, COSTS[ground]);
    for (const end of ENDS) this.scene[end] = this.grid.closestOpen(this.#before[end]) ?? this.#before[end];
    const moved = ENDS.filter((end) => !isSame(this.scene[end], this.#before[end]));
    return moved.length ? `The ${moved.join(" and the ")} stepped aside for the wall.` : "";
  }

  /**
   * Gives a word on why the marker stayed, if it did.
   * @param {import("./scene.js").End} end
   * @param {Point} cell
   */
  place(end, cell) {
    if (this.scene.grounds[indexOf(cell)] === "wall") return `The ${end} cannot stand on a wall, so it stayed off it.`;
    this.scene[end] = cell;
    return "";
  }

  replace(/** @type {Drawing} */ drawing) {
    Object.assign(this.scene, copyOf(drawing));
    this.grid.setCells(SIZE, this.#cells());
  }

  /** Ends a change, which one undo then takes back. */
  commit() {
    const now = copyOf(this.scene);
    if (JSON.stringify(now) !== JSON.stringify(this.#before))
      this.#past = [...this.#past, this.#before].slice(-MOST_UNDOS);
    this.#before = now;
  }

  /** Takes back the change that is under way. */
  cancel() {
    this.replace(this.#before);
  }

  /** Takes the drawing as it is now for the first. */
  forget() {
    this.#past = [];
    this.#before = copyOf(this.scene);
  }

  undo() {
    this.#before = this.#past.pop() ?? this.#before;
    this.cancel();
  }

  #cells() {
    return this.scene.grounds.map((ground) => COSTS[ground]);
  }

  #createGrid() {
    return this.library.createGrid(SIZE, this.#cells(), {
      moves: /** @type {import("astar-grid").Moves} */ (this.scene.rule),
    });
  }
}
