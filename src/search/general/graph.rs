//! The ways out of a cell, as the general search follows them.

use super::{LINK, Labels};
use crate::grid::{Cell, Cost, DIAGONAL, Layer, STRAIGHT, View, directions};

pub trait Graph {
    /// The most ways that can leave one cell.
    fn fan_out(&self) -> usize;

    /// Calls `offer` with each cell that is cheaper to reach through `cell` than known, its new cost, and the way in.
    fn improve(&self, cell: Cell, cost: Cost, labels: &mut Labels, offer: impl FnMut(&mut Labels, Cell, Cost, usize));
}

/// Any view, along its steps or against them.
pub struct Detailed<'a> {
    pub view: View<'a>,
    pub backward: bool,
}

impl Graph for Detailed<'_> {
    fn fan_out(&self) -> usize {
        8 + self.view.links.len()
    }

    #[inline]
    fn improve(
        &self,
        cell: Cell,
        cost: Cost,
        labels: &mut Labels,
        mut offer: impl FnMut(&mut Labels, Cell, Cost, usize),
    ) {
        let Self { view, backward } = *self;
        let offsets = view.layer.lattice.offsets(cell);
        let step = |direction: usize| {
            let next = cell.wrapping_add_signed(offsets[direction]);
            (next, cost + view.entry_cost(if backward { cell } else { next }, direction))
        };
        let steps = if backward { view.steps_into(cell) } else { view.steps_from(cell) };
        for direction in directions(steps & improved::<8>(labels, step)) {
            let (next, cost) = step(direction);
            offer(labels, next, cost, direction);
        }
        for (next, link_cost) in view.open_links(cell, backward) {
            if labels.is_improved(next, cost + link_cost) {
                offer(labels, next, cost + link_cost, LINK);
            }
        }
    }
}

/// A [plain](View::is_plain) view whose rule uses only the first `DIRECTIONS`.
pub struct Plain<'a, const DIRECTIONS: usize> {
    layer: &'a Layer,
    backward: bool,
}

impl<'a, const DIRECTIONS: usize> Plain<'a, DIRECTIONS> {
    pub fn new(layer: &'a Layer, backward: bool) -> Self {
        Self { layer, backward }
    }
}

impl<const DIRECTIONS: usize> Graph for Plain<'_, DIRECTIONS> {
    fn fan_out(&self) -> usize {
        DIRECTIONS
    }

    #[inline]
    fn improve(
        &self,
        cell: Cell,
        cost: Cost,
        labels: &mut Labels,
        mut offer: impl FnMut(&mut Labels, Cell, Cost, usize),
    ) {
        let Self { layer, backward } = *self;
        let step = |direction: usize| {
            let next = cell.wrapping_add_signed(layer.lattice.square_offsets()[direction]);
            let price = if backward { layer.costs[cell].max(1) } else { layer.costs[next] };
            (next, cost + Cost::from(price) * if direction < 4 { STRAIGHT } else { DIAGONAL })
        };
        for direction in directions(layer.unfenced_steps(cell) & improved::<DIRECTIONS>(labels, step)) {
            let (next, cost) = step(direction);
            offer(labels, next, cost, direction);
        }
    }
}

/// Compares every neighbour, legal or not, because a branch on each would often be mispredicted.
#[inline]
pub fn improved<const DIRECTIONS: usize>(labels: &Labels, step: impl Fn(usize) -> (Cell, Cost)) -> u8 {
    let mut mask = 0;
    for direction in 0..DIRECTIONS {
        let (next, cost) = step(direction);
        mask |= u8::from(labels.is_improved(next, cost)) << direction;
    }
    mask
}
