//! What the crowd notes on each cell: who is there, and who means to come. All of it follows from the units.

use bytemuck::Zeroable;

use super::path::{LINK, Step};
use super::table::Table;
use super::tuning::{CROSSING_COST, MOST_TRAFFIC_COST};
use crate::Result;
use crate::grid::{Cell, Direction, Shape};
use crate::memory::zeroed;

/// Each direction as a vector of length about 4.
const HEADINGS: [[i16; 2]; 8] = [[0, 4], [-4, 0], [0, -4], [4, 0], [-3, 3], [-3, -3], [3, -3], [3, 3]];

/// A unit's slot, or none.
#[derive(Clone, Copy, Default, PartialEq, Eq, Zeroable)]
pub struct Who(u32);

impl Who {
    pub const NOBODY: Self = Self(0);

    pub fn unit(slot: usize) -> Self {
        Self(slot as u32 + 1)
    }

    /// Becomes nobody if it is that unit.
    pub fn forget(&mut self, slot: usize) {
        if *self == Self::unit(slot) {
            *self = Self::NOBODY;
        }
    }

    pub fn slot(self) -> Option<usize> {
        (self.0 as usize).checked_sub(1)
    }
}

#[derive(Clone, Copy, Zeroable)]
pub struct Square {
    /// Who stands here, or on tiles is entering.
    pub holder: Who,
    /// On tiles, who is leaving. Else the first of all whose centres are here.
    pub other: Who,
    /// The number of the planned steps into the cell, and the sum of their headings.
    steps: i16,
    flow: [i16; 2],
}

pub type Board = Table<Square>;

impl Board {
    pub fn new(shape: &Shape) -> Result<Self> {
        zeroed(shape.length()).map(Table)
    }

    #[inline]
    pub fn row(&self, cells: std::ops::Range<Cell>) -> &[Square] {
        &self.0[cells]
    }

    /// Adds a step to the traffic, or with -1 takes it away.
    #[inline]
    pub fn count(&mut self, step: Step, sign: i16) {
        if step.is_detour() && step.way() != LINK {
            let (square, heading) = (&mut self[step.cell()], HEADINGS[step.way() % 8]);
            square.steps = square.steps.wrapping_add(sign);
            square.flow = [0, 1].map(|axis| square.flow[axis].wrapping_add(sign * heading[axis]));
        }
    }
}

impl Square {
    /// Each planned step counts 16 if it goes that way, and -16 if it goes the other.
    #[inline]
    fn flow_along(&self, way: Direction) -> i32 {
        let [x, y] = HEADINGS[way % 8];
        i32::from(x) * i32::from(self.flow[0]) + i32::from(y) * i32::from(self.flow[1])
    }

    /// How much of the traffic into the cell goes against a step, from 0 for none to 128 for all.
    #[inline]
    pub fn opposition(&self, way: Direction) -> i32 {
        64 - 4 * self.flow_along(way) / (i32::from(self.steps).max(0) + 1)
    }

    /// What the traffic adds to a step into the cell. The idea is from Chen et al., "Traffic Flow Optimisation for
    /// Lifelong Multi-Agent Path Finding" (2024): going against others is dear, so lanes form.
    #[inline]
    pub fn traffic_cost(&self, way: Direction) -> u32 {
        let against = (16 * i32::from(self.steps).max(0) - self.flow_along(way)).max(0) as u32;
        (against * CROSSING_COST / 16).min(MOST_TRAFFIC_COST)
    }
}
