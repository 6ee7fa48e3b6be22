// Writes values into an instance's memory. Each `put` gives the address of what it wrote.
import type { Area, Point, PointCost, Position } from "../values.js";
import { AstarPenalty, AstarPoint, AstarPosition, AstarRect } from "./abi.js";
import { lengthOf, real, unsigned, whole } from "./checks.js";
import type { Runtime } from "./runtime.js";

export function setPoint(runtime: Runtime, address: number, point: Point): number {
  runtime.setU32(address + AstarPoint.x, whole(point.x));
  runtime.setU32(address + AstarPoint.y, whole(point.y));
  return address;
}

export function setPosition(runtime: Runtime, address: number, position: Position): number {
  runtime.setF64(address + AstarPosition.x, real(position.x));
  runtime.setF64(address + AstarPosition.y, real(position.y));
  return address;
}

function setPenalty(runtime: Runtime, address: number, penalty: PointCost): void {
  setPoint(runtime, address + AstarPenalty.point, penalty);
  runtime.setU32(address + AstarPenalty.cost, unsigned(penalty.cost));
}

export function putPoint(runtime: Runtime, point: Point): number {
  return setPoint(runtime, runtime.allocate(AstarPoint.SIZE), point);
}

export function putPosition(runtime: Runtime, position: Position): number {
  return setPosition(runtime, runtime.allocate(AstarPosition.SIZE), position);
}

export function putArea(runtime: Runtime, area: Area): number {
  if (area.x === undefined || area.y === undefined) {
    // A misspelt x or y would count as 0.
    const other = Object.keys(area).find((name) => !["x", "y", "width", "height"].includes(name));
    if (other) throw new TypeError(`an area has x, y, width and height, not ${other}`);
  }
  const address = runtime.allocate(AstarRect.SIZE);
  runtime.setU32(address + AstarRect.x, whole(area.x ?? 0));
  runtime.setU32(address + AstarRect.y, whole(area.y ?? 0));
  runtime.setU32(address + AstarRect.width, whole(area.width));
  runtime.setU32(address + AstarRect.height, whole(area.height));
  return address;
}

function putList<Item>(
  runtime: Runtime,
  items: ArrayLike<Item>,
  size: number,
  set: (runtime: Runtime, address: number, item: Item) => void,
): number {
  const count = lengthOf(items);
  const address = runtime.allocate(count * size);
  for (let index = 0; index < count; index++) set(runtime, address + index * size, items[index]);
  return address;
}

export function putPoints(runtime: Runtime, points: ArrayLike<Point>): number {
  return putList(runtime, points, AstarPoint.SIZE, setPoint);
}

export function putPositions(runtime: Runtime, positions: ArrayLike<Position>): number {
  return putList(runtime, positions, AstarPosition.SIZE, setPosition);
}

export function putPenalties(runtime: Runtime, penalties: ArrayLike<PointCost>): number {
  return putList(runtime, penalties, AstarPenalty.SIZE, setPenalty);
}

export function putWords(runtime: Runtime, words: ArrayLike<number>): number {
  const count = lengthOf(words);
  const address = runtime.allocate(count * 4);
  for (let index = 0; index < count; index++) runtime.setU32(address + index * 4, unsigned(words[index]));
  return address;
}

export function putBytes(runtime: Runtime, values: ArrayLike<number>): number {
  const count = lengthOf(values);
  const address = runtime.allocate(count);
  const { bytes } = runtime;
  if (values instanceof Uint8Array) bytes.set(values, address);
  else for (let index = 0; index < count; index++) bytes[address + index] = whole(values[index], 0, 255);
  return address;
}

/** A file's contents come as either. */
export function asBytes(contents: Uint8Array | ArrayBuffer): Uint8Array {
  return "length" in contents ? contents : new Uint8Array(contents);
}
