import { findPaths } from "./batch.js";
import { Crowd, type CrowdMode } from "./crowd.js";
import { Field } from "./field.js";
import { GridMap } from "./map.js";
import { AstarStep, Status } from "./native/abi.js";
import { ask, askList, askPath, askWhether, type Item, POINT, POSITION, WORD } from "./native/answers.js";
import { putPoint, putPoints, putPosition, putPositions } from "./native/arguments.js";
import { flagsOf, real } from "./native/checks.js";
import type { FieldOptions, Goal, PathOptions, Query, RouteOptions, SearchOptions } from "./queries.js";
import { FORM_FLAGS, PATH, putQuery, putRouteQuery, ROUTE } from "./queries.js";
import { putRules, type Rules } from "./rules.js";
import { Search } from "./search.js";
import type { Path, Point, PointCost, Position, Stop } from "./values.js";

type Call = (...values: number[]) => number;

const STEP: Item<PointCost> = {
  size: AstarStep.SIZE,
  read(runtime, address) {
    const { x, y } = POINT.read(runtime, address + AstarStep.point);
    return { x, y, cost: runtime.f64(address + AstarStep.cost) };
  },
};

/** A map, as one kind of unit sees it. */
export class Grid extends GridMap {
  /** A second grid over the same map, for another kind of unit. An edit through either shows in both. */
  share(rules: Rules = {}): Grid {
    const runtime = this.runtime.begin();
    return new Grid(
      runtime,
      ask(runtime, WORD, (out) => runtime.c.astar_share(this.handle, putRules(runtime, rules), out)),
    );
  }

  /** Finds a shortest path of cells. If there is none, the status says why. */
  findPath(start: Point, goal: Goal, options: PathOptions = {}): Path {
    const runtime = this.runtime.begin();
    const flags = flagsOf(options, PATH);
    const query = putQuery(runtime, start, goal, flags, options);
    return askPath(runtime, POINT, flags, (points, capacity, info) =>
      runtime.c.astar_find_path(this.handle, query, points, capacity, info),
    );
  }

  /** Answers many queries in one call. A query that is refused has its `ErrorCode` as its status. */
  findPaths(queries: readonly Query[]): Path[] {
    return findPaths(this.runtime.begin(), this.handle, queries);
  }

  /** Finds straight lines at any angle, along which a round body overlaps no wall. Square maps only. */
  findRoute(start: Position, goal: Position, options: RouteOptions = {}): Path {
    const runtime = this.runtime.begin();
    const flags = flagsOf(options, ROUTE);
    const query = putRouteQuery(runtime, start, goal, flags, options);
    return askPath(runtime, POSITION, flags, (positions, capacity, info) =>
      runtime.c.astar_find_route(this.handle, query, positions, capacity, info),
    );
  }

  /** Computes the cost and next step of every cell, to the closest source. */
  createField(sources: Goal, options: FieldOptions = {}): Field {
    return Field.create(this.runtime.begin(), this.handle, sources, options);
  }

  /** Creates a search that can be paused and watched. It has opened its start, and closed no cell yet. */
  createSearch(start: Point, goal: Goal, options: SearchOptions = {}): Search {
    return Search.create(this.runtime.begin(), this.handle, start, goal, options);
  }

  /** Creates an empty crowd, which follows the map's edits. */
  createCrowd(mode: CrowdMode = "free"): Crowd {
    return Crowd.create(this.runtime.begin(), this.handle, mode);
  }

  /** Whether there is a path. It needs no search. */
  isReachable(start: Point, goal: Point): boolean {
    return this.askOfPair(start, goal, this.runtime.c.astar_is_reachable);
  }

  /** Whether the unit could walk the straight line between two cells' centres, in both directions. */
  lineOfSight(from: Point, to: Point): boolean {
    return this.askOfPair(from, to, this.runtime.c.astar_line_of_sight);
  }

  /** Whether two cells see each other. Only this grid's walls stop sight, and either end may be one. */
  canSee(from: Point, to: Point): boolean {
    return this.askOfPair(from, to, this.runtime.c.astar_can_see);
  }

