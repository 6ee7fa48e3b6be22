import { AstarRules, MOVES, Wrap } from "./native/abi.js";
import { putBytes } from "./native/arguments.js";
import { choice, flagsOf, type Names, real, unsigned, whole } from "./native/checks.js";
import type { Runtime } from "./native/runtime.js";

/** The steps that a unit can take. */
export type Moves = 4 | 8 | keyof typeof MOVES;

/** Costs by value, such as `{ 2: 5, 3: 0 }`, or an array of them. A value that is not listed costs itself. */
export type CostTable = Readonly<Record<number, number>>;

/** How one kind of unit moves. */
export interface Rules {
  /** 4 unless it is given. */
  moves?: Moves;
  /** The side of the unit's square footprint, up to 64 cells. Its place is its top left cell. Square maps only. */
  agentSize?: number;
  /** The cost of entering, by cell value. 0 cannot be entered. */
  costs?: CostTable;
  /** The extra cost of crossing, by edge value. `EDGE_CLOSED` cannot be crossed. */
  edgeCosts?: CostTable;
  /** How many straight steps a diagonal one costs, from 1 to 2. √2 unless it is given. */
  diagonalCost?: number;
  /** The left and the right side are neighbours. A shared grid inherits this. */
  wrapX?: boolean;
  /** The top and the bottom are neighbours. A shared grid inherits this. */
  wrapY?: boolean;
  /** The rows are floors of this height, joined by links only. A shared grid inherits this. */
  floorHeight?: number;
}

const NAMES: Names<Rules> = {
  moves: 0,
  agentSize: 0,
  costs: 0,
  edgeCosts: 0,
  diagonalCost: 0,
  wrapX: Wrap.X,
  wrapY: Wrap.Y,
  floorHeight: 0,
};

/** @internal */
export function putRules(runtime: Runtime, rules: Rules): number {
  const address = runtime.struct(AstarRules.SIZE);
  runtime.setU32(address + AstarRules.wrap, flagsOf(rules, NAMES));
  runtime.setU32(address + AstarRules.moves, choice(rules.moves ?? 4, MOVES));
  runtime.setU32(address + AstarRules.agent_size, unsigned(rules.agentSize ?? 0));
  runtime.setF64(address + AstarRules.diagonal_cost, real(rules.diagonalCost ?? 0));
  runtime.setU32(address + AstarRules.floor_height, unsigned(rules.floorHeight ?? 0));
  if (rules.costs) runtime.setU32(address + AstarRules.costs, putTable(runtime, rules.costs));
  if (rules.edgeCosts) runtime.setU32(address + AstarRules.edge_costs, putTable(runtime, rules.edgeCosts));
  return address;
}

function putTable(runtime: Runtime, table: CostTable): number {
  const costs = Array.from({ length: 256 }, (_, value) => value);
  const entries = table instanceof Map ? Array.from(table) : Object.entries(table);
  for (const [value, cost] of entries) costs[whole(Number(value), 0, 255)] = cost;
  return putBytes(runtime, costs);
}
