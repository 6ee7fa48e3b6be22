// The options of each kind of query, and how they become its C struct.
import type { Grid } from "./grid.js";
import { AstarFieldQuery, AstarQuery, AstarRouteQuery, Flag } from "./native/abi.js";
import { putPenalties, putPoints, putWords, setPoint, setPosition } from "./native/arguments.js";
import { flagsOf, lengthOf, type Names, real } from "./native/checks.js";
import type { Runtime } from "./native/runtime.js";
import type { Point, PointCost, Position } from "./values.js";

/** One goal, or several, of which the cheapest to reach wins. Those of a list that lie off the map are left out. */
export type Goal = Point | readonly Point[];

export interface QueryOptions {
  /** The most that a way may cost, inclusive. */
  maxCost?: number;
  /** Cells that are walls for this query only. */
  blocked?: readonly Point[];
  /** Cells that cost more for this query only. */
  penalties?: readonly PointCost[];
}

export interface TripOptions extends QueryOptions {
  /** If no goal can be reached, go as close as possible, with the status `PARTIAL`. */
  nearest?: boolean;
  /** Give no points. */
  costOnly?: boolean;
  /** Stop at the cheapest place within this range of a goal, which may be a wall. */
  range?: number;
  /** With `range`: the end must also see the goal, on this grid of the same map. */
  sight?: Grid;
}

export interface RouteOptions extends TripOptions {
  /** The body's radius in cells: from 0, which is the default, to half its `agentSize`. */
  radius?: number;
}

export interface PathOptions extends TripOptions {
  /** Give only the ends, the turns, and both ends of any link. */
  waypoints?: boolean;
  /** Give waypoints that are joined by straight lines at any angle. */
  smooth?: boolean;
  /** The path may end on a wall or a blocked cell, to attack or open it. */
  allowBlockedGoal?: boolean;
  /** A unit that stands in a wall walks out of it. */
  allowBlockedStart?: boolean;
}

export interface SearchOptions extends PathOptions {
  /** Use no estimate, to show blind search beside A*. */
  blind?: boolean;
}

/** One query of a batch. */
export interface Query extends PathOptions {
  start: Point;
  goal: Goal;
}

export interface FieldOptions extends QueryOptions {
  /** Count the cost of leaving the sources, not of reaching them: where can this unit move? */
  fromSources?: boolean;
  /** The sources are threats, and the field leads away from them. */
  flee?: boolean;
  /** A source may be a wall or a blocked cell. */
  allowBlockedGoal?: boolean;
  /** A cost to start from for each source, up to 65535. */
  sourceCosts?: ArrayLike<number>;
}

const SHARED: Names<QueryOptions> = { maxCost: 0, blocked: 0, penalties: 0 };
const TRIP: Names<TripOptions> = {
  ...SHARED,
  nearest: Flag.NEAREST,
  costOnly: Flag.COST_ONLY,
  range: 0,
  sight: 0,
};
const FIELD: Names<FieldOptions> = {
  ...SHARED,
  fromSources: Flag.FROM_SOURCES,
  flee: Flag.FLEE,
  allowBlockedGoal: Flag.ALLOW_BLOCKED_GOAL,
  sourceCosts: 0,
};
/** @internal */
export const ROUTE: Names<RouteOptions> = { ...TRIP, radius: 0 };
/** @internal */
export const PATH: Names<PathOptions> = {
  ...TRIP,
  waypoints: Flag.WAYPOINTS,
  smooth: Flag.SMOOTH,
  allowBlockedGoal: Flag.ALLOW_BLOCKED_GOAL,
  allowBlockedStart: Flag.ALLOW_BLOCKED_START,
};
/** @internal The flags that say how a path's points are to be read. */
export const FORM_FLAGS = Flag.WAYPOINTS | Flag.SMOOTH | Flag.ALLOW_BLOCKED_GOAL;
/** @internal */
export const SEARCH: Names<SearchOptions> = { ...PATH, blind: Flag.BLIND };
/** @internal */
export const BATCHED: Names<Query> = { ...PATH, start: 0, goal: 0 };

