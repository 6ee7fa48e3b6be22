//! Which of several shortest paths with diagonal steps is *the* path: the one of the least rank.
//!
//! A rank is a sum over the steps, so every part of that path is again the path between its own ends. Its high half
//! grows whenever a straight step is moved before a diagonal one, so JPS always meets the path. Its low half is the area
//! that the path sweeps out. Two shortest paths enclose some area from where they part to where they meet, so on even
//! ground only one has the least rank. It follows from the map alone, and [hub labels](super::hubs) find it too.

use crate::grid::{Cell, Cost, DIAGONAL, Direction, STRAIGHT, Shape};

pub type Rank = i128;

/// A cell's padded column and row.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Position(u16, u16);

impl Position {
    #[inline]
    pub fn of(shape: &Shape, cell: Cell) -> Self {
        let (column, row) = shape.split(cell);
        Self(column as u16, row as u16)
    }

    #[inline]
    pub fn cell(self, shape: &Shape) -> Cell {
        usize::from(self.1) * shape.stride + usize::from(self.0)
    }

    /// The diagonal steps and then the straight ones that lead to `other` over open ground.
    #[inline]
    pub fn legs_to(self, other: Self) -> [(Direction, usize); 2] {
        let (across, down) = (self.0.abs_diff(other.0), self.1.abs_diff(other.1));
        let (is_right, is_down) = (usize::from(other.0 > self.0), usize::from(other.1 > self.1));
        let straight = if across > down { 1 + 2 * is_right } else { 2 - 2 * is_down };
        [([5, 4, 6, 7][2 * is_right + is_down], across.min(down).into()), (straight, across.abs_diff(down).into())]
    }

    /// The length of [those legs](Self::legs_to).
    #[inline]
    pub fn length_to(self, other: Self) -> u32 {
        let (across, down) = (Cost::from(self.0.abs_diff(other.0)), Cost::from(self.1.abs_diff(other.1)));
        (across.max(down) * STRAIGHT + across.min(down) * (DIAGONAL - STRAIGHT)) as u32
    }

    /// The rank of [those legs](Self::legs_to).
    #[inline]
    pub fn rank_to(self, other: Self) -> Rank {
        let [from, to] = [self, other].map(|at| (i64::from(at.0), i64::from(at.1)));
        let steps = (to.0 - from.0).abs().min((to.1 - from.1).abs());
        let bend = (from.0 + steps * (to.0 - from.0).signum(), from.1 + steps * (to.1 - from.1).signum());
        let lateness = bend.0.pow(2) + bend.1.pow(2) - from.0.pow(2) - from.1.pow(2);
        let area = (from.0 - to.0) * bend.1 - (from.1 - to.1) * bend.0;
        (Rank::from(lateness) << 64) + Rank::from(area)
    }
}
