import { cellCount } from "./map.js";
import type { Status } from "./native/abi.js";
import { ask, askList, askWhether, type Item, POINT, POSITION, WORD } from "./native/answers.js";
import { putArea, putPoint, putPosition } from "./native/arguments.js";
import { real } from "./native/checks.js";
import { Handle } from "./native/handle.js";
import type { Runtime } from "./native/runtime.js";
import { type FieldOptions, type Goal, putFieldQuery } from "./queries.js";
import type { Area, Point, Position } from "./values.js";

const COST: Item<number> = { size: 8, read: (runtime, address) => runtime.f64(address) };

/** The cost and next step of every cell. It is a snapshot: after an edit it answers as before, until `update`. */
export class Field extends Handle {
  /** `OK`, or why the field is empty: `GOAL_BLOCKED`, `START_BLOCKED` or `NO_PATH`. */
  status!: Status;

  /** @internal */
  static create(runtime: Runtime, grid: number, sources: Goal, options: FieldOptions): Field {
    const out = runtime.allocate(WORD.size);
    const status = runtime.check(runtime.c.astar_field_create(grid, putFieldQuery(runtime, sources, options), out));
    const field = new Field(runtime, runtime.u32(out), runtime.c.astar_field_free);
    field.status = status;
    return field;
  }

  /** Computes it for the map as it is now. With the same query as before, it repairs only what edits have touched. */
  update(sources: Goal, options: FieldOptions = {}): void {
    const runtime = this.runtime.begin();
    this.status = runtime.check(runtime.c.astar_field_update(this.handle, putFieldQuery(runtime, sources, options)));
  }

  /** Whether the map has been edited since the field was computed. */
  get isStale(): boolean {
    const runtime = this.runtime.begin();
    return askWhether(runtime, (out) => runtime.c.astar_field_is_stale(this.handle, out));
  }

  /** The cost between a cell and its source. It is Infinity where the field does not reach. */
  cost(point: Point): number {
    const runtime = this.runtime.begin();
    return ask(runtime, COST, (out) => runtime.c.astar_field_cost(this.handle, putPoint(runtime, point), out));
  }

  /** The cell one step nearer to the source. At a source, and where the field does not reach, it is the cell itself. */
  next(point: Point): Point {
    const runtime = this.runtime.begin();
    return ask(runtime, POINT, (out) => runtime.c.astar_field_next(this.handle, putPoint(runtime, point), out));
  }

  /** The position that a body should head for, in a straight line. Where the field does not reach, it is its own. */
  nextPosition(position: Position, radius: number): Position {
    const runtime = this.runtime.begin();
    return ask(runtime, POSITION, (out) =>
      runtime.c.astar_field_next_position(this.handle, putPosition(runtime, position), real(radius), out),
    );
  }

  /** `cost` for each cell of an area. */
  costs(area: Area): Float64Array {
    const runtime = this.runtime.begin();
    const [rect, count] = [putArea(runtime, area), cellCount(runtime, area)];
    const out = runtime.allocate(count * COST.size);
    runtime.check(runtime.c.astar_field_read(this.handle, rect, out, 0, count));
    return new Float64Array(runtime.bytes.buffer, out, count).slice();
  }

  /** `next` for each cell of an area: its x, then its y. */
  nextCells(area: Area): Int32Array {
    const runtime = this.runtime.begin();
    const [rect, count] = [putArea(runtime, area), cellCount(runtime, area)];
    const out = runtime.allocate(count * POINT.size);
    runtime.check(runtime.c.astar_field_read(this.handle, rect, 0, out, count));
    return new Int32Array(runtime.bytes.buffer, out, 2 * count).slice();
  }

  /** Every cell that the field reaches, sources included. */
  cells(): Point[] {
    const runtime = this.runtime.begin();
    return askList(runtime, POINT, (...list) => runtime.c.astar_field_cells(this.handle, ...list));
  }
}
