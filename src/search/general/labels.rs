//! What a search knows of each cell, forgotten in constant time.

use crate::Result;
use crate::grid::{Cell, Cost, Lattice, opposite};
use crate::memory::{Map, heap_bytes, zeroed};

/// How a cell was reached, where it was not by a step in one of the eight directions.
pub const LINK: usize = 8;
pub const ORIGIN: usize = 9;

const VIA: u64 = 15;
const CLOSED: u64 = 16;
const COST_SHIFT: u32 = 5;

/// Each slot holds `base` plus a label: the cost, a closed bit, and the way in.
/// A reset lifts `base` above all slots, after which an old one wraps around to a huge cost.
#[derive(Default)]
pub struct Labels {
    slots: Vec<u64>,
    base: u64,
    highest_cost: Cost,
    link_parents: Map<u32, u32>,
}
heap_bytes!(Labels: slots, link_parents);

impl Labels {
    #[inline(never)]
    pub fn reset(&mut self, cell_count: usize, link_count: usize) -> Result<()> {
        if self.slots.is_empty() {
            self.slots = zeroed(cell_count)?;
        }
        if self.base > 1 << 62 {
            self.slots.fill(0);
            self.base = 0;
        }
        self.base += (std::mem::take(&mut self.highest_cost) + 1) << COST_SHIFT;
        if link_count > 0 {
            self.link_parents.clear();
            self.link_parents.try_reserve(link_count + 1)?;
        }
        Ok(())
    }

    #[inline]
    fn label(&self, cell: Cell) -> u64 {
        self.slots[cell].wrapping_sub(self.base)
    }

    /// Whether `cost` is lower than any that the cell has.
    #[inline]
    pub fn is_improved(&self, cell: Cell, cost: Cost) -> bool {
        cost < self.label(cell) >> COST_SHIFT
    }

    /// The costs around a cell of a square map, by direction; huge where there is none.
    #[inline]
    pub fn around(&self, cell: Cell, stride: usize) -> impl Fn(usize) -> Cost {
        let slots = super::graph::Neighbours::of(&self.slots, cell, stride);
        move |direction| slots.get(direction).wrapping_sub(self.base) >> COST_SHIFT
    }

    /// [`Self::set`], unless the cell is known to cost no more. Tells whether it was set.
    #[inline]
    pub fn lower(&mut self, cell: Cell, cost: Cost, direction: usize) -> bool {
        let (old, new) = (self.label(cell), cost << COST_SHIFT | direction as u64);
        self.slots[cell] = self.base.wrapping_add(if cost < old >> COST_SHIFT { new } else { old });
        self.highest_cost = self.highest_cost.max(cost);
        cost < old >> COST_SHIFT
    }

    #[inline]
    pub fn set(&mut self, cell: Cell, cost: Cost, via: usize, parent: Cell) {
        self.slots[cell] = self.base + (cost << COST_SHIFT | via as u64);
        self.highest_cost = self.highest_cost.max(cost);
        if via == LINK {
            self.set_link_parent(cell, parent);
        }
    }

    #[cold]
    fn set_link_parent(&mut self, cell: Cell, parent: Cell) {
        self.link_parents.insert(cell as u32, parent as u32);
    }

    #[inline]
    pub fn cost(&self, cell: Cell) -> Option<Cost> {
        Some(self.label(cell)).filter(|label| label >> 63 == 0).map(|label| label >> COST_SHIFT)
    }

    /// The cost of a reached cell, unless it is closed.
    #[inline]
    pub fn open_cost(&self, cell: Cell) -> Option<Cost> {
        Some(self.label(cell)).filter(|label| label & CLOSED == 0).map(|label| label >> COST_SHIFT)
    }

    /// Closes a reached cell. Gives its cost, and whether it was open.
    #[inline]
    pub fn close(&mut self, cell: Cell) -> (Cost, bool) {
        let label = self.label(cell);
        self.slots[cell] |= CLOSED;
        (label >> COST_SHIFT, label & CLOSED == 0)
    }

    /// The way into a reached cell.
    #[inline]
    pub fn via(&self, cell: Cell) -> usize {
        (self.slots[cell] & VIA) as usize
    }

    /// The cell from which a reached cell was entered, and by which way. An origin is its own parent.
    #[inline]
    pub fn parent(&self, lattice: &Lattice, cell: Cell) -> (Cell, usize) {
        match self.via(cell) {
            ORIGIN => (cell, ORIGIN),
            LINK => (self.link_parents[&(cell as u32)] as Cell, LINK),
            direction => (lattice.neighbour(cell, opposite(direction & 7)), direction),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::UNLIMITED;

    #[test]
    fn no_label_outlives_a_reset_however_often_the_base_wraps() {
        let mut labels = Labels::default();
        for round in 0..500 {
            labels.reset(3, 0).unwrap();
            assert!((0..3).all(|cell| labels.cost(cell).is_none() && labels.is_improved(cell, UNLIMITED)));
            labels.set(round % 3, UNLIMITED, 0, 0);
            assert_eq!(labels.cost(round % 3), Some(UNLIMITED));
        }
    }
}
