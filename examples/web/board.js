// Draws the map as SVG, in the shape of cell that a rule implies. Neighbours across an edge are 1 apart.
import { TileLayout } from "astar-grid";
import { Camera } from "./camera.js";
import { CELLS, ENDS, indexOf, isOnMap } from "./scene.js";

/** @typedef {import("astar-grid").Point} Point */
/** @typedef {import("astar-grid").Vector} Vector */
/** @typedef {{cell: Point, kind: string, f: string, g: string, h: string}} Mark */
/** @typedef {{status: string, line?: Vector[], radius?: number, marks?: Mark[]}} Picture What a view adds to the map. */

const MARGIN = 0.1;
/** Browsers round up a tiny font, so text is set large and scaled down. */
const TEXT_SCALE = 0.01;

function svg(/** @type {string} */ tag, /** @type {Record<string, string | number>} */ attributes = {}, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return element;
}

const listOf = (/** @type {Vector[]} */ places) => places.map(({ x, y }) => `${x},${y}`).join(" ");
const moveTo = (/** @type {Element} */ element, /** @type {Vector} */ { x, y }) =>
  element.setAttribute("transform", `translate(${x} ${y})`);

/** A square is a hexagon whose upright sides are as long as it is high, and a diamond one whose sides have no length. */
function cornersOf(/** @type {import("astar-grid").TileShape} */ shape) {
  const isTurned = shape.staggerAxis === "x";
  const [width, height] = isTurned ? [shape.tileHeight, shape.tileWidth] : [shape.tileWidth, shape.tileHeight];
  const side = shape.orientation === "orthogonal" ? height : (shape.hexSideLength ?? 0);
  const half = [
    { x: 0, y: -height / 2 },
    { x: width / 2, y: -side / 2 },
    { x: width / 2, y: side / 2 },
  ];
  return [...half, ...half.map(({ x, y }) => ({ x: -x, y: -y }))].map(({ x, y }) =>
    isTurned ? { x: y, y: x } : { x, y },
  );
}

export class Board {
  #cells = CELLS.map(({ x, y }) => svg("polygon", { "data-cell": `${x},${y}` }));
  #band = svg("polyline", { id: "band" });
  #line = svg("polyline", { id: "line" });
  #numbers = svg("g", { id: "numbers" });
  #units = svg("g", { id: "units" });
  #cursor = svg("polygon", { id: "cursor" });
  #markers = ENDS.map((end) => svg("circle", { id: end, class: end, r: 0.36 }));
  layout = new TileLayout({ orientation: "orthogonal", tileWidth: 1, tileHeight: 1 });

  constructor(/** @type {SVGSVGElement} */ root) {
    this.root = root;
    this.camera = new Camera(root);
    root.append(...this.#cells, this.#band, this.#line, this.#units, ...this.#markers, this.#numbers, this.#cursor);
  }

  reshape(/** @type {import("astar-grid").TileShape} */ shape) {
    this.layout = new TileLayout(shape);
    const centres = CELLS.map((cell) => this.layout.centerOf(cell));
    for (const polygon of [...this.#cells, this.#cursor]) polygon.setAttribute("points", listOf(cornersOf(shape)));
    for (const [index, polygon] of this.#cells.entries()) moveTo(polygon, centres[index]);
    const [x, y] = [-shape.tileWidth / 2 - MARGIN, -shape.tileHeight / 2 - MARGIN];
    const [right, bottom] = [Math.max(...centres.map(({ x }) => x)), Math.max(...centres.map(({ y }) => y))];
    this.camera.fit({ x, y, width: right - 2 * x, height: bottom - 2 * y });
  }

  /** The cell under a pixel of the window, if there is one. */
  cellAt(/** @type {Vector} */ pixel) {
    const cell = this.layout.cellAt(this.camera.placeAt(pixel));
    return isOnMap(cell) ? cell : null;
  }

  pixelOf(/** @type {Point} */ cell) {
    return this.camera.pixelOf(this.layout.centerOf(cell));
  }

  /**
   * @param {import("./scene.js").Drawing} drawing
   * @param {Partial<Picture>} picture
   */
  draw(drawing, { line = [], radius = 0, marks = [] }) {
    const classes = drawing.grounds.map(String);
    for (const { cell, kind } of marks) classes[indexOf(cell)] += ` ${kind}`;
    for (const [index, polygon] of this.#cells.entries()) polygon.setAttribute("class", classes[index]);
    for (const [index, end] of ENDS.entries()) moveTo(this.#markers[index], this.layout.centerOf(drawing[end]));
    for (const polyline of [this.#band, this.#line]) polyline.setAttribute("points", listOf(line));
    this.#band.style.strokeWidth = String(2 * radius);
    this.#numbers.replaceChildren(...marks.map((mark) => this.#numbersOf(mark)));
  }

  drawCursor(/** @type {Point} */ cell) {
    moveTo(this.#cursor, this.layout.centerOf(cell));
  }

  /** @param {(Vector & {kind: string})[]} units */
  drawUnits(units, radius = 0) {
    if (units.length !== this.#units.children.length)
      this.#units.replaceChildren(...units.map(() => svg("circle", { r: radius })));
    for (const [index, unit] of units.entries()) {
      moveTo(this.#units.children[index], unit);
      this.#units.children[index].setAttribute("class", unit.kind);
    }
  }

  #numbersOf(/** @type {Mark} */ { cell, f, g, h }) {
    const { x, y } = this.layout.centerOf(cell);
    const group = svg("g", { transform: `translate(${x} ${y}) scale(${TEXT_SCALE})` });
    group.append(
      svg("text", { y: -15, "font-size": 29, "font-weight": 600 }, f),
      svg("text", { y: 12, "font-size": 24 }, g),
      svg("text", { y: 37, "font-size": 24 }, h),
    );
    return group;
  }
}
