//! The steps that lie ahead of a unit.

use super::board::Board;
use super::tuning::PATH_STEPS;
use crate::Result;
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
pub struct Path {
    /// A copy of the top step. Most ticks need no other, and so never touch the stack.
    next: Step,
    /// Whether it leads all the way to the unit's seat.
    pub is_whole: bool,
    steps: Vec<Step>,
}

impl Path {
    pub fn new() -> Result<Self> {
        let mut steps = Vec::new();
        steps.try_reserve_exact(PATH_STEPS)?;
        Ok(Self { next: Step(0), is_whole: false, steps })
    }

    pub fn len(&self) -> usize {
        self.steps.len()
    }

    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    /// The step after so many others.
    #[inline]
    pub fn get(&self, ahead: usize) -> Option<Step> {
        let index = self.len().checked_sub(ahead + 1)?;
        Some(if ahead == 0 { self.next } else { self.steps[index] })
    }

    /// From the next step on.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Step> + ExactSizeIterator {
        self.steps.iter().rev().copied()
    }

    /// Puts a step before the others. A full path loses its far end.
    pub fn prepend(&mut self, step: Step, board: &mut Board) {
        if self.len() == PATH_STEPS {
            self.steps.drain(..PATH_STEPS / 8).for_each(|step| board.count(step, -1));
            self.is_whole = false;
        }
        board.count(step, 1);
        self.steps.push(step);
        self.next = step;
    }

    /// The same for several, which are in the order of walking.
    pub fn prepend_all(&mut self, steps: &[Step], board: &mut Board) {
        steps.iter().rev().for_each(|&step| self.prepend(step, board));
    }

    /// Copies as many of the next steps as fit, in the order of walking.
    pub fn copy_to<'a>(&self, room: &'a mut [Step]) -> &'a mut [Step] {
        room.iter_mut().zip(self.iter()).for_each(|(copy, step)| *copy = step);
        let count = room.len().min(self.len());
        &mut room[..count]
    }

    /// Drops the next steps.
    #[inline]
    pub fn skip(&mut self, count: usize, board: &mut Board) {
        let rest = self.len().saturating_sub(count);
        self.steps[rest..].iter().for_each(|&step| board.count(step, -1));
        self.steps.truncate(rest);
        self.next = self.steps.last().copied().unwrap_or_default();
    }

    pub fn clear(&mut self, board: &mut Board) {
        self.skip(self.len(), board);
        self.is_whole = false;
    }
}