type TripLayout = typeof AstarQuery | typeof AstarRouteQuery;

/** 0 is a real limit, so a flag says that there is one. */
function setLimit(runtime: Runtime, address: number, limit: number | undefined, flagsAddress: number, flag: Flag) {
  if (limit === undefined || limit === null) return;
  runtime.setF64(address, real(limit));
  runtime.setU32(flagsAddress, runtime.u32(flagsAddress) | flag);
}

function setShared(
  runtime: Runtime,
  address: number,
  layout: TripLayout | typeof AstarFieldQuery,
  options: QueryOptions,
) {
  const { maxCost, blocked, penalties } = options;
  setLimit(runtime, address + layout.max_cost, maxCost, address + layout.flags, Flag.LIMIT_COST);
  if (blocked) {
    runtime.setU32(address + layout.blocked, putPoints(runtime, blocked));
    runtime.setU32(address + layout.blocked_count, blocked.length);
  }
  if (penalties) {
    runtime.setU32(address + layout.penalties, putPenalties(runtime, penalties));
    runtime.setU32(address + layout.penalty_count, penalties.length);
  }
}

function setTrip(runtime: Runtime, address: number, layout: TripLayout, options: TripOptions) {
  setShared(runtime, address, layout, options);
  setLimit(runtime, address + layout.range, options.range, address + layout.flags, Flag.IN_RANGE);
  if (!options.sight) return;
  if (options.range === undefined || options.range === null) throw new TypeError("sight needs a range");
  runtime.setU32(address + layout.sight, options.sight.gridIn(runtime));
}

/** @internal */
export function setQuery(
  runtime: Runtime,
  address: number,
  start: Point,
  goal: Goal,
  flags: number,
  options: TripOptions,
) {
  runtime.clear(address, AstarQuery.SIZE);
  setPoint(runtime, address + AstarQuery.start, start);
  if (Array.isArray(goal)) {
    runtime.setU32(address + AstarQuery.flags, flags | Flag.GOAL_LIST);
    runtime.setU32(address + AstarQuery.goals, putPoints(runtime, goal));
    runtime.setU32(address + AstarQuery.goal_count, goal.length);
  } else {
    runtime.setU32(address + AstarQuery.flags, flags);
    setPoint(runtime, address + AstarQuery.goal, goal as Point);
  }
  setTrip(runtime, address, AstarQuery, options);
  return address;
}

/** @internal */
export function putQuery(runtime: Runtime, start: Point, goal: Goal, flags: number, options: TripOptions) {
  return setQuery(runtime, runtime.allocate(AstarQuery.SIZE), start, goal, flags, options);
}

/** @internal */
export function putRouteQuery(runtime: Runtime, start: Position, goal: Position, flags: number, options: RouteOptions) {
  const address = runtime.struct(AstarRouteQuery.SIZE);
  runtime.setU32(address + AstarRouteQuery.flags, flags);
  setPosition(runtime, address + AstarRouteQuery.start, start);
  setPosition(runtime, address + AstarRouteQuery.goal, goal);
  runtime.setF64(address + AstarRouteQuery.radius, real(options.radius ?? 0));
  setTrip(runtime, address, AstarRouteQuery, options);
  return address;
}

/** @internal */
export function putFieldQuery(runtime: Runtime, source: Goal, options: FieldOptions) {
  const sources = Array.isArray(source) ? source : [source];
  const address = runtime.struct(AstarFieldQuery.SIZE);
  runtime.setU32(address + AstarFieldQuery.flags, flagsOf(options, FIELD));
  runtime.setU32(address + AstarFieldQuery.sources, putPoints(runtime, sources));
  runtime.setU32(address + AstarFieldQuery.source_count, sources.length);
  if (options.sourceCosts) {
    if (lengthOf(options.sourceCosts) !== sources.length)
      throw new RangeError("sourceCosts needs one cost for each source");
    runtime.setU32(address + AstarFieldQuery.source_costs, putWords(runtime, options.sourceCosts));
  }
  setShared(runtime, address, AstarFieldQuery, options);
  return address;
}
