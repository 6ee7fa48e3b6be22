// Draws the map as SVG, in the shape of cell that a rule implies.

/** @typedef {import("./astar.js").Point} Point */
/** @typedef {import("./astar.js").SearchNode} SearchNode */

// With shifted rows; shifted columns swap the axes. Neighbours in a row are 1 apart.
const HEX = 1 / Math.sqrt(3);
const SHAPES = {
  square: {
    rowPitch: 1,
    corners: [
      [-0.5, -0.5],
      [0.5, -0.5],
      [0.5, 0.5],
      [-0.5, 0.5],
    ],
  },
  diamond: {
    rowPitch: 0.5,
    corners: [
      [0, -0.5],
      [0.5, 0],
      [0, 0.5],
      [-0.5, 0],
    ],
  },
  hexagon: {
    rowPitch: 1.5 * HEX,
    corners: [
      [0, -HEX],
      [0.5, -HEX / 2],
      [0.5, HEX / 2],
      [0, HEX],
      [-0.5, HEX / 2],
      [-0.5, -HEX / 2],
    ],
  },
};

/** @param {string} rule the name of one of the MOVES_ constants */
function layoutOf(rule) {
  const shape = rule.includes("HEX") ? SHAPES.hexagon : rule.includes("STAGGERED") ? SHAPES.diamond : SHAPES.square;
  const turn = (/** @type {number[]} */ [a, b]) => (rule.includes("COLUMNS") ? [b, a] : [a, b]);
  return {
    corners: shape.corners.map(turn),
    centre(/** @type {Point} */ { x, y }) {
      const [along, row] = turn([x, y]);
      const shifted = rule.includes(row % 2 ? "ODD" : "EVEN");
      return turn([along + (shifted ? 0.5 : 0), row * shape.rowPitch]);
    },
  };
}

function svg(/** @type {string} */ tag, /** @type {Record<string, string | number>} */ attributes = {}) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

export class Board {
  #width;
  #layout;
  #cells;
  #path = svg("polyline", { id: "path" });
  #markers = { start: svg("circle", { id: "start", r: 0.33 }), goal: svg("circle", { id: "goal", r: 0.33 }) };

  /**
   * @param {Element} root an SVG element, whose content is replaced
   * @param {{width: number, height: number}} size
   * @param {string} rule
   */
  constructor(root, { width, height }, rule) {
    this.#width = width;
    this.#layout = layoutOf(rule);
    const points = Array.from({ length: width * height }, (_, i) => ({ x: i % width, y: Math.floor(i / width) }));
    const centres = points.map(this.#layout.centre);
    this.#cells = centres.map(([x, y], index) => {
      const corners = this.#layout.corners.map(([dx, dy]) => [x + dx, y + dy]).join(" ");
      const cell = svg("polygon", { points: corners, "data-x": points[index].x, "data-y": points[index].y });
      cell.append(svg("title"));
      return cell;
    });
    const extent = [0, 1].map((axis) => Math.max(...centres.map((centre) => centre[axis])) + 1.2);
    root.setAttribute("viewBox", `-0.6 -0.6 ${extent.join(" ")}`);
    root.replaceChildren(...this.#cells, this.#path, this.#markers.start, this.#markers.goal);
  }

  /** The cell under a pointer, if there is one. */
  static cellAt(/** @type {{clientX: number, clientY: number}} */ { clientX, clientY }) {
    const element = document.elementFromPoint(clientX, clientY);
    if (!(element instanceof SVGPolygonElement)) return null;
    return { x: Number(element.dataset.x), y: Number(element.dataset.y) };
  }

  /** @param {{grounds: string[], start: Point, goal: Point, path: Point[], open: SearchNode[], closed: SearchNode[]}} scene */
  draw(scene) {
    const looks = scene.grounds.map((ground) => ({ classes: ground, tip: "" }));
    for (const list of /** @type {const} */ (["open", "closed"])) {
      for (const { point, f, g, h } of scene[list]) {
        const look = looks[point.y * this.#width + point.x];
        look.classes += ` ${list}`;
        look.tip = `f ${f.toFixed(1)} = g ${g.toFixed(1)} + h ${h.toFixed(1)}`;
      }
    }
    this.#cells.forEach((cell, index) => {
      cell.setAttribute("class", looks[index].classes);
      cell.children[0].textContent = looks[index].tip;
    });
    this.#path.setAttribute("points", scene.path.map(this.#layout.centre).join(" "));
    for (const end of /** @type {const} */ (["start", "goal"])) {
      this.#markers[end].setAttribute("transform", `translate(${this.#layout.centre(scene[end])})`);
    }
  }
}