  /** The cells within range that the eye can see, walls included. */
  visibleCells(eye: Point, range: number): Point[] {
    const runtime = this.runtime.begin();
    const at = putPoint(runtime, eye);
    return askList(runtime, POINT, (...list) => runtime.c.astar_visible_cells(this.handle, at, real(range), ...list));
  }

  /** The legal links and steps from a cell, each with its cost. */
  steps(from: Point): PointCost[] {
    const runtime = this.runtime.begin();
    const at = putPoint(runtime, from);
    return askList(runtime, STEP, (...list) => runtime.c.astar_steps(this.handle, at, ...list));
  }

  /** The closest cell at which the unit can stand, whether or not it can get there. Null if there is none. */
  closestOpen(point: Point): Point | null {
    const runtime = this.runtime.begin();
    const out = runtime.allocate(POINT.size);
    const status = runtime.check(runtime.c.astar_closest_open(this.handle, putPoint(runtime, point), out));
    return status === Status.OK ? POINT.read(runtime, out) : null;
  }

  /** The closest position at which a body fits. Null if there is none. */
  closestPosition(position: Position, radius: number): Position | null {
    const runtime = this.runtime.begin();
    const [at, out] = [putPosition(runtime, position), runtime.allocate(POSITION.size)];
    const status = runtime.check(runtime.c.astar_closest_position(this.handle, at, real(radius), out));
    return status === Status.OK ? POSITION.read(runtime, out) : null;
  }

  /** How many points at the front of an old path can still be walked. Give the options that it was found with. */
  checkPath(points: readonly Point[], options: PathOptions = {}): number {
    const runtime = this.runtime.begin();
    const flags = flagsOf(options, PATH) & FORM_FLAGS;
    return ask(runtime, WORD, (out) =>
      runtime.c.astar_check_path(this.handle, putPoints(runtime, points), points.length, flags, out),
    );
  }

  /** How many positions at the front of an old route a body can still get to. */
  checkRoute(positions: readonly Position[], radius: number): number {
    const runtime = this.runtime.begin();
    return ask(runtime, WORD, (out) =>
      runtime.c.astar_check_route(this.handle, putPositions(runtime, positions), positions.length, real(radius), out),
    );
  }

  /** Whether walls at these cells would part the goal from any of the starts that reach it now. */
  wouldBlock(cells: readonly Point[], starts: readonly Point[], goal: Point): boolean {
    const runtime = this.runtime.begin();
    const [walls, from, to] = [putPoints(runtime, cells), putPoints(runtime, starts), putPoint(runtime, goal)];
    return askWhether(runtime, (out) =>
      runtime.c.astar_would_block(this.handle, walls, cells.length, from, starts.length, to, out),
    );
  }

  /** Every cell for which `wouldBlock` alone would say true. */
  chokePoints(starts: readonly Point[], goal: Point): Point[] {
    const runtime = this.runtime.begin();
    const [from, to] = [putPoints(runtime, starts), putPoint(runtime, goal)];
    return askList(runtime, POINT, (...list) =>
      runtime.c.astar_choke_points(this.handle, from, starts.length, to, ...list),
    );
  }

  /** How far a body gets along a line. */
  advance(from: Position, to: Position, radius: number): Stop {
    return this.move(from, to, radius, this.runtime.c.astar_advance);
  }

  /** As `advance`, but at a wall the body goes on with the part of its move that runs along that wall. */
  slide(from: Position, to: Position, radius: number): Stop {
    return this.move(from, to, radius, this.runtime.c.astar_slide);
  }

  private askOfPair(first: Point, second: Point, call: Call): boolean {
    const runtime = this.runtime.begin();
    return askWhether(runtime, (out) => call(this.handle, putPoint(runtime, first), putPoint(runtime, second), out));
  }

  private move(from: Position, to: Position, radius: number, call: Call): Stop {
    const runtime = this.runtime.begin();
    const out = runtime.allocate(POSITION.size);
    const status = runtime.check(
      call(this.handle, putPosition(runtime, from), putPosition(runtime, to), real(radius), out),
    );
    const { x, y } = POSITION.read(runtime, out);
    return { status, x, y };
  }
}
