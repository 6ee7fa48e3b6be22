//! The steps that lie ahead of a unit.

use super::board::Board;
use super::tuning::PATH_STEPS;
use crate::grid::{Cell, Direction};

/// The way of a step that takes a link.
pub const LINK: usize = 8;

/// ```text
///  31        30..27   26..0
///  detour    way      the cell that it enters
/// ```
#[derive(Clone, Copy, Default)]
pub struct Step(u32);

impl Step {
    pub fn new(cell: Cell, way: Direction, is_detour: bool) -> Self {
        Self(cell as u32 | (way as u32) << 27 | u32::from(is_detour) << 31)
    }

    pub fn cell(self) -> Cell {
        (self.0 & ((1 << 27) - 1)) as Cell
    }

    /// A direction, or [`LINK`].
    pub fn way(self) -> Direction {
        (self.0 >> 27 & 15) as Direction
    }

    /// Whether it was planned with an eye on the other units. Only such steps count as traffic.
    pub fn is_detour(self) -> bool {
        self.0 >> 31 != 0
    }
}

/// A stack, with the next step on top. Each change is also made to the board's traffic.
#[derive(Clone, Copy)]
pub struct Path {
    length: usize,
    /// Whether it leads all the way to the unit's seat.
    pub is_whole: bool,
    steps: [Step; PATH_STEPS],
}

impl Path {
    pub const EMPTY: Self = Self { length: 0, is_whole: false, steps: [Step(0); PATH_STEPS] };

    pub fn len(&self) -> usize {
        self.length
    }

    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    /// The step after so many others.
    #[inline]
    pub fn get(&self, ahead: usize) -> Option<Step> {
        self.steps.get(self.length.checked_sub(ahead + 1)?).copied()
    }

    /// From the next step on.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Step> + ExactSizeIterator {
        self.steps[..self.length].iter().rev().copied()
    }

    /// Puts a step before the others. A full path loses its far end.
    pub fn prepend(&mut self, step: Step, board: &mut Board) {
        if self.length == PATH_STEPS {
            let lost = PATH_STEPS / 8;
            self.steps[..lost].iter().for_each(|&step| board.count(step, -1));
            self.steps.copy_within(lost.., 0);
            (self.length, self.is_whole) = (PATH_STEPS - lost, false);
        }
        board.count(step, 1);
        self.steps[self.length] = step;
        self.length += 1;
    }

    /// Drops the next steps.
    #[inline]
    pub fn skip(&mut self, count: usize, board: &mut Board) {
        let rest = self.length.saturating_sub(count);
        self.steps[rest..self.length].iter().for_each(|&step| board.count(step, -1));
        self.length = rest;
    }

    pub fn clear(&mut self, board: &mut Board) {
        self.skip(self.length, board);
        self.is_whole = false;
    }
}
