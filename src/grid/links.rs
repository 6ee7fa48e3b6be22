//! Directed extra steps: teleporters, stairs, wrap-around.

use super::{Bits, Cell, Cost, STRAIGHT};
use crate::memory::heap_bytes;
use crate::{Error, Result};

/// The most links that a grid may have: enough to wrap the largest map around in every direction.
pub const MAX_LINKS: usize = 1 << 17;
/// The highest cost of a link.
pub const MAX_LINK_COST: u32 = 65_535;

/// A link as seen from one of its ends.
#[derive(Clone, Copy)]
struct End {
    here: u32,
    there: u32,
    cost: u32,
}

/// Sorted by their ends, so that the order in which links were set never shows.
#[derive(Default)]
pub struct Links {
    leaving: Vec<End>,
    arriving: Vec<End>,
    ends: Bits,
}
heap_bytes!(Links: leaving, arriving, ends);

impl Links {
    pub fn len(&self) -> usize {
        self.leaving.len()
    }

    pub fn is_empty(&self) -> bool {
        self.leaving.is_empty()
    }

    #[inline]
    pub fn touch(&self, cell: Cell) -> bool {
        self.ends.get(cell)
    }

    /// Every link's entrance, exit and cost.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, Cell, Cost)> {
        self.leaving.iter().map(|end| (end.here as Cell, end.there as Cell, Cost::from(end.cost) * STRAIGHT))
    }

    /// The far ends and costs of the links that leave `cell`, or with `backward` of those that arrive there.
    pub fn at(&self, cell: Cell, backward: bool) -> impl Iterator<Item = (Cell, Cost)> {
        self.ends_at(cell, backward).iter().map(|end| (end.there as Cell, Cost::from(end.cost) * STRAIGHT))
    }

    /// The exit of one of the links that leave `cell`.
    pub fn exit(&self, cell: Cell, index: usize) -> Option<Cell> {
        self.ends_at(cell, false).get(index).map(|end| end.there as Cell)
    }

    #[inline]
    fn ends_at(&self, cell: Cell, backward: bool) -> &[End] {
        if self.touch(cell) { self.look_up(cell, backward) } else { &[] }
    }

    fn look_up(&self, cell: Cell, backward: bool) -> &[End] {
        let ends = if backward { &self.arriving } else { &self.leaving };
        &ends[ends.partition_point(|end| (end.here as Cell) < cell)
            ..ends.partition_point(|end| end.here as Cell <= cell)]
    }

    pub fn cost(&self, from: Cell, to: Cell) -> Option<Cost> {
        find(&self.leaving, from, to).ok().map(|index| Cost::from(self.leaving[index].cost) * STRAIGHT)
    }

    /// Adds a link, changes its cost or, with `None`, removes it. Tells whether anything changed.
    pub fn set(&mut self, from: Cell, to: Cell, cost: Option<u32>, cell_count: usize) -> Result<bool> {
        let old = self.cost(from, to);
        if old == cost.map(|cost| Cost::from(cost) * STRAIGHT) {
            return Ok(false);
        }
        if cost > Some(MAX_LINK_COST) || old.is_none() && self.len() == MAX_LINKS {
            return Err(Error::TooLarge);
        }
        if old.is_none() {
            self.ends.ensure(cell_count)?;
            self.leaving.try_reserve(1)?;
            self.arriving.try_reserve(1)?;
        }
        for (ends, here, there) in [(&mut self.leaving, from, to), (&mut self.arriving, to, from)] {
            match (find(ends, here, there), cost) {
                (Ok(index), Some(cost)) => ends[index].cost = cost,
                (Ok(index) | Err(index), None) => drop(ends.remove(index)),
                (Err(index), Some(cost)) => ends.insert(index, End { here: here as u32, there: there as u32, cost }),
            }
        }
        for cell in [from, to] {
            let used = |ends: &[End]| ends.binary_search_by_key(&cell, |end| end.here as Cell).is_ok();
            self.ends.set(cell, used(&self.leaving) || used(&self.arriving));
        }
        Ok(true)
    }
}

fn find(ends: &[End], here: Cell, there: Cell) -> std::result::Result<usize, usize> {
    ends.binary_search_by_key(&(here, there), |end| (end.here as Cell, end.there as Cell))
}
