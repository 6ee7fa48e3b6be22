//! The constants and structs of the C ABI.

use super::AstarGrid;

/// Square cells, no diagonal steps. The default.
pub const ASTAR_MOVES_4: i32 = 0;
/// Square cells; a diagonal step needs both cells beside it open. It costs sqrt(2) times as much.
pub const ASTAR_MOVES_8: i32 = 1;
/// Square cells; a diagonal step needs one of the cells beside it open.
pub const ASTAR_MOVES_8_CUT_CORNERS: i32 = 2;
/// Square cells; a diagonal step may pass between two walls.
pub const ASTAR_MOVES_8_SQUEEZE: i32 = 3;
/// Hexagons, with six neighbours at one step each; odd rows are shifted right (Tiled: axis Y, index odd).
/// Odd and even refer to a cell's own coordinate, wherever the bounds begin.
pub const ASTAR_MOVES_HEX_ODD_ROWS: i32 = 4;
/// Hexagons; even rows are shifted right.
pub const ASTAR_MOVES_HEX_EVEN_ROWS: i32 = 5;
/// Hexagons; odd columns are shifted down (Tiled: axis X, index odd).
pub const ASTAR_MOVES_HEX_ODD_COLUMNS: i32 = 6;
/// Hexagons; even columns are shifted down.
pub const ASTAR_MOVES_HEX_EVEN_COLUMNS: i32 = 7;
/// Staggered isometric diamonds, left through their four edges; odd rows are shifted right.
pub const ASTAR_MOVES_STAGGERED_ODD_ROWS: i32 = 8;
/// Staggered diamonds by edges; even rows are shifted right.
pub const ASTAR_MOVES_STAGGERED_EVEN_ROWS: i32 = 9;
/// Staggered diamonds by edges; odd columns are shifted down.
pub const ASTAR_MOVES_STAGGERED_ODD_COLUMNS: i32 = 10;
/// Staggered diamonds by edges; even columns are shifted down.
pub const ASTAR_MOVES_STAGGERED_EVEN_COLUMNS: i32 = 11;
/// Staggered diamonds, also left through a corner, at sqrt(2) times the cost, if both cells beside it are open;
/// odd rows are shifted right.
pub const ASTAR_MOVES_STAGGERED_8_ODD_ROWS: i32 = 12;
/// Staggered diamonds by edges and corners; even rows are shifted right.
pub const ASTAR_MOVES_STAGGERED_8_EVEN_ROWS: i32 = 13;
/// Staggered diamonds by edges and corners; odd columns are shifted down.
pub const ASTAR_MOVES_STAGGERED_8_ODD_COLUMNS: i32 = 14;
/// Staggered diamonds by edges and corners; even columns are shifted down.
pub const ASTAR_MOVES_STAGGERED_8_EVEN_COLUMNS: i32 = 15;

/// Flag: return only the ends, the cells where the path turns, and both ends of any link or step round the world.
pub const ASTAR_WAYPOINTS: u32 = 1;
/// Flag: if the goal is blocked, cut off, off the map or past the cost limit, go to the reachable cell whose centre is
/// closest to it in a straight line (the cheapest of equals), and return ASTAR_PARTIAL.
/// For a large unit, the distance counts from the closest cell of its body.
pub const ASTAR_NEAREST: u32 = 2;
/// Flag: return waypoints joined by straight lines at any angle. The lines cross no wall, keep to ground as cheap as
/// that of the steps, and cost no more than the steps. They need not be the shortest such lines.
pub const ASTAR_SMOOTH: u32 = 4;
/// Flag: fill in the status, count and cost, and write no points.
pub const ASTAR_COST_ONLY: u32 = 8;
/// Flag: max_cost applies. It has a margin of 1e-6 of its value, so a limit computed in single precision works.
pub const ASTAR_LIMIT_COST: u32 = 16;
/// Flag: the path may end on a goal that is a wall or blocked, to attack or open it. Entering a wall costs 1.
/// A large unit that cannot stand at the goal ends where its body first covers it; its last step may enter anything.
pub const ASTAR_ALLOW_BLOCKED_GOAL: u32 = 32;
/// Flag, for stepped searches only: use no estimate, to show blind search beside A*.
pub const ASTAR_BLIND: u32 = 64;
/// Flag, for fields only: count the cost of leaving the sources (where can this unit move), not of reaching them.
pub const ASTAR_FROM_SOURCES: u32 = 128;
/// Flag: stop, with ASTAR_OK, at the cheapest place from which a cell of the unit's body is within range of a goal.
/// The goal may be a wall.
pub const ASTAR_IN_RANGE: u32 = 256;
/// Flag: a unit that stands in a wall walks out by the fewest steps. Among such ways it takes the best for its goal.
/// A step within the wall costs as on ground of cost 1. Fences and closed edges hold there too.
pub const ASTAR_ALLOW_BLOCKED_START: u32 = 512;
/// Flag: use the list of goals even if it is empty, which gives ASTAR_NO_PATH. The single goal is not read.
pub const ASTAR_GOAL_LIST: u32 = 1024;
/// Flag, for fields only: the sources are threats, and the field leads away from them, out through a door rather than
/// into a corner, and never through a threat. It holds the cells that a threat can reach, within max_cost if that applies.
/// Elsewhere a unit is safe already. The lower a cell's cost, the safer it is.
pub const ASTAR_FLEE: u32 = 2048;

