import { AstarPoint, AstarPosition, AstarUnitState, MAX_UNITS } from "./native/abi.js";
import { whole } from "./native/checks.js";

/** The states of many units, with an array for each property. Entry i belongs to the i-th id that was read. */
export class UnitStates {
  /** How many units were read last. */
  count = 0;
  /** `IN_PROGRESS` under way, `OK` at rest, and `PARTIAL` at rest as near as it could get. */
  readonly status: Int32Array;
  /** The centre of the body, in cells. */
  readonly x: Float64Array;
  readonly y: Float64Array;
  /** How far it walked or was pushed in the last tick. */
  readonly velocityX: Float64Array;
  readonly velocityY: Float64Array;
  /** The cell that it stands on or is leaving; for a large unit the top left one. */
  readonly cellX: Int32Array;
  readonly cellY: Int32Array;
  /** On tiles, the cell that it is entering. Else the same as its cell. */
  readonly nextX: Int32Array;
  readonly nextY: Int32Array;
  /** How much of the way to the next cell lies behind it, from 0 to 1. */
  readonly progress: Float64Array;

  /** @param capacity the most units that it can hold */
  constructor(readonly capacity: number) {
    whole(capacity, 0, MAX_UNITS);
    this.status = new Int32Array(capacity);
    this.x = new Float64Array(capacity);
    this.y = new Float64Array(capacity);
    this.velocityX = new Float64Array(capacity);
    this.velocityY = new Float64Array(capacity);
    this.cellX = new Int32Array(capacity);
    this.cellY = new Int32Array(capacity);
    this.nextX = new Int32Array(capacity);
    this.nextY = new Int32Array(capacity);
    this.progress = new Float64Array(capacity);
  }

  /** @internal It calls no helper, since a fraction that a function returns can become garbage. */
  fill(view: DataView, address: number, count: number): void {
    this.count = count;
    for (let index = 0, at = address; index < count; index++, at += AstarUnitState.SIZE) {
      this.status[index] = view.getInt32(at + AstarUnitState.status, true);
      this.x[index] = view.getFloat64(at + AstarUnitState.position + AstarPosition.x, true);
      this.y[index] = view.getFloat64(at + AstarUnitState.position + AstarPosition.y, true);
      this.velocityX[index] = view.getFloat64(at + AstarUnitState.velocity + AstarPosition.x, true);
      this.velocityY[index] = view.getFloat64(at + AstarUnitState.velocity + AstarPosition.y, true);
      this.cellX[index] = view.getInt32(at + AstarUnitState.cell + AstarPoint.x, true);
      this.cellY[index] = view.getInt32(at + AstarUnitState.cell + AstarPoint.y, true);
      this.nextX[index] = view.getInt32(at + AstarUnitState.next + AstarPoint.x, true);
      this.nextY[index] = view.getInt32(at + AstarUnitState.next + AstarPoint.y, true);
      this.progress[index] = view.getFloat64(at + AstarUnitState.progress, true);
    }
  }
}
