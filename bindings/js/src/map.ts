import { AstarBakeOptions, AstarLink, AstarRect, ErrorCode } from "./native/abi.js";
import { ask, askBytes, askList, askWhether, type Item, POINT, WORD } from "./native/answers.js";
import { putArea, putBytes, putPoint } from "./native/arguments.js";
import { unsigned, whole } from "./native/checks.js";
import { Handle } from "./native/handle.js";
import type { Runtime } from "./native/runtime.js";
import type { Area, Link, Point, Rect } from "./values.js";

const MOST_CELLS = 2 ** 26;

const BYTE: Item<number> = { size: 1, read: (runtime, address) => runtime.bytes[address] };
const FLOAT: Item<number> = { size: 4, read: (runtime, address) => runtime.view.getFloat32(address, true) };

const RECT: Item<Rect> = {
  size: AstarRect.SIZE,
  read: (runtime, address) => ({
    x: runtime.i32(address + AstarRect.x),
    y: runtime.i32(address + AstarRect.y),
    width: runtime.i32(address + AstarRect.width),
    height: runtime.i32(address + AstarRect.height),
  }),
};

const LINK: Item<Link> = {
  size: AstarLink.SIZE,
  read: (runtime, address) => ({
    from: POINT.read(runtime, address + AstarLink.from),
    to: POINT.read(runtime, address + AstarLink.to),
    cost: runtime.u32(address + AstarLink.cost),
    edge: runtime.u32(address + AstarLink.edge),
  }),
};

/** @internal The number of cells to make room for. No grid holds an area that is refused here. */
export function cellCount(runtime: Runtime, { width, height }: Area): number {
  if (width < 1 || height < 1) runtime.check(ErrorCode.INVALID_ARGUMENT);
  if (width * height > MOST_CELLS) runtime.check(ErrorCode.OUT_OF_BOUNDS);
  return width * height;
}

/** The part of a grid that holds the map: its cells, exits, edges and links, and the tables made from them. */
export class GridMap extends Handle {
  /** @internal */
  constructor(runtime: Runtime, address: number) {
    super(runtime, address, runtime.c.astar_free);
  }

  /** @internal Only grids have this method, so no other handle can be passed for one. */
  gridIn(runtime: Runtime): number {
    return this.handleIn(runtime);
  }

  /** The rectangle that the map covers now. */
  get bounds(): Rect {
    const runtime = this.runtime.begin();
    return ask(runtime, RECT, (out) => runtime.c.astar_bounds(this.handle, out));
  }

  /** Gives the map other bounds, for every grid that shares it. Cells keep their coordinates, and new ones are 0. */
  resize(bounds: Area): void {
    const runtime = this.runtime.begin();
    runtime.check(runtime.c.astar_resize(this.handle, putArea(runtime, bounds)));
  }

  getCell({ x, y }: Point): number {
    const runtime = this.runtime.begin();
    const area = putArea(runtime, { x: whole(x), y: whole(y), width: 1, height: 1 });
    return ask(runtime, BYTE, (out) => runtime.c.astar_get_cells(this.handle, area, out, 1));
  }

  /** 0 is a wall, and any other value up to 255 is the cost of entering, unless the rules have `costs`. */
  setCell({ x, y }: Point, value: number): void {
    this.setCells({ x: whole(x), y: whole(y), width: 1, height: 1 }, [value]);
  }

  getCells(area: Area = this.bounds): Uint8Array {
    return this.read(area, this.runtime.c.astar_get_cells);
  }

  /** Only the cells that differ count, so passing the whole map again is cheap. */
  setCells(area: Area, cells: ArrayLike<number>): void {
    this.write(area, cells, this.runtime.c.astar_set_cells);
  }

  getExits(area: Area = this.bounds): Uint8Array {
    return this.read(area, this.runtime.c.astar_get_exits);
  }

