// Makes calls that answer through a pointer, and reads what they wrote.
import type { Path, Point, Position } from "../values.js";
import { AstarPathInfo, AstarPoint, AstarPosition, Flag } from "./abi.js";
import type { Runtime } from "./runtime.js";

/** How to read the items of a list. */
export interface Item<Value> {
  readonly size: number;
  read(runtime: Runtime, address: number): Value;
}

export const POINT: Item<Point> = {
  size: AstarPoint.SIZE,
  read: (runtime, address) => ({ x: runtime.i32(address + AstarPoint.x), y: runtime.i32(address + AstarPoint.y) }),
};

// A class of its own: once a plain {x, y} has held a fraction, V8 boxes the coordinates of every point.
class Place {
  constructor(
    public x: number,
    public y: number,
  ) {}
}

export const POSITION: Item<Position> = {
  size: AstarPosition.SIZE,
  read: (runtime, address) => new Place(runtime.f64(address + AstarPosition.x), runtime.f64(address + AstarPosition.y)),
};

export const WORD: Item<number> = { size: 4, read: (runtime, address) => runtime.u32(address) };

export function readItems<Value>(runtime: Runtime, item: Item<Value>, address: number, count: number): Value[] {
  const values = new Array<Value>(count);
  for (let index = 0; index < count; index++) values[index] = item.read(runtime, address + index * item.size);
  return values;
}

export function ask<Value>(runtime: Runtime, item: Item<Value>, call: (out: number) => number): Value {
  const out = runtime.allocate(item.size);
  runtime.check(call(out));
  return item.read(runtime, out);
}

export function askWhether(runtime: Runtime, call: (out: number) => number): boolean {
  return ask(runtime, WORD, call) !== 0;
}

type ListCall = (items: number, capacity: number, out: number) => number;

/** Gives the length of the list, which then lies at `runtime.list`. */
function fill(runtime: Runtime, itemSize: number, call: ListCall): number {
  const count = runtime.allocate(WORD.size);
  let status: number;
  do status = call(runtime.list, runtime.capacity(itemSize), count);
  while (runtime.isCramped(status, itemSize, count));
  runtime.check(status);
  return runtime.u32(count);
}

export function askList<Value>(runtime: Runtime, item: Item<Value>, call: ListCall): Value[] {
  const count = fill(runtime, item.size, call);
  return readItems(runtime, item, runtime.list, count);
}

export function askBytes(runtime: Runtime, call: ListCall): Uint8Array {
  const count = fill(runtime, 1, call);
  return runtime.bytes.slice(runtime.list, runtime.list + count);
}

export function askPath(runtime: Runtime, item: Item<Point>, flags: number, call: ListCall): Path {
  const info = runtime.struct(AstarPathInfo.SIZE);
  let status: number;
  do status = call(runtime.list, runtime.capacity(item.size), info);
  while (runtime.isCramped(status, item.size, info + AstarPathInfo.point_count));
  return readPath(runtime, item, flags, runtime.check(status), info, runtime.list);
}

export function readPath(
  runtime: Runtime,
  item: Item<Point>,
  flags: number,
  status: number,
  info: number,
  points: number,
): Path {
  const pointCount = runtime.u32(info + AstarPathInfo.point_count);
  return {
    status,
    cost: runtime.f64(info + AstarPathInfo.cost),
    points: readItems(runtime, item, points, flags & Flag.COST_ONLY ? 0 : pointCount),
    pointCount,
    goalIndex: runtime.u32(info + AstarPathInfo.goal_index),
  };
}
