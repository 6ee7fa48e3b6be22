// Everything but `load`, which each entry has in its own way.
export { Crowd, type CrowdMode, type UnitOptions, type Units } from "./crowd.js";
export { Field } from "./field.js";
export { Grid } from "./grid.js";
export { Library } from "./library.js";
export { hasSimd, type Source } from "./load.js";
export { EDGE_CLOSED, ErrorCode, Exit, MAX_UNITS, Status } from "./native/abi.js";
export { AstarError, type Instance } from "./native/runtime.js";
export type { FieldOptions, Goal, PathOptions, Query, RouteOptions, SearchOptions } from "./queries.js";
export type { CostTable, Moves, Rules } from "./rules.js";
export { Search } from "./search.js";
export { UnitStates } from "./states.js";
export { type CreatorMap, fromCreator } from "./tiles/creator.js";
export { TileLayout, type TileShape, type Vector } from "./tiles/layout.js";
export { fromPhaser, type PhaserMap } from "./tiles/phaser.js";
export { TileGrid, type TileOptions } from "./tiles/tile-grid.js";
export type { Area, Link, Path, Point, PointCost, Position, Rect, SearchNode, Stop } from "./values.js";