/// Wrap: the left and the right side of the map are neighbours.
pub const ASTAR_WRAP_X: u32 = 1;
/// Wrap: the top and the bottom of the map, or of each floor, are neighbours.
pub const ASTAR_WRAP_Y: u32 = 2;

/// The cost of an edge that cannot be crossed.
pub const ASTAR_EDGE_CLOSED: u8 = 255;

/// Exit: towards +y. Exits name directions as seen on the screen, on hex and staggered maps too.
pub const ASTAR_EXIT_DOWN: u8 = 1;
/// Exit: towards -x.
pub const ASTAR_EXIT_LEFT: u8 = 2;
/// Exit: towards -y.
pub const ASTAR_EXIT_UP: u8 = 4;
/// Exit: towards +x.
pub const ASTAR_EXIT_RIGHT: u8 = 8;
/// Exit: between down and left.
pub const ASTAR_EXIT_DOWN_LEFT: u8 = 16;
/// Exit: between up and left.
pub const ASTAR_EXIT_UP_LEFT: u8 = 32;
/// Exit: between up and right.
pub const ASTAR_EXIT_UP_RIGHT: u8 = 64;
/// Exit: between down and right.
pub const ASTAR_EXIT_DOWN_RIGHT: u8 = 128;
/// Every exit, as on a new grid.
pub const ASTAR_EXIT_ALL: u8 = 255;

/// A cell's position. "Down" is +y.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct AstarPoint {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

/// A rectangle of cells. Arrays over it run row by row from (x, y).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct AstarRect {
    /// The first column, which may be negative.
    pub x: i32,
    /// The first row, which may be negative.
    pub y: i32,
    /// The number of columns; at least 1.
    pub width: i32,
    /// The number of rows; at least 1.
    pub height: i32,
}

/// How one kind of unit moves. Make it with astar_rules().
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct AstarRules {
    /// sizeof(AstarRules); at least 8.
    pub struct_size: u32,
    /// One of ASTAR_MOVES_*.
    pub moves: i32,
    /// The side of the unit's square footprint, up to 64 cells; 0 means 1. Square maps only.
    /// Its position is its top left cell. It pays for the dearest cell under it, and needs the exit of every one.
    /// It cannot stand across a fence.
    pub agent_size: u32,
    /// Must be 0.
    pub reserved: u32,
    /// 256 costs, by cell value; 0 cannot be entered. NULL: the value itself.
    pub costs: *const u8,
    /// 256 extra costs of crossing, by edge value; ASTAR_EDGE_CLOSED cannot be crossed. NULL: the value itself.
    pub edge_costs: *const u8,
    /// How many straight steps a diagonal one costs, from 1 to 2; 0 means sqrt(2). Only for moves that have diagonals.
    pub diagonal_cost: f64,
    /// ASTAR_WRAP_X and ASTAR_WRAP_Y, combined with |. It belongs to the map, so a shared handle inherits it.
    /// On a hex or staggered map, an even number of the shifted rows or columns must lie round the world.
    pub wrap: u32,
    /// Unless it is 0, the rows are floors of this height, joined by links only. The map's height is a multiple of it.
    /// A shared handle inherits it too.
    pub floor_height: u32,
}

/// An extra cost for each step into a cell. Those of one cell add up, to at most 65535.
/// A large unit pays the highest under its body.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct AstarPenalty {
    /// The cell. One off the map is left out.
    pub point: AstarPoint,
    /// Up to 65535.
    pub cost: u32,
}

