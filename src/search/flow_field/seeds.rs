//! Where a field begins: at its open sources, and beside the blocked ones.

use crate::Result;
use crate::grid::{Cell, Cost, View};
use crate::memory::{Grow, heap_bytes, heap_sort};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Seed {
    pub cell: Cell,
    pub cost: Cost,
    /// Whether `next` is a blocked source. An open one goes before a free link into such a source.
    is_beside: bool,
    pub next: Cell,
}

#[derive(Default, PartialEq, Eq)]
pub struct Seeds {
    /// Sorted, one for a cell.
    list: Vec<Seed>,
    /// The places where a way may end although the unit cannot stand there, each with its cost. Sorted.
    blocked_ends: Vec<(Cell, Cost)>,
    /// How many of the sources lie on the map.
    pub source_count: usize,
    /// Whether a way may end at any of them.
    pub has_end: bool,
}
heap_bytes!(Seeds: list, blocked_ends);

impl Seeds {
    /// Each of the `sources` comes with its starting cost. No way ends at a blocked one that costs `bound` or more.
    pub fn set(
        &mut self,
        view: View,
        sources: &mut dyn Iterator<Item = (Cell, Cost)>,
        bound: Cost,
        allow_blocked: bool,
    ) -> Result<()> {
        self.list.clear();
        self.blocked_ends.clear();
        (self.source_count, self.has_end) = (0, false);
        for (source, cost) in sources {
            self.source_count += 1;
            let size = if view.is_open(source) || !allow_blocked { 1 } else { view.layer.size };
            for end in view.layer.lattice.shape.covering(source, size) {
                self.has_end |= allow_blocked || view.is_open(end);
                if view.is_open(end) {
                    self.list.try_push(Seed { cell: end, cost, is_beside: false, next: end })?;
                } else if allow_blocked {
                    if cost < bound {
                        self.blocked_ends.try_push((end, cost))?;
                    }
                    for (cell, _, price) in view.ways_in(end) {
                        self.list.try_push(Seed { cell, cost: cost + price, is_beside: true, next: end })?;
                    }
                }
            }
        }
        heap_sort(&mut self.list);
        self.list.dedup_by_key(|seed| seed.cell);
        heap_sort(&mut self.blocked_ends);
        self.blocked_ends.dedup_by_key(|end| end.0);
        Ok(())
    }

    /// A lack of memory changes nothing.
    pub fn copy_from(&mut self, other: &Self) -> Result<()> {
        self.list.try_hold(other.list.capacity())?;
        self.blocked_ends.try_hold(other.blocked_ends.capacity())?;
        self.list.clone_from(&other.list);
        self.blocked_ends.clone_from(&other.blocked_ends);
        (self.source_count, self.has_end) = (other.source_count, other.has_end);
        Ok(())
    }

    pub fn iter(&self) -> impl Iterator<Item = &Seed> {
        self.list.iter()
    }

    pub fn find(&self, cell: Cell) -> Option<&Seed> {
        self.list.binary_search_by_key(&cell, |seed| seed.cell).ok().map(|index| &self.list[index])
    }

    pub fn blocked_end(&self, cell: Cell) -> Option<Cost> {
        self.blocked_ends.binary_search_by_key(&cell, |end| end.0).ok().map(|index| self.blocked_ends[index].1)
    }

    pub fn blocked_ends(&self) -> &[(Cell, Cost)] {
        &self.blocked_ends
    }
}
