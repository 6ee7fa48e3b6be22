// Paths, edits and stepped searches of astar.h, on the wasm32 build. The offsets are those of its structs there.
import * as abi from "./abi.js";

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{x?: number, y?: number, width: number, height: number}} Area */
/** @typedef {{status: number, cost: number, points: Point[]}} Path */
/** @typedef {{point: Point, f: number, g: number, h: number}} SearchNode */

const WASM_PAGE = 65536;
const SIZES = { point: 8, rules: 8, query: 48, info: 24, node: 40 };
// Where each argument lies in the pages that belong to JavaScript.
const AT = { out: 0, area: 8, rules: 24, query: 32, info: 80, list: 104 };

/** @param {string | URL} url of astar.wasm */
export async function load(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} could not be loaded (${response.status})`);
  return new Library((await WebAssembly.instantiate(await response.arrayBuffer())).instance);
}

/**
 * A typed array would round or wrap it in silence.
 * @param {number} value
 */
function whole(value, least = -(2 ** 31), most = 2 ** 31 - 1) {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new RangeError(`expected a whole number from ${least} to ${most}, got ${value}`);
}

/**
 * The last argument, which may be left out. An undefined one is refused, as that is what a misspelt constant gives.
 * @param {number[]} given
 * @param {number} usual
 */
function optional(given, usual) {
  if (given.length > 1) throw new TypeError("too many arguments");
  return given.length ? given[0] : usual;
}

function moveRule(/** @type {number} */ moves) {
  const rules = Object.entries(abi).filter(([name]) => name.startsWith("MOVES_"));
  if (rules.some(([, rule]) => rule === moves)) return Number(moves);
  throw new TypeError(`moves must be one of abi.js's ${rules.map(([name]) => name).join(", ")}, not ${moves}`);
}

function pathFlags(/** @type {number[]} */ given) {
  const flags = whole(optional(given, 0), 0);
  if (flags & (abi.LIMIT_COST | abi.GOAL_LIST)) {
    throw new TypeError("LIMIT_COST and GOAL_LIST need fields that this call does not take");
  }
  return flags;
}

export class Library {
  #memory;
  #base = 0;
  #size = 0;
  #view;

  /** @param {WebAssembly.Instance} instance */
  constructor({ exports }) {
    this.c = /** @type {Record<string, (...values: number[]) => number>} */ (exports);
    this.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.#view = new DataView(this.#memory.buffer);
    this.reserve(0);
  }

  /**
   * @param {Area} bounds
   * @param {ArrayLike<number>} cells row by row: 0 is a wall, any other value is the cost of entering
   * @param {number[]} rule one of the MOVES_ constants; MOVES_4 if left out
   */
  createGrid(bounds, cells, ...rule) {
    const moves = moveRule(optional(rule, abi.MOVES_4));
    const area = this.putCells(bounds, cells);
    this.check(this.c.astar_create(...area, this.put(AT.rules, SIZES.rules, moves), this.at(AT.out)));
    return new Grid(this, this.out);
  }

