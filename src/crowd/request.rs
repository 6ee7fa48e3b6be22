//! What a caller tells a crowd, and what it answers.

use crate::{Outcome, Point, Position};

/// The most units that a crowd may have.
pub const MAX_UNITS: usize = 1 << 16;
/// The most kinds of unit that a crowd may have.
pub const MAX_KINDS: usize = 32;

/// How the units of a crowd move. The numbers are those of the C ABI.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CrowdMode {
    /// Round bodies that move at any angle, on square maps.
    #[default]
    Free = 0,
    /// One unit to a cell, from centre to centre, under any move rule.
    Tiles = 1,
}

/// Names a unit. It is never 0, and never given twice.
pub type UnitId = u32;

/// A new unit.
#[derive(Clone, Copy, Debug, Default)]
pub struct Unit {
    /// The centre of its body.
    pub position: Position,
    /// In cells a tick on ground of cost 1, from 1/4096 to 1; 0 means 0.1.
    pub speed: f64,
    /// From 1/16 to half of its kind's size; 0 means 0.4 of the size. On tiles it has no effect.
    pub radius: f64,
    /// Only units of one team push each other.
    pub team: u32,
    /// 0 for the crowd's own grid, or what [`Crowd::add_kind`](crate::Crowd::add_kind) gave.
    pub kind: u32,
}

impl Unit {
    /// A unit of team 0 and kind 0.
    pub fn new(position: impl Into<Position>, speed: f64, radius: f64) -> Self {
        Self { position: position.into(), speed, radius, team: 0, kind: 0 }
    }
}

/// What units are to do, in place of what they were doing.
#[derive(Clone, Copy, Debug)]
pub enum Order {
    /// Go to a place. A unit that is ordered alone goes to the goal itself, and a group settles around it.
    Go {
        /// Where the unit's centre is to be. It may lie in a wall.
        goal: Position,
        /// Unless it is 0, a unit rests as soon as it is this near.
        range: f64,
    },
    /// Stay within range of another unit, wherever that goes, until it is removed.
    Follow {
        /// The other unit.
        target: UnitId,
        /// From centre to centre. Touching is always near enough.
        range: f64,
    },
    /// Stand, but step aside for others.
    Stop,
    /// Stand, and never be pushed.
    Hold,
}

impl Order {
    /// The order to go all the way to `goal`.
    pub fn to(goal: impl Into<Position>) -> Self {
        Self::Go { goal: goal.into(), range: 0.0 }
    }
}

/// Where a unit is, and how it fares.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct UnitState {
    /// `InProgress` under way, `Found` at rest, and `Partial` at rest as near as it could get.
    pub status: Outcome,
    /// The centre of its body.
    pub position: Position,
    /// How far it walked or was pushed in the last tick.
    pub velocity: Position,
    /// The cell that it stands on or is leaving; for a large unit the top left one.
    pub cell: Point,
    /// On tiles, the cell that it is entering. Else `cell`.
    pub next: Point,
    /// How much of the way from `cell` to `next` lies behind it, from 0 to 1.
    pub progress: f64,
}
