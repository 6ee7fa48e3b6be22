import type { Grid } from "./grid.js";
import { AstarCrowdOptions, AstarOrder, AstarUnit, AstarUnitState, Mode, Order } from "./native/abi.js";
import { ask, askBytes, askList, WORD } from "./native/answers.js";
import { asBytes, putBytes, putPosition, putWords, setPosition } from "./native/arguments.js";
import { choice, flagsOf, lengthOf, type Names, real, unsigned } from "./native/checks.js";
import { Handle } from "./native/handle.js";
import type { Runtime } from "./native/runtime.js";
import { UnitStates } from "./states.js";
import type { Position } from "./values.js";

/** "free": round bodies that move at any angle, on square maps. "tiles": one unit to a cell, under any move rule. */
export type CrowdMode = "free" | "tiles";

/** The id of one unit, or those of several. */
export type Units = number | ArrayLike<number>;

export interface UnitOptions {
  /** In cells a tick on ground of cost 1, from 1/4096 to 1. It is 0.1 unless it is given. */
  speed?: number;
  /** From 1/16 to half of its kind's `agentSize`. It is 0.4 of that size unless it is given. */
  radius?: number;
  /** Only units of one team push each other. */
  team?: number;
  /** What `addKind` gave. Without it, the unit moves as the crowd's own grid says. */
  kind?: number;
}

const MODES: Record<CrowdMode, number> = { free: Mode.FREE, tiles: Mode.TILES };
const UNIT: Names<UnitOptions> = { speed: 0, radius: 0, team: 0, kind: 0 };
const NOWHERE = { x: 0, y: 0 };

/** Units that find their own way, and make way for each other. The same calls move it the same way on every device. */
export class Crowd extends Handle {
  /** @internal */
  static create(runtime: Runtime, grid: number, mode: CrowdMode): Crowd {
    const options = runtime.struct(AstarCrowdOptions.SIZE);
    runtime.setU32(options + AstarCrowdOptions.mode, choice(mode, MODES));
    const address = ask(runtime, WORD, (out) => runtime.c.astar_crowd_create(grid, options, out));
    return new Crowd(runtime, address, runtime.c.astar_crowd_free);
  }

  /** Lets units have the costs, moves and size of a grid from `share`. Gives the kind's number. */
  addKind(grid: Grid): number {
    const runtime = this.runtime.begin();
    return ask(runtime, WORD, (out) => runtime.c.astar_crowd_add_kind(this.handle, grid.gridIn(runtime), out));
  }

  /** Adds a unit at rest. Gives its id, which is never 0 and never given twice. */
  add(position: Position, options: UnitOptions = {}): number {
    const runtime = this.runtime.begin();
    const unit = runtime.struct(AstarUnit.SIZE);
    runtime.setU32(unit + AstarUnit.flags, flagsOf(options, UNIT));
    setPosition(runtime, unit + AstarUnit.position, position);
    runtime.setF64(unit + AstarUnit.speed, real(options.speed ?? 0));
    runtime.setF64(unit + AstarUnit.radius, real(options.radius ?? 0));
    runtime.setU32(unit + AstarUnit.team, unsigned(options.team ?? 0));
    runtime.setU32(unit + AstarUnit.kind, unsigned(options.kind ?? 0));
    return ask(runtime, WORD, (out) => runtime.c.astar_crowd_add(this.handle, unit, out));
  }

  /** Units that follow it stop. Every call refuses its id from then on. */
  remove(id: number): void {
    this.runtime.check(this.runtime.c.astar_crowd_remove(this.handle, unsigned(id)));
  }

  /** Puts a unit elsewhere at once. It keeps its order. */
  place(id: number, position: Position): void {
    const runtime = this.runtime.begin();
    runtime.check(runtime.c.astar_crowd_place(this.handle, unsigned(id), putPosition(runtime, position)));
  }

  setSpeed(id: number, speed: number): void {
    this.runtime.check(this.runtime.c.astar_crowd_set_speed(this.handle, unsigned(id), real(speed)));
  }

  /**
   * Sends one unit to the goal itself, or several to settle around it.
   * @param range unless it is 0, a unit rests as soon as its centre is this near
   */
  go(units: Units, goal: Position, range = 0): void {
    this.order(units, 0, goal, range, 0);
  }

  /** Has units stay within range of another, wherever that goes, until it is removed. */
  follow(units: Units, target: number, range = 0): void {
    this.order(units, Order.FOLLOW, NOWHERE, range, target);
  }

  /** Has units stand, but step aside for others. */
  stop(units: Units): void {
    this.order(units, Order.STOP, NOWHERE, 0, 0);
  }

  /** Has units stand, and never be pushed. */
  hold(units: Units): void {
    this.order(units, Order.HOLD, NOWHERE, 0, 0);
  }

  /** Runs one tick: plans within a fixed budget of work, and moves every unit. */
  step(): void {
    this.runtime.check(this.runtime.c.astar_crowd_step(this.handle));
  }

  /** Reads units in one call. Pass the same `states` on every frame, and it makes no garbage. */
  read(ids: ArrayLike<number>, states: UnitStates = new UnitStates(lengthOf(ids))): UnitStates {
    const runtime = this.runtime.begin();
    const count = lengthOf(ids);
    if (count > states.capacity)
      throw new RangeError(`the states have room for ${states.capacity} units, not ${count}`);
    const list = putWords(runtime, ids);
    const out = runtime.clear(runtime.allocate((count || 1) * AstarUnitState.SIZE), AstarUnitState.SIZE);
    runtime.check(runtime.c.astar_crowd_read(this.handle, list, count, out, AstarUnitState.SIZE));
    states.fill(runtime.view, out, count);
    return states;
  }

  /** The ids of the units whose centres are within a distance of a position. */
  near(position: Position, distance: number): number[] {
    const runtime = this.runtime.begin();
    const at = putPosition(runtime, position);
    return askList(runtime, WORD, (...list) => runtime.c.astar_crowd_near(this.handle, at, real(distance), ...list));
  }

  /** All that is needed to go on exactly as this crowd would. The map is not part of it. */
  save(): Uint8Array {
    const runtime = this.runtime.begin();
    return askBytes(runtime, (...list) => runtime.c.astar_crowd_save(this.handle, ...list));
  }

  /** Replaces all the units by those of a save. The crowd must have the mode, bounds and kinds of the saved one. */
  load(save: Uint8Array | ArrayBuffer): void {
    const runtime = this.runtime.begin();
    const bytes = asBytes(save);
    runtime.check(runtime.c.astar_crowd_load(this.handle, putBytes(runtime, bytes), bytes.length));
  }

  private order(units: Units, flags: number, goal: Position, range: number, target: number): void {
    const runtime = this.runtime.begin();
    const ids = typeof units === "number" ? [units] : units;
    const order = runtime.struct(AstarOrder.SIZE);
    runtime.setU32(order + AstarOrder.flags, flags);
    setPosition(runtime, order + AstarOrder.goal, goal);
    runtime.setF64(order + AstarOrder.range, real(range));
    runtime.setU32(order + AstarOrder.target, unsigned(target));
    runtime.check(runtime.c.astar_crowd_order(this.handle, putWords(runtime, ids), ids.length, order));
  }
}
