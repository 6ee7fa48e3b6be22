//! The ways out of a cell, as the general search follows them.

use std::iter;

use super::Labels;
use crate::grid::{Cell, Cost, Direction, Layer, Moves, View};

pub trait Graph {
    /// The directions of the legal steps from `cell`.
    fn steps(&self, cell: Cell) -> u8;

    /// How far each neighbour is in the array.
    fn offsets(&self, cell: Cell) -> &[isize; 8];

    /// What a step costs, legal or not.
    fn length(&self, cell: Cell, direction: Direction, next: Cell) -> Cost;

    /// The far ends and costs of the links to follow from `cell`.
    fn links(&self, _cell: Cell) -> impl Iterator<Item = (Cell, Cost)> {
        iter::empty()
    }

    /// The most links that a search can follow.
    fn link_count(&self) -> usize {
        0
    }

    /// The directions in which a step from `cell` may be cheaper than any known way, legal or not.
    /// All are compared, because a branch on each would often be mispredicted.
    #[inline]
    fn gains(&self, cell: Cell, cost: Cost, labels: &Labels) -> u8 {
        let offsets = self.offsets(cell);
        (0..8).rev().fold(0, |mask, direction| {
            let next = cell.wrapping_add_signed(offsets[direction]);
            2 * mask + u8::from(labels.is_improved(next, cost + self.length(cell, direction, next)))
        })
    }
}

/// Any view, along its steps or against them.
pub struct Detailed<'a> {
    pub view: View<'a>,
    pub backward: bool,
}

impl Graph for Detailed<'_> {
    #[inline]
    fn steps(&self, cell: Cell) -> u8 {
        if self.backward { self.view.steps_into(cell) } else { self.view.steps_from(cell) }
    }

    #[inline]
    fn offsets(&self, cell: Cell) -> &[isize; 8] {
        self.view.layer.lattice.offsets(cell)
    }

    #[inline]
    fn length(&self, cell: Cell, direction: Direction, next: Cell) -> Cost {
        self.view.entry_cost(if self.backward { cell } else { next }, direction)
    }

    fn links(&self, cell: Cell) -> impl Iterator<Item = (Cell, Cost)> {
        self.view.open_links(cell, self.backward)
    }

    fn link_count(&self) -> usize {
        self.view.links.len()
    }
}

/// A "no" that is known at compile time, which makes a search a twelfth faster.
#[derive(Clone, Copy)]
pub struct Never;

impl From<Never> for bool {
    fn from(_: Never) -> Self {
        false
    }
}

/// A [plain](View::is_plain) view whose rule uses only the first `DIRECTIONS`.
pub struct Plain<'a, const DIRECTIONS: usize, Backward> {
    pub layer: &'a Layer,
    pub backward: Backward,
}

impl<const DIRECTIONS: usize, Backward: Copy + Into<bool>> Graph for Plain<'_, DIRECTIONS, Backward> {
    #[inline]
    fn steps(&self, cell: Cell) -> u8 {
        self.layer.unfenced_steps(cell)
    }

    #[inline]
    fn offsets(&self, _cell: Cell) -> &[isize; 8] {
        self.layer.lattice.square_offsets()
    }

    #[inline]
    fn length(&self, cell: Cell, direction: Direction, next: Cell) -> Cost {
        const LENGTHS: [Cost; 2] = [Moves::Eight.length(0), Moves::Eight.length(4)];
        let price = if self.backward.into() { self.layer.costs[cell].max(1) } else { self.layer.costs[next] };
        Cost::from(price) * LENGTHS[direction % DIRECTIONS / 4]
    }

    #[inline(always)]
    #[allow(clippy::inline_always, reason = "as a call it slows small searches by a tenth")]
    fn gains(&self, cell: Cell, cost: Cost, labels: &Labels) -> u8 {
        let stride = self.layer.lattice.shape.stride;
        let (prices, known) = (Neighbours::of(&self.layer.costs, cell, stride), labels.around(cell, stride));
        let mut mask = 0u32;
        for direction in (0..DIRECTIONS).rev() {
            let price = if self.backward.into() { self.layer.costs[cell].max(1) } else { *prices.get(direction) };
            mask = 2 * mask + u32::from(cost + Cost::from(price) * Moves::Eight.length(direction) < known(direction));
        }
        mask as u8
    }
}

/// The items around a cell of a square map, behind one bounds check.
pub struct Neighbours<'a, T> {
    rows: [&'a [T]; 3],
}

impl<'a, T> Neighbours<'a, T> {
    #[inline]
    pub fn of(plane: &'a [T], cell: Cell, stride: usize) -> Self {
        let stride = usize::from(stride as u16);
        let span = &plane[cell - stride - 1..][..2 * stride + 3];
        Self { rows: [&span[..3], &span[stride..stride + 3], &span[2 * stride..]] }
    }

    #[inline]
    pub fn get(&self, direction: Direction) -> &'a T {
        let (right, down) = Moves::Eight.vector(direction);
        &self.rows[(down + 1) as usize][(right + 1) as usize]
    }
}