/// A legal step or link.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct AstarStep {
    /// Where it leads.
    pub point: AstarPoint,
    /// What it costs.
    pub cost: f64,
}

/// A link, as it was set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct AstarLink {
    /// Where it begins.
    pub from: AstarPoint,
    /// Where it ends.
    pub to: AstarPoint,
    /// What it costs.
    pub cost: u32,
    /// Its edge value.
    pub edge: u32,
}

/// A request for a path. Make it with astar_query().
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct AstarQuery {
    /// sizeof(AstarQuery); at least 24.
    pub struct_size: u32,
    /// Flags, combined with |.
    pub flags: u32,
    /// Where the path begins.
    pub start: AstarPoint,
    /// Where it ends, unless ASTAR_GOAL_LIST is set or goal_count is above 0.
    pub goal: AstarPoint,
    /// With ASTAR_LIMIT_COST, the most that the path may cost, inclusive; 0 or more.
    pub max_cost: f64,
    /// The length of goals.
    pub goal_count: u32,
    /// The length of blocked.
    pub blocked_count: u32,
    /// Several goals in place of goal. The cheapest to reach wins, and those off the map are left out.
    /// Set ASTAR_GOAL_LIST with them.
    pub goals: *const AstarPoint,
    /// Cells that are walls for this query only. Those off the map or under the unit at start are left out.
    pub blocked: *const AstarPoint,
    /// With ASTAR_IN_RANGE; 0 or more. It is measured as the cost of the way across open ground of cost 1.
    pub range: f64,
    /// The length of penalties.
    pub penalty_count: u32,
    /// Must be 0.
    pub reserved: u32,
    /// Cells that cost more for this query only.
    pub penalties: *const AstarPenalty,
    /// With ASTAR_IN_RANGE: the end must also see the goal, on this handle of the same map. NULL: it need not.
    pub sight: *const AstarGrid,
}

/// The answer to a query, apart from its points. Make it with astar_path_info().
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct AstarPathInfo {
    /// sizeof(AstarPathInfo); at least 16. The caller sets it.
    pub struct_size: u32,
    /// The number of points, both ends included; 0 without a path.
    pub point_count: u32,
    /// The sum of the steps' costs; 0 without a path.
    pub cost: f64,
    /// Which of the query's goals the path leads to, or closest to.
    pub goal_index: u32,
    /// The query's status.
    pub status: i32,
    /// Where the path begins in the buffer of astar_find_paths.
    pub offset: u64,
}

/// A request for a field. Make it with astar_field_query().
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct AstarFieldQuery {
    /// sizeof(AstarFieldQuery); at least 40, or 32 where pointers have 32 bits.
    pub struct_size: u32,
    /// ASTAR_LIMIT_COST, and one of ASTAR_FROM_SOURCES, ASTAR_ALLOW_BLOCKED_GOAL and ASTAR_FLEE.
    pub flags: u32,
    /// With ASTAR_LIMIT_COST, cells that cost more are left out.
    pub max_cost: f64,
    /// The length of sources.
    pub source_count: u32,
    /// The length of blocked.
    pub blocked_count: u32,
    /// The cells that costs are counted to, or from. Those that are blocked or off the map are left out.
    pub sources: *const AstarPoint,
    /// Cells that are walls for this field only. Those off the map are left out, and with ASTAR_FROM_SOURCES those
    /// under a unit at a source.
    pub blocked: *const AstarPoint,
    /// The length of penalties.
    pub penalty_count: u32,
    /// Must be 0.
    pub reserved: u32,
    /// Cells that cost more for this field only.
    pub penalties: *const AstarPenalty,
    /// A cost to start from for each source, up to 65535. NULL: 0 for all.
    pub source_costs: *const u32,
}

/// What a stepped search knows of one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct AstarSearchNode {
    /// The cell.
    pub point: AstarPoint,
    /// The cell before it on the best way so far. The start is its own parent.
    pub parent: AstarPoint,
    /// g + h.
    pub f: f64,
    /// The cost from the start.
    pub g: f64,
    /// The estimate of the cost that remains.
    pub h: f64,
}

/// How to bake. Make it with astar_bake_options().
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct AstarBakeOptions {
    /// sizeof(AstarBakeOptions); at least 16.
    pub struct_size: u32,
    /// Must be 0.
    pub reserved: u32,
    /// The most bytes that the finished bake may keep. 0: 48 for each cell.
    pub memory_limit: u64,
}