  /** The library exports no allocator, so the arguments get pages of their own, which its heap never hands out. */
  reserve(/** @type {number} */ listBytes) {
    if (AT.list + listBytes <= this.#size) return;
    const pages = Math.ceil(Math.max(AT.list + listBytes, 2 * this.#size) / WASM_PAGE);
    this.#base = this.#memory.grow(pages) * WASM_PAGE;
    this.#size = pages * WASM_PAGE;
  }

  /** Any call may grow the memory, which detaches every view of it. */
  get view() {
    if (this.#view.buffer !== this.#memory.buffer) this.#view = new DataView(this.#memory.buffer);
    return this.#view;
  }

  get out() {
    return this.view.getUint32(this.at(AT.out), true);
  }

  at(/** @type {number} */ offset) {
    return this.#base + offset;
  }

  /** Writes a struct of 32-bit numbers, and returns its address. */
  put(/** @type {number} */ offset, /** @type {number[]} */ ...values) {
    const view = this.view;
    for (let i = 0; i < values.length; i++) view.setInt32(this.at(offset + 4 * i), whole(values[i]), true);
    return this.at(offset);
  }

  putCells(/** @type {Area} */ area, /** @type {ArrayLike<number>} */ cells) {
    const { x = 0, y = 0, width, height, ...others } = area;
    // A misspelt x or y would count as 0.
    const [other] = Object.keys(others);
    if (other && (area.x === undefined || area.y === undefined)) {
      throw new TypeError(`an area has x, y, width and height, not ${other}`);
    }
    const bytes = cells instanceof Uint8Array ? cells : Uint8Array.from(cells, (cell) => whole(cell, 0, 255));
    this.reserve(bytes.length);
    new Uint8Array(this.#memory.buffer).set(bytes, this.at(AT.list));
    return [this.put(AT.area, x, y, width, height), this.at(AT.list), bytes.length];
  }

  putQuery(/** @type {Point} */ start, /** @type {Point} */ goal, /** @type {number} */ flags) {
    return this.put(AT.query, SIZES.query, flags, start.x, start.y, goal.x, goal.y, 0, 0, 0, 0, 0, 0);
  }

  /** The goals take the end of the pages, which must have room for them. */
  putListQuery(/** @type {Point} */ start, /** @type {Point[]} */ goals, /** @type {number} */ flags) {
    const first = this.#size - goals.length * SIZES.point;
    for (const [index, { x, y }] of goals.entries()) this.put(first + index * SIZES.point, x, y);
    const lists = [goals.length, 0, this.at(first) | 0, 0];
    return this.put(AT.query, SIZES.query, flags | abi.GOAL_LIST, start.x, start.y, 0, 0, 0, 0, ...lists);
  }

  check(/** @type {number} */ status) {
    if (status >= 0) return status;
    throw new (status === abi.ERROR_OUT_OF_BOUNDS ? RangeError : Error)(this.message(status));
  }

  message(/** @type {number} */ status) {
    const text = new Uint8Array(this.#memory.buffer, this.c.astar_status_message(status));
    return new TextDecoder().decode(text.subarray(0, text.indexOf(0)));
  }

  /**
   * Makes a call that fills a list, again with more room if it needs that. Returns the status.
   * @param {number} itemSize
   * @param {number} countOffset where the call leaves the list's length
   * @param {(items: number, capacity: number) => number} call
   * @param {number} kept the bytes at the end of the pages that the list must leave alone
   */
  fill(itemSize, countOffset, call, kept = 0) {
    this.reserve(kept);
    for (;;) {
      const status = call(this.at(AT.list), Math.floor((this.#size - AT.list - kept) / itemSize));
      if (status !== abi.ERROR_BUFFER_TOO_SMALL) return this.check(status);
      this.reserve(this.view.getUint32(this.at(countOffset), true) * itemSize + kept);
    }
  }

  /**
   * @param {number} flags those of the query
   * @param {(points: number, capacity: number, info: number) => number} call
   * @returns {Path}
   */
  readPath(flags, call, kept = 0) {
    const info = () => this.put(AT.info, SIZES.info);
    const status = this.fill(SIZES.point, AT.info + 4, (list, room) => call(list, room, info()), kept);
    const view = this.view;
    const points = new Array(flags & abi.COST_ONLY ? 0 : view.getUint32(this.at(AT.info + 4), true));
    for (let i = 0; i < points.length; i++) points[i] = pointAt(view, this.at(AT.list + i * SIZES.point));
    return { status, cost: view.getFloat64(this.at(AT.info + 8), true), points };
  }
}

function pointAt(/** @type {DataView} */ view, /** @type {number} */ address) {
  return { x: view.getInt32(address, true), y: view.getInt32(address + 4, true) };
}

/** @type {FinalizationRegistry<() => void>} */
const forgotten = new FinalizationRegistry((release) => release());

/** A native object, freed by free() or else by the collector. */
class Owner {
  #handle;
  #release;

  constructor(/** @type {Library} */ library, /** @type {number} */ handle, /** @type {string} */ freeName) {
    this.library = library;
    this.#handle = handle;
    this.#release = library.c[freeName].bind(null, handle);
    forgotten.register(this, this.#release, this);
  }

  get handle() {
    if (!this.#handle) throw new Error("the object was freed");
    return this.#handle;
  }

  free() {
    if (forgotten.unregister(this)) this.#release();
    this.#handle = 0;
  }
}

export class Grid extends Owner {
  constructor(/** @type {Library} */ library, /** @type {number} */ handle) {
    super(library, handle, "astar_free");
  }

  setCells(/** @type {Area} */ area, /** @type {ArrayLike<number>} */ cells) {
    const values = this.library.putCells(area, cells);
    this.library.check(this.library.c.astar_set_cells(this.handle, ...values));
  }

  findPath(/** @type {Point} */ start, /** @type {Point} */ goal, /** @type {number[]} */ ...options) {
    const { library } = this;
    const flags = pathFlags(options);
    return library.readPath(flags, (points, capacity, info) => {
      const query = library.putQuery(start, goal, flags);
      return library.c.astar_find_path(this.handle, query, points, capacity, info);
    });
  }

  /** Like findPath, to the cheapest of the goals. Those off the map are left out, and with none there is no path. */
  findPathToAny(/** @type {Point} */ start, /** @type {Point[]} */ goals, /** @type {number[]} */ ...options) {
    if (!Array.isArray(goals)) throw new TypeError("goals must be an array of points");
    const { library } = this;
    const flags = pathFlags(options);
    const path = library.readPath(
      flags,
      (...room) => library.c.astar_find_path(this.handle, library.putListQuery(start, goals, flags), ...room),
      goals.length * SIZES.point,
    );
    return { ...path, goalIndex: library.view.getUint32(library.at(AT.info + 16), true) };
  }

  createSearch(/** @type {Point} */ start, /** @type {Point} */ goal, /** @type {number[]} */ ...options) {
    const { library } = this;
    const flags = pathFlags(options);
    const query = library.putQuery(start, goal, flags);
    library.check(library.c.astar_search_create(this.handle, query, library.at(AT.out)));
    return new Search(library, library.out, flags);
  }
}

export class Search extends Owner {
  #flags;

  constructor(/** @type {Library} */ library, /** @type {number} */ handle, /** @type {number} */ flags) {
    super(library, handle, "astar_search_free");
    this.#flags = flags;
  }

  /** Closes up to this many cells. Returns IN_PROGRESS until the search ends. */
  step(budget = 1) {
    return this.library.check(this.library.c.astar_search_step(this.handle, whole(budget, 0)));
  }

  path() {
    return this.library.readPath(this.#flags, (...room) => this.library.c.astar_search_path(this.handle, ...room));
  }

  open() {
    return this.#nodes("astar_search_open");
  }

  closed() {
    return this.#nodes("astar_search_closed");
  }

  /** @returns {SearchNode[]} */
  #nodes(/** @type {string} */ name) {
    const { library } = this;
    library.fill(SIZES.node, AT.out, (nodes, room) => library.c[name](this.handle, nodes, room, library.at(AT.out)));
    const view = library.view;
    return Array.from({ length: library.out }, (_, index) => {
      const node = library.at(AT.list + index * SIZES.node);
      const [f, g, h] = [16, 24, 32].map((offset) => view.getFloat64(node + offset, true));
      return { point: pointAt(view, node), f, g, h };
    });
  }
}
