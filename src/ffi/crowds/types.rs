//! The structs and constants of crowds.

use std::sync::RwLock;

use crate::Crowd;
use crate::ffi::{AstarPoint, AstarPosition, AstarStatus};

/// Units that find their own way, and make way for each other. The same calls move it the same way on every platform.
pub struct AstarCrowd(pub(super) RwLock<Crowd>);

/// Round bodies that move at any angle, on square maps.
pub const ASTAR_CROWD_FREE: i32 = 0;
/// One unit to a cell, from centre to centre, under any move rule.
pub const ASTAR_CROWD_TILES: i32 = 1;

/// The most units that a crowd may have.
pub const ASTAR_MAX_UNITS: u32 = 65536;

/// Stand, but step aside for others.
pub const ASTAR_ORDER_STOP: u32 = 1;
/// Stand, and never be pushed.
pub const ASTAR_ORDER_HOLD: u32 = 2;
/// Stay within range of the target, wherever that goes, until it is removed. Touching is always near enough.
pub const ASTAR_ORDER_FOLLOW: u32 = 4;

/// What kind of crowd to create.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct AstarCrowdOptions {
    /// sizeof(AstarCrowdOptions)
    pub struct_size: u32,
    /// ASTAR_CROWD_*
    pub mode: i32,
}

/// A new unit.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct AstarUnit {
    /// sizeof(AstarUnit)
    pub struct_size: u32,
    /// 0.
    pub flags: u32,
    /// The centre of its body.
    pub position: AstarPosition,
    /// In cells a tick on ground of cost 1, from 1/4096 to 1; 0 means 0.1.
    pub speed: f64,
    /// From 1/16 to half of its kind's agent_size; 0 means 0.4 of that size. On tiles it has no effect.
    pub radius: f64,
    /// Only units of one team push each other.
    pub team: u32,
    /// 0 for the crowd's own grid, or what astar_crowd_add_kind gave.
    pub kind: u32,
}

/// What units are to do, in place of what they were doing.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct AstarOrder {
    /// sizeof(AstarOrder)
    pub struct_size: u32,
    /// At most one ASTAR_ORDER_*. With none, the units go to the goal.
    pub flags: u32,
    /// Where a unit's centre is to be. It may lie in a wall.
    pub goal: AstarPosition,
    /// Unless it is 0, a unit rests as soon as its centre is this near to the goal, or to the target's.
    pub range: f64,
    /// With ASTAR_ORDER_FOLLOW: the id of another unit.
    pub target: u32,
    /// 0.
    pub reserved: u32,
}

/// Where a unit is, and how it fares.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct AstarUnitState {
    /// sizeof(AstarUnitState)
    pub struct_size: u32,
    /// ASTAR_IN_PROGRESS under way, ASTAR_OK at rest, and ASTAR_PARTIAL at rest as near as it could get.
    pub status: AstarStatus,
    /// The centre of its body.
    pub position: AstarPosition,
    /// How far it walked or was pushed in the last tick.
    pub velocity: AstarPosition,
    /// The cell that it stands on or is leaving; for a large unit the top left one.
    pub cell: AstarPoint,
    /// On tiles, the cell that it is entering. Else the same as cell.
    pub next: AstarPoint,
    /// How much of the way from cell to next lies behind it, from 0 to 1.
    pub progress: f64,
}
