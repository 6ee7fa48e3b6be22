// Which part of the map is in sight.

/** @typedef {import("astar-grid").Vector} Vector */

const MOST_ZOOM = 6;
const clamp = (/** @type {number} */ value, /** @type {number} */ least, /** @type {number} */ most) =>
  Math.min(Math.max(value, least), most);

export class Camera {
  #root;
  #whole = { x: 0, y: 0, width: 1, height: 1 };
  #zoom = 1;
  /** @type {(isZoomed: boolean) => void} */
  onChange = () => {};

  constructor(/** @type {SVGSVGElement} */ root) {
    this.#root = root;
  }

  fit(whole = this.#whole) {
    this.#whole = whole;
    this.#look(1, whole);
  }

  /** The place on the map that lies under a pixel of the window. */
  placeAt(/** @type {Vector} */ { x, y }) {
    return new DOMPoint(x, y).matrixTransform(this.#root.getScreenCTM()?.inverse());
  }

  pixelOf(/** @type {Vector} */ { x, y }) {
    return new DOMPoint(x, y).matrixTransform(this.#root.getScreenCTM() ?? undefined);
  }

  /** Zooms by a factor, and brings what was under one pixel to another. */
  move(/** @type {number} */ factor, /** @type {Vector} */ from, to = from) {
    const held = this.placeAt(from);
    const { x, y } = this.#root.viewBox.baseVal;
    this.#look(clamp(this.#zoom * factor, 1, MOST_ZOOM), { x, y });
    const [now, corner] = [this.placeAt(to), this.#root.viewBox.baseVal];
    this.#look(this.#zoom, { x: corner.x + held.x - now.x, y: corner.y + held.y - now.y });
  }

  /** Pans as little as will bring a place, and the cell around it, into sight. */
  reveal(/** @type {Vector} */ place) {
    const { x, y, width, height } = this.#root.viewBox.baseVal;
    this.#look(this.#zoom, {
      x: clamp(x, place.x + 1 - width, place.x - 1),
      y: clamp(y, place.y + 1 - height, place.y - 1),
    });
  }

  #look(/** @type {number} */ zoom, /** @type {Vector} */ corner) {
    const whole = this.#whole;
    const [width, height] = [whole.width / zoom, whole.height / zoom];
    const x = clamp(corner.x, whole.x, whole.x + whole.width - width);
    const y = clamp(corner.y, whole.y, whole.y + whole.height - height);
    this.#zoom = zoom;
    this.#root.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
    this.onChange(zoom > 1);
  }
}
