// The plain values that calls take and give.
import type { Status } from "./native/abi.js";

/** A cell, by its column and row. Any object with a whole `x` and `y` will do. */
export interface Point {
  x: number;
  y: number;
}

/** A place measured in cells: cell (x, y) covers x to x + 1 and y to y + 1. It is the centre of a body. */
export interface Position {
  x: number;
  y: number;
}

/** A rectangle of cells. Arrays over it run row by row. */
export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A rectangle whose corner is (0, 0) unless it is given. */
export interface Area {
  x?: number;
  y?: number;
  width: number;
  height: number;
}

/** The answer to a query for a path of cells, or for a route of positions. */
export interface Path {
  /** `OK` or `PARTIAL` if there is a path. */
  status: Status;
  /** 0 without a path. */
  cost: number;
  /** Both ends are included. Empty without a path, and with `costOnly`. */
  points: Point[];
  /** The number of points, also with `costOnly`. */
  pointCount: number;
  /** Which of several goals it leads to. */
  goalIndex: number;
}

/** A cell and a cost: a legal step, or an extra cost of up to 65535 for entering the cell. */
export interface PointCost extends Point {
  cost: number;
}

/** A one-way step between any two cells. */
export interface Link {
  from: Point;
  to: Point;
  cost: number;
  edge: number;
}

/** Where a body's move ends: `OK` at its target, `PARTIAL` short of it, `START_BLOCKED` if it fits nowhere. */
export interface Stop extends Position {
  status: Status;
}

/** What a stepped search knows of a cell. */
export interface SearchNode {
  point: Point;
  /** The cell before it on the best way so far. The start is its own parent. */
  parent: Point;
  /** g + h. */
  f: number;
  /** The cost from the start. */
  g: number;
  /** The estimate of the cost that remains. */
  h: number;
}