  /** Sets the steps that may leave each cell, as masks of `Exit`. A fence closes an exit on each side, a ledge on one. */
  setExits(area: Area, exits: ArrayLike<number>): void {
    this.write(area, exits, this.runtime.c.astar_set_exits);
  }

  getEdge(from: Point, to: Point): number {
    const runtime = this.runtime.begin();
    return ask(runtime, BYTE, (out) =>
      runtime.c.astar_get_edge(this.handle, putPoint(runtime, from), putPoint(runtime, to), out),
    );
  }

  /** Gives a value to the step between two cells that share a side or a link. The way back has a value of its own. */
  setEdge(from: Point, to: Point, value: number): void {
    const runtime = this.runtime.begin();
    runtime.check(
      runtime.c.astar_set_edge(this.handle, putPoint(runtime, from), putPoint(runtime, to), whole(value, 0, 255)),
    );
  }

  getLinks(): Link[] {
    const runtime = this.runtime.begin();
    return askList(runtime, LINK, (...list) => runtime.c.astar_get_links(this.handle, ...list));
  }

  /** Adds a one-way step between any two cells, or changes its cost, which is from 0 to 65535. */
  setLink(from: Point, to: Point, cost: number): void {
    const runtime = this.runtime.begin();
    runtime.check(
      runtime.c.astar_set_link(this.handle, putPoint(runtime, from), putPoint(runtime, to), unsigned(cost)),
    );
  }

  removeLink(from: Point, to: Point): void {
    const runtime = this.runtime.begin();
    runtime.check(runtime.c.astar_remove_link(this.handle, putPoint(runtime, from), putPoint(runtime, to)));
  }

  /** The map and this grid's rules, for `loadGrid`. They are the same bytes on every platform and in every binding. */
  save(): Uint8Array {
    const runtime = this.runtime.begin();
    return askBytes(runtime, (...list) => runtime.c.astar_save(this.handle, ...list));
  }

  /**
   * Spends time and memory now to make queries faster. It never changes a path, and can take seconds on a huge map.
   * @param memoryLimit the most bytes that it may keep; 48 for each cell unless it is given
   */
  bake(memoryLimit = 0): void {
    const runtime = this.runtime.begin();
    const options = runtime.struct(AstarBakeOptions.SIZE);
    runtime.setU32(options + AstarBakeOptions.memory_limit, unsigned(memoryLimit));
    runtime.check(runtime.c.astar_bake(this.handle, options));
  }

  /** Whether it has been baked since the last edit. */
  get isBaked(): boolean {
    const runtime = this.runtime.begin();
    return askWhether(runtime, (out) => runtime.c.astar_is_baked(this.handle, out));
  }

  /** From 0 to 1. JavaScript cannot ask during a bake, so this is 1 if the grid is baked, and else 0. */
  get bakeProgress(): number {
    const runtime = this.runtime.begin();
    return ask(runtime, FLOAT, (out) => runtime.c.astar_bake_progress(this.handle, out));
  }

  /** The bytes held for the map, the grids that share it, their bakes, and the queries' scratch. */
  memoryUsage(): number {
    const runtime = this.runtime.begin();
    return ask(runtime, WORD, (out) => runtime.c.astar_memory_usage(this.handle, out));
  }

  /** Gives the queries' scratch back to the library. The memory of a WebAssembly instance never shrinks. */
  trimMemory(): void {
    this.runtime.check(this.runtime.c.astar_trim_memory(this.handle));
  }

  private read(area: Area, call: (...values: number[]) => number): Uint8Array {
    const runtime = this.runtime.begin();
    const [rect, count] = [putArea(runtime, area), cellCount(runtime, area)];
    const out = runtime.allocate(count);
    runtime.check(call(this.handle, rect, out, count));
    return runtime.bytes.slice(out, out + count);
  }

  private write(area: Area, values: ArrayLike<number>, call: (...values: number[]) => number): void {
    const runtime = this.runtime.begin();
    runtime.check(call(this.handle, putArea(runtime, area), putBytes(runtime, values), values.length));
  }
}
